"""A server's schemas are loosened until every provider takes them. Arguments are checked against the original."""

import re
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator, validators  # type: ignore[import-untyped]
from referencing import Registry

Schema = dict[str, Any]

_CHOICES = ("anyOf", "oneOf", "allOf")
_NAMED = ("properties", "patternProperties", "$defs", "definitions")
_NESTED = ("items", "additionalProperties", "not", "if", "then", "else", "contains", "prefixItems", *_CHOICES)
_NOT_AT_THE_TOP = (*_CHOICES, "$ref", "enum", "const", "not", "if", "then", "else")
_PROPERTY_NAME = re.compile(r"[A-Za-z0-9_.-]{1,64}")


def adapted(schema: Schema) -> Schema | None:
    """Loosen the schema for the providers, or return None if they cannot be relied on to take it."""
    try:
        result: Schema = _complete(_one_object(schema, schema), schema)
        Draft202012Validator.check_schema(result)
    except Exception:  # A server can send any JSON at all.
        return None
    return result if all(map(_PROPERTY_NAME.fullmatch, result["properties"])) else None


def faults(schema: Schema, arguments: dict[str, Any]) -> list[str]:
    try:
        # With a registry of its own, it does not download what a schema refers to.
        validator = validators.validator_for(schema, Draft202012Validator)(schema, registry=Registry())
        errors = list(islice(validator.iter_errors(arguments), 10))
    except Exception:  # The schema is at fault, so the server must judge.
        return []
    return [": ".join(filter(None, (".".join(map(str, e.absolute_path)), e.message[:300]))) for e in errors]


def _one_object(schema: Schema, root: Schema) -> Schema:
    """Merge a schema's alternatives into one object with the properties of them all."""
    parts = [_one_object(part, root) for part in schema.get("allOf", ())]
    if "$ref" in schema:
        parts.append(_one_object(_referred(schema["$ref"], root), root))
    choices = [_one_object(part, root) for key in ("anyOf", "oneOf") for part in schema.get(key, ())]
    required = [name for part in (schema, *parts) for name in part.get("required") or ()]
    if choices:
        required += [n for n in choices[0].get("required", ()) if all(n in c.get("required", ()) for c in choices)]
    forms: dict[str, list[Any]] = {}
    for part in (schema, *parts, *choices):
        for name, form in (part.get("properties") or {}).items():
            if form not in forms.setdefault(name, []):
                forms[name].append(form)
    rest = {key: value for key, value in schema.items() if key not in (*_NOT_AT_THE_TOP, "required")}
    properties = {name: some[0] if len(some) == 1 else {"anyOf": some} for name, some in forms.items()}
    needed = {"required": list(dict.fromkeys(required))} if required else {}
    return rest | {"type": "object", "properties": properties} | needed


def _referred(reference: str, root: Schema) -> Any:
    start, *steps = reference.split("/")
    found: Any = {"#": root}[start]
    for step in steps:
        step = step.replace("~1", "/").replace("~0", "~")
        found = found[int(step) if isinstance(found, list) else step]
    return found


def _complete(schema: Any, root: Schema) -> Any:
    if isinstance(schema, list):
        return [_complete(part, root) for part in schema]
    if not isinstance(schema, dict):
        return schema
    result = {key: value for key, value in schema.items() if key not in ("$schema", "$id")}
    if "$ref" in result:
        _referred(result["$ref"], root)  # Raises if it leads nowhere.
    if isinstance(result.get("items"), list):
        result["items"] = {"anyOf": result["items"]} if result["items"] else {}
    for key in result.keys() & _NAMED:
        result[key] = {name: _complete(part, root) for name, part in (result[key] or {}).items()}
    for key in result.keys() & _NESTED:
        result[key] = _complete(result[key], root)
    kinds = result["type"] if isinstance(result.get("type"), list) else [result.get("type")]
    if "object" in kinds:
        result.setdefault("properties", {})
    if "array" in kinds:
        result.setdefault("items", {})
    return result
