"""This module writes new workbooks and CSV files, in which text stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell.cell import Cell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from desktop_agent.core.base.wording import counted
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.formulas.results import recalculate
from .files import Name, require_suffix, save_new
from .values import Formula, Value, as_text, date_format, for_cell

_MOST_ROWS = 1_048_574
_MOST_COLUMNS = 16_384
_WIDEST = 60
_LINE_HEIGHT = 15
_TALLEST = 409
_PORTRAIT_WIDTH = 90
_ACTIVE = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
# A negative number, or dashes that stand for nothing.
_HARMLESS = re.compile(r"-\d[\d.,]*|[-+ ]+")


@dataclass(frozen=True)
class Sheet:
    name: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Value]]
    # Excel's number formats, by column.
    formats: Mapping[str, str] = field(default_factory=dict)
    # The columns to add up in a last row.
    totals: Sequence[str] = ()


def write_sheets(path: Name, sheets: Sequence[Sheet], separator: str = ",") -> list[str]:
    """Write a new .xlsx or .csv file, and return notes for the user."""
    require_suffix(path, ".xlsx", ".csv")
    if not sheets:
        raise ToolError("There is no sheet to write.")
    for sheet in sheets:
        check_shape(sheet)
    notes: list[str] = []
    content = _csv(sheets, separator, notes) if Path(path).suffix.lower() == ".csv" else _workbook(sheets)
    if Path(path).suffix.lower() == ".xlsx":
        calculated = recalculate(content, str(path), None)
        content, notes = calculated.content, [*calculated.notes]
    save_new({path: content})
    return notes


def check_shape(sheet: Sheet) -> None:
    if not sheet.columns or len(sheet.rows) > _MOST_ROWS:
        raise ToolError(f"{sheet.name} needs at least one column, and can have at most {_MOST_ROWS:,} rows.")
    if unknown := [name for name in (*sheet.formats, *sheet.totals) if name not in sheet.columns]:
        raise ToolError(f"{sheet.name} has no column {unknown[0]!r}. It has: {', '.join(sheet.columns)}.")
    for number, row in enumerate(sheet.rows, 2):
        if isinstance(row, str | Mapping) or len(row) > len(sheet.columns):
            raise ToolError(f"Row {number} of {sheet.name} must be a list of at most {len(sheet.columns)} values.")


def _csv(sheets: Sequence[Sheet], separator: str, notes: list[str]) -> bytes:
    if len(sheets) > 1 or sheets[0].totals or any(isinstance(v, Formula) for row in sheets[0].rows for v in row):
        raise ToolError("A CSV file holds one sheet, with no formulas or totals. Write an .xlsx file instead.")
    content, cautions = csv_file((sheets[0].columns, *sheets[0].rows), separator)
    notes += cautions
    return content


def csv_file(rows: Iterable[Sequence[Value]], separator: str) -> tuple[bytes, list[str]]:
    """Return a CSV file in which no text can run as a formula, and notes for the user."""
    writer, guarded, fragile = csv.writer(text := io.StringIO(), delimiter=separator), 0, False
    for row in rows:
        cells = [as_text(value) for value in row]
        for index, value in enumerate(row):
            if isinstance(value, str) and _ACTIVE.match(value) and not _HARMLESS.fullmatch(value):
                cells[index], guarded = f"'{value}", guarded + 1
        fragile = fragile or any(each.isdecimal() and (len(each) > 15 or each[0] == "0" != each) for each in cells)
        writer.writerow(cells)
    notes = [
        f"An apostrophe keeps text that starts with = + - or @ from running as a formula ({counted(guarded, 'cell')})."
    ]
    zeros = [
        "The file has every leading zero and digit, but Excel drops some when it opens a CSV file by a double click."
    ]
    # Without a byte-order mark, Excel reads it in the system's code page.
    return text.getvalue().encode("utf-8-sig"), notes * bool(guarded) + zeros * fragile


def _workbook(sheets: Sequence[Sheet]) -> bytes:
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    workbook.properties.creator = None
    for sheet in sheets:
        if len(sheet.columns) > _MOST_COLUMNS:
            raise ToolError(f"{sheet.name} has {len(sheet.columns):,} columns, and a sheet holds {_MOST_COLUMNS:,}.")
        taken = sheet.name.casefold() in map(str.casefold, workbook.sheetnames)
        if taken or not re.fullmatch(r"(?!')[^\\/*?:\[\]\x00-\x1f]{1,31}(?<!')", sheet.name):
            raise ToolError(f"The sheet name {sheet.name!r} must be unique: 1 to 31 characters, none of \\/*?:[].")
        fill(workbook.create_sheet(sheet.name), sheet)
    workbook.save(buffer := io.BytesIO())
    return buffer.getvalue()


def fill(worksheet: Worksheet, sheet: Sheet) -> None:
    last, total_width = len(sheet.rows) + 1, 0
    for index, name in enumerate(sheet.columns):
        letter = get_column_letter(index + 1)
        values = [
            for_cell(row[index] if index < len(row) else None, f"{sheet.name}!{letter}{number}")
            for number, row in enumerate(sheet.rows, 2)
        ]
        number_format = sheet.formats.get(name) or _usual_format(values)
        figures = sum(not isinstance(value, str | None) for value in values) > sum(isinstance(v, str) for v in values)
        # Room for separators and a currency sign, or a narrow column shows ###.
        spare = 3 if number_format == "General" else 8 if name in sheet.totals or name in sheet.formats else 5
        widths = (10 if isinstance(value, Formula) else _width(as_text(value)) for value in values)
        width = min(_WIDEST, max(_width(as_text(name)) + 6, max(widths, default=0) + spare))
        worksheet.column_dimensions[letter].width = width
        total_width += width
        plain = Alignment(horizontal="right" if figures else "left", vertical="top", indent=0 if figures else 1)
        wrapped = Alignment(horizontal="left", vertical="top", indent=1, wrap_text=True)
        for number, value in enumerate(values, 2):
            if value is not None:
                cell = put(worksheet, number, index, value)
                lines = _lines(value, width) if isinstance(value, str) else 1
                cell.alignment = wrapped if lines > 1 else plain
                if lines > 1:
                    # LibreOffice does not always fit a row to its text by itself.
                    row = worksheet.row_dimensions[number]
                    row.height = min(_TALLEST, max(row.height or 0, lines * _LINE_HEIGHT))
                own = "@" if isinstance(value, str) else sheet.formats.get(name) or date_format(value)
                cell.number_format = own or number_format
        heading = put(worksheet, 1, index, for_cell(as_text(name), "A heading"))
        heading.font = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
        heading.fill = PatternFill("solid", fgColor="1F3864")
        # Not at the right edge, which a filter's button covers.
        heading.alignment = Alignment("center" if figures else "left", "center", indent=0 if figures else 1)
        if sheet.totals and sheet.rows:
            total = Formula(f"SUBTOTAL(109,{letter}2:{letter}{last})") if name in sheet.totals else None
            cell = put(worksheet, last + 1, index, total or (None if index else "Total"))
            cell.font, cell.border = Font(name="Calibri", size=11, bold=True), Border(top=Side("thin"))
            cell.alignment, cell.number_format = plain if total else Alignment("left", indent=1), number_format
    worksheet.row_dimensions[1].height = 21
    worksheet.freeze_panes, worksheet.print_title_rows = "A2", "1:1"
    worksheet.auto_filter.ref = f"A1:{get_column_letter(len(sheet.columns))}{last}"
    worksheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    worksheet.page_setup.fitToHeight = 0
    worksheet.page_setup.orientation = "landscape" if total_width > _PORTRAIT_WIDTH else "portrait"


def put(worksheet: Worksheet, number: int, index: int, value: Value) -> Cell:
    cell = worksheet.cell(number, index + 1, value.stored if isinstance(value, Formula) else value)
    assert isinstance(cell, Cell)
    if isinstance(value, str):
        cell.data_type = "s"
        # So that it is still text after someone edits the cell.
        cell.quotePrefix = bool(_ACTIVE.match(value))
    return cell


def _usual_format(values: Sequence[Value]) -> str:
    numbers = [value for value in values if isinstance(value, int | float | Decimal)]
    if places := max((len(as_text(number).partition(".")[2]) for number in numbers), default=0):
        return f"#,##0.{'0' * max(places, 2)}" if places <= 6 else "General"
    # General shows 12 digits and more with an exponent.
    return "0" if any(abs(int(number)) >= 10**11 for number in numbers) else "General"


def _lines(text: str, width: int) -> int:
    return sum(1 if _width(line) <= width - 3 else 1 + _width(line) // max(1, width - 8) for line in text.splitlines())


def _width(text: str) -> int:
    lines = text[: 20 * _WIDEST].splitlines()
    return max((sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in line) for line in lines), default=0)
