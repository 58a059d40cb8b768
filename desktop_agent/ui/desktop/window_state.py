"""This module keeps what the window remembers between starts, such as drafts. None of it is a setting."""

import contextlib
import json
import threading
from pathlib import Path
from typing import Any

FORMAT = 1
FILE_NAME = "window.json"
_QUIET_SECONDS = 1.0
_NEWER = "{} is from a newer version of Desktop Agent, so unsent drafts will not be kept. Update the app."


class WindowState:
    """Values are JSON. They are written in a thread, a moment after a change, over those of other windows."""

    def __init__(self, data_folder: Path) -> None:
        """Read the saved state. This blocks briefly."""
        self._file = data_folder / FILE_NAME
        stored = self._read()
        self._values = stored or {}
        # Sentences for the user.
        self.problems = [_NEWER.format(self._file)] if stored is None else []
        self._unsaved: dict[str, Any] = {}
        self._timer: threading.Timer | None = None
        self._changing, self._writing = threading.Lock(), threading.Lock()

    def get(self, key: str, default: Any = None) -> Any:
        """Return a saved value. Check its type, since the file may have been edited."""
        return self._values.get(key, default)

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self._values if key.startswith(prefix)]

    def set(self, key: str, value: Any) -> None:
        """Keep a value, or forget the key if it is None. Do not change `value` afterwards."""
        if value == self._values.get(key):
            return
        self._values = _without_none(self._values | {key: value})
        with self._changing:
            self._unsaved[key] = value
            if not self._timer:
                self._timer = threading.Timer(_QUIET_SECONDS, self.save)
                self._timer.start()

    def save(self) -> None:
        """Write the changes now. This blocks. What cannot be written is tried again with the next change."""
        from desktop_agent.core.base.atomic import replace_file

        with self._writing:
            with self._changing:
                if self._timer:
                    self._timer.cancel()
                unsaved, self._unsaved, self._timer = self._unsaved, {}, None
            if unsaved and (stored := self._read()) is not None:
                content = json.dumps({"format": FORMAT, "values": _without_none(stored | unsaved)})
                try:
                    replace_file(self._file, content.encode())
                except OSError:
                    with self._changing:
                        self._unsaved = unsaved | self._unsaved

    def _read(self) -> dict[str, Any] | None:
        """Return the stored values, or None if a later version wrote the file, which is then left alone."""
        with contextlib.suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
            stored = json.loads(self._file.read_bytes())
            return None if stored["format"] > FORMAT else dict(stored["values"])
        return {}


def _without_none(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}
