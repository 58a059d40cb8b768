"""This module reads documents. Everything here blocks, may be called from any thread, and raises DocumentError."""

import base64
from pathlib import Path
from threading import Event

from desktop_agent.core.base.wording import byte_size
from desktop_agent.core.protocol.checkpoints import StoredFile
from desktop_agent.core.protocol.previews import CellChange, Diff, Picture
from .document import COMPARED_SUFFIXES, LARGEST_FILE, Document, DocumentError, Section, Span
from .pool import POOL


def read_document(
    source: Path | bytes,
    name: str,
    stop: Event | None = None,
    *,
    charset: str = "",
    base_url: str = "",
    main_only: bool = False,
    span: Span | None = None,
) -> Document:
    """Read a document in the format that its content, or else `name`, shows. Other text is read as it is.

    For a web page, `main_only` drops the navigation and `base_url` makes links absolute. Of a sheet or a table, only
    the lines in `span` are given.
    """
    options = {"charset": charset, "base_url": base_url, "main_only": main_only, "span": span}
    found = POOL.ask("jobs:read", source, name, options, stop)
    found["sections"] = tuple(Section(**section) for section in found["sections"])
    return Document(**found | {"notes": tuple(found["notes"])})


def read_attachment(content: bytes, name: str, wanted: str, stop: Event | None = None) -> tuple[str, bytes]:
    """Return the file name and the content of a mail's attachment."""
    found, attached = POOL.ask("formats.mail.attachments:extract", content, name, {"wanted": wanted}, stop)
    return found, base64.b64decode(attached)


def describe_table(
    source: Path | bytes, name: str, stop: Event | None = None, *, charset: str = ""
) -> tuple[str, bool]:
    """Return sentences on the shape of a CSV file, and whether it is so plain that they can go unsaid."""
    said, plain = POOL.ask("jobs:describe", source, name, {"charset": charset}, stop)
    return said, plain


def compare_documents(before: bytes, after: bytes, name: str) -> Diff:
    """Compare two versions of a file with one of COMPARED_SUFFIXES. A version that does not exist is empty."""
    found = POOL.ask("jobs:compare", before + after, name, {"split": len(before)})
    found["cells"] = tuple(CellChange(**cell) for cell in found["cells"])
    found["notes"] = tuple(found["notes"])
    found["pictures"] = tuple(Picture(**picture) for picture in found["pictures"])
    return Diff(**found)


def compare_versions(name: str, before: StoredFile, after: StoredFile) -> Diff | None:
    """Compare two versions from the undo history, or return None if the file is not that kind of document."""
    if Path(name).suffix.lower() not in COMPARED_SUFFIXES:
        return None
    if before.size + after.size > LARGEST_FILE:
        return Diff(name, f"Not compared: the two versions together are over {byte_size(LARGEST_FILE)}.\n")
    try:
        return compare_documents(before.read(), after.read(), name)
    except DocumentError as error:
        return Diff(name, f"Not compared: one version cannot be read, because {error.cause}.\n")
