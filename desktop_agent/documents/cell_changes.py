"""This module finds the cells that differ between two versions of a workbook."""

import re
from collections.abc import Callable, Iterator
from itertools import zip_longest

from desktop_agent.core.base.wording import counted
from desktop_agent.core.protocol.previews import CellChange
from desktop_agent.workspace.text.alignment import differences
from .formats.sheets.grid import column_name
from .formats.sheets.sheet import Cell, Sheet

# Quoted text, a reference into another sheet, or a reference whose row is the second group.
_REFERENCE = re.compile(r'"[^"]*"|![$\w:]+|(?<![\w.])(\$?[A-Z]{1,3}\$?)(\d+)(?![\w(!])')
_EMPTY = Cell("")
# A row's number before and after. None for one that was added or removed.
_Pair = tuple[int | None, int | None]


def cell_changes(before: list[Sheet], after: list[Sheet]) -> tuple[list[CellChange], list[str]]:
    """Return the changed cells, and notes on what else changed. A formula's new result is not a change."""
    old, new = ({sheet.name: sheet for sheet in sheets} for sheets in (before, after))
    notes = []
    for name in [name for name in new if name not in old]:
        if was := next((key for key in old if key not in new and row_keys(old[key]) == row_keys(new[name])), None):
            old[name] = old.pop(was)
            notes.append(f"Sheet {was} was renamed to {name}.")
    changes: list[CellChange] = []
    for name in new | old:
        earlier, later = old.get(name) or Sheet(name), new.get(name) or Sheet(name)
        if before and after and (name not in old or name not in new):
            notes.append(f"Sheet {name} was {'added' if name in new else 'removed'}.")
        elif before and after and earlier.hidden != later.hidden:
            notes.append(f"Sheet {name} is {'now' if later.hidden else 'no longer'} hidden.")
        found = list(_changes(earlier, later, [(row, row) for row in sorted(earlier.rows | later.rows)]))
        if found and earlier.rows and later.rows and earlier.rows.keys() != later.rows.keys():
            # One inserted row would otherwise change every cell below it.
            pairs = list(_aligned(earlier, later))
            if len(shifted := list(_changes(earlier, later, pairs))) < len(found):
                found = shifted
                moved = sum(None not in pair and pair[0] != pair[1] for pair in pairs)
                notes.append(f"In sheet {name}, {counted(moved, 'row')} moved up or down.")
        changes += found
    return changes, notes


def _content(cell: Cell) -> str:
    return f"[{cell.formula}]" if cell.formula else cell.value


def renumbered(cell: Cell, number: Callable[[str], str]) -> str:
    """Return the cell's content, with each row number in its formula passed through `number`."""
    if not cell.formula:
        return cell.value
    return _REFERENCE.sub(lambda found: found[1] + number(found[2]) if found[1] else found[0], _content(cell))


def row_keys(sheet: Sheet) -> dict[int, str]:
    """Return a text for each row that stays the same when the row moves."""
    return {
        row: repr([(at, renumbered(cell, lambda _: "")) for at, cell in cells.items()])
        for row, cells in sheet.rows.items()
    }


def _aligned(earlier: Sheet, later: Sheet) -> Iterator[_Pair]:
    old, new = row_keys(earlier), row_keys(later)
    old_rows, new_rows = list(old), list(new)
    old_at = new_at = 0
    for each in differences(list(old.values()), list(new.values())):
        yield from zip(old_rows[old_at : each.old_start], new_rows[new_at : each.new_start], strict=True)
        yield from zip_longest(old_rows[each.old_start : each.old_end], new_rows[each.new_start : each.new_end])
        old_at, new_at = each.old_end, each.new_end
    yield from zip(old_rows[old_at:], new_rows[new_at:], strict=True)


def _changes(earlier: Sheet, later: Sheet, pairs: list[_Pair]) -> Iterator[CellChange]:
    moves = {str(old + 1): str(new + 1) for old, new in pairs if old is not None and new is not None}
    for old_row, new_row in pairs:
        old = {} if old_row is None else earlier.rows.get(old_row, {})
        new = {} if new_row is None else later.rows.get(new_row, {})
        number = (old_row or 0 if new_row is None else new_row) + 1
        for column in sorted(old | new) if old != new else ():
            was, now = old.get(column, _EMPTY), new.get(column, _EMPTY)
            # A formula that only followed its rows is the same formula.
            if _content(now) not in (_content(was), renumbered(was, lambda row: moves.get(row, row))):
                yield CellChange(later.name, f"{column_name(column)}{number}", was.shown, now.shown)
