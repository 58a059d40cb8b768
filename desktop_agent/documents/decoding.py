"""A text document's characters, with a word on whatever is uncertain about them."""

import codecs
import contextlib
import re

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.workspace.text.encoding import detect_encoding
from desktop_agent.workspace.text.text_file import plain_endings

from .document import DocumentError

# As in browsers: text that claims these nearly always uses the Windows extension of them.
_EXTENDED = {"iso8859-1": "cp1252", "shift_jis": "cp932", "gb2312": "gb18030", "euc_kr": "cp949"}
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def decode(content: bytes, charset: str = "") -> tuple[str, tuple[str, ...]]:
    """A declared `charset` is believed if the bytes fit it."""
    if charset and not content.startswith(_MARKS):
        with contextlib.suppress(LookupError, ValueError):
            codec = codecs.lookup(known_charset(charset)).name
            return plain_endings(content.decode(_EXTENDED.get(codec, codec))), ()
    try:
        encoding = detect_encoding(content, "")
    except ToolError:
        raise DocumentError("it is neither text nor a known kind of document", "unsupported") from None
    body, notes = content[len(encoding.bom) :], []
    if encoding.guessed:
        notes.append(encoding.doubt)
    try:
        text = body.decode(encoding.codec)
    except UnicodeError:
        text = body.decode(encoding.codec, "replace")
        notes.append(encoding.damage)
    return plain_endings(text), tuple(notes)


def known_charset(text: str) -> str:
    """Hebrew and Arabic mail names its encoding with an ending that Python does not know."""
    return re.sub(r"(?i)(iso-8859-[68])-[ie]\b", r"\1", text)
