"""An overlay shows the files as they will be once the earlier calls of a reply have run."""

import contextlib
import errno
import os
from dataclasses import dataclass, field, replace
from pathlib import Path

from desktop_agent.core.protocol.tool import Batch
from desktop_agent.workspace.files.seen import Seen
from .letter_case import Spellings, folded, ignores_case
from .systems import Kind, kind_of


@dataclass(frozen=True)
class Found:
    """This says what will be at a path."""

    kind: Kind
    # Where it is on the disk now, and its status there. Both are None for what an earlier call creates.
    origin: Path | None = None
    status: os.stat_result | None = None
    # What an earlier call writes to it.
    content: bytes | None = None
    # It gets there from another drive, so it will be a copy of what is on the disk now.
    copied: bool = False

    @property
    def size(self) -> int:
        if self.content is not None:
            return len(self.content)
        return self.status.st_size if self.status and self.kind == "file" else 0


@dataclass
class _Node:
    """A node is a name that the calls affect. Names that are not among its `children` are read from `origin`."""

    name: str
    origin: Path | None
    content: bytes | None = None
    # With no origin or content, and not a folder either, it is gone.
    folder: bool = False
    copied: bool = False
    ignores_case: bool | None = None
    children: dict[str, "_Node"] = field(default_factory=dict)

    @property
    def gone(self) -> bool:
        return self.origin is None and self.content is None and not self.folder

    def key(self, name: str) -> str:
        return folded(name) if self.ignores_case else name

    def copy(self) -> "_Node":
        return replace(self, children={key: child.copy() for key, child in self.children.items()})


class Overlay:
    """With nothing planned, this shows the disk. Its paths must be absolute, with no links in their folders."""

    def __init__(self, seen: Seen | None = None) -> None:
        self.seen = seen or Seen({})
        # Something is moved or deleted, so the disk can no longer say where a link leads.
        self.rearranged = False
        self._root = _Node("", Path())
        self._spellings = Spellings()

    @staticmethod
    def of(batch: Batch) -> "Overlay":
        if Path() not in batch.overlay:
            batch.overlay[Path()] = Overlay(Seen(batch.seen))
        overlay: Overlay = batch.overlay[Path()]
        return overlay

    def draft(self) -> "Overlay":
        """Return a copy to try a plan on."""
        draft = Overlay(self.seen.copy())
        draft.rearranged, draft._root, draft._spellings = self.rearranged, self._root.copy(), self._spellings
        return draft

    def adopt(self, draft: "Overlay") -> None:
        self.seen, self.rearranged, self._root = draft.seen, draft.rearranged, draft._root

    def at(self, path: Path) -> Found | None:
        node = self._find(path)
        if node.folder:
            return Found("folder")
        status = None
        if node.origin:
            with contextlib.suppress(FileNotFoundError, NotADirectoryError):
                status = node.origin.lstat()
        if status is None:
            return None if node.content is None else Found("file", content=node.content)
        return Found(kind_of(status), node.origin, status, node.content, node.copied)

    def nearest_above(self, path: Path) -> tuple[Path, Found]:
        """Return the nearest path above this one that will exist. It may turn out to be a file."""
        for parent in path.parents:
            if found := self.at(parent):
                return parent, found
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))

    def names_in(self, folder: Path) -> list[str]:
        node = self._find(folder)
        stored = [entry.name for entry in node.origin.iterdir()] if node.origin else []
        kept = [name for name in stored if node.key(name) not in node.children]
        return sorted(kept + [child.name for child in node.children.values() if not child.gone])

    def spelt(self, path: Path) -> Path:
        """Return a path as the file system will spell it, which matters where letter case is ignored."""
        return self.spelt_in(Path(path.anchor), *path.parts[1:])

    def spelt_in(self, folder: Path, *names: str) -> Path:
        node = self._find(folder)
        for name in names:
            if child := node.children.get(node.key(name)):
                name = name if child.gone else child.name
            elif node.origin:
                name = self._spellings.stored(node.origin, name)
            folder /= name
            node = child or _Node(name, node.origin and node.origin / name)
        return folder

    def will_write(self, path: Path, content: bytes) -> None:
        found = self.at(path)
        self._put(path, _Node(path.name, found.origin if found else None, content))

    def will_hold(self, path: Path, found: Found) -> None:
        """Note that a copy of what was found comes to this path. A folder comes empty."""
        is_folder, self.rearranged = found.kind == "folder", True
        origin = None if is_folder else found.origin
        self._put(path, _Node(path.name, origin, found.content, folder=is_folder, copied=True))

    def will_delete(self, path: Path) -> None:
        self.rearranged = True
        self._put(path, _Node(path.name, None))

    def will_move(self, source: Path, target: Path) -> None:
        node = self._find(source)
        copied = node.copied or self._device(source) != self._device(target)
        self.will_delete(source)
        self._put(target, replace(node, name=target.name, copied=copied))

    def _device(self, path: Path) -> int | None:
        above = (self.at(parent) for parent in path.parents)
        return next((found.status.st_dev for found in above if found and found.status), None)

    def _find(self, path: Path) -> _Node:
        """Return a path's node for reading only, since it is made up on the spot unless a call names this very path."""
        node, copied, parts = self._root, False, path.parts
        for depth, name in enumerate(parts):
            if not (child := node.children.get(node.key(name))):
                return _Node(parts[-1], node.origin and node.origin.joinpath(*parts[depth:]), copied=copied)
            node, copied = child, copied or child.copied
        return replace(node, copied=True) if copied else node

    def _put(self, path: Path, new: _Node) -> None:
        """Put a node at a path and make the missing folders, as the tools do."""
        node = self._root
        for name in path.parts[:-1]:
            child = node.children.get(node.key(name))
            if child is None or child.gone:
                origin = node.origin / name if node.origin and child is None else None
                there = origin is not None and os.path.lexists(origin)
                child = node.children[node.key(name)] = _Node(name, origin if there else None, folder=not there)
            if child.ignores_case is None:
                child.ignores_case = ignores_case(child.origin) if child.origin else node.ignores_case
            node = child
        node.children[node.key(new.name)] = new
