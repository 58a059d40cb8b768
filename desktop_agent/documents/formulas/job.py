"""This module calculates a workbook, in a worker process."""

import base64
import gc
import io
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from desktop_agent.core.base.wording import counted
from desktop_agent.documents.document import MOST_SECONDS, too_large
from desktop_agent.documents.formats.sheets.grid import cell_name
from desktop_agent.documents.formats.sheets.sheet import UNCALCULATED
from desktop_agent.documents.package import Package
from . import saving
from .book import Book
from .calculation import DEPENDS, Calculation
from .cells import COLUMNS, ROWS, Area, Formula, Grid, area_of, corners
from .functions.confirmed import ANSWERS
from .values import IS_1904, Error, Value, folded

# One spill can change the size of the next.
_MOST_ROUNDS = 6
_MOST_NAMED, _MOST_LISTED = 8, 1_000
# The name of a formula's element, in any encoding and with any prefix.
_ANY_FORMULA = re.compile(rb"f\0?[\s>]")
_MOST_TO_READ = 80_000_000
# Where a cell is in the XML, its new and its old result, and its sheet, row and column.
_Change = tuple[Any, Value, Value, Grid, int, int]


@dataclass
class Outcome:
    # It is empty if nothing changed.
    content: bytes = b""
    # The sheet, the cell, and what it showed before and after.
    changed: list[tuple[str, str, str, str]] = field(default_factory=list)
    # How many more results changed than are listed.
    unlisted: int = 0
    uncalculated: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    has_new_results: bool = False
    # A workbook of formulas on constants, if LibreOffice could settle some of those that were not calculated.
    questions: bytes = b""


def recalculate(content: bytes, name: str, touched: list[list[str]] | None, answered: str = "") -> Outcome:
    """`answered` is an earlier outcome's workbook of questions, in base64, as LibreOffice has calculated it."""
    answers: dict[str, Value] = {}
    if answered:
        book = Book(Package(base64.b64decode(answered)), {})
        answers = {f"={each.grid.peek(each.row, 2)}": each.saved for each in book.formulas}
    token = ANSWERS.set(answers)
    try:
        outcome = calculated(Package(content), touched, is_kept=True)
    finally:
        ANSWERS.reset(token)
    if None in answers.values() and outcome.uncalculated:
        import openpyxl

        asked = openpyxl.Workbook()
        for question in answers:
            asked.worksheets[0].append([question, question[1:]])
        asked.save(buffer := io.BytesIO())
        outcome.questions = buffer.getvalue()
    return outcome


def calculated(package: Package, touched: list[list[str]] | None, *, is_kept: bool) -> Outcome:
    """Put fresh results into the package. Unless it `is_kept`, skip what only a saved file needs."""
    # Looking for cycles among a million new objects would take longer than the work.
    gc.disable()
    try:
        return _calculated(package, touched, is_kept)
    finally:
        gc.enable()


def _calculated(package: Package, touched: list[list[str]] | None, is_kept: bool) -> Outcome:
    if not is_kept and sum(len(package.read(part)) for part in package.parts() if "sheets/" in part) > _MOST_TO_READ:
        raise too_large("its sheets are too large to calculate while they are read")
    has_charts = any("charts/" in part for part in package.parts())
    sheets = filter(package.has, package.related(package.main_part(), "worksheet").values())
    if not has_charts and not any(_ANY_FORMULA.search(package.read(part)) for part in sheets):
        return Outcome()
    deadline = time.monotonic() + MOST_SECONDS * (0.65 if is_kept else 0.35)
    parts: dict[str, str] = {}
    # What the cells of array formulas showed before they were resized.
    earlier: dict[tuple[str, int, int], str] = {}
    for turn in range(1, _MOST_ROUNDS + 1):
        book = Book(package, parts)
        IS_1904.set(book.shared.is_1904)
        areas = None if touched is None else _areas(book, touched)
        calculation = Calculation(book, deadline, may_resize=turn < _MOST_ROUNDS and time.monotonic() < deadline)
        formulas = calculation.run(areas)
        if not calculation.resized:
            break
        for grid in {formula.grid for formula in calculation.resized}:
            resized = {formula: area for formula, area in calculation.resized.items() if formula.grid is grid}
            parts[grid.part] = saving.with_room(grid, resized)
            for formula in resized:
                for (row, column), (saved, cell) in (formula.members or {}).items():
                    earlier.setdefault((grid.name, row, column), saving.shown(book, saved, cell[3]))
                if touched is not None and formula.area:
                    touched = [*touched, [grid.name, formula.area.name]]
    outcome, changes = _saved(book, formulas, parts)
    outcome.notes, outcome.has_new_results = _notes(formulas), bool(changes)
    if is_kept:
        _list(book, changes, earlier, outcome)
        if outcome.uncalculated:
            parts[book.main] = saving.marked_for_calculation(book)
        if has_charts:
            parts |= saving.refreshed_charts(book, None if areas is None else areas + _around(formulas))
    saving.put_parts(package, parts)
    outcome.content = package.content() if parts and is_kept else b""
    for grid in book.grids.values():
        # These lead back to the grid, so they would otherwise wait for the collector.
        grid.formulas, grid.known, grid.columns = {}, {}, {}
    return outcome


def _areas(book: Book, touched: list[list[str]]) -> list[Area]:
    # A sheet that is gone has no cells, but INDIRECT may still name it.
    grids = ((book.grids.get(folded(sheet)) or Grid(sheet), cells) for sheet, cells in touched)
    areas = [area_of(grid, cells) if corners(cells) else Area(grid, 1, 1, ROWS, COLUMNS) for grid, cells in grids]
    # A range whose last rows were deleted now ends just above the rows that moved.
    return [area._replace(top=max(1, area.top - 1)) if area.width == COLUMNS else area for area in areas]


def _around(formulas: list[Formula]) -> list[Area]:
    """Return a few areas that cover these formulas."""
    columns = {(formula.grid, formula.column) for formula in formulas}
    return [Area(grid, 1, at, ROWS, at) for grid, at in columns] + [each.area for each in formulas if each.area]


def _saved(book: Book, formulas: list[Formula], parts: dict[str, str]) -> tuple[Outcome, list[_Change]]:
    outcome = Outcome()
    changes: defaultdict[Grid, list[_Change]] = defaultdict(list)
    for formula in formulas:
        grid = formula.grid
        if formula.cause:
            outcome.uncalculated.append(f"{grid.name}!{formula.found[1]}{formula.found[2]}")
        own = (((formula.row, formula.column), (formula.saved, formula.found)),)
        for (row, column), (saved, cell) in formula.members.items() if formula.members else own:
            value = None if formula.cause else grid.columns[column][row]
            if value != saved or type(value) is not type(saved):
                changes[grid].append((cell, value, saved, grid, row, column))
    parts |= {grid.part: saving.with_results(grid, cells) for grid, cells in changes.items()}
    return outcome, [change for cells in changes.values() for change in cells if change[1] is not None]


def _list(book: Book, changes: list[_Change], earlier: dict[tuple[str, int, int], str], outcome: Outcome) -> None:
    """Word the changed results as the sheet shows them. Of very many, word those that say most."""
    if (unlisted := len(changes) - _MOST_LISTED) > 0:
        columns: defaultdict[tuple[Grid, int], list[_Change]] = defaultdict(list)
        for change in changes:
            columns[change[3], change[5]].append(change)
        # A total stands at the end of its column, and the largest number may no longer fit.
        telling = [change for each in columns.values() for change in (*each[-3:], max(each, key=_size))]
        telling += [change for change in changes if type(change[1]) is Error or change[2] is None]
        chosen = dict.fromkeys(change[0] for change in (*telling[:_MOST_LISTED], *changes[:_MOST_LISTED]))
        wanted = set(islice(chosen, _MOST_LISTED))
        changes = [change for change in changes if change[0] in wanted]
        outcome.unlisted = unlisted
        outcome.notes.append(f"Beyond those listed, {counted(unlisted, 'more formula')} got new results.")
    for cell, value, saved, grid, row, column in changes:
        before = "" if book.shared.wants_calculating and saved == 0 else saving.shown(book, saved, cell[3])
        before = earlier.pop((grid.name, row, column), before)
        if before != (after := saving.shown(book, value, cell[3])):
            outcome.changed.append((grid.name, cell[1] + cell[2], before, after))
    for (sheet, row, column), before in earlier.items():
        if before and book.grids[folded(sheet)].peek(row, column) is None:
            outcome.changed.append((sheet, cell_name(row - 1, column - 1), before, ""))


def _size(change: _Change) -> float:
    return abs(change[1]) if type(change[1]) is float else 0


def _notes(formulas: list[Formula]) -> list[str]:
    by_cause: defaultdict[str, list[Formula]] = defaultdict(list)
    for formula in formulas:
        if formula.cause:
            by_cause[formula.cause].append(formula)
    causes = sorted(by_cause, key=lambda cause: cause == DEPENDS)
    notes = []
    for cause in causes[:_MOST_NAMED]:
        first = by_cause[cause][:_MOST_NAMED]
        names = ", ".join(f"{each.grid.name}!{cell_name(each.row - 1, each.column - 1)}" for each in first)
        more = len(by_cause[cause]) - len(first)
        names += f" and {more:,} more" if more else ""
        notes.append(f"Not calculated: {names}, {'each ' * (len(first) > 1)}because {cause}.")
    if others := sum(len(by_cause[cause]) for cause in causes[_MOST_NAMED:]):
        notes.append(f"Not calculated: {counted(others, 'other formula')}.")
    return [*notes, UNCALCULATED] if notes else []
