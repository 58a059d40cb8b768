"""The error log records where things failed, and never what was said."""

import contextlib
import logging
from pathlib import Path

_LARGEST = 1_000_000


class _ErrorFile(logging.Handler):
    """This handler opens the file only to write, so that several processes can share it."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    def emit(self, record: logging.LogRecord) -> None:
        with contextlib.suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            if self._path.exists() and self._path.stat().st_size > _LARGEST:
                self._path.replace(self._path.with_suffix(".old.log"))
            with self._path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(self.format(record) + "\n")


def start_error_log(folder: Path) -> None:
    handler = _ErrorFile(folder / "errors.log")
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    logger = logging.getLogger("desktop_agent")
    logger.handlers, logger.propagate = [handler], False
