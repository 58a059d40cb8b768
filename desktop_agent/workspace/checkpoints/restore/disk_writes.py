"""This module puts one stored version on the disk, or takes one off."""

import contextlib
import errno
import os
from pathlib import Path

from desktop_agent.workspace.checkpoints import systems
from desktop_agent.workspace.checkpoints.attributes import read_attributes, write_attributes
from desktop_agent.workspace.checkpoints.store.blobs import Blobs
from desktop_agent.workspace.checkpoints.versions import FILE, FOLDER, LINK, Version, glance
from desktop_agent.workspace.paths.systems import take_place_of
from .displaced import Displaced
from .folder_access import FolderAccess, LeftAloneError


class ChangedSinceError(LeftAloneError):
    def __init__(self, current: Version | None) -> None:
        super().__init__("It was changed afterwards." if current else "It was deleted afterwards.", can_overwrite=True)


class DiskWrites:
    def __init__(self, blobs: Blobs, access: FolderAccess, displaced: Displaced) -> None:
        self._blobs = blobs
        self._access = access
        self._displaced = displaced
        # What came back without all its extended attributes.
        self.incomplete: list[str] = []
        self._new_folders: list[tuple[str, Version]] = []

    def write(self, path: str, current: Version | None, wanted: Version, staged: Path, *, keep: bool = True) -> None:
        """Write a version. A file is completed under the name `staged` and then renamed. A folder is made empty.

        With `keep`, here and below, what is there now goes to the trash.
        """
        self._access.prepare(path)
        if current and current.kind != wanted.kind and FOLDER in (current.kind, wanted.kind):
            self.remove(path, current, keep=keep)
            current = None
        if wanted.kind == FOLDER:
            if current is None:
                Path(path).mkdir(wanted.permissions)
                self._new_folders.append((path, wanted))
            self.set_details(path, wanted)
            return
        try:
            self._stage(staged, path, wanted)
            if current and keep:
                self._displaced.copy(path)
            _put_in_place(staged, path, current, wanted)
        finally:
            discard(staged)
        # A file takes over the mode of the one it replaces, and some drives date a file when it is closed.
        found = glance(path)
        if found and found.kind == FILE and (found.mode, found.modified) != (wanted.mode, wanted.modified):
            self.set_details(path, wanted)

    def write_in_place(self, path: str, current: Version, wanted: Version, *, keep: bool) -> None:
        """Overwrite a file that has hard links, since a new file would no longer share them."""
        for _ in self._blobs.pieces(wanted.content):
            pass  # Damage must show before the file is emptied.
        if keep:
            self._displaced.copy(path)
        _require_unchanged(path, current)
        if not os.access(path, os.W_OK):
            Path(path).chmod(current.permissions | 0o600)
        with Path(path).open("wb") as file:
            file.writelines(self._blobs.pieces(wanted.content))
        self.set_details(path, wanted)

    def set_details(self, path: str, wanted: Version) -> None:
        if wanted.attributes and wanted.attributes != read_attributes(path):
            self._give_attributes(Path(path), path, wanted)
        _set_details(Path(path), wanted)
        if wanted.kind == FOLDER:
            self._access.forget(path)
        systems.sync(path)

    def remove(self, path: str, current: Version, *, keep: bool = True) -> None:
        self._access.prepare(path)
        if current.kind == FOLDER:
            if keep:
                self._displaced.take_folder(path)
            systems.allow_removal(Path(path))
            Path(path).rmdir()
            self._access.forget(path)
            return
        _require_unchanged(path, current)
        if keep:
            self._displaced.take(path)
        else:
            systems.allow_removal(Path(path))
            Path(path).unlink()

    def date_new_folders(self) -> None:
        """Set the times of the new folders. This comes last, because filling a folder changes its time."""
        for path, version in self._new_folders:
            with contextlib.suppress(OSError):
                if version.modified and (found := glance(path)) and found.kind == FOLDER:
                    systems.set_modified(Path(path), version.modified)

    def _give_attributes(self, file: Path, path: str, wanted: Version) -> None:
        if not write_attributes(str(file), wanted.attributes):
            self.incomplete.append(path)

    def _stage(self, staged: Path, path: str, wanted: Version) -> None:
        if wanted.kind == LINK:
            systems.make_link(staged, wanted.content, wanted.mode)
            _set_details(staged, wanted)
            return
        with open(staged, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.writelines(self._blobs.pieces(wanted.content))
            file.flush()
            self._give_attributes(staged, path, wanted)
            _set_details(staged, wanted)
            os.fsync(file.fileno())


def discard(staged: Path) -> None:
    if os.path.lexists(staged):
        systems.allow_removal(staged)
        staged.unlink()


def _put_in_place(staged: Path, path: str, current: Version | None, wanted: Version) -> None:
    if current is None:
        systems.rename_without_replacing(staged, Path(path))
        return
    # Staging a large file takes long enough for someone to save.
    _require_unchanged(path, current)
    systems.allow_removal(Path(path))
    if current.kind == wanted.kind == FILE:
        # This keeps the owner and the extended attributes.
        take_place_of(Path(path), staged)
    else:
        staged.replace(path)


def _set_details(path: Path, wanted: Version) -> None:
    try:
        if wanted.kind != FOLDER:
            systems.set_modified(path, wanted.modified, link=wanted.kind == LINK)
        if wanted.kind != LINK:
            path.chmod(wanted.permissions)
    except OSError as error:
        # Memory sticks and some network drives have no modes to set.
        if error.errno not in (errno.EPERM, errno.ENOTSUP, errno.ENOSYS):
            raise


def _require_unchanged(path: str, seen: Version) -> None:
    found = glance(path)
    if found is None or (found.kind, found.size, found.modified) != (seen.kind, seen.size, seen.modified):
        raise ChangedSinceError(found)
