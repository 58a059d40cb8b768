"""Each file tool states its name, description and arguments, and is given the places by which paths are judged."""

from desktop_agent.core.protocol.typed_tool import A, TypedTool
from desktop_agent.workspace.paths.judging import Places


class FileTool(TypedTool[A]):
    toolset = "files"
    name: str
    description: str
    arguments: type[A]

    def __init__(self, places: Places) -> None:
        super().__init__(self.name, self.description, self.arguments)
        self._places = places
