"""This widget shows any file as it looks."""

from PySide6.QtWidgets import QWidget

from desktop_agent.ui_kit.controls.widgets import OneLine, column
from .shown import Shown


class FileViewer(QWidget):
    def __init__(self, *, heading: bool = True) -> None:
        super().__init__()
        self.shown: Shown | None = None
        self._name = OneLine(bold=True)
        self.setLayout(column(self._name, None))
        self._name.setVisible(heading)

    def show_file(self, shown: Shown) -> None:
        self.shown = shown
        self._name.setText(shown.name)
