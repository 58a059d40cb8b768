"""The journal under random text and random damage. The seeds are fixed, so a failure repeats."""

import json
import random

import pytest

from desktop_agent import Call, Reasoning, SessionError, Text
from desktop_agent.core.journal.file import Journal, read_journal
from desktop_agent.core.model.provider import Model, ToolSpec
from desktop_agent.core.protocol import events
from desktop_agent.core.protocol.previews import Diff
from tests.core.sweeps.scenario import provider_for
from tests.core.watching import of_type
from tests.fakes import call, calls, fail, say

# A lone high surrogate is followed by a letter, since before a low one it would be half of a pair.
AWKWARD = [*'\n\r\x00\x0b\x0c\x1c\x85\u2028\u2029\ufeff"\\{}é漢😀 a', "\ud800a", "\udcff", "\\u0041", "\\n"]


def random_entries(chance):
    def text():
        return "".join(chance.choices(AWKWARD, k=chance.randrange(12)))

    parts = (Text(text()), Reasoning(text(), native={text(): [text()]}), Call(text(), text(), text()))
    asked = {"call": text(), "tool": text(), "title": text(), "effect": "write", "paths": (text(),)}
    entries = [
        events.PrefixSet(system=text(), tools=(ToolSpec(text(), text(), {text(): 1}),), model=Model(name=text())),
        events.TurnStarted(workspace=text()),
        events.UserMessage(text=text()),
        events.ModelReplied(parts=parts),
        events.ApprovalAsked(**asked, arguments={text(): text()}, preview=Diff(text(), text())),
        events.CallFinished(call=text(), status="ok", text=text(), seen={text(): text()}),
        events.TurnEnded(reason="error", message=text()),
    ]
    return chance.sample(entries, len(entries))


async def journal_of(folder, entries):
    journal = Journal(folder)
    for entry in entries:
        journal.append(entry)
    await journal.close()
    return journal


async def test_any_text_comes_back_as_it_went_in(tmp_path):
    chance = random.Random(1)
    entries = [entry for _ in range(100) for entry in random_entries(chance)]

    await journal_of(tmp_path, entries)

    assert read_journal(tmp_path).entries == entries
    lines = (tmp_path / "journal.jsonl").read_bytes().decode().split("\n")[:-1]
    assert [json.loads(line)["type"] for line in lines] == [entry.type for entry in entries]


async def test_a_cut_at_any_byte_loses_only_the_unfinished_record(tmp_path):
    chance = random.Random(2)
    entries, later = random_entries(chance), events.UserMessage(text="Later")
    await journal_of(tmp_path, entries)
    content = (tmp_path / "journal.jsonl").read_bytes()
    ends = [position for position, byte in enumerate(content) if byte == ord("\n")]

    for size in [0, *ends, *(end + 1 for end in ends), *chance.sample(range(len(content)), 60)]:
        (tmp_path / "journal.jsonl").write_bytes(content[:size])
        repaired = await journal_of(tmp_path, [later])

        contents = read_journal(tmp_path)
        assert contents.entries == [*entries[: sum(end <= size for end in ends)], later], size
        assert contents.damaged_lines == []
        assert bool(repaired.damage) == (size not in ends and size - 1 not in [-1, *ends])


def lose(journal_file, *kinds, after=None):
    lines = journal_file.read_bytes().splitlines(keepends=True)[: None if after is None else after.id + 1]
    journal_file.write_bytes(b"".join(line for line in lines if json.loads(line)["type"] not in kinds))


@pytest.fixture
async def provider(server, protocol):
    shared = provider_for(protocol, server.url(protocol))
    yield shared
    await shared.close()


async def test_the_history_is_valid_whichever_lines_are_lost(start, server, folder, journal_file, provider):
    look, write = call("list_files", path="."), call("write_file", path="a", content="b")
    server.will(calls(look, write, text="Both."), say("One."), calls(look, write), calls(look, write))
    session = await start(provider=provider)
    await session.answer((await session.ask("First")).call, allow=False)
    await session.ask("Second")
    await session.ask("Instead")
    session.stop()
    await session.close()
    lines, chance = journal_file.read_bytes().splitlines(keepends=True), random.Random(3)

    for attempt in range(40):
        kept = [line for line in lines[: chance.randint(len(lines) // 2, len(lines) + 8)] if chance.random() > 0.25]
        journal_file.write_bytes(b"".join(kept))
        session = await start(provider=provider)
        try:
            going_on = session.resume() if attempt % 2 else session.ask("Go on")
        except SessionError:
            going_on = session.ask("Go on")

        assert ((await going_on).reason, server.rejections) == ("completed", []), kept
        await session.close()
    assert not (folder / "a").exists()


async def test_a_turn_can_be_resumed_when_the_result_of_its_last_call_is_lost(start, server, journal_file):
    server.will(call("list_files", path="."), fail(401))
    session = await start()
    await session.ask("Go")
    await session.close()
    lose(journal_file, "call_finished")

    assert (await (await start()).resume()).reason == "completed"
    assert "may or may not have run" in server.requests[-1].results[0][1]


async def test_a_settled_approval_does_not_come_back_when_its_result_is_lost(start, server, journal_file):
    server.will(call("write_file", path="a", content="b"))
    session = await start()
    await session.ask("Write")
    await session.ask("No, do not")
    await session.close()
    lose(journal_file, "call_finished", "turn_ended", after=of_type(session.entries, "user_message")[-1])

    assert (await start()).waiting == []
