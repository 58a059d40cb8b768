"""These tests run save_memory and view_memory through real sessions."""

import json
import re

import pytest

from desktop_agent.core.protocol.events import MemorySaved
from desktop_agent.core.protocol.tool import Batch, ToolError
from desktop_agent.features.memory.tools import ViewMemory
from tests.fakes import PROTOCOLS, call, calls, say


def told(server):
    return "\n".join(server.requests[-1].user_texts)


def results(server):
    return [text for _, text in server.requests[-1].results]


def saves(session):
    return [(entry.scope, entry.text) for entry in session.entries if isinstance(entry, MemorySaved)]


@pytest.mark.parametrize("protocol", PROTOCOLS)
async def test_a_later_session_starts_with_what_was_saved(start, server, tmp_path, protocol):
    both = calls(call("save_memory", text="Prefers tea"), call("save_memory", text="In euros", scope="workspace"))
    server.will(both, say("Noted."))
    async with await start(protocol=protocol, mode="read-only") as session:
        assert (await session.ask("Remember that")).reason == "completed"
        assert saves(session) == [("user", "Prefers tea"), ("workspace", "In euros")]

    async with await start(protocol=protocol) as session:
        await session.ask("Hello")
    assert "- Prefers tea\n- (this folder) In euros" in told(server)

    (tmp_path / "other").mkdir()
    async with await start(protocol=protocol, workspace=tmp_path / "other") as session:
        await session.ask("Hello")
    assert "Prefers tea" in told(server)
    assert "euros" not in told(server)


async def test_a_known_memory_is_not_shown_as_saved(start, server, memories):
    memories.of(None).add("Prefers tea")
    server.will(call("save_memory", text="prefers tea.", scope=None))

    async with await start() as session:
        await session.ask("Remember that")

        assert results(server) == ["That is in memory already."]
        assert saves(session) == []


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"text": " "}, "invalid_arguments"),
        ({"text": "x" * 1001}, "invalid_arguments"),
        ({"text": "Tea", "scope": "everyone"}, "invalid_arguments"),
        ({"text": "Tea", "scope": "workspace"}, "no_workspace"),
        ({"text": "The key is sk-" + "a1" * 20}, "secret"),
        ({"text": "The database is postgres://ann:hunter2@db/shop"}, "secret"),
    ],
)
async def test_what_cannot_be_saved_is_explained(start, server, memories, arguments, code):
    server.will(call("save_memory", **arguments))

    async with await start(workspace=None) as session:
        await session.ask("Remember that")

    assert json.loads(results(server)[0])["error"] == code
    assert not memories.folder.exists()


async def test_one_unreadable_file_does_not_hide_the_other(start, server, memories, folder):
    memories.of(folder).add("In euros")
    memories.of(None).path.write_text("<!-- Desktop Agent memory, format 9 -->")
    server.will(calls(call("save_memory", text="Tea"), call("view_memory")))

    async with await start() as session:
        await session.ask("Go")

    saved, viewed = results(server)
    assert "newer version" in json.loads(saved)["message"]
    assert "newer version" in viewed
    assert "- In euros" in viewed


async def test_pages_fit_the_room_and_leave_nothing_out(memories):
    memories.folder.mkdir(parents=True)
    facts = [f"Fact number {number}" for number in range(200)] + ["y" * 1200]
    memories.of(None).path.write_text("".join(f"- {fact}\n" for fact in facts))
    view = ViewMemory(memories)

    async def page(offset):
        return (await view.prepare({"offset": offset}, Batch(workspace=None, seen={}, room=500)).run(print)).text

    whole, offset = "", 0
    while more := re.search(r"\n\[For more, call view_memory with offset=(\d+)\.\]$", text := await page(offset)):
        assert len(text) <= 500
        whole, offset = whole + text[: more.start()], int(more[1])

    assert (whole + text).splitlines()[1:] == [f"- {fact}" for fact in reversed(facts)]
    with pytest.raises(ToolError, match="past the end"):
        await page(100_000)


async def test_a_sub_agent_can_view_memories_but_not_save_them(start, server):
    server.will(call("delegate", task="Look around"))

    async with await start() as session:
        await session.ask("Go")

    assert [name for name in server.requests[1].tool_names if "memory" in name] == ["view_memory"]
