"""This widget scrolls through pages, and has each drawn as it comes into view."""

import asyncio
from bisect import bisect_right
from collections.abc import Iterator
from functools import partial
from itertools import accumulate, product

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QHideEvent,
    QImage,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.viewing.parts import OUTDATED, TILE, Mark, Tile
from desktop_agent.documents.viewing.viewing import PICTURE_SUFFIXES, Pages, Pixels, Viewing
from desktop_agent.ui_kit.style.theme import LIGHT, colour
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr

_GAP = Space.NEAR
# Room is always left for the scroll bar, or its coming would change the pages' height, and so its own need.
_BAR = 11
_WIDEST_FIT = 1100
_TALLEST_PAGE = 200_000
_ZOOMS = (0.1, 0.25, 0.33, 0.5, 0.67, 0.75, 0.9, 1, 1.25, 1.5, 2, 3, 4)
_KEPT_BYTES = 32_000_000
# Changed words are shown in type of this many pixels, if their lines then fit.
_READABLE = 11
# These are shares of a page: the height past which a mark is no line, and the usual width of the text.
_TALLEST_LINE, _TEXT_WIDTH = 0.06, 0.78
_STEP = 48
# Paper is white in either theme, so the marks' colours are fixed too.
_WASHES = {"added": QColor("#b5f0c4"), "removed": QColor("#ffcdc9")}
_INKS = {"added": QColor(LIGHT.success), "removed": QColor(LIGHT.danger)}


def fitting_width(room: int) -> int:
    """Return how wide a page is in a canvas that is `room` wide."""
    return max(_STEP, min(room - _BAR - 2 * _GAP, _WIDEST_FIT))


class PageCanvas(QAbstractScrollArea):
    moved = Signal()
    zoom_wanted = Signal(int)
    outdated = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFrameShape(QAbstractScrollArea.Shape.NoFrame)
        for bar in (self.verticalScrollBar(), self.horizontalScrollBar()):
            bar.setSingleStep(_STEP)
        self.tiles: dict[Tile, QImage] = {}
        self._drawing: asyncio.Task[None] | None = None
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.show_pages(None, None)

    def show_pages(self, viewing: Viewing | None, pages: Pages | None) -> None:
        if self._drawing:
            self._drawing.cancel()
        self._viewing, self._pages, self._drawing = viewing, pages, None
        self._sizes = pages.sizes if pages else []
        self._is_picture = bool(viewing and viewing.suffix in PICTURE_SUFFIXES)
        # A PDF is measured in points, which are larger than pixels.
        self._unit = 1 if self._is_picture else 96 / 72
        # It is a share of the true size, or None while the pages fit the width.
        self.zoom: float | None = None
        self._failed: set[int] = set()
        self._marks: dict[int, list[Mark]] = {}
        self._chosen: list[Mark] = []
        self._fate = "added"
        self._tops: list[int] = [_GAP]
        self.tiles.clear()
        if pages and pages.first:
            self._keep(*pages.first)
        self._lay_out()
        self.verticalScrollBar().setValue(0)

    @property
    def count(self) -> int:
        return len(self._sizes)

    @property
    def page(self) -> int:
        """Return the index of the page that is being read."""
        bar = self.verticalScrollBar()
        is_at_end = bar.value() == bar.maximum() > 0
        reach = min(self.viewport().height(), self._heights[self._page_at(bar.value())] if self._sizes else 0) // 2
        return max(0, self.count - 1) if is_at_end else self._page_at(bar.value() + reach * bool(bar.value()))

    @property
    def shown_zoom(self) -> float:
        return self.zoom or (self._widths[self.page] / self._true_width(self.page) if self._sizes else 1)

    def set_sizes(self, sizes: list[tuple[float, float]]) -> None:
        self._sizes = sizes
        self._lay_out()

    def set_marks(self, marks: list[Mark], fate: str) -> None:
        self._marks, self._fate = {}, fate
        for mark in marks:
            self._marks.setdefault(mark.page, []).append(mark)
        self.viewport().update()

    def set_zoom(self, zoom: float | None) -> None:
        self.zoom = zoom
        self._lay_out()

    def next_zoom(self, step: int) -> float:
        now = self.shown_zoom
        further = [zoom for zoom in _ZOOMS[::step] if (zoom - now) * step > 0.02]
        return further[0] if further else now

    def readable_zoom(self, page: int, type_size: float) -> float | None:
        """Return the zoom that best shows type of this size with its lines whole, or None if the page is to fit."""
        whole_lines = fitting_width(self.width()) / _TEXT_WIDTH / self._true_width(page)
        zoom = min(_READABLE / type_size / self._unit, whole_lines, 1.5) if type_size else 0
        return zoom if zoom * self._true_width(page) > fitting_width(self.width()) else None

    def go_to_page(self, index: int) -> None:
        self.verticalScrollBar().setValue(self._tops[max(0, min(index, self.count - 1))] - _GAP)

    def go_to_marks(self, marks: list[Mark]) -> None:
        self._chosen = marks
        self.viewport().update()
        if marks:
            across, down, view = self.horizontalScrollBar(), self.verticalScrollBar(), self.viewport().rect()
            across.setValue(across.maximum() // 2)
            box = self._box(marks[0])
            # Where whole lines do not fit, the words on both sides of the change should.
            are_lines_cut = view.width() < _TEXT_WIDTH * self._widths[marks[0].page]
            around = max(_GAP, (view.width() - box.width()) / 3 * are_lines_cut)
            box.adjust(-around, 0, around, 0)
            across.setValue(round(across.value() + min(box.left(), max(0, box.right() - view.width()))))
            down.setValue(round(down.value() + box.top() - max(_GAP, (view.height() - box.height()) / 3)))

    def place(self) -> tuple[int, float, float]:
        """Return the page at the top, how far down it the view starts, and how far across its middle is."""
        top, across = self.verticalScrollBar().value(), self.horizontalScrollBar()
        index = self._page_at(top)
        down = (top + _GAP - self._tops[index]) / max(
            1, self._tops[min(index + 1, len(self._tops) - 1)] - self._tops[index]
        )
        return index, down, across.value() / across.maximum() if across.maximum() else 0.5

    def go_to_place(self, index: int, down: float, across: float) -> None:
        if self._sizes:
            index = max(0, min(index, self.count - 1))
            top, bottom = self._tops[index : index + 2]
            self.verticalScrollBar().setValue(round(top - _GAP + down * (bottom - top)))
            self.horizontalScrollBar().setValue(round(across * self.horizontalScrollBar().maximum()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def hideEvent(self, event: QHideEvent) -> None:
        self.tiles.clear()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.viewport().update()
        self.moved.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and (turn := event.angleDelta().y()):
            self.zoom_wanted.emit(1 if turn > 0 else -1)
        else:
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1, Qt.Key.Key_0: 0}
        if event.key() in steps:
            self.zoom_wanted.emit(steps[event.key()])
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            bar = self.verticalScrollBar()
            bar.setValue(0 if event.key() == Qt.Key.Key_Home else bar.maximum())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), colour("panel"))
            for index in self._pages_in(view := QRectF(self.viewport().rect())):
                self._paint_page(painter, index)
            has_ring = self.hasFocus() and self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            painter.setPen(colour("accent" if has_ring else "outline"))
            painter.drawRect(view.adjusted(0.5, 0.5, -0.5, -0.5))
        if not self._drawing and self._missing():
            self._drawing = spawn(self._draw_missing())

    def _paint_page(self, painter: QPainter, index: int) -> None:
        frame, sharp = self._frame(index), self._pixels_across(index)
        painter.fillRect(frame.adjusted(-1, -1, 1, 1), colour("border"))
        painter.fillRect(frame, Qt.GlobalColor.white)
        is_whole = all(tile in self.tiles for tile in self._tiles_in(QRectF(self.viewport().rect()), index))
        # Until the sharp tiles come, those of another size stand in.
        for tile in sorted((tile for tile in self.tiles if tile.page == index), key=lambda tile: tile.width == sharp):
            if tile.width == sharp or not is_whole:
                scale = 1 / self.devicePixelRatio() if tile.width == sharp else frame.width() / tile.width
                corner = frame.topLeft() + QPointF(tile.column, tile.row) * TILE * scale
                painter.drawImage(QRectF(corner, self.tiles[tile].size().toSizeF() * scale), self.tiles[tile])
        if index in self._failed:
            painter.setPen(QColor(LIGHT.muted))
            painter.drawText(frame, Qt.AlignmentFlag.AlignCenter, tr("This page cannot be shown."))
        for mark in self._marks.get(index, ()):
            self._paint_mark(painter, mark)

    def _paint_mark(self, painter: QPainter, mark: Mark) -> None:
        box, is_chosen = self._box(mark).adjusted(-2, -1, 2, 1), mark in self._chosen
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if mark.left == mark.right:
            # Here words go or come in the other version.
            ink = _INKS["removed" if self._fate == "added" else "added"]
            painter.fillRect(box.adjusted(3, -2, 3 * is_chosen - 1 - is_chosen, 2), ink)
        else:
            is_large = mark.bottom - mark.top > _TALLEST_LINE
            if not is_large:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
                painter.fillRect(box, _WASHES[self._fate])
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            if is_chosen or is_large:
                painter.setPen(QPen(_INKS[self._fate], 2.5 if is_chosen and is_large else 1.2))
                painter.drawRoundedRect(box, 2, 2)
        painter.restore()

    def _lay_out(self) -> None:
        place, fitting, view = self.place(), fitting_width(self.width()), self.viewport()
        # Most pages have one of a few sizes.
        shown = {size: self._shown_size(*size, fitting) for size in set(self._sizes)}
        self._widths, self._heights = ([shown[size][side] for size in self._sizes] for side in (0, 1))
        self._tops = list(accumulate((height + _GAP for height in self._heights), initial=_GAP))
        self._span = max(self._widths, default=0) + 2 * _GAP
        for bar, whole, seen in (
            (self.verticalScrollBar(), self._tops[-1], view.height()),
            (self.horizontalScrollBar(), self._span if self.zoom else 0, view.width()),
        ):
            bar.setRange(0, max(0, whole - seen))
            bar.setPageStep(seen)
        self.go_to_place(*place)
        view.update()
        self.moved.emit()

    def _shown_size(self, width: float, height: float, fitting: int) -> tuple[int, int]:
        true = width * self._unit
        # A small picture is not blown up to fit.
        wanted = true * self.zoom if self.zoom else min(fitting, true) if self._is_picture else fitting
        shown = max(1, round(min(wanted, _TALLEST_PAGE * width / height)))
        return shown, max(1, round(shown * height / width))

    def _true_width(self, index: int) -> float:
        return self._sizes[index][0] * self._unit

    def _page_at(self, y: float) -> int:
        return max(0, min(bisect_right(self._tops, y + _GAP), len(self._tops) - 1) - 1)

    def _pages_in(self, view: QRectF) -> range:
        top = self.verticalScrollBar().value()
        return range(self._page_at(top + view.top()), min(self.count, self._page_at(top + view.bottom()) + 1))

    def _frame(self, index: int) -> QRectF:
        left = (
            max(self._span, self.viewport().width()) - self._widths[index]
        ) // 2 - self.horizontalScrollBar().value()
        top = self._tops[index] - self.verticalScrollBar().value()
        return QRectF(left, top, self._widths[index], self._heights[index])

    def _box(self, mark: Mark) -> QRectF:
        frame = self._frame(mark.page)
        box = QRectF(mark.left * frame.width(), mark.top * frame.height(), 0, 0)
        box.setBottomRight(QPointF(mark.right * frame.width(), mark.bottom * frame.height()))
        return box.translated(frame.topLeft())

    def _pixels_across(self, index: int) -> int:
        return round(self._widths[index] * self.devicePixelRatio())

    def _tiles_in(self, view: QRectF, index: int) -> Iterator[Tile]:
        frame, side = self._frame(index), TILE / self.devicePixelRatio()
        if not (part := (view & frame).translated(-frame.topLeft())).isEmpty():
            columns = range(int(part.left() / side), int((part.right() - 0.5) / side) + 1)
            rows = range(int(part.top() / side), int((part.bottom() - 0.5) / side) + 1)
            yield from (Tile(index, self._pixels_across(index), *at) for at in product(columns, rows))

    def _wanted(self) -> list[Tile]:
        """List the tiles in view, and then those half a screen further down."""
        view = QRectF(self.viewport().rect())
        views = (view, view.adjusted(0, 0, 0, view.height() / 2))
        return [tile for each in views for index in self._pages_in(each) for tile in self._tiles_in(each, index)]

    def _missing(self) -> Tile | None:
        wanted = self._wanted() if self.isVisible() else ()
        return next((tile for tile in wanted if tile not in self.tiles and tile.page not in self._failed), None)

    async def _draw_missing(self) -> None:
        viewing, pages = self._viewing, self._pages
        while viewing and pages and not viewing.stop.is_set() and (tile := self._missing()):
            try:
                pixels = await run_in_thread(partial(viewing.tile, pages.version, tile))
            except (DocumentError, OSError) as error:
                code = error.code if isinstance(error, DocumentError) else ""
                if viewing.stop.is_set() or code == "stopped":
                    continue
                self._failed.add(tile.page)
                if code == OUTDATED:
                    self.outdated.emit()
                    break
            else:
                if viewing.stop.is_set():
                    break
                self._keep(tile, pixels)
                self._trim()
            self.viewport().update()
        self._drawing = None

    def _keep(self, tile: Tile, pixels: Pixels) -> None:
        self.tiles[tile] = QImage(pixels.content, pixels.across, pixels.down, QImage.Format.Format_RGB32)

    def _trim(self) -> None:
        wanted, size = set(self._wanted()), sum(image.sizeInBytes() for image in self.tiles.values())
        for tile in [tile for tile in self.tiles if tile not in wanted]:
            if size > _KEPT_BYTES:
                size -= self.tiles.pop(tile).sizeInBytes()
