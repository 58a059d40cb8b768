"""This module tells a document's format and hands it to its parser, which is imported only then."""

import io
import re
from dataclasses import replace
from pathlib import PurePath

from desktop_agent.documents.document import (
    CUT,
    DOCUMENT_SUFFIXES,
    HTML_SUFFIXES,
    MOST_CHARACTERS,
    TABLE_SUFFIXES,
    Document,
    DocumentError,
    Kind,
    Section,
    Span,
    damaged,
    encrypted,
    text_of,
)
from desktop_agent.documents.package import OLE, ZIP, Package
from desktop_agent.workspace.text.encoding import HEAD_BYTES, is_binary
from .sheets.older import XLS_RECORDS

_HTML = re.compile(rb"(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?<(!doctype html|html|table|head|body|meta)\b", re.IGNORECASE)
# It must start with a tag, or a CSV file with markup in a cell would pass for a page.
_EXPORTED_HTML = re.compile(rb"[\s\x80-\xff]*(<.*)?<(html|body|table|meta)\b", re.IGNORECASE | re.DOTALL)
_RTF = re.compile(rb"(\xef\xbb\xbf)?\s*\{\\rtf")
_WEB_ARCHIVE = re.compile(rb"^MIME-Version:", re.IGNORECASE | re.MULTILINE)
_OLDER: dict[str, Kind] = {
    "doc": "word",
    "odt": "word",
    "rtf": "word",
    "epub": "word",
    "ppt": "slides",
    "odp": "slides",
}
_PARTS: dict[str, Kind] = {"word": "word", "xl": "workbook", "ppt": "slides"}


def parse(
    content: bytes, name: str, charset: str = "", base_url: str = "", main_only: bool = False, span: Span | None = None
) -> Document:
    match kind_of(content, name):
        case "word" | "slides" if older := older_format(content):
            from .older import read_older

            document = read_older(content, older)
        case "pdf":
            from .pdf import read_pdf

            document = read_pdf(content)
        case "word":
            from .word.text import read_word

            document = read_word(Package(content))
        case "workbook":
            from .sheets.workbook import read_workbook

            # It bounds itself, sheet by sheet, so that a long sheet cannot hide the later ones.
            return read_workbook(content, span)
        case "slides":
            from .slides.deck import read_slides

            document = read_slides(Package(content))
        case "table":
            from .sheets.delimited import read_table

            document = read_table(content, charset, span)
            if span:
                return document
        case "html":
            from .web_page import read_html

            document = read_html(content, charset, base_url, main_only)
        case "mail":
            from .mail import read_eml, read_msg

            document = read_msg(content) if content.startswith(OLE) else read_eml(content)
        case _:
            text, notes = text_of(content, charset)
            document = Document("text", (Section("", text),), notes)
    return _bounded(document)


def kind_of(content: bytes, name: str) -> Kind:
    suffix = PurePath(name).suffix.lower()
    if older := older_format(content):
        return _OLDER[older]
    if content.startswith(ZIP):
        return _zip_kind(Package(content))
    if content.startswith(OLE):
        return _ole_kind(content)
    if content.startswith(XLS_RECORDS):
        return "workbook"
    if content.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in content[:1024]):
        return "pdf"
    if suffix in HTML_SUFFIXES:
        return "html"
    if suffix in TABLE_SUFFIXES:
        return "table"
    if suffix == ".eml":
        return "mail"
    if suffix in DOCUMENT_SUFFIXES and not content:
        raise damaged("the file is empty")
    if suffix in (".doc", ".dot", ".rtf") and content.startswith((b"\x9b\xa5", b"\xdb\xa5", b"\x31\xbe", b"\xffWPC")):
        raise _unsupported("from a word processor of the early 1990s")
    if suffix in (".doc", ".dot", ".rtf", ".xls") or (suffix == ".xlsx" and not is_binary(content[:HEAD_BYTES])):
        return _export_kind(content, "table" if suffix.startswith(".xls") else "text")
    if suffix in DOCUMENT_SUFFIXES:
        raise damaged(f"its content is not that of a {suffix} file")
    return "html" if not suffix and _HTML.match(content) else "text"


def _export_kind(content: bytes, plain: Kind) -> Kind:
    """Tell what a bank or a web shop exported under an Office name, relying on Office to open it all the same."""
    from .sheets.workbook import is_xml_workbook

    if _WEB_ARCHIVE.search(content[:1024]):
        return "mail"
    if is_xml_workbook(content):
        return "workbook"
    return "html" if _EXPORTED_HTML.match(content[:4096].replace(b"\0", b"")) else plain


def older_format(content: bytes) -> str:
    """Return "doc", "ppt", "odt", "odp", "rtf" or "epub" if that is what the content is, and otherwise ""."""
    if content.startswith(OLE):
        import olefile

        try:
            with olefile.OleFileIO(io.BytesIO(content)) as container:
                if container.exists("EncryptedPackage"):
                    return ""
                return "doc" if container.exists("WordDocument") else "ppt" * container.exists("PowerPoint Document")
        except (OSError, ValueError, IndexError):
            raise damaged("parts of it are missing or broken") from None
    if content.startswith(ZIP):
        package = Package(content)
        media_type = _media_type(package)
        if b"opendocument.text" in media_type:
            return "odt"
        if b"opendocument.presentation" in media_type:
            return "odp"
        return "epub" if b"epub" in media_type or (not media_type and package.has("META-INF/container.xml")) else ""
    return "rtf" if _RTF.match(content) else ""


def _media_type(package: Package) -> bytes:
    if package.has("META-INF/manifest.xml") and b"encryption-data" in package.read("META-INF/manifest.xml"):
        raise encrypted()
    return package.read("mimetype") if package.has("mimetype") else b""


def _zip_kind(package: Package) -> Kind:
    if b"opendocument" in (media_type := _media_type(package)):
        if b"spreadsheet" in media_type:
            return "workbook"
        raise _unsupported("an OpenDocument file other than a text, a spreadsheet or a presentation")
    if kind := _PARTS.get(package.main_part().partition("/")[0]):
        return kind
    raise DocumentError("it is a ZIP archive, not a document", "unsupported")


def _ole_kind(content: bytes) -> Kind:
    import olefile

    with olefile.OleFileIO(io.BytesIO(content)) as container:
        if container.exists("EncryptedPackage"):
            from .sheets.protection import decrypted

            if _zip_kind(Package(decrypted(content))) != "workbook":
                raise encrypted()
            return "workbook"
        if container.exists("Workbook") or container.exists("Book"):
            return "workbook"
        if container.exists("__properties_version1.0"):
            return "mail"
    raise _unsupported("in an Office format other than those of Word, Excel, PowerPoint and Outlook")


def _unsupported(what: str) -> DocumentError:
    return DocumentError(f"it is {what}. A copy saved as .docx, .pptx or PDF can be read", "unsupported")


def _bounded(document: Document) -> Document:
    left, kept = MOST_CHARACTERS, []
    for section in document.sections:
        kept.append(replace(section, text=section.text[:left]))
        if (left := left - len(section.text)) < 0:
            note = f"{CUT} {MOST_CHARACTERS:,} characters were read."
            return replace(document, sections=tuple(kept), notes=(*document.notes, note))
    return document
