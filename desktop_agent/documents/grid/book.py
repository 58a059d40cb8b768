"""This module defines a workbook as the window shows it, and asks a worker for one."""

import atexit
import base64
import json
import re
import zlib
from bisect import bisect_right
from dataclasses import dataclass, field, replace
from itertools import chain, product
from pathlib import Path
from threading import Event
from typing import Any, Literal, NamedTuple

from desktop_agent.documents.pool import POOL, Pool

# A cell was given a new value or formula, its formula has a new result, or only its format differs.
Mark = Literal["set", "result", "look"]
# The top, left, bottom and right of some cells, which are all included.
Area = tuple[int, int, int, int]
TILE_ROWS, TILE_COLUMNS = 32, 16
# Enough for a whole row of the widest sheet.
_KEPT_TILES = 72
_PLACE = re.compile(r"\$?([A-Z]{1,3})\$?([1-9]\d{0,7})")
# Nobody waits on all the rows of a large file, so they get more time, and none of the workers that tools need.
_PATIENT = Pool(seconds=300, idle_seconds=1)
atexit.register(_PATIENT.close)


class Look(NamedTuple):
    bold: bool = False
    italic: bool = False
    underlined: bool = False
    struck: bool = False
    # As a multiple of the workbook's usual size.
    size: float = 1
    # Each is "#rrggbb", or "" for none.
    ink: str = ""
    fill: str = ""
    # It is "left", "center" or "right", or "" to leave that to the kind of value.
    across: str = ""
    indent: int = 0
    wraps: bool = False
    line_above: bool = False
    line_below: bool = False
    red_if_negative: bool = False


class Box(NamedTuple):
    """A box is one cell as it is drawn."""

    text: str = ""
    # Its index among the book's looks.
    look: int = 0
    is_number: bool = False
    formula: str = ""
    mark: Mark | None = None
    # What it shows in the other version, if it is marked.
    other: str = ""
    comment: str = ""


class Tile(NamedTuple):
    boxes: dict[tuple[int, int], Box]
    # The merged areas that lie wholly within it.
    merged: list[Area]


NOTHING, _BLANK = Box(), Tile({}, [])


class Change(NamedTuple):
    kind: Mark | Literal["added", "removed"]
    sheet: str
    # The sheet's own numbers, from 0. Those of a removed row are in the earlier version.
    row: int
    column: int
    # The words that name its row and column.
    label: str
    before: str
    after: str


@dataclass
class Page:
    """A page is a sheet without its hidden rows and columns. An index counts what is shown, and a number counts all."""

    name: str
    hidden: bool
    height: int
    # The index and the number of the first row of each run that has no hidden row in it.
    run_indexes: list[int]
    run_numbers: list[int]
    # For each column: its number, its width in digits, and the longest number in it, which must not be cut.
    columns: list[tuple[int, float, str]]
    # The index of each taller row, and its height in lines.
    tall_rows: list[tuple[int, float]]
    # The index of the row that stays in sight as the columns' headings, or -1.
    heading: int
    right_to_left: bool
    # The number of the first row with a chart or a picture, or -1.
    drawn_at: int
    hidden_rows: int
    hidden_columns: int
    is_cut: bool
    is_changed: bool
    # The cells stay packed until they are seen, so that a long sheet costs neither a pause nor much memory.
    tiles: dict[str, str]
    # The merged areas that reach over several tiles.
    merged: list[Area]
    _unpacked: dict[str, Tile] = field(default_factory=dict)

    def number_of(self, index: int) -> int:
        run = bisect_right(self.run_indexes, index) - 1
        return self.run_numbers[run] + index - self.run_indexes[run]

    def index_of(self, number: int) -> int:
        """Return a row's index, or for a hidden row that of the next one shown."""
        run = max(0, bisect_right(self.run_numbers, number) - 1)
        end = self.run_indexes[run + 1] if run + 1 < len(self.run_indexes) else self.height - 1
        return max(0, min(end, self.run_indexes[run] + number - self.run_numbers[run]))

    def box(self, row: int, column: int) -> Box:
        return self._tile(row, column).boxes.get((row, column), NOTHING)

    def merged_in(self, rows: range, columns: range) -> set[Area]:
        """Return the merged areas that reach into these rows and columns."""
        corners = product({*rows[::TILE_ROWS], rows[-1]}, {*columns[::TILE_COLUMNS], columns[-1]})
        return {
            (top, left, bottom, right)
            for top, left, bottom, right in chain(self.merged, *(self._tile(*each).merged for each in corners))
            if top < rows.stop and bottom >= rows.start and left < columns.stop and right >= columns.start
        }

    def area_at(self, row: int, column: int) -> Area:
        """Return the merged cells that this one is among, or else the cell alone."""
        return min(self.merged_in(range(row, row + 1), range(column, column + 1)), default=(row, column, row, column))

    def _tile(self, row: int, column: int) -> Tile:
        if (key := tile_of(row, column)) not in self.tiles:
            return _BLANK
        if key not in self._unpacked:
            if len(self._unpacked) >= _KEPT_TILES:
                del self._unpacked[next(iter(self._unpacked))]
            cells, merged = json.loads(zlib.decompress(base64.b64decode(self.tiles[key])))
            self._unpacked[key] = Tile({(cell[0], cell[1]): Box(*cell[2:]) for cell in cells}, merged)
        return self._unpacked[key]

    def for_another_thread(self) -> "Page":
        return replace(self, _unpacked={})


@dataclass
class Book:
    pages: list[Page]
    looks: list[Look]
    # Then the pages hold only their first rows, and nothing was compared.
    is_glance: bool = False
    is_compared: bool = False
    # The file is text, and does not say how its letters are stored.
    is_guessed: bool = False
    earlier: list[Page] = field(default_factory=list)
    # The first of the changes, and how many there are of each kind.
    changes: list[Change] = field(default_factory=list)
    counts: dict[str, int] = field(default_factory=dict)
    # What happened to whole sheets: a word such as "renamed", the sheet's name, and a detail such as its old name.
    events: list[tuple[str, str, str]] = field(default_factory=list)
    # Sentences on the parts that the file has lost, and on what is uncertain.
    losses: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # Why the earlier version cannot be read, if it cannot.
    uncompared: str = ""


def tile_of(row: int, column: int) -> str:
    return f"{row // TILE_ROWS},{column // TILE_COLUMNS}"


def place_of(name: str) -> tuple[int, int] | None:
    """Return the row and column, both from 0, of a name such as B3."""
    if not (found := _PLACE.fullmatch(name)):
        return None
    return int(found[2]) - 1, sum((ord(each) - 64) * 26**power for power, each in enumerate(found[1][::-1])) - 1


def read_book(source: Path | bytes, name: str, stop: Event, *, glance: bool, **options: Any) -> Book:
    """Read a file with the options of `job.read`. It blocks, and raises DocumentError."""
    book = Book(**(POOL if glance else _PATIENT).ask("grid.job:read", source, name, options | {"glance": glance}, stop))
    sent: Any = book
    book.pages, book.earlier = ([Page(**page) for page in pages] for pages in (sent.pages, sent.earlier))
    book.looks, book.changes = [Look(*each) for each in book.looks], [Change(*each) for each in book.changes]
    return book
