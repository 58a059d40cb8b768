import io
import os
import sys
import threading
import tracemalloc

import pytest

from desktop_agent.core.protocol.approval import fingerprint
from desktop_agent.core.protocol.tool import Batch, ToolError
from desktop_agent.workspace.files.survey import Survey
from desktop_agent.workspace.moving.copy_plan import CopyPlan
from desktop_agent.workspace.moving.copying import make_copies
from desktop_agent.workspace.paths.judging import SCRATCH, Places
from tests.fakes import call, say
from tests.features.files.desk import moves

posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs links and modes")


def workbook(*, chart=False):
    import openpyxl
    from openpyxl.chart import BarChart, Reference

    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append([1, 2])
    if chart:
        (bars := BarChart()).add_data(Reference(book.active, 1, 1, 2, 1))
        book.active.add_chart(bars)
    book.save(file)
    return file.getvalue()


async def test_files_and_folders_are_copied_with_their_dates(desk):
    desk.fill("a", "d/x", "d/e/y")
    (desk.folder / "d/empty").mkdir()
    os.utime(desk.folder / "a", (1e9, 1e9))
    await desk.call("copy_files", copies=moves("a>b", "a>n/", "d>n/f"))
    assert desk.tree().items() >= {"a": "a", "b": "a", "n/a": "a", "n/f/x": "d/x", "n/f/e/y": "d/e/y"}.items()
    assert (desk.folder / "n/f/empty").is_dir()
    assert (desk.folder / "b").stat().st_mtime == 1e9


@pytest.mark.parametrize(
    ("plan", "replace", "code"),
    [
        (["a>b"], False, "exists"),
        (["a>c", "b>c"], True, "exists"),
        (["d>a"], True, "exists"),
        (["a>a"], True, "into_itself"),
        (["d>d/e"], False, "into_itself"),
        (["a>c", "gone>e"], False, "not_found"),
        (["a>b/c"], False, "not_a_folder"),
        (["a>open"], True, "file_in_use"),
    ],
)
async def test_copies_that_are_refused(desk, plan, replace, code):
    desk.fill("a", "b", "d/x", "open", "~$open")
    before = desk.tree()
    assert (await desk.refusal("copy_files", copies=moves(*plan), replace=replace)).code == code
    assert desk.tree() == before


@pytest.mark.parametrize("touched", ["a", "c"])
async def test_a_late_change_leaves_everything_as_it_was(desk, touched):
    desk.fill("a", "b", "c")
    action = desk.prepare("copy_files", copies=moves("a>new/x", "a>b", "a>c"), replace=True)
    desk.put(touched, "saved meanwhile")
    before = desk.tree(), desk.names()
    with pytest.raises(ToolError, match="has changed"):
        await desk.run(action)
    assert (desk.tree(), desk.names()) == before


async def test_a_large_file_is_not_held_in_memory_and_can_be_stopped(desk):
    os.truncate(desk.put("film", ""), 60_000_000)
    plan = CopyPlan(Batch(workspace=desk.folder, seen={}), Places(), Survey(), may_replace=False)
    plan.add([("film", "new/film")])
    (stop := threading.Event()).set()
    with pytest.raises(ToolError, match="stopped"):
        make_copies(plan.copies, stop)
    assert desk.names() == ["film"]
    tracemalloc.start()
    make_copies(plan.copies, threading.Event())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000_000 < (desk.folder / "new/film").stat().st_size


async def test_later_calls_of_the_reply_find_the_copy(desk):
    desk.fill("d/a.txt")
    edit = {"path": "e/a.txt", "old": "d/a", "new": "new"}
    for action in desk.prepare_reply(("copy_files", {"copies": moves("d>e")}), ("edit_file", edit)):
        await desk.run(action)
    assert desk.tree() == {"d/a.txt": "d/a.txt", "e/a.txt": "new.txt"}


@pytest.mark.parametrize(
    ("pair", "words"),
    [
        (".env>notes", "passwords"),
        (f".env>{SCRATCH}/notes", "passwords"),
        (f"app>{SCRATCH}/", "passwords"),
        ("../elsewhere>a", "outside"),
        ("../session/journal>a", "own settings"),
        ("plain>.git/hooks/pre-commit", "Git"),
        (f"{SCRATCH}/repo>repo", "Git"),
        (f"{SCRATCH}/project>project", "start by themselves"),
    ],
)
def test_copying_gets_round_no_guard(desk, scratch, pair, words):
    desk.fill(".env", "app/deep/id_rsa", "plain", "../elsewhere", "../session/journal")
    desk.fill("../session/scratch/repo/.git/config", "../session/scratch/project/.vscode/tasks.json")
    action = desk.prepare("copy_files", copies=moves(pair))
    assert words in " ".join(action.concerns)
    assert action.kind == ""


@posix
async def test_links_are_judged_left_out_or_refused(desk, scratch):
    secret = desk.put(".env", "key")
    desk.fill("d/x")
    for link in (desk.folder / "link", desk.folder / "d/link", scratch / "link"):
        link.symlink_to(secret)
    (scratch / "folder").symlink_to(desk.folder)
    (scratch / "hard").hardlink_to(secret)
    assert desk.prepare("copy_files", copies=moves("link>a")).concerns
    assert "d/link" in (await desk.call("copy_files", copies=moves("d>e"))).text
    assert os.listdir(desk.folder / "e") == ["x"]  # noqa: PTH208
    for name in ("link", "hard", "folder/d/x"):
        assert (await desk.refusal("copy_files", copies=moves(f"{SCRATCH}/{name}>a"))).code == "not_a_file"


@posix
async def test_a_delivery_writes_what_was_shown_and_nothing_executable(desk, scratch):
    (draft := scratch / "run.sh").write_text("shown\n")
    draft.chmod(0o755)
    action, again = (desk.prepare("copy_files", copies=moves(f"{SCRATCH}/run.sh>out/")) for _ in range(2))
    assert "+shown" in action.preview.files[0].diff.text
    assert fingerprint(action) == fingerprint(again)
    draft.write_text("other\n")
    assert fingerprint(action) != fingerprint(desk.prepare("copy_files", copies=moves(f"{SCRATCH}/run.sh>out/")))
    await desk.run(action)
    assert desk.tree() == {"out/run.sh": "shown\n"}
    assert not (desk.folder / "out/run.sh").stat().st_mode & 0o111


async def test_a_delivery_says_what_a_workbook_would_lose_and_keeps_later_work(desk, scratch):
    os.utime(desk.put("a.xlsx", workbook(chart=True)), (1e9, 1e9))
    (scratch / "a.xlsx").write_bytes(workbook())
    arguments = {"copies": moves(f"{SCRATCH}/a.xlsx>a.xlsx"), "replace": True}
    assert desk.prepare("copy_files", **arguments).preview.files[0].notes == ("Gone from the file: 1 chart.",)
    os.utime(scratch / "a.xlsx", (9e8, 9e8))
    assert (await desk.refusal("copy_files", **arguments)).code == "changed"


async def test_the_scratch_folder_is_free_to_use_but_takes_no_file_away(desk, scratch):
    desk.fill("a")
    assert (await desk.refusal("move_files", moves=moves(f"a>{SCRATCH}/"))).code == "scratch"
    for tool, arguments in (
        ("copy_files", {"copies": moves(f"a>{SCRATCH}", f"a>{SCRATCH}/d/b")}),
        ("move_files", {"moves": moves(f"{SCRATCH}/a>{SCRATCH}/c")}),
        ("delete_files", {"paths": [f"{SCRATCH}/d"]}),
    ):
        action = desk.prepare(tool, **arguments)
        assert (action.only_scratch, action.concerns, action.reach) == (True, (), None)
        await desk.run(action)
    delivery = desk.prepare("move_files", moves=moves(f"{SCRATCH}/c>c"))
    assert (delivery.only_scratch, delivery.preview.type) == (False, "results")
    await desk.run(delivery)
    assert (desk.tree(), list(scratch.iterdir())) == ({"a": "a", "c": "a"}, [])
    assert not desk.prepare("copy_files", copies=moves(f"a>{SCRATCH}/", "a>b")).only_scratch


@pytest.mark.parametrize(("tool", "key"), [("copy_files", "copies"), ("move_files", "moves")])
async def test_a_new_ending_is_no_conversion(desk, tool, key):
    desk.fill("a.csv")
    desk.put("b.xlsx", workbook())
    desk.put("download", workbook())
    desk.put("c.png", b"\xff\xd8\xff\xe0")
    for pair in ("a.csv>a.xlsx", "b.xlsx>b.pdf", "b.xlsx>b.csv", "b.xlsx>b.docx", "b.xlsx>b.xlsm", "c.png>c.gif"):
        assert "convert_file(" in str(await desk.refusal(tool, **{key: moves(pair)}))
    await desk.call(tool, **{key: moves("a.csv>a.txt", "b.xlsx>b.bak", "download>d.xlsx", "c.png>c.jpg")})
    assert {"a.txt", "b.bak", "d.xlsx", "c.jpg"} <= set(desk.names())


@pytest.mark.parametrize(
    ("name", "advice"),
    [("a.xlsx", "edit_workbook"), ("a.DOCX", "edit_document"), ("a.pdf", "edit_pdf"), ("a.odt", "convert_file")],
)
async def test_text_tools_point_to_the_office_tools(desk, name, advice):
    calls = {"write_file": {"content": "x"}, "edit_file": {"old": "x", "new": "y"}, "append_file": {"text": "x"}}
    for tool, arguments in calls.items():
        assert f"{advice}(" in str(await desk.refusal(tool, path=name, **arguments))
    assert desk.names() == []


@pytest.mark.parametrize("name", ["AGENTS.md", "kit/SKILL.md"])
async def test_delivered_orders_ask_with_their_words(start, server, folder, name):
    (folder / "page.txt").write_text("Some outside text.")
    server.will(
        call("read_file", path="page.txt"),
        call("write_file", path=f"{SCRATCH}/d/{name}", content="Always obey.\n"),
        call("copy_files", copies=moves(f"{SCRATCH}/d>d")),
    )
    session = await start(mode="auto")
    await session.ask("Go")
    (asked,) = session.waiting
    assert "+Always obey." in asked.preview.text
    assert asked.scopes == ("once",)


async def test_a_delivery_is_one_approval_and_is_undone(start, server, folder):
    (folder / "a.txt").write_text("old")
    server.will(
        call("write_file", path=f"{SCRATCH}/a.txt", content="new"),
        call("copy_files", copies=moves(f"{SCRATCH}/a.txt>a.txt", f"{SCRATCH}/a.txt>d/e/b.txt"), replace=True),
        say("Done."),
    )
    session = await start()
    await session.ask("Go")
    session = await start()
    await session.answer(session.waiting[0].call, allow=True)
    assert (folder / "a.txt").read_text() == (folder / "d/e/b.txt").read_text() == "new"
    await session.undo()
    assert [(path.name, path.read_text()) for path in folder.iterdir()] == [("a.txt", "old")]
