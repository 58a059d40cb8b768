"""On Windows, a file operation may have to wait for another thread, a second copy of the app or a virus scanner."""

import sys
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
_PATIENCE_SECONDS = 2.0 if sys.platform == "win32" else 0.0
# Short, since a busy reader leaves only brief gaps.
_PAUSE_SECONDS = 0.002


def when_not_in_use(operation: Callable[[], T]) -> T:
    """Block and retry, since Windows cannot replace or move what is being read, or read what is being replaced."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            return operation()
        except PermissionError:
            if time.monotonic() >= deadline:
                raise
            time.sleep(_PAUSE_SECONDS)
