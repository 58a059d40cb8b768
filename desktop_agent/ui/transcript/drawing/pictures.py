"""This module loads the transcript's thumbnails, which arrive after the text around them."""

from functools import lru_cache, partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QTextEdit

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.journal.images import image_path
from desktop_agent.ui_kit.style.icons import icon
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.system.thumbnails import blank, thumbnail
from .pen import PICTURE


def load_picture(view: QTextEdit, journal_folder: Path, address: QUrl) -> QImage:
    """Return a blank, and load the thumbnail into its place. Only a file beside the journal is ever read."""

    async def load() -> None:
        small = await run_in_thread(partial(_thumbnail, image_path(journal_folder, address.path())))
        shown = small or icon("alert", size=PICTURE.height()).pixmap(PICTURE).toImage()
        view.document().addResource(QTextDocument.ResourceType.ImageResource, address, shown)
        view.viewport().update()

    spawn(load())
    return blank(PICTURE)


@lru_cache(maxsize=24)
def _thumbnail(path: Path) -> QImage | None:
    return thumbnail(path, PICTURE)
