"""These are the worker's jobs that write a document."""

import base64
import re
from dataclasses import dataclass, replace

from .blocks import Chart, read
from .figures import loaded
from .languages import Languages


@dataclass(frozen=True)
class Written:
    content: bytes
    # For the user and the model, and for the model alone.
    notes: list[str]
    hints: list[str]
    # 0 for a Word file.
    slides: int
    # Each character that is to be drawn, once.
    characters: str


def pictures_named(content: bytes, name: str, markdown: str, as_slides: bool) -> list[str]:
    return [*dict.fromkeys(picture.name for picture in read(markdown, as_slides).pictures())]


def write(
    content: bytes,
    name: str,
    markdown: str,
    as_slides: bool,
    stem: str,
    is_printed: bool,
    draws_pies: bool,
    pictures: dict[str, str],
) -> Written:
    """Write the Markdown on the template that `content` is, or on none if that is empty."""
    source = replace(read(markdown, as_slides), name=stem)
    text, stated = source.text(), source.settings.get("language", source.settings.get("lang", ""))
    languages = Languages(text, stated, is_printed)
    files = {key: loaded(base64.b64decode(value), key) for key, value in pictures.items()}
    hints, notes = [], []
    for block in source.blocks:
        if isinstance(block, Chart) and block.kind == "pie" and not draws_pies:
            block.kind, notes = "column", ["A pie chart is drawn as columns, since a pie in a PDF needs LibreOffice."]
    prose = (span.text for each in source.paragraphs() if each.kind != "code" for span in each.spans if not span.code)
    if tag := re.search(r"<(?:br|/\w+|!--|img)\b[^<>]{0,20}>?", "\n".join(prose)):
        hints.append(f"HTML such as {tag[0]} is shown as text. For a line break in a table's cell, write &#10;.")
    characters = "".join(sorted(set(text)))
    if as_slides:
        from .slides.deck import write_deck

        deck = write_deck(source, languages, files, content, name)
        if deck.continued:
            hints.append(f"These took more than one slide: {'; '.join(deck.continued[:10])}.")
        return Written(deck.content, notes + deck.notes, hints, deck.slides, characters)
    from .word import WordWriter

    writer = WordWriter(source, languages, files, content, name)
    return Written(writer.content(), notes + writer.notes, hints, 0, characters)
