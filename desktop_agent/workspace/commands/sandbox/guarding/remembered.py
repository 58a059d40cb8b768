"""This module remembers where the guarded files are, so that a read-only command need not list every folder again.

Adding, removing or renaming anything changes its folder's stamp, and no program can set that back. Before each
command, every folder's stamp is checked, unless the system would have given notice of a change in it.
"""

import os
import threading
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import psutil

from desktop_agent.workspace.commands.request import Access
from desktop_agent.workspace.files.clock_ticks import has_settled
from .guarded_files import Finds, Place, bounded, examine, names_in, starting_points
from .notices import Notices

# On other file systems, such as network and cloud drives, a folder's times may stand still while it changes.
_STAMPS_HOLD = frozenset(
    {"ext2", "ext3", "ext4", "xfs", "btrfs", "bcachefs", "zfs", "f2fs", "tmpfs", "overlay", "ecryptfs", "apfs", "hfs"}
)
_TREES_REMEMBERED = 4


@dataclass(frozen=True)
class _Folder:
    relative: str
    below: Sequence[Place] = ()
    # Its inode and time of change when it was listed, if those will show the next change.
    stamp: tuple[int, int] | None = None


class _Tree:
    def __init__(self, roots: tuple[str, ...], passed_over: frozenset[str]) -> None:
        self._roots, self._passed_over = roots, passed_over
        self._lock = threading.Lock()
        self._notices = Notices()
        self._folders = {root: _Folder("") for root in roots}
        # Those whose stamps are checked every time. A root is one, since a folder above it may be renamed.
        self._unwatched = set(roots)
        self._finds: dict[str, Finds] = {}
        # Each mounted folder with its file system, deepest first.
        self._mounts: list[tuple[str, str]] = []

    def finds(self) -> Finds:
        with self._lock:
            mounted = ((each.mountpoint.rstrip("/") + "/", each.fstype) for each in psutil.disk_partitions(all=True))
            mounts, noticed = sorted(mounted, reverse=True), self._notices.take()
            is_sure = noticed is not None and mounts == self._mounts
            changed = {*(noticed or ()), *filter(self._has_changed, self._unwatched if is_sure else self._folders)}
            self._mounts = mounts
            # A folder is taken before those in it, which may be forgotten or listed by their turn.
            waiting, listed = sorted(changed, reverse=True), set()
            while waiting:
                if (folder := waiting.pop()) in self._folders and folder not in listed:
                    listed.add(folder)
                    # Another folder may have taken the name of one in it.
                    waiting += filter(self._has_changed, self._list(folder))
            return Finds(
                secrets=[path for each in self._finds.values() for path in each.secrets],
                channels=[path for each in self._finds.values() for path in each.channels],
            )

    def _has_changed(self, folder: str) -> bool:
        try:
            status = os.lstat(folder)
        except OSError:
            return True
        return self._folders[folder].stamp != (status.st_ino, status.st_ctime_ns)

    def _list(self, folder: str) -> list[str]:
        """Note what a folder holds now, and return the folders in it."""
        system = next((kind for mount, kind in self._mounts if f"{folder}/".startswith(mount)), "")
        watched = system in _STAMPS_HOLD and self._notices.watch(folder)
        known, now, finds = self._folders[folder], time.time_ns(), Finds()
        names = names_in(folder, finds.channels)
        below = examine((folder, known.relative), names, self._passed_over, finds)
        self._forget(set(known.below).difference(below))
        for path, relative in below:
            self._folders.setdefault(path, _Folder(relative))
        self._finds.pop(folder, None)
        if finds.secrets or finds.channels:
            self._finds[folder] = finds
        # Whether a folder called .env is a secret depends on what is in it.
        lasting = system in _STAMPS_HOLD and ".env" not in (*names.folders, *names.links)
        settled = lasting and names.stamp and has_settled(names.stamp[1:], now)
        self._folders[folder] = _Folder(known.relative, below, (names.stamp[0], names.stamp[2]) if settled else None)
        (self._unwatched.discard if watched and settled and folder not in self._roots else self._unwatched.add)(folder)
        return [path for path, _ in below]

    def _forget(self, places: Collection[Place]) -> None:
        waiting = list(places)
        while waiting:
            folder, _ = waiting.pop()
            waiting += self._folders.pop(folder).below
            self._unwatched.discard(folder)
            self._finds.pop(folder, None)


_tree = lru_cache(_TREES_REMEMBERED)(_Tree)


def search_secrets(access: Access, skipped: Collection[Path]) -> Finds:
    """Find the secrets, pipes and sockets, which are all that needs guarding from a command that cannot write."""
    return bounded(_tree(*starting_points(access, skipped)).finds())
