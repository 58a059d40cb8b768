"""This module has the operators, and the functions that combine and test values."""

import math
import operator
from collections.abc import Callable

from desktop_agent.documents.formulas.cells import Area
from desktop_agent.documents.formulas.values import (
    Array,
    Error,
    Value,
    equal,
    number,
    order,
    plain,
    require,
    sure,
    text,
)
from .calling import define, function, parts, used


@function("POWER", "nn")
def _power(base: float, exponent: float) -> float:
    require(base or exponent)
    require(base or exponent > 0, Error.DIV0)
    # Excel takes some odd roots of negative numbers.
    sure(base >= 0 or exponent.is_integer() or exponent == 0.5)
    require(base >= 0 or exponent.is_integer())
    return math.pow(base, exponent)


OPERATORS: dict[str, Callable[[Value, Value], Value]] = {
    "+": lambda left, right: number(left) + number(right),
    "-": lambda left, right: number(left) - number(right),
    "*": lambda left, right: number(left) * number(right),
    "/": lambda left, right: number(left) / number(right),
    "^": lambda left, right: _power(number(left), number(right)),
    "&": lambda left, right: text(left) + text(right),
    "=": equal,
    "<>": lambda left, right: not equal(left, right),
    "<": lambda left, right: order(left, right) < 0,
    "<=": lambda left, right: order(left, right) <= 0,
    ">": lambda left, right: order(left, right) > 0,
    ">=": lambda left, right: order(left, right) >= 0,
}
# For two numbers that are not close together, and give no error, these do the same.
QUICK: dict[str, Callable[[float, float], Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def _truths(arguments: tuple[Value, ...]) -> list[bool]:
    found = []
    for each in parts(arguments):
        sure(type(each) is not str)
        cells = used(each).cells if type(each) in (Area, Array) else [each]
        found += [bool(cell) for cell in cells if type(plain(cell)) in (float, bool)]
    require(found, Error.VALUE)
    return found


@function("_SAME", "vv")
def _same(one: Value, other: Value) -> bool:
    sure(one is not None or other not in (0, ""))
    return equal(one, other)


define(
    "|r",
    AND=lambda *tests: all(_truths(tests)),
    OR=lambda *tests: any(_truths(tests)),
    XOR=lambda *tests: sum(_truths(tests)) % 2 == 1,
)
define("", TRUE=lambda: True, FALSE=lambda: False, NA=lambda: Error.NA)
define("b", NOT=lambda test: not test)
define("d", ISEVEN=lambda value: int(value) % 2 == 0, ISODD=lambda value: int(value) % 2 == 1)
define("r", ISREF=lambda value: type(value) in (Area, tuple))
define(
    "e",
    ISBLANK=lambda value: value is None,
    ISNUMBER=lambda value: type(value) is float,
    ISTEXT=lambda value: type(value) is str,
    ISNONTEXT=lambda value: type(value) is not str,
    ISLOGICAL=lambda value: type(value) is bool,
    ISERROR=lambda value: type(value) is Error,
    ISERR=lambda value: type(value) is Error and value is not Error.NA,
    ISNA=lambda value: value is Error.NA,
    ERROR_TYPE=lambda value: list(Error).index(value) + 1 if type(value) is Error else Error.NA,
)


def _first(value: Value) -> Value:
    # Given several cells, these functions take the first, except in some array formulas.
    sure(len(cells := used(value).cells) == 1)
    return cells[0]


define(
    "r",
    N=lambda value: float(it) if type(it := plain(_first(value))) in (float, bool) else 0,
    T=lambda value: it if type(it := plain(_first(value))) is str else "",
    TYPE=lambda value: {str: 2, bool: 4, Error: 16}.get(type(_first(value)), 1),
)
