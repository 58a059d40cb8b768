"""This module has the functions of one or two numbers. Rounding goes by the 15 digits that Excel keeps."""

import math
from collections.abc import Callable
from decimal import ROUND_DOWN, ROUND_HALF_UP, ROUND_UP, Context, Decimal

from desktop_agent.documents.formulas.values import Error, Value, kept, require, sure
from .calling import define, function, numbers_in

_WIDE = Context(prec=700)


def rounded(value: float, places: int = 0, way: str = ROUND_HALF_UP) -> float:
    sure(abs(places) < 300)
    # Far from a half, Python's own rounding gives the same.
    if way == ROUND_HALF_UP and (scaled := abs(value) * 10.0**places) < 1e11 and abs(scaled % 1 - 0.5) > 1e-3:
        return round(float(value), places)
    return float(Decimal(f"{value:.15g}").quantize(Decimal(1).scaleb(-places), way, _WIDE))


def _multiple(value: float, step: float, way: Callable[[float], float]) -> float:
    return kept(way(kept(value / step)) * step) if step else 0.0


@function("INT", "n")
def _int(value: float) -> int:
    return math.floor(kept(value))


@function("MOD", "nn")
def _mod(value: float, divisor: float) -> float:
    left, times = value % divisor, kept(value / divisor)
    # Where the division comes out even but for noise, versions of Excel differ.
    sure(abs(times) < 1e12 and (not left or not times.is_integer()))
    return left


@function("CEILING", "nn")
def _ceiling(value: float, step: float) -> float:
    require(value <= 0 or step >= 0)
    return _multiple(value, step, math.ceil)


@function("FLOOR", "nn")
def _floor(value: float, step: float) -> float:
    require(value <= 0 or step >= 0)
    require(step or not value, Error.DIV0)
    return _multiple(value, step, math.floor)


@function("MROUND", "dd")
def _mround(value: float, step: float) -> float:
    require(value * step >= 0)
    # Which way Excel takes a half of a decimal step is undefined.
    sure(not step or kept(value / step) % 1 != 0.5 or (value / step) % 1 == 0.5)
    return _multiple(value, step, rounded)


@function("CEILING.MATH CEILING.PRECISE ISO.CEILING", "nNN")
def _ceiling_math(value: float, step: float = 1, away: float = 0) -> float:
    return _multiple(value, abs(step), math.floor if away and value < 0 else math.ceil)


@function("FLOOR.MATH FLOOR.PRECISE", "nNN")
def _floor_math(value: float, step: float = 1, toward: float = 0) -> float:
    return _multiple(value, abs(step), math.ceil if toward and value < 0 else math.floor)


@function("LOG", "nn")
def _log(value: float, base: float = 10) -> float:
    require(value > 0 and base > 0)
    return math.log10(value) if base == 10 else math.log(value) / math.log(base)


def _within(calculate: Callable[[float], float]) -> Callable[[float], Value]:
    def checked(value: float) -> Value:
        try:
            return calculate(value)
        except (ValueError, OverflowError):
            return Error.NUM

    return checked


def _wholes(arguments: tuple[Value, ...]) -> list[int]:
    sure(all(type(each) not in (bool, str) for each in arguments) and (found := numbers_in(*arguments)))
    require(min(found) >= 0)
    sure(max(found) < 2**26)
    return list(map(int, found))


def _choosing(count: Callable[[int, int], int]) -> Callable[[int, int], Value]:
    def checked(among: int, taken: int) -> Value:
        sure(0 < among < 1000)
        return count(among, taken) if 0 <= taken <= among else Error.NUM

    return checked


_OF_MATH = ("sqrt", "exp", "log10", "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "degrees")
define(
    "n", **{name.upper(): _within(getattr(math, name)) for name in (*_OF_MATH, "radians", "asinh", "acosh", "atanh")}
)
define(
    "n",
    ABS=lambda value: abs(value),
    SIGN=lambda value: (value > 0) - (value < 0),
    LN=_within(math.log),
    EVEN=lambda value: math.copysign(_multiple(abs(value), 2, math.ceil), value),
    ODD=lambda value: (_multiple(abs(value) + 1, 2, math.ceil) - 1) * (-1 if value < 0 else 1),
    FACT=lambda value: math.factorial(int(value)) if 0 <= value < 171 else Error.NUM,
)
define(
    "ni",
    ROUND=lambda value, places: rounded(value, places),
    ROUNDUP=lambda value, places: rounded(value, places, ROUND_UP),
    ROUNDDOWN=lambda value, places: rounded(value, places, ROUND_DOWN),
    TRUNC=lambda value, places=0: rounded(value, places, ROUND_DOWN),
)
define("", PI=lambda: math.pi)
define("nn", ATAN2=lambda across, up: math.atan2(up, across) if across or up else Error.DIV0)
define("ii", COMBIN=_choosing(math.comb), PERMUT=_choosing(math.perm))
define("|r", GCD=lambda *each: math.gcd(*_wholes(each)), LCM=lambda *each: math.lcm(*_wholes(each)))


@function("QUOTIENT", "dd")
def _quotient(value: float, divisor: float) -> int:
    sure(int(value / divisor) == int(kept(value / divisor)))
    return int(value / divisor)
