"""This module notices when a server dropped part of the prompt and answered anyway."""

import json
import re
from collections.abc import Iterator

from desktop_agent.core.model.messages import Call, Result, Text
from desktop_agent.core.model.provider import SMALLEST_WINDOW, Request, Usage
from .catalog.runners import Runner

_FAR_BELOW = 0.6
# How much of the guess is certain.
_SURE_SHARE = 0.8
_SMALLEST_DEFAULT = 4_096
# Indentation and ruled lines take almost no tokens.
_RUNS = re.compile(r"(\W)\1+")
_FIXES: dict[Runner | None, str] = {
    "ollama": "Raise the context length in Ollama’s settings, or set OLLAMA_CONTEXT_LENGTH to 64000, and restart it.",
    "lmstudio": "In LM Studio, load the model again with a larger context length.",
    "llamacpp": "Start llama-server with a larger --ctx-size.",
    None: "Give the model a larger context window on its server.",
}


class TruncationWatch:
    def __init__(self) -> None:
        self._last_whole = 0

    def window_shown_by(self, sent: int, usage: Usage, loaded: int) -> int:
        """Return the window that a cut prompt reveals, or 0. `loaded` is the size that the server states, or 0."""
        counted, before = usage.input_tokens, self._last_whole
        self._last_whole = sent
        # A lower count is not that of any full window.
        if counted < SMALLEST_WINDOW:
            return 0
        if loaded:
            is_cut = counted == loaded or counted < loaded < sent * _SURE_SHARE
        else:
            # Some servers count only what was not in their cache, and not all of those say so.
            is_the_new_part = before > 0 and 0.6 * (sent - before) < counted < 1.7 * (sent - before)
            is_cut = counted < sent * _FAR_BELOW and not (is_the_new_part or usage.cache_read_tokens)
        if not is_cut:
            return 0
        self._last_whole = 0
        # Windows come in powers of two, and a server may cut down to half of one.
        least = 1 << (counted - 1).bit_length()
        return loaded or (max(least, _SMALLEST_DEFAULT) if sent > _SMALLEST_DEFAULT else least)


def tokens_sent(request: Request) -> int:
    """Make a low guess from the characters, leaving out images and thinking, which some servers do not count."""
    return sum(len(_RUNS.sub(r"\1", text)) for text in _texts(request)) // 4


def warning_for(window: int, runner: Runner | None) -> str:
    return (
        f"The server dropped part of this conversation to fit a window of about {window:,} tokens, so the model "
        f"may have missed something. From here on the conversation is compacted to fit. {_FIXES[runner]}"
    )


def _texts(request: Request) -> Iterator[str]:
    yield request.system
    if request.tools_callable:
        yield from (json.dumps(vars(tool), ensure_ascii=False, separators=(",", ":")) for tool in request.tools)
    for message in request.messages:
        for part in message.parts:
            if isinstance(part, Text | Result | Call):
                yield part.arguments if isinstance(part, Call) else part.text
