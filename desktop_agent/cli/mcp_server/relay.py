from collections.abc import Callable, Mapping

from desktop_agent.core.model.messages import Call, Text
from desktop_agent.core.model.provider import NO_WINDOW, Delta, Model, Provider, Reply, Request

CALL_PREFIX = "mcp_"


class Relay(Provider):
    """A relay stands where a model would. It replies with the client's call, and then ends the turn."""

    model = Model(name="")

    def __init__(self) -> None:
        self.call: Call | None = None
        # As a model would get them with the call's result.
        self.images: Mapping[str, tuple[str, str]] = {}

    async def reply(self, request: Request, on_delta: Callable[[Delta], None]) -> Reply:
        call, self.call, self.images = self.call, None, request.images
        return Reply((call or Text("The result went to the MCP client."),))

    async def context_window(self) -> int:
        """Report no limit, since the client keeps its own conversation and there is never anything to compact."""
        return NO_WINDOW
