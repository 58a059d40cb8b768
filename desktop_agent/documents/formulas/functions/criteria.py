"""This module has the functions that count and add the cells which meet criteria, such as ">5" or "A*"."""

import operator
import re
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache

from desktop_agent.documents.formulas.cells import ROWS, SMALL, Area, Formula, WaitError
from desktop_agent.documents.formulas.values import (
    Array,
    Error,
    UnsureError,
    Value,
    folded,
    kept,
    number_in,
    order,
    plain,
    require,
    sure,
)
from .calling import define, function
from .totals import average, total

_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_WORDS: dict[str, Value] = {"true": True, "false": False} | {error.value.lower(): error for error in Error}
NEARLY = "it looks for a number that differs from a cell's only by a remainder of rounding"


@lru_cache(maxsize=256)
def wildcards(pattern: str) -> re.Pattern[str]:
    """Return the expression for a text in which * is anything, ? is one character, and ~ takes that meaning away."""
    sure(not re.search(r"~(?![*?~])", pattern.replace("~~", "")))
    pieces = [""]
    for token in re.findall(r"~.|.", pattern, re.DOTALL):
        if token == "*":
            pieces.append("")
        else:
            pieces[-1] += "." if token == "?" else re.escape(token[-1])
    # Each middle piece takes its first place for good, or many stars would take for ever.
    middle = "".join(f"(?>.*?{piece})" for piece in pieces[1:-1])
    return re.compile(pieces[0] + middle + f".*{pieces[-1]}" * (len(pieces) > 1), re.DOTALL | re.IGNORECASE)


def has_wildcards(value: Value) -> bool:
    return type(value) is str and ("*" in value or "?" in value or "~" in value)


def key_of(value: Value) -> object:
    """Return something that is equal for values which a lookup could take for the same."""
    return folded(value) if type(value) is str else kept(value) if type(value) is float else (value,)


def index_of(array: Array) -> dict[object, list[int]]:
    if "index" not in array.known:
        index = array.known["index"] = defaultdict(list)
        for at, cell in enumerate(array.cells):
            index[key_of(cell)].append(at)
    return array.known["index"]  # type: ignore[no-any-return]


def _spelled(array: Array) -> dict[object, list[int]]:
    """Return the places of the texts that spell a number, by that number. Those in doubt are under None."""
    if "spelled" not in array.known:
        found = array.known["spelled"] = defaultdict(list)
        for key, places in index_of(array).items():
            try:
                if type(key) is str and (value := number_in(key)) is not None:
                    found[value if key == key.strip() else None] += places
            except UnsureError:
                found[None] += places
    return array.known["spelled"]  # type: ignore[no-any-return]


def _meeting(array: Array, criterion: Value) -> set[int]:
    key = ("meeting", type(criterion), criterion)
    if key not in array.known:
        if len(array.known) * len(array.cells) > 20_000_000:
            array.known = {name: it for name, it in array.known.items() if type(name) is str}
        array.known[key] = _find(array, criterion)
    return array.known[key]  # type: ignore[no-any-return]


def _find(array: Array, criterion: Value) -> set[int]:
    sign, wanted, cells = "", 0.0 if criterion is None else criterion, array.cells
    if type(criterion) is str:
        sure(len(criterion) < 256)
        sign = next((each for each in ("<=", ">=", "<>", "<", ">", "=") if criterion.startswith(each)), "")
        wanted = criterion[len(sign) :]
        value = number_in(wanted)
        wanted = _WORDS.get(wanted.lower(), wanted) if value is None else value
    if test := _TESTS.get(sign):
        sure(wanted != "" and type(wanted) is not Error)
        if type(wanted) is not float:
            return {at for at, cell in enumerate(cells) if type(cell) is type(wanted) and test(order(cell, wanted), 0)}
        _exactly(array, wanted)
        return {at for at, cell in enumerate(cells) if type(cell) is float and test(cell, wanted)}
    index = index_of(array)
    if wanted == "":
        found = index.get((None,), []) + ([] if sign else index.get("", []))
    elif has_wildcards(wanted):
        fits = wildcards(folded(str(wanted))).fullmatch
        found = [at for key, places in index.items() if type(key) is str and fits(key) for at in places]
    elif type(wanted) is float:
        found = _exactly(array, wanted)
        if sign != "<>":
            sure(None not in _spelled(array))
            found = found + _spelled(array).get(wanted, [])
    else:
        found = index.get(key_of(wanted), [])
    return set(range(len(cells))).difference(found) if sign == "<>" else set(found)


def _exactly(array: Array, wanted: float) -> list[int]:
    found = index_of(array).get(kept(wanted), [])
    if any(array.cells[at] != wanted for at in found):
        raise UnsureError(NEARLY)
    return found


def _meeting_in(area: Area, criterion: Value) -> set[int]:
    # A range that grows down the sheet, as in a search for repeats, uses one index of its whole column.
    key, known = ("growing", area.top, area.left, area.right), area.grid.known
    if area.height > SMALL and area not in known and known.setdefault(key, area.bottom) < area.bottom:
        try:
            found, size = _meeting(area._replace(bottom=ROWS).used().array(), criterion), area.size
            if area.bottom <= area.grid.height:
                return {at for at in found if at < size}
        except (WaitError, UnsureError):
            known[key] = ROWS
    return _meeting(area.array(), criterion)


def _matches(values: Area, pairs: tuple[Value, ...]) -> tuple[set[int], int]:
    """Return the places that meet all criteria, and how many rows were looked at."""
    areas = [values, *pairs[::2]]
    require(len({(area.height, area.width) for area in areas}) == 1, Error.VALUE)
    height = max(area.used().height for area in areas)
    each = (_meeting_in(area.used(height), test) for area, test in zip(pairs[::2], pairs[1::2], strict=True))
    first, *others = sorted(each, key=len)
    return first.intersection(*others) if others else first, height


@function("COUNTIF COUNTIFS", "|ce")
def _count(*pairs: Value) -> int:
    found, height = _matches(area := pairs[0], pairs)
    takes_empty = area.height > height and all(_find(Array([None]), test) for test in pairs[1::2])
    return len(found) + takes_empty * (area.height - height) * area.width  # type: ignore[no-any-return]


def _chosen(values: Area, *pairs: Value) -> list[float]:
    sure(pairs)
    found, height = _matches(values, pairs)
    area = values.used(height)
    try:
        cells = area.array().cells
        chosen = [cells[at] for at in sorted(found)]
    except WaitError:
        # A total may lie within the range that it adds up, as long as it does not meet the criteria.
        chosen = [area.grid.peek(area.top + at // area.width, area.left + at % area.width) for at in sorted(found)]
        if waiting := [cell for cell in chosen if type(cell) is Formula]:
            raise WaitError(waiting) from None
    return [cell for cell in chosen if type(plain(cell)) is float]


def _single(combine: Callable[[list[float]], float]) -> Callable[..., float]:
    def calculate(tested: Area, criterion: Value, values: Area | None = None) -> float:
        grid, top, left, *_ = values or tested
        stretched = Area(grid, top, left, top + tested.height - 1, left + tested.width - 1)
        return combine(_chosen(stretched, tested, criterion))

    return calculate


define("ceC", SUMIF=_single(total), AVERAGEIF=_single(average))
define(
    "c|ce",
    SUMIFS=lambda *each: total(_chosen(*each)),
    AVERAGEIFS=lambda *each: average(_chosen(*each)),
    MAXIFS=lambda *each: max(_chosen(*each), default=0),
    MINIFS=lambda *each: min(_chosen(*each), default=0),
)
