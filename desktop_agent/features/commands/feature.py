from collections.abc import Mapping, Sequence

from desktop_agent.core.protocol.tool import Tool
from desktop_agent.core.steps.briefing import UNCONFIRMED_TOPIC
from desktop_agent.features.base import Feature, SessionScope, Toolset


class Commands(Feature):
    toolset = Toolset("commands", title="Commands and scripts")

    def tools(self, scope: SessionScope) -> Sequence[Tool]:
        from .tools import command_tools

        return command_tools(self.host.places(), self.host.shell)

    def notes(self, scope: SessionScope) -> Mapping[str, str]:
        from .watching import held_back_note

        return {UNCONFIRMED_TOPIC: held_back_note(self.host.memories, self.host.places(), scope.workspace)}
