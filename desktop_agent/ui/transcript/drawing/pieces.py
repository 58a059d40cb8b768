"""This module cuts an answer into small pieces that are drawn once, so that a long table costs no more at its end.

A cut depends only on the text before it, so a streamed answer and a reopened one look the same.
"""

import re
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from desktop_agent.ui_kit.text.highlight import highlighted
from .parsing import language_of, top_blocks

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode as Node

_CHARACTERS = 3_000
_LINES = 16
_LINES_OF_CODE = 30
# A wide table has fewer rows in a piece, since Qt takes its time over each cell.
_CELLS = 100
_FEWEST_ROWS = 6
# After this many characters, a line shows what kind of block it opens.
_TELLING_LENGTH = 40
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_FENCE = re.compile(r"\s*(```|~~~)")
_MARKER = re.compile(r" *(?:[-+*]|\d+[.)]) +")
_PAUSES = tuple(map(re.compile, (r"\n(?=.)", r"[.!?] +(?=[^\W\d])|[。！？]", r" (?=[^\W\d])", r" ")))
_LISTS = ("bullet_list", "ordered_list")


@dataclass(frozen=True)
class Seam:
    """A seam holds what a piece must know to carry on the block that the piece before was cut in."""

    # Parsed again before the piece and not drawn: a table's head, a fence's first line, a nested list's parents.
    lead: str = ""
    number: int | None = None
    # Of a table's columns, in hundredths.
    widths: tuple[float, ...] = ()
    # A code block's text in the pieces before.
    code: tuple[str, ...] = ()


@dataclass(frozen=True)
class Piece:
    blocks: list["Node"]
    # How much of the text it takes. None for the last piece, which more text may yet change.
    length: int | None = None
    # Set if its only block goes on in the next piece.
    seam: Seam | None = None


def next_piece(text: str, start: int, seam: Seam, references: dict[str, Any]) -> Piece:
    lead, reach = seam.lead, 1
    while True:
        window = text[start : start + _CHARACTERS * reach]
        is_code = seam.code or _FENCE.match(window)
        lines = _LINE.findall(window)[: (_LINES_OF_CODE if is_code else _LINES) * reach]
        if not is_code:
            fitting = sum(cells <= _CELLS * reach for cells in accumulate(line.count("|") for line in lines))
            del lines[max(fitting, (_FEWEST_ROWS - 2 * bool(seam.widths)) * reach) :]
        window = "".join(lines)
        whole = start + len(window) == len(text)
        lines = _LINE.findall(lead) + lines
        starts = list(accumulate(map(len, lines), initial=-len(lead)))
        blocks = top_blocks(lead + window, references)
        for count in range(len(blocks) - 1, 0, -1):
            line = _first_line(blocks[count])
            if starts[line] > 0 and (lines[line].endswith(("\n", "\r")) or len(lines[line]) > _TELLING_LENGTH):
                return Piece(blocks[:count], starts[line])
        if whole:
            return Piece(blocks)
        if len(blocks) == 1 and (cut := _cut(blocks[0], lines, starts, seam)) and cut[0] > 0:
            length, after = cut
            return Piece(top_blocks(lead + window[:length], references), length, after)
        reach *= 2


def _cut(block: "Node", lines: list[str], starts: list[int], seam: Seam) -> tuple[int, Seam] | None:
    first, end = block.map or (0, 0)
    if end < len(lines):
        return None  # It has ended, and blank lines follow.
    match block.type:
        # Each leaves a whole line for the next piece, which shows that the block goes on.
        case "table" if len(lines) - first > 4:
            return starts[-3], Seam("".join(lines[first : first + 2]), widths=seam.widths or _widths(block))
        case "fence" if len(lines) - first > 3:
            kept = _lines_to_keep(block)
            code = "".join(_LINE.findall(block.content)[:kept])
            return starts[first + 1 + kept], Seam(lines[first], code=(*(seam.code if starts[first] < 0 else ()), code))
        case "bullet_list" | "ordered_list":
            return _cut_list(block, lines, starts, seam, seam.number)
        case "blockquote" if all(child.type == "paragraph" for child in block.children) and len(lines) - first > 2:
            return starts[-2], Seam()
        case "code_block" if len(lines) - first > 2:
            return starts[-2], Seam()
        case "paragraph":
            # The last lines may turn out to be the head of a table.
            told = len(lines) - 2 if len(lines) - first > 2 else len(lines)
            return starts[first] + _pause_in("".join(lines[first : told + 1])), Seam()
    return None


def _cut_list(
    block: "Node", lines: list[str], starts: list[int], seam: Seam, number: int | None
) -> tuple[int, Seam] | None:
    """Cut a list before the last item that has a whole line, at the shallowest level that has one to spare."""
    first = int(block.attrs.get("start", 1)) if number is None else number
    items = [item for item in block.children if _first_line(item) < len(lines) - 1]
    if len(items) > 1 and starts[_first_line(items[-1])] > 0:
        return starts[_first_line(items[-1])], Seam(number=first + len(items) - 1)
    nested = [child for item in items for child in item.children if child.type in (*_LISTS, "fence")]
    marker = _MARKER.match(lines[_first_line(block)])
    if marker and nested and _first_line(nested[-1]) > _first_line(block):
        last = nested[-1]
        cut = _cut(last, lines, starts, seam) if last.type == "fence" else _cut_list(last, lines, starts, seam, None)
        return cut and (cut[0], replace(cut[1], lead=f"{marker[0]}x\n\n{cut[1].lead}", number=first))
    return None


def _lines_to_keep(fence: "Node") -> int:
    """Count the lines before a cut, avoiding a string or a comment, whose rest would be coloured as code."""
    most = len(_LINE.findall(fence.content)) - 2
    kept = seen = 0
    for text, tint in highlighted(fence.content, language_of(fence)):
        seen += text.count("\n")
        if tint == "text" and "\n" in text and seen - text.count("\n") < most:
            kept = min(seen, most)
    return max(kept or most, 1)


def _pause_in(text: str) -> int:
    """Return the last good place to break a paragraph: outside code, emphasis and links if there is one."""
    for pause in _PAUSES:
        for found in list(pause.finditer(text))[:-20:-1]:
            before = text[: found.end()]
            if not (before.count("`") % 2 or before.count("**") % 2 or before.rfind("[") > before.rfind("]")):
                return found.end()
    return text.rfind(" ") + 1 or len(text)


def _widths(table: "Node") -> tuple[float, ...]:
    rows = [row.children for section in table.children for row in section.children]
    longest = [max(len(cell.children[0].content) for cell in column) for column in zip(*rows, strict=True)]
    weights = [min(length, 40) + 6 for length in longest]
    return tuple(100 * weight / sum(weights) for weight in weights)


def _first_line(node: "Node") -> int:
    return node.map[0] if node.map else 0
