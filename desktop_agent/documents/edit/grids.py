"""This module reads the cells of a CSV file or of one sheet, row by row, as they are stored."""

import csv
import io
import re
from collections.abc import Callable
from decimal import Decimal

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.formats.sheets.delimited import separator_of
from desktop_agent.documents.formats.sheets.grid import cell_name
from desktop_agent.documents.formats.sheets.number_formats import NumberFormat
from desktop_agent.documents.formats.sheets.sheet import UNCALCULATED, Cell, Sheet
from desktop_agent.documents.formats.sheets.workbook import is_xml_workbook, sheets_of
from desktop_agent.documents.package import OLE, ZIP
from desktop_agent.workspace.text.encoding import encoding_of
from desktop_agent.workspace.text.text_file import plain_endings
from .files import Name, load
from .values import Value

MOST_CELLS = 5_000_000
_MOST_CHARACTERS = 100_000_000
Grid = list[list[Value]]
# It gives the text that a sheet shows at a row and a column, both from 0.
Shown = Callable[[int, int], str]


def read_grid(
    name: Name, sheet: str | None, encoding: str | None, separator: str | None, notes: list[str]
) -> tuple[Grid, Shown | None]:
    content = load(name)
    if not content.startswith((ZIP, OLE)) and not is_xml_workbook(content):
        return read_csv(decoded(content, str(name), encoding, notes), str(name), separator), None
    try:
        return _read_workbook(content, str(name), sheet, notes)
    except DocumentError as error:
        raise DocumentError(error.cause, error.code, str(name)) from error
    except ToolError:
        raise
    except Exception as error:  # The libraries raise whatever a damaged file happens to cause.
        raise ToolError(f"{name} is damaged, has a password, or is no workbook: {error}") from error


def decoded(content: bytes, shown: str, chosen: str | None, notes: list[str]) -> str:
    encoding = encoding_of(content, shown, chosen or "")
    if encoding.guessed:
        notes.append(f"{shown} was read as {encoding.name}, a guess. If letters look wrong, pass encoding=.")
    try:
        return content.removeprefix(encoding.bom).decode(encoding.codec).removesuffix("\x1a")
    except UnicodeError as error:
        raise ToolError(f"{shown} cannot be read as {encoding.codec}: {error}. Pass encoding=.") from error


def read_csv(text: str, shown: str, separator: str | None) -> Grid:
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
            check_size(cells := cells + len(row), shown)
    except csv.Error as error:
        raise ToolError(f"{shown}, row {len(grid) + 1}: a quotation mark is out of place ({error}).") from error
    return grid


def _read_workbook(content: bytes, shown: str, wanted: str | None, notes: list[str]) -> tuple[Grid, Shown]:
    sheet = _chosen_sheet(content, shown, wanted, notes)
    check_size(sum(max(cells) + 1 for cells in sheet.rows.values()), shown)
    grid: Grid = [[] for _ in range(max(sheet.rows, default=-1) + 1)]
    for row, cells in sheet.rows.items():
        grid[row] = [value_of(cells[at]) if at in cells else None for at in range(max(cells) + 1)]
        for at in (at for at, cell in cells.items() if cell.stored is None):
            notes.append(f"{shown}: {cell_name(row, at)} was read as empty, since its formula has no result yet.")
    notes += (f"{shown}: {note}" for note in sorted(sheet.doubts() - {UNCALCULATED}))
    return grid, lambda row, at: cell.as_on_sheet if (cell := sheet.rows[row].get(at)) else ""


def _chosen_sheet(content: bytes, shown: str, wanted: str | None, notes: list[str]) -> Sheet:
    """Return the sheet of that name, or else the first that is visible and has cells."""
    sheets: list[Sheet] = []

    def blank(name: str, hidden: bool) -> Sheet:
        is_wanted = name == wanted if wanted else not hidden and not any(each.rows for each in sheets)
        return Sheet(name, hidden, room=_MOST_CHARACTERS if is_wanted else -1)

    for each in sheets_of(content, blank)[0]:
        sheets.append(each)
    names = [each.name for each in sheets]
    if wanted and wanted not in names:
        raise ToolError(f"{shown} has no sheet {wanted!r}. It has: {', '.join(names)}.")
    sheet = next((each for each in sheets if each.rows), Sheet(wanted or names[0]))
    if len(sheet.rows) < sheet.height:
        raise ToolError(f"{shown} has more than {_MOST_CHARACTERS:,} characters, which is the limit. Split it first.")
    if not wanted and len(names) > 1:
        others = ", ".join(name for name in names if name != sheet.name)
        notes.append(f"{shown}: the sheet {sheet.name} was read. Pass sheet= for: {others}.")
    return sheet


def value_of(cell: Cell) -> Value:
    """Give a number the zeros that only its cell's format holds, as a postcode or an amount often needs."""
    if not isinstance(value := cell.typed, float):
        return None if value == "" else value
    if cell.value.isdecimal() and cell.value.startswith("0") and cell.value != "0":
        return cell.value
    places = re.search(r"\d\.(\d+)[^\d%]*$", cell.as_on_sheet) if _is_formatted(cell) else None
    if places and round(value, len(places[1])) == value:
        return Decimal(f"{value:.{len(places[1])}f}")
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _is_formatted(cell: Cell) -> bool:
    return (
        not cell.look.is_general if isinstance(cell.look, NumberFormat) else bool(cell.look) and cell.look != cell.value
    )


def check_size(cells: int, shown: str) -> None:
    if cells > MOST_CELLS:
        raise ToolError(f"{shown} has more than {MOST_CELLS:,} cells, which is the limit. Split it first.")
