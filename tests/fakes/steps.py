"""What the fake server can be told to do with one request."""

import json
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from desktop_agent.core.model.provider import Usage

Finish = Literal["complete", "cut_off", "refused"]

DEFAULT_USAGE = Usage(input_tokens=100, output_tokens=20)


@dataclass(frozen=True)
class ScriptedCall:
    name: str
    arguments: str
    id: str | None = None


@dataclass(frozen=True, kw_only=True)
class Answer:
    text: str = ""
    thinking: str = ""
    calls: tuple[ScriptedCall, ...] = ()
    finish: Finish = "complete"
    usage: Usage = DEFAULT_USAGE
    hold_after: int | None = None
    has_ending: bool = True


@dataclass(frozen=True)
class Failure:
    status: int
    body: Any = None
    headers: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Silence:
    pass


@dataclass(frozen=True)
class Recording:
    body: bytes


Step = Answer | Failure | Silence | Recording


def say(
    text: str,
    thinking: str = "",
    finish: Finish = "complete",
    usage: Usage = DEFAULT_USAGE,
    hold_after: int | None = None,
) -> Answer:
    """Stream the text, one word to a delta. After `hold_after` deltas, wait for `release()` or a disconnect."""
    return calls(text=text, thinking=thinking, finish=finish, usage=usage, hold_after=hold_after)


def call(name: str, /, **arguments: Any) -> Answer:
    return raw_call(name, json.dumps(arguments))


def raw_call(name: str, arguments_text: str, call_id: str | None = None) -> Answer:
    """A call whose arguments are sent as they are, valid or not. Without `call_id` the server picks a fresh one."""
    return Answer(calls=(ScriptedCall(name, arguments_text, call_id),))


def calls(
    *each: Answer,
    text: str = "",
    thinking: str = "",
    finish: Finish = "complete",
    usage: Usage = DEFAULT_USAGE,
    hold_after: int | None = None,
) -> Answer:
    """One reply: the thinking, then the text, then all the calls."""
    together = tuple(scripted for answer in each for scripted in answer.calls)
    return Answer(text=text, thinking=thinking, calls=together, finish=finish, usage=usage, hold_after=hold_after)


def fail(status: int, body: Any = None, headers: dict[str, str] | None = None) -> Failure:
    """An HTTP error. The body is JSON data, bytes to send as they are, or a message for the usual error object."""
    return Failure(status, body, headers or {})


def silence() -> Silence:
    """Accept the request and never answer."""
    return Silence()


def cut(step: Answer) -> Answer:
    """The same reply, but the body ends without the closing events."""
    return replace(step, has_ending=False)


def recording(body: bytes) -> Recording:
    return Recording(body)
