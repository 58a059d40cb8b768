"""Undo from a session's side, with the real tools and the real store."""

import asyncio
import errno
import subprocess
import sys
import threading

import pytest

from desktop_agent import ApprovalAsked, SessionError, tool
from desktop_agent.core.protocol.checkpoints import CheckpointError, CheckpointStoppedError
from desktop_agent.workspace.checkpoints.checkpoint_store import CheckpointStore
from desktop_agent.workspace.checkpoints.limits import Limits
from tests.core.watching import of_type, statuses
from tests.fakes import MODEL, call, calls, say, until
from tests.saved_settings import change_settings

posix = pytest.mark.skipif(sys.platform == "win32", reason="the commands are written for a POSIX shell")


def write(name, content="new\n"):
    return call("write_file", path=name, content=content)


def run(command):
    return call("run_command", command=command)


def contents(folder):
    return {p.relative_to(folder).as_posix(): p.read_text() for p in sorted(folder.rglob("*")) if p.is_file()}


@pytest.fixture
def work(server):
    async def work(session, *steps):
        server.will(*steps)
        outcome = await session.ask("Work")
        while isinstance(outcome, ApprovalAsked):
            outcome = await session.answer(outcome.call, allow=True)
        return outcome

    return work


async def test_the_receipt_comes_from_the_checkpoints_not_from_the_model(start, work, folder):
    (folder / "a.txt").write_text("old\n")
    (folder / "m.txt").write_text("moving\n")
    session = await start()
    move = call("move_files", moves=[{"source": "m.txt", "target": "kept/m.txt"}])

    await work(session, calls(write("a.txt"), write("b.txt"), move), say("I changed nothing."))

    (receipt,) = session.receipts
    assert [entry.type for entry in session.entries[-2:]] == ["receipt", "turn_ended"]
    assert receipt.tally.headline == "Changed 1 file, created 1 file, moved 1 file, created 1 folder"
    assert "-old\n+new\n" in (await session.diff(receipt.turn, "a.txt")).text


async def test_a_turn_that_changed_nothing_has_no_receipt(start, work, folder):
    (folder / "a.txt").write_text("same\n")
    session = await start()

    await work(session, write("a.txt", "same\n"))

    assert session.receipts == []
    assert await session.undo() is None


@posix
async def test_tool_command_and_script_are_undone_after_a_restart_and_redone(start, work, folder):
    before = {"a.txt": "one\n", "b.txt": "two\n", "c.txt": "three\n", "d.txt": "four\n"}
    for name, text in before.items():
        (folder / name).write_text(text)
    await work(
        await start(),
        call("edit_file", path="a.txt", old="one", new="1"),
        run("echo 2 > b.txt; mkdir new; echo x > new/x"),
        call("run_python", code="import os; os.remove('c.txt')"),
        call("delete_files", paths=["d.txt"]),
    )
    after = contents(folder)
    assert after == {"a.txt": "1\n", "b.txt": "2\n", "new/x": "x\n"}
    (folder / "mine.csv").write_text("mine")
    session = await start()

    assert (await session.undo()).left == 0
    assert contents(folder) == before | {"mine.csv": "mine"}
    assert not (folder / "new").exists()

    await (await start()).redo()
    assert contents(folder) == after | {"mine.csv": "mine"}


async def test_the_model_is_told_and_must_read_again(start, work, server, folder):
    (folder / "a.txt").write_text("old\n")
    session = await start()
    await work(session, write("a.txt"))

    await session.undo()
    await work(session, write("a.txt", "newer\n"))

    assert any("undid" in text and "a.txt" in text for text in server.requests[-1].user_texts)
    assert (folder / "a.txt").read_text() == "old\n"


async def test_a_file_that_the_user_changed_since_is_kept_until_they_say_otherwise(start, work, folder):
    (folder / "a.txt").write_text("old\n")
    session = await start()
    await work(session, calls(write("a.txt"), write("b.txt")))
    (folder / "a.txt").write_text("mine\n")

    undone = await session.undo()
    assert [conflict.path for conflict in undone.conflicts] == ["a.txt"]
    assert contents(folder) == {"a.txt": "mine\n"}

    await session.undo(overwrite=True)
    assert contents(folder) == {"a.txt": "old\n"}
    await session.redo()
    assert contents(folder) == {"a.txt": "mine\n", "b.txt": "new\n"}


@posix
async def test_what_the_user_saved_while_reading_an_approval_is_not_undone(start, server, folder):
    session = await start()
    server.will(run("echo agent > theirs.txt"))
    asked = await session.ask("Run")
    (folder / "mine.txt").write_text("mine")
    await session.answer(asked.call, allow=True)

    await session.undo()

    assert contents(folder) == {"mine.txt": "mine"}


async def test_one_file_then_earlier_turns_in_order(start, work, folder):
    session = await start()
    for number in "123":
        await work(session, calls(write("a.txt", number), write(f"{number}.txt", number)))
    first, second, third = (receipt.turn for receipt in session.receipts)

    await session.undo(files=["3.txt"])
    assert contents(folder) == {"1.txt": "1", "2.txt": "2", "a.txt": "3"}
    assert [done.turn for done in await session.undo_since(second)] == [third, second]
    assert contents(folder) == {"1.txt": "1", "a.txt": "1"}
    assert (await session.undo()).turn == first

    assert [(await session.redo()).turn for _ in "123"] == [first, second, third]
    assert contents(folder) == {"1.txt": "1", "2.txt": "2", "3.txt": "3", "a.txt": "3"}


@posix
async def test_two_sessions_in_one_folder_do_not_undo_each_others_work(start, server, folder, sandbox):
    one, two = await start(name="one", mode="auto"), await start(name="two", mode="auto")
    waiting = []
    two.listen(lambda event: event.type == "working" and waiting.append(event))
    server.will(run("touch one; while [ ! -e go ]; do sleep 0.02; done; rm go"), write("two"))
    one.send("Slow")
    await until((folder / "one").exists)
    two.send("Quick")
    await until(lambda: waiting)
    (folder / "go").touch()
    await asyncio.gather(one.wait(), two.wait())

    await one.undo()

    assert contents(folder) == {"two": "new\n"}


@posix
async def test_a_stopped_command_is_undone_and_its_output_kept(start, server, folder, sandbox):
    session, printed = await start(mode="auto"), []
    session.listen(lambda event: event.type == "call_progress" and printed.append(event.text))
    server.will(run("echo half > a.txt; echo so far; sleep 60"))
    session.send("Run")
    await until(lambda: printed)

    session.stop()

    assert (await session.wait()).reason == "stopped"
    assert "so far" in of_type(session.entries, "call_finished")[0].text
    await session.undo()
    assert contents(folder) == {}


@posix
async def test_a_turn_whose_process_was_killed_is_undone(start, server, folder, sandbox):
    (folder / "a.txt").write_text("old")
    server.will(run("echo new > a.txt; touch ready; sleep 60"))
    words = ["run", "Go", "--session=chat", "--mode=auto", f"--model={MODEL}", f"--base-url={server.url('chat')}"]
    command = [sys.executable, "-m", "desktop_agent", *words, f"--workspace={folder}"]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            await until((folder / "ready").exists)
        finally:
            process.kill()

    session = await start()

    assert statuses(session) == ["unknown"]
    assert (await session.undo()).left == 0
    assert contents(folder) == {"a.txt": "old"}


async def test_undo_ends_a_turn_that_waits_but_not_one_that_runs(start, server, folder):
    session = await start(mode="auto")
    server.will(write("a.txt"), write("../elsewhere"), say("one two", hold_after=1))
    await session.ask("Write")

    await session.undo()
    assert contents(folder) == {} and not session.waiting

    session.send("Talk")
    with pytest.raises(SessionError, match="still working"):
        await session.undo()


async def test_without_room_for_a_checkpoint_the_action_does_not_run(start, work, server, folder, monkeypatch):
    def full(*arguments):
        raise CheckpointError(f"The disk is full ({errno.errorcode[errno.ENOSPC]}).")

    monkeypatch.setattr(CheckpointStore, "begin", full)
    session = await start()

    await work(session, write("a.txt"))

    assert contents(folder) == {}
    assert "disk is full" in server.requests[-1].results[0][1]
    assert of_type(session.entries, "call_started") == []


async def test_a_long_first_checkpoint_shows_progress_and_can_be_stopped(start, server, folder, monkeypatch):
    def slow(store, record, workspace, reach, watch):
        watch.report("Saving 5 of 9,000 files")
        watch.stop.wait()
        raise CheckpointStoppedError

    monkeypatch.setattr(CheckpointStore, "begin", slow)
    session = await start(mode="auto")
    session.listen(lambda event: event.type == "working" and session.stop())
    server.will(write("a.txt"))

    assert (await session.ask("Write")).reason == "stopped"
    assert statuses(session) == ["skipped"] and not of_type(session.entries, "warned")


async def test_no_message_starts_while_files_are_being_put_back(start, work, folder, monkeypatch):
    session, go, restore = await start(), threading.Event(), CheckpointStore.restore
    await work(session, write("a.txt"))
    monkeypatch.setattr(CheckpointStore, "restore", lambda *args, **options: go.wait() and restore(*args, **options))
    undoing = asyncio.create_task(session.undo())
    await until(lambda: of_type(session.entries, "restore_started"))

    with pytest.raises(SessionError, match="being put back"):
        session.send("More")

    go.set()
    assert (await undoing).restored == 1


async def test_an_undo_that_a_crash_cut_off_is_reported_on_opening(start, work, server, journal_file):
    session = await start()
    await work(session, write("a.txt"))
    await session.undo()
    await session.close()
    journal_file.write_bytes(b"".join(journal_file.read_bytes().splitlines(keepends=True)[:-2]))

    session = await start()

    assert "closed before" in session.entries[-1].problem and session.receipts[0].tally.can_redo
    await session.ask("Well?")
    assert any("undid" in text for text in server.requests[-1].user_texts)


async def test_a_callers_own_tool_is_covered_too(start, work, folder):
    @tool(effect="write")
    def stamp() -> str:
        (folder / "stamp").write_text("x")
        return "Stamped."

    session = await start(tools=[stamp])
    await work(session, call("stamp"))

    await session.undo()

    assert contents(folder) == {}


@posix
async def test_a_turn_that_cannot_be_undone_does_not_hide_an_earlier_one(start, work, folder, home):
    change_settings(home, undo_limits=Limits(file_megabytes=1))
    (folder / "film.mp4").write_bytes(bytes(2_000_000))
    session = await start()
    await work(session, write("a.txt"))
    await work(session, run("rm film.mp4"))

    assert (await session.undo()).turn == session.receipts[0].turn
