"""This module says what went wrong while setting up or starting a model on this computer."""

import shutil
from pathlib import Path

from desktop_agent.core.base.wording import byte_size

# A disk that is filled to the brim could no longer save a chat.
_SPARE_BYTES = 500_000_000


class LocalError(Exception):
    """The message tells the user what happened and what to do."""


def require_room(folder: Path, needed: int, what: str) -> None:
    """Raise LocalError unless the folder's disk has room for `needed` bytes. This blocks."""
    free = shutil.disk_usage(next(known for known in (folder, *folder.parents) if known.exists())).free
    if needed and free < needed + _SPARE_BYTES:
        raise LocalError(
            f"{what} needs {byte_size(needed)} and some to spare, but the disk that holds {folder} has "
            f"{byte_size(free)} free. Make room, then try again."
        )
