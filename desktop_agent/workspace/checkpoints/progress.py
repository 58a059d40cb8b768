"""This module tells the user about long work, and lets them stop it."""

import time

from desktop_agent.core.protocol.checkpoints import CheckpointStoppedError, ProgressWatch

_SECONDS_BETWEEN_LINES = 0.3


class Progress:
    def __init__(self, watch: ProgressWatch | None = None) -> None:
        self._watch = watch or ProgressWatch()
        self._next_line = time.monotonic() + _SECONDS_BETWEEN_LINES

    def check(self) -> None:
        if self._watch.stop.is_set():
            raise CheckpointStoppedError("Stopped.")

    def advance(self, line: str, *counts: int) -> None:
        """Check for Stop, and report `line` if a report is due. It is filled in only then, as this runs per file."""
        self.check()
        if (now := time.monotonic()) >= self._next_line:
            self._next_line = now + _SECONDS_BETWEEN_LINES
            self._watch.report(line.format(*counts))

    def pause(self, seconds: float) -> None:
        self._watch.stop.wait(seconds)
