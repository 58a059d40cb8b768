"""This module reads a user's table. It finds the header, and changes no value's type unless it is asked to."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from desktop_agent.core.protocol.tool import ToolError
from .conversion import convert
from .files import Name
from .grids import Grid, read_grid
from .reports import first
from .values import Value, as_text

_HEADER_WITHIN = 50
_TOTAL = re.compile(r"(grand )?(totals?|totale|totaal|sum|summe|suma|gesamt(summe)?|итого|合計|合计|סה.?כ):?")


@dataclass(frozen=True)
class Table:
    name: str
    columns: list[str]
    rows: Grid
    # Each row's number, as a spreadsheet program shows it.
    numbers: list[int]
    # What was guessed or passed over.
    notes: list[str] = field(default_factory=list)
    # For a workbook: from a row's number and a column's name, the value that was read and how the sheet shows it.
    original: Callable[[int, str], tuple[Value, str]] | None = field(default=None, repr=False, compare=False)

    def text(self, number: int, index: int, value: Value) -> str:
        """Write a cell's value as the sheet shows it, unless a script or a type has changed it since."""
        read, shown = self.original(number, self.columns[index]) if self.original else (None, "")
        return shown if value is not None and value == read else as_text(value)

    def index(self, column: str) -> int:
        if column in self.columns:
            return self.columns.index(column)
        alike = [index for index, name in enumerate(self.columns) if folded(name) == folded(column)]
        if len(alike) != 1:
            missing = f"{self.name} has no column {column!r}. It has: {', '.join(self.columns)}."
            raise ToolError(" ".join([missing, *self.notes]))
        return alike[0]

    def retype(self, column: str, kind: str) -> None:
        index = self.index(column)

        def place(row: int) -> str:
            return f"{self.name}, row {self.numbers[row]}, {self.columns[index]}"

        values, unread = convert([row[index] for row in self.rows], kind, place)
        self.notes.extend(first([f"{place(row)}: {values[row]!r} is not of the type {kind!r}." for row in unread], 5))
        for row, value in zip(self.rows, values, strict=True):
            row[index] = value


def read_table(
    path: Name,
    *,
    types: Mapping[str, str] | None = None,
    sheet: str | None = None,
    header_row: int | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    expected: Collection[str] = (),
) -> Table:
    """Read a table. The names in `expected` and `types` help to tell its header from a title above it."""
    notes: list[str] = []
    grid, shown = read_grid(path, sheet, encoding, separator, notes)
    filled = {number: row for number, row in enumerate(grid, 1) if _filled(row)}
    if not filled:
        raise ToolError(f"{path} has no rows.")
    top = header_row or header_number(filled, {folded(name) for name in (*expected, *(types or ()))})
    if top not in filled:
        raise ToolError(f"Row {top} of {path} is empty, so it cannot be the header.")
    notes = first(notes, 5)
    if above := [number for number in filled if number < top]:
        title = " ".join(_filled(filled[above[0]]))[:80]
        notes.append(f"{path}: row {top} is the header, and what is above it ({title!r}) was left out.")
    body = {number: row for number, row in filled.items() if number > top}
    header = [as_text(cell).strip() for cell in filled[top]]
    used = sorted({index for row in (filled[top], *body.values()) for index, cell in enumerate(row) if as_text(cell)})
    columns: list[str] = []
    for index in used:
        if not (name := header[index] if index < len(header) else ""):
            name = f"Column {index + 1}"
            number = next((n for n, row in body.items() if index < len(row) and row[index] is not None), top)
            notes.append(f"{path}: row {number} has a value under no heading. It is in {name!r}.")
        columns.append(f"{name} ({index + 1})" if name in columns else name)
    rows: Grid = [[row[index] if index < len(row) else None for index in used] for row in body.values()]
    places = dict(zip(columns, used, strict=True))

    def original(number: int, column: str) -> tuple[Value, str]:
        row, at = filled.get(number, []), places.get(column)
        return (row[at], shown(number - 1, at)) if shown and at is not None and at < len(row) else (None, "")

    table = Table(str(path), columns, rows, list(body), notes, original)
    _leave_out_total(table)
    for column, kind in (types or {}).items():
        table.retype(column, kind)
    return table


def folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).replace("_", " ").casefold().split())


def _filled(row: list[Value]) -> list[str]:
    return [text for cell in row if (text := as_text(cell).strip())]


def _leave_out_total(table: Table) -> None:
    """Drop a last row of totals, which would count twice. It must add up, since a customer can be called Total."""
    if len(table.rows) < 2 or not _TOTAL.fullmatch(folded((cells := _filled(table.rows[-1]))[0])):
        return
    if len(cells) == 1 or any(_ends_in_its_sum(column) for column in zip(*table.rows, strict=True)):
        table.notes.append(f"{table.name}: row {table.numbers.pop()} is a total, and was left out.")
        table.rows.pop()
    else:
        table.notes.append(f"{table.name}: row {table.numbers[-1]} may be a total, but does not add up and was kept.")


def _ends_in_its_sum(column: tuple[Value, ...]) -> bool:
    for kind in ("number.", "number,"):
        values = convert(column, kind, str)[0]
        *above, last = (Decimal(as_text(v)) if type(v) in (int, float, Decimal) else None for v in values)
        if last is not None and any(above) and abs(sum(filter(None, above)) - last) < Decimal("0.005"):
            return True
    return False


def header_number(filled: Mapping[int, list[Value]], expected: set[str]) -> int:
    top = {number: _filled(filled[number]) for number in list(filled)[:_HEADER_WITHIN]}
    named = {number: len(expected & set(map(folded, cells))) for number, cells in top.items()}
    if any(named.values()):
        return max(top, key=lambda number: (named[number], len(top[number])))
    counts = Counter(map(len, top.values()))
    usual = max(counts, key=lambda count: (counts[count], count))
    for number, cells in top.items():
        # A header may leave one heading out, but then figures follow it at once.
        nearly = len(cells) == usual - 1 > 1 and any(map(str.isdigit, "".join(top.get(number + 1, ()))))
        if (len(cells) >= usual or nearly) and 2 * len(cells) > max(counts):
            return number
    return max(top, key=lambda number: len(top[number]))
