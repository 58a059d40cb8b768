"""The tools that ship with the app."""

from dataclasses import replace

from ..bundled import prompt
from ..core.tool import Tool
from ..workspace.commands.shell import Shell
from ..workspace.memory import Memories
from ..workspace.paths import Places
from ..workspace.unconfirmed import Unconfirmed
from .append_file import AppendFile
from .commands import command_tools
from .delegate import Delegate
from .delete_files import DeleteFiles
from .edit_file import EditFile
from .list_files import ListFiles
from .memory import memory_tools
from .move_files import MoveFiles
from .plan import UpdatePlan
from .read_file import ReadFile
from .recall import Recall
from .search_files import SearchFiles
from .write_file import WriteFile


def file_tools(places: Places) -> list[Tool]:
    kinds = (ReadFile, ListFiles, SearchFiles, WriteFile, EditFile, AppendFile, MoveFiles, DeleteFiles)
    return _in_toolset("files", [kind(places) for kind in kinds])


def builtin_tools(places: Places, shell: Shell, memories: Memories) -> list[Tool]:
    places = replace(places, unconfirmed=Unconfirmed(memories))
    return [
        *file_tools(places),
        *_in_toolset("commands", command_tools(places, shell)),
        *memory_tools(memories),
        UpdatePlan(),
        Recall(),
        Delegate(prompt("sub_agent")),
    ]


def _in_toolset(name: str, tools: list[Tool]) -> list[Tool]:
    for tool in tools:
        tool.toolset = name
    return tools
