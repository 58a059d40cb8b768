"""Linux can say in which folders a name came or went, and says so before the program that did it goes on.

A library that reports from a thread of its own could be late, and so leave a new secrets file in view.
"""

import contextlib
import ctypes
import os
import struct
import sys
import weakref
from pathlib import Path
from typing import ClassVar

# Moved from, moved to, created, deleted, itself deleted, itself moved; and only for a folder that is no link.
_EVENTS = 0x40 | 0x80 | 0x100 | 0x200 | 0x400 | 0x800 | 0x1000000 | 0x2000000
_OVERFLOWED, _WATCH_ENDED = 0x4000, 0x8000
_HEADER = struct.Struct("iIII")
# All of a user's programs share one allowance of watches.
_SHARE_OF_WATCHES = 4


class Notices:
    _all: ClassVar["weakref.WeakSet[Notices]"] = weakref.WeakSet()

    def __init__(self) -> None:
        self._folders: dict[int, set[str]] = {}
        self._descriptor, self._allowed, self._room = -1, 0, 0
        self._system: ctypes.CDLL
        if sys.platform == "linux":
            with contextlib.suppress(OSError):
                self._allowed = int(Path("/proc/sys/fs/inotify/max_user_watches").read_text()) // _SHARE_OF_WATCHES
            self._system = ctypes.CDLL(None)
            self._descriptor = self._system.inotify_init1(os.O_NONBLOCK | os.O_CLOEXEC)
        if self._descriptor >= 0:
            weakref.finalize(self, os.close, self._descriptor)
            self._all.add(self)

    def watch(self, folder: str) -> bool:
        """Ask for notice of a folder's changes, and tell whether it will be given."""
        if self._descriptor < 0 or len(self._folders) >= self._room:
            return False
        if (number := self._system.inotify_add_watch(self._descriptor, os.fsencode(folder), _EVENTS)) < 0:
            return False
        self._folders.setdefault(number, set()).add(folder)
        return True

    def take(self) -> set[str] | None:
        """Return the watched folders that changed since the last call, or None if any of them may have."""
        self._room = self._allowed - sum(len(other._folders) for other in list(self._all) if other is not self)
        changed: set[str] = set()
        complete = True
        with contextlib.suppress(BlockingIOError):
            while self._descriptor >= 0:
                events, start = os.read(self._descriptor, 1 << 16), 0
                while start < len(events):
                    number, kind, _, name_length = _HEADER.unpack_from(events, start)
                    start += _HEADER.size + name_length
                    complete &= not kind & _OVERFLOWED
                    changed |= self._folders.get(number, set())
                    if kind & _WATCH_ENDED:
                        self._folders.pop(number, None)
        return changed if complete else None
