"""These are the jobs that get the text of a document, of its attachments and of its scans, in a form for the shelf."""

import base64
from pathlib import Path, PurePath
from threading import Event
from typing import TYPE_CHECKING, Literal, NotRequired, TypedDict

from desktop_agent.documents.document import CUT, IMAGE_SUFFIXES, Document, DocumentError, Section
from desktop_agent.documents.pool import POOL
from desktop_agent.documents.reader import read_document
from desktop_agent.documents.scans.heic import HEIC_SUFFIXES
from desktop_agent.features.files.tools.reading.request import is_secret_attachment
from desktop_agent.workspace.search.patterns import composed

if TYPE_CHECKING:
    from desktop_agent.documents.scans.recognition import Recogniser

PICTURE_SUFFIXES = (IMAGE_SUFFIXES | HEIC_SUFFIXES) - {".ico"}
# With these, another try can go better.
_PASSING = ("stopped", "unreadable")

Gap = Literal["secret", "encrypted", "unreadable", "partly"]


class Text(TypedDict):
    """A text is that of a file, or of one of its attachments."""

    attachment: str
    # Each has its location, its text and, in a sheet, the line with the columns' letters.
    sections: list[tuple[str, str, str]]
    # The indexes of a PDF's scanned pages. None stands for a whole picture file.
    scans: list[int | None]
    gap: NotRequired[Gap]


def texts_of(path: Path, stop: Event) -> list[Text]:
    try:
        document = read_document(path, path.name, stop)
        has_attachments = document.kind == "mail" and "Attachments: " in document.text
        attached = POOL.ask("formats.mail.attachments:every_file", path, path.name, {}, stop) if has_attachments else {}
    except DocumentError as error:
        return [_failed(error, "")]
    texts = [_text(document, "")]
    for name, content in attached.items():
        if is_secret_attachment(name):
            texts.append(Text(attachment=name, sections=[], scans=[], gap="secret"))
        elif content is None:
            texts.append(Text(attachment=name, sections=[], scans=[], gap="unreadable"))
        elif PurePath(name).suffix.lower() in PICTURE_SUFFIXES:
            texts.append(Text(attachment=name, sections=[], scans=[None]))
        else:
            try:
                texts.append(_text(read_document(base64.b64decode(content), name, stop), name))
            except DocumentError as error:
                texts.append(_failed(error, name))
    return texts


def recognised(recogniser: "Recogniser", path: Path, attachment: str, page: int | None, stop: Event) -> Text:
    """Return only the recognised text of a picture, or of one page of a PDF."""
    name = path.name
    source: Path | bytes = path
    try:
        if attachment:
            name, content = POOL.ask("formats.mail.attachments:extract", path, name, {"wanted": attachment}, stop)
            source = base64.b64decode(content)
        if page is None:
            document = recogniser.read_picture(source, name, stop)
        else:
            blank = tuple(Section(f"page {index + 1}", "", pictured=True) for index in range(page + 1))
            document = recogniser.completed(Document("pdf", blank), source, name, stop, [page])
    except DocumentError as error:
        if error.code == "unsupported":
            # It may only need an extra that is not installed yet.
            raise
        return _failed(error, attachment)
    text = _text(document, attachment)
    if any(note.startswith("Text recognition failed") for note in document.notes):
        text["gap"] = "partly"
    return text


def _text(document: Document, attachment: str) -> Text:
    sections = [(each.location, composed(each.text), each.letters) for each in document.sections if each.text]
    pages = enumerate(document.sections if document.kind == "pdf" else ())
    text = Text(attachment=attachment, sections=sections, scans=[index for index, each in pages if each.pictured])
    is_cut = any(note.startswith(CUT) or "cannot be read" in note for note in document.notes)
    if is_cut or any(each.remark == "damaged" for each in document.sections):
        text["gap"] = "partly"
    return text


def _failed(error: DocumentError, attachment: str) -> Text:
    if error.code in _PASSING:
        raise error
    return Text(
        attachment=attachment, sections=[], scans=[], gap="encrypted" if error.code == "encrypted" else "unreadable"
    )
