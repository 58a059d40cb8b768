import math
import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal

from desktop_agent.core.protocol.tool import ToolError

_UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LONGEST_TEXT = 32_767
# Files spell the functions added since Excel 2007 with a prefix, and Excel shows #NAME? without it.
_NEWER_FUNCTION = re.compile(
    r"""("[^"]*"|'[^']*')|(?<![\w.])(XLOOKUP|XMATCH|IFS|IFNA|SWITCH|MAXIFS|MINIFS|CONCAT|TEXTJOIN|TEXTBEFORE|TEXTAFTER"""
    r"|DAYS|ISOWEEKNUM|NUMBERVALUE|XOR|STDEV\.[SP]|VAR\.[SP]|RANK\.EQ|PERCENTILE\.INC)(?=\()",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Formula:
    """A formula must be wrapped in this class, since a string is always written as text."""

    text: str

    def __str__(self) -> str:
        return f"={self.text.removeprefix('=')}"

    @property
    def stored(self) -> str:
        return _NEWER_FUNCTION.sub(lambda found: found[1] or f"_xlfn.{found[2].upper()}", str(self))


Value = str | int | float | Decimal | date | time | timedelta | Formula | None


def storable(text: str, where: str) -> str:
    if found := _UNSTORABLE.search(text):
        raise ToolError(f"{where} has the character U+{ord(found[0]):04X}, which Office files cannot hold. Remove it.")
    return text


def as_text(value: Value) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case float():
            return f"{Decimal(f'{value:.15g}'):f}"
        case Decimal():
            return f"{value:f}"
        case datetime() if value.time() == time() and not value.tzinfo:
            return str(value.date())
    return str(value)


def for_cell(value: object, where: str) -> Value:
    """Return the value as a sheet can hold it. What a sheet would round or shift becomes text."""
    if not isinstance(value, Value):
        raise ToolError(f"{where} is a {type(value).__name__}. Give text, a number, a date, a Formula or None.")
    if isinstance(value, float | Decimal) and not math.isfinite(value):
        raise ToolError(f"{where} is {value}, which a sheet cannot hold. Give None for an empty cell.")
    if isinstance(value, int | Decimal) and not -(10**15) < value < 10**15:
        return as_text(value)
    if (isinstance(value, datetime | time) and value.tzinfo) or (isinstance(value, date) and value.year < 1900):
        return as_text(value)
    if isinstance(value, str | Formula) and len(storable(str(value), where)) > _LONGEST_TEXT:
        raise ToolError(f"{where} has more than {_LONGEST_TEXT:,} characters, the most that a cell can hold.")
    return value


def date_format(value: Value) -> str | None:
    match value:
        case datetime() if value.time() != time():
            return "yyyy-mm-dd hh:mm:ss"
        case date():
            return "yyyy-mm-dd"
        case time():
            return "hh:mm:ss"
        case timedelta():
            return "[h]:mm:ss"
    return None
