"""The modes, and approvals that reach beyond one call, with the real tools."""

import json
import sys
from dataclasses import replace

import pytest

from desktop_agent import ApprovalAsked, SessionError
from tests.core.watching import of_type, statuses
from tests.fakes import call, calls
from tests.saved_settings import change_settings, saved_settings

posix = pytest.mark.skipif(sys.platform == "win32", reason="the commands are written for a POSIX shell")


def write(name):
    return call("write_file", path=name, content="x")


def run(command, **needs):
    return call("run_command", command=command, **needs)


async def verdict(session, server, step):
    """What the door makes of one call in a turn of its own."""
    server.clear()
    server.will(step)
    if isinstance(await session.ask("Go"), ApprovalAsked):
        return "ask"
    return "no" if statuses(session)[-1] == "denied" else "yes"


@posix
@pytest.mark.parametrize(
    ("step", "expected"),
    [
        (call("read_file", path="a.txt"), "yes yes yes"),
        (call("search_files", pattern="a"), "yes yes yes"),
        (call("read_file", path=".env"), "ask ask ask"),
        (call("read_file", path="../outside.txt"), "ask ask ask"),
        (write("b.txt"), "no ask yes"),
        (call("move_files", moves=[{"source": "a.txt", "target": "c.txt"}]), "no ask yes"),
        (write("../outside.txt"), "no ask ask"),
        (write(".git/config"), "no ask ask"),
        (run("true"), "no ask yes"),
        (call("run_python", code="pass"), "no ask yes"),
        (run("true", network=True), "no ask ask"),
        (run("true", git=True), "no ask ask"),
    ],
)
async def test_the_modes(start, server, folder, sandbox, step, expected):
    (folder / "a.txt").write_text("a")
    found = [await verdict(await start(mode=mode), server, step) for mode in ("read-only", "ask", "auto")]
    assert " ".join(found) == expected


async def test_one_answer_covers_its_kind_until_the_turn_ends(start, server, folder):
    session = await start()
    server.will(calls(write("a"), write("b")), write("c"), write("../elsewhere"))
    first = await session.ask("Write")

    outside = await session.answer(first.call, allow=True, scope="turn")

    assert sorted(path.name for path in folder.iterdir()) == ["a", "b", "c"]
    assert "outside" in outside.concerns[0]
    assert await verdict(session, server, write("d")) == "ask"


@posix
async def test_a_turn_of_commands_covers_scripts_but_not_the_network(start, server, folder, sandbox):
    session = await start()
    server.will(run("touch a"), call("run_python", code="open('b', 'w').close()"), run("true", network=True))

    asked = await session.answer((await session.ask("Run")).call, allow=True, scope="turn")

    assert (folder / "b").exists()
    assert asked.kind == "command+network"


@posix
async def test_a_rule_survives_a_restart_and_covers_only_that_command_in_that_folder(start, server, home, tmp_path):
    session = await start()
    server.will(run("git status"))
    await session.answer((await session.ask("Look")).call, allow=True, scope="folder")
    session = await start(name="other")

    assert await verdict(session, server, run('git  "status"')) == "yes"
    for command in ("git status; rm x", "git status > x", "git status $(rm x)", "git status --short", "git statu"):
        assert await verdict(session, server, run(command)) == "ask", command
    assert await verdict(session, server, run("git status", network=True)) == "ask"
    assert await verdict(await start(name="away", workspace=tmp_path), server, run("git status")) == "ask"
    assert await verdict(await start(name="strict", mode="read-only"), server, run("git status")) == "no"

    change_settings(home, rules=())
    assert await verdict(session, server, run("git status")) == "ask"


async def test_an_approval_can_switch_the_folder_to_auto(start, server, folder, home):
    session = await start()
    server.will(calls(write("a"), write("b")))

    outcome = await session.answer((await session.ask("Write")).call, allow=True, scope="auto")

    assert (outcome.reason, session.mode) == ("completed", "auto")
    assert saved_settings(home).folder_modes == {str(folder): "auto"}
    assert await verdict(await start(name="other"), server, write("c")) == "yes"


async def test_a_secret_can_only_be_allowed_once(start, server):
    session = await start()
    server.will(write(".env"))
    asked = await session.ask("Write")

    assert asked.scopes == ("once",)
    with pytest.raises(SessionError, match="cannot have the scope"):
        session.answer(asked.call, allow=True, scope="folder")


async def test_a_question_that_was_put_is_not_settled_by_reopening_in_a_looser_mode(start, server, folder):
    server.will(calls(write("a"), write("b")))
    first = await (await start()).ask("Write")

    outcome = await (await start(mode="auto")).answer(first.call, allow=False)

    assert outcome.title == "Write b"
    assert not (folder / "b").exists()


async def test_a_mode_picked_for_a_session_outlasts_a_restart(start, server, home):
    change_settings(home, mode="auto")
    (await start()).configure(mode="read-only")

    assert await verdict(await start(), server, write("a")) == "no"


@posix
async def test_what_undo_cannot_cover_is_named_and_asked_even_in_auto(start, server, folder, home, sandbox):
    change_settings(home, undo_limits=replace(saved_settings(home).undo_limits, file_megabytes=1))
    (folder / "film.mp4").write_bytes(bytes(2_000_000))
    session = await start(mode="auto")
    server.will(call("move_files", moves=[{"source": "film.mp4", "target": "films/"}]), run("true"))
    server.will(call("run_command", command="rm films/*", folders=["films"]))

    asked = await session.ask("Tidy")

    assert statuses(session) == ["ok", "ok"], "a move is covered whatever its size, and the sandbox guards the file"
    assert "film.mp4" in asked.gaps[0] and not asked.undo_promise
    assert asked.scopes == ("once",)
    assert (await session.answer(asked.call, allow=True)).reason == "completed"


@posix
async def test_a_gap_that_an_earlier_call_opens_is_asked_about(start, server, folder, home, sandbox):
    change_settings(home, undo_limits=replace(saved_settings(home).undo_limits, file_megabytes=1))
    session = await start(mode="auto")
    removal = call("run_command", command="rm b", folders=["."])
    server.will(
        calls(call("write_file", path="big.txt", content="x" * 900_000), run("cat big.txt big.txt > b"), removal)
    )

    asked = await session.ask("Go")

    assert asked.arguments["command"] == "rm b" and asked.gaps
    assert (folder / "b").exists()


async def test_with_undo_off_every_change_asks(start, server, home):
    change_settings(home, undo=False)
    session = await start(mode="auto")
    server.will(write("a"))

    asked = await session.ask("Write")
    await session.answer(asked.call, allow=True)

    assert asked.gaps == ("This cannot be undone.",)
    assert statuses(session) == ["ok"] and session.receipts == []


async def test_a_rule_that_cannot_be_saved_is_reported_and_the_call_still_runs(start, server, home):
    session = await start()
    server.will(write("a"))
    asked = await session.ask("Write")
    (home / "config").mkdir(exist_ok=True)
    (home / "config" / "settings.json").write_text(json.dumps({"version": 99}))

    await session.answer(asked.call, allow=True, scope="folder")

    assert "will not be remembered" in of_type(session.entries, "warned")[0].message
    assert statuses(session) == ["ok"]


async def test_an_answer_for_the_turn_opens_only_the_outside_folder_that_was_shown(start, server):
    session = await start()
    server.will(write("../out/a"), write("../out/b"), write("../other/c"))

    asked = await session.answer((await session.ask("Write")).call, allow=True, scope="turn")

    assert statuses(session) == ["ok", "ok"] and asked.arguments["path"] == "../other/c"


async def test_an_answer_for_the_turn_about_other_changes_does_not_cover_deleting(start, server, folder):
    session = await start()
    server.will(write("a"), write("b"), call("delete_files", paths=["a"]), call("delete_files", paths=["b"]))

    asked = await session.answer((await session.ask("Write")).call, allow=True, scope="turn")

    assert (asked.tool, (folder / "a").exists()) == ("delete_files", True)
    assert (await session.answer(asked.call, allow=True, scope="turn")).reason == "completed"
