from collections.abc import Sequence

from desktop_agent.core.protocol.tool import ShortForm, Tool
from desktop_agent.features.base import Feature, Host, PageContext, SessionScope, Toolset, settings_page
from .knowledge_base import KnowledgeBase
from .meaning.pack import MEANING, is_supported


class Knowledge(Feature):
    toolset = Toolset("knowledge", title="Knowledge base")
    packs = (MEANING,) if is_supported() else ()

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.base = KnowledgeBase(host.directories, host.settings, host.packs)

    def tools(self, scope: SessionScope) -> Sequence[Tool]:
        from .tool import SearchKnowledge

        tool, has_folders = SearchKnowledge(self.base), self.host.settings.current.knowledge_folders
        tool.short = ShortForm("Search the user's knowledge base.", offered="always" if has_folders else "if_chosen")
        return [tool]

    @settings_page(title="Knowledge", place=60)
    def page(self, context: PageContext) -> object:
        from .ui.page import KnowledgePage

        return KnowledgePage(self.base, context.preferences)

    async def close(self) -> None:
        await self.base.close()
