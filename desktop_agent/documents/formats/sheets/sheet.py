"""This module holds a sheet's cells, whatever format they came from."""

import datetime as dt
import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from .date_formats import days_of
from .number_formats import NumberFormat
from .wording import number_text, value_text

Stored = str | bool | int | float | dt.datetime | dt.time | dt.timedelta | None
PICTURE = "[Picture]"
UNCALCULATED = "What is not calculated here, Excel calculates when it opens the file."
CALCULATED = "The file lacks up-to-date results for some formulas, so those were calculated for this reading."
_NO_CURRENCY = "Some amounts have no sign here, since they show in the currency of whichever computer opens the file."
# Quoted text, or else a reference into another file as Excel or OpenDocument writes it.
_OTHER_FILE = re.compile(r""""[^"]*"|((?<![\w\[\]])\[\d+\][\w.]*!|'[^']*\[[^\]']+\][^']*'!|\.xl\w+\]|'#)""")


class Cell(NamedTuple):
    # As a model reads it: with its unit, and with every digit.
    value: str
    # With its "=".
    formula: str = ""
    stored: Stored = None
    # Its number format, or the text that this gives where the file holds that instead.
    look: NumberFormat | str | None = None
    struck: bool = False
    link: str = ""

    @property
    def typed(self) -> Stored:
        """The value for a program, in which a count of days has become a date or a time."""
        if isinstance(self.stored, float) and isinstance(self.look, NumberFormat):
            return self.stored if (moment := self.look.moment(self.stored)) is None else moment
        return self.stored

    @property
    def as_on_sheet(self) -> str:
        """The very text that a spreadsheet program shows, which may be rounded."""
        if isinstance(self.look, NumberFormat) and isinstance(self.stored, float | str):
            return self.look.shown(self.stored)
        if isinstance(self.look, str) and self.look:
            return self.look
        return self.stored if isinstance(self.stored, str) else self.value

    @property
    def shown(self) -> str:
        return f"{self.value} [{self.formula}]".lstrip() if self.formula else self.value

    @property
    def shown_with_look(self) -> str:
        text = self.value
        if self.link and self.link.removeprefix("mailto:").rstrip("/") != text.rstrip("/"):
            text = f"[{text}]({self.link})"
        if self.formula and self.stored is None and not text:
            text = f"(not calculated) [{self.formula}]"
        elif self.formula:
            is_saved = text and "!" in self.formula and any(_OTHER_FILE.findall(self.formula))
            text = f"{text}{' (saved value)' if is_saved else ''} [{self.formula}]".lstrip()
        return f"~~{text}~~" if self.struck else text


# It stands for any filled cell in a row that is only counted.
COUNTED = Cell("?")


def cell_of(stored: Stored, look: NumberFormat | None = None, struck: bool = False) -> Cell:
    if isinstance(stored, float) and look and not look.is_plain and math.isfinite(stored):
        return Cell(_formatted(stored, look), "", stored, look, struck)
    return Cell(value_text(stored), "", stored, look, struck)


# Dates, rates and prices repeat down a column.
@lru_cache(maxsize=2**14)
def _formatted(number: float, look: NumberFormat) -> str:
    # Most amounts take this quick way.
    if number and look.is_uniform and (around := _around(look, number < 0)):
        return value_text(abs(number)).join(around)
    if (moment := look.moment(number)) is not None:
        return value_text(moment)
    return number_text(number, look.shown(number), look.scale(number))


@lru_cache(maxsize=1024)
def _around(look: NumberFormat, is_negative: bool) -> list[str]:
    """Return the sign and unit before and after any number, or nothing if the format does more than add those."""
    sample = -7.0 if is_negative else 7.0
    pieces = number_text(sample, look.shown(sample)).split("7")
    return pieces if len(pieces) == 2 and not any(map(str.isdigit, "".join(pieces))) else []


def date_cell(moment: dt.datetime, look: NumberFormat | None, struck: bool, is_1904: bool = False) -> Cell:
    """Make a cell from a date that the file writes out. Its format may show it as a time, or as a length of time."""
    days = days_of(moment, is_1904)
    return cell_of(days if days >= 0 and look and look.moment(days) is not None else moment, look, struck)


def marked_text(pieces: Iterable[tuple[str, bool]]) -> str:
    """Join the pieces of a text, and mark those that are struck."""
    runs = groupby((piece for piece in pieces if piece[0]), lambda piece: piece[1])
    return "".join(("~~{}~~" if struck else "{}").format("".join(text for text, _ in run)) for struck, run in runs)


class Drawn(NamedTuple):
    """This is something that lies over the cells, such as a text box or a chart."""

    noun: str
    # The name of the cell under its top left corner, if that is known.
    at: str = ""
    text: str = ""


@dataclass
class Sheet:
    name: str
    hidden: bool = False
    # How many filled rows to pass over before keeping any, and about how many characters of them to keep.
    skipped: int = 0
    room: float = math.inf
    # The rows that were kept, by row and then column, both from 0. Empty cells are left out.
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    # These cover the whole sheet: how many rows are filled, and which columns.
    height: int = 0
    columns: set[int] = field(default_factory=set)
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    merged: list[str] = field(default_factory=list)
    # By the cell's name.
    comments: dict[str, str] = field(default_factory=dict)
    drawn: list[Drawn] = field(default_factory=list)
    # Sentences on what is uncertain about its values.
    notes: set[str] = field(default_factory=set)

    @property
    def keeps_next(self) -> bool:
        return self.height >= self.skipped and self.room >= 0

    def doubts(self) -> set[str]:
        """Return the sheet's notes, with those that the cells which were kept call for."""
        looks = {cell.look for cells in self.rows.values() for cell in cells.values() if isinstance(cell.stored, float)}
        is_unnamed = any(isinstance(look, NumberFormat) and look.lacks_its_currency for look in looks)
        return self.notes | {_NO_CURRENCY} if is_unnamed else self.notes

    def add(self, number: int, cells: dict[int, Cell], *, times: int = 1, hidden: bool = False) -> None:
        """Count a row that may be repeated, and keep those of its copies that are wanted."""
        if not cells:
            return
        for copy in range(max(0, self.skipped - self.height), times):
            if self.room < 0:
                break
            self.rows[number + copy] = cells
            self.room -= sum(len(cell.value) + len(cell.formula) + 3 for cell in cells.values())
        self.columns.update(cells)
        self.height += times
        if hidden:
            self.hide(number, times)

    def hide(self, number: int, times: int = 1) -> None:
        follows = self.hidden_rows and self.hidden_rows[-1].stop == number
        self.hidden_rows.append(range(self.hidden_rows.pop().start if follows else number, number + times))

    def link(self, rows: range, columns: range, address: str) -> None:
        """Give the address to those of these cells that were kept."""
        for number in rows if len(rows) < len(self.rows) else self.rows:
            cells = self.rows.get(number, {}) if number in rows else {}
            cells.update({at: cell._replace(link=address) for at, cell in cells.items() if at in columns})


# It makes an empty sheet from a name and whether the sheet is hidden, and so decides which rows are kept.
Blank = Callable[[str, bool], Sheet]


def saved_values(files: Iterable[str] = ()) -> str:
    """Return the note for a workbook whose formulas use other files."""
    named = ", ".join(sorted({re.split(r"[/\\]", each)[-1] for each in files}))[:300]
    return (
        f"Some formulas use other files{f' ({named})' if named else ''}, which were not opened. "
        "Their values are the saved ones, and may be out of date."
    )
