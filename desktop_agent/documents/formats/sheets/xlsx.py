"""This module reads .xlsx sheets. One pass over the XML gives values, formulas and errors, as no library does."""

import contextlib
import datetime as dt
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import groupby

from lxml import etree
from openpyxl.formula.translate import Translator
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils import column_index_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from desktop_agent.documents.package import Element, Package, attribute, tag_of
from .grid import column_name
from .sheet import Cell, Sheet, percent_text, value_text
from .skimming import skim

_ON = ("1", "true")
# Built in for Chinese, Japanese, Korean and Thai, and unknown to openpyxl.
_LOCAL_DATES = {*range(27, 37), *range(50, 59), *range(71, 79), 81}
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
# Such as [$€-407], or a sign on its own. [$-409] only names a language.
_CURRENCY = re.compile(r"\[\$([^-\]]+)[^\]]*\]|\[[^\]]*\]|_.|((?:[A-Z]{1,2})?[$£¥\u20a0-\u20bf])")
_LITERAL = re.compile(r'"[^"]*"|\\.|_.')


def xlsx_sheets(package: Package, blank: Callable[[str, bool], Sheet]) -> Iterator[Sheet]:
    main = package.main_part()
    book, links = package.xml(main), package.links(main)
    parts = {kind: target for kind, target in links.values() if package.has(target)}
    epoch = MAC_EPOCH if attribute(book.find("{*}workbookPr"), "date1904") in _ON else WINDOWS_EPOCH
    shared = package.elements(parts["sharedStrings"], "{*}si") if "sharedStrings" in parts else ()
    strings: list[str] = []
    # How the strings whose parts have fonts of their own read in a struck cell.
    mixed: dict[int, str] = {}
    for item in shared:
        if _is_mixed(item):
            mixed[len(strings)] = _rich_text(item, struck=True)
        strings.append(value_text(_rich_text(item)))
    styles = package.xml(parts["styles"]) if "styles" in parts else etree.Element("none")
    codes, struck = _format_codes(styles), _struck_styles(styles)
    formats = {str(index): _formatter(code, epoch) for index, code in enumerate(codes)}
    currencies = {str(index): _currency(code) for index, code in enumerate(codes)}
    for entry in book.iterfind("{*}sheets/{*}sheet"):
        sheet = blank(entry.get("name", ""), entry.get("state", "visible") != "visible")
        kind, part = links.get(attribute(entry, "id"), ("", ""))
        if kind == "worksheet":
            reader = _SheetReader(sheet, strings, formats, currencies, struck, mixed)
            reader.fill(package.elements(part, "{*}row", "{*}mergeCell", "{*}col", skip=reader.count))
            for kind, target in package.links(part).values():
                if kind == "comments" and package.has(target):
                    for comment in package.xml(target).iter("{*}comment"):
                        sheet.comments[comment.get("ref", "")] = _rich_text(comment.find("{*}text"))
        yield sheet


def _is_struck(font: Element) -> bool:
    return any(mark.get("val", "1") in _ON for mark in font.iterchildren("{*}strike"))


def _struck_styles(styles: Element) -> set[str]:
    fonts = {str(index) for index, font in enumerate(styles.iterfind("{*}fonts/{*}font")) if _is_struck(font)}
    used = enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(index) for index, style in used if style.get("fontId", "0") in fonts}


def _is_mixed(item: Element) -> bool:
    return next(item.iter("{*}rPr"), None) is not None


def _rich_text(item: Element, *, struck: bool = False) -> str:
    """Join the parts of a text and mark the struck ones. `struck` holds for those without a font of their own."""

    def is_struck(piece: Element) -> bool:
        font = piece.getprevious()
        return struck if font is None else _is_struck(font)

    text = ""
    # An rPh holds a reading aid for Japanese text, which is left out.
    pieces = (piece for piece in item.iter("{*}t") if piece.text and tag_of(piece.getparent()) != "rPh")
    for is_marked, alike in groupby(pieces, is_struck):
        joined = "".join(piece.text for piece in alike)
        text += f"~~{joined}~~" if is_marked else joined
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text).replace("\r\n", "\n") if "_x" in text else text


def _format_codes(styles: Element) -> list[str]:
    codes = dict.fromkeys(_LOCAL_DATES, "yyyy-mm-dd")
    # In a built-in format, "$" stands for the currency of whoever opens the file.
    codes |= {number: code.replace("$", "") for number, code in BUILTIN_FORMATS.items()}
    codes |= {int(each.get("numFmtId")): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/{*}numFmt")}
    return [codes.get(int(style.get("numFmtId", 0)), "") for style in styles.iterfind("{*}cellXfs/{*}xf")]


def _currency(code: str) -> str:
    return next(filter(None, map("".join, _CURRENCY.findall(code))), "")


def _formatter(code: str, epoch: dt.datetime) -> Callable[[float], str]:
    def as_date(number: float) -> str:
        if number >= 0 or is_duration:
            with contextlib.suppress(OverflowError, ValueError):
                return value_text(from_excel(number, epoch, is_duration))
        return value_text(number)

    is_duration = is_timedelta_format(code)
    if is_date_format(code):
        return as_date
    if "%" in _LITERAL.sub("", code):
        return percent_text
    if re.fullmatch("00+", code):
        # Postcodes and account numbers.
        return lambda number: value_text(number).zfill(len(code))
    return value_text


@cache
def _column(letters: str) -> int:
    return column_index_from_string(letters) - 1


class _SheetReader:
    def __init__(
        self,
        sheet: Sheet,
        strings: list[str],
        formats: dict[str, Callable[[float], str]],
        currencies: dict[str, str],
        struck: set[str],
        mixed: dict[int, str],
    ) -> None:
        self._struck, self._mixed = struck, mixed
        self._sheet, self._strings, self._formats, self._currencies = sheet, strings, formats, currencies
        self._shared: dict[str, Translator] = {}
        self._empty_strings = [index for index, text in enumerate(strings) if not text]
        self._number = -1

    def count(self, block: bytes) -> bool:
        """Count a block of rows of which none is to be kept, or return False to leave it to the parser."""
        sheet = self._sheet
        is_ahead = sheet.height + block.count(b"</row>") < sheet.skipped
        if not (is_ahead or sheet.room < 0) or not (found := skim(block, self._empty_strings)):
            return False
        sheet.height += found.filled_rows
        sheet.hidden_rows += found.hidden_rows
        sheet.columns.update(map(_column, found.letters))
        self._number = found.last_row - 1
        for name, formula in found.shared_formulas if is_ahead else ():
            self._formula(etree.fromstring(formula), name.decode(), is_kept=False)
        return True

    def fill(self, elements: Iterable[Element]) -> None:
        for element in elements:
            if tag_of(element) == "mergeCell":
                self._sheet.merged.append(element.get("ref", ""))
                continue
            if tag_of(element) == "col":
                if element.get("hidden") in _ON:
                    self._sheet.hidden_columns.append(range(int(element.get("min", 1)) - 1, int(element.get("max", 0))))
                continue
            number = self._number = int(element.get("r", self._number + 2)) - 1
            self._sheet.add(number, self._row(element, number), hidden=element.get("hidden") in _ON)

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
            value = formula = ""
            for child in cell:
                if child.tag.endswith("}v"):
                    value = self._value(cell, child.text) if child.text else value
                elif child.tag.endswith("}is"):
                    value = value_text(_rich_text(child))
                elif child.tag.endswith("}f"):
                    formula = self._formula(child, f"{column_name(column)}{number + 1}", is_kept)
            if value or formula:
                is_number = value and cell.get("t", "n") == "n"
                cells[column] = Cell(value, formula, self._currencies.get(cell.get("s", "0"), "") if is_number else "")
                if cell.get("s", "0") in self._struck:
                    cells[column] = self._struck_out(cells[column], cell)
                self._sheet.uncalculated |= is_kept and not value and cell.get("t") != "str"
        return cells

    def _struck_out(self, read: Cell, cell: Element) -> Cell:
        if cell.get("t") == "s" and (text := self._mixed.get(int(cell.findtext("{*}v") or -1))):
            return read._replace(value=text)
        return read._replace(value=_rich_text(cell, struck=True)) if _is_mixed(cell) else read._replace(struck=True)

    def _value(self, cell: Element, text: str) -> str:
        match cell.get("t", "n"):
            case "s":
                return self._strings[int(text)]
            case "b":
                return value_text(text in _ON)
            case "n" if len(text) > 15 and text.isdecimal():
                return text
            case "n":
                with contextlib.suppress(ValueError):
                    return self._formats.get(cell.get("s", "0"), value_text)(float(text))
            case "d":
                return text.removesuffix("Z").removesuffix("T00:00:00").replace("T", " ")
        return value_text(text)

    def _formula(self, element: Element, name: str, is_kept: bool) -> str:
        group = element.get("si", "") if element.get("t") == "shared" else ""
        if not element.text:
            if group not in self._shared:
                return ""
            return str(self._shared[group].translate_formula(name)) if is_kept else "="
        if group:
            self._shared[group] = Translator(f"={element.text}", name)
        return f"={element.text}"
