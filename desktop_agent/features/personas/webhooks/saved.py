"""This module keeps the webhooks that the user saved, and makes tools of them and of a persona's own."""

import threading

from desktop_agent.config.directories import Directories
from desktop_agent.config.secrets.keys import Keys
from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.protocol.tool import Tool
from desktop_agent.features.personas.fields import FieldError, Fields
from desktop_agent.features.personas.store import Persona
from desktop_agent.features.personas.toml_file import edit_toml, naming_file, read_toml
from .definition import Webhook
from .format import read_webhook, write_webhook
from .secret_headers import SecretHeaders


class Webhooks:
    """Every method blocks."""

    def __init__(self, directories: Directories, keys: Keys) -> None:
        self.file = directories.config / "webhooks.toml"
        self.secrets = SecretHeaders(keys)
        self._writing = threading.Lock()

    def all(self) -> tuple[list[Webhook], list[str]]:
        """Return the webhooks that can be used, and what is wrong with the rest."""
        try:
            tables = self._tables()
        except SessionError as error:
            return [], [str(error)]
        webhooks, problems = [], []
        for name, table in tables.items():
            try:
                webhooks.append(read_webhook(name, table))
            except FieldError as error:
                problems.append(f"{self.file}: {error}")
        return webhooks, problems

    def tools(self, persona: Persona | None) -> list[Tool]:
        from .tool import WebhookTool

        by_name = {webhook.name: webhook for webhook in (*self.all()[0], *(persona.webhooks if persona else ()))}
        return [WebhookTool(by_name[name], self.secrets) for name in sorted(by_name)]

    def save(self, webhook: Webhook, former_name: str = "") -> None:
        """Save the webhook, as a new one unless `former_name` is given, or raise SessionError."""
        with self._writing:
            tables = self._tables()
            if webhook.name != former_name and webhook.name in tables:
                raise SessionError(f"There is already a webhook named {webhook.name}. Choose another name.")
            try:
                if former_name in tables:
                    read_webhook(former_name, tables[former_name])
                edit_toml(self.file, lambda document: write_webhook(document, webhook, former_name))
            except FieldError as error:
                raise SessionError(str(error)) from None

    def delete(self, name: str) -> None:
        with self._writing:
            if name in self._tables():
                edit_toml(self.file, lambda document: document["webhooks"].pop(name))

    def _tables(self) -> dict[str, object]:
        try:
            self.file.lstat()
        except OSError:
            return {}
        with naming_file(self.file):
            return Fields(read_toml(self.file), ("webhooks",)).table("webhooks")
