"""The engine and its installer run as processes whose last output is kept, to explain a failure."""

from collections import deque
from collections.abc import Callable

from desktop_agent.workspace.commands.trees.background import BackgroundProcess
from desktop_agent.workspace.commands.trees.tree import Launch

_LONGEST_LINE = 2_000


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
