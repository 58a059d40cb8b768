"""This module puts back in their lines the raised and lowered marks that a page draws apart from them."""

from bisect import bisect_left
from collections.abc import Sequence

from .pieces import Piece

_LONGEST_MARK = 4


def with_marks_placed(
    pieces: list[Piece], first: int, letters: list[str], places: Sequence[int], boxes: list[list[float]]
) -> list[int] | None:
    """Return the characters' places with each stray mark after the letter that it touches, or None if none strays.

    `first` is the page's index of the first of `letters`.
    """
    lefts, bottoms, rights, _ = boxes
    largest = max((piece.size for piece in pieces), default=0)
    ends = [piece.order - first for piece in pieces[1:]] + [len(letters)]
    ranked = sorted(zip(pieces, ends, strict=False), key=lambda pair: pair[0].baseline)
    levels = [piece.baseline for piece, _ in ranked]
    after: dict[int, range] = {}
    for piece, end in ranked:
        length = len(piece.text.partition(" ")[0])
        if piece.size > 0.85 * largest or length > _LONGEST_MARK:
            continue
        start = piece.order - first
        mark = range(start, min(start + length, end))
        near = slice(*(bisect_left(levels, piece.baseline + side * piece.size) for side in (-1.2, 0.7)))
        for line, line_end in ranked[near]:
            rise, slack = (piece.baseline - line.baseline) / line.size, 0.2 * line.size
            if not (
                mark
                and piece.size < 0.85 * line.size
                and (0.15 < rise < 0.75 or -0.4 < rise < -0.08)
                and line.left < piece.left < line.right + slack
                and bottoms[mark[-1]] < bottoms[start] + slack
            ):
                continue
            own = [at for at in range(line.order - first, line_end) if letters[at].strip()]
            touched = [at for at in own if abs(rights[at] - piece.left) < slack]
            if touched and not any(lefts[at] + slack < rights[mark[-1]] for at in own if at > touched[-1]):
                after[touched[-1]] = mark
                break
    moved = {at for mark in after.values() for at in mark}
    if not after or moved & after.keys():
        return None
    return [each for at in places if at not in moved for each in (at, *after.get(at, ()))]
