"""This window shows the manual from the app's own files."""

import asyncio
from functools import partial
from pathlib import Path

from markdown_it import MarkdownIt
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget

from desktop_agent.core.base.bundled import RESOURCES
from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.ui_kit.controls.form import DIALOG_MARGINS, Dialog
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, column, row
from desktop_agent.ui_kit.style.theme import colour
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr

_FIRST_PAGE = RESOURCES.parent / "docs" / "guide" / "first-steps.md"
_PICTURE_WIDTH = 600


class Guide(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Guide"))
        self._visited: list[Path] = []
        self._loading: asyncio.Task[None] | None = None
        self.view = QTextBrowser(openLinks=False)
        self.view.setAccessibleName(tr("Guide"))
        # The manual is in English.
        self.view.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.view.document().setDocumentMargin(Space.GROUP)
        self.view.anchorClicked.connect(self._follow)
        self.back_button = Button(tr("Back"), self._go_back)
        buttons = row(self.back_button, STRETCH, Button(tr("Close"), self.reject))
        self.setLayout(column((self.view, 1), buttons, spacing=Space.APART, margins=DIALOG_MARGINS))
        self.resize(_PICTURE_WIDTH + 120, min(720, parent.height()))
        self.finished.connect(self._stop_loading)
        self._open(_FIRST_PAGE)

    def _follow(self, link: QUrl) -> None:
        if link.scheme() == "https":
            QDesktopServices.openUrl(link)
        elif link.isRelative() and link.path().endswith(".md"):
            self._open(self._visited[-1].parent / link.path())

    def _go_back(self) -> None:
        self._visited.pop()
        self._open(self._visited.pop())

    def _open(self, page: Path) -> None:
        self._visited.append(page)
        self.view.setFocus()
        self.back_button.setEnabled(len(self._visited) > 1)
        self._stop_loading()
        self._loading = spawn(self._show(page))

    def _stop_loading(self) -> None:
        if self._loading:
            self._loading.cancel()

    async def _show(self, page: Path) -> None:
        try:
            html, pictures = await run_in_thread(partial(_read, page, self.devicePixelRatio()))
        except OSError:
            self.view.setPlainText(tr("This page is not among the app's files."))
            return
        document = self.view.document()
        document.setDefaultStyleSheet(
            f"a {{ color: {colour('accent').name()} }} li {{ margin-bottom: {Space.TIGHT}px }}"
            f"td, th {{ padding: {Space.TIGHT}px; text-align: left }} pre {{ white-space: pre-wrap }}"
        )
        for name, picture in pictures.items():
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), picture)
        self.view.setHtml(html)


def _read(page: Path, pixel_ratio: float) -> tuple[str, dict[str, QImage]]:
    """Return the page as HTML, and its pictures at the size that they are shown. This blocks."""
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens, pictures = parser.parse(page.read_text(encoding="utf-8")), {}
    for image in (child for token in tokens for child in token.children or () if child.type == "image"):
        name = str(image.attrs["src"])
        picture = QImage(str(page.parent / name))
        image.attrs["width"] = width = min(picture.width(), _PICTURE_WIDTH)
        pictures[name] = picture.scaledToWidth(round(width * pixel_ratio), Qt.TransformationMode.SmoothTransformation)
    return parser.renderer.render(tokens, parser.options, {}), pictures
