"""A survey walks folders for names, sizes and times, and opens none of the user's files."""

import hashlib
import marshal
import time
from collections.abc import Callable, Collection, Container, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from desktop_agent.core.protocol.checkpoints import Names
from desktop_agent.workspace.checkpoints import systems
from desktop_agent.workspace.checkpoints.limits import MEGABYTE, Limits
from desktop_agent.workspace.checkpoints.path_text import join, name_of
from desktop_agent.workspace.checkpoints.progress import Progress
from desktop_agent.workspace.checkpoints.systems import PLACEHOLDER, Stamp
from desktop_agent.workspace.checkpoints.versions import (
    FOLDER,
    KIND_BITS,
    LEFT_OUT,
    LINK,
    NOT_KEPT,
    REPOSITORY,
    stamp_at,
)
from .rebuildable import MARKS, is_rebuildable

_STAMPS_AT_A_TIME = 2000
_DEEPEST = 200
_OWNER_MAY_LIST = 0o500
# Repositories that an action is not meant to touch are kept all the same while that is cheap, in case it deletes one.
_SPARE_FILES_EACH, _SPARE_FILES = 5000, 20_000
_SPARE_BYTES = 200 * MEGABYTE


@dataclass(frozen=True, kw_only=True)
class Scope:
    limits: Limits
    private: Collection[str] = ()
    git: bool = True
    # The workspace and the further folders. Each may hold as many files as the limit allows.
    tops: Collection[str] = ()
    # Folders that are walked whatever they look like, and folders that are not.
    walked: Container[str] = ()
    skipped: Collection[str] = ()
    # After an action: the repositories that were there before it. Too many files are then no reason to give up.
    earlier_repositories: Collection[str] | None = None
    # Called before a folder is listed, with its mode, if that mode keeps its owner out.
    open_folder: Callable[[str, int], None] = lambda path, mode: None

    @property
    def most_files(self) -> int:
        return self.limits.files * max(len(self.tops), 1)


@dataclass(slots=True)
class Folder:
    path: str
    # In a repository that is only kept in case it is deleted. What is missed there is no gap.
    spare: bool = False
    # Packed, they take a fifth of the memory, and most are never unpacked.
    packed: list[bytes] = field(default_factory=list)
    # A subfolder that was not walked has the content of its version here.
    subfolders: "dict[str, Folder | str]" = field(default_factory=dict)
    files: int = 0
    largest: int = 0

    def signature(self) -> bytes:
        return hashlib.sha256(b"".join(self.packed)).digest()

    def stamps(self) -> Iterator[Stamp]:
        for packed in self.packed:
            yield from marshal.loads(packed)


class _TooManyError(Exception):
    pass


@dataclass(slots=True)
class _Allowance:
    files: float
    size: float = float("inf")
    spare: bool = False


class Survey:
    def __init__(self, roots: Sequence[str], scope: Scope, progress: Progress) -> None:
        self.roots = roots
        self.time = time.time_ns()
        self._scope = scope
        self._progress = progress
        self._left_out = frozenset(scope.limits.left_out)
        self._after_action = scope.earlier_repositories is not None
        self._spare = _Allowance(_SPARE_FILES, min(_SPARE_BYTES, scope.limits.total_megabytes * MEGABYTE / 10))
        self.folders: list[Folder] = []
        self.repositories: list[str] = []
        self.unreadable: list[str] = []
        self.placeholders: list[str] = []
        self.crowded: list[str] = []
        self.left_out: list[str] = []
        self.files = self.size = 0
        # Holds the roots, under their whole paths.
        self.top = Folder("")
        self._walk_roots(roots)

    def names_in(self, path: str) -> Names | None:
        if not (folder := self._by_path.get(path)):
            return None
        kinds: dict[int, list[str]] = {FOLDER: [], LINK: []}
        files: list[str] = []
        for stamp in folder.stamps():
            kinds.get(stamp[1] & KIND_BITS, files).append(stamp[0])
        return Names(files, kinds[FOLDER], kinds[LINK], self._folder_stamps.get(path, ()))

    @cached_property
    def _folder_stamps(self) -> dict[str, tuple[int, ...]]:
        return {
            join(folder.path, name): (inode, modified, changed)
            for folder in self.folders
            if folder.subfolders
            for name, _, _, modified, changed, inode in folder.stamps()
            if name in folder.subfolders
        }

    @cached_property
    def _by_path(self) -> dict[str, Folder]:
        return {folder.path: folder for folder in self.folders}

    def _walk_roots(self, roots: Sequence[str]) -> None:
        stamps: list[Stamp] = []
        for root in roots:
            try:
                stamp = stamp_at(root)
            except OSError:
                self.unreadable.append(root)
                continue
            if stamp is None:
                continue
            stamps.append(stamp)
            if stamp[1] & KIND_BITS == FOLDER:
                self.top.subfolders[root] = self._walk_root(root, stamp[1])
            else:
                self.files += 1
                self.size += stamp[2]
                self.top.largest = max(self.top.largest, stamp[2])
        self.top.packed.append(_pack(stamps))
        self.folders.append(self.top)

    def _walk_root(self, root: str, mode: int) -> Folder | str:
        if root in self._scope.skipped:
            return NOT_KEPT
        limit = self._scope.limits.files
        left = limit if root in self._scope.tops else min(limit, self._scope.most_files - self.files)
        files = float("inf") if self._after_action else left
        found = self._walk_within(_Allowance(files), root, mode, 0, name_of(root) == REPOSITORY)
        if found is None:
            self.crowded.append(root)
        return found or NOT_KEPT

    def _walk_within(
        self, allowance: _Allowance, path: str, mode: int, depth: int, in_repository: bool
    ) -> Folder | str | None:
        """Walk a folder. If it holds more than is allowed, return None and leave no trace of the attempt."""
        lists: tuple[list[Any], ...] = self.folders, self.repositories, self.unreadable, self.placeholders
        lengths, counts = [len(each) for each in lists], (self.files, self.size)
        try:
            return self._walk(allowance, path, mode, depth, in_repository)
        except _TooManyError:
            for each, length in zip(lists, lengths, strict=True):
                del each[length:]
            self.files, self.size = counts
            return None

    def _walk(self, allowance: _Allowance, path: str, mode: int, depth: int, in_repository: bool) -> Folder | str:
        if mode & PLACEHOLDER or depth > _DEEPEST:
            return self._miss(self.placeholders if mode & PLACEHOLDER else self.unreadable, path, allowance)
        if mode & _OWNER_MAY_LIST != _OWNER_MAY_LIST:
            self._scope.open_folder(path, mode)
        folder = Folder(path, allowance.spare)
        inner: list[Stamp] = []
        entries = files = size = largest = 0
        try:
            for stamps in systems.stamps_in(path, _STAMPS_AT_A_TIME):
                marked = False
                for stamp in stamps:
                    name, mode, length, _, _, _ = stamp
                    if mode & KIND_BITS == FOLDER:
                        inner.append(stamp)
                        continue
                    size += length
                    if length > largest:
                        largest = length
                    if name in MARKS and not mode & PLACEHOLDER:
                        marked = True
                entries += len(stamps)
                files = entries - len(inner)
                if marked and depth and not in_repository and self._is_rebuildable(path, stamps):
                    self.left_out.append(path)
                    return LEFT_OUT
                if files > allowance.files or size > allowance.size:
                    raise _TooManyError
                folder.packed.append(_pack(stamps))
                self._progress.advance("Looking through the folder: {:,} files", self.files + files)
        except OSError:
            return self._miss(self.unreadable, path, allowance)
        folder.largest = largest
        allowance.files -= files
        allowance.size -= size
        if not allowance.spare:
            folder.files = files
            self.files += files
            self.size += size
        self.folders.append(folder)
        for stamp in inner:
            inner_path = join(path, stamp[0])
            if inner_path not in self._scope.private:
                folder.subfolders[stamp[0]] = self._enter(allowance, inner_path, stamp, depth + 1, in_repository)
        return folder

    def _enter(self, allowance: _Allowance, path: str, stamp: Stamp, depth: int, in_repository: bool) -> Folder | str:
        name, mode = stamp[:2]
        if not in_repository:
            if name == REPOSITORY:
                return self._enter_repository(allowance, path, mode, depth)
            if path not in self._scope.walked:
                if name in self._left_out:
                    self.left_out.append(path)
                    return LEFT_OUT
                if self._after_action and self.files > 3 * self._scope.most_files:
                    return NOT_KEPT
        return self._walk(allowance, path, mode, depth, in_repository)

    def _enter_repository(self, allowance: _Allowance, path: str, mode: int, depth: int) -> Folder | str:
        self.repositories.append(path)
        earlier = self._scope.earlier_repositories
        if self._scope.git or (earlier is not None and path not in earlier):
            return self._walk(allowance, path, mode, depth, True)
        files = min(_SPARE_FILES_EACH, self._spare.files)
        spare = _Allowance(files, self._spare.size, spare=True)
        found = self._walk_within(spare, path, mode, depth, True)
        self._spare.files -= files - spare.files
        if found:
            self._spare.size = spare.size
        return found or NOT_KEPT

    def _is_rebuildable(self, path: str, stamps: list[Stamp]) -> bool:
        return path not in self._scope.walked and is_rebuildable(path, {stamp[0] for stamp in stamps})

    @staticmethod
    def _miss(missed: list[str], path: str, allowance: _Allowance) -> str:
        if not allowance.spare:
            missed.append(path)
        return NOT_KEPT


def _pack(stamps: list[Stamp]) -> bytes:
    # Later versions of the format depend on which objects happen to be shared.
    return marshal.dumps(stamps, 2)
