"""The user's own list of servers is kept in `mcp.json`, beside the settings."""

import json
from collections.abc import Callable
from pathlib import Path

from desktop_agent.core.base.atomic import replace_file
from desktop_agent.core.base.errors import SessionError
from .config import ServerConfig, read_document, servers_in

VERSION = 1
Servers = dict[str, ServerConfig]


class SavedServers:
    """Everything here blocks. A file that cannot be read is never written over."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self) -> Servers:
        if not self._path.exists():
            return {}
        document = read_document(self._path)
        if document.get("version", VERSION) != VERSION:
            raise SessionError(f"The MCP file {self._path} is from a newer Desktop Agent. Update to use it.")
        return {config.name: config for config in servers_in(document, self._path, own=True)}

    def update(self, change: Callable[[Servers], Servers]) -> Servers:
        """Apply `change` to the file as it is now, since another process may have changed it."""
        from filelock import FileLock

        try:
            self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            with FileLock(self._path.with_suffix(".lock"), timeout=10):
                servers = change(self.read())
                document = {"version": VERSION, "mcpServers": {name: c.as_json() for name, c in servers.items()}}
                replace_file(self._path, json.dumps(document, indent=2).encode() + b"\n")
        except OSError as error:
            raise SessionError(f"{self._path} could not be saved: {error.strerror or 'it is in use'}.") from None
        return servers
