"""This module reads a PDF's pages in turn, and says where their text cannot be trusted or is not all there is."""

import re

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from desktop_agent.documents.document import Section
from . import calls
from .annotations import Annotations
from .calls import Box
from .characters import HYPHEN, Characters
from .drawing import Drawing, Rules
from .layout import laid_out
from .pieces import Piece, lines_of
from .tables.rows import Table

_NO_RULES = Rules([], [])
# A scan often has a line of real text on it: a page number, or the scanner's stamp.
_STAMP_CHARACTERS = 200
_LARGE_PICTURE = 0.08
# The share of a page's height, at its top and its bottom, where a picture is taken for a letterhead.
_MARGIN = 0.18
# With this many shapes and hardly any text, the words may be drawn as outlines.
_MANY_SHAPES = 150
# UTF-8, or another alphabet, that was taken for Western European letters.
_GARBLED = re.compile("[À-ÿ](?:(?<=[ÃÐÑ×])[\xa1-\xbf]|(?<=â)€|[À-ÿ]{4})")


class Pages:
    def __init__(self, pdf: pdfium.PdfDocument) -> None:
        self._pdf = pdf
        # The last table with a heading, and the indexes of the pages where it began and where it was last seen.
        self._table: Table | None = None
        self._began = self._seen = 0
        self._backgrounds: set[tuple[Box, int]] = set()

    def read(self, index: int) -> Section:
        try:
            page = self._pdf[index]
        except pdfium.PdfiumError:
            return Section(f"page {index + 1}", "", "damaged")
        try:
            return self._read(page, index)
        finally:
            page.close()

    def _read(self, page: pdfium.PdfPage, index: int) -> Section:
        characters, drawing = Characters(page.get_textpage()), Drawing(page)
        annotations = Annotations(self._pdf, page, characters.turns)
        if index - self._seen > 1:
            self._table = None
        # A page that is likely to have a table is not worth a glance first.
        is_likely = annotations.fields or (self._table and self._began < self._seen) or _may_be_ruled(drawing)
        found = None if is_likely else characters.at_a_glance()
        blocks = self._blocks(found, characters.turns, _NO_RULES) if found else []
        choices = []
        if not found or any(isinstance(block, Table) for block in blocks):
            rules = drawing.rules(characters.turns)
            found = characters.closely(rules)
            choices = annotations.choices(found[characters.turns], characters.is_right_to_left)
            found[characters.turns] = annotations.placed_among(found[characters.turns])
            blocks = self._blocks(found, characters.turns, rules)
        tables = [block for block in blocks if isinstance(block, Table)]
        remarks = self._carry_headings(tables, index)
        text = "\n".join(
            [_written(blocks, characters.is_right_to_left), *choices, *dict.fromkeys(annotations.comments)]
        ).strip()
        if not text:
            return Section(f"page {index + 1}", "", pictured=drawing.count > 0 or annotations.has_drawing)
        area = _area(page.get_bbox())
        is_covered = drawing.cover is not None and _area(drawing.cover.box) > 0.9 * area
        recognised = characters.is_invisible or (is_covered and len(text) >= _STAMP_CHARACTERS)
        boxes = [calls.turned(box, characters.turns) for box in drawing.tick_boxes()]
        doubts = {
            "some characters could not be read": characters.unmapped > 0,
            "its text may be garbled": not text.isascii() and len(_GARBLED.findall(text)) > 2,
            "it has a picture that may hold more": (not recognised or len(text) < _STAMP_CHARACTERS)
            and self._has_large_picture(page, drawing, len(text)),
            "it has tick boxes that are only drawn, so the text does not show which are ticked": any(
                _is_beside_text(box, found[characters.turns])
                and not any(_overlap(box, field.box) for field in annotations.fields)
                for box in boxes[:200]
            ),
            "it has a drawing that may hold more": annotations.has_drawing
            or (len(text) < _STAMP_CHARACTERS and len(drawing.paths) > _MANY_SHAPES and not tables),
            # A flow chart's boxes are taken for cells, and a drawn arrow may be a figure's only sign.
            "it has arrows or marks that are only drawn, which its tables do not show": bool(tables)
            and drawing.has_arrows(),
        }
        remarks += [doubt for doubt, holds in doubts.items() if holds]
        return Section(f"page {index + 1}", text, "; ".join(remarks), any(doubts.values()), recognised=recognised)

    def _blocks(self, found: dict[int, list[Piece]], turns: int, rules: Rules) -> list[str | Table]:
        level, others = list(found[turns]), []
        for direction, pieces in found.items():
            if direction == turns:
                continue
            if (
                (direction - turns) % 2
                and direction < 4
                and (headings := _as_headings(pieces, (turns - direction) % 4, rules))
            ):
                level = sorted(level + headings, key=lambda piece: piece.order)
            else:
                others += laid_out(pieces, _NO_RULES, None)
        return laid_out(level, rules, self._table) + others

    def _carry_headings(self, tables: list[Table], index: int) -> list[str]:
        remarks = []
        for table in tables:
            may_go_on = self._table and (self._seen < index or len(table.columns) > 2)
            if table.continued or (self._table and may_go_on and table.go_on_from(self._table)):
                self._seen = index
                if self._began < index:
                    remarks = [f"the table goes on from page {self._began + 1}, whose heading is repeated here"]
            elif table.has_heading and (len(table.columns) > 2 or not self._table or len(self._table.columns) <= 2):
                self._table, self._began, self._seen = table, index, index
        return remarks

    def _has_large_picture(self, page: pdfium.PdfPage, drawing: Drawing, characters: int) -> bool:
        whole = page.get_bbox()
        margin = _MARGIN * (whole[3] - whole[1])
        covered = 0.0
        for thing, box, _ in drawing.pictures:
            if _area(box) > 0.9 * _area(whole) and characters >= _STAMP_CHARACTERS:
                # Stationery is the same behind every page, so one look at it is enough.
                background = box, raw.FPDFImageObj_GetImageDataRaw(calls.typed(thing), None, 0)
                if background in self._backgrounds:
                    continue
                self._backgrounds.add(background)
            if box[1] < whole[3] - margin and box[3] > whole[1] + margin:
                covered += _area(box)
        return covered > _LARGE_PICTURE * _area(whole)


def _may_be_ruled(drawing: Drawing) -> bool:
    """Tell whether there are upright rules as high as a line, between which cells can be too close for a glance."""
    return len({round(box[0]) for _, box, _ in drawing.paths if box[2] - box[0] < 3 and box[3] - box[1] > 9}) > 2


def _as_headings(pieces: list[Piece], turns: int, rules: Rules) -> list[Piece]:
    """Return upright pieces as level ones, if they stand in a row as the headings of narrow columns do."""
    boxes = [
        calls.turned((p.left, p.baseline - 0.2 * p.size, p.right, p.baseline + 0.8 * p.size), turns) for p in pieces
    ]
    low, high = max(box[1] for box in boxes), min(box[3] for box in boxes)
    if low >= high or any(len(piece.text) > 60 for piece in pieces):
        return []
    if len(lines_of(pieces)) < 2 and not rules.down_between(boxes[0][0] - 30, boxes[0][0], low):
        return []
    foot = min(box[1] for box in boxes)
    return [Piece(p.text, box[0], box[2], foot, p.size, p.order) for p, box in zip(pieces, boxes, strict=True)]


def _written(blocks: list[str | Table], right_to_left: bool) -> str:
    parts = [block if isinstance(block, str) else f"\n{block.text(right_to_left)}\n" for block in blocks]
    text = "\n".join(parts).replace("\n\n\n", "\n\n")
    return re.sub(f"{HYPHEN}(?:\n(?!\n)| (?!\\|))?", "-", text).replace("\xa0", " ").strip()


def _area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])


def _overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _is_beside_text(box: Box, pieces: list[Piece]) -> bool:
    level = [piece for piece in pieces if box[1] < piece.baseline + 0.3 * piece.size < box[3]]
    # A box with text in it is a small cell, or shows its mark as a letter.
    return bool(level) and not any(box[0] < piece.left and piece.right < box[2] for piece in level)
