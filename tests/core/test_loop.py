"""How a turn goes on and how it ends."""

import pytest

from desktop_agent import Call, Reply, SessionError, Text, Usage
from tests.fakes import call, calls, cut, fail, say, until
from .scripted import Scripted
from .watching import of_type, statuses, watch

LIST = call("list_files", path=".")
WRITE = call("write_file", path="a", content="b")
AT_ONCE = {"retry-after": "0"}


async def test_text_and_reasoning_are_streamed_and_then_stored(start, server, protocol):
    server.will(say("It is four.", thinking="Two and two."))
    session = await start(protocol)
    events = watch(session)

    outcome = await session.ask("Sum?")

    assert [delta.text for delta in of_type(events, "text_delta")] == ["It ", "is ", "four."]
    assert [delta.text for delta in of_type(events, "reasoning_delta")] == ["Two ", "and ", "two."]
    assert [part.text for part in of_type(events, "model_replied")[0].parts] == ["Two and two.", "It is four."]
    assert (outcome.reason, outcome.text) == ("completed", "It is four.")


async def test_a_spent_budget_gets_an_answer_in_words_and_can_be_continued(start, server, protocol):
    server.will(LIST, LIST, say("Half done.", thinking="Sum up."), LIST, say("All done."))
    session = await start(protocol, max_steps=2)

    outcome = await session.ask("Go")
    assert (outcome.reason, outcome.text) == ("step_limit", "Half done.")
    assert [request.tools_callable for request in server.requests] == [True, True, False]
    assert server.requests[-1].tool_names == server.requests[0].tool_names

    assert (await session.resume()).text == "All done."
    assert statuses(session) == ["ok"] * 3


async def test_the_budget_is_fifty_steps_unless_set(start):
    model = Scripted(*(Reply((Call("same", "list_files", f'{{"path": ".", "start": {n}}}'),)) for n in range(60)))

    outcome = await (await start(provider=model)).ask("Go")

    assert (outcome.reason, len(model.requests)) == ("step_limit", 51)


async def test_a_call_past_the_budget_is_dropped_and_continue_lifts_the_ban(start, server, folder):
    server.will(LIST, WRITE)
    session = await start(max_steps=1, mode="auto")

    assert (await session.ask("Go")).reason == "step_limit"
    assert not (folder / "a").exists()

    await session.resume()
    assert "Continue" in server.requests[-1].user_texts[-1]


async def test_a_cut_off_reply_runs_nothing_and_the_model_is_told_to_send_less(start, server, folder, protocol):
    server.will(calls(WRITE, thinking="Long.", text="Writing.", finish="cut_off"))

    outcome = await (await start(protocol, mode="auto")).ask("Go")

    assert outcome.reason == "completed"
    assert "Send less" in server.requests[-1].user_texts[-1]
    assert not (folder / "a").exists()


async def test_a_model_that_is_cut_off_again_and_again_ends_the_turn(start, server):
    server.respond_with(lambda request: calls(WRITE, finish="cut_off"))

    outcome = await (await start()).ask("Go")

    assert (outcome.reason, len(server.requests)) == ("cut_off", 3)


async def test_a_cut_off_answer_is_kept_and_can_be_continued(start, server):
    server.will(say("Once upon a", finish="cut_off"))
    session = await start()

    outcome = await session.ask("Go")
    await session.resume()

    assert (outcome.reason, outcome.text) == ("cut_off", "Once upon a")
    assert server.requests[-1].assistant_texts == ["Once upon a"]


async def test_a_refusal_ends_the_turn_and_runs_nothing(start, server, folder, protocol):
    server.will(calls(WRITE, thinking="Hm.", finish="refused"))
    session = await start(protocol, mode="auto")

    outcome = await session.ask("Go")

    assert (outcome.reason, "refused" in outcome.message) == ("refused", True)
    assert not (folder / "a").exists()
    assert (await session.ask("Something else")).reason == "completed"


async def test_an_empty_answer_is_pointed_out_and_does_not_spoil_the_history(start, server, protocol):
    server.will(say("", thinking="Nothing to add."))
    session = await start(protocol)

    assert "without an answer" in (await session.ask("Go")).message
    assert (await session.ask("Hello?")).text == "Done."


async def test_usage_adds_up_by_step_turn_and_session(start, server, protocol):
    def used(times):
        counts = {"input_tokens": 1000, "output_tokens": 50, "cache_read_tokens": 800, "cache_write_tokens": 100}
        return Usage(**{name: count * times for name, count in counts.items()})

    server.will(calls(WRITE, usage=used(1)), say("word " * 50, usage=used(2)), say("Two.", usage=used(4)))
    asked = await (await start(protocol)).ask("Go")
    session = await start(protocol)

    first, second = await session.answer(asked.call, allow=True), await session.ask("Again")

    assert [reply.usage for reply in of_type(session.entries, "model_replied")] == [used(1), used(2), used(4)]
    assert (first.usage, second.usage, session.usage) == (used(3), used(4), used(7))


async def test_a_retry_is_visible_and_waits_as_long_as_the_server_asks(start, server, protocol, monkeypatch):
    monkeypatch.setattr("desktop_agent.core.steps.retrying.RETRY_DELAYS", (0, 0))
    server.will(fail(429, headers={"retry-after": "0.01"}), cut(calls(WRITE, text="Lost")), say("Here."))
    session = await start(protocol, mode="auto")
    events = watch(session)

    outcome = await session.ask("Go")

    assert [(retry.attempt, retry.delay) for retry in of_type(events, "retrying")] == [(2, 0.01), (3, 0)]
    assert [reply.text for reply in of_type(events, "model_replied")] == [outcome.text] == ["Here."]
    assert statuses(session) == []


@pytest.mark.parametrize(
    ("failures", "kind"),
    [
        ([fail(500, headers=AT_ONCE)] * 6, "server"),
        ([fail(401)], "key_refused"),
        ([fail(429, headers={"retry-after": "86400"})], "rate_limit"),
    ],
)
async def test_a_request_that_keeps_failing_ends_the_turn_which_can_be_tried_again(start, server, failures, kind):
    server.will(*failures)
    session = await start()

    outcome = await session.ask("Go")
    assert (outcome.reason, outcome.failure, len(server.requests)) == ("error", kind, len(failures))

    assert (await session.resume()).reason == "completed"
    assert server.requests[-1].history == server.requests[0].history


async def test_a_message_typed_meanwhile_is_answered_in_the_same_turn(start, server):
    server.will(say("First answer.", hold_after=1))
    session = await start()
    session.send("One")
    await until(lambda: server.requests)

    session.send("Two")
    session.send("Oops")
    session.withdraw(session.queued[1])
    assert [message.text for message in session.queued] == ["Two"]
    server.release()
    await session.wait()

    assert server.requests[-1].user_texts[-2:] == ["One", "Two"]
    assert (session.queued, len(of_type(session.entries, "turn_ended"))) == ([], 1)


@pytest.mark.parametrize(
    "step", [KeyError("oops"), Reply((Text("Hi", native={"raw": b"bytes"}),))], ids=["raises", "is not JSON"]
)
async def test_a_faulty_provider_ends_the_turn_but_not_the_session(start, logged_errors, step):
    session = await start(provider=Scripted(step))

    outcome = await session.ask("Go")

    assert (outcome.reason, outcome.failure) == ("error", "internal")
    assert "A turn failed" in logged_errors.pop()
    assert (await session.ask("Again")).text == "Done."
    assert (await start()).entries == session.entries


async def test_what_cannot_be_done_is_refused_and_leaves_no_trace(start):
    session = await start(provider=Scripted())

    for attempt in (lambda: session.send(" \n"), lambda: session.send("x" * 1_000_001), session.resume):
        with pytest.raises(SessionError):
            attempt()
    with pytest.raises(SessionError, match="Nothing has been sent"):
        await session.wait()
    await session.close()
    with pytest.raises(SessionError, match="closed"):
        session.send("Hello")

    assert [entry.type for entry in session.entries] == ["header"]
