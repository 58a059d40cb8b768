"""This module gives the index what the packs add: the embedding model and the text recogniser. Everything blocks."""

from pathlib import Path
from typing import Any

from desktop_agent.documents.scans.recognition import Recogniser
from desktop_agent.packs.store import Packs
from .meaning.engine import Engine
from .meaning.pack import MEANING
from .records import KnowledgeError


class Extras:
    def __init__(self, packs: Packs, cache: Path) -> None:
        self._packs = packs
        self.engine = Engine()
        self.recogniser = Recogniser(packs, cache)
        # Why the engine failed. It is not tried again until this is cleared.
        self.failure = ""

    def model(self) -> Path | None:
        """Return the folder of the embedding model, if it is installed and works."""
        if not (folder := self._packs.folder_of(MEANING)):
            self.engine.release()
        return None if self.failure else folder

    def ask(self, *request: str) -> Any:
        """Give the engine a job. The answer is None if there is no model, or if it fails."""
        try:
            return self.engine.ask(folder, *request) if (folder := self.model()) else None
        except KnowledgeError as error:
            self.failure = str(error) if self.model() else ""
            return None
