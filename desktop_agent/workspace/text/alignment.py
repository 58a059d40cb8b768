"""This module finds which lines differ between two texts.

The work is bounded by counting steps, not by a clock, because a preview has to come out the same every time.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

_COMPARISONS = 1_000_000


class Difference(NamedTuple):
    """Lines `old_start:old_end` give way to lines `new_start:new_end`."""

    old_start: int
    old_end: int
    new_start: int
    new_end: int


def split_lines(text: str) -> list[str]:
    """Split after each \\n and nowhere else: `str.splitlines` also splits at form feeds and the like."""
    *whole, rest = text.split("\n")
    return [line + "\n" for line in whole] + ([rest] if rest else [])


def shared_start(old: str, new: str) -> int:
    """Count the characters that both begin with. This goes by halving, since a line can be megabytes long."""
    return bisect_left(range(1, min(len(old), len(new)) + 1), True, key=lambda size: old[:size] != new[:size])


def differences(old: list[str], new: list[str]) -> list[Difference]:
    whole = _trimmed(old, new, Difference(0, len(old), 0, len(new)))
    found: list[Difference] = []
    budget = _COMPARISONS
    for stretch in _between(whole, _unique_pairs(old, new, whole)):
        gap = _trimmed(old, new, stretch)
        removed, added = gap.old_end - gap.old_start, gap.new_end - gap.new_start
        if 0 < removed * added <= budget:
            budget -= removed * added
            pairs = _common_pairs(old, new, gap)
        else:
            side_by_side = zip(range(gap.old_start, gap.old_end), range(gap.new_start, gap.new_end), strict=False)
            pairs = [(i, j) for i, j in side_by_side if old[i] == new[j]]
        found += _between(gap, pairs)
    return found


def _trimmed(old: list[str], new: list[str], gap: Difference) -> Difference:
    old_start, old_end, new_start, new_end = gap
    while old_start < old_end and new_start < new_end and old[old_start] == new[new_start]:
        old_start, new_start = old_start + 1, new_start + 1
    while old_start < old_end and new_start < new_end and old[old_end - 1] == new[new_end - 1]:
        old_end, new_end = old_end - 1, new_end - 1
    return Difference(old_start, old_end, new_start, new_end)


def _between(gap: Difference, pairs: list[tuple[int, int]]) -> Iterator[Difference]:
    old_start, new_start = gap.old_start, gap.new_start
    for i, j in (*pairs, (gap.old_end, gap.new_end)):
        if (i, j) != (old_start, new_start):
            yield Difference(old_start, i, new_start, j)
        old_start, new_start = i + 1, j + 1


def _unique_pairs(old: list[str], new: list[str], gap: Difference) -> list[tuple[int, int]]:
    """Return the longest in-order chain of lines that occur once on each side (patience sorting)."""
    in_old, in_new = Counter(old[gap.old_start : gap.old_end]), Counter(new[gap.new_start : gap.new_end])
    position = {new[j]: j for j in range(gap.new_start, gap.new_end) if in_new[new[j]] == 1 == in_old[new[j]]}
    tops: list[int] = []
    piled: list[tuple[int, int, int]] = []
    for i in range(gap.old_start, gap.old_end):
        if (j := position.get(old[i])) is not None:
            pile = bisect_left(tops, j)
            tops[pile : pile + 1] = [j]
            piled.append((pile, i, j))
    chain: list[tuple[int, int]] = []
    for pile, i, j in reversed(piled):
        if pile == len(tops) - 1 - len(chain):
            chain.append((i, j))
    return chain[::-1]


def _common_pairs(old: list[str], new: list[str], gap: Difference) -> list[tuple[int, int]]:
    """Pair the lines of the longest common subsequence."""
    left, right = old[gap.old_start : gap.old_end], new[gap.new_start : gap.new_end]
    lengths = [[0] * (len(right) + 1)]
    for line in left:
        above, row = lengths[-1], [0]
        for j, other in enumerate(right):
            row.append(above[j] + 1 if line == other else max(above[j + 1], row[j]))
        lengths.append(row)
    pairs = []
    i, j = len(left), len(right)
    while i and j:
        if left[i - 1] == right[j - 1]:
            i, j = i - 1, j - 1
            pairs.append((gap.old_start + i, gap.new_start + j))
        elif lengths[i - 1][j] > lengths[i][j - 1]:
            i -= 1
        else:
            j -= 1
    return pairs[::-1]
