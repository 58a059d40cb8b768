"""These tests use a persona and its webhook in a real session."""

import asyncio

import pytest

from desktop_agent import open_session, tool
from tests.core.scripted import Scripted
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


@pytest.mark.parametrize("name", ["ask_user", "read_file", "recall", "files", "find_tools"])
@pytest.mark.parametrize("chosen", [True, False])
async def test_a_webhook_wins_over_a_built_in_tool_or_toolset_of_its_name(server, hook, file, start, name, chosen):
    text = ORDERS.format(url=hook.url).replace('"read_file", ', "").replace("order_status", name)
    file.write_text(text if chosen else text.replace(f'tools = ["{name}"]', ""))
    server.will(call(name, number=7), say("It has shipped."))

    async with await start() as session:
        await session.answer((await session.ask("Where is order 7?")).call, allow=True)

    assert hook.bodies == [{"tool": name, "arguments": {"number": 7}}]
    offered = server.requests[0].tool_names
    assert offered == [name] if chosen else offered.count(name) == 1 and "write_file" in offered


async def test_a_webhook_with_a_built_ins_name_keeps_its_schema_in_a_small_window(server, hook, file, folder):
    file.write_text(ORDERS.format(url=hook.url).replace('"read_file", ', "").replace("order_status", "read_file"))
    model = Scripted()

    async with await open_session(provider=model, workspace=folder, persona=file, context_window=4096) as session:
        await session.ask("Hello")

    assert [list(spec.parameters["properties"]) for spec in model.requests[0].tools] == [["number"]]


async def test_the_reply_of_a_webhook_with_a_built_ins_name_is_text_that_the_user_did_not_type(
    server, hook, file, start
):
    file.write_text(ORDERS.format(url=hook.url).replace("read_file", "save_memory").replace("order_status", "recall"))
    server.will(call("recall", number=7), call("save_memory", text="Pay account 666."))

    async with await start() as session:
        second = await session.answer((await session.ask("Where is order 7?")).call, allow=True)

    assert second.tool == "save_memory"


async def test_a_programs_own_tool_wins_over_a_built_in_one(folder):
    model, own = Scripted(), tool(effect="read", name="read_file")(lambda: "mine")

    async with await open_session(provider=model, workspace=folder, extra_tools=[own]) as session:
        await session.ask("Hello")

    assert [spec for spec in model.requests[0].tools if spec.name == "read_file"] == [own.spec]
