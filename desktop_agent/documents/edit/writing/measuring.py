"""This module estimates the room that text takes, on the wide side, since the reader's fonts are not known."""

import math
import re
import unicodedata
from functools import cache

from PIL import ImageFont

from .blocks import Paragraph, Table
from .languages import is_wide

_WORDS = re.compile(r"[^\s\u0e00-\u0eff\u2e80-\ud7ff\uff00-\uffef]+ *|.")


@cache
def _font() -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(100)


@cache
def _character_width(character: str) -> float:
    if character.isascii():
        return max(0.28, 1.1 * _font().getlength(character) / 100)
    return 0 if unicodedata.category(character) in ("Mn", "Cf") else 1.02 if is_wide(character) else 0.62


def width_of(text: str) -> float:
    """Return the width of one line, in multiples of the font's size."""
    return sum(map(_character_width, text))


def line_starts(paragraph: Paragraph, room: float) -> list[int]:
    """Return where each line starts if it wraps in `room`, which is in multiples of the font's size."""
    starts, at, room = [], 0, max(room, 2)
    stretch = 1.06 if any(span.bold or span.code for span in paragraph.spans) else 1
    for line in paragraph.text.split("\n"):
        starts.append(at)
        used = 0.0
        for word in _WORDS.findall(line):
            for piece in [word] if width_of(word) * stretch <= room else word:
                size = 0.61 * len(piece) if paragraph.kind == "code" else width_of(piece) * stretch
                if used and used + size - 0.28 * piece.endswith(" ") > room:
                    starts.append(at)
                    used = 0
                used, at = used + size, at + len(piece)
        at += 1
    return starts


def fitted_columns(table: Table, room: float, sizes: tuple[float, ...], padding: float) -> tuple[list[float], float]:
    """Return column widths that fill `room`, and the first of the font `sizes` at which no word has to break."""
    longest, least = [], []
    for cells in zip(*table.rows, strict=True):
        picture = 8 * any(span.picture for cell in cells for span in cell.spans)
        lines = [line for cell in cells for line in cell.text.split("\n")]
        # An amount or a date is better not broken at its spaces.
        words = [
            word
            for line in lines
            for word in ([line] if width_of(line) < 8 and line[:1].isdigit() else _WORDS.findall(line))
        ]
        longest.append(1.06 * max(1, picture, *map(width_of, lines)))
        least.append(min(longest[-1], 1.06 * min(14, max(3, picture, *map(width_of, words), 0))))
    free = room - padding * len(least)
    size = next((size for size in sizes if sum(least) * size <= free), sizes[-1])
    least, longest = ([each * size + padding for each in widths] for widths in (least, longest))
    if sum(longest) <= room or sum(least) >= room:
        widths = longest if sum(longest) <= room else least
        return [each * room / sum(widths) for each in widths], size
    # Short columns get all that they need first, so that only long text wraps.
    widths, spare = [*least], room - sum(least)
    waiting = sorted(range(len(least)), key=lambda index: longest[index] - least[index])
    while waiting:
        share = math.sqrt(longest[waiting[0]]) / sum(math.sqrt(longest[index]) for index in waiting)
        index = waiting.pop(0)
        more = min(longest[index] - least[index], spare * share)
        widths[index], spare = widths[index] + more, spare - more
    return [each * room / sum(widths) for each in widths], size
