"""This module sets cells inside a workbook's own XML, so that charts, macros and all else stay as they are."""

import contextlib
import copy
import re
from collections.abc import Iterator
from datetime import date, time, timedelta
from decimal import Decimal
from typing import cast

from lxml import etree
from lxml.etree import _Element as Element
from openpyxl.formula.translate import Translator
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import coordinate_to_tuple, get_column_letter
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900, from_excel, to_excel
from openpyxl.worksheet.cell_range import CellRange

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.package import Package, set_text
from .files import editable_part
from .stale_results import Address, stale
from .values import Formula, Value, as_text, date_format, for_cell

_S = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
WORKBOOK = f"{_S}workbook"
_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_BEFORE_CALCULATION = ("sheets", "functionGroups", "externalReferences", "definedNames")
_FIRST_OWN_FORMAT = 164


class WorkbookEdit:
    def __init__(self, package: Package) -> None:
        self.notes: list[str] = []
        self._package = package
        self._part = editable_part(package, WORKBOOK, ".xlsx")
        self._book = package.xml(self._part)
        parts = package.related(self._part, "worksheet")
        listed = [sheet for sheet in self._book.iter(f"{_S}sheet") if sheet.get(_ID) in parts]
        self._parts = {sheet.get("name", ""): parts[sheet.get(_ID, "")] for sheet in listed}
        self._sheets = {name: _numbered(package.xml(part)) for name, part in self._parts.items()}
        self._styles_part = next(iter(package.related(self._part, "styles").values()), "xl/styles.xml")
        self._styles = package.xml(self._styles_part)
        self._strings = [s for part in package.related(self._part, "sharedStrings").values() for s in package.xml(part)]
        mac = any(each.get("date1904") in ("1", "true") for each in self._book.iter(f"{_S}workbookPr"))
        self._epoch = CALENDAR_MAC_1904 if mac else CALENDAR_WINDOWS_1900
        self._changed: list[Address] = []

    def set(self, reference: str, value: object, *, replace_formulas: bool) -> str:
        """Set one cell, and return a line that says what changed."""
        name, row, column = self._address(reference)
        sheet, place = self._sheets[name], f"{get_column_letter(column)}{row}"
        where = f"{name}!{place}"
        new = for_cell(value, where)
        _check_free(sheet, place, where)
        self._fit_tables(name, row, column, where)
        cell = _cell(sheet, row, column)
        if (formula := cell.find(f"{_S}f")) is not None:
            _unshare(sheet, formula)
        old = self._value(cell)
        if isinstance(old, Formula) and not replace_formulas:
            raise ToolError(f"{where} holds the formula {old}, which would be lost. If meant, pass replace_formulas.")
        if isinstance(new, str) and isinstance(old, Decimal | date):
            self.notes.append(f"{where} held a number or date and now holds text, which sums pass over.")
        if isinstance(new, int | float | Decimal) and self._shows_date(cell):
            self.notes.append(f"{where} is formatted as a date, so the number will show as one.")
        if any(each.get("sheet") in ("1", "true") for each in sheet.iterfind(f"{_S}sheetProtection")):
            self.notes.append(f"{name} is protected.")
        self._store(cell, new)
        self._changed.append((name.casefold(), row, column))
        return f"{where}: {as_text(old) or '(empty)'} → {as_text(new) or '(empty)'}"

    def finish(self) -> bytes:
        touched = {sheet for sheet, _, _ in self._changed} | self._drop_stale_results()
        for name, sheet in self._sheets.items():
            if name.casefold() in touched:
                _fit_dimension(sheet)
                self._package.put(self._parts[name], sheet)
        # Excel calls a file damaged if this list names a cell with no formula, and rebuilds it if it is missing.
        for part in self._package.related(self._part, "calcChain").values():
            self._package.remove(part, self._part)
        if (calculation := self._book.find(f"{_S}calcPr")) is None:
            earlier = [each for each in self._book if str(each.tag).removeprefix(_S) in _BEFORE_CALCULATION]
            earlier[-1].addnext(calculation := etree.Element(f"{_S}calcPr"))
        calculation.set("fullCalcOnLoad", "1")
        self._package.put(self._part, self._book)
        if any("pivotTable" in part for part in self._package.parts()):
            self.notes.append("Pivot tables show the old values until they are refreshed.")
        if any(part.startswith("_xmlsignatures/") for part in self._package.parts()):
            self.notes.append("The workbook's digital signature is no longer valid.")
        return self._package.content()

    def _address(self, reference: str) -> tuple[str, int, int]:
        sheet, _, place = reference.rpartition("!")
        wanted = sheet.strip("'").replace("''", "'").casefold()
        names = [name for name in self._sheets if not sheet or name.casefold() == wanted]
        if len(names) != 1:
            raise ToolError(f"Name a sheet in {reference!r}, as in Sheet!B2. There are: {', '.join(self._sheets)}.")
        if re.fullmatch(r"[A-Z]{1,3}[1-9]\d*", place := place.replace("$", "").upper()):
            row, column = coordinate_to_tuple(place)
            if row <= 2**20 and column <= 2**14:
                return names[0], row, column
        raise ToolError(f"{reference!r} is not one cell, such as B2.")

    def _fit_tables(self, name: str, row: int, column: int, where: str) -> None:
        """Grow a table when the row below it is filled, as Excel does, and refuse to change its headings."""
        for part in self._package.related(self._parts[name], "table").values():
            area = CellRange((table := self._package.xml(part)).get("ref", ""))
            if not area.min_col <= column <= area.max_col:
                continue
            if row == area.min_row and table.get("headerRowCount") != "0":
                raise ToolError(f"{where} is a heading of the table {table.get('name')}. Ask the user to rename it.")
            if row == area.max_row + 1 and table.get("totalsRowCount", "0") == "0":
                area.expand(down=1)
                for each in (table, *table.iterfind(f"{_S}autoFilter")):
                    each.set("ref", area.coord)
                self._package.put(part, table)

    def _value(self, cell: Element) -> Value:
        if (formula := cell.find(f"{_S}f")) is not None:
            return Formula(formula.text or "")
        stored, kind = cell.findtext(f"{_S}v"), cell.get("t", "n")
        if kind in ("s", "inlineStr"):
            holder = self._strings[int(stored)] if stored and kind == "s" else cell
            return "".join(text.text or "" for text in holder.iter(f"{_S}t"))
        if not stored or kind != "n":
            return stored == "1" if kind == "b" else stored
        if self._shows_date(cell):
            # People type 20240315 into such a cell, which is past the last date.
            with contextlib.suppress(OverflowError, ValueError):
                return cast("Value", from_excel(float(stored), self._epoch))
        return Decimal(as_text(float(stored)))

    def _store(self, cell: Element, value: Value) -> None:
        del cell[:]
        for attribute in ("t", "cm", "vm"):
            cell.attrib.pop(attribute, "")
        if isinstance(value, str):
            cell.set("t", "inlineStr")
            set_text(etree.SubElement(etree.SubElement(cell, f"{_S}is"), f"{_S}t"), value)
        elif isinstance(value, Formula):
            etree.SubElement(cell, f"{_S}f").text = value.stored[1:]
        elif isinstance(value, bool):
            cell.set("t", "b")
            etree.SubElement(cell, f"{_S}v").text = str(int(value))
        elif isinstance(value, date | time | timedelta):
            etree.SubElement(cell, f"{_S}v").text = str(to_excel(value, self._epoch))  # type: ignore[no-untyped-call]
            if not self._shows_date(cell):
                self._give_format(cell, date_format(value) or "")
        elif value is not None:
            etree.SubElement(cell, f"{_S}v").text = str(value)

    def _style(self, cell: Element) -> Element:
        styles: list[Element] = self._styles.findall(f"{_S}cellXfs/{_S}xf")
        return styles[int(cell.get("s", "0"))]

    def _own_formats(self) -> dict[int, str]:
        formats = self._styles.iterfind(f"{_S}numFmts/{_S}numFmt")
        return {int(each.get("numFmtId", "0")): each.get("formatCode", "") for each in formats}

    def _shows_date(self, cell: Element) -> bool:
        code = (BUILTIN_FORMATS | self._own_formats()).get(int(self._style(cell).get("numFmtId", "0")))
        return is_date_format(code or "General")

    def _give_format(self, cell: Element, code: str) -> None:
        own = self._own_formats()
        if (number := next((number for number in own if own[number] == code), None)) is None:
            if (formats := self._styles.find(f"{_S}numFmts")) is None:
                self._styles.insert(0, formats := etree.Element(f"{_S}numFmts"))
            number = max([_FIRST_OWN_FORMAT - 1, *own]) + 1
            etree.SubElement(formats, f"{_S}numFmt", numFmtId=str(number), formatCode=code)
            formats.set("count", str(len(formats)))
        styles, style = next(self._styles.iter(f"{_S}cellXfs")), copy.deepcopy(self._style(cell))
        style.attrib.update({"numFmtId": str(number), "applyNumberFormat": "1"})
        styles.append(style)
        twin = next(n for n, each in enumerate(styles) if etree.tostring(each) == etree.tostring(style))
        if styles[twin] is not style:
            styles.remove(style)
        styles.set("count", str(len(styles)))
        cell.set("s", str(twin))
        self._package.put(self._styles_part, self._styles)

    def _drop_stale_results(self) -> frozenset[str]:
        """Remove outdated results, which a program that does not calculate would show, and return their sheets."""
        formulas: dict[Address, str] = {}
        cells: dict[Address, Element] = {}
        for name, sheet in self._sheets.items():
            for cell, formula, text in _formulas(sheet):
                address = (name.casefold(), *coordinate_to_tuple(cell.get("r", "")))
                formulas[address], cells[address] = text, cell
                if formula.get("t") == "array":
                    for row, column in CellRange(formula.get("ref", "")).cells:
                        formulas[address[0], row, column] = text
        dropped = [address for address in stale(formulas, self._changed) if address in cells]
        for address in dropped:
            etree.strip_elements(cells[address], f"{_S}v")
            cells[address].attrib.pop("t", "")
        if dropped:
            self.notes.append(f"Formulas with no result until a spreadsheet program opens the file: {len(dropped)}.")
        return frozenset(sheet for sheet, _, _ in dropped)


def _numbered(sheet: Element) -> Element:
    """Write in the place of each row and cell that leaves it to follow from the one before."""
    number = 0
    for row in sheet.iterfind(f"{_S}sheetData/{_S}row"):
        row.set("r", str(number := int(row.get("r", number + 1))))
        for cell in row.xpath("*[local-name()='c'][not(@r)]"):
            before = cell.getprevious()
            cell.set("r", f"{get_column_letter(1 if before is None else _column(before) + 1)}{number}")
    return sheet


def _column(cell: Element) -> int:
    return coordinate_to_tuple(cell.get("r", ""))[1]


def _check_free(sheet: Element, place: str, where: str) -> None:
    for merged in sheet.iterfind(f"{_S}mergeCells/{_S}mergeCell"):
        if place in CellRange(area := merged.get("ref", "")) and place != (corner := area.partition(":")[0]):
            raise ToolError(f"{where} is hidden in the merged cells {area}. Set {corner} instead.")
    for formula in sheet.iter(f"{_S}f"):
        if formula.get("t") in ("array", "dataTable") and place in CellRange(area := formula.get("ref", "")):
            raise ToolError(f"{where} is filled by the array formula in {area}, so it cannot be set alone.")


def _cell(sheet: Element, number: int, column: int) -> Element:
    """Find or add a cell. A new one looks like its row, its column, or else the cell above, if not the top one."""
    rows, letter = next(sheet.iter(f"{_S}sheetData")), get_column_letter(column)
    above = [row for row in rows if int(row.get("r", "0")) <= number]
    if not above or above[-1].get("r") != str(number):
        rows.insert(len(above), row := etree.Element(f"{_S}row", r=str(number)))
        above.append(row)
    row = above[-1]
    left = [cell for cell in row.iterfind(f"{_S}c") if _column(cell) <= column]
    if left and _column(left[-1]) == column:
        return left[-1]
    row.attrib.pop("spans", "")
    row.insert(len(left), cell := etree.Element(f"{_S}c", r=f"{letter}{number}"))
    columns = [c for c in sheet.iterfind(f"{_S}cols/{_S}col") if int(c.get("min", 0)) <= column <= int(c.get("max", 0))]
    upper = above[-2].findall(f"{_S}c[@r='{letter}{number - 1}']") if len(above) > 2 else []
    styles = [row.get("s"), *(each.get("style") for each in columns), *(each.get("s") for each in upper)]
    if style := next((style for style in styles if style not in (None, "0")), None):
        cell.set("s", style)
    return cell


def _formulas(sheet: Element) -> Iterator[tuple[Element, Element, str]]:
    """Yield each cell with its formula in full. One that was filled down is stored only in its first cell."""
    firsts: dict[str | None, Translator] = {}
    for cell in sheet.iterfind(f"{_S}sheetData/{_S}row/{_S}c[{_S}f]"):
        text = (formula := next(cell.iter(f"{_S}f"))).text or ""
        if formula.get("t") == "shared" and text:
            firsts[formula.get("si")] = Translator(f"={text}", cell.get("r", ""))
        elif formula.get("t") == "shared" and formula.get("si") in firsts:
            text = firsts[formula.get("si")].translate_formula(cell.get("r"))[1:]
        yield cell, formula, text


def _unshare(sheet: Element, replaced: Element) -> None:
    if (group := replaced.get("si")) is not None:
        for _, formula, text in list(_formulas(sheet)):
            if formula.get("si") == group:
                formula.attrib.clear()
                formula.text = text


def _fit_dimension(sheet: Element) -> None:
    places = [coordinate_to_tuple(cell.get("r", "")) for cell in sheet.iterfind(f"{_S}sheetData/{_S}row/{_S}c")]
    for dimension in sheet.iterfind(f"{_S}dimension"):
        dimension.set("ref", f"A1:{get_column_letter(max(column for _, column in places))}{max(places)[0]}")
