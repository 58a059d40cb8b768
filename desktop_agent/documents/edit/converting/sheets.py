"""These worker jobs write a workbook's values as CSV, or as a plain workbook of today's format."""

import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from decimal import Decimal

from desktop_agent.core.base.wording import counted
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.grids import check_size, value_of
from desktop_agent.documents.edit.new_sheets import csv_file
from desktop_agent.documents.edit.values import Value, as_text, date_format, for_cell
from desktop_agent.documents.formats.sheets.grid import cell_name
from desktop_agent.documents.formats.sheets.sheet import PICTURE, UNCALCULATED, Cell, Sheet
from desktop_agent.documents.formats.sheets.workbook import sheets_of
from desktop_agent.workspace.paths.concerns import some_of
from .kinds import Made, left_out

_SHOWN_NUMBER = re.compile(
    r'(?P<before>[^\d"%]*)(?P<whole>\d[\d,]*)(?P<places>\.\d+)?(?P<percent>%?)(?P<after>[^\d"%]*)'
)
_MOST_CHARACTERS = 100_000_000


def all_sheets(content: bytes, name: str) -> list[Sheet]:
    sheets = list(sheets_of(content, lambda title, hidden: Sheet(title, hidden, room=_MOST_CHARACTERS))[0])
    if any(len(sheet.rows) < sheet.height for sheet in sheets):
        raise ToolError(
            f"A sheet of {name} has over {_MOST_CHARACTERS:,} characters. Split it first.", code="too_large"
        )
    return sheets


def chosen_sheets(sheets: list[Sheet], name: str, wanted: str) -> list[Sheet]:
    """Return the sheet of that name, or else all that are visible and have anything on them."""
    if not wanted:
        if not (filled := [sheet for sheet in sheets if not sheet.hidden and (sheet.rows or sheet.drawn)]):
            raise ToolError(f"{name} has nothing on its visible sheets.", code="invalid_arguments")
        return filled
    if not (found := [sheet for sheet in sheets if sheet.name.strip().casefold() == wanted.strip().casefold()]):
        names = some_of([repr(sheet.name) for sheet in sheets], 60)
        raise ToolError(f"{name} has no sheet {wanted!r}. It has: {names}.", code="invalid_arguments")
    return found[:1]


def other_sheets(sheets: list[Sheet], used: list[Sheet]) -> list[str]:
    names = {sheet.name for sheet in used}
    others = [f"{each.name}{' (hidden)' * each.hidden}" for each in sheets if each.name not in names and each.rows]
    return [f"Sheets that are left out: {some_of(others, 10)}."] if others else []


def doubts(sheets: Iterable[Sheet]) -> list[str]:
    """Return notes on values that are missing or uncertain."""
    notes, empty = set[str](), []
    for sheet in sheets:
        notes |= sheet.doubts() - {UNCALCULATED}
        empty += [
            f"{sheet.name}!{cell_name(*at)}" for at, cell in _cells(sheet) if cell.formula and cell.stored is None
        ]
    said = [f"These formulas could not be calculated, so their cells are empty: {some_of(empty, 10)}."] if empty else []
    return said + sorted(notes)


def hidden_counts(sheet: Sheet) -> Counter[str]:
    rows = {row for span in sheet.hidden_rows for row in span} & sheet.rows.keys()
    columns = [at for at in sheet.columns if any(at in span for span in sheet.hidden_columns)]
    return Counter({"hidden row": len(rows), "hidden column": len(columns)})


def to_csv(content: bytes, name: str, sheet: str, separator: str, splits: bool) -> list[Made]:
    """Write one sheet, or with `splits` each visible one."""
    sheets = all_sheets(content, name)
    chosen = chosen_sheets(sheets, name, sheet)
    if not (chosen := [each for each in chosen if each.rows][: None if splits else 1]):
        raise ToolError(
            f"{name} has no cells {f'on the sheet {sheet}' if sheet else 'to write'}.", code="invalid_arguments"
        )
    made = []
    for each in chosen:
        width = max(each.columns) + 1
        check_size(width * (max(each.rows) + 1), name)
        rows = (each.rows.get(number, {}) for number in range(max(each.rows) + 1))
        values = ([_exact(row[at]) if at in row else None for at in range(width)] for row in rows)
        written, cautions = csv_file(values, separator)
        notes = [*other_sheets(sheets, chosen), *_flattened([each]), *cautions]
        if hidden := [counted(count, noun) for noun, count in hidden_counts(each).items() if count]:
            notes.append(f"A CSV file hides nothing, so it shows the {some_of(hidden)} of the sheet {each.name}.")
        made.append(Made(written, [f"It holds the sheet {each.name}, with no formatting.", *notes], each.name))
    return made


def to_values(content: bytes, name: str) -> list[Made]:
    """Write an older workbook's values, each where it was. What was hidden stays hidden."""
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.utils import get_column_letter

    sheets, book = all_sheets(content, name), Workbook()
    check_size(sum(len(row) for sheet in sheets for row in sheet.rows.values()), name)
    book.remove(book.worksheets[0])
    book.properties.creator = None
    for sheet in sheets:
        page, widths = book.create_sheet(re.sub(r"[\\/*?:\[\]]", " ", sheet.name)[:31]), Counter[int]()
        page.sheet_state = "hidden" if sheet.hidden else "visible"
        for (row, column), cell in _cells(sheet):
            value = _exact(cell)
            value = for_cell(ILLEGAL_CHARACTERS_RE.sub(" ", value) if isinstance(value, str) else value, name)
            written = page.cell(row + 1, column + 1, value)
            if isinstance(value, str):
                written.data_type = "s"
            else:
                written.number_format = date_format(value) or _number_format(cell)
            widths[column] = max(widths[column], len(as_text(value)), len(cell.as_on_sheet))
        for column, width in widths.items():
            dimension = page.column_dimensions[get_column_letter(column + 1)]
            dimension.width = min(60, max(9, width + 3))
            dimension.hidden = any(column in span for span in sheet.hidden_columns)
        for row in {row for span in sheet.hidden_rows for row in span} & sheet.rows.keys():
            page.row_dimensions[row + 1].hidden = True
    book.active = next((index for index, sheet in enumerate(sheets) if not sheet.hidden), 0)
    book.save(saved := io.BytesIO())
    note = "Only the values were converted, with no formulas or layout. LibreOffice, where installed, keeps those too."
    return [Made(saved.getvalue(), [note, *_flattened(sheets)])]


def _flattened(sheets: list[Sheet]) -> list[str]:
    formulas = sum(bool(cell.formula) for sheet in sheets for _, cell in _cells(sheet))
    things = Counter(each.noun for sheet in sheets for each in sheet.drawn)
    things["comment"] = sum(len(sheet.comments) for sheet in sheets)
    things["picture"] += sum(cell.stored == PICTURE for sheet in sheets for _, cell in _cells(sheet))
    things["link"] = sum(bool(cell.link) for sheet in sheets for _, cell in _cells(sheet))
    results = [f"It has only the results of {counted(formulas, 'formula')}."] if formulas else []
    return [*results, *left_out(things), *doubts(sheets)]


def _cells(sheet: Sheet) -> Iterator[tuple[tuple[int, int], Cell]]:
    return (((row, column), cell) for row, cells in sheet.rows.items() for column, cell in cells.items())


def _exact(cell: Cell) -> Value:
    """Return a cell's value with every digit. A formula's digits past the fifteenth are only noise."""
    value = value_of(cell)
    return Decimal(repr(value)) if isinstance(value, float) and not cell.formula else value


def _number_format(cell: Cell) -> str:
    """Make a format that shows a number as its cell does, where that is a matter of places, groups and a unit."""
    if getattr(cell.look, "is_general", not cell.look):
        return "General"
    if not (found := _SHOWN_NUMBER.fullmatch(cell.as_on_sheet.strip("-() "))):
        return "General"
    before, after = (f'"{unit}"' if unit else "" for unit in (found["before"].strip("-("), found["after"]))
    digits = "#,##0" if "," in found["whole"] else "0"
    return before + digits + re.sub(r"\d", "0", found["places"] or "") + found["percent"] + after
