"""This module changes, adds and removes table rows that are written as read_file shows them."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

import regex
from lxml import etree

from desktop_agent.core.base.wording import counted
from desktop_agent.core.protocol.tool import ToolError
from .applying import field_refusal, fields_changed
from .differences import changes_of
from .finding import readings, without_marks
from .model import Change, Paragraph, Place, Row, Text, remove

_AROUND = re.compile(r"^\[(Header|Footer|Text box): ")
_RULE = re.compile(r"[|\s:]*-{3,}[-|\s:]*")


def _cells(words: str) -> list[list[str]]:
    lines = [line.strip() for line in words.split("\n") if line.strip() and not _RULE.fullmatch(line)]
    inner = [re.sub(r"^\||(?<!\\)\|$", "", line) for line in lines]
    return [[cell.strip() for cell in re.split(r"(?<!\\)\|", line)] for line in inner]


def _paragraphs(row: Row) -> list[Paragraph]:
    return [paragraph for cell in row.cells for paragraph in cell]


def places_in_tables(text: Text, old_rows: str, new_rows: str) -> Iterator[Place]:
    """Find rows that are written as read_file shows them, or some cells of one row."""
    if _AROUND.match(old_rows):
        old_rows, new_rows = (re.sub(r"(?<=\|)\]$", "", _AROUND.sub("", each)) for each in (old_rows, new_rows))
    old, new = _cells(old_rows), _cells(new_rows)
    tables: dict[object, list[Row]] = {}
    for row in filter(_paragraphs, text.rows):
        tables.setdefault(next(row.element.iterancestors("{*}tbl")), []).append(row)
    patterns = {cell: _cell_patterns(text, cell) for cells in old for cell in cells}
    for rows in tables.values() if old else ():
        for top in range(len(rows) - len(old) + 1):
            for left in range(max(len(rows[top].cells) - len(old[0]), 0) + 1):
                found = [
                    (cell, row.cells[at] if at < len(row.cells) else [])
                    for row, cells in zip(rows[top:], old, strict=False)
                    for at, cell in enumerate(cells, left)
                ]
                if all(_holds(text, paragraphs, patterns[cell]) for cell, paragraphs in found):
                    yield _row_place(text, rows, top, left, old, new)


def _cell_patterns(text: Text, cell: str) -> list[regex.Pattern[str]]:
    """Return the patterns for a cell's words, or none if it has only pictures or nothing."""
    if not without_marks(cell, "")[0].strip():
        return []
    return [regex.compile(rf"\s*?{each.pattern}\s*", regex.V1) for each in readings(text, cell, cell)]


def _holds(text: Text, cell: list[Paragraph], patterns: list[regex.Pattern[str]]) -> bool:
    words = "\n".join(map(text.words_of, cell))
    return any(each.fullmatch(words) for each in patterns) if patterns else not words.strip()


def _row_place(text: Text, rows: list[Row], top: int, left: int, old: list[list[str]], new: list[list[str]]) -> Place:
    first, last = _paragraphs(rows[top])[0], _paragraphs(rows[top + len(old) - 1])[-1]
    place = Place(first.start, last.end, is_copy=first.is_copy)
    if wrong := next((cells for cells in new if len(cells) not in map(len, old)), None):
        raise ToolError(
            f"A row of new has {counted(len(wrong), 'cell')}, and those of old have {len(old[0])}. "
            "Columns cannot be added or removed, and text outside the table needs its own edit.",
            code="invalid_arguments",
        )
    matcher = SequenceMatcher(None, list(map(tuple, old)), list(map(tuple, new)), autojunk=False)
    for kind, i, j, k, m in matcher.get_opcodes():
        paired = min(j - i, m - k)
        if kind == "equal":
            continue
        for row, before, after in zip(rows[top + i :], old[i:j], new[k:m], strict=False):
            for at, (was, now) in enumerate(zip(before, after, strict=False), left):
                place.changes += _cell_changes(text, row.cells[at] if at < len(row.cells) else [], was, now)
        for row, before in zip(rows[top + i + paired :], old[i + paired : j], strict=False):
            if any(each.pieces for cell in row.cells[:left] + row.cells[left + len(before) :] for each in cell):
                raise ToolError("To remove a row, give all of it in old.", code="invalid_arguments")
            place.gone_rows.append(row)
            place.changes += [Change(each.start, each.end, "") for each in _paragraphs(row) if each.pieces]
        above = top + i + paired - 1
        # The first row is often a heading, which a new row should not look like.
        model = rows[min(max(above, 1), len(rows) - 1)]
        added = [(rows[max(above, 0)], above >= 0, model, [""] * left + cells) for cells in new[k + paired : m]]
        place.new_rows += added[::-1] if above >= 0 else added
    if fields := [each for change in place.changes for each in fields_changed(text, change)]:
        raise field_refusal(fields[-1])
    return place


def _cell_text(cell: str) -> str:
    return cell.replace("<br>", "\n").replace("\\|", "|")


def _covered(words: str) -> ToolError:
    return ToolError(f"{words[:60]!r} would go in a cell that is merged into another.", code="invalid_arguments")


def _cell_changes(text: Text, cell: list[Paragraph], old: str, new: str) -> list[Change]:
    if old == new:
        return []
    if not cell:
        raise _covered(new)
    start, end = cell[0].start, cell[-1].end
    plain_old, plain_new = without_marks(old, new)
    if not plain_old.strip():
        return [Change(start, cell[0].end, _cell_text(plain_new).strip())] if plain_new.strip() else []
    for reading in readings(text, old, _cell_text(new)):
        if match := regex.compile(reading.pattern, regex.V1).search(text.string, max(start - 1, 0), end + 1):
            return changes_of(text, reading, match)
    raise ToolError(f"The cell {old[:60]!r} has a table in it. Give only the words to change.", code="unsupported")


def add_rows(text: Text, place: Place) -> None:
    for beside, after, model, cells in place.new_rows:
        text.allow([piece for each in _paragraphs(beside) for piece in each.pieces][:1], removing=False)
        (beside.element.addnext if after else beside.element.addprevious)(row := text.blank_row(model.element))
        text.touched.add(part := _paragraphs(beside)[0].part)
        blank = {next(p.iterancestors("{*}tc")): [Paragraph(p, part, "", [])] for p in row.iter(text.paragraph_tag)}
        columns = text.columns(row, blank)
        for at, words in enumerate(cells):
            if not words:
                continue
            if at >= len(columns) or not columns[at]:
                raise _covered(words)
            text.put_spot(spot := etree.Element("spot"), columns[at][0], None, after=True)
            text.write(spot, _cell_text(words), next((each.usual_look for each in model.cells[at]), None))
            remove(spot)
