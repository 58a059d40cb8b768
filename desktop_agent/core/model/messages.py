"""Every provider sees a conversation as these messages, which are made of tagged parts."""

import json
import math
from dataclasses import dataclass, field
from typing import Any, Literal

# A provider's own data for a part, such as a thinking signature. It is plain JSON, and it is removed from the
# history whenever the prefix changes, so an adapter only ever gets back what it wrote itself.
Native = dict[str, Any] | None


@dataclass(frozen=True)
class Text:
    text: str
    native: Native = field(default=None, kw_only=True)
    type: Literal["text"] = field(default="text", kw_only=True)


@dataclass(frozen=True)
class Reasoning:
    """This is the model's thinking. Without `native` it is only for display and is not sent back."""

    text: str
    native: Native = field(default=None, kw_only=True)
    type: Literal["reasoning"] = field(default="reasoning", kw_only=True)


@dataclass(frozen=True)
class Call:
    """A call is one use of one tool. `arguments` is the JSON text as the model wrote it, valid or not."""

    id: str
    name: str
    arguments: str
    native: Native = field(default=None, kw_only=True)
    type: Literal["call"] = field(default="call", kw_only=True)

    def parsed_arguments(self) -> dict[str, Any]:
        """Raise ValueError unless the arguments are a JSON object. No text at all is a call without arguments."""
        try:
            parsed = json.loads(self.arguments.strip() or "{}", parse_constant=_finite, parse_float=_finite)
        except RecursionError:
            raise ValueError("they are nested too deeply") from None
        if not isinstance(parsed, dict):
            raise ValueError("they are not a JSON object")
        return parsed


@dataclass(frozen=True)
class Result:
    call: str
    text: str
    is_error: bool = False
    images: tuple[str, ...] = field(default=(), kw_only=True)
    type: Literal["result"] = field(default="result", kw_only=True)


@dataclass(frozen=True)
class Image:
    """This is a picture in a user message. `Request.images` holds it under this name."""

    name: str
    type: Literal["image"] = field(default="image", kw_only=True)


@dataclass(frozen=True)
class Opaque:
    """Only its own provider understands this block, which may be a search that the server ran itself."""

    native: dict[str, Any]
    type: Literal["opaque"] = field(default="opaque", kw_only=True)


ReplyPart = Text | Reasoning | Call | Opaque
Part = ReplyPart | Result | Image


@dataclass(frozen=True)
class Message:
    """A user message holds text and images, an assistant message reply parts, and a tool message one result a call."""

    role: Literal["user", "assistant", "tool"]
    parts: tuple[Part, ...]


def text_of(parts: tuple[Part, ...]) -> str:
    return "".join(part.text for part in parts if isinstance(part, Text))


def images_in(message: Message) -> list[str]:
    named = ((p.name,) if isinstance(p, Image) else p.images for p in message.parts if isinstance(p, Image | Result))
    return [name for names in named for name in names]


def well_formed(text: str) -> str:
    """Replace lone surrogates, which come from undecodable file names and cannot be sent to any provider."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _finite(text: str) -> float:
    """Parse a number and refuse NaN and Infinity, which Python would write back and no server accepts as JSON."""
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text[:40]} is not a finite number")
    return number
