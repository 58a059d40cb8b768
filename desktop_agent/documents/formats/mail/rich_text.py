"""This module reads a body that Outlook stored as compressed RTF, which is often a wrapping around HTML."""

import re
from dataclasses import dataclass, replace
from itertools import groupby

from compressed_rtf import decompress

from desktop_agent.documents.document import damaged
from .code_pages import codec_of
from .message import from_html

_TOKEN = re.compile(rb"\\([a-zA-Z]+)(-?\d{1,10})? ?|\\'([0-9a-fA-F]{2})|\\(.)|([{}])|([^\\{}\r\n]+)", re.DOTALL)
_FONT = re.compile(rb"\\f(\d+)[^;{}]{0,100}?\\fcharset(\d+)")
_FONT_PAGES = {0: 1252, 128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258, 177: 1255}
_FONT_PAGES |= {178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250}
_SIGNS = {b"par": "\n", b"line": "\n", b"tab": "\t", b"lquote": "‘", b"rquote": "’", b"ldblquote": "“"}
_SIGNS |= {b"rdblquote": "”", b"bullet": "•", b"endash": "–", b"emdash": "—", b"~": "\xa0", b"_": "-"}
_NOT_TEXT = (b"*", b"fonttbl", b"colortbl", b"stylesheet", b"info", b"pict")


@dataclass
class _Group:
    codec: str
    is_text: bool = True
    # What is there only for programs that show the RTF.
    only_rtf: bool = False
    # How many characters follow a Unicode one, for programs that do not know it.
    stand_ins: int = 1


def rich_text(packed: bytes, only_for_tables: bool) -> str:
    """Return the body's text. With `only_for_tables`, it is empty unless there is a table, which plain text loses."""
    try:
        return _text(decompress(packed), only_for_tables)
    except Exception as error:  # The library raises nothing more exact.
        raise damaged("it is not valid RTF") from error


def _text(source: bytes, only_for_tables: bool) -> str:
    if only_for_tables and not re.search(rb"(?i)<table|\\trowd", source):
        return ""
    if b"\\fromhtml" in source[:200]:
        return from_html(_html_in(source))
    from desktop_agent.documents.formats.older import read_rtf

    return read_rtf(source.rstrip(b"\0")).text


def _html_in(source: bytes) -> str:
    usual = codec_of(int(page[1]) if (page := re.search(rb"\\ansicpg([1-9]\d*)", source[:200])) else 1252)
    fonts = {int(font): codec_of(_FONT_PAGES.get(int(script), 0)) for font, script in _FONT.findall(source)}
    groups, to_skip = [_Group(usual)], 0
    pieces: list[tuple[str, bytes]] = []
    for word, number, byte, sign, brace, text in _TOKEN.findall(source.rstrip(b"\0")):
        group, piece = groups[-1], None
        if brace:
            groups, to_skip = [*groups, replace(group)] if brace == b"{" else groups[:-1] or groups, 0
        elif (word or sign) in _NOT_TEXT:
            group.is_text = False
        elif word == b"htmltag":
            group.is_text, group.only_rtf, group.codec = True, False, usual
        elif word == b"htmlrtf":
            group.only_rtf = number != b"0"
        elif word == b"f" and number:
            group.codec = fonts.get(int(number)) or usual
        elif word == b"uc" and number:
            group.stand_ins = int(number)
        elif word == b"u" and number:
            piece, to_skip = ("utf-16-le", (int(number) & 0xFFFF).to_bytes(2, "little")), group.stand_ins
        elif known := _SIGNS.get(word or sign):
            piece = "utf-8", known.encode()
        elif byte or text or sign in (b"\\", b"{", b"}"):
            content = bytes.fromhex(byte.decode()) or text or sign
            piece, to_skip = (group.codec, content[to_skip:]), max(0, to_skip - len(content))
        if piece and piece[1] and group.is_text and not group.only_rtf:
            pieces.append(piece)
    # A character can take several pieces.
    runs = groupby(pieces, lambda piece: piece[0])
    return "".join(b"".join(content for _, content in run).decode(codec, "replace") for codec, run in runs)
