"""This module gathers a reply from Chat Completions chunks, in any vendor's dialect."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field

from desktop_agent.core.model.messages import Call, Reasoning, ReplyPart, Text
from desktop_agent.core.model.provider import Delta, Finish, Reply, Usage
from desktop_agent.providers.transport.faults import fault_from
from .loose_json import Json, arguments_at, count_at, object_at, objects_at, text_at
from .wire import new_call_id

_FINISHES: dict[str, Finish] = {
    "length": "cut_off",
    "max_tokens": "cut_off",
    "model_length": "cut_off",
    "content_filter": "refused",
}
_FAILED_FINISHES = ("error", "abort", "insufficient_system_resource", "function_call_filter")


@dataclass
class _Draft:
    """A draft is a call that is still arriving."""

    index: object
    id: str = ""
    name: str = ""
    arguments: list[str] = field(default_factory=list)
    extra_content: Json = field(default_factory=dict)

    def is_followed_by(self, call_id: str, name: str, arguments: str) -> bool:
        """Tell whether a piece starts another call, on a server that gives every call the same index, or none."""
        if call_id and self.id and call_id != self.id:
            return True
        if not (name and self.name):
            return False
        return name != self.name or (arguments.lstrip().startswith("{") and _is_json("".join(self.arguments)))

    def call(self) -> Call:
        native = {"extra_content": self.extra_content} if self.extra_content else None
        return Call(self.id or new_call_id(), self.name, "".join(self.arguments), native=native)


class ChatStream:
    def __init__(self) -> None:
        self.finished = False
        self._text: list[str] = []
        self._reasoning: list[str] = []
        self._refusal: list[str] = []
        self._details: list[Json] = []
        self._drafts: list[_Draft] = []
        self._reason = ""
        self._usage: Json = {}

    def read(self, event: Json) -> Iterator[Delta]:
        usage = object_at(event, "usage") or object_at(event, "x_groq", "usage")
        # Where every chunk has usage, it is a running total.
        self._usage = usage or self._usage
        total, read = (count_at(event, "prompt_progress", name) for name in ("total", "processed"))
        if total:
            # What the server has cached takes no time, so the share is of the rest.
            cached = count_at(event, "prompt_progress", "cache")
            share = 100 * max(read - cached, 0) // max(total - cached, 1) if read < total else 100
            yield Delta("progress", f"Reading the conversation… {share}%")
        choices = objects_at(event, "choices")
        if not choices:
            # One gateway gives no finish reason, and the SDK hides [DONE], so a last chunk of usage has to do.
            self.finished |= bool(usage and (self._text or self._drafts))
            return
        yield from self._read_delta(object_at(choices[0], "delta"))
        self._reason = text_at(choices[0], "finish_reason") or self._reason
        self.finished = bool(self._reason)
        if choices[0].get("error"):
            raise fault_from(choices[0])

    def reply(self) -> Reply:
        # Gemini adds its own reason after a colon.
        reason = self._reason.partition(":")[0]
        if reason in _FAILED_FINISHES:
            raise fault_from(self._reason)
        parts: list[ReplyPart] = []
        if self._reasoning or self._details:
            parts.append(Reasoning("".join(self._reasoning), native={"details": self._details}))
        if self._text:
            parts.append(Text("".join(self._text)))
        parts += [draft.call() for draft in self._drafts if draft.name or any(draft.arguments)]
        refusal = "".join(self._refusal)
        finish = "refused" if refusal else _FINISHES.get(reason, "complete")
        return Reply(tuple(parts), finish=finish, usage=_usage(self._usage), detail=refusal)

    def _read_delta(self, delta: Json) -> Iterator[Delta]:
        details = objects_at(delta, "reasoning_details")
        # Mistral sends content as a list of thinking and text.
        listed = objects_at(delta, "content")
        reasoning = (
            text_at(delta, "reasoning_content")
            or text_at(delta, "reasoning")
            or "".join(text_at(detail, "text") or text_at(detail, "summary") for detail in details)
            or "".join(text_at(thought, "text") for piece in listed for thought in objects_at(piece, "thinking"))
        )
        if reasoning:
            self._reasoning.append(reasoning)
            yield Delta("reasoning", reasoning)
        if text := text_at(delta, "content") or "".join(text_at(piece, "text") for piece in listed):
            self._text.append(text)
            yield Delta("text", text)
        if refusal := text_at(delta, "refusal"):
            self._refusal.append(refusal)
        for detail in details:
            self._keep_detail(detail)
        for piece in objects_at(delta, "tool_calls"):
            yield from self._read_call(piece)

    def _keep_detail(self, detail: Json) -> None:
        """Join the pieces of a reasoning block, since OpenRouter sends the signature last and needs it back whole."""
        last = self._details[-1] if self._details else {}
        is_same_block = bool(last) and all(last.get(name) == detail.get(name) for name in ("type", "index"))
        if not is_same_block or "data" in detail or (last.get("signature") and detail.get("text")):
            self._details.append(dict(detail))
            return
        for name, value in detail.items():
            if name in ("text", "summary"):
                last[name] = text_at(last, name) + text_at(detail, name)
            elif value:
                last[name] = value

    def _read_call(self, piece: Json) -> Iterator[Delta]:
        index, call_id = piece.get("index"), text_at(piece, "id")
        name, arguments = text_at(piece, "function", "name"), arguments_at(piece, "function", "arguments")
        candidates = [draft for draft in self._drafts if index is None or draft.index == index]
        draft = next((each for each in reversed(candidates) if call_id and each.id == call_id), None)
        draft = draft or (candidates[-1] if candidates else None)
        if draft is None or draft.is_followed_by(call_id, name, arguments):
            draft = _Draft(index)
            self._drafts.append(draft)
        draft.id = draft.id or call_id
        draft.arguments.append(arguments)
        draft.extra_content |= object_at(piece, "extra_content")
        if name and not draft.name:
            draft.name = name
            yield Delta("call", name)


def _usage(usage: Json) -> Usage:
    prompt = count_at(usage, "prompt_tokens")
    details = object_at(usage, "prompt_tokens_details")
    return Usage(
        input_tokens=prompt,
        # xAI counts reasoning in the total only.
        output_tokens=max(count_at(usage, "completion_tokens"), count_at(usage, "total_tokens") - prompt),
        cache_read_tokens=count_at(details, "cached_tokens") or count_at(usage, "prompt_cache_hit_tokens"),
        cache_write_tokens=count_at(details, "cache_write_tokens"),
    )


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
