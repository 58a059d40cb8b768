"""A desk drives the file tools on a real folder, as the door does."""

from dataclasses import dataclass, field
from pathlib import Path

import pytest

from desktop_agent.core.protocol.tool import Action, Batch, Output, Tool, ToolError
from desktop_agent.features.files.feature import file_tools
from desktop_agent.workspace.paths.judging import Places


@dataclass
class Desk:
    folder: Path
    seen: dict[str, str] = field(default_factory=dict)
    private: tuple[Path, ...] = ()
    # These come in addition to the file tools.
    tools: list[Tool] = field(default_factory=list)

    def put(self, name: str, content: str | bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def names(self) -> list[str]:
        return sorted(path.relative_to(self.folder).as_posix() for path in self.folder.rglob("*"))

    def tree(self) -> dict[str, str]:
        """Return each file's text, and where each link leads."""
        paths = {name: self.folder / name for name in self.names()}
        return {
            name: f"-> {path.readlink().as_posix()}" if path.is_symlink() else path.read_text()
            for name, path in paths.items()
            if path.is_symlink() or path.is_file()
        }

    def fill(self, *names: str) -> None:
        """Create files that each hold their own name."""
        for name in names:
            self.put(name, name)

    def prepare_reply(self, *calls: tuple[str, dict]) -> list[Action]:
        tools = {tool.spec.name: tool for tool in (*file_tools(Places(self.private)), *self.tools)}
        session = self.folder.with_name("session")
        batch = Batch(workspace=self.folder, journal_folder=session, scratch=session / "scratch", seen=dict(self.seen))
        return [tools[name].prepare(arguments, batch) for name, arguments in calls]

    def prepare(self, tool: str, **arguments) -> Action:
        return self.prepare_reply((tool, arguments))[0]

    async def run(self, action: Action) -> Output:
        output = await action.run(lambda text: None)
        self.seen.update(output.seen)
        return output

    async def call(self, tool: str, **arguments) -> Output:
        return await self.run(self.prepare(tool, **arguments))

    async def refusal(self, tool: str, **arguments) -> ToolError:
        with pytest.raises(ToolError) as caught:
            await self.call(tool, **arguments)
        return caught.value


def moves(*pairs: str) -> list[dict[str, str]]:
    return [dict(zip(("source", "target"), pair.split(">"), strict=True)) for pair in pairs]
