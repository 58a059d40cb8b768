"""This module remembers where the guarded files are, so that a read-only command need not list every folder again.

Adding, removing or renaming anything changes its folder's stamp, and no program can set that back. Every stamp is
checked before every command.
"""

import os
import threading
import time
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import psutil

from desktop_agent.workspace.commands.request import Access
from desktop_agent.workspace.files.clock_ticks import has_settled
from .guarded_files import Finds, Place, bounded, examine, names_in, starting_points

# On other file systems, such as network and cloud drives, a folder's times may stand still while it changes.
_STAMPS_HOLD = frozenset(
    {"ext2", "ext3", "ext4", "xfs", "btrfs", "bcachefs", "zfs", "f2fs", "tmpfs", "overlay", "ecryptfs", "apfs", "hfs"}
)
_TREES_REMEMBERED = 4
_NEVER = (-1, -1)


@dataclass(frozen=True)
class _Folder:
    relative: str
    below: list[Place]


class _Tree:
    def __init__(self, roots: tuple[str, ...], passed_over: frozenset[str]) -> None:
        self._passed_over = passed_over
        self._lock = threading.Lock()
        self._folders = {root: _Folder("", []) for root in roots}
        # Each folder's inode and time of change, when it was listed.
        self._stamps = dict.fromkeys(roots, _NEVER)
        self._secrets: dict[str, list[Path]] = {}

    def secrets(self) -> list[Path]:
        with self._lock:
            if changed := self._changed():
                mounts = {each.mountpoint.rstrip("/") + "/": each.fstype for each in psutil.disk_partitions(all=True)}
                deepest_first = sorted(mounts.items(), reverse=True)
                # A folder sorts before those in it, which may be forgotten by their turn.
                for folder in sorted(changed):
                    if folder in self._folders:
                        self._list_again(folder, deepest_first)
            return [path for paths in self._secrets.values() for path in paths]

    def _changed(self) -> list[str]:
        # This loop is nearly all that a large workspace costs.
        changed, lstat = [], os.lstat
        for folder, (inode, time_of_change) in self._stamps.items():
            try:
                status = lstat(folder)
                if status.st_ctime_ns != time_of_change or status.st_ino != inode:
                    changed.append(folder)
            except OSError:
                changed.append(folder)
        return changed

    def _list_again(self, top: str, mounts: list[tuple[str, str]]) -> None:
        waiting = [top]
        while waiting:
            known = self._folders[folder := waiting.pop()]
            now, finds, names = time.time_ns(), Finds(), names_in(folder)
            below = examine((folder, known.relative), names, self._passed_over, finds)
            self._forget(set(known.below).difference(below))
            for path, relative in below:
                if path not in self._folders:
                    self._folders[path], self._stamps[path] = _Folder(relative, []), _NEVER
                    waiting.append(path)
            self._folders[folder] = _Folder(known.relative, below)
            self._secrets.pop(folder, None)
            if finds.secrets:
                self._secrets[folder] = finds.secrets
            system = next((kind for mount, kind in mounts if f"{folder}/".startswith(mount)), "")
            # Whether something called .env is a secret depends on what is in it.
            lasting = system in _STAMPS_HOLD and ".env" not in (*names.folders, *names.links)
            settled = lasting and names.stamp and has_settled(names.stamp[1:], now)
            self._stamps[folder] = (names.stamp[0], names.stamp[2]) if settled else _NEVER

    def _forget(self, places: Collection[Place]) -> None:
        waiting = list(places)
        while waiting:
            folder, _ = waiting.pop()
            waiting += self._folders.pop(folder).below
            del self._stamps[folder]
            self._secrets.pop(folder, None)


_tree = lru_cache(_TREES_REMEMBERED)(_Tree)


def search_secrets(access: Access, skipped: Collection[Path]) -> Finds:
    """Find the secrets, which are all that needs guarding from a command that cannot write."""
    return bounded(Finds(secrets=_tree(*starting_points(access, skipped)).secrets()))
