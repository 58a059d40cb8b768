"""This module turns the lines of a unified diff into text in which only the changed words are marked."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import chain, groupby

from .marked_text import Line

# A number is marked whole, so that 1,200 and 1,250 can each be read.
_WORD = re.compile(r"\d+(?:[.,]\d+)*|[\u3040-\u9fff]|[^\W\d\u3040-\u9fff]+|\s+|.")
_LOOK_AHEAD = 4
# Comparing more words than this takes too long, and they are marked as one stretch.
_MOST_WORDS = 120


def marked_lines(old: list[str], new: list[str]) -> Iterator[Line]:
    """Merge each old line with a new one that resembles it. Any other is marked whole."""
    at = 0
    for before in old:
        ahead = range(at, min(at + _LOOK_AHEAD, len(new)))
        if (match := next((number for number in ahead if _resemble(before, new[number])), None)) is None:
            yield [(before or " ", "removed")]
            continue
        yield from ([(line or " ", "added")] for line in new[at:match])
        yield _merged(_WORD.findall(before), _WORD.findall(new[match]))
        at = match + 1
    yield from ([(line or " ", "added")] for line in new[at:])


def _resemble(before: str, after: str) -> bool:
    old, new = ({word for word in _WORD.findall(line) if word.isalnum()} for line in (before, after))
    return 3 * len(old & new) >= max(len(old), len(new))


def _merged(old: list[str], new: list[str]) -> Line:
    start = _shared(old, new)
    end = _shared(old[start:][::-1], new[start:][::-1])
    head, tail = old[:start], old[len(old) - end :]
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    steps = [(False, old, new)]
    if max(len(old), len(new)) <= _MOST_WORDS:
        found = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        # A lone space between two changes joins them, or a phrase would be chopped into single words.
        steps = [(how == "equal" and old[a:b] != [" "], old[a:b], new[c:d]) for how, a, b, c, d in found]
    runs = [("".join(head), "")]
    for is_same, group in groupby(steps, key=lambda step: step[0]):
        _, befores, afters = zip(*group, strict=True)
        before, after = "".join(chain(*befores)), "".join(chain(*afters))
        gap = "\N{THIN SPACE}" * bool(before and after)
        runs += [(before, "")] if is_same else [(before, "removed"), (gap, ""), (after, "added")]
    return [run for run in (*runs, ("".join(tail), "")) if run[0]]


def _shared(old: list[str], new: list[str]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((number for number, (one, other) in pairs if one != other), min(len(old), len(new)))
