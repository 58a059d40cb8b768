from collections.abc import Mapping, Sequence

from desktop_agent.core.protocol.tool import Tool
from desktop_agent.features.base import Feature, PageContext, SessionScope, SettingsPage, Toolset


class Memory(Feature):
    toolset = Toolset("memory", title="Memory")

    def tools(self, scope: SessionScope) -> Sequence[Tool]:
        from .tools import SaveMemory, ViewMemory

        return [SaveMemory(self.host.memories), ViewMemory(self.host.memories)]

    def notes(self, scope: SessionScope) -> Mapping[str, str]:
        from .notes import memory_note

        return {"memory": memory_note(self.host.memories, scope.workspace, scope.window)}

    def pages(self) -> Sequence[SettingsPage]:
        def build(context: PageContext) -> object:
            from .ui.page import MemoryPage

            return MemoryPage(self.host, context.preferences)

        return [SettingsPage(title="Memory", build=build, place=50)]
