"""This module links restored files to the other names that they had."""

import contextlib
import filecmp
import os
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from desktop_agent.workspace.checkpoints.limits import Limits
from desktop_agent.workspace.checkpoints.path_text import Tops, join, outermost
from desktop_agent.workspace.checkpoints.progress import Progress
from desktop_agent.workspace.checkpoints.scan.survey import Scope, Survey
from desktop_agent.workspace.checkpoints.versions import Version, glance, same
from .folder_access import FolderAccess, LeftAloneError


def link_again(restored: Mapping[str, Version], access: FolderAccess, limits: Limits, staged_name: str) -> list[str]:
    """Link the files that came back as separate copies, and return those that still lack some of their names."""
    copies: defaultdict[tuple[int, str], list[str]] = defaultdict(list)
    for path, version in restored.items():
        with contextlib.suppress(OSError):
            if same(glance(path), version) and os.lstat(path).st_nlink == 1:
                copies[version.inode, version.content].append(path)
    survivors = _survivors([restored[paths[0]] for paths in copies.values()], access.tops, limits)
    for (inode, _), paths in copies.items():
        original = next((path for path in survivors[inode] if path not in paths), paths[0])
        for path in paths:
            with contextlib.suppress(OSError, LeftAloneError):
                if path != original and same(glance(original), glance(path)) and filecmp.cmp(original, path, False):
                    access.prepare(path)
                    _link(original, Path(path), staged_name)
    return [path for paths in copies.values() for path in paths if _count_names(path) < restored[path].links]


def _survivors(versions: list[Version], tops: Tops, limits: Limits) -> defaultdict[int, list[str]]:
    """Find the files in the turn's folders that are still these very versions, by inode."""
    found: defaultdict[int, list[str]] = defaultdict(list)
    wanted = {(version.size, version.modified) for version in versions}
    for folder in (
        Survey(outermost(tops.all), Scope(limits=limits, tops=tops.all), Progress()).folders if wanted else ()
    ):
        for name, _, size, modified, *_ in folder.stamps():
            if (size, modified) in wanted and (version := glance(path := join(folder.path, name))):
                found[version.inode].append(path)
    return found


def _link(original: str, path: Path, staged_name: str) -> None:
    staged = path.with_name(staged_name)
    staged.unlink(missing_ok=True)
    try:
        staged.hardlink_to(original)
        staged.replace(path)
    finally:
        staged.unlink(missing_ok=True)


def _count_names(path: str) -> int:
    try:
        return os.lstat(path).st_nlink
    except OSError:
        return 0
