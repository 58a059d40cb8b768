"""The models that the app offers to download."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from desktop_agent.core.base.bundled import RESOURCES


@dataclass(frozen=True)
class Suggestion:
    title: str
    about: str
    repository: str
    file: str
    # When the list was written. The hub has the last word.
    size: int
    licence: str
    # The memory of the smallest computer that runs it with ease.
    memory_gb: int

    def suits(self, memory: int) -> bool:
        # A computer sold with 16 GB reports less, by what its firmware and graphics keep.
        return memory >= self.memory_gb * 0.85 * 2**30


def suggestions() -> list[Suggestion]:
    """Blocks. The least capable first."""
    return [Suggestion(**entry) for entry in json.loads((RESOURCES / "local_models.json").read_bytes())["models"]]


def best_for(memory: int, offered: Sequence[Suggestion]) -> Suggestion:
    return next((suggestion for suggestion in reversed(offered) if suggestion.suits(memory)), offered[0])
