"""The store lists, adds and removes the models and the engine that the app keeps in its data folder."""

import contextlib
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from desktop_agent.core.base.threads import run_in_thread, run_to_completion
from desktop_agent.packs.download import download, unfinished_parts
from desktop_agent.packs.errors import require_room
from desktop_agent.packs.pack import PackFile
from desktop_agent.packs.progress import Report
from desktop_agent.packs.store import Packs
from .engine.program import ENGINE, Engine
from .engine.server import Server
from .errors import LocalError
from .gguf import ModelFile, read_model_file
from .memory import total_memory
from .suggestions import Suggestion, best_for, suggestions

if TYPE_CHECKING:
    from desktop_agent.providers.connect import ToolCalls


@dataclass(frozen=True)
class Item:
    path: Path
    # None for a file that the user picked.
    suggestion: Suggestion | None
    is_whole: bool
    bytes_here: int


@dataclass(frozen=True)
class Inventory:
    items: tuple[Item, ...]
    best: Suggestion
    memory: int
    has_engine: bool
    # The app's own copy, and the downloads.
    engine_bytes: int
    model_bytes: int


class ModelStore:
    def __init__(self, folder: Path, packs: Packs, tool_calls: "ToolCalls") -> None:
        self.engine = Engine(packs, folder / "engine")
        self.server = Server(self.engine, tool_calls)
        self._models = folder / "models"

    def inventory(self, chosen_files: Collection[Path]) -> Inventory:
        """List what is here and what can be downloaded. This blocks."""
        offered, memory = suggestions(), total_memory()
        known: dict[Path, Suggestion | None] = {self._models / each.file: each for each in offered}
        # A later version may suggest other models, and the earlier downloads must still be removable.
        others = dict.fromkeys(path for path in (*chosen_files, *self._models.glob("*.gguf")) if path not in known)
        items = tuple(self._item(path, suggestion) for path, suggestion in (others | known).items())
        return Inventory(
            items=items,
            best=best_for(memory, offered),
            memory=memory,
            has_engine=self.engine.find() is not None,
            engine_bytes=self.engine.disk_use(),
            model_bytes=sum(item.bytes_here for item in items if self.owns(item.path)),
        )

    def owns(self, path: Path) -> bool:
        return path.parent == self._models

    async def fetch(self, item: Item, source: PackFile, report: Report) -> None:
        """Install the engine, then download the model. If the engine cannot run here, gigabytes are saved."""

        def check_room() -> None:
            rest = max(source.size - self._item(item.path, None).bytes_here, 0)
            if self.engine.find():
                require_room(self._models, rest, item.path.name)
            else:
                require_room(self._models, rest + ENGINE.installed_bytes, f"{item.path.name} with llama.cpp")

        await run_in_thread(check_room)
        await self.engine.install(report)
        await download(source, item.path, report)

    async def make_ready(self, path: Path, report: Report) -> ModelFile:
        file = await run_in_thread(lambda: read_model_file(path))
        await self.engine.install(report)
        return file

    async def remove(self, path: Path) -> None:
        """Unload the model, and delete it unless it is a file of the user's own."""

        def delete() -> None:
            try:
                for file in (path, *unfinished_parts(path)):
                    file.unlink(missing_ok=True)
            except OSError as error:
                raise LocalError(f"{error.filename} could not be deleted: {error.strerror}.") from error

        await self.server.unload(path)
        if self.owns(path):
            await run_to_completion(delete)

    async def remove_engine(self) -> None:
        await self.server.unload()
        await run_to_completion(self.engine.remove)

    def _item(self, path: Path, suggestion: Suggestion | None) -> Item:
        sizes = {}
        for file in (path, *(unfinished_parts(path) if self.owns(path) else ())):
            with contextlib.suppress(OSError, ValueError):
                sizes[file] = file.stat().st_size
        return Item(path, suggestion, path in sizes, sum(sizes.values()))
