"""This module gives the characters of a Word 97 to 2003 file and their formatting, as [MS-DOC] lays them out."""

import io
import struct
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

import olefile

from desktop_agent.documents.document import DocumentError, encrypted

# Formatting, as the operand of each setting by its code.
Look = dict[int, bytes]
# The places of tables in the file's header.
_STYLES, _RUNS, _PARAGRAPHS, _FONTS, _PIECES = 1, 12, 13, 15, 33
_STORIES = ("body", "footnotes", "margins", "macros", "comments", "endnotes", "boxes", "margin boxes")
_CHARACTER_STYLE = 0x4A30
# The one setting whose size takes two bytes.
_TABLE_ROW = 0xD608
_WORD_97, _ENGLISH, _FAR_EAST = 0xC0, 0x409, 0x4000
_PAGE = 512


class DocFile:
    def __init__(self, content: bytes) -> None:
        self._buffer = io.BytesIO(content)
        self._container = olefile.OleFileIO(self._buffer, write_mode=True)
        self._main = bytearray(self._container.openstream("WordDocument").read())
        version, flags = struct.unpack_from("<2xH6xH", self._main)
        if flags & 0x100:
            raise encrypted()
        if version < _WORD_97:
            raise DocumentError("it is from Word 95 or earlier. A copy saved as .docx can be read", "unsupported")
        self._tables = self._container.openstream("1Table" if flags & 0x200 else "0Table").read()
        self.data = self._container.openstream("Data").read() if self._container.exists("Data") else b""
        lengths = struct.unpack_from("<8I", self._main, 0x4C)
        self.stories = {name: range(sum(lengths[:at]), sum(lengths[: at + 1])) for at, name in enumerate(_STORIES)}
        # Each piece of text has a first position, a place in the stream, a length, and a character's size in bytes.
        self._pieces = list(self._read_pieces())
        # One character for each position, so the halves of a surrogate pair stay apart.
        self.text = "".join(self._decoded(*piece[1:]) for piece in self._pieces)
        self._styles = list(self._read_styles())
        # Text of one byte a character is always Western, but anydoc decodes it by the language in the header.
        struct.pack_into("<H", self._main, 6, _ENGLISH)
        struct.pack_into("<H", self._main, 10, flags & ~_FAR_EAST)

    def table(self, number: int, beyond: bool = False) -> bytes:
        start, size = struct.unpack_from("<II", self._main, 0x9A + 8 * number)
        return bytes(self._tables[start : None if beyond else start + size])

    def positions(self, number: int, item_size: int = 0) -> tuple[tuple[int, ...], list[bytes]]:
        """Return the positions in a table of them, and the item that belongs to each."""
        return _positions(self.table(number), item_size)

    def fonts(self) -> list[str]:
        table, at, names = self.table(_FONTS), 4, []
        while at < len(table):
            names.append(table[at + 40 : at + 1 + table[at]].decode("utf-16-le", "replace").partition("\0")[0])
            at += 1 + table[at]
        return names

    def runs(self) -> Iterator[tuple[range, Look]]:
        """Yield each run of characters that has formatting, with what its character style adds."""
        for span, page, at in self._formatted(_RUNS, 1):
            look = _look(page[at + 1 : at + 1 + page[at]])
            yield span, self._inheriting(look, number(look.get(_CHARACTER_STYLE, b"\xff\xff")))

    def paragraphs(self) -> Iterator[tuple[range, Look]]:
        for span, page, at in self._formatted(_PARAGRAPHS, 13):
            start, size = (at + 1, 2 * page[at] - 1) if page[at] else (at + 2, 2 * page[at + 1])
            yield span, self._inheriting(_look(page[start + 2 : start + size]), number(page[start : start + 2]))

    def remove(self, table: int) -> None:
        """Leave a table out of what `content` returns."""
        struct.pack_into("<I", self._main, 0x9E + 8 * table, 0)

    def put(self, position: int, character: str) -> None:
        """Replace one character with one of ASCII, in what `content` returns."""
        first, start, _, size = self._pieces[bisect_right(self._pieces, position, key=lambda piece: piece[0]) - 1]
        at = start + (position - first) * size
        self._main[at : at + size] = character.encode().ljust(size, b"\0")

    def content(self) -> bytes:
        self._container.write_stream("WordDocument", bytes(self._main))
        return self._buffer.getvalue()

    def _inheriting(self, look: Look, style: int) -> Look:
        visited = set()
        while style < len(self._styles) and style not in visited:
            visited.add(style)
            style, inherited = self._styles[style]
            look = inherited | look
        return look

    def _read_pieces(self) -> Iterator[tuple[int, int, int, int]]:
        table = self.table(_PIECES)
        while table[0] == 1:
            table = table[3 + number(table[1:3]) :]
        bounds, items = _positions(table[5 : 5 + number(table[1:5])], 8)
        for (first, end), item in zip(pairwise(bounds), items, strict=True):
            is_narrow, start = divmod(number(item[2:6]) & 0x7FFFFFFF, 1 << 30)
            yield (first, start // 2, end - first, 1) if is_narrow else (first, start, end - first, 2)

    def _decoded(self, start: int, length: int, size: int) -> str:
        if size == 1:
            return str(struct.unpack_from(f"{length}s", self._main, start)[0], "cp1252", "replace")
        return "".join(map(chr, struct.unpack_from(f"<{length}H", self._main, start)))

    def _formatted(self, table: int, entry_size: int) -> Iterator[tuple[range, bytes, int]]:
        """Yield each formatted span of text, the page that holds its settings, and their place on that page."""
        found = []
        for item in self.positions(table, 4)[1]:
            page = bytes(self._main[(at := (number(item) & 0x3FFFFF) * _PAGE) : at + _PAGE])
            bounds = struct.unpack_from(f"<{page[-1] + 1}I", page)
            places = page[4 * len(bounds) :: entry_size]
            found += [(*span, page, 2 * at) for span, at in zip(pairwise(bounds), places, strict=False) if at]
        found.sort()
        for first, start, length, size in self._pieces:
            stop, index = start + length * size, bisect_right(found, start, key=lambda each: each[1])
            while index < len(found) and found[index][0] < stop:
                begin, end, page, at = found[index]
                offsets = max(begin, start) - start, min(end, stop) - start
                yield range(first + offsets[0] // size, first + offsets[1] // size), page, at
                index += 1

    def _read_styles(self) -> Iterator[tuple[int, Look]]:
        """Yield, for each style, the one that it is based on and its settings for a paragraph or for a run."""
        table = self.table(_STYLES)
        at, name_at = 2 + number(table[:2]), number(table[4:6])
        for _ in range(number(table[2:4])):
            style = table[at + 2 : (at := at + 2 + number(table[at : at + 2]))]
            base, kind = divmod(number(style[2:4]), 16)
            settings = style[name_at + 4 + 2 * number(style[name_at : name_at + 2]) :]
            # A paragraph style's settings start with its own number.
            yield base, _look(settings[4 if kind == 1 else 2 : 2 + number(settings[:2])]) if kind in (1, 2) else {}


def number(content: bytes | memoryview) -> int:
    return int.from_bytes(content, "little")


def strings(content: bytes) -> Iterator[str]:
    """Yield texts that follow one another, each after its length."""
    at = 0
    while at < len(content):
        yield content[at + 2 : (at := at + 2 + 2 * number(content[at : at + 2]))].decode("utf-16-le", "replace")


def _positions(table: bytes, item_size: int) -> tuple[tuple[int, ...], list[bytes]]:
    if not table:
        return (), []
    count = (len(table) - 4) // (4 + item_size)
    items = table[4 * count + 4 :]
    return struct.unpack_from(f"<{count + 1}I", table), [
        items[at * item_size : (at + 1) * item_size] for at in range(count)
    ]


def _look(settings: bytes) -> Look:
    look, at = {}, 0
    while at + 2 < len(settings):
        code = number(settings[at : at + 2])
        # The top bits of a code give its operand's size, or say that the operand starts with its own.
        size = (1, 1, 2, 4, 2, 2, 1 + settings[at + 2], 3)[code >> 13]
        size += 256 * settings[at + 3] if code == _TABLE_ROW and at + 3 < len(settings) else 0
        look[code] = settings[at + 2 : (at := at + 2 + size)]
    return look
