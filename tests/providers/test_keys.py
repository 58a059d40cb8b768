"""Only the user's own key is sent, and only the SDK in use is loaded."""

import asyncio
import subprocess
import sys

import pytest

from desktop_agent.core.model.provider import ProviderError
from tests.fakes import FakeServer
from tests.providers.conversation import ask

AMBIENT = (
    "ANTHROPIC_API_KEY",
    "ANTHROPIC_AUTH_TOKEN",
    "OPENAI_API_KEY",
    "OPENAI_ADMIN_KEY",
    "OPENAI_ORG_ID",
    "OPENAI_PROJECT_ID",
)


def handing_out(*keys):
    waiting = list(keys)

    async def next_key():
        await asyncio.sleep(0)
        if isinstance(key := waiting.pop(0), Exception):
            raise key
        return key

    return next_key


@pytest.mark.parametrize("key", [None, "", "sk-mine"])
async def test_nothing_from_the_environment_reaches_the_server(server, connect, protocol, key, monkeypatch):
    for name in AMBIENT:
        monkeypatch.setenv(name, "ambient")
    with FakeServer() as elsewhere:
        for vendor in ("ANTHROPIC", "OPENAI"):
            monkeypatch.setenv(f"{vendor}_CUSTOM_HEADERS", "X-Team: ambient\nauthorization: Bearer ambient")
            monkeypatch.setenv(f"{vendor}_BASE_URL", elsewhere.url(protocol))
        monkeypatch.setenv("http_proxy", elsewhere.url("anthropic"))
        monkeypatch.setenv("no_proxy", "")
        provider = connect(protocol, key=key)

        await ask(provider)
        await provider.list_models()

    assert elsewhere.requests == elsewhere.lookups == []
    for request in server.requests + server.lookups:
        assert "ambient" not in str(request.headers)
        assert request.headers["authorization"] == f"Bearer {key or 'no-key'}"


async def test_only_a_gateway_gets_the_older_key_header(server, connect):
    await ask(connect("anthropic", key="sk-mine"))
    await ask(connect("anthropic", key="sk-mine", like="https://api.anthropic.com"))

    assert [request.headers.get("x-api-key") for request in server.requests] == ["sk-mine", None]


async def test_the_key_is_asked_for_once(server, connect, protocol):
    server.key = "sk-mine"
    provider = connect(protocol, key=handing_out(" sk-mine\n"))

    await asyncio.gather(ask(provider), ask(provider))

    assert len(server.requests) == 2


async def test_the_key_is_asked_for_again_until_one_works(server, connect, protocol):
    server.key = "sk-right"
    locked = ProviderError("The keyring is locked.", kind="key_unavailable")
    provider = connect(protocol, key=handing_out(locked, None, "sk-wrong", "sk-right\u200b", "sk-right"))

    for advice in ("is locked", "needs an API key", "refused the API key", "Paste it again"):
        with pytest.raises(ProviderError, match=advice):
            await ask(provider)

    assert (await ask(provider)).finish == "complete"
    assert server.lookups[-1].headers["authorization"] == "Bearer sk-right"


async def test_warming_up_needs_neither_key_nor_network(server, connect, protocol):
    await connect(protocol, key=handing_out()).warm_up()

    assert server.requests == server.lookups == []


async def test_a_closed_provider_can_be_used_again(provider):
    await ask(provider)
    await provider.close()

    assert (await ask(provider)).finish == "complete"


LOADING = """
import asyncio, gc, sys, threading
from desktop_agent.core.model.messages import Message, Text
from desktop_agent.core.model.provider import Model, Request
from desktop_agent.providers import connect
from desktop_agent.providers.catalog import presets

def loaded():
    return sorted({"anthropic", "openai", "httpx2", "pydantic"} & sys.modules.keys())

def note_import(event, arguments):
    if event == "import" and threading.current_thread() is threading.main_thread():
        on_the_loop.add(arguments[0].partition(".")[0])

async def no_key():
    return None

async def main():
    provider = connect.make_provider(Model(name="m", protocol=sys.argv[1], base_url=sys.argv[2]), no_key)
    print(loaded())
    sys.addaudithook(note_import)
    interrupted = asyncio.create_task(provider.warm_up())
    await asyncio.sleep(0)
    interrupted.cancel()
    await provider.reply(Request(system="", messages=(Message("user", (Text("Hi"),)),)), print)
    await provider.close()
    print(loaded(), gc.isenabled(), on_the_loop & {"anthropic", "openai", "httpx2", "httpcore2", "anyio", "h11"})

on_the_loop = set()
asyncio.run(main())
"""


@pytest.mark.parametrize(("protocol", "sdk"), [("anthropic", "anthropic"), ("chat", "openai")])
def test_only_the_sdk_in_use_is_loaded_and_never_on_the_loop(server, protocol, sdk):
    command = [sys.executable, "-c", LOADING, protocol, server.url(protocol)]

    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()

    assert (lines[0], lines[-1]) == ("[]", f"{sorted([sdk, 'httpx2', 'pydantic'])} True set()")
