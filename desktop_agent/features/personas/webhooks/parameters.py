"""A webhook's typed parameters give its schema and validate its arguments."""

import contextlib
import json
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

TYPES = {"string": "text", "integer": "a whole number", "number": "a number", "boolean": "true or false"}
Scalar = str | int | float | bool


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str = "string"
    description: str = ""
    required: bool = True
    # It takes any number of values of its type.
    is_list: bool = False
    choices: tuple[Scalar, ...] = ()

    @property
    def schema(self) -> dict[str, Any]:
        one: dict[str, Any] = {"type": self.type} | ({"enum": list(self.choices)} if self.choices else {})
        whole = {"type": "array", "items": one} if self.is_list else one
        return whole | ({"description": self.description} if self.description else {})

    def valid(self, value: object) -> Scalar | list[Scalar]:
        """Return the value in the parameter's type, or raise ValueError."""
        if not self.is_list:
            return self._valid_one(value)
        if not isinstance(value, list):
            raise ValueError(f"{self.name} must be a list")
        return [self._valid_one(item) for item in value]

    def _valid_one(self, value: object) -> Scalar:
        typed = as_type(value, self.type)
        if typed is None:
            raise ValueError(f"{'each of ' if self.is_list else ''}{self.name} must be {TYPES[self.type]}")
        if self.choices and typed not in self.choices:
            raise ValueError(f"{self.name} must be one of {json.dumps(self.choices, ensure_ascii=False)}")
        return typed


def as_type(value: object, kind: str) -> Scalar | None:
    """Convert the value to the type, or return None. Forms and small models mix up numbers and text."""
    if kind == "string":
        return str(value) if type(value) in (str, int) else None
    if isinstance(value, str):
        with contextlib.suppress(ValueError, RecursionError):
            value = json.loads(re.sub(r"^0+(?=\d)", "", value.strip().lower()))
    if isinstance(value, bool):
        return value if kind == "boolean" else None
    if kind == "boolean":
        return None
    if isinstance(value, float) and math.isfinite(value):
        return value if kind == "number" else int(value) if value.is_integer() else None
    return value if isinstance(value, int) else None


def schema_of(parameters: Sequence[Parameter]) -> dict[str, Any]:
    required = [parameter.name for parameter in parameters if parameter.required]
    properties = {parameter.name: parameter.schema for parameter in parameters}
    schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return schema | ({"required": required} if required else {})


def valid_arguments(parameters: Sequence[Parameter], arguments: dict[str, Any]) -> dict[str, Any]:
    """Return the arguments in their parameters' types, or raise ValueError with every fault."""
    known = {parameter.name for parameter in parameters}
    faults = [f"{name[:64]} is not a parameter" for name in arguments if name not in known][:10]
    valid = {}
    for parameter in parameters:
        try:
            if arguments.get(parameter.name) is not None:
                valid[parameter.name] = parameter.valid(arguments[parameter.name])
            elif parameter.required:
                faults.append(f"{parameter.name} is missing")
        except ValueError as error:
            faults.append(str(error))
    if faults:
        raise ValueError(f"{'; '.join(faults)}.")
    return valid
