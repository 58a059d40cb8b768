"""This module walks a folder without straying into places that would need their own approval."""

import os
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice, takewhile
from pathlib import Path

from desktop_agent.workspace.paths.judging import Bounds
from desktop_agent.workspace.paths.systems import Kind, is_placeholder, kind_of

HISTORY_FOLDERS = frozenset({".git", ".hg", ".svn"})
BULKY_FOLDERS = HISTORY_FOLDERS | {"node_modules", "__pycache__", ".venv", "venv"}


@dataclass(frozen=True)
class Entry:
    path: Path
    kind: Kind
    size: int
    modified: float
    placeholder: bool = False


@dataclass(frozen=True)
class Walk:
    entries: list[Entry]
    # Folders within the depth that were passed over: bulky, sensitive or unreadable ones.
    unopened: frozenset[Path]
    complete: bool


def walk(
    root: Path,
    bounds: Bounds,
    *,
    depth: int,
    limit: int,
    closed: frozenset[str] = BULKY_FOLDERS,
    keep: Callable[[Entry], bool] = lambda entry: True,
    over: Callable[[], bool] = lambda: False,
) -> Walk:
    """List a folder level by level, so that the limit cuts off the deepest entries. Links are never followed.

    Folders with a `closed` name are not opened, nor are those that `keep` rejects. It ends early once `over` says so.
    """
    entries: list[Entry] = []
    unopened: set[Path] = set()
    waiting = deque([(root, 1)])
    while waiting and len(entries) <= limit and not over():
        folder, level = waiting.popleft()
        try:
            with os.scandir(folder) as scan:
                kept = filter(keep, map(_describe, takewhile(lambda _: not over(), scan)))
                found = sorted(islice(kept, limit + 1 - len(entries)), key=lambda entry: entry.path.name)
        except OSError:
            if folder == root:
                raise
            unopened.add(folder)
            continue
        entries += found
        for entry in found:
            if entry.kind != "folder" or level == depth:
                continue
            if entry.path.name in closed or bounds.is_sensitive(entry.path):
                unopened.add(entry.path)
            else:
                waiting.append((entry.path, level + 1))
    return Walk(entries[:limit], frozenset(unopened), complete=len(entries) <= limit and not over())


def _describe(entry: os.DirEntry[str]) -> Entry:
    try:
        status = entry.stat(follow_symlinks=False)
    except OSError:
        return Entry(Path(entry.path), "special", 0, 0)
    return Entry(Path(entry.path), kind_of(status), status.st_size, status.st_mtime, is_placeholder(status))
