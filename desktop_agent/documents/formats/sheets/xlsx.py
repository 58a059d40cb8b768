"""This module reads .xlsx sheets. One pass over the XML gives values, formulas and errors, as no library does."""

import contextlib
import datetime as dt
import re
from collections.abc import Iterator
from functools import cache

from lxml import etree
from openpyxl.formula.translate import Translator
from openpyxl.utils import column_index_from_string, range_boundaries

from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.package import Element, Package, attribute, tag_of
from .drawings import UNREAD_VALUE, add_drawings, notes_on_links, rich_values
from .grid import cell_name
from .number_formats import number_format
from .sheet import CALCULATED, PICTURE, UNCALCULATED, Blank, Cell, Sheet, cell_of, date_cell, marked_text
from .skimming import skim

_ON, _OFF = ("1", "true"), ("0", "false")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_EMPTY = Cell("")


def xlsx_sheets(package: Package, blank: Blank) -> Iterator[Sheet]:
    book = Shared(package, main := package.main_part())
    notes = notes_on_links(package, main)
    for entry in book.root.iterfind("{*}sheets/{*}sheet"):
        sheet = blank(entry.get("name", ""), entry.get("state", "visible") != "visible")
        kind, part = book.links.get(attribute(entry, "id"), ("", ""))
        if kind == "worksheet":
            try:
                _SheetReader(sheet, book).fill(package, part)
            except _NoResultError:
                _calculate(package, book)
                _SheetReader(sheet := blank(sheet.name, sheet.hidden), book).fill(package, part)
            for target in filter(package.has, package.related(part, "comments").values()):
                for comment in package.xml(target).iter("{*}comment"):
                    sheet.comments[comment.get("ref", "")] = _rich_text(comment.find("{*}text"), False)
        add_drawings(package, part, sheet)
        sheet.notes |= notes
        yield sheet


class _NoResultError(Exception):
    """A formula that is to be shown has no saved result that can be believed."""


def _calculate(package: Package, book: "Shared") -> None:
    from desktop_agent.documents.formulas.job import calculated

    try:
        outcome = calculated(package, [], is_kept=False)
    except DocumentError as error:
        book.calculation_notes = {f"Formulas without a value were not calculated, because {error.cause}.", UNCALCULATED}
    else:
        book.calculation_notes = {*outcome.notes, *[CALCULATED] * outcome.has_new_results}
        book.wants_calculating = False


class Shared:
    """This holds what the sheets of a workbook share."""

    def __init__(self, package: Package, main: str) -> None:
        self.root, self.links = package.xml(main), package.links(main)
        parts = {kind: target for kind, target in self.links.values() if package.has(target)}
        self.is_1904 = attribute(self.root.find("{*}workbookPr"), "date1904") in _ON
        settings = self.root.find("{*}calcPr")
        is_left = attribute(settings, "calcMode") == "manual" and attribute(settings, "calcOnSave") in _OFF
        # Then the saved results are placeholders, or were not kept up to date.
        self.wants_calculating = (
            is_left or attribute(settings, "fullCalcOnLoad") in _ON or attribute(settings, "calcCompleted") in _OFF
        )
        # It is None until the formulas are calculated, which few workbooks need.
        self.calculation_notes: set[str] | None = None
        self.strings: list[str] = []
        # How the strings whose parts have fonts of their own read in an ordinary cell, and in a struck one.
        self.mixed: dict[int, tuple[str, str]] = {}
        for item in package.elements(parts["sharedStrings"], "{*}si") if "sharedStrings" in parts else ():
            if _is_mixed(item):
                self.mixed[len(self.strings)] = _rich_text(item, False), _rich_text(item, True)
            self.strings.append(plain_text(item))
        self.empty_strings = [index for index, text in enumerate(self.strings) if not text]
        styles = package.xml(parts["styles"]) if "styles" in parts else etree.Element("none")
        codes = {each.get("numFmtId"): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/{*}numFmt")}
        fonts = {str(index) for index, font in enumerate(styles.iterfind("{*}fonts/{*}font")) if _is_struck(font)}
        # Each style's number format, and whether it is struck.
        self.styles = {
            str(index): (
                number_format(codes.get(style.get("numFmtId"), int(style.get("numFmtId", 0))), self.is_1904),
                style.get("fontId", "0") in fonts,
            )
            for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        }
        self.rich = _rich_by_mark(package, parts["sheetMetadata"]) if "sheetMetadata" in parts else {}


def _rich_by_mark(package: Package, part: str) -> dict[str, str]:
    """Return the rich values by the number that a cell has in its `vm`."""
    root, values = package.xml(part), dict(enumerate(rich_values(package)))
    blocks = root.iterfind("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk")
    found = {
        str(index): values.get(int(attribute(each.find(".//{*}rvb"), "i") or -1)) for index, each in enumerate(blocks)
    }
    marks = enumerate(root.iterfind("{*}valueMetadata/{*}bk"), 1)
    return {str(mark): found.get(attribute(each.find("{*}rc"), "v")) or UNREAD_VALUE for mark, each in marks}


def _is_struck(font: Element) -> bool:
    return any(mark.get("val", "1") in _ON for mark in font.iterchildren("{*}strike"))


def _is_simple(item: Element) -> bool:
    """Tell quickly whether a text is in one piece, as nearly all are."""
    return len(item) == 1 and item[0].tag.endswith("}t")


def _is_mixed(item: Element) -> bool:
    return not _is_simple(item) and item.find("*/{*}rPr") is not None


def _pieces(item: Element) -> Iterator[Element]:
    # An rPh holds a reading aid for Japanese text, which is left out.
    return (piece for piece in item.iter("{*}t") if piece.text and tag_of(piece.getparent()) != "rPh")


def plain_text(item: Element) -> str:
    return unescaped(item[0].text or "" if _is_simple(item) else "".join(piece.text for piece in _pieces(item)))


def _rich_text(item: Element, struck: bool) -> str:
    """Join the parts of a text and mark the struck ones. `struck` holds for those without a font of their own."""
    fonts = ((piece.text, piece.getprevious()) for piece in _pieces(item))
    return unescaped(marked_text((text, struck if font is None else _is_struck(font)) for text, font in fonts))


def unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text).replace("\r\n", "\n") if "_x" in text else text


@cache
def _column(letters: str) -> int:
    return column_index_from_string(letters) - 1


class _SheetReader:
    def __init__(self, sheet: Sheet, book: Shared) -> None:
        self._sheet, self._book = sheet, book
        self._shared: dict[str, Translator] = {}
        self._number = -1

    def fill(self, package: Package, part: str) -> None:
        sheet, addresses = self._sheet, package.related(part, "hyperlink")
        for element in package.elements(part, "{*}row", "{*}mergeCell", "{*}col", "{*}hyperlink", skip=self._count):
            match tag_of(element):
                case "row" if tag_of(element.getparent()) == "sheetData":
                    number = self._number = int(element.get("r", self._number + 2)) - 1
                    sheet.add(number, self._row(element, number), hidden=element.get("hidden") in _ON)
                case "mergeCell":
                    sheet.merged.append(element.get("ref", ""))
                case "col" if element.get("hidden") in _ON:
                    sheet.hidden_columns.append(range(int(element.get("min", 1)) - 1, int(element.get("max", 0))))
                case "hyperlink":
                    left, top, right, bottom = range_boundaries(element.get("ref", "A1"))
                    address, place = addresses.get(attribute(element, "id"), ""), element.get("location")
                    rows, columns = range((top or 1) - 1, bottom or 2**20), range((left or 1) - 1, right or 2**14)
                    sheet.link(rows, columns, f"{address}#{place}" if place else address)

    def _count(self, block: bytes) -> bool:
        """Count a block of rows of which none is to be kept, or return False to leave it to the parser."""
        sheet = self._sheet
        is_ahead = sheet.height + block.count(b"</row>") < sheet.skipped
        if not (is_ahead or sheet.room < 0) or not (found := skim(block, self._book.empty_strings)):
            return False
        sheet.height += found.filled_rows
        for number in found.hidden_rows:
            sheet.hide(number - 1)
        sheet.columns.update(map(_column, found.letters))
        self._number = found.last_row - 1
        for name, formula in found.shared_formulas if is_ahead else ():
            self._formula(etree.fromstring(formula), name.decode(), is_kept=False)
        return True

    def _row(self, row: Element, number: int) -> dict[int, Cell]:
        """Read a row's cells. If it is only counted, read just enough to find that it is filled, and new columns."""
        cells: dict[int, Cell] = {}
        column, is_kept = -1, self._sheet.keeps_next
        # A formula that was filled down is stored only in its first cell, which a later row may need.
        whole = is_kept or any(each.text and each.get("t") == "shared" for each in row.iter("{*}f"))
        known = () if whole else self._sheet.columns
        for cell in row:
            column = _column(name.rstrip("0123456789")) if (name := cell.get("r")) else column + 1
            if cells and column in known:
                continue
            read, formula = _EMPTY, ""
            for child in cell:
                if child.tag.endswith("}v"):
                    read = self._value(cell, child.text) if child.text else read
                elif child.tag.endswith("}is"):
                    read = self._inline(cell, child)
                elif child.tag.endswith("}f"):
                    formula = self._formula(child, cell_name(number, column), is_kept)
            if formula:
                cells[column] = self._with_formula(read, formula, cell, is_kept)
            elif read.value:
                cells[column] = read
        return cells

    def _with_formula(self, read: Cell, formula: str, cell: Element, is_kept: bool) -> Cell:
        # This is how WPS Office puts a picture in a cell.
        if formula.startswith("=_xlfn.DISPIMG("):
            return Cell(PICTURE, formula, PICTURE)
        _, struck = self._book.styles.get(cell.get("s", "0"), (None, False))
        lacks_result = not read.value and (cell.get("t") != "str" or cell.find("{*}v") is None)
        if is_kept and self._book.calculation_notes is None and (lacks_result or self._book.wants_calculating):
            raise _NoResultError
        if is_kept and self._book.calculation_notes:
            self._sheet.notes |= self._book.calculation_notes
        if lacks_result or (self._book.wants_calculating and read.stored == 0):
            return Cell("", formula, None, None, struck)
        return Cell(
            read.value, formula, read.stored or "" if cell.get("t") == "str" else read.stored, read.look, struck
        )

    def _inline(self, cell: Element, item: Element) -> Cell:
        look, struck = self._book.styles.get(cell.get("s", "0"), (None, False))
        if _is_mixed(item):
            return cell_of(_rich_text(item, struck), look)._replace(stored=plain_text(item))
        return cell_of(plain_text(item), look, struck)

    def _value(self, cell: Element, text: str) -> Cell:
        book = self._book
        look, struck = book.styles.get(cell.get("s", "0"), (None, False))
        match cell.get("t", "n"):
            case "s" if mixed := book.mixed.get(int(text)):
                return cell_of(mixed[struck], look)._replace(stored=book.strings[int(text)])
            case "s":
                return cell_of(book.strings[int(text)], look, struck)
            case "b":
                return cell_of(text in _ON, None, struck)
            case "e":
                return cell_of(book.rich.get(mark, UNREAD_VALUE) if (mark := cell.get("vm")) else text, None, struck)
            case "n" if len(text) > 15 and text.isdecimal():
                return cell_of(int(text), None, struck)
            case "n":
                with contextlib.suppress(ValueError):
                    return cell_of(float(text), look, struck)
            case "d":
                with contextlib.suppress(ValueError):
                    day = "" if "-" in text[:5] else "1904-01-01T" if book.is_1904 else "1899-12-30T"
                    moment = dt.datetime.fromisoformat(day + text.removeprefix("T")).replace(tzinfo=None)
                    return date_cell(moment, look, struck, book.is_1904)
        return cell_of(unescaped(text), look, struck)

    def _formula(self, element: Element, name: str, is_kept: bool) -> str:
        group = element.get("si", "") if element.get("t") == "shared" else ""
        if not element.text:
            if group not in self._shared:
                return ""
            return str(self._shared[group].translate_formula(name)) if is_kept else "="
        if group:
            self._shared[group] = Translator(f"={element.text}", name)
        return f"={element.text}"
