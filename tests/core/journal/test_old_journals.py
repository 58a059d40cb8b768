"""Journals that earlier versions saved must open for ever. Add files to `journals`, and never change one."""

import json
from pathlib import Path

import pytest

from desktop_agent.core.journal.codec import encode
from desktop_agent.core.protocol.events import UnknownEntry
from tests.core.watching import of_type, statuses
from tests.formats.frozen import holds

FORMAT_1 = (Path(__file__).parent / "journals" / "format-1.jsonl").read_bytes()


@pytest.fixture(autouse=True)
def saved(journal_file):
    journal_file.parent.mkdir(parents=True)
    journal_file.write_bytes(FORMAT_1)


async def test_format_1_opens_whole(start, journal_file):
    session = await start()

    for entry, line in zip(session.entries, FORMAT_1.splitlines(), strict=True):
        assert not isinstance(entry, UnknownEntry)
        assert holds(json.loads(encode(entry)), json.loads(line))
    assert statuses(session) == ["error", "ok", "declined", "ok"]
    assert [end.reason for end in of_type(session.entries, "turn_ended")] == ["completed", "stopped", "error"]
    assert [approval.title for approval in session.waiting] == ["Write later.txt"]
    assert (session.usage.input_tokens, session.queued) == (400, [])
    await session.close()
    assert journal_file.read_bytes() == FORMAT_1


async def test_format_1_can_be_continued(start, server, protocol):
    outcome = await (await start(protocol)).ask("Go on")

    assert outcome.reason == "completed"
    assert server.requests[0].system == "You keep the household's books."
    assert server.requests[0].assistant_texts == ["Looking.", "The total is 1200 €.", "One "]
    assert len(server.requests[0].results) == 5
