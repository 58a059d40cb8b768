"""This module finds what a person would say has changed between two versions of a workbook."""

import contextlib
import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, zip_longest
from typing import NamedTuple

from desktop_agent.documents.cell_changes import renumbered, row_keys
from desktop_agent.documents.formats.sheets.number_formats import NumberFormat
from desktop_agent.documents.formats.sheets.sheet import Cell
from desktop_agent.workspace.text.alignment import differences
from .book import Change, Mark, place_of
from .packing import Marks
from .reading import LaidSheet, text_on_sheet

_MOST_LISTED = 300
_LONGEST = 120
_EMPTY = Cell("")
_DIGITS = re.compile(r"\d+")
_WITH_FORMULA = re.compile(r"(.*?) ?(?:\[(=.*)\])?", re.DOTALL)
# A row's number before and after. None for one that was added or removed.
_Pair = tuple[int | None, int | None]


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
        whole_rows: set[_Pair] = set()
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
        totals = [each for each, shape in zip(results, shapes, strict=True) if copies[shape] == 1][::-1]
        filled = [each for each, shape in zip(results, shapes, strict=True) if copies[shape] > 1]
        edits, looks = ([each for each in listed if each.mark == mark] for mark in ("set", "look"))
        for rank, group in enumerate((edits, looks, totals, filled)):
            self._listed += (((rank,), _worded(each, earlier, later)) for each in group[:_MOST_LISTED])


def compared(before: list[LaidSheet], after: list[LaidSheet]) -> Comparison:
    found, old, names = Comparison(), {sheet.name: sheet for sheet in before}, {sheet.name for sheet in after}
    for later in after:
        gone = (sheet for sheet in old.values() if sheet.name not in names)
        earlier = old.get(later.name) or next((sheet for sheet in gone if _is_alike(sheet, later)), None)
        if earlier is None:
            found.events.append(("added", later.name, ""))
            continue
        del old[earlier.name]
        if earlier.name != later.name:
            found.events.append(("renamed", later.name, earlier.name))
        if earlier.hidden != later.hidden:
            found.events.append(("hidden" if later.hidden else "shown", later.name, ""))
        if [each.noun for each in earlier.drawn] != [each.noun for each in later.drawn]:
            found.events.append(("drawn", later.name, ""))
        pairs, is_sorted = _aligned(earlier, later)
        cells = list(_differing(earlier, later, pairs))
        # Among rows that repeat, one new value can pass for a row that moved.
        in_place: list[_Pair] = [(row, row) for row in sorted(earlier.rows | later.rows)]
        if any(was != now for was, now in pairs):
            unmoved = list(islice(_differing(earlier, later, in_place), len(cells) + 1))
            if len(unmoved) < len(cells) or (len(unmoved) == len(cells) and is_sorted):
                cells, is_sorted = unmoved, False
        if is_sorted:
            found.events.append(("sorted", later.name, ""))
        elif not cells and any(was != now for was, now in pairs):
            found.events.append(("moved", later.name, ""))
        found.add(earlier, later, cells)
    found.events += (("removed", name, "") for name in old)
    return found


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


def _aligned(earlier: LaidSheet, later: LaidSheet) -> tuple[list[_Pair], bool]:
    """Pair each row with what it became, and say whether any changed places."""
    old, new = row_keys(earlier), row_keys(later)
    old_rows, new_rows = list(old), list(new)
    gaps = [
        (old_rows[gap.old_start : gap.old_end], new_rows[gap.new_start : gap.new_end])
        for gap in differences(list(old.values()), list(new.values()))
    ]
    left_old, left_new = ({row for gap in gaps for row in gap[side]} for side in (0, 1))
    same = zip((row for row in old if row not in left_old), (row for row in new if row not in left_new), strict=True)
    origins: dict[int, int] = {now: was for was, now in same}
    # Rows that are alike belong together wherever they are, and after those, rows that start alike.
    for old_keys, new_keys in ((old, new), (_starts(earlier, left_old), _starts(later, left_new))):
        waiting = defaultdict(deque[int])
        for row in sorted(left_old):
            waiting[old_keys[row]].append(row)
        for row in sorted(left_new):
            if rows := waiting.get(new_keys[row]):
                origins[row] = rows.popleft()
                left_old.remove(origins[row])
                left_new.remove(row)
    order = [origins[row] for row in sorted(origins)]
    pairs: list[_Pair] = [(was, now) for now, was in origins.items()]
    for were, are in gaps:
        pairs += zip_longest((row for row in were if row in left_old), (row for row in are if row in left_new))
    return sorted(pairs, key=lambda pair: pair[0] or 0 if pair[1] is None else pair[1]), order != sorted(order)


def _starts(sheet: LaidSheet, rows: set[int]) -> dict[int, str]:
    return {row: next(iter(sheet.rows[row].values())).value for row in rows}


def _differing(earlier: LaidSheet, later: LaidSheet, pairs: list[_Pair]) -> Iterator[_Found]:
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
    cells = sheet.rows.get(row, {})
    words = [cell.stored for at, cell in cells.items() if at < column and isinstance(cell.stored, str)][:1]
    if len(cells) > 2 or not words:
        above = islice(((number, each) for number, each in sheet.rows.items()), 20)
        headings = (each for number, each in above if number < row and len(each) > 1 and column in each)
        first = next(headings, {})
        if first and all(isinstance(cell.stored, str) for cell in first.values()):
            words.append(first[column].as_on_sheet)
    return _short(", ".join(each.strip().rstrip(":") for each in words if each.strip()))
