"""This module sorts the rows of a list as Excel orders them, and keeps each row whole."""

import re
import unicodedata
from functools import cache
from typing import Any, NoReturn

from desktop_agent.core.base.wording import counted
from desktop_agent.core.protocol.tool import ToolError
from .moving import anchors, move_notes, with_formula
from .parts.book import Book, Holder
from .parts.lists import Listing, is_total
from .parts.references import Area, Reference, areas_of, cell_name, filled, references_in, with_references
from .parts.sheet import FORMULA, Error, Sheet, Value, drop, position
from .parts.styles import ON, S

NEEDS_RESULTS = "needs_results"
_MOST_SHOWN = 1000
_DIRECTION = re.compile(r"(.*?)[\s,:]+(asc|desc)(?:ending)?\s*", re.IGNORECASE | re.DOTALL)
# Excel puts these before digits and letters, in this order, and passes over hyphens and apostrophes.
_SIGNS = {ord(sign): at for at, sign in enumerate(' \xa0!"#$%&()*,./:;?@[\\]^_`{|}~+<=>', 1)}
_LETTERS = {ord("-"): None, ord("'"): None, **str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d"})}


def sort(book: Book, listing: Listing, keys: list[str], calculated: Book | None) -> None:
    """Sort by saved values. `calculated` is the same workbook with fresh results, for keys that are formulas."""
    sheet, body = listing.sheet, _whole_rows(listing)
    sheet.require("sheet", "it cannot be sorted")
    for what, areas in (
        ("merged cells", sheet.merged),
        ("array formula", sheet.arrays.values()),
        ("pivot table", sheet.pivots),
    ):
        if found := next((area for area in areas if area.meets(body)), None):
            _refuse(sheet, f"of the {what} in {found}")
    rows = [row for row in body.rows if row not in sheet.rows or sheet.rows[row].get("hidden") not in ON]
    has_formulas = next(sheet.formulas(), None) is not None
    if group := next((row for row in rows[1:] if has_formulas and is_total(sheet, row, body)), 0):
        _refuse(sheet, f"row {group} is a total of the rows above it. Give one group's range as `sheet`")
    order, words = list(rows), list[str]()
    for key in reversed(keys):
        column, is_descending = _key(listing, key)
        if not calculated and any(sheet.formula(row, column) is not None for row in rows):
            raise ToolError("The formulas must be calculated first.", code=NEEDS_RESULTS)
        source = calculated.sheet(sheet.name) if calculated else sheet
        values = {row: source.value(row, column) for row in rows}
        if unknown := next((row for row in rows if values[row] is None and sheet.formula(row, column)), 0):
            _refuse(
                sheet, f"the formula in {cell_name(unknown, column)} could not be calculated. Sort by another column"
            )
        known = sorted(
            (row for row in order if values[row] is not None), key=lambda row: _rank(values[row]), reverse=is_descending
        )
        order = known + [row for row in order if values[row] is None]
        words.insert(0, listing.heading(column) + " (descending)" * is_descending)
    _move(book, sheet, body, {old: new for old, new in zip(order, rows, strict=True) if old != new})
    book.hints.append(f"The cells that were sorted are {sheet.name}!{body}.")
    stayed = " Hidden rows stayed where they were, as in Excel." * (len(rows) < len(body.rows))
    book.notes.append(f"Sorted {counted(len(rows), 'row')} by {', then '.join(words)}.{stayed}")
    for state in (
        *sheet.beside_cells("sortState"),
        *(listing.table.root.iter(f"{S}sortState") if listing.table else ()),
    ):
        if any(map(body.meets, areas_of(state.get("ref")))):
            drop(state)


def _refuse(sheet: Sheet, cause: str) -> NoReturn:
    raise ToolError(f"The rows on {sheet.name} cannot be sorted, because {cause}.", code="would_break")


def _whole_rows(listing: Listing) -> Area:
    """Take in the columns that touch the list, since sorting without them would tear its rows apart."""
    sheet, body = listing.sheet, listing.body
    if not body.rows or not body.columns:
        _refuse(sheet, "there are none")
    used = {column for row in sheet.rows_in(body) for column in sheet.filled_columns(row)}
    used -= {
        column
        for table in sheet.tables
        if table.area.meets(body._replace(left=1, right=max(used, default=1)))
        for column in table.area.columns
    }
    while body.left - 1 in used:
        body = body._replace(left=body.left - 1)
    while body.right + 1 in used:
        body = body._replace(right=body.right + 1)
    if beside := sorted(used - set(body.columns)):
        count = sum(any(column in beside for column in sheet.filled_columns(row)) for row in body.rows)
        if not (listing.table or listing.is_given) and 2 * count > len(body.rows):
            whole = body._replace(left=min(body.left, beside[0]), right=max(body.right, beside[-1]))
            _refuse(
                sheet, f"an empty column splits them. As `sheet`, give {sheet.name}!{whole} for all, or only {body}"
            )
        sheet.book.notes.append(
            f"Only {body} was sorted. The cells beside it, from {cell_name(body.top, beside[0])} on, stayed in place."
        )
    return body


def _key(listing: Listing, text: str) -> tuple[int, bool]:
    if listing.find(text) is None:
        if found := _DIRECTION.fullmatch(text):
            return listing.column(found[1]), found[2].lower() == "desc"
        if text.startswith("-"):
            return listing.column(text[1:]), True
    return listing.column(text), False


def _rank(value: Value) -> tuple[Any, ...]:
    if isinstance(value, Error):
        return (3,)
    if isinstance(value, str):
        letters = unicodedata.normalize("NFKD", value.casefold())
        bare = "".join(each for each in letters if not "\u0300" <= each <= "\u036f")
        return 1, bare.translate(_LETTERS).translate(_SIGNS), len(bare), letters
    return 2 if isinstance(value, bool) else 0, value


def _move(book: Book, sheet: Sheet, body: Area, moves: dict[int, int]) -> None:
    if not moves:
        return
    sheet.unshare(bool)
    columns = [column for column in body.columns if not _stays(sheet, body, column)]
    _follow(book, sheet, body, columns, moves)
    shown = [(row, at) for row in sorted(moves)[: max(1, _MOST_SHOWN // len(body.columns))] for at in columns]
    before = [with_formula(sheet, *cell) for cell in shown]
    taken = {row: {at: cell for at, cell in sheet.cells(row).items() if at in columns} for row in moves}
    heights = {row: {name: sheet.row(row).get(name) for name in ("ht", "customHeight")} for row in moves}
    looks = {row: {at: sheet.style(row, at) for at in columns if at not in taken[row]} for row in moves}
    for row, cells in taken.items():
        for column, cell in cells.items():
            sheet.rows[row].remove(cell)
            del sheet.cells(row)[column]
    for old, new in moves.items():
        row = sheet.row(new)
        for name, value in heights[old].items():
            row.attrib.pop(name, None) if value is None else row.set(name, value)
        for column, cell in taken[old].items():
            cell.set("r", cell_name(new, column))
            row.replace(sheet.cell(new, column), cell)
            sheet.cells(new)[column] = cell
            if (formula := cell.find(FORMULA)) is not None:
                formula.text = _carried(formula.text or "", sheet, body, old, new)
                formula.attrib.update({"ref": cell.get("r")} if formula.get("ref") else {})
        for column, style in looks[old].items():
            if style != sheet.style(new, column):
                sheet.cell(new, column).set("s", str(style))

    def new_row(row: int, column: int) -> int:
        return moves.get(row, row) if column in columns else row

    move_notes(book, sheet, new_row)
    for link in sheet.all("hyperlinks/hyperlink"):
        for area in areas_of(link.get("ref")):
            if len(area.rows) == 1:
                link.set("ref", str(area._replace(top=(to := new_row(*area[:2])), bottom=to)))
    for anchor in anchors(book, sheet):
        ends, column = anchor.findall("*/{*}row"), int(anchor.findtext("{*}from/{*}col")) + 1
        top, is_picture = int(ends[0].text) + 1, anchor.find("{*}pic") is not None
        for end in ends if is_picture and int(ends[-1].text) <= top and anchor.get("editAs") != "absolute" else ():
            end.text = str(int(end.text) + new_row(top, column) - top)
    book.before = {
        (each, new_row(row, at) if each is sheet else row, at): old for (each, row, at), old in book.before.items()
    }
    book.touched.append((sheet, body))
    sheet.forget()
    for cell, was in zip(shown, before, strict=True):
        if was != (now := with_formula(sheet, *cell)):
            book.moved.append((sheet.name, cell_name(*cell), was, now))
    if len(shown) < len(moves) * len(columns):
        book.notes.append(f"{counted(len(moves), 'row')} changed places, and only the first are listed.")


def _follow(book: Book, sheet: Sheet, body: Area, columns: list[int], moves: dict[int, int]) -> None:
    """Keep the formulas and names outside the list on the items that they use, so that no figure changes."""

    @cache
    def is_torn(top: int, bottom: int) -> bool:
        is_all = top <= body.top and body.bottom <= bottom
        return not is_all and any(not top <= new <= bottom for old, new in moves.items() if top <= old <= bottom)

    def change(formula: str, holder: Holder) -> str:
        if holder.cell is None and not holder.what.startswith("the name"):
            return formula
        row, column = position(holder.cell) if holder.cell is not None and holder.sheet is sheet else (0, 0)
        if body.holds(row, column):
            return formula

        def follow(name: str, found: Reference) -> str | None:
            area = found.area
            if name.casefold() != sheet.name.casefold() if name else holder.sheet is not sheet:
                return None
            if not area.meets(body) or not any(map(area.columns.__contains__, columns)):
                return None
            # These use whatever is in their own row.
            if row in (area.top, area.bottom) or (holder.cell is None and "" in found.marks[::2]):
                return None
            if len(area.rows) == 1 and (new := moves.get(area.top)):
                book.notes.append("Formulas and names that use one item of the list follow it to its new row.")
                return found.at(new, area.left, new, area.right)
            if len(area.rows) > 1 and is_torn(area.top, area.bottom):
                _refuse(sheet, f"{holder} uses only the rows in {area}, and would get others. Change that first")
            return None

        return with_references(formula, follow)

    book.rewrite(sheet, change)


def _stays(sheet: Sheet, body: Area, column: int) -> bool:
    """Tell whether a column is worked out from other rows, like a balance, and so belongs to the places."""
    formulas = {row: sheet.formula(row, column) for row in body.rows}
    for row, text in formulas.items():
        for name, each in references_in(text or ""):
            area = each.area
            is_own, is_all = area.top == area.bottom == row, area.top <= body.top and body.bottom <= area.bottom
            if name.casefold() in ("", sheet.name.casefold()) and area.meets(body) and not is_own and not is_all:
                # The first row of a balance has a formula of its own.
                pattern = formulas[body.bottom] or ""
                others = (formulas[at] == filled(pattern, at - body.bottom) for at in body.rows[1:])
                if not all(formulas.values()) or not all(others):
                    _refuse(
                        sheet,
                        f"the formula in {cell_name(row, column)} uses other rows of the list, and would go wrong",
                    )
                sheet.book.notes.append("Formulas that build on other rows, such as a balance, follow the new order.")
                return True
    return False


def _carried(formula: str, sheet: Sheet, body: Area, old: int, new: int) -> str:
    def move(name: str, found: Reference) -> str | None:
        area = found.area
        is_own = name.casefold() in ("", sheet.name.casefold()) and area.top == area.bottom == old and area.meets(body)
        return found.at(new, area.left, new, area.right) if is_own else None

    return with_references(formula, move)
