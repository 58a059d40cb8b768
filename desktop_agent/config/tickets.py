"""Tickets tell a request that is under way from one whose process has died.

Each request holds a lock on a file of its own, which the system lets go of however the process ends.
"""

import contextlib
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Tickets:
    """The methods of this class block, and raise OSError."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._own: dict[str, BaseFileLock] = {}

    def take(self, ticket: str) -> None:
        # Imported here because this module loads before the window shows.
        from filelock import FileLock

        self._folder.mkdir(mode=0o700, exist_ok=True)
        lock = FileLock(self._file_of(ticket), timeout=0, mode=0o600, thread_local=False)
        lock.acquire()
        self._own[ticket] = lock

    def give_back(self, ticket: str) -> None:
        if lock := self._own.pop(ticket, None):
            lock.release()
            with contextlib.suppress(OSError):
                self._file_of(ticket).unlink()

    def is_held(self, ticket: str) -> bool:
        if ticket in self._own:
            return True
        try:
            self.take(ticket)
        except TimeoutError:
            return True
        self.give_back(ticket)
        return False

    def _file_of(self, ticket: str) -> Path:
        # The ticket may come from the ledger, so it is not trusted to be a plain name.
        return self._folder / f"{ticket.encode().hex()}.lock"
