"""Pair the rows of two tables, and write a workbook of what agrees and what does not."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.files import Name, require_free, require_suffix
from desktop_agent.documents.edit.new_sheets import Sheet, write_sheets
from desktop_agent.documents.edit.reports import Report, first, reported
from desktop_agent.documents.edit.tables import Table, folded, read_table
from desktop_agent.documents.edit.values import Value, as_text

__all__ = ["read_table", "reconcile"]

# One name, or its names on the left and on the right.
Column = str | tuple[str, str]
Plain = Decimal | str


@dataclass(frozen=True)
class Side:
    table: Table
    label: str
    key: list[int]
    compared: list[int]

    def cells(self, row: int, columns: list[int]) -> list[Value]:
        return [self.table.rows[row][column] for column in columns]

    def groups(self, loose: bool) -> dict[tuple[str, ...], list[int]]:
        groups = defaultdict(list)
        for row in range(len(self.table.rows)):
            groups[tuple(key_text(value, loose) for value in self.cells(row, self.key))].append(row)
        return groups

    def total(self, column: int) -> Decimal:
        return sum((value for row in self.table.rows if isinstance(value := plain(row[column]), Decimal)), Decimal())

    def sheet(self, name: str, rows: list[int]) -> Sheet:
        table = self.table
        return Sheet(name, ["Row", *table.columns], [[table.numbers[row], *table.rows[row]] for row in sorted(rows)])


@reported
def reconcile(
    left: Name | Table,
    right: Name | Table,
    output: Name,
    *,
    key: Sequence[Column],
    compare: Sequence[Column] = (),
    types: Mapping[str, str] | None = None,
    tolerance: float = 0,
    loose_keys: bool = False,
) -> Report:
    require_suffix(output, ".xlsx")
    require_free(output)
    if not key or not isinstance(key, list) or not isinstance(compare, list | tuple):
        raise ToolError('Give key and compare as lists, such as key=["Invoice"] or key=[("Invoice", "Ref")].')
    one, other = (side(source, which, key, compare, types or {}) for which, source in enumerate((left, right)))
    if one.label == other.label:
        one, other = replace(one, label="left"), replace(other, label="right")
    allowed = Decimal(str(tolerance))
    pairs, repeated = paired(one, other, loose_keys)
    matched: list[list[Value]] = []
    differences: list[list[Value]] = []
    for a, b in pairs:
        start: list[Value] = [*one.cells(a, one.key), one.table.numbers[a], other.table.numbers[b]]
        found = [[*start, *difference] for difference in differing(one, a, other, b, allowed)]
        differences += found
        if not found:
            matched.append([*start, *one.cells(a, one.compared)])
    alone = [
        sorted(set(range(len(each.table.rows))) - {pair[which] for pair in pairs})
        for which, each in enumerate((one, other))
    ]
    counts = {
        "Matched": len(matched),
        "Different": len(pairs) - len(matched),
        f"Only in {one.label}": len(alone[0]),
        f"Only in {other.label}": len(alone[1]),
    }
    totals: dict[str, list[Value]] = {"Rows": [len(one.table.rows), len(other.table.rows)]}
    for a, b in zip(one.key + one.compared, other.key + other.compared, strict=True):
        amount = a in one.compared or any(isinstance(row[a], Decimal) for row in one.table.rows)
        if amount and (one.total(a) or other.total(b)):
            totals[f"Total of {one.table.columns[a]}"] = [one.total(a), other.total(b)]
    notes = [*one.table.notes, *other.table.notes, *first([f"The key {text} is repeated." for text in repeated], 10)]
    if not loose_keys and (more := len(paired(one, other, True)[0]) - len(pairs)) > 0:
        notes.append(f"{more} more would pair with loose_keys=True, which ignores case, spaces and leading zeros.")
    heads = [*(one.table.columns[column] for column in one.key), f"Row in {one.label}", f"Row in {other.label}"]
    sheets = [
        Sheet("Summary", ["Result", "Rows"], list(counts.items())),
        Sheet("Differences", [*heads, "Column", one.label, other.label, "Difference"], differences),
        one.sheet("Only left", alone[0]),
        other.sheet("Only right", alone[1]),
        Sheet("Matched", [*heads, *(one.table.columns[column] for column in one.compared)], matched),
    ]
    if sums := [[name, a, b, plain_gap(a, b)] for name, (a, b) in list(totals.items())[1:]]:
        sheets.insert(1, Sheet("Totals", ["Sum", one.label, other.label, "Difference"], sums))
    write_sheets(output, sheets + ([Sheet("Notes", ["Note"], [[note] for note in notes])] if notes else []))
    shown = first([" | ".join(map(as_text, row)) for row in differences], 10)
    return {"created": output, **counts, **totals, "differences": shown, "notes": notes}


def side(
    source: Name | Table, which: int, key: Sequence[Column], compare: Sequence[Column], types: Mapping[str, str]
) -> Side:
    both = [(column, column) if isinstance(column, str) else column for column in (*key, *compare)]
    if unused := set(types) - {name for names in both for name in names}:
        raise ToolError(f"types names {unused.pop()!r}, which is in neither key nor compare.")
    own = [names[which] for names in both]
    table = source if isinstance(source, Table) else read_table(source, expected=own)
    for names in both:
        if kind := types.get(names[which]) or types.get(names[1 - which]):
            table.retype(names[which], kind)
    columns = [table.index(name) for name in own]
    return Side(table, Path(table.name).name, columns[: len(key)], columns[len(key) :])


def paired(one: Side, other: Side, loose: bool) -> tuple[list[tuple[int, int]], list[str]]:
    """Each row pairs once. Under a repeated key, rows that agree pair first and the rest in order."""
    pairs, repeated = [], []
    lefts, rights = one.groups(loose), other.groups(loose)
    for key in filter(any, lefts | rights):
        ours, theirs = lefts.get(key, []), rights.get(key, [])
        if len(ours) > 1 or len(theirs) > 1:
            repeated.append(" / ".join(key))
        waiting = defaultdict(list)
        for b in reversed(theirs):
            waiting[tuple(map(plain, other.cells(b, other.compared)))].append(b)
        rest = []
        for a in ours:
            if equal := waiting.get(tuple(map(plain, one.cells(a, one.compared)))):
                pairs.append((a, equal.pop()))
            else:
                rest.append(a)
        pairs += zip(rest, sorted(b for rows in waiting.values() for b in rows), strict=False)
    return sorted(pairs), repeated


def differing(one: Side, a: int, other: Side, b: int, allowed: Decimal) -> Iterator[list[Value]]:
    for column, ours, theirs in zip(
        one.compared, one.cells(a, one.compared), other.cells(b, other.compared), strict=True
    ):
        gap = plain_gap(ours, theirs)
        if key_text(ours, False) != key_text(theirs, False) if gap is None else abs(gap) > allowed:
            yield [one.table.columns[column], ours, theirs, gap]


def plain(value: Value) -> Plain:
    text = unicodedata.normalize("NFC", " ".join(as_text(value).split()))
    return Decimal(text) if isinstance(value, int | float | Decimal) and not isinstance(value, bool) else text


def plain_gap(ours: Value, theirs: Value) -> Decimal | None:
    a, b = plain(ours), plain(theirs)
    return a - b if isinstance(a, Decimal) and isinstance(b, Decimal) else None


def key_text(value: Value, loose: bool) -> str:
    if isinstance(text := plain(value), Decimal):
        return as_text(text.normalize())
    return re.sub(r"(?<![\d.,])0+(?=\d)", "", folded(text).replace(" ", "")) if loose else text
