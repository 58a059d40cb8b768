"""The desktop process owns the app, the chats and the window, so that work can go on with no window open.

The bare window is painted before the app is imported, so this module imports little until `start`.
"""

import asyncio
import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from desktop_agent.ui.window.main_window import Window
from .window_state import WindowState

if TYPE_CHECKING:
    from desktop_agent.app.application import App


class Desktop(QObject):
    # No window is open and nothing keeps the process alive, or the user chose Quit. Whoever runs the loop then quits.
    unneeded = Signal()

    def __init__(self, window_state: WindowState) -> None:
        super().__init__()
        self.window_state = window_state
        # A window that was closed is only hidden, so that it comes back at once and as it was.
        self.window: Window | None = None
        self.is_started = False
        self._reasons: list[str] = []
        self._is_ending = False

    @property
    def outlives_window(self) -> bool:
        return bool(self._reasons)

    def start(self, app: "App", session_id: str | None = None) -> None:
        """Take up the app once it is loaded. `session_id` names the chat that is to be in front."""
        from desktop_agent.ui.chat.chats import Chats
        from desktop_agent.ui.chat.learning import Learning
        from desktop_agent.ui_kit.system.preferences import Preferences
        from desktop_agent.ui_kit.system.tasks import spawn
        from .notifying import Notifier

        self.app = app
        self.preferences = Preferences(app.settings)
        self.chats = Chats(app, session_id, self.window_state)
        self.learning = Learning(app, self.preferences, self.chats)
        self.notifier = Notifier(self)
        # It gives a sentence for each feature that could not start, which the window shows.
        self.features_started: asyncio.Task[list[str]] = spawn(app.start())
        self.is_started = True
        if self.window:
            self.window.build_panes(session_id)

    def show_window(self, session_id: str | None = None, *, has_model: bool = True) -> Window:
        """Bring the window to the front, with that session in it. Before `start`, it has only a message box."""
        if not self.window:
            self.window = Window(self, has_model=has_model)
            self.window.closed.connect(self._window_closed)
            self.window.show()
            if self.is_started:
                self.window.build_panes(None)
        else:
            self.window.come_forward()
        if session_id:
            self.chats.show_session(session_id)
        return self.window

    def answer_launch(self) -> bool:
        """Show the window for a second launch, or return False if this process is ending and that one must go on."""
        if not self._is_ending:
            self.show_window()
        return not self._is_ending

    @contextlib.contextmanager
    def keep_alive(self, reason: str) -> Iterator[None]:
        """Keep the process running meanwhile, even if the user closes the window."""
        self._reasons.append(reason)
        try:
            yield
        finally:
            self._reasons.remove(reason)
            if not (self._reasons or (self.window and self.window.isVisible())):
                self._end()

    async def quit(self) -> None:
        """Save what is unsaved, and close the sessions and the app."""
        from desktop_agent.ui_kit.system.tasks import cancel_all

        self._is_ending = True
        if self.window:
            self.window.remember_geometry()
        await self.preferences.finish_saving()
        await cancel_all()
        await self.chats.close()
        await cancel_all()
        await self.app.close()

    def _window_closed(self, to_quit: bool) -> None:
        if to_quit or not self._reasons:
            self._end()

    def _end(self) -> None:
        if not self._is_ending:
            self._is_ending = True
            self.unneeded.emit()
