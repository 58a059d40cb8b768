"""What the app's own features may do with a session, beyond its public methods."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from .base.errors import SessionError
from .base.threads import detached, to_the_end
from .door.children import child_events
from .journal.labels import as_title
from .journal.recorder import Recorder
from .model.messages import text_of, well_formed
from .model.tokens import tokens_in
from .protocol.events import ChildEvent, Entry, ModelReplied, SummaryCorrected, UserMessage
from .saved.going_back import cut_at, message_at, went_back, write_fork
from .saved.session_ids import new_session_id
from .steps.aside import ask_aside
from .steps.setup import Setup
from .steps.turn_context import Work

E = TypeVar("E", bound=Entry)


class Internals:
    def __init__(
        self,
        recorder: Recorder,
        setup: Setup,
        require_open: Callable[[], None],
        go_back: Callable[[int], Awaitable[None]],
    ) -> None:
        self.go_back = go_back
        self.state = recorder.state
        self._recorder = recorder
        self.setup = setup
        self._require_open = require_open

    def add(self, entry: E) -> E:
        self._require_open()
        return self._recorder.add(entry)

    async def window(self) -> int:
        return (await self._work()).window

    async def ask_aside(self, *, purpose: str, system: str, text: str, limit: int = 0) -> str:
        self._require_open()
        reply = await ask_aside(await self._work(), purpose=purpose, system=system, text=text, limit=limit)
        return text_of(reply.parts)

    async def child_events(self) -> list[ChildEvent]:
        folder, entries = self._recorder.journal.folder, list(self.state.history)
        return await detached(lambda: child_events(folder, entries))

    async def fork(self, entry: int, title: str) -> str:
        """Copy the conversation up to a reply, or to just before a message of the user's. Gives the fork's id."""
        self._require_open()
        history, source = list(self.state.history), self._recorder.journal.folder
        message = message_at(history, entry)
        if isinstance(message, ModelReplied) and any(call.id in self.state.open_calls for call in message.calls):
            raise SessionError("That step is not finished. Fork from an earlier message, or wait for it.")
        back, target = went_back(self.state, cut_at(history, message)), source.with_name(new_session_id())
        drafted = message.attachments if isinstance(message, UserMessage) else ()
        await to_the_end(lambda: write_fork(source, target, history, back, as_title(title), drafted))
        return target.name

    def correct_summary(self, summary: str) -> None:
        if self.state.turn:
            raise SessionError("The summary cannot change during a turn. Stop it, or wait for its end.")
        if not summary.strip():
            raise SessionError("The summary is empty.")
        if tokens_in(summary) > self.state.window // 3 > 0:
            raise SessionError("That is too long for this model: it would take over a third of its window.")
        self.add(SummaryCorrected(summary=well_formed(summary.strip())))

    async def _work(self) -> Work:
        work = Work.of(self._recorder, self.setup)
        await work.measure_window()
        return work
