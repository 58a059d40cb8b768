"""This module finds the files that other programs have open, since what they write to a replaced file is lost."""

import contextlib
import os
import sys
from functools import cached_property
from pathlib import Path

from desktop_agent.workspace.paths.systems import READ_FLAGS, is_held_open


class OpenFiles:
    """This looks at the running programs once, when it is first asked."""

    def is_being_written(self, path: str) -> bool:
        """Tell whether a program is writing the file. Only Linux says so, and Windows itself refuses to replace it."""
        return sys.platform == "linux" and self._open.get(path, False)

    def is_open(self, path: str) -> bool:
        if sys.platform == "win32":
            return is_held_open(Path(path))
        return path in self._open or _is_locked(path)

    @cached_property
    def _open(self) -> dict[str, bool]:
        """Map each open file to whether it is open for writing."""
        import psutil

        found: dict[str, bool] = {}
        for process in psutil.process_iter():
            with contextlib.suppress(psutil.Error, OSError, RuntimeError):
                for file in process.open_files():
                    found[file.path] = found.get(file.path, False) or getattr(file, "mode", "r") != "r"
        return found


def _is_locked(path: str) -> bool:
    """Test for a lock, which also shows programs of other users and containers, whose open files cannot be listed."""
    if sys.platform == "win32":
        return False
    try:
        descriptor = os.open(path, READ_FLAGS)
    except OSError:
        return False
    try:
        os.lockf(descriptor, os.F_TEST, 0)
    except OSError as error:
        return isinstance(error, BlockingIOError | PermissionError)
    else:
        return False
    finally:
        os.close(descriptor)
