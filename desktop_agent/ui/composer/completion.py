"""This module offers ways to finish what is being typed in the message box."""

from collections.abc import Sequence
from functools import cached_property
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QFrame, QTextEdit

from desktop_agent.ui_kit.controls.announcing import announce
from desktop_agent.ui_kit.controls.rows import Row, RowList
from desktop_agent.ui_kit.controls.widgets import boxed, column

T = TypeVar("T")

_ROWS = 6
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_ACCEPTING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)


class Completion(QObject, Generic[T]):
    """The list is a child of the window, not a window of its own, so the box keeps the keyboard and input method."""

    def __init__(self, box: QTextEdit, name: str) -> None:
        super().__init__(box)
        self._box, self._name = box, name
        self._typed: str | None = None
        self._composing = False
        self._open = False
        box.textChanged.connect(self._follow)
        box.cursorPositionChanged.connect(self._follow)
        box.installEventFilter(self)

    @cached_property
    def list(self) -> RowList[T]:
        choices: RowList[T] = RowList(self._name, self._describe)
        choices.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        choices.clicked.connect(self._complete)
        return choices

    @cached_property
    def popup(self) -> QFrame:
        popup = boxed(column(self.list, margins=(6, 6, 6, 6)), "card")
        popup.setParent(self._box)
        popup.hide()
        self._box.destroyed.connect(popup.deleteLater)
        return popup

    def _describe(self, choice: T) -> Row:
        raise NotImplementedError

    def _typed_before(self, cursor: QTextCursor) -> str | None:
        """Return the text to complete, or None if the cursor is not at the end of any."""
        raise NotImplementedError

    def _look_up(self, typed: str, *, afresh: bool) -> None:
        """Find the choices for what was typed, and pass them to `_offer`, now or later."""
        raise NotImplementedError

    def _insert(self, choice: T, cursor: QTextCursor) -> None:
        """Put the choice in place of the typed part, which `cursor` has selected."""
        raise NotImplementedError

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent):
            self._composing = bool(event.preeditString())
        elif isinstance(event, QKeyEvent):
            return self._open and not self._composing and self._handle_key(event)
        elif event.type() in (QEvent.Type.FocusOut, QEvent.Type.Hide):
            self._close()
        elif event.type() == QEvent.Type.Resize and self._open:
            self._place()
        return False

    def _handle_key(self, event: QKeyEvent) -> bool:
        key = event.key()
        modified = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if modified or key not in (*_STEPS, *_ACCEPTING, Qt.Key.Key_Escape):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()  # Or Esc would stop the turn.
        elif event.type() != QEvent.Type.KeyPress:
            return False
        elif key in _STEPS:
            number = (self.list.currentIndex().row() + _STEPS[key]) % len(self.list.items)
            self.list.setCurrentIndex(self.list.model().index(number, 0))
            self._announce()
        elif key in _ACCEPTING:
            self._complete()
        else:
            self._close()
        return True

    def _follow(self) -> None:
        cursor = self._box.textCursor()
        earlier, self._typed = self._typed, None if cursor.hasSelection() else self._typed_before(cursor)
        if self._typed is None:
            self._close()
        elif self._typed != earlier:
            self._look_up(self._typed, afresh=earlier is None)

    def _close(self) -> None:
        if self._open:
            self._open = False
            self.popup.hide()

    def _announce(self) -> None:
        announce(self._box, self.list.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole))

    def _offer(self, choices: Sequence[T]) -> None:
        if not choices or not self._box.isVisible():
            self._close()
            return
        self._open = True
        self.list.show_items(choices)
        self.list.choose_first()
        self._announce()
        if self.popup.parentWidget() is not self._box.window():
            self.popup.setParent(self._box.window())
        self._place()
        self.popup.show()
        self.popup.raise_()

    def _place(self) -> None:
        card = self._box.parentWidget() or self._box
        corner = card.mapTo(self._box.window(), QPoint())
        height = min(self.list.sizeHintForRow(0) * min(len(self.list.items), _ROWS) + 14, corner.y() - 12)
        self.popup.setFixedSize(card.width(), max(height, 40))
        self.popup.move(corner.x(), corner.y() - self.popup.height() - 6)

    def _complete(self) -> None:
        if (choice := self.list.chosen) and self._typed is not None:
            cursor = self._box.textCursor()
            end = cursor.position()
            cursor.setPosition(end - len(self._typed.encode("utf-16-le")) // 2)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            self._insert(choice, cursor)
            self._box.setTextCursor(cursor)
