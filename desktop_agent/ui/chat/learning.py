"""This module starts learning from a chat once it has been left alone for a while."""

import asyncio
import contextlib

from PySide6.QtCore import QObject

from desktop_agent.app.application import App
from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.model.provider import ProviderError
from desktop_agent.core.protocol.events import Event, MessageQueued, TurnEnded, TurnStarted
from desktop_agent.features.memory.learning import learn, worth_learning
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.system.tasks import spawn
from .chat import Chat
from .chats import Chats

IDLE_SECONDS = 180


class Learning(QObject):
    def __init__(self, app: App, preferences: Preferences, chats: Chats) -> None:
        super().__init__()
        self.idle_seconds: float = IDLE_SECONDS
        # Each waits and then learns. The wait is part of the task, so that closing the window ends it too.
        self.tasks: dict[Chat, asyncio.Task[None]] = {}
        self._app, self._preferences, self._chats = app, preferences, chats
        self._in_front = chats.current
        chats.happened.connect(self._handle_event)
        chats.current_changed.connect(self._restart_wait)
        preferences.changed.connect(self._apply_settings)

    def _handle_event(self, chat: Chat, event: Event) -> None:
        if isinstance(event, TurnStarted | MessageQueued):
            self._cancel(chat)
        elif isinstance(event, TurnEnded) and chat.session and worth_learning(chat.session.entries):
            self._start(chat)

    def _restart_wait(self) -> None:
        """Restart the wait of the chat that left the front, which loses its session and could keep no answer."""
        left, self._in_front = self._in_front, self._chats.current
        if left in self.tasks:
            self._start(left)

    def _apply_settings(self) -> None:
        if not self._preferences.current.learning:
            for chat in list(self.tasks):
                self._cancel(chat)

    def _cancel(self, chat: Chat) -> None:
        if task := self.tasks.pop(chat, None):
            task.cancel()

    def _start(self, chat: Chat) -> None:
        self._cancel(chat)
        if self._preferences.current.learning:
            task = self.tasks[chat] = spawn(self._learn_when_idle(chat))
            task.add_done_callback(lambda _: self.tasks.pop(chat) if self.tasks.get(chat) is task else None)

    async def _learn_when_idle(self, chat: Chat) -> None:
        await asyncio.sleep(self.idle_seconds)
        try:
            # The user did not ask for this, so a failure is not theirs to deal with. The next turn tries again.
            with contextlib.suppress(SessionError, ProviderError):
                # Shielded, so that a new message cannot leave the session half open.
                if session := await asyncio.shield(spawn(chat.open())):
                    await learn(session, self._app.memories, self._app.directories.skills)
        finally:
            # A task that has taken this one's place may be using the session by now, and releases it itself.
            if self.tasks.get(chat) in (None, asyncio.current_task()):
                self._chats.release_if_idle(chat)
