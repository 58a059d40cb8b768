"""This module takes secrets out of what a server sends back, in the spellings that servers echo them in."""

import base64
import contextlib
import html
import re
from collections.abc import Iterable

from desktop_agent.core.base.cut_words import without_last_word

_MARK = "[secret]"
# Shorter parts of a value are ordinary words.
_SHORTEST_PART = 8
# The longest spelling of one character, as in "&#x0022;".
_WIDEST = 8


def redact(text: str, secrets: Iterable[str], *, cut: bool = False) -> str:
    """Replace each secret with a mark. With `cut`, drop the end too, since it may be the start of a secret."""
    forms = sorted({form for secret in secrets for form in _forms(secret) if form}, key=len, reverse=True)
    if forms:
        text = re.sub("|".join("".join(map(_spellings, form)) for form in forms), _MARK, text, flags=re.IGNORECASE)
        text = text[: -len(forms[0]) * _WIDEST] if cut else text
    return without_last_word(text) if cut else text


def _forms(secret: str) -> set[str]:
    scheme, _, token = secret.partition(" ")
    whole = {secret, token.strip()} if scheme.lower() in ("bearer", "basic", "token") else {secret}
    parts = set(re.split(r"[\s;,]+|=(?=[^=])", secret))
    if scheme.lower() == "basic":
        with contextlib.suppress(ValueError):
            pair = base64.b64decode(token).decode()
            parts |= {pair, pair.partition(":")[2]}
    parts |= {base64.b64encode(form.encode()).decode().rstrip("=") for form in whole}
    return whole | {part for part in parts if len(part) >= _SHORTEST_PART}


def _spellings(character: str) -> str:
    if character.isalnum():
        return character
    code = ord(character)
    ways = [rf"\\{{0,3}}{re.escape(character)}", rf"\\u{code:04x}", f"%{code:02x}", f"&#0*{code};", f"&#x0*{code:x};"]
    if character in '&<>"':
        ways.insert(0, html.escape(character))
    return f"(?:{'|'.join(ways)}{'|[+]' if character == ' ' else ''})"
