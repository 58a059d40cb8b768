"""Telling the user about long work, and letting them stop it."""

import time

from desktop_agent.core.protocol.checkpoints import CheckpointStoppedError, Watch

_SECONDS_BETWEEN_LINES = 0.3


class Progress:
    def __init__(self, watch: Watch | None = None) -> None:
        self._watch = watch or Watch()
        self._next_line = time.monotonic() + _SECONDS_BETWEEN_LINES

    def check(self) -> None:
        if self._watch.stop.is_set():
            raise CheckpointStoppedError("Stopped.")

    def advance(self, line: str, *counts: int) -> None:
        """`line` is only filled in when it is due, as this is called for every file."""
        self.check()
        if (now := time.monotonic()) >= self._next_line:
            self._next_line = now + _SECONDS_BETWEEN_LINES
            self._watch.report(line.format(*counts))

    def pause(self, seconds: float) -> None:
        self._watch.stop.wait(seconds)
