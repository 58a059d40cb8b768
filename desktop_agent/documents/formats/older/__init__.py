"""This package reads doc, ppt, odt, odp, rtf and epub files."""

from typing import Any

from desktop_agent.documents.document import Document, Section


def read_older(content: bytes, form: Any) -> Document:
    import anydoc

    return Document("word", (Section("", anydoc.to_markdown_bytes(content, form, ocr="reject").strip()),))


def read_rtf(content: bytes) -> Document:
    return read_older(content, "rtf")
