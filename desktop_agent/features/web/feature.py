from collections.abc import Sequence

from desktop_agent.core.protocol.tool import Tool
from desktop_agent.features.base import Feature, PageContext, SessionScope, Toolset, settings_page
from .settings import WEB


class Web(Feature):
    toolset = Toolset("web", title="The web")
    settings = WEB

    def tools(self, scope: SessionScope) -> Sequence[Tool]:
        from .fetch_url import FetchUrl
        from .web_search import WebSearch

        return [WebSearch(self.host.settings, self.host.keys), FetchUrl(self.host.settings)]

    @settings_page(title="Web", place=70)
    def page(self, context: PageContext) -> object:
        from .ui.page import WebPage

        return WebPage(self.host.keys, context.preferences)
