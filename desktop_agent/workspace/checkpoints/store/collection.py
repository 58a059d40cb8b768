"""This module drops what is too old or too large, and the blobs that nothing needs any more.

All of it runs under a claim on the whole store, because a snapshot in progress has blobs that nothing names yet.
"""

import contextlib
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from desktop_agent.workspace.checkpoints.errors import DamagedError
from desktop_agent.workspace.checkpoints.limits import MEGABYTE, Limits
from desktop_agent.workspace.checkpoints.operations import Put
from desktop_agent.workspace.checkpoints.versions import FOLDER, Version
from .blobs import Blobs
from .database import Database
from .listings import listing_of
from .manifest import Manifest, forget_manifest, manifests_by_last_use
from .records import Records

_DAY = 24 * 60 * 60
_ROW_BYTES = 100
# So many turns of each workspace never go for their age, since the clock may be wrong or the user was away.
_TURNS_KEPT = 20
# Going well below the limit spares the next turns another collection.
_SHARE_AFTER_TRIMMING = 0.85


class Collector:
    def __init__(self, store: Path, database: Database) -> None:
        self._database = database
        self._records = Records(database)
        self._blobs = Blobs(database, store)

    def space_used(self) -> int:
        return self._database.size() + int(self._database.rows("SELECT total(size) FROM large_blobs")[0][0])

    def is_due(self, limits: Limits) -> bool:
        old_scans = self._database.rows("SELECT 1 FROM manifests WHERE used < ?", _cutoff(limits))
        return bool(old_scans or self._expired(limits)) or self.space_used() > _room(limits)

    def trim(self, limits: Limits) -> None:
        self._database.shrink()
        room = _room(limits) * (_SHARE_AFTER_TRIMMING if self.space_used() > _room(limits) else 1)
        records = {key: used for used, key in self._records.by_last_use()}
        holders = [(used, True, key) for key, used in records.items()]
        holders += [(used, False, workspace) for used, workspace in manifests_by_last_use(self._database)]
        # The user has just been told that the latest changes can be undone, so they stay whatever their size.
        latest = next(
            filter(self._records.has_operations, sorted(records, key=records.__getitem__, reverse=True)), None
        )
        needed, full, dropped, expired = _Needed(self._blobs), False, [], self._expired(limits)
        for used, is_record, key in sorted(holders, key=lambda each: (each[2] == latest, each), reverse=True):
            recent = key not in expired if is_record else used >= _cutoff(limits)
            if not is_record:
                # Dropping a manifest that fits would only have the next command store it all again.
                if not recent or full or not needed.add(self._listings(key), _room(limits)):
                    forget_manifest(self._database, key)
            elif not recent or full or not needed.add(self._versions(key), float("inf") if key == latest else room):
                dropped.append(key)
                full = full or recent
        self._records.forget(dropped)
        self._sweep(needed.digests)

    def clear(self) -> None:
        self._records.forget(key for _, key in self._records.by_last_use())
        for _, workspace in manifests_by_last_use(self._database):
            forget_manifest(self._database, workspace)
        self._sweep(set())

    def _expired(self, limits: Limits) -> set[str]:
        old = {key for used, key in self._records.by_last_use() if used < _cutoff(limits)}
        return old and old.difference(self._records.latest_in_each_workspace(_TURNS_KEPT))

    def _listings(self, workspace: str) -> Iterator[Version]:
        manifest = Manifest(self._database, workspace)
        return (Version(FOLDER, 0, 0, 0, 0, manifest.get(folder)[1]) for folder in manifest.paths())

    def _versions(self, record: str) -> Iterator[Version]:
        for start in self._records.still_open():
            if start.record == record:
                yield Version(FOLDER, 0, 0, 0, 0, start.snapshot)
        for logged in self._records.log(record):
            if isinstance(put := logged.operation, Put):
                yield from filter(None, (put.before, put.after, *(logged.sides or ())))

    def _sweep(self, needed: set[bytes]) -> None:
        # Files first: on a full disk, they make the room that the database needs in order to shrink.
        names = {
            digest.hex() for (digest,) in self._database.rows("SELECT digest FROM large_blobs") if digest in needed
        }
        for file in self._blobs.folder.glob("*"):
            if file.name not in names:
                with contextlib.suppress(FileNotFoundError, PermissionError):
                    file.unlink()
        with self._database.transaction() as connection:
            listed = self._database.rows("SELECT digest FROM large_blobs")
            connection.executemany(
                "DELETE FROM large_blobs WHERE digest = ?", (row for row in listed if row[0] not in needed)
            )
        # In the order of the file, and a few at first, as even deleting needs room.
        stored = self._database.rows("SELECT rowid, digest FROM blobs")
        unneeded, count = sorted(row for row, digest in stored if digest not in needed), 8
        while unneeded:
            with self._database.transaction() as connection:
                connection.executemany("DELETE FROM blobs WHERE rowid = ?", zip(unneeded[-count:]))
            del unneeded[-count:]
            if count < 8192:
                self._database.shrink()
                count *= 2
        self._database.shrink()


class _Needed:
    def __init__(self, blobs: Blobs) -> None:
        self._blobs = blobs
        self._listed: set[str] = set()
        self._size = 0
        self.digests: set[bytes] = set()

    def add(self, versions: Iterable[Version], room: float) -> bool:
        """Mark the versions as needed and return True if they all fit in `room`. Otherwise mark none."""
        digests: set[bytes] = set()
        listed: set[str] = set()
        size, waiting = self._size, list(versions)
        size += len(waiting) * 2 * _ROW_BYTES
        while waiting and size <= room:
            version = waiting.pop()
            if not version.digest:
                continue
            if version.kind == FOLDER and version.digest not in listed and version.digest not in self._listed:
                listed.add(version.digest)
                with contextlib.suppress(DamagedError):
                    entries = listing_of(self._blobs, version).values()
                    waiting += entries
                    size += len(entries) * 2 * _ROW_BYTES
            digest = bytes.fromhex(version.digest)
            if digest not in digests and digest not in self.digests:
                digests.add(digest)
                size += version.size + _ROW_BYTES
        if size > room:
            return False
        self._size = size
        self._listed |= listed
        self.digests |= digests
        return True


def _cutoff(limits: Limits) -> float:
    return time.time() - limits.days * _DAY


def _room(limits: Limits) -> int:
    return limits.total_megabytes * MEGABYTE
