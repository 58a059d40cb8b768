"""This module draws a document's pages or sheets. Everything here blocks, and raises DocumentError."""

import base64
import hashlib
import threading
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass

from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.formulas.results import recalculate
from desktop_agent.documents.package import ZIP
from desktop_agent.documents.pool import POOL
from .libreoffice import converted, find_libreoffice, pdf_filter

_MOST_KEPT_BYTES = 20_000_000
# LibreOffice lays out all of a workbook to draw any of it.
_LARGEST_WORKBOOK = 1_000_000
_BUILT_IN = {".docx": "word_as_pdf", ".pptx": "slides_as_pdf"}
_APPROXIMATE_PAGES = "The pictures are approximate: page breaks, charts and embedded objects can differ in Office."
_APPROXIMATE_SHEETS = (
    "The pictures are approximate: they lack conditional formats and text boxes, and show some scripts as boxes."
)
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
    if suffix == ".xlsx" and content.startswith(ZIP):
        # A script saves no results, or a 0 in the place of each.
        content = recalculate(content, name, (), stop).content
    from_the_top = set(first_rows.values()) == {1}
    is_worth_it = suffix != ".xlsx" or (from_the_top and len(content) <= _LARGEST_WORKBOOK)
    if is_worth_it and (made := converted(content, name, pdf_filter("calc", SinglePageSheets=True), stop)):
        options = {"numbers": [index + 1 for index in first_rows], "are_sheets": True}
        pictures, total = POOL.ask("render.drawing:pages", made.content, name, options, stop)
        # Otherwise there is no telling which page is which sheet.
        if total == len(sheets):
            caveat = ("" if from_the_top else "The picture shows the top of the sheet. ") + made.caveat
            return Drawn(tuple(map(base64.b64decode, pictures)), total, caveat.strip())
    if suffix != ".xlsx":
        raise _undrawable(name, suffix)
    wanted = [(sheets[index], row) for index, row in first_rows.items()]
    pictures = POOL.ask("render.drawing:sheets", content, name, {"first_rows": wanted}, stop)
    return Drawn(tuple(map(base64.b64decode, pictures)), len(sheets), _APPROXIMATE_SHEETS)


def printout(content: bytes, name: str, stop: _Stop = None) -> Printout:
    """Lay out a Word file or a deck as a PDF. The latest few are kept, since pages are asked for a few at a time."""
    if content.startswith(b"%PDF-"):
        return Printout(content)
    key = (hashlib.sha256(content).digest(), find_libreoffice())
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
    target = pdf_filter("impress", ExportHiddenSlides=True) if suffix in (".pptx", ".ppt", ".odp") else "pdf"
    # RTF can link in many ways, so LibreOffice sees it only when a conversion is asked for.
    if suffix != ".rtf" and (made := converted(content, name, target, stop)):
        return Printout(made.content, made.caveat)
    if suffix not in _BUILT_IN:
        raise _undrawable(name, suffix)
    pdf = base64.b64decode(POOL.ask(f"render.drawing:{_BUILT_IN[suffix]}", content, name, {}, stop))
    return Printout(pdf, _APPROXIMATE_PAGES)


def _undrawable(name: str, suffix: str) -> DocumentError:
    if suffix in ("", ".rtf", ".epub"):
        cause = "this kind of file has no fixed pages"
    elif find_libreoffice():
        cause = "LibreOffice could not lay it out"
    else:
        cause = f"a {suffix} file is drawn only where LibreOffice is installed"
    return DocumentError(cause, "unsupported", name)
