"""The names in `__all__` are Desktop Agent's Python API. Every module under this package is private."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from desktop_agent._version import __version__

if TYPE_CHECKING:
    from desktop_agent.app.python_api import open_session
    from desktop_agent.core.base.errors import SessionBusyError, SessionError
    from desktop_agent.core.model.messages import Call, Image, Message, Reasoning, Result, Text
    from desktop_agent.core.model.provider import Delta, Provider, ProviderError, Reply, Request, Usage
    from desktop_agent.core.protocol.events import ApprovalAsked, TurnEnded
    from desktop_agent.core.protocol.function_tool import tool
    from desktop_agent.core.protocol.tool import ToolError
    from desktop_agent.core.session import Session

__all__ = [
    "ApprovalAsked",
    "Call",
    "Delta",
    "Image",
    "Message",
    "Provider",
    "ProviderError",
    "Reasoning",
    "Reply",
    "Request",
    "Result",
    "Session",
    "SessionBusyError",
    "SessionError",
    "Text",
    "ToolError",
    "TurnEnded",
    "Usage",
    "__version__",
    "open_session",
    "tool",
]

# These modules hold the names, lightest first. They load on first use, so that the window does not wait for them.
_HOMES = (
    *("core.base.errors", "core.model.messages", "core.model.provider", "core.protocol.tool", "core.protocol.events"),
    *("core.session", "app.python_api", "core.protocol.function_tool"),
)


def __getattr__(name: str) -> Any:
    if name in __all__:
        for home in _HOMES:
            if name in (names := vars(import_module(f".{home}", __name__))):
                return names[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
