"""Stop, in the places where a turn can wait for a long time."""

import asyncio
import shutil
import threading

import pytest

from desktop_agent import tool
from tests.fakes import call, calls, fail, say, silence, until
from .scripted import Gate
from .watching import errors_sent, of_type, statuses, watch


@pytest.mark.parametrize(("how", "status"), [("stop", "stopped"), ("close", "stopped"), ("crash", "unknown")])
async def test_each_call_of_an_interrupted_batch_is_marked_cancelled(
    start, server, journal_file, protocol, how, status
):
    gate = Gate("execute")
    server.will(calls(call("linger"), call("list_files", path="."), thinking="Both."))
    session = await start(protocol, extra_tools=[gate.tool])
    session.answer((await session.ask("Go")).call, allow=True)
    await until(lambda: gate.entered)

    if how == "stop":
        session.stop()
    elif how == "close":
        session = await start(protocol, extra_tools=[gate.tool])
    else:
        # What is on the disk while a side effect runs is all that a crash would leave.
        shutil.copytree(journal_file.parent, journal_file.parent.with_name("left"), ignore=lambda *_: ["lock"])
        session = await start(protocol, name="left", extra_tools=[gate.tool])
    await session.ask("continue")

    running, waiting = errors_sent(server)
    assert statuses(session) == [status, "skipped"]
    assert "may or may not have run" in running["message"]
    assert "Cancelled and not run" in waiting["message"]
    assert gate.entered == 1


async def test_stop_ends_the_wait_for_a_retry(start, server, protocol):
    server.will(fail(429, headers={"retry-after": "500"}))
    session = await start(protocol)
    events = watch(session)
    session.send("Go")
    await until(lambda: of_type(events, "retrying"))

    session.stop()

    assert (await session.wait()).reason == "stopped"
    assert (of_type(events, "retrying")[0].delay, len(server.requests)) == (500, 1)
    assert asyncio.all_tasks() == {asyncio.current_task()}


async def test_stop_hangs_up_on_a_silent_server(start, server, protocol):
    server.will(silence())
    session = await start(protocol)
    session.send("Go")
    await until(lambda: server.requests)

    session.stop()

    assert (await session.wait()).reason == "stopped"
    await until(lambda: server.disconnects)
    assert len(server.requests) == 1


async def test_an_interrupted_reply_stays_as_seen_and_the_new_message_follows(start, server, protocol):
    server.will(say("One two three four", thinking="Count.", hold_after=2))
    session = await start(protocol)
    events = watch(session)
    session.send("Count")
    await until(lambda: len(of_type(events, "text_delta")) == 2)

    session.stop()
    await session.ask("In French")

    assert [end.reason for end in of_type(events, "turn_ended")] == ["stopped", "completed"]
    assert server.requests[-1].assistant_texts == ["One two "]
    assert server.requests[-1].user_texts[-1] == "In French"
    await until(lambda: server.disconnects)


async def test_a_queued_message_does_not_restart_a_stopped_turn(start, server):
    server.will(silence())
    session = await start()
    session.send("Go")
    await until(lambda: server.requests)
    session.send("And this")

    session.stop()
    await session.wait()

    assert [message.text for message in (await start()).queued] == ["And this"]
    assert len(server.requests) == 1


async def test_a_stopped_turn_does_not_end_while_a_change_is_under_way(start, server):
    entered, released, happened = threading.Event(), threading.Event(), []

    @tool(effect="write")
    def slow():
        entered.set()
        released.wait(30)
        happened.append("changed")

    server.will(call("slow"))
    session = await start(tools=[slow])
    session.listen(lambda event: event.type == "turn_ended" and happened.append("ended"))
    session.answer((await session.ask("Go")).call, allow=True)
    await until(entered.is_set)

    for _ in range(20):
        session.stop()
        await asyncio.sleep(0)
    released.set()
    await session.wait()

    assert happened == ["changed", "ended"]


async def test_cancelling_the_caller_stops_the_turn(start, server):
    server.will(silence())
    session = await start()
    asking = asyncio.create_task(session.ask("Go"))
    await until(lambda: server.requests)

    asking.cancel()
    await asyncio.wait([asking])

    assert (await session.wait()).reason == "stopped"


async def test_stopping_one_session_leaves_another_running(start, server):
    server.will(*[say("Still here.", hold_after=1)] * 2)
    one, other = await start(name="one"), await start(name="other")
    one.send("Go")
    other.send("Go")
    await until(lambda: len(server.requests) == 2)

    one.stop()
    server.release()

    assert [(await session.wait()).reason for session in (one, other)] == ["stopped", "completed"]
