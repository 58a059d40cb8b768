"""This module adds rows and totals to lists and tables, so that they look and calculate like the others."""

import re
from typing import Any

from desktop_agent.core.base.wording import counted
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.package import tag_of
from .cells import MOST_CELLS, Setting, add_column, block_of, set_cells
from .moving import Shift, shift_rows, with_formula
from .parts.book import Book, Holder
from .parts.lists import Listing, Scope, is_total, listing_of, plain_listing
from .parts.references import (
    LAST_COLUMN,
    LAST_ROW,
    TOKEN,
    Area,
    Reference,
    areas_of,
    filled,
    in_brackets,
    references_in,
    with_references,
)
from .parts.sheet import FORMULA, Sheet, Table, is_filled, position
from .parts.styles import ON, S, add


def spans_of(texts: list[str]) -> list[range]:
    """Read rows such as "5", "7:9" or "5,7:9", and join those that touch."""
    spans: list[range] = []
    pieces = [piece.strip() for text in texts for piece in text.split(",")]
    for piece in pieces:
        found = re.fullmatch(r"(\d{1,7})(?:\s*[:-]\s*(\d{1,7}))?", piece)
        if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]) <= LAST_ROW:
            raise ToolError(
                f'{piece!r} is not a row or rows, such as "5" or "7:9". Name the sheet with `sheet`.',
                code="invalid_arguments",
            )
        spans.append(range(int(found[1]), int(found[2] or found[1]) + 1))
    joined: list[range] = []
    for span in sorted(spans, key=lambda span: span.start):
        touches = joined and span.start <= joined[-1].stop
        joined.append(range(joined[-1].start, max(span.stop, joined.pop().stop)) if touches else span)
    return joined


def _worded(spans: list[range]) -> str:
    names = [str(span.start) if len(span) == 1 else f"{span.start} to {span[-1]}" for span in spans]
    count = sum(map(len, spans))
    if len(names) > 8:
        return f"{count:,} rows between {spans[0].start} and {spans[-1][-1]}"
    return f"{'row' if count == 1 else 'rows'} {', '.join(names)}"


def delete_and_insert(book: Book, sheet: Sheet, deleted: list[range], inserted: list[range], used: set[int]) -> None:
    """Both go by the rows' numbers before the call. New rows get their list's formulas only if they are `used`."""
    if deleted:
        shift_rows(book, shift := Shift(sheet, deleted, inserts=False))
        book.notes.append(f"Deleted {_worded(deleted)} from {sheet.name}.")
        inserted = [range(at := shift.nearest(span.start), at + len(span)) for span in inserted]
    if not inserted:
        return
    if sum(map(len, inserted)) > MOST_CELLS // 10:
        raise ToolError(f"One call can insert {MOST_CELLS // 10:,} rows.", code="too_large")
    lists = [listing_of(table) for table in sheet.tables] or [plain_listing(sheet)]
    shift_rows(book, shift := Shift(sheet, inserted, inserts=True))
    made, count = [], 0
    for span in shift.spans:
        made.append(new := range(span.start + count, span.stop + count))
        count += len(span)
        around = [each for each in lists if span.start in each.body.rows or each.body.top < span.start <= each.total]
        is_first = any(span.start == each.body.top for each in around)
        model = new.stop if is_first else new.start - 1
        _lend_looks(sheet, model, Area(new.start, 1, new[-1], LAST_COLUMN))
        for listing in around:
            body = shift.area(listing.body) or listing.body
            _widen(book, listing, body, body.joined(body._replace(top=new.start, bottom=new[-1])))
            rows = [row for row in new if listing.table or row in used]
            _lend_formulas(book, listing._replace(body=body), model, rows)
    book.moved += [(sheet.name, f"A{span.start}", "", f"[{counted(len(span), 'new row')}]") for span in made]
    book.notes.append(f"Inserted {_worded(made)} on {sheet.name}.")


def add_rows(book: Book, scope: Scope, given: list[Any]) -> None:
    listing = scope.listing()
    sheet, body = listing.sheet, listing.body
    if not body.columns:
        headings = list(dict.fromkeys(key for row in given if isinstance(row, dict) for key in row))
        rows = [[row.get(key) for key in headings] if isinstance(row, dict) else row for row in given]
        set_cells(book, block_of(sheet, body.top, body.left, [headings] * bool(headings) + rows))
        return
    rows = [_in_order(listing, row) for row in given]
    if listing.header and [str(each).strip() for each in rows[0]] == list(map(listing.heading, body.columns)):
        rows = rows[1:]
        book.hints.append("The first of add_rows only repeated the headings, so it was left out.")
    if (widest := max(map(len, rows), default=0)) > len(body.columns):
        names = ", ".join(map(listing.heading, body.columns[:50]))
        raise ToolError(f"A row has {widest} values, but the list in {sheet.name}!{body} has the columns: {names}.")
    if not rows:
        return
    # A form may have rows that are ready to be filled in, with only their formulas in them.
    wanted = {column for row in rows for column, value in enumerate(row, body.left) if value is not None}
    totals = [at for at in body.columns if listing.total and isinstance(sheet.value(listing.total, at), float)]
    if any(sheet.formula(listing.total, at) is None for at in totals):
        book.notes.append(f"A total on {sheet.name} is a typed number, not a formula, so it leaves out the new rows.")
    first = body.bottom + 1
    while first > body.top and _is_ready(sheet, first - 1, body, wanted):
        first -= 1
    if (more := first + len(rows) - 1 - body.bottom) > 0:
        grow(book, listing, more)
    set_cells(book, [each for each in block_of(sheet, first, body.left, rows) if each.value is not None])
    for row in range(first, first + len(rows)) if body.rows or listing.total else ():
        texts = sum(isinstance(value, str) for value in rows[row - first])
        if texts <= 1 and is_total(sheet, row, body):
            advice = "The list's own total takes in the new rows" if listing.total else "Pass totals instead"
            raise ToolError(
                f"Row {row - first + 1} of add_rows is a total, which other sums would count twice. Leave it out. "
                f"{advice}. If it is an ordinary row, use insert_rows and cells.",
                code="would_break",
            )
    where = f"the table {listing.table.name}" if listing.table else sheet.name
    book.notes.append(f"Added {_worded([range(first, first + len(rows))])} to {where}.")


def _in_order(listing: Listing, row: list[Any] | dict[str, Any]) -> list[Any]:
    if isinstance(row, list):
        return row
    values = {listing.column(name): value for name, value in row.items()}
    return [values.get(column) for column in listing.body.columns]


def _is_ready(sheet: Sheet, row: int, body: Area, wanted: set[int]) -> bool:
    columns = [column for column in sheet.filled_columns(row) if column in body.columns]
    return not any(column in wanted or sheet.formula(row, column) is None for column in columns)


def grow(book: Book, listing: Listing, count: int) -> None:
    """Give a list more rows at its end. Whatever is beneath moves down if it must."""
    sheet, body = listing.sheet, listing.body
    new = body._replace(top=body.bottom + 1, bottom=body.bottom + count)
    if listing.table:
        sheet.require("sheet", f"the table {listing.table.name} cannot grow")
    _make_room(book, sheet, new)
    _extend(book, listing, new)


def _extend(book: Book, listing: Listing, new: Area) -> None:
    sheet, body = listing.sheet, listing.body
    if body.rows:
        _lend_looks(sheet, body.bottom, new)
        _widen(book, listing, body, body.joined(new))
        _lend_formulas(book, listing, body.bottom, list(new.rows))
    book.touched.append((sheet, new))


def _make_room(book: Book, sheet: Sheet, new: Area) -> None:
    if new.bottom > LAST_ROW:
        raise ToolError(f"{sheet.name} would have more than {LAST_ROW:,} rows.", code="too_large")
    rows = sheet.rows_in(near := new._replace(bottom=new.bottom + 1))
    taken = [row for row in rows if any(column in new.columns for column in sheet.filled_columns(row))]
    taken += [area.top for area in sheet.pivots if area.meets(near)]
    if taken:
        # A blank row before what follows is kept.
        count = len(new.rows) - max(0, min(taken) - new.top - 1)
        shift_rows(book, Shift(sheet, [range(new.top, new.top + count)], inserts=True))
        book.notes.append(f"On {sheet.name}, the rows from {new.top} on moved down by {count}.")


def _lend_looks(sheet: Sheet, model: int, new: Area) -> None:
    """Give new rows the formats, the merged cells and the rules of the row `model`."""
    if model not in sheet.rows:
        return
    kept = (
        ("ht", "customHeight", "s", "customFormat", "outlineLevel")
        if new.right == LAST_COLUMN
        else ("ht", "customHeight")
    )
    settings = {name: value for name, value in sheet.rows[model].items() if name in kept}
    if settings.get("customHeight") not in ON:
        settings.pop("ht", None)
    styles = {column: cell.get("s") for column, cell in sheet.cells(model).items() if column in new.columns}
    merged = [area for area in sheet.merged if area.top == area.bottom == model and area.shares_columns(new)]
    for row in new.rows:
        if settings:
            sheet.row(row).attrib.update(settings)
        for column, style in styles.items():
            if style and not is_filled(sheet.cells(row).get(column)):
                sheet.cell(row, column).set("s", style)
        for area in merged:
            if not any(map((copy := area._replace(top=row, bottom=row)).meets, sheet.merged)):
                add(parent := sheet.child("mergeCells"), "mergeCell", ref=copy)
                parent.set("count", str(len(parent)))
                sheet.merged.append(copy)
    for rule in sheet.beside_cells("conditionalFormatting", "dataValidation", "ignoredError"):
        inner = rule.find("{*}sqref")
        areas = areas_of(rule.get("sqref") if inner is None else inner.text)
        reach = [_reaching(area, model, new) for area in areas]
        if reach == areas:
            continue
        sheet.is_changed = True
        # A rule's formulas are written for its first cell.
        for formula in rule.iter("{*}formula", "{*}formula1", "{*}formula2", "{*}f"):
            formula.text = formula.text and filled(formula.text, reach[0].top - areas[0].top)
        if inner is None:
            rule.set("sqref", " ".join(map(str, reach)))
        else:
            inner.text = " ".join(map(str, reach))


def _reaching(area: Area, model: int, new: Area) -> Area:
    if model in area.rows and area.shares_columns(new):
        return area._replace(top=min(area.top, new.top), bottom=max(area.bottom, new.bottom))
    return area


def _lend_formulas(book: Book, listing: Listing, model: int, rows: list[int]) -> None:
    sheet, body = listing.sheet, listing.body
    entries = dict(enumerate(listing.table.columns, body.left)) if listing.table else {}
    for column in body.columns if rows else ():
        own = entries[column].find(f"{S}calculatedColumnFormula") if column in entries else None
        text, cell = sheet.formula(model, column), sheet.cells(model).get(column)
        if (
            text
            and cell is not None
            and _is_filled_down(sheet, text, model, column)
            and not (own is not None and "[" in (own.text or ""))
        ):
            source, is_array = model, cell.find(FORMULA).get("t") == "array"
        elif own is not None and own.text:
            text, source, is_array = own.text, body.top, own.get("array") in ON
        else:
            continue
        text = _in_full(text, listing.table) if listing.table else text
        for row in rows:
            if not is_filled(sheet.cells(row).get(column)):
                book.before.setdefault((sheet, row, column), with_formula(sheet, row, column))
                mark = cell.get("cm") if is_array and cell is not None else None
                sheet.store_formula(row, column, filled(text, row - source), is_array, mark)


def _in_full(formula: str, table: Table) -> str:
    """Name a table's columns as Excel stores them. Other programs leave out the table, or a column's brackets."""

    def spell(found: re.Match[str]) -> str:
        if not found["columns"] or found["sheet"] is not None:
            return found[0]
        return (found["table"] or table.name) + re.sub(r"(?<=\],)[^\[\]]+(?=\]$)", r"[\g<0>]", found["columns"])

    return TOKEN.sub(spell, formula)


def _is_filled_down(sheet: Sheet, text: str, row: int, column: int) -> bool:
    if (row, column) in sheet.arrays:
        return False
    uses_own_row = any(each.area.bottom == row and each.marks[2] == "" for _, each in references_in(text))
    return uses_own_row or "[#This Row]" in text or sheet.formula(row - 1, column) == filled(text, -1)


def _widen(book: Book, listing: Listing, old: Area, new: Area) -> None:
    """Let whatever covers all of a list's rows, such as its total or a chart, cover the new ones too."""
    if old == new:
        return
    sheet = listing.sheet
    # A remark under the list is no part of its sums.
    wide = (row for row in reversed(old.rows[-4:]) if sum(map(old.columns.__contains__, sheet.filled_columns(row))) > 1)
    last = next(wide, old.bottom)

    def wider(area: Area, is_total: bool = False) -> Area:
        if (
            area.shares_columns(old)
            and last <= area.bottom
            and (area.top <= old.top or (is_total and area.top <= old.bottom))
        ):
            return area._replace(
                top=min(area.top, new.top) if area.top <= old.top else area.top, bottom=max(area.bottom, new.bottom)
            )
        return area

    def change(formula: str, holder: Holder) -> str:
        row, column = position(holder.cell) if holder.cell is not None and holder.sheet is sheet else (0, 0)

        def widen(name: str, found: Reference) -> str | None:
            if not found.is_range or (name.casefold() != sheet.name.casefold() if name else holder.sheet is not sheet):
                return None
            # These end at their own row, like a running sum, or take only cells of one row.
            is_own = row in old.rows or holder.what.startswith(("a rule", "a table"))
            ends_here = is_own and found.marks[2] != "$" and row in (0, found.area.bottom)
            if ends_here and found.at(*found.area) not in (sheet.formula(row - 1, column) or ""):
                return None
            if len(old.rows) == 1 and len(found.area.columns) > 1 and len(found.area.rows) == 1:
                return None
            area = wider(found.area, row > new.bottom and column in found.area.columns)
            return None if area == found.area else found.at(*area)

        return with_references(formula, widen)

    book.rewrite(sheet, change, needing=":")
    sources = [each for each in book.pivot_sources() if each.get("sheet") == sheet.name]
    for each in (*sheet.all("autoFilter"), *sources):
        for area in areas_of(each.get("ref")):
            each.set("ref", str(wider(area)))
    if table := listing.table:
        table.resize(table.area._replace(bottom=max(table.area.bottom, new.bottom)))
        for formula in table.root.iter(f"{S}calculatedColumnFormula"):
            formula.text = formula.text and filled(formula.text, new.top - old.top)


def prepare_for(book: Book, settings: list[Setting]) -> None:
    """Extend the tables beside which cells are about to be set, and lend a plain list's formats to those beneath."""
    for sheet in dict.fromkeys(each.sheet for each in settings):
        if sheet.forbids("sheet"):
            continue
        own = [each for each in settings if each.sheet is sheet and each.value is not None]
        own.sort(key=lambda each: each.area)
        for table in sheet.tables:
            _take_in_columns(table, own)
            _take_in_rows(book, table, [each.area for each in own])
        _lend_to_cells(sheet, [each.area for each in own])


def _take_in_columns(table: Table, settings: list[Setting]) -> None:
    sheet, top = table.sheet, table.area.top
    if not table.has_header or table.root.get("tableType"):
        return
    headings = (area for _, area, value in settings if area.top == top and value and isinstance(value, str))
    for area in headings:
        beside = table.area._replace(left=(column := table.area.right + 1), right=column)
        if area == beside._replace(bottom=top) and _is_free(sheet, beside):
            add_column(table)
            for row in (top, *[beside.bottom] * table.has_totals):
                sheet.cell(row, column).set("s", str(sheet.style(row, column - 1)))


def _take_in_rows(book: Book, table: Table, areas: list[Area]) -> None:
    sheet, listing = table.sheet, listing_of(table)
    new = (body := listing.body)._replace(top=body.bottom + 1)
    for area in () if table.has_totals else areas:
        below = body._replace(top=new.bottom + 1, bottom=area.bottom)
        if below.top in area.rows and area.shares_columns(body) and _is_free(sheet, below):
            new = new._replace(bottom=area.bottom)
    if new.rows:
        _extend(book, listing, new)
        book.notes.append(f"The table {table.name} now reaches to row {new.bottom}.")


def _lend_to_cells(sheet: Sheet, areas: list[Area]) -> None:
    lent: set[tuple[int, int]] = set()
    for row, column in (cell for area in areas for cell in area.cells()):
        if column in sheet.cells(row) or sheet.style(row, column) or not (style := sheet.style(row - 1, column)):
            continue
        # A heading and a total have looks of their own.
        is_item = (row - 1, column) in lent or (
            all(is_filled(sheet.cells(row - up).get(column)) for up in (1, 2))
            and not is_total(sheet, row - 1, Area(1, 1, row, LAST_COLUMN))
        )
        if is_item:
            sheet.cell(row, column).set("s", str(style))
            lent.add((row, column))


def _is_free(sheet: Sheet, area: Area) -> bool:
    others = (*sheet.merged, *sheet.pivots, *(table.area for table in sheet.tables))
    is_empty = not any(column in area.columns for row in sheet.rows_in(area) for column in sheet.filled_columns(row))
    return is_empty and not any(map(area.meets, others))


def add_totals(book: Book, listing: Listing, names: list[str]) -> None:
    sheet, body, table = listing.sheet, listing.body, listing.table
    if not body.rows:
        raise ToolError(f"{sheet.name} has no rows to add up.")
    columns, row = [listing.column(name) for name in names], listing.total or body.bottom + 1
    if group := next((at for at in body.rows[1:] if not table and is_total(sheet, at, body)), 0):
        raise ToolError(
            f"Row {group} of {sheet.name} is a total already, so a sum of the column would count its rows twice. "
            "With cells, set a formula that adds the groups' totals.",
            code="would_break",
        )
    values: dict[int, Any] = {}
    if not listing.total:
        _make_room(book, sheet, body._replace(top=row, bottom=row))
        for column in body.columns:
            style = book.styles.changed(sheet.style(body.bottom, column), bold=True, line_above=True)
            sheet.cell(row, column).set("s", str(style))
        if table:
            table.root.set("totalsRowCount", "1")
            table.root.attrib.pop("totalsRowShown", None)
            table.resize(table.area._replace(bottom=row))
            for entry in table.columns:
                entry.attrib.pop("totalsRowLabel", None)
                entry.attrib.pop("totalsRowFunction", None)
                entry[:] = [each for each in entry if tag_of(each) != "totalsRowFormula"]
        if body.left not in columns:
            values[body.left] = "Total"
    for column in columns:
        if not any(isinstance(sheet.value(at, column), float) or sheet.formula(at, column) for at in body.rows):
            raise ToolError(f"{listing.heading(column)} has no numbers to add up. Give numbers with no quotes.")
        if table:
            values[column] = {"formula": f"SUBTOTAL(109,{table.name}{in_brackets(table.headings[column - body.left])})"}
        else:
            cells = body._replace(left=column, right=column)
            values[column] = {"formula": f"SUM({Reference(cells, ('',) * 4, True).at(*cells)})"}
    set_cells(book, [Setting(sheet, Area(row, column, row, column), value) for column, value in values.items()])
