"""This worker job checks that a PDF which was just laid out shows all of its characters."""

import contextlib
import io
import unicodedata

import docx

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.formats.pdf.opening import open_pdf
from desktop_agent.documents.render.typesetting import missing_characters, word_pdf

_MOST_NAMED = 8


def checked_pages(content: bytes, name: str, characters: str) -> int:
    """Return the number of pages, or raise ToolError if a character is drawn as a box or not at all."""
    if missing := _without_font(characters) or missing_characters(content):
        names = ", ".join(f"{each} (U+{ord(each):04X})" for each in missing)
        raise ToolError(
            f"{name} was not written, because no font that can be used here draws {names}. "
            "Write these in another way, or make a .docx or .pptx, which uses its reader's fonts.",
            code="unsupported",
        )
    with open_pdf(content) as pdf:
        return len(pdf)


def _without_font(characters: str) -> list[str]:
    """Try each character by itself, since LibreOffice's PDFs do not tell a box from a letter."""
    unusual = [
        each for each in characters if each > "\xff" and unicodedata.category(each) not in ("Cf", "Zs", "Zl", "Zp")
    ]
    unusual = [each for each in unusual if "VARIATION SELECTOR" not in unicodedata.name(each, "")]
    # These mean something only in the font that they came from.
    missing = [each for each in unusual if unicodedata.category(each) == "Co"][:_MOST_NAMED]
    # Windows on ARM has no such library.
    with contextlib.suppress(ImportError):
        while (left := [each for each in unusual if each not in missing]) and len(missing) < _MOST_NAMED:
            trial = docx.Document()
            for each in left:
                trial.add_paragraph(each)
            trial.save(saved := io.BytesIO())
            if not (found := [each for each in missing_characters(word_pdf(saved.getvalue())) if each in left]):
                break
            missing += found
    return missing
