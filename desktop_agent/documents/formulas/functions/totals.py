"""This module has the functions that make one figure of many numbers."""

import contextlib
import math
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable
from functools import reduce
from itertools import islice
from operator import add

from desktop_agent.documents.formulas.cells import SMALL, Area, Formula, WaitError, array_of
from desktop_agent.documents.formulas.values import (
    Array,
    Error,
    FormulaError,
    Value,
    kept,
    number,
    require,
    settled,
    sure,
)
from .calling import FUNCTIONS, applied, define, function, numbers_in, parts, used

Numbers = list[float]


def total(numbers: Numbers, start: float = 0.0) -> float:
    # One by one, as Excel adds. Python's own sum is more exact from 3.12 on.
    return settled(reduce(add, numbers, start), numbers[-1]) if numbers else start


def _as_range(value: Value) -> Value:
    """Let empty cells pass, for a sum to which it is all one whether they count as 0."""
    return Array(value.cells, value.width, is_range=True) if type(value) is Array else value


@function("SUM", "|r")
def _sum(*arguments: Value) -> float:
    if len(arguments) > 1 or type(area := arguments[0]) is not Area or area.height <= SMALL:
        return total(numbers_in(*map(_as_range, arguments)))
    # A running total goes on from that of the row before.
    key = ("running", area.top, area.left, area.right)
    bottom, start = area.grid.known.get(key, (area.bottom, 0.0))
    rest, start = (area._replace(top=bottom + 1), start) if bottom < area.bottom else (area, 0.0)
    result = total(numbers_in(rest), start)
    area.grid.known[key] = area.bottom, result
    return result


def average(numbers: Numbers) -> float:
    return total(numbers) / len(numbers)


def _squares(numbers: Numbers) -> float:
    mean = math.fsum(numbers) / len(numbers)
    return math.fsum((each - mean) ** 2 for each in numbers)


@function("MODE MODE.SNGL", "a|r")
def _mode(*arrays: Value) -> Value:
    sure(all(len(cells := used(each).cells) > 1 or type(cells[0]) is float for each in arrays))
    numbers = numbers_in(*arrays)
    return next((value for value, times in Counter(numbers).most_common(1) if times > 1), Error.NA)


def _at(ordered: Numbers, place: float) -> float:
    """Return the number at a place from 0 that may lie between two."""
    require(0 <= (place := kept(place)) <= len(ordered) - 1)
    low = ordered[int(place)]
    return low + (ordered[math.ceil(place)] - low) * (place % 1)


def _positive(numbers: Numbers) -> Numbers:
    sure(numbers)
    require(min(numbers) > 0)
    return numbers


_OF_NUMBERS: dict[str, Callable[[Numbers], Value]] = {
    "AVERAGE": average,
    "MAX": lambda each: max(each, default=0),
    "MIN": lambda each: min(each, default=0),
    "PRODUCT": lambda each: math.prod(each) if each else 0,
    "STDEV STDEV.S": lambda each: math.sqrt(_squares(each) / (len(each) - 1)),
    "STDEVP STDEV.P": lambda each: math.sqrt(_squares(each) / len(each)),
    "VAR VAR.S": lambda each: _squares(each) / (len(each) - 1),
    "VARP VAR.P": lambda each: _squares(each) / len(each),
    "MEDIAN": lambda each: _at(sorted(each), (len(each) - 1) / 2),
    "SUMSQ": lambda each: math.fsum(value * value for value in each),
    "DEVSQ": lambda each: _squares(each) if each else Error.NUM,
    "AVEDEV": lambda each: average([abs(it - mean) for mean in [average(each)] for it in each]) if each else Error.NUM,
    "GEOMEAN": lambda each: math.exp(average(list(map(math.log, _positive(each))))),
    "HARMEAN": lambda each: 1 / average([1 / value for value in _positive(each)]),
}
for _names, _calculate in _OF_NUMBERS.items():
    function(_names, "|r")(lambda *arguments, calculate=_calculate: calculate(numbers_in(*arguments)))


def _with_text(arguments: tuple[Value, ...]) -> Numbers:
    """Return the numbers as AVERAGEA sees them: text in a cell is 0, and TRUE is 1."""
    sure(all(type(each) is Area or type(each) is float for each in arguments))
    cells = (cell for each in arguments for cell in used(each).cells if cell is not None)
    return [0.0 if type(cell) is str else number(cell) for cell in cells]


define(
    "|r",
    AVERAGEA=lambda *each: average(_with_text(each)),
    MAXA=lambda *each: max(_with_text(each), default=0),
    MINA=lambda *each: min(_with_text(each), default=0),
)
define("c", COUNTBLANK=lambda area: area.size - sum(cell is not None and cell != "" for cell in used(area).cells))


@function("COUNTA", "|r")
def _count_filled(*arguments: Value) -> int:
    # An empty cell that a lookup gives may count.
    sure(None not in arguments)
    return sum(len(cells := used(each).cells) - cells.count(None) for each in parts(arguments))


@function("COUNT", "|r")
def _count(*arguments: Value) -> int:
    count = 0
    for each in parts(arguments):
        with contextlib.suppress(FormulaError):
            is_many = type(each) in (Area, Array)
            count += list(map(type, used(each).cells)).count(float) if is_many else len(numbers_in(each))
    return count


@function("SUMPRODUCT", "|g")
def _sumproduct(*arrays: Array) -> float:
    require(len({(each.height, each.width) for each in arrays}) == 1, Error.VALUE)
    numbers_in(*map(_as_range, arrays))
    sure(len(arrays[0].cells) > 1 or all(type(each.cells[0]) is float for each in arrays))
    columns = ([cell if type(cell) is float else 0.0 for cell in each.cells] for each in arrays)
    return reduce(add, map(math.prod, zip(*columns, strict=True)))


def _ordered(value: Value) -> Numbers:
    sure(type(value) in (Area, Array, tuple, float))
    known = {} if type(value) is tuple else used(value).known
    if "ordered" not in known:
        known["ordered"] = sorted(numbers_in(value))
    return known["ordered"]  # type: ignore[no-any-return]


@function("SMALL", "an")
def _small(among: Value, place: float, is_reversed: bool = False) -> float:
    require(1 <= place <= len(ordered := _ordered(among)))
    sure(place.is_integer())
    return ordered[-int(place) if is_reversed else int(place) - 1]


@function("PERCENTILE PERCENTILE.INC", "an")
def _percentile(among: Value, share: float) -> float:
    require(0 <= share <= 1)
    return _at(ordered := _ordered(among), share * (len(ordered) - 1))


@function("PERCENTILE.EXC", "an")
def _exclusive(among: Value, share: float) -> float:
    return _at(ordered := _ordered(among), kept(share * (len(ordered) + 1)) - 1)


function("LARGE", "an")(lambda among, place: _small(among, place, True))
function("QUARTILE QUARTILE.INC", "an")(lambda among, quarter: _percentile(among, math.floor(quarter) / 4))
function("QUARTILE.EXC", "ai")(lambda among, quarter: _exclusive(among, quarter / 4))


@function("RANK RANK.EQ", "ncb")
def _rank(value: float, among: Area, is_rising: bool = False, tied: float = 0) -> float:
    try:
        ordered = _ordered(among)
    except FormulaError:
        sure(False)
    first, after = bisect_left(ordered, value), bisect_right(ordered, value)
    require(first < after, Error.NA)
    near = ordered[max(0, first - 1) : first] + ordered[after : after + 1]
    sure(all(kept(each) != kept(value) for each in near))
    return (first if is_rising else len(ordered) - after) + 1 + tied * (after - first - 1)


function("RANK.AVG", "ncb")(lambda value, among, is_rising=False: _rank(value, among, is_rising, 0.5))


@function("FREQUENCY", "aa")
def _frequency(among: Value, bins: Value) -> Array:
    ordered, limits = _ordered(among), numbers_in(bins)
    sure(limits and len(limits) == len(array_of(bins).cells))
    counts, done = {}, 0
    for limit in sorted({*limits, math.inf}):
        counts[limit] = float(bisect_right(ordered, limit) - done)
        done += int(counts[limit])
    return Array([counts.pop(limit, 0.0) for limit in (*limits, math.inf)])


_BY_NUMBER = "AVERAGE COUNT COUNTA MAX MIN PRODUCT STDEV STDEVP SUM VAR VARP MEDIAN MODE LARGE SMALL"
_BY_NUMBER += " PERCENTILE QUARTILE PERCENTILE.EXC QUARTILE.EXC"


def _visible(area: Area, skips_hidden: bool | None, nested: str) -> list[Value]:
    """Return the cells, without filtered rows and without the results of functions whose names match `nested`."""
    grid, area = area.grid, area.used()
    hidden = {row for row in range(area.top, area.bottom + 1) if row in grid.hidden_rows} if grid.hidden_rows else set()
    if hidden and not skips_hidden:
        # The file does not say whether a filter or a person hid a row.
        sure(not grid.filters or skips_hidden is not None)
        sure(not grid.filters or all(any(it.top < row <= it.bottom for it in grid.filters) for row in hidden))
        hidden = hidden if grid.filters else set()
    cells = []
    for place in area.places():
        formula = grid.formulas.get(place)
        if place[0] not in hidden and not (formula and nested and re.search(nested, formula.shape.text.upper())):
            cells.append(place)
    # A subtotal may lie within its own range, so the skipped cells are not waited for.
    if any(type(grid.peek(*place)) not in (float, str, bool, Error, type(None)) for place in cells):
        raise WaitError([it for place in cells if type(it := grid.peek(*place)) is Formula])
    return [grid.peek(*place) for place in cells]


@function("SUBTOTAL", "i|c")
def _subtotal(way: int, first: Area, *others: Area) -> Value:
    require(way in range(1, 12) or way in range(101, 112), Error.VALUE)
    cells = [cell for area in (first, *others) for cell in _visible(area, way > 100, r"SUBTOTAL\(|AGGREGATE\(")]
    return FUNCTIONS[_BY_NUMBER.split()[way % 100 - 1]].calculate(Array([*cells, None], is_range=True))


@function("AGGREGATE", "ii|a")
def _aggregate(way: int, options: int, *arguments: Value) -> Value:
    sure(0 < way < 20 and 0 <= options < 8 and arguments and (way < 14 or len(arguments) == 2))
    cells: list[Value] = [None]
    for each in islice(arguments, 1 if way > 13 else None):
        sure(type(each) is Area or way > 13)
        nested = r"SUBTOTAL\(|AGGREGATE\(" * (options < 4)
        cells += _visible(each, options % 2 == 1 or None, nested) if type(each) is Area else array_of(each).cells
    kept_cells = Array([cell for cell in cells if not (options & 2 and type(cell) is Error)], is_range=True)
    calculate = FUNCTIONS[_BY_NUMBER.split()[way - 1]].calculate
    if way < 14:
        return calculate(kept_cells)
    places = array_of(arguments[1])
    found = [applied(lambda place: calculate(kept_cells, number(place)), each) for each in places.cells]
    return found[0] if len(found) == 1 else Array(found, places.width)
