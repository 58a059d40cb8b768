"""The session that the calls go into. It is held only while it is needed, so that the window can open it."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.app.application import App
from desktop_agent.cli.served_sessions import close_or_discard
from desktop_agent.cli.terminal import tell
from desktop_agent.core.base.errors import SessionBusyError
from desktop_agent.core.base.threads import detached
from desktop_agent.core.journal.file import JOURNAL_NAME
from desktop_agent.core.model.provider import USUAL_WINDOW, ToolSpec
from desktop_agent.core.protocol.events import SKILL_TOPIC
from desktop_agent.core.saved.session_ids import new_session_id
from desktop_agent.core.session import Session, internals
from desktop_agent.core.steps.briefing import facts

from .relay import CALL_PREFIX, Relay

# An open session is all in memory, images too, and is read again each time it is opened.
LARGEST_SESSION = 8_000_000
MOST_TURNS = 500


@dataclass(frozen=True)
class Offer:
    tools: list[ToolSpec]
    instructions: str


class Holder:
    """For one caller at a time."""

    def __init__(self, app: App, named: str | None) -> None:
        self.id = named or new_session_id()
        self.relay = Relay()
        self.session: Session | None = None
        self._app = app
        self._named = bool(named)
        self._created = False
        self._turns = 0

    @property
    def undo_command(self) -> str:
        return f"desktop-agent undo --session {self.id}"

    async def offer(self) -> Offer:
        try:
            inner = internals(await self._open())
        finally:
            await self.release()
        setup, told = inner.setup, inner.state.context.standing
        active_skills = [text for topic, text in told.items() if topic.startswith(SKILL_TOPIC)]
        notes = await detached(lambda: setup.standing_notes(setup.workspace, USUAL_WINDOW))
        undo = f"Calls are saved as session {self.id}. The user takes back the last change with: {self.undo_command}"
        parts = (setup.system_prompt.strip(), facts(setup.workspace), undo, *notes.values(), *active_skills)
        return Offer([tool.spec for tool in setup.tools], "\n\n".join(parts))

    async def at_rest(self) -> Session:
        """The session, ready for a new turn."""
        if self.session and self.session.running:
            await self.session.wait()  # A cancelled call is still being settled.
        if not self._named and (self._turns >= MOST_TURNS or await detached(self._size) > LARGEST_SESSION):
            await self._move_on("is full")
        self._turns += 1
        try:
            return self.session or await self._open()
        except SessionBusyError:
            if self._named:
                raise
        await self._move_on("is open elsewhere")
        return await self._open()

    async def release(self) -> None:
        if session := self.session:
            self.session = None
            # Left waiting, a call could be approved both in the window and in the client, and run twice.
            if any(approval.call.startswith(CALL_PREFIX) for approval in session.waiting):
                session.stop()
            await close_or_discard(self._app, session, created=self._created)

    async def _open(self) -> Session:
        app = self._app
        self._created = not await app.has_session(self.id)
        self.session = session = await app.open_session(
            self.id, provider=self.relay, relayed=True, workspace=app.options.workspace, default_workspace=Path.cwd()
        )
        session.configure(max_steps=2)  # The call and the closing words, whatever a model would be allowed.
        return session

    async def _move_on(self, why: str) -> None:
        await self.release()
        earlier, self.id, self._turns = self.id, new_session_id(), 0
        tell(f"Session {earlier} {why}. Calls are now saved as session {self.id}.")

    def _size(self) -> int:
        folder = self._app.directories.sessions / self.id
        with contextlib.suppress(OSError):
            return sum(path.stat().st_size for path in (folder / JOURNAL_NAME, *folder.glob("files/*")))
        return 0
