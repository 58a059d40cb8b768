"""The prefix is stable, and history grows only at its end."""

import itertools

import pytest

from desktop_agent import tool
from tests.core.watching import of_type
from tests.fakes import PROTOCOLS, call, calls, fail, say
from tests.fakes.rules import UNBOUND
from tests.fakes.signatures import MARK, without_cache_marks

THOUGHTFUL_CALL = calls(call("list_files", path="."), thinking="Look first.")


async def test_each_request_extends_the_last_across_restarts_and_folders(start, server, folder, protocol):
    server.will(THOUGHTFUL_CALL, say("Empty.", thinking="Nothing."), THOUGHTFUL_CALL)
    await (await start(protocol)).ask("One")
    (folder / "elsewhere").mkdir()
    session = await start(protocol, workspace=folder / "elsewhere", mode="read-only")
    await session.ask("Two")

    for earlier, later in itertools.pairwise(server.requests):
        assert (later.system, later.body["tools"]) == (earlier.system, earlier.body["tools"])
        assert without_cache_marks(later.history[: len(earlier.history)]) == without_cache_marks(earlier.history)
    assert len(of_type(session.entries, "prefix_set")) == 1
    assert "elsewhere" in server.requests[-1].user_texts[-2]
    assert (MARK in str(server.requests[-1].body)) == (protocol != "chat")


async def test_a_session_keeps_its_own_system_prompt(start, server):
    await (await start(system_prompt="You look up orders.")).ask("One")

    await (await start()).ask("Two")

    assert [request.system for request in server.requests] == ["You look up orders."] * 2


@pytest.mark.parametrize(
    "change",
    [{"model": "other"}, {"system_prompt": "Be brief."}, {"extra_tools": [tool(effect="read", name="x")(lambda: "")]}],
    ids=["model", "prompt", "tools"],
)
@pytest.mark.parametrize("protocol", ["anthropic", "responses"])
async def test_a_new_prefix_strips_the_thinking_bound_to_the_old(start, server, protocol, change):
    server.will(THOUGHTFUL_CALL, say("Empty.", thinking="Nothing."))
    await (await start(protocol)).ask("One")

    await (await start(protocol, **change)).ask("Two")

    assert MARK not in str(server.requests[-1].body)
    assert (server.requests[-1].assistant_texts, len(server.requests[-1].results)) == (["Empty."], 1)


async def test_a_session_moves_between_all_the_protocols(start, server):
    route = [*PROTOCOLS, *reversed(PROTOCOLS[:-1]), PROTOCOLS[-1], PROTOCOLS[0]]
    for protocol in route:
        server.will(THOUGHTFUL_CALL, say(protocol, thinking="Hm."))
        await (await start(protocol)).ask("Go")

    assert server.requests[-1].assistant_texts == route[:-1]
    assert len(server.requests[-1].results) == len(route)


@pytest.mark.parametrize("protocol", ["anthropic", "responses"])
async def test_thinking_that_the_server_no_longer_accepts_is_dropped_for_good(start, server, protocol):
    server.will(say("One.", thinking="Hm."), fail(400, UNBOUND))
    session = await start(protocol)
    await session.ask("One")

    assert (await session.ask("Two")).reason == "completed"
    await (await start(protocol)).ask("Three")

    assert [MARK in str(request.body) for request in server.requests] == [False, True, False, False]


async def test_dropping_the_thinking_is_tried_only_once(start, server):
    server.respond_with(lambda request: fail(400, UNBOUND))

    outcome = await (await start()).ask("Go")

    assert (outcome.failure, len(server.requests)) == ("stale_reasoning", 2)
