"""These functions read a server's JSON, in which any field may be missing, null or of another type."""

import json
from typing import Any

Json = dict[str, Any]


def dig(data: Any, *path: str) -> Any:
    for name in path:
        data = data.get(name) if isinstance(data, dict) else None
    return data


def object_at(data: Any, *path: str) -> Json:
    found = dig(data, *path)
    return found if isinstance(found, dict) else {}


def objects_at(data: Any, *path: str) -> list[Json]:
    found = dig(data, *path)
    return [each for each in found if isinstance(each, dict)] if isinstance(found, list) else []


def text_at(data: Any, *path: str) -> str:
    found = dig(data, *path)
    return found if isinstance(found, str) else ""


def count_at(data: Any, *path: str) -> int:
    found = dig(data, *path)
    return found if type(found) is int and found > 0 else 0


def arguments_at(data: Any, *path: str) -> str:
    """Return a call's arguments as JSON text, even from a server that sends them already parsed."""
    found = dig(data, *path)
    if found is None:
        return ""
    return found if isinstance(found, str) else json.dumps(found, ensure_ascii=False)


def without(data: Json, *names: str) -> Json:
    return {name: value for name, value in data.items() if name not in names}
