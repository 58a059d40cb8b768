"""What the model gets back from its calls."""

import asyncio
import re
import sys

import pytest

from desktop_agent import ToolError, tool
from desktop_agent.core.journal.trace import Trace
from tests.core.scripted import Gate
from tests.core.watching import errors_sent, of_type, statuses, watch
from tests.fakes import call, calls, raw_call, until


async def test_a_read_is_labelled_for_people_and_answered_to_the_model(start, server, folder, protocol):
    (folder / "budget.csv").write_text("rent,900\nfood,300\n")
    server.will(call("read_file", path="budget.csv"))
    session = await start(protocol)

    await session.ask("What is the rent?")

    assert of_type(session.entries, "call_started")[0].label == "Reading budget.csv"
    assert of_type(session.entries, "call_finished")[0].summary == "Read 2 lines"
    assert "rent,900" in server.requests[-1].results[0][1]


@pytest.mark.parametrize(
    ("attempt", "code", "advice"),
    [
        (call("read_fil", path="a"), "unknown_tool", "Did you mean read_file?"),
        (raw_call("list_files", '{"path": '), "invalid_arguments", "one valid JSON object"),
        (raw_call("list_files", '["."]'), "invalid_arguments", "not a JSON object"),
        (raw_call("list_files", '{"path": NaN}'), "invalid_arguments", "NaN"),
        (raw_call("list_files", '{"path": 1e999}'), "invalid_arguments", "1e999"),
        (raw_call("list_files", "[" * 100_000), "invalid_arguments", "nested too deeply"),
        (call("write_file", path="a.txt"), "invalid_arguments", "content: Field required"),
        (call("read_file", path="a.txt", colour="red"), "invalid_arguments", "read_file takes: path"),
    ],
    ids=["unknown tool", "broken", "a list", "NaN", "infinite", "deep", "missing", "extra"],
)
async def test_a_bad_call_runs_nothing_and_says_what_to_change(start, server, attempt, code, advice):
    server.will(attempt)
    session = await start(mode="auto")

    outcome = await session.ask("Go")

    [error] = errors_sent(server)
    assert (error["error"], outcome.reason) == (code, "completed")
    assert advice in error["message"]
    assert of_type(session.entries, "call_started") == []


@pytest.mark.parametrize(
    ("fault", "named"),
    [
        (lambda: 1 / 0, "ZeroDivisionError"),
        (lambda: sys.exit(2), "SystemExit"),
        (lambda: next(iter(())), "StopIteration"),
    ],
)
@pytest.mark.timeout(30)
async def test_a_tool_that_raises_gives_an_error_result(start, server, logged_errors, fault, named):
    @tool(effect="read")
    def fragile():
        fault()

    server.will(call("fragile"))
    outcome = await (await start(tools=[fragile])).ask("Go")

    [error] = errors_sent(server)
    assert (error["error"], outcome.reason) == ("tool_failed", "completed")
    assert named in error["message"]
    assert "A tool failed" in logged_errors.pop()


async def test_a_tool_that_cancels_itself_does_not_stop_the_turn(start, server, logged_errors):
    @tool(effect="read")
    async def fragile():
        raise asyncio.CancelledError

    server.will(call("fragile"))
    session = await start(tools=[fragile])

    assert (await session.ask("Go")).reason == "completed"
    assert statuses(session) == ["error"]
    logged_errors.pop()


async def test_a_tool_refuses_in_its_own_words_within_the_bound(start, server):
    @tool(effect="read")
    def order():
        raise ToolError("No such order. " + "\x01" * 100_000, code="not_found")

    server.will(call("order"))
    await (await start(tools=[order])).ask("Go")

    [error] = errors_sent(server)
    assert (error["error"], error["message"][:14]) == ("not_found", "No such order.")
    assert len(server.requests[-1].results[0][1]) <= 60_000


@pytest.mark.parametrize("text", ["x" * 60_000, "", "bad \udcff name"], ids=["at the bound", "empty", "surrogate"])
async def test_a_result_within_the_bound_arrives_whole(start, server, protocol, text):
    server.will(call("dump"))
    await (await start(protocol, tools=[tool(effect="read", name="dump")(lambda: text)])).ask("Go")

    assert text.replace("\udcff", "\ufffd") in server.requests[-1].results[0][1]


async def test_a_long_result_keeps_both_ends_and_says_where_the_rest_is(start, server, journal_file):
    text = "".join(f"line {number}\n" for number in range(30_000))
    server.will(call("dump"))
    await (await start(tools=[tool(effect="read", name="dump")(lambda: text)])).ask("Go")

    [(_, sent)] = server.requests[-1].results
    head, left_out, tail = re.fullmatch(r"(.*)\n\n\[([\d,]+) of .* less at a time\.\]\n\n(.*)", sent, re.S).groups()
    assert len(sent) <= 60_000
    assert text.startswith(head) and text.endswith(tail)
    assert len(head) + int(left_out.replace(",", "")) + len(tail) == len(text)
    assert [kept.read_text() for kept in journal_file.parent.glob("files/*")] == [text]


async def test_adjacent_reads_run_side_by_side(start, server):
    gate = Gate()
    server.will(calls(call("linger"), call("linger"), call("linger")))
    session = await start(tools=[gate.tool])

    session.send("Go")
    await until(lambda: gate.entered == 3)
    gate.opened.set()
    await session.wait()

    assert statuses(session) == ["ok"] * 3


async def test_other_calls_run_in_order_and_see_each_other(start, server):
    write, edit = call("write_file", path="a", content="one"), call("edit_file", path="a", old="one", new="two")
    server.will(calls(write, edit, call("read_file", path="a")))
    session = await start(mode="auto")

    await session.ask("Go")

    assert [e.type for e in session.entries if e.type.startswith("call_")] == ["call_started", "call_finished"] * 3
    assert "two" in server.requests[-1].results[-1][1]


@pytest.mark.parametrize("call_id", ["call_0", ""])
async def test_a_server_that_repeats_call_ids_still_gets_a_valid_history(start, server, call_id):
    listing = raw_call("list_files", '{"path": "."}', call_id)
    server.will(calls(listing, listing), listing)

    await (await start("chat")).ask("Go")

    assert len(dict(server.requests[-1].results)) == 3


async def test_the_trace_is_the_same_after_a_restart(start, server):
    server.will(calls(call("list_files", path="."), call("nothing"), call("write_file", path="a", content="b")))
    session = await start()
    events = watch(session)
    await session.answer((await session.ask("Go")).call, allow=False)
    live, reopened = Trace(), Trace()

    for event in events:
        live.apply(event)
    for entry in (await start()).entries:
        reopened.apply(entry)

    assert reopened.calls == live.calls
    shown = [(traced.state, traced.seconds is not None) for traced in live.calls.values()]
    assert shown == [("ok", True), ("error", False), ("declined", False)]
