"""This module gathers a reply from the events of Anthropic's Messages protocol."""

import contextlib
import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from desktop_agent.core.model.messages import Call, Opaque, Reasoning, ReplyPart, Text
from desktop_agent.core.model.provider import Delta, Finish, Reply, Usage
from desktop_agent.providers.transport.faults import FaultError
from .loose_json import Json, arguments_at, count_at, object_at, objects_at, text_at, without

_FINISHES: dict[str, Finish] = {
    "max_tokens": "cut_off",
    "model_context_window_exceeded": "cut_off",
    "refusal": "refused",
    "pause_turn": "paused",
}


@dataclass
class _Block:
    start: Json
    pieces: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    citations: list[Json] = field(default_factory=list)

    def whole(self, name: str) -> str:
        return text_at(self.start, name) + "".join(self.pieces[name])

    def part(self) -> ReplyPart:
        match self.start.get("type"):
            case "text":
                citations = objects_at(self.start, "citations") + self.citations
                return Text(self.whole("text"), native={"citations": citations} if citations else None)
            case "thinking":
                thinking = self.whole("thinking")
                native = {**self.start, "thinking": thinking, "signature": self.whole("signature")}
                return Reasoning(thinking, native=native)
            case "redacted_thinking":
                return Reasoning("", native=self.start)
            case "tool_use":
                arguments = self.whole("partial_json") or arguments_at(self.start, "input") or "{}"
                native = without(self.start, "type", "id", "name", "input")
                return Call(text_at(self.start, "id"), text_at(self.start, "name"), arguments, native=native or None)
        # The server's own tools stream their input as calls do, but are not ours to run.
        block = dict(self.start)
        with contextlib.suppress(ValueError):
            block["input"] = json.loads(self.whole("partial_json"))
        return Opaque(block)


class AnthropicStream:
    def __init__(self) -> None:
        self.finished = False
        self._blocks: dict[int, _Block] = {}
        self._counts: Json = {}
        self._stop: Json = {}

    def read(self, event: Json) -> Iterator[Delta]:
        index = count_at(event, "index")
        match event.get("type"):
            case "message_start":
                self._count(object_at(event, "message", "usage"))
            case "content_block_start":
                start = object_at(event, "content_block")
                self._blocks[index] = _Block(start)
                if start.get("type") == "tool_use":
                    yield Delta("call", text_at(start, "name"))
                yield from _visible(start)
            case "content_block_delta":
                if index not in self._blocks:
                    raise FaultError("cut")
                delta = object_at(event, "delta")
                for name in ("text", "thinking", "signature", "partial_json"):
                    if piece := text_at(delta, name):
                        self._blocks[index].pieces[name].append(piece)
                if citation := object_at(delta, "citation"):
                    self._blocks[index].citations.append(citation)
                yield from _visible(delta)
            case "message_delta":
                self._stop |= {name: value for name, value in object_at(event, "delta").items() if value}
                self._count(object_at(event, "usage"))
            case "message_stop":
                self.finished = True

    def reply(self) -> Reply:
        reason = text_at(self._stop, "stop_reason")
        if reason == "schema_enforcement_failed":
            raise FaultError("stream", "The model’s call did not fit the tool’s schema.", codes=frozenset({reason}))
        cache_read = count_at(self._counts, "cache_read_input_tokens")
        cache_write = count_at(self._counts, "cache_creation_input_tokens")
        return Reply(
            tuple(block.part() for block in self._blocks.values()),
            finish=_FINISHES.get(reason, "complete"),
            usage=Usage(
                input_tokens=count_at(self._counts, "input_tokens") + cache_read + cache_write,
                output_tokens=count_at(self._counts, "output_tokens"),
                cache_read_tokens=cache_read,
                cache_write_tokens=cache_write,
            ),
            detail=text_at(self._stop, "stop_details", "explanation"),
        )

    def _count(self, usage: Json) -> None:
        # Later numbers are running totals: they replace the earlier ones.
        self._counts |= {name: count for name, count in usage.items() if count is not None}


def _visible(piece: Json) -> Iterator[Delta]:
    if thinking := text_at(piece, "thinking"):
        yield Delta("reasoning", thinking)
    if text := text_at(piece, "text"):
        yield Delta("text", text)
