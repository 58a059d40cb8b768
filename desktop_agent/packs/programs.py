"""This module finds a program's file, in the way of each system."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

_FOLDERS, _SUFFIX = (("Library/bin", "bin"), ".exe") if sys.platform == "win32" else (("bin",), "")


def program_in(installed: Path, name: str) -> Path | None:
    """Find a program in a folder that conda packages were installed in."""
    return program_on((installed / folder for folder in _FOLDERS), name)


def program_on(folders: Iterable[Path], name: str) -> Path | None:
    # Neither shutil.which nor a relative folder, which look in the current folder. That may be a workspace.
    programs = (folder / f"{name}{_SUFFIX}" for folder in folders if folder.is_absolute())
    return next((path for path in programs if os.access(path, os.X_OK) and path.is_file()), None)
