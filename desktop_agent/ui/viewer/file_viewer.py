"""This widget shows any file as it looks. It chooses the view, and the workers do the reading."""

import asyncio
import contextlib
import importlib
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.protocol.checkpoints import CheckpointError
from desktop_agent.documents.document import TABLE_SUFFIXES, WORKBOOK_SUFFIXES, DocumentError
from desktop_agent.documents.viewing.parts import Tile, Version
from desktop_agent.documents.viewing.viewing import MISSING, PAGED_SUFFIXES, PICTURE_SUFFIXES, Viewing
from desktop_agent.ui_kit.controls.widgets import Label, column
from desktop_agent.ui_kit.style.theme import theme
from desktop_agent.ui_kit.style.tokens import Type
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from .canvas import fitting_width
from .card import Card, problem_card, unshown_kind
from .heading import Heading
from .loading import no_earlier_version, page_in, paged
from .pages import PagesView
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
        self._body.addWidget(waiting := Card(""))
        self._waiting = waiting
        self._pages: PagesView | None = None
        self.setLayout(column(*([self.heading] if self.heading else ()), (self._body, 1), self.note))
        self.note.hide()
        self._work = work = _Work()
        self.destroyed.connect(lambda: work.stop())
        self._versions: tuple[Version, Version | None] | None = None
        self._as_source = False
        self._slow = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._slow.timeout.connect(lambda: waiting.words.setText(tr("Opening…")))
        self._again = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._again.timeout.connect(self._start)
        theme().changed.connect(self._recolour)

    @property
    def view(self) -> QWidget:
        """Return what is on show: a PagesView, a TextView, a GridView or a Card."""
        return self._body.currentWidget()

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
        viewing, size = Viewing(shown.name), None
        self._work.coming = viewing
        self._slow.start()
        try:
            versions, lacks_before = await run_in_thread(partial(_versions_of, viewing, shown))
            if self._is_on_show(shown, versions):
                self._slow.stop()
                self._work.pause()
                return
            self._versions, size = None, versions[0].size
            self._work.take_over()
            await self._open(shown, viewing, *versions)
        except (DocumentError, OSError, CheckpointError) as error:
            code = error.code if isinstance(error, DocumentError) else MISSING if size is None else "unreadable"
            self._versions = None
            self._put(problem_card(shown.name, size, code))
            if self.heading and code == MISSING:
                self.heading.set_file(shown.name, None)
        else:
            self._versions = versions
            if lacks_before:
                self.note.say(no_earlier_version())

    def _is_on_show(self, shown: Shown, versions: tuple[Version, Version | None]) -> bool:
        """Tell whether the view can stay as it is. A copy from the undo history has a new path each time."""
        sources = zip((shown.content, shown.before), versions, self._versions or (), strict=False)
        return bool(self._versions) and all(callable(source) or now == then for source, now, then in sources)

    async def _open(self, shown: Shown, viewing: Viewing, after: Version, before: Version | None) -> None:
        if viewing.suffix in WORKBOOK_SUFFIXES | TABLE_SUFFIXES:
            grid = await run_in_thread(lambda: importlib.import_module(f"{__package__}.grid.view"))
            self._put(grid.GridView(shown if before else replace(shown, before=None)))
            return
        # A draft or a change of a drawing may be awaiting approval, so its text is shown if it has any.
        if unshown_kind(shown.name) and shown.place and not before:
            self._put(problem_card(shown.name, after.size, "unsupported"))
            return
        if viewing.suffix in PAGED_SUFFIXES:
            try:
                await self._open_pages(shown, viewing, after, before)
                return
            except DocumentError as error:
                # Without LibreOffice an older Word file has no pages, and an export may only be named like one.
                if error.code != "unsupported" or viewing.suffix in PICTURE_SUFFIXES:
                    raise
        await self._open_text(shown, viewing, after, before)

    async def _open_pages(self, shown: Shown, viewing: Viewing, after: Version, before: Version | None) -> None:
        page = page_in(shown.location)
        if self._pages and self.view is self._pages and not before:
            page = self._pages.after.page
        first = Tile(page or 0, round(fitting_width(self._body.width()) * self.devicePixelRatio()))
        found = await run_in_thread(partial(paged, viewing, after, before, first))
        if not self._pages:
            self._pages = PagesView()
            self._pages.outdated.connect(self._again.start)
        self._put(self._pages)
        self._pages.show_pages(viewing, found, page)
        if found.after.first and len(found.after.sizes) > 1:
            # The first page is painted before the others are measured.
            await asyncio.sleep(0.001)
            self._pages.after.set_sizes(await run_in_thread(partial(viewing.sizes, found.after.version)))

    async def _open_text(self, shown: Shown, viewing: Viewing, after: Version, before: Version | None) -> None:
        read, found = partial(viewing.text, after, location=shown.location, as_source=self._as_source), None
        if before:
            with contextlib.suppress(DocumentError):
                found = await run_in_thread(partial(read, before))
        is_compared = found is not None
        found = found or await run_in_thread(partial(read, None))
        self._put(view := TextView(shown.name, found, is_compared=is_compared, as_source=self._as_source))
        view.source_wanted.connect(self._show_source)
        if before and not is_compared:
            self.note.say(no_earlier_version())
        await view.fill(viewing)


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


def _versions_of(viewing: Viewing, shown: Shown) -> tuple[tuple[Version, Version | None], bool]:
    """Return the file and its earlier version, and whether that one should be there but is not."""
    after = viewing.version(shown.content)
    try:
        before = viewing.version(shown.before) if shown.before else None
    except (DocumentError, CheckpointError):
        return (after, None), True
    # A file that did not exist is empty in the undo history.
    return (after, before if before and before.size else None), False
