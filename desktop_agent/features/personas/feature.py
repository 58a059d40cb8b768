"""The model gets the user's webhooks as tools, with those of the session's persona."""

from collections.abc import Sequence
from contextlib import suppress

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.protocol.tool import Tool
from desktop_agent.features.base import Feature, Host, PageContext, SessionScope, Toolset, settings_page
from .store import PersonaStore
from .webhooks.saved import Webhooks


class Personas(Feature):
    toolset = Toolset("webhooks", title="Webhooks")
    origin = "user"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.store = PersonaStore(host.directories)
        self.webhooks = Webhooks(host.directories, host.keys)

    def tools(self, scope: SessionScope) -> Sequence[Tool]:
        # A persona whose file is gone has no webhooks of its own any more.
        with suppress(SessionError):
            if scope.persona:
                return self.webhooks.tools(self.store.find(scope.persona))
        return self.webhooks.tools(None)

    @settings_page(title="Personas", place=100)
    def personas_page(self, context: PageContext) -> object:
        from .ui.personas_page import PersonasPage

        return PersonasPage(self, context.preferences)

    @settings_page(title="Webhook tools", place=110)
    def webhooks_page(self, context: PageContext) -> object:
        from .ui.webhooks_page import WebhooksPage

        return WebhooksPage(self)
