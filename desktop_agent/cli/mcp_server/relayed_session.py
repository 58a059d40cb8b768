import contextlib
from pathlib import Path

from desktop_agent.app.application import App
from desktop_agent.cli.terminal import tell
from desktop_agent.core.base.errors import SessionBusyError
from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.journal.file import JOURNAL_NAME
from desktop_agent.core.model.provider import USUAL_WINDOW, ToolSpec
from desktop_agent.core.protocol.events import SKILL_TOPIC
from desktop_agent.core.saved.session_ids import new_session_id
from desktop_agent.core.session import Session
from desktop_agent.core.steps.briefing import facts, folders_note
from desktop_agent.features.base import SessionRequest
from .relay import CALL_PREFIX, Relay

# An open session is all in memory, images too, and is read again each time it is opened.
LARGEST_SESSION = 8_000_000
MOST_TURNS = 500


class RelayedSession:
    """The calls go into this session, one caller at a time. It is held only when needed, so the window can open it."""

    def __init__(self, app: App, named: str | None) -> None:
        self.id = named or new_session_id()
        self.relay = Relay()
        self.session: Session | None = None
        self._app = app
        self._named = bool(named)
        self._hold = contextlib.AsyncExitStack()
        self._turns = 0

    @property
    def undo_command(self) -> str:
        return f"desktop-agent undo --session {self.id}"

    async def tools_and_instructions(self) -> tuple[list[ToolSpec], str]:
        try:
            session = await self._open()
        finally:
            await self.release()
        setup, told = session.setup, session.state.context.standing
        active_skills = [text for topic, text in told.items() if topic.startswith(SKILL_TOPIC)]
        notes = await run_in_thread(lambda: setup.standing_notes(setup.workspace, USUAL_WINDOW))
        undo = f"Calls are saved as session {self.id}. The user takes back the last change with: {self.undo_command}"
        where = "\n".join(filter(None, (facts(setup.workspace), folders_note(session.folders))))
        parts = (setup.system_prompt.strip(), where, undo, *notes.values(), *active_skills)
        return [tool.spec for tool in setup.tools], "\n\n".join(parts)

    async def at_rest(self) -> Session:
        """Return the session, ready for a new turn."""
        if self.session and self.session.running:
            await self.session.wait()  # A cancelled call is still being settled.
        if not self._named and (self._turns >= MOST_TURNS or await run_in_thread(self._size) > LARGEST_SESSION):
            await self._start_another("is full")
        self._turns += 1
        try:
            return self.session or await self._open()
        except SessionBusyError:
            if self._named:
                raise
        await self._start_another("is open elsewhere")
        return await self._open()

    async def release(self) -> None:
        if session := self.session:
            self.session = None
            # Left waiting, a call could be approved both in the window and in the client, and run twice.
            if any(approval.call.startswith(CALL_PREFIX) for approval in session.waiting):
                session.stop()
            await self._hold.aclose()

    async def _open(self) -> Session:
        options = self._app.options
        request = SessionRequest(
            self.id,
            provider=self.relay,
            relayed=True,
            workspace=options.workspace,
            default_workspace=Path.cwd(),
            # A server that was told where to work does not take on a named session's other folders.
            folders=options.folders if options.folders or options.workspace else None,
            discard_if_unused=True,
        )
        self.session = session = (await self._hold.enter_async_context(self._app.holder.hold(request))).session
        session.configure(max_steps=2)  # The call and the closing words, whatever a model would be allowed.
        return session

    async def _start_another(self, why: str) -> None:
        await self.release()
        earlier, self.id, self._turns = self.id, new_session_id(), 0
        tell(f"Session {earlier} {why}. Calls are now saved as session {self.id}.")

    def _size(self) -> int:
        folder = self._app.directories.sessions / self.id
        with contextlib.suppress(OSError):
            return sum(path.stat().st_size for path in (folder / JOURNAL_NAME, *folder.glob("files/*")))
        return 0
