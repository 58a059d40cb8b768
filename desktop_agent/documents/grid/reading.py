"""This module reads the sheets of a workbook or a table, with how they are laid out."""

import contextlib
import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from desktop_agent.documents.document import DocumentError, text_of, too_large
from desktop_agent.documents.formats.choosing import kind_of, parse
from desktop_agent.documents.formats.sheets.delimited import separator_of
from desktop_agent.documents.formats.sheets.number_formats import NumberFormat
from desktop_agent.documents.formats.sheets.sheet import UNCALCULATED, Cell, Sheet
from desktop_agent.documents.formats.sheets.workbook import sheets_of
from desktop_agent.documents.package import ZIP, Element, Package, attribute, tag_of, whole_number
from .book import Look

GLANCE_ROWS = 100
# Of cells' text, for all sheets together. That is about 150,000 rows of ten columns.
MOST_CHARACTERS = 18_000_000
# Every sheet gets this much, however long the earlier ones are.
_LEAST_CHARACTERS = 50_000
_MOST_SHEETS = 500
_ON = ("1", "true")
_PENDING = Cell("…", stored="…")


@dataclass
class Layout:
    # The looks of the cells that have one, by row and then column.
    looks: dict[int, dict[int, Look]] = field(default_factory=dict)
    # In digits.
    widths: dict[int, float] = field(default_factory=dict)
    flat_rows: set[int] = field(default_factory=set)
    frozen_rows: int = 0
    right_to_left: bool = False


@dataclass
class LaidSheet(Sheet):
    layout: Layout = field(default_factory=Layout)
    # Then it has no types, and what looks like a number is aligned as one.
    is_text: bool = False
    is_guessed: bool = False
    stops_early: bool = False

    def add(self, number: int, cells: dict[int, Cell], *, times: int = 1, hidden: bool = False) -> None:
        if self.stops_early and self.height >= GLANCE_ROWS:
            raise _SeenEnoughError
        super().add(number, cells, times=times, hidden=hidden)


class _SeenEnoughError(Exception):
    """A glance has its rows."""


def read_sheets(content: bytes, name: str, *, glance: bool = False, room: int = MOST_CHARACTERS) -> list[LaidSheet]:
    """Read the sheets until they hold `room` characters. A glance reads only first rows, and calculates nothing."""
    sheets: list[LaidSheet] = []
    kind = kind_of(content, name)
    package = _Watched(content, glance) if kind == "workbook" and content.startswith(ZIP) else None
    is_xlsx = package and not package.has("content.xml") and not package.main_part().endswith(".bin")

    def blank(title: str, hidden: bool) -> LaidSheet:
        # A sheet is started again once its formulas are calculated.
        sheets[:] = [each for each in sheets if each.name != title]
        if len(sheets) >= _MOST_SHEETS:
            raise too_large(f"it has more sheets than the limit of {_MOST_SHEETS:,}")
        left = max(sheets[-1].room if sheets else room, _LEAST_CHARACTERS)
        sheets.append(sheet := LaidSheet(title, hidden, room=left, stops_early=glance and not is_xlsx))
        if package:
            package.sheet = sheet
        return sheet

    with contextlib.suppress(_SeenEnoughError):
        if package and is_xlsx:
            from desktop_agent.documents.formats.sheets.xlsx import xlsx_sheets

            list(xlsx_sheets(package, blank))
        elif kind == "workbook":
            list(sheets_of(content, blank)[0])
        elif kind in ("table", "text", "html"):
            sheet = blank("", False)
            _fill(sheet, _page_rows(content, name) if kind == "html" else _table_rows(content, sheet))
        else:
            raise DocumentError("it is not a workbook or a table", "unsupported")
    for each in sheets:
        if glance and UNCALCULATED in each.notes:
            for cells in each.rows.values():
                cells.update({at: _PENDING for at, cell in cells.items() if cell.formula})
    return sheets


def text_on_sheet(cell: Cell) -> str:
    if isinstance(cell.stored, float) and isinstance(cell.look, NumberFormat):
        return _number_text(cell.stored, cell.look)
    # A formula that could not be calculated must not pass for an empty cell.
    return cell.formula if cell.stored is None and not cell.value else cell.as_on_sheet


@lru_cache(maxsize=2**14)
def _number_text(number: float, look: NumberFormat) -> str:
    # Without a format, a sheet shows about ten digits of a fraction.
    return look.shown(float(f"{number:.10g}") if look.is_general and abs(number) < 1e7 else number)


def _table_rows(content: bytes, sheet: LaidSheet) -> Iterable[list[str]]:
    text, notes = text_of(content)
    sheet.is_guessed = bool(notes)
    separator = separator_of(text)
    csv.field_size_limit(len(text) + 1)
    return csv.reader(io.StringIO(re.sub(r'(?i)\A"?sep=."?\n', "", text)), delimiter=separator, skipinitialspace=True)


def _page_rows(content: bytes, name: str) -> Iterator[list[str]]:
    """Yield the rows of a web page, which is what many banks export under a workbook's name."""
    for line in parse(content, name).text.split("\n"):
        if not line.startswith("| --- |"):
            cells = line[2:-2].split(" | ") if line.startswith("| ") else [line]
            yield [cell.replace("\\|", "|").replace("<br>", "\n") for cell in cells]


def _fill(sheet: LaidSheet, rows: Iterable[list[str]]) -> None:
    sheet.is_text, sheet.layout.frozen_rows = True, 1
    for number, row in enumerate(rows):
        is_last = not sheet.keeps_next
        sheet.add(number, {at: Cell(text, "", text) for at, text in enumerate(row) if text})
        if is_last and any(row):
            break


class _Watched(Package):
    """This package notes a sheet's layout while the reader goes through it, which saves a second pass."""

    def __init__(self, content: bytes, glance: bool) -> None:
        super().__init__(content)
        self.sheet, self._glance = LaidSheet(""), glance
        self._looks: dict[str, Look] | None = None

    def read(self, part: str) -> bytes:
        # Only calculating takes a sheet in one piece, and the reader goes on without it.
        if self._glance and "sheets/" in part and not part.endswith(".rels"):
            raise too_large("only its first rows are wanted")
        return super().read(part)

    def elements(self, part: str, *tags: str, skip: Callable[[bytes], bool] = lambda block: False) -> Iterator[Element]:
        if "{*}mergeCell" not in tags:
            yield from super().elements(part, *tags, skip=skip)
            return
        from openpyxl.utils import column_index_from_string

        from .looks import looks_of, number_in

        if self._looks is None:
            self._looks = {str(index): look for index, look in enumerate(looks_of(self))}
        looks = {key: look for key, look in self._looks.items() if look != Look()}
        layout, number, seen = self.sheet.layout, -1, 0
        for element in super().elements(part, *tags, "{*}sheetView", skip=skip):
            match tag_of(element):
                case "row" if self.sheet.keeps_next:
                    number, column = whole_number(element, "r", number + 2) - 1, -1
                    if element.get("hidden") in _ON or element.get("ht") == "0":
                        layout.flat_rows.add(number)
                    elif self._glance and (seen := seen + 1) > GLANCE_ROWS:
                        return
                    for cell in element if looks else ():
                        name = cell.get("r")
                        column = column_index_from_string(name.rstrip("0123456789")) - 1 if name else column + 1
                        if look := looks.get(cell.get("s", "0")):
                            layout.looks.setdefault(number, {})[column] = look
                case "col" if width := number_in(element, "width"):
                    columns = range(whole_number(element, "min", 1) - 1, min(2**14, whole_number(element, "max", 0)))
                    layout.widths |= dict.fromkeys(columns, width)
                case "sheetView":
                    layout.right_to_left = element.get("rightToLeft") in _ON
                    if attribute(pane := element.find("{*}pane"), "state").startswith("frozen"):
                        layout.frozen_rows = int(number_in(pane, "ySplit"))
            yield element
