"""This module describes a server before it starts, and reads the `mcpServers` files that list servers."""

import json
import os
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from desktop_agent.core.base.errors import SessionError

_VARIABLE = re.compile(r"\$\{(?:env:)?([A-Za-z_]\w*)(?::-([^}]*))?\}")
_ONLY_A_VARIABLE = re.compile(r"(?:(?:Bearer|Basic|token) )?\$\{(?:env:)?[A-Za-z_]\w*\}")
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)


@dataclass(frozen=True, kw_only=True)
class ServerConfig:
    name: str
    command: str = ""
    args: tuple[str, ...] = ()
    cwd: str = ""
    url: str = ""
    # The transport that came before streamable HTTP.
    sse: bool = False
    # A command's environment variables, or an address's headers. None stands for a value in the keyring.
    values: dict[str, str | None] = field(default_factory=dict, repr=False)
    # The keyring's entry for those.
    secrets: str = ""
    enabled: bool = True
    disabled_tools: frozenset[str] = frozenset()
    trust_read_only: bool = False

    @property
    def target(self) -> str:
        """Return the command line or the address."""
        join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
        return self.url or join([self.command, *self.args])

    def starts_like(self, other: "ServerConfig") -> bool:
        return replace(self, disabled_tools=other.disabled_tools, trust_read_only=other.trust_read_only) == other

    def check(self) -> None:
        if not (self.name.strip() and self.name.isprintable() and len(self.name) <= 100):
            raise SessionError("A server needs a name, of one line and at most 100 characters.")
        if bool(self.command) == bool(self.url):
            raise SessionError(f"“{self.name}” needs either a command or an address.")
        if self.url and not _VARIABLE.search(self.url) and not _is_web_address(self.url):
            raise SessionError(f"The address of “{self.name}” must look like https://example.com/mcp.")
        if self.url and (odd := [name for name in self.values if not _HEADER_NAME.fullmatch(name)]):
            raise SessionError(f"Header {list(self.values).index(odd[0]) + 1} of “{self.name}” has no valid name.")

    def as_json(self) -> dict[str, Any]:
        entry = {
            "type": "sse" if self.sse else "",
            "command": self.command,
            "args": self.args,
            "cwd": self.cwd,
            "url": self.url,
            "headers" if self.url else "env": self.values,
            "keyring": self.secrets,
            "disabled": not self.enabled,
            "disabledTools": sorted(self.disabled_tools),
            "trustReadOnly": self.trust_read_only,
        }
        return {key: value for key, value in entry.items() if value}


def names_a_variable(value: str) -> bool:
    """Tell whether the value only refers to an environment variable, and so holds no secret itself."""
    return bool(_ONLY_A_VARIABLE.fullmatch(value))


def expand(text: str, found: set[str]) -> str:
    """Fill in `${NAME}` and `${NAME:-default}`, and add what the environment gave to `found`."""

    def value(match: re.Match[str]) -> str:
        if given := os.environ.get(match[1]):
            found.add(given)
        elif match[2] is None:
            raise SessionError(f"It needs the environment variable {match[1]}, which is not set.")
        return given or match[2]

    return _VARIABLE.sub(value, text)


def read_document(path: Path) -> dict[str, Any]:
    try:
        document = json.loads(path.read_bytes())
    except OSError as error:
        raise SessionError(f"The MCP file {path} cannot be read: {error.strerror}.") from None
    except json.JSONDecodeError as error:
        raise SessionError(f"The MCP file {path} is not valid JSON: {error.msg}, at line {error.lineno}.") from None
    except (ValueError, RecursionError):
        raise SessionError(f"The MCP file {path} is not valid JSON.") from None
    return document if isinstance(document, dict) else {}


def servers_in(document: dict[str, Any], path: Path, *, own: bool) -> list[ServerConfig]:
    """Return the servers in a document. Only the app's own file can grant trust or point into the keyring."""
    entries = document.get("mcpServers", document.get("servers"))
    if not isinstance(entries, dict):
        raise SessionError(f"The MCP file {path} has no “mcpServers” object.")
    try:
        return [_server(name, entry, own) for name, entry in entries.items()]
    except SessionError as error:
        raise SessionError(f"The MCP file {path} has a mistake. {error}") from None


def read_servers(path: Path) -> list[ServerConfig]:
    """Read the servers in another program's file. This blocks."""
    return servers_in(read_document(path), path, own=False)


def _server(name: str, entry: Any, own: bool) -> ServerConfig:
    if not isinstance(entry, dict):
        raise SessionError(f"“{name}” must be an object.")

    def get(key: str, kind: type) -> Any:
        value = kind() if entry.get(key) is None else entry[key]
        if not isinstance(value, kind):
            wanted = {str: "text", list: "a list", dict: "an object", bool: "true or false"}[kind]
            raise SessionError(f"“{key}” of “{name}” must be {wanted}.")
        return value

    def text(value: Any) -> str:
        return value if isinstance(value, str) else json.dumps(value)

    url = get("url", str) or get("serverUrl", str) or get("httpUrl", str)
    values = get("headers" if url else "env", dict)
    config = ServerConfig(
        name=name,
        command=get("command", str),
        args=tuple(map(text, get("args", list))),
        cwd=get("cwd", str),
        url=url,
        sse=bool(url) and get("type", str) == "sse",
        values={key: None if v is None else text(v) for key, v in values.items() if own or v is not None},
        secrets=get("keyring", str) if own else "",
        enabled=not get("disabled", bool),
        disabled_tools=frozenset(map(text, get("disabledTools", list))),
        trust_read_only=own and get("trustReadOnly", bool),
    )
    config.check()
    return config


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
