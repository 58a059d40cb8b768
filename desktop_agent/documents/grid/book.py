"""This module defines a workbook as the window shows it, and asks a worker for one."""

import base64
import json
import re
import zlib
from bisect import bisect_right
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event
from typing import Any, Literal, NamedTuple

from desktop_agent.documents.pool import POOL

# A cell was given a new value or formula, its formula has a new result, or only its format differs.
Mark = Literal["set", "result", "look"]
# The top, left, bottom and right of some cells, which are all included.
Area = tuple[int, int, int, int]
_KEPT_BLOCKS = 24
_PLACE = re.compile(r"\$?([A-Z]{1,3})\$?([1-9]\d{0,7})")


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


class Block(NamedTuple):
    rows: dict[int, dict[int, Box]]
    merged: list[Area]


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
    block_rows: int
    blocks: dict[str, str]
    _unpacked: dict[int, Block] = field(default_factory=dict)

    def number_of(self, index: int) -> int:
        run = bisect_right(self.run_indexes, index) - 1
        return self.run_numbers[run] + index - self.run_indexes[run]

    def index_of(self, number: int) -> int:
        """Return a row's index, or for a hidden row that of the next one shown."""
        run = max(0, bisect_right(self.run_numbers, number) - 1)
        end = self.run_indexes[run + 1] if run + 1 < len(self.run_indexes) else self.height - 1
        return max(0, min(end, self.run_indexes[run] + number - self.run_numbers[run]))

    def block_at(self, index: int) -> Block:
        if (key := index // self.block_rows) not in self._unpacked:
            if len(self._unpacked) >= _KEPT_BLOCKS:
                del self._unpacked[next(iter(self._unpacked))]
            self._unpacked[key] = self.unpack(key)
        return self._unpacked[key]

    def unpack(self, key: int) -> Block:
        packed = self.blocks.get(str(key))
        rows, merged = json.loads(zlib.decompress(base64.b64decode(packed))) if packed else ((), ())
        boxes = {index: {cell[0]: Box(*cell[1:]) for cell in cells} for index, cells in rows}
        return Block(boxes, [tuple(area) for area in merged])

    def row(self, index: int) -> dict[int, Box]:
        return self.block_at(index).rows.get(index, {})

    def area_at(self, index: int, column: int) -> Area:
        """Return the merged cells that this one is among, or else the cell alone."""
        merged = self.block_at(index).merged
        found = (each for each in merged if each[0] <= index <= each[2] and each[1] <= column <= each[3])
        return next(found, (index, column, index, column))


@dataclass
class Book:
    pages: list[Page]
    looks: list[Look]
    # Then the pages hold only their first rows, and nothing was compared.
    is_glance: bool = False
    is_compared: bool = False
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


def place_of(name: str) -> tuple[int, int] | None:
    """Return the row and column, both from 0, of a name such as B3."""
    if not (found := _PLACE.fullmatch(name)):
        return None
    return int(found[2]) - 1, sum((ord(each) - 64) * 26**power for power, each in enumerate(found[1][::-1])) - 1


def read_book(source: Path | bytes, name: str, stop: Event | None = None, **options: Any) -> Book:
    """Read a file with the options of `job.read`. It blocks, and raises DocumentError."""
    book = Book(**POOL.ask("grid.job:read", source, name, options, stop))
    sent: Any = book
    book.pages, book.earlier = ([Page(**page) for page in pages] for pages in (sent.pages, sent.earlier))
    book.looks, book.changes = [Look(*each) for each in book.looks], [Change(*each) for each in book.changes]
    return book
