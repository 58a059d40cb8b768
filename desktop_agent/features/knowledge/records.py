from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from desktop_agent.core.base.wording import counted, printable


class KnowledgeError(Exception):
    """The message is for the user."""


class DamagedIndexError(KnowledgeError):
    pass


@dataclass(frozen=True)
class Passage:
    path: Path
    # Such as "page 3". Empty where a document has no parts to name.
    location: str
    text: str
    # What the index lacks of its file, if anything.
    gap: str = ""

    @property
    def place(self) -> str:
        return printable(f"{self.path}, {self.location}" if self.location else str(self.path))


@dataclass(frozen=True)
class Problem:
    path: Path
    cause: str


@dataclass(frozen=True)
class Folder:
    path: Path
    documents: int = 0
    passages: int = 0
    problems: int = 0
    available: bool = True

    @property
    def contents(self) -> str:
        if not self.available:
            return "Cannot be reached"
        return f"{counted(self.documents, 'document')}, {counted(self.passages, 'passage')}"


@dataclass(frozen=True)
class Overview:
    folders: tuple[Folder, ...] = ()
    # Only the first ones, where there are very many.
    problems: tuple[Problem, ...] = ()
    problem_count: int = 0
    documents: int = 0


@dataclass(frozen=True)
class Activity:
    phase: Literal["idle", "waiting", "looking", "reading", "stopped", "failed"] = "idle"
    # Of the files that are new or changed.
    done: int = 0
    total: int = 0
    failure: str = ""

    @property
    def busy(self) -> bool:
        return self.phase in ("waiting", "looking", "reading")

    @property
    def sentence(self) -> str:
        return {
            "idle": "",
            "waiting": "Another copy of Desktop Agent is indexing.",
            "looking": "Looking for new and changed files.",
            "reading": f"Indexing: {self.done:,} of {self.total:,} files read.",
            "stopped": "Indexing was stopped before it had finished.",
            "failed": self.failure,
        }[self.phase]
