"""This module has the functions of dates and times, which are counts of days."""

import calendar
import datetime as dt
import math
import re

from desktop_agent.documents.formulas.cells import Area
from desktop_agent.documents.formulas.values import (
    IS_1904,
    Array,
    Error,
    Value,
    day_of,
    number,
    number_in,
    require,
    serial,
    sure,
)
from .calling import define, function, used


def _month(year: int, month: int) -> dt.date:
    years, month = divmod(month - 1, 12)
    return dt.date(year + years, month + 1, 1)


def _length(day: dt.date) -> int:
    return calendar.monthrange(day.year, day.month)[1]


@function("DATE", "iii")
def _date(year: int, month: int, day: int) -> float:
    require(0 <= year < 10_000)
    first = serial(_month(year + 1900 * (year < 1900), month))
    return serial(day_of(first + day - 1))


@function("EDATE", "dd")
def _months_on(start: float, months: float) -> float:
    day = day_of(start)
    first = _month(day.year, day.month + int(months))
    return serial(first) + min(day.day, _length(first)) - 1


@function("TIME", "iii")
def _time(hours: int, minutes: int, seconds: int) -> float:
    require((length := hours * 3600 + minutes * 60 + seconds) >= 0 and max(hours, minutes, seconds) < 32_768)
    return length % 86_400 / 86_400


def _seconds(days: float) -> int:
    require(0 <= days < 2_958_466)
    return int(days % 1 * 86_400 + 0.5) % 86_400


def _parts(days: float) -> tuple[int, int, int]:
    # An empty cell is 0 January 1900, and that year has a 29 February.
    if 0 <= days < 61 and not IS_1904.get():
        return (1900, 1, int(days)) if days < 32 else (1900, 2, int(days) - 31)
    return day_of(days).timetuple()[:3]


def _from_monday(days: float) -> int:
    require(0 <= days < 2_958_466)
    sure(days % 1 < 0.999_99)
    return (int(days) + (4 if IS_1904.get() else 5)) % 7


def _week_start(way: int) -> int:
    sure(way in (1, 2) or 11 <= way <= 17)
    return {1: 6, 2: 0}.get(way, way - 11)


@function("WEEKDAY", "ni")
def _weekday(days: float, way: int = 1) -> int:
    return _from_monday(days) if way == 3 else (_from_monday(days) - _week_start(way)) % 7 + 1


@function("WEEKNUM", "dI")
def _week(days: float, way: int = 1) -> int:
    day = day_of(days)
    if way == 21:
        return day.isocalendar().week
    first = dt.date(day.year, 1, 1)
    return ((day - first).days + (first.weekday() - _week_start(way)) % 7) // 7 + 1


def _spelled(value: Value, mark: str) -> float:
    require(type(value) is str and (found := number_in(value)) is not None, Error.VALUE)
    sure(re.search(mark, value))
    return found or 0.0


@function("DATEDIF", "nnt")
def _difference(start: float, end: float, unit: str) -> Value:
    first, last = day_of(start), day_of(end)
    require(first <= last)
    months = (last.year - first.year) * 12 + last.month - first.month - (last.day < first.day)
    match unit.upper():
        case "MD":
            # Excel is known to miscount this from the end of a month.
            sure(last.day >= first.day or first.day < 29)
            return int(end) - _months_on(start, months)
        case "YD":
            sure(months < 12 or not any(map(calendar.isleap, (first.year, first.year + 1, last.year - 1, last.year))))
            return int(end) - _months_on(start, months // 12 * 12)
    return {"Y": months // 12, "M": months, "YM": months % 12, "D": (last - first).days}.get(unit.upper(), Error.NUM)


def _ends_february(day: dt.date) -> bool:
    return day.month == 2 and day.day == _length(day)


@function("DAYS360", "nnb")
def _days_360(start: float, end: float, is_european: bool = False) -> int:
    first, last = day_of(start), day_of(end)
    one = 30 if _ends_february(first) and not is_european else min(30, first.day)
    other = min(30, last.day) if is_european or one == 30 else last.day
    sure(is_european or not (_ends_february(first) and _ends_february(last)))
    return (last.year - first.year) * 360 + (last.month - first.month) * 30 + other - one


@function("YEARFRAC", "ddI")
def _years(start: float, end: float, basis: int = 0) -> float:
    require(0 <= basis <= 4)
    start, end = sorted((start, end))
    first, last = day_of(start), day_of(end)
    if basis in (0, 4):
        sure(basis or not (_ends_february(first) and last.day == 31))
        return _days_360(start, end, basis == 4) / 360
    years = range(first.year, last.year + 1)
    leaps = [dt.date(year, 2, 29) for year in years if calendar.isleap(year)]
    length = 365 + len(leaps) / len(years)
    if len(years) == 2 and (last.month, last.day) <= (first.month, first.day):
        length = 365 + any(first <= leap <= last for leap in leaps)
    return (last - first).days / {2: 360, 3: 365}.get(basis, length)


def _working(weekend: Value, holidays: Value) -> tuple[set[int], set[int]]:
    """Return the days of the week that are worked, from Monday as 0, and the holidays."""
    if type(weekend) is str:
        sure(re.fullmatch("[01]{7}", weekend) and "0" in weekend)
        free = {at for at, mark in enumerate(weekend) if mark == "1"}
    else:
        sure(type(weekend) is float and (weekend in range(1, 8) or weekend in range(11, 18)))
        free = {(int(weekend) + 4) % 7, (int(weekend) + 5) % 7} if weekend < 8 else {(int(weekend) - 5) % 7}
    cells = used(holidays).cells if type(holidays) in (Area, Array) else [holidays]
    sure(all(type(cell) is not bool for cell in cells) and (type(holidays) is not Area or str not in map(type, cells)))
    return set(range(7)) - free, {int(number(cell)) for cell in cells if cell is not None}


@function("NETWORKDAYS.INTL", "ddVA")
def _working_days(start: float, end: float, weekend: Value = 1.0, holidays: Value = None) -> int:
    worked, free = _working(weekend, holidays)
    first, last = sorted((math.floor(start), math.floor(end)))
    weeks, rest = divmod(last - first + 1, 7)
    count = weeks * len(worked) + sum(_from_monday(last - back) in worked for back in range(rest))
    require(first >= 0)
    count -= sum(first <= day <= last and _from_monday(day) in worked for day in free)
    return -count if int(start) > int(end) else count


@function("WORKDAY.INTL", "ddVA")
def _working_day(start: float, days: float, weekend: Value = 1.0, holidays: Value = None) -> int:
    worked, free = _working(weekend, holidays)
    sure(abs(days) < 20_000 and (days >= 0 or days.is_integer()))
    day, left = int(serial(day_of(start))), abs(int(days))
    while left:
        day += 1 if days > 0 else -1
        left -= _from_monday(day) in worked and day not in free
    return day


def _now() -> float:
    now = dt.datetime.now()
    return serial(now.date()) + _time(now.hour, now.minute, now.second)


define("", TODAY=lambda: serial(dt.date.today()), NOW=_now)
define(
    "n",
    YEAR=lambda days: _parts(days)[0],
    MONTH=lambda days: _parts(days)[1],
    DAY=lambda days: _parts(days)[2],
    HOUR=lambda days: _seconds(days) // 3600,
    MINUTE=lambda days: _seconds(days) // 60 % 60,
    SECOND=lambda days: _seconds(days) % 60,
    ISOWEEKNUM=lambda days: _week(days, 21),
)
define("nn", DAYS=lambda end, start: (day_of(end) - day_of(start)).days)
define("dd", EOMONTH=lambda start, months: serial(_month((day := day_of(start)).year, day.month + int(months) + 1)) - 1)
define(
    "v",
    DATEVALUE=lambda value: int(_spelled(value, r"^\d{4}[-/]|[A-Za-z]{3}")),
    TIMEVALUE=lambda value: _spelled(value, ":") % 1,
)
define(
    "ddA",
    NETWORKDAYS=lambda start, end, holidays=None: _working_days(start, end, 1.0, holidays),
    WORKDAY=lambda start, days, holidays=None: _working_day(start, days, 1.0, holidays),
)
