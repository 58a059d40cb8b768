"""This view shows text with some of its words marked, and draws a long one in slices so that nothing stalls."""

import time
from collections.abc import Iterator

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QShowEvent, QTextBlockFormat, QTextCharFormat, QTextCursor

from desktop_agent.ui_kit.controls.widgets import CodeView, choose_wrap_mode
from desktop_agent.ui_kit.style.theme import colour, font, theme
from desktop_agent.ui_kit.style.tokens import Type
from desktop_agent.ui_kit.text.language import follow_direction, keep_left_to_right

# Runs of text, each with its look: one of _MARKS, "label", "note", the name of a colour, or "" for none.
Line = list[tuple[str, str]]

_MARKS = {"added": "success", "+": "success", "removed": "danger", "-": "danger"}
_SLICE_SECONDS = 0.008
_LONG_LINE = 2_000
_FEWEST_LINES = 4
# A slice holds at least so many characters, so that the view never starts half empty.
_SMALLEST_SLICE = 1_500


class MarkedText(CodeView):
    """A subclass gives the lines. Nothing is drawn until the view is first shown."""

    def __init__(self, name: str, *, prose: bool = False) -> None:
        super().__init__(name)
        self._is_prose = prose
        if prose:
            self.setFont(font())
        else:
            keep_left_to_right(self)
        self._left: Iterator[tuple[int, Line]] | None = None
        self._slices = QTimer(self, singleShot=True)
        self._slices.timeout.connect(self._draw_slice)
        theme().changed.connect(self._redraw)

    def lines(self) -> Iterator[Line]:
        raise NotImplementedError

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(100, (_FEWEST_LINES + 1) * self.fontMetrics().lineSpacing())

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._left is None:
            self._left = iter(())
            self._redraw()

    def _redraw(self) -> None:
        if self._left is not None:
            self.clear()
            self._left = enumerate(self.lines())
            self._draw_slice()
            self.moveCursor(QTextCursor.MoveOperation.Start)

    def _draw_slice(self) -> None:
        deadline, styles = time.monotonic() + _SLICE_SECONDS, dict[str, QTextCharFormat]()
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        start = cursor.position()
        written = []
        cursor.beginEditBlock()
        for number, line in self._left or ():
            if number:
                cursor.insertBlock(QTextBlockFormat(), QTextCharFormat())
            for text, look in line:
                if len(text) > _LONG_LINE:
                    choose_wrap_mode(self, text)
                written.append(text)
                if look not in styles:
                    styles[look] = _style(look)
                cursor.insertText(text, styles[look])
            if time.monotonic() > deadline and cursor.position() - start > _SMALLEST_SLICE:
                self._slices.start()
                break
        cursor.endEditBlock()
        if self._is_prose:
            follow_direction(self, "".join(written))


def _style(look: str) -> QTextCharFormat:
    style = QTextCharFormat()
    tint = _MARKS.get(look) or ("muted" if look in ("label", "note") else look or "text")
    style.setForeground(colour(tint))
    if look in _MARKS:
        style.setBackground(colour(f"{tint}_wash"))
    if look == "label":
        style.setFont(font(Type.CAPTION, bold=True))
    style.setFontStrikeOut(look == "removed")
    style.setFontUnderline(look == "added")
    return style
