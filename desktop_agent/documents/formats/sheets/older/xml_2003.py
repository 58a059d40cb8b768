"""This module reads the XML format of Excel 2003, which banks and business programs still export as .xls."""

import contextlib
import datetime as dt
import io
import re
from collections.abc import Iterator

from lxml import etree

from desktop_agent.documents.formats.sheets.grid import area_name, cell_name, column_name
from desktop_agent.documents.formats.sheets.number_formats import NumberFormat, number_format
from desktop_agent.documents.formats.sheets.sheet import Blank, Cell, Sheet, Stored, cell_of, date_cell
from desktop_agent.documents.package import Element, attribute, tag_of

# Formats that go by a name. "Currency" is that of whoever opens the file.
_NAMED: dict[str, str | int] = {
    "General Number": 0,
    "Fixed": 2,
    "Standard": 4,
    "Currency": 7,
    "Percent": 10,
    "Scientific": 11,
    "Short Date": 14,
    "Medium Date": 15,
    "Long Date": "dddd, mmmm d, yyyy",
    "General Date": 22,
    "Short Time": 20,
    "Medium Time": 18,
    "Long Time": 19,
    "Euro Currency": "[$€]#,##0.00",
    **{name: '"{0}";"{0}";"{1}"'.format(*name.split("/")) for name in ("Yes/No", "True/False", "On/Off")},
}
_REFERENCE = re.compile(r""""[^"]*"|'[^']*'|(?<![\w.])R(\[-?\d+\]|\d*)C(\[-?\d+\]|\d*)(?![\w(])""")
_Styles = dict[str, tuple[NumberFormat | None, bool]]


def xml_sheets(content: bytes, blank: Blank) -> Iterator[Sheet]:
    styles: _Styles = {}
    sheet: Sheet | None = None
    row = column = 0
    tags = [f"{{*}}{tag}" for tag in ("Style", "Column", "Row", "Worksheet")]
    source = io.BytesIO(content.lstrip())
    element: Element
    for _, element in etree.iterparse(source, tag=tags, resolve_entities=False, remove_comments=True):
        if (tag := tag_of(element)) == "Style":
            look, struck = styles.get(attribute(element, "Parent"), (None, False))
            if code := attribute(element.find("{*}NumberFormat"), "Format"):
                look = number_format(_NAMED.get(code, code))
            styles[attribute(element, "ID")] = (
                look,
                struck or attribute(element.find("{*}Font"), "StrikeThrough") == "1",
            )
            continue
        owner = element if tag == "Worksheet" else element.getparent().getparent()
        if tag_of(owner) != "Worksheet":
            continue
        sheet = sheet or blank(attribute(owner, "Name"), False)
        hidden, more = attribute(element, "Hidden") == "1", int(attribute(element, "Span") or 0)
        if tag == "Worksheet":
            sheet.hidden = "Hidden" in element.findtext("{*}WorksheetOptions/{*}Visible", "")
            yield sheet
            sheet, row, column = None, 0, 0
        elif tag == "Column":
            first = int(attribute(element, "Index") or column + 1)
            column = first + more
            sheet.hidden_columns += [range(first - 1, column)] * hidden
        else:
            row = int(attribute(element, "Index") or row + 1)
            sheet.add(row - 1, _cells(element, row - 1, sheet, styles), hidden=hidden)
            row += more
        element.clear()


def _cells(row: Element, number: int, sheet: Sheet, styles: _Styles) -> dict[int, Cell]:
    cells, column = {}, -1
    for element in row.iterchildren("{*}Cell"):
        given = {key.rpartition("}")[2]: value for key, value in element.items()}
        column = int(given.get("Index", column + 2)) - 1
        look, struck = styles.get(given.get("StyleID") or attribute(row, "StyleID") or "Default", (None, False))
        stored = _stored(element.find("{*}Data"))
        cell = date_cell(stored, look, struck) if isinstance(stored, dt.datetime) else cell_of(stored, look, struck)
        if (formula := _formula(given.get("Formula", ""), number, column)) or cell.value:
            cells[column] = cell._replace(formula=formula, link=given.get("HRef", ""))
        for comment in element.iterchildren("{*}Comment"):
            sheet.comments[cell_name(number, column)] = "".join(comment.itertext())
        across, down = int(given.get("MergeAcross", 0)), int(given.get("MergeDown", 0))
        if across or down:
            sheet.merged.append(area_name(number, number + down, column, column + across))
        column += across
    return cells


def _stored(data: Element) -> Stored:
    text = "" if data is None else "".join(data.itertext())
    with contextlib.suppress(ValueError):
        match attribute(data, "Type"):
            case "Number":
                return int(text) if len(text) > 15 and text.isdecimal() else float(text)
            case "Boolean":
                return text.strip() == "1"
            case "DateTime":
                return dt.datetime.fromisoformat(text.strip()).replace(tzinfo=None)
    return text


def _formula(stored: str, row: int, column: int) -> str:
    """Turn "=R[-1]C*R1C1" into "=B2*$A$1", as the other formats have it."""

    def place(given: str, own: int) -> tuple[str, int]:
        return ("$", int(given) - 1) if given.isdecimal() else ("", own + int(given[1:-1] or 0))

    def usual(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        (row_mark, down), (column_mark, across) = place(found[1], row), place(found[2], column)
        return f"{column_mark}{column_name(across)}{row_mark}{down + 1}"

    return _REFERENCE.sub(usual, stored)
