"""A manifest remembers what the last scan found in each folder, so that the next scan need not read it again."""

import os
import time
from collections.abc import Container

from desktop_agent.workspace.checkpoints.path_text import is_within_any
from .database import Database

_NOT_SEEN = (b"", "")


class Manifest:
    def __init__(self, database: Database, workspace: str) -> None:
        """Load the workspace's manifest. With no workspace, it starts empty and is never saved."""
        self._database = database
        self._workspace = os.fsencode(workspace)
        self._folders: dict[str, tuple[bytes, str]] = {}
        self._unsaved: set[str] = set()
        if workspace and database.exists():
            found = database.rows(
                "SELECT path, signature, listing FROM folders JOIN manifests ON manifest = id WHERE workspace = ?",
                self._workspace,
            )
            self._folders = {os.fsdecode(path): (signature, listing) for path, signature, listing in found}

    def paths(self) -> set[str]:
        return set(self._folders)

    def get(self, folder: str) -> tuple[bytes, str]:
        """Return a folder's signature and its listing's digest. The signature is empty if a file needs another look."""
        return self._folders.get(folder, _NOT_SEEN)

    def put(self, folder: str, signature: bytes, listing: str) -> None:
        if self.get(folder) != (signature, listing):
            self._folders[folder] = signature, listing
            self._unsaved.add(folder)

    def keep_only(self, folders: Container[str], repositories: Container[str]) -> None:
        """Forget all other folders, except those in `repositories`, which this scan skipped and a later one may not."""
        for folder in [folder for folder in self._folders if folder not in folders]:
            if not is_within_any(folder, repositories):
                del self._folders[folder]
                self._unsaved.add(folder)

    def save(self, covered: str | None = None) -> None:
        """Save the manifest, once the blobs that it names are flushed. `covered` describes a scan that found no gap."""
        if not self._workspace:
            return
        with self._database.transaction() as connection:
            connection.execute(
                "INSERT INTO manifests (workspace, used, covered) VALUES (?, ?, ?)"
                " ON CONFLICT (workspace) DO UPDATE SET used = excluded.used, covered = excluded.covered",
                (self._workspace, time.time(), covered),
            )
            ((manifest,),) = self._database.rows("SELECT id FROM manifests WHERE workspace = ?", self._workspace)
            for folder in self._unsaved:
                key = manifest, os.fsencode(folder)
                if found := self._folders.get(folder):
                    connection.execute("INSERT OR REPLACE INTO folders VALUES (?, ?, ?, ?)", key + found)
                else:
                    connection.execute("DELETE FROM folders WHERE manifest = ? AND path = ?", key)
        self._unsaved.clear()


def manifests_by_last_use(database: Database) -> list[tuple[float, str]]:
    return [
        (used, os.fsdecode(workspace)) for used, workspace in database.rows("SELECT used, workspace FROM manifests")
    ]


def has_manifest(database: Database, workspace: str) -> bool:
    return bool(database.rows("SELECT 1 FROM manifests WHERE workspace = ?", os.fsencode(workspace)))


def was_covered(database: Database, workspace: str, scan: str) -> bool:
    """Tell whether the workspace's last scan matches the description `scan` and found no gap."""
    query = "SELECT 1 FROM manifests WHERE workspace = ? AND covered = ?"
    return database.exists() and bool(database.rows(query, os.fsencode(workspace), scan))


def forget_manifest(database: Database, workspace: str) -> None:
    key = (os.fsencode(workspace),)
    with database.transaction() as connection:
        connection.execute("DELETE FROM folders WHERE manifest IN (SELECT id FROM manifests WHERE workspace = ?)", key)
        connection.execute("DELETE FROM manifests WHERE workspace = ?", key)
