"""This module tells whether a file's times can be trusted to show its next change."""

_SECOND = 10**9
# How long a file's times may stand still while it is written to. FAT counts in steps of two seconds.
_FINE_TICK, _COARSE_TICK = _SECOND // 10, 3 * _SECOND


def has_settled(times: tuple[int, ...], now: int) -> bool:
    """Tell whether a write after `now` would give a file other times than these. All are in nanoseconds."""
    # This runs for every file of a scan, where a generator would take twice as long.
    for moment in times:  # noqa: SIM110
        if abs(now - moment) <= (_FINE_TICK if moment % _SECOND else _COARSE_TICK):
            return False
    return True
