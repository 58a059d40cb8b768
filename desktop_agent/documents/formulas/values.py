"""This module converts and compares values by Excel's rules, and gives up where those depend on the computer."""

import datetime as dt
import re
from contextvars import ContextVar
from enum import Enum
from functools import lru_cache
from typing import Any, TypeAlias

# A float, str, bool, Error or None for an empty cell. Within a formula it can also be an Array or an Area.
Value: TypeAlias = Any
IS_1904: ContextVar[bool] = ContextVar("is_1904", default=False)
LARGEST_ARRAY = 2_200_000
_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_NUMBER = re.compile(
    r"([-+]?)((?:\d+|[1-9]\d{0,2}(?:,\d{3})+(?=[.,]))(?:\.\d*)?|\.\d+)(e[-+]?\d{1,2})? ?(%?)", re.ASCII
)
_TIME = re.compile(r"(?:^| )(\d{1,4}):([0-5]?\d)(?::([0-5]?\d(?:\.\d+)?))?(?: ([ap])m)?$", re.ASCII)
_DATES = (
    r"(?P<y>\d{4})[-/](?P<m>\d\d?)[-/](?P<d>\d\d?)",
    r"(?P<d>\d\d?)[- ](?P<m>[a-z]{3,9})[- ](?P<y>\d{4})",
    r"(?P<m>[a-z]{3,9}) (?P<d>\d\d?), (?P<y>\d{4})",
)
# The words that can be part of a number, a date or a time.
_NUMERIC_WORD = re.compile("[ap]m?|e|" + "|".join(f"{month[:3]}[a-z]*" for month in _MONTHS))
_NO_DATE = re.compile(r"\d+(-\d+){3,}|\d{3}-\d{3}(-\d+)?|\d{5,}-\d+|.*[#@_*?<>=!&;\\|\[].*")


class Error(Enum):
    NULL = "#NULL!"
    DIV0 = "#DIV/0!"
    VALUE = "#VALUE!"
    REF = "#REF!"
    NAME = "#NAME?"
    NUM = "#NUM!"
    NA = "#N/A"


class FormulaError(Exception):
    """The result is one of Excel's errors."""

    def __init__(self, error: Error) -> None:
        self.error = error


class UnsureError(Exception):
    """Excel's result is not known here. The message ends the sentence "It was not calculated, because ..."."""

    def __init__(self, cause: str = "it uses a rare form of a function") -> None:
        self.cause = cause


class Array:
    __slots__ = ("cells", "height", "is_range", "known", "width")

    def __init__(self, cells: list[Value], width: int = 1, *, is_range: bool = False) -> None:
        if not cells:
            raise UnsureError("its result is an empty list")
        self.cells, self.width, self.height = cells, width, len(cells) // width
        self.is_range = is_range
        # What has been worked out about the cells, such as an index.
        self.known: dict[object, Any] = {}

    @classmethod
    def of_rows(cls, rows: list[Any]) -> "Array":
        return cls([cell for row in rows for cell in row], len(rows[0]) if rows else 1)

    def rows(self) -> list[list[Value]]:
        return [self.cells[at : at + self.width] for at in range(0, len(self.cells), self.width)]

    def turned(self) -> "Array":
        return Array.of_rows([self.cells[at :: self.width] for at in range(self.width)])


def require(condition: object, error: Error = Error.NUM) -> None:
    if not condition:
        raise FormulaError(error)


def sure(condition: object) -> None:
    if not condition:
        raise UnsureError


def fitting(size: float) -> None:
    if size > LARGEST_ARRAY:
        raise UnsureError(f"it works on more than {LARGEST_ARRAY:,} cells at once")


def plain(value: Value) -> Value:
    if type(value) is Error:
        raise FormulaError(value)
    return value


def number(value: Value) -> float:
    if type(value) is float:
        return value
    if type(value) is not str:
        return float(plain(value) or 0)
    if (found := number_in(value)) is None:
        raise FormulaError(Error.VALUE)
    return found


def whole(value: Value) -> int:
    found = number(value)
    # Some functions take 2.9999999999 for 3, and some for 2.
    sure(found.is_integer() or abs(found - round(found)) > 1e-6)
    return int(found)


def text(value: Value) -> str:
    if type(value) is str:
        return value
    if type(value) is not float:
        return "" if plain(value) is None else str(value).upper()
    written = f"{value + 0:.15g}"
    if "e" in written:
        digits, _, power = written.partition("e")
        written = f"{value:.{len(digits.strip('-').replace('.', '')) - 1 - int(power)}f}" if "-" in power else ""
        sure(0 < len(written) < 12)
    return written


def truth(value: Value) -> bool:
    if type(value) is str:
        require(value.upper() in ("TRUE", "FALSE"), Error.VALUE)
        return value.upper() == "TRUE"
    return bool(plain(value))


def kept(value: float) -> float:
    """Round to the 15 digits that Excel keeps."""
    return float(value) if value % 1 == 0 and abs(value) < 1e15 else float(f"{value:.15g}")


def settled(total: float, term: float) -> float:
    """Return 0 for a sum that only binary noise keeps from it, as Excel does in a formula's last step."""
    return 0.0 if abs(total) < abs(term) * 2**-50 else total


def serial(day: dt.date) -> float:
    days = day.toordinal() - (695_056 if IS_1904.get() else 693_594)
    if days < (0 if IS_1904.get() else 61):
        raise UnsureError("it uses a date before the start of Excel's calendar")
    return float(days)


def day_of(days: float) -> dt.date:
    require(0 <= days < 2_958_466)
    sure(days % 1 < 0.999_99)
    serial(day := dt.date.fromordinal(int(days) + (695_056 if IS_1904.get() else 693_594)))
    return day


def number_in(written: str) -> float | None:
    """Return the number, date or time that a text spells, or None if it spells none."""
    found = _read(written, IS_1904.get())
    if found is UnsureError:
        raise UnsureError("it uses text as a number or a date, which each country's Excel reads in its own way")
    return found  # type: ignore[no-any-return]


@lru_cache(maxsize=2**14)
def _read(written: str, is_1904: bool) -> Any:
    written = written.strip(" ").lower()
    if not any(map(str.isdigit, written)):
        return None
    if found := _NUMBER.fullmatch(written):
        sign, digits, power, percent = found.groups("")
        if len(digits.replace(",", "").replace(".", "").strip("0")) > 15:
            return UnsureError
        return float(sign + digits.replace(",", "") + power) / (100 if percent else 1)
    if not all(map(_NUMERIC_WORD.fullmatch, re.findall("[a-z]+", written))) or _NO_DATE.fullmatch(written):
        return None
    if re.fullmatch(r"[ape][-\d]+|\d+e", written):
        return None
    try:
        return moment_in(written)
    except (ValueError, UnsureError):
        return UnsureError


def moment_in(written: str) -> float:
    """Read a date or a time that is the same in every country, or raise ValueError."""
    time = 0.0
    if found := _TIME.search(written):
        hours = int(found[1])
        sure(hours <= 12 or not found[4])
        hours = hours % 12 + 12 * (found[4] == "p") if found[4] else hours
        time = (hours * 3600 + int(found[2]) * 60 + float(found[3] or 0)) / 86_400
        if not (written := written[: found.start()]):
            return time
    for pattern in _DATES:
        if found := re.fullmatch(pattern, written):
            named = [at for at, name in enumerate(_MONTHS, 1) if found["m"] in (name, name[:3])]
            return serial(dt.date(int(found["y"]), named[0] if named else int(found["m"]), int(found["d"]))) + time
    raise ValueError(written)


def folded(written: str) -> str:
    """Return a text in the form in which Excel finds it equal to another."""
    return written.lower() if written.isascii() else written.casefold()


def equal(left: Value, right: Value) -> bool:
    if type(left) is str and type(right) is str:
        return folded(left) == folded(right)
    return order(left, right) == 0


def order(left: Value, right: Value) -> int:
    """Return -1, 0 or 1. Numbers come before text, and text before FALSE and TRUE."""
    if type(left) is not float or type(right) is not float:
        if plain(left) is None:
            return 0 if plain(right) is None else order(type(right)(), right)
        if plain(right) is None:
            return order(left, type(left)())
        if type(left) is not type(right):
            kinds = (float, str, bool)
            return -1 if kinds.index(type(left)) < kinds.index(type(right)) else 1
        if type(left) is str:
            return _text_order(folded(left), folded(right))
    elif left != right and abs(left - right) < 1e-13 * (abs(left) + 1):
        if not (left and right):
            raise UnsureError("it compares zero with a remainder of rounding")
        left, right = kept(left), kept(right)
    return int(left > right) - int(left < right)


def _text_order(left: str, right: str) -> int:
    if left == right:
        return 0
    at = next((at for at, pair in enumerate(zip(left, right, strict=False)) if pair[0] != pair[1]), None)
    if at is None:
        return -1 if len(left) < len(right) else 1
    if not re.fullmatch("[ 0-9a-z]{2}", left[at] + right[at]):
        raise UnsureError("it orders text with accents or signs, which each language does in its own way")
    return -1 if left[at] < right[at] else 1
