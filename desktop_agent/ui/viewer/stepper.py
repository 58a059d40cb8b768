"""This control says which change is on show, and steps to the next or the previous one."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop_agent.ui_kit.controls.announcing import announce
from desktop_agent.ui_kit.controls.widgets import Button, Label, row
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.text.language import tr


class ChangeStepper(QWidget):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.label = Label(role="muted", scale=Type.SMALL, wrap=False)
        self.previous = Button("", lambda: self._step(-1), role="quiet", symbol="up", tip=tr("Previous change"))
        self.next = Button("", lambda: self._step(1), role="quiet", symbol="down", tip=tr("Next change"))
        self.setLayout(row(self.label, Space.TIGHT, self.previous, self.next, spacing=0))
        self.count = self.index = 0

    def set_count(self, count: int, index: int = 0) -> None:
        self.count, self.index = count, index
        self.label.setText(tr("Change {number} of {total}", number=index + 1, total=count))
        self.setVisible(count > 0)

    def _step(self, step: int) -> None:
        self.set_count(self.count, (self.index + step) % self.count)
        self.chosen.emit(self.index)
        announce(self, self.label.text())
