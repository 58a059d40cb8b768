"""The app's own model server starts on demand, holds one model at a time, and ends when idle."""

import asyncio
import contextlib
import secrets
import socket
import time
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from typing import TYPE_CHECKING

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.base.wording import byte_size
from desktop_agent.core.model.provider import Model, Provider, ProviderError
from desktop_agent.features.local_models.errors import LocalError
from desktop_agent.features.local_models.gguf import ModelFile
from desktop_agent.features.local_models.loopback import HOST, page_at
from desktop_agent.packs.process import Process
from desktop_agent.workspace.commands.trees.tree import Launch
from .causes import cause_of
from .program import Engine

if TYPE_CHECKING:
    from desktop_agent.providers.connect import ToolCalls

IDLE_SECONDS = 600.0
LOADING_SECONDS = 900.0
_REPORT_SECONDS = 5
# A broken stream is noticed before the end of the process that broke it.
_DYING_SECONDS = 2.0
# As variables, because a version that lacks one of these would refuse it as an option.
_TUNING = {
    "LLAMA_OFFLINE": "1",
    "LLAMA_ARG_UI": "0",
    "LLAMA_ARG_WEBUI": "0",
    "LLAMA_ARG_CACHE_RAM": "512",
    # It reports its progress through a prompt after each batch, and computes 512 tokens at a time anyway.
    "LLAMA_ARG_BATCH": "512",
}

Say = Callable[[str], None]


class _Loaded:
    def __init__(
        self, program: Path, file: ModelFile, window: int, inherited: dict[str, str], tool_calls: "ToolCalls"
    ) -> None:
        self.file, self.window, self.port = file, window, _free_port()
        self.is_ready = False
        secret = secrets.token_urlsafe(32)

        async def key() -> str:
            return secret

        arguments = [str(program), "--model", str(file.path), "--alias", "model", "--ctx-size", str(window)]
        arguments += ["--host", HOST, "--port", str(self.port), "--parallel", "1", "--jinja"]
        # The user's own settings for llama.cpp are meant for another server, and could open this one up.
        environment = {name: value for name, value in inherited.items() if not name.upper().startswith("LLAMA_")}
        # Anyone on the computer can read a command line, but not the environment.
        self.process = Process(Launch(arguments, program.parent, environment | _TUNING | {"LLAMA_API_KEY": secret}))
        served = Model(name="model", protocol="chat", base_url=f"http://{HOST}:{self.port}/v1")
        from desktop_agent.providers.connect import make_provider

        self.provider: Provider = make_provider(served, key, tool_calls=tool_calls)

    @property
    def is_running(self) -> bool:
        return not (self.process.stopping or self.process.is_gone)


class Server:
    def __init__(self, engine: Engine, tool_calls: "ToolCalls") -> None:
        self._engine, self.tool_calls = engine, tool_calls
        self._loaded: _Loaded | None = None
        # The engine answers one request at a time, so the others may as well wait here, where they can say so.
        self._in_use = asyncio.Lock()
        self._idle: asyncio.TimerHandle | None = None

    @contextlib.asynccontextmanager
    async def serving(self, program: Path, file: ModelFile, window: int, say: Say) -> AsyncIterator[Provider]:
        if self._in_use.locked():
            say("Waiting for the model to finish another request…")
        async with self._in_use:
            if self._idle:
                self._idle.cancel()
            try:
                loaded = await self._load(program, file, window, say)
                try:
                    yield loaded.provider
                except ProviderError as error:
                    if error.kind in ("unreachable", "broken_stream") and await loaded.process.gone(_DYING_SECONDS):
                        raise _crash(loaded) from error
                    raise
            finally:
                if self._loaded:
                    self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._loaded.process.stop)

    async def unload(self, only: Path | None = None) -> None:
        """End the server, unless `only` names another model, and return when the memory is free."""
        if (loaded := self._loaded) and only in (None, loaded.file.path):
            if self._idle:
                self._idle.cancel()
            loaded.process.stop()
            await loaded.process.gone()
            await loaded.provider.close()

    async def _load(self, program: Path, file: ModelFile, window: int, say: Say) -> _Loaded:
        loaded = self._loaded
        if not (loaded and loaded.is_running and (loaded.file, loaded.window) == (file, window)):
            await self.unload()
            environment = await run_in_thread(self._engine.environment)
            self._loaded = loaded = _Loaded(program, file, window, environment, self.tool_calls)
        if not loaded.is_ready:
            await _wait_until_ready(loaded, say)
        return loaded


async def _wait_until_ready(loaded: _Loaded, say: Say) -> None:
    name, began, said = loaded.file.path.stem, time.monotonic(), -1
    while not await run_in_thread(lambda: page_at(loaded.port, "/health", 2)):
        waited = int(time.monotonic() - began) // _REPORT_SECONDS * _REPORT_SECONDS
        if waited != said:
            said = waited
            say(f"Loading {name} ({byte_size(loaded.file.size)})…" + (f" {waited} s" if waited else ""))
        if await loaded.process.gone(0.1):
            raise LocalError(f"llama.cpp could not load {name}. {cause_of(loaded.process)}")
        if time.monotonic() - began > LOADING_SECONDS:
            loaded.process.stop()
            raise LocalError(f"{name} had not loaded after {LOADING_SECONDS / 60:.0f} minutes. Choose a smaller model.")
    loaded.is_ready = True


def _crash(loaded: _Loaded) -> ProviderError:
    name = loaded.file.path.stem
    if loaded.process.stopping:
        return ProviderError(f"{name} was unloaded while it was answering.")
    return ProviderError(f"llama.cpp stopped while running {name}. {cause_of(loaded.process)}", retryable=True)


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return int(probe.getsockname()[1])
