"""This widget shows any file as it looks. Worker processes do all the reading."""

import asyncio
from collections.abc import Awaitable
from functools import partial

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.documents.viewing.parts import Tile
from desktop_agent.documents.viewing.viewing import PAGED_SUFFIXES, Viewing
from desktop_agent.ui_kit.controls.widgets import Label, column
from desktop_agent.ui_kit.style.theme import theme
from desktop_agent.ui_kit.style.tokens import Type
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from .canvas import fitting_width
from .card import Card
from .heading import Heading
from .loading import Loaded, Versions, load, page_in
from .pages import Paged, PagesView
from .shown import Shown
from .text import TextView

# A file that opens sooner than this is not announced, which would only flicker.
_PATIENCE_MS = 150
# A file that is being written is left alone for this long.
_SETTLING_MS = 400


class FileViewer(QWidget):
    def __init__(self, *, heading: bool = True) -> None:
        super().__init__()
        self.shown: Shown | None = None
        self.heading = Heading() if heading else None
        self.note = Label(role="muted", scale=Type.CAPTION)
        self._body = QStackedWidget()
        # What is shown must never push the panel wider.
        self._body.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._waiting = Card("")
        self._body.addWidget(self._waiting)
        self._pages: PagesView | None = None
        self.setLayout(column(*([self.heading] if self.heading else ()), (self._body, 1), self.note))
        self.note.hide()
        self._work = work = _Work()
        self.destroyed.connect(lambda: work.stop())
        self._versions: Versions | None = None
        self._as_source = False
        self._slow = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._slow.timeout.connect(self._say_busy)
        self._again = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._again.timeout.connect(self._start)
        self._making = QTimer(self, singleShot=True)
        self._making.timeout.connect(self._pages_view)
        theme().changed.connect(self._recolour)

    @property
    def view(self) -> QWidget:
        """Return what is on show: a PagesView, a TextView, a GridView or a Card."""
        return self._body.currentWidget() or self._waiting

    def show_file(self, shown: Shown) -> None:
        """Show a file once this widget is visible. One that is already on show is read again if it has changed."""
        old = self.shown
        is_same = old and (shown.name, shown.content, shown.before) == (old.name, old.content, old.before)
        if not is_same or (shown.location and shown is not old):
            self._as_source, self._versions = False, None
            self._work.stop()
            self._put(self._waiting)
        self.shown = shown
        if self.heading:
            self.heading.set_file(shown.name, shown.place)
        self._start()

    def clear(self) -> None:
        """Show nothing, and stop the work."""
        self.shown = self._versions = None
        self._work.stop()
        self._put(self._waiting)
        if self.heading:
            self.heading.set_file("", None)

    def sizeHint(self) -> QSize:
        return QSize(450, 560)

    def minimumSizeHint(self) -> QSize:
        return QSize(240, 160)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._start()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._work.pause()
            if self._work.current:
                self._work.current.interrupt()

    def _start(self) -> None:
        self._work.pause()
        if self.shown and self.isVisible():
            self._work.task = spawn(self._load(self.shown))

    def _say_busy(self) -> None:
        if self.shown:
            self._waiting.words.setText(tr("Finding what changes…") if self.shown.before else tr("Opening the file…"))

    def _recolour(self) -> None:
        if isinstance(self.view, TextView | Card):
            self._versions = None
            self._start()

    def _show_source(self, as_source: bool) -> None:
        self._as_source, self._versions = as_source, None
        self._start()

    def _put(self, view: QWidget) -> None:
        old = self.view
        had_focus = old.isAncestorOf(self.window().focusWidget() or self) or old.hasFocus()
        if self._body.indexOf(view) < 0:
            self._body.addWidget(view)
        self._body.setCurrentWidget(view)
        self._waiting.words.clear()
        self._slow.stop()
        self.note.hide()
        if had_focus:
            view.setFocus()
        self.setFocusProxy(view)
        if old is self._pages and old is not view:
            self._pages.clear()
        elif old not in (view, self._waiting):
            self._body.removeWidget(old)
            old.deleteLater()

    async def _load(self, shown: Shown) -> None:
        self._work.coming = viewing = Viewing(shown.name)
        self._slow.start()
        page = page_in(shown.location)
        if self._pages and self.view is self._pages and not shown.before:
            page = self._pages.after.page
        if viewing.suffix in PAGED_SUFFIXES and not self._pages:
            # Making the view takes a while, so it gets a turn of the loop to itself while the worker is busy.
            self._making.start()
        first = Tile(page or 0, round(fitting_width(self.width()) * self.devicePixelRatio()))
        loaded = await run_in_thread(partial(load, viewing, shown, self._versions, first, as_source=self._as_source))
        if not loaded:
            self._slow.stop()
            viewing.close()
            return
        self._versions = None
        self._work.take_over()
        if self.heading:
            self.heading.set_file(shown.name, None if loaded.is_missing else shown.place)
        finishing = self._show(viewing, loaded, page)
        self.note.say(tr("The earlier version cannot be read, so no changes are marked.") * loaded.lacks_before)
        if finishing:
            await finishing
        self._versions = loaded.versions

    def _show(self, viewing: Viewing, loaded: Loaded, page: int | None) -> Awaitable[None] | None:
        """Put the view in place, and return the work that it still needs."""
        content = loaded.content
        if isinstance(content, Paged):
            self._put(pages := self._pages_view())
            pages.show_pages(viewing, content, page)
            return pages.measure(viewing, content.after) if content.after.first else None
        if isinstance(content, dict):
            self._put(text := TextView(viewing.name, content, as_source=self._as_source))
            text.source_wanted.connect(self._show_source)
            return text.fill(viewing)
        self._put(content())
        return None

    def _pages_view(self) -> PagesView:
        if not self._pages:
            self._pages = PagesView()
            self._pages.outdated.connect(self._again.start)
            self._body.addWidget(self._pages)
        return self._pages


class _Work:
    """This holds what must end with the viewer, and so can be reached once the widget is gone."""

    def __init__(self) -> None:
        self.task: asyncio.Task[None] | None = None
        # The viewing of what is on show, and the one that may replace it.
        self.current: Viewing | None = None
        self.coming: Viewing | None = None

    def take_over(self) -> None:
        if self.current:
            self.current.close()
        self.current, self.coming = self.coming, None

    def pause(self) -> None:
        """Stop whatever is still being opened."""
        if self.task and not self.task.done():
            self.task.cancel()
            if not self.coming and self.current:
                self.current.close()
        if self.coming:
            self.coming.close()
        self.task = self.coming = None

    def stop(self) -> None:
        self.pause()
        self.take_over()
