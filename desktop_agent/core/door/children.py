"""Each sub-agent runs the same loop on a journal of its own, and asks for approval through its parent's."""

import asyncio
import contextlib
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.base.wording import counted
from desktop_agent.core.journal.file import JOURNAL_NAME, read_journal
from desktop_agent.core.journal.recorder import Recorder
from desktop_agent.core.journal.results import unsuccessful
from desktop_agent.core.journal.state import RelayedApproval, Turn
from desktop_agent.core.protocol.events import (
    ApprovalAnswered,
    ApprovalAsked,
    ApprovalLapsed,
    CallFinished,
    CallProgress,
    CallStarted,
    ChildEvent,
    Entry,
    Event,
    ModeSet,
    TurnEnded,
    TurnStarted,
    UserMessage,
    Working,
)
from desktop_agent.core.protocol.tool import SubAgentTask
from desktop_agent.core.saved.session_ids import session_folder
from desktop_agent.core.steps.endings import ending_after
from desktop_agent.core.steps.turn_context import TurnContext
from .batch import Ready
from .settling import settle_open_calls

# The loop, which is passed in because it is what calls this module.
RunLoop = Callable[[TurnContext], Awaitable[TurnEnded | None]]


class SubAgents:
    """This runs the sub-agents of adjacent `delegate` calls side by side."""

    def __init__(
        self, context: TurnContext, run_loop: RunLoop, finish: Callable[[Ready, CallFinished], Awaitable[object]]
    ) -> None:
        self._context = context
        self._parent = context.recorder
        self._run_loop = run_loop
        self._finish = finish
        self._working = 0
        self._open: dict[str, Recorder] = {}
        # How often the user has answered or changed the mode.
        self._answers = 0
        self._changed = asyncio.Event()

    async def run(self, group: list[Ready]) -> bool:
        """Run the group's sub-agents. Return False if some are suspended, waiting for approval."""
        self._working = len(group)
        self._parent.listeners.append(self._on_parent_event)
        try:
            async with asyncio.TaskGroup() as running:
                for ready in group:
                    running.create_task(self._run_call(ready))
        finally:
            self._parent.listeners.remove(self._on_parent_event)
        return not any(ready.call.id in self._parent.state.open_calls for ready in group)

    async def _run_call(self, ready: Ready) -> None:
        task, call = ready.action.run, ready.call.id
        assert isinstance(task, SubAgentTask)
        self._context.halt.check()
        started = self._parent.state.open_calls[call].started or self._parent.add(
            CallStarted(call=call, label=ready.action.label, effect="delegate", child=secrets.token_hex(6))
        )
        try:
            child = await Recorder.open(child_folder(self._parent.journal.folder, started.child))
        except SessionError as error:
            result: CallFinished | None = unsuccessful(call, "error", str(error))
        else:
            try:
                result = await self._run_child(call, child, task)
            finally:
                self._open.pop(call, None)
                self._settle_if_halted(child)
                await _close(child)
        if result:
            await self._finish(ready, result)
            self._mark_idle()

    async def _run_child(self, call: str, child: Recorder, task: SubAgentTask) -> CallFinished | None:
        self._context.halt.check()
        child.listeners.append(lambda event: self._relay(call, child, event))
        state, workspace = child.state, self._parent.state.workspace
        if not (state.turn or state.last_end):
            folders = tuple(map(str, self._parent.state.folders))
            child.add(TurnStarted(workspace=str(workspace) if workspace else None, folders=folders))
        if state.turn and not state.context.instructions:
            child.add(UserMessage(text=task.task))
        if any(open_call.started for open_call in state.open_calls.values()):
            settle_open_calls(child, "the app ended unexpectedly", crashed=True)
        self._open[call] = child
        while turn := state.turn:
            answers = self._answers
            self._mirror_approvals(call, child)
            try:
                end = await self._run_loop(self._context.for_child(child, task))
            except Exception as error:
                end = ending_after(error)
            self._context.halt.check()
            if end:
                _end(child, turn, end, "the turn failed")
            elif not await self._wait_for_an_answer(answers):
                return None
        assert state.last_end
        return _report(call, state.last_end, len(state.call_ids))

    async def _wait_for_an_answer(self, answers: int) -> bool:
        """Wait only while another sub-agent works. After that the whole turn pauses, and may outlive the process."""
        self._mark_idle()
        while self._working and self._answers == answers:
            await self._changed.wait()
        answered = self._answers != answers
        self._working += answered
        return answered

    def _mark_idle(self) -> None:
        self._working -= 1
        self._wake_waiters()

    def _on_parent_event(self, event: Event) -> None:
        if isinstance(event, ApprovalAnswered | ModeSet):
            self._answers += 1
            # At once, or an earlier answer for the whole turn could yet settle a call that this one declines.
            for call, child in list(self._open.items()):
                self._deliver_answers(call, child)
            self._wake_waiters()

    def _wake_waiters(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    def _relay(self, call: str, child: Recorder, event: Event) -> None:
        _show(self._parent, call, event)
        if isinstance(event, Entry):
            self._mirror_approvals(call, child)

    def _mirror_approvals(self, call: str, child: Recorder) -> None:
        """Keep the parent's journal saying what waits, so that it alone tells a paused session from a crashed one."""
        if self._context.halt.requested:
            return
        waiting = {f"{call}/{asked.call}": asked for asked in child.state.waiting}
        for key, relayed in list(self._parent.state.relayed.items()):
            if relayed.asked.parent == call and not relayed.answer and not _is_same_question(relayed, waiting.get(key)):
                self._parent.add(ApprovalLapsed(call=key))
        for key, asked in waiting.items():
            # A listener may have answered or stopped meanwhile.
            is_open = asked in child.state.waiting and not self._context.halt.requested
            if is_open and not _is_same_question(self._parent.state.relayed.get(key), asked):
                self._parent.add(replace(asked, call=key, parent=call, origin=asked.id))
        # After a crash that lost the end of its journal, it may ask again what was already answered.
        self._deliver_answers(call, child)

    def _deliver_answers(self, call: str, child: Recorder) -> None:
        for asked in child.state.waiting:
            relayed = self._parent.state.relayed.get(f"{call}/{asked.call}")
            if relayed and relayed.answer and _is_same_question(relayed, asked) and asked in child.state.waiting:
                child.add(replace(relayed.answer, call=asked.call))

    def _settle_if_halted(self, child: Recorder) -> None:
        halt, turn = self._context.halt, child.state.turn
        if not (halt.requested and turn):
            return
        if not (halt.closing and self._parent.state.paused):
            _end(child, turn, TurnEnded(reason="stopped"), "the user pressed Stop")
        elif any(open_call.started for open_call in child.state.open_calls.values()):
            settle_open_calls(child, "the app was closed")


async def settle_children(parent: Recorder, turn: Turn, why: str, *, crashed: bool) -> None:
    """End the turns of the sub-agents that were suspended or killed, and now will never go on."""
    for call, name in turn.children.items():
        folder = child_folder(parent.journal.folder, name)
        with contextlib.suppress(OSError, SessionError):  # Only the activity log would show the difference.
            if not await run_in_thread((folder / JOURNAL_NAME).is_file):
                continue
            child = await Recorder.open(folder)
            child.listeners.append(partial(_show, parent, call))
            if child.state.turn:
                _end(child, child.state.turn, TurnEnded(reason="stopped"), why, crashed=crashed)
            await _close(child)


def child_folder(session: Path, name: str) -> Path:
    return session_folder(session / "children", name)


def child_events(session: Path, entries: list[Entry]) -> list[ChildEvent]:
    """Return what the sub-agents of a reopened session did, as it was relayed at the time. This blocks."""
    events = []
    for started in entries:
        if isinstance(started, CallStarted) and started.child:
            with contextlib.suppress(OSError, SessionError):
                journal = read_journal(child_folder(session, started.child))
                events += [ChildEvent(call=started.call, event=entry) for entry in journal.entries]
    return events


def _show(parent: Recorder, call: str, event: Event) -> None:
    if isinstance(event, Entry | CallProgress | Working):
        parent.emit(ChildEvent(call=call, event=event))


def _is_same_question(relayed: RelayedApproval | None, asked: ApprovalAsked | None) -> bool:
    """Tell whether both show the same call. Ids alone come round again when a crash loses the end of a journal."""
    if not (relayed and asked):
        return False
    shown = relayed.asked
    same_call = (shown.origin, shown.tool, shown.arguments) == (asked.id, asked.tool, asked.arguments)
    return same_call and (shown.fingerprint, shown.gaps) == (asked.fingerprint, asked.gaps)


def _end(child: Recorder, turn: Turn, end: TurnEnded, why: str, *, crashed: bool = False) -> None:
    settle_open_calls(child, why, crashed=crashed)
    child.add(replace(end, text=turn.text, usage=turn.usage, cost=turn.cost, sources=turn.sources))


async def _close(child: Recorder) -> None:
    """Close the journal even if Stop comes, or whoever opens it next could find it still locked."""
    closing = asyncio.create_task(child.journal.close())
    try:
        await asyncio.shield(closing)
    finally:
        await closing


def _report(call: str, end: TurnEnded, calls: int) -> CallFinished:
    if end.reason == "completed":
        text = end.text.strip() or "The sub-agent finished without a report."
        summary = f"Done, with {counted(calls, 'call')}"
        return CallFinished(call=call, status="ok", text=text, summary=summary, sources=end.sources)
    said = f"\nIts last words:\n{end.text}" if end.text.strip() else ""
    return unsuccessful(call, "error", f"The sub-agent did not finish. {end.message}{said}", code=end.reason)
