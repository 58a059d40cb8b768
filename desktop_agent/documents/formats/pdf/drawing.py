"""This module finds what a page has besides text: pictures, ruled lines and tick boxes."""

import ctypes
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import islice, pairwise, repeat
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from . import calls
from .calls import Box, Handle

_THICKEST_RULE = 3.2
# Rules that are this close count as one, or as touching.
NEAR = 2.0
_DEEPEST_FORM = 12
# A page with more is a map or a chart, and its lines are not a table's.
_MOST_STEPS = 60_000


class Shape(NamedTuple):
    thing: Handle
    box: Box
    # From the form that holds it to the page.
    matrix: pdfium.PdfMatrix | None


class Rule(NamedTuple):
    """A rule lies `at` a place on one axis, and runs from `start` to `end` on the other."""

    at: float
    start: float
    end: float


class Rules:
    def __init__(self, across: list[Rule], down: list[Rule]) -> None:
        self.across, self.down = _joined(across), _joined(down)
        self._xs, self._ys = [rule.at for rule in self.down], [rule.at for rule in self.across]

    def down_between(self, left: float, right: float, y: float) -> bool:
        first, last = bisect_left(self._xs, left), bisect_right(self._xs, right)
        return first < last and any(rule.start <= y <= rule.end for rule in self.down[first:last])

    def across_between(self, bottom: float, top: float) -> list[Rule]:
        return self.across[bisect_left(self._ys, bottom) : bisect_right(self._ys, top)]


class Drawing:
    def __init__(self, page: pdfium.PdfPage) -> None:
        self.paths: list[Shape] = []
        self.pictures: list[Shape] = []
        # The picture that is drawn after all of the text, if one is.
        self.cover: Shape | None = None
        self.count = raw.FPDFPage_CountObjects(page)
        self._collect(list(map(calls.object_at, repeat(calls.handle(page.raw)), range(self.count))), None, 0)

    def _collect(self, things: list[Handle], matrix: pdfium.PdfMatrix | None, depth: int) -> None:
        for thing, kind in zip(things, map(calls.kind_of, things), strict=True):
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                self.cover = None
            elif kind == raw.FPDF_PAGEOBJ_FORM and depth < _DEEPEST_FORM:
                count = raw.FPDFFormObj_CountObjects(calls.typed(thing))
                inside = [calls.object_in_form(thing, ctypes.c_ulong(index)) for index in range(count)]
                self._collect(inside, _matrix(thing, matrix), depth + 1)
            elif kind in (raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE):
                box = calls.bounds(thing)
                shape = Shape(thing, matrix.on_rect(*box) if matrix else box, matrix)
                if kind == raw.FPDF_PAGEOBJ_PATH:
                    self.paths.append(shape)
                else:
                    self.pictures.append(shape)
                    self.cover = shape

    def rules(self, turns: int) -> Rules:
        across, down = [], []
        for box in self._straight_lines():
            left, bottom, right, top = calls.turned(box, turns)
            if right - left > top - bottom:
                across.append(Rule((bottom + top) / 2, left, right))
            else:
                down.append(Rule((left + right) / 2, bottom, top))
        return Rules(across, down)

    def _straight_lines(self) -> Iterator[Box]:
        steps = 0
        for thing, box, outer in self.paths:
            if _is_thin(box):
                yield box
                continue
            count = raw.FPDFPath_CountSegments(calls.typed(thing))
            stroked = _is_stroked(thing)
            # One filled rectangle is shading, and Word shades each line of a cell apart.
            if (not stroked and count <= 5) or (steps := steps + count) > _MOST_STEPS:
                continue
            matrix = _matrix(thing, outer)
            parts: list[list[tuple[float, float]]] = []
            for index in range(count):
                kind, x, y = calls.path_point(thing, index)
                if kind != raw.FPDF_SEGMENT_LINETO or not parts:
                    parts.append([])
                parts[-1].append(matrix.on_point(x, y))
            for part in parts:
                for points in pairwise(part) if stroked else [part]:
                    xs, ys = zip(*points, strict=True)
                    if _is_thin(line := (min(xs), min(ys), max(xs), max(ys))):
                        yield line

    def tick_boxes(self) -> list[Box]:
        """List the small squares and circles that are outlined or white, as a bullet is not."""
        return [
            box
            for thing, box, _ in self.paths
            if 6 <= (width := box[2] - box[0]) <= 22
            and abs(box[3] - box[1] - width) < 0.25 * width
            and raw.FPDFPath_CountSegments(calls.typed(thing)) >= 4
            and (_is_stroked(thing) or _is_white_or_a_frame(thing))
        ]

    def has_arrows(self) -> bool:
        """Tell whether there are small shapes with slanting sides, as arrowheads and ticks are."""
        small = (
            thing
            for thing, (left, bottom, right, top), _ in self.paths
            if _THICKEST_RULE < right - left < 16 and _THICKEST_RULE < top - bottom < 16
        )
        return sum(map(_slants, islice(small, 200))) > 1


def _slants(path: Handle) -> bool:
    count = raw.FPDFPath_CountSegments(calls.typed(path))
    points = [calls.path_point(path, index) for index in range(count)] if 3 <= count <= 8 else []
    return all(kind != raw.FPDF_SEGMENT_BEZIERTO for kind, _, _ in points) and any(
        kind == raw.FPDF_SEGMENT_LINETO and min(abs(x - a), abs(y - b)) > 0.2 * max(abs(x - a), abs(y - b))
        for (_, a, b), (kind, x, y) in pairwise(points)
    )


def _is_thin(box: Box) -> bool:
    width, height = box[2] - box[0], box[3] - box[1]
    return (width <= _THICKEST_RULE) != (height <= _THICKEST_RULE)


def _is_stroked(path: Handle) -> bool:
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(calls.typed(path), fill, stroke)
    return bool(stroke.value)


def _is_white_or_a_frame(path: Handle) -> bool:
    colour = [ctypes.c_uint() for _ in range(4)]
    raw.FPDFPageObj_GetFillColor(calls.typed(path), *colour)
    if min(part.value for part in colour[:3]) > 240:
        return True
    count = raw.FPDFPath_CountSegments(calls.typed(path))
    return 8 <= count <= 12 and all(calls.path_point(path, i)[0] != raw.FPDF_SEGMENT_BEZIERTO for i in range(count))


def _matrix(thing: Handle, outer: pdfium.PdfMatrix | None) -> pdfium.PdfMatrix:
    raw.FPDFPageObj_GetMatrix(calls.typed(thing), own := raw.FS_MATRIX())
    matrix = pdfium.PdfMatrix.from_raw(own)
    return matrix.multiply(outer) if outer else matrix


def _joined(rules: list[Rule]) -> list[Rule]:
    """Join the rules that go on from one another, since many programs draw each cell's border apart."""
    levels: list[list[Rule]] = []
    for rule in sorted(rules):
        if not levels or rule.at - levels[-1][0].at > NEAR:
            levels.append([])
        levels[-1].append(rule)
    joined = []
    for level in levels:
        (start, end), *others = sorted(rule[1:] for rule in level)
        for begins, ends in others:
            if begins > end + 2 * NEAR:
                joined.append(Rule(level[0].at, start, end))
                start = begins
            end = max(end, ends)
        joined.append(Rule(level[0].at, start, end))
    return joined
