"""These functions treat absolute paths as text. `Path` is too slow for a scan, and on Windows it ignores case."""

import os
from collections.abc import Collection, Container, Iterable, Iterator

from desktop_agent.core.base.wording import printable

_SEPARATOR = os.sep
_MOST_NAMED = 3

parent_of, name_of = os.path.dirname, os.path.basename


def join(folder: str, name: str) -> str:
    """Join a name to a folder. The folder "" stands above all drives, and the names in it are whole paths."""
    return folder + name if not folder or folder[-1] == _SEPARATOR else folder + _SEPARATOR + name


def folders_above(path: str) -> Iterator[str]:
    """Yield the folders above a path, nearest first."""
    while (parent := parent_of(path)) != path and parent:
        yield parent
        path = parent


def is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(join(folder, ""))


def is_within_any(path: str, folders: Container[str]) -> bool:
    return path in folders or any(folder in folders for folder in folders_above(path))


def outermost(paths: Iterable[str]) -> list[str]:
    distinct = set(paths)
    return sorted(path for path in distinct if distinct.isdisjoint(folders_above(path)))


def overlap(some: Iterable[str], others: Iterable[str]) -> bool:
    ones, twos = set(some), set(others)
    return any(is_within_any(path, twos) for path in ones) or any(is_within_any(path, ones) for path in twos)


def relative(path: str, workspace: str) -> str:
    """Write a path as `Change.path` has it: relative and with "/" inside the workspace, and whole outside it."""
    if not workspace or not is_within(path, workspace):
        return path
    return path[len(join(workspace, "")) :].replace(_SEPARATOR, "/") or "."


def shown(path: str, workspace: str) -> str:
    """Write a path for use in a sentence."""
    return printable(path if path == workspace else relative(path, workspace))


def some_of(paths: Collection[str], workspace: str) -> str:
    names = ", ".join(shown(path, workspace) for path in sorted(paths)[:_MOST_NAMED])
    return names if len(paths) <= _MOST_NAMED else f"{names} and {len(paths) - _MOST_NAMED:,} more"
