"""This module finds what a person would say has changed between two versions of a workbook."""

import contextlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from desktop_agent.documents.cell_changes import renumbered, row_keys
from desktop_agent.documents.formats.sheets.grid import column_name
from desktop_agent.documents.formats.sheets.number_formats import NumberFormat
from desktop_agent.documents.formats.sheets.sheet import Cell
from .aligning import Pair, headings_of, moved_columns, paired_rows, with_columns
from .book import Change, Mark, place_of
from .packing import Marks
from .reading import LaidSheet, text_on_sheet

_MOST_LISTED = 300
_LONGEST = 120
_EMPTY = Cell("")
_DIGITS = re.compile(r"\d+")
_WITH_FORMULA = re.compile(r"(.*?) ?(?:\[(=.*)\])?", re.DOTALL)
_INTO_SHEET = re.compile(r"(?:'((?:[^']|'')+)'|([\w.]+))![$A-Z\d:]+")


class _Found(NamedTuple):
    mark: Mark
    old_row: int | None
    new_row: int | None
    column: int
    was: Cell
    now: Cell


@dataclass
class Comparison:
    # By the sheet's name.
    marks: defaultdict[str, Marks] = field(default_factory=lambda: defaultdict(dict))
    earlier_marks: defaultdict[str, Marks] = field(default_factory=lambda: defaultdict(dict))
    counts: Counter[str] = field(default_factory=Counter)
    events: list[tuple[str, str, str]] = field(default_factory=list)
    # Each with its rank in the list.
    _listed: list[tuple[tuple[int, ...], Change]] = field(default_factory=list)

    def changes(self) -> list[Change]:
        """Return the first changes in the order of reading, and then the results, with the likely totals first."""
        ranked = [change for _, change in sorted(self._listed, key=lambda each: each[0])]
        results = [each for each in ranked if each.kind == "result"]
        return [each for each in ranked if each.kind != "result"][:_MOST_LISTED] + results[:_MOST_LISTED]

    def add(self, earlier: LaidSheet, later: LaidSheet, found: list[_Found]) -> None:
        whole_rows: set[Pair] = set()
        listed: list[_Found] = []
        for each in found:
            before, after = text_on_sheet(each.was), text_on_sheet(each.now)
            if each.old_row is not None:
                self.earlier_marks[earlier.name].setdefault(each.old_row, {})[each.column] = each.mark, after
            if each.new_row is not None:
                self.marks[later.name].setdefault(each.new_row, {})[each.column] = each.mark, before
            if None not in (pair := (each.old_row, each.new_row)) or pair not in whole_rows:
                whole_rows.add(pair)
                self.counts["added" if pair[0] is None else "removed" if pair[1] is None else each.mark] += 1
                listed.append(each)
        # A formula that is filled down a column is seldom the total, which tends to come last.
        results = [each for each in listed if each.mark == "result"]
        shapes = [(each.column, _DIGITS.sub("", each.now.formula)) for each in results]
        copies = Counter(shapes)
        totals = [each for each, shape in zip(results, shapes, strict=True) if copies[shape] == 1]
        totals.sort(key=lambda each: -(each.new_row or 0))
        filled = [each for each, shape in zip(results, shapes, strict=True) if copies[shape] > 1]
        edits, looks = ([each for each in listed if each.mark == mark] for mark in ("set", "look"))
        for rank, group in enumerate((edits, looks, totals, filled)):
            self._listed += (((rank,), _worded(each, earlier, later)) for each in group[:_MOST_LISTED])


def compared(before: list[LaidSheet], after: list[LaidSheet]) -> Comparison:
    found, old, names = Comparison(), {sheet.name: sheet for sheet in before}, {sheet.name for sheet in after}
    matched = []
    for later in after:
        gone = (sheet for sheet in old.values() if sheet.name not in names)
        if earlier := old.get(later.name) or next((sheet for sheet in gone if _is_alike(sheet, later)), None):
            found.events += _events(old.pop(earlier.name), later)
            moves = moved_columns(earlier, later)
            shifted = with_columns(earlier, moves) if moves else earlier
            matched.append((earlier, moves, shifted, later, *paired_rows(shifted, later)))
        else:
            found.events.append(("added", later.name, ""))
    found.events += (("removed", name, "") for name in old)
    # A reference into a sheet that was rearranged or renamed reads differently, but means the same.
    rearranged = {
        name
        for earlier, moves, _, later, pairs, _ in matched
        if moves or earlier.name != later.name or any(was != now for was, now in pairs)
        for name in (earlier.name, later.name)
    }
    for earlier, moves, shifted, later, pairs, is_sorted in matched:
        cells = list(_differing(shifted, later, pairs, rearranged))
        if has_moved := any(was != now for was, now in pairs):
            # Among rows that repeat, one new value can pass for a row that moved.
            listed = len({each[1:3] if None in each[1:3] else each[1:4] for each in cells})
            in_place: list[Pair] = [(row, row) for row in sorted(shifted.rows | later.rows)]
            unmoved = list(islice(_differing(shifted, later, in_place, rearranged), listed + 1))
            if len(unmoved) < listed + is_sorted:
                cells, is_sorted, has_moved = unmoved, False, False
        if is_sorted or (has_moved and not cells):
            found.events.append(("sorted" if is_sorted else "moved", later.name, ""))
        found.add(shifted, later, cells)
        if moves:
            _note_columns(found, earlier, later, moves)
    return found


def _events(earlier: LaidSheet, later: LaidSheet) -> Iterator[tuple[str, str, str]]:
    if earlier.name != later.name:
        yield "renamed", later.name, earlier.name
    if earlier.hidden != later.hidden:
        yield "hidden" if later.hidden else "shown", later.name, ""
    if len(earlier.drawn) != len(later.drawn):
        yield "drawn" if len(earlier.drawn) < len(later.drawn) else "erased", later.name, ""


def _note_columns(found: Comparison, earlier: LaidSheet, later: LaidSheet, moves: dict[int, int]) -> None:
    """Say which columns went, and put the earlier version's marks back in its own columns."""
    headings, gone = headings_of(earlier)[1], sorted(earlier.columns - moves.keys())
    found.events += [("column", later.name, headings.get(at) or column_name(at)) for at in gone]
    found.events += [("columns", later.name, "")] * (not gone)
    origins, marks = {now: was for was, now in moves.items()}, found.earlier_marks[earlier.name]
    for row, cells in earlier.rows.items():
        kept = {origins[at]: mark for at, mark in marks.get(row, {}).items() if at in origins}
        marks[row] = kept | {at: ("set", "") for at in gone if at in cells}


def as_told(sheets: list[LaidSheet], told: list[list[str]]) -> Comparison:
    """Mark the cells of a diff, for when the earlier version is not at hand."""
    comparison = Comparison()
    for sheet in sheets:
        found = []
        for _, name, before, after in (each for each in told if each[0] == sheet.name):
            if not (place := place_of(name)):
                continue
            row, column = place
            now = sheet.rows.get(row, {}).get(column, _EMPTY) if after else _EMPTY
            value, formula = parts.groups("") if (parts := _WITH_FORMULA.fullmatch(before)) else ("", "")
            was = Cell(value, formula, value)
            if isinstance(now.stored, float) and isinstance(now.look, NumberFormat) and now.look.is_plain:
                with contextlib.suppress(ValueError):
                    was = Cell(value, formula, float(value), now.look)
            found.append(_Found("result" if formula and formula == now.formula else "set", row, row, column, was, now))
        comparison.add(sheet, sheet, found)
    return comparison


def _is_alike(earlier: LaidSheet, later: LaidSheet) -> bool:
    old, new = (set(row_keys(sheet).values()) for sheet in (earlier, later))
    return 2 * len(old & new) > max(len(old), len(new)) or old == new


def _differing(earlier: LaidSheet, later: LaidSheet, pairs: list[Pair], rearranged: set[str]) -> Iterator[_Found]:
    moves = {str(old + 1): str(new + 1) for old, new in pairs if old is not None and new is not None}
    for old_row, new_row in pairs:
        old_at, new_at = (-1 if row is None else row for row in (old_row, new_row))
        old, new = earlier.rows.get(old_at, {}), later.rows.get(new_at, {})
        old_looks, new_looks = earlier.layout.looks.get(old_at, {}), later.layout.looks.get(new_at, {})
        for column in sorted(old | new) if old != new or old_looks != new_looks else ():
            was, now = old.get(column, _EMPTY), new.get(column, _EMPTY)
            # A formula that only followed its rows is the same formula.
            is_kept = was.formula == now.formula or renumbered(now, str) == renumbered(
                was, lambda row: moves.get(row, row)
            )
            if not is_kept and "!" in now.formula and was.value == now.value:
                is_kept = _unplaced(was.formula, rearranged) == _unplaced(now.formula, rearranged)
            mark: Mark
            if not is_kept or bool(was.formula) != bool(now.formula):
                mark = "set"
            elif was.stored != now.stored and was.value != now.value:
                mark = "result" if now.formula else "set"
            elif text_on_sheet(was) != text_on_sheet(now) or old_looks.get(column) != new_looks.get(column):
                mark = "look"
            else:
                continue
            yield _Found(mark, old_row, new_row, column, was, now)


def _worded(found: _Found, earlier: LaidSheet, later: LaidSheet) -> Change:
    if found.old_row is None or found.new_row is None:
        sheet, row = (earlier, found.old_row or 0) if found.new_row is None else (later, found.new_row)
        text = " · ".join(filter(None, map(text_on_sheet, sheet.rows[row].values())))[:_LONGEST]
        if found.new_row is None:
            return Change("removed", sheet.name, row, found.column, "", text, "")
        return Change("added", sheet.name, row, found.column, "", "", text)
    was, now = found.was, found.now
    # Where rounding hides the difference, more digits or the formulas show it.
    versions = [(text_on_sheet(was), text_on_sheet(now))]
    versions += [(was.value, now.value), (was.shown, now.shown)] * (found.mark != "look")
    before, after = next((each for each in versions if each[0] != each[1]), versions[0])
    label = _label(later, found.new_row, found.column)
    return Change(found.mark, later.name, found.new_row, found.column, label, _short(before), _short(after))


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "…"


def _label(sheet: LaidSheet, row: int, column: int) -> str:
    """Name a cell by the first words in its row, and by its column's heading where the row has several values."""
    cells, (top, headings) = sheet.rows.get(row, {}), headings_of(sheet)
    words = [cell.stored for at, cell in cells.items() if at < column and isinstance(cell.stored, str)][:1]
    if top < row and (len(cells) > 2 or len(headings) > 2 or not words):
        words.append(headings.get(column, ""))
    return _short(", ".join(each.strip().rstrip(":") for each in words if each.strip()))


def _unplaced(formula: str, sheets: set[str]) -> str:
    """Return a formula without its references into these sheets."""
    return _INTO_SHEET.sub(
        lambda found: "!" if (found[2] or found[1].replace("''", "'")) in sheets else found[0], formula
    )
