"""A log keeps the end of what a server printed, without its secrets."""

import re
from collections import deque
from collections.abc import Callable, Iterable

_LINES = 300
_LINE_LENGTH = 1000
# A shorter value, such as "1" or "debug", would blot out ordinary words.
_SHORTEST_SECRET = 6
_COLOURS = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


class Log:
    """Any thread may use a log."""

    def __init__(self) -> None:
        self._lines: deque[str] = deque(maxlen=_LINES)
        self._secrets: list[str] = []
        # Called after each line, on the thread that added it.
        self.listener: Callable[[], object] | None = None

    @property
    def text(self) -> str:
        return "\n".join(self._lines.copy())

    def hide(self, values: Iterable[str]) -> None:
        pieces = {piece for value in values for piece in (*value.splitlines(), value.rpartition(" ")[2])}
        long_enough = {piece for piece in pieces if len(piece) >= _SHORTEST_SECRET}
        self._secrets = sorted({*self._secrets, *long_enough}, key=len, reverse=True)

    def clean(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "[hidden]")
        return text

    def add(self, text: str) -> str:
        """Add a line, and return it as it was kept."""
        line = self.clean(_COLOURS.sub("", text)).rstrip()[:_LINE_LENGTH]
        if line:
            self._lines.append(line)
            if listener := self.listener:
                listener()
        return line
