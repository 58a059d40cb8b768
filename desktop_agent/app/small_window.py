"""A model with a small window gets a short prompt, and fewer tools with shorter descriptions."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from desktop_agent.core.base.bundled import prompt
from desktop_agent.core.model.provider import ToolSpec
from desktop_agent.core.protocol.tool import Tool, is_chosen
from desktop_agent.core.steps.briefing import FOLDER_TOPIC

_ROOM_FOR_MORE = 8_000


def short_prompt(system: str) -> str:
    """Shorten the app's own rules in a system prompt. A persona's or a program's words stay."""
    return _with_ending(system, prompt("ground_rules"), prompt("short_rules"))


def full_prompt(system: str) -> str:
    return _with_ending(system, prompt("short_rules"), prompt("ground_rules"))


def fitting_tools(tools: Sequence[Tool], window: int, named: Collection[str]) -> list[Tool]:
    """Choose the tools that a small window is offered. Those that the user added or named are never left out."""

    def fits(tool: Tool) -> bool:
        offered, has_room = tool.short.offered, window >= _ROOM_FOR_MORE
        if tool.origin != "built_in" or tool.spec.name in named or offered == "always":
            return True
        if is_chosen(tool, named, tools):
            return offered != "accessory" or has_room
        return offered == "if_room" and has_room

    return list(filter(fits, tools))


def short_spec(tool: Tool) -> ToolSpec:
    spec, short = tool.spec, tool.short
    if not short.description:
        return spec
    schema = _trim(spec.parameters, spec.parameters.get("$defs", {}), short.optional)
    return ToolSpec(spec.name, short.description, schema | ({"additionalProperties": True} if short.open_ended else {}))


def tools_named_in(notes: Mapping[str, str]) -> set[str]:
    """Find the tools that a note, such as an active skill, may say to call. A plain word like "recall" is not one."""
    text = "\n".join(text for topic, text in notes.items() if topic != FOLDER_TOPIC)
    return {word for word in re.findall(r"\w+", text) if "_" in word}


def _with_ending(text: str, old: str, new: str) -> str:
    return text.removesuffix(old) + new if text.endswith(old) else text


def _trim(schema: dict[str, Any], definitions: dict[str, Any], optional: Collection[str] = ()) -> dict[str, Any]:
    """Reduce a schema to its names and types. The tool still checks everything else."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    schema = schema.get("anyOf", [schema])[-1]
    bare = {"type": schema["type"]}
    if "items" in schema:
        bare["items"] = _trim(schema["items"], definitions)
    if "properties" in schema:
        required = schema.get("required", [])
        kept = {name: each for name, each in schema["properties"].items() if name in required or name in optional}
        bare |= {"properties": {name: _trim(each, definitions) for name, each in kept.items()}, "required": required}
    return bare
