import os
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from desktop_agent.core.base.ranges import Between

MEGABYTE = 10**6

# Only names that no person would give a folder. Virtual environments and other caches are known by what they hold.
_REBUILDABLE = (
    "node_modules",
    "__pycache__",
    ".mypy_cache",
    ".pytest_cache",
    ".ruff_cache",
    ".tox",
    ".nox",
    ".parcel-cache",
)


@dataclass(frozen=True)
class Limits:
    file_megabytes: Annotated[int, Between(1)] = 100
    files: Annotated[int, Between(1)] = 100_000
    total_megabytes: Annotated[int, Between(1)] = 5000
    days: Annotated[int, Between(1)] = 30
    left_out: tuple[str, ...] = _REBUILDABLE


def too_broad(folder: Path) -> bool:
    """Tell whether this is the home folder, a folder above it, or the root of a drive."""
    folder = Path(os.path.realpath(folder))
    if folder.parent == folder:
        return True
    try:
        home = Path(os.path.realpath(Path.home()))
        return any(folder.samefile(each) for each in (home, *home.parents) if each.exists())
    except (OSError, RuntimeError):
        return False
