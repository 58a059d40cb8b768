"""This provider answers from a model in a GGUF file, which the app runs itself."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.model.provider import SMALLEST_WINDOW, Delta, Model, Provider, ProviderError, Reply, Request
from desktop_agent.packs.errors import PackError
from desktop_agent.packs.progress import in_lines
from desktop_agent.providers.catalog.runners import Abilities
from .engine.program import Engine
from .engine.server import Say, Server
from .errors import LocalError
from .gguf import ModelFile, read_model_file
from .memory import fitting_window, total_memory
from .model_files import model_in

_NO_ENGINE = "llama.cpp is not installed. Choose the model again in Settings, under Local models, to install it."


class FileProvider(Provider):
    def __init__(self, model: Model, engine: Engine, server: Server, *, window: int | None, may_install: bool) -> None:
        self._path = Path(model.base_url)
        self.model = model_in(self._path, model.connection)
        self._engine, self._server = engine, server
        self._wanted_window, self._may_install = window, may_install
        self._cached: tuple[tuple[int, int] | None, ModelFile] | None = None

    async def warm_up(self) -> None:
        """Read only the header. The model loads at the first message, as the user may only be reading an old chat."""
        await self.context_window()

    async def context_window(self) -> int:
        with _as_provider_error():
            return (await run_in_thread(self._file_and_window))[1]

    async def list_models(self) -> list[str]:
        """Return the one model's name, or fail if the file or the engine is missing."""
        await self.context_window()
        if not await run_in_thread(self._engine.find):
            raise ProviderError(_NO_ENGINE, kind="rejected")
        return [self.model.name]

    async def abilities(self) -> Abilities:
        """Read the abilities from the file, without loading the model. Vision would take a second file."""
        with _as_provider_error():
            return Abilities(tools=(await run_in_thread(self._file_and_window))[0].template_has_tools, vision=False)

    async def goes_by_prompt(self) -> bool:
        wanted = self._server.tool_calls
        return not (await self.abilities()).tools if wanted == "auto" else wanted == "prompt"

    async def reply(self, request: Request, on_delta: Callable[[Delta], None]) -> Reply:
        def say(text: str) -> None:
            on_delta(Delta("progress", text))

        with _as_provider_error():
            file, window = await run_in_thread(self._file_and_window)
            program = await run_in_thread(self._engine.find) or await self._install(say)
            async with self._server.serving(program, file, window, say) as served:
                return await served.reply(request, on_delta)

    def _file_and_window(self) -> tuple[ModelFile, int]:
        stamp = None
        with contextlib.suppress(OSError, ValueError):
            status = self._path.stat()
            stamp = status.st_size, status.st_mtime_ns
        if not self._cached or self._cached[0] != stamp:
            self._cached = stamp, read_model_file(self._path)
        file = self._cached[1]
        if file.trained_window < SMALLEST_WINDOW:
            raise LocalError(f"{self._path.name} has a window of {file.trained_window} tokens, too few for a chat.")
        return file, self._wanted_window or fitting_window(file, total_memory())

    async def _install(self, say: Say) -> Path:
        if not self._may_install:
            raise LocalError(_NO_ENGINE)
        return await self._engine.install(in_lines(say))


@contextlib.contextmanager
def _as_provider_error() -> Iterator[None]:
    try:
        yield
    except PackError as error:
        raise ProviderError(str(error), kind="rejected") from error
