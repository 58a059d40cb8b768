"""A run holds a session for one request, from opening it until the turn ends or waits, and no longer."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, get_args

from desktop_agent.app.application import App
from desktop_agent.app.holder import OpenSession
from desktop_agent.cli.printers import JsonPrinter
from desktop_agent.cli.turn import follow, last_turn
from desktop_agent.core.base.errors import SessionBusyError
from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.journal.file import read_journal
from desktop_agent.core.model.provider import Provider
from desktop_agent.core.protocol.approval import Mode
from desktop_agent.core.protocol.events import FoldersSet, TurnEnded, TurnStarted, Warned
from desktop_agent.core.session import Session
from desktop_agent.features.base import SessionRequest
from .errors import ApiError
from .sources import sources_of

# Sets the turn going, or raises.
Begin = Callable[[OpenSession], Awaitable[None]]

_STRICTEST_FIRST = get_args(Mode)


class Run:
    """A run has a task of its own, so that the session is closed in good order whatever becomes of the request."""

    def __init__(self, session_id: str, work: Callable[["Run"], Awaitable[dict[str, Any]]], *, stream: bool) -> None:
        self.id = session_id
        self.session: Session | None = None
        self.stopping = False
        self.begun = asyncio.Event()
        # What `--json` would print, and then None.
        self.events: asyncio.Queue[object] = asyncio.Queue()
        self.printer = JsonPrinter(session_id, lambda event: self.events.put_nowait(event) if stream else None)
        self.task = asyncio.ensure_future(work(self))
        self.task.add_done_callback(self._end)

    def stop(self) -> None:
        self.stopping = True
        if self.session and self.begun.is_set():
            self.session.stop()

    def abandon(self) -> None:
        """Stop the turn, unless it has come to rest on an approval."""
        if not self.begun.is_set() or (self.session and self.session.running):
            self.stop()

    def gives_way(self, *, to_an_answer: bool) -> bool:
        """Say whether a new request may wait for this run. A client can act on its last event before it has closed."""
        if self.stopping or not (self.session and self.begun.is_set()):
            return self.stopping
        return not self.session.running or (to_an_answer and bool(self.session.waiting))

    def _end(self, task: asyncio.Future[dict[str, Any]]) -> None:
        self.begun.set()
        self.events.put_nowait(None)
        if not task.cancelled():
            task.exception()  # The client may have gone, and asyncio would log it, message and all.


class Runs:
    def __init__(self, app: App, provider: Provider, workspace: Path, folders: tuple[Path, ...] = ()) -> None:
        self._app = app
        self._provider = provider
        self._workspace = workspace
        self._folders = folders
        self._runs: dict[str, Run] = {}
        self._closing = False

    async def start(self, session_id: str, begin: Begin, *, stream: bool = False, asking: bool = False) -> Run:
        """Return once the turn is going, so that a refusal can have its status. Only `asking` creates a session."""
        while earlier := self._runs.get(session_id):
            if not earlier.gives_way(to_an_answer=not asking):
                raise SessionBusyError(f"Session {session_id} is still working. Wait for its reply, or stop it.")
            await asyncio.wait([earlier.task])
        if self._closing:
            raise ApiError(503, "closing", "The server is shutting down.")
        run = self._runs[session_id] = Run(session_id, lambda run: self._drive(run, begin, asking), stream=stream)
        await run.begun.wait()
        if run.task.done():
            run.task.result()
        return run

    async def stop(self, session_id: str) -> bool:
        """Stop the session's turn, or return False if there was none."""
        if run := self._runs.get(session_id):
            run.stop()
            await asyncio.wait([run.task])
            if not run.task.exception() and run.task.result()["outcome"].get("reason") == "stopped":
                return True

        async def stop_waiting(held: OpenSession) -> None:
            if not held.session.waiting:
                raise _NoTurnError
            held.session.stop()

        with contextlib.suppress(_NoTurnError):
            await asyncio.shield((await self.start(session_id, stop_waiting)).task)
            return True
        return False

    def wind_down(self) -> None:
        self._closing = True
        for run in self._runs.values():
            run.abandon()

    async def close(self) -> None:
        self.wind_down()
        await asyncio.gather(*(run.task for run in self._runs.values()), return_exceptions=True)

    async def _drive(self, run: Run, begin: Begin, may_create: bool) -> dict[str, Any]:
        request = SessionRequest(
            run.id,
            provider=self._provider,
            workspace=self._workspace,
            folders=self._folders,
            must_exist=not may_create,
            discard_if_unused=True,
        )
        async with contextlib.AsyncExitStack() as stack:
            stack.callback(self._runs.pop, run.id)
            if await self._app.has_session(run.id):
                await run_in_thread(lambda: self._check_folder(run.id))
            held = await stack.enter_async_context(self._app.holder.hold(request))
            run.session = session = held.session
            self._limit_mode(session)
            follow(session, run.printer.show)
            await begin(held)
            run.begun.set()
            if run.stopping:
                session.stop()
            outcome = await session.wait()
            sources = await sources_of(session)
            warnings = [entry.message for entry in last_turn(session) if isinstance(entry, Warned)]
            turn = session.state.turn
        run.printer.finish(outcome)  # After closing, whose last save may still have something to report.
        text = outcome.text if isinstance(outcome, TurnEnded) else turn.text if turn else ""
        return {"session": run.id, "text": text, "sources": sources, "warnings": warnings, "outcome": vars(outcome)}

    def _check_folder(self, session_id: str) -> None:
        """Refuse another folder's session, before opening it would give it this server's persona. This blocks."""
        entries = read_journal(self._app.directories.sessions / session_id).entries
        turn = next((entry for entry in reversed(entries) if isinstance(entry, TurnStarted)), TurnStarted())
        chosen = next((entry.folders for entry in reversed(entries) if isinstance(entry, FoldersSet)), ())
        further = {*map(Path, (*turn.folders, *chosen))} - {self._workspace, *self._folders}
        if further or (turn.workspace and Path(turn.workspace) != self._workspace):
            raise ApiError(403, "other_folder", f"Session {session_id} works in another folder than this server.")

    def _limit_mode(self, session: Session) -> None:
        """Keep a request from reaching a looser mode by naming a chat that was given one elsewhere."""
        usual = self._app.options.mode or session.setup.usual_mode(self._workspace)
        own = session.state.mode or usual
        stricter = _STRICTEST_FIRST.index(own) < _STRICTEST_FIRST.index(usual)
        session.setup.mode = own if stricter else self._app.options.mode


class _NoTurnError(Exception):
    """The session has no turn to stop."""
