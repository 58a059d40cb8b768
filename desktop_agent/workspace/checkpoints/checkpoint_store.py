"""The checkpoint store runs each request under the right lock, and explains its failures to the user."""

import contextlib
import shutil
import sqlite3
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Literal, TypeVar

from desktop_agent.core.protocol.checkpoints import (
    Change,
    Checkpoint,
    CheckpointError,
    Checkpoints,
    Comparer,
    ProgressWatch,
    Reach,
    Restoration,
    StoredFile,
)
from desktop_agent.core.protocol.previews import Diff
from .errors import DamagedError, explaining_errors, is_damage, is_disk_full
from .history import History
from .limits import Limits
from .operations import Put
from .path_text import outermost, overlap
from .progress import Progress
from .receipt import diff_of, list_changes, versions_of
from .restore.restoring import Restoring
from .scan.scans import Opened, Scans
from .store.blobs import Blobs
from .store.claims import Claim, Claims
from .store.collection import Collector
from .store.database import Database
from .store.manifest import forget_manifest, has_manifest
from .store.records import Records, Start
from .store.reserve import Reserve
from .systems import folded
from .versions import FILE, Version

T = TypeVar("T")

_SECONDS_BETWEEN_TRIES = 0.05


class CheckpointStore(Checkpoints):
    def __init__(
        self,
        folder: Path,
        limits: Callable[[], Limits],
        private: tuple[Path, ...] = (),
        compare: Comparer | None = None,
    ) -> None:
        """The folders in `private` are the app's own, and are never scanned."""
        self._folder = folder
        self._limits = limits
        self._compare = compare
        self._database = Database(folder)
        self._records = Records(self._database)
        self._claims = Claims(folder)
        self._reserve = Reserve(folder)
        self._scans = Scans(folder, self._database, limits, private)
        self._collector = Collector(folder, self._database)

    def gaps(self, workspace: Path | None, reach: Reach, watch: ProgressWatch) -> tuple[str, ...]:
        with explaining_errors(self._folder):
            return self._scans.foresee_gaps(self._scans.cover(workspace, reach), Progress(watch))

    def begin(self, record: str, workspace: Path | None, reach: Reach, watch: ProgressWatch) -> Checkpoint:
        progress = Progress(watch)
        with explaining_errors(self._folder):
            self._database.close_if_deleted()
            claim = self._wait_for(self._scans.cover(workspace, reach).locked, progress)
            first_scanned = ""
            try:
                # Folders may have come or gone during the wait.
                coverage = self._scans.cover(workspace, reach)
                if coverage.anywhere and not has_manifest(self._database, coverage.workspace):
                    first_scanned = coverage.workspace
                self._reserve.set_aside()
                opened = self._scans.before(record, claim.name, coverage, progress)
                claim.start_heartbeat()
            except BaseException as error:
                claim.close(unfinished=is_disk_full(error))
                if is_disk_full(error):
                    self._free_disk_space(first_scanned)
                raise
        return _OpenCheckpoint(self._folder, self._scans, claim, opened)

    def changes(self, record: str) -> list[Change]:
        def read() -> list[Change]:
            self._finish_abandoned(record)
            return list_changes(History(self._records.log(record)), self._records.tops(record))

        return self._even_on_a_full_disk(read)

    def diff(self, record: str, path: str) -> Diff | None:
        def read() -> Diff | None:
            self._finish_abandoned(record)
            history, tops = History(self._records.log(record)), self._records.tops(record)
            return diff_of(history, tops, path, Blobs(self._database, self._folder), self._compare)

        return self._even_on_a_full_disk(read)

    def versions(self, record: str, path: str) -> tuple[StoredFile | None, StoredFile | None]:
        def stored(version: Version | None) -> StoredFile | None:
            if not version or version.kind != FILE or not version.digest:
                return None
            blobs = Blobs(self._database, self._folder)
            return StoredFile(version.size, lambda: self._even_on_a_full_disk(lambda: blobs.read(version.content)))

        def read() -> tuple[StoredFile | None, StoredFile | None]:
            self._finish_abandoned(record)
            before, after = versions_of(History(self._records.log(record)), self._records.tops(record), path)
            return stored(before), stored(after)

        return self._even_on_a_full_disk(read)

    def restore(
        self,
        record: str,
        direction: Literal["undo", "redo"],
        watch: ProgressWatch,
        *,
        only: Collection[str] | None = None,
        overwrite: bool = False,
    ) -> Restoration:
        progress, undo = Progress(watch), direction == "undo"

        def run() -> Restoration:
            claim = self._wait_for(self._paths_of(record), progress)
            with contextlib.closing(claim), Blobs(self._database, self._folder) as blobs:
                limits = self._limits()
                restoring = Restoring(self._database, blobs, record, limits, progress, undo=undo, overwrite=overwrite)
                return restoring.run(only)

        return self._even_on_a_full_disk(run)

    def space_used(self) -> int:
        """Return the store's size in bytes."""
        with explaining_errors(self._folder):
            return self._collector.space_used() if self._database.exists() else 0

    def collect(self) -> None:
        """Enforce the limits on age and size. While any checkpoint is open, this is left to the next call."""
        self._even_on_a_full_disk(self._collect)

    def clear(self) -> None:
        """Forget everything. This also replaces a damaged store."""
        self._even_on_a_full_disk(self._clear)

    def erase(self, records: Collection[str]) -> None:
        """Forget these records, and erase the file contents that nothing else needs."""
        self._even_on_a_full_disk(lambda: self._erase(records))

    def close(self) -> None:
        """Close the database. Using the store again reopens it."""
        with explaining_errors(self._folder):
            self._database.close()

    def _collect(self) -> None:
        if not self._database.exists():
            return
        limits = self._limits()
        # A claim that was abandoned may have left blobs that nothing names.
        if not self._collector.is_due(limits) and not self._claims.abandoned():
            return
        if claim := self._claims.try_take(None):
            with contextlib.closing(claim):
                for start in self._records.still_open():
                    with contextlib.suppress(OSError, sqlite3.Error):
                        self._finish(start)
                self._collector.trim(limits)
                self._remove_abandoned_claims()

    def _erase(self, records: Collection[str]) -> None:
        if not self._database.exists() or not (workspaces := self._records.workspaces_of(records)):
            return
        # An abandoned claim has the contents swept at the next chance, if other work is in the way now.
        if reminder := self._claims.try_take([]):
            reminder.close(unfinished=True)
        for workspace in workspaces - {""}:
            # The last scan holds copies too. If another task has the folder, that scan is its own.
            if claim := self._claims.try_take([workspace]):
                with contextlib.closing(claim):
                    forget_manifest(self._database, workspace)
        self._records.forget(records)
        self._collect()

    def _clear(self) -> None:
        if not self._database.exists():
            return
        claim = self._claims.try_take(None)
        if claim is None:
            raise CheckpointError("The undo history is in use. Try again when no task is running.")
        with contextlib.closing(claim):
            try:
                self._collector.clear()
            except sqlite3.Error as error:
                if not is_damage(error):
                    raise
                self._database.destroy()
                shutil.rmtree(self._folder / "large", ignore_errors=True)
            self._remove_abandoned_claims()

    def _remove_abandoned_claims(self) -> None:
        for name in self._claims.abandoned() - {start.claim for start in self._records.still_open()}:
            self._claims.remove(name)

    def _free_disk_space(self, workspace: str) -> None:
        """Drop an unfinished first snapshot, which is of no use and must not keep the user's disk full."""
        self._reserve.give_up()
        with contextlib.suppress(OSError, sqlite3.Error, CheckpointError):
            forget_manifest(self._database, workspace)
            self._collect()

    def _even_on_a_full_disk(self, action: Callable[[], T]) -> T:
        with explaining_errors(self._folder):
            self._database.close_if_deleted()
            try:
                return action()
            except (OSError, sqlite3.Error) as error:
                if not is_disk_full(error):
                    raise
            self._reserve.give_up()
            return action()

    def _paths_of(self, record: str) -> list[str]:
        paths = set(self._records.tops(record).all)
        for start in self._records.still_open():
            paths.update(start.coverage.locked if start.record == record else ())
        for logged in self._records.log(record):
            operation = logged.operation
            paths.update((operation.path,) if isinstance(operation, Put) else (operation.source, operation.target))
        return outermost(paths)

    def _wait_for(self, paths: list[str], progress: Progress) -> Claim:
        while True:
            progress.check()
            if claim := self._try_take(paths):
                return claim
            progress.advance("Waiting for another task to finish in this folder")
            progress.pause(_SECONDS_BETWEEN_TRIES)

    def _try_take(self, paths: list[str]) -> Claim | None:
        """Try to claim the paths, and finish the checkpoints abandoned there before anything more can change."""
        self._database.open()
        while claim := self._claims.try_take(paths):
            try:
                # An open checkpoint that overlaps a claim which was granted has no owner.
                abandoned = [
                    start
                    for start in self._records.still_open()
                    if overlap(map(folded, start.coverage.locked), map(folded, paths))
                ]
                wider = outermost([*paths, *(path for start in abandoned for path in start.coverage.locked)])
                if wider == paths:
                    for start in abandoned:
                        self._finish(start)
                    return claim
            except BaseException:
                claim.close()
                raise
            claim.close()
            paths = wider
        return None

    def _finish_abandoned(self, record: str) -> None:
        while start := next(self._abandoned(record), None):
            if not start.coverage.locked:
                self._finish(start)
            elif claim := self._try_take(start.coverage.locked):
                claim.close()
            else:
                # Whoever has the lock is finishing it.
                Progress().pause(_SECONDS_BETWEEN_TRIES)

    def _abandoned(self, record: str) -> Iterator[Start]:
        starts = self._records.still_open()
        return (start for start in starts if start.record == record and not self._claims.is_held(start.claim))

    def _finish(self, start: Start) -> None:
        try:
            self._scans.after(start, last_heartbeat=self._claims.last_heartbeat(start.claim))
        except DamagedError:
            # It can never be finished, and must not block the folder for ever.
            self._records.forget([start.record])
        self._claims.remove(start.claim)


class _OpenCheckpoint(Checkpoint):
    def __init__(self, store: Path, scans: Scans, claim: Claim, opened: Opened) -> None:
        self._store = store
        self._scans = scans
        self._claim = claim
        self._start, self.gaps, self.scan = opened
        self._changed: tuple[str, ...] | None = None

    def finish(self) -> tuple[str, ...]:
        if self._changed is None:
            self._changed = ()
            try:
                with explaining_errors(self._store):
                    found = self._scans.after(self._start)
            except BaseException:
                self._claim.close(unfinished=True)
                raise
            self._claim.close()
            changes = list_changes(History(found), self._start.coverage.tops)
            self._changed = tuple(dict.fromkeys(change.path for change in changes))
        return self._changed
