"""This module formats cells, makes new sheets look finished, and widens columns that would show ####."""

import re
import unicodedata
from typing import Any

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.values import as_text, storable
from desktop_agent.documents.formats.sheets.number_formats import number_format
from .cells import MOST_CELLS
from .parts.book import Book
from .parts.lists import Scope, cells_named, plain_listing
from .parts.references import LAST_COLUMN, LAST_ROW, Area, fixed, letters
from .parts.sheet import Sheet
from .parts.styles import ON, add

_WIDEST, _PORTRAIT_WIDTH, _LINE_HEIGHT, _TALLEST = 60, 90, 15, 409
_HEADING = {"bold": True, "color": "FFFFFFFF", "fill": "FF1F3864", "vertical": "center"}
_NAMED_FORMATS = {
    "general": "General",
    "text": "@",
    "number": "#,##0.00",
    "integer": "#,##0",
    "percent": "0%",
    "percentage": "0%",
    "date": "yyyy-mm-dd",
    "time": "hh:mm",
}
_LITERAL = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\[\]]*\]|General|AM/PM|A/P|E[-+]', re.IGNORECASE)


def apply_format(book: Book, scope: Scope | None, given: dict[str, Any]) -> None:
    changes = {key: value for key, value in given.items() if key not in ("range", "width")}
    if not changes and "width" not in given:
        raise ToolError(f"The format for {given['range']} changes nothing. Give bold, fill, number_format or the like.")
    for key in changes.keys() & {"color", "fill"}:
        changes[key] = _color(changes[key])
    if "number_format" in changes:
        changes["number_format"] = _number_format(changes["number_format"])
    sheet, area = cells_named(book, given["range"], scope)
    if "width" in given:
        sheet.require("formatColumns", "its columns cannot be resized")
        for column in area.columns[: sheet.extent().right if len(area.columns) == LAST_COLUMN else None]:
            sheet.set_width(column, given["width"])
    if changes:
        sheet.require("formatCells", "its cells cannot be formatted")
        for column in area.columns[:100] if "number_format" in changes else ():
            # A column's total goes along with it.
            is_sum = (sheet.formula(area.bottom + 1, column) or "").startswith(("SUM(", "SUBTOTAL(109"))
            if is_sum and ((sheet, area.bottom + 1, column) in book.before or not re.search("[:!]", given["range"])):
                sheet.restyle(area.bottom + 1, column, number_format=changes["number_format"])
                book.widened.add((sheet, area.bottom + 1, column))
        _restyle(book, sheet, area, changes)
    if code := changes.get("number_format"):
        look = number_format(code)
        given = given | {
            "number_format": "as in "
            + look.shown(46086.6 if look.moment(1) else 0.125 if look.scale(1) > 0 else 1234.5)
        }
    words = [
        f"{key.replace('_', ' ')} {value}" if not isinstance(value, bool) else key if value else f"not {key}"
        for key, value in given.items()
        if key != "range"
    ]
    named = (
        given["range"].rpartition("!")[2] if max(len(area.rows), len(area.columns)) in (LAST_ROW, LAST_COLUMN) else area
    )
    book.notes.append(f"Formatted {named} on {sheet.name}: {', '.join(words)}.")


def _restyle(book: Book, sheet: Sheet, area: Area, changes: dict[str, Any]) -> None:
    is_columns, is_rows = len(area.rows) == LAST_ROW, len(area.columns) == LAST_COLUMN
    if is_columns and is_rows:
        area, is_columns, is_rows = sheet.extent(), False, False
    rows = sheet.rows_in(area) if is_columns else area.rows
    if len(rows) * (1 if is_rows else len(area.columns)) > MOST_CELLS:
        raise ToolError(f"One format can cover {MOST_CELLS:,} cells. Give a smaller range.", code="too_large")
    for row in rows:
        is_styled = is_columns and sheet.rows[row].get("customFormat") in ON
        has_own = (is_columns or is_rows) and not is_styled
        for column in [each for each in sheet.cells(row) if each in area.columns] if has_own else area.columns:
            sheet.restyle(row, column, **changes)
            if "number_format" in changes:
                book.widened.add((sheet, row, column))
        if is_rows:
            style = book.styles.changed(int(sheet.row(row).get("s", "0")), **changes)
            sheet.row(row).attrib.update({"s": str(style), "customFormat": "1"})
        if changes.get("wrap"):
            for column in filter(area.columns.__contains__, sheet.filled_columns(row)):
                _heighten(book, sheet, row, column)
    for column in map(sheet.column, area.columns) if is_columns else ():
        column.set("style", str(book.styles.changed(int(column.get("style", "0")), **changes)))


def _heighten(book: Book, sheet: Sheet, row: int, column: int) -> None:
    """Make room for a wrapped text, since LibreOffice does not always do so by itself."""
    if sheet.rows[row].get("customHeight") in ON or any(area.holds(row, column) for area in sheet.merged):
        return
    scale, room = book.styles.scale(sheet.style(row, column)), max(1, sheet.width(column) - 2)
    lines = sum(1 + int(_width(line) * scale / room) for line in sheet.shown(row, column).splitlines())
    if lines > 1:
        height = max(lines * _LINE_HEIGHT * scale, float(sheet.rows[row].get("ht", "0")))
        sheet.row(row).set("ht", f"{min(height, _TALLEST):.0f}")


def _color(text: str) -> str:
    from PIL import ImageColor

    if text.lower() in ("none", "auto"):
        return ""
    try:
        name = f"#{text}" if re.fullmatch(r"[0-9A-Fa-f]{6}", text) else text.replace(" ", "")
        return "FF" + bytes(ImageColor.getrgb(name)[:3]).hex().upper()
    except ValueError:
        raise ToolError(f'{text!r} is not a colour. Give one such as "#FFE699", "red" or "none".') from None


def _number_format(text: str) -> str:
    code = _NAMED_FORMATS.get(text.lower(), storable(text, "The number format"))
    bare = _LITERAL.sub("", code)
    mixes = any(re.search("[ymdhs]", part, re.I) and re.search("[#?]|(?<![.0])0", part) for part in bare.split(";"))
    if len(code) > 255 or bare.count(";") > 3 or mixes or re.search(r'["\[\]\\]|(?![ymdhs])[a-z]', bare, re.IGNORECASE):
        raise ToolError(
            f'{text!r} is not a number format. Give a code such as #,##0.00, 0.0%, yyyy-mm-dd or #,##0.00 "EUR", '
            "with any words in double quotes.",
            code="invalid_arguments",
        )
    return code


def choose_number_formats(book: Book, sheet: Sheet) -> None:
    """Show the amounts in each column of a new list with as many decimals as the longest has."""
    body = plain_listing(sheet).body
    for column in body.columns:
        plain = [row for row in sheet.rows_in(body) if not book.styles.code(sheet.style(row, column))]
        numbers = [value for row in plain if isinstance(value := sheet.value(row, column), float)]
        places = max((len(as_text(number).partition(".")[2]) for number in numbers), default=0)
        # General shows 12 digits and more with an exponent.
        code = f"#,##0.{'0' * max(places, 2)}" if 0 < places <= 6 else "0" * any(abs(each) >= 1e11 for each in numbers)
        for row in plain if code else ():
            if isinstance(sheet.value(row, column), float):
                sheet.restyle(row, column, number_format=code)


def dress(book: Book, sheet: Sheet) -> None:
    """Give a new sheet its headings, and set it up for printing."""
    listing = plain_listing(sheet)
    body, header = listing.body, listing.header
    add(sheet.child("sheetPr"), "pageSetUpPr", fitToPage=1)
    sheet.child("pageSetup").set("fitToHeight", "0")
    if not header or (not body.rows and len(body.columns) < 2):
        return
    was_figures = False
    for column in body.columns:
        first = next((row for row in body.rows if column in sheet.filled_columns(row)), 0)
        is_figures = bool(first) and not isinstance(sheet.value(first, column), str)
        is_day = is_figures and book.styles.shows_date(sheet.style(first, column))
        # Text would otherwise touch the figures on its left.
        place: dict[str, Any] = (
            {"align": "right"} if is_figures and not is_day else {"align": "left", "indent": int(was_figures)}
        )
        sheet.restyle(header, column, **_HEADING, **place)
        for row in body.rows if is_day or place.get("indent") else ():
            sheet.restyle(row, column, **place)
        if listing.total:
            sheet.restyle(listing.total, column, bold=True, line_above=True)
        was_figures = is_figures and not is_day
    sheet.row(header).attrib.update({"ht": "21", "customHeight": "1"})
    if header <= 5:
        corner = f"A{header + 1}"
        add(
            sheet.all("sheetViews/sheetView")[0],
            "pane",
            ySplit=header,
            topLeftCell=corner,
            activePane="bottomLeft",
            state="frozen",
        )
    titles = add(
        book.child("definedNames"), "definedName", name="_xlnm.Print_Titles", localSheetId=book.tabs.index(sheet)
    )
    titles.text = f"{fixed(sheet.name, body).rpartition('!')[0]}!${header}:${header}"
    if header > 1 and len(sheet.filled_columns(top := sheet.extent().top)) == 1:
        sheet.restyle(top, sheet.filled_columns(top)[0], bold=True)


def fit_new_sheet(book: Book, sheet: Sheet) -> None:
    """Fit the columns that were given no width to what they show, and wrap long texts."""
    header, needs = plain_listing(sheet).header, dict[int, float]()
    wrapped = []
    given = {int(each.get("min")) for each in sheet.all("cols/col") if each.get("customWidth")}
    for row in sheet.numbers:
        columns = sheet.filled_columns(row)
        for column in columns:
            value = sheet.value(row, column)
            # A title may run on over the empty cells beside it.
            if row < header and len(columns) == 1 and isinstance(value, str):
                continue
            need = 12 if value is None else _need(book, sheet, row, column) + 2
            needs[column] = max(needs.get(column, 9), min(need, _WIDEST))
            if isinstance(value, str) and (need > _WIDEST or "\n" in value):
                sheet.restyle(row, column, wrap=True)
                wrapped.append((row, column))
                for each in columns:
                    sheet.restyle(row, each, vertical="top")
    for column in needs.keys() - given:
        sheet.set_width(column, needs[column])
    for row, column in wrapped:
        _heighten(book, sheet, row, column)
    if sum(needs.values()) > _PORTRAIT_WIDTH or sheet.related("drawing"):
        sheet.child("pageSetup").set("orientation", "landscape")


def widen_for(book: Book, sheet: Sheet, row: int, column: int) -> None:
    """Widen a column that is too narrow for a figure, as Excel does when one is typed."""
    if not isinstance(value := sheet.value(row, column), float) or sheet.forbids("formatColumns"):
        return
    is_general = book.styles.look(sheet.style(row, column)).is_general
    need = min(11, len(f"{value:.0f}")) + 0.7 if is_general else _need(book, sheet, row, column)
    is_narrow = 0 < sheet.width(column) < need and not any(area.holds(row, column) for area in sheet.merged)
    if is_narrow and sheet.column(column).get("hidden") not in ON:
        sheet.set_width(column, need + 1)


def room_in(book: Book, sheet: Sheet) -> dict[str, float]:
    """Return how many digits surely fit into each of the first columns, even in the workbook's largest letters."""
    scale = book.styles.largest_scale()
    return {letters(column): (sheet.width(column) - 0.7) / scale for column in range(1, 53)}


def _need(book: Book, sheet: Sheet, row: int, column: int) -> float:
    style, text = sheet.style(row, column), sheet.shown(row, column)
    if isinstance(sheet.value(row, column), float) and book.styles.look(style).is_general:
        text = text[:11]
    return max(map(_width, text[: 20 * _WIDEST].splitlines()), default=0) * book.styles.scale(style) + 0.7


def _width(line: str) -> float:
    """Return about how many digits wide a line is."""
    wide = sum(1.0 if unicodedata.east_asian_width(each) in "WF" else 0.25 * each.isupper() for each in line)
    return len(line) + wide - 0.4 * sum(map(line.count, ".,:- "))
