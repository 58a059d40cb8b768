"""The queue takes the client's calls through the session, one at a time."""

import asyncio
import json
import secrets
from collections.abc import Coroutine
from dataclasses import dataclass
from typing import Any, TypeVar

from desktop_agent.cli.terminal import tell
from desktop_agent.cli.turn import last_turn
from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.door.settling import declined
from desktop_agent.core.model.messages import Call
from desktop_agent.core.protocol.events import ApprovalAnswered, ApprovalAsked, CallFinished, Outcome, Receipt, Warned
from desktop_agent.core.session import Session
from .relay import CALL_PREFIX
from .relayed_session import RelayedSession

T = TypeVar("T")

# Seconds for which the session stays open: for the next call of a burst, and for a person to answer.
_LINGER_SECONDS = 1
_ANSWER_SECONDS = 600


@dataclass(frozen=True)
class Finished:
    result: CallFinished
    # Each as its media type and base64.
    images: tuple[tuple[str, str], ...] = ()
    notices: tuple[str, ...] = ()


class CallQueue:
    """The queue stays free while a person thinks. A call that comes meanwhile settles the waiting one as not run;
    that one is made again when its answer arrives, and the answer holds if the same would be shown.
    """

    def __init__(self, relayed: RelayedSession) -> None:
        self._relayed = relayed
        self._one_at_a_time = asyncio.Lock()
        self._calls: set[asyncio.Task[Any]] = set()
        self._releases: set[asyncio.Task[None]] = set()
        self._timer: asyncio.TimerHandle | None = None

    async def call(self, name: str, arguments: dict[str, Any]) -> Finished | ApprovalAsked:
        async def run() -> Finished | ApprovalAsked:
            return await self._conclude(*await self._start(name, arguments))

        return await self._queued(run())

    async def answer(self, asked: ApprovalAsked, answer: ApprovalAnswered) -> Finished | ApprovalAsked:
        return await self._queued(self._answer(asked, answer))

    def withdraw(self, asked: ApprovalAsked) -> None:
        """Stop the call that waits for this approval, since no answer will come."""
        if (session := self._relayed.session) and asked in session.waiting:
            session.stop()
            self._release_later()

    async def close(self) -> None:
        for call in self._calls:
            call.cancel()
        await asyncio.gather(*self._calls, *self._releases, return_exceptions=True)
        if self._timer:
            self._timer.cancel()
        await self._release()

    async def _queued(self, work: Coroutine[Any, Any, T]) -> T:
        async def locked() -> T:
            async with self._one_at_a_time:
                try:
                    return await work
                finally:
                    self._release_later()

        # In a task of its own, since the SDK cancels a handler again at every await, and so also its clean-up.
        task = asyncio.create_task(locked())
        self._calls.add(task)
        task.add_done_callback(self._calls.discard)
        task.add_done_callback(lambda task: work.close())
        try:
            return await asyncio.shield(task)
        finally:
            task.cancel()

    async def _answer(self, asked: ApprovalAsked, answer: ApprovalAnswered) -> Finished | ApprovalAsked:
        session, call = self._relayed.session, asked.call
        if not (session and asked in session.waiting):
            if not answer.allowed:
                return Finished(declined(answer, asked))
            session, call, outcome = await self._start(asked.tool, asked.arguments)
            if not (isinstance(outcome, ApprovalAsked) and _shows_the_same(asked, outcome)):
                return await self._conclude(session, call, outcome)
        outcome = await session.answer(call, allow=answer.allowed, reason=answer.reason, scope=answer.scope)
        return await self._conclude(session, call, outcome)

    async def _start(self, name: str, arguments: dict[str, Any]) -> tuple[Session, str, Outcome]:
        session = await self._relayed.at_rest()
        if session.waiting:
            session.stop()
            await session.wait()
        call = self._relayed.relay.call = Call(CALL_PREFIX + secrets.token_hex(8), name, json.dumps(arguments))
        return session, call.id, await session.ask(f"An MCP client calls {name}.")

    async def _conclude(self, session: Session, call: str, outcome: Outcome) -> Finished | ApprovalAsked:
        if isinstance(outcome, ApprovalAsked):
            return outcome
        turn = last_turn(session)
        result = next((entry for entry in turn if isinstance(entry, CallFinished) and entry.call == call), None)
        if not result:
            raise SessionError(outcome.message or "The call was not run.")
        notices = [entry.message for entry in turn if isinstance(entry, Warned)]
        if receipt := next((entry for entry in turn if isinstance(entry, Receipt)), None):
            notices.append(f"{receipt.tally.headline}. To take that back: {self._relayed.undo_command}")
            if len(self._calls) == 1:
                await self._relayed.release()  # So that the command works as soon as it is read.
        for notice in notices:
            tell(notice)
        images = self._relayed.relay.images
        return Finished(result, tuple(images[name] for name in result.images if name in images), tuple(notices))

    def _release_later(self) -> None:
        def release() -> None:
            if not self._calls:
                self._releases.add(task := asyncio.create_task(self._release()))
                task.add_done_callback(self._releases.discard)
            else:
                self._release_later()

        if self._timer:
            self._timer.cancel()
        if session := self._relayed.session:
            self._timer = asyncio.get_running_loop().call_later(
                _ANSWER_SECONDS if session.waiting else _LINGER_SECONDS, release
            )

    async def _release(self) -> None:
        async with self._one_at_a_time:
            await self._relayed.release()


def _shows_the_same(before: ApprovalAsked, now: ApprovalAsked) -> bool:
    return (before.fingerprint, before.gaps, before.scopes) == (now.fingerprint, now.gaps, now.scopes)
