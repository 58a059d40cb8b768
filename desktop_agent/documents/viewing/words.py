"""This module merges two versions of a text into one, in which the words that go and come are marked."""

import re
from collections.abc import Iterator
from itertools import groupby, zip_longest

from desktop_agent.workspace.text.alignment import Difference, differences
from .parts import Block

_Runs = list[tuple[str, str]]
# An amount or a date is one word, and so is each character of the scripts that have no spaces.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
WORD = re.compile(rf"\d+(?:[.,:/-]\d+)+|[^\W{_UNSPACED}]+|\s+|.", re.DOTALL)
# How many blocks ahead to look for the one that a block became.
_AHEAD = 8
_ALIKE = 0.4


def merged(old: list[Block], new: list[Block]) -> list[Block]:
    blocks, at = [], 0
    for found in differences(list(map(_key, old)), list(map(_key, new))):
        blocks += new[at : found.new_start]
        blocks += _paired(old[found.old_start : found.old_end], new[found.new_start : found.new_end])
        at = found.new_end
    return blocks + new[at:]


def is_changed(block: Block) -> bool:
    return any(style.endswith(("added", "removed")) for cell in block.cells for _, style in cell)


def _key(block: Block) -> str:
    return repr((block.kind, block.depth, list(map(_plain, block.cells))))


def _own(style: str) -> str:
    """Leave out the colours of code, which follow from other lines."""
    return "" if style.startswith("tint:") else style


def _plain(runs: _Runs) -> _Runs:
    return _joined([(text, _own(style)) for text, style in runs])


def _paired(old: list[Block], new: list[Block]) -> Iterator[Block]:
    at = 0
    for block in old:
        ahead = range(at, min(at + _AHEAD, len(new)))
        likeness, match = max(((_likeness(block, new[index]), -index) for index in ahead), default=(0, 0))
        if likeness < _ALIKE:
            yield _whole(block, "removed")
            continue
        yield from (_whole(each, "added") for each in new[at:-match])
        cells = zip_longest(block.cells, new[-match].cells, fillvalue=list[tuple[str, str]]())
        yield new[-match]._replace(cells=[_merged_runs(*pair) for pair in cells])
        at = 1 - match
    yield from (_whole(each, "added") for each in new[at:])


def _likeness(one: Block, other: Block) -> float:
    if (one.kind, one.depth) != (other.kind, other.depth):
        return 0
    ours, theirs = (
        {word for cell in block.cells for word, _ in _words(cell) if not word.isspace()} for block in (one, other)
    )
    return 2 * len(ours & theirs) / (len(ours) + len(theirs)) if ours or theirs else 1


def _whole(block: Block, fate: str) -> Block:
    # An empty line needs something to carry its mark.
    cells = [_marked([run for run in cell if run[0]] or [(" ", "")], fate) for cell in block.cells]
    return block._replace(cells=cells, line=block.line if fate == "added" else 0)


def _merged_runs(old: _Runs, new: _Runs) -> _Runs:
    was, now = _words(old), _words(new)
    stretches: list[Difference] = []
    for found in differences(*([f"{_own(style)}|{word}" for word, style in words] for words in (was, now))):
        between = now[stretches[-1].new_end : found.new_start] if stretches else []
        # A phrase reads better struck whole than word by word.
        if len(between) == 1 and between[0][0].isspace():
            stretches[-1] = stretches[-1]._replace(old_end=found.old_end, new_end=found.new_end)
        else:
            stretches.append(found)
    runs, at = [], 0
    for found in stretches:
        runs += now[at : found.new_start] + _marked(was[found.old_start : found.old_end], "removed")
        runs += _marked(now[found.new_start : found.new_end], "added")
        at = found.new_end
    return _joined(runs + now[at:])


def _words(runs: _Runs) -> _Runs:
    return [(word, style) for text, style in runs for word in WORD.findall(text)]


def _marked(runs: _Runs, fate: str) -> _Runs:
    return [(text, f"{_own(style)} {fate}".strip()) for text, style in runs]


def _joined(runs: _Runs) -> _Runs:
    return [("".join(text for text, _ in run), style) for style, run in groupby(runs, lambda run: run[1])]
