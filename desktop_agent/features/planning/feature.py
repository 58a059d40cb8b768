"""The app's own model gets the tools for long jobs. An MCP client has its own."""

from collections.abc import Sequence

from desktop_agent.core.protocol.tool import Tool
from desktop_agent.features.base import Feature, SessionScope, Toolset


class Planning(Feature):
    toolset = Toolset("planning", title="Planning")

    def tools(self, scope: SessionScope) -> Sequence[Tool]:
        from .plan import UpdatePlan
        from .recall import Recall

        return [] if scope.relayed else [UpdatePlan(), Recall()]
