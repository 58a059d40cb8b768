"""This view shows the pages of a file as it will be, beside the present ones if it exists."""

from pathlib import Path
from threading import Event

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget
from shiboken6 import isValid

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.protocol.previews import NewVersion
from desktop_agent.documents.document import LARGEST_FILE, DocumentError
from desktop_agent.documents.render.versions import Drawing, draw_versions
from desktop_agent.ui_kit.controls.widgets import STRETCH, Label, boxed, column, row
from desktop_agent.ui_kit.style.theme import colour
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import isolated, tr, trn
from desktop_agent.ui_kit.text.phrases import phrase

_Images = list[tuple[QImage, QImage]]


class PagesView(QScrollArea):
    """The pages are drawn in the background, once the view is first shown."""

    def __init__(self, version: NewVersion) -> None:
        super().__init__()
        self.setAccessibleName(tr("Pages of {path}", path=version.path))
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would change the pages' height, and so its own need.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._version, self._stop, self._started = version, Event(), False
        self.destroyed.connect(self._stop.set)
        self._say(tr("Drawing the pages…"))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._started:
            self._started = True
            spawn(self._load())

    async def _load(self) -> None:
        version, stop = self._version, self._stop
        try:
            drawing, images = await run_in_thread(lambda: _draw(version, stop))
        except DocumentError as error:
            words = tr("The pages cannot be shown, because {cause}.", cause=phrase(error.cause))
        except OSError:
            words = tr("The pages cannot be shown, because the draft is no longer there.")
        else:
            if images and isValid(self):
                self._show(drawing, images)
                return
            words = tr("The pages look the same as before.")
        if isValid(self):
            self._say(words)

    def _say(self, words: str) -> None:
        label = Label(words, "muted")
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setWidget(label)

    def _show(self, drawing: Drawing, images: _Images) -> None:
        pages = column(spacing=Space.APART, margins=(0, 0, Space.NEAR, 0))
        for pair, (before, after) in zip(drawing.pairs, images, strict=True):
            place = _place(drawing.unit, pair.place)
            sides = ((tr("Now"), before), (tr("After the change"), after)) if self._version.before else (("", after),)
            pages.addLayout(row(*((_side(" · ".join(filter(None, (place, side))), image), 1) for side, image in sides)))
        if drawing.more:
            pages.addWidget(Label(trn("{n} more is not shown.", "{n} more are not shown.", drawing.more), "muted"))
        if drawing.is_approximate:
            pages.addWidget(Label(tr("In Office, the layout can differ a little."), "muted", scale=Type.CAPTION))
        pages.addStretch(1)
        self.setWidget(boxed(pages))


class PageView(QWidget):
    """This widget is as wide as it may be, and as tall as its page then needs."""

    def __init__(self, name: str, image: QImage) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.image = image

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(min(self.width(), self.image.width()) * self.image.height() // self.image.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        width = min(self.width(), self.image.width())
        frame = QRect(self.width() - width if self.isRightToLeft() else 0, 0, width, self.height())
        # The painter's own scaling skips pixels, which makes small print unreadable.
        size, smooth = frame.size() * self.devicePixelRatio(), Qt.TransformationMode.SmoothTransformation
        with QPainter(self) as painter:
            painter.drawImage(frame, self.image.scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio, smooth))
            painter.setPen(colour("outline"))
            painter.drawRect(frame.adjusted(0, 0, -1, -1))


def _side(caption: str, image: QImage) -> QWidget:
    page = Label(tr("There is no such page."), "muted") if image.isNull() else PageView(caption, image)
    return boxed(column(Label(caption, "muted", scale=Type.CAPTION), page, STRETCH, spacing=Space.TIGHT))


def _place(unit: str, place: str) -> str:
    if unit == "page":
        return tr("Page {number}", number=place)
    return tr("Slide {number}", number=place) if unit == "slide" else isolated(place) if place else ""


def _draw(version: NewVersion, stop: Event) -> tuple[Drawing, _Images]:
    def content(path: str) -> bytes:
        with Path(path).open("rb") as file:
            return file.read(LARGEST_FILE + 1)

    sheets = {cell.sheet for cell in version.diff.cells} if version.diff else set()
    before = content(version.before) if version.before else b""
    drawing = draw_versions(before, content(version.after), version.path, stop, sheets)
    return drawing, [(QImage.fromData(pair.before), QImage.fromData(pair.after)) for pair in drawing.pairs]
