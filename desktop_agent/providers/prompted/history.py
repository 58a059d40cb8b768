"""This module puts a request's tools, calls and results into words, message by message, so cached prefixes hold."""

import json
import re
from dataclasses import replace
from functools import cache

from desktop_agent.core.base.bundled import prompt
from desktop_agent.core.model.messages import Call, Image, Message, Result, Text, images_in, text_of
from desktop_agent.core.model.provider import Request
from desktop_agent.providers.protocols import wire
from .written_calls import CLOSE, OPEN

_template = cache(prompt)


def in_words(request: Request) -> Request:
    tools = json.dumps([vars(tool) for tool in request.tools], ensure_ascii=False)
    instructions = _template("tools_by_prompt").replace("{tools}", tools)
    names: dict[str, str] = {}
    messages = []
    for message in request.messages:
        if message.role == "assistant":
            names = {part.id: wire.call_name(part) for part in message.parts if isinstance(part, Call)}
            message = _reply(message)
        elif message.role == "tool":
            message = _results(message, names)
        messages.append(message)
    return replace(request, system=f"{request.system}\n\n{instructions}".lstrip(), messages=tuple(messages), tools=())


def _reply(message: Message) -> Message:
    text = text_of(message.parts)
    if calls := [_call(part) for part in message.parts if isinstance(part, Call)]:
        text = f"{text}\n{OPEN}[{', '.join(calls)}]{CLOSE}".lstrip()
    return Message("assistant", (Text(text),))


def _call(call: Call) -> str:
    # A call that could not be read holds all that the model wrote, name included.
    if not wire.has_valid_arguments(call) and call.name in call.arguments:
        return call.arguments.removeprefix("[").removesuffix("]")
    return f'{{"name": "{wire.call_name(call)}", "arguments": {call.arguments.strip() or "{}"}}}'


def _results(message: Message, names: dict[str, str]) -> Message:
    results = "\n".join(_result(part, names.get(part.call, "")) for part in message.parts if isinstance(part, Result))
    text = Text(_template("tool_results").replace("{results}", results))
    return Message("user", (text, *map(Image, images_in(message))))


def _result(result: Result, name: str) -> str:
    """Quote a result without using tags, which a small model repeats as its answer."""
    text = wire.result_text(result)
    # This goes in a user message, where a file that closed the quotation would speak as the user.
    quotes = max(['""', *re.findall('"{3,}', text)], key=len) + '"'
    return f"{name} {'failed' if result.is_error else 'returned'}:\n{quotes}\n{text}\n{quotes}"
