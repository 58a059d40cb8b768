from collections.abc import Mapping, Sequence

from desktop_agent.core.protocol.tool import Tool
from desktop_agent.features.base import Feature, PageContext, SessionScope, Toolset, settings_page


class Memory(Feature):
    toolset = Toolset("memory", title="Memory")

    def tools(self, scope: SessionScope) -> Sequence[Tool]:
        from .tools import SaveMemory, ViewMemory

        return [SaveMemory(self.host.memories), ViewMemory(self.host.memories)]

    def notes(self, scope: SessionScope) -> Mapping[str, str]:
        from .notes import memory_note

        return {"memory": memory_note(self.host.memories, scope.workspace, scope.window)}

    @settings_page(title="Memory", place=50)
    def page(self, context: PageContext) -> object:
        from .ui.page import MemoryPage

        return MemoryPage(self.host, context.preferences)
