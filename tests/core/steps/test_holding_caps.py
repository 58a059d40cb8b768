"""Caps hold however many requests run side by side, and however a request ends."""

import asyncio
import contextlib
import json
import sqlite3
import subprocess
import sys

import pytest

from desktop_agent import ProviderError, Reply, Text, Usage
from desktop_agent.app.titles import ask_for_title
from desktop_agent.config.settings import Price
from desktop_agent.core.model.caps import Caps
from desktop_agent.core.model.messages import Call
from desktop_agent.core.model.provider import Model
from tests.core.scripted import Scripted
from tests.core.watching import of_type
from tests.fakes import MODEL, call, calls, cut, fail, say, until
from tests.saved_settings import change_settings

# A dime at the prices below, nearly all of it for a reply that is far longer than any before it.
DIME = Usage(input_tokens=1000, output_tokens=6467)
WORDS = "word " * 400


@pytest.fixture(autouse=True)
def no_delays(monkeypatch):
    monkeypatch.setattr("desktop_agent.core.steps.retrying.RETRY_DELAYS", (0,) * 5)


@pytest.fixture
def priced(home):
    change_settings(home, prices={MODEL: Price(input=3, output=15)})


def delegating(count):
    return calls(*(call("delegate", task=f"Task {number}") for number in range(count)))


def ledger_rows(home):
    with contextlib.closing(sqlite3.connect(home / "data" / "ledger.sqlite")) as ledger:
        return ledger.execute("SELECT dollars, estimated, held FROM requests").fetchall()


def warnings_of(session):
    return [warning.message for warning in of_type(session.entries, "warned")]


async def test_thirty_sub_agents_pass_the_cap_by_one_request_at_most(start, server, priced):
    server.will(delegating(30))
    server.respond_with(lambda request: say("Found.", usage=DIME))
    session = await start(max_cost=0.5)

    outcome = await session.ask("Go")

    assert (outcome.reason, outcome.failure) == ("cap_reached", "turn_cost")
    assert 0.5 <= outcome.cost.dollars < 0.61


async def test_requests_that_do_not_fit_side_by_side_wait_and_the_turn_completes(start, server, priced):
    server.will(delegating(30))
    session = await start(max_cost=0.5)

    assert ((await session.ask("Go")).reason, len(server.requests)) == ("completed", 32)


async def test_sub_agents_run_side_by_side_far_from_the_cap(start, server, priced):
    server.will(delegating(8), *[say("Found it.", hold_after=1)] * 8)
    session = await start()
    session.send("Go")

    await until(lambda: len(server.requests) == 9)
    server.release()

    assert (await session.wait()).reason == "completed"


async def test_chats_side_by_side_share_the_cap_for_a_day(start, server, home, priced):
    change_settings(home, caps=Caps(day_cost=0.25))
    server.respond_with(lambda request: say("Done.", usage=DIME))
    sessions = [await start(name=f"chat{number}") for number in range(8)]

    outcomes = await asyncio.gather(*(session.ask("Go") for session in sessions))

    assert sorted(outcome.failure for outcome in outcomes) == [""] * 3 + ["day_cost"] * 5
    assert ledger_rows(home) == [(pytest.approx(0.1, abs=0.001), 0, None)] * 3


async def test_another_process_is_waited_for_and_its_crash_is_counted(start, server, home, folder, priced):
    change_settings(home, caps=Caps(day_cost=0.25))
    server.will(say(WORDS, hold_after=1))
    model = ["--protocol", "anthropic", "--base-url", server.url("anthropic"), "--model", MODEL]
    command = [sys.executable, "-m", "desktop_agent", "run", "Go", "--session", "other", "--workspace", folder, *model]
    with subprocess.Popen(command) as other:
        try:
            await until(lambda: server.requests)
            session, events = await start(), []
            session.listen(events.append)
            session.send("Go")
            await until(lambda: of_type(events, "working") or not session.running)
            assert len(server.requests) == 1
        finally:
            other.kill()

    assert (await session.wait()).reason == "completed"
    (dollars, estimated, held), _ = ledger_rows(home)
    assert dollars > 0 and (estimated, held) == (1, None)
    for _reopened in range(2):
        crashed = await start(name="other")
        assert (crashed.cost.dollars, crashed.cost.estimated) == (dollars, 1)
    assert list((home / "data" / "under-way").iterdir()) == []


async def test_a_reply_that_broke_off_is_estimated_with_its_call(start, server, home, protocol, priced):
    server.will(cut(call("write_file", path="a", content=WORDS * 10)))
    session = await start(protocol)

    outcome = await session.ask("Go")

    (broken,) = of_type(session.entries, "spent")
    assert broken.usage.input_tokens > 0 and 5000 < broken.usage.output_tokens < 5100
    assert (outcome.reason, outcome.cost.estimated) == ("completed", 1)
    assert str(outcome.cost).endswith("(estimated)")
    assert [row[:2] for row in ledger_rows(home)] == [(broken.cost.dollars, 1), (pytest.approx(0.0006), 0)]


async def test_the_cap_ends_the_retries(start, server, priced):
    server.respond_with(lambda request: cut(say("w" * 40_000)))
    session = await start(max_cost=0.25)

    outcome = await session.ask("Go")

    assert (outcome.failure, len(server.requests), outcome.cost.estimated) == ("turn_cost", 2, 2)


@pytest.mark.parametrize("sub_agents", [0, 3])
async def test_stopped_replies_are_estimated(start, server, home, protocol, priced, sub_agents):
    stopped = sub_agents or 1
    server.will(*[delegating(sub_agents)] * bool(sub_agents), *[say(WORDS, hold_after=5)] * stopped)
    session = await start(protocol)
    session.send("Go")
    await until(lambda: len(server.requests) == sub_agents + 1)

    session.stop()

    outcome = await session.wait()
    assert (outcome.reason, outcome.cost.estimated) == ("stopped", stopped)
    assert sum(row[0] for row in ledger_rows(home) if row[1]) > 0
    assert sum(row[0] for row in ledger_rows(home)) == pytest.approx(outcome.cost.dollars)
    assert (await start(protocol)).cost == outcome.cost


@pytest.mark.parametrize("closed", [False, True])
async def test_a_title_that_is_given_up_is_estimated(start, server, home, priced, closed):
    server.will(say("Hi."), say(WORDS, hold_after=1))
    session = await start(provider=(await start(name="lender")).setup.provider)
    await session.ask("Go")
    asking = asyncio.create_task(ask_for_title(session))
    await until(lambda: len(server.requests) == 2)
    if closed:
        await session.close()

    asking.cancel()

    await asyncio.wait([asking])
    assert asking.cancelled() and [row[1] for row in ledger_rows(home)] == [0, 1]
    assert session.cost.estimated == (not closed)


async def test_a_refused_request_costs_nothing_but_counts(start, server, home, priced):
    change_settings(home, caps=Caps(turn_requests=3))
    server.respond_with(lambda request: fail(429))
    session = await start()

    outcome = await session.ask("Go")

    assert (outcome.failure, len(server.requests), str(outcome.cost)) == ("turn_requests", 3, "$0.00")
    assert ledger_rows(home) == []


async def test_a_server_that_cannot_be_reached_costs_nothing(start, priced):
    provider = Scripted(*[ProviderError("Nothing answered.", kind="unreachable", retryable=True)] * 6)
    provider.model = Model(name=MODEL)

    outcome = await (await start(provider=provider)).ask("Go")

    assert (outcome.failure, str(outcome.cost), outcome.usage) == ("unreachable", "$0.00", Usage())


async def test_the_cap_holds_when_the_server_reports_no_usage(start, server, protocol, priced):
    server.respond_with(
        lambda request: calls(call("list_files", path=f"{len(server.requests)}"), text="w" * 40_000, usage=Usage())
    )
    session = await start(protocol, max_cost=0.3)

    outcome = await session.ask("Go")

    assert (outcome.failure, len(server.requests), outcome.cost.estimated) == ("turn_cost", 2, 2)


async def test_by_default_a_turn_costs_five_dollars_and_continue_goes_on(start, server, home):
    change_settings(home, prices={MODEL: Price(input=0, output=100_000)})
    server.will(*(call("list_files", path=f"{number}") for number in range(4)))
    session = await start()

    assert ((await session.ask("Go")).failure, len(server.requests)) == ("turn_cost", 3)
    assert (await session.resume()).reason == "completed"


async def test_by_default_a_turn_makes_three_hundred_requests(start):
    class Busy(Scripted):
        async def reply(self, request, on_delta):
            self.requests.append(None)
            number = len(self.requests)
            if number == 1:
                return Reply(tuple(Call(f"d{n}", "delegate", json.dumps({"task": f"{n}"})) for n in range(20)))
            await asyncio.sleep(0)
            (folder := session.workspace / str(number)).mkdir()
            return Reply((Call(f"c{number}", "list_files", json.dumps({"path": folder.name})),))

    session = await start(provider=(provider := Busy()))

    outcome = await session.ask("Go")

    assert (outcome.reason, outcome.failure, len(provider.requests)) == ("cap_reached", "turn_requests", 300)


async def test_the_count_of_requests_outlasts_an_approval_and_a_restart(start, server, home):
    change_settings(home, caps=Caps(turn_requests=4))
    server.will(fail(429), cut(say("Well")), call("write_file", path="a", content="x"), call("list_files", path="."))
    asked = await (await start()).ask("Go")

    outcome = await (await start()).answer(asked.call, allow=True)

    assert (outcome.failure, len(server.requests)) == ("turn_requests", 4)


@pytest.mark.parametrize(("url", "warnings"), [("http://127.0.0.1:11434/v1", 0), ("https://gateway.example/v1", 1)])
async def test_the_default_cap_mentions_an_unknown_price_once_and_only_for_a_service(start, url, warnings):
    provider = Scripted(*[Reply((Text("Hi."),), usage=DIME)] * 2)
    provider.model = Model(name="mine", base_url=url)
    session = await start(provider=provider)

    await session.ask("One")
    await session.ask("Two")

    assert len(warnings_of(session)) == warnings


@pytest.mark.parametrize("content", ['{"caps": {"turn_cost": 1', '{"caps": {"turn_cost": "1"}}', '{"caps": 1}'])
async def test_damaged_settings_leave_the_default_caps_and_the_turn_says_so(start, server, home, content):
    (home / "config").mkdir(exist_ok=True)
    (home / "config" / "settings.json").write_text(content)
    server.will(calls(call("list_files", path="."), usage=Usage(input_tokens=6_000_000)))
    session = await start(model="claude-haiku-4-5")

    assert (await session.ask("Go")).failure == "turn_cost"
    (warning,) = warnings_of(session)
    assert "settings.json" in warning and "$5.00 a turn, 300 requests a turn" in warning
