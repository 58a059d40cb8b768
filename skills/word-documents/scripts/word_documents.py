"""Create Word documents, change them, and fill a template once for each row of a table."""

import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping
from datetime import date
from decimal import ROUND_HALF_UP, Decimal, localcontext
from pathlib import Path

import docx
from docx.document import Document

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.files import Name, load, open_package, require_suffix, save_changed, save_new
from desktop_agent.documents.edit.losses import lost_parts
from desktop_agent.documents.edit.new_documents import from_markdown
from desktop_agent.documents.edit.reports import Report, first, reported
from desktop_agent.documents.edit.tables import Table, folded, read_table
from desktop_agent.documents.edit.values import Value, as_text
from desktop_agent.documents.edit.word_text import WordText

__all__ = ["create", "edit", "merge", "read_table", "replace"]

PLACEHOLDER = re.compile(r"\{\{\s*([^{}|]+?)\s*(?:\|([^{}]*))?\}\}")
RESERVED_NAME = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
MOST_LETTERS = 2000


@reported
def create(path: Name, markdown: str, *, paper: str = "A4", header: str = "", page_numbers: bool = False) -> Report:
    require_suffix(path, ".docx")
    save_new({path: from_markdown(markdown, paper, header, page_numbers)})
    return {"created": path}


@reported
def replace(path: Name, changes: Mapping[str, str], *, output: Name | None = None, everywhere: bool = False) -> Report:
    if not changes or not all(changes):
        raise ToolError("Give the text to replace.")
    text = WordText(open_package(original := load(path), path))
    # All at once and the longest first, so that no change feeds another.
    olds = {old: loosely(old) for old in sorted(changes, key=len, reverse=True)}

    def meant(found: str) -> str:
        return found if found in olds else next(old for old in olds if re.fullmatch(olds[old], found))

    matched = text.replace(re.compile("|".join(olds.values())), lambda match: changes[meant(match[0])])
    counts = Counter(map(meant, matched))
    for old in changes:
        if not counts[old]:
            raise ToolError(f"Nothing was changed: no paragraph of {path} has {old!r}. Read it for the exact words.")
        if counts[old] > 1 and not everywhere:
            raise ToolError(
                f"Nothing was changed: {old!r} is there {counts[old]} times. Give more words, or pass everywhere=True."
            )
    return {"saved": save_changed(path, original, text.content(), output), "replaced": counts}


@reported
def edit(path: Name, change: Callable[[Document], object], *, output: Name | None = None) -> Report:
    WordText(package := open_package(original := load(path), path))
    try:
        # A trial with no change shows what python-docx does not keep.
        (document := docx.Document(io.BytesIO(original))).save(trial := io.BytesIO())
    except Exception as error:  # It raises whatever an unusual file happens to cause.
        raise ToolError(f"{path} is damaged, has macros or is a template, so only replace() can change it.") from error
    if lost := lost_parts(package, open_package(trial.getvalue(), path)):
        raise ToolError(f"Nothing was changed, since {path} would lose: {'; '.join(first(lost))}. Use replace().")
    change(document)
    document.save(buffer := io.BytesIO())
    return {"saved": save_changed(path, original, buffer.getvalue(), output)}


@reported
def merge(
    template: Name,
    data: Name | Table,
    folder: Name,
    *,
    name: str,
    constants: Mapping[str, Value] | None = None,
    optional: tuple[str, ...] | list[str] = (),
) -> Report:
    require_suffix(template, ".docx")
    text = WordText(open_package(load(template), template))
    if rules := [f"{{{rule[:200]}}}" for rule in text.merge_rules()]:
        raise ToolError(
            f"Nothing was written. {template} has fields that only Word's own merge can work out: "
            f"{', '.join(first(rules))}. Tell the user. In a copy, each can become a placeholder with its own column."
        )
    notes = [f"The switches of {field} were not applied." for field in text.flatten_merge_fields()]
    fields = fields_of(text.paragraphs(), str(template)) | {found[1] for found in PLACEHOLDER.finditer(name)}
    blank, fixed = text.content(), {folded(field): value for field, value in (constants or {}).items()}
    table = data if isinstance(data, Table) else read_table(data, expected=fields)
    if not 0 < len(table.rows) <= MOST_LETTERS:
        raise ToolError(f"{table.name} has {len(table.rows):,} rows, and a merge takes 1 to {MOST_LETTERS:,}.")
    columns = {field: table.index(field) for field in sorted(fields) if folded(field) not in fixed}
    required = [field for field in columns if folded(field) not in map(folded, optional)]
    rows = dict(zip(table.numbers, table.rows, strict=True))
    if gaps := [f"{f} in row {n}" for n, row in rows.items() for f in required if not as_text(row[columns[f]]).strip()]:
        raise ToolError(
            f"Nothing was written. {table.name} has no {', '.join(first(gaps))}. "
            "Tell the user, or list the columns that may be empty in optional=."
        )
    letters: dict[Name, bytes] = {}
    taken: set[str] = set()
    for number, row in rows.items():
        values = {field: row[columns[field]] if field in columns else fixed[folded(field)] for field in fields}
        shown = {field: table.text(number, index, row[index]) for field, index in columns.items()}
        fill = filler(values, shown, f"{table.name}, row {number}")
        (letter := WordText(open_package(blank, template))).replace(PLACEHOLDER, fill, tidy=True)
        letters[Path(folder, file_name(PLACEHOLDER.sub(fill, name), taken))] = letter.content()
    save_new(letters)
    return {"letters": len(letters), "files": first(list(map(str, letters))), "notes": table.notes + notes}


def loosely(text: str) -> str:
    """Word curls quotation marks and hardens spaces, which hardly shows."""
    alike = ("'‘’", '"“”„', " \u00a0\u202f")
    return "".join(next((f"[{group}]" for group in alike if each in group), re.escape(each)) for each in text)


def fields_of(paragraphs: list[str], shown: str) -> set[str]:
    for paragraph in paragraphs:
        if re.search(r"\{\{|\}\}", PLACEHOLDER.sub("", paragraph)):
            raise ToolError(f"{shown} has a placeholder with a missing brace, in: {paragraph[:200]!r}")
    if not (fields := {found[1] for paragraph in paragraphs for found in PLACEHOLDER.finditer(paragraph)}):
        raise ToolError(f"{shown} has no {{{{placeholders}}}} or merge fields. Put them in a copy with replace().")
    return fields


def filler(values: Mapping[str, Value], shown: Mapping[str, str], place: str) -> Callable[[re.Match[str]], str]:
    def fill(found: re.Match[str]) -> str:
        value, pattern = values[found[1]], (found[2] or "").strip()
        if not pattern or value is None:
            return shown.get(found[1], as_text(value)).strip()
        if not isinstance(value, int | float | Decimal | date):
            raise ToolError(f"{place}: {found[0]} cannot format the text {value!r}. Give the column a type.")
        try:
            # As spreadsheets round.
            with localcontext(rounding=ROUND_HALF_UP):
                return format(Decimal(as_text(value)) if isinstance(value, float) else value, pattern)
        except ValueError as error:
            raise ToolError(f"{place}: {found[0]} cannot format {as_text(value)}: {error}.") from error

    return fill


def file_name(wanted: str, taken: set[str]) -> str:
    """One that every system accepts, and that no other letter has."""
    stem = re.sub(r'[<>:"/\\|?*\x00-\x1f]+', "-", re.sub(r"(?i)\.docx$", "", unicodedata.normalize("NFC", wanted)))
    stem = stem.encode()[:200].decode(errors="ignore").strip(" .~-") or "Letter"
    stem = f"_{stem}" if RESERVED_NAME.match(stem) else stem
    name, count = f"{stem}.docx", 1
    while name.casefold() in taken:
        name = f"{stem} ({(count := count + 1)}).docx"
    taken.add(name.casefold())
    return name
