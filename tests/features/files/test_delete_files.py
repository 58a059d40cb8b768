import errno
import os
import sys
from urllib.parse import quote

import pytest

from desktop_agent.core.protocol.previews import Table
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.features.files.tools import delete_files
from desktop_agent.workspace.files import survey
from tests.links import link

freedesktop = pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="the system has a trash of its own")


async def test_files_and_folders_go_to_the_trash(desk, trash):
    desk.put("a.txt", "x" * 1500)
    desk.fill("old/x", "old/sub/y", "keep")
    action = desk.prepare("delete_files", paths=["old/x", "a.txt", "old/", "./a.txt"])
    assert (action.title, action.kind, action.subjects) == ("Delete 1 file and 1 folder", "write", ("",))
    rows = (("a.txt", "1.5 kB"), ("old/", "2 files and 1 folder, 14 bytes"))
    assert action.preview == Table(("To the trash", "Size"), rows)
    assert action.reach.paths == (desk.folder / "a.txt", desk.folder / "old")
    assert not trash.exists()
    assert (await desk.run(action)).summary == "Deleted 1 file and 1 folder"
    assert desk.names() == ["keep"]
    assert (trash / "old/sub/y").read_text() == "old/sub/y"


async def test_a_link_is_deleted_itself(desk, trash):
    outside = desk.put("../outside/a", "a")
    link(desk.folder / "way", "../outside")
    link(desk.folder / "broken", "nothing")
    action = desk.prepare("delete_files", paths=["way/", "broken"])
    await desk.run(action)
    assert (action.concerns, desk.names(), outside.exists()) == ((), [], True)
    assert (trash / "broken").is_symlink()


def test_counting_has_an_end(desk, monkeypatch):
    monkeypatch.setattr(survey, "MOST_COUNTED", 2)
    desk.fill("d/1", "d/2", "d/3", "e/1")
    rows = desk.prepare("delete_files", paths=["d", "e"]).preview.rows
    assert rows == (("d/", "at least 2 files, 6 bytes"), ("e/", "not counted"))


@pytest.mark.parametrize(
    ("path", "code"),
    [(".", "is_workspace"), ("", "is_workspace"), ("d/..", "is_workspace"), ("..", "is_workspace"),
     ("nothing", "not_found"), ("open.docx", "file_in_use")],
)  # fmt: skip
async def test_one_fault_and_nothing_is_deleted(desk, path, code):
    desk.fill("a", "d/x", "open.docx", "~$open.docx")
    assert (await desk.refusal("delete_files", paths=["a", path])).code == code
    assert len(desk.tree()) == 4


async def test_a_wildcard_is_refused_as_one(desk):
    desk.fill("a.tmp", "d/x")
    assert "Wildcards do not work" in str(await desk.refusal("delete_files", paths=["*.tmp"]))
    assert len(desk.tree()) == 2


@pytest.mark.parametrize("changed", ["b", "d/sub/x", "d/sub/new"])
async def test_what_changed_since_the_preview_is_not_deleted(desk, changed):
    desk.fill("a", "b", "d/sub/x")
    action = desk.prepare("delete_files", paths=["a", "b", "d"])
    desk.put(changed, "the user's newer work")
    before = desk.tree()
    assert desk.prepare("delete_files", paths=["a", "b", "d"]).basis != action.basis
    with pytest.raises(ToolError, match=r"has changed.*Nothing was deleted"):
        await desk.run(action)
    assert desk.tree() == before


async def test_looking_into_a_folder_is_not_a_change(desk):
    desk.fill("d/x")
    action = desk.prepare("delete_files", paths="d")
    desk.fill("d/.DS_Store")
    await desk.run(action)
    assert desk.names() == []


@pytest.mark.parametrize(("inside", "words"), [("d/.env", "passwords"), ("d/.git/HEAD", "Git's")])
def test_a_folder_asks_for_what_is_in_it(desk, inside, words):
    desk.fill(inside)
    action = desk.prepare("delete_files", paths=["d"])
    assert words in action.concerns[0]
    assert action.kind == ""


async def test_a_failure_half_way_says_what_is_gone(desk, monkeypatch):
    send = delete_files.send_to_trash

    def hold(target, stop):
        if target.shown == "b":
            raise OSError(errno.EBUSY, "busy")
        send(target, stop)

    monkeypatch.setattr(delete_files, "send_to_trash", hold)
    desk.fill("a", "b", "c")
    error = await desk.refusal("delete_files", paths=["a", "b", "c"])
    assert error.code == "file_in_use"
    assert str(error).endswith("Only these went to the trash: a.")
    assert desk.names() == ["b", "c"]


@freedesktop
async def test_the_trash_knows_where_each_file_came_from(desk, trash):
    paths = [desk.put(name, name) for name in ("é 1.txt", "d/é 1.txt", "n" * 255)]
    paths[0].chmod(0o444)
    await desk.call("delete_files", paths=[str(path) for path in paths])
    for path, name in zip(paths, ("é 1.txt", "é 1 2.txt", "n" * 100), strict=True):
        assert f"\nPath={quote(str(path))}\n" in (trash.parent / f"info/{name}.trashinfo").read_text()
        assert desk.folder / (trash / name).read_text() == path


@freedesktop
async def test_with_no_trash_nothing_is_deleted(desk, trash):
    trash.parent.write_text("a file in the way")
    desk.fill("a")
    assert (await desk.refusal("delete_files", paths=["a"])).code == "no_trash"
    assert desk.names() == ["a"]


@freedesktop
@pytest.mark.parametrize("whole_drive", [True, False])
async def test_no_trash_folder_is_made_in_the_workspace(desk, trash, monkeypatch, whole_drive):
    drive = desk.folder if whole_drive else desk.folder.parent
    is_mount = os.path.ismount
    monkeypatch.setattr(os.path, "ismount", lambda path: path == drive or is_mount(path))
    desk.fill("a")
    await desk.call("delete_files", paths=["a"])
    assert desk.names() == []
    assert ((trash if whole_drive else drive / f".Trash-{os.getuid()}/files") / "a").read_text() == "a"
