"""This module calls PDFium for each character or object of a page, at a third of the cost of pypdfium2's calls."""

import ctypes
from array import array
from collections import deque
from collections.abc import Callable, Sequence
from itertools import repeat
from typing import Any

import pypdfium2.raw as raw

# Left, bottom, right and top.
Box = tuple[float, float, float, float]
# A pointer to something of PDFium's. The calls here check no types, so a plain number must never stand in for one.
Handle = Any
_BATCH = 1024


class _Pointer(ctypes.c_void_p):
    """ctypes turns a c_void_p result into a number, but leaves a subclass as it is."""


def _unchecked(function: Any, result: Any = ctypes.c_int) -> Callable[..., Any]:
    call: Any = ctypes.PYFUNCTYPE(result)(ctypes.cast(function, ctypes.c_void_p).value or 0)
    call.argtypes = None
    return call  # type: ignore[no-any-return]


code_of = _unchecked(raw.FPDFText_GetUnicode)
is_unmapped = _unchecked(raw.FPDFText_HasUnicodeMapError)
object_at = _unchecked(raw.FPDFPage_GetObject, _Pointer)
object_in_form = _unchecked(raw.FPDFFormObj_GetObject, _Pointer)
kind_of = _unchecked(raw.FPDFPageObj_GetType)
_loose_box = _unchecked(raw.FPDFText_GetLooseCharBox)
_origin = _unchecked(raw.FPDFText_GetCharOrigin)
_character_matrix = _unchecked(raw.FPDFText_GetMatrix)
_font_size = _unchecked(raw.FPDFText_GetFontSize, ctypes.c_double)
_text_object = _unchecked(raw.FPDFText_GetTextObject, ctypes.c_void_p)
_bounds = _unchecked(raw.FPDFPageObj_GetBounds)
_segment = _unchecked(raw.FPDFPath_GetPathSegment, _Pointer)
_segment_point = _unchecked(raw.FPDFPathSegment_GetPoint)
_segment_kind = _unchecked(raw.FPDFPathSegment_GetType)

# These are shared by all calls, since PDFium itself may only be used by one thread at a time.
_floats = (ctypes.c_float * (4 * _BATCH))()
_doubles = (ctypes.c_double * 2)()
_box_places = [ctypes.byref(_floats, 16 * place) for place in range(_BATCH)]
_float_places = [ctypes.byref(_floats, 4 * place) for place in range(4)]
_double_places = [ctypes.byref(_doubles, 8 * place) for place in range(2)]


def handle(pointer: Any) -> Handle:
    return ctypes.byref(pointer.contents)


def typed(thing: Handle) -> Any:
    """Return a page's object as pypdfium2's own calls take it."""
    return ctypes.cast(thing, raw.FPDF_PAGEOBJECT)


def character_boxes(page: Handle, indexes: Sequence[int], turns: int) -> list[list[float]]:
    """List the characters' lefts, bottoms, rights and tops, as `turned` gives them."""
    if not indexes:
        return [[], [], [], []]
    numbers = array("f")
    for start in range(0, len(indexes), _BATCH):
        batch = indexes[start : start + _BATCH]
        deque(map(_loose_box, repeat(page), batch, _box_places), 0)
        numbers.frombytes(ctypes.string_at(_floats, 16 * len(batch)))
    every = numbers.tolist()
    left, top, right, bottom = every[::4], every[1::4], every[2::4], every[3::4]
    for _ in range(turns):
        left, bottom, right, top = bottom, [-x for x in right], top, [-x for x in left]
    return [left, bottom, right, top]


def turned(box: Box, turns: int) -> Box:
    """Return a box as it lies once the page is turned clockwise by that many quarters."""
    for _ in range(turns):
        box = box[1], -box[2], box[3], -box[0]
    return box


def setting(page: Handle, index: int) -> tuple[float, float, float, complex]:
    """Return where a character starts on its baseline, its size, and the direction that its line runs in."""
    _origin(page, index, *_double_places)
    _character_matrix(page, index, _floats)
    a, b, c, d = _floats[:4]
    size = _font_size(page, index)
    along = complex(a, b) / (abs(complex(a, b)) or 1) * (-1 if size < 0 else 1)
    height = (a * d - b * c) / (abs(complex(a, b)) or 1)
    # Recognisers write right-to-left words mirrored.
    return _doubles[0], _doubles[1], abs(size * height) or 1, -along if height < 0 and d > 0 else along


def is_mirrored(page: Handle, index: int) -> bool:
    _character_matrix(page, index, _floats)
    return bool(_floats[0] < 0 < _floats[3])


def drawn_together(page: Handle, one: int, other: int) -> bool:
    return bool(_text_object(page, one) == _text_object(page, other))


def bounds(thing: Handle) -> Box:
    _bounds(thing, *_float_places)
    return _floats[0], _floats[1], _floats[2], _floats[3]


def path_point(path: Handle, index: int) -> tuple[int, float, float]:
    """Return the kind of a path's step, and where it ends."""
    segment = _segment(path, index)
    _segment_point(segment, _float_places[0], _float_places[1])
    return _segment_kind(segment), _floats[0], _floats[1]
