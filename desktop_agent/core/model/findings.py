"""This module defines the results of a web search, and the interface of a provider that can make one."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from .provider import Reply


@dataclass(frozen=True)
class Hit:
    url: str
    title: str = ""
    snippet: str = ""


@dataclass(frozen=True)
class Findings:
    hits: tuple[Hit, ...] = ()
    # A model's or an engine's own words about the hits.
    answer: str = ""
    # In US dollars, beside the tokens.
    fee: float = 0.0
    # Why no search was made, as a sentence.
    failure: str = ""


class Searcher(ABC):
    @property
    @abstractmethod
    def can_search(self) -> bool:
        """Tell whether the provider's protocol has a search tool. Its server may still lack one."""

    @abstractmethod
    async def search(self, query: str) -> Reply:
        """Make one attempt to search, sending nothing of any conversation. Raise ProviderError if it fails."""

    @abstractmethod
    def findings_in(self, reply: Reply) -> Findings: ...
