"""The user chooses a search engine, and the private hosts that may be reached."""

from dataclasses import dataclass
from typing import Literal

from desktop_agent.config.settings import Section


@dataclass(frozen=True)
class WebSettings:
    """Brave's key is in the keyring."""

    engine: Literal["default", "searxng", "brave", "provider"] = "default"
    searxng_url: str = ""
    # Hosts on this computer or its network that `fetch_url` may reach.
    allowed_hosts: tuple[str, ...] = ()


WEB = Section("web", WebSettings)
