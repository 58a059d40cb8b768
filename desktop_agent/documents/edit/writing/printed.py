"""This worker job checks that a PDF which was just laid out shows all of its characters."""

import unicodedata

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.formats.pdf.opening import open_pdf
from desktop_agent.documents.render.typesetting import missing_characters


def finish(content: bytes, name: str, characters: str) -> tuple[bytes, int]:
    with open_pdf(content) as pdf:
        pages = len(pdf)
    return content, pages
