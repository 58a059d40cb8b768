"""This module has anydoc parse a file, and writes its blocks as a Word file's are written.

anydoc's own Markdown puts escapes into people's text. Only its `to_markdown` functions can upload a file, and they
are never called.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import anydoc

from desktop_agent.documents.document import Document, Section, damaged, encrypted, too_large
from desktop_agent.documents.formats import notation
from desktop_agent.documents.formats.numerals import numeral
from desktop_agent.documents.formats.tables import Tables

# A paragraph of this character and a name starts a part, such as a header. It is one that Unicode leaves unused.
PART = "\ufdd0"
# This stands for an indent, since anydoc drops spaces at the start of a paragraph.
INDENT = "\ufdd1"
# Takes the texts of a paragraph's runs, and returns its label and those texts, with what anydoc left out.
Amend = Callable[[list[str]], list[str]]
# Each part's name and blocks. The body has no name.
Parts = list[tuple[str, list[str]]]
_FORMS = {
    "lower_alpha": "lowerLetter",
    "upper_alpha": "upperLetter",
    "lower_roman": "lowerRoman",
    "upper_roman": "upperRoman",
}


def parts_of(content: bytes, form: anydoc.Format, amend: Amend | None = None) -> Parts:
    try:
        document = anydoc.to_document(content, form)
    except anydoc.EncryptedError:
        raise encrypted() from None
    except anydoc.ResourceLimitError as error:
        raise too_large(f"it is over a limit of the reader ({error})") from None
    except anydoc.ConvertError as error:
        raise damaged(str(error)) from None
    writer = _Writer(document.notes, amend)
    parts: Parts = [("", [])]
    for block in writer.blocks(document.blocks):
        if (bare := block.lstrip("#-~ ")).startswith(PART):
            parts.append((bare[1:].strip("~ "), []))
        else:
            parts[-1][1].append(block)
    return [*parts, ("notes", list(writer.notes()))]


def text_document(parts: Parts, notes: Iterable[str], title: str = "") -> Document:
    """Put the parts in the order of a Word file's: headers, body, notes, comments and footers."""

    def named(name: str, pattern: str, between: str = "\n") -> list[str]:
        found = (between.join(blocks) for each, blocks in parts if each == name and blocks)
        return list(dict.fromkeys(map(pattern.format, found)))

    comments = [" ".join(blocks) for name, blocks in parts if name == "comment"]
    blocks = [
        *named("header", "[Header: {}]"),
        *named("", "{}", "\n\n"),
        *named("box", "[Text box: {}]"),
        *named("notes", "{}", "\n\n"),
        *(f"[^comment{number}]: {text}" for number, text in enumerate(comments, 1)),
        *named("footer", "[Footer: {}]"),
    ]
    said = (*notes, *([] if blocks else ["The document has no text."]))
    return Document("word", (Section("", "\n\n".join(blocks)),), said, title)


class _Writer:
    def __init__(self, notes: list[anydoc.Note], amend: Amend | None) -> None:
        self._notes, self._tables, self._is_amended = notes, Tables(), amend is not None
        self._amend = amend or (lambda texts: ["", *texts])
        self._marks: dict[str, str] = {}
        for kind, prefix in (("footnote", ""), ("endnote", "end")):
            keys = [note.id for note in notes if note.kind == kind]
            self._marks |= {key: f"[^{prefix}{number}]" for number, key in enumerate(keys, 1)}

    def notes(self) -> Iterator[str]:
        for note in self._notes:
            yield f"{self._marks[note.id]}: {' '.join(self.blocks(note.blocks)).strip()}"

    def blocks(self, blocks: list[anydoc.Block], depth: int = 0) -> Iterator[str]:
        for block in blocks:
            if block.list:
                yield from self._items(block.list, depth)
            elif block.table:
                yield self._tables.written([self._cell(slot.cell) for slot in row] for row in block.table.grid)
            elif block.blocks:
                yield from self.blocks(block.blocks, depth)
            elif block.text:
                yield f"${block.text}$" if block.kind == "math" else "".join(self._amend([block.text]))
            elif text := self._paragraph(block.content or []):
                yield f"{'#' * block.level} {text}" if block.level else text

    def _cell(self, cell: anydoc.Cell | None) -> str:
        return "\n".join(self.blocks(cell.blocks)) if cell else ""

    def _items(self, listed: anydoc.List, depth: int) -> Iterator[str]:
        for number, item in enumerate(listed.items, listed.start):
            label = item.marker_label or f"{numeral(number, _FORMS.get(listed.marker, 'decimal'))}."
            label = "  " * depth + "-" if listed.marker == "bullet" else label.strip()
            # An item that only holds a deeper list shows no number.
            is_labelled = not self._is_amended and bool(item.blocks) and not item.blocks[0].list
            for place, text in enumerate(self.blocks(item.blocks, depth + 1)):
                yield f"{label} {text}" if is_labelled and not place else text

    def _paragraph(self, inlines: list[anydoc.Inline]) -> str:
        texts = iter(self._amend([each.text or "" for each in _runs(inlines)]))
        return (
            notation.with_strikes(next(texts) + self._inlines(inlines, texts))
            .replace(INDENT, "  ")
            .strip("\n")
            .rstrip()
        )

    def _inlines(self, inlines: list[anydoc.Inline], texts: Iterator[str]) -> str:
        return "".join(self._inline(each, texts) for each in inlines)

    def _inline(self, inline: Any, texts: Iterator[str]) -> str:
        match inline.kind:
            case "text":
                text = next(texts)
                return notation.STRUCK + text + notation.STRUCK if inline.style.strike and text.strip() else text
            case "link":
                address = "" if inline.target.kind == "anchor" else inline.target.value
                return notation.linked(self._inlines(inline.content, texts), address)
            case "image":
                return notation.picture(inline.alt or "")
            case "note_ref":
                return self._marks.get(inline.note_id, "")
            case "math":
                return f"${inline.text}$"
            case "checkbox":
                return "☒" if inline.checked else "☐"
        return "\n" if inline.kind == "line_break" else ""


def _runs(inlines: list[anydoc.Inline]) -> Iterator[anydoc.Inline]:
    for inline in inlines:
        yield from [inline] if inline.kind == "text" else _runs(inline.content or [])
