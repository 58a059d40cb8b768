"""This module has formualizer calculate finance and statistics. It is given only plain numbers of usual sizes."""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

from desktop_agent.documents.formulas.values import Array, Error, UnsureError, Value, plain, require, sure
from .calling import define, function, numbers_in

# What each letter lets through. Outside these bounds the library and Excel disagree on what is an error.
_BOUNDS: dict[str, Callable[[Any], bool]] = {
    "x": lambda value: True,
    "+": lambda value: value > 0,
    "0": lambda value: value >= 0,
    # A rate, a chance, a count, and a choice of two.
    "r": lambda value: value == 0 or (-0.5 < value <= 1 and abs(value) > 1e-6),
    "p": lambda value: 1e-6 < value < 1 - 1e-6,
    "k": lambda value: 1 <= value <= 2000 and value.is_integer(),
    "w": lambda value: 0 <= value <= 2000 and value.is_integer(),
    "?": lambda value: value in (0, 1),
    # A list of numbers.
    "l": lambda values: len(values) > 1,
}
# The arguments after a space may be left out.
_SIGNATURES = {
    "PMT": "r+x x?",
    "PV FV": "r+x x?",
    "NPER": "rxx x?",
    "ISPMT": "rwkx",
    "SLN": "00+",
    "SYD": "+0kk",
    "DB": "++kk k",
    "DDB": "+0kk +",
    "EFFECT NOMINAL": "pk",
    "RRI": "+++",
    "PDURATION": "p++",
    "MIRR": "lpp",
    "NORM.DIST NORMDIST": "xx+?",
    "NORM.S.DIST": "x?",
    "NORMSDIST": "x",
    "NORM.INV NORMINV": "px+",
    "NORM.S.INV NORMSINV": "p",
    "STANDARDIZE": "xx+",
    "CONFIDENCE CONFIDENCE.NORM CONFIDENCE.T": "p+k",
    "BINOM.DIST BINOMDIST": "wkp?",
    "POISSON POISSON.DIST EXPON.DIST EXPONDIST": "w+?",
    "T.DIST": "xk?",
    "T.DIST.2T CHISQ.DIST.RT": "+k",
    "T.INV T.INV.2T": "pk",
    "SKEW KURT": "l",
    "TRIMMEAN": "lp",
    "PERCENTRANK PERCENTRANK.INC": "lx k",
    "CORREL PEARSON RSQ SLOPE INTERCEPT STEYX COVAR COVARIANCE.P COVARIANCE.S": "ll",
    "FORECAST FORECAST.LINEAR": "xll",
    "ROMAN DEC2HEX DEC2BIN": "k",
}
_ADD_INS = ("EFFECT", "NOMINAL", "DEC2HEX", "DEC2BIN")


@cache
def _engine() -> Any:
    import formualizer

    engine = formualizer.Workbook()
    engine.add_sheet("S")
    return engine


@lru_cache(maxsize=4096)
def answer(formula: str) -> Value:
    _engine().set_formula("S", 1, 1, formula)
    if type(result := _engine().evaluate_cell("S", 1, 1)) not in (float, int, str) or (
        type(result) is float and not math.isfinite(result)
    ):
        raise UnsureError("it has arguments that are out of the ordinary")
    return result


def _ask(name: str, *arguments: float | list[float]) -> Value:
    written = (f"{{{';'.join(map(repr, each))}}}" if isinstance(each, list) else repr(each) for each in arguments)
    return answer(f"={name}({','.join(written)})")


def _delegate(name: str, signature: str) -> None:
    letters, least = signature.replace(" ", ""), len(signature.split()[0])

    @function(name, "".join("g" if letter == "l" else "d" if name in _ADD_INS else "n" for letter in letters))
    def calculate(*arguments: Value) -> Value:
        sure(len(arguments) >= least)
        lists = [each.cells for each in arguments if type(each) is Array]
        require(len(set(map(len, lists))) < 2, Error.NA)
        # A pair counts only if both of its cells hold numbers.
        rows = [row for row in zip(*lists, strict=True) if {type(plain(cell)) for cell in row} == {float}]
        columns = ([row[at] for row in rows] for at in range(len(lists)))
        given = [next(columns) if type(each) is Array else each for each in arguments]
        sure(all(_BOUNDS[letter](each) for letter, each in zip(letters, given, strict=False)))
        sure(name not in _RELATIONS or _RELATIONS[name](*given))
        return _ask(name, *given)


_RELATIONS: dict[str, Callable[..., bool]] = {
    **dict.fromkeys(("SYD", "DDB"), lambda cost, left, life, period, *_: left < cost and period <= life),
    "DB": lambda cost, left, life, period, months=12: left < cost and period <= life and months <= 12,
}
for _names, _signature in _SIGNATURES.items():
    for _name in _names.split():
        _delegate(_name, _signature)


# The library is wrong about interest when payments are made at the start of each period.
@function("IPMT", "nnnnnn")
def _interest(rate: float, period: float, periods: float, loan: float, end: float = 0, is_early: float = 0) -> float:
    require(1 <= period <= periods)
    sure(_BOUNDS["r"](rate) and period.is_integer() and is_early in (0, 1) and 1e-6 < (1 + rate) ** periods < 1e6)
    if not rate or (is_early and period == 1):
        return 0.0
    payment, growth = _ask("PMT", rate, periods, loan, end, is_early), (1 + rate) ** (period - 1)
    owed = loan * growth + payment * (1 + rate * is_early) * (growth - 1) / rate
    return float(-owed * rate / (1 + rate * is_early))


@function("PPMT", "nnnnnn")
def _principal(rate: float, period: float, periods: float, loan: float, end: float = 0, is_early: float = 0) -> float:
    interest = _interest(rate, period, periods, loan, end, is_early)
    return float(_ask("PMT", rate, periods, loan, end, is_early) - interest)


def _summed(part: Callable[..., float]) -> Callable[..., float]:
    def summed(rate: float, periods: float, loan: float, first: float, last: float, is_early: float) -> float:
        require(rate > 0 and loan > 0 and 1 <= first <= last <= periods and is_early in (0, 1))
        sure(all(map(_BOUNDS["k"], (periods, first, last))))
        return sum(part(rate, float(at), periods, loan, 0.0, is_early) for at in range(int(first), int(last) + 1))

    return summed


define("dddddd", CUMIPMT=_summed(_interest), CUMPRINC=_summed(_principal))


@function("NPV", "n|r")
def _present_value(rate: float, *flows: Value) -> float:
    return sum(flow / (1 + rate) ** at for at, flow in enumerate(numbers_in(*flows), 1))


def _root(rate: Value, flows: list[float], times: list[float]) -> float:
    """Return a rate of return, if it is the only one and does bring the flows to nothing."""
    signs = [flow > 0 for flow in flows if flow]
    sure(sum(one != other for one, other in pairwise(signs)) == 1 and -0.5 < rate < 2)
    # The library stops a few digits short.
    for _ in range(3):
        terms = [flow / (1 + rate) ** time for flow, time in zip(flows, times, strict=True)]
        step = sum(terms) * (1 + rate) / sum(term * time for term, time in zip(terms, times, strict=True))
        sure(abs(step) < 1e-5)
        rate += step
    return float(rate)


@function("IRR", "aN")
def _return(values: Value, guess: float = 0.1) -> float:
    sure(-0.5 < guess < 2 and (flows := numbers_in(values)))
    return _root(_ask("IRR", flows, guess), flows, list(map(float, range(len(flows)))))


@function("RATE", "nnnnnN")
def _rate(
    periods: float, payment: float, start: float, end: float = 0, is_early: float = 0, guess: float = 0.1
) -> float:
    sure(_BOUNDS["k"](periods) and is_early in (0, 1) and -0.5 < guess < 2)
    flows = [start + payment * is_early, *[payment] * int(periods - 1), end + payment * (1 - is_early)]
    rate = _ask("RATE", periods, payment, start, end, is_early, guess)
    return _root(rate, flows, list(map(float, range(len(flows)))))


def _dated(values: Array, dates: Array) -> tuple[list[float], list[float]]:
    flows, days = numbers_in(values), [float(int(day)) for day in numbers_in(dates)]
    sure(1 < len(flows) == len(values.cells) == len(days) == len(dates.cells) and min(days) == days[0] > 0)
    return flows, days


@function("XNPV", "dgg")
def _dated_value(rate: float, values: Array, dates: Array) -> Value:
    sure(rate > 0)
    return _ask("XNPV", rate, *_dated(values, dates))


@function("XIRR", "ggN")
def _dated_return(values: Array, dates: Array, guess: float = 0.1) -> float:
    flows, days = _dated(values, dates)
    sure(flows[0] and days == sorted(days))
    return _root(_ask("XIRR", flows, days, guess), flows, [(day - days[0]) / 365 for day in days])
