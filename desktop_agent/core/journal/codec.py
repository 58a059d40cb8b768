"""This module turns entries into lines of JSON, and back."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

from desktop_agent.core.protocol.events import Entry, UnknownEntry

_KINDS = {vars(kind)["type"]: kind for kind in Entry.__subclasses__() if kind is not UnknownEntry}


def encode(entry: Entry) -> bytes:
    fields = entry.fields if isinstance(entry, UnknownEntry) else vars(entry)
    text = json.dumps(fields, default=vars, ensure_ascii=False, separators=(",", ":"))
    # A lone surrogate, from an undecodable file name, becomes the JSON escape for itself.
    return text.encode("utf-8", "backslashreplace") + b"\n"


def decode(line: bytes) -> Entry:
    """Raise ValueError if the line is not an entry."""
    try:
        fields = json.loads(line)
        kind, number, time = str(fields["type"]), int(fields["id"]), float(fields["time"])
    except (KeyError, TypeError, OverflowError, RecursionError) as error:
        raise ValueError("not a journal entry") from error
    if kind not in _KINDS:
        return UnknownEntry(type=kind, id=number, time=time, fields=fields)
    return _validator(kind)(fields)


def format_of(header: bytes) -> int:
    """Return the header's format number, or 0 if it has none. Nothing else is read, as a later format may change it."""
    try:
        return int(json.loads(header)["format"])
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
        return 0


@cache
def _validator(kind: str) -> Callable[[Any], Entry]:
    from pydantic import TypeAdapter

    return TypeAdapter(_KINDS[kind]).validate_python
