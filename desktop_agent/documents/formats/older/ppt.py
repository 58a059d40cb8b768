"""This module reads PowerPoint 97 to 2003 files, as [MS-PPT] lays them out. anydoc loses their slides and tables."""

import io
import struct
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import olefile

from desktop_agent.documents.document import Document, DocumentError, Section, damaged, encrypted
from desktop_agent.documents.formats import notation
from desktop_agent.documents.formats.sheets.grid import markdown_table
from desktop_agent.documents.formats.slides.deck import check_slide_count, deck_of
from desktop_agent.documents.formats.slides.text import Counter
from .doc_file import number

# The types of records.
_SLIDE_ATOM, _PERSIST, _SHOW, _SLIDE_LIST, _STRING, _COMMENT, _TAG_DATA = 1007, 1011, 1017, 4080, 4026, 12000, 5003
_TEXT_REFERENCE, _TEXT_HEADER, _WIDE_TEXT, _TEXT_STYLE, _NARROW_TEXT, _NUMBERING = 3998, 3999, 4000, 4001, 4008, 4012
_OBJECT_LIST, _OBJECT_REFERENCE, _OBJECT, _LINK_ID, _CLICK, _CLICK_SPAN = 1033, 3009, 4035, 4051, 4083, 4063
_FONT, _PLACEHOLDER, _SLIDE_NUMBER, _MARGINS, _MARGIN_SETTINGS = 4023, 3011, 4056, 4057, 4058
_DRAWING, _GROUP, _SHAPE, _SHAPE_KIND = 0xF002, 0xF003, 0xF004, 0xF00A
_TEXT_BOX, _ANCHOR, _MORE_SETTINGS = 0xF00D, 0xF00F, 0xF122
_TITLES, _PICTURE, _LINE, _IS_TABLE = (0, 6), 75, 20, 0x39F
_BULLET, _TABS, _STYLE, _TYPEFACE, _SIGN_TYPEFACE, _HEIGHT = 0xF, 0x100000, 0xFFFF, 0x10000, 0x800000, 0x80000
# The optional fields of a format, in their order: the bits that say that one is there, and its size.
_PARAGRAPH_FIELDS = (
    *((_BULLET, 2), (0x80, 2), (0x10, 2), (0x40, 2), (0x20, 4), (0x800, 2), (0x1000, 2), (0x2000, 2), (0x4000, 2)),
    *((0x100, 2), (0x400, 2), (0x8000, 2), (_TABS, 2), (0x10000, 2), (0xE0000, 2), (0x200000, 2)),
)
_RUN_FIELDS = (
    *((_STYLE, 2), (_TYPEFACE, 2), (0x200000, 2), (0x400000, 2), (_SIGN_TYPEFACE, 2), (0x20000, 2), (0x40000, 4)),
    (_HEIGHT, 2),
)
_SCHEMES = (
    *("alphaLcPeriod", "alphaUcPeriod", "arabicParenR", "arabicPeriod", "romanLcParenBoth", "romanLcParenR"),
    *("romanLcPeriod", "romanUcPeriod", "alphaLcParenBoth", "alphaLcParenR", "alphaUcParenBoth", "alphaUcParenR"),
    *("arabicParenBoth", "arabicPlain", "romanUcParenBoth", "romanUcParenR"),
)


class _Record(NamedTuple):
    kind: int
    instance: int
    is_container: bool
    body: memoryview

    def children(self) -> Iterator["_Record"]:
        at = 0
        while self.is_container and at + 8 <= len(self.body):
            yield (child := _record(self.body, at))
            at += 8 + len(child.body)

    def all(self, kind: int) -> Iterator["_Record"]:
        for child in self.children():
            yield from [child] if child.kind == kind else child.all(kind)

    def first(self, kind: int) -> bytes:
        return next((bytes(each.body) for each in self.all(kind)), b"")

    def string(self, instance: int) -> str:
        found = (each for each in self.all(_STRING) if each.instance == instance)
        return next((str(each.body, "utf-16-le", "replace") for each in found), "")


def read_ppt(content: bytes) -> Document:
    try:
        with olefile.OleFileIO(io.BytesIO(content)) as container:
            user = container.openstream("Current User").read()
            if container.exists("EncryptedSummary") or user[12:16] == b"\xdf\xc4\xd1\xf3":
                raise encrypted()
            if user[12:16] != b"\x5f\xc0\x91\xe3":
                raise DocumentError(
                    "it is from PowerPoint 95 or earlier. A copy saved as .pptx can be read", "unsupported"
                )
            stream = memoryview(container.openstream("PowerPoint Document").read())
        return deck_of(list(_PptReader(stream, number(user[16:20])).slides()))
    except (struct.error, LookupError, OSError):
        raise damaged("parts of it are missing or broken") from None


class _PptReader:
    def __init__(self, stream: memoryview, edit: int) -> None:
        self._stream = stream
        # Each save can add to the file, so older copies of a slide may still be in it. The newest save comes first.
        self._places: dict[int, int] = {}
        root, visited = number(stream[edit + 24 : edit + 28]), set()
        while edit and edit not in visited:
            visited.add(edit)
            edit, directory = struct.unpack_from("<II", stream, edit + 16)
            entries = (entry for (entry,) in struct.iter_unpack("<I", _record(stream, directory).body))
            for entry in entries:
                for key, place in zip(range(entry & 0xFFFFF, (entry & 0xFFFFF) + (entry >> 20)), entries, strict=False):
                    self._places.setdefault(key, place)
        self._root = _record(stream, self._places[root])
        listed = [each for objects in self._root.all(_OBJECT_LIST) for each in objects.children()]
        self._links = {number(each.first(_LINK_ID)): each.string(1) for each in listed}
        self._objects = {number(each.first(_OBJECT)[8:12]): each.string(2) for each in listed if each.first(_OBJECT)}
        self._fonts = [str(each.body[:64], "utf-16-le", "replace").partition("\0")[0] for each in self._root.all(_FONT)]
        self._outline: list[list[_Record]] = []
        self._number = 0

    def slides(self) -> Iterator[Section]:
        slides, notes = self._listed(0), self._listed(2)
        check_slide_count(len(slides))
        for self._number, (slide, self._outline) in enumerate(slides.values(), 1):
            blocks = [text for drawing in slide.all(_DRAWING) for text in self._shapes(drawing)]
            blocks.sort(key=lambda text: not text.startswith("# "))
            blocks += [f"[Footer: {text}]" for text in self._footers(slide) if text and text not in blocks]
            if (key := number(slide.first(_SLIDE_ATOM)[16:20])) in notes:
                page, self._outline = notes[key]
                shapes = (
                    shape for shape in page.all(_SHAPE) if shape.first(_PLACEHOLDER)[4:5] in (b"", b"\x06", b"\x0c")
                )
                texts = (self._text(shape)[1] for shape in shapes if not shape.first(_SLIDE_NUMBER))
                if said := "\n".join(texts).strip():
                    blocks.append(f"[Notes: {said}]")
            blocks += [f"[Comment by {each.string(0) or 'someone'}: {each.string(1)}]" for each in slide.all(_COMMENT)]
            is_hidden = number(slide.first(_SHOW)[10:12]) & 4
            yield Section(f"slide {self._number}", "\n".join(filter(None, blocks)), "hidden" if is_hidden else "")

    def _footers(self, slide: _Record) -> list[str]:
        """Return the footer and the typed date that a slide shows: its own, or else those of the whole deck."""
        for margins in (*slide.children(), *self._root.children()):
            # The instance 4 is for the pages of notes.
            if margins.kind == _MARGINS and margins.instance != 4:
                shown = number(margins.first(_MARGIN_SETTINGS)[2:4])
                return [margins.string(which) for which, bits in ((2, 0x20), (0, 0x05)) if shown & bits == bits]
        return []

    def _listed(self, instance: int) -> dict[int, tuple[_Record, list[list[_Record]]]]:
        """Return the slides or their notes by id, each with the texts that the outline keeps for it."""
        found: dict[int, tuple[_Record, list[list[_Record]]]] = {}
        texts: list[list[_Record]] = []
        lists = (each for each in self._root.all(_SLIDE_LIST) if each.instance == instance)
        for record in (record for each in lists for record in each.children()):
            if record.kind == _PERSIST:
                place, key = struct.unpack_from("<I8xI", record.body)
                texts = []
                # PowerPoint can go on listing a page of notes that it no longer stores.
                if place in self._places or not instance:
                    found[key] = _record(self._stream, self._places[place]), texts
            elif record.kind == _TEXT_HEADER:
                texts.append([record])
            elif texts:
                texts[-1].append(record)
        return found

    def _shapes(self, group: _Record) -> Iterator[str]:
        for shape in group.children():
            if shape.kind == _GROUP:
                yield from [self._table(shape)] if _is_table(shape) else self._shapes(shape)
            elif shape.kind == _SHAPE:
                role, text = self._text(shape)
                if key := shape.first(_OBJECT_REFERENCE):
                    yield notation.embedded(self._objects.get(number(key), ""))
                elif text:
                    yield f"# {text}" if role in _TITLES else text
                elif any(each.instance == _PICTURE for each in shape.all(_SHAPE_KIND)):
                    yield notation.picture()

    def _table(self, group: _Record) -> str:
        """Put each cell in the row and the column where it starts, since a table is stored as loose boxes."""
        cells = {}
        for shape in list(group.all(_SHAPE))[1:]:
            left, top, right, bottom = struct.unpack("<4i", shape.first(_ANCHOR))
            if right > left and bottom > top and all(each.instance != _LINE for each in shape.all(_SHAPE_KIND)):
                cells[top, left] = self._text(shape)[1]
        rows, columns = sorted({top for top, _ in cells}), sorted({left for _, left in cells})
        return markdown_table([[cells.get((top, left), "") for left in columns] for top in rows])

    def _text(self, shape: _Record) -> tuple[int, str]:
        """Return what a shape's text is for, such as a title, and the text."""
        records = [record for box in shape.all(_TEXT_BOX) for record in box.children()]
        if reference := shape.first(_TEXT_REFERENCE):
            records = self._outline[number(reference)]
        bodies = {record.kind: bytes(record.body) for record in records}
        wide = bodies.get(_WIDE_TEXT) or bodies.get(_NARROW_TEXT, b"").decode("latin-1").encode("utf-16-le")
        # One character for each position, so the halves of a surrogate pair stay apart until the end.
        plain = "".join(chr(code) for (code,) in struct.iter_unpack("<H", wide))
        shown, (paragraphs, runs) = list(plain), _formats(bodies.get(_TEXT_STYLE, b""), len(plain))
        for at, (character, run) in enumerate(zip(plain, runs, strict=False)):
            font = run.get(_SIGN_TYPEFACE if "\uf000" <= character <= "\uf0ff" else _TYPEFACE, len(self._fonts))
            shown[at] = notation.in_font(character, self._fonts[font]) if font < len(self._fonts) else character
            if height := run.get(_HEIGHT):
                shown[at] = notation.lowered(shown[at]) if height & 0x8000 else notation.raised(shown[at])
        address = ""
        for record in records:
            if record.kind == _SLIDE_NUMBER and number(record.body) < len(shown):
                shown[number(record.body)] = str(self._number)
            elif record.kind == _CLICK_SPAN and address:
                start, end = struct.unpack("<II", record.body)
                if start < (end := min(end, len(plain[:end].rstrip("\r")))) and plain[start:end] != address:
                    shown[start] = f"[{shown[start]}"
                    shown[end - 1] += f"]({address})"
            address = self._links.get(number(record.first(_CLICK)[4:8]), "") if record.first(_CLICK) else ""
        lines, counter, schemes = [], Counter(), list(_schemes(shape.first(_NUMBERING)))
        for is_end, places in groupby(range(len(plain)), lambda at: plain[at] == "\r"):
            first, *others = places
            if not is_end and (line := "".join(shown[at] for at in (first, *others))).strip():
                paragraph, run = (each[first] if first < len(each) else {} for each in (paragraphs, runs))
                choice = run.get(_STYLE, 0) >> 10 & 15
                scheme = schemes[choice] if choice < len(schemes) and paragraph.get(_BULLET, 1) & 1 else ("", 1)
                lines.append(counter.prefix(min(paragraph.get(0, 0), 8), *scheme) + line.replace("\v", "\n"))
        text = "\n".join(lines).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return number(bodies.get(_TEXT_HEADER, b"\x04")), text


def _record(stream: memoryview, at: int) -> _Record:
    head, kind, size = struct.unpack_from("<HHI", stream, at)
    return _Record(kind, head >> 4, head & 15 == 15 or kind in (_TAG_DATA, _TEXT_BOX), stream[at + 8 : at + 8 + size])


def _is_table(group: _Record) -> bool:
    own = next(group.children(), group)
    lists = (each for each in own.children() if each.kind == _MORE_SETTINGS)
    settings = (setting for each in lists for setting in struct.iter_unpack("<HI", each.body[: 6 * each.instance]))
    return any(key == _IS_TABLE and value & 1 for key, value in settings)


def _fields(stream: io.BytesIO, layout: tuple[tuple[int, int], ...]) -> dict[int, int]:
    mask, found = number(stream.read(4)), {}
    for bits, size in layout:
        if mask & bits:
            found[bits] = number(stream.read(size))
            # This one counts the tab stops that follow it.
            stream.read(4 * found[bits] if bits == _TABS and layout is _PARAGRAPH_FIELDS else 0)
    return found


def _formats(stored: bytes, length: int) -> tuple[list[dict[int, int]], list[dict[int, int]]]:
    """Return the paragraph's and the run's fields for each character. A paragraph's depth is its field 0."""
    stream = io.BytesIO(stored)
    paragraphs: list[dict[int, int]] = []
    runs: list[dict[int, int]] = []
    while len(paragraphs) <= length and (count := number(stream.read(4))):
        paragraphs += [{0: number(stream.read(2))} | _fields(stream, _PARAGRAPH_FIELDS)] * min(count, length + 1)
    while len(runs) <= length and (count := number(stream.read(4))):
        runs += [_fields(stream, _RUN_FIELDS)] * min(count, length + 1)
    return paragraphs, runs


def _schemes(stored: bytes) -> Iterator[tuple[str, int]]:
    """Yield the numbering schemes that a text's runs can choose from, each with its first number."""
    stream = io.BytesIO(stored)
    while stream.tell() < len(stored):
        found = _fields(stream, ((0x800000, 2), (0x2000000, 2), (0x1000000, 4)))
        _fields(stream, ((0x100000, 4),))
        _fields(stream, ((0x20, 4), (0x40, 2)))
        start, scheme = divmod(found.get(0x1000000, 0x10003), 0x10000)
        yield (_SCHEMES[scheme if scheme < len(_SCHEMES) else 3], start) if found.get(0x2000000) else ("", 1)
