"""This module finds the list on a sheet: its headings, its rows, and the total beneath them."""

import re
from typing import NamedTuple

from desktop_agent.core.protocol.tool import ToolError
from .book import Book
from .references import LAST_COLUMN, LAST_ROW, TOKEN, Area, area_of, column_number, filled, letters, references_in
from .sheet import Sheet, Table

_TOTALS = re.compile(r"\b(SUM|SUBTOTAL|AGGREGATE|AVERAGE|COUNTA?|MIN|MAX|MEDIAN|SUMPRODUCT|(SUM|COUNT)IFS?)\(")
_TOTAL_LABEL = re.compile(
    r"(grand |sub-?)?(totals?|totale|totaal|sum|summe|suma|gesamt(summe)?|итого|合計|合计|סה.?כ):?", re.IGNORECASE
)


class Listing(NamedTuple):
    sheet: Sheet
    # It may have no rows yet.
    body: Area
    # The numbers of these rows, or 0.
    header: int
    total: int
    table: Table | None = None
    # The call named its range, so it is no guess.
    is_given: bool = False

    def heading(self, column: int) -> str:
        return (self.sheet.shown(self.header, column).strip() if self.header else "") or f"column {letters(column)}"

    def find(self, name: str) -> int | None:
        """Return the column with this heading, or else with this letter."""
        wanted = " ".join(name.split()).casefold()
        named = [column for column in self.body.columns if " ".join(self.heading(column).split()).casefold() == wanted]
        if len(named) > 1:
            raise ToolError(f"Several columns are headed {name!r}. Give its letter: {', '.join(map(letters, named))}.")
        if not named and re.fullmatch("[a-z]{1,3}", wanted) and column_number(wanted) in self.body.columns:
            return column_number(wanted)
        return named[0] if named else None

    def column(self, name: str) -> int:
        if (found := self.find(name)) is None:
            headings = ", ".join(map(self.heading, self.body.columns[:50]))
            raise ToolError(
                f"The list on {self.sheet.name} has no column {name!r}. It has: {headings}.", code="not_found"
            )
        return found


class Scope(NamedTuple):
    """This is what the `sheet` argument names: a sheet, and perhaps a table or a range on it."""

    sheet: Sheet
    table: Table | None = None
    area: Area | None = None

    def listing(self) -> Listing:
        sheet, area = self.sheet, self.area
        tables = [self.table] if self.table else [each for each in sheet.tables if not area or each.area.meets(area)]
        if len(tables) > 1:
            names = ", ".join(table.name for table in tables)
            raise ToolError(f"{sheet.name} has several tables. Give one's name as `sheet`: {names}.")
        if not tables:
            return plain_listing(sheet, area)._replace(is_given=bool(area))
        whole = listing_of(tables[0])
        if area and (area.top > whole.body.top or area.bottom < whole.body.bottom):
            raise ToolError(f"{area} is only a part of the table {tables[0].name}. Give the table's name as `sheet`.")
        return whole


def scope_of(book: Book, text: str) -> Scope:
    if text and not book.find(text):
        if table := book.table(text):
            return Scope(table.sheet, table)
        if "!" in text or ":" in text or book.meaning(text, None):
            sheet, area = book.locate(text, None)
            return Scope(sheet, None, area)
    return Scope(book.sheet(text))


def listing_of(table: Table) -> Listing:
    area = table.area
    return Listing(table.sheet, table.body, area.top * table.has_header, area.bottom * table.has_totals, table)


def plain_listing(sheet: Sheet, within: Area | None = None) -> Listing:
    """Find the list in a range, or else the largest one on the sheet. An empty sheet has one with no columns."""
    rows = sheet.rows_in(within) if within else sheet.numbers
    columns_of = {
        row: [each for each in sheet.filled_columns(row) if not within or each in within.columns] for row in rows
    }
    blocks: list[list[int]] = []
    for row in filter(columns_of.get, rows):
        above = blocks[-1] if blocks else []
        if above and (row == above[-1] + 1 or within or _goes_on(sheet, above, row, columns_of)):
            above.append(row)
        else:
            blocks.append([row])
    if not blocks:
        top, left = within[:2] if within else (1, 1)
        return Listing(sheet, Area(top, left, top - 1, left - 1), 0, 0)
    # In a form that is still empty, the totals may have more cells than the headings over them.
    everywhere = Area(1, 1, LAST_ROW, LAST_COLUMN)
    blocks = blocks[:1] + [each for each in blocks[1:] if len(each) > 4 or not is_total(sheet, each[0], everywhere)]
    block = max(reversed(blocks), key=lambda block: sum(len(columns_of[row]) for row in block))
    used = sorted({column for row in block for column in columns_of[row]})
    columns = used if within else _widest_run(used)
    counts = {row: sum(columns[0] <= each <= columns[-1] for each in columns_of[row]) for row in block}
    block = [row for row in block if counts[row]]
    whole = plain_listing(sheet) if within else None
    if whole and whole.header and whole.body.holds(block[0], columns[0]):
        # The range leaves out its list's headings.
        header, top = whole.header, block[0]
    else:
        # A title over the list has fewer cells than its headings.
        least = min(2, len(columns)) if within else max(counts.values()) // 2 + 1
        block = block[next((at for at, row in enumerate(block) if counts[row] >= least), 0) :]
        header = block[0] if _is_header(sheet, block[0], block[1:2], columns) else 0
        top = block[0] + bool(header)
        # There may be a blank line under the headings.
        upper = [column for column in columns_of.get(top - 2, ()) if column in columns]
        if (
            not header
            and not columns_of.get(top - 1)
            and len(upper) >= least
            and _is_header(sheet, top - 2, [], columns)
        ):
            header = top - 2
    body = Area(top, columns[0], block[-1], columns[-1])
    # What follows a total, such as the tax and the amount to pay, is no part of the list either.
    later = [row for row in block[-8:] if row > body.top]
    total = next((row for row in later if is_total(sheet, row, body) and not _has_group_after(sheet, row, body)), 0)
    if total:
        return Listing(sheet, body._replace(bottom=max(row for row in block if row < total)), header, total)
    below = [row for row in sheet.numbers if row > body.bottom and sheet.filled_columns(row)][:3]
    return Listing(sheet, body, header, next((row for row in below if is_total(sheet, row, body)), 0))


def _widest_run(columns: list[int]) -> list[int]:
    runs: list[list[int]] = []
    for column in columns:
        if not runs or column > runs[-1][-1] + 1:
            runs.append([])
        runs[-1].append(column)
    return max(runs, key=len)


def _kind(sheet: Sheet, row: int, column: int) -> type | None:
    return None if sheet.formula(row, column) is not None else type(sheet.value(row, column))


def _goes_on(sheet: Sheet, above: list[int], row: int, columns_of: dict[int, list[int]]) -> bool:
    """Tell whether the row after a gap is like the one before it, so that the list only has a blank line in it."""
    last = above[-1]
    common = set(columns_of[last]) & set(columns_of[row])
    is_alike = all(_kind(sheet, last, column) == _kind(sheet, row, column) for column in common)
    return (
        len(above) > 1
        and row - last <= 3
        and is_alike
        and 2 * len(common) > max(len(columns_of[last]), len(columns_of[row]))
    )


def _is_header(sheet: Sheet, row: int, following: list[int], columns: list[int]) -> bool:
    kinds = [_kind(sheet, row, column) for column in columns]
    if set(kinds) <= {str, type(None)}:
        return True
    # Headings may be years or months.
    figures = [column for column, kind in zip(columns, kinds, strict=True) if kind is not str]
    styles = sheet.book.styles
    if following and all(
        styles.scale(sheet.style(row, at)) > styles.scale(sheet.style(following[0], at)) for at in figures
    ):
        return True
    values = [sheet.value(row, column) for column in figures if sheet.value(row, column) is not None]
    are_years = len(values) > 1 and all(isinstance(each, float) and 1900 < each < 2200 for each in values)
    return are_years and values == [values[0] + step for step in range(len(values))]  # type: ignore[operator]


def is_total(sheet: Sheet, row: int, body: Area) -> bool:
    """Tell whether a row sums up those above it."""
    columns = [column for column in sheet.filled_columns(row) if column in body.columns]
    if columns and _TOTAL_LABEL.fullmatch(str(sheet.value(row, columns[0])).strip()):
        return True
    return any(_sums_up(sheet, row, column, body.top) for column in columns)


def _sums_up(sheet: Sheet, row: int, column: int, top: int) -> bool:
    if not (formula := sheet.formula(row, column)):
        return False
    is_sum, upper = _TOTALS.search(formula), sheet.formula(row - 1, column)
    if upper and not is_sum:
        return False
    meant = TOKEN.sub(lambda found: (found["name"] and sheet.book.meaning(found["name"], sheet)) or found[0], formula)
    areas = [each for name, each in references_in(meant) if name in ("", sheet.name)]
    above = [each for each in areas if each.area.bottom < row and column in each.area.columns]
    if any(row in each.area.rows and column not in each.area.columns for each in areas):
        return False
    if not is_sum:
        return len(above) > 1
    # A moving sum is filled down, and so has one like it in the row above.
    is_moving = upper == filled(formula, -1) and any(each.area.top > top for each in above)
    return any(each.is_range for each in above) and not is_moving


def _has_group_after(sheet: Sheet, total: int, body: Area) -> bool:
    """Tell whether more rows with a total of their own follow, so that this is only the total of a group."""
    later = Area(total + 1, body.left, body.bottom, body.right)
    formulas = (sheet.formula(*cell) or "" for cell in later.cells())
    areas = (each.area for formula in formulas for _, each in references_in(formula))
    return any(area.top > total and len(area.rows) > 1 and area.meets(later) for area in areas)


def cells_named(book: Book, text: str, scope: Scope | None) -> tuple[Sheet, Area]:
    """Return the cells of a range, or those under a heading."""
    if "!" not in text and not book.meaning(text, None):
        scope = scope or Scope(book.sheet(""))
        is_range = area_of(text) is not None
        # A heading such as Q1 also reads as a cell, which is then far from the list.
        if not is_range or (":" not in text and not scope.sheet.extent().meets(area_of(text) or Area(0, 0, 0, 0))):
            listing = scope.listing()
            if not is_range or listing.find(text):
                column = listing.column(text)
                return scope.sheet, listing.body._replace(left=column, right=column)
    return book.locate(text, scope.sheet if scope else None)
