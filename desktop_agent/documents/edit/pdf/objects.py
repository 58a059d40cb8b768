"""These helpers read and build pypdf's objects from plain values."""

from collections.abc import Iterator
from typing import Any

from pypdf import PdfWriter, generic


def get(holder: Any, key: str, default: Any = None) -> Any:
    """Return an entry's value itself, or `default` if it is absent or null, or if `holder` is no dictionary."""
    holder = resolved(holder)
    value = resolved(holder.get(key)) if isinstance(holder, dict) else None
    return default if value is None else value


def resolved(value: Any) -> Any:
    value = value.get_object() if isinstance(value, generic.IndirectObject) else value
    return None if isinstance(value, generic.NullObject) else value


def dictionaries(holder: Any, key: str) -> list[Any]:
    """Return the dictionaries in an entry that is an array."""
    found = get(holder, key)
    return [each for each in map(resolved, found) if isinstance(each, dict)] if isinstance(found, list) else []


def lineage(node: Any) -> Iterator[Any]:
    """Yield a field or a page, and then those above it."""
    known = set()
    while isinstance(node, dict) and id(node) not in known:
        known.add(id(node))
        yield node
        node = get(node, "/Parent")


def inherited(node: Any, key: str, default: Any = None) -> Any:
    return next((value for each in lineage(node) if (value := get(each, key)) is not None), default)


def is_on(value: Any) -> bool:
    return getattr(value, "value", False) is True


def text_of(value: Any) -> str:
    value = resolved(value)
    value = value.get_data() if isinstance(value, generic.StreamObject) else value
    if isinstance(value, bytes):
        return value.decode("utf-16" if value.startswith(b"\xfe\xff") else "utf-8-sig", "replace")
    return "" if value is None else str(value)


def put(holder: Any, key: str, value: Any) -> None:
    holder[generic.NameObject(key)] = built(value)


def built(value: Any) -> Any:
    """Turn a plain value into an object. A plain string becomes a name, so text must be wrapped by the caller."""
    match value:
        case generic.PdfObject():
            return value
        case bool():
            return generic.BooleanObject(value)
        case int():
            return generic.NumberObject(value)
        case float():
            return generic.FloatObject(value)
        case str():
            return generic.NameObject(value)
        case dict():
            return generic.DictionaryObject({generic.NameObject(key): built(each) for key, each in value.items()})
    return generic.ArrayObject(map(built, value))


def added(writer: PdfWriter, value: Any) -> Any:
    """Store a value as an object of its own, and return the reference to it."""
    return writer._add_object(built(value))


def stream(data: bytes, entries: dict[str, Any]) -> Any:
    made = generic.DecodedStreamObject()
    made.set_data(data)
    made.update(built(entries))
    return made.flate_encode()
