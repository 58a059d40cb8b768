"""This module sorts a reply's text, as it streams, into thinking, words for the user and calls."""

import re
from collections.abc import Callable
from typing import Literal

from desktop_agent.core.model.messages import Call
from desktop_agent.core.model.provider import Delta
from desktop_agent.providers.protocols.wire import has_valid_arguments
from .written_calls import OPEN, Offer, Written, read_calls

_THINK, _END_THINK = "<think>", "</think>"
_ASIDES = {_THINK: _END_THINK, "<thinking>": "</thinking>", "[THINK]": "[/THINK]"}
_PLAIN = re.compile(r"[^\n`<\[]*\n?")
_MARKS = re.compile(r"`+|~+")
_ALWAYS_REREAD = 400


class Sifter:
    """A sifter holds back what might be a tag or a call until it knows. How the text is split changes nothing.

    Some chat templates open the thinking themselves, so only its end is written. `unopened` says whether to expect it.
    """

    def __init__(
        self, offer: Offer, on_delta: Callable[[Delta], None], *, unopened: Literal["no", "maybe", "likely"]
    ) -> None:
        self.calls: tuple[Call, ...] = ()
        self.reasoning = ""
        self.was_unopened = False
        self._offer = offer
        self._on_delta = on_delta
        self._unopened = unopened
        self._held = ""
        self._reread_at = 0
        self._is_thinking = False
        self._shown: list[str] = []
        self._begin_answer()

    @property
    def text(self) -> str:
        return "".join(self._words)

    def feed(self, piece: str) -> None:
        self._held += piece
        if len(self._held) >= self._reread_at:
            self._sift(is_whole=False)
            # Reading a long call again for every piece would take quadratic time.
            self._reread_at = len(self._held) * 9 // 8 if len(self._held) > _ALWAYS_REREAD else 0

    def finish(self) -> None:
        self._sift(is_whole=True)
        if self._unopened == "likely" and self.text:
            self._on_delta(Delta("text", self.text))

    def _begin_answer(self) -> None:
        self._words: list[str] = []
        self._has_words = False
        self._at_line_start = True
        # The marks that opened the code block, or the code within a line, that the text is in.
        self._fence = self._span = ""
        # What ends thinking that began after other words, or in another dialect. It is shown, but never run.
        self._aside = ""
        self._is_quotation = False

    def _sift(self, *, is_whole: bool) -> None:
        while self._held and (self._think if self._is_thinking else self._answer)(is_whole):
            pass
        self._flush()

    def _think(self, is_whole: bool) -> bool:
        thought, tag, rest = self._held.partition(_END_THINK)
        if not (tag or is_whole) and _END_THINK.startswith(tail := thought[thought.rfind("<") :]):
            thought, rest = thought.removesuffix(tail), tail
        self.reasoning += thought
        self._held, self._is_thinking = rest, not tag
        if thought:
            self._on_delta(Delta("reasoning", thought))
        return bool(tag)

    def _answer(self, is_whole: bool) -> bool:
        """Handle the start of the held text. Return False if more text must arrive first."""
        held = self._held
        if not self._has_words:
            start = held.lstrip()
            if start.startswith(_THINK):
                self._held, self._is_thinking, self._unopened = start.removeprefix(_THINK), True, "no"
                return True
            if not is_whole and _THINK.startswith(start):
                return False
            if start != held and (self.reasoning or self.was_unopened):
                self._held = start
                return True
        if self._at_line_start and (indent := len(held) - len(held.lstrip(" \t"))):
            return self._show(indent)
        if self._may_call():
            found = read_calls(
                held, self._offer, is_first=not self._has_words, starts_line=self._at_line_start, is_whole=is_whole
            )
            if isinstance(found, Written):
                return self._take(found)
            if found == "undecided":
                return False
        if held[0] in "<[":
            return self._tag(is_whole)
        if (held[0] == "`" or self._at_line_start) and (marks := _MARKS.match(held)):
            return (is_whole or marks.end() < len(held)) and self._code(marks[0])
        plain = _PLAIN.match(held)
        return self._show(plain.end() if plain else 1)

    def _may_call(self) -> bool:
        if not self._offer.names or self._fence or self._span or self._aside or self._is_quotation:
            return False
        if self._at_line_start:
            return self._held[0] == "<" or (self._held[0] in "{[`" and (self._offer.by_prompt or not self._has_words))
        is_quoted = self._words[-1][-1] in "\"'“‘"
        return self._offer.by_prompt and not is_quoted and OPEN.startswith(self._held[: len(OPEN)])

    def _take(self, found: Written) -> bool:
        end = self._held.find(_END_THINK, found.end) if self._unopened != "no" else -1
        if end < 0 and self._unopened != "no" and not all(map(has_valid_arguments, found.calls)):
            end = self._held.find(_END_THINK)
        if end < 0:
            self.calls, self._held = found.calls, "" if found.calls else self._held[found.end :].lstrip()
        else:
            self._end_unopened(end)
        return True

    def _tag(self, is_whole: bool) -> bool:
        if self._fence or self._span:
            return self._show(1)
        if not is_whole and any(tag.startswith(self._held) for tags in _ASIDES.items() for tag in tags):
            return False
        if not self._aside:
            self._aside = next((end for start, end in _ASIDES.items() if self._held.startswith(start)), "")
        elif self._held.startswith(self._aside):
            self._aside = ""
        if self._unopened == "no":
            return self._show(1)
        if self._held.startswith(_THINK) and self._unopened == "maybe":
            # After other words it is being talked about, and so is its end.
            self._unopened = "no"
        elif self._held.startswith(_END_THINK):
            before, after = self._words[-1][-1] if self._words else "\n", self._held[len(_END_THINK) :][:1]
            if not (before in " \"'“‘(" and after and after in " \"'”’).,"):
                self._end_unopened(0)
                return True
        return self._show(1)

    def _end_unopened(self, end: int) -> None:
        self._flush()
        self.reasoning += self.text + self._held[:end]
        self._held = self._held[end + len(_END_THINK) :]
        self.was_unopened, self._unopened = True, "no"
        self._begin_answer()

    def _code(self, marks: str) -> bool:
        if self._fence:
            if self._at_line_start and marks.startswith(self._fence):
                self._fence = ""
        elif self._at_line_start and len(marks) >= 3:
            self._fence = marks
        elif marks[0] == "`" and self._span in ("", marks):
            self._span = "" if self._span else marks
        return self._show(len(marks))

    def _show(self, count: int) -> bool:
        piece, self._held = self._held[:count], self._held[count:]
        self._words.append(piece)
        self._shown.append(piece)
        self._has_words |= not piece.isspace()
        if piece.endswith("\n"):
            self._at_line_start, self._span, self._is_quotation = True, "", False
        elif piece.strip(" \t"):
            self._is_quotation |= self._at_line_start and piece.startswith(">")
            self._at_line_start = False
        return True

    def _flush(self) -> None:
        shown, self._shown = "".join(self._shown), []
        if shown:
            self._on_delta(Delta("reasoning" if self._unopened == "likely" else "text", shown))
