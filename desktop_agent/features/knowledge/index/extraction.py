"""This module turns one file into passages, or into the reason why it has none."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event

from desktop_agent.documents.document import CUT, DOCUMENT_SUFFIXES, IMAGE_SUFFIXES, Document, DocumentError, page_list
from desktop_agent.documents.reader import read_document
from desktop_agent.documents.scans.heic import HEIC_SUFFIXES
from desktop_agent.documents.scans.recognition import Recogniser
from desktop_agent.workspace.paths.systems import READ_FLAGS
from desktop_agent.workspace.text.encoding import HEAD_BYTES, is_binary, mark_undecoded
from .passages import cut
from .scanning import File, content_digest

# Raising this has the documents in every index read again, in the background.
READING = 1
MOST_CHARACTERS = 5_000_000
# People expect these to be found, so they hear of one that cannot be read. Other binary files are passed over.
_EXPECTED = DOCUMENT_SUFFIXES | {".txt", ".md", ".pages", ".numbers"}
_PICTURES = IMAGE_SUFFIXES | HEIC_SUFFIXES
NOT_RECOGNISED = "Text recognition failed"
_LONGEST_TITLE = 300


@dataclass(frozen=True)
class Extract:
    file: File
    # Each passage's location and text, and whether that was recognised in a picture.
    pieces: tuple[tuple[str, str, bool], ...] = ()
    # The file's name and title, which find its first passage.
    heading: str = ""
    problem: str = ""
    content: bytes | None = None
    # It waits for text recognition.
    pictured: bool = False

    @property
    def size(self) -> int:
        return sum(len(text) for _, text, _ in self.pieces)


def is_read_as_before(path: Path, problem: str) -> bool:
    """Tell whether this is plain text, which newer readers read no differently."""
    return not problem and path.suffix.lower() not in DOCUMENT_SUFFIXES | _PICTURES


def extract(file: File, stop: Event, recogniser: Recogniser | None = None) -> Extract:
    """Read the file. Without a recogniser, a scan is only marked as one."""
    if file.problem:
        return Extract(file, problem=file.problem)
    path = Path(file.path)
    is_picture = path.suffix.lower() in _PICTURES
    if is_picture and not recogniser:
        return Extract(file, problem="It is a picture.", pictured=True)
    expected = is_picture or path.suffix.lower() in _EXPECTED
    # No file has this stamp, so the next update tries again. Another program may only have had it open.
    to_retry = replace(file, stamp="")
    try:
        with os.fdopen(os.open(path, READ_FLAGS), "rb") as opened:
            if not expected and is_binary(opened.read(HEAD_BYTES) or b""):
                return Extract(file)
        content = content_digest(file.path)
        if recogniser and is_picture:
            document = recogniser.read_picture(path, path.name, stop)
        else:
            document = read_document(path, path.name, stop)
            document = _completed(document, path, stop, recogniser) if recogniser else document
    except OSError as error:
        return Extract(to_retry, problem=f"It cannot be opened: {error.strerror}.")
    except DocumentError as error:
        if error.code == "unsupported" and not expected:
            return Extract(file)
        cause = mark_undecoded(f"{error.cause[:1].upper()}{error.cause[1:]}.")
        return Extract(to_retry if error.code in ("unreadable", "stopped") else file, problem=cause)
    pieces = _pieces(document)
    heading = mark_undecoded(f"{path.stem}. {document.title[:_LONGEST_TITLE]}")
    pictured = not recogniser and document.kind == "pdf" and any(page.pictured for page in document.sections)
    gaps = _gaps(document, has_text=bool(pieces), was_recognised=bool(recogniser))
    return Extract(file, pieces, heading, mark_undecoded(gaps), content, pictured)


def _completed(document: Document, path: Path, stop: Event, recogniser: Recogniser) -> Document:
    """Add the text of scanned pages. If that fails, the other pages still count."""
    try:
        return recogniser.completed(document, path, path.name, stop)
    except DocumentError as error:
        return replace(document, notes=(*document.notes, f"Text recognition failed, because {error.cause}."))


def _pieces(document: Document) -> tuple[tuple[str, str, bool], ...]:
    pieces, left = [], MOST_CHARACTERS
    for section in document.sections:
        text, location = mark_undecoded(section.text[:left]), mark_undecoded(section.location)
        left -= len(text)
        pieces += [
            (f"line {line}" if document.kind == "text" else location, piece, section.recognised)
            for line, piece in cut(text)
        ]
    return tuple(pieces)


def _gaps(document: Document, *, has_text: bool, was_recognised: bool) -> str:
    failures = [note for note in document.notes if note.startswith(NOT_RECOGNISED)]
    if not has_text:
        if document.kind == "pdf" and not was_recognised:
            return "It has no text. It may be a scan."
        # Most photos have no text, and nobody expects any.
        return " ".join(failures) or ("" if document.kind in ("text", "picture") else "It has no text.")
    gaps = [note for note in document.notes if document.kind in ("text", "table") or note.startswith(CUT)] + failures
    if document.kind == "pdf" and (
        lost := [
            number
            for number, page in enumerate(document.sections, 1)
            if (page.pictured and not was_recognised) or ((page.pictured or page.remark) and not page.text)
        ]
    ):
        gaps.append(f"Little or no text on {page_list(lost)}: scanned or damaged.")
    if sum(len(section.text) for section in document.sections) > MOST_CHARACTERS:
        gaps.append(f"Only the first {MOST_CHARACTERS:,} characters are indexed.")
    return " ".join(gaps)
