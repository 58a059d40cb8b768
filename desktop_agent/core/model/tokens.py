"""This module guesses how many tokens a text will take, where no server has counted them yet."""

import json
from collections.abc import Iterable

from .messages import Call, Image, Message, Opaque, images_in
from .provider import ToolSpec

# Many models take a token for each digit, which is four times the guess.
DENSEST = 4.0
_BYTES_A_TOKEN = 4
_FRAMING = 6
_AN_IMAGE = 1_600


def tokens_in(text: str) -> int:
    """Guess the tokens from the bytes, since scripts that take more bytes a character also take more tokens."""
    return (len(text) if text.isascii() else len(text.encode(errors="replace"))) // _BYTES_A_TOKEN + 1


def tokens_of(message: Message) -> int:
    texts = (p.arguments if isinstance(p, Call) else p.text for p in message.parts if not isinstance(p, Opaque | Image))
    return sum(tokens_in(text) + _FRAMING for text in texts) + len(images_in(message)) * _AN_IMAGE


def tokens_of_prefix(system: str, tools: Iterable[ToolSpec]) -> int:
    return tokens_in(system) + sum(tokens_in(json.dumps(vars(tool))) + _FRAMING for tool in tools)


def cut_to(text: str, tokens: int, advice: str = "") -> str:
    """Shorten the text to about this many tokens, keeping its start and its end."""
    if (size := tokens_in(text)) <= tokens:
        return text
    room = len(text) * tokens // size
    head, tail = text[: room * 3 // 4], text[len(text) - room // 4 :]
    return f"{head}\n[{len(text) - len(head) - len(tail):,} characters left out{advice}]\n{tail}"
