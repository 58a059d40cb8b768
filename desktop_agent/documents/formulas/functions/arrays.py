"""This module has the functions that give arrays."""

import math
from collections import Counter
from functools import cmp_to_key

from desktop_agent.documents.formulas.values import Array, Error, Value, fitting, order, require, sure, truth, whole
from .calling import define, function, numbers_in
from .criteria import key_of

_MISSING = object()
_ORDER = cmp_to_key(order)


@function("FILTER", "ggR")
def _filter(table: Array, tests: Array, missing: Value = _MISSING) -> Value:
    is_down = tests.width == 1 and tests.height == table.height
    require(is_down or (tests.height == 1 and tests.width == table.width), Error.VALUE)
    rows = (table if is_down else table.turned()).rows()
    chosen = [row for row, test in zip(rows, tests.cells, strict=True) if truth(test)]
    if not chosen and missing is not _MISSING:
        return missing
    return Array.of_rows(chosen) if is_down else Array.of_rows(chosen).turned()


@function("SORTBY", "g|gi")
def _sort_by(table: Array, *pairs: Value) -> Array:
    is_down = pairs[0].width == 1 and pairs[0].height == table.height
    rows = (table if is_down else table.turned()).rows()
    places = list(range(len(rows)))
    for keys, way in reversed(list(zip(pairs[::2], pairs[1::2], strict=True))):
        require(
            way in (1, -1) and (keys.height, keys.width) == ((len(rows), 1) if is_down else (1, len(rows))), Error.VALUE
        )
        sure(Error not in map(type, keys.cells))
        # Empty cells come last either way.
        filled = [at for at in places if keys.cells[at] is not None]
        filled.sort(key=[_ORDER(cell) for cell in keys.cells].__getitem__, reverse=way < 0)
        places = filled + [at for at in places if keys.cells[at] is None]
    result = Array.of_rows([rows[at] for at in places])
    return result if is_down else result.turned()


@function("SORT", "gGIB")
def _sort(table: Array, by: Array | None = None, way: int = 1, is_across: bool = False) -> Array:
    if is_across:
        return _sort(table.turned(), by, way).turned()
    sure(not by or len(by.cells) == 1)
    require(0 < (column := whole(by.cells[0]) if by else 1) <= table.width, Error.VALUE)
    return _sort_by(table, Array(table.cells[column - 1 :: table.width]), way)


@function("UNIQUE", "gBB")
def _unique(table: Array, is_across: bool = False, only_once: bool = False) -> Array:
    if is_across:
        return _unique(table.turned(), False, only_once).turned()
    keys = [tuple(map(key_of, row)) for row in table.rows()]
    counts, firsts = Counter(keys), dict(zip(reversed(keys), reversed(table.rows()), strict=True))
    return Array.of_rows([firsts[key] for key, count in counts.items() if count == 1 or not only_once])


@function("SEQUENCE", "IINN")
def _sequence(height: int = 1, width: int = 1, start: float = 1.0, step: float = 1.0) -> Array:
    sure(height > 0 and width > 0)
    fitting(height * width)
    return Array([start + step * at for at in range(height * width)], width)


@function("MMULT", "gg")
def _product(left: Array, right: Array) -> Array:
    is_numbers = len(numbers_in(left, right)) == len(left.cells) + len(right.cells)
    require(is_numbers and left.width == right.height, Error.VALUE)
    fitting(len(left.cells) * right.width)
    columns = right.turned().rows()
    sums = [math.fsum(map(float.__mul__, row, column)) for row in left.rows() for column in columns]
    return Array(sums, right.width)


def _stacked(*tables: Array) -> Array:
    width = max(table.width for table in tables)
    fitting(width * sum(table.height for table in tables))
    return Array.of_rows([row + [Error.NA] * (width - len(row)) for table in tables for row in table.rows()])


def _cut(table: Array, down: int | None, across: int | None, *, keeps: bool) -> Array:
    def part(count: int | None) -> slice:
        return slice(None) if count is None else slice(count) if (count >= 0) == keeps else slice(count, None)

    return Array.of_rows([row[part(across)] for row in table.rows()[part(down)]])


def _picked(table: Array, *places: Array) -> Array:
    rows, wanted = table.rows(), [whole(cell) for each in places for cell in each.cells]
    require(all(0 < abs(at) <= len(rows) for at in wanted), Error.VALUE)
    return Array.of_rows([rows[at - (at > 0)] for at in wanted])


@function("TOCOL", "gIB")
def _to_column(table: Array, skipped: int = 0, is_by_column: bool = False) -> Array:
    sure(0 <= skipped < 4)
    cells = (table.turned() if is_by_column else table).cells
    return Array([it for it in cells if not (skipped & 1 and it is None) and not (skipped & 2 and type(it) is Error)])


define("g", TRANSPOSE=lambda table: table.turned())
define("gIB", TOROW=lambda table, skipped=0, is_by_column=False: _to_column(table, skipped, is_by_column).turned())
define("|g", VSTACK=_stacked, HSTACK=lambda *tables: _stacked(*(table.turned() for table in tables)).turned())
define("g|g", CHOOSEROWS=_picked, CHOOSECOLS=lambda table, *places: _picked(table.turned(), *places).turned())
define(
    "gII",
    TAKE=lambda table, down=None, across=None: _cut(table, down, across, keeps=True),
    DROP=lambda table, down=None, across=None: _cut(table, down, across, keeps=False),
)
