"""This module stores frozen dataclasses as JSON that people and other versions of the app also edit.

The type hints are the schema: `str`, `bool`, `int`, `float`, `Literal`, `X | None`, `tuple[X, ...]`, `dict[str, X]`,
`Mapping[str, X]`, dataclasses, and `Annotated[int, Between(1, 9)]`. Give a dataclass that is kept in a tuple an `id`
field: it must then be unique, and it lets an edited item keep its unknown keys.

This is not pydantic because it runs before the window shows, and because one bad value must fall back alone.
"""

import json
import sys
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")


class _UnusableError(Exception):
    """A value cannot be used. The message says why, as the end of a sentence."""


_SCALARS = {str: "text", bool: "true or false", int: "a whole number", float: "a number"}


def decode(kind: type[T], document: dict[str, Any]) -> tuple[T, list[str]]:
    """Build a `kind`, all of whose fields have defaults, with a sentence for each value that could not be used."""
    problems: list[str] = []
    value: T = _decode(kind, document, "", problems)
    return value, problems


def encode(value: Any) -> Any:
    if is_dataclass(value):
        return {field.name: encode(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {key: encode(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [encode(item) for item in value]
    return value


def merge(hint: Any, stored: Any, value: Any) -> Any:
    """Encode `value`, keeping all that `decode` passed over in `stored`: unknown keys and unusable values."""
    before = _decode_part(hint, stored, place="", problems=[])
    if before is MISSING or before is None or value is None:
        return encode(value)
    if before == value:
        return stored
    hint = _bare(hint)
    if is_dataclass(value):
        return stored | {
            name: merge(field_hint, stored.get(name, MISSING), getattr(value, name))
            for name, field_hint in _field_hints(hint).items()
            if getattr(value, name) != getattr(before, name)
        }
    if isinstance(value, Mapping):
        unusable = {key: item for key, item in stored.items() if key not in before}
        return unusable | {key: merge(get_args(hint)[1], stored.get(key, MISSING), item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return _merge_items(get_args(hint)[0], stored, value)
    return value


def _merge_items(hint: Any, stored: list[Any], items: tuple[Any, ...] | list[Any]) -> list[Any]:
    origins: dict[str, Any] = {}
    unusable = []
    for entry in stored:
        item = _decode_part(hint, entry, place="", problems=[])
        if item is MISSING or (hasattr(item, "id") and _identity(item) in origins):
            unusable.append(entry)
        else:
            origins.setdefault(_identity(item), entry)
    return [merge(hint, origins.get(_identity(item), MISSING), item) for item in items] + unusable


def _identity(item: Any) -> str:
    return repr(getattr(item, "id", item))


def _bare(hint: Any) -> Any:
    """Return the hint without its range or its `| None`."""
    if get_origin(hint) is Annotated:
        return _bare(get_args(hint)[0])
    return _bare(_without_none(hint)) if get_origin(hint) in (Union, UnionType) else hint


def _without_none(hint: Any) -> Any:
    (other,) = (choice for choice in get_args(hint) if choice is not NoneType)
    return other


@cache
def _field_hints(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {field.name: hints[field.name] for field in fields(kind)}


def _decode_part(hint: Any, stored: Any, place: str, problems: list[str]) -> Any:
    """Return the value, or add to `problems` and return MISSING."""
    try:
        return _decode(hint, stored, place, problems)
    except _UnusableError as error:
        problems.append(f"“{place}” {error}.")
        return MISSING


def _decode(hint: Any, stored: Any, place: str, problems: list[str]) -> Any:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        number, limits = _decode(arguments[0], stored, place, problems), arguments[1]
        _require(number is None or limits.lowest <= number <= limits.highest, str(limits))
        return number
    if origin in (Union, UnionType):
        return None if stored is None else _decode(_without_none(hint), stored, place, problems)
    if origin is Literal:
        allowed = any(type(stored) is type(choice) and stored == choice for choice in arguments)
        _require(allowed, "one of " + ", ".join(map(json.dumps, arguments)))
        return stored
    if origin is tuple:
        return _decode_items(arguments[0], stored, place, problems)
    if origin in (dict, Mapping):
        _require(isinstance(stored, dict), "an object, in { }")
        parts = {key: _decode_part(arguments[1], item, f"{place}.{key}", problems) for key, item in stored.items()}
        return {key: part for key, part in parts.items() if part is not MISSING}
    if is_dataclass(hint):
        return _decode_fields(hint, stored, place, problems)
    if hint is float:
        # The comparison also turns away NaN, infinities and integers too large to convert.
        _require(type(stored) in (int, float) and abs(stored) <= sys.float_info.max, _SCALARS[hint])
        return float(stored)
    if hint in _SCALARS:
        # Not isinstance, for which true is an int.
        _require(type(stored) is hint, _SCALARS[hint])
        return stored
    raise TypeError(f"{place} has the type {hint}, which cannot be read from JSON")


def _decode_items(hint: Any, stored: Any, place: str, problems: list[str]) -> tuple[Any, ...]:
    _require(isinstance(stored, list), "a list, in [ ]")
    items = []
    ids = set()
    for index, entry in enumerate(stored):
        item = _decode_part(hint, entry, f"{place}[{index}]", problems)
        if hasattr(item, "id"):
            if item.id in ids:
                problems.append(f"“{place}[{index}]” must have an id of its own.")
                continue
            ids.add(item.id)
        if item is not MISSING:
            items.append(item)
    return tuple(items)


def _decode_fields(kind: Any, stored: Any, place: str, problems: list[str]) -> Any:
    _require(isinstance(stored, dict), "an object, in { }")
    values = {}
    for field in fields(kind):
        hint = _field_hints(kind)[field.name]
        required = field.default is MISSING and field.default_factory is MISSING
        field_place = f"{place}.{field.name}".removeprefix(".")
        if field.name not in stored:
            if required:
                raise _UnusableError(f"must have “{field.name}”")
        elif required:
            try:
                values[field.name] = _decode(hint, stored[field.name], field_place, problems)
            except _UnusableError as error:
                raise _UnusableError(f"has an unusable “{field.name}”, which {error}") from None
        elif (value := _decode_part(hint, stored[field.name], field_place, problems)) is not MISSING:
            values[field.name] = value
    return kind(**values)


def _require(holds: bool, expected: str) -> None:
    # The value itself is not quoted: it could be a key pasted in the wrong place.
    if not holds:
        raise _UnusableError(f"must be {expected}")
