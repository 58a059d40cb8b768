"""Hiding secrets from the journal and the model."""

from collections.abc import Iterable

from .secret_shapes import Span, secret_spans

MASK = "[masked-secret]"


class KeepsMaskedValues:
    """Marks a tool that turns a mask in its arguments back into the value, or refuses. The door refuses for others."""


def masked(text: str) -> str:
    """Gives the text with a mask for each well-known token and each credential in a URL. No line is lost."""
    return with_masks(text, secret_spans(text))


def with_masks(text: str, spans: Iterable[Span]) -> str:
    pieces, at = [], 0
    for start, end in spans:
        pieces += [text[at:start], MASK]
        at = end
    return "".join([*pieces, text[at:]])
