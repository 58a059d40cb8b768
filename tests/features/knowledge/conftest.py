import os
from dataclasses import dataclass
from pathlib import Path

import pytest

from desktop_agent.config.directories import Directories
from desktop_agent.config.settings_store import SettingsStore
from desktop_agent.features.knowledge.index import extraction
from desktop_agent.features.knowledge.knowledge_base import KnowledgeBase
from desktop_agent.packs.store import Packs


@dataclass
class ModelStore:
    folder: Path
    base: KnowledgeBase
    # The programs on its path are the ones that the knowledge base finds.
    environment: dict[str, str]

    def put(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    async def add(self, name=""):
        await self.base.add(self.folder / name)
        await self.base.completed()

    async def update(self, **how):
        self.base.update(**how)
        await self.base.completed()

    async def search(self, query):
        return await self.base.search(query, patience=None)

    async def names(self, query):
        return [passage.path.name for passage in await self.search(query)]

    async def problems(self):
        return {problem.path.name: problem.cause for problem in (await self.base.overview()).problems}


@pytest.fixture
async def shelf(folder):
    directories = Directories.find()
    environment = {**os.environ, "PATH": ""}
    packs = Packs(directories.data / "packs", environment.copy)
    base = KnowledgeBase(directories, SettingsStore(directories.settings_file), packs)
    yield ModelStore(folder, base, environment)
    await base.close()


@pytest.fixture
def reads(monkeypatch):
    """Collect the name of each file that goes to the real reader."""
    names, read = [], extraction.read_document
    monkeypatch.setattr(extraction, "read_document", lambda path, *rest: names.append(path.name) or read(path, *rest))
    return names
