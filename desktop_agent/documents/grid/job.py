"""This is the worker's job that makes a book of a workbook or a table."""

import gc
from collections.abc import Sequence

from desktop_agent.documents.document import DocumentError, damaged
from desktop_agent.documents.formats.sheets.sheet import CALCULATED
from desktop_agent.documents.missing_parts import missing_parts
from .book import Book, Look
from .changes import Comparison, as_told, compared
from .packing import page_of
from .reading import MOST_CHARACTERS, LaidSheet, read_sheets

# A file up to this size is read whole in about the time that a glance takes.
_SMALL_FILE = 60_000
# A diff lists no more cells than this.
_MOST_TOLD = 2000


def read(content: bytes, name: str, glance: bool = False, split: int = 0, told: Sequence[list[str]] = ()) -> Book:
    """The first `split` bytes are an earlier version. Without one, `told` may hold the changed cells of a diff."""
    # Looking for cycles among a million new cells would take as long as reading them.
    gc.disable()
    try:
        return _read(content[:split], content[split:], name, glance and len(content) > _SMALL_FILE, list(told))
    finally:
        gc.enable()


def _read(before: bytes, after: bytes, name: str, glance: bool, told: list[list[str]]) -> Book:
    book, found, earlier = Book([], [], is_glance=glance), Comparison(), list[LaidSheet]()
    room = MOST_CHARACTERS * 2 // 3 if before else MOST_CHARACTERS
    if not (sheets := read_sheets(after, name, glance=glance, room=room)):
        raise damaged("it has no sheets")
    if before and not glance:
        try:
            earlier = read_sheets(before, name, room=room)
        except DocumentError as error:
            book.uncompared = error.cause
        else:
            _cut_alike(earlier, sheets)
            found, book.is_compared = compared(earlier, sheets), True
            book.losses = list(missing_parts(before, after))
    elif told and not glance and not _is_all_new(sheets, told):
        found, book.is_compared = as_told(sheets, told), True
    book.is_guessed = sheets[0].is_guessed
    looks = {Look(): 0}
    book.pages = [page_of(sheet, found.marks[sheet.name], looks) for sheet in sheets]
    book.earlier = [page_of(sheet, found.earlier_marks[sheet.name], looks) for sheet in earlier]
    book.looks, book.changes, book.counts, book.events = list(looks), found.changes(), found.counts, found.events
    book.notes = [] if glance else sorted({note for sheet in sheets for note in sheet.doubts()} - {CALCULATED})
    return book


def _cut_alike(before: list[LaidSheet], after: list[LaidSheet]) -> None:
    """End both versions of a sheet that is too long at the same row, or the longer would seem to have gained rows."""
    for pair in ((old, new) for old in before for new in after if old.name == new.name):
        if ends := [max(sheet.rows) for sheet in pair if sheet.height > len(sheet.rows) > 0]:
            for sheet in pair:
                sheet.rows = {number: cells for number, cells in sheet.rows.items() if number <= min(ends)}


def _is_all_new(sheets: list[LaidSheet], told: list[list[str]]) -> bool:
    """Tell whether a diff is that of a new file, in which marking every cell would say nothing."""
    cells = sum(len(row) for sheet in sheets for row in sheet.rows.values())
    return len(told) >= min(cells, _MOST_TOLD) and not any(before for _, _, before, _ in told)
