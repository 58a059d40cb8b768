"""This module runs the scans before and after an action."""

import contextlib
import dataclasses
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from desktop_agent.core.protocol.checkpoints import Reach, Scan
from desktop_agent.workspace.checkpoints import systems
from desktop_agent.workspace.checkpoints.errors import is_disk_full
from desktop_agent.workspace.checkpoints.limits import Limits
from desktop_agent.workspace.checkpoints.operations import Logged, Move
from desktop_agent.workspace.checkpoints.path_text import folders_above, name_of, outermost
from desktop_agent.workspace.checkpoints.progress import Progress
from desktop_agent.workspace.checkpoints.store.blobs import Blobs
from desktop_agent.workspace.checkpoints.store.database import Database
from desktop_agent.workspace.checkpoints.store.manifest import Manifest, was_covered
from desktop_agent.workspace.checkpoints.store.records import Records, Start
from desktop_agent.workspace.checkpoints.store.reserve import Reserve
from .comparison import compare
from .coverage import Coverage, cover
from .gaps import find_gaps, foresee_missed, largest_kept
from .lateness import is_late
from .planned_moves import identify_ends, moves_made
from .snapshot import Snapshot
from .survey import Scope, Survey

_LONG_SNAPSHOT_SECONDS = 2.0


class Opened(NamedTuple):
    start: Start
    gaps: tuple[str, ...]
    scan: Scan


class Scans:
    def __init__(
        self, store: Path, database: Database, limits: Callable[[], Limits], private: tuple[Path, ...]
    ) -> None:
        self._store = store
        self._database = database
        self._records = Records(database)
        self._limits = limits
        self._private = (store, *private)

    def cover(self, workspace: Path | None, reach: Reach) -> Coverage:
        return cover(workspace, reach, self._limits(), self._private_paths(), os.path.realpath(self._store))

    def foresee_gaps(self, coverage: Coverage, progress: Progress) -> tuple[str, ...]:
        # A gap that has opened since is found by the scan before the command, which then asks.
        if coverage.anywhere and was_covered(self._database, coverage.workspace, self._described(coverage)):
            return ()
        limits, manifest = self._limits(), self._manifest(coverage)
        survey = self._survey(coverage, manifest, progress)
        largest = largest_kept(survey, limits)
        missed = foresee_missed(survey, manifest, largest, progress)
        return find_gaps(coverage, survey, missed, limits, largest).sentences

    def before(self, record: str, claim: str, coverage: Coverage, progress: Progress) -> Opened:
        """Open a checkpoint."""
        limits, manifest, digest = self._limits(), self._manifest(coverage), ""
        # What the user saved during a long snapshot must not pass for the action's doing, so a quick one follows it.
        for _ in range(2):
            survey = self._survey(coverage, manifest, progress)
            largest, began = largest_kept(survey, limits), time.monotonic()
            with Blobs(self._database, self._store) as blobs:
                snapshot = Snapshot(blobs, manifest, largest, progress)
                digest = snapshot.take(survey, digest)
                blobs.flush()
            if time.monotonic() - began < _LONG_SNAPSHOT_SECONDS:
                break
        progress.check()
        # A root that could not even be looked at would seem new if it could be afterwards.
        unseen = set(survey.unreadable).difference(survey.top.subfolders)
        start = Start(
            claim=claim,
            record=record,
            coverage=dataclasses.replace(coverage, roots=[root for root in survey.roots if root not in unseen]),
            snapshot=digest,
            crowded=survey.crowded,
            repositories=survey.repositories,
            identities=identify_ends(coverage.moves),
            unreadable=survey.unreadable,
        )
        gaps = find_gaps(coverage, survey, snapshot.missed, limits, largest)
        with self._database.transaction():
            manifest.save(None if gaps.sentences else self._described(coverage))
            self._records.open(start)
        return Opened(start, gaps.sentences, Scan(tuple(map(Path, gaps.guarded)), survey.names_in, survey.time))

    def after(self, start: Start, *, last_heartbeat: int | None = None) -> list[Logged]:
        """Close the checkpoint. `last_heartbeat` is given for one that was abandoned."""
        try:
            return self._close(start, last_heartbeat, with_contents=True)
        except (OSError, sqlite3.Error) as error:
            if not is_disk_full(error):
                raise
        # Knowing what changed is enough for undo, which keeps the new contents when it comes to remove them.
        Reserve(self._store).give_up()
        return self._close(start, last_heartbeat, with_contents=False)

    def _close(self, start: Start, last_heartbeat: int | None, *, with_contents: bool) -> list[Logged]:
        coverage, blobs = start.coverage, Blobs(self._database, self._store)
        manifest = self._manifest(coverage)
        walked = manifest.paths().union(coverage.named)
        with _opening_folders(start) as open_folder, blobs:
            scope = dataclasses.replace(
                self._scope(coverage, manifest),
                walked=walked,
                skipped=start.crowded,
                earlier_repositories=set(start.repositories),
                open_folder=open_folder,
            )
            while True:
                survey = Survey(coverage.roots, scope, Progress())
                largest = largest_kept(survey, scope.limits) if with_contents else 0
                snapshot = Snapshot(blobs, manifest, largest, Progress())
                digest = snapshot.take(survey, start.snapshot)
                blobs.flush()
                operations = compare(blobs, start.snapshot, digest, git=coverage.git)
                # A covered folder stays covered when it is given the name of a left-out one.
                moves = (each for each in operations if isinstance(each, Move) and each.source in walked)
                if not (renamed := {move.target for move in moves}.intersection(survey.left_out) - walked):
                    break
                walked |= renamed
        gaps = find_gaps(coverage, survey, snapshot.missed, scope.limits, largest)
        covered = not (gaps.sentences or start.crowded or survey.files > scope.limits.files)
        found = [Logged(operation) for operation in moves_made(coverage.moves, start.identities)]
        found += [Logged(operation, inferred=coverage.anywhere) for operation in operations]
        for logged in found:
            if last_heartbeat is not None and is_late(blobs, logged.operation, last_heartbeat):
                logged.doubtful = logged.inferred = True
        with self._database.transaction():
            manifest.save(self._described(coverage) if covered else None)
            self._records.close(start, found)
        return found

    def _survey(self, coverage: Coverage, manifest: Manifest, progress: Progress) -> Survey:
        scope = self._scope(coverage, manifest)
        survey = Survey(coverage.roots, scope, progress)
        # A crowded folder around the workspace, or around a further folder, must not cost that its cover.
        inner = {top: root for root in survey.crowded for top in scope.tops if root in folders_above(top)}
        if around := sorted(set(inner.values())):
            roots = outermost([*(root for root in coverage.roots if root not in around), *inner])
            survey = Survey(roots, scope, progress)
            survey.crowded += around
        return survey

    def _described(self, coverage: Coverage) -> str:
        return ascii((coverage, self._limits()))

    def _private_paths(self) -> set[str]:
        return {os.path.realpath(folder) for folder in self._private}

    def _scope(self, coverage: Coverage, manifest: Manifest) -> Scope:
        # A folder that was covered stays so when a command makes it look like a cache. Only the user can leave it out.
        limits = self._limits()
        users_own = set(limits.left_out).difference(Limits.left_out)
        walked = {path for path in manifest.paths() if not (users_own and name_of(path) in users_own)}
        walked.update(coverage.named)
        tops = coverage.tops.all if coverage.anywhere else ()
        return Scope(limits=limits, private=self._private_paths(), git=coverage.git, tops=tops, walked=walked)

    def _manifest(self, coverage: Coverage) -> Manifest:
        return Manifest(self._database, coverage.workspace if coverage.anywhere else "")


@contextlib.contextmanager
def _opening_folders(start: Start) -> Iterator[Callable[[str, int], None]]:
    """Let a scan into the folders that a command closed, or what it did inside them would go unseen."""
    with contextlib.ExitStack() as closing:

        def close(path: str, mode: int) -> None:
            with contextlib.suppress(OSError):
                Path(path).chmod(mode & 0o7777)

        def open_folder(path: str, mode: int) -> None:
            with contextlib.suppress(OSError):
                if path not in start.unreadable and systems.is_closed_to_owner(path, writing=True):
                    Path(path).chmod(mode & 0o7777 | 0o500)
                    closing.callback(close, path, mode)

        yield open_folder
