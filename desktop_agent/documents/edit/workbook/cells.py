"""This module puts values and formulas into cells, and refuses where Excel would."""

import datetime as dt
import re
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.values import as_text, for_cell
from desktop_agent.documents.package import Element, tag_of
from .moving import with_formula
from .parts.book import Book, Holder
from .parts.references import LAST_COLUMN, LAST_ROW, TOKEN, Area, areas_of, filled, in_brackets, references_in
from .parts.sheet import Sheet, Table, Value, escaped, position
from .parts.styles import S, add, child

if TYPE_CHECKING:
    from .parts.formulas import Stored

MOST_CELLS = 500_000
_FORMS = 'Give a number, text, true, false, null, {"formula": "=A1*2"} or {"date": "2026-03-05"}'
_LIKE_A_NUMBER = re.compile(r"\s*[-+(]?[$€£¥]?\s*-?\d[\d.,' ]*[%$€£)]?\s*")
_LIKE_A_DATE = re.compile(
    r"\s*(\d{1,4}([-/.])\d{1,2}\2\d{1,4}|\d{1,2} \w{3,9} \d{4}|\w{3,9} \d{1,2}, \d{4})([ T]\d.*)?"
)
_GIVES_DATE = re.compile(r"(DATE|TODAY|EDATE|EOMONTH|WORKDAY|DATEVALUE)\((?:[^()]|\([^()]*\))*\)([-+]\d+)?")
_KEEPS_UNIT = {"SUM", "SUBTOTAL", "AVERAGE", "MIN", "MAX", "MEDIAN", "ROUND", "ABS", "SUMIF", "SUMIFS", "SUMPRODUCT"}
_DAY = "yyyy-mm-dd"


class Setting(NamedTuple):
    sheet: Sheet
    area: Area
    value: Any


def settings_of(book: Book, cells: dict[str, Any], usual: Sheet | None) -> list[Setting]:
    settings = []
    for key, value in cells.items():
        sheet, area = book.locate(key, usual)
        if not isinstance(value, list):
            settings.append(Setting(sheet, area, value))
            continue
        is_column = len(area.rows) > len(area.columns) == 1
        is_block = all(isinstance(each, list) for each in value)
        rows = value if is_block else [[each] for each in value] if is_column else [value]
        block = block_of(sheet, area.top, area.left, rows)
        if area.size > 1 and not all(each.area.meets(area) for each in block):
            raise ToolError(f"There are more values than {key} has cells.", code="invalid_arguments")
        settings += block
    if sum(each.area.size for each in settings if each.value is not None) > MOST_CELLS:
        raise ToolError(
            f"One call can set {MOST_CELLS:,} cells. Give a range that ends, such as B2:B50.", code="too_large"
        )
    return settings


def block_of(sheet: Sheet, top: int, left: int, rows: list[list[Any]]) -> list[Setting]:
    if top + len(rows) - 1 > LAST_ROW or left + max(map(len, rows), default=0) - 1 > LAST_COLUMN:
        raise ToolError(f"The values would go past the edge of {sheet.name}.", code="too_large")
    return [
        Setting(sheet, Area(row, column, row, column), value)
        for row, values in enumerate(rows, top)
        for column, value in enumerate(values, left)
    ]


def set_cells(book: Book, settings: list[Setting]) -> None:
    """Set the values first, since formulas may name headings among them and take their formats from them."""
    formulas = []
    for at, (sheet, area, value) in enumerate(settings):
        _free_arrays(book, sheet, area)
        book.touched.append((sheet, area))
        if isinstance(value, dict) and value.keys() == {"formula"} and isinstance(value["formula"], str):
            later = settings[at + 1 :] if area.size > 1 else []
            spared = [each.area for each in later if each.sheet is sheet and each.area.meets(area)]
            formulas.append((sheet, area, value["formula"], spared))
        elif value is None:
            for row in sheet.rows_in(area):
                for column in filter(area.columns.__contains__, sheet.filled_columns(row)):
                    _set_value(book, sheet, row, column, None)
        else:
            for row, column in area.cells():
                _set_value(book, sheet, row, column, value)
    for formula in formulas:
        _set_formula(book, *formula)
    _point_out(book, settings)


def _free_arrays(book: Book, sheet: Sheet, area: Area) -> None:
    for corner, array in list(sheet.arrays.items()):
        if not array.meets(area):
            continue
        spills = sheet.cells(corner[0])[corner[1]].get("cm")
        if area.joined(array) != area and not (spills and area.holds(*corner)):
            raise ToolError(
                f"{sheet.name}!{area} is part of what the array formula in {array} fills, so it cannot be set alone. "
                f"Set {Area(*corner, *corner) if spills else 'that whole range'} instead.",
                code="in_array",
            )
        for row, column in array.cells():
            _claim(book, sheet, row, column)
            sheet.store(row, column, None)
        book.touched.append((sheet, sheet.arrays.pop(corner)))


def _claim(book: Book, sheet: Sheet, row: int, column: int, *, empties: bool = False) -> None:
    """Make sure that a cell may be set, and note what it shows."""
    for area in sheet.merged:
        if area.holds(row, column) and (row, column) != area[:2] and not empties:
            first = sheet.place(*area[:2])
            raise ToolError(
                f"{sheet.place(row, column)} is hidden in the merged cells {area}. Set {first} instead.", code="merged"
            )
    for area in sheet.pivots:
        if area.holds(row, column):
            where = sheet.place(row, column)
            raise ToolError(
                f"{where} is in the pivot table at {area}. Change the cells that it sums up.", code="in_pivot"
            )
    if sheet.forbids("sheet") and book.styles.is_locked(sheet.style(row, column)):
        open_to_all = (
            each for each in sheet.all("protectedRanges/protectedRange") if set(each.keys()) <= {"name", "sqref"}
        )
        if not any(area.holds(row, column) for each in open_to_all for area in areas_of(each.get("sqref"))):
            sheet.require("sheet", f"the locked cell {sheet.place(row, column)} cannot be set")
    book.before.setdefault((sheet, row, column), with_formula(sheet, row, column))


def _set_value(book: Book, sheet: Sheet, row: int, column: int, given: Any) -> None:
    where, style = sheet.place(row, column), sheet.style(row, column)
    _claim(book, sheet, row, column, empties=given is None)
    value: Value
    if isinstance(given, dict) and given.keys() == {"date"} and isinstance(given["date"], str):
        value, code = _moment(book, given["date"].strip(), where)
        look = book.styles.look(style)
        # A cell keeps its own way to show a date, or a time.
        is_fit = isinstance(look.moment(value), dt.datetime) if _DAY in code else ":" in look.shown(value)
        if not is_fit:
            sheet.restyle(row, column, number_format=code)
    elif isinstance(given, dict | list):
        raise ToolError(f"The value for {where} has a form that is not known. {_FORMS}.", code="invalid_arguments")
    else:
        checked = for_cell(given, where)
        value = checked if isinstance(checked, str | bool | None) else float(given)
        if isinstance(value, str) and not isinstance(given, str):
            book.notes.append(f"{where} was stored as text, since a sheet keeps only 15 digits of a number.")
        if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "'")):
            # So that it is still text after someone edits the cell.
            sheet.restyle(row, column, stays_text=True)
    for table in sheet.tables:
        if table.area.holds(row, column) and row not in table.body.rows:
            value = _set_in_frame(book, table, row, column, value)
    sheet.store(row, column, None if value == "" else value)


def _moment(book: Book, text: str, where: str) -> tuple[float, str]:
    """Return the number for a date or a time, and a format that shows it."""
    text = re.sub(r"^\d:", r"0\g<0>", text)
    try:
        days = book.days(text)
        moment = dt.datetime.fromisoformat(f"2000-01-01 {text}" if (is_time := text[2] == ":") else text)
    except ValueError:
        raise ToolError(
            f"{text!r} for {where} is no date. Write 2026-03-05, 2026-03-05 14:30 or 14:30.", code="invalid_arguments"
        ) from None
    if moment.year < (first := 1904 if book.is_1904 else 1900):
        raise ToolError(f"This workbook has no dates before {first}. Give {where} as text.", code="invalid_arguments")
    if moment.tzinfo:
        book.notes.append("A sheet has no time zones, so times were stored as they were written, without theirs.")
    clock = "hh:mm:ss" if moment.second else "hh:mm"
    return days, clock if is_time else f"{_DAY} {clock}" if moment.time() != dt.time() else _DAY


def _set_in_frame(book: Book, table: Table, row: int, column: int, value: Value) -> Value:
    """Keep a table's own record of its headings and totals the same as its cells, or Excel calls the file damaged."""
    entry, text = table.columns[at := column - table.area.left], as_text(value)
    if row > table.body.bottom:
        _forget_total(entry)
        entry.attrib.update({"totalsRowLabel": escaped(text)} if text else {})
        return text
    if text == (old := table.headings[at]):
        return text
    others = [each.casefold() for index, each in enumerate(table.headings) if index != at]
    where = f"{table.sheet.place(row, column)} is a heading of the table {table.name}"
    if not text.strip() or len(text) > 255 or text.casefold() in others:
        raise ToolError(f"{where}, so it needs a short text that no other heading has.", code="table_heading")
    if old and (table.root.get("tableType") or any(each.get("name") == table.name for each in book.pivot_sources())):
        raise ToolError(f"{where}, and a pivot table or a query knows it by that name. Ask the user to rename it.")
    entry.set("name", escaped(text).replace("\n", "_x000a_"))

    def rename(formula: str, holder: Holder) -> str:
        def replace(found: re.Match[str]) -> str:
            is_inside = holder.sheet is table.sheet and (
                holder.cell is None or table.area.holds(*position(holder.cell))
            )
            if not found["columns"] or not (
                found["table"].casefold() == table.name.casefold() if found["table"] else is_inside
            ):
                return found[0]
            return re.sub(re.escape(in_brackets(old)), lambda _: in_brackets(text), found[0], flags=re.IGNORECASE)

        return TOKEN.sub(replace, formula)

    if old:
        book.rewrite(table.sheet, rename, needing="[", word=table.name)
    return text


def _forget_total(entry: Element) -> None:
    for name in ("totalsRowLabel", "totalsRowFunction"):
        entry.attrib.pop(name, None)
    entry[:] = [each for each in entry if tag_of(each) != "totalsRowFormula"]


def _set_formula(book: Book, sheet: Sheet, area: Area, given: str, spared: list[Area]) -> None:
    # It takes its list of functions from openpyxl, which is slow to load.
    from .parts.formulas import stored

    for_cell(given, f"The formula for {sheet.name}!{area}")
    formula = stored(given, book, sheet, area.top, area.left)
    tables = [table for table in sheet.tables if table.area.meets(area)]
    if formula.spills and (area.size > 1 or tables):
        raise ToolError(
            f"The formula for {sheet.name}!{area} gives several values, so it needs one cell outside any table, from "
            "which it spills. To fill a range, write the formula for its first cell only, such as =A2*B2.",
            code="invalid_formula",
        )
    for table in tables:
        _tell_table(table, area, formula)
    mark = book.array_mark if formula.is_array else None
    for row, column in area.cells():
        if any(each.holds(row, column) for each in spared):
            continue
        _claim(book, sheet, row, column)
        text = filled(formula.text, row - area.top, column - area.left)
        if row in (area.top, area.bottom):
            _check_filled(sheet, row, column, text, formula.text)
        sheet.store_formula(row, column, text, formula.is_array, mark)
        # Down a column, the first two cells show whether there is any format to lend.
        if row <= area.top + 1 or sheet.style(row - 1, column) != sheet.style(row, column):
            lend_format(book, sheet, row, column, text)


def _check_filled(sheet: Sheet, row: int, column: int, text: str, first: str) -> None:
    where = sheet.place(row, column)
    if text.count("#REF!") > first.count("#REF!"):
        raise ToolError(f"Filled to {where}, the formula would point outside the sheet.", code="invalid_formula")
    uses_itself = any(each.area.holds(row, column) for name, each in references_in(text) if name in ("", sheet.name))
    # These functions may use only a cell's place.
    if uses_itself and not re.search(r"\b(ROWS?|COLUMNS?|OFFSET|CELL|INDEX)\(", text):
        raise ToolError(f"The formula for {where}, ={text}, uses its own cell.", code="invalid_formula")


def lend_format(book: Book, sheet: Sheet, row: int, column: int, formula: str) -> None:
    """Give a formula's cell that has no number format the one of the cells that it uses."""
    own = book.styles.code(sheet.style(row, column))
    if own in (0, 49, "General", "@") and ((code := _format_for(book, sheet, formula)) or own in (49, "@")):
        sheet.restyle(row, column, number_format=code)


def _tell_table(table: Table, area: Area, formula: "Stored") -> None:
    if table.has_header and table.area.top in area.rows:
        raise ToolError(f"A heading of the table {table.name} must be text, not a formula.", code="table_heading")
    for column, entry in enumerate(table.columns, table.area.left):
        if column not in area.columns:
            continue
        kinds = {}
        if table.has_totals and table.area.bottom in area.rows:
            _forget_total(entry)
            entry.set("totalsRowFunction", "custom")
            kinds["totalsRowFormula"] = table.area.bottom
        if area.top <= table.body.top and table.body.bottom <= area.bottom:
            kinds["calculatedColumnFormula"] = table.body.top
        for kind, row in kinds.items():
            own = child(entry, kind, "calculatedColumnFormula totalsRowFormula")
            own.text = filled(formula.text, row - area.top, column - area.left)
            own.attrib.clear()
            own.attrib.update({"array": "1"} if formula.is_array else {})


def _format_for(book: Book, sheet: Sheet, formula: str) -> str | int:
    """Return the format of what a formula adds up or multiplies, as Excel lends it, or 0 for none."""
    if formula == "NOW()" or _GIVES_DATE.fullmatch(formula):
        return f"{_DAY} hh:mm" if formula == "NOW()" else _DAY
    calls = set(re.findall(r"([A-Z.]+)\(", formula))
    if not calls <= _KEEPS_UNIT or "/" in formula:
        return 0
    sources = ((book.find(name) if name else sheet, each.area) for name, each in references_in(formula))
    styles = [
        owner.style(area.top + (len(area.rows) == LAST_ROW), area.left)
        for owner, area in sources
        if owner in book.sheets and owner
    ]
    styles = styles[:1] if "SUMIFS" in calls else styles[-1:] if "SUMIF" in calls else styles
    if dates := list(filter(book.styles.shows_date, styles)):
        is_date = calls <= {"MIN", "MAX"} and "*" not in formula and (len(dates) == 1 or "-" not in formula)
        return book.styles.code(dates[0]) if is_date else 0
    looks = {
        style: book.styles.look(style) for style in styles if book.styles.code(style) not in (0, 49, "General", "@")
    }
    if "*" in formula:
        # A price times a count or a rate is a price.
        looks = {style: look for style, look in looks.items() if not look.scale(1)}
    return book.styles.code(max(looks, key=lambda style: len(looks[style].shown(1)))) if looks else 0


def _point_out(book: Book, settings: list[Setting]) -> None:
    """Say where a value is probably not what was meant."""
    found: dict[str, list[str]] = {}
    choices_of = cache(_choices)
    lists = {sheet: _drop_downs(sheet) for sheet in {each.sheet for each in settings}}
    for sheet, area, value in settings:
        if value is None or isinstance(value, dict):
            continue
        row, column = area[:2]
        if doubt := _doubt(book, sheet, row, column, value):
            found.setdefault(doubt, []).append(f"{sheet.name}!{area}")
        for areas, source in lists[sheet]:
            choices = choices_of(book, sheet, source) if any(map(area.meets, areas)) else []
            if choices and as_text(value).strip().casefold() not in map(str.casefold, choices):
                listed = ", ".join(choices[:12]) + ", …" * (len(choices) > 12)
                book.notes.append(f"{as_text(value)!r} in {sheet.name}!{area} is not in its drop-down list: {listed}.")
    for doubt, places in found.items():
        more = f" and {len(places) - 5:,} more" * (len(places) > 5)
        book.hints.append(f"{(named := ', '.join(places[:5]) + more)}: {doubt}")
        # In the preview, such a text looks just like the number, the date or the formula.
        if doubt.startswith("stored as text"):
            book.notes.append(f"{named}: {doubt.partition('. ')[0]}.")


def _doubt(book: Book, sheet: Sheet, row: int, column: int, value: Any) -> str:
    is_dated = book.styles.shows_date(sheet.style(row, column))
    if not isinstance(value, str):
        return (
            'the cell is formatted as a date, so the number shows as one. A date is {"date": "2026-03-05"}.' * is_dated
        )
    if re.match(r"""=.|\{\s*["']formula["']""", value):
        return 'stored as text. If a formula was meant, set it again as {"formula": "=..."}.'
    is_date, is_number = _LIKE_A_DATE.fullmatch(value), _LIKE_A_NUMBER.fullmatch(value)
    if not is_date and not is_number:
        return ""
    near = range(row - 3, row + 4)
    was_number = _LIKE_A_NUMBER.fullmatch(book.before.get((sheet, row, column), "")) and not value.startswith("0")
    has_figures = is_dated or was_number or any(isinstance(sheet.value(each, column), float) for each in near)
    if is_date and (has_figures or re.match(r"\d{4}-", value)):
        return (
            'stored as text, which does not sort or count as a date. If a date was meant, use {"date": "2026-03-05"}.'
        )
    if not is_date and (has_figures or re.fullmatch(r"\d+\.\d\d", value)) and (row > 1 or was_number):
        return "stored as text, which sums pass over. If a number was meant, give it with no quotes: 12.5."
    return ""


def _drop_downs(sheet: Sheet) -> list[tuple[list[Area], str]]:
    return [
        (areas_of(rule.get("sqref") or rule.findtext("{*}sqref")), "".join(source.itertext()).strip())
        for rule in sheet.beside_cells("dataValidation")
        if rule.get("type") == "list"
        for source in rule.iterfind("{*}formula1")
    ]


def _choices(book: Book, sheet: Sheet, source: str) -> list[str]:
    if source.startswith('"'):
        return [each.strip() for each in source[1:-1].replace('""', '"').split(",")]
    try:
        owner, area = book.locate(source, sheet)
    except ToolError:
        # The list is worked out by a formula.
        return []
    values = (
        owner.value(row, column) for row in owner.rows_in(area) for column in owner.cells(row) if column in area.columns
    )
    return [as_text(value).strip() for value in values if value is not None]


def add_column(table: Table) -> None:
    """Widen a table by a column, which gets its name when its heading is set."""
    columns = table.root.find(f"{S}tableColumns")
    add(columns, "tableColumn", id=max(int(each.get("id", "0")) for each in table.columns) + 1, name="")
    columns.set("count", str(len(columns)))
    table.resize(table.area._replace(right=table.area.right + 1))
