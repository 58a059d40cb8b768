"""This module runs a record's operations backwards or forwards, and can resume after a crash at any point.

Operations run in batches that touch unrelated paths. A batch is marked as started before it runs, and as done once
the disk has it, so each operation that was cut off can be judged by itself from what is on the disk.
"""

import contextlib
import hashlib
import os
from collections.abc import Collection, Iterator
from pathlib import Path

from desktop_agent.core.protocol.checkpoints import CheckpointError, Conflict, Restoration
from desktop_agent.workspace.checkpoints.errors import DamagedError, is_disk_full
from desktop_agent.workspace.checkpoints.history import Event, History, Item, path_now
from desktop_agent.workspace.checkpoints.limits import Limits
from desktop_agent.workspace.checkpoints.operations import Logged, Move, Put
from desktop_agent.workspace.checkpoints.path_text import folders_above, parent_of, relative, shown, some_of
from desktop_agent.workspace.checkpoints.progress import Progress
from desktop_agent.workspace.checkpoints.receipt import list_changes
from desktop_agent.workspace.checkpoints.store.blobs import Blobs
from desktop_agent.workspace.checkpoints.store.database import Database
from desktop_agent.workspace.checkpoints.store.manifest import Manifest
from desktop_agent.workspace.checkpoints.store.records import Records
from desktop_agent.workspace.checkpoints.versions import Version, same_content
from desktop_agent.workspace.paths.systems import is_held_open
from .dependencies import Dependencies
from .disk_writes import ChangedSinceError, DiskWrites, discard
from .displaced import Displaced
from .folder_access import FolderAccess, LeftAloneError
from .hard_links import link_again
from .moves import MoveRestorer
from .open_files import OpenFiles
from .puts import NotEmptyError, PutRestorer
from .user_databases import find_databases

_LARGEST_BATCH = 200
_IN_USE = "It is open in another program. Close it, then try again."


class Restoring:
    def __init__(
        self,
        database: Database,
        blobs: Blobs,
        record: str,
        limits: Limits,
        progress: Progress,
        *,
        undo: bool,
        overwrite: bool,
    ) -> None:
        self._records = Records(database)
        self._record = record
        self._tops = self._records.tops(record)
        self._history = History(self._records.log(record))
        self._blobs = blobs
        self._progress = progress
        self._undo = undo
        self._overwrite = overwrite
        self._access = FolderAccess(database, record, self._tops)
        self._moves = MoveRestorer(self._access, self._save)
        self._limits = limits
        self._displaced = Displaced(self._access, record, limits.left_out)
        self._disk = DiskWrites(blobs, self._access, self._displaced)
        self._open_files = OpenFiles()
        self._puts = PutRestorer(
            blobs,
            self._access,
            self._disk,
            limits,
            progress,
            lambda: Manifest(database, ""),
            self._save,
            undo=undo,
            overwrite=overwrite,
        )
        self._restored: set[Item] = set()
        self._conflicts: dict[Item, Conflict] = {}
        self._chosen: set[Item] | None = None
        self._refused: dict[Item, LeftAloneError] = {}
        self._dependencies = Dependencies(self._history, undo=undo)

    def run(self, only: Collection[str] | None) -> Restoration:
        self._recover_from_crash()
        databases = find_databases(self._history.items, self._blobs)
        due = list(filter(self._dependencies.is_due, self._dependencies.in_order))
        if_empty: set[Item] = set()
        if only is not None:
            together = {item: database.members for database in databases for item in database.members}
            chosen = self._chosen = self._dependencies.needed_for(only, self._tops, together)
            if_empty = self._dependencies.emptied_by(chosen)
            due = [event for event in due if event.item in chosen or event.item in if_empty]
        for database in databases:
            try:
                database.check(self._blobs, self._open_files, undo=self._undo, overwrite=self._overwrite)
            except LeftAloneError as error:
                self._refused |= dict.fromkeys(database.members, error)
            except (OSError, DamagedError) as error:
                self._refused |= dict.fromkeys(database.members, LeftAloneError(_explain(error, database.path)))
        try:
            done = 0
            for batch in self._batches(due):
                self._progress.advance(
                    "Undoing: {:,} of {:,}" if self._undo else "Redoing: {:,} of {:,}", done, len(due)
                )
                self._run_batch(batch, if_empty)
                done += len(batch)
        except CheckpointError as error:
            error.done = self._finish()
            raise
        return self._finish()

    def _finish(self) -> Restoration:
        separate = link_again(self._hard_linked(), self._access, self._limits, self._staged_name(0))
        self._disk.date_new_folders()
        set_aside = self._displaced.send_to_trash()
        notes = []
        if left_out := self._left_out():
            names = some_of(left_out, self._tops)
            notes.append(f"Undo keeps no copy of these folders, which their programs can make again: {names}.")
        if separate:
            names = some_of(separate, self._tops)
            notes.append(f"These are back, but are no longer hard links to all their other names: {names}.")
        if self._disk.incomplete:
            names = some_of(set(self._disk.incomplete), self._tops)
            notes.append(f"These are back without some of their tags or other extended attributes: {names}.")
        conflicts = {conflict.path: conflict for conflict in self._conflicts.values()}
        listed = {change.path for change in list_changes(self._history, self._tops)}
        restored = listed.intersection(map(self._name, self._restored)).difference(conflicts)
        left = tuple(conflict for _, conflict in sorted(conflicts.items()))
        return Restoration(tuple(sorted(restored)), left, set_aside, tuple(notes))

    def _left_out(self) -> set[str]:
        """Find the left-out folders that the turn removed or changed, unless the folder around them is gone too."""
        named = (event.item for event in self._history.events if self._undo and event.logged.is_only_named)
        paths = {path_now(item.slot) for item in named if self._chosen is None or item in self._chosen}
        return {path for path in paths if os.path.lexists(parent_of(path))}

    def _hard_linked(self) -> dict[str, Version]:
        """Map the restored files that had several names to the versions that they should now be."""
        goals = (
            (item, item.puts[0].before if self._undo else item.puts[-1].after) for item in self._restored if item.puts
        )
        return {path_now(item.slot): version for item, version in goals if version and version.links > 1}

    def _recover_from_crash(self) -> None:
        """Clear away what an interrupted run left, and find out which of its moves it made."""
        self._access.settle()
        interrupted = [event for event in self._history.events if event.logged.started]
        for event in interrupted:
            logged = event.logged
            with contextlib.suppress(OSError, LeftAloneError):
                if isinstance(logged.operation, Move):
                    source, target = self._ends(event, undo=not logged.undone)
                    if self._moves.was_made(logged, source, target, self._staged(logged, target)):
                        logged.undone = not logged.undone
                        self._restored.update([event.item] if logged.undone == self._undo else [])
                    logged.started = False
                elif self._access.reach(path := path_now(event.item.slot)):
                    self._access.prepare(path)
                    discard(self._staged(logged, path))
        if interrupted:
            self._access.settle()
            self._save(*(event.logged for event in interrupted))

    def _batches(self, events: list[Event]) -> Iterator[list[Event]]:
        """Yield batches of unrelated paths. Each is formed after the last has run, since a move changes later paths."""
        batch: list[Event] = []
        touched: set[str] = set()
        above: set[str] = set()
        for event in events:
            paths = self._compared_paths(event)
            related = any(
                path in touched or path in above or touched.intersection(folders_above(path)) for path in paths
            )
            if related or len(batch) == _LARGEST_BATCH:
                yield batch
                batch, touched, above, paths = [], set(), set(), self._compared_paths(event)
            batch.append(event)
            touched.update(paths)
            above.update(folder for path in paths for folder in folders_above(path))
        if batch:
            yield batch

    def _compared_paths(self, event: Event) -> set[str]:
        return {path.casefold() for path in self._ends(event, undo=self._undo)}

    def _run_batch(self, batch: list[Event], if_empty: set[Item]) -> None:
        resumed = {event: event.logged.started for event in batch}
        for event in resumed:
            event.logged.started = True
        self._save(*(event.logged for event in resumed))
        # Only a crash leaves the mark on those that were never reached.
        for event, was_started in resumed.items():
            event.logged.started = was_started
        try:
            for event, was_started in resumed.items():
                self._progress.check()
                self._attempt(event, resumed=was_started, quietly=event.item in if_empty)
        finally:
            self._access.settle()
            self._save(*(event.logged for event in resumed))

    def _attempt(self, event: Event, *, resumed: bool, quietly: bool) -> None:
        logged = event.logged
        logged.started = True
        try:
            self._restore(event, resumed)
        except LeftAloneError as error:
            # An interrupted run in the other direction may never have got to this file.
            untouched = logged.undone == self._undo and isinstance(error, ChangedSinceError)
            logged.started = resumed and not untouched
            if not untouched and not (quietly and isinstance(error, NotEmptyError)):
                self._add_conflict(event.item, str(error), can_overwrite=error.can_overwrite)
        except (OSError, DamagedError) as error:
            # It may have got part of the way, so it stays marked as started.
            self._add_conflict(event.item, _explain(error, path_now(event.item.slot)))
        else:
            logged.undone, logged.started, logged.copied, logged.doubtful = self._undo, False, False, False
            self._restored.add(event.item)
        finally:
            self._blobs.discard()

    def _restore(self, event: Event, resumed: bool) -> None:
        logged, operation = event.logged, event.logged.operation
        if refusal := self._refused.get(event.item):
            raise refusal.with_traceback(None)
        if obstacle := self._dependencies.waits_for(event):
            cause = self._conflicts.get(obstacle.item)
            reason = f"It depends on {shown(obstacle.item.listed_path, self._tops)}, which was left as it is."
            raise LeftAloneError(reason, can_overwrite=cause is not None and cause.can_overwrite)
        if logged.doubtful and self._undo and not self._overwrite:
            reason = "This happened after the app had closed unexpectedly, so it may be your own change."
            raise LeftAloneError(reason, can_overwrite=True)
        source, target = self._ends(event, undo=self._undo)
        if isinstance(operation, Move):
            self._moves.restore(logged, operation, source, target, self._staged(logged, target))
        elif not same_content(operation.before, operation.after) and self._open_files.is_being_written(target):
            raise LeftAloneError(_IN_USE)
        else:
            self._puts.restore(logged, operation, target, self._staged(logged, target), resumed=resumed)

    def _ends(self, event: Event, *, undo: bool) -> tuple[str, str]:
        if isinstance(event.logged.operation, Put):
            return (path_now(event.item.slot),) * 2
        source, target = path_now(event.source), path_now(event.target)
        return (target, source) if undo else (source, target)

    def _staged(self, logged: Logged, path: str) -> Path:
        return Path(parent_of(path), self._staged_name(logged.id))

    def _staged_name(self, number: int) -> str:
        """Return a temporary name that is the same in every run, so that the next run finds what a crash left."""
        mark = hashlib.sha256(f"{self._record} {number}".encode()).hexdigest()[:12]
        return f".desktop-agent-{mark}.tmp"

    def _save(self, *changed: Logged) -> None:
        self._records.save_states(self._record, changed)

    def _name(self, item: Item) -> str:
        return relative(item.listed_path, self._tops)

    def _add_conflict(self, item: Item, reason: str, *, can_overwrite: bool = False) -> None:
        self._conflicts.setdefault(item, Conflict(self._name(item), reason, can_overwrite, item in self._restored))


def _explain(error: OSError | DamagedError, path: str) -> str:
    if isinstance(error, DamagedError):
        return "Its copy in the undo history is damaged."
    if is_disk_full(error):
        return "The disk is full. Free some space, then try again."
    if isinstance(error, FileExistsError):
        return "Something else is in its place now."
    if isinstance(error, PermissionError):
        if is_held_open(Path(path)):
            return _IN_USE
        return "The system denies access to it."
    return f"The system could not restore it: {error.strerror or error}."
