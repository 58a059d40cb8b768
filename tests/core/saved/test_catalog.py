"""Session ids, and the list of sessions."""

import shutil

import pytest

from desktop_agent import SessionError
from desktop_agent.core.saved.catalog import list_sessions
from tests.fakes import call


@pytest.fixture
def listed(home):
    return lambda: list_sessions(home / "data" / "sessions", home / "index.json")


@pytest.mark.parametrize(
    "name", ["", ".", "..", "../out", "a/b", "a\\b", "C:x", "a\n", "a\x00", "a.", "NUL", "com1.txt", "-a", "x" * 101]
)
async def test_an_id_that_is_not_a_plain_name_is_refused(start, home, name):
    with pytest.raises(SessionError, match="not a session id"):
        await start(name=name)

    assert list(home.glob("*/*")) == []


async def test_an_absolute_path_is_not_an_id(start, tmp_path):
    with pytest.raises(SessionError, match="not a session id"):
        await start(name=str(tmp_path / "out"))

    assert not (tmp_path / "out").exists()


async def test_sessions_are_listed_newest_first_and_the_list_follows_them(start, server, folder, listed):
    assert listed() == []
    older, newer = await start(name="older"), await start(name="v1.2_b-c")
    await older.ask("  Tidy\nthis ")
    await newer.ask("x" * 200)
    assert [listing.title for listing in listed()] == ["x" * 79 + "…", "Tidy this"]

    server.will(call("write_file", path="a", content="b"))
    await older.ask("More")

    assert [(listing.id, listing.waiting) for listing in listed()] == [("older", True), ("v1.2_b-c", False)]
    assert listed()[0].workspace == str(folder)


async def test_damaged_sessions_and_a_damaged_index_hide_nothing(start, home, journal_file, listed):
    await (await start()).ask("Whole")
    sessions = journal_file.parent.parent
    for name, content in {"torn": journal_file.read_bytes()[:-10], "newer": b'{"type":"header","format":3}'}.items():
        (sessions / name).mkdir()
        (sessions / name / "journal.jsonl").write_bytes(content)
    (sessions / "stray").write_text("not a folder")
    (home / "index.json").write_text('{"format": 1, "sessions": [')

    titles = {listing.id: listing.title for listing in listed()}
    assert titles == {"chat": "Whole", "torn": "Whole", "newer": "newer (cannot be opened)"}

    shutil.rmtree(sessions / "torn")
    assert {listing.id for listing in listed()} == {"chat", "newer"}
