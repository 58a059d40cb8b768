"""This module gives access to the cells of one sheet's XML, which is parsed only once something needs it."""

import bisect
import copy
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.formats.sheets.sheet import cell_of
from desktop_agent.documents.package import Element, set_text, tag_of
from .references import Area, area_of, areas_of, cell_name, column_number, filled
from .styles import MAIN, ON, S, add, child

if TYPE_CHECKING:
    from .book import Book

ROW, CELL, FORMULA, VALUE = (S + name for name in ("row", "c", "f", "v"))
DIGITS = "0123456789"
_ORDER = """sheetPr dimension sheetViews sheetFormatPr cols sheetData sheetCalcPr sheetProtection protectedRanges
    scenarios autoFilter sortState dataConsolidate customSheetViews mergeCells phoneticPr conditionalFormatting
    dataValidations hyperlinks printOptions pageMargins pageSetup headerFooter rowBreaks colBreaks customProperties
    cellWatches ignoredErrors smartTags drawing"""
_NEVER_EMPTY = re.findall(
    r"\w+",
    """mergeCells hyperlinks dataValidations conditionalFormattings protectedRanges ignoredErrors sortState sparklines
    sparklineGroup sparklineGroups ext extLst cellWatches definedNames rowBreaks""",
)
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")


class Error(str):
    """This is a value such as #N/A, as opposed to a text that reads the same."""


Value = str | float | bool | None


class Table(NamedTuple):
    sheet: "Sheet"
    root: Element

    @property
    def name(self) -> str:
        return str(self.root.get("displayName") or self.root.get("name", ""))

    @property
    def area(self) -> Area:
        return areas_of(self.root.get("ref"))[0]

    @property
    def has_header(self) -> bool:
        return bool(self.root.get("headerRowCount") != "0")

    @property
    def has_totals(self) -> bool:
        return bool(self.root.get("totalsRowCount", "0") != "0")

    @property
    def body(self) -> Area:
        return self.area._replace(top=self.area.top + self.has_header, bottom=self.area.bottom - self.has_totals)

    @property
    def columns(self) -> list[Element]:
        return list(self.root.iterfind(f"{S}tableColumns/{S}tableColumn"))

    @property
    def headings(self) -> list[str]:
        return [unescaped(column.get("name", "")) for column in self.columns]

    def resize(self, area: Area) -> None:
        self.root.set("ref", str(area))
        for each in self.root.iterfind(f"{S}autoFilter"):
            each.set("ref", str(area._replace(bottom=area.bottom - self.has_totals)))


class Sheet:
    def __init__(self, book: "Book", entry: Element, part: str) -> None:
        self.book, self.entry, self.part = book, entry, part
        self.is_changed = False
        self._cells: dict[int, dict[int, Element]] = {}
        self._made: Area | None = None

    @property
    def name(self) -> str:
        return str(self.entry.get("name", ""))

    def place(self, row: int, column: int) -> str:
        return f"{self.name}!{cell_name(row, column)}"

    @cached_property
    def root(self) -> Element:
        root = self.book.package.xml(self.part)
        if root.tag != f"{S}worksheet":
            raise ToolError(f"The sheet {self.name} is stored in a form that cannot be changed here.")
        if root.xpath("boolean(s:sheetData/s:row[not(@r) or s:c[not(@r)]])", namespaces={"s": MAIN}):
            _number(root)
        return root

    @property
    def is_parsed(self) -> bool:
        return "root" in vars(self)

    @cached_property
    def data(self) -> Element:
        return child(self.root, "sheetData", _ORDER)

    @cached_property
    def rows(self) -> dict[int, Element]:
        rows = {int(row.get("r")): row for row in self.data.iterchildren(ROW)}
        if len(rows) < self.data.xpath("count(*)"):
            raise ToolError(
                f"The sheet {self.name} is damaged: it lists a row twice. Ask the user to save it in Excel."
            )
        return rows

    @cached_property
    def numbers(self) -> list[int]:
        return sorted(self.rows)

    @cached_property
    def tables(self) -> list[Table]:
        return [Table(self, self.book.xml(part)) for part in self.related("table")]

    @cached_property
    def merged(self) -> list[Area]:
        return [area for each in self.all("mergeCells/mergeCell") for area in areas_of(each.get("ref"))]

    @cached_property
    def arrays(self) -> dict[tuple[int, int], Area]:
        """The areas of several cells that one formula fills, by their first cell."""
        found = (each.get("ref", "") for each in self.data.iter(f"{S}f") if each.get("t") in ("array", "dataTable"))
        return {area[:2]: area for each in found for area in areas_of(each) if area.size > 1}

    @cached_property
    def pivots(self) -> list[Area]:
        places = (self.book.xml(part).find(f"{S}location") for part in self.related("pivotTable"))
        return [area for place in places if place is not None for area in areas_of(place.get("ref"))]

    @cached_property
    def _shared(self) -> dict[str, tuple[str, int, int]]:
        """The formulas that are stored once for many cells, each with the place for which it is written."""
        firsts = self.data.xpath("*/*/s:f[@t='shared'][text()]", namespaces={"s": MAIN})
        return {each.get("si"): (each.text, *position(each.getparent())) for each in firsts}

    @cached_property
    def _columns(self) -> list[Element]:
        return self.all("cols/col")

    @cached_property
    def _protection(self) -> Element:
        return next((each for each in self.all("sheetProtection") if each.get("sheet") in ON), None)

    def forget(self) -> None:
        """Drop what was worked out from the XML, after rows have moved in it."""
        self._cells.clear()
        self.is_changed = True
        for name in ("rows", "numbers", "merged", "arrays", "pivots", "_shared"):
            vars(self).pop(name, None)

    def related(self, *kinds: str) -> list[str]:
        return self.book.related(self.part, *kinds)

    def all(self, path: str) -> list[Element]:
        return list(self.root.iterfind(path, {None: MAIN}))

    def beside_cells(self, *tags: str) -> list[Element]:
        """Return the elements with these names, in any namespace, without a walk through the cells."""
        wanted = [f"{{*}}{tag}" for tag in tags]
        return [each for part in self.root.iterchildren("{*}*") if part is not self.data for each in part.iter(*wanted)]

    def child(self, name: str) -> Element:
        self.is_changed = True
        return child(self.root, name, _ORDER)

    def forbids(self, action: str) -> bool:
        return self._protection is not None and self._protection.get(action, "1") in ON

    def require(self, action: str, what: str) -> None:
        if self.forbids(action):
            raise ToolError(
                f"The sheet {self.name} is protected, so {what}. Ask the user to unprotect it.", code="protected"
            )

    def cells(self, row: int) -> dict[int, Element]:
        if row not in self._cells:
            if row not in self.rows:
                return {}
            found = self.rows[row].iterchildren(CELL)
            self._cells[row] = {column_number(cell.get("r").rstrip(DIGITS)): cell for cell in found}
        return self._cells[row]

    def filled_columns(self, row: int) -> list[int]:
        return [column for column, cell in self.cells(row).items() if is_filled(cell)]

    def rows_in(self, area: Area) -> list[int]:
        return self.numbers[bisect.bisect_left(self.numbers, area.top) : bisect.bisect(self.numbers, area.bottom)]

    def extent(self) -> Area:
        columns = {row: found for row in self.numbers if (found := self.filled_columns(row))} or {1: [1]}
        return Area(min(columns), min(map(min, columns.values())), max(columns), max(map(max, columns.values())))

    def row(self, number: int) -> Element:
        """Return a row in order to change it."""
        self.is_changed = True
        if number not in self.rows:
            at = bisect.bisect(self.numbers, number)
            row = self.rows[number] = add(self.data, "row", r=number)
            if at < len(self.numbers):
                self.rows[self.numbers[at]].addprevious(row)
            self.numbers.insert(at, number)
        return self.rows[number]

    def cell(self, row: int, column: int) -> Element:
        """Return a cell in order to change it. A new one looks like its row or its column."""
        parent, cells = self.row(row), self.cells(row)
        if column not in cells:
            style = self.style(row, column)
            parent.attrib.pop("spans", None)
            cell = parent.makeelement(CELL, {"r": cell_name(row, column), **({"s": str(style)} if style else {})})
            if before := max((each for each in cells if each < column), default=0):
                cells[before].addnext(cell)
            else:
                parent.insert(0, cell)
            cells[column] = cell
            if not (self._made and self._made.holds(row, column)):
                self._made = (here := Area(row, column, row, column)).joined(self._made or here)
        return cells[column]

    def style(self, row: int, column: int) -> int:
        if (cell := self.cells(row).get(column)) is not None:
            return int(cell.get("s") or 0)
        if row in self.rows and self.rows[row].get("customFormat") in ON:
            return int(self.rows[row].get("s", "0"))
        return 0 if (found := self._column(column)) is None else int(found.get("style", "0"))

    def restyle(self, row: int, column: int, **changes: Any) -> None:
        self.cell(row, column).set("s", str(self.book.styles.changed(self.style(row, column), **changes)))

    def _column(self, column: int) -> Element:
        return next((each for each in self._columns if int(each.get("min")) <= column <= int(each.get("max"))), None)

    def width(self, column: int) -> float:
        if (found := self._column(column)) is not None and found.get("width"):
            return float(found.get("width"))
        return next((float(each.get("defaultColWidth", "9.14")) for each in self.all("sheetFormatPr")), 9.14)

    def column(self, number: int) -> Element:
        """Return the settings of this column alone, in order to change them."""
        parent = self.child("cols")
        if (found := self._column(number)) is None:
            found = add(parent, "col", min=number, max=number, width=self.width(number))
        for low, high in ((int(found.get("min")), number - 1), (number + 1, int(found.get("max")))):
            if low <= high:
                parent.append(rest := copy.copy(found))
                rest.attrib.update({"min": str(low), "max": str(high)})
        found.attrib.update({"min": str(number), "max": str(number)})
        parent[:] = self._columns = sorted(parent.iterchildren(f"{S}col"), key=lambda each: int(each.get("min")))
        return found

    def set_width(self, column: int, width: float) -> None:
        self.column(column).attrib.update({"width": f"{width:.4g}", "customWidth": "1"})

    def value(self, row: int, column: int) -> Value:
        """Return what a cell holds, or the saved result of its formula."""
        if (cell := self.cells(row).get(column)) is None:
            return None
        if (kind := cell.get("t", "n")) == "inlineStr":
            return text_of(cell.find(f"{S}is"))
        if not (saved := cell.findtext(VALUE)):
            return "" if kind == "str" and saved is not None else None
        match kind:
            case "n":
                return float(saved)
            case "s":
                return text_of(self.book.strings[int(saved)])
            case "b":
                return saved in ON
            case "d":
                return self.book.days(saved)
        return Error(saved) if kind == "e" else unescaped(saved)

    def formula(self, row: int, column: int) -> str | None:
        if (cell := self.cells(row).get(column)) is None or (formula := cell.find(FORMULA)) is None:
            return None
        if not formula.text and formula.get("si") in self._shared:
            text, top, left = self._shared[formula.get("si")]
            return filled(text, row - top, column - left)
        return str(formula.text or "")

    def shown(self, row: int, column: int) -> str:
        if (value := self.value(row, column)) is None or isinstance(value, str):
            return value or ""
        return cell_of(value, self.book.styles.look(self.style(row, column))).as_on_sheet

    def formulas(self) -> Iterator[Element]:
        yield from self.data.iter(FORMULA)

    def unshare(self, is_wanted: Callable[[str], object]) -> None:
        """Write out in each cell those of the formulas that are stored once for many cells which are wanted."""
        if groups := {key: self._shared.pop(key) for key, first in list(self._shared.items()) if is_wanted(first[0])}:
            for formula in self.formulas():
                if first := groups.get(formula.get("si")):
                    row, column = position(formula.getparent())
                    formula.text = formula.text or filled(first[0], row - first[1], column - first[2])
                    for name in ("t", "si", "ref"):
                        formula.attrib.pop(name, None)

    def store(self, row: int, column: int, value: Value) -> Element:
        cell = self.cell(row, column)
        if len(cell):
            if (old := cell.find(FORMULA)) is not None and old.get("t") == "shared" and old.text:
                self.unshare(old.text.__eq__)
            del cell[:]
        for name in ("t", "cm", "vm"):
            cell.attrib.pop(name, None)
        if isinstance(value, str):
            cell.set("t", "inlineStr")
            set_text(add(add(cell, "is"), "t"), escaped(value))
        elif value is not None:
            if isinstance(value, bool):
                cell.set("t", "b")
            add(cell, "v").text = repr(float(value)).removesuffix(".0")
        return cell

    def store_formula(self, row: int, column: int, text: str, is_array: bool = False, mark: str | None = None) -> None:
        formula = add(cell := self.store(row, column, None), "f")
        formula.text = text
        if is_array:
            formula.attrib.update({"t": "array", "ref": cell.get("r")})
        if mark:
            cell.set("cm", mark)

    def save(self) -> None:
        for dimension in self.all("dimension") if self._made else ():
            assert self._made
            dimension.set("ref", str(self._made.joined(area_of(dimension.get("ref", "")) or self._made)))
        self.book.package.put(self.part, self.root)


def position(cell: Element) -> tuple[int, int]:
    name = cell.get("r")
    return int(name[len(column := name.rstrip(DIGITS)) :]), column_number(column)


def is_filled(cell: Element) -> bool:
    return cell is not None and len(cell) > 0 and (len(cell) > 1 or cell[0].tag != VALUE or bool(cell[0].text))


def text_of(item: Element) -> str:
    pieces = () if item is None else item.iter(f"{S}t")
    return unescaped("".join(each.text or "" for each in pieces if each.getparent().tag != f"{S}rPh"))


def escaped(text: str) -> str:
    return re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)


def unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)


def _number(root: Element) -> None:
    """Write in the place of each row and cell that leaves it to follow from the one before."""
    number = 0
    for row in root.iter(ROW):
        row.set("r", str(number := int(row.get("r", number + 1))))
        column = 0
        for cell in row.iterchildren(CELL):
            column = position(cell)[1] if cell.get("r") else column + 1
            cell.set("r", cell_name(number, column))


def drop(element: Element) -> None:
    """Remove an element, and those around it that may not be left empty."""
    if (parent := element.getparent()) is None:
        return
    parent.remove(element)
    if parent.get("count"):
        parent.set("count", str(len(parent)))
    if tag_of(parent) in _NEVER_EMPTY and not any(each.tag == element.tag for each in parent):
        drop(parent)
