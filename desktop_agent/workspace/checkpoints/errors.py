import contextlib
import errno
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from desktop_agent.core.protocol.checkpoints import CheckpointError


class DamagedError(CheckpointError):
    def __init__(self) -> None:
        super().__init__("The undo history is damaged. Clear it in the settings to start a new one.")


def is_disk_full(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    return _sqlite_code(error) == sqlite3.SQLITE_FULL


def is_damage(error: BaseException) -> bool:
    return _sqlite_code(error) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _sqlite_code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0)


@contextlib.contextmanager
def explaining_errors(store: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, sqlite3.Error) as error:
        if is_damage(error):
            raise DamagedError from error
        if is_disk_full(error):
            raise CheckpointError(
                f"The disk that holds the undo history ({store}) is full. Free some space, then try again."
            ) from error
        detail = getattr(error, "strerror", None) or error
        raise CheckpointError(f"The undo history in {store} could not be used: {detail}.") from error
