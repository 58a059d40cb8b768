"""The app's own model can start sub-agents. An MCP client's session has no model to run them."""

from collections.abc import Sequence

from desktop_agent.core.base.bundled import prompt
from desktop_agent.core.protocol.tool import Tool
from desktop_agent.features.base import Feature, SessionScope, Toolset


class Delegation(Feature):
    toolset = Toolset("delegate", title="Sub-agents")

    def tools(self, scope: SessionScope) -> Sequence[Tool]:
        from .tool import Delegate

        return [] if scope.relayed else [Delegate(prompt("sub_agent"))]
