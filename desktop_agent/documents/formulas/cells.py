"""This module holds the cells that formulas read, and names parts of a sheet."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from desktop_agent.documents.formats.sheets.grid import cell_name
from .values import LARGEST_ARRAY, Array, UnsureError, Value, fitting

ROWS, COLUMNS = 2**20, 2**14
_CORNER = re.compile(r"(?:(\$?)([A-Z]{1,3}))?(?:(\$?)(\d{1,7}))?")
# An area with more cells than this is worth remembering.
SMALL = 24


class WaitError(Exception):
    """These formulas must be calculated first."""

    def __init__(self, formulas: list["Formula"]) -> None:
        self.formulas = formulas


@dataclass(eq=False)
class Grid:
    """A grid holds a sheet's values. A formula stands in its cells for as long as it has no result."""

    name: str
    part: str = ""
    xml: str = ""
    # The XML's namespace prefix with its colon, or "".
    prefix: str = ""
    # By column and then row, both from 1.
    columns: dict[int, list[Value]] = field(default_factory=dict)
    height: int = 1
    formulas: dict[tuple[int, int], "Formula"] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    # The areas of filters that are in use, and the areas that no result may spill into.
    filters: list["Area"] = field(default_factory=list)
    reserved: list["Area"] = field(default_factory=list)
    # What has been worked out from the values, and how many cells that holds.
    known: dict[object, Any] = field(default_factory=dict)
    held: int = 0

    def put(self, row: int, column: int, value: Value) -> None:
        cells = self.columns.setdefault(column, [None])
        if row < len(cells):
            cells[row] = value
        else:
            cells += [None] * (row - len(cells))
            cells.append(value)
            self.height = max(self.height, row)

    def peek(self, row: int, column: int) -> Value:
        cells = self.columns.get(column, ())
        return cells[row] if row < len(cells) else None

    def value(self, row: int, column: int) -> Value:
        if type(found := self.peek(row, column)) is Formula:
            raise WaitError([found])
        return found


class Area(NamedTuple):
    grid: Grid
    top: int
    left: int
    bottom: int
    right: int

    @property
    def height(self) -> int:
        return self.bottom - self.top + 1

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    @property
    def size(self) -> int:
        return (self.bottom - self.top + 1) * (self.right - self.left + 1)

    @property
    def name(self) -> str:
        first, last = cell_name(self.top - 1, self.left - 1), cell_name(self.bottom - 1, self.right - 1)
        return first if first == last else f"{first}:{last}"

    def places(self) -> list[tuple[int, int]]:
        columns = range(self.left, self.right + 1)
        return [(row, column) for row in range(self.top, self.bottom + 1) for column in columns]

    def overlap(self, other: "Area") -> "Area | None":
        top, left = max(self.top, other.top), max(self.left, other.left)
        bottom, right = min(self.bottom, other.bottom), min(self.right, other.right)
        is_any = self.grid is other.grid and top <= bottom and left <= right
        return Area(self.grid, top, left, bottom, right) if is_any else None

    def used(self, height: int = 0) -> "Area":
        """Leave out the empty rows below the sheet's last one, or all rows after the first `height`."""
        grid, top, left, bottom, right = self
        last = top + height - 1 if height else max(top, grid.height)
        return self if bottom <= last else Area(grid, top, left, last, right)

    def array(self) -> Array:
        grid, top, left, bottom, right = self
        height, width = bottom - top + 1, right - left + 1
        if height * width > SMALL and self in grid.known:
            return grid.known[self]  # type: ignore[no-any-return]
        fitting(height * width)
        cells: list[Value] = [None] * (height * width)
        for at in range(width):
            part = grid.columns.get(left + at, [])[top : bottom + 1]
            cells[at : len(part) * width : width] = part
        if Formula in set(map(type, cells)):
            raise WaitError([each for each in cells if type(each) is Formula])
        found = Array(cells, width, is_range=True)
        if len(cells) > SMALL:
            if grid.held > LARGEST_ARRAY * 2:
                grid.known, grid.held = {}, 0
            grid.known[self] = found
            grid.held += len(cells)
        return found


@dataclass(eq=False)
class Shape:
    """A shape is what filled formulas share: the text of the first one, and where that one is."""

    text: str
    row: int
    column: int
    is_array: bool = False
    # The rest is filled in when it is compiled.
    run: Callable[["Formula"], Value] | None = None
    reads: list[Callable[["Formula"], Area]] = field(default_factory=list)
    # Whether it can read cells that `reads` does not give.
    reads_anywhere: bool = False
    # Whether it has a part that is not understood, and so may read anything.
    is_unclear: bool = False
    reads_clock: bool = False
    reads_other_file: bool = False


@dataclass(eq=False, slots=True)
class Formula:
    grid: Grid
    row: int
    column: int
    shape: Shape
    # The result in the file, if there is one.
    saved: Value = None
    # Where its cell is in the sheet's XML.
    found: Any = None
    # For an array formula, the cells that it fills, with what each has saved and where it is in the XML.
    area: Area | None = None
    members: dict[tuple[int, int], tuple[Value, Any]] | None = None
    spills: bool = False
    # Why it could not be calculated.
    cause: str = ""

    def places(self) -> list[tuple[int, int]]:
        return self.area.places() if self.area else [(self.row, self.column)]


@cache
def column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters)))


def corners(written: str) -> list[tuple[int, bool]] | None:
    """Return the top, left, bottom and right of a range, each with whether it is fixed, or None if it is no range."""
    parts = [_CORNER.fullmatch(part) for part in written.upper().split(":")]
    kinds = {(bool(part[2]), bool(part[4])) if part else None for part in parts}
    if len(parts) > 2 or (
        kinds != {(True, True)} and (len(parts) < 2 or kinds not in ({(True, False)}, {(False, True)}))
    ):
        return None
    edges = []
    for part, last_row, last_column in ((parts[0], 1, 1), (parts[-1], ROWS, COLUMNS)):
        assert part
        row, column = int(part[4] or last_row), column_number(part[2]) if part[2] else last_column
        if not 0 < row <= ROWS or column > COLUMNS:
            return None
        edges += [(row, bool(part[3] or not part[4])), (column, bool(part[1] or not part[2]))]
    return edges


def area_of(grid: Grid, written: str) -> Area:
    if not (edges := corners(written)):
        raise UnsureError("it refers to cells in a way that is not understood here")
    top, left, bottom, right = (edge for edge, _ in edges)
    return Area(grid, min(top, bottom), min(left, right), max(top, bottom), max(left, right))


def array_of(value: Value) -> Array:
    if type(value) is Area:
        return value.array()
    if type(value) is tuple:
        raise UnsureError("it joins several ranges where one is expected")
    return value if type(value) is Array else Array([value])
