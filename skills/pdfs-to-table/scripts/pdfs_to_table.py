"""Pull the same fields, or the same kind of line, out of many PDFs into one table."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path

import regex

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.edit.conversion import convert
from desktop_agent.documents.edit.files import Name, load, require_free
from desktop_agent.documents.edit.new_sheets import Sheet, write_sheets
from desktop_agent.documents.edit.reports import Report, first, reported
from desktop_agent.documents.edit.values import Value, as_text
from desktop_agent.documents.formats.pdf import read_pdf

MOST_FILES = 5000
PATTERN_SECONDS = 2
SAMPLE_LENGTH = 1500


@dataclass
class Row:
    file: str
    page: int | None
    values: dict[str, Value]
    checks: list[str] = field(default_factory=list)


@reported
def extract(
    source: Name | Sequence[Name],
    output: Name | None,
    *,
    fields: Mapping[str, str | Sequence[str]] | None = None,
    lines: str | None = None,
    types: Mapping[str, str] | None = None,
    totals: Sequence[str] = (),
    by_hand: Mapping[str, Mapping[str, Value]] | None = None,
) -> Report:
    if output is not None:
        require_free(output)
    patterns = {
        name: [compiled(each) for each in ([given] if isinstance(given, str) else given)]
        for name, given in (fields or {}).items()
    }
    line = compiled(lines) if lines else None
    columns = [*patterns, *(sorted(line.groupindex, key=line.groupindex.__getitem__) if line else ())]
    if not columns or (line and not line.groupindex) or len({*columns, "File", "Check"}) != len(columns) + 2:
        raise ToolError("Give fields, or lines with (?P<Named>...) groups. Use each name once, and not File or Check.")
    files, by_hand = listed(source), by_hand or {}
    named = (*(types or ()), *totals, *(name for values in by_hand.values() for name in values))
    if unknown := [name for name in named if name not in columns] + [name for name in by_hand if name not in files]:
        raise ToolError(f"{unknown[0]!r} is none of the columns ({', '.join(columns)}) or the files.")
    if untyped := [name for name in totals if not (types or {}).get(name, "").startswith("number")]:
        raise ToolError(f"To add up {untyped[0]!r}, give it the type 'number'.")
    rows: list[Row] = []
    seen: dict[bytes, str] = {}
    sample = ""
    for name, path in files.items():
        pages, checks = read(path)
        text = "\n".join(pages)
        if text.strip() and (twin := seen.setdefault(hashlib.sha256(text.encode()).digest(), name)) != name:
            checks.append(f"Same text as {twin}")
        try:
            values = {c: found(c, each, text, checks) for c, each in patterns.items() if c not in by_hand.get(name, ())}
            matches = [
                (number, match.groupdict())
                for number, page in enumerate(pages, 1)
                for match in (line.finditer(suited(page, line), timeout=PATTERN_SECONDS) if line else ())
            ]
        except TimeoutError as error:
            raise ToolError(f"A pattern takes too long on {name}. Avoid repeats inside repeats.") from error
        if line and not matches and text.strip():
            checks.append("No line matches")
        if checks and not sample and text.strip():
            sample = f"{name}:\n{text[:SAMPLE_LENGTH]}"
        values |= by_hand.get(name, {})
        rows += [Row(name, page, cells | values, list(checks)) for page, cells in matches] or [
            Row(name, None, values, checks)
        ]
    for column, kind in (types or {}).items():
        retype(rows, column, kind)
    table = [
        [row.file, *([row.page] if line else []), *map(row.values.get, columns), "; ".join(row.checks) or None]
        for row in rows
    ]
    sheet = Sheet("From PDFs", ["File", *(["Page"] if line else []), *columns, "Check"], table, totals=totals)
    notes = write_sheets(output, [sheet]) if output is not None else []
    return {
        "created": output,
        "files": len(files),
        "rows": len(rows),
        "totals": {name: total(rows, name) for name in totals},
        "first_rows": [" | ".join(map(as_text, row[:-1])) for row in table[:5]],
        "check": first(list(dict.fromkeys(f"{row.file}: {check}" for row in rows for check in row.checks))),
        "text_to_check": [sample] if sample else [],
        "notes": notes,
    }


def compiled(pattern: str) -> regex.Pattern[str]:
    try:
        return regex.compile(pattern, regex.IGNORECASE | regex.MULTILINE)
    except regex.error as error:
        raise ToolError(f"{pattern!r} is no regular expression: {error}.") from error


def listed(source: Name | Sequence[Name]) -> dict[str, Path]:
    """By the name that the table gives each."""
    if isinstance(source, Sequence) and not isinstance(source, str):
        files = {Path(name).as_posix(): Path(name) for name in source}
    elif (folder := Path(source)).is_dir():
        inside = {p.relative_to(folder).as_posix(): p for p in folder.rglob("*") if p.suffix.lower() == ".pdf"}
        # So that 2.pdf comes before 10.pdf.
        names = sorted(inside, key=lambda name: re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()))
        files = {name: inside[name] for name in names if "/." not in f"/{name}"}
    else:
        files = {folder.name: folder} if folder.exists() else {}
    if not 0 < len(files) <= MOST_FILES:
        raise ToolError(f"There are {len(files):,} PDFs at {str(source)[:200]}, and it takes 1 to {MOST_FILES:,}.")
    return files


def read(path: Path) -> tuple[list[str], list[str]]:
    """The text of each page, and what is wrong with the file."""
    try:
        # The text that read_file shows, since the patterns were written from that.
        sections = read_pdf(load(path)).sections
    except DocumentError as error:
        return [], [f"Not read: {error.cause}"]
    except ToolError as error:
        return [], [f"Not read: {error}"]
    texts = [page.text for page in sections]
    pages = ["\n".join(re.sub(r"[\s\x00-\x1f]+", " ", line).strip() for line in text.splitlines()) for text in texts]
    blank = [str(number) for number, page in enumerate(pages, 1) if not page.strip()]
    checks = [f"No text on page {', '.join(first(blank))}: a scan?"] if blank else []
    if unsure := [str(number) for number, page in enumerate(sections, 1) if page.pictured and page.text]:
        checks.append(f"Not all is text on page {', '.join(first(unsure))}: a scan?")
    return pages, checks


def suited(text: str, pattern: regex.Pattern[str]) -> str:
    """Take the bars out of tables, unless the pattern looks for them. It would take one for a value."""
    if re.search(r"\\\||\[[^\]]*\|[^\]]*\]", pattern.pattern):
        return text

    def plain(row: re.Match[str]) -> str:
        return " ".join(re.sub(r"(?<!\\)\||<br>", " ", row[0]).replace("\\|", "|").split())

    return re.sub(r"(?m)^\| .*\|$", plain, re.sub(r"(?m)^\|( --- \|)+\n", "", text))


def found(column: str, patterns: list[regex.Pattern[str]], text: str, checks: list[str]) -> Value:
    """The first pattern that matches decides. If it matches different values, none is taken."""
    for pattern in patterns:
        matches = pattern.finditer(suited(text, pattern), timeout=PATTERN_SECONDS)
        values = list(dict.fromkeys(next(filter(None, match.groups() or [match[0]]), "").strip() for match in matches))
        if len(values) > 1:
            checks.append(f"{column} could be {' or '.join(first(values, 4))}")
            return None
        if any(values):
            return values[0]
    if text.strip():
        checks.append(f"No {column}")
    return None


def retype(rows: list[Row], column: str, kind: str) -> None:
    before = [row.values.get(column) for row in rows]
    values, unread = convert(before, kind, lambda index: f"{rows[index].file}, {column}")
    for row, value in zip(rows, values, strict=True):
        row.values[column] = value
    for index in unread:
        rows[index].checks.append(f"{column} is not of the type {kind!r}")
    if kind.startswith("number"):
        units = [re.sub(r"[\d\s.,'’()+\-−–]", "", value) if isinstance(value, str) else "" for value in before]
        usual = next(filter(None, units), "")
        for row, unit, value in zip(rows, units, values, strict=True):
            if unit and unit != usual and isinstance(value, Decimal):
                row.checks.append(f"{column} is in {unit}, not {usual}")


def total(rows: list[Row], column: str) -> Decimal:
    values = (row.values[column] for row in rows)
    return sum((Decimal(as_text(value)) for value in values if isinstance(value, int | float | Decimal)), Decimal())
