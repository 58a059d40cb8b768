"""This module finds what each row and column of a sheet became, so that one that only moved is not a change."""

import re
from collections import defaultdict, deque
from dataclasses import replace
from itertools import islice, zip_longest

from desktop_agent.documents.cell_changes import row_keys
from desktop_agent.documents.formats.sheets.grid import column_name
from desktop_agent.documents.formats.sheets.sheet import Cell
from desktop_agent.workspace.text.alignment import differences
from .reading import LaidSheet

# A row's number before and after. None for one that was added or removed.
Pair = tuple[int | None, int | None]
# Quoted text, a reference into another sheet, or a reference whose letters are the first group.
_LETTERS = re.compile(r'"[^"]*"|![$\w:]+|(?<![\w.])([A-Z]{1,3})(?=\$?\d+(?![\w(!]))')
_TOP_ROWS = 20


def headings_of(sheet: LaidSheet) -> tuple[int, dict[int, str]]:
    """Return the number and the texts of the row that heads the columns: the widest near the top that is all text."""
    top = islice(sheet.rows.items(), _TOP_ROWS)
    texts = [(row, cells) for row, cells in top if all(isinstance(each.stored, str) for each in cells.values())]
    row, cells = max(texts, key=lambda each: len(each[1]), default=(0, {}))
    return row, {at: cell.as_on_sheet for at, cell in cells.items() if len(cells) > 1}


def moved_columns(earlier: LaidSheet, later: LaidSheet) -> dict[int, int]:
    """Return where each column went, going by the headings, or nothing if none moved. A removed one is left out."""
    old, new = headings_of(earlier)[1], headings_of(later)[1]
    places = {text: at for at, text in new.items()}
    moves = {at: places[text] for at, text in old.items() if text in places}
    is_clear = len(places) == len(new) and len(set(old.values())) == len(old) and 2 * len(moves) > len(old)
    if not is_clear or all(was == now for was, now in moves.items()):
        return {}
    # Any other column keeps its distance from the one before it, if that place is free.
    shift, taken = 0, set(moves.values())
    for at in sorted(earlier.columns):
        if at in moves:
            shift = moves[at] - at
        elif at + shift not in taken:
            taken.add(moves.setdefault(at, at + shift))
    return moves


def with_columns(sheet: LaidSheet, moves: dict[int, int]) -> LaidSheet:
    """Return a copy whose columns have moved, as have the references to them."""
    letters = {column_name(was): column_name(now) for was, now in moves.items()}

    def moved(cell: Cell) -> Cell:
        if not cell.formula:
            return cell
        return cell._replace(formula=_LETTERS.sub(lambda found: letters.get(found[1], found[0]), cell.formula))

    rows = {
        row: dict(sorted((moves[at], moved(cell)) for at, cell in cells.items() if at in moves))
        for row, cells in sheet.rows.items()
    }
    looks = {
        row: {moves[at]: look for at, look in cells.items() if at in moves} for row, cells in sheet.layout.looks.items()
    }
    layout = replace(sheet.layout, looks=looks)
    return replace(sheet, rows={row: cells for row, cells in rows.items() if cells}, layout=layout)


def paired_rows(earlier: LaidSheet, later: LaidSheet) -> tuple[list[Pair], bool]:
    """Pair each row with what it became, and say whether any changed places."""
    old, new = row_keys(earlier), row_keys(later)
    old_rows, new_rows = list(old), list(new)
    gaps = [
        (old_rows[gap.old_start : gap.old_end], new_rows[gap.new_start : gap.new_end])
        for gap in differences(list(old.values()), list(new.values()))
    ]
    # The rows that have no partner yet, each with the number of its gap.
    left_old, left_new = ({row: at for at, gap in enumerate(gaps) for row in gap[side]} for side in (0, 1))
    same = zip((row for row in old if row not in left_old), (row for row in new if row not in left_new), strict=True)
    origins = {now: was for was, now in same}

    def is_like(was: int, now: int) -> bool:
        before, after = earlier.rows[was], later.rows[now]
        return 2 * sum(at in after and after[at].value == cell.value for at, cell in before.items()) > len(before)

    # Equal rows belong together wherever they are. So do rows that start alike, if they are near or much alike.
    for old_keys, new_keys in ((old, new), (_starts(earlier, left_old), _starts(later, left_new))):
        waiting: defaultdict[str, deque[int]] = defaultdict(deque)
        for row in left_old:
            waiting[old_keys[row]].append(row)
        for row, gap in list(left_new.items()):
            rows = waiting.get(new_keys[row])
            if rows and (old_keys is old or left_old[rows[0]] == gap or is_like(rows[0], row)):
                origins[row] = rows.popleft()
                del left_old[origins[row]], left_new[row]
    order = [origins[row] for row in sorted(origins)]
    pairs: list[Pair] = [(was, now) for now, was in origins.items()]
    for were, are in gaps:
        for was, now in zip_longest((row for row in were if row in left_old), (row for row in are if row in left_new)):
            is_one = None in (was, now) or was == now or len(were) == len(are) == 1 or is_like(was, now)
            pairs += [(was, now)] if is_one else [(was, None), (None, now)]
    return sorted(pairs, key=lambda pair: pair[0] or 0 if pair[1] is None else pair[1]), order != sorted(order)


def _starts(sheet: LaidSheet, rows: dict[int, int]) -> dict[int, str]:
    return {row: next(iter(sheet.rows[row].values())).value for row in rows}
