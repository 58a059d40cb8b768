"""A little disk space is set aside before an action, so that one that fills the disk can still be recorded."""

import contextlib
import os
from pathlib import Path

_SIZE = 512 * 1024


class Reserve:
    def __init__(self, store: Path) -> None:
        self._file = store / "reserve"

    def set_aside(self) -> None:
        with contextlib.suppress(FileNotFoundError):
            if self._file.stat().st_size == _SIZE:
                return
        try:
            # Random, or a file system that compresses would set nothing aside.
            self._file.write_bytes(os.urandom(_SIZE))
        except OSError:
            self.give_up()
            raise

    def give_up(self) -> None:
        with contextlib.suppress(OSError):
            self._file.unlink()
