"""Nothing unapproved runs."""

import pytest

from desktop_agent import SessionError, tool
from tests.core.scripted import Gate
from tests.core.watching import errors_sent, of_type, statuses
from tests.fakes import call, calls, until


def write(path, content="new\n"):
    return call("write_file", path=path, content=content)


async def test_a_write_waits_with_its_diff_and_lands_once_allowed(start, server, folder):
    server.will(write("notes.txt"))
    session = await start()

    asked = await session.ask("Go")
    assert (asked.tool, asked.title) == ("write_file", "Write notes.txt")
    assert "+new" in asked.preview.text
    assert not (folder / "notes.txt").exists()

    assert (await session.answer(asked.call, allow=True)).reason == "completed"
    assert (folder / "notes.txt").read_text() == "new\n"


async def test_no_call_runs_until_the_whole_batch_is_judged(start, server, folder):
    server.will(calls(call("list_files", path="."), write("a"), write("b")))
    session = await start()
    first = await session.ask("Go")

    second = await session.answer(first.call, allow=True)
    assert of_type(session.entries, "call_started") == []

    await session.answer(second.call, allow=False)
    assert [path.name for path in folder.iterdir()] == ["a"]


async def test_a_decline_gives_its_reason_and_skips_what_depends_on_it(start, server, folder):
    server.will(calls(write("a"), call("edit_file", path="a", old="new", new="newer"), write("b")))
    session = await start()
    await session.ask("Go")
    first, second, third = session.waiting

    session.answer(second.call, allow=True)
    session.answer(third.call, allow=True)
    await session.answer(first.call, allow=False, reason="Wrong name")

    assert statuses(session) == ["declined", "skipped", "ok"]
    assert "Wrong name" in server.requests[-1].results[0][1]
    assert [path.name for path in folder.iterdir()] == ["b"]


async def test_a_new_message_settles_the_approval_and_a_late_answer_is_refused(start, server, folder, protocol):
    server.will(write("a"))
    session = await start(protocol)
    asked = await session.ask("Go")

    session.send("Never mind")
    with pytest.raises(SessionError, match="not waiting"):
        session.answer(asked.call, allow=True)

    assert (await session.wait()).reason == "completed"
    assert "not run" in errors_sent(server)[0]["message"]
    assert server.requests[-1].user_texts[-1] == "Never mind"
    assert not (folder / "a").exists()


async def test_an_approval_is_answered_only_once(start, server, folder):
    server.will(write("a"))
    session = await start()
    asked = await session.ask("Go")

    going_on = session.answer(asked.call, allow=False)
    with pytest.raises(SessionError, match="not waiting"):
        session.answer(asked.call, allow=True)
    await going_on

    assert not (folder / "a").exists()


async def test_waiting_approvals_and_their_answers_outlive_a_restart(start, server, folder):
    server.will(calls(write("a"), write("b"), thinking="Two files."))
    session = await start()
    second = await session.answer((await session.ask("Go")).call, allow=True)

    session = await start()
    assert session.waiting == [second]
    await session.answer(second.call, allow=True)

    assert sorted(path.name for path in folder.iterdir()) == ["a", "b"]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("when", ["before the write", "during the approval"])
async def test_a_line_that_the_user_adds_survives_a_write_from_an_old_copy(start, server, folder, when, restart):
    notes = folder / "notes.txt"
    notes.write_text("old\n")
    server.will(call("read_file", path="notes.txt"))
    session = await start()
    await session.ask("Read it")
    server.will(write("notes.txt"))
    if when == "during the approval":
        await session.ask("Rewrite it")

    notes.write_text("old\nmine\n")
    session = await start() if restart else session
    await (session.answer(session.waiting[0].call, allow=True) if session.waiting else session.ask("Rewrite it"))

    assert notes.read_text() == "old\nmine\n"
    assert statuses(session) == ["ok", "error"]
    assert "read it again" in server.requests[-1].results[-1][1].lower()


async def test_a_call_after_a_command_asks_again_if_its_preview_changed(start, server, folder):
    (folder / "a").write_text("one\n")

    @tool(effect="execute")
    def script():
        (folder / "a").write_text("zero\none\n")

    server.will(calls(call("script"), call("edit_file", path="a", old="one", new="two")))
    session = await start(extra_tools=[script])
    shown = await session.answer((await session.ask("Go")).call, allow=True)

    again = await session.answer(shown.call, allow=True)
    assert again.call == shown.call
    assert "zero" in again.preview.text

    await session.answer(again.call, allow=True)
    assert (folder / "a").read_text() == "zero\ntwo\n"


async def test_a_call_may_use_a_file_that_an_earlier_command_makes(start, server, folder):
    script = tool(effect="execute", name="script")(lambda: (folder / "a").write_text("one"))
    server.will(calls(call("script"), call("edit_file", path="a", old="one", new="two")))
    session = await start(extra_tools=[script], mode="auto")

    await session.answer((await session.ask("Go")).call, allow=True)

    assert (folder / "a").read_text() == "two"


@pytest.mark.parametrize(
    ("mode", "expected"),
    [
        ("read-only", ["ok", "asks", "denied", "denied", "denied", "asks"]),
        ("ask", ["ok", "asks", "asks", "asks", "asks", "asks"]),
        ("auto", ["ok", "asks", "ok", "asks", "asks", "asks"]),
    ],
)
async def test_each_mode_allows_asks_and_denies_as_documented(start, server, folder, mode, expected):
    own = [tool(effect=effect, name=effect)(lambda: "") for effect in ("execute", "network")]
    session = await start(mode=mode, extra_tools=own)
    reads = [call("list_files", path="."), call("list_files", path="..")]
    found = []

    for attempt in (*reads, write("a"), write("../a"), call("execute"), call("network")):
        server.will(attempt)
        outcome = await session.ask("Go")
        found.append("asks" if outcome.type == "approval_asked" else statuses(session)[-1])

    assert found == expected
    assert not (folder.parent / "a").exists()


async def test_a_stricter_mode_holds_from_the_very_next_call(start, server, folder):
    gate = Gate()
    server.will(calls(call("linger"), write("a")))
    session = await start(mode="auto", extra_tools=[gate.tool])
    session.send("Go")
    await until(lambda: gate.entered)

    session.configure(mode="ask")
    gate.opened.set()

    assert (await session.wait()).title == "Write a"
    assert not (folder / "a").exists()


async def test_switching_to_read_only_settles_what_waits_and_switching_to_auto_does_not(start, server):
    server.will(call("write_file", path="a.txt", content="x"))
    session = await start()
    asked = await session.ask("Write")

    session.configure(mode="auto")
    assert await session.wait() == asked
    session.configure(mode="read-only")

    assert (await session.wait()).reason == "completed"
    assert statuses(session) == ["denied"]
