from collections.abc import Sequence

from desktop_agent.core.protocol.tool import Tool
from desktop_agent.features.base import Feature, PageContext, SessionScope, SettingsPage, Toolset
from .settings import WEB


class Web(Feature):
    toolset = Toolset("web", title="The web")
    settings = WEB

    def tools(self, scope: SessionScope) -> Sequence[Tool]:
        from .fetch_url import FetchUrl
        from .web_search import WebSearch

        return [WebSearch(self.host.settings, self.host.keys), FetchUrl(self.host.settings)]

    def pages(self) -> Sequence[SettingsPage]:
        def build(context: PageContext) -> object:
            from .ui.page import WebPage

            return WebPage(self.host.keys, context.preferences)

        return [SettingsPage(title="Web", build=build, place=70)]
