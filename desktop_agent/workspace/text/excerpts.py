"""This module shows the model the text nearest to what it looked for."""

from collections import Counter
from itertools import islice

_MOST_PIECES = 48
_MOST_HITS = 200
_LONGEST_LINE = 300


def line_number(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def excerpt(text: str, offset: int, *, before: int = 0, after: int = 0) -> str:
    """Return numbered lines around an offset, cutting a long line to the part at the offset."""
    lines = text.removesuffix("\n").split("\n")
    index = min(line_number(text, offset), len(lines)) - 1
    column = offset - text.rfind("\n", 0, offset) - 1
    rows = []
    for i in range(max(0, index - before), min(len(lines), index + after + 1)):
        line = lines[i]
        start = max(0, column - 60) if i == index and len(line) > _LONGEST_LINE else 0
        end = start + _LONGEST_LINE
        rows.append(f"{i + 1}: {'…' if start else ''}{line[start:end]}{'…' if end < len(line) else ''}")
    return "\n".join(rows)


def occurrences(text: str, wanted: str, limit: int) -> list[int]:
    """Return the offsets of up to `limit` occurrences that do not overlap."""
    found: list[int] = []
    at = text.find(wanted)
    while at >= 0 and len(found) < limit:
        found.append(at)
        at = text.find(wanted, at + len(wanted))
    return found


def nearest(text: str, wanted: str) -> int | None:
    """Find where most small pieces of `wanted` turn up together. Each costs one scan, however unlike the two are."""
    # İ is the one character whose lower case is longer, which would shift the offsets.
    text, wanted = (each.replace("İ", "i").lower() for each in (text, wanted))
    size = max(2, min(8, len(wanted) // 4))
    offsets = range(0, max(1, len(wanted) - size + 1), max(1, -(-len(wanted) // _MOST_PIECES)))
    pieces = {wanted[at : at + size]: at for at in islice(offsets, _MOST_PIECES) if wanted[at : at + size].strip()}
    found = {piece: occurrences(text, piece, _MOST_HITS) for piece in pieces}
    # Each hit says where `wanted` would start if that piece were in its place.
    hits = sorted((at - pieces[piece], at, piece) for piece, places in found.items() for at in places)

    slack = 4 + len(wanted) // 4
    window: Counter[str] = Counter()
    best, best_score, first = slice(0), 0.0, 0
    for last, (start, _, piece) in enumerate(hits):
        window[piece] += 1
        while start - hits[first][0] > slack:
            window -= Counter([hits[first][2]])
            first += 1
        # Rare pieces say more about the place.
        score = sum(1 + 1 / len(found[each]) for each in window)
        if score > best_score + 1e-9:
            best, best_score = slice(first, last + 1), score
    if not hits or len({piece for _, _, piece in hits[best]}) * 5 < len(pieces):
        return None
    return min(at for _, at, _ in hits[best])
