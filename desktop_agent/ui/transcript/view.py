"""The transcript keeps only a moving part of the timeline drawn, so that a long chat costs no more."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QMimeData, QPoint, QRect, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import (
    QDesktopServices,
    QFocusEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTextCursor,
    QTextOption,
    QWheelEvent,
)
from PySide6.QtWidgets import QTextBrowser, QWidget

from desktop_agent.ui.chat.timeline import Answer, Item, Said, Sources, Steps, Thought, Timeline
from desktop_agent.ui_kit.controls.widgets import COLUMN
from desktop_agent.ui_kit.style.theme import colour, theme
from desktop_agent.ui_kit.style.tokens import Radius, Space
from desktop_agent.ui_kit.text.language import tr
from .backdrop import paint_backdrop
from .drawing.items import Drawn, ItemDrawer, erase
from .drawing.markdown import is_safe_link
from .drawing.pen import END_OF_DIRECTION, FILLER, INDENT, LEFT_TO_RIGHT, PADDING, PANEL, Ink, Pen
from .drawing.pictures import Pictures

_PAGE_ITEMS = 40
_PAGE_CHARACTERS = 20_000
_MOST_ITEMS = 200
_MOST_CHARACTERS = 300_000
_FLUSH_MS = 35
# Drawing stops after this long, so that the window can respond.
# Timed with `perf_counter`, since on Windows `monotonic` may tick only every 16 ms.
_SLICE_SECONDS = 0.003
_UNSEEN = dict.fromkeys(map(ord, f"{FILLER}{LEFT_TO_RIGHT}{END_OF_DIRECTION}\u2068"))


class Transcript(QTextBrowser):
    # The name of a link that the user clicked, and what it is about.
    acted = Signal(str, object)
    # Other text is in view, or the same text in another place.
    moved = Signal()
    # Long answers that were being drawn a slice at a time are now whole.
    caught_up = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Conversation"))
        self.setOpenLinks(False)
        self.setUndoRedoEnabled(False)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setTabStopDistance(32)
        # The bar keeps its room, since all the text would be laid out again when it came. As much is kept opposite it.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._gutter = self.verticalScrollBar().sizeHint().width()
        self.setViewportMargins(*((0, 0, self._gutter, 0) if self.isRightToLeft() else (self._gutter, 0, 0, 0)))
        self.pictures = Pictures(self, lambda: self._drawn, self._draw_again)
        self._drawer = ItemDrawer(self._act, self.pictures)
        self._timeline = Timeline()
        self._first = 0
        self._drawn: list[Drawn] = []
        self.marked: Item | None = None
        # It keeps its place in the view while a long answer before it is still being drawn.
        self._pinned: Drawn | None = None
        self.holds_end = True
        self.following = True
        self._editing = False
        self._tabbed_into = False
        self._pending = False
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._flush_pending)
        self.anchorClicked.connect(self._open)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.verticalScrollBar().rangeChanged.connect(self._keep_following)
        theme().changed.connect(self._redraw)

    @property
    def items(self) -> list[Item]:
        return self._timeline.items

    @property
    def behind(self) -> bool:
        return any(drawn.behind for drawn in self._drawn)

    def show_timeline(self, timeline: Timeline) -> None:
        self._timeline, self.marked = timeline, None
        self.following = self.holds_end = True
        self._first = self._page_before(len(timeline.items))
        self._drawn = [Drawn(item) for item in timeline.items[self._first :]]
        self._redraw()

    def replace_timeline(self, timeline: Timeline) -> None:
        """Switch to another timeline of the same chat, such as the whole after its tail, without moving the view."""
        slot = next((n for n in reversed(range(len(self._drawn))) if self._drawn[n].item.entry), None)
        items, old = timeline.items, self._drawn[slot].item if slot is not None else Item()
        twins = (n for n in reversed(range(len(items))) if items[n].entry == old.entry and type(items[n]) is type(old))
        if slot is None or (first := next(twins, -1) - slot) < 0:
            self.show_timeline(timeline)
            return
        with self._holding_still():
            self._timeline, self._first = timeline, first
            for drawn, item in zip(self._drawn, items[first : first + len(self._drawn)], strict=False):
                self.marked = item if drawn.item is self.marked else self.marked
                drawn.take_over(item)
            if self.following and (earlier := self._page_before(len(items))) < first:
                self._drawn[:0] = map(Drawn, items[earlier:first])
                self._first = earlier
            self._flush()

    def set_zoom(self, factor: float) -> None:
        if factor != self._drawer.zoom:
            self._drawer.zoom = factor
            self._redraw()

    def reveal(self, item: Item, *, unfold: bool = False) -> Drawn:
        """Draw the item, or the start of a long one, and stop following the end. This does not scroll."""
        self.following = False
        if unfold and isinstance(item, Said | Steps | Thought) and not item.unfolded:
            item.unfolded = True
            item.version += 1
        if not self.drawn_for(item):
            number = self.items.index(item)
            self._first = max(number - 3, self._page_before(number))
            end = number + max(_page_length(self.items[number : number + _PAGE_ITEMS]), 1)
            self._drawn = [Drawn(each) for each in self.items[self._first : end]]
            self.holds_end = end == len(self.items)
            self._clear()
        self._flush()
        self._pinned = found = next(drawn for drawn in self._drawn if drawn.item is item)
        return found

    def scroll_to(self, position: int) -> None:
        """Bring a place in the document well into view, unless it is there already."""
        self._editing = True
        self._lay_out()
        cursor, bar = QTextCursor(self.document()), self.verticalScrollBar()
        cursor.setPosition(position)
        place, height = self.cursorRect(cursor), self.viewport().height()
        if place.top() < 2 * Space.PAGE or place.bottom() > height - 2 * Space.PAGE:
            bar.setValue(bar.value() + place.top() - height // 3)
        self._editing = False
        self._scrolled(bar.value())

    def go_to(self, item: Item) -> None:
        """Scroll to the item and mark it."""
        self.scroll_to(self.span_of(self.reveal(item))[0] + 1)
        self.mark(item)

    def mark(self, item: Item | None) -> None:
        if item is not self.marked:
            self.marked = item
            self.viewport().update()

    def drawn_for(self, item: Item | None) -> Drawn | None:
        return next((drawn for drawn in self._drawn if drawn.item is item), None)

    def drawn_at(self, position: int) -> Drawn | None:
        end = len(FILLER)
        return next((drawn for drawn in self._drawn if position <= (end := end + drawn.length)), None)

    def span_of(self, drawn: Drawn) -> tuple[int, int]:
        start = self._start_of(self._drawn.index(drawn))
        return start, start + drawn.length

    def area_of(self, drawn: Drawn) -> QRect:
        """Return the item's rectangle in the viewport, as wide as the column."""
        document, (start, end) = self.document(), self.span_of(drawn)
        first, last = document.findBlock(start + 1), document.findBlock(end)
        above, below = (PADDING if block.blockFormat().property(PANEL) else 0 for block in (first, last))
        top = round(document.documentLayout().blockBoundingRect(first).top()) - above
        bottom = round(document.documentLayout().blockBoundingRect(last).bottom()) + below
        side = int(document.rootFrame().frameFormat().leftMargin())
        return QRect(side, top - self.verticalScrollBar().value(), self.viewport().width() - 2 * side, bottom - top)

    def show_end(self) -> None:
        if not self.holds_end:
            self.show_timeline(self._timeline)
        self.following = True
        self._keep_following()
        self.moved.emit()

    def refresh(self) -> None:
        """Draw the first change at once, and gather those that follow for a moment."""
        self._pending = True
        if not self._pause.isActive() or self._reply_has_begun():
            self._flush_pending()

    def _reply_has_begun(self) -> bool:
        """Tell whether a reply's first words are undrawn. They skip the pause that follows the user's message."""
        last = self.items[-1] if self.holds_end and self.items else None
        return isinstance(last, Answer | Thought) and not (self._drawn and self._drawn[-1].item is last)

    def _flush_pending(self) -> None:
        if self._pending:
            self._pending = False
            began = time.perf_counter()
            self._flush()
            # What cannot be cut into pieces is drawn whole each time, and must still leave the window its time.
            if not self._pending:
                self._pause.start(max(_FLUSH_MS, round((time.perf_counter() - began) * 3000)))
            # Even if it was not behind just now: revealing an item draws too, and may have drawn the last of it.
            if not self.behind:
                self.caught_up.emit()

    def _clear(self) -> None:
        self._editing, self._pinned = True, None
        self.clear()
        self.document().setIndentWidth(INDENT * self._drawer.zoom)
        Pen(QTextCursor(self.document())).write(FILLER, Ink(scale=0.1))
        self._set_margins()
        for drawn in self._drawn:
            drawn.reset()

    def _redraw(self) -> None:
        with self._holding_still():
            self._clear()
            self._flush(whole=not self.following)

    def _draw_again(self, drawn: Drawn) -> None:
        with self._holding_still():
            drawn.version = -1
            self._flush()

    @contextmanager
    def _holding_still(self) -> Iterator[None]:
        """Keep the item at the top of the view there, scrolled as far into it as it was."""
        following = self.following
        anchor = None if following else self.drawn_at(self.cursorForPosition(QPoint()).position())
        before = self.area_of(anchor) if anchor else QRect()
        yield
        if anchor in self._drawn and anchor:
            self._editing = True
            self._lay_out()
            after, bar = self.area_of(anchor), self.verticalScrollBar()
            wanted = round(before.top() * after.height() / max(before.height(), 1))
            bar.setValue(bar.value() + after.top() - (wanted if before.top() < 0 else before.top()))
            self._editing = False
        self.following = following
        self._keep_following()
        self.moved.emit()

    def _flush(self, *, whole: bool = False) -> None:
        items = self._timeline.items
        wanted = items[self._first : len(items) if self.holds_end else self._first + len(self._drawn)]
        with self._keeping_in_place(self._pushed_down()), self._edit() as cursor:
            kept = next((n for n, (d, i) in enumerate(zip(self._drawn, wanted, strict=False)) if d.item is not i), None)
            self._cut(cursor, len(wanted) if kept is None else kept, len(self._drawn))
            self._drawn += map(Drawn, wanted[len(self._drawn) :])
            self._draw_stale(cursor, whole=whole)
            if self.following:
                self._trim_start(cursor)
        self._keep_following()
        self.moved.emit()

    def _pushed_down(self) -> Drawn | None:
        if self.following or self._pinned not in self._drawn:
            return None
        return self._pinned if any(each.behind for each in self._drawn[: self._drawn.index(self._pinned)]) else None

    @contextmanager
    def _keeping_in_place(self, anchor: Drawn | None) -> Iterator[None]:
        bar = self.verticalScrollBar()
        offset = self._top_of(anchor) - bar.value() if anchor else 0
        yield
        if anchor:
            self._editing = True
            self._lay_out()
            bar.setValue(self._top_of(anchor) - offset)
            self._editing = False

    def _draw_stale(self, cursor: QTextCursor, *, whole: bool = False) -> None:
        """Draw the items that are out of date. What does not fit in a slice of time is left for the next."""
        start, deadline = len(FILLER), math.inf if whole else time.perf_counter() + _SLICE_SECONDS
        for drawn in self._drawn:
            if drawn.stale:
                self._drawer.update(drawn, cursor, start, deadline)
            start += drawn.length
        if any(drawn.stale for drawn in self._drawn):
            self._pending = True
            self._pause.start(1)

    def _start_of(self, number: int) -> int:
        return len(FILLER) + sum(drawn.length for drawn in self._drawn[:number])

    def _cut(self, cursor: QTextCursor, first: int, end: int) -> None:
        if first < end:
            erase(cursor, self._start_of(first), self._start_of(end) - self._start_of(first))
            del self._drawn[first:end]

    def _surplus(self, kept_first: list[Drawn]) -> int:
        characters = 0
        for count, drawn in enumerate(kept_first):
            if count >= _MOST_ITEMS or (characters > _MOST_CHARACTERS and count > _PAGE_ITEMS):
                return len(kept_first) - count
            characters += drawn.length
        return 0

    def _trim_start(self, cursor: QTextCursor) -> None:
        if surplus := self._surplus(self._drawn[::-1]):
            # A page at a time, since each cut lays out all that is left.
            surplus = max(surplus, min(_PAGE_ITEMS, len(self._drawn) // 4))
            self._cut(cursor, 0, surplus)
            self._first += surplus

    def _page_before(self, end: int) -> int:
        return end - _page_length(self._timeline.items[max(end - _PAGE_ITEMS, 0) : end][::-1])

    def _scrolled(self, value: int) -> None:
        if self._editing:
            return
        bar = self.verticalScrollBar()
        # The end of a half-drawn answer is not the end.
        complete = self.following or not self.behind
        self.following = self.holds_end and complete and value >= bar.maximum() - 8
        if value == 0 and self._first and not self.following:
            self._turn_page(back=True)
        elif value == bar.maximum() and complete and not self.holds_end:
            self._turn_page(back=False)
        self.moved.emit()

    def _turn_page(self, *, back: bool) -> None:
        """Draw more at one end and drop some at the other, leaving the text in view where it is."""
        items, self._pinned = self._timeline.items, self._drawn[0 if back else -1]
        with self._keeping_in_place(self._pinned), self._edit() as cursor:
            if back:
                first = self._page_before(self._first)
                self._drawn[:0] = map(Drawn, items[first : self._first])
                self._first = first
                self._draw_stale(cursor)
                self._cut(cursor, len(self._drawn) - self._surplus(self._drawn), len(self._drawn))
            else:
                following = items[self._first + len(self._drawn) :][:_PAGE_ITEMS]
                self._drawn += map(Drawn, following[: _page_length(following)])
                self._draw_stale(cursor)
                self._trim_start(cursor)
            self.holds_end = self._first + len(self._drawn) == len(items)

    def _top_of(self, drawn: Drawn) -> int:
        number = self._drawn.index(drawn) if drawn in self._drawn else 0
        block = self.document().findBlock(self._start_of(number) + 1)
        return round(self.document().documentLayout().blockBoundingRect(block).top())

    def _lay_out(self) -> None:
        self.document().documentLayout().blockBoundingRect(self.document().lastBlock())
        self.document().size()

    @contextmanager
    def _edit(self) -> Iterator[QTextCursor]:
        cursor = QTextCursor(self.document())
        self._editing = True
        cursor.beginEditBlock()
        try:
            yield cursor
        finally:
            cursor.endEditBlock()
            self._editing = False

    def _keep_following(self) -> None:
        self.verticalScrollBar().setEnabled(self.verticalScrollBar().maximum() > 0)
        if self.following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _act(self, name: str, about: object) -> None:
        if name == "fold" and isinstance(about, Said | Sources | Steps | Thought):
            about.unfolded = not about.unfolded
            about.version += 1
            self.following = self.following and isinstance(about, Thought) and about.live
            self._pinned = None
            self._flush()
        else:
            self.acted.emit(name, about)

    def _open(self, url: QUrl) -> None:
        address = url.toString()
        if is_safe_link(address):
            QDesktopServices.openUrl(url)
        elif action := next((drawn.links[address] for drawn in self._drawn if address in drawn.links), None):
            action()

    def _set_margins(self) -> None:
        root = self.document().rootFrame()
        frame, side = root.frameFormat(), max((self.viewport().width() - COLUMN) // 2, Space.PAGE - self._gutter)
        self.pictures.fit(self.viewport().width() - 2 * side)
        if frame.leftMargin() != side:
            frame.setMargin(side)
            frame.setTopMargin(4)
            frame.setBottomMargin(24)
            root.setFrameFormat(frame)

    def loadResource(self, kind: int, address: QUrl | str) -> QImage:
        return self.pictures.load(QUrl(address))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._editing = True
        self._set_margins()
        super().resizeEvent(event)
        self._editing = False
        self._keep_following()
        self.moved.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() not in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason):
            self._tabbed_into = event.reason() != Qt.FocusReason.MouseFocusReason
        super().focusInEvent(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        # From a button that floats over the text, Tab must move on, and not through the links again.
        return super().focusNextPrevChild(forwards) if self.hasFocus() else QWidget.focusNextPrevChild(self, forwards)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        if self._tabbed_into and self.hasFocus():
            self.viewport().update()  # Or the focus ring would scroll with the text.

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()  # The pane zooms.
        else:
            super().wheelEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            paint_backdrop(self, painter)
            painter.setPen(QPen(colour("accent"), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            if drawn := self.drawn_for(self.marked):
                margin = 0 if isinstance(drawn.item, Said) else Space.TIGHT
                area = self.area_of(drawn).adjusted(-2 * margin, -margin, 2 * margin, margin)
                painter.drawRoundedRect(area, Radius.PANEL, Radius.PANEL)
            if self._tabbed_into and self.hasFocus():
                painter.drawRoundedRect(self.viewport().rect().adjusted(2, 1, -2, -1), Radius.PANEL, Radius.PANEL)
        super().paintEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_End:
            self.show_end()
        elif event.key() == Qt.Key.Key_Home and self.items:
            self.scroll_to(self.span_of(self.reveal(self.items[0]))[0])
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mark(None)
        clicked_link = self.anchorAt(event.position().toPoint()) and not self.textCursor().hasSelection()
        super().mouseReleaseEvent(event)
        if clicked_link:
            # Qt leaves a dotted frame around the link, which only helps those who came by keyboard.
            scrolled, self._editing = self.verticalScrollBar().value(), True
            self.setTextCursor(self.cursorForPosition(event.position().toPoint()))
            self.verticalScrollBar().setValue(scrolled)
            self._editing = False

    def createMimeDataFromSelection(self) -> QMimeData:
        copied = QMimeData()
        copied.setText(self.textCursor().selection().toPlainText().translate(_UNSEEN))
        return copied


def _page_length(items: list[Item]) -> int:
    characters = 0
    for count, item in enumerate(items):
        if characters > _PAGE_CHARACTERS:
            return count
        characters += len(item.text) if type(item) is Answer else 0
    return len(items)
