"""This module opens one of the user's files, or its folder, with the system's own programs."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from desktop_agent.core.base.threads import run_in_thread

# Anything else might be run rather than shown, outside the sandbox, and the model chose its content.
_DOCUMENTS = frozenset(
    f".{suffix}"
    for suffix in """txt md rst log csv tsv json yaml yml toml ini pdf rtf doc docx xls xlsx ppt pptx odt ods odp epub
    eml ics vcf html htm png jpg jpeg gif webp bmp tif tiff heic svg
    mp3 m4a wav flac ogg mp4 mov mkv webm avi""".split()  # noqa: SIM905
)


async def open_file(path: Path) -> None:
    """Open a document in its usual program. Show any other kind of file in its folder."""
    real = await run_in_thread(lambda: Path(os.path.realpath(path)))
    if real.suffix.lower() in _DOCUMENTS and await run_in_thread(real.is_file):
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(real)))
    else:
        await show_in_folder(path)


async def show_in_folder(path: Path) -> None:
    from PySide6.QtCore import QProcess

    # A deleted file's folder may be gone too.
    there = await run_in_thread(lambda: next(place for place in (path, *path.parents) if os.path.lexists(place)))
    if sys.platform == "win32":
        QProcess.startDetached("explorer.exe", ["/select,", str(there)])
    elif sys.platform == "darwin":
        QProcess.startDetached("/usr/bin/open", ["-R", str(there)])
    else:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(path.parent if there == path else there)))
