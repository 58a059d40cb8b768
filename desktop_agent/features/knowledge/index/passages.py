"""This module cuts text into pieces that are small enough to rank and to quote."""

import re
from collections.abc import Iterator

from .words import query_words

LONGEST = 1200
_BREAKS = (("\n\n",), (".\n", ". ", "? ", "! ", "。", "؟ "), ("\n",), (" ", "\t", "\N{FULLWIDTH COMMA}", "、"))
# Where there is no break, the word at the cut must be whole on one side of it.
_OVERLAP = 40
_CHUNK = re.compile(r"\S{1,16}")
_CHUNKS_IN_VIEW = 8


def cut(text: str, longest: int = LONGEST) -> Iterator[tuple[int, str]]:
    """Yield each piece of the text after the number of its first line."""
    start, line = 0, 1
    while start < len(text):
        end, following = _end(text, start, longest)
        piece = text[start:end]
        if trimmed := piece.strip():
            yield line + piece.count("\n", 0, len(piece) - len(piece.lstrip())), trimmed
        line += text.count("\n", start, following)
        start = following


def _end(text: str, start: int, longest: int) -> tuple[int, int]:
    """Return where the piece that begins at `start` ends, and where the next one begins."""
    limit = start + longest
    if limit >= len(text):
        return len(text), len(text)
    for marks in _BREAKS:
        at, mark = max((text.rfind(mark, start + longest // 2, limit), mark) for mark in marks)
        if at >= 0:
            return at + len(mark), at + len(mark)
    return limit, limit - _OVERLAP


def from_best_match(text: str, query: str) -> str:
    """Return the text from just before the place where most of the query's words come together."""
    wanted = set(query_words(query))
    chunks = list(_CHUNK.finditer(text))
    held = [
        {word for word in wanted if word in folded} for folded in (" ".join(query_words(each[0])) for each in chunks)
    ]
    starts = [at for at, words in enumerate(held) if words]
    best = max(starts, key=lambda at: sum(map(len, set().union(*held[at : at + _CHUNKS_IN_VIEW]))), default=0)
    return f"…{text[chunks[best - 1].start() :]}" if best > 1 else text
