"""A background command, such as a server, goes on running after its call has ended."""

from typing import TYPE_CHECKING

from desktop_agent.core.base.cut_words import without_last_word

if TYPE_CHECKING:
    from .execution import Execution


class BackgroundCommand:
    def __init__(self, id: int, session: str, title: str, execution: "Execution") -> None:
        self.id = id
        self.session = session
        self.title = title
        self.execution = execution
        self._read_up_to = 0
        self._unfinished_word = ""

    @property
    def running(self) -> bool:
        return not self.execution.outcome.done()

    @property
    def exit_code(self) -> int | None:
        """Return the exit code, or None if the command is still running or was stopped."""
        outcome = self.execution.outcome
        return None if self.running or outcome.exception() else outcome.result().ending.exit_code

    def output(self) -> str:
        """Return the start and the end of all that the command printed."""
        return self.execution.capture.since(0, finished=not self.running)[0]

    def take_unread(self) -> str:
        """Return the output that the model has not been given yet, and mark it as read."""
        running = self.running
        fresh, self._read_up_to = self.execution.capture.since(self._read_up_to, finished=not running)
        text = self.execution.capture.masked(self._unfinished_word + fresh)
        given = without_last_word(text) if running else text
        self._unfinished_word = text[len(given) :]
        return given

    async def stop(self) -> None:
        await self.execution.stop()
