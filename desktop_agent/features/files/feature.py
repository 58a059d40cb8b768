from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from desktop_agent.core.protocol.budget import SMALL_WINDOW
from desktop_agent.core.protocol.tool import Tool, built_in_names
from desktop_agent.core.steps.briefing import FOLDER_TOPIC
from desktop_agent.features.base import Feature, SessionScope, Toolset

if TYPE_CHECKING:
    from desktop_agent.documents.scans.recognition import Recogniser
    from desktop_agent.workspace.paths.judging import Places


class Files(Feature):
    toolset = Toolset("files", title="Files")

    def tools(self, scope: SessionScope) -> Sequence[Tool]:
        from desktop_agent.documents.scans.recognition import Recogniser

        return file_tools(self.host.places(), Recogniser(self.host.packs, self.host.directories.cache))

    def notes(self, scope: SessionScope) -> Mapping[str, str]:
        from .agents_md import agents_note
        from .folder_note import folder_note

        places = self.host.places()
        notes = {"agents_md": agents_note(self.host.memories, places, scope.workspace, scope.window)}
        if scope.window < SMALL_WINDOW and "list_files" in built_in_names(scope.offered):
            notes[FOLDER_TOPIC] = folder_note(scope.workspace, places)
        return notes


def file_tools(places: "Places", recogniser: "Recogniser | None" = None) -> list[Tool]:
    from .tools.append_file import AppendFile
    from .tools.copy_files import CopyFiles
    from .tools.delete_files import DeleteFiles
    from .tools.edit_file import EditFile
    from .tools.list_files import ListFiles
    from .tools.move_files import MoveFiles
    from .tools.read_file import ReadFile
    from .tools.search_files import SearchFiles
    from .tools.write_file import WriteFile

    kinds = (ReadFile, ListFiles, SearchFiles, WriteFile, EditFile, AppendFile, MoveFiles, DeleteFiles, CopyFiles)
    return [kind(places, recogniser) for kind in kinds]
