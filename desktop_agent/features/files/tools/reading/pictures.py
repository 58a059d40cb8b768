"""This module gives the model pictures: of a picture file, or of a document's pages and sheets."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from desktop_agent.core.base.scaling import ImageError, fitted, frames_of
from desktop_agent.core.base.wording import byte_size
from desktop_agent.core.journal.images import MOST_IMAGES
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.document import Document, DocumentError, page_list
from desktop_agent.documents.render.pages import draw_pages, draw_sheets
from desktop_agent.documents.scans.packs import TEXT_RECOGNITION
from .request import Request, Subject

_RANGE = re.compile(r"(?:pages?|slides?)?\s*(\d{1,9})(?:\s*[-–]\s*(\d{1,9}))?", re.IGNORECASE)
_ROW = re.compile(r"^\| (\d+) \|", re.MULTILINE)
_UNSEEN = "If you cannot see them, tell the user that they are unread."
_RECOGNITION = f"The “{TEXT_RECOGNITION.title}” extra under Settings → Extras would read them on this computer."


@dataclass(frozen=True)
class Pictures:
    contents: tuple[bytes, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def images(self) -> tuple[tuple[str, bytes], ...]:
        return tuple(("image/png" if each.startswith(b"\x89PNG") else "image/jpeg", each) for each in self.contents)


def numbers_in(part: str) -> range | None:
    """Return the numbers that a part such as "3-5" names, or None if it is not of that form."""
    found = _RANGE.fullmatch(part)
    return range(int(found[1]), max(int(found[1]), int(found[2] or 0)) + 1) if found else None


def pictures_of(subject: Subject, document: Document, blocks: Mapping[int, str], request: Request) -> Pictures:
    """Draw what goes with the text in `blocks`, which holds each shown section by its index."""
    try:
        if document.kind == "pdf" or (document.kind == "slides" and document.sections[0].location):
            return _of_sections(subject, document, [index for index in blocks if document.sections[index].pictured])
        if not request.look:
            return Pictures()
        if document.kind == "workbook":
            return _of_sheets(subject, document, blocks, request)
        return _of_flowing_text(subject, request)
    except DocumentError as error:
        if error.code == "stopped":
            raise
        return Pictures(notes=(f"No pictures were made, because {error.cause}.",))


def _of_sections(subject: Subject, document: Document, indexes: list[int]) -> Pictures:
    if not indexes:
        return Pictures()
    drawn = draw_pages(subject.content, subject.shown, numbers := [index + 1 for index in indexes], subject.stop)
    listed = page_list(numbers) if document.kind == "pdf" else page_list(numbers).replace("page", "slide")
    note = f"Sent as images: {listed}."
    if document.kind == "pdf" and not all(document.sections[index].text for index in indexes):
        can_recognise = subject.recogniser and subject.recogniser.is_ready()
        note = " ".join((note, _UNSEEN) if can_recognise else (note, _UNSEEN, _RECOGNITION))
    return Pictures(drawn.pictures, tuple(filter(None, (note, drawn.caveat))))


def _of_sheets(subject: Subject, document: Document, blocks: Mapping[int, str], request: Request) -> Pictures:
    names = [section.location.partition(" ")[2] for section in document.sections]
    rows = dict.fromkeys([index for index in blocks if document.sections[index].text][:MOST_IMAGES], 1)
    if not (rows := rows or dict.fromkeys(list(blocks)[:1], 1)):
        return Pictures()
    if request.start.line > 1 and (found := _ROW.search(blocks[first := next(iter(rows))])):
        rows[first] = int(found[1])
    drawn = draw_sheets(subject.content, subject.shown, names, rows, subject.stop)
    note = f"Sent as images: one screenful of each of {', '.join(names[index] for index in rows)}."
    return Pictures(drawn.pictures, tuple(filter(None, (note, drawn.caveat))))


def _of_flowing_text(subject: Subject, request: Request) -> Pictures:
    wanted = numbers_in(request.part) or range(1, MOST_IMAGES + 1)
    drawn = draw_pages(subject.content, subject.shown, wanted[:MOST_IMAGES], subject.stop)
    if not (sent := [number for number in wanted[:MOST_IMAGES] if 1 <= number <= drawn.total]):
        raise ToolError(f"{subject.shown} has no page {wanted.start}. Its last is {drawn.total}.", code="out_of_range")
    note = f"Sent as images: {page_list(sent)} of {drawn.total}."
    if sent[-1] < drawn.total:
        [argument] = subject.part_argument(f"{sent[-1] + 1}-{drawn.total}")
        note += f" For more, call read_file with look=true, {argument}."
    return Pictures(drawn.pictures, tuple(filter(None, (note, drawn.caveat))))


def picture_of(subject: Subject) -> Pictures:
    """Return a picture file as it is sent."""
    content = subject.content
    if subject.recogniser:
        content = subject.recogniser.decoded(content, subject.shown, subject.stop)
    try:
        scaled, _ = fitted(content)
    except ImageError as error:
        raise DocumentError(str(error), "damaged", subject.shown) from error
    notes = [f"An image of {byte_size(len(subject.content))}."]
    if (frames := frames_of(content)) > 1:
        notes.append(f"It has {frames:,} pages or frames, and the image is only the first.")
    elif not frames:
        notes.append("This is its first page or frame. What follows is damaged.")
    return Pictures((scaled,), tuple(notes))
