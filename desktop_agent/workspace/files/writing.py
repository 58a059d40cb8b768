"""This module saves one of the user's files in such a way that a failure leaves it as it was."""

import contextlib
import os
import secrets
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from desktop_agent.core.base.wording import printable
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.workspace.paths.file_errors import changed, in_use
from desktop_agent.workspace.paths.judging import Target
from desktop_agent.workspace.paths.overlay import Overlay
from desktop_agent.workspace.paths.systems import take_place_of
from .reading import WHOLE_FILE_LIMIT, content_on_disk
from .renaming import rename_new


def check_writable(target: Target, overlay: Overlay) -> None:
    found = overlay.at(target.path)
    if found is None or found.origin is None or found.status is None:
        return
    # Replacing a file needs no right to write to it, so the system would not object by itself.
    if not found.status.st_mode & 0o222 or not os.access(found.origin, os.W_OK):
        raise ToolError(
            f"{target.shown} is read-only. Ask the user to make it writable, or save under another name.",
            code="read_only",
        )
    check_closed(target, overlay)


def check_closed(target: Target, overlay: Overlay) -> None:
    if lock := _office_lock(target.path, overlay):
        raise in_use(target, f"If it is not open, the leftover file {printable(lock.name)} can be deleted.")


def save(target: Target, content: bytes, *, expected: bytes | None) -> None:
    """Store `content`, provided that the file still holds `expected`, or is still absent if that is None."""
    target.check_unmoved()
    _require_unchanged(target, expected)
    check_writable(target, Overlay())
    if content == expected:
        return
    if expected is not None and target.path.stat().st_nlink > 1:
        _overwrite_in_place(target.path, content, expected)
        return
    # An existing file may be private, so its new content is too until it has the file's mode.
    mode = 0o666 if expected is None else 0o600
    with parent_folders(target.path), _staged(target.path.parent, content, mode) as staged:
        # Syncing can take seconds, which is time enough for someone to save.
        _require_unchanged(target, expected)
        if expected is None:
            rename_new(staged, target.path)
        else:
            take_place_of(target.path, staged)


def _require_unchanged(target: Target, expected: bytes | None) -> None:
    if content_on_disk(target, max(len(expected or b""), WHOLE_FILE_LIMIT)) != expected:
        raise changed(target)


def _office_lock(path: Path, overlay: Overlay) -> Path | None:
    # Word drops up to two leading characters of a long name.
    dropped = min(2, max(0, len(path.stem) - 6))
    for name in dict.fromkeys((f".~lock.{path.name}#", f"~${path.name}", f"~${path.name[dropped:]}")):
        # The name may be too long for the system. And dropping two characters turns a lock's name into itself.
        with contextlib.suppress(OSError):
            if name != path.name and overlay.at(lock := path.with_name(name)):
                return lock
    return None


@contextlib.contextmanager
def parent_folders(path: Path) -> Iterator[list[Path]]:
    """Make a path's missing folders and yield them, deepest first. They are removed again on an error."""
    absent = list(takewhile(lambda folder: not folder.exists(), path.parents))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield absent
    except BaseException:
        remove_if_empty(absent)
        raise


def remove_if_empty(folders: list[Path]) -> None:
    for folder in folders:
        with contextlib.suppress(OSError):
            folder.rmdir()


@contextlib.contextmanager
def _staged(folder: Path, content: bytes, mode: int) -> Iterator[Path]:
    staged = folder / f".desktop-agent-{secrets.token_hex(6)}.tmp"
    try:
        with open(staged, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield staged
    finally:
        staged.unlink(missing_ok=True)


def _overwrite_in_place(path: Path, content: bytes, original: bytes) -> None:
    """Overwrite a file whose hard links a rename would break, and write the original back if that fails."""

    def overwrite(data: bytes) -> None:
        # It is not truncated first, so that the original keeps its room on the disk in case it has to go back.
        with path.open("r+b") as file:
            file.write(data)
            file.truncate()
            os.fsync(file.fileno())

    try:
        overwrite(content)
    except OSError:
        overwrite(original)
        raise
