"""This module tells whether the user or a search gave a URL. The model's own URLs could carry what it has read."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from desktop_agent.core.protocol.events import CallFinished, Entry, ModelReplied, UserMessage
from desktop_agent.core.protocol.tool import Batch
from .urls import LONGEST, normal

if TYPE_CHECKING:
    from httpx2 import URL

SEARCH_TOOL = "web_search"
# Searching and fetching a given URL share this kind, so that one answer can cover both.
KIND = "web"
SUBJECT = "search, and read pages that you or a search gave"

_WORD = re.compile(r"""[^\s<>"`“”«»，。、；：！？（）「」]+""")
_SCHEME = re.compile(r"https?://", re.IGNORECASE)
_PUNCTUATION = ".,;:!?'’‘*_()[]{}"


def was_given(url: "URL", batch: Batch) -> bool:
    wanted, hosts = str(url), (url.host, url.raw_host.decode("ascii"))
    said = (entry.text for entry in batch.root_history if isinstance(entry, UserMessage))
    words = (word for text in said for word in _WORD.findall(text.replace("](", " ")))
    likely = (word for word in words if len(word) <= LONGEST and any(host in word.lower() for host in hosts))
    if any(normal(reading) == wanted for word in likely for reading in _readings(word)):
        return True
    return wanted in _search_results(batch.history) or wanted in _search_results(batch.root_history)


def _readings(word: str) -> Iterator[str]:
    """Yield each URL that a word could mean, since punctuation at its end may be the sentence's or the URL's."""
    scheme = _SCHEME.search(word)
    word = word[scheme.start() :] if scheme else word.lstrip(_PUNCTUATION)
    if not scheme and "." not in word.rstrip(_PUNCTUATION):
        return
    for end in range(len(word), max(len(word.rstrip(_PUNCTUATION)), len(word) - 6) - 1, -1):
        yield word[:end]


def _search_results(history: Sequence[Entry]) -> Iterator[str]:
    searches: set[str] = set()
    for entry in history:
        if isinstance(entry, ModelReplied):
            searches = {call.id for call in entry.calls if call.name == SEARCH_TOOL}
        elif isinstance(entry, CallFinished) and entry.call in searches:
            yield from (source.place for source in entry.sources)
