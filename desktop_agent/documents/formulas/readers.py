"""This module finds the formulas that a change to some cells can bear on."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from .cells import Area, Formula, Grid, Shape
from .values import Error, FormulaError

_Edges = tuple[Grid, int, int, int, int]


def reached(
    formulas: list[Formula], start: set[Formula], touched: list[Area], *, anywhere: bool = True
) -> set[Formula]:
    """Return the formulas of `start`, those in the touched areas, and all that read any of these at any remove."""
    if not start and not touched:
        return set()
    found = start.union(filter(_follows_any_cell, formulas) if anywhere else ())
    readers = _Readers([formula for formula in formulas if formula not in found])
    waiting = list(found)
    for area in touched:
        own = area.grid.formulas
        if area.size > len(formulas):
            waiting += readers.take_area(area)
            waiting += (each for place, each in own.items() if area.overlap(Area(area.grid, *place, *place)))
        else:
            for place in area.places():
                waiting += readers.take(area.grid, *place)
                waiting += [own[place]] if place in own else ()
    found = set(waiting)
    # The list grows as it is gone through. A rate often reaches every formula long before its end.
    for formula in (waiting := list(found)):
        if len(found) == len(formulas):
            break
        for row, column in formula.places():
            for reader in readers.take(formula.grid, row, column):
                if reader not in found:
                    found.add(reader)
                    waiting.append(reader)
    return found


def _follows_any_cell(formula: Formula) -> bool:
    shape, saved = formula.shape, formula.saved
    # A spill that was blocked has saved an error, and not which cells were in its way.
    may_be_blocked = formula.spills and (type(saved) is Formula or saved is Error.VALUE)
    # One that Excel itself could not understand stays so, whatever the cells hold.
    return shape.reads_anywhere or may_be_blocked or (shape.is_unclear and saved is not Error.NAME)


def _read(read: Callable[[Formula], Area], formula: Formula) -> Area | None:
    try:
        return read(formula)
    except FormulaError:
        return None


class _Readers:
    """This finds the formulas that read a cell. Each area is filed under at most four tiles of about its own size."""

    def __init__(self, formulas: list[Formula]) -> None:
        self._by_area: defaultdict[_Edges, list[Formula]] = defaultdict(list)
        # For a column: the long fills that each read one of its cells, as the rows between and the formulas by row.
        self._fills: defaultdict[tuple[Grid, int], list[tuple[int, dict[int, Formula]]]] = defaultdict(list)
        fills: defaultdict[tuple[Shape, int], dict[int, Formula]] = defaultdict(dict)
        for formula in formulas:
            fills[formula.shape, formula.column][formula.row] = formula
        for (shape, _), fill in fills.items():
            for read in shape.reads:
                self._file(read, fill, is_long=len(fill) > 2 and len(fill) ** 2 > len(formulas))
        self._tiles: defaultdict[object, list[_Edges]] = defaultdict(list)
        self._scales: defaultdict[Grid, set[tuple[int, int]]] = defaultdict(set)
        for area in self._by_area:
            grid, top, left, bottom, right = area
            tall, wide = (bottom - top).bit_length(), (right - left).bit_length()
            self._scales[grid].add((tall, wide))
            for row in {top >> tall, bottom >> tall}:
                for column in {left >> wide, right >> wide}:
                    self._tiles[grid, tall, wide, row, column].append(area)

    def _file(self, read: Callable[[Formula], Area], fill: dict[int, Formula], *, is_long: bool) -> None:
        if is_long and (first := _read(read, fill[min(fill)])) and (last := _read(read, fill[max(fill)])):
            if first == last:
                self._by_area[first] += fill.values()
                return
            if first.size == last.size == 1 and last.top - first.top == max(fill) - min(fill):
                self._fills[first.grid, first.left].append((min(fill) - first.top, fill))
                return
        for formula in fill.values():
            if area := _read(read, formula):
                self._by_area[area].append(formula)

    def take(self, grid: Grid, row: int, column: int) -> list[Formula]:
        """Return the formulas that read this cell, unless they were taken before for the same area."""
        found = []
        for down, fill in self._fills.get((grid, column), ()):
            if row + down in fill:
                found.append(fill[row + down])
        for tall, wide in self._scales[grid]:
            if areas := self._tiles.get((grid, tall, wide, row >> tall, column >> wide)):
                missed = []
                for area in areas:
                    if area[1] <= row <= area[3] and area[2] <= column <= area[4]:
                        found += self._by_area.pop(area, ())
                    elif area in self._by_area:
                        missed.append(area)
                areas[:] = missed
        return found

    def take_area(self, touched: Area) -> Iterable[Formula]:
        for area in [area for area in self._by_area if touched.overlap(Area(*area))]:
            yield from self._by_area.pop(area)
        for (grid, column), fills in self._fills.items():
            for down, fill in fills if grid is touched.grid and touched.left <= column <= touched.right else ():
                yield from (each for row, each in fill.items() if touched.top <= row - down <= touched.bottom)
