"""These are the small widgets that every pane is made of. None of them reads its text as markup."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPaintEvent, QTextCursor, QTextOption
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QStyle,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from desktop_agent.ui_kit.style.icons import icon
from desktop_agent.ui_kit.style.theme import font, theme
from desktop_agent.ui_kit.style.tokens import Icon, Space, Type

# The widest that a column of text gets.
COLUMN = 780
STRETCH = None
_TAIL = 8_000
_LONGEST_WORD = 2_000


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().polish(widget)


def choose_wrap_mode(view: QTextEdit | QPlainTextEdit, text: str) -> None:
    """Wrap anywhere if the text has a very long word, since Qt takes quadratic time to look for spaces in it."""
    unbroken = max(map(len, text.split()), default=0) > _LONGEST_WORD
    modes = QTextOption.WrapMode
    view.setWordWrapMode(modes.WrapAnywhere if unbroken else modes.WrapAtWordBoundaryOrAnywhere)


class Label(QLabel):
    def __init__(
        self, text: str = "", role: str = "", *, scale: float = 1, bold: bool = False, wrap: bool = True
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        if scale != 1 or bold:
            self.setFont(font(scale, bold=bold))

    def setAlignment(self, alignment: Qt.AlignmentFlag) -> None:
        """Align the text. By default it starts at the window's own side, whatever its script."""
        if not alignment & Qt.AlignmentFlag.AlignHorizontal_Mask:
            alignment = QStyle.visualAlignment(self.layoutDirection(), alignment | Qt.AlignmentFlag.AlignLeft)
        super().setAlignment(alignment)

    def selectable(self) -> Self:
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        return self

    def say(self, text: str, role: str | None = None) -> None:
        """Show the text, or hide the label if the text is empty."""
        self.setText(text)
        self.setVisible(bool(text))
        if role is not None:
            set_role(self, role)


class OneLine(Label):
    """This label ends in an ellipsis rather than widening its pane."""

    def __init__(self, text: str = "", role: str = "", *, scale: float = 1, bold: bool = False) -> None:
        super().__init__(text, role, scale=scale, bold=bold, wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)
            painter.drawText(self.rect(), QStyle.visualAlignment(self.layoutDirection(), self.alignment()), text)


class Button(QPushButton):
    """This button never becomes a dialog's default by itself, so Enter presses it only if the dialog says so."""

    def __init__(
        self, text: str, action: Callable[[], object] | None = None, *, role: str = "", symbol: str = "", tip: str = ""
    ) -> None:
        super().__init__()
        self._symbol = symbol
        self.setProperty("role", role)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tip)
        self.set_label(text)
        if not text:
            self.setAccessibleName(tip)
        if action:
            self.clicked.connect(lambda: action())
        if symbol:
            self.setIconSize(QSize(Icon.SMALL, Icon.SMALL))
            theme().changed.connect(self._tint)
            self.set_symbol(symbol, "on_accent" if role in ("primary", "round") else "muted")

    def set_symbol(self, symbol: str, tint: str) -> None:
        self._symbol, self._symbol_tint = symbol, tint
        self._tint()

    def set_label(self, text: str) -> None:
        self.setText((" " if self._symbol and text else "") + text.replace("&", "&&"))

    def _tint(self) -> None:
        drawn = QIcon(icon(self._symbol, self._symbol_tint))
        if self._symbol_tint == "on_accent":
            # Qt's own greying would leave it unseen on a disabled button.
            drawn.addPixmap(icon(self._symbol).pixmap(3 * Icon.SMALL), QIcon.Mode.Disabled)
        self.setIcon(drawn)


class CodeView(QPlainTextEdit):
    def __init__(self, name: str, text: str = "") -> None:
        super().__init__()
        self.setProperty("role", "code")
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setAccessibleName(name)
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.setFont(font(Type.SMALL, fixed=True))
        self.setTabStopDistance(self.fontMetrics().horizontalAdvance("    "))
        self.document().setDocumentMargin(Space.NEAR)
        self.setPlainText(text)

    def setPlainText(self, text: str) -> None:
        choose_wrap_mode(self, text)
        super().setPlainText(text)

    def show_tail(self, text: str) -> None:
        """Show the end of output that keeps coming, unless the user has scrolled up."""
        bar = self.verticalScrollBar()
        if bar.value() == bar.maximum() and text[-_TAIL:] != self.toPlainText():
            self.setPlainText(text[-_TAIL:])
            self.moveCursor(QTextCursor.MoveOperation.End)
            bar.setValue(bar.maximum())

    def sizeHint(self) -> QSize:
        lines = self.blockCount() + self.document().characterCount() // 400
        return QSize(400, min(max(lines, 3), 40) * self.fontMetrics().lineSpacing() + 36)


class Fact(Label):
    """This label shows an icon before its sentence."""

    def __init__(self, text: str, symbol: str, tint: str) -> None:
        super().__init__(text, "muted")
        self._look = symbol, tint
        room = Icon.SMALL + Space.NEAR
        self.setContentsMargins(*((0, 0, room, 0) if self.isRightToLeft() else (room, 0, 0, 0)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            place = QRect(0, (self.fontMetrics().height() - Icon.SMALL) // 2, Icon.SMALL, Icon.SMALL)
            icon(*self._look).paint(painter, QStyle.visualRect(self.layoutDirection(), self.rect(), place))


class Banner(QFrame):
    """A banner shows a sentence on a coloured strip, with the buttons that deal with it."""

    def __init__(self, text: str, role: str, *buttons: QPushButton) -> None:
        super().__init__()
        self.setProperty("role", role)
        self.label = Label(text).selectable()
        self.setLayout(row((self.label, 1), *buttons, margins=(Space.APART, Space.NEAR, Space.NEAR, Space.NEAR)))

    def say(self, text: str) -> None:
        self.label.setText(text)
        self.setVisible(bool(text))


Piece = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None


def row(*pieces: Piece, spacing: int = Space.NEAR, margins: tuple[int, ...] = (0, 0, 0, 0)) -> QBoxLayout:
    """Lay pieces out side by side. Each is a widget or layout (perhaps with a stretch factor), a gap or STRETCH."""
    return _fill_layout(QHBoxLayout(), pieces, spacing, margins)


def column(*pieces: Piece, spacing: int = Space.NEAR, margins: tuple[int, ...] = (0, 0, 0, 0)) -> QBoxLayout:
    return _fill_layout(QVBoxLayout(), pieces, spacing, margins)


def boxed(layout: QLayout, role: str = "", width: int | None = None) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    if width:
        frame.setMaximumWidth(width)
    return frame


def centred(widget: QWidget) -> QBoxLayout:
    """Return a row that centres the widget and makes it as wide as its maximum allows."""
    return row(STRETCH, (widget, 1000), STRETCH, spacing=0)


def rule() -> QFrame:
    line = QFrame()
    line.setProperty("role", "rule")
    line.setFixedHeight(1)
    return line


def clear_layout(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def _fill_layout(box: QBoxLayout, pieces: tuple[Piece, ...], spacing: int, margins: tuple[int, ...]) -> QBoxLayout:
    box.setSpacing(spacing)
    start, top, end, bottom = margins
    # Qt mirrors a layout's contents, but not its margins.
    box.setContentsMargins(*((end, top, start, bottom) if QGuiApplication.isRightToLeft() else margins))
    for piece in pieces:
        content, stretch = piece if isinstance(piece, tuple) else (piece, 0)
        if content is None:
            box.addStretch(1)
        elif isinstance(content, int):
            box.addSpacing(content)
        elif isinstance(content, QLayout):
            box.addLayout(content, stretch)
        else:
            box.addWidget(content, stretch)
    return box
