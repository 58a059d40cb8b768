"""This module loads the transcript's pictures, which arrive after the text around them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QImage, QImageReader, QPainter, QTextDocument
from PySide6.QtWidgets import QTextEdit
from shiboken6 import isValid

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.journal.images import image_path
from desktop_agent.ui.transcript.folders import Folders
from desktop_agent.ui_kit.style.icons import icon
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.system.thumbnails import blank, thumbnail
from .pen import PICTURE

if TYPE_CHECKING:
    from .items import Drawn

# The most room that a picture takes.
IN_REPLY = QSize(560, 380)
IN_RECEIPT = QSize(180, 110)
# A column narrows by this many pixels before its pictures do, and one step is left for indents.
_STEP = 40
_MOST_IN_ONE_ITEM = 12
_MOST_BYTES = 50_000_000
_MOST_PIXELS = 50_000_000
# SVG is left out, since it can name other files.
_FORMATS = (b"png", b"jpeg", b"jpg", b"gif", b"webp", b"bmp", b"tiff", b"tif")
_numbers = count()


@dataclass(frozen=True)
class Picture:
    address: str
    image: QImage
    width: int
    # What it was made to fit.
    room: QSize


class Pictures:
    """This holds the pictures of the items that are drawn, and has an item drawn again when its pictures arrive."""

    def __init__(
        self, view: QTextEdit, drawn: Callable[[], Sequence["Drawn"]], arrived: Callable[["Drawn"], None]
    ) -> None:
        self.journal_folder = Path()
        self._view, self._drawn, self._arrived = view, drawn, arrived
        self._folders = Folders()
        self._held: dict[Drawn, dict[str, Picture | None]] = {}
        self._wanted: set[Drawn] = set()
        self._widest = IN_REPLY.width()
        self._rooms: dict[Drawn, QSize] = {}
        self._loading = False

    def look_in(self, folders: Folders) -> None:
        """Look in these folders from now on, and try again for the pictures that were not found."""
        self._folders = folders
        self._wanted |= {drawn for drawn, held in self._held.items() if None in held.values()}
        self._start()

    def fit(self, width: int) -> None:
        """Keep the pictures within a column of this width. They are read again, since Qt would scale them roughly."""
        widest = min(max(width // _STEP - 1, 1) * _STEP, IN_REPLY.width())
        if widest != self._widest:
            self._widest = widest
            self._wanted |= self._held.keys()
            self._start()

    def get(self, drawn: "Drawn", room: QSize, name: str) -> Picture | None:
        """Return the picture of this name, or None until it is loaded and if it may not be shown."""
        held = self._held.setdefault(drawn, {})
        if name not in held and len(held) < _MOST_IN_ONE_ITEM:
            held[name], self._rooms[drawn] = None, room
            self._wanted.add(drawn)
            self._start()
        return held.get(name)

    def load(self, address: QUrl) -> QImage:
        """Give the document a picture that it asks for. An attachment's is blank until its thumbnail is made."""
        if address.scheme() == "picture":
            spawn(self._load_attached(address))
        found = (each for held in self._held.values() for each in held.values() if each)
        return next((each.image for each in found if each.address == address.toString()), blank(PICTURE))

    def forget(self, drawn: "Drawn") -> None:
        """Drop an item's pictures, since its files may be different now."""
        self._wanted.discard(drawn)
        self._rooms.pop(drawn, None)
        for picture in filter(None, self._held.pop(drawn, {}).values()):
            self._put(QUrl(picture.address), QImage())

    def _start(self) -> None:
        if self._wanted and self._folders.tops and not self._loading:
            self._loading = True
            spawn(self._load_wanted())

    async def _load_wanted(self) -> None:
        try:
            while self._wanted and isValid(self._view):
                drawn = self._wanted.pop()
                held, room = self._held[drawn], self._rooms[drawn].boundedTo(QSize(self._widest, IN_REPLY.height()))
                names = [name for name, picture in held.items() if not picture or picture.room != room]
                density = self._view.devicePixelRatioF()
                found = await run_in_thread(partial(_read_all, names, self._folders, room, density))
                if not isValid(self._view):
                    return
                self._forget_undrawn()
                if found and self._held.get(drawn) is held:
                    replaced = [picture for name in found if (picture := held[name])]
                    held |= found
                    self._arrived(drawn)
                    for picture in replaced:
                        self._put(QUrl(picture.address), QImage())
        finally:
            self._loading = False

    def _forget_undrawn(self) -> None:
        for drawn in self._held.keys() - set(self._drawn()):
            self.forget(drawn)

    async def _load_attached(self, address: QUrl) -> None:
        small = await run_in_thread(partial(_thumbnail, image_path(self.journal_folder, address.path())))
        self._put(address, small or icon("alert", size=PICTURE.height()).pixmap(PICTURE).toImage())
        self._view.viewport().update()

    def _put(self, address: QUrl, image: QImage) -> None:
        self._view.document().addResource(QTextDocument.ResourceType.ImageResource, address, image)


def _read_all(names: list[str], folders: Folders, room: QSize, density: float) -> dict[str, Picture]:
    return {name: picture for name in names if (picture := _read(name, folders, room, density))}


def _read(name: str, folders: Folders, room: QSize, density: float) -> Picture | None:
    """Decode a picture that lies in the folders and holds no secrets, at a size that fits the room. This blocks."""
    from desktop_agent.workspace.paths.secret_files import holds_secrets

    if not (path := folders.file_named(name)):
        return None
    try:
        real, tops = path.resolve(), (*folders.tops, *folders.real_tops())
        for each in (path, real):
            if holds_secrets(each, next((top for top in tops if each.is_relative_to(top)), None)):
                return None
        if real.stat().st_size > _MOST_BYTES:
            return None
    except OSError:
        return None
    reader = QImageReader(str(real))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    if bytes(reader.format().data()) not in _FORMATS:
        return None
    size = reader.size()
    if not 0 < size.width() * size.height() <= _MOST_PIXELS or (image := reader.read()).isNull():
        return None
    shown = (
        image.size().scaled(image.size().boundedTo(room), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    )
    image = image.scaled(shown * density, mode=Qt.TransformationMode.SmoothTransformation)
    image.setDevicePixelRatio(1)
    # A chart with no background of its own would be lost on a dark page.
    page = QImage(image.size(), QImage.Format.Format_RGB32)
    page.fill(Qt.GlobalColor.white)
    with QPainter(page) as painter:
        painter.drawImage(0, 0, image)
    page.setDevicePixelRatio(density)
    return Picture(f"made:{next(_numbers)}", page, shown.width(), room)


@lru_cache(maxsize=24)
def _thumbnail(path: Path) -> QImage | None:
    return thumbnail(path, PICTURE)
