"""This module works out what must be scanned and locked for what an action may change."""

import contextlib
import os
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from desktop_agent.core.protocol.checkpoints import Reach
from desktop_agent.core.protocol.folders import is_there
from desktop_agent.workspace.checkpoints.limits import MEGABYTE, Limits, too_broad
from desktop_agent.workspace.checkpoints.path_text import (
    Tops,
    folders_above,
    is_within,
    is_within_any,
    outermost,
    overlap,
)
from desktop_agent.workspace.checkpoints.versions import FILE, FOLDER, glance


@dataclass(frozen=True, kw_only=True)
class Coverage:
    # Empty if there is none.
    workspace: str
    # Scanned before and after the action. None is inside another.
    roots: list[str]
    # Folders on the way to what the action names. They are walked even if they look rebuildable.
    named: list[str]
    moves: list[tuple[str, str]]
    locked: list[str]
    too_broad: list[str]
    private: list[str]
    anywhere: bool
    git: bool
    # As in Reach. Whatever is in `asked_for` is not guarded.
    guarded: bool = False
    asked_for: list[str] = field(default_factory=list)
    folders: list[str] = field(default_factory=list)

    @property
    def tops(self) -> Tops:
        return Tops(self.workspace, tuple(self.folders))


def cover(workspace: Path | None, reach: Reach, limits: Limits, private: Collection[str], store: str) -> Coverage:
    folder = os.path.realpath(workspace) if workspace else ""
    paths = {each for path in reach.paths for each in _with_link_target(str(path), limits)}
    if reach.anywhere and folder:
        tops = {folder, *map(str, filter(is_there, reach.folders))}
        paths.update((*tops, *(str(path) for path in reach.named if not is_within_any(str(path), tops))))
    moves = [(str(source), str(target)) for source, target in reach.moves]
    ends = {end for move in moves for end in move}
    locked = outermost(_with_missing_folders(path) for path in {*paths, *ends, folder} if path)

    broad = {path for path in paths if _is_folder(path) and too_broad(Path(path))}
    # A workspace may itself be kept among the app's folders.
    own = {each for each in private if each == folder or not is_within(folder, each)}
    hidden = {
        path for path in paths if is_within_any(path, own if folder and is_within(path, folder) else set(private))
    }
    # One file that a tool writes there, such as a skill's, is kept like any other. A scan would catch the app's work.
    hidden = {path for path in hidden if reach.anywhere or is_within(path, store) or _is_folder(path)}
    paths -= broad | hidden
    if overlap(map(_with_missing_folders, paths), map(_with_missing_folders, ends)):
        # Nothing says how the moves and the other changes interleave, so the scan must find both.
        paths, moves = paths | ends, []
    roots = outermost(map(_with_missing_folders, paths))
    return Coverage(
        workspace=folder,
        roots=roots,
        named=sorted({each for path in paths.difference(roots) for each in (path, *folders_above(path))}),
        moves=moves,
        locked=locked,
        too_broad=sorted(broad),
        private=sorted(hidden),
        anywhere=reach.anywhere,
        git=reach.git or not reach.anywhere,
        guarded=reach.guarded,
        asked_for=sorted(map(str, reach.named)),
        folders=[*map(str, reach.folders)],
    )


def _is_folder(path: str) -> bool:
    with contextlib.suppress(OSError):
        found = glance(path)
        return found is not None and found.kind == FOLDER
    return False


def _with_link_target(path: str, limits: Limits) -> Iterator[str]:
    """Yield the path and, for a link, the file that it leads to, since writing to a link changes that file."""
    yield path
    with contextlib.suppress(OSError):
        if Path(path).is_symlink():
            target = os.path.realpath(path)
            found = glance(target)
            if found and found.kind == FILE and found.size <= limits.file_megabytes * MEGABYTE:
                yield target


def _with_missing_folders(path: str) -> str:
    """Return the outermost folder that would have to be made for `path`, or else `path`."""
    with contextlib.suppress(OSError):
        for folder in folders_above(path):
            if glance(folder):
                break
            path = folder
    return path
