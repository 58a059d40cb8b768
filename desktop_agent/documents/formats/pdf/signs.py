"""This module tells what a character is where the file does not say, as far as that is certain."""

import ctypes
import re

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from desktop_agent.documents.formats.notation import in_font
from . import calls

UNREADABLE = "\ufffd"
# Control characters, halves of surrogate pairs, and those whose meaning is private to a font.
_ODD = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\uf8ff\ufffd]")
# These stand for boxes and ticks in the fonts of signs.
_ALONE = re.compile(r"[qx¨ýþüû£RSTP*§oy](?<!\S.)(?!\S)")
# Office programs store a symbol font's character as its code plus this.
_PRIVATE = 0xF000
_SIGN_FONTS = {"wingdings2": "Wingdings 2", "wingdings": "Wingdings", "webdings": "Webdings", "symbol": "Symbol"}


def odd_places(page: pdfium.PdfTextPage, text: str) -> list[int]:
    """List the indexes of the characters that are not what they seem."""
    alone = (match.start() for match in _ALONE.finditer(text))
    return [odd.start() for odd in _ODD.finditer(text)] + [at for at in alone if "dings" in _sign_font(page, at)]


def _sign_font(page: pdfium.PdfTextPage, index: int) -> str:
    raw.FPDFText_GetFontInfo(page, index, name := ctypes.create_string_buffer(128), len(name), None)
    font = name.value.decode("latin-1").lower().replace(" ", "").replace("-", "")
    return next((family for part, family in _SIGN_FONTS.items() if part in font), "")


def sign_for(page: pdfium.PdfTextPage, index: int, text: str) -> str:
    """Return what stands for the odd or unmapped character at this index of the page's text."""
    code = ord(text[index])
    if 0xD800 <= code < 0xE000:
        pair = text[index : index + 2].encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
        return pair[0] if code < 0xDC00 else ""
    font = _sign_font(page, index)
    if font and (_PRIVATE <= code < _PRIVATE + 0x100 or (code < 0x100 and "dings" in font)):
        sign = in_font(chr(code & 0xFF), font)
        if len(sign) == 1:
            return sign
    left, bottom, right, top = page.get_charbox(index)
    if min(right - left, top - bottom) < 0.02:
        return " "
    if is_minus(page, index):
        return "−"
    starts_an_item = text[index - 1 : index] in ("", "\n") and re.match(r"\s+[^\W\d]", text[index + 1 : index + 5])
    is_small = max(right - left, top - bottom) < 0.6 * calls.setting(calls.handle(page.raw), index)[2]
    is_dot = code < 0x20 and 0.85 * (top - bottom) < right - left < 1.15 * (top - bottom)
    is_bullet = (is_small or code in (0xF0D8, 0xF076)) and (code >= 0xE000 or bool(font) or is_dot)
    return "•" if starts_an_item and is_bullet else UNREADABLE


def is_minus(page: pdfium.PdfTextPage, index: int) -> bool:
    """Tell whether a character is drawn as a short, flat bar at half the height of a digit."""
    left, bottom, right, top = page.get_charbox(index)
    if min(right - left, top - bottom) > 0.25 * max(right - left, top - bottom):
        return False
    x, y, size, along = calls.setting(calls.handle(page.raw), index)
    one, other = ((corner - complex(x, y)) / along / size for corner in (complex(left, bottom), complex(right, top)))
    width, height = abs((other - one).real), abs((other - one).imag)
    return 0.25 < width < 0.9 and 0 < height < 0.13 and 0.15 < (one + other).imag / 2 < 0.45
