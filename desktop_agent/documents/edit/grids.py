"""This module reads the cells of a CSV file or of one sheet, row by row, as they are stored."""

import csv
import io
import re
import warnings
from decimal import Decimal
from typing import Any

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.formats.sheets.delimited import separator_of
from desktop_agent.workspace.text.encoding import encoding_of
from desktop_agent.workspace.text.text_file import plain_endings
from .files import Name, load, open_package
from .values import Value

MOST_CELLS = 5_000_000
Grid = list[list[Value]]


def read_grid(name: Name, sheet: str | None, encoding: str | None, separator: str | None, notes: list[str]) -> Grid:
    content = load(name)
    packed = content.startswith(b"PK\x03\x04")
    if not packed and not content.startswith(b"\xd0\xcf\x11\xe0"):
        return _read_csv(_decoded(content, str(name), encoding, notes), str(name), separator)
    try:
        if packed and (package := open_package(content, name)).has("xl/workbook.xml"):
            return _read_xlsx(package.in_usual_form() if package.is_strict else content, str(name), sheet, notes)
        return _read_other_workbook(content, str(name), sheet, notes)
    except ToolError:
        raise
    except Exception as error:  # The libraries raise whatever a damaged file happens to cause.
        raise ToolError(f"{name} is damaged, has a password, or is no workbook: {error}") from error


def _decoded(content: bytes, shown: str, chosen: str | None, notes: list[str]) -> str:
    encoding = encoding_of(content, shown, chosen or "")
    if encoding.guessed:
        notes.append(f"{shown} was read as {encoding.name}, a guess. If letters look wrong, pass encoding=.")
    try:
        return content.removeprefix(encoding.bom).decode(encoding.codec).removesuffix("\x1a")
    except UnicodeError as error:
        raise ToolError(f"{shown} cannot be read as {encoding.codec}: {error}. Pass encoding=.") from error


def _read_csv(text: str, shown: str, separator: str | None) -> Grid:
    csv.field_size_limit(max(len(text), csv.field_size_limit()))  # It holds for the whole process.
    if hint := re.match(r'"?sep=(.)"?(?=[\r\n])', text):
        separator, text = separator or hint[1], text[hint.end() :]
    separator = separator or separator_of(plain_endings(text))
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    grid: Grid = []
    cells = 0
    try:
        for row in reader:
            grid.append([cell or None for cell in row])
            _check_size(cells := cells + len(row), shown)
    except csv.Error as error:
        raise ToolError(f"{shown}, row {len(grid) + 1}: a quotation mark is out of place ({error}).") from error
    return grid


def _read_xlsx(content: bytes, shown: str, sheet: str | None, notes: list[str]) -> Grid:
    import openpyxl

    with warnings.catch_warnings(action="ignore"):
        results, formulas = (
            openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=only) for only in (True, False)
        )
        names = [each.title for each in sorted(results.worksheets, key=lambda each: each.sheet_state != "visible")]
        title = _choose_sheet(names, sheet, shown, notes)
        both: list[Any] = [results[title], formulas[title]]
        for each in both:
            # Some programs store a wrong size.
            each.reset_dimensions()
        grid: Grid = []
        cells = 0
        for row, written in zip(*both, strict=True):
            _check_size(cells := cells + len(row), shown)
            for cell, source in zip(row, written, strict=True):
                if source.data_type == "f" and cell.value is None and cell.data_type != "str":
                    notes.append(f"{shown}: {cell.coordinate} was read as empty, since its formula has no result yet.")
            grid.append([_as_shown(cell.value, cell.number_format) for cell in row])
    return grid


def _as_shown(value: Value, number_format: str | None) -> Value:
    """Give a number the zeros that only its cell's format holds, as a postcode or an amount often needs."""
    if isinstance(value, bool) or not isinstance(value, int | float) or not number_format:
        return value
    if isinstance(value, int) and value >= 0 and re.fullmatch("00+", number_format):
        return str(value).zfill(len(number_format))
    if (places := re.search(r"0\.(0+)(?![0%E])", number_format)) and round(value, len(places[1])) == value:
        return Decimal(f"{value:.{len(places[1])}f}")
    return value


def _read_other_workbook(content: bytes, shown: str, sheet: str | None, notes: list[str]) -> Grid:
    from python_calamine import CalamineWorkbook

    workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    found = workbook.get_sheet_by_name(_choose_sheet(workbook.sheet_names, sheet, shown, notes))
    _check_size(found.total_height * found.total_width, shown)
    notes.append(f"{shown}: in this format, a cell with an error such as #DIV/0! is read as empty.")
    return [[None if cell == "" else cell for cell in row] for row in found.to_python(skip_empty_area=False)]


def _choose_sheet(names: list[str], wanted: str | None, shown: str, notes: list[str]) -> str:
    if wanted is None and len(names) > 1:
        notes.append(f"{shown}: the sheet {names[0]} was read. Pass sheet= for: {', '.join(names[1:])}.")
    if wanted is not None and wanted not in names:
        raise ToolError(f"{shown} has no sheet {wanted!r}. It has: {', '.join(names)}.")
    return wanted or names[0]


def _check_size(cells: int, shown: str) -> None:
    if cells > MOST_CELLS:
        raise ToolError(f"{shown} has more than {MOST_CELLS:,} cells, which is the limit. Split it first.")
