"""This module tells whether a chat with a model stays on this computer."""

import re
from dataclasses import dataclass
from typing import Literal

from desktop_agent.config.settings import Connection
from desktop_agent.core.model.provider import Model
from desktop_agent.providers.catalog.address import address_of
from desktop_agent.providers.catalog.runners import RUNNERS
from .model_files import FILE_PROTOCOL

_OLLAMA_CLOUD = re.compile(r"(:|:.*-)cloud$", re.IGNORECASE)


@dataclass(frozen=True)
class Privacy:
    # "unsure": the server is here, but is not known to run models itself.
    verdict: Literal["stays", "unsure", "leaves"]
    reason: str


def privacy_of(model: Model, connection: Connection | None) -> Privacy:
    if model.protocol == FILE_PROTOCOL:
        return Privacy("stays", "The app runs this model itself, so the chat stays on this computer.")
    address = address_of(model.base_url)
    if not address or not address.is_loopback:
        return Privacy("leaves", f"Your messages, and what the agent reads, are sent to {address or model.base_url}.")
    if _OLLAMA_CLOUD.search(model.name):
        return Privacy("leaves", "Ollama sends your messages, and what the agent reads, to its cloud for this model.")
    if connection and connection.preset in RUNNERS:
        return Privacy("stays", f"{connection.title} runs this model at {address}, so the chat stays on this computer.")
    return Privacy("unsure", f"The chat goes to {address} on this computer. That server may pass it on to another.")
