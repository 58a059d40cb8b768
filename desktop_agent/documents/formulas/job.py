"""This module calculates a workbook, in a worker process."""

import base64
import gc
import io
import time
from collections import defaultdict
from dataclasses import dataclass, field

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
from .values import IS_1904, Value, folded

# One spill can change the size of the next.
_MOST_ROUNDS = 6
_MOST_NAMED = 8
_MOST_TO_READ = 120_000_000


@dataclass
class Outcome:
    # It is empty if nothing changed.
    content: bytes = b""
    # The sheet, the cell, and what it showed before and after.
    changed: list[tuple[str, str, str, str]] = field(default_factory=list)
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
    outcome = _saved(book, formulas, parts, earlier if is_kept else None)
    outcome.notes = _notes(formulas)
    if is_kept:
        if outcome.uncalculated:
            parts[book.main] = saving.marked_for_calculation(book)
        if any("charts/" in part for part in package.parts()):
            parts |= saving.refreshed_charts(book, None if areas is None else areas + _around(formulas))
    saving.put_parts(package, parts)
    outcome.content = package.content() if parts and is_kept else b""
    return outcome


def _areas(book: Book, touched: list[list[str]]) -> list[Area]:
    # A sheet that is gone has no cells, but INDIRECT may still name it.
    grids = ((book.grids.get(folded(sheet)) or Grid(sheet), cells) for sheet, cells in touched)
    return [area_of(grid, cells) if corners(cells) else Area(grid, 1, 1, ROWS, COLUMNS) for grid, cells in grids]


def _around(formulas: list[Formula]) -> list[Area]:
    """Return a few areas that cover these formulas."""
    columns = {(formula.grid, formula.column) for formula in formulas}
    return [Area(grid, 1, at, ROWS, at) for grid, at in columns] + [each.area for each in formulas if each.area]


def _saved(
    book: Book, formulas: list[Formula], parts: dict[str, str], earlier: dict[tuple[str, int, int], str] | None
) -> Outcome:
    outcome, is_doubted = Outcome(), book.shared.wants_calculating
    results: defaultdict[Grid, list[tuple[Value, Value]]] = defaultdict(list)
    for formula in formulas:
        grid = formula.grid
        if formula.cause:
            outcome.uncalculated.append(f"{grid.name}!{formula.found[1]}{formula.found[2]}")
        members = formula.members or {(formula.row, formula.column): (formula.saved, formula.found)}
        for (row, column), (saved, cell) in members.items():
            value = None if formula.cause else grid.columns[column][row]
            if differs := value != saved or type(value) is not type(saved):
                results[grid].append((cell, value))
                outcome.has_new_results |= value is not None
            if earlier is not None and (differs or earlier) and value is not None:
                before = "" if is_doubted and saved == 0 else saving.shown(book, saved, cell[3])
                before = earlier.pop((grid.name, row, column), before) if earlier else before
                if before != (after := saving.shown(book, value, cell[3])):
                    outcome.changed.append((grid.name, cell[1] + cell[2], before, after))
    for (sheet, row, column), before in (earlier or {}).items():
        outcome.changed += [(sheet, cell_name(row - 1, column - 1), before, "")] if before else []
    parts |= {grid.part: saving.with_results(grid, cells) for grid, cells in results.items()}
    return outcome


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
        reason = cause if len(first) == 1 else "each" + cause[2:] if cause.startswith("it ") else cause
        notes.append(f"Not calculated: {names}{f' and {more:,} more' if more else ''}, because {reason}.")
    if others := sum(len(by_cause[cause]) for cause in causes[_MOST_NAMED:]):
        notes.append(f"Not calculated: {counted(others, 'other formula')}.")
    return [*notes, UNCALCULATED] if notes else []
