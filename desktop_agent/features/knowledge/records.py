from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from desktop_agent.core.base.wording import counted, printable

Phase = Literal["idle", "waiting", "looking", "reading", "rereading", "meanings", "recognising", "stopped", "failed"]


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
    # Its text was recognised in a picture, so it can have mistakes.
    recognised: bool = False
    # It was found only because its meaning is near, so it may be about something else.
    by_meaning: bool = False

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
    phase: Phase = "idle"
    # Of the files or passages that the phase works on.
    done: int = 0
    total: int = 0
    failure: str = ""

    @property
    def busy(self) -> bool:
        return self.phase not in ("idle", "stopped", "failed")

    @property
    def sentence(self) -> str:
        return {
            "idle": "",
            "waiting": "Another copy of Desktop Agent is indexing.",
            "looking": "Looking for new and changed files.",
            "reading": f"Indexing: {self.done:,} of {self.total:,} files read.",
            "rereading": f"Reading files again with the newer readers: {self.done:,} of {self.total:,} files.",
            "meanings": f"Preparing the search by meaning: {self.done:,} of {self.total:,} passages.",
            "recognising": f"Recognising text in scans and pictures: {self.done:,} of {self.total:,} files.",
            "stopped": "Indexing was stopped before it had finished.",
            "failed": self.failure,
        }[self.phase]

    @property
    def warning(self) -> str:
        """Say what a search may miss at present."""
        if self.phase == "meanings":
            return f"Some passages can be found only by their words so far. {self.sentence}"
        return f"Some files may be missing. {self.sentence}" if self.sentence else ""
