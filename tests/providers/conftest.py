import pytest

from desktop_agent.core.model.provider import Model
from desktop_agent.providers.catalog.profiles import profile_for
from desktop_agent.providers.connect import RemoteProvider, make_provider
from tests.fakes import MODEL, PROTOCOLS, FakeServer


@pytest.fixture
def server():
    with FakeServer() as fake:
        yield fake


@pytest.fixture(params=PROTOCOLS)
def protocol(request):
    return request.param


@pytest.fixture
async def connect(server):
    """Make a provider for the fake server. With `like`, it speaks the dialect of the service at that URL."""
    made = []

    def connect(protocol, *, key="sk-test-key-1234", name=MODEL, like=None, url=None, tool_calls="auto"):
        async def fixed_key():
            return key

        ask_for_key = key if callable(key) else fixed_key
        model = Model(name=name, protocol=protocol, base_url=server.url(protocol) if url is None else url)
        if like:
            profile = profile_for(Model(name=MODEL, protocol=protocol, base_url=like))
            made.append(RemoteProvider(model, ask_for_key, profile, tool_calls))
        else:
            made.append(make_provider(model, ask_for_key, tool_calls))
        return made[-1]

    yield connect
    for provider in made:
        await provider.close()


@pytest.fixture
def provider(connect, protocol):
    return connect(protocol)
