"""This module finds and changes the references to cells in a formula."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from desktop_agent.documents.formats.sheets.grid import column_name

LAST_ROW, LAST_COLUMN = 2**20, 2**14
_LETTER = r"""[^\s'"!:;,(){}\[\]+\-*/^&=<>%#@$|]"""
_COLUMN, _ROW = r"\$?(?:[A-W][A-Z]{2}|X[A-E][A-Z]|XF[A-D]|[A-Z]{1,2})", r"\$?[1-9][0-9]{0,6}"
_CELL = _COLUMN + _ROW
_AREA = rf"(?:{_CELL}(?::{_CELL})?|{_COLUMN}:{_COLUMN}|{_ROW}:{_ROW})"
_BRACKETS = r"\[(?:'.|[^\[\]']|\[(?:'.|[^\[\]'])*+\])*+\]"
TOKEN = re.compile(
    r'(?P<text>"(?:[^"]|"")*+")'
    r"|(?P<error>#(?:REF!|N/A|DIV/0!|VALUE!|NAME\?|NUM!|NULL!))"
    rf"|(?:(?P<sheet>'(?:[^']|'')++'|(?!{_CELL}:)(?:\[[^\]]*\])?{_LETTER}*+(?::{_LETTER}++)?)!)?"
    rf"(?:(?P<area>{_AREA})(?!{_LETTER}|[(\[!])"
    r"|(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:E[+-]?[0-9]+)?)"
    rf"|(?P<table>{_LETTER}*+)(?P<columns>{_BRACKETS})"
    rf"|(?P<name>{_LETTER}++|#REF!))",
    re.IGNORECASE,
)
_WHOLE_AREA = re.compile(_AREA, re.IGNORECASE)
_END = re.compile(r"(?:(\$?)([A-Z]+))?(?:(\$?)([0-9]+))?")


class Area(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int

    def __str__(self) -> str:
        first, last = cell_name(self.top, self.left), cell_name(self.bottom, self.right)
        return first if first == last else f"{first}:{last}"

    @property
    def rows(self) -> range:
        return range(self.top, self.bottom + 1)

    @property
    def columns(self) -> range:
        return range(self.left, self.right + 1)

    @property
    def size(self) -> int:
        return len(self.rows) * len(self.columns)

    def cells(self) -> Iterator[tuple[int, int]]:
        return ((row, column) for row in self.rows for column in self.columns)

    def holds(self, row: int, column: int) -> bool:
        return self.top <= row <= self.bottom and self.left <= column <= self.right

    def meets(self, other: "Area") -> bool:
        return self.top <= other.bottom and other.top <= self.bottom and self.shares_columns(other)

    def shares_columns(self, other: "Area") -> bool:
        return self.left <= other.right and other.left <= self.right

    def joined(self, other: "Area") -> "Area":
        return Area(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))


class Reference(NamedTuple):
    area: Area
    # For each of the area's four numbers: "$" if it is fixed, "" if it is relative, and None if it is left out.
    marks: tuple[str | None, ...]
    is_range: bool

    def at(self, top: int, left: int, bottom: int, right: int) -> str:
        """Write the reference as it is, but for other cells."""
        if min(top, left) < 1 or bottom > LAST_ROW or right > LAST_COLUMN:
            return "#REF!"
        first = _end(top, left, *self.marks[:2])
        return f"{first}:{_end(bottom, right, *self.marks[2:])}" if self.is_range else first

    def filled(self, down: int, across: int = 0) -> str:
        (top, left, bottom, right), marks = self.area, self.marks
        return self.at(
            top + down * (marks[0] == ""),
            left + across * (marks[1] == ""),
            bottom + down * (marks[2] == ""),
            right + across * (marks[3] == ""),
        )


def _end(row: int, column: int, row_mark: str | None, column_mark: str | None) -> str:
    start = "" if column_mark is None else column_mark + letters(column)
    return start if row_mark is None else f"{start}{row_mark}{row}"


@cache
def letters(column: int) -> str:
    return column_name(column - 1)


@cache
def column_number(name: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(name.upper())))


def cell_name(row: int, column: int) -> str:
    return f"{letters(column)}{row}"


@lru_cache(maxsize=4096)
def reference(text: str) -> Reference:
    first, colon, last = text.upper().partition(":")
    start, end = _END.fullmatch(first), _END.fullmatch(last or first)
    assert start and end
    top, bottom = int(start[4] or 1), int(end[4] or LAST_ROW)
    left, right = column_number(start[2] or "A"), column_number(end[2] or "XFD")
    marks = [start[3], start[1], end[3], end[1]]
    if top > bottom:
        top, bottom, marks[0], marks[2] = bottom, top, marks[2], marks[0]
    if left > right:
        left, right, marks[1], marks[3] = right, left, marks[3], marks[1]
    return Reference(Area(top, left, bottom, right), tuple(marks), bool(colon))


def area_of(text: str) -> Area | None:
    """Return the cells that a text such as B2, B2:C9, B:C or 2:9 stands for, if it stands for any."""
    return area if _WHOLE_AREA.fullmatch(text) and (area := reference(text).area).bottom <= LAST_ROW else None


def areas_of(text: str | None) -> list[Area]:
    return [area for each in (text or "").split() if (area := area_of(each))]


def quoted(sheet: str) -> str:
    is_plain = re.fullmatch(r"[A-Za-z_]\w*", sheet, re.ASCII)
    is_taken = re.fullmatch(r"[A-Z]{1,3}\d+|(R\d*)?(C\d*)?|TRUE|FALSE", sheet, re.IGNORECASE)
    return sheet if is_plain and not is_taken else "'" + sheet.replace("'", "''") + "'"


def unquoted(sheet: str) -> str:
    return sheet[1:-1].replace("''", "'") if len(sheet) > 2 and sheet[0] == sheet[-1] == "'" else sheet


def fixed(sheet: str, area: Area) -> str:
    return f"{quoted(sheet)}!{Reference(area, ('$',) * 4, area.size > 1).at(*area)}"


def references_in(formula: str) -> Iterator[tuple[str, Reference]]:
    """Yield each reference with the name of its sheet, which is "" if it names none."""
    return (
        (unquoted(each["sheet"] or ""), reference(each["area"])) for each in TOKEN.finditer(formula) if each["area"]
    )


def with_references(formula: str, change: Callable[[str, Reference], str | None]) -> str:
    """Replace each reference by what `change` gives for it and its sheet. None leaves it as it is."""

    def replace(found: re.Match[str]) -> str:
        if not (area := found["area"]):
            return found[0]
        new = change(unquoted(sheet) if (sheet := found["sheet"]) else "", reference(area))
        return found[0] if new is None else found[0][: -len(area)] + new

    return TOKEN.sub(replace, formula)


def filled(formula: str, down: int, across: int = 0) -> str:
    """Return the formula as it reads when it is copied that far."""
    return "".join(each if isinstance(each, str) else each.filled(down, across) for each in _pieces(formula))


@lru_cache(maxsize=256)
def _pieces(formula: str) -> list[str | Reference]:
    pieces: list[str | Reference] = []
    end = 0
    for found in TOKEN.finditer(formula):
        if found["area"]:
            pieces += formula[end : found.start("area")], reference(found["area"])
            end = found.end()
    return [*pieces, formula[end:]]


def in_brackets(column: str) -> str:
    """Return a table's column as formulas name it."""
    return "[" + re.sub(r"[\[\]#'@]", r"'\g<0>", column) + "]"
