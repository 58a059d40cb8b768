"""This module lists the functions with the kinds of their arguments, and calls them as Excel does."""

import inspect
import math
from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import repeat
from typing import Any, TypeAlias, TypeVar

from desktop_agent.documents.formulas.cells import Area, Formula, array_of
from desktop_agent.documents.formulas.values import (
    Array,
    Error,
    FormulaError,
    UnsureError,
    Value,
    fitting,
    number,
    plain,
    require,
    sure,
    text,
    truth,
    whole,
)

_F = TypeVar("_F", bound=Callable[..., Any])
# The formula that is being calculated, and whether it calculates with each cell of a range.
Place: TypeAlias = tuple[Formula, bool]
_LONGEST_TEXT = 32_767


def as_it_is(value: Value) -> Value:
    return value


def strict_number(value: Value) -> float:
    require(type(value) is not bool, Error.VALUE)
    return number(value)


def _area(value: Value) -> Value:
    sure(type(plain(value)) is Area)
    return value


# In capitals, a letter gives an argument that is left empty its default, rather than 0.
CONVERSIONS: dict[str, Callable[[Value], Value]] = {
    # One value. Given an array, the function is called for each of its cells.
    "n": number,
    "d": strict_number,
    "i": whole,
    "t": text,
    "b": truth,
    "v": plain,
    "e": as_it_is,
    # Anything as it is, and only a range.
    "r": as_it_is,
    "c": _area,
    # These two are calculated as arrays even in an ordinary formula.
    "a": plain,
    "g": lambda value: array_of(plain(value)),
}
READY: dict[object, type] = {number: float, strict_number: float, text: str, truth: bool, _area: Area}


class Function:
    def __init__(self, kinds: str, calculate: Callable[..., Value]) -> None:
        """`kinds` has a letter for each argument. Those after "|" repeat, and "@" passes the Place first."""
        self.wants_place, self.calculate = kinds.startswith("@"), calculate
        self._first, _, self._repeated = kinds.removeprefix("@").partition("|")

    @cached_property
    def _parameters(self) -> list[inspect.Parameter]:
        return list(inspect.signature(self.calculate).parameters.values())[self.wants_place :]

    def kind(self, at: int) -> str:
        return (
            self._first[at] if at < len(self._first) else self._repeated[(at - len(self._first)) % len(self._repeated)]
        )

    def default(self, at: int) -> Value:
        return self._parameters[at].default

    def takes(self, count: int) -> bool:
        least = sum(each.default is each.empty and each.kind != each.VAR_POSITIONAL for each in self._parameters)
        if count <= len(self._first):
            return count >= max(least, bool(self._repeated))
        return bool(self._repeated) and (count - len(self._first)) % len(self._repeated) == 0


FUNCTIONS: dict[str, Function] = {}


def function(names: str, kinds: str) -> Callable[[_F], _F]:
    def add(calculate: _F) -> _F:
        FUNCTIONS.update(dict.fromkeys(names.split(), Function(kinds, calculate)))
        return calculate

    return add


def define(kinds: str, **functions: Callable[..., Value]) -> None:
    """Add short functions that take the same kinds of arguments. A "_" within a name stands for a point."""
    for name, calculate in functions.items():
        function(name.replace("_", "."), kinds)(calculate)


def applied(calculate: Callable[..., Value], *arguments: Value) -> Value:
    """Call a function, and return its failure as the error that Excel shows."""
    try:
        result = calculate(*arguments)
        if (kind := type(result)) is float:
            return result if math.isfinite(result) else Error.NUM
        if kind is int:
            return float(result)
    except FormulaError as failure:
        return failure.error
    except ZeroDivisionError:
        return Error.DIV0
    except (ArithmeticError, ValueError, LookupError, TypeError):
        raise UnsureError("it has arguments that are out of the ordinary") from None
    sure(kind is not str or len(result) <= _LONGEST_TEXT)
    return result


def converted(calculate: Callable[..., Value], values: list[Value], steps: list[Any]) -> Value:
    """Convert the arguments, and call a function."""
    try:
        for at, convert, ready in steps:
            if type(values[at]) is not ready:
                values[at] = convert(values[at])
    except FormulaError as failure:
        return failure.error
    return applied(calculate, *values)


def spread(calculate: Callable[..., Value], values: list[Value], lifted: list[int]) -> Array:
    """Call a function for each cell of those arrays whose places are in `lifted`. One row or column is repeated."""
    arrays = {at: values[at] for at in lifted if type(values[at]) is Array}
    height, width = max(each.height for each in arrays.values()), max(each.width for each in arrays.values())
    fitting(height * width)
    columns = [_stretched(value, height, width) if at in arrays else repeat(value) for at, value in enumerate(values)]
    # A whole column is mostly empty cells, which all give the same result.
    cells = list(map(lru_cache(1024, typed=True)(calculate) if height > 50_000 else calculate, *columns))
    if not {Area, Array, tuple}.isdisjoint(map(type, cells)):
        inner = [array_of(cell) for cell in cells]
        sure(all(len(each.cells) == 1 for each in inner))
        cells = [each.cells[0] for each in inner]
    return Array(cells, width)


def _stretched(array: Array, height: int, width: int) -> list[Value]:
    if (array.height, array.width) == (height, width):
        return array.cells
    rows = [row * width if array.width == 1 else row + [Error.NA] * (width - len(row)) for row in array.rows()]
    rows = rows * height if array.height == 1 else rows + [[Error.NA] * width] * (height - len(rows))
    return [cell for row in rows for cell in row]


def used(value: Value) -> Array:
    """Return the cells of a value, without the empty rows below a sheet's last one."""
    # An empty cell that has passed through a function counts as 0 after some, and as nothing after others.
    sure(type(value) is not Array or value.is_range or None not in value.cells)
    return value.used().array() if type(value) is Area else array_of(value)


def parts(arguments: tuple[Value, ...]) -> list[Value]:
    """Take apart the arguments that are several ranges in one."""
    return [part for each in arguments for part in (each if type(each) is tuple else (each,))]


def numbers_in(*arguments: Value) -> list[float]:
    """Return the numbers as SUM sees them: text and TRUE count only where they are given directly."""
    found: list[float] = []
    for each in arguments:
        if type(each) is float:
            found.append(each)
        elif type(each) is tuple:
            found += numbers_in(*each)
        elif type(each) is Area or type(each) is Array:
            cells = used(each).cells
            if Error in map(type, cells):
                raise FormulaError(next(cell for cell in cells if type(cell) is Error))
            found += [cell for cell in cells if type(cell) is float]
        else:
            # A lookup gives an empty cell in this way, and whether that counts as 0 varies.
            sure(each is not None)
            found.append(number(each))
    return found
