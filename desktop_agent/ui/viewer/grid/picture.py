"""This view shows a sheet as a picture, which is how its charts are seen."""

from collections.abc import Callable
from threading import Event

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPixmap, QResizeEvent
from PySide6.QtWidgets import QScrollArea
from shiboken6 import isValid

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.grid.book import Page
from desktop_agent.ui_kit.controls.widgets import Label
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase

# A picture from the top of a sheet holds about this many rows.
_SCREENFUL = 40


class SheetPicture(QScrollArea):
    def __init__(self, content: Callable[[], bytes], name: str, pages: list[Page], index: int) -> None:
        super().__init__()
        self.setAccessibleName(tr("Picture of the sheet {name}", name=pages[index].name))
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would change the picture's height, and so its own need.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.image, self.label = QImage(), Label(tr("Drawing the charts…"), "muted")
        self.label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setWidget(self.label)
        stop = Event()
        self.destroyed.connect(stop.set)

        def draw() -> QImage:
            from desktop_agent.documents.render.pages import draw_sheets

            row = pages[index].drawn_at if pages[index].drawn_at > _SCREENFUL else 1
            drawn = draw_sheets(content(), name, [page.name for page in pages], {index: row}, stop)
            return QImage.fromData(drawn.pictures[0])

        spawn(self._load(draw))

    async def _load(self, draw: Callable[[], QImage]) -> None:
        try:
            self.image = await run_in_thread(draw)
        except DocumentError as error:
            if isValid(self):
                self.label.setText(tr("The charts cannot be shown, because {cause}.", cause=phrase(error.cause)))
        if isValid(self):
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        if not self.image.isNull():
            ratio = self.devicePixelRatio()
            width = round(min(self.viewport().width(), self.image.width()) * ratio)
            fitted = QPixmap.fromImage(self.image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation))
            fitted.setDevicePixelRatio(ratio)
            self.label.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignHCenter)
            self.label.setPixmap(fitted)
