"""This module acts on the greeting: it opens a sample folder, and sends the job that was clicked."""

import asyncio
from typing import TYPE_CHECKING

from desktop_agent.app.application import App
from desktop_agent.core.base.threads import run_to_completion
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr

if TYPE_CHECKING:
    from desktop_agent.ui.window.main_window import Window


class FirstJob:
    def __init__(self, app: App, window: "Window") -> None:
        self._app, self._window = app, window
        self._making: asyncio.Task[None] | None = None
        window.pane.greeting.sample_wanted.connect(self.try_sample)
        window.pane.greeting.job_chosen.connect(self._send)

    def try_sample(self) -> None:
        if not self._making or self._making.done():
            self._making = spawn(self._open_sample())

    async def _open_sample(self) -> None:
        from .sample_folder import make_sample_folder

        window = self._window
        try:
            folder = await run_to_completion(lambda: make_sample_folder(self._app.directories))
        except OSError as error:
            reason = error.strerror or error
            window.tell(tr("The sample folder could not be made: {reason}.", reason=reason), self.try_sample)
            return
        window.chats.start_new()
        window.pane.folder_picker.chosen.emit(folder)

    def _send(self, job: str) -> None:
        pane = self._window.pane
        if pane.chat.draft.strip() or pane.chat.attached:
            # The user has begun a message, and only they know when it is ready.
            pane.greeting.suggested.emit(job)
        elif not (pane.chat.saved or pane.chat.running or pane.chat.sending):  # A double click sends it once.
            # Without the marks that keep a name's direction in a mirrored window.
            pane.composer.sent.emit(job.replace("\u2068", "").replace("\u2069", ""), False)
            pane.setFocus()
