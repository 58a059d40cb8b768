"""This module finds the text that the model wrote in one stream event, in any protocol, whether shown or not."""

from typing import Any

from .loose_json import Json

_AROUND_TEXT = ("choices", "delta", "tool_calls", "function")
_TEXT = ("delta", "text", "thinking", "partial_json", "content", "reasoning", "reasoning_content", "arguments")


def written_in(event: Json) -> list[str]:
    # Responses repeats each finished piece at the top of a closing event, so only deltas are looked into.
    return _texts({name: event[name] for name in ("choices", "delta") if name in event})


def _texts(value: Any) -> list[str]:
    texts = []
    for holder in value if isinstance(value, list) else [value]:
        for name, child in holder.items() if isinstance(holder, dict) else ():
            if isinstance(child, str) and name in _TEXT:
                texts.append(child)
            elif name in _AROUND_TEXT:
                texts += _texts(child)
    return texts
