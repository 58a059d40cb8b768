import datetime as dt
import math
import re
from collections.abc import Callable, Iterator

from desktop_agent.documents.document import MOST_CHARACTERS, too_large
from desktop_agent.documents.package import Element, Package, attribute, tag_of
from .grid import column_name
from .sheet import Cell, Sheet, percent_text, value_text

_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_DURATION = re.compile(r"(-?)PT(\d+)H(\d+)M([\d.]+)S")
_REFERENCE = re.compile(r'"[^"]*"|\[([^\]]*)\]|;')
# A few bytes can ask for a cell to be repeated a billion times.
_MOST_CELLS = MOST_CHARACTERS // 4
_MOST_ROWS, _MOST_COLUMNS = 2**24, 2**14
_PIECES = ("{*}table-properties", f"{_TABLE}table-column", f"{_TABLE}table-row", f"{_TABLE}table")


def ods_sheets(package: Package, blank: Callable[[str, bool], Sheet]) -> Iterator[Sheet]:
    hiding: set[str] = set()
    sheet: Sheet | None = None
    number, start, left = 0, 0, _MOST_CELLS
    for element in package.elements("content.xml", *_PIECES):
        if (tag := tag_of(element)) == "table-properties":
            if element.get(f"{_TABLE}display") == "false":
                hiding.add(attribute(element.getparent(), "name"))
            continue
        table = element if tag == "table" else next(element.iterancestors(f"{_TABLE}table"))
        if tag_of(table.getparent()) != "spreadsheet":
            continue
        sheet = sheet or blank(table.get(f"{_TABLE}name", ""), table.get(f"{_TABLE}style-name") in hiding)
        hidden = element.get(f"{_TABLE}visibility", "visible") != "visible"
        if tag == "table":
            yield sheet
            sheet, number, start = None, 0, 0
        elif tag == "table-column":
            span = range(start, start := start + int(element.get(f"{_TABLE}number-columns-repeated", 1)))
            if hidden:
                sheet.hidden_columns.append(span)
        else:
            times = int(element.get(f"{_TABLE}number-rows-repeated", 1))
            if (cells := _cells(element, number, sheet)) and number + times > _MOST_ROWS:
                raise too_large(f"it has more rows than the limit of {_MOST_ROWS:,}")
            if math.isinf(sheet.room) and (left := left - times * len(cells)) < 0:
                raise too_large(f"it has more cells than the limit of {_MOST_CELLS:,}")
            sheet.add(number, cells, times=times, hidden=hidden)
            number += times


def _cells(row: Element, number: int, sheet: Sheet) -> dict[int, Cell]:
    cells: dict[int, Cell] = {}
    column = 0
    for element in row:
        times = int(element.get(f"{_TABLE}number-columns-repeated", 1))
        formula, currency = _formula(element.get(f"{_TABLE}formula", "")), element.get(f"{_OFFICE}currency", "")
        if any(cell := Cell(_value(element), formula, currency)):
            if column + times > _MOST_COLUMNS:
                raise too_large(f"it has more columns than the limit of {_MOST_COLUMNS:,}")
            cells |= dict.fromkeys(range(column, column + times), cell)
        name = f"{column_name(column)}{number + 1}"
        for comment in element.iterchildren(f"{_OFFICE}annotation"):
            sheet.comments[name] = _paragraphs(comment)
        across, down = (int(element.get(f"{_TABLE}number-{way}-spanned", 1)) for way in ("columns", "rows"))
        if across * down > 1:
            sheet.merged.append(f"{name}:{column_name(column + across - 1)}{number + down}")
        column += times
    return cells


def _value(cell: Element) -> str:
    match cell.get(f"{_OFFICE}value-type"):
        case "float" | "currency":
            text, number = _paragraphs(cell), float(cell.get(f"{_OFFICE}value"))
            return text if text.isdecimal() and text[0] == "0" and float(text) == number else value_text(number)
        case "percentage":
            return percent_text(float(cell.get(f"{_OFFICE}value")))
        case "date":
            return str(cell.get(f"{_OFFICE}date-value"))[:19].removesuffix("T00:00:00").replace("T", " ")
        case "boolean":
            return value_text(cell.get(f"{_OFFICE}boolean-value") == "true")
        case "time" if found := _DURATION.fullmatch(cell.get(f"{_OFFICE}time-value", "")):
            length = dt.timedelta(hours=int(found[2]), minutes=int(found[3]), seconds=float(found[4]))
            return value_text(-length if found[1] else length)
    return value_text(_paragraphs(cell))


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
