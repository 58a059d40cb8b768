"""This module writes a request in the Chat Completions protocol, in the dialect that the profile describes."""

from itertools import groupby

from desktop_agent.core.model.messages import Call, Image, Part, Reasoning, Result, Text, text_of
from desktop_agent.core.model.provider import Request
from desktop_agent.providers.catalog.profiles import Profile
from . import wire
from .loose_json import Json, objects_at, without


def chat_request(model: str, request: Request, profile: Profile) -> Json:
    body: Json = {
        "model": model,
        profile.limit_field: profile.output_limit,
        "stream": True,
        "stream_options": {"include_usage": True},
    }
    if tools := wire.declared_tools(request, profile):
        body["tools"] = [
            {"type": "function", "function": {"name": t.name, "description": t.description, "parameters": t.parameters}}
            for t in tools
        ]
        if not request.tools_callable:
            body["tool_choice"] = "none"
    if model.startswith(profile.cached_on_request):
        body["cache_control"] = {"type": "ephemeral"}
    if profile.reports_progress:
        body["return_progress"] = True
    if request.temperature is not None:
        body["temperature"] = request.temperature
    body["messages"] = _messages(wire.with_sendable_images(request, profile), profile)
    return without(body, *profile.omitted)


def _messages(request: Request, profile: Profile) -> list[Json]:
    messages: list[Json] = [{"role": "system", "content": request.system}] if request.system.strip() else []
    # Many chat templates refuse two messages in a row from one side, and some take content only as a string.
    for role, run in groupby(request.messages, key=lambda message: message.role):
        if role == "user":
            if profile.strict_turns and messages and messages[-1]["role"] in ("tool", "user"):
                messages.append(_assistant((), profile))
            messages.append(_user([part for message in run for part in wire.user_parts(message)], request))
            continue
        parts = tuple(part for message in run for part in message.parts)
        if role == "assistant":
            messages.append(_assistant(parts, profile))
        else:
            messages += [_result(part, profile) for part in parts if isinstance(part, Result)]
            messages += _images_after(parts, request, profile)
    return messages


def _images_after(results: tuple[Part, ...], request: Request, profile: Profile) -> list[Json]:
    """Put the results' images in a user message, since a result holds only text in this protocol."""
    parts: list[Text | Image] = []
    for result in results:
        if isinstance(result, Result) and result.images:
            parts.append(Text(f"<app_note>The images in the result of {result.call}:</app_note>"))
            parts += map(Image, result.images)
    filler = [_assistant((), profile)] if profile.strict_turns else []
    return [*filler, _user(parts, request)] if parts else []


def _user(parts: list[Text | Image], request: Request) -> Json:
    if len(texts := [part.text for part in parts if isinstance(part, Text)]) == len(parts):
        return {"role": "user", "content": "\n\n".join(texts)}
    content = [
        {"type": "text", "text": part.text}
        if isinstance(part, Text)
        else {"type": "image_url", "image_url": {"url": wire.image_url(part.name, request)}}
        for part in parts
    ]
    return {"role": "user", "content": content}


def _assistant(parts: tuple[Part, ...], profile: Profile) -> Json:
    text = text_of(parts)
    calls = [_call(part, profile) for part in parts if isinstance(part, Call)]
    message: Json = {"role": "assistant", "content": text if text.strip() else "" if calls else wire.NOTHING}
    if calls:
        message["tool_calls"] = calls
        # Gemini signs only the first call of a reply.
        if profile.unsigned_call:
            calls[0].setdefault("extra_content", profile.unsigned_call)
    reasoning = _reasoning(parts, profile)
    if profile.reasoning_field and (reasoning or profile.reasoning_required):
        message[profile.reasoning_field] = reasoning
    return message


def _reasoning(parts: tuple[Part, ...], profile: Profile) -> str | list[Json]:
    own = [part for part in parts if isinstance(part, Reasoning) and part.native]
    if profile.reasoning_field == "reasoning_details":
        return [detail for part in own for detail in objects_at(part.native, "details")]
    return "".join(part.text for part in own)


def _call(call: Call, profile: Profile) -> Json:
    function = {"name": wire.call_name(call), "arguments": wire.arguments_text(call)}
    return {**(call.native or {}), "id": wire.call_id(call.id, profile), "type": "function", "function": function}


def _result(result: Result, profile: Profile) -> Json:
    return {"role": "tool", "tool_call_id": wire.call_id(result.call, profile), "content": wire.result_text(result)}
