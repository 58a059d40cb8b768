"""A concern is a reason why a path needs the user's approval in every mode."""

from collections.abc import Iterable
from typing import Literal

Concern = Literal["outside", "secret", "private", "git", "starts"]

_NAMED = 3
_WORDING: dict[Concern, str] = {
    "outside": "{names} {be} outside the workspace.",
    "secret": "{names} may hold passwords or keys.",
    "private": "{names} {be} part of this app's own settings and data.",
    "git": "{names} {be} part of Git's own records, which can make Git run programs.",
    "starts": "{names} can make programs start by themselves, such as when you log in or open the folder.",
}


def sentences(concerns: Iterable[tuple[Concern, str]]) -> tuple[str, ...]:
    """Write one sentence for each kind of concern, however many paths have it."""
    names: dict[Concern, dict[str, None]] = {concern: {} for concern in _WORDING}
    for concern, shown in concerns:
        names[concern][shown] = None
    return tuple(
        _WORDING[concern].format(names=some_of([*found]), be="is" if len(found) == 1 else "are")
        for concern, found in names.items()
        if found
    )


def some_of(names: list[str], most: int = _NAMED, *, total: int = 0) -> str:
    """Join names as in "a, b and 5 more". Give `total` when `names` has only the first few."""
    rest = max(total, len(names)) - len(names[:most])
    *first, last = [*names[:most], f"{rest:,} more"] if rest else names
    return f"{', '.join(first)} and {last}" if first else last
