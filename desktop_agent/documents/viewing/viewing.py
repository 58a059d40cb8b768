"""A viewing asks the workers for what the viewer shows of one file. Its methods block, and raise DocumentError."""

import atexit
import contextlib
import itertools
import os
import shutil
import stat
import tempfile
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePath
from typing import Any

from desktop_agent.core.base.threads import start_daemon
from desktop_agent.core.base.wording import byte_size
from desktop_agent.documents.document import (
    IMAGE_SUFFIXES,
    LARGEST_FILE,
    OLDER_SUFFIXES,
    SLIDE_SUFFIXES,
    WORD_SUFFIXES,
    DocumentError,
    too_large,
)
from desktop_agent.documents.pool import POOL
from .parts import Change, Mark, Tile, Version

_PHOTO_SUFFIXES = frozenset({".heic", ".heif", ".hif"})
PICTURE_SUFFIXES = IMAGE_SUFFIXES | _PHOTO_SUFFIXES
DECK_SUFFIXES = SLIDE_SUFFIXES | {".ppt", ".pps", ".odp", ".otp"}
PAGED_SUFFIXES = PICTURE_SUFFIXES | DECK_SUFFIXES | WORD_SUFFIXES | (OLDER_SUFFIXES - {".rtf", ".epub"}) | {".pdf"}
# The codes of the errors for what is not there, and for a folder, a link or a device.
MISSING, NOT_A_FILE = "missing", "not_a_file"
_numbers = itertools.count()


@dataclass(frozen=True)
class Pixels:
    across: int
    down: int
    # Each pixel is blue, green, red and a byte that means nothing.
    content: bytes


@dataclass(frozen=True)
class Pages:
    # A PDF or a picture.
    version: Version
    # In points for a PDF, and in pixels for a picture.
    sizes: list[tuple[float, float]]
    is_approximate: bool = False
    # A page that came with the opening. Until `Viewing.sizes` is asked, every page is then given this one's size.
    first: tuple[Tile, Pixels] | None = None


class Viewing:
    def __init__(self, name: str) -> None:
        self.name = name
        self.suffix = PurePath(name).suffix.lower()
        self.stop = threading.Event()
        self._kind = "picture" if self.suffix in PICTURE_SUFFIXES else "pdf"
        self._copies: list[Path] = []
        self._stop_drawing = threading.Event()

    def close(self) -> None:
        """Stop the work, and delete the copies that it made. This does not block."""
        self.stop.set()
        self._stop_drawing.set()
        if self._copies:
            start_daemon(self._delete_copies)

    def interrupt(self) -> None:
        """Stop drawing the tiles that were asked for. This does not block either."""
        if not self.stop.is_set():
            stop, self._stop_drawing = self._stop_drawing, threading.Event()
            stop.set()

    def version(self, content: Path | Callable[[], bytes]) -> Version:
        try:
            path = content if isinstance(content, Path) else self._copy(content())
            status = path.lstat()
        except (FileNotFoundError, NotADirectoryError):
            raise DocumentError("it is no longer there", MISSING, self.name) from None
        except OSError as error:
            raise DocumentError(f"it cannot be opened: {error.strerror}", "unreadable", self.name) from None
        if not stat.S_ISREG(status.st_mode):
            raise DocumentError("it is not an ordinary file", NOT_A_FILE, self.name)
        if not os.access(path, os.R_OK):
            raise DocumentError("it cannot be opened", "unreadable", self.name)
        return Version(str(path.absolute()), status.st_size, status.st_mtime_ns)

    def pages(self, version: Version, first: Tile | None = None) -> Pages:
        """Open the pages. With `first`, that tile is drawn at once, and measuring the other pages is left for later."""
        if version.size > LARGEST_FILE:
            raise too_large(f"it is over the limit of {byte_size(LARGEST_FILE)}")
        is_approximate = False
        if self.suffix in _PHOTO_SUFFIXES:
            version = self.version(lambda: self._photo(Path(version.path).read_bytes()))
        elif self._kind == "pdf" and self.suffix != ".pdf":
            from desktop_agent.documents.render.pages import printout

            printed = printout(Path(version.path).read_bytes(), self.name, self.stop)
            version, is_approximate = self.version(lambda: printed.pdf), bool(printed.caveat)
        if not first or self._kind == "picture":
            return Pages(version, self.sizes(version), is_approximate)
        found, pixels = self._draw(version, first)
        sizes = [tuple(found["size"])] * found["count"]
        return Pages(version, sizes, is_approximate, (first._replace(page=found["page"]), pixels))

    def sizes(self, version: Version) -> list[tuple[float, float]]:
        return [(width, height) for width, height in self._ask(f"tiles:{self._kind}_sizes", version=version)]

    def tile(self, version: Version, tile: Tile) -> Pixels:
        return self._draw(version, tile)[1]

    def changes(self, before: Version, after: Version) -> tuple[list[Change], bool]:
        """Return what differs between two PDFs, and whether there can be more."""
        found = self._ask("page_changes:find", before=before, after=after)
        changes = [
            Change([Mark(*mark) for mark in old], [Mark(*mark) for mark in new], *words)
            for old, new, *words in found["changes"]
        ]
        return changes, found["is_partial"]

    def text(self, version: Version, before: Version | None, location: str, *, as_source: bool) -> dict[str, Any]:
        if before and before.size > LARGEST_FILE:
            raise too_large(f"it is over the limit of {byte_size(LARGEST_FILE)}")
        options = {"before": before.path if before else "", "location": location, "as_source": as_source}
        found: dict[str, Any] = POOL.ask("viewing.texts:read", Path(version.path), self.name, options, self.stop)
        return found

    def _ask(self, job: str, **options: object) -> Any:
        return POOL.ask(f"viewing.{job}", b"", self.name, options, self.stop)

    def _draw(self, version: Version, tile: Tile) -> tuple[dict[str, Any], Pixels]:
        path = _new_path()
        options = {"version": version, "tile": tile, "to": str(path)}
        try:
            found = POOL.ask(f"viewing.tiles:{self._kind}_tile", b"", self.name, options, self._stop_drawing)
            pixels = Pixels(found["across"], found["down"], path.read_bytes())
        finally:
            path.unlink(missing_ok=True)
        # Qt would read past the end.
        if len(pixels.content) != 4 * pixels.across * pixels.down:
            raise DocumentError("it crashed the reader", "damaged", self.name)
        return found, pixels

    def _photo(self, content: bytes) -> bytes:
        from desktop_agent.config.directories import Directories
        from desktop_agent.documents.scans.heic import decoded, is_heic
        from desktop_agent.packs.store import Packs
        from desktop_agent.workspace.commands.environment.variables import command_environment

        packs = Packs(Directories.find().data / "packs", lambda: command_environment(()))
        return decoded(content, self.name, packs, self.stop) if is_heic(content[:256]) else content

    def _copy(self, content: bytes) -> Path:
        (path := _new_path()).write_bytes(content)
        self._copies.append(path)
        if self.stop.is_set():
            self._delete_copies()
        return path

    def _delete_copies(self) -> None:
        for path in list(self._copies):
            # On Windows a worker may still hold it, and it then goes when the app ends.
            with contextlib.suppress(OSError):
                path.unlink()


def _new_path() -> Path:
    if not _private_folder().is_dir():
        _private_folder.cache_clear()
    return _private_folder() / str(next(_numbers))


@cache
def _private_folder() -> Path:
    folder = tempfile.mkdtemp(prefix="desktop-agent-viewer-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
