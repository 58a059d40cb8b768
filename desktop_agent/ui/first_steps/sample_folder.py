"""This module makes a folder of invented office files to try the app on."""

import itertools
import os
import shutil
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from desktop_agent.config.directories import HOME_VARIABLE, Directories
from desktop_agent.core.base.bundled import RESOURCES

_FILES = RESOURCES / "sample"
_NAME = "Desktop Agent sample"


def make_sample_folder(directories: Directories) -> Path:
    """Make a new sample folder where the user can find it, or raise OSError and leave none. This blocks."""
    folder = _new_folder(_place(directories))
    try:
        # Only the contents, since the app's own copies may be read-only.
        for file in filter(Path.is_file, _FILES.rglob("*")):
            copy = folder / file.relative_to(_FILES)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
    except OSError:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder


def _place(directories: Directories) -> Path:
    if os.environ.get(HOME_VARIABLE):
        return directories.data.parent
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)).resolve()
    is_private = any(documents.is_relative_to(own.resolve()) for own in vars(directories).values())
    return Path.home() if is_private else documents


def _new_folder(parent: Path) -> Path:
    parent.mkdir(parents=True, exist_ok=True)
    names = itertools.chain([_NAME], (f"{_NAME} {number}" for number in itertools.count(2)))
    folder = next(parent / name for name in names if not os.path.lexists(parent / name))
    folder.mkdir()
    return folder
