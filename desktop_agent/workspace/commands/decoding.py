"""Turning what programs print into plain text. One command's programs need not agree on an encoding."""

import codecs
import locale
import re
import sys

_ESCAPES = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(\x07|\x1b\\)|[ -/]*[0-~])")
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")
# Latin letters in UTF-16 or UTF-32, whose zero bytes separate nothing.
_WIDE_TEXT = re.compile(rb"(?:\xff\xfe\0*|\xfe\xff\0)?((?:[^\0]\0{1,3}){8,})")
_ENOUGH_TO_GUESS = 2000


def console_code_page() -> str | None:
    """What programs here print when it is not UTF-8, if the system says."""
    name = "oem" if sys.platform == "win32" else codecs.lookup(locale.getencoding()).name
    return None if name in ("utf-8", "ascii") else name


class Decoder:
    """Each line is UTF-8 if it can be, and otherwise in the console's code page or the likeliest one."""

    def __init__(self) -> None:
        self._console = console_code_page()
        self._guess = ""
        self._evidence = 0

    def decode(self, content: bytes) -> str:
        content = _WIDE_TEXT.sub(lambda found: found[1].replace(b"\0", b""), content)
        lines = [(line, _as_utf8(line)) for line in content.splitlines(keepends=True)]
        legacy = b"".join(line for line, text in lines if text is None)
        codec = self._code_page(legacy[:_ENOUGH_TO_GUESS]) if legacy else "utf-8"
        whole = "".join(line.decode(codec, "replace") if text is None else text for line, text in lines)
        return _CONTROLS.sub(lambda found: "\n" if found[0] == "\0" else "", _ESCAPES.sub("", whole))

    def _code_page(self, sample: bytes) -> str:
        if self._console:
            return self._console
        # Guessing is slow, so it is done again only with much more to go on.
        if len(sample) > 2 * self._evidence:
            from desktop_agent.workspace.text.code_pages import guess_code_page

            self._guess, self._evidence = guess_code_page(sample), len(sample)
        return self._guess


def as_last_drawn(text: str) -> str:
    """Of a line that was redrawn, such as a progress bar, only the last state."""
    return "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in text.split("\n"))


def unfinished_length(content: bytes) -> int:
    """How many bytes at the end are the beginning of a UTF-8 character."""
    line = content[content.rfind(b"\n") + 1 :]
    try:
        return len(line) - codecs.utf_8_decode(line, "strict", False)[1]
    except UnicodeDecodeError:
        return 0


def from_whole_character(content: bytes) -> bytes:
    """For bytes whose beginning was cut off."""
    return re.sub(rb"\A[\x80-\xbf]{1,3}", b"", content)


def _as_utf8(line: bytes) -> str | None:
    try:
        return line.decode()
    except UnicodeDecodeError:
        text = line.decode(errors="replace")
    # Tools such as cut split characters. Legacy text forms valid ones only now and then, by chance.
    damaged = text.count("\ufffd")
    sound = len(text) - len(text.encode("ascii", "ignore")) - damaged
    return text if sound > 3 * damaged else None
