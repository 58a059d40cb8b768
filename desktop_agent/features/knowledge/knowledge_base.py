"""The window, command line and tool share one knowledge base. It imports the index on first use, in a thread."""

import asyncio
import contextlib
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from desktop_agent.config.directories import Directories
from desktop_agent.config.settings_store import SettingsStore
from desktop_agent.core.base.errors import log_failure
from desktop_agent.core.base.threads import run_in_thread, run_to_completion
from .folders import Folders
from .records import Activity, DamagedIndexError, KnowledgeError, Overview, Passage

if TYPE_CHECKING:
    from .index.database import Database
    from .index.queries import Matches

LONGEST_QUERY = 1000
MOST_PASSAGES = 10
# Up to this many files are looked over before every search. More are, once the last look is this old.
_FEW_FILES = 500
_FRESH_SECONDS = 30
_CLOSING_SECONDS = 5


class KnowledgeBase:
    """Use this on the event loop. Its methods raise KnowledgeError, but an update's failure goes to `activity`."""

    def __init__(self, directories: Directories, settings: SettingsStore) -> None:
        self.activity = Activity()
        # Called on the event loop whenever `activity` changes.
        self.listeners: list[Callable[[], None]] = []
        self._index_folder = directories.data / "knowledge"
        self._folders = Folders(directories, settings)
        self._updating: asyncio.Task[None] | None = None
        self._stop = threading.Event()
        self._wanted = self._retry = self._rebuild = self._paused = self._closed = False
        self._looked_at: tuple[Path, ...] = ()
        self._fresh_until = 0.0

    async def folders(self) -> tuple[Path, ...]:
        return await run_in_thread(self._folders.chosen)

    async def add(self, folder: Path) -> Path:
        """Add the folder and start indexing it."""
        added = await run_to_completion(lambda: self._folders.add(folder))
        self.update(retry=True)
        return added

    async def remove(self, folder: Path) -> Path:
        removed = await run_to_completion(lambda: self._folders.remove(folder))
        self.update()
        return removed

    def refresh(self) -> None:
        """Start an update in the background, unless one is running or the user stopped the last."""
        if not (self._paused or self.activity.busy):
            self.update()

    def update(self, *, retry: bool = False, rebuild: bool = False) -> None:
        """Start an update in the background. One that is running saves its work and makes way."""
        if self._closed:
            return
        self._wanted, self._paused = True, False
        self._retry |= retry
        self._rebuild |= rebuild
        self._stop.set()
        if not self._updating or self._updating.done():
            self._updating = asyncio.get_event_loop().create_task(self._keep_updating())
        self._announce(Activity("looking"))

    def stop(self) -> None:
        """Pause indexing until `update` is called."""
        if self.activity.busy:
            self._wanted, self._paused = False, True
            self._stop.set()

    async def settled(self, patience: float | None = None) -> None:
        """Wait for the running update, for at most `patience` seconds. It goes on if the waiting ends first."""
        if self._updating and not self._updating.done():
            await asyncio.wait([self._updating], timeout=patience)

    async def search(self, query: str, *, patience: float | None = 5, most: int = MOST_PASSAGES) -> list[Passage]:
        """Search, after giving any due update `patience` seconds. `activity` tells whether it is still running."""
        if len(query) > LONGEST_QUERY:
            raise KnowledgeError(f"The query is over the limit of {LONGEST_QUERY:,} characters.")
        roots = await self.folders()
        if not roots:
            return []

        def find() -> "Matches":
            from .index.queries import search

            return search(self._database(), roots, query, most)

        if roots != self._looked_at or time.monotonic() >= self._fresh_until:
            self.refresh()
        await self.settled(patience)
        try:
            matches = await run_in_thread(find)
            if not matches.outdated or self.activity.phase != "idle":
                return matches.passages
            self.update()
        except DamagedIndexError:
            self.update(rebuild=True)
        await self.settled(patience)
        return (await run_in_thread(find)).passages

    async def overview(self) -> Overview:
        def look() -> Overview:
            from .index.queries import overview

            return overview(self._database(), self._folders.chosen())

        return await run_in_thread(look)

    async def close(self) -> None:
        """Stop indexing. A thread that hangs on a dead drive is left behind, which the index survives."""
        self._closed = True
        self.listeners.clear()
        self.stop()
        await self.settled(_CLOSING_SECONDS)
        if self._updating:
            self._updating.cancel()

    async def _keep_updating(self) -> None:
        ending = Activity()
        while self._wanted:
            self._wanted, self._stop = False, threading.Event()
            ending = await self._update_once(self._stop)
        self._announce(Activity("stopped") if self._paused else ending)

    async def _update_once(self, stop: threading.Event) -> Activity:
        loop = asyncio.get_running_loop()
        retry, rebuild, self._retry, self._rebuild = self._retry, self._rebuild, False, False

        def announce(activity: Activity) -> None:
            if not stop.is_set():
                self._announce(activity)

        def report(activity: Activity) -> None:
            with contextlib.suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(announce, activity)

        def index() -> tuple[tuple[Path, ...], int]:
            roots = self._folders.chosen()
            if not roots and not self._index_folder.exists():
                return roots, 0
            from .index.indexing import Update

            return roots, Update(self._database(), self._folders, stop, report).run(retry=retry, rebuild=rebuild)

        self._fresh_until = 0
        try:
            self._looked_at, files = await run_in_thread(index)
        except KnowledgeError as error:
            return Activity("failed", failure=str(error))
        except Exception as error:
            log_failure("Indexing failed", error)
            return Activity("failed", failure=f"Indexing failed ({type(error).__name__}). The error log has more.")
        finally:
            stop.set()
        if files > _FEW_FILES:
            self._fresh_until = time.monotonic() + _FRESH_SECONDS
        return Activity()

    def _database(self) -> "Database":
        from .index.database import Database

        return Database(self._index_folder)

    def _announce(self, activity: Activity) -> None:
        if activity != self.activity:
            self.activity = activity
            for listener in list(self.listeners):
                listener()
