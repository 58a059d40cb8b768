import errno
import os
import stat
import sys
from pathlib import Path

import pytest

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.workspace.files import writing
from desktop_agent.workspace.files.reading import WHOLE_FILE_LIMIT
from tests.links import link

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes")


async def test_a_new_file_appears_only_when_the_action_runs(desk):
    action = desk.prepare("write_file", path="a/b/notes.txt", content="héllo\r\n")
    assert (action.title, action.effect) == ("Write a/b/notes.txt", "write")
    assert (action.preview.text, action.preview.added) == ("@@ -0,0 +1,1 @@\n+héllo\n", 1)
    assert desk.names() == []
    assert (await desk.run(action)).summary == "Wrote 1 line"
    assert (desk.folder / "a/b/notes.txt").read_bytes() == "héllo\r\n".encode()
    assert desk.names() == ["a", "a/b", "a/b/notes.txt"]


@pytest.mark.parametrize(("codec", "bom"), [("cp1252", ""), ("utf-8", "\ufeff"), ("utf-16-be", "\ufeff")])
async def test_overwriting_keeps_encoding_mark_and_endings(desk, codec, bom):
    path = desk.put("a.txt", f"{bom}café\r\nunix\nlast\r\n".encode(codec))
    await desk.call("write_file", path="a.txt", content="thé\nmore\nunix\nlast\nend\n")
    assert path.read_bytes() == f"{bom}thé\r\nmore\r\nunix\nlast\r\nend\r\n".encode(codec)


async def test_the_same_content_leaves_the_file_untouched(desk):
    path = desk.put("a.txt", "same\r\n")
    os.utime(path, (1e9, 1e9))
    assert (await desk.call("write_file", path="a.txt", content="same\n")).summary == "Nothing to change"
    assert path.stat().st_mtime == 1e9


@posix
async def test_modes_are_kept_and_new_files_follow_the_umask(desk):
    script = desk.put("run.sh", "old")
    script.chmod(0o751)
    usual = desk.put("usual.txt", "").stat().st_mode
    await desk.call("write_file", path="run.sh", content="new")
    await desk.call("write_file", path="new.txt", content="new")
    assert stat.S_IMODE(script.stat().st_mode) == 0o751
    assert (desk.folder / "new.txt").stat().st_mode == usual


@pytest.mark.skipif(sys.platform != "linux" or os.getuid() != 0, reason="only root can give a file away")
async def test_the_owner_is_kept(desk):
    path = desk.put("a.txt", "old")
    os.chown(path, 1234, 5678)
    await desk.call("write_file", path="a.txt", content="new")
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 5678)


async def test_extended_attributes_are_kept(desk):
    path = desk.put("a.txt", "old")
    try:
        os.setxattr(path, "user.tag", b"red")
    except (AttributeError, OSError):
        pytest.skip("extended attributes cannot be set here")
    await desk.call("write_file", path="a.txt", content="new")
    assert os.getxattr(path, "user.tag") == b"red"


@pytest.mark.parametrize("content", ["x", "much longer than before"])
async def test_hard_links_stay_joined(desk, content):
    (desk.folder / "twin.txt").hardlink_to(desk.put("a.txt", "before"))
    await desk.call("write_file", path="a.txt", content=content)
    assert (desk.folder / "twin.txt").read_text() == content


@pytest.mark.parametrize("name", ["plain.txt", "linked.txt", "new/folder/new.txt"])
async def test_a_full_disk_leaves_everything_as_it_was(desk, monkeypatch, name):
    desk.put("plain.txt", "before")
    (desk.folder / "twin.txt").hardlink_to(desk.put("linked.txt", "before"))

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert (await desk.refusal("write_file", path=name, content="much longer than before")).code == "disk_full"
    assert desk.names() == ["linked.txt", "plain.txt", "twin.txt"]
    assert {path.read_text() for path in desk.folder.iterdir()} == {"before"}


async def test_a_read_only_file_is_refused_also_if_marked_after_the_preview(desk):
    path = desk.put("a.txt", "before")
    action = desk.prepare("write_file", path="a.txt", content="after")
    path.chmod(0o444)
    with pytest.raises(ToolError, match="read-only"):
        await desk.run(action)
    assert (await desk.refusal("edit_file", path="a.txt", old="before", new="after")).code == "read_only"
    assert path.read_text() == "before"


@pytest.mark.parametrize("lock", ["~$quarterly.csv", "~$arterly.csv", ".~lock.quarterly.csv#"])
async def test_a_file_open_in_an_office_program_can_be_retried(desk, lock):
    path, lock_file = desk.put("quarterly.csv", "before"), desk.put(lock, "")
    error = await desk.refusal("write_file", path="quarterly.csv", content="after")
    assert error.code == "file_in_use"
    assert "close it, then Retry" in str(error)
    lock_file.unlink()
    await desk.call("write_file", path="quarterly.csv", content="after")
    assert path.read_text() == "after"


async def test_a_sharing_violation_means_in_use(desk, monkeypatch):
    def held(original: Path, replacement: Path):
        error = PermissionError(errno.EACCES, "used by another process")
        error.winerror = 32
        raise error

    desk.put("a.txt", "before")
    monkeypatch.setattr(writing, "take_place_of", held)
    assert (await desk.refusal("write_file", path="a.txt", content="after")).code == "file_in_use"
    assert desk.names() == ["a.txt"]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows lets an open file stand in the way")
async def test_a_file_held_open_on_windows(desk):
    with desk.put("a.txt", "before").open():
        assert (await desk.refusal("write_file", path="a.txt", content="after")).code == "file_in_use"


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("folder", "is_folder"),
        ("new/", "is_folder"),
        ("folder/a.png/b.txt", "not_a_folder"),
        ("folder/a.png", "binary"),
    ],
)
async def test_what_cannot_be_written(desk, path, code):
    desk.put("folder/a.png", b"\x89PNG\r\n\x1a\n\0\0")
    assert (await desk.refusal("write_file", path=path, content="x")).code == code


async def test_size_limits(desk):
    with (desk.folder / "big.log").open("wb") as file:
        file.truncate(WHOLE_FILE_LIMIT + 1)
    assert "10 MB" in str(await desk.refusal("write_file", path="big.log", content="x"))
    for content in ("é" * (WHOLE_FILE_LIMIT // 2 + 1), "\n" * 500_001):
        assert (await desk.refusal("write_file", path="new.txt", content=content)).code == "too_large"


async def test_a_link_swapped_in_after_the_preview_is_not_followed(desk):
    outside = desk.put("../outside/a.txt", "same")
    desk.put("folder/a.txt", "same")
    actions = desk.prepare_reply(
        ("read_file", {"path": "folder/a.txt"}), ("write_file", {"path": "folder/a.txt", "content": "new"})
    )
    (desk.folder / "folder").rename(desk.folder / "moved")
    link(desk.folder / "folder", outside.parent)
    for action in actions:
        with pytest.raises(ToolError, match="leads somewhere else"):
            await desk.run(action)
    assert outside.read_text() == "same"
