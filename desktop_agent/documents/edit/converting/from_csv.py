"""These worker jobs turn a CSV file into a workbook, in which a column has a type only if that is beyond doubt."""

import io
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import zip_longest

from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit import new_sheets
from desktop_agent.documents.edit.conversion import convert
from desktop_agent.documents.edit.grids import Grid, decoded, read_csv
from desktop_agent.documents.edit.tables import header_number
from desktop_agent.documents.edit.values import Value, as_text, for_cell
from .kinds import Made

# What reads as a number but is none: leading zeros, a long id, a phone number, a code like 12E3, a network address.
_CODE = re.compile(r"[-+]?0\d[\d ]*([.,]\d+)?|\d{12,}|\+[\d ]{7,}|\d+[eE]\d+|\d+(\.\d+){3}")
_NO_VALUE = re.compile(r"|[-–—?]+|#?n/?a|n\.a\.|null|none|nan|tbd", re.IGNORECASE)
# What reads as a date but may be a sort code, a version, or a date whose year comes first.
_DATE_OR_CODE = re.compile(r"\d\d?-\d\d?-\d\d|(\d\.\d\d?|\d\d\.\d)\.\d\d")
_YEARS_AHEAD = 10
_KINDS = (("number.", "number,"), ("date-dmy", "date-mdy"))
_MOST_CELLS = 1_000_000


@dataclass(frozen=True)
class _Column:
    values: list[Value]
    number_format: str = ""
    # The one way to read it that its own values allow, if they rule out the other.
    proves: str = ""
    doubt: str = ""
    # The years that were written with two digits.
    short_years: Sequence[int] = ()


def to_workbook(content: bytes, name: str, title: str) -> list[Made]:
    notes: list[str] = []
    grid = _grid(content, name, notes)
    if sum(map(len, grid)) > _MOST_CELLS:
        raise ToolError(f"{name} has more than {_MOST_CELLS:,} cells, which is the limit here.", code="too_large")
    top = header_number(dict(enumerate(grid)), set())
    cells = [list(each) for each in zip_longest(*grid[top:])]
    while not any(cells[-1]):
        cells.pop()
    has_header = _has_header(cells)
    names = [as_text(column.pop(0)) if has_header else "" for column in cells]
    columns = [_typed(column, set()) for column in cells]
    proven = {column.proves for column in columns}
    columns = [_typed(raw, proven) if column.doubt else column for raw, column in zip(cells, columns, strict=True)]
    for index, column in enumerate(columns):
        called = names[index] or get_column_letter(index + 1)
        if column.doubt:
            notes.append(f"The column {called} stays text: {column.doubt}.")
        if years := column.short_years:
            span = " to ".join(map(str, sorted({min(years), max(years)})))
            notes.append(f"The column {called} has years of two digits, which were read as {span}.")
    # The formats go by name, and a file's own names can repeat.
    keys = [name + "\u200b" * names[:index].count(name) for index, name in enumerate(names)]
    formats = {key: column.number_format for key, column in zip(keys, columns, strict=True) if column.number_format}
    rows = list(zip(*(column.values for column in columns), strict=True))
    sheet = new_sheets.Sheet(
        re.sub(r"[\\/*?:\[\]'\x00-\x1f]", " ", title)[:31].strip() or "Sheet1", keys, rows, formats
    )
    new_sheets.check_shape(sheet)
    book = Workbook()
    book.properties.creator, page = None, book.worksheets[0]
    page.title = sheet.name
    new_sheets.fill(page, sheet)
    for cell, heading in zip(page[1], names, strict=True):
        _put_text(page, 1, cell.column or 1, heading)
    _put_titles(page, grid[:top], has_header)
    book.save(written := io.BytesIO())
    return [Made(written.getvalue(), notes)]


def to_csv(content: bytes, name: str, separator: str) -> list[Made]:
    notes: list[str] = []
    written, cautions = new_sheets.csv_file(_grid(content, name, notes), separator)
    return [Made(written, notes + cautions)]


def from_web_page(content: bytes, name: str) -> bytes:
    """Return as CSV the tables of a web page, which is what many banks export under the name .xls."""
    import csv

    from desktop_agent.documents.formats.web_page import read_html
    from .text_only import cells_of

    lines = read_html(content, "", "", False).text.splitlines()
    rows = (cells_of(line) if line.startswith("| ") else [line.lstrip("# ")] for line in lines)
    csv.writer(text := io.StringIO(), delimiter="\t").writerows(row for row in rows if set(row) != {"---"})
    return f"sep=\t\n{text.getvalue()}".encode("utf-8-sig")


def _grid(content: bytes, name: str, notes: list[str]) -> Grid:
    text = decoded(content, name, None, notes)
    notes[:] = [note.replace(" If letters look wrong, pass encoding=.", " Check its letters.") for note in notes]
    if not (grid := [row for row in read_csv(text, name, None) if any(as_text(cell).strip() for cell in row)]):
        raise ToolError(f"{name} has no rows.", code="invalid_arguments")
    return grid


def _has_header(columns: list[list[Value]]) -> bool:
    """Tell a row of headings from a first row of figures. Years are taken for headings."""
    typed = [column for column in columns if _is_typed(_typed(column[1:50], set()))]
    firsts = [as_text(column[0]).strip() for column in typed]
    if all(re.fullmatch(r"(19|20)\d\d|", first) for first in firsts):
        return True
    return not all(_is_typed(_typed([first], set())) for first in firsts if first)


def _is_typed(column: _Column) -> bool:
    return bool(column.doubt) or any(not isinstance(value, str | None) for value in column.values)


def _typed(values: Sequence[Value], proven: set[str]) -> _Column:
    """Read a column. `proven` has the ways of writing that other columns of the file are known to use."""
    as_it_is = _Column(list(values))
    texts = [text for value in values if not _NO_VALUE.fullmatch(text := as_text(value).strip())]
    distinct = list(dict.fromkeys(texts))
    if not distinct or any(_CODE.fullmatch(text) for text in distinct):
        return as_it_is
    for kinds in _KINDS:
        # Most columns of text are known by their start.
        if all(len(convert(distinct[:20], kind, str)[1]) > 4 for kind in kinds):
            continue
        readings = {kind: _reading(distinct, kind) for kind in kinds}
        best = max(map(len, readings.values()))
        # A few words among figures, such as "Total", stay as they are.
        read = {text for reading in readings.values() for text in reading}
        if not best or sum(text not in read for text in texts) > max(len(read) > 1, len(texts) // 5):
            continue
        fitting = [kind for kind in kinds if len(readings[kind]) == len(read)]
        if odd := next((text for text in distinct if text not in read and re.search(r"\d", text)), ""):
            return _Column(as_it_is.values, doubt=f"{odd!r} is not written like the rest")
        if not fitting:
            return _Column(as_it_is.values, doubt="its values are written in two different ways")
        one, other = readings[fitting[0]], readings[fitting[-1]]
        if one != other and len(settled := proven & set(fitting)) == 1:
            one = other = readings[settled.pop()]
        if unclear := next((text for text in one if one[text] != other[text]), ""):
            return _Column(
                as_it_is.values, doubt=f"{unclear!r} could be {as_text(one[unclear])} or {as_text(other[unclear])}"
            )
        short = {text: day.year for text, day in one.items() if isinstance(day, date) and str(day.year) not in text}
        if code := next(filter(_DATE_OR_CODE.fullmatch, short), ""):
            return _Column(as_it_is.values, doubt=f"{code!r} could be a code, or more than one date")
        if far := next((text for text, year in short.items() if year > date.today().year + _YEARS_AHEAD), ""):
            return _Column(as_it_is.values, doubt=f"{far!r} could be in {short[far] - 100} or {short[far]}")
        number_format = _number_format(one) if kinds == _KINDS[0] else ""
        if number_format is None:
            return _Column(as_it_is.values, doubt="as numbers, its values would lose their units or some digits")
        typed = [one.get(as_text(value).strip(), value) for value in values]
        return _Column(typed, number_format, fitting[0] if len(fitting) == 1 else "", short_years=list(short.values()))
    return as_it_is


def _reading(texts: list[str], kind: str) -> dict[str, Value]:
    pairs = zip(texts, convert(texts, kind, str)[0], strict=True)
    # A date keeps no part of a second, and eight bare digits are as likely to be an id.
    return {
        text: value
        for text, value in pairs
        if isinstance(value, Decimal) or (isinstance(value, date) and not re.search(r":\d\d\.0*[1-9]|^\d+$", text))
    }


def _number_format(numbers: dict[str, Value]) -> str | None:
    """Return the format that shows the numbers' one unit, or None if no format can show them all as they are."""
    units, places = set(), 0
    # Such as the versions 1.1 and 1.10.
    dotted = [number for text, number in numbers.items() if re.fullmatch(r"\d+\.\d+", text)]
    if len(set(dotted)) < len(dotted):
        return None
    for text, number in numbers.items():
        assert isinstance(number, Decimal)
        if len("".join(map(str, number.as_tuple().digits)).strip("0")) > 15 or abs(number) >= 10**15:
            return None
        around = re.split(r"[.,]?\d.*(?<=\d)", unicodedata.normalize("NFKC", text), maxsplit=1)
        units.add(tuple(re.sub(r"[-+−–()\s\u200e\u200f]", "", side) for side in around))
        places = max(places, -int(number.as_tuple().exponent))
    if len(named := {"".join(unit) for unit in units} - {""}) > 1 or ("%" in named and ("", "") in units):
        return None
    before, after = max(units)
    if "%" in before + after:
        return f"0.{'0' * (places - 2)}".rstrip(".") + "%"
    digits = f"#,##0.{'0' * places}".rstrip(".")
    return f'"{before}"' * bool(before) + digits + f'" {after}"' * bool(after) if named else ""


def _put_titles(page: Worksheet, titles: Grid, has_header: bool) -> None:
    """Move the table down to make room for the lines above it, or up if it has no headings."""
    heights = {number: row.height for number, row in page.row_dimensions.items() if has_header or number > 1}
    shift = len(titles) + bool(titles) - (not has_header)
    if not has_header:
        page.delete_rows(1)
        page.freeze_panes = page.auto_filter.ref = None
        page._print_rows = None  # type: ignore[attr-defined]
    if titles:
        page.insert_rows(1, len(titles) + 1)
    page.row_dimensions.clear()
    for number, height in heights.items():
        page.row_dimensions[number + shift].height = height
    for number, row in enumerate(titles, 1):
        for column, text in enumerate(row, 1):
            _put_text(page, number, column, as_text(text))
            page.cell(number, column).font = Font(name="Calibri", size=14 if number == 1 else 11, bold=number == 1)
    if titles and has_header:
        page.freeze_panes, page.print_title_rows = f"A{shift + 2}", f"{shift + 1}:{shift + 1}"
        page.auto_filter.ref = f"A{shift + 1}:{get_column_letter(page.max_column)}{page.max_row}"


def _put_text(page: Worksheet, row: int, column: int, text: str) -> None:
    page.cell(row, column).value = None
    new_sheets.put(page, row, column - 1, for_cell(text or None, f"Row {row}"))
