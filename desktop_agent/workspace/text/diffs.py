"""This module makes the diff that an approval shows, and bounds its size."""

from collections.abc import Iterator

from desktop_agent.core.base.wording import counted
from desktop_agent.core.protocol.previews import Diff
from .alignment import Difference, differences, shared_start, split_lines

_CONTEXT = 3
_MOST_LINES = 2000
_MOST_CHARACTERS = 200_000
_LONGEST_LINE = 4000


def make_diff(shown: str, before: str, after: str) -> Diff:
    """Return a unified diff. Notes in it start with a backslash, as "\\ No newline at end of file" does."""
    old, new = split_lines(before), split_lines(after)
    found = differences(old, new)
    added = sum(each.new_end - each.new_start for each in found)
    removed = sum(each.old_end - each.old_start for each in found)
    rows: list[str] = []
    size = 0
    for row in (row for hunk in _hunks(found) for row in _rows(hunk, old, new)):
        size += len(row)
        if len(rows) == _MOST_LINES or size > _MOST_CHARACTERS:
            hidden = added + removed - sum(kept[0] in "+-" for kept in rows)
            rows.append(f"\\ Cut here: {counted(hidden, 'more changed line')} not shown\n")
            break
        rows.append(row)
    return Diff(shown, "".join(rows), added, removed)


def _hunks(found: list[Difference]) -> Iterator[list[Difference]]:
    hunk: list[Difference] = []
    for each in found:
        if hunk and each.old_start - hunk[-1].old_end > 2 * _CONTEXT:
            yield hunk
            hunk = []
        hunk.append(each)
    if hunk:
        yield hunk


def _rows(hunk: list[Difference], old: list[str], new: list[str]) -> Iterator[str]:
    first, last = hunk[0], hunk[-1]
    lead, trail = min(_CONTEXT, first.old_start), min(_CONTEXT, len(old) - last.old_end)
    old_range = _range(first.old_start - lead, last.old_end + trail)
    yield f"@@ -{old_range} +{_range(first.new_start - lead, last.new_end + trail)} @@\n"
    at = first.old_start - lead
    for each in hunk:
        yield from (_row(" ", line) for line in old[at : each.old_start])
        removed, added = old[each.old_start : each.old_end], new[each.new_start : each.new_end]
        for sign, lines, others in (("-", removed, added), ("+", added, removed)):
            yield from (_row(sign, line, others[i] if i < len(others) else "") for i, line in enumerate(lines))
        at = each.old_end
    yield from (_row(" ", line) for line in old[at : at + trail])


def _range(start: int, end: int) -> str:
    return f"{start + 1 if end > start else start},{end - start}"


def _row(sign: str, line: str, counterpart: str = "") -> str:
    text, notes = line.removesuffix("\n"), ""
    if len(text) > _LONGEST_LINE:
        # Show the part where it starts to differ.
        start = max(0, shared_start(line, counterpart) - 200)
        end = min(len(text), start + _LONGEST_LINE)
        notes = f"\\ Line cut: showing characters {start + 1:,} to {end:,} of {len(text):,}\n"
        text = text[start:end]
    if not line.endswith("\n"):
        notes += "\\ No newline at end of file\n"
    return f"{sign}{text}\n{notes}"
