"""This module draws the values of fields, with fonts that travel in the file, so that all viewers show the same."""

import io
import re
from dataclasses import dataclass
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import TextStringObject

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.converting import word_xml
from desktop_agent.documents.formats.pdf.opening import open_pdf
from desktop_agent.documents.render.typesetting import missing_characters, word_pdf
from .copying import Copier
from .fields import COMB, COMBO, MULTILINE, Field
from .objects import added, get, inherited, put, stream, text_of
from .source import Source

# All in points. Text is set on a page with room to spare, at one size, and is then scaled into its box.
_USUAL, _SMALL, _SMALLEST, _PADDING = 11.0, 6.0, 4.0, 2.0
_SET_AT, _MARGIN, _ROOM = 10, 20, 14_000
_FAMILIES = {"cour": "Courier New", "tiro": "Times New Roman", "times": "Times New Roman"}
_MARKS = re.compile(rb"/\w+\s*<<(?:[^<>]|<[0-9A-Fa-f]*>)*>>\s*BDC|/\w+ BMC|\bEMC\b|\b0 0 0 rg\b")
_TURNS = {90: [0, 1, -1, 0, 0, 0], 180: [-1, 0, 0, -1, 0, 0], 270: [0, -1, 1, 0, 0, 0]}


@dataclass
class _Piece:
    """A piece is text that is placed as one: a whole value, or one character of a comb."""

    field: Field
    widget: Any
    text: str
    left: float
    width: float
    height: float
    size: float
    wraps: bool
    # 0 is left, 1 is centred and 2 is right.
    side: int
    # Once it fits: the operators that draw it, and their fonts.
    drawing: bytes = b""
    fonts: Any = None


def draw_texts(writer: PdfWriter, values: list[tuple[Field, str]]) -> list[str]:
    """Give each field's boxes the look of its text. Return the names of those where it had to be very small."""
    boxes = [(widget, _pieces(field, widget, text)) for field, text in values for widget in field.widgets]
    waiting = everything = [piece for _, pieces in boxes for piece in pieces]
    wanted = [piece.size for piece in everything]
    while waiting:
        waiting = _set(writer, waiting)
    for widget, pieces in boxes:
        colour = re.search(r"(?:[\d.]+\s+){1,4}(?:g|rg|k)\b", re.sub(r"/\S+\s+\S+\s+Tf", "", _style(widget)))
        text = b"".join(piece.drawing for piece in pieces)
        fonts = {name: font for piece in pieces for name, font in piece.fonts.items()}
        drawing = b"/Tx BMC q %s\n%s Q EMC" % ((colour[0] if colour else "0 g").encode(), text)
        put(widget, "/AP", {"/N": _look(writer, widget, drawing, {"/Font": fonts})})
        if pieces and not pieces[0].wraps and pieces[0].size < _size(widget):
            # A viewer that draws it again, as when it is clicked, then shrinks it too.
            put(widget, "/DA", TextStringObject(re.sub(r"[\d.]+(?=\s+Tf)", "0", _style(widget))))
    shrunk = (piece for piece, size in zip(everything, wanted, strict=True) if piece.size < min(size, _SMALL))
    return list(dict.fromkeys(piece.field.name for piece in shrunk))


def draw_tick(writer: PdfWriter, widget: Any, state: str) -> None:
    """Give a button a look for when it is chosen, unless it has one."""
    if hasattr(get(get(get(widget, "/AP"), "/N"), state), "get_data"):
        return
    width, height = _sides(widget)
    corners = (0.2 * width, 0.5 * height, 0.42 * width, 0.25 * height, 0.8 * width, 0.78 * height)
    tick = b"0 G %.2f w 1 J %.2f %.2f m %.2f %.2f l %.2f %.2f l S" % (min(width, height) / 9, *corners)
    put(widget, "/AP", {"/N": {state: _look(writer, widget, tick, {}), "/Off": _look(writer, widget, b"", {})}})


def _pieces(field: Field, widget: Any, text: str) -> list[_Piece]:
    width, height = _sides(widget)
    # A box of no size only carries its value.
    if not text.strip() or min(width, height) < 1:
        return []
    size, side = _size(widget) or _USUAL, int(inherited(widget, "/Q", 0))
    if field.kind == "/Tx" and field.has(COMB) and (cells := int(field.entry("/MaxLen", 0))):
        step, first = width / cells, max(0, cells - len(text)) * side // 2
        letters = [(place, letter) for place, letter in enumerate(text, first) if letter.strip()]
        return [_Piece(field, widget, letter, at * step, step, height, size, False, 1) for at, letter in letters]
    wraps = field.has(MULTILINE) if field.kind == "/Tx" else not field.has(COMBO)
    side = side or 2 * word_xml.is_right_to_left(text)
    padding = min(_PADDING, width / 8)
    return [_Piece(field, widget, text, padding, width - 2 * padding, height, size, wraps, side)]


def _set(writer: PdfWriter, pieces: list[_Piece]) -> list[_Piece]:
    """Set each piece on a page of its own. Return those that must be tried again, smaller."""
    content = word_pdf(word_xml.document([_section(piece) for piece in pieces]))
    if missing := missing_characters(content):
        names = [piece.field.name for piece in pieces if missing[0] in piece.text] or [pieces[0].field.name]
        raise ToolError(
            f"No font on this computer has the character {missing[0]!r} in the field {names[0]!r}, so it would show "
            "as a box. Spell the value without it, or ask the user to install a font for that script.",
            code="unsupported",
        )
    source, again = Source(content, "The text"), []
    copier = Copier(writer, source, {}, True)
    with open_pdf(content) as pdf:
        if len(pdf) != len(pieces):
            raise _too_long(max(pieces, key=lambda piece: len(piece.text)))
        for piece, page, drawn in zip(pieces, source.pages, pdf, strict=True):
            if not (matrix := _placed(piece, list(drawn.get_objects()))):
                again.append(piece)
                continue
            operators = _MARKS.sub(b"", page.get_contents().get_data())
            # Each round has fonts of its own under the same names, but all of one box's pieces are set in one round.
            fonts = get(get(page, "/Resources"), "/Font", {})
            piece.fonts = {name: copier.copy(font) for name, font in fonts.items() if name.encode() + b" " in operators}
            piece.drawing = b"q %.4f 0 0 %.4f %.3f %.3f cm\n%s\nQ\n" % (*matrix, operators)
    return again


def _section(piece: _Piece) -> word_xml.Section:
    family = next((name for key, name in _FAMILIES.items() if key in _style(piece.widget).lower()), "Arial")
    side = ("left", "center", "right")[piece.side % 3] if piece.wraps else "left"
    lines = piece.text.split("\n") if piece.wraps else [piece.text.replace("\n", " ")]
    body = "".join(word_xml.paragraph(line, _SET_AT, side=side, font=family) for line in lines)
    width = min(_ROOM, piece.width * _SET_AT / piece.size) if piece.wraps else _ROOM
    return word_xml.Section(body, width + 2 * _MARGIN, _ROOM, _MARGIN)


def _placed(piece: _Piece, drawn: list[Any]) -> tuple[float, float, float, float] | None:
    """Return the scale and shift that put the piece into its box, or None if it must be wrapped anew."""
    if not drawn:
        return 1, 1, 0, 0
    lefts, bottoms, rights, tops = zip(*(each.get_bounds() for each in drawn), strict=True)
    left, right, baselines = min(lefts), max(rights), [each.get_matrix().f for each in drawn]
    top, bottom = max(*tops, max(baselines) + 0.75 * _SET_AT), min(*bottoms, min(baselines) - 0.21 * _SET_AT)
    wanted, room = piece.size / _SET_AT, piece.height - min(_PADDING, piece.height / 10)
    scale = min(wanted, room / (top - bottom), piece.width / max(right - left, 0.01))
    is_one_line = max(baselines) - min(baselines) < _SET_AT / 2
    if piece.wraps and not is_one_line and scale < 0.97 * wanted and piece.size > _SMALLEST:
        piece.size = max(_SMALLEST, piece.size * min(0.93, max(0.6, (scale / wanted) ** 0.5)))
        return None
    if scale * _SET_AT < 0.95 * min(_SMALLEST, piece.size, 0.7 * piece.height):
        raise _too_long(piece)
    piece.size = scale * _SET_AT
    spare = piece.height - scale * (top - bottom)
    above = min(spare / 2, _PADDING + 1) if piece.wraps else spare / 2
    across = piece.left + (piece.width - scale * (right - left)) * (piece.side % 3) / 2
    return scale, scale, across - scale * left, piece.height - above - scale * top


def _too_long(piece: _Piece) -> ToolError:
    return ToolError(
        f"The value of {piece.field.name!r} does not fit its box at a size that can be read. Shorten it.",
        code="invalid_arguments",
    )


def _look(writer: PdfWriter, widget: Any, drawing: bytes, resources: dict[str, Any]) -> Any:
    width, height = _sides(widget)
    marks, border = get(widget, "/MK"), get(widget, "/BS")
    frame, line = io.BytesIO(), float(get(border, "/W", 1))
    if fill := _colour(get(marks, "/BG")):
        frame.write(b"%s 0 0 %.2f %.2f re f\n" % (fill, width, height))
    if (stroke := _colour(get(marks, "/BC")).upper()) and line:
        frame.write(b"%s %.2f w " % (stroke, line))
        if get(border, "/S") == "/U":
            frame.write(b"0 %.2f m %.2f %.2f l S\n" % (line / 2, width, line / 2))
        else:
            frame.write(b"%.2f %.2f %.2f %.2f re S\n" % (line / 2, line / 2, width - line, height - line))
        cells = int(inherited(widget, "/MaxLen", 0)) if int(inherited(widget, "/Ff", 0)) & COMB else 0
        for across in (width * cell / cells for cell in range(1, min(cells, int(width)))):
            frame.write(b"%.2f 0 m %.2f %.2f l S\n" % (across, across, height))
    entries = {"/Type": "/XObject", "/Subtype": "/Form", "/BBox": [0, 0, width, height], "/Resources": resources}
    entries["/Matrix"] = _TURNS.get(_turn(widget), [1, 0, 0, 1, 0, 0])
    return added(writer, stream(b"q %s Q\n%s" % (frame.getvalue(), drawing), entries))


def _colour(levels: Any) -> bytes:
    operator = {1: b"g", 3: b"rg", 4: b"k"}.get(len(levels or ()))
    return b" ".join([*(b"%.3f" % float(level) for level in levels), operator]) if operator else b""


def _turn(widget: Any) -> int:
    return int(get(get(widget, "/MK"), "/R", 0)) % 360


def _sides(widget: Any) -> tuple[float, float]:
    """Return the box's width and height, as its text runs."""
    left, bottom, right, top = (float(each.get_object()) if each else 0 for each in get(widget, "/Rect", [0] * 4))
    width, height = abs(right - left), abs(top - bottom)
    return (height, width) if _turn(widget) in (90, 270) else (width, height)


def _style(widget: Any) -> str:
    return text_of(inherited(widget, "/DA"))


def _size(widget: Any) -> float:
    found = re.search(r"(\d*\.?\d+)\.?\s+Tf", _style(widget))
    return float(found[1]) if found else 0
