"""This module lets a worker thread import a large library without stalling the window."""

import contextlib
import sys
import threading
from collections.abc import Iterator

from desktop_agent.core.base.threads import without_collecting

_one_at_a_time = threading.Lock()


@contextlib.contextmanager
def importing_without_gc(name: str) -> Iterator[None]:
    """Surround the import of the named library, and whatever else it loads on first use."""
    with _one_at_a_time, contextlib.nullcontext() if name in sys.modules else without_collecting():
        yield
