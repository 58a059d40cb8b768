"""This module undoes or redoes one move, and never moves onto something else."""

import errno
import filecmp
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from desktop_agent.workspace.checkpoints import systems
from desktop_agent.workspace.checkpoints.operations import Logged, Move
from desktop_agent.workspace.checkpoints.path_text import is_within, join, parent_of, shown
from desktop_agent.workspace.checkpoints.scan.planned_moves import is_spelt_so
from desktop_agent.workspace.checkpoints.versions import FILE, FOLDER, LINK, Version, glance
from .folder_access import FolderAccess, LeftAloneError


class MoveRestorer:
    def __init__(self, access: FolderAccess, save: Callable[[Logged], None]) -> None:
        self._access = access
        self._save = save

    def restore(self, logged: Logged, move: Move, source: str, target: str, staged: Path) -> None:
        leaving, occupant = self._look(source, target), self._look(target, source)
        if leaving is None and occupant and (occupant.kind == FOLDER) == move.folder and occupant.mark == move.mark:
            return
        here, there = (shown(path, self._access.tops) for path in (source, target))
        if leaving is None or (leaving.kind == FOLDER) != move.folder:
            raise LeftAloneError(f"It is no longer at {here}.")
        if occupant or is_within(target, source):
            raise LeftAloneError(f"Something else is at {there} now, so it stays at {here}.")
        self._access.prepare(source)
        self._access.prepare(target)
        if move.folder and parent_of(source) != parent_of(target):
            self._access.open(source, target)
        try:
            if os.path.lexists(target) and not is_spelt_so(target) and _is_one_entry(source, target):
                Path(source).rename(target)
            else:
                systems.rename_without_replacing(Path(source), Path(target))
        except OSError as error:
            if error.errno != errno.EXDEV:
                raise
            self._copy_across(logged, source, target, staged)

    def was_made(self, logged: Logged, source: str, target: str, staged: Path) -> bool:
        """Tell whether an interrupted move took place. One between drives is first finished or cleared away."""
        if self._access.reach(str(staged)) and os.path.lexists(staged):
            logged.copied = False
            self._save(logged)
            self._remove(str(staged))
        arrived = self._look(target, source) is not None
        if logged.copied and arrived and self._look(source, target):
            self._remove(source, target)
        made = arrived and (logged.copied or not self._look(source, target))
        logged.copied = False
        return made

    def _look(self, path: str, other_end: str) -> Version | None:
        found = glance(path) if self._access.reach(path) else None
        if found and os.path.lexists(other_end) and _is_one_entry(path, other_end) and not is_spelt_so(path):
            return None
        return found

    def _copy_across(self, logged: Logged, source: str, target: str, staged: Path) -> None:
        try:
            _copy(source, str(staged))
            logged.copied = True
            self._save(logged)
            systems.rename_without_replacing(staged, Path(target))
        except BaseException:
            if logged.copied:
                logged.copied = False
                self._save(logged)
            self._remove(str(staged))
            raise
        systems.sync(parent_of(target))
        self._remove(source, target)

    def _remove(self, path: str, copy: str | None = None) -> None:
        """Remove a file or folder. Given a `copy`, remove only what the copy holds too."""
        found = glance(path)
        if found is None:
            return
        self._access.prepare(path)
        if found.kind == FOLDER:
            self._access.open(path)
            for child in list(Path(path).iterdir()):
                self._remove(str(child), copy and join(copy, child.name))
            if not any(Path(path).iterdir()):
                systems.allow_removal(Path(path))
                Path(path).rmdir()
                self._access.forget(path)
        elif copy is None or _is_copy(path, found, copy):
            systems.allow_removal(Path(path))
            Path(path).unlink()


def _is_one_entry(one: str, other: str) -> bool:
    return os.path.samestat(os.lstat(one), os.lstat(other))


def _copy(source: str, target: str) -> None:
    found = glance(source)
    if found and found.kind == FOLDER:
        Path(target).mkdir(0o700)
        for child in Path(source).iterdir():
            _copy(str(child), join(target, child.name))
        shutil.copystat(source, target)
    else:
        shutil.copy2(source, target, follow_symlinks=False)
    systems.sync(target)


def _is_copy(path: str, found: Version, copy: str) -> bool:
    other = glance(copy)
    if other is None or other.kind != found.kind:
        return False
    if found.kind == LINK:
        return Path(path).readlink() == Path(copy).readlink()
    return found.kind == FILE and filecmp.cmp(path, copy)
