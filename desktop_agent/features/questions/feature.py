"""The model can ask only where somebody is there to answer."""

from collections.abc import Sequence

from desktop_agent.core.protocol.budget import SMALL_WINDOW
from desktop_agent.core.protocol.tool import Tool
from desktop_agent.features.base import Feature, SessionScope, Toolset


class Questions(Feature):
    toolset = Toolset("questions", title="Questions")

    def tools(self, scope: SessionScope) -> Sequence[Tool]:
        from .ask_user import AskUser

        tool = AskUser()
        offered = not scope.unattended
        # A session keeps the tool list that it began with, whoever takes it up. A small window's list is only a part.
        if scope.declared is not None and scope.window >= SMALL_WINDOW:
            offered = any(spec.name == tool.spec.name for spec in scope.declared)
        return [tool] if offered and not scope.relayed else []
