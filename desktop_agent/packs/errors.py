"""This module says what went wrong while downloading, installing or removing something."""

import errno
import shutil
from pathlib import Path

from desktop_agent.core.base.wording import byte_size

# A disk that is filled to the brim could no longer save a chat.
_SPARE_BYTES = 500_000_000
_LAST_BYTES = 10_000_000


class PackError(Exception):
    """The message tells the user what happened and what to do."""


class RefusedError(PackError):
    """The server says that it has no such file, or that it is not for everyone."""


def require_room(folder: Path, needed: int, what: str) -> None:
    """Raise PackError unless the folder's disk has room for `needed` bytes. This blocks."""
    free = shutil.disk_usage(next(known for known in (folder, *folder.parents) if known.exists())).free
    if needed and free < needed + _SPARE_BYTES:
        raise PackError(
            f"{what} needs {byte_size(needed)} and some to spare, but the disk that holds {folder} has "
            f"{byte_size(free)} free. Make room, then try again."
        )


def require_any_room(folder: Path) -> None:
    """Raise PackError if the folder's disk is as good as full. This blocks."""
    if shutil.disk_usage(folder).free < _LAST_BYTES:
        raise _full(folder)


def disk_error(error: OSError, folder: Path) -> PackError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return _full(folder)
    return PackError(f"{error.filename or folder} could not be changed: {error.strerror}.")


def _full(folder: Path) -> PackError:
    return PackError(f"The disk that holds {folder} is full. Make room, then try again.")
