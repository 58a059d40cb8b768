"""This module finds the cells that a reference in a formula stands for."""

import re
from collections.abc import Callable

from .book import Book, Table
from .cells import COLUMNS, ROWS, Area, Formula, Grid
from .values import Array, Error, FormulaError, UnsureError, Value, folded

_SHEET = re.compile(r"('(?:[^']|'')+'|(?:\[[^\]]*\])?[^'!\[\]]*)!(.*)", re.DOTALL)
_ITEM = re.compile(r"\[((?:'.|[^\[\]'])*)\]", re.DOTALL)


def split_sheet(written: str) -> tuple[str | None, str]:
    """Return the name before a reference's "!", if it has one, and the rest."""
    if not (found := _SHEET.fullmatch(written)):
        return None, written
    return found[1][1:-1].replace("''", "'") if found[1].startswith("'") else found[1], found[2]


def grids_named(book: Book, name: str) -> list[Grid]:
    """Return the sheet with this name, or all from one to another for a name such as "Jan:Dec"."""
    ends = [folded(end) for end in name.split(":")]
    if not all(end in book.grids for end in ends):
        raise UnsureError(f"it refers to a sheet named {name}, which this workbook does not have")
    if len(ends) == 1:
        return [book.grids[ends[0]]]
    first, *_, last = sorted(map(list(book.grids).index, ends))
    return list(book.grids.values())[first : last + 1]


def moving_area(grid: Grid, edges: list[tuple[int, bool]], row: int, column: int) -> Callable[[Formula], Area]:
    """Return what gives the area for any formula, when it has these edges for one at this row and column."""
    (top, a), (left, b), (bottom, c), (right, d) = edges
    if a and b and c and d:
        fixed = Area(grid, min(top, bottom), min(left, right), max(top, bottom), max(left, right))
        return lambda at: fixed

    def area(at: Formula) -> Area:
        down, across = at.row - row - 1, at.column - column - 1
        # A name's reference goes round the sheet's edge.
        up, low = top if a else (top + down) % ROWS + 1, bottom if c else (bottom + down) % ROWS + 1
        near, far = left if b else (left + across) % COLUMNS + 1, right if d else (right + across) % COLUMNS + 1
        if up > low:
            up, low = low, up
        return Area(grid, up, near, low, far) if near <= far else Area(grid, up, far, low, near)

    return area


def table_around(book: Book, grid: Grid, row: int, column: int) -> Table | None:
    """Return the table that a cell is in, whose name the cell's formula may leave out."""
    # Formulas of one shape are compiled once for their whole column, so it must have no second table.
    tables = [table for table in book.tables.values() if table.area.overlap(Area(grid, 1, column, ROWS, column))]
    return tables[0] if len(tables) == 1 and tables[0].area.top <= row <= tables[0].area.bottom else None


def table_area(table: Table, inside: str) -> Callable[[Formula], Area]:
    """Return what gives the part of a table that the text inside a reference's brackets names."""
    grid, top, left, bottom, right = table.area
    first, last = top + table.header_rows, bottom - table.total_rows
    bands = {"#all": (top, bottom), "#data": (first, last), "#headers": (top, first - 1), "#totals": (last + 1, bottom)}
    is_this_row, inside = inside.startswith("@"), inside.removeprefix("@")
    rows, columns = [], []
    for item in map(folded, _ITEM.findall(inside) if inside.lstrip().startswith("[") else filter(None, [inside])):
        if item == "#this row":
            is_this_row = True
        elif item in bands:
            rows.append(bands[item])
        elif (name := re.sub("'(.)", r"\1", item)) in table.columns:
            columns.append(left + table.columns.index(name))
        else:
            raise UnsureError(f"it refers to a column named {name}, which its table does not have")
    up, low = min(rows or [bands["#data"]])[0], max(end for _, end in rows or [bands["#data"]])
    near, far = min(columns, default=left), max(columns, default=right)

    def area(at: Formula) -> Area:
        if up > low or (is_this_row and not first <= at.row <= last):
            raise FormulaError(Error.VALUE if is_this_row else Error.REF)
        return Area(grid, at.row, near, at.row, far) if is_this_row else Area(grid, up, near, low, far)

    return area


def crossed(value: Value, at: Formula) -> Value:
    """Return the one value that an ordinary formula takes from a range: that in its own row or column."""
    if type(value) is Array:
        return value.cells[0]
    if type(value) is not Area:
        return value
    grid, top, left, bottom, right = value
    row, column = top if top == bottom else at.row, left if left == right else at.column
    return grid.value(row, column) if top <= row <= bottom and left <= column <= right else Error.VALUE
