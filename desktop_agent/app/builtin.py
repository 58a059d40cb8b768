"""The tools that ship with the app."""

from dataclasses import replace

from desktop_agent.core.base.bundled import prompt
from desktop_agent.core.protocol.tool import Tool
from desktop_agent.features.commands.tools import command_tools
from desktop_agent.features.delegate.tool import Delegate
from desktop_agent.features.files.tools.append_file import AppendFile
from desktop_agent.features.files.tools.delete_files import DeleteFiles
from desktop_agent.features.files.tools.edit_file import EditFile
from desktop_agent.features.files.tools.list_files import ListFiles
from desktop_agent.features.files.tools.move_files import MoveFiles
from desktop_agent.features.files.tools.read_file import ReadFile
from desktop_agent.features.files.tools.search_files import SearchFiles
from desktop_agent.features.files.tools.write_file import WriteFile
from desktop_agent.features.memory.tools import memory_tools
from desktop_agent.features.planning.plan import UpdatePlan
from desktop_agent.features.planning.recall import Recall
from desktop_agent.workspace.commands.shell import Shell
from desktop_agent.workspace.orders.memory import Memories
from desktop_agent.workspace.orders.unconfirmed import Unconfirmed
from desktop_agent.workspace.paths.judging import Places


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
