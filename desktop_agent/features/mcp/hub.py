"""The hub keeps all the MCP servers of one process."""

import asyncio
import contextlib
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

from desktop_agent.config.directories import Directories
from desktop_agent.config.secrets.keys import Keys
from desktop_agent.core.base.errors import SessionError, log_failure
from desktop_agent.core.base.threads import run_in_thread, run_to_completion
from .config import ServerConfig, read_servers
from .connection.server import START_SECONDS, Server, ServerContext
from .saved import SavedServers, Servers
from .vault import Vault


class McpHub:
    """Use this on one event loop. A change to a server raises SessionError, or returns the user's warning or ""."""

    def __init__(
        self,
        directories: Directories,
        keys: Keys,
        extra_files: tuple[Path, ...],
        secret_variables: Callable[[], Collection[str]],
    ) -> None:
        self.servers: tuple[Server, ...] = ()
        # Why the saved servers could not be read.
        self.file_problem = ""
        self._saved = SavedServers(directories.config / "mcp.json")
        self._extra_files = extra_files
        self._vault = Vault(keys, directories.data / "mcp" / "sign-ins")
        self._context = ServerContext(
            vault=self._vault,
            folder=directories.data / "mcp" / "work",
            secret_variables=secret_variables,
            changed=self._changed,
        )
        self._listeners: list[Callable[[], object]] = []
        self._has_changed = asyncio.Event()
        self._leaving: list[Server] = []
        self._in_order = asyncio.Lock()
        self._started = self._closed = False

    async def start(self) -> None:
        """Read the configuration, and start the servers in the background."""
        async with self._in_order:
            if self._started:
                return
            extra = await run_in_thread(
                lambda: {c.name: (c, path) for path in self._extra_files for c in read_servers(path)}
            )
            saved: Servers = {}
            try:
                saved = await run_in_thread(self._saved.read)
            except SessionError as error:
                self.file_problem = str(error)
            self._started = True
            self.servers = tuple(self._launched(config, path) for config, path in extra.values())
            self._match_saved(saved)

    async def settled(self) -> None:
        """Wait until each server has connected or failed, but give up on one that waits for the keyring."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(START_SECONDS + 15):
                while any(server.state == "starting" for server in self.servers):
                    self._has_changed.clear()
                    await self._has_changed.wait()

    def problems(self) -> list[str]:
        troubles = (server.trouble for server in self.servers if server.state != "off")
        return list(filter(None, (self.file_problem, *troubles)))

    def listen(self, callback: Callable[[], object]) -> Callable[[], None]:
        """Call `callback` on the event loop when a server, its state or its tools change. Return how to stop that."""
        self._listeners.append(callback)
        return lambda: self._listeners.remove(callback)

    async def close(self) -> None:
        self._closed = True
        for server in self.servers:
            server.stop()
        for server in (*self.servers, *self._leaving):
            await server.stopped()

    def named(self, name: str) -> Server | None:
        return next((server for server in self.servers if server.name == name), None)

    async def save(self, config: ServerConfig, replacing: Server | None = None) -> str:
        """Add a server, or put it in the place of a saved one, and start it."""
        config.check()
        await self.start()
        async with self._in_order:
            old = replacing.config if replacing else None
            taken = SessionError(f"There is already a server named “{config.name}”.")
            if self.named(config.name) not in (None, replacing):
                raise taken
            sealed, warning = await self._vault.seal(config)

            def put(servers: Servers) -> Servers:
                if config.name in servers and not (old and old.name == config.name):
                    raise taken
                kept = (sealed if old and name == old.name else other for name, other in servers.items())
                return {each.name: each for each in (*kept, sealed)}

            try:
                await self._update(put)
            except SessionError:
                await self._vault.forget_values(sealed)
                raise
            if old:
                await self._vault.forget_values(old)
                if (old.name, old.url) != (config.name, config.url):
                    await self._vault.forget_sign_in(old)
            return warning

    async def adjust(self, server: Server, **switches: Any) -> str:
        """Set `enabled` or `trust_read_only`. For a --mcp-config server it lasts for this run."""
        return await self._change(server, lambda config: replace(config, **switches))

    async def switch_tool(self, server: Server, name: str, on: bool) -> str:
        return await self._change(
            server, lambda c: replace(c, disabled_tools=c.disabled_tools - {name} if on else c.disabled_tools | {name})
        )

    async def remove(self, server: Server) -> str:
        async with self._in_order:
            await self._update(lambda saved: {name: c for name, c in saved.items() if name != server.name})
            await server.stopped()
            return await self._vault.forget_values(server.config) or await self._vault.forget_sign_in(server.config)

    async def sign_out(self, server: Server) -> str:
        server.stop()
        await server.stopped()
        warning = await self._vault.forget_sign_in(server.config)
        if not self._closed:
            server.start()
        return warning

    async def _change(self, server: Server, change: Callable[[ServerConfig], ServerConfig]) -> str:
        async with self._in_order:
            if server.source:
                self._reconfigure(server, change(server.config))
                self._changed()
            else:
                await self._update(lambda saved: {n: change(c) if n == server.name else c for n, c in saved.items()})
        return ""

    async def _update(self, change: Callable[[Servers], Servers]) -> None:
        saved = await run_to_completion(lambda: self._saved.update(change))
        self.file_problem = ""
        self._match_saved(saved)

    def _match_saved(self, saved: Servers) -> None:
        """Start, change and stop servers to match the saved list. A --mcp-config server hides a saved namesake."""
        extra = {server.name: server for server in self.servers if server.source}
        present = {server.name: server for server in self.servers if not server.source}
        kept = []
        for name, config in saved.items():
            if server := present.pop(name, None):
                self._reconfigure(server, config)
            if name not in extra:
                kept.append(server or self._launched(config))
        for server in present.values():
            server.stop()
            self._leaving.append(server)
        self.servers = (*kept, *extra.values())
        self._changed()

    def _launched(self, config: ServerConfig, source: Path | None = None) -> Server:
        server = Server(config, self._context, source)
        if not self._closed:
            server.start()
        return server

    def _reconfigure(self, server: Server, config: ServerConfig) -> None:
        same, server.config = server.config.starts_like(config), config
        if not (same or self._closed):
            server.start()

    def _changed(self) -> None:
        self._has_changed.set()
        for listener in list(self._listeners):
            try:
                listener()
            except Exception as error:
                log_failure("A listener to the MCP servers failed", error)
