"""This module paints the cells that are in sight, with their own looks made readable in either theme."""

from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QTableView

from desktop_agent.documents.grid.book import NOTHING, Area, Box, Look, Page
from desktop_agent.ui_kit.style.theme import DARK, LIGHT, Colours, colour, font, theme
from desktop_agent.ui_kit.style.tokens import Space, Type

# The theme's colour for each kind of change.
TINTS = {"set": "warning", "added": "warning", "look": "warning", "removed": "danger", "result": "accent"}
PADDING = Space.TIGHT + 1
_LONGEST_DRAWN = 400
_FURTHEST_RUN = 12
# A fill keeps the text that was chosen for it, unless that can hardly be read.
_LEAST_CONTRAST, _LEAST_ON_DARK = 3, 4.5
_MIDDLE = Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
_SIDES = {
    "left": int(Qt.AlignmentFlag.AlignLeft | _MIDDLE),
    "center": int(Qt.AlignmentFlag.AlignHCenter | _MIDDLE),
    "right": int(Qt.AlignmentFlag.AlignRight | _MIDDLE),
}


class Brush(NamedTuple):
    font: QFont
    metrics: QFontMetrics
    ink: QColor
    fill: QColor | None


@lru_cache(maxsize=512)
def brush_for(look: Look, mark: str | None, colours: Colours) -> Brush:
    face = font(Type.SMALL * look.size, bold=look.bold)
    face.setItalic(look.italic)
    face.setUnderline(look.underlined)
    face.setStrikeOut(look.struck)
    fill = QColor(look.fill) if look.fill not in ("", "#ffffff") else None
    if mark in ("set", "result"):
        fill = QColor(getattr(colours, f"{TINTS[mark]}_wash"))
    elif fill and colours is DARK and fill.lightnessF() > 0.7:
        # A pale fill would glare.
        fill = QColor.fromHslF(fill.hslHueF(), fill.hslSaturationF() * 0.45, 0.16 + (1 - fill.lightnessF()) * 0.5)
    own = QColor(look.ink if look.ink not in ("", "#000000") else colours.text)
    shades = (QColor.fromHslF(own.hslHueF(), own.hslSaturationF(), light) for light in (0.75, 0.3))
    inks = (own, *(shades if own.hslSaturationF() > 0.3 else ()), QColor(colours.text), QColor(LIGHT.text))
    ground = fill or QColor(colours.page)
    least = _LEAST_ON_DARK if ground.lightnessF() < 0.3 else _LEAST_CONTRAST
    ink = next((each for each in inks if contrast(each, ground) >= least), QColor(LIGHT.page))
    return Brush(face, QFontMetrics(face), ink, fill)


def contrast(one: QColor, other: QColor) -> float:
    dark, light = sorted(
        0.2126 * each.redF() ** 2.2 + 0.7152 * each.greenF() ** 2.2 + 0.0722 * each.blueF() ** 2.2
        for each in (one, other)
    )
    return float((light + 0.05) / (dark + 0.05))


class Painting:
    """This paints in one pass. Qt's way, a cell at a time, is slower and cannot let text run on."""

    def __init__(self, table: QTableView, page: Page, looks: list[Look], painter: QPainter) -> None:
        self._table, self._page, self._looks, self._painter = table, page, looks, painter
        colours = theme().colours
        self._brush = cache(lambda look, mark: brush_for(looks[look], mark, colours))
        self._last_brush: Brush | None = None
        self._columns: dict[int, tuple[int, int]] = {}

    def paint(self, rows: range, columns: range) -> None:
        painter, page = self._painter, self._page
        seen = self._rect((rows[0], columns[0], rows[-1], columns[-1]))
        painter.setPen(colour("border"))
        for row in rows:
            y = self._table.rowViewportPosition(row) + self._table.rowHeight(row) - 1
            painter.drawLine(seen.left(), y, seen.right(), y)
        for left, width in map(self._column, columns):
            x = left if page.right_to_left else left + width - 1
            painter.drawLine(x, seen.top(), x, seen.bottom())
        near = range(max(0, columns[0] - _FURTHEST_RUN), columns[-1] + 1 + _FURTHEST_RUN)
        merged = page.merged_in(rows, near)
        cells = [(area, self._rect(area), page.box(*area[:2]), True) for area in merged]
        covered: set[tuple[int, int]] = set()
        for top, left, bottom, right in merged:
            across = range(max(left, near.start), min(right + 1, near.stop))
            covered.update((row, at) for row in range(max(top, rows[0]), min(bottom, rows[-1]) + 1) for at in across)
        for row in rows:
            top, height = self._table.rowViewportPosition(row), self._table.rowHeight(row)
            for at in near:
                box = page.box(row, at)
                if box is not NOTHING and (row, at) not in covered and (at in columns or not box.is_number):
                    left, width = self._column(at)
                    cells.append(((row, at, row, at), QRect(left, top, width, height), box, False))
        for _, rect, box, is_merged in cells:
            if box.look or box.mark or box.comment or is_merged:
                self._ground(rect, box, is_merged)
        for area, rect, box, is_merged in cells:
            if box.text:
                self._text(area, rect, box, None if is_merged else covered)

    def frame(self, selected: list[Area], current: Area | None) -> None:
        wash = colour("accent")
        wash.setAlphaF(0.14)
        for area in selected:
            if area[:2] != area[2:]:
                self._painter.fillRect(self._rect(area), wash)
        if current:
            self._painter.setPen(colour("accent" if self._table.hasFocus() else "muted"))
            self._painter.drawRect(self._rect(current).adjusted(-1, -1, -1, -1))
            if self._table.hasFocus():
                self._painter.drawRect(self._rect(current).adjusted(0, 0, -2, -2))

    def _column(self, at: int) -> tuple[int, int]:
        if at not in self._columns:
            self._columns[at] = self._table.columnViewportPosition(at), self._table.columnWidth(at)
        return self._columns[at]

    def _rect(self, area: Area) -> QRect:
        top, bottom = (self._table.rowViewportPosition(row) for row in area[::2])
        (left, _), (right, width) = sorted((self._column(area[1]), self._column(area[3])))
        return QRect(left, top, right + width - left, bottom + self._table.rowHeight(area[2]) - top)

    def _ground(self, rect: QRect, box: Box, is_merged: bool) -> None:
        painter, look = self._painter, self._looks[box.look]
        if fill := self._brush(box.look, box.mark).fill:
            painter.fillRect(rect, fill)
        elif is_merged:
            painter.fillRect(rect.adjusted(1, 0, -1, -1), colour("page"))
        for y in [rect.top() - 1] * look.line_above + [rect.bottom()] * look.line_below:
            painter.fillRect(rect.left(), y, rect.width(), 1, colour("muted"))
        if box.mark:
            # A sheet's own fills can have any colour, so a mark has a frame too, which is dashed around a result.
            painter.setPen(colour(TINTS[box.mark]))
            pen = painter.pen()
            pen.setStyle(Qt.PenStyle.SolidLine if box.mark == "set" else Qt.PenStyle.DashLine)
            painter.setPen(pen)
            painter.drawRect(rect.adjusted(0, 0, -2, -2))
        if box.comment:
            painter.fillRect(rect.right() - 4, rect.top(), 4, 4, colour("keyword"))

    def _text(self, area: Area, rect: QRect, box: Box, covered: set[tuple[int, int]] | None) -> None:
        painter, look, mirrored = self._painter, self._looks[box.look], self._page.right_to_left
        brush, text = self._brush(box.look, box.mark), box.text[:_LONGEST_DRAWN]
        side = look.across or ("right" if box.is_number or mirrored or _starts_at_right(text) else "left")
        flags = _SIDES[side]
        indent = look.indent * Space.NEAR
        inner = rect.adjusted(PADDING + indent * (side == "left"), 0, -PADDING - indent * (side == "right"), 0)
        if look.wraps and not box.is_number and rect.height() >= 2 * brush.metrics.height():
            flags |= Qt.TextFlag.TextWordWrap
            if brush.metrics.boundingRect(inner, flags, text).height() > rect.height():
                flags = flags & ~Qt.AlignmentFlag.AlignVCenter.value | Qt.AlignmentFlag.AlignTop.value
        elif (missing := brush.metrics.horizontalAdvance(text := text.replace("\n", " ")) - inner.width()) > 0:
            if covered is not None and not (box.is_number or look.wraps):
                is_centred = side == "center"
                left = self._run_on(area, -1, missing // (1 + is_centred), covered) if side != "left" else 0
                right = self._run_on(area, 1, missing // (1 + is_centred), covered) if side != "right" else 0
                inner.adjust(-left, 0, right, 0)
            text = brush.metrics.elidedText(text, Qt.TextElideMode.ElideRight, inner.width() + 1)
        if brush is not self._last_brush:
            self._last_brush = brush
            painter.setFont(brush.font)
            painter.setPen(brush.ink)
        painter.drawText(inner, flags, text)

    def _run_on(self, area: Area, way: int, wanted: int, covered: set[tuple[int, int]]) -> int:
        """Return how many pixels of empty cells a text gets to its left (-1) or right (1), and clear their lines."""
        row, at, gained = area[0], area[1], 0
        own, step = self._looks[self._page.box(row, at).look], -way if self._page.right_to_left else way
        while gained <= wanted and 0 <= (at := at + step) < self._table.model().columnCount():
            if (box := self._page.box(row, at)).text or (row, at) in covered:
                break
            rect = self._rect((row, at, row, at))
            if not (box.mark or self._looks[box.look].fill or own.fill):
                x = rect.left() - 1 if way > 0 else rect.right()
                self._painter.fillRect(x, rect.top(), 2, rect.height() - 1, colour("page"))
            gained += rect.width()
        return gained


def _starts_at_right(text: str) -> bool:
    return "\u0590" <= text[0] <= "\u08ff"
