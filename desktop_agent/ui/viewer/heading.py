"""The viewer's heading names the file, opens it, and lets it be dragged out."""

from collections.abc import Callable, Coroutine
from pathlib import Path, PurePath
from typing import Any

from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDrag, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from desktop_agent.core.base.wording import printable
from desktop_agent.ui_kit.controls.widgets import Button, OneLine, row
from desktop_agent.ui_kit.style.icons import icon
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.system.opening import open_file, show_in_folder
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import isolated, tr

_DRAGGED_ICON = 32


class Heading(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name = FileName()
        self.open = Button(tr("Open"), lambda: self._use(open_file))
        self.reveal = Button("", lambda: self._use(show_in_folder), role="quiet", symbol="folder")
        self.reveal.set_label(tr("Show in folder"))
        self.setLayout(row((self.name, 1), self.reveal, self.open, spacing=Space.TIGHT))
        self.set_file("", None)

    def set_file(self, name: str, place: Path | None) -> None:
        self.name.setText(isolated(printable(PurePath(name).name)))
        self.name.place = place
        self.name.setToolTip(tr("Drag the name to copy the file elsewhere.") if place else "")
        self.name.setCursor(Qt.CursorShape.OpenHandCursor if place else Qt.CursorShape.ArrowCursor)
        for button in (self.open, self.reveal):
            button.setVisible(bool(place))

    def _use(self, action: Callable[[Path], Coroutine[Any, Any, None]]) -> None:
        if self.name.place:
            spawn(action(self.name.place))


class FileName(OneLine):
    def __init__(self) -> None:
        super().__init__(bold=True)
        self.place: Path | None = None
        self._pressed = QPoint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_far = (event.position().toPoint() - self._pressed).manhattanLength() >= QApplication.startDragDistance()
        if self.place and is_far and event.buttons() & Qt.MouseButton.LeftButton:
            data, drag = QMimeData(), QDrag(self)
            data.setUrls([QUrl.fromLocalFile(str(self.place))])
            drag.setMimeData(data)
            drag.setPixmap(icon("file", "accent", _DRAGGED_ICON).pixmap(_DRAGGED_ICON))
            # A move would take the file away with no undo.
            drag.exec(Qt.DropAction.CopyAction)
