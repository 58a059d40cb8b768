from desktop_agent.core.model.messages import Call, Image, Message, Opaque, Part, Reasoning, Result, Text
from desktop_agent.core.model.provider import Request
from desktop_agent.providers.catalog.profiles import Profile
from . import wire
from .loose_json import Json, without


def responses_request(model: str, request: Request, profile: Profile) -> Json:
    body: Json = {
        "model": model,
        "max_output_tokens": profile.output_limit,
        "stream": True,
        # The default keeps the conversation on the server. Without it, reasoning has to travel with the history.
        "store": False,
        "include": ["reasoning.encrypted_content"],
        "reasoning": {"summary": "auto"},
    }
    if request.cache_key:
        body["prompt_cache_key"] = request.cache_key[:64]
    if request.system.strip():
        body["instructions"] = request.system
    if tools := wire.declared_tools(request, profile):
        body["tools"] = [
            {"type": "function", "name": t.name, "description": t.description, "parameters": t.parameters}
            | {"strict": False}
            for t in tools
        ]
        if not request.tools_callable:
            body["tool_choice"] = "none"
    if request.temperature is not None:
        body["temperature"] = request.temperature
    body["input"] = _input(wire.with_sendable_images(request, profile), profile)
    return without(body, *profile.omitted)


def _input(request: Request, profile: Profile) -> list[Json]:
    items: list[Json] = []
    for message in request.messages:
        if message.role != "user":
            items += _items(message, request, profile)
            continue
        if not items or items[-1].get("role") != "user":
            items.append({"type": "message", "role": "user", "content": []})
        items[-1]["content"] += [_input_part(part, request) for part in wire.user_parts(message)]
    return items


def _items(message: Message, request: Request, profile: Profile) -> list[Json]:
    items = [item for part in message.parts if (item := _item(part, request, profile))]
    # The server refuses reasoning that leads to nothing, and an item's id without the reasoning that led to it.
    while items and items[-1].get("type") == "reasoning":
        items.pop()
    if not any(item.get("type") == "reasoning" for item in items):
        items = [without(item, "id") if item.get("type") in ("message", "function_call") else item for item in items]
    return items or [_assistant_message(wire.NOTHING)]


def _item(part: Part, request: Request, profile: Profile) -> Json | None:
    match part:
        case Text():
            return (part.native or _assistant_message(part.text)) if part.text.strip() else None
        case Reasoning() | Opaque():
            return part.native
        case Call():
            return {
                **(part.native or {}),
                "type": "function_call",
                "call_id": wire.call_id(part.id, profile),
                "name": wire.call_name(part),
                "arguments": wire.arguments_text(part),
            }
        case Result():
            call_id = wire.call_id(part.call, profile)
            text = wire.result_text(part)
            pieces: list[Text | Image] = [Text(text), *map(Image, part.images)]
            output = [_input_part(piece, request) for piece in pieces] if part.images else text
            return {"type": "function_call_output", "call_id": call_id, "output": output}
        case Image():
            return None


def _input_part(part: Text | Image, request: Request) -> Json:
    if isinstance(part, Text):
        return {"type": "input_text", "text": part.text}
    return {"type": "input_image", "image_url": wire.image_url(part.name, request), "detail": "auto"}


def _assistant_message(text: str) -> Json:
    content = [{"type": "output_text", "text": text, "annotations": []}]
    return {"type": "message", "role": "assistant", "content": content}
