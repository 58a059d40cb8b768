"""This module loads a workbook's values, formulas, names and tables."""

import contextlib
import datetime as dt
import html
import re
from functools import lru_cache
from typing import Any, NamedTuple

from desktop_agent.documents.document import damaged, too_large
from desktop_agent.documents.formats.sheets.date_formats import days_of
from desktop_agent.documents.formats.sheets.grid import cell_name
from desktop_agent.documents.formats.sheets.xlsx import Shared, plain_text, unescaped
from desktop_agent.documents.package import Element, Package, attribute, tag_of
from .cells import Area, Formula, Grid, Shape, area_of, column_number, corners
from .values import LARGEST_ARRAY, Error, UnsureError, Value, folded

_ON = ("1", "true")
_ERRORS = {error.value: error for error in Error}
_MOST_SLOTS = 100_000_000
# A tree of the XML would take most of the time. "~" stands for the namespace prefix.
_CELL = (
    r'<~c r="([A-Z]{1,3}+)([0-9]++)"([^>/]*+)(?:/>|>(<~f\b([^>/]*+)(?:/>|>([^<]*+)</~f>))?+'
    r"(?:<~v(?: [^>/]*+)?+/?+>([^<]*+)(?:</~v>)?+)?+(?:</~c>|(?:<~is>(.*?)</~is>|<~is/>)</~c>))"
)
# What is quoted or in brackets, or else a cell whose row is not fixed.
_MOVING_ROW = re.compile(
    r""""[^"]*"|'[^']*'|\[(?:'.|[^][])*\]|(?<![\w.\\?$])(\$?[A-Z]{1,3})([1-9]\d{0,6})(?![\w.(!\[?\\])"""
)
_WHOLE_ROWS = re.compile(r"(?<![\w$])\d+:\$?\d|\$\d+:\d")


class Table(NamedTuple):
    area: Area
    columns: list[str]
    header_rows: int
    total_rows: int


class Book:
    def __init__(self, package: Package, replaced: dict[str, str]) -> None:
        """`replaced` has the XML of sheets that differ from the package's."""
        self.package, self.main = package, package.main_part()
        self.shared = shared = Shared(package, self.main)
        self.settings = shared.root.find("{*}calcPr")
        self.grids: dict[str, Grid] = {}
        self.tables: dict[str, Table] = {}
        self._slots = 0
        for entry in shared.root.iterfind("{*}sheets/{*}sheet"):
            kind, part = shared.links.get(attribute(entry, "id"), ("", ""))
            grid = self.grids[folded(entry.get("name", ""))] = Grid(entry.get("name", ""), part)
            if kind == "worksheet":
                try:
                    self._fill(grid, replaced.get(part))
                    self._add_tables(grid)
                except (UnsureError, ValueError):
                    raise damaged(f"sheet {grid.name} names cells that cannot exist") from None
        by_number = {str(at): grid for at, grid in enumerate(self.grids.values())}
        # By the sheet that a name belongs to, if any.
        self.names: dict[tuple[Grid | None, str], str] = {
            (by_number.get(each.get("localSheetId")), folded(each.get("name", ""))): each.text or ""
            for each in shared.root.iterfind("{*}definedNames/{*}definedName")
        }
        self.formulas = [formula for grid in self.grids.values() for formula in grid.formulas.values()]

    def _fill(self, grid: Grid, xml: str | None) -> None:
        xml = xml or self.package.read(grid.part).decode("utf-8", "replace")
        if (found := _cells(grid, xml)) is None and (
            found := _cells(grid, tidied(self.package.xml(grid.part)))
        ) is None:
            raise damaged(f"the cells of sheet {grid.name} are not stored in a known way")
        shapes, strings, columns = _Shapes(), self.shared.strings, grid.columns
        for cell in found:
            letters, digits, marks, has_formula, formula_marks, written, stored, inline = cell.groups()
            if stored is None and inline is None and not has_formula:
                continue
            row, column, kind = int(digits), column_number(letters), _kind(marks)
            value: Value
            if kind == "n":
                try:
                    value = float(stored) if stored else None
                except ValueError:
                    value = _UNKNOWN
            elif kind == "str" and stored and stored.isalnum():
                value = stored
            elif kind == "s" and stored:
                value = strings[index] if (index := int(stored)) < len(strings) else _UNKNOWN
            else:
                value = self._value(grid, kind, stored, inline)
            if has_formula and (shape := shapes.find(formula_marks, written, row, column)):
                grid.formulas[row, column] = formula = Formula(grid, row, column, shape, value, cell)
                if shape.is_array:
                    formula.area = area_of(grid, attributes(formula_marks).get("ref") or letters + digits)
                    formula.spills = "cm" in attributes(marks)
            if (cells := columns.get(column)) and len(cells) == row:
                cells.append(value)
            else:
                if (slots := self._slots + max(0, row - len(cells or ()))) > _MOST_SLOTS:
                    raise too_large("its cells lie too far apart to be calculated")
                self._slots = slots
                grid.put(row, column, value)
        grid.height = max(map(len, columns.values()), default=2) - 1
        _add_members(grid, found)
        _add_layout(grid)

    def _value(self, grid: Grid, kind: str, stored: str | None, inline: str | None) -> Value:
        if inline is not None:
            if simple := re.fullmatch(r"<t(?: [^>/]*)?>([^<]*)</t>", inline):
                return unescaped(_decoded(simple[1]))
            from lxml import etree

            return plain_text(etree.fromstring(f"<is>{re.sub(f'(</?){grid.prefix}', _first, inline)}</is>"))
        if kind == "str":
            return None if stored is None else unescaped(_decoded(stored))
        if not stored:
            return None
        if kind == "d":
            with contextlib.suppress(ValueError):
                return days_of(dt.datetime.fromisoformat(stored).replace(tzinfo=None), self.shared.is_1904)
        return stored in _ON if kind == "b" else _ERRORS.get(stored, _UNKNOWN) if kind == "e" else _UNKNOWN

    def _add_tables(self, grid: Grid) -> None:
        for part in filter(self.package.has, self.package.related(grid.part, "table").values()):
            root = self.package.xml(part)
            area = area_of(grid, root.get("ref", "A1"))
            columns = [folded(unescaped(each.get("name", ""))) for each in root.iterfind("{*}tableColumns/*")]
            rows = int(root.get("headerRowCount", 1)), int(root.get("totalsRowCount", 0))
            self.tables[folded(root.get("displayName") or root.get("name", ""))] = Table(area, columns, *rows)
            grid.reserved.append(area)
            if root.find("{*}autoFilter/{*}filterColumn/*") is not None:
                grid.filters.append(area)


# It stands in a cell whose value no formula here can use.
_UNKNOWN = Formula(Grid(""), 0, 0, Shape("", 0, 0), cause="it uses a picture, linked data or a rare kind of error")


class _Shapes:
    """This finds the shape of each formula on a sheet, so that those that were filled down are parsed once."""

    def __init__(self) -> None:
        self._shared: dict[str, Shape] = {}
        self._all: dict[object, Shape] = {}
        self._above: dict[int, tuple[str, tuple[int, ...], Shape]] = {}

    def find(self, marks: str, written: str | None, row: int, column: int) -> Shape | None:
        if not marks and (above := self._above.get(column)) and above[0] % tuple(map(row.__add__, above[1])) == written:
            return above[2]
        said = attributes(marks)
        kind = said.get("t")
        if kind == "shared":
            if written:
                self._shared[said.get("si", "")] = Shape(_decoded(written), row, column)
            return self._shared.get(said.get("si", "")) or Shape("(", row, column)
        if kind == "dataTable":
            # It depends on the row above it and on the column before it.
            _, top, left, bottom, right = area_of(Grid(""), said.get("ref", "A1"))
            corner = cell_name(max(0, top - 2), max(0, left - 2))
            ends = cell_name(max(0, top - 2), right - 1), cell_name(bottom - 1, max(0, left - 2))
            return Shape(f"TABLE({corner}:{ends[0]},{corner}:{ends[1]})", row, column, is_array=True)
        if not written:
            return None
        if kind == "array" or (":" in written and _WHOLE_ROWS.search(written)):
            return Shape(_decoded(written), row, column, is_array=kind == "array")
        steps = []

        def blank(found: re.Match[str]) -> str:
            if not found[1] or not corners(found[0]):
                return found[0]
            steps.append(int(found[2]) - row)
            return f"{found[1]}%d"

        decoded = _decoded(written)
        pattern = _MOVING_ROW.sub(blank, decoded.replace("%", "%%"))
        # What is left and looks like a cell may be one in small letters.
        if re.search(r"(?<![\w.])[A-Za-z]{1,3}\d", re.sub(r""""[^"]*"|'[^']*'|\w+!""", "", pattern)):
            return Shape(decoded, row, column)
        shape = self._all.setdefault((column, pattern, *steps), Shape(decoded, row, column))
        escaped = html.escape(pattern, quote=False)
        self._above[column] = escaped.replace('"', "&quot;") if "&quot;" in written else escaped, tuple(steps), shape
        return shape


def _first(found: re.Match[str]) -> str:
    return found[1]


def _decoded(written: str) -> str:
    written = written.replace("\r\n", "\n")
    return html.unescape(written) if "&" in written else written


@lru_cache(maxsize=4096)
def attributes(marks: str) -> dict[str, str]:
    return dict(re.findall(r'([\w:]+)="([^"]*)"', marks))


@lru_cache(maxsize=4096)
def _kind(marks: str) -> str:
    return "rich" if "vm" in attributes(marks) else attributes(marks).get("t", "n")


def _cells(grid: Grid, xml: str) -> list[re.Match[str]] | None:
    """Find the cells, or return None unless all are written in the usual way."""
    if not (start := re.search(r"<(\w+:|)sheetData\b", xml)) or "<!" in xml or "\ufffd" in xml:
        return [] if xml.startswith("<?xml version='1.0'?>") and not start else None
    grid.xml, grid.prefix = xml, start[1]
    span = start.start(), max(0, xml.rfind(f"</{start[1]}sheetData"))
    found = list(re.compile(_CELL.replace("~", start[1]), re.DOTALL).finditer(xml, *span))
    cells = xml.count(f"<{start[1]}c ", *span)
    is_odd = re.compile(rf"<{start[1]}(?:c[\t\r\n/>]|row(?! r=\"))").search(xml, *span) or (
        "='" in xml and re.search(r"<(?:\w+:)?(?:c|f|row) [^<>]*='", xml)
    )
    return found if len(found) == cells and not is_odd else None


def tidied(root: Element) -> str:
    """Write a sheet in the usual way: each row and cell starts with its place, and has nothing between its parts."""
    from lxml import etree

    def lead(element: Element, place: str) -> None:
        others = [pair for pair in element.items() if pair[0] != "r"]
        element.attrib.clear()
        element.attrib.update([("r", place), *others])

    etree.strip_tags(root, etree.Comment, etree.ProcessingInstruction)
    number = 0
    for row in root.iterfind("{*}sheetData/{*}row"):
        number, column = int(row.get("r", number + 1)), 0
        lead(row, str(number))
        for cell in row.iterchildren("{*}c"):
            letters = cell.get("r", "").rstrip("0123456789").upper()
            column = column_number(letters) if letters else column + 1
            lead(cell, cell_name(number - 1, column - 1))
            cell[:] = sorted(cell, key=lambda part: "fv".find(tag_of(part)) % 3)
            cell.text = None
            for part in cell:
                part.tail = None
    written: str = etree.tostring(root, encoding="unicode")
    return "<?xml version='1.0'?>" + written.replace("\ufffd", "&#65533;")


def _add_members(grid: Grid, found: list[Any]) -> None:
    arrays = [formula for formula in grid.formulas.values() if formula.area]
    if sum(formula.area.size for formula in arrays if formula.area) > LARGEST_ARRAY:
        raise too_large(f"its array formulas fill more than {LARGEST_ARRAY:,} cells")
    wanted = {place: formula for formula in arrays for place in formula.places()}
    for formula in arrays:
        formula.members = {}
    for cell in found if len(wanted) > len(arrays) else [formula.found for formula in arrays]:
        if (owner := wanted.get(place := (int(cell[2]), column_number(cell[1])))) and owner.members is not None:
            owner.members[place] = grid.peek(*place), cell


def _add_layout(grid: Grid) -> None:
    xml, prefix = grid.xml, grid.prefix
    if " hidden=" in xml:
        grid.hidden_rows = set(map(int, re.findall(rf'<{prefix}row r="(\d+)"[^>]* hidden="(?:1|true)"', xml)))
    after = xml[max(0, xml.rfind(f"</{prefix}sheetData")) :]
    after = re.sub(rf"<{prefix}customSheetViews.*</{prefix}customSheetViews>", "", after, flags=re.DOTALL)
    grid.reserved += [area_of(grid, ref) for ref in re.findall(rf'<{prefix}mergeCell ref="([A-Z]+\d+:\w+)"', after)]
    if found := re.search(
        rf'<{prefix}autoFilter ref="([\w:$]+)"[^>/]*>.*<{prefix}filterColumn[^>/]*>', after, re.DOTALL
    ):
        grid.filters.append(area_of(grid, found[1]))
    elif re.search(r' filterMode="(1|true)"', xml[:4096]):
        grid.filters.append(Area(grid, 0, 0, 0, 0))
