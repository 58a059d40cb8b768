"""A persona and its webhook in a real session."""

import asyncio

import pytest

from desktop_agent import open_session
from tests.fakes import MODEL, call, say, until
from tests.features.personas.hook_server import ORDERS


@pytest.fixture
def file(tmp_path, hook):
    (tmp_path / "orders.toml").write_text(ORDERS.format(url=hook.url))
    return tmp_path / "orders.toml"


@pytest.fixture
def start(server, folder, file):
    model = {"protocol": "chat", "base_url": server.url("chat"), "model": MODEL}
    return lambda mode="auto": open_session(workspace=folder, persona=str(file), mode=mode, **model)


@pytest.mark.parametrize("mode", ["read-only", "ask", "auto"])
async def test_a_webhook_asks_in_every_mode_and_its_reply_reaches_the_model(server, hook, start, mode):
    server.will(call("order_status", number=7), say("It has shipped."))
    async with await start(mode) as session:
        asked = await session.ask("Where is order 7?")
        assert hook.url in asked.concerns[0]
        assert not hook.bodies
        await session.answer(asked.call, allow=True)
    assert hook.bodies == [{"tool": "order_status", "arguments": {"number": 7}}]
    assert server.requests[0].system.startswith("You look up orders.")
    assert server.requests[0].tool_names == ["read_file", "order_status"]
    assert server.requests[1].results[0][1] == "<b>shipped</b>"


async def test_a_saved_rule_lapses_when_the_url_changes(server, hook, file, start):
    server.will(*[call("order_status", number=7), say("Shipped.")] * 2, call("order_status", number=7))
    async with await start() as session:
        await session.answer((await session.ask("Order 7?")).call, allow=True, scope="folder")
    async with await start() as session:
        assert (await session.ask("Order 7?")).reason == "completed"
    file.write_text(ORDERS.format(url=f"{hook.url}/cancel"))
    async with await start() as session:
        await session.ask("Order 7?")
        assert session.waiting
    assert len(hook.bodies) == 2


async def test_stop_hangs_up_on_a_call(server, hook, start):
    hook.answer = hook.never_answer
    server.will(call("order_status", number=7))
    async with await start() as session:
        going = asyncio.ensure_future(session.answer((await session.ask("Order 7?")).call, allow=True))
        await until(lambda: hook.bodies)
        session.stop()
        assert (await going).reason == "stopped"
        await until(hook.hung_up.is_set)
