"""This module is the part of a number format that shows a count of days as a date or a time."""

import datetime as dt
import locale
import re

DATE_CODE = re.compile(r"am/pm|a/p|\[(?:h+|m+|s+)\]|y+|e+|m+|d+|h+|s+|a{3,}|g+|b{2,}|(?<=[s\]])\.0+", re.IGNORECASE)
_LAST_DAY = 2_957_000
# The months, and the days from Monday on.
_NAMES = {
    "en": "January February March April May June July August September October November December "
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    "de": "Januar Februar März April Mai Juni Juli August September Oktober November Dezember "
    "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag",
    "es": "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre "
    "lunes martes miércoles jueves viernes sábado domingo",
    "fr": "janvier février mars avril mai juin juillet août septembre octobre novembre décembre "
    "lundi mardi mercredi jeudi vendredi samedi dimanche",
    "it": "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre "
    "lunedì martedì mercoledì giovedì venerdì sabato domenica",
    "nl": "januari februari maart april mei juni juli augustus september oktober november december "
    "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag",
    "pt": "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro "
    "segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado domingo",
}


def moment_of(pattern: str, days: float, is_1904: bool) -> dt.datetime | dt.time | dt.timedelta | None:
    """Return what a count of days stands for, as exactly as to the second or to the format's part of a second."""
    if abs(days) > _LAST_DAY:
        return None
    codes = _codes(pattern)
    length = _length(days, codes)
    has_day = any(code[0] in "yemdagb" and "/" not in code for code in codes)
    # A time of more than a day is a sum of hours, unless it is large enough to be a date.
    if not has_day and ("[" in pattern or days < 0 or 1 <= length.days < 10_000):
        return length
    if days < 0:
        return None
    return _date(length, is_1904) if length.days or (has_day and is_1904) else _date(length, True).time()


def days_of(moment: dt.datetime, is_1904: bool = False) -> float:
    """Return the count of days by which a sheet stores a date."""
    if is_1904:
        return (moment - dt.datetime(1904, 1, 1)) / dt.timedelta(1)
    days = (moment - dt.datetime(1899, 12, 30)) / dt.timedelta(1)
    return days - 1 if 1 <= days < 61 else days


def date_text(pattern: str, days: float, is_1904: bool, language: str) -> str:
    """Fill a format's pattern. A date in a language or a calendar that is not known here is written as ISO 8601."""
    codes = _codes(pattern)
    length = _length(days, codes)
    when, seconds = _date(length, is_1904), length // dt.timedelta(seconds=1)
    names = _NAMES.get(_language(language), "").split()
    if any(code[0] in "gb" or code[:3] == "aaa" or (code[:3] in ("mmm", "ddd") and not names) for code in codes):
        return when.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    hour = (when.hour - 1) % 12 + 1 if any("/" in code for code in codes) else when.hour
    upcoming = iter(codes)

    def piece(found: re.Match[str]) -> str:
        code = next(upcoming)
        match code[0], len(code):
            case "[", size:
                return f"{seconds // {'h': 3600, 'm': 60, 's': 1}[code[1]]:0{size - 2}}"
            case "a", size:
                return ("AM", "PM")[when.hour >= 12] if size > 3 else found[0].split("/")[when.hour >= 12]
            case ".", size:
                return f".{when.microsecond:06}"[:size]
            case "y", 1 | 2:
                return f"{when.year % 100:02}"
            case "y" | "e", _:
                return str(when.year)
            case "m" | "d" as letter, size if size > 2:
                name = names[when.month - 1 if letter == "m" else 12 + when.weekday()]
                return name[:3] if size == 3 else name[0] if code == "mmmmm" else name
        number = {"m": when.month, "d": when.day, "h": hour, "n": when.minute, "s": when.second}[code[0]]
        return f"{number:0{min(2, len(code))}}"

    return DATE_CODE.sub(piece, pattern)


def _codes(pattern: str) -> list[str]:
    """List a pattern's codes in lower case, with "n" for minutes: an "m" after hours or before seconds."""
    codes = ["", *DATE_CODE.findall(pattern.lower()), ""]
    return [
        "n" * len(code) if code in ("m", "mm") and ("h" in before or "s" in after or "s" in before) else code
        for before, code, after in zip(codes, codes[1:], codes[2:], strict=False)
    ]


def _length(days: float, codes: list[str]) -> dt.timedelta:
    parts = 10 ** min(3, max((len(code) - 1 for code in codes if code[0] == "."), default=0))
    length = dt.timedelta(milliseconds=int(abs(days) * 86_400 * parts + 0.5001) * (1000 // parts))
    return -length if days < 0 else length


def _date(length: dt.timedelta, is_1904: bool) -> dt.datetime:
    # Excel counts a 29 February 1900, which there never was.
    return (dt.datetime(1904, 1, 1) if is_1904 else dt.datetime(1899, 12, 31 if length.days < 60 else 30)) + length


def _language(tag: str) -> str:
    """Return the language of a tag such as "407" or "de-DE". One that stands for the computer's own gives English."""
    if re.fullmatch("[0-9A-Fa-f]{3,}", tag):
        return locale.windows_locale.get(int(tag, 16) & 0xFFFF, "en").partition("_")[0]
    return "en" if tag[:2] in ("", "x-") else tag.partition("-")[0].lower()
