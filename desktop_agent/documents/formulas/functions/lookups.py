"""This module has the functions that look values up, and those that give references."""

import re
from bisect import bisect_left, bisect_right
from functools import cmp_to_key
from itertools import pairwise
from typing import Any

from desktop_agent.documents.formats.sheets.grid import column_name
from desktop_agent.documents.formulas.cells import COLUMNS, ROWS, Area, array_of
from desktop_agent.documents.formulas.values import (
    Array,
    Error,
    UnsureError,
    Value,
    folded,
    order,
    require,
    sure,
    whole,
)
from .calling import Place, define, function, used
from .criteria import NEARLY, has_wildcards, index_of, key_of, wildcards

_ORDER = cmp_to_key(order)
_MISSING = object()


def _table(value: Value) -> Area | Array:
    sure(type(value) in (Area, Array))
    return value  # type: ignore[no-any-return]


def _part(table: Area | Array, row: int, column: int) -> Value:
    """Return a cell, a row or a column, counted from 1. 0 stands for all."""
    if isinstance(table, Area):
        grid, top, left, bottom, right = table
        top, bottom = (top + row - 1,) * 2 if row else (top, bottom)
        left, right = (left + column - 1,) * 2 if column else (left, right)
        return Area(grid, top, left, bottom, right)
    if row and column:
        return table.cells[(row - 1) * table.width + column - 1]
    if row:
        return Array(table.cells[(row - 1) * table.width : row * table.width], table.width)
    return Array(table.cells[column - 1 :: table.width]) if column else table


def _cell(table: Area | Array, row: int, column: int) -> Value:
    if isinstance(table, Area):
        return table.grid.value(table.top + row - 1, table.left + column - 1)
    return _part(table, row, column)


def _exact(wanted: Value, line: Array, *, is_wild: bool, is_last: bool = False) -> int:
    """Return the place of a value from 1, or 0 if it is not there."""
    if is_wild and has_wildcards(wanted):
        fits = wildcards(folded(wanted)).fullmatch
        places = sorted(at for key, each in index_of(line).items() if type(key) is str and fits(key) for at in each)
    else:
        places = index_of(line).get(key_of(wanted), [])
    if not places:
        return 0
    at = places[-1 if is_last else 0]
    if type(wanted) is float and line.cells[at] != wanted:
        raise UnsureError(NEARLY)
    return at + 1


def _alike(wanted: Value, line: Array, direction: int) -> tuple[list[int], list[Any], bool]:
    """Return the places and the values of the cells of the wanted kind, rising, and whether they were in order."""
    key = ("alike", type(wanted), direction)
    if key not in line.known:
        places = [at for at, cell in enumerate(line.cells) if type(cell) is type(wanted)][::direction]
        values = [_ORDER(cell) if type(cell) is str else cell for cell in map(line.cells.__getitem__, places)]
        line.known[key] = places, values, all(one <= other for one, other in pairwise(values))
    return line.known[key]  # type: ignore[no-any-return]


def _sorted_place(wanted: Value, line: Array, direction: int = 1) -> int:
    """Return the place from 1 of the last value that is not past the wanted one, or 0."""
    sure(wanted is not None and not has_wildcards(wanted))
    places, values, is_in_order = _alike(wanted, line, direction)
    if type(wanted) is float:
        _exact(wanted, line, is_wild=False)
    wanted = _ORDER(wanted) if type(wanted) is str else wanted
    # A value past all others finds the last one, whatever their order.
    if not is_in_order and (direction < 0 or not all(value < wanted for value in values)):
        raise UnsureError("it looks for the nearest value in a list that is not sorted")
    if direction > 0:
        return places[at - 1] + 1 if (at := bisect_right(values, wanted)) else 0
    at = bisect_left(values, wanted)
    sure(bisect_right(values, wanted) - at < 2)
    return places[at] + 1 if at < len(values) else 0


def _place(wanted: Value, line: Value, direction: int) -> int:
    sure(type(wanted) is not str or len(wanted) < 256)
    if direction:
        found = _sorted_place(wanted, used(line), direction)
    else:
        found = 0 if wanted is None else _exact(wanted, used(line), is_wild=True)
    require(found, Error.NA)
    return found


@function("MATCH", "van")
def _match(wanted: Value, line: Value, way: float = 1) -> int:
    require(1 in (_table(line).height, line.width), Error.NA)
    return _place(wanted, line, (way > 0) - (way < 0))


def _offset_in(value: Value) -> int:
    # Here Excel has errors of its own for what is no number.
    sure(type(value) is not Error and (type(value) is not str or value.isdecimal()))
    return whole(value)


@function("VLOOKUP", "vaeb")
def _vlookup(wanted: Value, table: Value, column: Value, is_sorted: bool = True) -> Value:
    column = _offset_in(column)
    row = _place(wanted, _part(_table(table), 0, 1), is_sorted)
    require(column > 0, Error.VALUE)
    require(column <= table.width, Error.REF)
    return _cell(table, row, column)


@function("HLOOKUP", "vaeb")
def _hlookup(wanted: Value, table: Value, row: Value, is_sorted: bool = True) -> Value:
    row = _offset_in(row)
    column = _place(wanted, _part(_table(table), 1, 0), is_sorted)
    require(row > 0, Error.VALUE)
    require(row <= table.height, Error.REF)
    return _cell(table, row, column)


@function("LOOKUP", "vaa")
def _lookup(wanted: Value, table: Value, results: Value = None) -> Value:
    is_wide = _table(table).width > table.height
    at = _place(wanted, _part(table, int(is_wide), int(not is_wide)), 1)
    if results is None:
        return _cell(table, table.height, at) if is_wide else _cell(table, at, table.width)
    sure(1 in (_table(results).height, results.width) and at <= results.height * results.width)
    return _cell(results, at, 1) if results.width == 1 else _cell(results, 1, at)


@function("XMATCH", "vaII")
def _xmatch(wanted: Value, among: Value, way: int = 0, search: int = 1) -> Value:
    require(1 in (_table(among).height, among.width), Error.VALUE)
    sure(way in (-1, 0, 1, 2) and search in (-2, -1, 1, 2) and (way != 2 or abs(search) == 1))
    line = array_of(among) if wanted is None else used(among)
    if abs(search) == 2:
        sure(_alike(wanted, line, search // 2)[2] and len(index_of(line)) == len(line.cells))
    found = _exact(wanted, line, is_wild=way == 2, is_last=search == -1)
    if not found and abs(way) == 1:
        sure(wanted is not None)
        if "rising" not in line.known:
            line.known["rising"] = sorted(_ORDER(it) for it in line.cells if it is not None and type(it) is not Error)
        rising = line.known["rising"]
        at = bisect_left(rising, _ORDER(wanted)) - (way < 0)
        # Whether a heading or an empty cell counts as the next value varies.
        if 0 <= at < len(rising):
            sure(type(rising[at].obj) is type(wanted))
            found = _exact(rising[at].obj, line, is_wild=False, is_last=search == -1)
        else:
            sure(len(rising) == among.height * among.width)
    return found or Error.NA


@function("XLOOKUP", "vaaRII")
def _xlookup(
    wanted: Value, among: Value, results: Value, missing: Value = _MISSING, way: int = 0, search: int = 1
) -> Value:
    is_down = _table(among).width == 1 and among.height == _table(results).height
    require(is_down or (among.height == 1 and among.width == _table(results).width), Error.VALUE)
    if (at := _xmatch(wanted, among, way, search)) is Error.NA:
        return at if missing is _MISSING else missing
    return _part(results, at, 0) if is_down else _part(results, 0, at)


@function("INDEX", "aiii")
def _index(table: Value, row: int, column: int | None = None, area: int = 1) -> Value:
    sure(type(table) is not tuple and area == 1)
    table = table if type(table) is Area else array_of(table)
    if column is None:
        sure(1 in (table.height, table.width))
        row, column = (1, row) if table.height == 1 else (row, 1)
    require(row >= 0 and column >= 0, Error.VALUE)
    require(row <= table.height and column <= table.width, Error.REF)
    return _part(table, row, column)


@function("OFFSET", "ciiII")
def _offset(area: Area, down: int, across: int, height: int | None = None, width: int | None = None) -> Area:
    height, width = area.height if height is None else height, area.width if width is None else width
    sure(height >= 0 and width >= 0)
    top, left = area.top + down, area.left + across
    require(height and width and 0 < top <= ROWS - height + 1 and 0 < left <= COLUMNS - width + 1, Error.REF)
    return Area(area.grid, top, left, top + height - 1, left + width - 1)


def _counting(place: Place, area: Area | None, is_down: bool) -> Value:
    at, is_each = place
    area = area or (at.area if not at.spills else None) or Area(at.grid, at.row, at.column, at.row, at.column)
    first, last = (area.top, area.bottom) if is_down else (area.left, area.right)
    if first == last or not is_each:
        return first
    return Array(list(map(float, range(first, last + 1))), 1 if is_down else last - first + 1)


define(
    "@c",
    ROW=lambda place, area=None: _counting(place, area, True),
    COLUMN=lambda place, area=None: _counting(place, area, False),
)
define(
    "a",
    ROWS=lambda table: (table if type(table) is Area else array_of(table)).height,
    COLUMNS=lambda table: (table if type(table) is Area else array_of(table)).width,
)
define("ve", HYPERLINK=lambda address, label=_MISSING: address if label is _MISSING else label)


@function("ANCHORARRAY", "c")
def _spilled(first: Area) -> Value:
    formula = first.grid.formulas.get((first.top, first.left))
    sure(formula and formula.spills and first.size == 1)
    first.array()
    return formula.area if formula else None


@function("ISFORMULA", "c")
def _is_formula(area: Area) -> bool:
    sure(area.size == 1 and not any(it.area and it.area.overlap(area) for it in area.grid.formulas.values()))
    return (area.top, area.left) in area.grid.formulas


@function("ADDRESS", "iiIBT")
def _address(row: int, column: int, fixed: int = 1, is_a1: bool = True, sheet: str | None = None) -> str:
    require(0 < row <= ROWS and 0 < column <= COLUMNS and 0 < fixed < 5, Error.VALUE)
    sure(is_a1 and (sheet is None or re.fullmatch(r"[A-Za-z]{4,}\d*", sheet)))
    return f"{f'{sheet}!' if sheet else ''}{'$' * (fixed % 2)}{column_name(column - 1)}{'$' * (fixed < 3)}{row}"
