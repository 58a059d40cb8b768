"""This module gathers a reply from the events of OpenAI's Responses protocol."""

from collections.abc import Iterator

from desktop_agent.core.model.messages import Call, Opaque, Reasoning, ReplyPart, Text, text_of
from desktop_agent.core.model.provider import Delta, Finish, Reply, Usage
from desktop_agent.providers.transport.faults import fault_from
from .loose_json import Json, arguments_at, count_at, object_at, objects_at, text_at, without


class ResponsesStream:
    def __init__(self) -> None:
        self.finished = False
        self._items: list[Json] = []
        self._text: list[str] = []
        self._refusal: list[str] = []
        self._has_reasoned = False
        self._is_incomplete = False
        self._response: Json = {}

    def read(self, event: Json) -> Iterator[Delta]:
        piece = text_at(event, "delta")
        match event.get("type"):
            case "response.output_text.delta" if piece:
                self._text.append(piece)
                yield Delta("text", piece)
            case "response.reasoning_summary_text.delta" | "response.reasoning_text.delta" if piece:
                self._has_reasoned = True
                yield Delta("reasoning", piece)
            case "response.reasoning_summary_part.added" if self._has_reasoned:
                yield Delta("reasoning", "\n\n")
            case "response.refusal.delta":
                self._refusal.append(piece)
            case "response.output_item.added" if text_at(event, "item", "type") == "function_call":
                yield Delta("call", text_at(event, "item", "name"))
            case "response.output_item.done":
                self._items.append(object_at(event, "item"))
            case "response.completed" | "response.incomplete" as ending:
                self._response = object_at(event, "response")
                self._is_incomplete = ending == "response.incomplete"
                self.finished = True
            # The SDK raises for neither of these.
            case "response.failed":
                raise fault_from(object_at(event, "response", "error"))
            case "error":
                raise fault_from(event)

    def reply(self) -> Reply:
        # Some servers list an item only in the closing event.
        items = max(self._items, objects_at(self._response, "output"), key=len)
        parts = tuple(_part(item) for item in items if item)
        streamed, kept = "".join(self._text), text_of(parts)
        if streamed != kept and streamed.startswith(kept):
            parts += (Text(streamed.removeprefix(kept)),)
        refusals = [text_at(piece, "refusal") for item in items for piece in objects_at(item, "content")]
        refusal = "".join(refusals) or "".join(self._refusal)
        usage = object_at(self._response, "usage")
        return Reply(
            parts,
            finish="refused" if refusal else self._finish(items),
            usage=Usage(
                input_tokens=count_at(usage, "input_tokens"),
                output_tokens=count_at(usage, "output_tokens"),
                cache_read_tokens=count_at(usage, "input_tokens_details", "cached_tokens"),
                cache_write_tokens=count_at(usage, "input_tokens_details", "cache_write_tokens"),
            ),
            detail=refusal,
        )

    def _finish(self, items: list[Json]) -> Finish:
        if text_at(self._response, "incomplete_details", "reason") == "content_filter":
            return "refused"
        statuses = [text_at(each, "status") for each in (self._response, *items)]
        return "cut_off" if self._is_incomplete or "incomplete" in statuses else "complete"


def _part(item: Json) -> ReplyPart:
    content = [text_at(piece, "text") for piece in objects_at(item, "content")]
    match item.get("type"):
        case "message":
            return Text("".join(content), native=item)
        case "reasoning":
            summary = [text_at(piece, "text") for piece in objects_at(item, "summary")]
            # An item with nothing in it but an id would send the server looking for what it did not store.
            can_go_back = item.get("encrypted_content") or any(content)
            return Reasoning("\n\n".join(summary or content), native=item if can_go_back else None)
        case "function_call":
            native = without(item, "call_id", "name", "arguments")
            return Call(text_at(item, "call_id"), text_at(item, "name"), arguments_at(item, "arguments"), native=native)
    return Opaque(item)
