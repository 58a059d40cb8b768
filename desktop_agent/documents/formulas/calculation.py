"""This module finds the formulas that need calculating, and calculates each after those that it reads."""

import time

from desktop_agent.documents.package import attribute
from .book import Book
from .cells import COLUMNS, ROWS, SMALL, Area, Formula, WaitError
from .compiling import compile_shape
from .functions.calling import spread
from .readers import reached
from .values import Array, FormulaError, UnsureError, Value

DEPENDS = "it depends on a formula that was not calculated"
_CIRCULAR = "it depends on its own result"
_DISAGREES = "a formula like it has a saved result that differs from the one worked out here"
_CHECKED_OF_A_SHAPE = 2


def agree(one: Value, other: Value) -> bool:
    if type(one) is float and type(other) is float:
        return abs(one - other) <= 1e-9 * abs(one) + 1e-12
    return type(one) is type(other) and one == other


class Calculation:
    def __init__(self, book: Book, deadline: float, *, may_resize: bool) -> None:
        self._book, self._deadline, self._may_resize = book, deadline, may_resize
        # The array formulas whose cells must first be made, with the area that each needs.
        self.resized: dict[Formula, Area] = {}
        self._distrusted: set[object] = set()

    def run(self, touched: list[Area] | None) -> list[Formula]:
        """Calculate what needs it, and return those formulas. Each has its result in its cells, or else a cause."""
        book = self._book
        for formula in book.formulas:
            if not formula.shape.run:
                if time.monotonic() < self._deadline:
                    compile_shape(book, formula)
                else:
                    formula.shape.reads_anywhere = True
        stale = self._stale(touched)
        if len(stale) < len(book.formulas):
            self._check(stale)
        formulas = [formula for formula in book.formulas if formula in stale]
        is_rounded = attribute(book.settings, "fullPrecision") in ("0", "false")
        for formula in formulas:
            formula.grid.columns[formula.column][formula.row] = formula
            for row, column in formula.area.places() if formula.area else ():
                formula.grid.put(row, column, formula)
            if is_rounded:
                formula.cause = "the workbook is set to calculate with numbers as they are displayed"
            elif formula.shape in self._distrusted:
                formula.cause = _DISAGREES
        for grid in book.grids.values():
            grid.known.clear()
        self._settle(formulas[::-1])
        return formulas

    def _stale(self, touched: list[Area] | None) -> set[Formula]:
        book = self._book
        # Then the saved results are placeholders, or were not kept up to date.
        is_doubted = book.shared.wants_calculating
        stale = {
            formula
            for formula in book.formulas
            if formula.saved is None
            or (is_doubted and formula.saved in (0, ""))
            or (formula.area and len(formula.members or ()) < formula.area.size)
            or (touched is None and (formula.shape.reads or not formula.shape.reads_other_file))
        }
        if len(stale) == len(book.formulas):
            return stale
        stale = reached(book.formulas, stale, touched or [])
        if is_doubted and (wrong := {each for each in book.formulas if each not in stale and self._differs(each)}):
            stale = reached(book.formulas, stale | wrong, [])
        # A result must not mix today's date with the day on which the file was saved.
        clocks = {formula for formula in book.formulas if formula.shape.reads_clock}
        if clocks and stale and (timed := reached(book.formulas, clocks, [], anywhere=False)) & stale:
            stale = reached(book.formulas, stale | timed, [])
        return stale

    def _check(self, stale: set[Formula]) -> None:
        """Distrust a shape if it does not give the results that Excel saved for it in cells that are still right."""
        left = dict.fromkeys((formula.shape for formula in stale), _CHECKED_OF_A_SHAPE)
        for formula in self._book.formulas:
            if left.get(formula.shape) and formula not in stale and not formula.shape.reads_clock:
                left[formula.shape] -= 1
                if self._differs(formula):
                    self._distrusted.add(formula.shape)

    def _differs(self, formula: Formula) -> bool:
        try:
            result = self._result(formula)
        except (UnsureError, WaitError):
            return False
        result = result.cells[0] if type(result) is Array else result
        return not agree(0.0 if result is None else result, formula.saved)

    def _result(self, formula: Formula) -> Value:
        if not formula.shape.run or time.monotonic() > self._deadline:
            raise UnsureError("the workbook takes too long to calculate")
        try:
            return formula.shape.run(formula)
        except FormulaError as failure:
            return failure.error
        except (RecursionError, ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            raise UnsureError("it is too deeply nested or unusual") from None

    def _settle(self, waiting: list[Formula]) -> None:
        # A list and not recursion, since a running balance is a chain as long as the sheet.
        started: set[Formula] = set()
        # A summary often comes before the rows that it adds up, which are quickest in their own order.
        later: list[Formula] = []
        patience = 4 * len(waiting)
        while waiting or later:
            if not waiting:
                waiting, later, patience = later[::-1], [], 0
            formula = waiting[-1]
            cells = formula.grid.columns[formula.column]
            try:
                if cells[formula.row] is formula and not formula.cause:
                    result = self._result(formula)
                    if formula.area:
                        self._fill(formula, formula.area, result)
                    else:
                        result = result.cells[0] if type(result) is Array else result
                        cells[formula.row] = 0.0 if result is None else result
            except UnsureError as error:
                formula.cause = error.cause
            except WaitError as wait:
                if not started and SMALL < len(wait.formulas) <= patience:
                    patience -= len(wait.formulas)
                    later.append(waiting.pop())
                    continue
                started.add(formula)
                if failed := next((each for each in wait.formulas if each.cause), None):
                    formula.cause = DEPENDS if failed.row else failed.cause
                elif started.isdisjoint(wait.formulas):
                    waiting += reversed(wait.formulas)
                    continue
                else:
                    formula.cause = _CIRCULAR
            started.discard(waiting.pop())

    def _fill(self, formula: Formula, area: Area, result: Value) -> None:
        grid, result = area.grid, result if type(result) is Array else Array([result])
        wanted = area
        if formula.spills:
            wanted = area._replace(bottom=area.top + result.height - 1, right=area.left + result.width - 1)
        if wanted != area or len(formula.members or ()) < area.size:
            is_blocked = wanted.bottom > ROWS or wanted.right > COLUMNS or any(map(wanted.overlap, grid.reserved))
            if formula.spills and (is_blocked or any(grid.peek(*at) not in (None, formula) for at in wanted.places())):
                raise UnsureError("the cells that its results would spill into are not free")
            if self._may_resize and not any(map(wanted.overlap, self.resized.values())):
                self.resized[formula] = wanted
            raise UnsureError("the number of its results keeps changing")
        frame = Array([None] * area.size, area.width)
        filled = spread(lambda value, _: 0.0 if value is None else value, [result, frame], [0, 1])
        for row, column in area.places():
            grid.put(row, column, filled.cells[(row - area.top) * filled.width + column - area.left])
