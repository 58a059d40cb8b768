"""This module moves one file, link or folder, also to another drive. A failure leaves it where it was."""

import contextlib
import errno
import os
import secrets
import shutil
import stat
import threading
from pathlib import Path

from desktop_agent.workspace.files.renaming import rename_new
from desktop_agent.workspace.paths.systems import READ_FLAGS, kind_of

_CHUNK = 1 << 22


class StoppedError(Exception):
    """The user stopped the move."""


def move(source: Path, target: Path, stop: threading.Event | None = None) -> None:
    """Move into a folder that exists, and raise FileExistsError rather than replace anything."""
    try:
        rename_new(source, target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        _move_by_copying(source, target, stop or threading.Event())


def _move_by_copying(source: Path, target: Path, stop: threading.Event) -> None:
    token = secrets.token_hex(6)
    staged, old = target.with_name(f".desktop-agent-{token}.tmp"), source.with_name(f".desktop-agent-{token}.old")
    copied: dict[Path, tuple[int, int]] = {}
    try:
        _copy(source, staged, copied, stop)
        # Whatever was saved during the copy would go with the original.
        if any(_size_and_time(path.lstat()) != state for path, state in copied.items()):
            raise OSError(errno.EBUSY, "it changed while it was being copied")
        rename_new(staged, target)
    except BaseException:
        discard(staged)
        raise
    try:
        # In one step, because a folder that could only be half removed would be neither here nor there.
        rename_new(source, old)
    except OSError:
        discard(target)
        raise
    discard(old)


def _copy(source: Path, target: Path, copied: dict[Path, tuple[int, int]], stop: threading.Event) -> None:
    status = source.lstat()
    copied[source] = _size_and_time(status)
    match kind_of(status):
        case "link":
            target.symlink_to(source.readlink(), target_is_directory=source.is_dir())
        case "folder":
            if os.path.ismount(source):
                raise OSError(errno.EXDEV, "it is or holds a drive of its own")
            target.mkdir(0o700)
            for child in source.iterdir():
                _copy(child, target / child.name, copied, stop)
        case "file":
            _copy_content(source, target, stop)
        case "special":
            raise OSError(errno.EXDEV, "a pipe, socket or device cannot go to another drive")
    # Memory sticks and some network drives have no modes to set.
    with contextlib.suppress(OSError):
        shutil.copystat(source, target, follow_symlinks=False)


def _copy_content(source: Path, target: Path, stop: threading.Event) -> None:
    with (
        os.fdopen(os.open(source, READ_FLAGS), "rb") as original,
        open(target, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as copy,
    ):
        while chunk := original.read(_CHUNK):
            if stop.is_set():
                raise StoppedError
            copy.write(chunk)
        copy.flush()
        os.fsync(copy.fileno())


def _size_and_time(status: os.stat_result) -> tuple[int, int]:
    return status.st_size, status.st_mtime_ns


def discard(path: Path) -> None:
    """Delete a file or folder for good. Use this only on drafts, and on what exists in full elsewhere."""
    with contextlib.suppress(OSError):
        if kind_of(path.lstat()) == "folder":
            with contextlib.suppress(OSError):
                path.chmod(stat.S_IRWXU)
            for child in list(path.iterdir()):
                discard(child)
            path.rmdir()
            return
        try:
            path.unlink()
        except PermissionError:
            # Windows does not remove a read-only file.
            if not path.is_symlink():
                path.chmod(path.stat().st_mode | stat.S_IWRITE)
            path.unlink()
