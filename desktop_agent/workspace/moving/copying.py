"""This module carries out copies. All are made under temporary names first, so either all arrive or none does."""

import contextlib
import hashlib
import io
import os
import secrets
import shutil
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.workspace.files.renaming import rename_new
from desktop_agent.workspace.files.stamps import still_has
from desktop_agent.workspace.files.writing import check_writable, parent_folders, remove_if_empty
from desktop_agent.workspace.paths.file_errors import changed, explaining_errors, is_a_folder
from desktop_agent.workspace.paths.judging import Target
from desktop_agent.workspace.paths.links import check_direct
from desktop_agent.workspace.paths.overlay import Found, Overlay
from desktop_agent.workspace.paths.systems import READ_FLAGS, kind_of, take_place_of
from .single_move import StoppedError, discard

_CHUNK = 1 << 22


@dataclass(frozen=True)
class Copy:
    """This is the copy of one file, or of a folder without what is in it."""

    source: Target
    target: Target
    found: Found
    stamp: str
    # What it replaces, and the stamp of that.
    replaces: Found | None = None
    replaced_stamp: str = ""
    # For a draft: where the content that the user is shown is kept, and its digest.
    kept: Path | None = None
    digest: str = ""

    @property
    def delivers(self) -> bool:
        is_scratch = self.source.bounds.is_scratch
        return is_scratch(self.source.path) and not is_scratch(self.target.path)


def open_source(source: Target, found: Found) -> BinaryIO:
    """Open an ordinary file, and follow no link on the way, since a running command can put one in at any time."""
    if found.content is not None:
        return io.BytesIO(found.content)
    if found.origin is None or found.kind == "folder":
        raise is_a_folder(source)
    path, scratch = found.origin, source.bounds.scratch
    is_draft = source.bounds.is_scratch(path)
    check_direct(path, source.shown)
    with contextlib.ExitStack() as folders:
        inside = None
        if is_draft and scratch and os.open in os.supports_dir_fd:
            for name in (str(scratch), *path.relative_to(scratch).parts[:-1]):
                inside = os.open(name, READ_FLAGS, dir_fd=inside)
                folders.callback(os.close, inside)
        file = os.fdopen(os.open(path if inside is None else path.name, READ_FLAGS, dir_fd=inside), "rb")
    status = os.fstat(file.fileno())
    if kind_of(status) != "file" or (is_draft and status.st_nlink > 1):
        file.close()
        raise ToolError(f"{source.shown} is a link or a device. Write it as an ordinary file.", code="not_a_file")
    return file


def pour(source: BinaryIO, path: Path, mode: int, stop: threading.Event, *, sync: bool = False) -> str:
    """Write a new file a piece at a time, and return the digest of its content."""
    digest = hashlib.sha256()
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        while not stop.is_set() and (chunk := source.read(_CHUNK)):
            digest.update(chunk)
            file.write(chunk)
        if stop.is_set():
            raise StoppedError
        if sync:
            file.flush()
            os.fsync(file.fileno())
    return digest.hexdigest()


def temporary_name(folder: Path) -> Path:
    return folder / f".desktop-agent-{secrets.token_hex(6)}.tmp"


def make_copies(copies: Sequence[Copy], stop: threading.Event) -> None:
    try:
        with contextlib.ExitStack() as undoing:
            staged = [(copy, _stage(copy, undoing, stop)) for copy in copies]
            # New files go first, since they are the easiest to take back.
            files = sorted(((copy, path) for copy, path in staged if path), key=lambda each: bool(each[0].replaces))
            spares = {copy.target.path: _spare(copy, undoing, stop) for copy, _ in files[:-1] if copy.replaces}
            for copy, path in files:
                _put_in_place(copy, path, spares.get(copy.target.path), undoing)
            undoing.pop_all()
    except StoppedError:
        raise ToolError("The copying was stopped, and nothing was copied.", code="stopped") from None
    except ToolError as error:
        raise ToolError(f"{error} Nothing was copied.", code=error.code) from error
    for spare in spares.values():
        discard(spare)


def _stage(copy: Copy, undoing: contextlib.ExitStack, stop: threading.Event) -> Path | None:
    source, target, is_folder = copy.source, copy.target, copy.found.kind == "folder"
    staged = temporary_name(folder := target.path if is_folder else target.path.parent)
    with explaining_errors(target):
        check_direct(folder, target.shown)
        if not folder.is_dir():
            with parent_folders(staged) as made:
                undoing.callback(remove_if_empty, made)
    if is_folder:
        return None
    undoing.callback(discard, staged)
    # A draft's mode is whatever a script chose, so it is never passed on.
    is_fresh = copy.delivers or target.bounds.is_scratch(target.path)
    with explaining_errors(source):
        file = copy.kept.open("rb") if copy.kept else open_source(source, Found("file", source.path))
    with file, explaining_errors(target):
        mode = 0o666 if is_fresh and not copy.replaces else 0o600
        digest = pour(file, staged, mode, stop, sync=bool(copy.replaces))
        if not (digest == copy.digest if copy.kept else still_has(source.path, copy.stamp)):
            raise ToolError(f"{source.shown} has changed since the copy was planned. Look again.", code="changed")
        if not is_fresh:
            # Memory sticks and some network drives have no modes to set.
            with contextlib.suppress(OSError):
                shutil.copystat(source.path, staged)
                staged.chmod(staged.stat().st_mode & 0o777)
    return staged


def _spare(copy: Copy, undoing: contextlib.ExitStack, stop: threading.Event) -> Path:
    """Copy a file that is to be replaced, so that it can come back if a later one fails."""
    path, spare = copy.target.path, temporary_name(copy.target.path.parent)
    undoing.callback(discard, spare)
    with explaining_errors(copy.target), open_source(copy.target, Found("file", path)) as file:
        pour(file, spare, 0o600, stop)
        status = os.fstat(file.fileno())
        os.utime(spare, ns=(status.st_atime_ns, status.st_mtime_ns))
    return spare


def _put_in_place(copy: Copy, staged: Path, spare: Path | None, undoing: contextlib.ExitStack) -> None:
    target = copy.target
    with explaining_errors(target):
        check_direct(target.path, target.shown)
        if not copy.replaces:
            rename_new(staged, target.path)
            undoing.callback(discard, target.path)
            return
        if not still_has(target.path, copy.replaced_stamp):
            raise changed(target)
        check_writable(target, Overlay())
        take_place_of(target.path, staged)
        if spare:
            undoing.callback(take_place_of, target.path, spare)
