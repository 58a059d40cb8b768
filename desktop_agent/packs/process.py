"""A pack's programs and its installer run as processes whose last output is kept, to explain a failure."""

import re
from collections import deque
from collections.abc import Callable

from desktop_agent.core.base.wording import printable
from desktop_agent.workspace.commands.trees.background import BackgroundProcess
from desktop_agent.workspace.commands.trees.tree import Launch

ILLEGAL_INSTRUCTION = (128 + 4, 0xC000001D)
_LONGEST_LINE = 2_000
_COMPLAINT = re.compile(r"\berror\b|failed|couldn't|ASSERT|what\(\)", re.I)
# These follow the line that gives the reason.
_GENERAL = re.compile(r"exiting due to|failed to (load|fit|create|init)|while trying to fit", re.I)


class Process(BackgroundProcess):
    def __init__(self, launch: Launch, on_line: Callable[[str], None] = lambda line: None) -> None:
        self._program, self._on_line = launch.arguments[0], on_line
        self._lines: deque[str] = deque(maxlen=60)
        super().__init__(launch, _LONGEST_LINE, self._keep)

    @property
    def last_lines(self) -> list[str]:
        return [f"error: {self._program} could not be started: {self.refusal}"] if self.refusal else list(self._lines)

    def _keep(self, raw: bytes) -> None:
        if line := raw.decode(errors="replace").strip():
            self._lines.append(line)
            self._on_line(line)


def last_words(process: Process) -> str:
    """Say why a process failed, from its exit code and the most telling of its last lines."""
    if process.exit_code in ILLEGAL_INSTRUCTION:
        return "It needs instructions that this processor lacks."
    lines = process.last_lines
    complaints = [line for line in lines if _COMPLAINT.search(line)]
    telling = [line for line in complaints if not _GENERAL.search(line)] or complaints or lines
    code = "" if process.exit_code is None else f"Its exit code was {process.exit_code}."
    return f"{code} It said: {printable(telling[-1][:300])}".strip() if telling else code or "It gave no reason."
