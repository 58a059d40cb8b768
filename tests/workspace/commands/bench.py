"""Drives the command tools on a real folder, as the door does."""

import os
import sys
from dataclasses import dataclass, field
from pathlib import Path

import psutil
import pytest

from desktop_agent.core.protocol.tool import Action, Batch, Output
from desktop_agent.features.commands.tools import command_tools
from desktop_agent.workspace.commands.shell import SandboxStatus, Shell
from desktop_agent.workspace.paths.judging import Places

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="the commands are for a POSIX shell")


class OpenShell(Shell):
    """As on a system with no sandbox."""

    def sandbox(self):
        return SandboxStatus("none", "There is no sandbox.")


@dataclass
class Bench:
    folder: Path
    shell: Shell
    session: str = "first"
    live: list[str] = field(default_factory=list)
    others: tuple[Path, ...] = ()
    scratch: Path | None = None

    def prepare(self, tool: str, **arguments) -> Action:
        tools = {tool.spec.name: tool for tool in command_tools(Places(self.shell.private), self.shell)}
        batch = Batch(workspace=self.folder, folders=self.others, scratch=self.scratch, session=self.session, seen={})
        return tools[tool].prepare(arguments, batch)

    async def call(self, tool: str, **arguments) -> Output:
        return await self.prepare(tool, **arguments).run(self.live.append)

    async def run(self, command: str, **arguments) -> Output:
        return await self.call("run_command", command=command, **arguments)

    async def python(self, code: str, **arguments) -> Output:
        return await self.call("run_python", code=code, **arguments)

    def processes(self) -> list[psutil.Process]:
        """Those that work in the folder."""
        return [p for p in psutil.process_iter(["cwd"]) if p.info["cwd"] == str(self.folder) and p.pid != os.getpid()]


def put(path: Path, text: str, *, executable: bool = False) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    if executable:
        path.chmod(0o755)
    return path
