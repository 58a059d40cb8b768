"""What the user saved is not lost to the model's older copy."""

import os

import pytest

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.workspace.files import writing
from desktop_agent.workspace.files.renaming import rename_new


async def test_a_file_changed_since_it_was_read_must_be_read_again(desk):
    path = desk.put("notes.txt", "one\n")
    await desk.call("read_file", path="notes.txt")
    desk.put("notes.txt", "one\nmine\n")
    error = await desk.refusal("write_file", path="notes.txt", content="ONE\n")
    assert error.code == "changed"
    assert "Read it again" in str(error)
    assert path.read_text() == "one\nmine\n"
    await desk.call("read_file", path="notes.txt")
    await desk.call("write_file", path="notes.txt", content="ONE\nmine\n")
    assert path.read_text() == "ONE\nmine\n"


@pytest.mark.parametrize(
    ("before", "tool", "arguments"),
    [
        ("one", "write_file", {"content": "two"}),
        (None, "write_file", {"content": "two"}),
        ("one", "edit_file", {"old": "on", "new": "tw"}),
    ],
)
async def test_a_change_while_the_approval_is_open_survives(desk, before, tool, arguments):
    if before:
        desk.put("notes.txt", before)
    action = desk.prepare(tool, path="notes.txt", **arguments)
    path = desk.put("notes.txt", "on!")
    assert desk.prepare(tool, path="notes.txt", **arguments).basis != action.basis
    with pytest.raises(ToolError, match="Read it again"):
        await desk.run(action)
    assert path.read_text() == "on!"


async def test_a_change_while_the_new_content_is_being_synced_survives(desk, monkeypatch):
    path = desk.put("notes.txt", "one")
    monkeypatch.setattr(os, "fsync", lambda descriptor: path.write_text("mine"))
    assert (await desk.refusal("write_file", path="notes.txt", content="two")).code == "changed"
    assert (path.read_text(), desk.names()) == ("mine", ["notes.txt"])


async def test_an_edit_goes_ahead_on_newer_content_but_does_not_count_as_reading_it(desk):
    path = desk.put("notes.txt", "one\n")
    await desk.call("read_file", path="notes.txt")
    desk.put("notes.txt", "one\nmine\n")
    edit = ("edit_file", {"path": "notes.txt", "old": "one", "new": "two"})
    with pytest.raises(ToolError, match="Read it again"):
        desk.prepare_reply(edit, ("write_file", {"path": "notes.txt", "content": "x"}))
    await desk.run(desk.prepare_reply(edit)[0])
    assert (await desk.refusal("write_file", path="notes.txt", content="x")).code == "changed"
    assert path.read_text() == "two\nmine\n"


async def test_a_later_page_does_not_count_as_reading_a_changed_file_again(desk):
    desk.put("notes.txt", "one\ntwo\n")
    await desk.call("read_file", path="notes.txt", max_lines=1)
    desk.put("notes.txt", "mine\ntwo\n")
    assert "has changed" in (await desk.call("read_file", path="notes.txt", start_line=2)).text
    assert (await desk.refusal("write_file", path="notes.txt", content="x")).code == "changed"


async def test_the_models_own_changes_and_a_deleted_file_do_not_block_it(desk):
    await desk.call("write_file", path="notes.txt", content="one")
    await desk.call("edit_file", path="notes.txt", old="one", new="two")
    await desk.call("write_file", path="notes.txt", content="three")
    (desk.folder / "notes.txt").unlink()
    await desk.call("write_file", path="notes.txt", content="four")
    assert (desk.folder / "notes.txt").read_text() == "four"


async def test_a_file_created_in_the_very_last_moment_survives(desk, monkeypatch):
    def too_late(staged, path):
        path.write_text("mine")
        rename_new(staged, path)

    monkeypatch.setattr(writing, "rename_new", too_late)
    assert (await desk.refusal("write_file", path="notes.txt", content="two")).code == "changed"
    assert desk.tree() == {"notes.txt": "mine"}
