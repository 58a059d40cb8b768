"""This module counts the items of lists as Word does. A file stores only the rules, and not the numbers."""

import re
from dataclasses import dataclass

from desktop_agent.documents.formats.numerals import numeral

LEVELS = 9
# A bullet of this shape says whether an item is done.
_BOXES = ("☐", "☑", "☒")


@dataclass(frozen=True)
class Level:
    start: int = 0
    form: str = "decimal"
    # Such as "%1.%2", where %1 stands for the number of the first level.
    pattern: str = ""
    style: str = ""
    is_legal: bool = False
    # It starts again after a paragraph of one of this many top levels.
    restarted_by: int = LEVELS


@dataclass(frozen=True)
class Listing:
    # Lists of one design count together.
    design: str
    levels: dict[int, Level]
    # The levels that start again where this list first uses them.
    fresh: frozenset[int]


class Counts:
    def __init__(self) -> None:
        self._counts: dict[tuple[str, str], dict[int, int]] = {}
        self._used: set[tuple[str, str, int]] = set()

    def label(self, used: Listing, key: str, depth: int, story: str = "") -> str:
        """Count an item of the list `key`, and return its label. Each story, such as the footnotes, counts alone."""
        if depth not in used.levels:
            return ""
        levels, counts = used.levels, self._counts.setdefault((story, used.design), {})
        if depth in used.fresh and (story, key, depth) not in self._used:
            self._used.add((story, key, depth))
            counts.pop(depth, None)
        counts[depth] = counts[depth] + 1 if depth in counts else levels[depth].start
        for at, level in levels.items():
            if at < depth:
                # A level that was skipped has used up its first number.
                counts.setdefault(at, level.start)
            elif depth < min(at, level.restarted_by):
                counts.pop(at, None)
        if (level := levels[depth]).form == "bullet":
            return "  " * depth + "- " + (f"{level.pattern} " if level.pattern in _BOXES else "")

        def number(found: re.Match[str]) -> str:
            if (at := int(found[1]) - 1) > depth or at not in levels:
                return ""
            is_plain = level.is_legal and levels[at].form not in ("decimalZero", "none")
            return numeral(counts[at], "decimal" if is_plain else levels[at].form)

        label = re.sub(r"%(\d)", number, level.pattern).strip()
        return f"{label} " if label else ""
