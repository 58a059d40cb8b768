"""This module reads OpenDocument sheets, in which each cell holds both its value and the text that shows it."""

import datetime as dt
import math
import re
from collections.abc import Iterator
from urllib.parse import unquote

from desktop_agent.documents.document import MOST_CHARACTERS, too_large
from desktop_agent.documents.package import Element, Package, attribute, tag_of
from .grid import area_name, cell_name
from .sheet import COUNTED, Blank, Cell, Drawn, Sheet, Stored, marked_text, saved_values
from .wording import number_text, value_text

_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_DRAW = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"
_ERROR = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type", "error"
_DURATION = re.compile(r"(-?)P(?:(\d+)D)?T(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?")
_REFERENCE = re.compile(r'"[^"]*"|\[([^\]]*)\]|;')
_OTHER_FILE = re.compile(r"'([^']*)'#")
# A few bytes can ask for a cell to be repeated a billion times.
_MOST_CELLS = MOST_CHARACTERS // 4
_MOST_ROWS, _MOST_COLUMNS = 2**24, 2**14
_PIECES = ("{*}style", *(_TABLE + tag for tag in ("shapes", "table-column", "table-row", "table")))


def ods_sheets(package: Package, blank: Blank) -> Iterator[Sheet]:
    reader = _Reader(package)
    sheet: Sheet | None = None
    number, start, left = 0, 0, _MOST_CELLS
    for element in package.elements("content.xml", *_PIECES):
        if (tag := tag_of(element)) == "style":
            reader.learn(element)
            continue
        table = element if tag == "table" else next(element.iterancestors(f"{_TABLE}table"))
        # A table with a source and such a name is the saved copy of another file's sheet.
        if tag_of(table.getparent()) != "spreadsheet" or _OTHER_FILE.match(name := table.get(f"{_TABLE}name", "")):
            continue
        sheet = sheet or blank(name, table.get(f"{_TABLE}style-name") in reader.hiding)
        hidden = element.get(f"{_TABLE}visibility", "visible") != "visible"
        if tag == "table":
            yield sheet
            sheet, number, start, reader.struck_columns = None, 0, 0, []
        elif tag == "shapes":
            sheet.drawn += reader.drawings(element, "")
        elif tag == "table-column":
            span = range(start, start := start + int(element.get(f"{_TABLE}number-columns-repeated", 1)))
            if hidden:
                sheet.hidden_columns.append(span)
            if element.get(f"{_TABLE}default-cell-style-name") in reader.struck:
                reader.struck_columns.append(span)
        else:
            times = int(element.get(f"{_TABLE}number-rows-repeated", 1))
            is_kept = sheet.room >= 0 and sheet.height + times > sheet.skipped
            if (cells := reader.cells(element, number, sheet, is_kept)) and number + times > _MOST_ROWS:
                raise too_large(f"it has more rows than the limit of {_MOST_ROWS:,}")
            if math.isinf(sheet.room) and (left := left - times * len(cells)) < 0:
                raise too_large(f"it has more cells than the limit of {_MOST_CELLS:,}")
            sheet.add(number, cells, times=times, hidden=hidden)
            number += times


class _Reader:
    def __init__(self, package: Package) -> None:
        self._package = package
        # The names of the styles that hide a sheet, and of those that strike text.
        self.hiding: set[str] = set()
        self.struck: set[str] = set()
        self.struck_columns: list[range] = []
        for style in package.xml("styles.xml").iter("{*}style") if package.has("styles.xml") else ():
            self.learn(style)

    def learn(self, style: Element) -> None:
        if attribute(style.find("{*}table-properties"), "display") == "false":
            self.hiding.add(attribute(style, "name"))
        line = attribute(style.find("{*}text-properties"), "text-line-through-style")
        if line != "none" and (line or attribute(style, "parent-style-name") in self.struck):
            self.struck.add(attribute(style, "name"))

    def cells(self, row: Element, number: int, sheet: Sheet, is_kept: bool) -> dict[int, Cell]:
        cells: dict[int, Cell] = {}
        column = 0
        for element in row:
            times = int(element.get(f"{_TABLE}number-columns-repeated", 1))
            cell = COUNTED if not is_kept and element.get(f"{_OFFICE}value") else self._cell(element, column)
            if cell.value or cell.formula:
                if column + times > _MOST_COLUMNS:
                    raise too_large(f"it has more columns than the limit of {_MOST_COLUMNS:,}")
                cells |= dict.fromkeys(range(column, column + times), cell)
            if is_kept and "'#" in cell.formula:
                sheet.notes.add(saved_values(map(unquote, _OTHER_FILE.findall(cell.formula))))
            if not all(child.tag.endswith("}p") for child in element):
                for comment in element.iterchildren(f"{_OFFICE}annotation"):
                    sheet.comments[cell_name(number, column)] = _paragraphs(comment)
                sheet.drawn += self.drawings(element, cell_name(number, column))
            across, down = (int(element.get(f"{_TABLE}number-{way}-spanned", 1)) for way in ("columns", "rows"))
            if across * down > 1:
                sheet.merged.append(area_name(number, number + down - 1, column, column + across - 1))
            column += times
        return cells

    def _cell(self, element: Element, column: int) -> Cell:
        text, formula = _paragraphs(element), _formula(element.get(f"{_TABLE}formula", ""))
        value = value_text(stored := _stored(element, text))
        kind, link = element.get(f"{_OFFICE}value-type"), ""
        if isinstance(stored, float) and (text or kind == "percentage"):
            value = number_text(stored, text or f"{stored:%}", 2 * (kind == "percentage"))
        elif isinstance(stored, str) and text:
            link = attribute(element.find("{*}p//{*}a"), "href")
            if self.struck and any(attribute(each, "style-name") in self.struck for each in element.iter("{*}span")):
                value = "\n".join(marked_text(self._pieces(line)) for line in element.iterchildren("{*}p"))
        style = element.get(f"{_TABLE}style-name")
        struck = style in self.struck if style else any(column in span for span in self.struck_columns)
        return Cell(value, formula, stored if value or kind else None, text, struck and "~~" not in value, link)

    def _pieces(self, line: Element) -> Iterator[tuple[str, bool]]:
        yield line.text or "", False
        for child in line:
            yield _text(child), attribute(child, "style-name") in self.struck
            yield child.tail or "", False

    def drawings(self, parent: Element, at: str) -> Iterator[Drawn]:
        for shape in parent.iterchildren(f"{_DRAW}*"):
            text = "\n".join(map(_text, shape.iter("{*}p")))
            if tag_of(shape) in ("g", "a"):
                yield from self.drawings(shape, at)
            elif (inside := shape.find(f"{_DRAW}object")) is not None:
                part = f"{attribute(inside, 'href').removeprefix('./')}/content.xml"
                chart = self._package.xml(part).find(".//{*}chart/{*}chart") if self._package.has(part) else None
                title = "" if chart is None else " ".join(map(_text, chart.iterfind("{*}title/{*}p")))
                yield Drawn("embedded object" if chart is None else "chart", at, title)
            elif shape.find(f"{_DRAW}object-ole") is not None:
                yield Drawn("embedded object", at)
            elif shape.find(f"{_DRAW}image") is not None:
                yield Drawn("picture", at, shape.findtext("{*}desc") or shape.findtext("{*}title") or text)
            elif tag_of(shape) == "control":
                yield Drawn("form control", at)
            elif text.strip():
                yield Drawn("text box" if tag_of(shape) == "frame" else "shape", at, text)


def _stored(cell: Element, text: str) -> Stored:
    match cell.get(f"{_OFFICE}value-type"):
        case _ if cell.get(_ERROR[0]) == _ERROR[1]:
            return text
        case "float" | "currency" | "percentage":
            return float(cell.get(f"{_OFFICE}value"))
        case "date":
            return dt.datetime.fromisoformat(cell.get(f"{_OFFICE}date-value")[:19])
        case "boolean":
            return bool(cell.get(f"{_OFFICE}boolean-value") == "true")
        case "time" if found := _DURATION.fullmatch(cell.get(f"{_OFFICE}time-value", "")):
            days, hours, minutes, seconds = map(float, found.groups("0")[1:])
            length = dt.timedelta(days, round(seconds, 3), hours=hours, minutes=minutes)
            return -length if found[1] else length if length.days else (dt.datetime.min + length).time()
    return text or cell.get(f"{_OFFICE}string-value", "")


def _paragraphs(parent: Element) -> str:
    return "\n".join(map(_text, parent.iterchildren("{*}p")))


def _text(element: Element) -> str:
    match tag_of(element):
        case "s":
            return " " * int(attribute(element, "c") or 1)
        case "tab":
            return "\t"
        case "line-break":
            return "\n"
    return (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)


def _formula(stored: str) -> str:
    """Turn "of:=SUM([$Q1.A1:.A2];3)" into "=SUM(Q1!A1:A2,3)", as the other formats have it."""

    def usual(found: re.Match[str]) -> str:
        if found[1] is None:
            return "," if found[0] == ";" else found[0]
        ends = (end.rpartition(".") for end in found[1].split(":"))
        return ":".join(f"{sheet.lstrip('$')}!{cell}" if sheet else cell for sheet, _, cell in ends)

    return _REFERENCE.sub(usual, stored[stored.find("=") :]) if "=" in stored else ""
