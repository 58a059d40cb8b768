"""This module shows a text file as the model sees it, and carries changes to that view back to its bytes."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from desktop_agent.core.protocol.tool import ToolError
from .alignment import differences, shared_start, split_lines
from .encoding import Encoding, encoding_of, mark_undecoded

MOST_LINES = 500_000

_ENDING = re.compile(r"\r\n|\r|\n")


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


def plain_endings(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def require_changeable_lines(shown: str, lines: int) -> None:
    if lines > MOST_LINES:
        raise ToolError(
            f"{shown} would have {lines:,} lines, and only files of up to {MOST_LINES:,} can be written or edited. "
            "Use a new, smaller file, or tell the user.",
            code="too_large",
        )


def require_storable(text: str, encoding: Encoding, shown: str) -> None:
    for character in dict.fromkeys(text):
        # Some code pages swap in a look-alike instead of failing, so check that it comes back.
        if character.encode(encoding.codec, "ignore").decode(encoding.codec, "ignore") != character:
            raise ToolError(
                f"{shown} is saved as {encoding.name}, which cannot store {character!r} (U+{ord(character):04X}), "
                "so it was left alone. Leave that character out, or write a new file, which will be UTF-8.",
                code="cannot_encode",
            )


class TextFile:
    def __init__(self, content: bytes, shown: str, encoding: str = "") -> None:
        self.encoding = encoding_of(content, shown, encoding)
        self._shown = shown
        self._body = content[len(self.encoding.bom) :]
        stored = self._decode(self._body)
        if stored is None:
            raise self._damaged()
        self._stored = stored
        # No BOM, and \n for every line ending. Offsets in the methods below count in this.
        self.text = mark_undecoded(plain_endings(stored))
        require_changeable_lines(shown, self.text.count("\n"))
        self._endings: list[str] = _ENDING.findall(stored)
        self._breaks = [found.start() for found in re.finditer("\n", self.text)]
        self._wide_breaks = [at for at, ending in zip(self._breaks, self._endings, strict=True) if ending == "\r\n"]

    def replacing(self, old: str, new: str, starts: Iterable[int]) -> bytes:
        """Return the file with `new` for the `old` at each of `starts`. Whatever the two share keeps its bytes."""
        steps = [_Splice(0, len(old), new)] if self._is_regular() else list(_smallest_splices(old, new))
        require_storable("".join(step.text for step in steps), self.encoding, self._shown)
        splices = [
            _Splice(
                self._stored_offset(start + step.start),
                self._stored_offset(start + step.end),
                step.text.replace("\n", self._ending_before(start + step.end)),
            )
            for start in starts
            for step in steps
        ]
        return self.encoding.bom + self._apply(splices)

    def _is_regular(self) -> bool:
        """Tell whether the same text always gives the same bytes here, so that no comparing is needed to keep them."""
        undamaged = "\ufffd" not in self.text
        return undamaged and len(set(self._endings)) <= 1 and self._encode(self._stored) == self._body

    def _stored_offset(self, offset: int) -> int:
        return offset + bisect_left(self._wide_breaks, offset)

    def _ending_before(self, offset: int) -> str:
        """New lines end like the line that they follow or are split from."""
        if not self._endings:
            return "\n"
        return self._endings[min(bisect_left(self._breaks, offset - 1), len(self._endings) - 1)]

    def _apply(self, splices: list[_Splice]) -> bytes:
        pieces: list[tuple[str, bytes]] = []

        def add(text: str, data: bytes) -> None:
            # A CR that comes to stand before an LF would fuse with it, and two lines would become one.
            if pieces and pieces[-1][0].endswith("\r") and text.startswith("\n"):
                pieces.append(("\r", self._encode("\r")))
            if text:
                pieces.append((text, data))

        # Kept text is copied, not encoded again: Shift-JIS and others have two spellings for some characters.
        at = byte = 0
        for start, end, text in splices:
            kept = self._stored[at:start]
            size = len(self._encode(kept))
            add(kept, self._body[byte : byte + size])
            add(text, self._encode(text))
            at, byte = end, byte + size + len(self._encode(self._stored[start:end]))
        add(self._stored[at:], self._body[byte:])

        intended, body = "".join(text for text, _ in pieces), b"".join(data for _, data in pieces)
        # An encoding with shift states (ISO-2022-JP) cannot be cut into pieces, only encoded whole.
        if self.encoding.codec.startswith("iso2022") and self._encode(self._stored) == self._body:
            body = self._encode(intended)
        if self._decode(body) != intended:
            raise self._damaged()
        return body

    def _encode(self, text: str) -> bytes:
        return text.encode(self.encoding.codec, self.encoding.lossless_errors)

    def _decode(self, data: bytes) -> str | None:
        try:
            return data.decode(self.encoding.codec, self.encoding.lossless_errors)
        except UnicodeError:
            return None

    def _damaged(self) -> ToolError:
        return ToolError(
            f"{self._shown} is not regular {self.encoding.name}, so changing it could harm other parts of it. "
            "Write the result to a new file instead.",
            code="cannot_encode",
        )


def _smallest_splices(old: str, new: str) -> Iterator[_Splice]:
    """Compare line against line, so that a line that is only altered keeps its own ending."""
    old_lines, new_lines = split_lines(old), split_lines(new)
    at = passed = 0
    for each in differences(old_lines, new_lines):
        at += sum(map(len, old_lines[passed : each.old_start]))
        removed, added = old_lines[each.old_start : each.old_end], new_lines[each.new_start : each.new_end]
        paired = min(len(removed), len(added))
        surplus = ("".join(removed[paired:]), "".join(added[paired:]))
        for was, now in (*zip(removed, added, strict=False), surplus):
            head = shared_start(was, now)
            tail = shared_start(was[head:][::-1], now[head:][::-1])
            if was != now:
                yield _Splice(at + head, at + len(was) - tail, now[head : len(now) - tail])
            at += len(was)
        passed = each.old_end
