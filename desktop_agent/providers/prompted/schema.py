"""This module builds the JSON schema under which a server can write only valid calls."""

import json
from collections.abc import Sequence

from desktop_agent.core.model.messages import Call
from desktop_agent.core.model.provider import ToolSpec
from desktop_agent.providers.protocols.loose_json import Json, object_at, without
from desktop_agent.providers.protocols.wire import has_valid_arguments


def schema_for_retry(calls: Sequence[Call], tools: Sequence[ToolSpec]) -> Json | None:
    """Return a schema of only the tools that the model chose, or None if asking again would not help."""
    offered = {tool.name: tool for tool in tools}
    if any(call.name not in offered for call in calls) or all(_fits(call, offered[call.name]) for call in calls):
        return None
    choices: list[Json] = []
    definitions: Json = {}
    for name in dict.fromkeys(call.name for call in calls):
        # References start at the root, where two tools' definitions may share a name.
        parameters = json.loads(json.dumps(offered[name].parameters).replace('"#/$defs/', f'"#/$defs/{name}-'))
        definitions |= {f"{name}-{key}": each for key, each in object_at(parameters, "$defs").items()}
        properties = {"name": {"const": name}, "arguments": without(parameters, "$defs")}
        choices.append(
            {"type": "object", "properties": properties, "required": [*properties], "additionalProperties": False}
        )
    # An unreadable list counts as one call, however many it held.
    most = sum(max(call.arguments.count(f'"{call.name}"'), 1) for call in calls)
    schema = {"type": "array", "items": {"anyOf": choices}, "minItems": 1, "maxItems": most}
    return schema | ({"$defs": definitions} if definitions else {})


def _fits(call: Call, tool: ToolSpec) -> bool:
    required = tool.parameters.get("required") or ()
    return has_valid_arguments(call) and all(name in call.parsed_arguments() for name in required)
