"""This worker job carries the text of an older document or deck into a new file, where LibreOffice cannot."""

import io
import re
from itertools import groupby

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.document import CUT, Document
from desktop_agent.documents.formats.choosing import parse
from desktop_agent.documents.formats.notation import TRACKED
from desktop_agent.documents.render.typesetting import word_pdf
from . import word_xml
from .kinds import Made
from .printing import on_characters

# The reader marks these in brackets, and they can hold brackets of their own.
_BRACKET = re.compile(r"\[(?:(Hidden|Deleted by|Inserted by|Header|Footer|Text box)(?:(?<=by) [^:\]\n]*)?: )?|\]")
_COMMENT = re.compile(r"^\[\^comment\d+\]: .*|\[\^comment\d+\]", re.MULTILINE)
_ASIDES = re.compile(r"^\[(Notes: |Comment by ).*", re.MULTILINE | re.DOTALL)
_MARGIN, _SIZE = 64, 11
_LINES_A_SLIDE = 12


def convert(content: bytes, name: str, suffix: str) -> list[Made]:
    document = parse(content, name)
    if unsound := [note for note in document.notes if note.startswith(CUT) or "damaged" in note]:
        raise ToolError(f"{name} cannot be converted whole. {unsound[0]}", code="damaged")
    texts, notes = _public_texts(document, name)
    if not any(text.strip() for text in texts):
        raise ToolError(
            f"{name} has no text, and its pictures can be converted only by LibreOffice.", code="unsupported"
        )
    notes.insert(0, "Only the text and tables were converted, with no pictures or layout. That takes LibreOffice.")
    if suffix == ".pptx":
        return [Made(_deck(texts), notes)]
    width, height = word_xml.A4[::-1] if document.kind == "slides" else word_xml.A4
    made = word_xml.document(
        [word_xml.Section(_body(text, width - 2 * _MARGIN), width, height, _MARGIN) for text in texts]
    )
    return [Made(pdf := word_pdf(made), notes + on_characters(pdf))] if suffix == ".pdf" else [Made(made, notes)]


def cells_of(line: str) -> list[str]:
    """Return the cells of a table's row, as the reader writes it."""
    return [cell.strip().replace("\\|", "|").replace("<br>", "\n") for cell in re.split(r"(?<!\\)\|", line)[1:-1]]


def _public_texts(document: Document, name: str) -> tuple[list[str], list[str]]:
    shown = [section.text for section in document.sections if section.remark != "hidden"]
    things = {
        "hidden slides": len(shown) < len(document.sections),
        "hidden text": "[Hidden: " in document.text,
        "speaker notes": "[Notes: " in document.text,
        "comments": "[^comment" in document.text or "[Comment by " in document.text,
    }
    notes = [f"Left out: {', '.join(found)}."] if (found := [thing for thing, holds in things.items() if holds]) else []
    notes += [
        "It reads as if its tracked changes had been accepted." if each == TRACKED else each for each in document.notes
    ]
    shown = [_ASIDES.sub("", text) for text in shown] if document.kind == "slides" else shown
    return [_unmarked(_COMMENT.sub("", text), name) for text in shown], notes


def _unmarked(text: str, name: str) -> str:
    """Drop hidden and deleted text, and the marks around the rest."""
    kept: list[str] = []
    labels: list[str] = []
    end, is_even = 0, True
    for mark in _BRACKET.finditer(text):
        is_shown = not {"Hidden", "Deleted by"} & set(labels)
        kept.append(text[end : mark.start()] * is_shown)
        if mark[0] != "]":
            labels.append(label := mark[1] or "")
        else:
            is_even &= bool(labels)
            label = labels.pop() if labels else ""
        kept.append(mark[0] * (is_shown and not label))
        end = mark.end()
    if (labels or not is_even) and re.search(r"\[(Hidden: |Deleted by )", text):
        raise ToolError(f"{name} has hidden or deleted text that only LibreOffice can take out.", code="unsupported")
    return "".join(kept) + text[end:]


def _body(text: str, width: float) -> str:
    blocks = []
    for is_table, lines in groupby(text.splitlines(), lambda line: line.startswith("| ") and line.endswith(" |")):
        if is_table:
            rows = [cells for cells in map(cells_of, lines) if set(cells) != {"---"}]
            share = width / (count := max(map(len, rows), default=1))
            cells = ([word_xml.cell(word_xml.paragraph(each, _SIZE - 1), share) for each in row] for row in rows)
            blocks += [
                word_xml.table([word_xml.row(row, splits=True) for row in cells], [share] * count),
                word_xml.paragraph("", 6),
            ]
            continue
        for line in filter(str.strip, lines):
            level = len(found[1]) if (found := re.match(r"(#{1,6}) ", line)) else 0
            size = max(12, 20 - 3 * level) if level else _SIZE
            blocks.append(word_xml.paragraph(line[level + bool(level) :], size, bold=bool(level), after=7))
    return "".join(blocks)


def _deck(texts: list[str]) -> bytes:
    import pptx
    from pptx.util import Pt

    deck = pptx.Presentation()
    deck.core_properties.author = deck.core_properties.last_modified_by = deck.core_properties.title = ""
    for text in texts:
        lines = [line for line in text.splitlines() if line.strip() and not line.startswith("| ---")]
        title = lines.pop(0).lstrip("# ") if lines and lines[0].startswith("#") else ""
        for start in range(0, max(1, len(lines)), _LINES_A_SLIDE):
            heading, body = deck.slides.add_slide(deck.slide_layouts[1]).placeholders
            shown = (
                "\t".join(cells_of(line)) if line.startswith("| ") else line.strip().removeprefix("- ")
                for line in lines[start : start + _LINES_A_SLIDE]
            )
            heading.text, body.text = title, "\n".join(shown)
            for paragraph in body.text_frame.paragraphs:
                for run in paragraph.runs:
                    run.font.size = Pt(16)
    deck.save(written := io.BytesIO())
    return written.getvalue()
