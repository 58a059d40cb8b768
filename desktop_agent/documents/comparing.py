"""This module compares two versions of a workbook, a document or an image. One that does not exist is empty."""

import base64
import io
import re
from dataclasses import replace
from pathlib import PurePath

from desktop_agent.core.base.wording import byte_size, counted
from desktop_agent.core.protocol.previews import Diff, Picture
from desktop_agent.workspace.text.diffs import make_diff
from .document import CUT, IMAGE_SUFFIXES, MOST_CHARACTERS, WORKBOOK_SUFFIXES, Document, too_large
from .formats.choosing import kind_of, parse
from .missing_parts import missing_parts

_MOST_CELLS = 2000
_LONGEST_VALUE = 2000
_PICTURE_SIDE = 1000
_HUNK = re.compile(r"^@@ -\d+,\d+ \+(\d+),\d+ @@$", re.MULTILINE)


def compare(before: bytes, after: bytes, name: str) -> Diff:
    suffix = PurePath(name).suffix.lower()
    if suffix in IMAGE_SUFFIXES:
        return _compare_images(before, after, name)
    if suffix in WORKBOOK_SUFFIXES and all(kind_of(each, name) == "workbook" for each in (before, after) if each):
        return _compare_cells(before, after, name)
    return _compare_paragraphs(before, after, name)


def _compare_cells(before: bytes, after: bytes, name: str) -> Diff:
    from .cell_changes import cell_changes
    from .formats.sheets.workbook import sheets_of

    (old, _), (new, withheld) = (sheets_of(content) if content else (iter(()), ()) for content in (before, after))
    changes, notes = cell_changes(list(old), list(new))
    shown = tuple(replace(each, before=_cut(each.before), after=_cut(each.after)) for each in changes[:_MOST_CELLS])
    if hidden := len(changes) - len(shown):
        notes.append(f"Cut here: {counted(hidden, 'more changed cell')} not shown.")
    if not changes:
        notes.append("No value or formula changed. Formatting, charts and comments are not compared.")
    notes += [*withheld, *missing_parts(before, after)]
    text = "".join(f"{line}\n" for line in (*map(str, shown), *notes))
    added, removed = sum(bool(each.after) for each in changes), sum(bool(each.before) for each in changes)
    return Diff(name, text, added, removed, cells=shown, notes=tuple(notes))


def _cut(value: str) -> str:
    return value if len(value) <= _LONGEST_VALUE else value[:_LONGEST_VALUE] + "…"


def _compare_paragraphs(before: bytes, after: bytes, name: str) -> Diff:
    def lines(content: bytes) -> str:
        document = parse(content, name) if content else Document("text", ())
        if any(note.startswith(CUT) for note in document.notes):
            raise too_large(f"it has more text than the {MOST_CHARACTERS:,} characters that can be compared")
        sections = document.sections
        text = "\n".join(f"[{each.location}]\n{each.text}" if each.location else each.text for each in sections)
        return "".join(f"{line}\n" for line in text.split("\n") if line.strip())

    diff = make_diff(name, lines(before), lines(after))
    # Nobody can find a line of the extracted text by its number.
    text = _HUNK.sub("⋯", diff.text).removeprefix("⋯\n")
    gone = "".join(f"{note}\n" for note in missing_parts(before, after))
    return replace(diff, text=gone + (text or "No text changed. Formatting and pictures are not compared.\n"))


def _compare_images(before: bytes, after: bytes, name: str) -> Diff:
    versions = (("Before", before), ("After", after))
    pictures = tuple(_picture(label, content) for label, content in versions if content)
    return Diff(name, "".join(f"{picture.caption}\n" for picture in pictures), pictures=pictures)


def _picture(label: str, content: bytes) -> Picture:
    from PIL import Image

    from desktop_agent.core.base.scaling import ImageError, fitted, frames_of

    try:
        upright = Image.open(io.BytesIO(fitted(content)[0]))
    except ImageError as error:
        return Picture(f"{label}: cannot be shown, because {error}")
    width, height = Image.open(io.BytesIO(content)).size
    if (width > height) != (upright.width > upright.height):
        width, height = height, width
    upright.thumbnail((_PICTURE_SIDE, _PICTURE_SIDE))
    upright.save(written := io.BytesIO(), "png", compress_level=1)
    caption = f"{label}: {width:,} by {height:,} pixels, {byte_size(len(content))}"
    if (frames := frames_of(content)) > 1:
        caption += f", the first of {frames:,} pages or frames"
    return Picture(caption, base64.b64encode(written.getvalue()).decode())
