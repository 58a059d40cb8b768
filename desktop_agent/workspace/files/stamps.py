"""A stamp tells whether a file is still the one that a preview showed, mostly without reading it.

A stamp taken through the overlay is the one that the disk will give once the earlier calls have run.
"""

import contextlib
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.workspace.paths.overlay import Found, Overlay
from desktop_agent.workspace.paths.systems import read_start
from .reading import WHOLE_FILE_LIMIT
from .seen import digest

_BY_CONTENT = "content "
# Nothing can be told of a copy that is yet to be made.
_UNKNOWN = "unknown"
# Merely showing a folder makes the system write these.
_VIEW_SETTINGS = frozenset({".DS_Store", "Thumbs.db", "desktop.ini", ".directory"})


@dataclass(frozen=True)
class Contents:
    entries: dict[Path, Found]
    complete: bool


def stamp(path: Path, found: Found, overlay: Overlay) -> str:
    return _stamp(found, by_content=overlay.seen.was_written(path))


def still_has(path: Path, expected: str) -> bool:
    found = Overlay().at(path)
    return found is not None and expected in (_UNKNOWN, _stamp(found, by_content=expected.startswith(_BY_CONTENT)))


def combined(stamps: Iterable[tuple[Path, str]]) -> str:
    return digest(ascii([(str(path), each) for path, each in stamps]).encode())


def contents(folder: Path, overlay: Overlay, limit: int) -> Contents:
    """List all that will be in a folder, level by level and in a fixed order. Links are not followed."""
    entries: dict[Path, Found] = {}
    waiting, complete = deque([folder]), True
    while waiting:
        parent = waiting.popleft()
        try:
            for name in overlay.names_in(parent):
                if name in _VIEW_SETTINGS:
                    continue
                if len(entries) >= limit:
                    return Contents(entries, complete=False)
                if found := overlay.at(path := parent / name):
                    entries[path] = found
                    if found.kind == "folder":
                        waiting.append(path)
        except OSError:
            complete = False
    return Contents(entries, complete)


def _stamp(found: Found, *, by_content: bool) -> str:
    if found.content is not None:
        return _BY_CONTENT + digest(found.content)
    if found.origin is None or found.status is None or found.kind in ("folder", "special"):
        return found.kind
    if found.kind == "link":
        return f"link {found.origin.readlink()}"
    if by_content and found.status.st_size <= WHOLE_FILE_LIMIT:
        with contextlib.suppress(OSError):
            return _BY_CONTENT + digest(read_start(found.origin, WHOLE_FILE_LIMIT + 1))
    # Not the time of the last change of status, which a rename sets.
    return _UNKNOWN if found.copied else f"file {found.status.st_ino} {found.status.st_size} {found.status.st_mtime_ns}"
