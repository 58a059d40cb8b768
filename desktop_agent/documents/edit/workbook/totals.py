"""This module lets sums, names and charts take in the new rows that adjoin their cells, or says that they do not."""

import itertools
import re
from functools import cache

from .parts.book import Book, Holder
from .parts.lists import is_total
from .parts.references import LAST_COLUMN, Area, Reference, filled, references_in, with_references
from .parts.sheet import Sheet, position

# Cells of one column that are added one by one, as in B2+B3 or SUM(B2,B3).
_CHAIN = re.compile(r"\+?(?:SUM\()?\$?([A-Z]+)\$?\d+(?:\s*[+,]\s*\$?\1\$?\d+)+\)?|SUM\(\$?[A-Z]+\$?\d+\)")
_TOTAL = re.compile(r"(grand |sub-?)?total\b", re.IGNORECASE)
_MOST_NAMED = 5


def take_in_new_rows(book: Book, sheet: Sheet) -> None:
    """Go by the formulas themselves, since a sheet may have several lists, or groups with totals of their own."""
    if not (runs := _new_runs(book, sheet)):
        return
    book.touched += [(sheet, run) for run in runs]
    wider: dict[str, None] = {}
    short: dict[str, None] = {}
    near = {row: run for run in reversed(runs) for row in range(run.top - 3, run.bottom + 2)}
    near |= {run.top - 1: run for run in runs}

    @cache
    def is_doubtful(new: Area) -> bool:
        """Tell whether a row may be no item: its label was there, so a range was meant to stop, or says Total."""
        texts = ((cell, value) for cell in new.cells() if isinstance(value := sheet.value(*cell), str))
        typed = ((cell, value) for cell, value in texts if sheet.formula(*cell) is None)
        return any(book.before.get((sheet, *cell)) != "" or _TOTAL.match(value) for cell, value in typed)

    def reach(area: Area, holder: Holder) -> Area:
        row, column = position(holder.cell) if holder.cell is not None and holder.sheet is sheet else (0, 0)
        for new in dict.fromkeys(filter(None, (near.get(area.bottom), near.get(area.top)))):
            if not new.shares_columns(area) or (joined := _with_rows(area, new)) == area or joined.holds(row, column):
                continue
            if new.top < area.top <= new.bottom + 1:
                # A row between two ranges belongs to the upper one.
                if _has_figures(sheet, new.top - 1, new):
                    continue
            elif area.bottom >= new.bottom or _sums_up(sheet, range(area.bottom, new.top), new):
                continue
            else:
                is_beneath = column in new.columns and row > new.bottom
                # Such as the last three months, or a list with a remark under it.
                if area.bottom < new.top - 1 or (not is_beneath and _has_figures(sheet, area.top - 1, new)):
                    if area.size > 1 and all(map(sheet.filled_columns, range(area.bottom, new.top))):
                        short[str(holder)] = None
                    continue
            if is_doubtful(new):
                short[str(holder)] = None
            else:
                wider[str(holder)], area = None, joined
        return area

    def change(formula: str, holder: Holder) -> str:
        place = position(holder.cell) if holder.cell is not None else (0, 0)
        if (holder.sheet, *place) in book.before or holder.what.startswith(("a rule", "a table", "a link")):
            return formula
        row = place[0] if holder.sheet is sheet else 0

        def is_filled() -> bool:
            return any(sheet.formula(row + step, place[1]) == filled(formula, step) for step in (-1, 1))

        def widen(name: str, found: Reference) -> str | None:
            area = found.area
            if not found.is_range or (name.casefold() != sheet.name.casefold() if name else holder.sheet is not sheet):
                return None
            # These take the cells of one row, or move along with their own, like a running sum.
            if len(area.rows) == 1 and (len(area.columns) > 1 or place[1] not in area.columns):
                return None
            if not (area.top in near or area.bottom in near) or (row and found.marks[2] != "$" and is_filled()):
                return None
            return None if (new := reach(area, holder)) == area else found.at(*new)

        return with_references(formula, widen)

    book.rewrite(sheet, change, needing=":")
    sheet.unshare(lambda text: bool(_CHAIN.fullmatch(text)))
    new_rows = {row for run in runs if not is_doubtful(run) for row in run.rows}
    for formula in sheet.formulas():
        holder = Holder("", sheet, formula.getparent())
        if not _CHAIN.fullmatch(formula.text or "") or (sheet, *position(holder.cell)) in book.before:
            continue
        terms = [each.area for _, each in references_in(formula.text)]
        area, rows = min(terms).joined(max(terms)), {each.top for each in terms}
        if len(rows) < len(terms) or any(row not in rows and row not in new_rows for row in area.rows):
            continue
        is_beneath = position(holder.cell) > (area.bottom, LAST_COLUMN) and position(holder.cell)[1] == area.left
        if not is_beneath or _sums_up(sheet, area.rows, area._replace(left=1)):
            continue
        if len((whole := reach(area, holder)).rows) > len(rows):
            formula.text, sheet.is_changed, wider[str(holder)] = f"SUM({whole})", True, None
    for start, holders in (("The new rows now count in", wider), ("The new rows are left out of", short)):
        if names := list(holders):
            more = f" and {len(names) - _MOST_NAMED:,} more" * (len(names) > _MOST_NAMED)
            book.notes.append(f"{start} {', '.join(names[:_MOST_NAMED])}{more}.")


def _with_rows(area: Area, new: Area) -> Area:
    return area._replace(top=min(area.top, new.top), bottom=max(area.bottom, new.bottom))


def _sums_up(sheet: Sheet, rows: range, within: Area) -> bool:
    return any(is_total(sheet, row, within._replace(top=1)) for row in rows)


def _has_figures(sheet: Sheet, row: int, within: Area) -> bool:
    """Tell whether a row is an item, and no heading, total or gap."""
    columns = [column for column in sheet.filled_columns(row) if column in within.columns]
    has_any = any(isinstance(sheet.value(row, at), float) or sheet.formula(row, at) for at in columns)
    return has_any and not _sums_up(sheet, range(row, row + 1), within)


def _new_runs(book: Book, sheet: Sheet) -> list[Area]:
    """Return the runs of rows that were empty and now hold items, each as wide as the list that it adjoins."""
    written: dict[int, list[int]] = {}
    for (owner, row, column), before in book.before.items():
        if owner is sheet and not before:
            written.setdefault(row, []).append(column)
    found: dict[int, Area] = {}
    for row in sorted(written):
        typed = [at for at in written[row] if sheet.value(row, at) is not None and not sheet.formula(row, at)]
        if not typed:
            continue
        used = {at for each in (row - 1, row, row + 1) for at in sheet.filled_columns(each)}
        left, right = min(typed), max(typed)
        while left - 1 in used:
            left -= 1
        while right + 1 in used:
            right += 1
        if _is_item(sheet, area := Area(row, left, row, right), written[row]):
            found[row] = area
    groups = (list(rows) for _, rows in itertools.groupby(enumerate(found), lambda each: each[1] - each[0]))
    return [found[rows[0][1]].joined(found[rows[-1][1]]) for rows in groups]


def _is_item(sheet: Sheet, area: Area, written: list[int]) -> bool:
    row = area.top
    for column in filter(area.columns.__contains__, sheet.filled_columns(row)):
        if (formula := sheet.formula(row, column)) is None:
            if column not in written and not isinstance(sheet.value(row, column), str):
                return False
        # Such as an average or a tax, which is worked out from the list and is no part of it.
        elif sheet.formula(row - 1, column) != filled(formula, -1):
            rows = [each.area.rows for _, each in references_in(formula)]
            if rows and not any(len(each) == 1 and row in each for each in rows):
                return False
    is_remark = _has_figures(sheet, row - 1, area) and not _has_figures(sheet, row, area)
    return not is_remark and not _sums_up(sheet, area.rows, area)
