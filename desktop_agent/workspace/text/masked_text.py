"""This module changes a text that the model has seen only with its secrets masked."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from itertools import accumulate

from desktop_agent.core.base.masking import MASK, masked, with_masks
from desktop_agent.core.base.secret_shapes import Span, secret_spans
from desktop_agent.core.protocol.tool import ToolError


class MaskedText:
    def __init__(self, real: str) -> None:
        self.real = real
        self._spans = secret_spans(real)
        # A mask that the text itself spells out stands for itself.
        spelled = [found.span() for found in re.finditer(re.escape(MASK), real)]
        self._spans = sorted(self._spans + [span for span in spelled if not _overlaps(self._spans, span)])
        self.shown = with_masks(real, self._spans)
        # How much longer the real text is, after each number of masks.
        self._shifts = list(accumulate((end - start - len(MASK) for start, end in self._spans), initial=0))
        self._masks = [start - shift for (start, _), shift in zip(self._spans, self._shifts, strict=False)]

    @property
    def secrets(self) -> set[str]:
        return {self.real[start:end] for start, end in self._spans} - {MASK}

    def real_span(self, start: int, end: int) -> Span | None:
        """Find a piece of the shown text in the real one. One that starts or ends inside a mask has no place there."""
        first, last = self._real_offset(start), self._real_offset(end)
        return None if first is None or last is None else (first, last)

    def splits_a_secret(self, start: int, end: int) -> bool:
        """Tell whether a piece of the real text starts or ends inside a secret."""
        return _overlaps(self._spans, (start, start)) or _overlaps(self._spans, (end, end))

    def unmasked(self, new: str, span: Span | None = None) -> str:
        """Put the real values in text that replaces `span` of the real text, or all of it, or raise ToolError.

        A line that is unchanged gets its own values back. So does a changed one, if `span` holds only one secret
        and `new` adds no mask.
        """
        if MASK not in new:
            return new
        start, end = span or (0, len(self.real))
        spans = [(first - start, last - start) for first, last in self._spans if start <= first < end]
        real = self.real[start:end]
        values = {real[first:last] for first, last in spans}
        if values == {MASK} or (span and len(values) == 1 and new.count(MASK) <= len(spans)):
            return new.replace(MASK, values.pop())
        lines = defaultdict(set)
        for shown, line in zip(with_masks(real, spans).split("\n"), real.split("\n"), strict=True):
            lines[shown.strip()].add(line.strip())
        return "\n".join(_real_line(line, lines[line.strip()]) if MASK in line else line for line in new.split("\n"))

    def _real_offset(self, offset: int) -> int | None:
        before = bisect_left(self._masks, offset)
        if before and offset < self._masks[before - 1] + len(MASK):
            return None
        return offset + self._shifts[before]


def _overlaps(spans: list[Span], span: Span) -> bool:
    index = bisect_right(spans, span[0], key=lambda each: each[1])
    return index < len(spans) and spans[index][0] < span[1]


def _real_line(line: str, candidates: set[str]) -> str:
    if len(candidates) != 1:
        raise ToolError(
            f"Nothing was changed: {MASK} only stands for a password or token that is hidden from you, and it is not "
            f"clear which one is meant in this line: {masked(line.strip())[:200]}\nUse edit_file on the text around "
            "each one. To rename a file use move_files, and to copy one use copy_files.",
            code="masked",
        )
    return line.replace(line.strip(), next(iter(candidates)), 1)
