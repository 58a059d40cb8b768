"""Options override the saved settings for one process."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from desktop_agent.core.protocol.approval import Mode


@dataclass(frozen=True, kw_only=True)
class Options:
    protocol: str | None = None
    base_url: str | None = None
    model: str | None = None
    api_key_env: str | None = None
    workspace: Path | None = None
    folders: tuple[Path, ...] = ()
    mode: Mode | None = None
    max_steps: int | None = None
    max_cost: float | None = None
    context_window: int | None = None
    tool_calls: str | None = None
    persona: str | None = None
    skills: tuple[Path, ...] = ()
    mcp_config: tuple[Path, ...] = ()

    def __post_init__(self) -> None:
        if "@" in urlsplit(self.base_url or "").netloc:
            raise ValueError("Leave the user name and password out of the address, which is saved as plain text.")
