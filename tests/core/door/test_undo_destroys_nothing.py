"""After a command and an undo, every byte that existed is where a person would look. The parts are all real."""

import asyncio
import contextlib
import json
import os
import shutil
import sys
import time

import pytest

from desktop_agent import ApprovalAsked, Call, Reply, SessionError, TurnEnded, open_session
from desktop_agent.workspace.checkpoints.limits import Limits
from desktop_agent.workspace.commands.shell import SandboxStatus, Shell
from desktop_agent.workspace.files import clock_ticks
from tests.core.scripted import Scripted
from tests.core.watching import of_type, statuses
from tests.fakes import until
from tests.saved_settings import change_settings
from tests.workspace.checkpoints.trees import make_repository, picture
from tests.workspace.checkpoints.turns import fill, texts

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the commands are written for a POSIX shell")

LARGE = bytes(1_100_000)


def use(tool, **arguments):
    return Reply((Call("", tool, json.dumps(arguments)),))


def run(command, **arguments):
    return use("run_command", command=command, **arguments)


def results(session):
    return [entry.text for entry in of_type(session.entries, "call_finished")]


@pytest.fixture
async def chat(folder):
    """Starts a session in which the model takes these steps."""
    async with contextlib.AsyncExitStack() as sessions:

        async def chat(*steps, mode="auto"):
            session = await open_session(provider=Scripted(*steps), workspace=folder, mode=mode)
            return await sessions.enter_async_context(session)

        yield chat


async def allow_all(session):
    outcome = await session.ask("Go")
    while isinstance(outcome, ApprovalAsked):
        outcome = await session.answer(outcome.call, allow=True)
    return session


@pytest.fixture
def downloads(tmp_path):
    fill(tmp_path / "Downloads", {"invoice.pdf": "the only copy"})
    return (tmp_path / "Downloads").resolve()


@pytest.fixture
def small_limit(home):
    change_settings(home, undo_limits=Limits(file_megabytes=1))


@pytest.fixture
def no_sandbox(monkeypatch):
    monkeypatch.setattr(Shell, "sandbox", lambda shell: SandboxStatus("none", "There is none here."))


async def test_a_file_taken_from_another_folder_goes_back(chat, folder, downloads):
    session = await allow_all(await chat(run(f"mv {downloads}/invoice.pdf .", folders=[str(downloads)])))
    assert texts(folder) == {"invoice.pdf": "the only copy"}

    assert (await session.undo()).conflicts == ()

    assert (texts(downloads), texts(folder)) == ({"invoice.pdf": "the only copy"}, {})


async def test_the_workspace_stays_covered_inside_a_folder_with_too_many_files(chat, folder, home):
    change_settings(home, undo_limits=Limits(files=3))
    fill(folder.parent, {"work/a": "a"} | {f"many/{number}": "" for number in range(5)})
    session = await allow_all(await chat(run("rm a", folders=[str(folder.parent)])))

    assert of_type(session.entries, "approval_asked")[0].gaps == (
        f"Undo does not cover a folder of more than 3 files: {folder.parent}.",
    )
    assert (await session.undo()).restored == 1
    assert texts(folder) == {"a": "a"}


async def test_a_folder_taken_out_of_a_left_out_one_goes_to_the_trash_whole(chat, folder, trash):
    mine = {"mine/index.js": "my patch", "mine/lib/a.js": "a", "mine/node_modules/b.js": "b"}
    fill(folder / "node_modules", mine)
    session = await allow_all(await chat(run("mv node_modules/mine vendor")))

    restored = await session.undo()

    assert texts(trash) == {name.replace("mine", "vendor", 1): text for name, text in mine.items()}
    assert restored.set_aside[0].names == ("vendor/index.js", "vendor/lib/a.js", "vendor/node_modules")
    assert [path.name for path in folder.iterdir()] == ["node_modules"]


async def test_what_the_user_saved_during_a_command_goes_to_the_trash_and_is_named(chat, folder, trash):
    fill(folder, {"thesis.txt": "chapter one"})
    wait = "touch started; until test -e idea.txt; do sleep 0.02; done; rm started"
    session = await chat(use("write_file", path="by the tool.txt", content="x"), run(wait))
    working = asyncio.create_task(allow_all(session))
    await until((folder / "started").exists)
    fill(folder, {"thesis.txt": "chapters one and two", "idea.txt": "an idea"})
    await working

    restored = await session.undo()

    assert texts(folder) == {"thesis.txt": "chapter one"}
    assert texts(trash) == {"thesis.txt": "chapters one and two", "idea.txt": "an idea"}
    assert [(files.names, files.folder) for files in restored.set_aside] == [(("idea.txt", "thesis.txt"), "")]


async def test_a_file_that_one_command_brought_and_another_deleted_can_be_had_back(chat, folder, trash):
    fill(folder, {"node_modules/mine": "the only copy"})
    session = await allow_all(await chat(run("mv node_modules/mine here"), run("rm here")))

    assert session.receipts[0].tally.files == {"deleted": 1}
    await session.undo()

    assert texts(trash) == {"here": "the only copy"}


async def test_repositories_and_secrets_are_protected_however_many_files_come_first(chat, folder, sandbox):
    (folder / "many").mkdir()
    for number in range(51_000):
        os.close(os.open(folder / f"many/{number}", os.O_CREAT))
    make_repository(folder / "some/deep/project")
    fill(folder, {"some/deep/project/app/.env": "hunter2"})
    before = picture(folder / "some")

    session = await allow_all(await chat(run("cat some/deep/project/app/.env; rm -rf some")))

    assert "hunter2" not in results(session)[0]
    assert (folder / "some/deep/project/.git/HEAD").exists()
    assert (await session.undo()).conflicts == ()
    assert picture(folder / "some") == before


async def test_secrets_are_protected_where_undo_does_not_look(chat, folder, home, sandbox):
    change_settings(home, undo_limits=Limits(files=1))
    fill(folder, {"a": "", "b": "", "deep/er/.env": "hunter2"})

    session = await allow_all(await chat(run("cat deep/er/.env")))

    assert statuses(session) == ["error"] and "hunter2" not in results(session)[0]


@pytest.mark.parametrize("hide", ["mv app node_modules/", "printf '%s' \"$(cat tag)\" > app/CACHEDIR.TAG"])
async def test_a_secret_cannot_be_put_out_of_sight_for_a_later_command(chat, folder, sandbox, hide):
    fill(folder, {"app/.env": "hunter2", "node_modules/x": "", "tag": "Signature: 8a477f597d28d172789f06886806bc55"})

    session = await allow_all(await chat(run(hide), run("grep -r hunter .")))

    assert "hunter2" not in results(session)[1]


async def test_a_yes_for_the_turn_does_not_let_a_command_destroy_a_large_file(chat, folder, sandbox, small_limit):
    fill(folder, {"video.mp4": LARGE})
    steps = run("ls"), run("rm video.mp4"), run(": > video.mp4"), run("rm video.mp4", folders=["video.mp4"])
    session = await chat(*steps, mode="ask")

    listing = await session.ask("Go")
    named = await session.answer(listing.call, allow=True, scope="turn")

    assert listing.gaps == ()
    assert (folder / "video.mp4").read_bytes() == LARGE
    assert statuses(session) == ["ok", "error", "error"]
    assert "video.mp4" in results(session)[1].splitlines()[-1] and "folders" in results(session)[1]
    assert named.scopes == ("once",) and "video.mp4" in named.gaps[0]
    await session.answer(named.call, allow=True)
    assert not (folder / "video.mp4").exists()


async def test_a_large_file_cannot_be_moved_to_where_undo_does_not_look(chat, folder, sandbox, small_limit):
    fill(folder, {"clips/video.mp4": LARGE, "node_modules/a": ""})
    session = await chat(run("mv clips node_modules/"), run("rm -rf node_modules"))

    assert isinstance(await session.ask("Go"), TurnEnded)
    assert (folder / "clips/video.mp4").read_bytes() == LARGE
    assert "move_files" in results(session)[0]


async def test_a_large_file_that_a_command_asked_for_and_moved_goes_back(chat, folder, small_limit):
    fill(folder, {"clips/video.mp4": LARGE})
    session = await allow_all(await chat(run("mv clips films", folders=["clips"])))

    assert not any("video" in note for note in (await session.undo()).notes)
    assert (folder / "clips/video.mp4").read_bytes() == LARGE


async def test_where_a_large_file_cannot_be_protected_each_command_asks(chat, folder, small_limit, no_sandbox):
    session = await chat(run("ls"), run("head -c 1100000 /dev/zero > video.mp4"), run("ls"), run("rm video.mp4"))

    third = await session.answer((await session.ask("Go")).call, allow=True, scope="turn")
    fourth = await session.answer(third.call, allow=True)

    assert (third.title, fourth.title) == ("Run ls", "Run rm video.mp4")
    assert third.scopes == fourth.scopes == ("once",)
    assert (folder / "video.mp4").exists()


async def test_each_background_command_asks_since_undo_cannot_follow_it(chat):
    session = await chat(run("true", background=True))

    assert "turn" not in (await session.ask("Go")).scopes


async def test_left_out_folders_that_vanished_are_named(chat, folder):
    fill(folder, {"node_modules/a/index.js": "", ".venv/pyvenv.cfg": "", ".venv/lib/a.py": ""})
    session = await allow_all(
        await chat(use("write_file", path="a", content="a"), "Done.", run("rm -rf node_modules .venv"))
    )
    await allow_all(session)

    named = [(change.path, change.kind, change.state) for change in session.receipts[-1].tally.first]
    assert named == [(".venv", "deleted", "lost"), ("node_modules", "deleted", "lost")]
    # The latest turn is answered for, and no earlier one is taken back in its place.
    assert (await session.undo()).notes[0].endswith(": .venv, node_modules.")
    assert (folder / "a").exists()
    assert (await session.undo()).restored == 1


async def test_a_replaced_left_out_folder_is_named_and_no_left_out_folder_fails_an_undo(chat, folder):
    fill(folder, {"node_modules/a": "", "app/__pycache__/a.pyc": "", "app/a.py": "code", "__pycache__/b.pyc": ""})
    session = await allow_all(await chat(run("rm -rf app node_modules; mkdir node_modules; touch __pycache__/c")))

    lost = {change.path: change.kind for change in session.receipts[0].tally.first if change.state == "lost"}
    assert lost == {"node_modules": "changed", "app/__pycache__": "deleted"}
    restored = await session.undo()
    assert (restored.conflicts, restored.tally.can_undo) == ((), False)
    assert (folder / "app/a.py").read_text() == "code"


async def test_an_approved_edit_outside_the_workspace_is_undone(chat, folder, downloads):
    session = await allow_all(await chat(run(f"echo x | tee a > {downloads}/invoice.pdf", folders=[str(downloads)])))

    assert (await session.undo()).restored == 2
    assert (texts(downloads), texts(folder)) == ({"invoice.pdf": "the only copy"}, {})


async def test_undo_says_what_it_could_not_watch(chat, downloads, no_sandbox):
    session = await allow_all(await chat(run(f"echo x | tee a > {downloads}/invoice.pdf")))

    assert "in other folders, that is not undone" in (await session.undo()).notes[0]


async def test_a_clock_that_jumps_ahead_leaves_the_latest_turns(chat, folder, monkeypatch):
    fill(folder, {"a": "old"})
    first = await allow_all(await chat(run("rm a")))
    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() + 31 * 86_400)
    await (await allow_all(await chat(run("touch b")))).close()

    assert (await first.undo()).restored == 1
    assert texts(folder) == {"a": "old", "b": ""}


@pytest.mark.parametrize("restart", [False, True])
async def test_undo_says_why_when_its_store_was_emptied(chat, folder, home, restart, monkeypatch):
    # Tidying the store after the turn would race with deleting it.
    monkeypatch.setattr("desktop_agent.app.application.App.collect_checkpoints", lambda app: None)
    session = await allow_all(await chat(run("echo new > a")))
    if restart:
        await session.close()
    shutil.rmtree(home / "data/checkpoints")

    async with await open_session(session.id, provider=Scripted()) if restart else session as session:
        restored = await session.undo()

        assert "no longer in the undo history" in restored.problem
        assert restored.tally.headline == "Created 1 file"
        with pytest.raises(SessionError, match="no longer in the undo history"):
            await session.changes(restored.turn)


async def test_a_command_in_an_unchanged_workspace_takes_two_scans(chat, folder, monkeypatch):
    fill(folder, {"docs/a": "a"})
    monkeypatch.setattr(clock_ticks, "_FINE_TICK", 0)
    await (await allow_all(await chat(run("true")))).close()
    listed, real = [], os.scandir
    inode = (folder / "docs").stat().st_ino

    def scandir(place="."):
        listed.append(os.stat(place).st_ino)  # noqa: PTH116
        return real(place)

    monkeypatch.setattr(os, "scandir", scandir)
    # Once the chat has read a file, commands are also watched for standing orders.
    await allow_all(await chat(use("read_file", path="docs/a"), run("true")))

    assert listed.count(inode) == 2
