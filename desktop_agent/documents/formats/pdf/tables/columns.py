"""This module finds a table's columns from where its text stands."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from itertools import pairwise

from desktop_agent.documents.formats.pdf.direction import RIGHT_TO_LEFT
from desktop_agent.documents.formats.pdf.pieces import Line, Piece, is_figure

_THOUSANDS = re.compile(r"(?<![\d.,])\d{1,3}\s\d{3}(?!\d)")


@dataclass(slots=True, eq=False)
class Column:
    left: float
    right: float
    pieces: list[Piece] = field(default_factory=list)
    # The numbers of the lines that have text in it.
    lines: set[int] = field(default_factory=set)

    def take(self, other: "Column") -> None:
        self.left, self.right = min(self.left, other.left), max(self.right, other.right)
        self.pieces += other.pieces
        self.lines |= other.lines

    def has_figures(self) -> bool:
        some = self.pieces[:: len(self.pieces) // 9 + 1]
        return 2 * sum(is_figure(piece.text) for piece in some) >= len(some) > 0


def columns_of(lines: list[Line]) -> tuple[list[Column], list[tuple[int, Piece]]]:
    """Return the columns, and the pieces that span several, each with the number of its line."""
    columns: list[Column] = []
    lefts: list[float] = []
    rights: list[float] = []
    spanning = []
    numbered = [(number, piece) for number, line in enumerate(lines) for piece in line]
    # Narrow pieces go first, so that a wide one cannot hide the gap between two columns.
    for number, piece in sorted(numbered, key=lambda pair: pair[1].right - pair[1].left):
        first, last = bisect_right(rights, piece.left), bisect_left(lefts, piece.right)
        if first >= last:
            columns.insert(first, Column(piece.left, piece.right))
            lefts.insert(first, piece.left)
            rights.insert(first, piece.right)
        elif last - first > 1:
            if not _are_one(columns[first:last], piece):
                spanning.append((number, piece))
                continue
            for other in columns[first + 1 : last]:
                columns[first].take(other)
            del columns[first + 1 : last], lefts[first + 1 : last], rights[first + 1 : last]
        column = columns[first]
        column.left = lefts[first] = min(column.left, piece.left)
        column.right = rights[first] = max(column.right, piece.right)
        column.pieces.append(piece)
        column.lines.add(number)
    return columns, spanning


def _are_one(columns: list[Column], piece: Piece) -> bool:
    """Tell whether these are parts of one ragged column. Paid out and paid in are not, though they share no line."""
    if sum(len(column.lines) for column in columns) > len(set().union(*(column.lines for column in columns))):
        return False
    figures = sum(column.has_figures() for column in columns)
    return figures == 0 or is_figure(piece.text) or (figures == 1 and piece.right - piece.left < 12 * piece.size)


def placed_columns(lines: list[Line], heading_lines: int) -> tuple[list[Column], set[int]]:
    """Return columns that hold every piece, and the numbers of the lines where a piece spans several."""
    columns, spanning = columns_of(lines)
    spanned = set()
    for number, piece in spanning:
        under = [column for column in columns if column.left < piece.right and piece.left < column.right]
        parts = _split(piece, under) or _split_by_words(piece, under, number == heading_lines - 1)
        if not parts:
            spanned.add(number)
            if number < heading_lines - 1 and len(lines[number]) > 1:
                # A heading over several columns belongs to each of them.
                parts = [(column, piece) for column in under]
            else:
                parts = [(under[-1] if is_figure(piece.text) else under[0], piece)]
            for column in under:
                column.lines.add(number)
        for column, part in parts:
            column.pieces.append(part)
            column.lines.add(number)
    # A heading need not stand over its text: it may be at the left, with its figures at the right.
    for column in [each for each in columns if min(each.lines) >= heading_lines > 0]:
        at = columns.index(column)
        sides = [columns[side] for side in (at - 1, at + 1) if 0 <= side < len(columns)]
        bare = [side for side in sides if max(side.lines) < heading_lines]
        if column.has_figures():
            bare = [
                side for side in bare if (side.left < column.left) != bool(RIGHT_TO_LEFT.search(side.pieces[0].text))
            ] or [
                side for side in bare if max(side.left - column.right, column.left - side.right) < column.pieces[0].size
            ]
        if bare:
            bare[0 if column.has_figures() else -1].take(column)
            columns.remove(column)
    return columns, spanned


def _split(piece: Piece, columns: list[Column]) -> list[tuple[Column, Piece]]:
    """Cut cells that stand so close as to seem one, if each part is in line with the rest of its column."""
    parts = []
    start, left = 0, piece.left
    for column, following in zip(columns, [*columns[1:], None], strict=True):
        end, right, next_left = len(piece.text), piece.right, 0.0
        if following:
            gaps = [
                gap
                for gap in piece.spaces
                if gap[0] > start and column.right - 1 < gap[2] and gap[1] < following.left + 1
            ]
            if not gaps:
                return []
            end, right, next_left = max(gaps, key=lambda gap: gap[2] - gap[1])
        if min(abs(left - column.left), abs(right - column.right), abs(left + right - column.left - column.right)) > 1:
            return []
        parts.append((column, Piece(piece.text[start:end], left, right, piece.baseline, piece.size, piece.order)))
        start, left = end + 1, next_left
    return parts


def _split_by_words(piece: Piece, columns: list[Column], is_heading: bool) -> list[tuple[Column, Piece]]:
    """Cut a run of figures, or of headings with wide spaces between them, whose words are over different columns."""
    bounds = [(-1, 0.0, piece.left), *piece.spaces, (len(piece.text), piece.right, 0.0)]
    words = [
        Piece(piece.text[start + 1 : end], left, right, piece.baseline, piece.size, piece.order)
        for (start, _, left), (end, right, _) in pairwise(bounds)
    ]
    are_wide = all(right - left > 0.4 * piece.size for _, left, right in piece.spaces)
    are_figures = all(is_figure(word.text) for word in words) and not _THOUSANDS.search(piece.text)
    parts = [(max(columns, key=lambda each: _overlap(each, word)), word) for word in words]
    are_over = 1 < len(words) == len({column for column, word in parts if _overlap(column, word) > 0})
    return parts if are_over and (are_figures or (is_heading and are_wide)) else []


def _overlap(column: Column, piece: Piece) -> float:
    return min(column.right, piece.right) - max(column.left, piece.left)
