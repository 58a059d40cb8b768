"""This module tracks which content of each file the model has seen. Nothing else reads or makes `seen` values."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

from desktop_agent.workspace.text.encoding import Encoding

# Marks a file that a tool wrote. Unlike its date and number, its content was known before it existed.
_WRITTEN = "written:"
# Follows the digest, before an encoding that the model chose for that content.
_READ_AS = " as "


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Seen:
    """Each `after_` method returns the entries for that action's `Output.seen`."""

    def __init__(self, entries: Mapping[str, str]) -> None:
        self._entries = dict(entries)

    def copy(self) -> "Seen":
        return Seen(self._entries)

    def digest_of(self, path: Path) -> str | None:
        return self._entries.get(str(path), "").removeprefix(_WRITTEN).partition(_READ_AS)[0] or None

    def encoding_of(self, path: Path, current: str) -> str:
        """Return the encoding that the model chose for the file, or "" if its digest is no longer `current`."""
        return self._entries[str(path)].partition(_READ_AS)[2] if self.digest_of(path) == current else ""

    def was_written(self, path: Path) -> bool:
        return self._entries.get(str(path), "").startswith(_WRITTEN)

    def after_read(self, path: Path, known: str, encoding: Encoding | None = None) -> dict[str, str]:
        return {str(path): _WRITTEN * self.was_written(path) + known + _choice(encoding)}

    def after_write(self, path: Path, known: str, encoding: Encoding | None = None) -> dict[str, str]:
        return {str(path): _WRITTEN + known + _choice(encoding)}

    def after_move(self, source: Path, target: Path, *, folder: bool) -> dict[str, str]:
        old, new = str(source), str(target)
        if not folder:
            return {new: self._entries[old]} if old in self._entries else {}
        return {new + path[len(old) :]: known for path, known in self._entries.items() if path.startswith(old + os.sep)}

    def update(self, entries: Mapping[str, str]) -> None:
        self._entries.update(entries)

    def forget(self, entries: Mapping[str, str]) -> None:
        for path in entries:
            self._entries.pop(path, None)


def _choice(encoding: Encoding | None) -> str:
    return _READ_AS + encoding.codec if encoding and encoding.chosen else ""
