"""This module draws a document's pages or sheets. Everything here blocks, and raises DocumentError."""

import base64
import hashlib
import json
import threading
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass

from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.package import ZIP
from desktop_agent.documents.pool import POOL
from . import libreoffice

_MOST_KEPT_BYTES = 20_000_000
# LibreOffice lays out all of a workbook to draw any of it.
_LARGEST_WORKBOOK = 1_000_000
_BUILT_IN = {".docx": "word_as_pdf", ".pptx": "slides_as_pdf"}
_APPROXIMATE_PAGES = "The pictures are approximate: page breaks, charts and embedded objects can differ in Office."
_APPROXIMATE_SHEETS = (
    "The pictures are approximate: they lack conditional formats and text boxes, and show some scripts as boxes."
)
_LINKS_CUT = "Anything that the file only links to, such as a picture on the web, is left out."
_Stop = threading.Event | None


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    # A sentence on how it may differ from the real thing, or "".
    caveat: str = ""


@dataclass(frozen=True)
class Drawn:
    # Each is a JPEG or a PNG.
    pictures: tuple[bytes, ...]
    # How many pages or sheets the whole document has.
    total: int
    caveat: str = ""


_kept: OrderedDict[tuple[object, ...], Printout] = OrderedDict()
_kept_lock = threading.Lock()


def draw_pages(content: bytes, name: str, numbers: Sequence[int], stop: _Stop = None) -> Drawn:
    """Draw those of these pages or slides that exist. They count from 1, and hidden slides count too."""
    printed = printout(content, name, stop)
    pictures, total = POOL.ask("render.drawing:pages", printed.pdf, name, {"numbers": list(numbers)}, stop)
    return Drawn(tuple(map(base64.b64decode, pictures)), total, printed.caveat)


def draw_sheets(
    content: bytes, name: str, sheets: Sequence[str], first_rows: dict[int, int], stop: _Stop = None
) -> Drawn:
    """Draw a screenful of some of the `sheets`. `first_rows` gives the row to start at, by the sheet's index."""
    suffix = true_suffix(content, name, stop)
    from_the_top = set(first_rows.values()) == {1}
    if suffix != ".xlsx" or (from_the_top and len(content) <= _LARGEST_WORKBOOK):
        target = _pdf_filter("calc", SinglePageSheets=True)
        if printed := _converted(content, name, suffix, target, stop):
            options = {"numbers": [index + 1 for index in first_rows], "are_sheets": True}
            pictures, total = POOL.ask("render.drawing:pages", printed.pdf, name, options, stop)
            # Otherwise there is no telling which page is which sheet.
            if total == len(sheets):
                caveat = (
                    printed.caveat
                    if from_the_top
                    else f"The picture shows the top of the sheet. {printed.caveat}".strip()
                )
                return Drawn(tuple(map(base64.b64decode, pictures)), total, caveat)
    if suffix != ".xlsx":
        raise _undrawable(name, suffix)
    wanted = [(sheets[index], row) for index, row in first_rows.items()]
    pictures = POOL.ask("render.drawing:sheets", content, name, {"first_rows": wanted}, stop)
    return Drawn(tuple(map(base64.b64decode, pictures)), len(sheets), _APPROXIMATE_SHEETS)


def printout(content: bytes, name: str, stop: _Stop = None) -> Printout:
    """Lay out a Word file or a deck as a PDF. The latest few are kept, since pages are asked for a few at a time."""
    if content.startswith(b"%PDF-"):
        return Printout(content)
    key = (hashlib.sha256(content).digest(), libreoffice.find_libreoffice())
    with _kept_lock:
        if key in _kept:
            return _kept[key]
    printed = _print(content, name, stop)
    with _kept_lock:
        _kept[key] = printed
        while sum(len(each.pdf) for each in _kept.values()) > _MOST_KEPT_BYTES:
            _kept.popitem(last=False)
    return printed


def true_suffix(content: bytes, name: str, stop: _Stop = None) -> str:
    """Return the ending that fits the content, or "" if it is not a kind of file that has pages or sheets."""
    return str(POOL.ask("render.drawing:true_suffix", content, name, {}, stop))


def _print(content: bytes, name: str, stop: _Stop) -> Printout:
    suffix = true_suffix(content, name, stop)
    if suffix == ".pdf":
        return Printout(content)
    if suffix != ".docx" or not POOL.ask("render.drawing:holds_other_formats", content, name, {}, stop):
        is_deck = suffix in (".pptx", ".ppt", ".odp")
        target = _pdf_filter("impress", ExportHiddenSlides=True) if is_deck else "pdf"
        if printed := _converted(content, name, suffix, target, stop):
            return printed
    if suffix not in _BUILT_IN:
        raise _undrawable(name, suffix)
    pdf = base64.b64decode(POOL.ask(f"render.drawing:{_BUILT_IN[suffix]}", content, name, {}, stop))
    return Printout(pdf, _APPROXIMATE_PAGES)


def _converted(content: bytes, name: str, suffix: str, target: str, stop: _Stop) -> Printout | None:
    if not libreoffice.find_libreoffice():
        return None
    cut = POOL.ask("render.links:without_links", content, name, {}, stop) if content.startswith(ZIP) else None
    pdf = libreoffice.convert(base64.b64decode(cut) if cut else content, suffix, target, stop)
    return Printout(pdf, _LINKS_CUT if cut else "") if pdf else None


def _pdf_filter(program: str, **options: bool) -> str:
    typed = {key: {"type": "boolean", "value": str(value).lower()} for key, value in options.items()}
    return f"pdf:{program}_pdf_Export:{json.dumps(typed)}"


def _undrawable(name: str, suffix: str) -> DocumentError:
    if suffix in ("", ".rtf", ".epub"):
        cause = "this kind of file has no fixed pages"
    elif libreoffice.find_libreoffice():
        cause = "LibreOffice could not lay it out"
    else:
        cause = f"a {suffix} file is drawn only where LibreOffice is installed"
    return DocumentError(cause, "unsupported", name)
