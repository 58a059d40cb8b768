"""This module draws a file as it will be, beside how it is now. It blocks, and raises DocumentError."""

import base64
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import PurePath
from threading import Event
from typing import Literal

from desktop_agent.core.base.scaling import ImageError, fitted
from desktop_agent.documents.document import (
    IMAGE_SUFFIXES,
    SLIDE_SUFFIXES,
    WORD_SUFFIXES,
    DocumentError,
    Span,
)
from desktop_agent.documents.pool import POOL
from desktop_agent.documents.reader import read_document
from .pages import draw_pages, draw_sheets, printout

SHEET_SUFFIXES = frozenset({".xlsx", ".xlsm", ".xltx"})
DRAWN_SUFFIXES = IMAGE_SUFFIXES | SHEET_SUFFIXES | WORD_SUFFIXES | SLIDE_SUFFIXES | {".pdf"}
_MOST_PAGES = 12
_MOST_SHEETS = 4


@dataclass(frozen=True)
class Pair:
    # A page's number or a sheet's name. It is "" for a picture file.
    place: str
    # Each is a JPEG or a PNG, or empty if that version has no such page.
    before: bytes
    after: bytes


@dataclass(frozen=True)
class Drawing:
    unit: Literal["page", "slide", "sheet", "picture"]
    pairs: tuple[Pair, ...]
    # How many more there are, which differ or were not compared.
    more: int = 0
    is_approximate: bool = False


def draw_versions(before: bytes, after: bytes, name: str, stop: Event, sheets: Collection[str] = ()) -> Drawing:
    """Draw what differs, or the first pages if `before` is empty. Of a workbook, `sheets` are drawn if it names any."""
    suffix = PurePath(name).suffix.lower()
    if suffix in IMAGE_SUFFIXES:
        return Drawing("picture", (Pair("", _picture(before, name), _picture(after, name)),))
    if suffix in SHEET_SUFFIXES:
        return _workbooks(before, after, name, stop, sheets)
    unit: Literal["page", "slide"] = "slide" if suffix in SLIDE_SUFFIXES else "page"
    if not before:
        drawn = draw_pages(after, name, range(1, _MOST_PAGES + 1), stop)
        pairs = tuple(Pair(str(number), b"", picture) for number, picture in enumerate(drawn.pictures, 1))
        return Drawing(unit, pairs, drawn.total - len(pairs), bool(drawn.caveat))
    old, new = printout(before, name, stop), printout(after, name, stop)
    options = {"split": len(old.pdf), "most": _MOST_PAGES}
    found = POOL.ask("render.differences:changed_pages", old.pdf + new.pdf, name, options, stop)
    pairs = tuple(Pair(str(number), *map(base64.b64decode, pictures)) for number, *pictures in found["pairs"])
    return Drawing(unit, pairs, found["differing"] - len(pairs) + found["unchecked"], bool(new.caveat))


def _picture(content: bytes, name: str) -> bytes:
    try:
        return fitted(content)[0] if content else b""
    except ImageError as error:
        raise DocumentError(str(error), "damaged", name) from error


def _workbooks(before: bytes, after: bytes, name: str, stop: Event, wanted: Collection[str]) -> Drawing:
    def names_in(content: bytes) -> list[str]:
        sections = read_document(content, name, stop, span=Span(1, 100)).sections if content else ()
        return [section.location.partition(" ")[2] for section in sections]

    def drawn(content: bytes, names: list[str]) -> tuple[dict[str, bytes], str]:
        if not (rows := {names.index(sheet): 1 for sheet in shown if sheet in names}):
            return {}, ""
        found = draw_sheets(content, name, names, rows, stop)
        return dict(zip((names[index] for index in rows), found.pictures, strict=True)), found.caveat

    names = names_in(after)
    chosen = [sheet for sheet in names if sheet in wanted] or names
    shown = chosen[:_MOST_SHEETS]
    (old, _), (new, caveat) = drawn(before, names_in(before)), drawn(after, names)
    pairs = tuple(Pair(sheet, old.get(sheet, b""), new[sheet]) for sheet in shown)
    return Drawing("sheet", pairs, len(chosen) - len(shown), bool(caveat))
