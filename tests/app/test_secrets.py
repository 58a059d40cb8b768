"""Keys go only to their own server, and neither keys nor conversation go to the wrong file."""

import logging

import pytest

from desktop_agent import Call, Reply, open_session, tool
from desktop_agent.app.application import App
from desktop_agent.config.directories import Directories
from desktop_agent.config.error_log import start_error_log
from desktop_agent.config.options import Options
from desktop_agent.config.settings import Connection
from desktop_agent.core.model.provider import Model
from desktop_agent.features.base import SessionRequest
from tests.core.scripted import Scripted
from tests.fakes import MODEL, PROTOCOLS, FakeServer, fail
from tests.saved_settings import save_connection

KEY = "sk-test-0123456789abcdef"


@pytest.fixture
def other():
    with FakeServer() as fake:
        yield fake


@pytest.fixture
def saved(home, server, monkeypatch):
    monkeypatch.setenv("WORK_KEY", KEY)
    save_connection(home, Connection("work", "Work", "chat", server.url("chat"), key_variable="WORK_KEY"))


def got_the_key(server):
    assert server.requests
    return KEY in str(server.requests + server.lookups)


async def ask_once(session_id=None, **options):
    async with await open_session(session_id, **options) as session:
        return await session.ask("Go")


@pytest.mark.parametrize("protocol", PROTOCOLS)
async def test_a_key_is_written_nowhere_even_when_the_server_quotes_it(server, home, protocol, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    server.will(fail(401, f"The key {KEY} is wrong"))

    outcome = await ask_once(protocol=protocol, base_url=server.url(protocol), model=MODEL, api_key_env="MY_KEY")

    assert (outcome.failure, got_the_key(server)) == ("key_refused", True)
    assert [path for path in home.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()] == []


async def test_a_saved_key_does_not_follow_a_session_to_another_server(saved, server, other):
    await ask_once("chat")
    await ask_once("chat", base_url=other.url("chat"), model=MODEL)
    await ask_once("chat")

    assert (got_the_key(server), got_the_key(other), len(other.requests)) == (True, False, 2)


async def test_a_journal_cannot_point_a_saved_key_at_another_server(saved, server, other, home):
    await ask_once("chat")
    journal = home / "data" / "sessions" / "chat" / "journal.jsonl"
    journal.write_bytes(journal.read_bytes().replace(server.url("chat").encode(), other.url("chat").encode()))

    await ask_once("chat")

    assert (len(server.requests), other.requests) == (2, [])


async def test_a_named_key_goes_only_to_the_server_that_it_was_named_for(server, other, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    app = App(Directories.find(), Options(base_url=server.url("chat"), model=MODEL, api_key_env="MY_KEY"))

    async with await app.builder.open(SessionRequest()) as session:
        await session.ask("Here")
        session.configure(provider=app.models.provider(Model(name=MODEL, protocol="chat", base_url=other.url("chat"))))
        await session.ask("There")
    await app.close()

    assert (got_the_key(server), got_the_key(other)) == (True, False)


async def test_the_error_log_says_where_but_not_what(home, monkeypatch):
    logger = logging.getLogger("desktop_agent")
    for name in ("handlers", "propagate"):
        monkeypatch.setattr(logger, name, getattr(logger, name))
    start_error_log(home / "logs")
    private = "my diagnosis"

    @tool(effect="read")
    def leaky(text: str):
        raise ValueError(text)

    model = Scripted(Reply((Call("1", "leaky", f'{{"text": "{private}"}}'),)), RuntimeError(private))
    async with await open_session(provider=model, tools=[leaky]) as session:
        session.listen(lambda event: event.type == "user_message" and int(event.text))
        await session.ask(private)

    log = (home / "logs" / "errors.log").read_text()
    assert all(what in log for what in ("A listener failed", "A tool failed", "A turn failed", "in leaky"))
    assert private not in log
