"""The window, command line and tool share one knowledge base. It imports the index on first use, in a thread."""

import asyncio
import contextlib
import os
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from desktop_agent.config.directories import Directories
from desktop_agent.config.settings_store import SettingsStore
from desktop_agent.core.base.errors import log_failure
from desktop_agent.core.base.threads import run_in_thread, run_to_completion
from desktop_agent.packs.pack import Pack
from desktop_agent.packs.store import Packs
from .folders import Folders
from .records import Activity, DamagedIndexError, KnowledgeError, Overview, Passage

if TYPE_CHECKING:
    from .extras import Extras
    from .index.backlog import Backlog
    from .index.database import Database
    from .index.queries import Matches

LONGEST_QUERY = 1000
MOST_PASSAGES = 10
# Up to this many files are looked over before every search. More are, once the last look is this old.
_FEW_FILES = 500
_FRESH_SECONDS = 30
_CLOSING_SECONDS = 5
_FOLLOWING_SECONDS = 3


class KnowledgeBase:
    """Use this on the event loop. Its methods raise KnowledgeError, but an update's failure goes to `activity`."""

    def __init__(self, directories: Directories, settings: SettingsStore, packs: Packs) -> None:
        self.packs = packs
        # The update makes files searchable by their words. The backlog is the slow work that follows it.
        self._update_state = self._backlog_state = Activity()
        # Called on the event loop whenever `activity` changes.
        self.listeners: list[Callable[[], None]] = []
        self._cache = directories.cache
        self._index_folder = directories.data / "knowledge"
        self._folders = Folders(directories, settings)
        self._updating: asyncio.Task[None] | None = None
        self._stop = threading.Event()
        self._wanted = self._retry = self._rebuild = self._paused = self._closed = False
        self._looked_at: tuple[Path, ...] = ()
        self._fresh_until = 0.0
        self._working: asyncio.Task[None] | None = None
        self._stop_backlog = threading.Event()
        self._backlog_wanted = False
        self._made_extras: Extras | None = None
        self._making_extras = threading.Lock()
        packs.downloads.listen(self._follow_pack)

    @property
    def activity(self) -> Activity:
        return self._backlog_state if self._update_state.phase == "idle" else self._update_state

    @property
    def is_updating(self) -> bool:
        """Tell whether some files may not be searchable by their words yet."""
        return self._update_state.busy

    async def folders(self) -> tuple[Path, ...]:
        return await run_in_thread(self._folders.chosen)

    async def add(self, folder: Path) -> Path:
        """Add the folder and start indexing it."""
        added = await run_to_completion(lambda: self._folders.add(folder))
        self.update(retry=True)
        return added

    async def remove(self, folder: Path) -> Path:
        removed = await run_to_completion(lambda: self._folders.remove(folder))
        self._stop_backlog.set()
        self.update()
        # That cache does not know which folder a text came from. The index has its own copy of what is still needed.
        await run_to_completion(lambda: self._extras().recogniser.forget())
        return removed

    def refresh(self) -> None:
        """Start an update in the background, unless one is running or the user stopped the last."""
        if not (self._paused or self.is_updating):
            self.update()

    def update(self, *, retry: bool = False, rebuild: bool = False) -> None:
        """Start an update in the background. One that is running saves its work and makes way."""
        if self._closed:
            return
        self._wanted, self._paused = True, False
        self._retry |= retry
        self._rebuild |= rebuild
        self._stop.set()
        if self._made_extras and (retry or rebuild):
            self._made_extras.failure = ""
        if not self._updating or self._updating.done():
            self._updating = asyncio.get_event_loop().create_task(self._keep_updating())
        self._announce(update=Activity("looking"))

    def stop(self) -> None:
        """Pause indexing until `update` is called."""
        if self.activity.busy:
            self._wanted, self._backlog_wanted, self._paused = False, False, True
            self._stop.set()
            self._stop_backlog.set()

    async def settled(self, patience: float | None = None) -> None:
        """Wait for the running update, for at most `patience` seconds. It goes on if the waiting ends first."""
        if self._updating and not self._updating.done():
            await asyncio.wait([self._updating], timeout=patience)

    async def completed(self, patience: float | None = None) -> None:
        """Wait for the running update, and then for the backlog, each for at most `patience` seconds."""
        await self.settled(patience)
        if self._working and not self._working.done():
            await asyncio.wait([self._working], timeout=patience)

    async def search(self, query: str, *, patience: float | None = 5, most: int = MOST_PASSAGES) -> list[Passage]:
        """Search, after giving any due update `patience` seconds. `activity` tells whether it is still running."""
        if len(query) > LONGEST_QUERY:
            raise KnowledgeError(f"The query is over the limit of {LONGEST_QUERY:,} characters.")
        roots = await self.folders()
        if not roots:
            return []

        def find() -> "Matches":
            from .index.merging import is_literal
            from .index.queries import search

            database = self._database()
            nearest = None if is_literal(query) else self._extras().ask("nearest", query, str(database.path))
            return search(database, roots, query, most, nearest or ())

        if roots != self._looked_at or time.monotonic() >= self._fresh_until:
            self.refresh()
        await self.settled(patience)
        try:
            matches = await run_in_thread(find)
            if matches.outdated and self._update_state.phase == "idle" and not self._paused:
                self.update()
                await self.settled(patience)
                matches = await run_in_thread(find)
        except DamagedIndexError:
            self.update(rebuild=True)
            await self.settled(patience)
            matches = await run_in_thread(find)
        if self._backlog_state.phase == "idle":
            self._announce(backlog=self._at_rest())
        return matches.passages

    async def finds_by_meaning(self) -> bool:
        return await run_in_thread(lambda: self._extras().model() is not None)

    async def current_path(self, path: Path) -> Path:
        """Return where a file is now, if it was renamed or moved within the folders, and otherwise `path`."""

        def look() -> Path:
            from .index.queries import moved_to

            with contextlib.suppress(KnowledgeError):
                return moved_to(self._database(), path) or path
            return path

        if await run_in_thread(lambda: os.path.lexists(path)):
            return path
        self.refresh()
        await self.settled(_FOLLOWING_SECONDS)
        return await run_in_thread(look)

    async def overview(self) -> Overview:
        def look() -> Overview:
            from .index.queries import overview

            can_recognise = self._extras().recogniser.is_ready()
            return overview(self._database(), self._folders.chosen(), can_recognise=can_recognise)

        return await run_in_thread(look)

    async def close(self) -> None:
        """Stop indexing. A thread that hangs on a dead drive is left behind, which the index survives."""
        self._closed = True
        self.listeners.clear()
        self.stop()
        if self._made_extras:
            await run_in_thread(self._made_extras.engine.close)
        await self.completed(_CLOSING_SECONDS)
        for task in (self._updating, self._working):
            if task:
                task.cancel()

    def _follow_pack(self, pack: Pack) -> None:
        if pack not in self.packs.downloads.progress and not self._paused:
            self.update(retry=True)

    async def _keep_updating(self) -> None:
        ending = backlog = Activity()
        while self._wanted:
            self._wanted, self._stop = False, threading.Event()
            ending, backlog = await self._update_once(self._stop)
        if self._paused:
            self._announce(update=Activity("stopped"), backlog=Activity())
            return
        is_working = bool(self._working and not self._working.done())
        self._backlog_wanted = backlog.busy
        if backlog.busy and not is_working:
            self._working = asyncio.get_running_loop().create_task(self._keep_working())
        self._announce(update=ending, backlog=None if is_working else backlog if backlog.busy else self._at_rest())

    async def _update_once(self, stop: threading.Event) -> tuple[Activity, Activity]:
        """Return how the update ended, and the backlog that it leaves."""
        retry, rebuild, self._retry, self._rebuild = self._retry, self._rebuild, False, False
        report = _reporter(stop, lambda activity: self._announce(update=activity))

        def index() -> tuple[tuple[Path, ...], int, Activity]:
            roots = self._folders.chosen()
            if not roots and not self._index_folder.exists():
                return roots, 0, Activity()
            from .index.indexing import Update

            files = Update(self._database(), self._folders, stop, report).run(retry=retry, rebuild=rebuild)
            return roots, files, self._backlog(stop).state()

        self._fresh_until = 0
        try:
            self._looked_at, files, backlog = await run_in_thread(index)
        except Exception as error:
            self._rebuild |= isinstance(error, DamagedIndexError)
            return _failed(error), Activity()
        finally:
            stop.set()
        if files > _FEW_FILES:
            self._fresh_until = time.monotonic() + _FRESH_SECONDS
        return Activity(), backlog

    async def _keep_working(self) -> None:
        ending = Activity()
        while self._backlog_wanted:
            self._backlog_wanted, self._stop_backlog = False, threading.Event()
            ending = await self._work_once(self._stop_backlog)
        self._announce(backlog=Activity("stopped") if self._paused else ending)

    async def _work_once(self, stop: threading.Event) -> Activity:
        report = _reporter(stop, lambda activity: self._announce(backlog=activity))
        try:
            await run_in_thread(lambda: self._backlog(stop).run(report))
        except Exception as error:
            self._rebuild |= isinstance(error, DamagedIndexError)
            return _failed(error)
        finally:
            stop.set()
        return self._at_rest()

    def _at_rest(self) -> Activity:
        if self._made_extras and (failure := self._made_extras.failure):
            return Activity("failed", failure=f"{failure} The search by words still works.")
        return Activity()

    def _backlog(self, stop: threading.Event) -> "Backlog":
        from .index.backlog import Backlog

        return Backlog(self._database(), self._folders, self._extras(), stop)

    def _extras(self) -> "Extras":
        from .extras import Extras

        with self._making_extras:
            self._made_extras = self._made_extras or Extras(self.packs, self._cache)
            return self._made_extras

    def _database(self) -> "Database":
        from .index.database import Database

        return Database(self._index_folder)

    def _announce(self, *, update: Activity | None = None, backlog: Activity | None = None) -> None:
        before = self.activity
        self._update_state, self._backlog_state = update or self._update_state, backlog or self._backlog_state
        if self.activity != before:
            for listener in list(self.listeners):
                listener()


def _reporter(stop: threading.Event, announce: Callable[[Activity], None]) -> Callable[[Activity], None]:
    """Return a function with which a thread announces its progress on the event loop, until it is stopped."""
    loop = asyncio.get_running_loop()

    def report(activity: Activity) -> None:
        with contextlib.suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(lambda: None if stop.is_set() else announce(activity))

    return report


def _failed(error: Exception) -> Activity:
    if isinstance(error, KnowledgeError):
        return Activity("failed", failure=str(error))
    log_failure("Indexing failed", error)
    return Activity("failed", failure=f"Indexing failed ({type(error).__name__}). The error log has more.")
