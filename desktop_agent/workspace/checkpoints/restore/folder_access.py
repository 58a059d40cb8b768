"""This module reaches a path in order to restore it: never through a link, but also inside read-only folders."""

import contextlib
import os
from pathlib import Path

from desktop_agent.workspace.checkpoints import systems
from desktop_agent.workspace.checkpoints.path_text import Tops, folders_above, is_within, outermost, parent_of, shown
from desktop_agent.workspace.checkpoints.store.database import Database
from desktop_agent.workspace.checkpoints.versions import FOLDER, LINK, glance


class LeftAloneError(Exception):
    """A path was not restored, and the message tells the user why."""

    def __init__(self, reason: str, *, can_overwrite: bool = False) -> None:
        super().__init__(reason)
        self.can_overwrite = can_overwrite


class FolderAccess:
    def __init__(self, database: Database, record: str, tops: Tops) -> None:
        self._database = database
        self._record = record
        self.tops = tops
        self._outermost = outermost(tops.all)
        self._checked: set[str] = set()
        self._written: set[str] = set()

    def reach(self, path: str) -> bool:
        """Make it safe to look at `path`. Return False if a folder on the way is missing."""
        if parent_of(path) in self._checked:
            return True
        for folder in reversed(list(folders_above(path))):
            if folder in self._checked:
                continue
            found = glance(folder)
            if found and found.kind == LINK:
                raise LeftAloneError(f"{shown(folder, self.tops)} is now a link, which could lead anywhere.")
            if found is None or found.kind != FOLDER:
                if parent_of(folder) == folder or any(
                    is_within(top, folder) and path != top for top in self._outermost
                ):
                    advice = "Connect its drive, or if you renamed or moved it, put it back first."
                    raise LeftAloneError(f"The folder {shown(folder, Tops())} is missing. {advice}")
                return False
            if systems.is_closed_to_owner(folder, writing=False):
                self.open(folder)
            self._checked.add(folder)
        return True

    def prepare(self, path: str) -> None:
        """Make it possible to add or remove the name `path`."""
        parent = parent_of(path)
        if not self.reach(path):
            self.prepare(parent)
            if os.path.lexists(parent):
                raise LeftAloneError(f"{shown(parent, self.tops)} is no longer a folder.")
            Path(parent).mkdir()
        if parent not in self._written:
            self.open(parent)
            self._written.add(parent)

    def open(self, folder: str, *later_names: str) -> None:
        """Make a folder writable. Its mode is saved first, so that it comes back even after a crash."""
        if not systems.is_closed_to_owner(folder, writing=True) or not (found := glance(folder)):
            return
        with self._database.transaction() as connection:
            for path in (folder, *later_names):
                note = self._record, os.fsencode(path), str(found.inode), found.permissions
                connection.execute("INSERT OR REPLACE INTO opened_folders VALUES (?, ?, ?, ?)", note)
        Path(folder).chmod(found.permissions | 0o700)

    def forget(self, folder: str) -> None:
        """Stop tracking a folder that was removed, or was given the mode that it is to keep."""
        self._checked.discard(folder)
        self._written.discard(folder)
        key = self._record, os.fsencode(folder)
        if self._database.rows("SELECT 1 FROM opened_folders WHERE record = ? AND path = ?", *key):
            self._database.rows("DELETE FROM opened_folders WHERE record = ? AND path = ?", *key)

    def settle(self) -> None:
        """Make what was done durable, and close the folders that were opened for it."""
        for folder in self._written:
            systems.sync(folder)
        query = "SELECT path, inode, mode FROM opened_folders WHERE record = ? ORDER BY path DESC"
        if opened := self._database.rows(query, self._record):
            for path, inode, mode in opened:
                with contextlib.suppress(OSError):
                    found = glance(os.fsdecode(path))
                    if found and found.kind == FOLDER and str(found.inode) == inode:
                        Path(os.fsdecode(path)).chmod(mode)
            self._database.rows("DELETE FROM opened_folders WHERE record = ?", self._record)
        self._checked.clear()
        self._written.clear()
