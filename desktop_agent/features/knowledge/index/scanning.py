"""This module finds the files that belong in the index, without opening any, and tells whether one has changed."""

import hashlib
import os
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from desktop_agent.documents.document import LARGEST_FILE
from desktop_agent.workspace.paths.judging import Bounds
from desktop_agent.workspace.paths.secret_files import holds_secrets
from desktop_agent.workspace.paths.systems import READ_FLAGS, is_placeholder, kind_of
from desktop_agent.workspace.search.walking import BULKY_FOLDERS

_NO_TEXT = {
    *(".svg", ".ico", ".raw", ".mp3", ".m4a", ".wav", ".flac", ".ogg", ".mp4", ".mov", ".mkv", ".avi", ".webm"),
    *(".tmp", ".part", ".crdownload"),
}
# Hidden files, and the lock files that Office keeps beside an open document.
_PASSED_OVER = (".", "~$")
_FOLDER_SETTINGS = frozenset({"desktop.ini", "Thumbs.db"})


@dataclass(frozen=True)
class File:
    path: str
    stamp: str
    # Why it is not to be opened.
    problem: str = ""

    @property
    def size(self) -> int:
        first = self.stamp.partition(" ")[0]
        return int(first) if first.isdecimal() else 0


def stamp_of(status: os.stat_result) -> str:
    """Sum up a file's state. The status change time reveals a program that put the modification time back."""
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def is_unchanged(path: str, stamp: str) -> bool:
    try:
        return stamp_of(os.lstat(path)) == stamp
    except OSError:
        return False


def content_digest(path: str) -> bytes | None:
    """Return what tells this file under another name, or None if it cannot be read."""
    try:
        with open(os.open(path, READ_FLAGS), "rb") as opened:  # noqa: PTH123 - It is a descriptor.
            if os.fstat(opened.fileno()).st_size <= LARGEST_FILE:
                return hashlib.file_digest(opened, "sha256").digest()
    except OSError:
        pass
    return None


def files_in(root: Path, roots: Collection[Path], private: tuple[Path, ...], stop: Event) -> Iterator[File]:
    """Yield the files below `root`, without following links or entering another of the `roots`."""
    bounds = Bounds(root, private)
    waiting = [root]
    while waiting:
        folder = waiting.pop()
        if bounds.is_sensitive(folder):
            continue
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    if stop.is_set():
                        return
                    if entry.name.startswith(_PASSED_OVER) or entry.name in _FOLDER_SETTINGS:
                        continue
                    try:
                        # The entry's own status can be out of date on Windows.
                        status = os.lstat(entry.path)
                    except FileNotFoundError:
                        continue
                    except OSError as error:
                        yield File(entry.path, "unknown", f"It cannot be opened: {error.strerror}.")
                        continue
                    kind = kind_of(status)
                    if kind == "folder" and entry.name not in BULKY_FOLDERS and Path(entry.path) not in roots:
                        waiting.append(Path(entry.path))
                    elif kind == "file" and _may_be_read(Path(entry.name)):
                        yield _file(entry.path, status)
        except OSError as error:
            yield File(str(folder), "unknown", f"The folder cannot be opened: {error.strerror}.")


def _may_be_read(name: Path) -> bool:
    return name.suffix.lower() not in _NO_TEXT and not holds_secrets(name, None)


def _file(path: str, status: os.stat_result) -> File:
    if is_placeholder(status):
        return File(path, "in the cloud", "It is not downloaded from the cloud.")
    return File(path, stamp_of(status))
