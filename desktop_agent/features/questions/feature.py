"""The model can ask only where somebody is there to answer."""

from collections.abc import Sequence

from desktop_agent.core.protocol.tool import Tool
from desktop_agent.features.base import Feature, SessionScope, Toolset


class Questions(Feature):
    toolset = Toolset("questions", title="Questions")

    def tools(self, scope: SessionScope) -> Sequence[Tool]:
        from .ask_user import AskUser

        tool = AskUser()
        # A session keeps the tool list that it began with, whoever takes it up later.
        offered = not scope.unattended if scope.declared is None else tool.spec.name in {s.name for s in scope.declared}
        return [tool] if offered and not scope.relayed else []
