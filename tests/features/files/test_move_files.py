import asyncio
import errno
import os
import random
import sys
import threading

import pytest

from desktop_agent.core.journal.results import error_text
from desktop_agent.core.protocol.previews import Table
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.features.files.tools.bulk_actions import MOST_PATHS
from desktop_agent.workspace.files import renaming
from desktop_agent.workspace.moving import move_run
from desktop_agent.workspace.moving import single_move as moving
from tests.features.files.desk import moves
from tests.links import link


def intercept(monkeypatch, before):
    """Call `before` with the number of each rename, counting those that put back, and its two paths."""
    calls = []

    def move(source, target, stop=None):
        calls.append((source, target))
        before(len(calls), source, target, stop)
        moving.move(source, target, stop)

    monkeypatch.setattr(move_run, "move", move)
    return calls


async def test_300_files_are_sorted_by_one_action(desk):
    names = [f"{i}.{'txt' if i % 2 else 'jpg'}" for i in range(300)]
    desk.fill(*names)
    action = desk.prepare("move_files", moves=moves(*(f"{name}>sorted/{name[-3:]}/" for name in names)))
    assert (action.title, action.concerns, action.kind, action.subjects) == ("Move 300 files", (), "write", ("",))
    assert action.preview == Table(("From", "To"), tuple((name, f"sorted/{name[-3:]}/{name}") for name in names))
    assert desk.names() == sorted(names)
    assert (await desk.run(action)).summary == "Moved 300 files"
    assert desk.tree() == {f"sorted/{name[-3:]}/{name}": name for name in names}


@pytest.mark.parametrize(
    ("plan", "changed"),
    [
        (["a>d"], {"d/a": "a", "a": None}),
        (["d/x>."], {"x": "d/x", "d/x": None}),
        (["a>b", "b>c"], {"a": None, "b": "a", "c": "b"}),
        (["b>c", "a>b"], {"a": None, "b": "a", "c": "b"}),
        (["a>c", "c>f"], {"a": None, "f": "a"}),
        (["a>b", "b>a"], {"a": "b", "b": "a"}),
        (["a>t", "b>a", "t>b"], {"a": "b", "b": "a"}),
        (["d>e", "e>d"], {"d/x": None, "e/y": None, "e/x": "d/x", "d/y": "e/y"}),
        (["a>d", "d>a"], {"a": None, "d/x": None, "d": "a", "a/x": "d/x"}),
        (["a>d", "d>n"], {"a": None, "d/x": None, "n/a": "a", "n/x": "d/x"}),
        (["d>n", "n/x>n/z"], {"d/x": None, "n/z": "d/x"}),
        (["d>e"], {"d/x": None, "e/d/x": "d/x"}),
        (["a>A"], {"a": None, "A": "a"}),
        (["d>D"], {"d/x": None, "D/x": "d/x"}),
        (["a>a/"], {"a": None, "a/a": "a"}),
        (["a>a", "b>c"], {"b": None, "c": "b"}),
    ],
    ids=str,
)
async def test_plans_that_work_and_their_reach_is_what_runs(desk, monkeypatch, plan, changed):
    desk.fill("a", "b", "d/x", "e/y")
    expected = {name: text for name, text in (desk.tree() | changed).items() if text}
    made = intercept(monkeypatch, lambda *rename: None)
    action = desk.prepare("move_files", moves=moves(*plan))
    await desk.run(action)
    assert desk.tree() == expected
    assert action.reach.moves == tuple(made)


@pytest.mark.parametrize("seed", range(10))
async def test_any_shuffle_of_names(desk, seed):
    chance = random.Random(seed)
    names = [f"{chance.choice(['', 'd/', 'e/f/'])}{i}" for i in range(16)]
    desk.fill(*names[:12])
    pairs = list(zip(chance.sample(names[:12], 12), chance.sample(names, 12), strict=True))
    await desk.call("move_files", moves=moves(*map(">".join, pairs)))
    assert desk.tree() == {target: source for source, target in pairs}


@pytest.mark.parametrize(
    ("plan", "code"),
    [
        (["a>b"], "exists"),
        (["a>c", "b>c"], "exists"),
        (["a>b", "b>b"], "exists"),
        (["a>c", "a>f"], "not_found"),
        (["d>d/sub/d"], "into_itself"),
        (["d>d/"], "into_itself"),
        (["a>b/c"], "not_a_folder"),
        ([".>d"], "is_workspace"),
        (["..>../elsewhere"], "is_workspace"),
        (["a>n\0"], "invalid_path"),
        (["a>."], "no_change"),
        ([], "invalid_arguments"),
        (["a>c"] * (MOST_PATHS + 1), "invalid_arguments"),
    ],
)
async def test_plans_that_are_refused(desk, plan, code):
    desk.fill("a", "b", "d/x")
    before = desk.tree()
    assert (await desk.refusal("move_files", moves=moves(*plan))).code == code
    assert desk.tree() == before


def test_all_faults_are_told_together(desk):
    desk.fill("a", "b", "budget.csv", "d/x")
    with pytest.raises(ToolError) as caught:
        desk.prepare("move_files", moves=moves("d/x>fine", "budgte.csv>z", "a>b", "d>d/e"))
    for words in ("3 faults", "Did you mean: budget.csv?", "b already exists", "d cannot go into itself"):
        assert words in str(caught.value)


@pytest.mark.parametrize(("count", "ending"), [(300, "and photo-0299.jpg"), (2000, " more")])
def test_very_many_faults_fit_in_one_error(desk, count, ending):
    desk.fill("a", "b")
    with pytest.raises(ToolError) as caught:
        desk.prepare("move_files", moves=moves(*(f"photo-{i:04}.jpg>p/" for i in range(count)), "a>b"))
    assert "(choose other names): b\n" in str(caught.value)
    assert str(caught.value).endswith(ending)
    assert "characters left out" not in error_text("", str(caught.value))


async def test_a_link_is_moved_itself(desk):
    outside = desk.put("../outside/a", "a")
    link(desk.folder / "way", "../outside")
    link(desk.folder / "broken", "nothing")
    action = desk.prepare("move_files", moves=moves("way/>path", "broken>d/"))
    await desk.run(action)
    assert action.concerns == ()
    assert desk.tree() == {"path": "-> ../outside", "d/broken": "-> nothing"}
    assert outside.exists()


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (".env>notes.txt", "passwords"),
        ("secrets>plain", "passwords"),
        ("project>plain", "project/id_rsa may hold"),
        (".config>plain", ".config/gh"),
        ("a>.ssh/authorized_keys", "passwords"),
        (".git/config>plain", "Git's"),
        ("a>.git/hooks/", "Git's"),
        ("data>plain", "app's own"),
    ],
)
def test_moves_that_ask_every_time(desk, move, words):
    desk.fill("a", ".env", "secrets/db", "project/id_rsa", ".config/gh/hosts.yml", ".git/config", "data/app/x")
    desk.private = (desk.folder / "data/app",)
    action = desk.prepare("move_files", moves=moves(move))
    assert len(action.concerns) == (2 if ".config can make programs start" in action.concerns[-1] else 1)
    assert words in action.concerns[0]
    assert (action.kind, action.subjects) == ("", ())


def test_concerns_are_grouped(desk):
    desk.fill(*(f"{i}.pem" for i in range(40)))
    action = desk.prepare("move_files", moves=moves(*(f"{i}.pem>../out/{i}" for i in range(40))))
    assert action.concerns[0].endswith(" and 37 more are outside the workspace.")
    assert action.concerns[1:] == ("0.pem, 1.pem, 2.pem and 37 more may hold passwords or keys.",)


@pytest.mark.parametrize("native", [True, False])
@pytest.mark.parametrize("source", ["a", "d"])
async def test_a_name_taken_at_the_last_moment_is_not_overwritten(desk, monkeypatch, native, source):
    desk.fill("a", "d/x", "first")
    if not native and sys.platform != "win32":
        monkeypatch.setattr(renaming, "rename_exclusively", lambda source, target: errno.EINVAL)

    def take(number, source, target, stop):
        if number == 2:
            target.mkdir() if source.is_dir() else target.write_text("mine")

    intercept(monkeypatch, take)
    error = await desk.refusal("move_files", moves=moves("first>new/first", f"{source}>b"))
    assert error.code == "exists"
    assert "1 earlier move had to be put back" in str(error)
    assert desk.names() == ["a", "b", "d", "d/x", "first"]
    assert desk.tree().get("b", "mine") == "mine"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows needs no fallback")
async def test_a_drive_with_neither_exclusive_renames_nor_hard_links(desk, monkeypatch):
    def refuse(*paths, **options):
        raise OSError(errno.EPERM, "not permitted")

    monkeypatch.setattr(renaming, "rename_exclusively", lambda source, target: errno.EINVAL)
    monkeypatch.setattr(os, "link", refuse)
    desk.fill("a", "d/x")
    await desk.call("move_files", moves=moves("a>b", "d>e"))
    action = desk.prepare("move_files", moves=moves("b>c"))
    desk.put("c", "mine")
    with pytest.raises(ToolError, match="taken"):
        await desk.run(action)
    assert desk.tree() == {"b": "a", "c": "mine", "e/x": "d/x"}


@pytest.mark.parametrize("failing", range(1, 6))
async def test_a_file_in_use_puts_everything_back(desk, monkeypatch, failing):
    def hold(number, *rename):
        if number == failing:
            raise OSError(errno.EBUSY, "busy")

    desk.fill("a", "b", "c", "d/x")
    before = desk.names(), desk.tree()
    intercept(monkeypatch, hold)
    error = await desk.refusal("move_files", moves=moves("c>n/e/w", "a>b", "d>n/", "b>a"))
    assert error.code == "file_in_use"
    assert (desk.names(), desk.tree()) == before


async def test_what_cannot_be_put_back_is_named(desk, monkeypatch):
    def interfere(number, *rename):
        if number == 3:
            desk.put("a", "mine")
            raise OSError(errno.EIO, "Input/output error")

    desk.fill("a", "b", "c")
    intercept(monkeypatch, interfere)
    error = await desk.refusal("move_files", moves=moves("a>n/", "b>n/", "c>n/"))
    assert str(error).endswith("a is now n/a.")
    assert desk.tree() == {"a": "mine", "n/a": "a", "b": "b", "c": "c"}


async def test_a_document_open_in_an_office_program_stays(desk):
    desk.fill("a.docx", "~$a.docx")
    assert (await desk.refusal("move_files", moves=moves("a.docx>d/"))).code == "file_in_use"


async def test_stop_keeps_whole_moves_and_no_half_swap(desk, monkeypatch):
    desk.fill("a", "b", "c", "z")
    reached = threading.Event()

    def wait_for_stop(number, source, target, stop):
        if number == 3:
            reached.set()
            assert stop.wait(30)

    intercept(monkeypatch, wait_for_stop)
    task = asyncio.create_task(desk.call("move_files", moves=moves("c>d", "a>b", "b>a", "z>y")))
    await asyncio.to_thread(reached.wait, 30)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert desk.tree() == {"a": "a", "b": "b", "d": "c", "z": "z"}


async def test_a_source_replaced_after_the_preview_is_not_moved(desk):
    desk.fill("a", "b")
    for name in "ab":
        os.utime(desk.folder / name, (1e9, 1e9))
    action = desk.prepare("move_files", moves=moves("a>c"))
    (desk.folder / "b").replace(desk.folder / "a")
    assert desk.prepare("move_files", moves=moves("a>c")).basis != action.basis
    with pytest.raises(ToolError, match="has changed"):
        await desk.run(action)
    assert desk.tree() == {"a": "b"}


async def test_a_link_swapped_in_for_the_target_folder_is_not_followed(desk):
    desk.fill("a", "../outside/x")
    action = desk.prepare("move_files", moves=moves("a>new/"))
    link(desk.folder / "new", "../outside")
    with pytest.raises(ToolError, match="leads somewhere else"):
        await desk.run(action)
    assert (desk.folder / "a").exists()


@pytest.mark.parametrize(("move", "path"), [("d/x>y", "y"), ("d>e", "e/x")])
async def test_what_the_model_has_seen_follows_the_file(desk, move, path):
    desk.fill("d/x")
    await desk.call("read_file", path="d/x")
    await desk.call("move_files", moves=moves(move))
    desk.put(path, "mine")
    assert (await desk.refusal("write_file", path=path, content="new")).code == "changed"


async def test_a_folder_goes_to_another_drive_whole(desk, other_drive):
    desk.fill("d/sub/x", "a")
    (desk.folder / "d/empty").mkdir()
    link(desk.folder / "d/way", "sub")
    (desk.folder / "d/sub/x").chmod(0o440)
    os.utime(desk.folder / "d/sub/x", (1e9, 1e9))
    await desk.call("move_files", moves=moves(f"d>{other_drive}", f"a>{other_drive}", f"{other_drive}/a>b"))
    assert desk.names() == ["b"]
    desk.folder = other_drive
    assert desk.names() == ["d", "d/empty", "d/sub", "d/sub/x", "d/way"]
    assert desk.tree() == {"d/sub/x": "d/sub/x", "d/way": "-> sub"}
    status = (other_drive / "d/sub/x").stat()
    assert (status.st_mode & 0o777, status.st_mtime) == (0o440, 1e9)


@pytest.mark.parametrize("mishap", ["disk_full", "file_in_use"])
async def test_a_copy_that_goes_wrong_leaves_the_original(desk, other_drive, monkeypatch, mishap):
    def sync(descriptor):
        if mishap == "disk_full":
            raise OSError(errno.ENOSPC, "No space left on device")
        desk.put("d/x", "saved meanwhile")

    desk.fill("d/x")
    monkeypatch.setattr(os, "fsync", sync)
    assert (await desk.refusal("move_files", moves=moves(f"d>{other_drive}/new/"))).code == mishap
    assert (desk.names(), list(other_drive.iterdir())) == (["d", "d/x"], [])


@pytest.mark.parametrize("given", ['[{"source": "a", "target": "b"}]', {"source": "a", "target": "b"}])
async def test_a_list_as_small_models_write_it(desk, given):
    desk.fill("a")
    await desk.call("move_files", moves=given)
    assert desk.tree() == {"b": "a"}
