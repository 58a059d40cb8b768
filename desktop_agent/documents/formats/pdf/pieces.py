"""This module defines a piece of text on a page, and sorts pieces into lines and into columns of prose."""

import math
import re
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from operator import attrgetter

from .direction import RIGHT_TO_LEFT

# An amount, a count or a date in digits, with its signs and perhaps a short unit.
_FIGURE = re.compile(r"(?:[A-Z]{3} ?|R\$ ?)?[^\w]{0,4}\d[\d\W⁰-⁹¹²³]*(?:[eE][-+−]?\d+| ?[A-Z]{2,3}| ?(?:kr|zł|Kč)\.?)?")
BULLETS = "•◦▪▫■●○‣⁃·∙➢►▶✓✔◆❖"
LIST_MARK = re.compile(
    f"[{BULLETS}*o–—-]|"
    r"\(?(?:\d{1,3}|[a-zA-Z]|[ivxIVX]{2,4})[.)]|\d{1,2}(?:\.\d{1,2}){1,3}\.?|\.\d{1,3}|\[\d{1,3}\]|[⁰-⁹¹²³]+"
)
_PROSE_LINES = 5
# In characters. A line of prose is longer, even in a narrow column.
_LONG = 20


@dataclass(slots=True, eq=False)
class Piece:
    """A piece is text on one line with no wide gap in it, such as a line of prose or of a cell."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    # Its place in the order that the page is drawn in.
    order: int
    # For each space: its place in `text`, and the gap's left and right.
    spaces: list[tuple[int, float, float]] = field(default_factory=list)

    def take(self, other: "Piece") -> None:
        """Add the piece that stands to the right of this one."""
        if RIGHT_TO_LEFT.search(self.text + other.text):
            self.text, self.spaces = f"{other.text} {self.text}", []
        else:
            start = len(self.text) + 1
            self.spaces += [(start - 1, self.right, other.left), *((start + at, a, b) for at, a, b in other.spaces)]
            self.text += f" {other.text}"
        self.right, self.order = max(self.right, other.right), min(self.order, other.order)


# Its pieces stand from left to right.
Line = list[Piece]


def is_figure(text: str) -> bool:
    return _FIGURE.fullmatch(text) is not None


def lines_of(pieces: list[Piece]) -> list[Line]:
    """Sort pieces into lines, from the top down."""
    lines: list[Line] = []
    level = size = 0.0
    for piece in sorted(pieces, key=attrgetter("baseline"), reverse=True):
        if lines and level - piece.baseline < 0.45 * min(size, piece.size):
            lines[-1].append(piece)
        else:
            lines.append([piece])
            level, size = piece.baseline, piece.size
    for line in lines:
        if len(line) > 1:
            line.sort(key=attrgetter("left"))
    return lines


def flows(pieces: list[Piece]) -> bool:
    """Tell whether these lines are running prose: most fill the same width, and sentences go on over their ends."""
    if len(pieces) < _PROSE_LINES:
        return False
    widths = sorted(piece.right - piece.left for piece in pieces)
    full = widths[len(widths) * 4 // 5]
    return (
        full > 9 * pieces[0].size
        and widths[len(widths) * 2 // 5] > 0.78 * full
        and sum(piece.text[0].isalpha() and not piece.text[0].isupper() for piece in pieces) >= 0.3 * len(pieces)
    )


def parts_of(pieces: list[Piece]) -> list[list[Piece]]:
    """Cut a page where its drawing goes back up to start another column of text, but not another of a table."""
    jumps = [at for at, (a, b) in enumerate(pairwise(pieces), 1) if b.baseline - a.baseline > 3.5 * a.size]
    cuts = [0]
    for (earlier, jump), end in zip(pairwise([0, *jumps]), [*jumps[1:], len(pieces)], strict=False):
        if _stand_apart(pieces[earlier:jump], pieces[jump:end]):
            cuts.append(jump)
    parts = [pieces[start:end] for start, end in pairwise([*cuts, len(pieces)])]
    if len(jumps) >= len(cuts):
        parts = [side for part in parts for side in _sides(part)]
    return [column for part in parts for column in _drawn_across(part)]


def _drawn_across(pieces: list[Piece]) -> list[list[Piece]]:
    """Part columns of prose that are drawn a line of each at a time, between any lines that span them."""
    starts = Counter(
        round(b.left) for a, b in pairwise(pieces) if a.right < b.left and len(a.text) > _LONG < len(b.text)
    )
    if not starts or max(starts.values()) < _PROSE_LINES:
        return [pieces]
    edge = starts.most_common(1)[0][0] - 1
    parts: list[list[Piece]] = [[]]
    for _, run in groupby(pieces, lambda piece: piece.left < edge < piece.right):
        band = list(run)
        sides = [piece for piece in band if piece.left < edge], [piece for piece in band if piece.left >= edge]
        # A table of wrapped text is drawn a cell at a time, so it changes sides less often.
        changes = sum((a.left < edge) != (b.left < edge) for a, b in pairwise(band))
        if changes > min(map(len, sides)) and all(map(_is_only_prose, sides)):
            parts += [*_drawn_across(sides[0]), *_drawn_across(sides[1]), []]
        else:
            parts[-1] += band
    return [part for part in parts if part]


def _is_only_prose(pieces: list[Piece]) -> bool:
    long = [piece for piece in pieces if len(piece.text) > _LONG]
    if len(long) < max(8, len(pieces) / 2) or not flows(long):
        return False
    left, right = min(piece.left for piece in long), max(piece.right for piece in long)
    # Dates or amounts beside the text make it a table's.
    return sum(piece.right < left or piece.left > right for piece in pieces if piece.text not in BULLETS) < 2


def _sides(pieces: list[Piece]) -> list[list[Piece]]:
    """Cut at a gap from top to bottom, if the long lines on its two sides are not level, as a table's would be."""
    long = sorted((piece for piece in pieces if len(piece.text) > 30), key=attrgetter("left"))
    reach = 0.0
    for count, piece in enumerate(long[: len(long) - 5]):
        if count >= 6 and piece.left > reach and not _are_level(long[:count], long[count:]):
            is_left = [each.left < reach for each in pieces]
            # A table is drawn row by row, so it changes sides all the time.
            if sum(a != b for a, b in pairwise(is_left)) <= 6:
                first = [each for each in pieces if (each.left < reach) == is_left[0]]
                return [first, *_sides([each for each in pieces if (each.left < reach) != is_left[0]])]
        reach = max(reach, piece.right) if count else piece.right
    return [pieces]


def _stand_apart(before: list[Piece], after: list[Piece]) -> bool:
    one, other = (
        [p for p in side if p.text not in BULLETS] for side in (_beside(before, after), _beside(after, before))
    )
    if 0 < len(one) < 12 and min(piece.right for piece in one) < one[-1].left:
        # These are wrapped cells, after the first of their row.
        return False
    if min(len(one), len(other)) >= 3 and (flows(one[:20]) or flows(other[:20]) or flows(one) or flows(other)):
        return True
    if min(len(one), len(other)) < 6:
        # A last column may have only a line or two.
        return len(before) >= 12 and 0 < len(other) < 6 and len(other[0].text) > 25 and flows(before[-12:])
    # A table's figures may be set at the middle of its wrapped cells.
    return not _are_level(one, other) and all(
        2 * sum(len(p.text) > 15 for p in side) > len(side) for side in (one, other)
    )


def _are_level(one: list[Piece], other: list[Piece]) -> bool:
    levels = [*sorted(piece.baseline for piece in one), math.inf]
    level = sum(levels[bisect_left(levels, p.baseline - 0.2 * p.size)] < p.baseline + 0.2 * p.size for p in other)
    return level >= 0.6 * min(len(one), len(other))


def _beside(pieces: list[Piece], others: list[Piece]) -> list[Piece]:
    levels = [piece.baseline for piece in others]
    low, high = min(levels) - others[0].size / 2, max(levels) + others[0].size / 2
    return [piece for piece in pieces if low <= piece.baseline <= high]
