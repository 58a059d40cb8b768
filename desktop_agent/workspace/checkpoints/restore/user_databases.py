"""A SQLite database and its journal files are restored together or not at all, since a mixture is corrupt."""

import contextlib
import itertools
import os
import sqlite3
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.workspace.checkpoints.errors import DamagedError
from desktop_agent.workspace.checkpoints.history import Item, path_now
from desktop_agent.workspace.checkpoints.operations import Put
from desktop_agent.workspace.checkpoints.store.blobs import Blobs
from desktop_agent.workspace.checkpoints.systems import PLACEHOLDER
from desktop_agent.workspace.checkpoints.versions import FILE, Version, glance, same_content, stamp_at
from desktop_agent.workspace.paths.systems import read_start
from .folder_access import LeftAloneError
from .open_files import OpenFiles

_HEADER = b"SQLite format 3\0"
_SMALLEST_PAGE = 512
_JOURNALS = ("-wal", "-journal")
_SUFFIXES = (*_JOURNALS, "-shm")
_IN_USE = "This database is open in another program. Close that program, then try again."
_CHANGED = "This database was changed afterwards, so it stays as it is, with its journal files."
_NOT_KEPT = "No sound copy of this database was kept, so it stays as it is, with its journal files."


@dataclass(frozen=True)
class UserDatabase:
    path: str
    # What the turn did to its files, with each one's suffix. The main file has none.
    members: dict[Item, str]

    def check(self, blobs: Blobs, open_files: OpenFiles, *, undo: bool, overwrite: bool) -> None:
        """Raise LeftAloneError unless all its files can be restored to a state that they had together."""
        if any(open_files.is_open(self.path + suffix) for suffix in ("", *_SUFFIXES)):
            raise LeftAloneError(_IN_USE)
        sides = {item: _sides(item, undo=undo) for item in self.members if item.puts}
        known = [version for pairs in sides.values() for pair in pairs for version in pair]
        # A deleted database comes back whatever its state, as that is all there is of it.
        exists = os.path.lexists(self.path)
        if exists and self._has_later_file(known):
            raise LeftAloneError(_CHANGED)
        if any(put.lost for item in sides for put in item.puts):
            raise LeftAloneError(_NOT_KEPT)
        # After an interruption the files are a mixture already, and only finishing mends that.
        if any(event.logged.started for item in sides for event in item.events):
            return
        if not overwrite and not all(self._is_as_left(item, pairs) for item, pairs in sides.items()):
            raise LeftAloneError(_CHANGED, can_overwrite=True)
        goal = {self.members[item]: pairs[-1][1] for item, pairs in sides.items() if pairs}
        if exists and not _is_sound(blobs, goal):
            raise LeftAloneError(_NOT_KEPT)

    def _has_later_file(self, known: list[Version | None]) -> bool:
        """Tell whether one of its files that the turn left untouched was written after those that it touched."""
        latest = max((version.modified for version in known if version), default=0)
        untouched = (glance(self.path + suffix) for suffix in {"", *_JOURNALS}.difference(self.members.values()))
        return any(version and version.size and version.modified > latest for version in untouched)

    @staticmethod
    def _is_as_left(item: Item, sides: list[tuple[Version | None, Version | None]]) -> bool:
        if not sides:
            return True
        now, expected = glance(path_now(item.slot)), sides[0][0]
        unbroken = all(same_content(wanted, following) for (_, wanted), (following, _) in itertools.pairwise(sides))
        return unbroken and same_content(now, expected)


def find_databases(items: Iterable[Item], blobs: Blobs) -> list[UserDatabase]:
    """Sort out the items that are part of a database, under the names that they have now."""
    members: defaultdict[str, dict[Item, str]] = defaultdict(dict)
    for item in items:
        if not item.is_folder:
            path = path_now(item.slot)
            suffix = next((suffix for suffix in _SUFFIXES if path.endswith(suffix)), "")
            members[path.removesuffix(suffix)][item] = suffix
    return [UserDatabase(path, items) for path, items in members.items() if _is_database(path, items, blobs)]


def _is_database(path: str, members: dict[Item, str], blobs: Blobs) -> bool:
    # An encrypted database has no header to know it by.
    if "-shm" in members.values() or "-wal" in members.values():
        return True
    with contextlib.suppress(OSError):
        stamp = stamp_at(path)
        may_be_one = stamp and not stamp[1] & PLACEHOLDER and _has_whole_pages(stamp[2])
        if may_be_one and read_start(path, len(_HEADER)) == _HEADER:
            return True
    sides = (side for item in members for put in item.puts for side in (put.before, put.after))
    versions = [side for side in sides if side and side.kind == FILE and _has_whole_pages(side.size)]
    with contextlib.suppress(DamagedError):
        return any(next(blobs.pieces(each.digest), b"").startswith(_HEADER) for each in versions if each.digest)
    return False


def _has_whole_pages(size: int) -> bool:
    return size > 0 and size % _SMALLEST_PAGE == 0


def _sides(item: Item, *, undo: bool) -> list[tuple[Version | None, Version | None]]:
    """List what each put that is due expects to find and is to leave, in the order in which they are restored."""
    pairs = [
        logged.sides or (put.before, put.after)
        for logged in (event.logged for event in item.events)
        if isinstance(put := logged.operation, Put) and logged.undone != undo
    ]
    return [(after, before) for before, after in reversed(pairs)] if undo else pairs


def _is_sound(blobs: Blobs, goal: dict[str, Version | None]) -> bool:
    """Check the stored copy of a database, since its files may not match if it was written while being copied."""
    files = {suffix: version.digest for suffix, version in goal.items() if version and version.digest and version.size}
    if "" not in files or files.keys().isdisjoint(_JOURNALS):
        return True
    with tempfile.TemporaryDirectory(dir=blobs.folder.parent) as folder:
        for suffix, digest in files.items():
            with Path(folder, f"copy{suffix}").open("wb") as file:
                file.writelines(blobs.pieces(digest))
        try:
            with contextlib.closing(sqlite3.connect(Path(folder, "copy"))) as connection:
                return bool(connection.execute("PRAGMA quick_check").fetchone()[0] == "ok")
        except sqlite3.Error as error:
            # It may be encrypted, or need an extension that only its own program has.
            return error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_CORRUPT
