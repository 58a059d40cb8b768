"""This worker job reads a file that has no pages into blocks, with what differs from an earlier version marked."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from desktop_agent.documents.document import CUT, DOCUMENT_SUFFIXES, HTML_SUFFIXES, text_of
from desktop_agent.workspace.text.alignment import differences, split_lines
from .blocks import code_blocks, markdown_blocks, plain_blocks
from .parts import Block
from .words import is_changed, merged

_MARKDOWN = frozenset({".md", ".markdown"})
_PROSE = frozenset({".txt", ".text", ""})
_MOST_BLOCKS, _MOST_CHARACTERS = 10_000, 600_000
# Qt lays out all of a formatted text at once. A cell takes it as long as this many characters do.
_MOST_FORMATTED, _CELL_COST, _MOST_COLUMNS = 50_000, 40, 20
_LONGEST_BLOCK = 2000
# The window takes a batch between two paints.
_BATCH_COST = 3000
# A comparison that is longer than this leaves out what is far from any change.
_LONGEST_WHOLE, _CONTEXT = 300, 5
# These would hide or reorder text, or mean something to Qt.
_HIDDEN = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufdd0\ufdd1\ufffc\U000e0000-\U000e007f]"
)


class _Text(NamedTuple):
    text: str
    # It is "markdown", "text" or "code".
    form: str
    is_cut: bool = False
    is_doubtful: bool = False
    # The line at which each page or slide starts.
    starts: tuple[tuple[str, int], ...] = ()


def read(content: bytes, name: str, before: str, location: str, as_source: bool) -> dict[str, Any]:
    """Give batches of blocks, each as JSON, and the line to open at. `before` is an earlier version's path, or ""."""
    new = _text(content, name, as_source)
    asked = re.search(r"\blines? (\d{1,9})", location) if not new.starts else None
    line = int(asked[1]) if asked else dict(new.starts).get(re.sub(r"s? (\d+).*", r" \1", location), 0)
    if before:
        old = _text(Path(before).read_bytes(), name, as_source)
        blocks: Iterable[Block] = _compared(old, new, name)
        is_cut = old.is_cut or new.is_cut
    else:
        blocks, is_cut = _around(new, name, line)
    kept, room = list[Block](), _MOST_CHARACTERS
    for block in chain.from_iterable(map(_pieces, blocks)):
        if (room := room - _length(block)) < 0 or len(kept) == _MOST_BLOCKS:
            is_cut = True
            break
        kept.append(block)
    is_formatted = new.form == "markdown" and sum(map(_cost, kept)) <= _MOST_FORMATTED
    is_formatted &= all(len(block.cells) <= _MOST_COLUMNS for block in kept)
    return {
        "batches": list(_batches(kept)),
        "form": "formatted" if is_formatted else "code" if new.form == "code" else "text",
        "line": line,
        "is_compared": bool(before),
        "is_cut": is_cut,
        "is_doubtful": new.is_doubtful,
        "is_extract": not as_source and PurePath(name).suffix.lower() in DOCUMENT_SUFFIXES - {".eml", ".msg"},
        "has_source": PurePath(name).suffix.lower() in _MARKDOWN | HTML_SUFFIXES,
    }


def _text(content: bytes, name: str, as_source: bool) -> _Text:
    suffix = PurePath(name).suffix.lower()
    if as_source or suffix not in DOCUMENT_SUFFIXES:
        text, doubts = text_of(content)
        form = "code" if as_source else "markdown" if suffix in _MARKDOWN else "text" if suffix in _PROSE else "code"
        return _Text(text, form, is_doubtful=bool(doubts))
    from desktop_agent.documents.formats.choosing import parse

    document, starts, line = parse(content, name), [], 1
    for section in document.sections:
        starts.append((section.location, line))
        line += section.text.count("\n") + 2
    text, is_plain = "\n\n".join(section.text for section in document.sections), document.kind in ("mail", "text")
    return _Text(
        # Markdown would run lines together that do not end in two spaces.
        text if is_plain else text.replace("\n", "  \n"),
        "text" if is_plain else "markdown",
        is_cut=any(note.startswith(CUT) for note in document.notes),
        starts=tuple(start for start in starts if start[0]),
    )


def _blocks(text: str, form: str, name: str, first_line: int = 1, *, is_compared: bool = False) -> list[Block]:
    if form == "markdown" and first_line == 1 and len(text) <= _MOST_CHARACTERS:
        return markdown_blocks(text, with_addresses=is_compared)
    return code_blocks(text, name, first_line) if form == "code" else plain_blocks(text, "text", first_line)


def _around(whole: _Text, name: str, line: int) -> tuple[list[Block], bool]:
    """Return as much of the text as can be shown, with the line in it, and whether any is left out."""
    lines = split_lines(whole.text)
    is_far = line > _MOST_BLOCKS // 2 or sum(map(len, lines[:line])) > _MOST_CHARACTERS // 2
    is_long = len(lines) > _MOST_BLOCKS or len(whole.text) > _MOST_CHARACTERS
    start = max(0, min(line, len(lines)) - 1 - _CONTEXT) if is_far and is_long else 0
    text = "".join(lines[start : start + _MOST_BLOCKS])[:_MOST_CHARACTERS]
    return _blocks(text, whole.form, name, start + 1), whole.is_cut or is_long


def _compared(old: _Text, new: _Text, name: str) -> Iterator[Block]:
    if max(len(old.text), len(new.text)) > _MOST_CHARACTERS:
        yield from _compared_in_stretches(split_lines(old.text), split_lines(new.text), new.form)
        return
    blocks = merged(*(_blocks(each.text, new.form, name, is_compared=True) for each in (old, new)))
    changed = [index for index, block in enumerate(blocks) if is_changed(block)]
    if len(blocks) <= _LONGEST_WHOLE or not changed:
        yield from blocks
        return
    near = {index + step for index in changed for step in range(-_CONTEXT, _CONTEXT + 1)}
    for is_near, run in groupby(range(len(blocks)), near.__contains__):
        stretch = [blocks[index] for index in run]
        yield from stretch if is_near or len(stretch) < _CONTEXT else [_gap(len(stretch))]


def _compared_in_stretches(old: list[str], new: list[str], form: str) -> Iterator[Block]:
    """Compare long texts without making blocks of the lines that stay."""

    def blocks(lines: list[str], start: int, end: int) -> list[Block]:
        kind = "code" if form == "code" else "text"
        # One more than fits is kept, so that the cut is noticed.
        text = "".join(lines[start : min(end, start + _MOST_BLOCKS + 1)])[: _MOST_CHARACTERS + 1]
        return plain_blocks(text, kind, start + 1)

    def same(start: int, end: int) -> list[Block]:
        if end - start <= 3 * _CONTEXT:
            return blocks(new, start, end)
        head, tail = start + _CONTEXT, end - _CONTEXT
        return [*blocks(new, start, head), _gap(tail - head), *blocks(new, tail, end)]

    at = 0
    for found in differences(old, new):
        yield from same(at, found.new_start)
        yield from merged(blocks(old, found.old_start, found.old_end), blocks(new, found.new_start, found.new_end))
        at = found.new_end
    yield from same(at, len(new))


def _gap(count: int) -> Block:
    return Block("gap", [[(str(count), "")]])


def _pieces(block: Block) -> Iterator[Block]:
    """Spell out hidden characters, and break up a block that is too long to lay out quickly."""
    cells = [
        [(_HIDDEN.sub(lambda found: ascii(found[0])[1:-1], text), style) for text, style in c] for c in block.cells
    ]
    block = block._replace(cells=cells)
    if _length(block) <= _LONGEST_BLOCK:
        yield block
        return
    runs: list[tuple[str, str]] = []
    kind, room = "text" if block.kind == "row" else block.kind, _LONGEST_BLOCK
    for text, style in [run for cell in cells for run in (("  |  ", "muted"), *cell)][1:]:
        at = 0
        while len(text) - at > room:
            end = text.rfind(" ", at, at + room) + 1 or at + room
            yield block._replace(kind=kind, cells=[[*runs, (text[at:end], style)]])
            runs, room, at = [], _LONGEST_BLOCK, end
        runs.append((text[at:], style))
        room -= len(text) - at
    yield block._replace(kind=kind, cells=[runs])


def _length(block: Block) -> int:
    return sum(len(text) for cell in block.cells for text, _ in cell)


def _cost(block: Block) -> int:
    return _length(block) + sum(_CELL_COST + 4 * len(cell) for cell in block.cells)


def _batches(blocks: list[Block]) -> Iterator[str]:
    start = cost = 0
    for end, block in enumerate(blocks, 1):
        if (cost := cost + _cost(block)) >= _BATCH_COST or end == len(blocks):
            yield json.dumps(blocks[start:end])
            start, cost = end, 0
