"""This module turns a value and its number format into the text that a sheet shows.

A file does not say which decimal mark or short date its reader's computer uses, so those are a point and ISO 8601.
"""

import datetime as dt
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from .date_formats import DATE_CODE, date_text, moment_of

# The "$" of a built-in format stands for the currency of whoever opens the file, so it is left out.
_BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    **dict.fromkeys((5, 6, 37, 38), "#,##0;(#,##0)"),
    **dict.fromkeys((7, 8, 39, 40), "#,##0.00;(#,##0.00)"),
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    # All but the first are for Chinese, Japanese, Korean and Thai.
    **dict.fromkeys((14, *range(27, 37), *range(50, 59), *range(71, 75), 81), "yyyy-mm-dd"),
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    **dict.fromkeys((20, 32, 75), "h:mm"),
    **dict.fromkeys((21, 33, 76), "h:mm:ss"),
    **dict.fromkeys((22, 77), "yyyy-mm-dd h:mm"),
    **dict.fromkeys((41, 42), '#,##0;(#,##0);"-"'),
    **dict.fromkeys((43, 44), '#,##0.00;(#,##0.00);"-"'),
    **dict.fromkeys((45, 78), "mm:ss"),
    **dict.fromkeys((46, 79), "[h]:mm:ss"),
    **dict.fromkeys((47, 80), "mm:ss.0"),
    48: "##0.0E+0",
    49: "@",
    67: "0%",
    68: "0.00%",
}
# Excel allows 255 characters.
_LONGEST_CODE = 1000
_TOKEN = re.compile(r'"[^"]*"?|[\\_*].|\[[^\]]*\]|general|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)\s*([-+]?\d*\.?\d+(?:E[-+]?\d+)?)\]", re.IGNORECASE)
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne}
_FRACTION = re.compile(r"(?:(.*[0#?])([^0#?]+)|([^0#?]*))([0#?]+)( */ *)([1-9]\d*|[0#?]+)(.*)")
_SCALING = re.compile(r"(?<=[0#?.]),+(?![,0#?])")
_PADDING = {"0": "0", "?": " ", "#": ""}
# Characters for private use stand in for the word General and for each piece of literal text.
_GENERAL = "\ue000"
_EXACT = Context(prec=2 * _LONGEST_CODE, rounding=ROUND_HALF_UP)


def decimal_of(number: float) -> Decimal:
    """Return the 15 digits that a spreadsheet keeps, or all those of a whole number. The rest is binary noise."""
    return Decimal(int(number) if abs(number) < 2**53 and number == int(number) else f"{number:.15g}")


def rounded(number: Decimal, places: int) -> Decimal:
    return number.quantize(Decimal(1).scaleb(-places), context=_EXACT)


class _Section:
    """A section is one of the parts of a format between semicolons."""

    def __init__(self, tokens: list[str]) -> None:
        self.condition: tuple[str, float] | None = None
        self.pattern, self.language = "", ""
        self.literals: dict[int, str] = {}
        for token in tokens:
            if found := _CONDITION.fullmatch(token):
                self.condition = found[1], float(found[2])
            elif token.startswith("[$"):
                sign, _, language = token[2:-1].partition("-")
                self.language = language or self.language
                self._add_literal(sign)
            elif token[0] in '"\\_' or "\ue000" <= token[0] <= "\uf8ff":
                self._add_literal({'"': token.strip('"'), "\\": token[1:], "_": " "}.get(token[0], token))
            elif token.lower() == "general":
                self.pattern += _GENERAL
            elif token[0] not in "[*" or re.fullmatch(r"\[(h+|m+|s+)\]", token.lower()):
                self.pattern += token
        has_digits = re.search(f"[0#?{_GENERAL}]", re.sub(r"(?i)s\]?\.0+", "", self.pattern))
        self.is_date = not has_digits and bool(DATE_CODE.search(self.pattern))
        self.thousands = sum(map(len, _SCALING.findall(self.pattern)))

    def _add_literal(self, text: str) -> None:
        if text:
            self.literals[mark := ord(_GENERAL) + 1 + len(self.literals)] = text
            self.pattern += chr(mark)

    def number_text(self, size: float) -> tuple[str, bool]:
        """Write a number without its sign, and say whether anything but zero is left of it after rounding."""
        pattern = _SCALING.sub("", self.pattern) if self.thousands else self.pattern
        number = decimal_of(size).scaleb(2 * pattern.count("%") - 3 * self.thousands)
        if _GENERAL in pattern or "@" in pattern:
            return re.sub(f"[@{_GENERAL}]", f"{number.normalize():f}", pattern), bool(number)
        if not re.search("[0#?]", pattern):
            return pattern, bool(pattern)
        if "/" in pattern and (found := _FRACTION.fullmatch(pattern)):
            return _fraction(found, Fraction(number))
        if found := re.fullmatch(r"(.*[0#?.][^0#?]*)([Ee])([-+])(.*)", pattern):
            return _scientific(found, number), bool(number)
        return _fixed(pattern, number)


class NumberFormat:
    def __init__(self, code: str | int, is_1904: bool = False) -> None:
        self._is_1904 = is_1904
        self.lacks_its_currency = code in (5, 6, 7, 8, 42, 44)
        code = _BUILT_IN.get(code, "") if isinstance(code, int) else code
        parts: list[list[str]] = [[]]
        for token in _TOKEN.findall(code[:_LONGEST_CODE] or "General"):
            if token == ";":
                parts.append([])
            else:
                parts[-1].append(token)
        sections = [_Section(tokens) for tokens in parts[:4]]
        self._text = sections.pop() if len(sections) == 4 or "@" in sections[-1].pattern else None
        self._sections = sections or [_Section(["General"])]
        if len(sections) == 1 and not sections[0].pattern:
            sections[0].pattern = _GENERAL
        self.is_general = [each.pattern for each in self._sections] == [_GENERAL]
        # Such a format only rounds and groups the digits.
        self.is_plain = all(re.fullmatch(rf"{_GENERAL}|[#,]*0(\.[0#]+)?", each.pattern) for each in self._sections)
        # Such a format puts the same text around every positive number, and around every negative one.
        self.is_uniform = not any(each.condition for each in self._sections) and all(
            re.fullmatch(r"[^0#?,%@]*[#,]*0(\.[0#]+)?[^0#?,%@]*", each.pattern) and not each.is_date
            for each in self._sections[:2]
        )

    def shown(self, value: float | str) -> str:
        """Return what a wide enough cell shows, without the spaces that only align it."""
        if isinstance(value, str):
            pieces = self._text.pattern.split("@") if self._text else ["", ""]
            return value.join(piece.translate(self._text.literals if self._text else {}) for piece in pieces).strip()
        section, is_signed = self._section_for(value)
        if not section.is_date:
            text, is_left = section.number_text(abs(value))
        elif self.moment(value) is None:
            return f"{decimal_of(value):f}"
        else:
            text, is_left = date_text(section.pattern, abs(value), self._is_1904, section.language), True
        return "-" * (value < 0 and is_signed and is_left) + text.translate(section.literals).strip()

    def moment(self, number: float) -> dt.datetime | dt.time | dt.timedelta | None:
        """Return the date, time or length of time that the number stands for, if it stands for one."""
        section = self._section_for(number)[0]
        return moment_of(section.pattern, number, self._is_1904) if section.is_date else None

    def scale(self, number: float) -> int:
        """Return the power of ten by which the number is multiplied to be shown, such as 2 for a percentage."""
        section = self._section_for(number)[0]
        return 2 * section.pattern.count("%") - 3 * section.thousands

    def _section_for(self, number: float) -> tuple[_Section, bool]:
        """Return the section that shows a number, and whether a minus sign goes before it if it is negative."""
        first, *others = self._sections
        if not others and not first.condition:
            return first, True
        test, limit = first.condition or (">" if len(others) > 1 or others[0].condition else ">=", 0)
        if _TESTS[test](number, limit):
            return first, not (test in ("<", "<=", "=") and limit <= 0)
        if others and (others[0].condition or len(others) > 1):
            second_test, second_limit = others[0].condition or ("<", 0)
            if _TESTS[second_test](number, second_limit):
                return others[0], not (second_test in ("<", "<=", "=") and second_limit <= 0)
            return others[1] if len(others) > 1 else _Section(["General"]), True
        return (others[0], not (test[0] == ">" and limit <= 0)) if others else (_Section(["General"]), True)


@lru_cache(maxsize=1024)
def number_format(code: str | int, is_1904: bool = False) -> NumberFormat:
    """Return the format with this code, or the built-in one with this number."""
    return NumberFormat(code, is_1904)


def _whole(pattern: str, digits: str) -> str:
    """Fill the places from the right. The first place takes all the digits that are left."""
    pattern, is_grouped = re.subn(r"(?<=[0#?]),+(?=[0#?])", "", pattern)
    places = [mark for mark in pattern if mark in _PADDING]
    pieces = [_PADDING[mark] for mark in places[: max(0, len(places) - len(digits))]] + list(digits)
    for index in range(len(pieces) - 4, -1, -3) if is_grouped else ():
        pieces[index] += "," if pieces[index].isdigit() else pieces[index]
    if not places:
        return pattern + digits
    extra = len(pieces) - len(places) + 1
    filling = iter(["".join(pieces[:extra]), *pieces[extra:]])
    return "".join(next(filling) if mark in _PADDING else mark for mark in pattern)


def _fixed(pattern: str, number: Decimal) -> tuple[str, bool]:
    before, point, after = pattern.partition(".")
    number = rounded(number, sum(mark in _PADDING for mark in after))
    whole, _, decimals = f"{number:f}".partition(".")
    filling = iter(decimals.rstrip("0"))
    after = "".join(next(filling, _PADDING[mark]) if mark in _PADDING else mark for mark in after)
    return _whole(before, whole.lstrip("0")) + point + after, bool(number)


def _scientific(found: re.Match[str], number: Decimal) -> str:
    mantissa, letter, sign, exponent = found.groups()
    before, _, after = mantissa.partition(".")
    width, places = (sum(mark in _PADDING for mark in part) for part in (before, after))

    def power_for(size: Decimal) -> int:
        return size.adjusted() // width * width if width > 1 and "#" in before else size.adjusted() - width + 1

    power = power_for(number) if number else 0
    if number:
        # Rounding can add a digit, as from 9.99 to 10.0.
        power = power_for(rounded(number.scaleb(-power), places).scaleb(power))
    sign = "-" if power < 0 else sign.strip("-")
    return _fixed(mantissa, number.scaleb(-power))[0] + letter + sign + _whole(exponent, str(abs(power)))


def _fraction(found: re.Match[str], number: Fraction) -> tuple[str, bool]:
    whole, gap, start, above, bar, below, end = found.groups("")
    if below[0] in _PADDING:
        top, bottom = number.limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    else:
        top, bottom = int(number * int(below) + Fraction(1, 2)), int(below)
    is_left = bool(top)
    if whole:
        units, top = divmod(top, bottom)
        if not top:
            return _whole(whole, str(units)) + end, is_left
        start = _whole(whole, str(units or "")) + gap
    return f"{start}{_whole(above, str(top))}{bar}{bottom}{end}", is_left
