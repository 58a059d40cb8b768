"""The trace lists each tool call with its label, state and duration, as computed from the journal."""

from dataclasses import dataclass
from typing import Literal

from desktop_agent.core.model.messages import Call
from desktop_agent.core.protocol.events import (
    ApprovalAnswered,
    ApprovalAsked,
    CallFinished,
    CallProgress,
    CallStarted,
    CallStatus,
    ChildEvent,
    Entry,
    ModelReplied,
)
from desktop_agent.core.protocol.previews import arguments_text

_LIVE_OUTPUT = 20_000
_OPEN = ("pending", "waiting", "running")

CallState = Literal["pending", "waiting", "running"] | CallStatus


@dataclass
class TracedCall:
    call: Call
    state: CallState = "pending"
    title: str = ""
    summary: str = ""
    result: str = ""
    code: str = ""
    # The end of its live output, while it runs.
    output: str = ""
    started: float | None = None
    seconds: float | None = None
    # What its sub-agent did.
    nested: "Trace | None" = None
    is_nested: bool = False

    @property
    def label(self) -> str:
        return self.title or self.call.name.replace("_", " ").capitalize()

    @property
    def detail(self) -> str:
        """Say how the call ended, or else what it is doing now."""
        if self.summary or not (self.nested and self.nested.calls):
            return self.summary or self.output[-200:].rstrip().rpartition("\n")[2]
        return next(reversed(self.nested.calls.values())).label

    @property
    def arguments(self) -> str:
        try:
            return arguments_text(self.call.parsed_arguments())
        except ValueError:
            return self.call.arguments


class Trace:
    def __init__(self, *, is_nested: bool = False) -> None:
        self.calls: dict[str, TracedCall] = {}
        self._is_nested = is_nested
        # Goes up whenever a call is added, at any depth.
        self.size = 0

    def flat(self) -> list[TracedCall]:
        """List each call, followed by those of its sub-agent."""
        return [
            each
            for traced in self.calls.values()
            for each in (traced, *(traced.nested.flat() if traced.nested else ()))
        ]

    def take_child_event(self, relayed: ChildEvent) -> None:
        if not (traced := self.calls.get(relayed.call)):
            return
        nested = traced.nested = traced.nested or Trace(is_nested=True)
        self.size -= nested.size
        if isinstance(relayed.event, CallProgress):
            nested.take_output(relayed.event)
        elif isinstance(relayed.event, Entry):
            nested.apply(relayed.event)
        self.size += nested.size
        _close_nested(traced)

    def take_output(self, progress: CallProgress) -> None:
        if traced := self.calls.get(progress.call):
            traced.output = (traced.output + progress.text)[-_LIVE_OUTPUT:]

    def apply(self, entry: Entry) -> list[TracedCall]:
        """Update the trace with an entry, and return the calls that it added or changed."""
        if isinstance(entry, ModelReplied):
            added = [TracedCall(call, is_nested=self._is_nested) for call in entry.calls]
            self.size += len(added)
            self.calls.update({traced.call.id: traced for traced in added})
            return added
        if not isinstance(entry, ApprovalAsked | ApprovalAnswered | CallStarted | CallFinished):
            return []
        if not (traced := self.calls.get(entry.call)):
            return []
        match entry:
            case ApprovalAsked():
                traced.state, traced.title = "waiting", entry.title
            case ApprovalAnswered():
                traced.state = "pending"
            case CallStarted():
                traced.state, traced.title, traced.started = "running", entry.label, entry.time
            case CallFinished():
                traced.state, traced.title = entry.status, entry.title or traced.title
                traced.summary, traced.result, traced.code, traced.output = entry.summary, entry.text, entry.code, ""
                if traced.started is not None and entry.status != "unknown":
                    traced.seconds = max(entry.time - traced.started, 0)
                _close_nested(traced)
        return [traced]


def _close_nested(traced: TracedCall) -> None:
    """Close the calls that a sub-agent left open because the app died, or the user moved on while it waited."""
    if traced.nested and traced.state not in _OPEN:
        for child_call in traced.nested.calls.values():
            if child_call.state in _OPEN:
                child_call.state = "unknown" if child_call.state == "running" else "skipped"
