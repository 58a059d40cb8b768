"""These widgets float over the foot of the transcript: a button that jumps to its end, and a brief notice."""

from functools import cached_property

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from desktop_agent.ui_kit.controls.announcing import announce
from desktop_agent.ui_kit.controls.widgets import Button, Label, boxed, row
from desktop_agent.ui_kit.style.tokens import Radius, Space
from desktop_agent.ui_kit.text.language import tr
from .view import Transcript

_SHOWN_MS = 1_400
_JUMP = 32
# Nearer the end than this, the button would only be in the way.
_FAR = 60


class Overlays(QObject):
    def __init__(self, view: Transcript) -> None:
        super().__init__(view)
        self._view = view
        self._offering = False
        self._fade = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._fade.timeout.connect(lambda: self.note.hide())
        view.moved.connect(self._follow)
        view.verticalScrollBar().rangeChanged.connect(self._follow)

    @cached_property
    def jump_button(self) -> Button:
        button = Button("", self._view.show_end, symbol="down", tip=tr("Jump to the end"))
        button.setParent(self._view)
        button.setFixedSize(_JUMP, _JUMP)
        button.setStyleSheet(f"QPushButton {{ border-radius: {_JUMP // 2}px; padding: 0; }}")
        return button

    @cached_property
    def words(self) -> Label:
        return Label(wrap=False)

    @cached_property
    def note(self) -> QWidget:
        note = boxed(row(self.words, margins=(Space.APART, Space.TIGHT, Space.APART, Space.TIGHT)), "card")
        note.setStyleSheet(f"QFrame {{ border-radius: {Radius.PANEL}px; }}")
        note.setParent(self._view.parentWidget())
        return note

    def acknowledge(self, text: str) -> None:
        self.words.setText(text)
        self.note.adjustSize()
        area = self._view.geometry()
        self.note.move(area.center().x() - self.note.width() // 2, area.bottom() - _JUMP - 2 * Space.PAGE)
        self.note.show()
        self.note.raise_()
        self._fade.start()
        announce(self._view, text)

    def _follow(self) -> None:
        view, bar = self._view, self._view.verticalScrollBar()
        away = not view.following and (bar.maximum() - bar.value() > _FAR or not view.holds_end)
        if away or self._offering:
            self._offering = away
            self.jump_button.move((view.width() - _JUMP) // 2, view.height() - _JUMP - Space.NEAR)
            self.jump_button.setVisible(away)
