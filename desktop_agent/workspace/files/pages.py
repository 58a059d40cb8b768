"""This module reads one page of a text file of any size."""

import io
import os
from dataclasses import dataclass
from typing import BinaryIO, NamedTuple, TextIO

from desktop_agent.core.base.cut_words import without_last_word
from desktop_agent.core.base.masking import SURROUNDINGS, with_cut_secrets_masked
from desktop_agent.core.base.wording import counted
from desktop_agent.core.protocol.tool import RESULT_LIMIT, ToolError
from desktop_agent.workspace.paths.judging import Target
from desktop_agent.workspace.text.encoding import Encoding, encoding_of, mark_undecoded
from .reading import WHOLE_FILE_LIMIT, open_file
from .seen import Seen, digest

# The rest of a result is room for notes.
PAGE_CHARACTERS = RESULT_LIMIT - 10_000
# Lines can only be found by counting from the start, so there has to be an end to how far that goes.
REACH = 1_000_000_000
_CHUNK = 1 << 20


class Position(NamedTuple):
    """Lines and columns both count from 1."""

    line: int
    column: int = 1


@dataclass(frozen=True, kw_only=True)
class Page:
    text: str
    # Where the next page starts; None at the end of the file.
    rest: Position | None
    # None for a file too large to count them.
    total_lines: int | None
    size: int
    encoding: Encoding
    damaged: bool
    digest: str


def count_lines(text: str) -> int:
    return text.count("\n") + (1 if text and not text.endswith("\n") else 0)


def page_size(room: int) -> int:
    """Return how much of a result's room a page may fill, leaving some for the notes that follow it."""
    return min(PAGE_CHARACTERS, room - 700)


def read_page(target: Target, start: Position, most_lines: int | None, room: int, seen: Seen, chosen: str) -> Page:
    """Read in the `chosen` encoding, or else in one that was chosen earlier for the same content."""
    with open_file(target) as file:
        status = os.fstat(file.fileno())
        large = status.st_size > WHOLE_FILE_LIMIT
        content = file.read(_CHUNK if large else WHOLE_FILE_LIMIT)
        # A large file cannot be overwritten, so this only has to differ from the digest of any that can.
        version = f"{status.st_size}:{status.st_mtime_ns}" if large else digest(content)
        encoding = encoding_of(content, target.shown, chosen or seen.encoding_of(target.path, version))
        with _as_text(file if large else io.BytesIO(content), encoding) as stream:
            behind, ahead = _Cursor(stream, target.shown).read_around(start)
    text, rest = take_page(ahead, start, most_lines, page_size(room))
    text = with_cut_secrets_masked(behind, text, ahead[len(text) :])
    total_lines = None
    if not large:
        with _as_text(io.BytesIO(content), encoding) as stream:
            total_lines = count_lines(stream.read())
    return Page(
        text=(marked := mark_undecoded(text)),
        rest=rest,
        total_lines=total_lines,
        size=max(status.st_size, len(content)),
        encoding=encoding,
        damaged=marked != text,
        digest=version,
    )


def _as_text(file: BinaryIO, encoding: Encoding) -> TextIO:
    file.seek(len(encoding.bom))
    # Only bytes outside ASCII can be escaped, and these encodings go wrong in others too.
    unescapable = encoding.is_wide or encoding.codec.startswith("iso2022")
    return io.TextIOWrapper(file, encoding.codec, "replace" if unescapable else "surrogateescape", newline=None)


class _Cursor:
    """A cursor moves forward through a text, and holds one chunk of it at a time."""

    def __init__(self, stream: TextIO, shown: str) -> None:
        self._stream = stream
        self._shown = shown
        self._behind = ""
        self._ahead = ""
        self._loaded = 0

    def read_around(self, start: Position) -> tuple[str, str]:
        """Return the text just before `start`, and more than a page from there on, unless the file ends first."""
        self._skip_lines(start.line)
        self._skip_columns(start)
        wanted = PAGE_CHARACTERS + SURROUNDINGS
        return self._behind, self._ahead[:wanted] + self._stream.read(max(0, wanted - len(self._ahead)))

    def _pass(self, count: int) -> None:
        self._behind = (self._behind + self._ahead[:count])[-SURROUNDINGS:]
        self._ahead = self._ahead[count:]

    def _skip_lines(self, wanted: int) -> None:
        line, unfinished = 1, False
        while self._load():
            breaks = self._ahead.count("\n")
            if line + breaks >= wanted:
                self._pass(len(self._ahead) - len(self._ahead.split("\n", wanted - line)[-1]))
                line, unfinished = wanted, False
                if self._ahead:
                    return
            else:
                line, unfinished = line + breaks, not self._ahead.endswith("\n")
        if wanted > 1:
            total = counted(line if unfinished else line - 1, "line")
            raise ToolError(f"{self._shown} has only {total}. Use a smaller start_line.", code="out_of_range")

    def _skip_columns(self, start: Position) -> None:
        left = start.column - 1
        while left and "\n" not in self._ahead[:left]:
            passed = min(left, len(self._ahead))
            self._pass(passed)
            left -= passed
            if not self._ahead and not self._load():
                break
        if start.column > 1 and (left or not self._ahead):
            raise ToolError(
                f"Line {start.line} of {self._shown} ends before that column. Use a smaller start_column.",
                code="out_of_range",
            )

    def _load(self) -> bool:
        if self._loaded >= REACH:
            raise ToolError(
                f"Only the first {REACH:,} characters of {self._shown} can be read. Ask for an earlier part.",
                code="too_large",
            )
        self._pass(len(self._ahead))
        self._ahead = self._stream.read(_CHUNK)
        self._loaded += len(self._ahead)
        return bool(self._ahead)


def take_page(ahead: str, start: Position, most_lines: int | None, size: int) -> tuple[str, Position | None]:
    text = ahead[:size]
    if most_lines is not None and text.count("\n") >= most_lines:
        text = text[: len(text) - len(text.split("\n", most_lines)[-1])]
    if text == ahead:
        return text, None
    if "\n" not in text:
        text = without_last_word(text) or text
        return text, Position(start.line, start.column + len(text))
    text = text[: text.rindex("\n") + 1]
    return text, Position(start.line + text.count("\n"))
