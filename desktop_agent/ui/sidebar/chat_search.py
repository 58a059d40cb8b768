import asyncio
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.saved.catalog import Listing
from desktop_agent.ui.chat.chats import Chats
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr

if TYPE_CHECKING:
    from desktop_agent.core.saved.search import Hit

_MOST_TITLES = 30


@dataclass(frozen=True)
class Found:
    listing: Listing
    # None where it is the title that matches.
    hit: "Hit | None" = None


class ChatSearch(QLineEdit):
    # A list of Found, and why there may be more.
    found = Signal(list, str)
    went_down = Signal()

    def __init__(self, chats: Chats) -> None:
        super().__init__(placeholderText=tr("Search chats"), clearButtonEnabled=True, maxLength=200)
        self._chats = chats
        self._stale = True
        self._task: asyncio.Task[None] | None = None
        self.setAccessibleName(tr("Search chats"))
        self.textChanged.connect(self._search)
        chats.list_changed.connect(self._notice_changes)

    @property
    def query(self) -> str:
        return self.text().strip()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() not in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason):
            self._stale = True
            self._search()  # The index catches up while the user types.

    def event(self, event: QEvent) -> bool:
        # Esc would otherwise stop the agent.
        is_escape = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        if is_escape and event.type() == QEvent.Type.ShortcutOverride and self.text():
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clear()
        elif event.key() == Qt.Key.Key_Down:
            self.went_down.emit()
        else:
            super().keyPressEvent(event)

    def _notice_changes(self) -> None:
        self._stale = True
        if self.query:
            self._search()

    def _search(self) -> None:
        if not self._task or self._task.done():
            self._task = spawn(self._catch_up())

    async def _catch_up(self) -> None:
        """Run one search at a time until the results are those of the latest text."""
        searched = None
        while self._stale or searched != self.query:
            searched, stale, self._stale = self.query, self._stale, False
            found, problem = await run_in_thread(partial(self._find, searched, self._chats.listings, stale))
            if searched and searched == self.query:
                self.found.emit(found, problem)

    def _find(self, query: str, listings: list[Listing], stale: bool) -> tuple[list[Found], str]:
        from desktop_agent.core.saved.search import folded, words_of

        words, by_id = words_of(query), {listing.id: listing for listing in listings}
        hits, problem = [], ""
        try:
            index = self._chats.search_index()
            if stale:
                index.update()
            hits = index.find(query)
        except SessionError as error:
            problem = str(error)
        with_hits = {hit.session for hit in hits}
        titled = [each for each in listings if each.id not in with_hits and all(w in folded(each.title) for w in words)]
        in_text = [Found(by_id[hit.session], hit) for hit in hits if hit.session in by_id]
        return [*map(Found, titled[:_MOST_TITLES]), *in_text], problem
