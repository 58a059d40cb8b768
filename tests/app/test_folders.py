import json
import os
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from desktop_agent import open_session
from desktop_agent.app.application import App
from desktop_agent.config.directories import Directories
from desktop_agent.config.options import Options
from desktop_agent.config.settings import Rule
from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.protocol.folders import folder_names, short_path, whole_path
from desktop_agent.core.protocol.tool import Batch, ToolError
from desktop_agent.workspace.paths.judging import Places, judge
from tests.fakes import MODEL, call, calls, say
from tests.workspace.checkpoints.turns import fill, posix_only, texts

MOVE = call("move_files", moves=[{"source": "@Downloads/a.pdf", "target": "2026/a.pdf"}])


@pytest.fixture
def downloads(tmp_path):
    fill(tmp_path / "Downloads", {"a.pdf": "first", "b.txt": "second"})
    return tmp_path.resolve() / "Downloads"


@pytest.fixture
def start(server, folder):
    def start(name="s", **options):
        model = {"protocol": "anthropic", "base_url": server.url("anthropic"), "model": MODEL}
        return open_session(name, **{"workspace": folder} | model | options)

    yield start
    assert server.rejections == []


@pytest.fixture
def save(home):
    return lambda **values: App(Directories.under(home), Options()).settings.update(lambda now: replace(now, **values))


def write(path):
    return call("write_file", path=path, content="new")


def results(session):
    return [entry for entry in session.entries if entry.type == "call_finished"]


async def test_one_approval_after_a_restart_and_one_undo(start, server, folder, downloads):
    server.will(MOVE, say("Filed."))
    async with await start(folders=[downloads, downloads, folder]) as session:
        asked = await session.ask("File it")
        assert (asked.concerns, asked.gaps, session.folders) == ((), (), (downloads,))
        assert "@Downloads/a.pdf" in repr(asked.preview) and "@Downloads" in json.dumps(server.requests[0].body)

    async with await start() as session:
        assert (await session.answer(asked.call, allow=True)).reason == "completed"
        (receipt,) = session.receipts
        assert [(each.source, each.path) for each in receipt.tally.first if not each.folder] == [
            ("@Downloads/a.pdf", "2026/a.pdf")
        ]
        for name in ("@Downloads/a.pdf", "Downloads/a.pdf", str(downloads / "a.pdf")):
            await session.undo(files=[name])
            assert texts(folder) == {} and (downloads / "a.pdf").read_text() == "first"
            await session.redo()
            assert texts(folder) == {"2026/a.pdf": "first"}


async def test_a_command_moves_between_folders_in_the_sandbox(start, server, folder, downloads, sandbox):
    server.will(call("run_command", command=f"mv '{downloads}/a.pdf' . && rm '{downloads}/b.txt'"), say("Done."))
    async with await start(folders=[downloads], mode="auto") as session:
        assert (await session.ask("File it")).reason == "completed"
        assert session.receipts[0].tally.files == {"moved": 1, "deleted": 1}
        await session.undo()
    assert (texts(folder), texts(downloads)) == ({}, {"a.pdf": "first", "b.txt": "second"})


async def test_folders_reach_sub_agents_and_outlast_going_back_and_forks(start, server, downloads):
    server.will(say("Hello."), call("delegate", task="Write"), write("@Downloads/c.txt"), say("Done."), say("Done."))
    async with await start(mode="auto") as session:
        await session.ask("Hello")
        first = next(entry.id for entry in session.entries if entry.type == "user_message")
        await session.set_folders([downloads])
        assert (await session.ask("Delegate")).reason == "completed"
        assert session.receipts[0].tally.first[0].path == "@Downloads/c.txt"
        fork = await session.fork(first, "Fork")
        await session.go_back(first)
        assert session.folders == (downloads,)
    async with await start(fork) as forked:
        assert forked.folders == (downloads,)


async def test_a_turn_keeps_its_folders_and_the_next_is_told_of_a_removal(start, server, folder, downloads):
    server.will(MOVE, say("Filed."), write("@Downloads/c.txt"), say("It is gone."))
    async with await start(folders=[downloads]) as session:
        asked = await session.ask("File it")
        await session.set_folders([])
        await session.answer(asked.call, allow=True)
        await session.ask("Write there")

        assert "@Downloads is no longer a folder of this chat" in results(session)[-1].text
        assert "(further_folders) no longer holds" in json.dumps(server.requests[-1].body)
    assert texts(folder) == {"2026/a.pdf": "first"}


@pytest.mark.parametrize("as_link", [False, pytest.param(True, marks=posix_only)])
async def test_a_folder_that_vanishes_is_named_and_the_rest_works(start, server, folder, downloads, tmp_path, as_link):
    await (await start(folders=[downloads])).close()
    downloads.rename(away := tmp_path / "away")
    if as_link:
        downloads.symlink_to(away)
    server.will(calls(write("@Downloads/c.txt"), write("d.txt")), say("Done."))

    async with await start(mode="auto") as session:
        await session.ask("Write")

        assert "is no longer there" in results(session)[0].text
        assert any(entry.type == "warned" and str(downloads) in entry.message for entry in session.entries)
    assert (texts(folder), len(texts(away)), downloads.exists()) == ({"d.txt": "new"}, 2, as_link)


async def test_what_cannot_be_a_folder_is_refused_and_leaves_no_session(start, home, downloads):
    refused = {downloads / "none": "does not exist", downloads / "a.pdf": "not a folder", home / "data": "app's own"}
    for folder, cause in (refused | {"": "empty"}).items():
        with pytest.raises(SessionError, match=cause):
            await start(folders=[folder])
    with pytest.raises(SessionError, match="need a workspace"):
        await start(workspace=None, folders=[downloads])
    assert not (home / "data/sessions/s").exists()


@pytest.mark.parametrize("for_all", [False, True])
async def test_a_read_only_folder_stays_so_in_an_auto_workspace(start, server, save, folder, downloads, for_all):
    modes = {str(folder): "auto"} | ({} if for_all else {str(downloads): "read-only"})
    save(folder_modes=modes, mode="read-only" if for_all else "ask")
    attempts = MOVE, call("run_command", command="echo"), call("read_file", path="@Downloads/b.txt"), write("c.txt")
    server.will(*attempts, say("Done."))
    async with await start(folders=[downloads]) as session:
        await session.ask("Go")

        assert [each.status for each in results(session)] == ["denied", "denied", "ok", "ok"]
        assert "@Downloads to read-only" in results(session)[0].text


@pytest.mark.parametrize("guess", ["right", "wrong"])
async def test_a_read_only_folder_does_not_confirm_a_guess_at_a_secret(start, server, save, downloads, guess):
    save(folder_modes={str(downloads): "read-only"})
    fill(downloads, {".env": "PIN=right"})
    exists = "@Downloads/.env" if guess == "right" else "@Downloads/.env.local"
    attempts = [
        call("edit_file", path="@Downloads/.env", old=f"PIN={guess}", new="PIN="),
        call("delete_files", paths=[exists]),
        call("move_files", moves=[{"source": exists, "target": "x"}]),
        call("copy_files", copies=[{"source": exists, "target": "@Downloads/x"}]),
    ]
    server.will(*attempts, call("copy_files", copies=[{"source": exists, "target": "x"}]))
    async with await start(folders=[downloads]) as session:
        assert (await session.ask("Go")).tool == "copy_files"
        assert [each.status for each in results(session)] == ["denied"] * len(attempts)


async def test_a_folder_that_is_set_to_ask_asks_whatever_the_workspace_allows(start, server, save, folder, downloads):
    save(folder_modes={str(downloads): "ask"}, rules=(Rule(str(folder), "write", ""),))
    server.will(write("c.txt"), write("@Downloads/c.txt"))
    async with await start(folders=[downloads], mode="auto") as session:
        asked = await session.ask("Go")

        assert (asked.title, asked.scopes) == ("Write @Downloads/c.txt", ("once", "turn"))
        assert texts(folder) == {"c.txt": "new"}


async def test_an_earlier_journal_gets_the_new_format_only_when_it_needs_it(start, home, downloads):
    await (await start()).close()
    journal = home / "data/sessions/s/journal.jsonl"
    journal.write_bytes(old := journal.read_bytes().replace(b'"format":2', b'"format":1'))

    await (await start()).close()
    assert journal.read_bytes() == old
    await (await start(folders=[downloads])).close()
    assert journal.read_bytes().startswith(old.replace(b'"format":1', b'"format":2'))


async def test_a_fork_has_its_own_copy_of_the_scratch_folder(start, server, home):
    server.will(write("$DESKTOP_AGENT_SCRATCH/draft.txt"), say("Drafted."))
    async with await start() as session:
        await session.ask("Draft it")
        if sys.platform != "win32":
            os.mkfifo(home / "data/sessions/s/scratch/pipe")
        fork = await session.fork(max(each.id for each in session.entries if each.type == "model_replied"), "Fork")

    assert texts(home / "data/sessions" / fork / "scratch") == {"draft.txt": "new"}


def test_how_paths_are_read_and_shown(folder, downloads, tmp_path):
    batch = Batch(workspace=folder, folders=(downloads,), scratch=(scratch := downloads.with_name("scratch")), seen={})

    def place(path):
        target = judge(path, batch, Places())
        assert not target.concerns
        return target.path, target.shown

    for spelling in ("@Downloads/a", "@downloads/a", "./@Downloads/a", "Downloads/a", str(downloads / "a")):
        assert place(spelling) == (downloads / "a", "@Downloads/a")
    assert place("./Downloads/a") == (folder / "Downloads/a", "./Downloads/a")
    fill(folder, {"Downloads/a": "", "@Downloads/a": ""})
    assert place("Downloads/a") == (folder / "Downloads/a", "./Downloads/a")
    assert place("./@Downloads/a") == (folder / "@Downloads/a", "./@Downloads/a")
    assert place("@Downloads/a")[0] == downloads / "a"
    for spelling in ("${}/a", "${{{}}}/a", "$env:{}\\a", "${{env:{}}}/a", "%{}%\\a"):
        assert place(spelling.format("DESKTOP_AGENT_SCRATCH")) == (scratch / "a", "$DESKTOP_AGENT_SCRATCH/a")
    assert place("$DESKTOP_AGENT_SCRATCHY")[0].parent == folder


def test_each_folder_is_judged_as_the_workspace_is(folder, tmp_path):
    (other := tmp_path.resolve() / "secrets/Plans").mkdir(parents=True)
    batch = Batch(workspace=folder, folders=(other,), seen={})
    wanted = {"a.txt": set(), ".env": {"secret"}, "secrets/a": {"secret"}, ".git/config": {"git"}}
    wanted |= {".vscode/tasks.json": {"starts"}, "../a": {"outside", "secret"}}

    assert {name: judge(f"@Plans/{name}", batch, Places()).concerns for name in wanted} == wanted
    with pytest.raises(ToolError, match="NUL"):
        judge("@Plans/\0", batch, Places())


async def test_a_further_folder_stays_and_its_standing_orders_ask(start, server, downloads):
    server.will(call("delete_files", paths=["@Downloads"]), call("read_file", path="@Downloads/b.txt"))
    server.will(write("@Downloads/AGENTS.md"))
    async with await start(folders=[downloads], mode="auto") as session:
        assert (await session.ask("Go")).concerns
        assert results(session)[0].code == "is_workspace"


async def test_a_folder_around_the_workspace_is_covered_and_the_workspace_stays(start, server, downloads):
    (inner := downloads / "2026/Taxes").mkdir(parents=True)
    server.will(call("delete_files", paths=["@Downloads/2026"]), MOVE, say("Done."))
    async with await start(workspace=inner, folders=[downloads], mode="auto") as session:
        await session.ask("Go")
        assert (results(session)[0].code, texts(inner)) == ("is_workspace", {"2026/a.pdf": "first"})
        await session.undo()
    assert texts(downloads) == {"a.pdf": "first", "b.txt": "second"}


def test_namesakes_get_names_that_lead_back():
    folders = tuple(Path("/", each).absolute() for each in ("a/Clients/x/2024", "a/Home/x/2024", "b/2024 (Home)"))

    assert list(folder_names(folders).values()) == ["@2024 (Clients)", "@2024 (Home)", "@2024 (Home) 2"]
    assert folder_names(folders[::-1]) == folder_names(folders)
    for folder in folders:
        assert whole_path(short_path(folder / "a", None, folders), Path(), folders) == folder / "a"
