"""This module hides secrets from the journal and the model."""

from collections.abc import Iterable

from .secret_shapes import Span, secret_spans

MASK = "[masked-secret]"
# How far away the text can be that shows something to be a secret.
SURROUNDINGS = 20_000


class KeepsMaskedValues:
    """Such a tool turns a mask in its arguments back into the value, or refuses. The door refuses for other tools."""


def masked(text: str) -> str:
    """Return the text with a mask for each well-known token and each credential in a URL. No line is lost."""
    return with_masks(text, secret_spans(text))


def with_cut_secrets_masked(before: str, piece: str, after: str) -> str:
    """Mask the secrets in a piece of text that can only be recognised with the text around it."""
    before = before[-SURROUNDINGS:]
    found = secret_spans(before + piece + after[:SURROUNDINGS])
    spans = [(max(0, start - len(before)), min(len(piece), end - len(before))) for start, end in found]
    spans = [(start, end) for start, end in spans if start < end]
    # Whole secrets are left to the masking of results, which also explains the mask.
    return with_masks(piece, spans) if spans and spans != secret_spans(piece) else piece


def with_masks(text: str, spans: Iterable[Span]) -> str:
    pieces, at = [], 0
    for start, end in spans:
        pieces += [text[at:start], MASK]
        at = end
    return "".join([*pieces, text[at:]])
