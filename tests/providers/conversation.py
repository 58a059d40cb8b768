"""Short ways to write a history and a raw stream."""

import json

from desktop_agent.core.model.messages import Call, Message, Result, Text
from desktop_agent.core.model.provider import Request, ToolSpec
from tests.fakes import recording

LOOK = ToolSpec("look", "Look at a file.", {"type": "object", "properties": {"path": {"type": "string"}}})


def user(*texts):
    return Message("user", tuple(Text(text) for text in texts))


def assistant(*parts):
    return Message("assistant", parts)


def answered(*parts, text="seen"):
    """An assistant message, followed by the results of its calls if it has any."""
    results = tuple(Result(part.id, text) for part in parts if isinstance(part, Call))
    return [assistant(*parts), Message("tool", results)] if results else [assistant(*parts)]


async def ask(provider, *history, on_delta=lambda delta: None, **fields):
    request = Request(**{"system": "Be brief.", "tools": (LOOK,), "messages": history or (user("Hi"),), **fields})
    return await provider.reply(request, on_delta)


def events(*each):
    names = [f"event: {event['type']}\n" if "type" in event else "" for event in each]
    return recording("".join(f"{n}data: {json.dumps(e)}\n\n" for n, e in zip(names, each, strict=True)).encode())


def chunk(finish=None, **delta):
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}
