"""This module saves the settings off the GUI thread, and signals when they change."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from desktop_agent.config.settings import Settings
from desktop_agent.config.settings_store import SettingsError, SettingsStore
from desktop_agent.core.base.threads import run_to_completion
from .tasks import spawn

_RECENT_WORKSPACES = 8


class Preferences(QObject):
    changed = Signal()
    failed = Signal(str)

    def __init__(self, store: SettingsStore) -> None:
        super().__init__()
        self._store = store
        self._in_order = asyncio.Lock()

    @property
    def current(self) -> Settings:
        return self._store.current

    async def update(self, change: Callable[[Settings], Settings]) -> str:
        """Save a change to the settings. Return why it was not saved, or "" if it was."""
        async with self._in_order:
            try:
                await run_to_completion(lambda: self._store.update(change))
            except SettingsError as error:
                return str(error)
        self.changed.emit()
        return ""

    def change(self, change: Callable[[Settings], Settings]) -> None:
        async def save() -> None:
            if problem := await self.update(change):
                self.failed.emit(problem)

        spawn(save())

    def set(self, **values: Any) -> None:
        self.change(lambda settings: replace(settings, **values))

    def remember_workspace(self, folder: Path) -> None:
        def first(settings: Settings) -> Settings:
            recent = dict.fromkeys((str(folder), *settings.recent_workspaces))
            return replace(settings, recent_workspaces=tuple(recent)[:_RECENT_WORKSPACES])

        self.change(first)

    async def finish_saving(self) -> None:
        await asyncio.sleep(0)  # Lets a change that was just spawned join the queue.
        async with self._in_order:
            pass
