"""A command's output, in bounded memory: its start, its end, and what has not been shown yet."""

import threading
from collections.abc import Callable

from desktop_agent.core.base.cut_words import without_first_word, without_last_word
from desktop_agent.core.base.wording import byte_size

from .decoding import Decoder, as_last_drawn, from_whole_character, unfinished_length

HEAD_BYTES = 16_000
TAIL_BYTES = 32_000
LIVE_BYTES = 4_000


class Capture:
    """Safe to use from any thread."""

    def __init__(self, masked: Callable[[str], str] = str) -> None:
        self.masked = masked
        self._lock = threading.Lock()
        self._decoder = Decoder()
        self._head = b""
        self._tail = b""
        self._shown = 0
        self.size = 0

    def add(self, content: bytes) -> None:
        with self._lock:
            self._head += content[: HEAD_BYTES - len(self._head)]
            self._tail = (self._tail + content[-TAIL_BYTES:])[-TAIL_BYTES:]
            self.size += len(content)

    def text(self) -> str:
        return self.since(0, finished=True)[0]

    def since(self, start: int, *, finished: bool) -> tuple[str, int]:
        """The text from a position on, and the position to go on from."""
        with self._lock:
            head, tail, size = self._head[start:], self._tail, self.size
        missing = size - len(tail) - start - len(head)
        if missing <= 0:
            head, tail = b"", head + tail[-missing:]
        else:
            head, tail = head[: len(head) - unfinished_length(head)], from_whole_character(tail)
        held = 0 if finished else unfinished_length(tail)
        text = self._decoder.decode(tail[: len(tail) - held])
        if missing > 0:
            opening = without_last_word(self._decoder.decode(head))
            text = f"{opening}\n[{byte_size(missing)} of output left out]\n{without_first_word(text)}"
        return self.masked(as_last_drawn(text)), size - held

    def take_live(self, *, finished: bool) -> str:
        """What was printed since the last call, or only the end of it."""
        with self._lock:
            fresh, size = self.size - self._shown, self.size
            content = self._tail[-min(fresh, LIVE_BYTES) :] if fresh else b""
        skipped = fresh - len(content)
        if skipped:
            content = from_whole_character(content)
        # A carriage return may be the first half of a line's ending.
        held = 0 if finished else unfinished_length(content) or int(content.endswith(b"\r"))
        self._shown = size - held
        text = self._decoder.decode(content[: len(content) - held]).replace("\r\n", "\n").replace("\r", "\n")
        text = self.masked(text)
        return f"\n[{byte_size(skipped)} not shown]\n{without_first_word(text)}" if skipped else text
