"""This module reads an EPUB book, whose chapters are web pages."""

import posixpath
import re
from urllib.parse import unquote

from desktop_agent.documents.document import Document, DocumentError, Section, damaged
from desktop_agent.documents.formats.web_page import read_html
from desktop_agent.documents.package import Package, attribute

_LOCKS = "META-INF/encryption.xml"
# In HTML, a title or a script that closes itself would swallow the rest of the page.
_SELF_CLOSED = re.compile(rb"<(title|script|style|iframe|object|textarea|a)(\s[^<>]*)?/>")


def read_epub(package: Package) -> Document:
    listing = attribute(package.xml("META-INF/container.xml").find(".//{*}rootfile"), "full-path")
    book, folder = package.xml(listing), posixpath.dirname(listing)
    items = {item.get("id"): item for item in book.iterfind("{*}manifest/{*}item")}
    locks = package.xml(_LOCKS).iter("{*}CipherReference") if package.has(_LOCKS) else ()
    locked = {unquote(lock.get("URI", "")) for lock in locks}
    chapters, missing = [], []
    for entry in book.iterfind("{*}spine/{*}itemref"):
        item = items.get(entry.get("idref"))
        part = posixpath.normpath(posixpath.join(folder, unquote(attribute(item, "href"))))
        if part in locked:
            raise DocumentError("it is locked by copy protection (DRM)", "encrypted")
        if not package.has(part):
            missing.append(attribute(item, "href") or entry.get("idref", ""))
        elif attribute(item, "media-type").startswith("image/"):
            chapters.append("[Picture]")
        else:
            chapters.append(read_html(_SELF_CLOSED.sub(b"", package.read(part)), "", "", False).text)
    if not chapters:
        raise damaged("it has no chapters")
    text = "\n\n".join(filter(None, chapters))
    notes = [f"These parts of the book are missing from the file: {', '.join(missing)}."] if missing else []
    notes += [] if text else ["The book has no text."]
    return Document("word", (Section("", text),), tuple(notes), book.findtext(".//{*}title", "").strip())
