from dataclasses import dataclass
from typing import Any

from desktop_agent.core.model.provider import ToolSpec


@dataclass(frozen=True, kw_only=True)
class Listed:
    # The server's name for it. The model's is in `spec`.
    name: str
    spec: ToolSpec
    schema: dict[str, Any]
    # Its schema suits the providers. If not, it is reached only through `call_tool`.
    declarable: bool
    read_only: bool
    always_asks: bool
