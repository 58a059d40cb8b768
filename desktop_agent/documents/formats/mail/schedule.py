"""This module reads the time zone and the pattern of repeats that Outlook stores with an appointment."""

import calendar
import datetime as dt
import struct

from desktop_agent.core.base.wording import counted
from .properties import EPOCH

# Minutes behind UTC, what winter and summer add, and when each begins: month, weekday, week, hour and minute.
_RULE = struct.Struct("<22x3i2x5H4x2x5H4x")
_OLDER_RULE = struct.Struct("<3i4x5H4x4x5H4x")
_DAYS = ("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday")
_WHICH = {1: "first", 2: "second", 3: "third", 4: "fourth"}
_YEARLY, _UNTIL_A_DAY, _SO_MANY_TIMES = 0x200D, 0x2021, 0x2022


class Zone:
    def __init__(self, definition: bytes | None, older: bytes | None) -> None:
        self.name = ""
        # By the year from which each holds.
        self._rules: dict[int, tuple[int, ...]] = {}
        if definition:
            end = 8 + 2 * int.from_bytes(definition[6:8], "little")
            self.name = definition[8:end].decode("utf-16-le", "replace")
            for at in range(end + 2, len(definition) - _RULE.size + 1, _RULE.size):
                self._rules[int.from_bytes(definition[at + 6 : at + 8], "little")] = _RULE.unpack_from(definition, at)
        if not self._rules and older and len(older) >= _OLDER_RULE.size:
            self._rules[0] = _OLDER_RULE.unpack_from(older)

    def local(self, moment: dt.datetime) -> dt.datetime | None:
        if not self._rules:
            return None
        year = max((year for year in self._rules if year <= moment.year), default=min(self._rules))
        behind, in_winter, in_summer, *changes = self._rules[year]
        try:
            winter, summer = (
                moment.astimezone(dt.timezone(dt.timedelta(minutes=-behind - more))) for more in (in_winter, in_summer)
            )
            if not changes[0]:
                return winter
            ends, begins = _change(summer, *changes[:5]), _change(winter, *changes[5:])
        except (ValueError, IndexError):
            return None
        # In the south, summer spans the new year.
        return summer if (begins <= moment < ends if begins < ends else not ends <= moment < begins) else winter

    def shown(self, moment: dt.datetime | None) -> str:
        if moment is None:
            return ""
        local, universal = self.local(moment), f"{moment:%Y-%m-%d %H:%M} UTC"
        return f"{local:%Y-%m-%d %H:%M %Z} ({universal})" if local and local.utcoffset() else universal


def _change(clock: dt.datetime, month: int, weekday: int, which: int, hour: int, minute: int) -> dt.datetime:
    """Return when the clocks change in the year of `clock`, which is set to the time before the change."""
    weeks = calendar.Calendar(calendar.SUNDAY).monthdayscalendar(clock.year, month)
    day = [week[weekday] for week in weeks if week[weekday]][:which][-1]
    return dt.datetime(clock.year, month, day, hour, minute, tzinfo=clock.tzinfo)


def recurrence(pattern: bytes | None) -> str:
    """Describe a pattern of repeats, as in "every 2 weeks on Monday, until 2025-06-30"."""
    if not pattern:
        return ""
    try:
        frequency, kind, period = struct.unpack_from("<4xHH6xI", pattern)
        numbers = [
            number for (number,) in struct.iter_unpack("<I", pattern[22 : len(pattern) - (len(pattern) - 22) % 4])
        ]
        # Lunar months have the same kinds, 8 higher.
        details = {0: 0, 3: 2}.get(kind := kind % 8, 1)
        ending, times, _, dropped, *rest = numbers[details:]
        last_day = EPOCH + dt.timedelta(minutes=rest[dropped + rest[dropped] + 2])
    except (struct.error, ValueError, IndexError, OverflowError):
        return "yes, in a pattern that cannot be read"
    days = ", ".join(day for bit, day in enumerate(_DAYS) if numbers[0] >> bit & 1)
    if kind == 0:
        text = _every(period // (24 * 60), "day")
    elif kind == 1:
        text = f"{_every(period, 'week')} on {days}"
    else:
        day = {3: f"the {_WHICH.get(numbers[1], 'last')} {days.replace(', ', ' or ')}", 4: "the last day"}
        every = _every(period // 12, "year") if frequency == _YEARLY else _every(period, "month")
        text = f"{every} on {day.get(kind, f'day {numbers[0]}')} of the month"
    text += {_UNTIL_A_DAY: f", until {last_day.date()}", _SO_MANY_TIMES: f", {counted(times, 'time')}"}.get(ending, "")
    moved = ", ".join(str((EPOCH + dt.timedelta(minutes=minutes)).date()) for minutes in rest[:dropped])
    return f"{text}; cancelled or changed on {moved}" if moved else text


def _every(count: int, unit: str) -> str:
    return f"every {unit}" if count == 1 else f"every {count} {unit}s"
