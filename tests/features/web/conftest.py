import os
import socket

import pytest

from desktop_agent.config.directories import Directories
from desktop_agent.config.secrets.keys import Keys
from desktop_agent.config.settings_store import SettingsStore
from desktop_agent.core.protocol.tool import Batch, ToolError
from desktop_agent.features.base import SessionScope
from desktop_agent.features.web import feature
from desktop_agent.features.web.settings import WEB
from tests.core.conftest import start  # noqa: F401
from tests.features.personas.hook_server import MemoryKeyring
from .site import Site


@pytest.fixture(autouse=True)
def names(monkeypatch):
    """Stand in for DNS: each look-up takes the name's next answer. With no proxy either, nothing leaves loopback."""
    answers, real = {}, socket.getaddrinfo

    def look_up(host, *arguments, **options):
        host = host.decode() if isinstance(host, bytes) else host
        if host != "127.0.0.1" and not answers.get(host):
            raise socket.gaierror
        return real(host if host == "127.0.0.1" else answers[host].pop(0), *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    for variable in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(variable)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return answers


class Web:
    """This drives the two tools as the door does."""

    def __init__(self):
        self.settings = SettingsStore(Directories.find().settings_file, [WEB])
        keyring = MemoryKeyring()
        self.keys = Keys(find_backend=lambda: keyring)
        self.tools = {tool.spec.name: tool for tool in feature.Web(self).tools(SessionScope())}

    def set(self, **values):
        self.settings.update(lambda settings: WEB.changed(settings, **values))

    async def call(self, tool, room=60_000, **arguments):
        return await self.tools[tool].prepare(arguments, Batch(workspace=None, seen={}, room=room)).run(print)

    async def refusal(self, tool, **arguments):
        with pytest.raises(ToolError) as caught:
            await self.call(tool, **arguments)
        return caught.value


@pytest.fixture
def web(home):
    return Web()


@pytest.fixture
def site(web):
    with Site() as listed:
        web.set(allowed_hosts=(listed.host,))
        yield listed
