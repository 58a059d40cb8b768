"""The user chooses a search engine and the private hosts that may be reached. Brave's key is in the keyring."""

from dataclasses import dataclass
from typing import Literal

from desktop_agent.config.settings import Section


@dataclass(frozen=True)
class WebSettings:
    engine: Literal["default", "searxng", "brave", "provider"] = "default"
    searxng_url: str = ""
    # `fetch_url` may reach these hosts on this computer or its network.
    allowed_hosts: tuple[str, ...] = ()


WEB = Section("web", WebSettings)
