"""A listener cannot hurt a run, and may drive the session."""

import asyncio

import pytest

from desktop_agent.core.protocol.events import Entry
from tests.core.scripted import Scripted
from tests.core.watching import of_type, statuses, watch
from tests.fakes import call, calls

WRITES = calls(*(call("write_file", path=name, content="text") for name in "ab"))


@pytest.mark.parametrize("error", [ValueError, asyncio.CancelledError])
async def test_a_listener_that_raises_is_logged_and_the_turn_goes_on(start, server, logged_errors, error):
    def broken(event):
        raise error

    server.will(WRITES)
    session = await start(mode="auto")
    session.listen(broken)
    events = watch(session)

    assert (await session.ask("Go")).reason == "completed"
    assert statuses(session) == ["ok", "ok"]
    assert len(logged_errors) == len(events)
    logged_errors.clear()


async def test_a_listener_may_answer_and_the_others_still_hear_all_in_order(start, server):
    server.will(WRITES)
    session = await start()
    session.listen(
        lambda event: event.type == "approval_asked" and session.answer(event.call, allow="b" in event.title)
    )
    events = watch(session)

    assert (await session.ask("Go")).reason == "completed"
    assert statuses(session) == ["declined", "ok"]
    assert [event for event in events if isinstance(event, Entry)] == session.entries[1:]


async def test_no_listener_sees_an_answered_approval_as_still_waiting(start, server, folder):
    server.will(WRITES)
    session = await start()
    first = await session.ask("Go")
    session.listen(lambda event: session.waiting and session.answer(session.waiting[0].call, allow=True))

    await session.answer(first.call, allow=False)

    assert [answer.allowed for answer in of_type(session.entries, "approval_answered")] == [False, True]
    assert [path.name for path in folder.iterdir()] == ["b"]


@pytest.mark.parametrize(
    "cue", ["turn_started", "note", "user_message", "prefix_set", "text_delta", "model_replied", "turn_ended"]
)
async def test_a_message_sent_by_a_listener_is_answered_in_its_turn(start, cue):
    model = Scripted()
    session = await start(provider=model)

    def send_once(event):
        if event.type == cue:
            unlisten()
            session.send("Second")

    unlisten = session.listen(send_once)
    outcome = await session.ask("First")

    assert [message.text for message in of_type(session.entries, "user_message")] == ["First", "Second"]
    assert model.requests[-1].messages[-1].parts[0].text == "Second"
    assert outcome is session.entries[-1]


async def test_running_is_announced_for_each_start_and_each_rest(start, server):
    server.will(call("write_file", path="a", content="b"))
    session = await start()
    events = watch(session)

    await session.answer((await session.ask("Go")).call, allow=True)

    assert [event.running for event in of_type(events, "running_changed")] == [True, False, True, False]
