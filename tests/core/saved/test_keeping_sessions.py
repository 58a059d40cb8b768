"""Searching, deleting and exporting saved sessions."""

import json
import subprocess
import sys
import time

import pytest

from desktop_agent import SessionBusyError
from desktop_agent.app.titles import title_in
from desktop_agent.core.saved.deleting import KEPT_DAYS, DeletedSessions
from desktop_agent.core.saved.search import SearchIndex
from tests.fakes import call, say


@pytest.fixture
def find(home):
    def find(query):
        index = SearchIndex(home / "data/sessions", home / "cache")
        index.update()
        return index.find(query)

    return find


async def test_search_finds_parts_of_words_in_any_script(start, server, find):
    server.will(say("Straße " * 40 + 'the CAFÉ, שָׁלוֹם, 我们的发票在这里 and 50% "off"', thinking="hidden"))
    await (await start()).ask("Where is it?")

    for query in ("cafe", "STRASSE café", "שלום", "发票", "票", "发票在", "50%", '"off"'):
        assert len(find(query)) == 1, query
    for query in ("hidden", "cafe where", "a OR b*", "%_", "\0\ud800", " "):
        assert find(query) == [], query
    assert find("cafe")[0].snippet.startswith("…Straße the CAFÉ")


async def test_the_index_follows_the_journals_and_is_rebuilt_when_damaged(start, home, journal_file, find):
    session = await start()
    await session.ask("apples")
    assert len(find("apples")) == 1
    await session.ask("pears")
    await session.go_back(find("pears")[0].entry)
    await session.ask("plums")
    await session.close()
    assert [len(find(query)) for query in ("apples", "pears", "plums")] == [1, 0, 1]

    next((home / "cache").glob("search-*")).write_bytes(b"rubbish" * 1000)
    assert [len(find(query)) for query in ("apples", "pears", "plums")] == [1, 0, 1]

    journal_file.write_bytes(journal_file.read_bytes().replace(b"apples", b"green quinces"))
    assert [len(find(query)) for query in ("apples", "quinces")] == [0, 1]
    journal_file.unlink()
    assert find("plums") == []


async def test_a_deleted_session_comes_back_until_it_expires(start, home, find, monkeypatch):
    deleted = DeletedSessions(home / "data/sessions", home / "data/deleted")
    session = await start()
    await session.ask("First")
    with pytest.raises(SessionBusyError):
        deleted.delete("chat", "First")
    await session.close()
    first = deleted.delete("chat", "First")
    assert find("First") == []

    session = await start()
    await session.ask("Second")
    await session.close()
    deleted.erase_expired()
    assert deleted.restore(first) == find("First")[0].session != "chat"

    deleted.delete("chat", "Second")
    assert [each.title for each in deleted.contents()] == ["Second"]
    later = time.time() + KEPT_DAYS * 86_400 + 1
    monkeypatch.setattr(time, "time", lambda: later)
    deleted.erase_expired()
    assert deleted.contents() == [] and deleted.is_gone("chat")


async def test_the_command_line_exports_a_session_that_is_open_elsewhere(start, server):
    def export(*words):
        command = [sys.executable, "-m", "desktop_agent", "export", *words]
        return subprocess.run(command, capture_output=True, encoding="utf-8")

    session = await start(mode="auto")
    server.will(call("write_file", path="a_b.txt", content="x"), say("See:\n```py\nx = 1", thinking="private"))
    await session.ask("Write *שלום*")

    markdown = export("--session", "chat").stdout
    assert markdown.startswith("# Write \\*שלום\\*\n\n## You (") and "private" not in markdown
    assert "a\\_b.txt" in markdown and "```py\nx = 1\n```\n\n> Created 1 file" in markdown
    entries = json.loads(export("--session", "chat", "--json").stdout)["entries"]
    assert [entry["type"] for entry in entries] == [entry.type for entry in session.entries]
    missing = export("--session", "other")
    assert (missing.returncode, "no session other" in missing.stderr, export().returncode) == (1, True, 2)


@pytest.mark.parametrize(
    ("reply", "title"),
    [
        ("<think>plan</think>Hi", "Hi"),
        ("plan\nmore</think>\n\nHi", "Hi"),
        ("<think>cut off while thinking", ""),
        ('Here is one:\n**Title:** "Tax receipts."', "Tax receipts"),
        ("An answer in place of a title, " * 5, ""),
    ],
)
def test_a_title_has_no_reasoning_and_no_wrapping(reply, title):
    assert title_in(reply) == title
