"""Telling how a file stores its text, or that it holds none."""

import codecs
import re
from dataclasses import dataclass

from desktop_agent.core.protocol.tool import ToolError

from .code_pages import guess_code_page

HEAD_BYTES = 8192
# UTF-32 first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_FORMATS = (
    (b"%PDF-", "PDF document"),
    (b"PK\x03\x04", "ZIP archive or Office document"),
    (b"\xd0\xcf\x11\xe0\xa1\xb1", "Office document"),
    (b"\x89PNG", "PNG image"),
    (b"\xff\xd8\xff", "JPEG image"),
    ((b"GIF87a", b"GIF89a"), "GIF image"),
    (b"\x1f\x8b", "gzip archive"),
    (b"SQLite format 3\0", "SQLite database"),
)
_NAMES = {"cp932": "Shift-JIS", "cp949": "EUC-KR", "cp950": "Big5", "iso2022_jp": "ISO-2022-JP"}
_CONTROL = re.compile("[\x00-\x06\x0e-\x19\x1c-\x1f]")
_UNDECODED = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Encoding:
    codec: str
    bom: bytes = b""
    guessed: bool = False

    @property
    def name(self) -> str:
        return _NAMES.get(self.codec) or self.codec.replace("cp125", "Windows-125").replace("_", "-").upper()

    @property
    def doubt(self) -> str:
        return f"The encoding is a guess: {self.name}. If the text looks wrong, tell the user."

    @property
    def damage(self) -> str:
        return f"Bytes that are not valid {self.name} are shown as \ufffd."

    @property
    def is_wide(self) -> bool:
        return self.codec in _WIDE

    @property
    def lossless_errors(self) -> str:
        """The error handler under which damaged parts survive decoding and encoding."""
        return "surrogatepass" if self.is_wide else "surrogateescape"


def mark_undecoded(text: str) -> str:
    """Character for character, so that offsets still hold."""
    return _UNDECODED.sub("\ufffd", text)


def detect_encoding(content: bytes, shown: str) -> Encoding:
    """`content` may be just the start of a file. Raises ToolError for a binary file."""
    for bom, codec in _MARKS:
        if content.startswith(bom):
            return Encoding(codec, bom)
    for signature, kind in _FORMATS:
        if content.startswith(signature):
            raise _binary(shown, kind)
    head = content[:HEAD_BYTES]
    if b"\0" in head and (wide := _unmarked_wide_codec(head)):
        return Encoding(wide, guessed=True)
    controls = len(_CONTROL.findall(head.decode("latin-1"))) / max(1, len(head))
    if _is_utf8(content):
        # A crash or an export can leave a stray NUL in a text, which is still worth reading.
        if b"\0" in head and controls > 0.05:
            raise _binary(shown, "it has NUL bytes")
        if b"\x1b$B" in content and content.isascii():
            return Encoding("iso2022_jp", guessed=True)
        return Encoding("utf-8")
    if b"\0" in head or controls > 0.02:
        raise _binary(shown, "it has NUL or control bytes")
    return Encoding(guess_code_page(content), guessed=True)


def starts_binary(head: bytes) -> bool:
    """Spares reading the rest of most binary files. It never goes as far as guessing a code page."""
    if b"\0" not in head:
        return any(head.startswith(signature) for signature, _ in _FORMATS)
    try:
        detect_encoding(head[:HEAD_BYTES], "")
    except ToolError:
        return True
    return False


def _is_utf8(content: bytes) -> bool:
    """Also where a few bytes are damaged: text in a code page seldom forms valid sequences by chance."""
    valid = content.decode("utf-8", "ignore")
    damaged = len(content) - len(valid.encode())
    beyond_ascii = len(valid) - len(valid.encode("ascii", "ignore"))
    return damaged * 2 <= beyond_ascii


def _unmarked_wide_codec(head: bytes) -> str | None:
    def ascii_share(codec: str) -> float:
        try:
            text = codecs.getincrementaldecoder(codec)().decode(head)
        except UnicodeError:
            return 0
        if len(text) < 2 or _CONTROL.search(text):
            return 0
        plain = text.encode("ascii", "ignore")
        # Other scripts have few ASCII characters, but text in them still has spaces or line breaks.
        return len(plain) / len(text) if len(plain) == len(text) or re.search(rb"\s", plain) else 0

    best = max(_WIDE, key=ascii_share)
    return best if ascii_share(best) >= 0.05 else None


def _binary(shown: str, kind: str) -> ToolError:
    return ToolError(
        f"{shown} is a binary file ({kind}), so it cannot be read or changed as text. "
        "Tell the user, or use a text file instead.",
        code="binary",
    )
