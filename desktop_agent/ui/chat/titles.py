"""This module asks the model once for each chat's title, while the model has nothing else to do."""

import asyncio
import contextlib
from dataclasses import replace
from typing import TYPE_CHECKING

from desktop_agent.app.application import App
from desktop_agent.app.titles import ask_for_title
from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.journal.labels import read_labels
from desktop_agent.core.model.provider import ProviderError
from desktop_agent.core.protocol.events import Event, TurnEnded, TurnStarted
from desktop_agent.core.steps.spending import CapReachedError
from desktop_agent.ui_kit.system.tasks import spawn
from .chat import Chat

if TYPE_CHECKING:
    from .chats import Chats

IDLE_SECONDS = 1.5
# After a reply that took longer than this, the user gets as long again to go on first.
_SLOW_SECONDS = 20
_LONGEST_WAIT = 180


class Titles:
    def __init__(self, app: App, chats: "Chats") -> None:
        self.idle_seconds = IDLE_SECONDS
        # This chat's session must stay open, to record what the title cost.
        self.asking: Chat | None = None
        self._app, self._chats = app, chats
        self._due: list[Chat] = []
        self._settled: set[str] = set()
        self._started: dict[Chat, float] = {}
        self._task: asyncio.Task[None] | None = None
        chats.happened.connect(self._handle_event)

    def give_up(self, chat: Chat) -> None:
        if chat in self._due:
            self._due.remove(chat)
            self._start(0)

    def _handle_event(self, chat: Chat, event: Event) -> None:
        if isinstance(event, TurnStarted):
            self._started[chat] = event.time
            self._cancel()  # Whichever chat it is for, since a local server takes one request at a time.
        elif isinstance(event, TurnEnded):
            took = event.time - self._started.pop(chat, event.time)
            if event.reason == "completed" and chat.id not in self._settled and chat not in self._due:
                self._due.append(chat)
            # Only a model that costs nothing can be one that runs here.
            self._start(min(took, _LONGEST_WAIT) if took > _SLOW_SECONDS and not event.cost.dollars else 0)

    def _cancel(self) -> None:
        if self._task:
            self._task.cancel()

    def _start(self, longer: float) -> None:
        self._cancel()
        if self._due and self._app.settings.current.titles:
            self._task = spawn(self._name_when_idle(self.idle_seconds + longer, self._task))

    async def _name_when_idle(self, seconds: float, earlier: asyncio.Task[None] | None) -> None:
        if earlier:
            await asyncio.wait([earlier])
        await asyncio.sleep(seconds)
        while self._due and self._app.settings.current.titles:
            if any(chat.session and chat.session.running for chat in self._chats.held.values()):
                return
            chat = self.asking = self._due[0]
            try:
                # The user did not ask for this, so a failure is not theirs to deal with.
                with contextlib.suppress(SessionError, ProviderError):
                    await self._name(chat)
                self._due.remove(chat)
            finally:
                self.asking = None
                self._chats.release_if_idle(chat)

    async def _name(self, chat: Chat) -> None:
        if not (await run_in_thread(lambda: read_labels(chat.folder))).named:
            # Shielded, so that a new message cannot leave the session half open.
            if not (session := await asyncio.shield(spawn(chat.open()))):
                return
            try:
                title = await ask_for_title(session)
            except CapReachedError:
                return
            except ProviderError:
                title = ""
            await self._chats.label(chat.id, lambda old: old if old.named else replace(old, title=title, named=True))
        self._settled.add(chat.id)
