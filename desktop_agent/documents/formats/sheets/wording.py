"""This module words a cell's value for a model: with the meaning that its format gives it, and with every digit."""

import datetime as dt
import re

from .number_formats import decimal_of, rounded

_AMOUNT = r"[$€£¥]?-?\.?\d+([.,\u00a0\u202f]\d+)*(%| ?[$€£¥])?"
_LIKE_A_VALUE = re.compile(rf"[-+−]?{_AMOUNT}-?|\({_AMOUNT}\)|\d{{4}}-\d\d-\d\d|TRUE|FALSE")
_AROUND_DIGITS = re.compile(r"(\D*)(\d(?:.*\d)?)(\D*)", re.DOTALL)
# Digits as any country groups them, without zeros in front.
_ORDINARY = re.compile(r"(?!0\d)\d+(([,.'’ ]\d{2,3})*[,.'’ ]\d{3})?([.,]\d+)?")
_BARE_POINT = re.compile(r"(?<!\w)(?=[.,]\d)")
_SIGN = re.compile(r"[-−()]")


def value_text(value: object) -> str:
    """Write a value that has no format, and quote text that could be taken for a number or a date."""
    match value:
        case str():
            return f'"{value}"' if _LIKE_A_VALUE.fullmatch(value) else value
        case bool():
            return str(value).upper()
        case float():
            # A spreadsheet shows 15 digits. The rest is noise from binary arithmetic.
            return str(int(value)) if value.is_integer() and abs(value) < 2**53 else f"{value:.15g}"
        case dt.datetime():
            return value.date().isoformat() + f" {value_text(value.time())}" * (value.time() != dt.time())
        case dt.timedelta():
            minutes, seconds = divmod(abs(value).days * 86_400 + abs(value).seconds, 60)
            clock = f"{'-' * (value.days < 0)}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
            return clock + f".{abs(value).microseconds:06}".rstrip("0").rstrip(".")
        case dt.time():
            return value.isoformat("seconds") + f".{value.microsecond:06}".rstrip("0").rstrip(".")
    return str(value)


def number_text(number: float, shown: str, scale: int = 0) -> str:
    """Write a number in full, with the unit or the pattern of `shown`, which is the number times 10 ** `scale`.

    Where the sheet shows something else than the number, such as thousands or a word, both are given.
    """
    size = decimal_of(abs(number)).scaleb(2 if scale == 2 else 0)
    digits = f"{size.normalize():f}" if scale == 2 else value_text(abs(number))
    minus, shown = "-" * (number < 0), " ".join(shown.split())
    bare = minus + digits + "%" * (scale == 2)
    both = f"{bare} (shown as {shown or 'empty'})"
    if not (found := _AROUND_DIGITS.fullmatch(_BARE_POINT.sub("0", shown) if size < 1 else shown)):
        return both if number or any(map(str.isalpha, shown)) else bare
    before, middle, after = found.groups()
    if re.fullmatch(r"-?[\d.,]+E[-+]?\d+", shown, re.IGNORECASE):
        return bare
    groups = re.findall(r"\d+", middle)
    figure = int("".join(groups))
    places = next((n for n in (0, len(groups[-1])) if rounded(size, n).scaleb(n) == figure), None)
    if places is None or (number and scale not in (0, 2)):
        return both
    if not _ORDINARY.fullmatch(middle):
        return shown if not minus and rounded(size, places) == size else both
    after = re.sub(r"^[.,](?!\w)", "", after)
    is_signed = _SIGN.search(before + after)
    # A sign that the number lacks, or a word such as "Dr" in the place of its sign.
    if (is_signed and number > 0) or (minus and not is_signed and any(map(str.isalpha, before + after))):
        return both
    if is_signed:
        if len(_SIGN.findall(before + after)) > 1 + (")" in after):
            return both
        before, after = _SIGN.sub("", before), _SIGN.sub("", after)
    return f"{minus}{before.lstrip()}{digits}{after.rstrip()}"
