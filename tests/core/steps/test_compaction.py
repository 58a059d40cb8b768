import asyncio
import json
import random

import pytest

from desktop_agent import SessionError, Usage, open_session, tool
from desktop_agent.core.journal.context import Context
from desktop_agent.core.model.messages import Call, Result
from desktop_agent.core.protocol.events import Compacted
from desktop_agent.core.steps.compaction import _within
from tests.core.scripted import Scripted
from tests.core.watching import of_type
from tests.fakes import call, calls, fail, say, silence, until

RULE = "Never change anything in the folder archive, and answer in Spanish."
SUMMARY = "Goal: read the files."


def is_summary(request):
    return not request.tool_names


def everything_said(request):
    return json.dumps(request.body, ensure_ascii=False)


def write_chapters(folder, count, lines=200):
    for number in range(count):
        text = "".join(f"Chapter {number}, line {line}: nothing much happens here.\n" for line in range(lines))
        (folder / f"{number}.txt").write_text(text + f"The key of chapter {number} is K{number * 7}.\n")


def reader(count, on_summary=lambda request: say(SUMMARY), pause_at=None):
    """Reads one file a step. At `pause_at` it also asks for something that needs approval."""
    numbers = iter(range(count))

    def respond(request):
        if is_summary(request):
            return on_summary(request)
        number = next(numbers, None)
        if number is None:
            return say("Listo.")
        pause = [call("read_file", path="../absent")] if number == pause_at else []
        return calls(call("read_file", path=f"{number}.txt"), *pause, thinking="Next.")

    return respond


async def test_40_long_files_pass_through_16000_tokens_and_a_restart_changes_nothing(start, server, folder, protocol):
    write_chapters(folder, 40)
    server.window = 16_000
    sent = {}
    for restarts in (False, True):
        server.requests.clear()
        server.respond_with(reader(40, pause_at=20))
        session = await start(protocol, name=f"restarts-{restarts}")
        outcome = await session.ask(f"Read all the chapters. {RULE}")
        session = await start(protocol, name=session.id) if restarts else session
        outcome = await session.answer(outcome.call, allow=True)

        assert (outcome.reason, server.too_long) == ("completed", 0)
        assert len(of_type(session.entries, "compacted")) >= 8
        assert RULE in everything_said(server.requests[-1])
        sent[restarts] = [(r.user_texts, [text for _, text in r.results]) for r in server.requests]
    assert sent[True] == sent[False]


async def test_between_compactions_each_request_repeats_the_one_before(start, server, folder):
    write_chapters(folder, 12)
    server.window = 16_000
    server.respond_with(reader(12))
    await (await start("chat")).ask("Read")

    pairs = [(a, b) for a, b in zip(server.requests, server.requests[1:], strict=False) if not is_summary(a)]
    grown = [(a.body["messages"], b.body["messages"]) for a, b in pairs if not is_summary(b)]
    assert len(grown) >= 6 and all(later[: len(earlier)] == earlier for earlier, later in grown)


async def test_wherever_the_cut_falls_a_call_stays_with_its_result(start, server, folder):
    write_chapters(folder, 6, lines=1)
    server.respond_with(reader(6))
    session = await start()
    await session.ask("Read")

    for first in range(len(session.entries) + 1):
        for second in range(first, len(session.entries) + 1):
            context = Context()
            cuts = [Compacted(summary=SUMMARY, instructions=(), keep_from=cut) for cut in (first, second)]
            for entry in (*session.entries, *cuts):
                context.apply(entry)
            parts = [part for message in context.messages for part in message.parts]
            assert [p.id for p in parts if isinstance(p, Call)] == [p.call for p in parts if isinstance(p, Result)]
            assert context.messages[0].role == "user"


async def test_a_window_that_the_server_hid_is_learnt_from_its_refusal(start, server, folder, protocol):
    write_chapters(folder, 20)
    server.window, server.hides_window = 16_000, True
    server.respond_with(reader(20))
    session = await start(protocol)

    outcome = await session.ask(RULE)

    assert outcome.reason == "completed"
    assert 1 <= server.too_long <= 3
    assert RULE in everything_said(server.requests[-1])


async def test_40_reads_in_one_reply_are_summed_up_in_pieces(start, server, folder):
    write_chapters(folder, 40, lines=150)
    server.window = 16_000
    server.will(calls(*(call("read_file", path=f"{number}.txt") for number in range(40))))
    server.respond_with(reader(0))

    assert (await (await start()).ask("Read")).reason == "completed"

    summaries = " ".join(everything_said(request) for request in server.requests if is_summary(request))
    assert all(f"K{number * 7}." in summaries for number in range(40)) and server.too_long == 0


async def test_a_message_that_can_never_fit_is_an_error_and_the_chat_goes_on(start, server):
    server.window = 16_000
    server.respond_with(reader(0))
    session = await start()

    assert (await session.ask("word " * 30_000)).failure == "too_long"
    assert (await session.ask("Sorry")).reason == "completed"


@pytest.mark.parametrize("broken", [say(""), say("No.", finish="refused"), say("Goal", finish="cut_off"), fail(400)])
async def test_a_failed_summary_loses_nothing(start, server, folder, broken):
    write_chapters(folder, 8)
    server.window = 16_000
    respond = reader(8, lambda request: broken)
    server.respond_with(respond)
    session = await start()

    assert (await session.ask(RULE)).reason == "error"
    assert not of_type(session.entries, "compacted")

    server.requests.clear()
    server.respond_with(lambda request: say(SUMMARY) if is_summary(request) else respond(request))
    assert (await session.resume()).reason == "completed"
    assert any("K0." in everything_said(request) for request in server.requests if is_summary(request))
    assert RULE in everything_said(server.requests[-1])


async def test_a_summary_that_runs_on_for_ever_is_shortened_and_the_job_goes_on(start, server, folder):
    write_chapters(folder, 8)
    server.window = 16_000
    server.respond_with(
        reader(8, lambda request: say("Goal: read them all. " + "And so on. " * 1500, finish="cut_off"))
    )

    assert (await (await start()).ask(RULE)).reason == "completed"

    assert "Goal: read them all." in everything_said(server.requests[-1])


async def test_the_plan_the_folder_and_a_reason_for_declining_outlast_compaction(start, server, folder):
    write_chapters(folder, 10)
    server.window = 16_000
    plan = [{"text": "Read the chapters", "status": "in_progress"}, {"text": "Write the index"}]
    server.will(call("update_plan", items=plan), call("write_file", path="a", content="x"))
    server.respond_with(reader(10))
    session = await start()

    await session.answer((await session.ask("Go")).call, allow=False, reason="No new files, ever")

    last = everything_said(server.requests[-1])
    assert len(of_type(session.entries, "compacted")) >= 2
    assert all(text in last for text in ("[ ] Write the index", json.dumps(str(folder))[1:-1], "No new files, ever"))


async def test_recall_finds_and_rereads_what_was_summed_up_or_cut(start, server, folder):
    write_chapters(folder, 10)
    server.window = 16_000
    server.respond_with(reader(10))
    session = await start(mode="auto")
    await session.ask("Read")
    assert "K7." not in everything_said(server.requests[-1])

    server.will(call("recall", query="key of chapter 1 is"))
    await session.ask("What was the key?")
    first_hit = of_type(session.entries, "call_finished")[-1].text.split("\n\n")[0]
    assert "K7." in first_hit

    source = first_hit.removeprefix("[id=").partition(",")[0]
    server.will(call("recall", id=source))
    await session.ask("Show it")
    assert "Chapter 1, line 100" in of_type(session.entries, "call_finished")[-1].text


async def test_recall_reaches_the_middle_of_a_cut_result(start, server):
    flood = tool(effect="read", name="flood")(lambda: "a" * 100_000 + "needle" + "b" * 100_000)
    session = await start(extra_tools=[flood])
    server.will(call("flood"), call("recall", query="needle"))

    await session.ask("Go")

    cut, found = (text for _, text in server.requests[-1].results)
    assert "needle" not in cut and "call recall with id=" in cut and "aneedleb" in found


async def test_compact_now_and_correct_the_summary(start, server):
    server.respond_with(lambda request: say(SUMMARY if is_summary(request) else "Noted.", thinking="Hm."))
    session = await start()
    assert not await session.compact()
    for number in range(5):
        await session.ask(f"Fact {number}")

    assert await session.compact()
    session.correct_summary("Goal: the corrected one.")
    await (await start()).ask("Go on")

    last = everything_said(server.requests[-1])
    assert "the corrected one" in last and SUMMARY not in last and "Fact 0" in last
    assert of_type(session.entries, "spent")[0].purpose == "summary"


async def test_stop_ends_a_summary_that_was_asked_for(start, server):
    session = await start()
    for number in range(3):
        await session.ask(f"Fact {number}")
    server.will(silence())
    compacting = asyncio.create_task(session.compact())
    await until(lambda: len(server.requests) == 4)
    with pytest.raises(SessionError, match="being summed up"):
        session.send("More")

    session.stop()

    assert not await compacting
    assert (await session.ask("More")).reason == "completed"


async def test_reported_usage_decides_and_cached_tokens_count(start, server):
    nearly_full = Usage(input_tokens=14_000, output_tokens=50, cache_read_tokens=13_000)
    session = await start(context_window=16_000)
    server.will(say("word " * 1500), say("Fine.", usage=nearly_full))
    await session.ask("One")
    await session.ask("Two")
    assert not of_type(session.entries, "compacted")

    await session.ask("Three")

    assert len(of_type(session.entries, "compacted")) == 1


async def test_a_providers_own_window_is_used():
    class Small(Scripted):
        async def context_window(self):
            return 2_000

    provider = Small()
    async with await open_session(provider=provider, tools=[]) as session:
        for number in range(6):
            await session.ask(f"Message {number}. " + "word " * 300)

    assert any("summary" in request.system for request in provider.requests)


@pytest.mark.parametrize("seed", range(5))
def test_the_users_words_keep_to_their_budget_and_their_order(seed):
    chance = random.Random(seed)
    said = [RULE, *(f"{n}: " + "pasted " * chance.choice((1, 50, 5000)) for n in range(60)), "Latest."]
    said.insert(20, "Use metric units.")

    kept = _within(said, 1_000)

    assert sum(map(len, kept)) <= 4_000
    assert kept[0] == RULE and kept[-1] == "Latest." and "Use metric units." in kept
