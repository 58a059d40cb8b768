"""This widget keeps technical detail folded away until it is asked for."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_agent.ui_kit.style.tokens import Space
from .widgets import STRETCH, Button, column, row


class Disclosure(QWidget):
    # Whether the content shows.
    toggled = Signal(bool)

    def __init__(self, title: str, content: QWidget, shown: bool = False) -> None:
        super().__init__()
        self.content = content
        self.button = Button(title, role="disclosure", symbol="down")
        self.button.setAccessibleName(title)
        # A screen reader then says whether it is open.
        self.button.setCheckable(True)
        self.setLayout(column(row(self.button, STRETCH), (content, 1), spacing=Space.TIGHT))
        self.button.setChecked(shown)
        self._show(shown)
        self.button.toggled.connect(self._show)

    def set_shown(self, shown: bool) -> None:
        self.button.setChecked(shown)

    def _show(self, shown: bool) -> None:
        self.content.setVisible(shown)
        self.button.set_symbol("down" if shown else "left" if self.isRightToLeft() else "right", "muted")
        self.setSizePolicy(
            QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred if shown else QSizePolicy.Policy.Fixed
        )
        self.toggled.emit(shown)
