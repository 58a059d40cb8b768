"""The runner starts a turn, stops it, and settles it however it ends."""

import asyncio
import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

from .base.errors import log_failure
from .base.threads import run_to_completion
from .door.children import settle_children
from .door.settling import settle_open_calls
from .door.undo import Undo
from .journal.file import DRAFTS_NAME
from .journal.recorder import Recorder
from .journal.state import Turn
from .loop import Loop, deliver_queued
from .protocol.events import (
    ApprovalAnswered,
    Attachment,
    MessageQueued,
    Note,
    RunningChanged,
    TurnEnded,
    TurnStarted,
    UserMessage,
)
from .protocol.previews import Question
from .steps.endings import ending_after
from .steps.setup import Setup
from .steps.spending import count_abandoned
from .steps.turn_context import TurnContext

_STOPPED = "the user pressed Stop"
_SUPERSEDED = "the user sent a new message instead of answering"
_CLOSED = "the app was closed"
_CRASHED = "the app ended unexpectedly"


class Runner:
    """The methods only ask for a change. The turn's entries are written by its task and that task's done-callback."""

    def __init__(self, recorder: Recorder, setup: Setup, undo: Undo) -> None:
        self._recorder = recorder
        self._state = recorder.state
        self._setup = setup
        self._undo = undo
        self._task: asyncio.Task[object] | None = None
        self._loop = Loop(TurnContext.of(recorder, setup))
        self._why_halted = ""
        self._look_again = False
        self._turn_follows = False
        self._idle = asyncio.Event()
        self._idle.set()
        # The turn was left open by an earlier process, which may have died with requests under way.
        self._inherited = bool(self._state.turn)
        if self._state.turn and not self._state.paused:
            self._end(TurnEnded(reason="stopped", message="The app closed before this was finished."), _CRASHED)

    @property
    def running(self) -> bool:
        return self._task is not None

    async def wait_until_idle(self) -> None:
        while self.running:
            await self._idle.wait()

    def send(self, text: str, attachments: tuple[Attachment, ...]) -> None:
        if self._only_questions_wait():
            # The turn goes on, and the message reaches the model right after the questions' results.
            self.recheck_approvals(*(ApprovalAnswered(call=asked.call, allowed=True) for asked in self._state.waiting))
        elif self._state.waiting:
            self._halt(_SUPERSEDED)
        if self.running:
            self._turn_follows = self._loop.context.halt.requested
            self._recorder.add(MessageQueued(text=text, attachments=attachments))
        else:
            self.start_turn(text, attachments)

    def start_turn(self, text: str | None, attachments: tuple[Attachment, ...] = ()) -> None:
        """Start a turn. With no text, it carries on from where the last one ended."""
        self._launch()  # First, so that a listener of the entries below finds the turn running.
        workspace, queued = self._setup.workspace, list(self._state.queued.values())
        folders = tuple(str(folder) for folder in self._state.chosen_folders if folder != workspace)
        self._recorder.add(TurnStarted(workspace=str(workspace) if workspace else None, folders=folders))
        needs_a_cue = text is None and not queued and self._nothing_to_answer()
        deliver_queued(self._recorder, queued)
        if text is not None:
            self._recorder.add(UserMessage(text=text, attachments=attachments))
        if needs_a_cue:
            self._recorder.add(Note(topic="continue", text="The user pressed Continue. Go on from where you stopped."))
        self._recorder.emit(RunningChanged(running=True))

    def recheck_approvals(self, *answers: ApprovalAnswered) -> None:
        """Make the turn judge its waiting calls again, because an answer came or the mode changed."""
        was_idle = not self.running
        if was_idle:
            self._launch()
        else:
            self._look_again = True
        for answer in answers:
            self._recorder.add(answer)  # Before any other event, or a listener could answer the same call.
        if was_idle:
            self._recorder.emit(RunningChanged(running=True))

    def stop(self) -> None:
        self._turn_follows = False
        self._halt(_STOPPED)

    def close(self) -> None:
        """Stop a running turn, but leave a waiting approval for the next time that the session opens."""
        self._turn_follows = False
        if self.running:
            self._halt(_CLOSED)

    @property
    def halting(self) -> bool:
        return self.running and self._loop.context.halt.requested

    def _only_questions_wait(self) -> bool:
        """Tell whether going on would run nothing else, which a new message might be meant to prevent."""
        previews = (call.asked and call.asked.preview for call in self._state.open_calls.values())
        return bool(self._state.waiting) and not self.halting and all(isinstance(each, Question) for each in previews)

    def _nothing_to_answer(self) -> bool:
        """Tell whether the history ends with the model's own words, or with a note that told it to hold back."""
        end = self._state.last_end
        held_back = end is not None and end.reason in ("step_limit", "cut_off", "loop")
        return held_back or self._state.context.placed[-1].message.role == "assistant"

    def _halt(self, why: str) -> None:
        if not self._state.turn or self.halting:
            return
        if not self.running:
            self._launch()  # So that a paused turn is settled by the same callback as a running one.
        assert self._task
        self._why_halted = why
        self._loop.context.halt.closing = why == _CLOSED
        self._loop.context.halt.requested = True
        self._task.cancel()

    def _launch(self) -> None:
        self._loop = Loop(TurnContext.of(self._recorder, self._setup))
        self._look_again = self._turn_follows = False
        self._idle.clear()
        self._task = asyncio.create_task(self._run(self._loop))
        self._task.add_done_callback(self._settle)

    async def _run(self, loop: Loop) -> TurnEnded | None:
        await self._count_inherited()
        return await loop.run()

    async def _count_inherited(self) -> None:
        if self._inherited:
            self._inherited = False
            await count_abandoned(self._loop.context)

    def _settle(self, task: asyncio.Task[TurnEnded | None]) -> None:
        """Settle the turn once its task is done. This has no await, so a second Stop cannot cut it short."""
        end = self._ending(task)
        if not end:
            self._carry_on(ended=False)
            return
        self._loop.context.halt.requested = True  # From here on, a new message belongs to the next turn.
        self._turn_follows |= end.reason == "completed" and bool(self._state.queued)
        if self._loop.step:
            self._loop.step.keep_what_was_shown()
        self._end(end, self._why_halted or "the turn failed")

    def _end(self, end: TurnEnded, why: str) -> None:
        settle_open_calls(self._recorder, why, crashed=why == _CRASHED)
        turn = self._state.turn
        assert turn

        def close(receipt: asyncio.Task[None] | None = None) -> None:
            if receipt and not receipt.cancelled() and (error := receipt.exception()):
                log_failure("A receipt failed", error)
            self._recorder.add(replace(end, text=turn.text, usage=turn.usage, cost=turn.cost, sources=turn.sources))
            self._carry_on(ended=True)

        if turn.record or turn.children or self._inherited or self._drafts():
            # The turn counts as halting, so nothing cancels this.
            self._loop.context.halt.requested = True
            self._idle.clear()
            self._task = receipt = asyncio.create_task(self._wind_up(turn, why))
            receipt.add_done_callback(close)
        else:
            close()

    async def _wind_up(self, turn: Turn, why: str) -> None:
        await self._count_inherited()
        await settle_children(self._recorder, turn, why, crashed=why == _CRASHED)
        if turn.record:
            await self._undo.write_receipt(turn)
        for folder in self._drafts():
            await run_to_completion(partial(shutil.rmtree, folder, ignore_errors=True))

    def _drafts(self) -> list[Path]:
        """List the folders of what was made for approvals, which can hold copies of the user's files."""
        folder = self._recorder.journal.folder
        return [*folder.glob(DRAFTS_NAME), *folder.glob(f"children/*/{DRAFTS_NAME}")]

    def _carry_on(self, *, ended: bool) -> None:
        self._task, self._why_halted = None, ""
        if ended and self._turn_follows and self._state.queued:
            self.start_turn(None)
        elif not ended and self._look_again and not self._loop.context.halt.requested:
            self._launch()
        else:
            self._idle.set()
            self._recorder.emit(RunningChanged(running=False))

    def _ending(self, task: asyncio.Task[TurnEnded | None]) -> TurnEnded | None:
        error = None if task.cancelled() else task.exception()
        if task.cancelled() or self._loop.context.halt.requested:
            if self._why_halted == _CLOSED and self._state.paused:
                return None
            return TurnEnded(reason="stopped", message="" if self._why_halted == _SUPERSEDED else "Stopped.")
        return ending_after(error) if error else task.result()
