"""Each file tool states its name, description and arguments, and is given the places by which paths are judged."""

from typing import TYPE_CHECKING

from desktop_agent.core.protocol.typed_tool import A, TypedTool
from desktop_agent.workspace.paths.judging import Places

if TYPE_CHECKING:
    from desktop_agent.documents.scans.recognition import Recogniser


class FileTool(TypedTool[A]):
    toolset = "files"
    name: str
    description: str
    arguments: type[A]

    def __init__(self, places: Places, recogniser: "Recogniser | None" = None) -> None:
        super().__init__(self.name, self.description, self.arguments)
        self._places = places
        self._recogniser = recogniser
