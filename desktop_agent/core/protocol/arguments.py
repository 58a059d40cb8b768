"""These helpers accept arguments as small models write them, and answer an `offset`."""

import contextlib
import json
from collections.abc import Sized
from typing import Any

from pydantic import AfterValidator, BeforeValidator, GetJsonSchemaHandler, model_validator

from .tool import ToolError
from .typed_tool import Arguments

_NOTICE_ROOM = 100


class LenientArguments(Arguments):
    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, given: Any) -> Any:
        """Drop null arguments, which a model that fills in every argument gives for those that it has no use for."""
        if not isinstance(given, dict):
            return given
        return {name: value for name, value in given.items() if value is not None or name not in cls.model_fields}

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        """Leave out the defaults that are empty, false or 0, which go without saying and cost every request."""
        schema = handler(core_schema)
        for argument in handler.resolve_ref_schema(schema).get("properties", {}).values():
            if not argument.get("default"):
                argument.pop("default", None)
        return schema


def at_most(length: int) -> AfterValidator:
    """Limit a length outside the schema, since a local server may turn a schema's limit into a grammar that long."""

    def check(given: Sized) -> Sized:
        if len(given) > length:
            raise ValueError(f"its length is {len(given):,}, and the limit is {length:,}")
        return given

    return AfterValidator(check)


def page_from(text: str, offset: int, room: int, call: str = "it again") -> str:
    """Return as much of the text from `offset` on as fits in `room`, and say how to get the rest."""
    if offset >= len(text):
        raise ToolError("That offset is past the end. Leave it out to start again.", code="invalid_arguments")
    if len(text) - offset <= room:
        return text[offset:]
    end = offset + max(room - _NOTICE_ROOM, 1)
    end = text.rfind("\n", offset + 1, end) + 1 or end
    return f"{text[offset:end]}\n[For more, call {call} with offset={end}.]"


def from_json(given: Any) -> Any:
    """Take JSON in a string for the value that it spells, and an empty string for an empty object."""
    with contextlib.suppress(ValueError):
        return json.loads(given or "{}") if isinstance(given, str) else given
    return given


def _as_list(given: Any) -> Any:
    if isinstance(given, str) and given.lstrip().startswith("["):
        with contextlib.suppress(ValueError):
            return json.loads(given)
    return [given] if isinstance(given, str | dict) else given


# Takes a lone item, or the list's JSON as a string, for the list.
AS_LIST = BeforeValidator(_as_list)
