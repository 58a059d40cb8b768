"""This module finds the file that a name in a reply stands for, and looks only in the chat's own folders."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from desktop_agent.core.protocol.folders import whole_path

_SCRATCH = "$DESKTOP_AGENT_SCRATCH/"
# Models put these before a path. A drive's letter loses the slash in front of it too.
_FILE_SCHEME = re.compile(
    r"(?:file|sandbox|computer|attachment):(?://(?:localhost)?)?(?:/(?=[A-Za-z]:))?", re.IGNORECASE
)
_OTHER_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+-]+:|//|#")
_PLACE = re.compile(r"(?:#page=(\d+)|(?:#L|:)(\d+)(?:[-:]L?\d+)?)$")


@dataclass(frozen=True)
class Mention:
    """A reply or a step names this file, and perhaps a place in it such as "page 3"."""

    name: str
    location: str = ""


def mention_in(address: str) -> Mention | None:
    """Read a link's address as a file, or return None if it is something else, such as a web page."""
    if scheme := _FILE_SCHEME.match(address):
        address = address[scheme.end() :]
    if not address or _OTHER_SCHEME.match(address):
        return None
    return mention_of(unquote(address))


def mention_of(words: str) -> Mention:
    """Take a page or a line, as in "a.pdf#page=3" or "a.py:12", off the end of a name."""
    if place := _PLACE.search(words):
        return Mention(words[: place.start()], f"page {place[1]}" if place[1] else f"line {place[2]}")
    return Mention(words)


@dataclass(frozen=True)
class Folders:
    workspace: Path | None = None
    further: tuple[Path, ...] = ()
    scratch: Path | None = None

    @property
    def tops(self) -> list[Path]:
        return [top for top in (self.workspace, *self.further, self.scratch) if top]

    def place_of(self, name: str) -> Path:
        """Return the path that a name spells, without looking at the disk."""
        if name.startswith("~/"):
            return Path(name).expanduser()
        if self.scratch and name.startswith(_SCRATCH):
            return self.scratch / name.removeprefix(_SCRATCH)
        return whole_path(name.replace(os.sep, "/"), self.workspace or Path(), self.further)

    def file_named(self, name: str) -> Path | None:
        """Return the file of this name if it lies in one of the folders once links are resolved. This blocks.

        A path elsewhere is never touched, since merely looking at a network share signs in to it.
        """
        try:
            path = self.place_of(name)
            if ".." in path.parts or not any(path.is_relative_to(top) for top in self.tops):
                return None
            real = path.resolve()
            return path if any(real.is_relative_to(top) for top in self.real_tops()) and real.is_file() else None
        except (OSError, ValueError, RuntimeError):
            return None

    def real_tops(self) -> list[Path]:
        """Resolve the folders. One that a link has taken the place of could lead anywhere, and so holds nothing."""
        scratch = [self.scratch.parent.resolve() / self.scratch.name] if self.scratch else []
        return [*([self.workspace.resolve()] if self.workspace else []), *self.further, *scratch]
