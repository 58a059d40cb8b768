"""These are the worker's ordinary jobs. Each takes a file's content and name, and imports its parser when called."""

from typing import Any

from desktop_agent.core.protocol.previews import Diff
from .document import Document, Span
from .formats.choosing import parse


def read(content: bytes, name: str, span: list[int] | None = None, **options: Any) -> Document:
    return parse(content, name, span=Span(*span) if span else None, **options)


def describe(content: bytes, name: str, charset: str) -> tuple[str, bool]:
    from .formats.sheets.delimited import describe_table

    return describe_table(content, charset=charset)


def compare(content: bytes, name: str, split: int) -> Diff:
    from .comparing import compare

    return compare(content[:split], content[split:], name)
