"""These functions treat absolute paths as text. `Path` is too slow for a scan, and on Windows it ignores case."""

import os
from collections.abc import Collection, Container, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from desktop_agent.core.base.wording import printable
from desktop_agent.core.protocol.folders import own_path, short_path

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


@dataclass(frozen=True)
class Tops:
    """These are the folders that a turn worked in. The workspace is empty if there was none."""

    workspace: str = ""
    folders: tuple[str, ...] = ()

    @property
    def all(self) -> list[str]:
        return [top for top in (self.workspace, *self.folders) if top]

    @cached_property
    def paths(self) -> tuple[Path, ...]:
        return tuple(map(Path, self.folders))

    def around(self, path: str) -> str:
        """Return the outermost of them that holds the path, or "" if none does."""
        return min((top for top in self.all if is_within(path, top)), key=len, default="")


def relative(path: str, tops: Tops) -> str:
    """Write a path as `Change.path` has it: short and with "/" inside the turn's folders, and whole outside them."""
    if tops.workspace and is_within(path, tops.workspace):
        return own_path(path[len(join(tops.workspace, "")) :].replace(_SEPARATOR, "/"), tops.paths) or "."
    return (tops.folders and short_path(Path(path), None, tops.paths)) or path


def shown(path: str, tops: Tops) -> str:
    """Write a path for use in a sentence."""
    return printable(path if path == tops.workspace else relative(path, tops))


def some_of(paths: Collection[str], tops: Tops) -> str:
    names = ", ".join(shown(path, tops) for path in sorted(paths)[:_MOST_NAMED])
    return names if len(paths) <= _MOST_NAMED else f"{names} and {len(paths) - _MOST_NAMED:,} more"
