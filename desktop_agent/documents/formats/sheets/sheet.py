"""This module holds a sheet's cells, whatever format they came from."""

import datetime as dt
import math
import re
from dataclasses import dataclass, field
from typing import NamedTuple

_LIKE_A_VALUE = re.compile(r"[-+]?\d*\.?\d+%?|\d{4}-\d\d-\d\d|TRUE|FALSE")


class Cell(NamedTuple):
    value: str
    # With its "=".
    formula: str = ""
    # From its number format.
    currency: str = ""
    struck: bool = False

    @property
    def shown(self) -> str:
        return f"{self.value} [{self.formula}]".lstrip() if self.formula else self.value

    @property
    def shown_with_look(self) -> str:
        text = Cell(f"{self.value} {self.currency}", self.formula).shown if self.currency else self.shown
        return f"~~{text}~~" if self.struck else text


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
    hidden_rows: int = 0
    hidden_columns: list[range] = field(default_factory=list)
    merged: list[str] = field(default_factory=list)
    # By the cell's name.
    comments: dict[str, str] = field(default_factory=dict)
    uncalculated: bool = False

    @property
    def keeps_next(self) -> bool:
        return self.height >= self.skipped and self.room >= 0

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
        self.hidden_rows += times * hidden


def value_text(value: object) -> str:
    """Write a value as a spreadsheet shows it, and quote text that could be taken for a number or a date."""
    match value:
        case str():
            return f'"{value}"' if _LIKE_A_VALUE.fullmatch(value) else value
        case bool():
            return str(value).upper()
        case float():
            # A spreadsheet shows 15 digits. The rest is noise from binary arithmetic.
            return str(int(value)) if value.is_integer() and abs(value) < 2**53 else f"{value:.15g}"
        case dt.datetime():
            value = (value + dt.timedelta(milliseconds=500)).replace(microsecond=0) if value.year < 9999 else value
            return value.date().isoformat() if value.time() == dt.time() else value.isoformat(" ", "seconds")
        case dt.timedelta():
            minutes, seconds = divmod(abs(whole := round(value.total_seconds())), 60)
            return f"{'-' * (whole < 0)}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
        case dt.time():
            return value.isoformat("seconds")
    return str(value)


def percent_text(share: float) -> str:
    return f"{share * 100:.14g}%"
