import shutil

import pytest

from desktop_agent import Usage
from desktop_agent.config.settings import Price
from desktop_agent.core.model.caps import Caps
from tests.core.watching import of_type, statuses
from tests.fakes import MODEL, call, calls, say
from tests.saved_settings import change_settings

# A dollar at the prices below.
DOLLAR = Usage(input_tokens=1000, output_tokens=100)


@pytest.fixture
def priced(home):
    change_settings(home, prices={MODEL: Price(input=500, output=5000, cache_read=50)})


def listing(number):
    return calls(call("list_files", path=".", depth=number), usage=DOLLAR)


async def test_cached_tokens_are_priced_at_their_own_rate_on_every_protocol(start, server, protocol, priced):
    server.will(say("Hi.", usage=Usage(input_tokens=1000, cache_read_tokens=800, output_tokens=10)))
    session = await start(protocol)

    outcome = await session.ask("Hello")

    assert outcome.cost.dollars == pytest.approx(0.1 + 0.04 + 0.05)
    assert (await start(protocol)).cost == outcome.cost


async def test_an_unknown_price_is_unknown_and_a_cap_says_that_it_cannot_work(start, server):
    server.will(listing(1), listing(2))
    session = await start(max_cost=0.5)

    outcome = await session.ask("Go")

    assert (outcome.reason, str(outcome.cost)) == ("completed", "unknown")
    assert ["unknown" in warning.message for warning in of_type(session.entries, "warned")] == [True]


async def test_the_cap_for_a_turn_is_checked_before_each_request(start, server, priced):
    server.will(*map(listing, range(1, 9)))
    session = await start(max_cost=2.5)

    outcome = await session.ask("Go")

    assert (outcome.reason, outcome.failure, len(server.requests)) == ("cap_reached", "turn_cost", 3)
    assert "$3.00" in outcome.message and statuses(session) == ["ok"] * 3


async def test_the_cap_for_a_day_spans_sessions_and_outlasts_their_deletion(start, server, home, priced):
    change_settings(home, caps=Caps(day_cost=2))
    server.will(listing(1), say("Done.", usage=DOLLAR))
    first = await start(name="first")
    await first.ask("Go")
    await first.close()
    shutil.rmtree(home / "data" / "sessions" / "first")
    second = await start(name="second")

    assert (await second.ask("More")).failure == "day_cost"
    assert len(server.requests) == 2

    change_settings(home, caps=Caps(day_cost=5))
    assert (await (await start(name="second")).resume()).reason == "completed"


async def test_the_cap_on_messages_counts_neither_steps_nor_answers(start, server, home, folder):
    change_settings(home, caps=Caps(day_messages=2))
    session = await start()
    await session.ask("One")
    server.will(call("write_file", path="a", content="x"))
    asked = await session.ask("Two")

    assert (await session.answer(asked.call, allow=True)).reason == "completed"
    assert (await session.ask("Three")).failure == "day_messages"


async def test_a_cap_never_blocks_answering_an_approval(start, server, folder, priced):
    server.will(calls(call("write_file", path="a", content="x"), usage=DOLLAR))
    session = await start(max_cost=0.5)

    outcome = await session.answer((await session.ask("Write")).call, allow=True)

    assert (folder / "a").exists() and outcome.reason == "cap_reached"


async def test_sub_agents_count_towards_the_turn_and_stop_at_its_cap(start, server, priced):
    server.will(calls(call("delegate", task="Look"), usage=DOLLAR), *map(listing, range(1, 9)))
    session = await start(max_cost=2.5)

    outcome = await session.ask("Go")

    assert (outcome.reason, len(server.requests)) == ("cap_reached", 3)
    assert outcome.cost.dollars == pytest.approx(3) and outcome.usage.input_tokens == 3000
