"""This module fills a template's placeholders from each row of a table, and names the files."""

import re
import tempfile
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from decimal import ROUND_HALF_UP, Decimal, localcontext
from pathlib import Path

from desktop_agent.core.base.wording import counted
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.conversion import convert
from desktop_agent.documents.edit.reports import first
from desktop_agent.documents.edit.tables import Table, folded, read_table
from desktop_agent.documents.edit.values import Value, as_text, storable
from desktop_agent.documents.formats.sheets.workbook import sheets_of
from desktop_agent.documents.package import OLE, ZIP
from .applying import apply
from .model import Change, Text

PLACEHOLDER = re.compile(r"\{\{[^\S\n]*([^{}|\n]+?)[^\S\n]*(?:\|([^{}\n]*))?\}\}")
_RESERVED_NAME = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
_ERROR = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!)")
Fill = Callable[[re.Match[str]], str]


@dataclass(frozen=True)
class _Named:
    """This is a file's copy, which messages call by the original's name."""

    path: Path
    shown: str

    def __fspath__(self) -> str:
        return str(self.path)

    def __str__(self) -> str:
        return self.shown


def table_of(content: bytes, shown: str, sheet: str, expected: Collection[str]) -> Table:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "rows")).write_bytes(content)
        table = read_table(_Named(path, shown), sheet=sheet or None, expected=expected)
    if not content.startswith((ZIP, OLE)):
        return table
    sheets = sheets_of(content)[0]
    read = next(each for each in sheets if (each.name == sheet if sheet else each.rows and not each.hidden))
    hidden = {row + 1 for span in read.hidden_rows for row in span}
    kept = {number: row for number, row in zip(table.numbers, table.rows, strict=True) if number not in hidden}
    if left_out := len(table.rows) - len(kept):
        table.notes.append(f"Left out {counted(left_out, 'row')} of {shown} that the sheet hides or filters out.")
        if not kept:
            raise ToolError(f"Every row of {shown} is hidden or filtered out. Ask the user to show those to use.")
    return replace(table, rows=list(kept.values()), numbers=list(kept))


def placeholders_of(text: Text) -> set[str]:
    shown = text.package.shown
    for words in map(text.words_of, text.paragraphs):
        if re.search(r"\{\{|\}\}", PLACEHOLDER.sub("", words)):
            raise ToolError(f"{shown} has a placeholder with a missing brace, in: {words[:200]!r}", code="no_match")
    if not (names := {found[1] for found in PLACEHOLDER.finditer(text.string)}):
        raise ToolError(
            f"{shown} has no {{{{placeholders}}}} or merge fields. Give edits too, whose new text has {{{{Column}}}}.",
            code="no_match",
        )
    return names


def fillers(table: Table, names: Collection[str], optional: Collection[str]) -> Iterator[Fill]:
    """Yield what fills the placeholders for each row, after checking that no value is missing."""
    columns = {name: table.index(name) for name in sorted(names)}
    rows = dict(zip(table.numbers, table.rows, strict=True))
    shown = {n: {name: table.text(n, at, row[at]).strip() for name, at in columns.items()} for n, row in rows.items()}
    cells = [(f"{name} in row {n}", name, words) for n, row in shown.items() for name, words in row.items()]
    may_be_empty = set(map(folded, optional))
    if gaps := [place for place, name, words in cells if not words and folded(name) not in may_be_empty]:
        cause = f"{table.name} has no {', '.join(first(gaps))}."
        advice = "Tell the user, or list the columns that may be empty in optional."
        raise ToolError(" ".join([cause, advice, *table.notes]), code="invalid_arguments")
    if errors := [f"{words} for {place}" for place, _, words in cells if _ERROR.fullmatch(words)]:
        raise ToolError(f"{table.name} has {', '.join(first(errors))}. Tell the user.", code="invalid_arguments")
    typed: dict[tuple[str, str], dict[int, Value]] = {}

    def value_of(number: int, name: str, pattern: str) -> Value:
        """Read a CSV file's text as a date or a number, which takes its whole column to tell."""
        if not isinstance(value := rows[number][columns[name]], str):
            return value
        if (key := (name, "date" if re.search(r"%\w", pattern) else "number")) not in typed:
            try:
                values = convert([row[columns[name]] for row in table.rows], key[1], str)[0]
            except ToolError:
                return value
            typed[key] = dict(zip(table.numbers, values, strict=True))
        return typed[key][number]

    for number in rows:
        yield _filler(number, shown[number], value_of, f"{table.name}, row {number}")


def _filler(number: int, shown: Mapping[str, str], value_of: Callable[[int, str, str], Value], place: str) -> Fill:
    def fill(found: re.Match[str]) -> str:
        if not (pattern := (found[2] or "").strip()) or not shown[found[1]]:
            return storable(re.sub("\r\n?|\v", "\n", shown[found[1]]), f"{place}, {found[1]},")
        if not isinstance(value := value_of(number, found[1], pattern), int | float | Decimal | date):
            raise ToolError(f"{place}: {found[0]} cannot format {value!r}, which is not clearly a number or a date.")
        try:
            # As spreadsheets round.
            with localcontext(rounding=ROUND_HALF_UP):
                return format(Decimal(as_text(value)) if isinstance(value, float) else value, pattern)
        except ValueError as error:
            raise ToolError(f"{place}: {found[0]} cannot format {as_text(value)}: {error}.") from error

    return fill


def fill_in(text: Text, fill: Fill) -> None:
    """Fill each placeholder in the look of its first character. A line that is left blank goes."""
    changes = []
    for paragraph in text.paragraphs:
        if "{{" not in (words := text.words_of(paragraph)):
            continue
        if not PLACEHOLDER.sub(fill, words).strip():
            changes.append(Change(paragraph.start, paragraph.end, ""))
            continue
        at, is_first = paragraph.start, True
        for line in words.split("\n"):
            if "{{" in line and not PLACEHOLDER.sub(fill, line).strip():
                changes.append(Change(at - (not is_first), at + len(line) + is_first, ""))
            else:
                found = PLACEHOLDER.finditer(line)
                changes += [Change(at + each.start(), at + each.end(), fill(each), is_soft=True) for each in found]
                is_first = False
            at += len(line) + 1
    apply(text, changes)


def file_name(target: str, fill: Fill, taken: set[str]) -> str:
    """Return a path that every system accepts and no other row has. A value never adds or leaves a folder."""
    stem, _, suffix = target.rpartition(".")
    parts = re.split(r"([/\\])(?![^{}]*\}\})", stem)
    stem = "".join(_safe(PLACEHOLDER.sub(fill, part)) if PLACEHOLDER.search(part) else part for part in parts)
    name, count = f"{stem}.{suffix}", 1
    while name.casefold() in taken:
        name = f"{stem} ({(count := count + 1)}).{suffix}"
    taken.add(name.casefold())
    return name


def _safe(wanted: str) -> str:
    name = re.sub(r'[<>:"/\\|?*\x00-\x1f\u202a-\u202e\u2066-\u2069]+', "-", unicodedata.normalize("NFC", wanted))
    name = name.encode()[:200].decode(errors="ignore").strip(" .~-") or "Unnamed"
    return f"_{name}" if _RESERVED_NAME.match(name) else name
