"""This module keeps recognised pages on disk, so that none is recognised twice. Only the user can read the folder."""

import contextlib
import hashlib
import json
import os
import shutil
import time
from pathlib import Path

from desktop_agent.core.base.atomic import replace_file

# It also rises when a change in this package would give a page another text.
VERSION = 1
MOST_BYTES = 100_000_000
# The text of a file that the user has deleted must not stay for ever.
_MOST_UNUSED_SECONDS = 90 * 24 * 3600
# What even the shortest file takes on a disk.
_BLOCK_BYTES = 4096


class Cache:
    def __init__(self, folder: Path, most_bytes: int = MOST_BYTES) -> None:
        self._folder, self._most_bytes = folder, most_bytes

    def get(self, digest: str, index: int, recogniser: str) -> str | None:
        """Return a page's text. An entry that is damaged, or from another version or recogniser, is deleted."""
        path = self._path(digest, index)
        with contextlib.suppress(OSError):
            with contextlib.suppress(ValueError, LookupError, TypeError):
                entry = json.loads(path.read_bytes())
                if entry == _entry(text := str(entry["text"]), recogniser):
                    os.utime(path)
                    return text
            path.unlink()
        return None

    def put(self, digest: str, index: int, recogniser: str, text: str) -> None:
        # A full disk costs only time.
        with contextlib.suppress(OSError):
            replace_file(self._path(digest, index), json.dumps(_entry(text, recogniser)).encode())

    def trim(self) -> None:
        """Delete the pages that are long unused, and then the oldest until the rest are within the limit."""
        with contextlib.suppress(OSError):
            total = 0
            entries = [(path.stat(), path) for path in self._folder.iterdir()]
            for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime_ns):
                total += max(status.st_size, _BLOCK_BYTES)
                if total > self._most_bytes or status.st_mtime < time.time() - _MOST_UNUSED_SECONDS:
                    path.unlink(missing_ok=True)

    def empty(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _path(self, digest: str, index: int) -> Path:
        return self._folder / f"{digest}-{index}.json"


def _entry(text: str, recogniser: str) -> dict[str, object]:
    checksum = hashlib.sha256(text.encode()).hexdigest()
    return {"version": VERSION, "recogniser": recogniser, "text": text, "checksum": checksum}
