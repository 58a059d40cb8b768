"""The web's tools."""

from desktop_agent.config.secrets.keys import Keys
from desktop_agent.config.settings_store import SettingsStore
from desktop_agent.core.protocol.tool import Tool

from .fetch_url import FetchUrl
from .web_search import WebSearch


def web_tools(settings: SettingsStore, keys: Keys) -> list[Tool]:
    return [WebSearch(settings, keys), FetchUrl(settings)]
