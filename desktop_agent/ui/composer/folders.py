"""This strip shows the further folders that a chat works in, each with a button that removes it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea

from desktop_agent.core.base.wording import printable
from desktop_agent.core.protocol.folders import MARK, folder_names
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, boxed, clear_layout, row
from desktop_agent.ui_kit.style.icons import icon
from desktop_agent.ui_kit.style.theme import theme
from desktop_agent.ui_kit.style.tokens import Icon
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.wording import tooltip

_WIDEST_NAME = 170
_CHIP_HEIGHT = 30
_SCROLL_BAR = 12


class FolderStrip(QScrollArea):
    removed = Signal(Path)

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self._shown: tuple[Path, ...] = ()
        self.chips: list[FolderChip] = []
        self._row = row(spacing=6)
        self.setAccessibleName(tr("Further folders"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        intro = Label(tr("Also works in"), role="muted", wrap=False)
        content = boxed(row(intro, self._row, STRETCH))
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.horizontalScrollBar().rangeChanged.connect(self._fit)
        self._fit()
        self.hide()

    def show_folders(self, folders: tuple[Path, ...]) -> None:
        if folders == self._shown:
            return
        self._shown = folders
        clear_layout(self._row)
        self.chips = [FolderChip(folder, name.removeprefix(MARK)) for folder, name in folder_names(folders).items()]
        for chip in self.chips:
            chip.removed.connect(partial(self.removed.emit, chip.folder))
            self._row.addWidget(chip)
        self.setVisible(bool(folders))

    def _fit(self) -> None:
        self.setFixedHeight(_CHIP_HEIGHT + (_SCROLL_BAR if self.horizontalScrollBar().maximum() else 0))


class FolderChip(QFrame):
    removed = Signal()

    def __init__(self, folder: Path, name: str) -> None:
        super().__init__()
        self.folder, self.name = folder, printable(name)
        self.setProperty("role", "strip")
        self.setToolTip(tooltip(printable(str(folder))))
        self.setFixedHeight(_CHIP_HEIGHT)
        self._mark = QLabel()
        label = Label(self.fontMetrics().elidedText(self.name, Qt.TextElideMode.ElideMiddle, _WIDEST_NAME), wrap=False)
        tip = tr("Stop working in {name}", name=self.name)
        self.remove_button = Button("", self.removed.emit, role="quiet", symbol="close", tip=tip)
        self.remove_button.setFixedSize(24, 24)
        self.setLayout(row(self._mark, label, self.remove_button, spacing=6, margins=(8, 2, 4, 2)))
        self._tint()
        theme().changed.connect(self._tint)

    def _tint(self) -> None:
        self._mark.setPixmap(icon("folder", size=Icon.MEDIUM).pixmap(Icon.MEDIUM, Icon.MEDIUM))
