from desktop_agent.core.model.messages import Call, Image, Opaque, Part, Reasoning, Result, Text
from desktop_agent.core.model.provider import Request
from desktop_agent.providers.catalog.profiles import Profile
from . import wire
from .loose_json import Json

_THINKING_BUDGET = 8_000
_SMALLEST_BUDGET = 1_024


def anthropic_request(model: str, request: Request, profile: Profile) -> Json:
    messages = _messages(wire.with_sendable_images(request, profile), profile)
    body: Json = {"model": model, "max_tokens": profile.output_limit, "stream": True}
    if tools := wire.declared_tools(request, profile):
        body["tools"] = [{"name": t.name, "description": t.description, "input_schema": t.parameters} for t in tools]
        if not request.tools_callable:
            body["tool_choice"] = {"type": "none"}
    if request.system.strip():
        body["system"] = [_text(request.system)]
    if request.temperature is not None and "temperature" not in profile.omitted:
        # It cannot go with thinking. Newer models refuse it, and then think as usual.
        body["temperature"] = min(request.temperature, 1)
    elif thinking := _thinking(profile):
        body["thinking"] = thinking
    body["messages"] = messages
    if "cache_control" not in profile.omitted:
        _mark_for_caching(body)
    return body


def anthropic_headers(body: Json) -> dict[str, str]:
    """Ask for the older API version if the body has a temperature, which the present one refuses for every model."""
    return {"anthropic-version": "2023-06-01"} if "temperature" in body else {}


def _thinking(profile: Profile) -> Json | None:
    if profile.thinking == "adaptive":
        # Without `display`, new models send their thinking with no text.
        return {"type": "adaptive", "display": "summarized"}
    budget = min(_THINKING_BUDGET, profile.output_limit // 2)
    if profile.thinking == "budget" and budget >= _SMALLEST_BUDGET:
        return {"type": "enabled", "budget_tokens": budget}
    return None


def _mark_for_caching(body: Json) -> None:
    """Mark the fixed prefix, the end, and where the last request ended: a mark looks back only 20 blocks."""
    user_contents = [message["content"] for message in body["messages"] if message["role"] == "user"]
    for blocks in (body.get("system") or body.get("tools"), *user_contents[-2:]):
        if blocks:
            blocks[-1]["cache_control"] = {"type": "ephemeral"}


def _messages(request: Request, profile: Profile) -> list[Json]:
    messages: list[Json] = []
    for message in request.messages:
        role = "assistant" if message.role == "assistant" else "user"
        blocks = [block for part in message.parts if (block := _block(part, request, profile))]
        if not blocks or blocks[-1].get("type") in ("thinking", "redacted_thinking"):
            blocks.append(_text(wire.NOTHING))
        if role == "user" and messages and messages[-1]["role"] == "user":
            messages[-1]["content"] += blocks
        else:
            messages.append({"role": role, "content": blocks})
    return messages


def _block(part: Part, request: Request, profile: Profile) -> Json | None:
    match part:
        case Text():
            return {**(part.native or {}), **_text(part.text)} if part.text.strip() else None
        case Image():
            return _image(part.name, request)
        case Reasoning() | Opaque():
            return part.native
        case Call():
            return {
                **(part.native or {}),
                "type": "tool_use",
                "id": wire.call_id(part.id, profile),
                "name": wire.call_name(part),
                "input": wire.arguments_object(part),
            }
        case Result():
            text, images = wire.result_text(part), [_image(name, request) for name in part.images]
            return {
                "type": "tool_result",
                "tool_use_id": wire.call_id(part.call, profile),
                "content": [_text(text), *images] if images else text,
                "is_error": part.is_error,
            }


def _image(name: str, request: Request) -> Json:
    kind, data = request.images[name]
    return {"type": "image", "source": {"type": "base64", "media_type": kind, "data": data}}


def _text(text: str) -> Json:
    return {"type": "text", "text": text}
