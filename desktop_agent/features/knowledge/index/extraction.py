"""This module turns one file into passages, or into the reason why it has none."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event

from desktop_agent.documents.document import CUT, DOCUMENT_SUFFIXES, Document, DocumentError, page_list
from desktop_agent.documents.reader import read_document
from desktop_agent.workspace.paths.systems import READ_FLAGS
from desktop_agent.workspace.text.encoding import HEAD_BYTES, is_binary, mark_undecoded
from .passages import cut
from .scanning import File

MOST_CHARACTERS = 5_000_000
# People expect these to be found, so they hear of one that cannot be read. Other binary files are passed over.
_EXPECTED = DOCUMENT_SUFFIXES | {".txt", ".md", ".doc", ".ppt", ".odt", ".odp", ".pages", ".numbers", ".epub"}
_LONGEST_TITLE = 300


@dataclass(frozen=True)
class Extract:
    file: File
    # Each passage's location and text.
    pieces: tuple[tuple[str, str], ...] = ()
    # The file's name and title, which find its first passage.
    heading: str = ""
    problem: str = ""

    @property
    def size(self) -> int:
        return sum(len(text) for _, text in self.pieces)


def extract(file: File, stop: Event) -> Extract:
    if file.problem:
        return Extract(file, problem=file.problem)
    path = Path(file.path)
    expected = path.suffix.lower() in _EXPECTED
    # No file has this stamp, so the next update tries again. Another program may only have had it open.
    to_retry = replace(file, stamp="")
    try:
        with os.fdopen(os.open(path, READ_FLAGS), "rb") as opened:
            if not expected and is_binary(opened.read(HEAD_BYTES) or b""):
                return Extract(file)
        document = read_document(path, path.name, stop)
    except OSError as error:
        return Extract(to_retry, problem=f"It cannot be opened: {error.strerror}.")
    except DocumentError as error:
        if error.code == "unsupported" and not expected:
            return Extract(file)
        cause = mark_undecoded(f"{error.cause[:1].upper()}{error.cause[1:]}.")
        return Extract(to_retry if error.code in ("unreadable", "stopped") else file, problem=cause)
    pieces = _pieces(document)
    heading = mark_undecoded(f"{path.stem}. {document.title[:_LONGEST_TITLE]}")
    return Extract(file, pieces, heading, mark_undecoded(_gaps(document, has_text=bool(pieces))))


def _pieces(document: Document) -> tuple[tuple[str, str], ...]:
    pieces, left = [], MOST_CHARACTERS
    for section in document.sections:
        text, location = mark_undecoded(section.text[:left]), mark_undecoded(section.location)
        left -= len(text)
        pieces += [(f"line {line}" if document.kind == "text" else location, piece) for line, piece in cut(text)]
    return tuple(pieces)


def _gaps(document: Document, *, has_text: bool) -> str:
    if not has_text:
        return {"text": "", "pdf": "It has no text. It may be a scan."}.get(document.kind, "It has no text.")
    gaps = [note for note in document.notes if document.kind in ("text", "table") or note.startswith(CUT)]
    if document.kind == "pdf" and (
        lost := [n for n, page in enumerate(document.sections, 1) if page.pictured or (page.remark and not page.text)]
    ):
        gaps.append(f"Little or no text on {page_list(lost)}: scanned or damaged.")
    if sum(len(section.text) for section in document.sections) > MOST_CHARACTERS:
        gaps.append(f"Only the first {MOST_CHARACTERS:,} characters are indexed.")
    return " ".join(gaps)
