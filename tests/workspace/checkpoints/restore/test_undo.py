import os
import threading

import pytest

from desktop_agent.core.protocol.checkpoints import (
    Change,
    CheckpointStoppedError,
    ProgressWatch,
    Reach,
    Restoration,
    SetAside,
)
from desktop_agent.workspace.checkpoints import systems
from tests.workspace.checkpoints.trees import picture
from tests.workspace.checkpoints.turns import Turn, fill, left_alone, posix_only, texts


@posix_only
@pytest.mark.parametrize("named", ["link.txt", "real.txt"])
def test_an_edit_through_a_link_changes_back_and_the_link_stays(turn, folder, named):
    fill(folder, {"real.txt": "old"})
    (folder / "link.txt").symlink_to("real.txt")
    before = picture(folder)
    with turn.call(paths=(folder / named,)):
        (folder / "link.txt").write_text("new")

    assert turn.undo() == Restoration(("real.txt",))
    assert picture(folder) == before


def test_what_the_user_made_meanwhile_and_the_repository_are_untouched(turn, folder):
    fill(folder, {"a.txt": "old", ".git/HEAD": "main"})
    turn.write("a.txt", "new")
    fill(folder, {"mine.csv": "mine", ".git/HEAD": "other"})
    with turn.command():
        fill(folder, {"new.txt": "new"})

    assert turn.undo() == Restoration(("a.txt", "new.txt"), set_aside=(SetAside(("new.txt",), 1),))
    assert texts(folder) == {"a.txt": "old", "mine.csv": "mine", ".git/HEAD": "other"}


def test_a_later_edit_is_overwritten_only_with_consent_and_redo_brings_it_back(turn, folder):
    fill(folder, {"a.txt": "old"})
    turn.write("a.txt", "agent")
    fill(folder, {"a.txt": "mine"})
    mine = picture(folder)

    assert left_alone(turn.undo()) == {"a.txt": True}
    assert picture(folder) == mine
    assert turn.undo(overwrite=True) == Restoration(("a.txt",), set_aside=(SetAside(("a.txt",), 1),))
    assert texts(folder) == {"a.txt": "old"}
    assert turn.redo() == Restoration(("a.txt",))
    assert picture(folder) == mine
    assert "+agent" in turn.store.diff("turn", "a.txt").text


def test_a_forced_redo_is_taken_back_by_undo(turn, folder):
    turn.write("a.txt", "agent")
    turn.undo()
    fill(folder, {"a.txt": "mine"})

    assert left_alone(turn.redo()) == {"a.txt": True}
    turn.redo(overwrite=True)
    assert texts(folder) == {"a.txt": "agent"}
    turn.undo()
    assert texts(folder) == {"a.txt": "mine"}


def test_undoing_a_turn_that_changed_nothing_changes_nothing(turn, store, folder):
    fill(folder, {"a.txt": "old"})
    with turn.command():
        pass
    fill(folder, {"a.txt": "mine"})

    assert turn.changed == ()
    assert turn.undo() == Turn(store, folder, "never begun").undo() == Restoration()
    assert texts(folder) == {"a.txt": "mine"}


@posix_only
def test_a_tool_edit_and_a_shell_edit_are_undone_after_a_restart(turn, open_store, folder):
    fill(folder, {"one.txt": b"\xef\xbb\xbfa\r\nb\n", "two.txt": b"\xff\x00\r"})
    before = picture(folder)
    turn.write("one.txt", "new")
    turn.shell("echo more >> two.txt")
    turn.store.close()

    later = Turn(open_store(), folder)
    assert later.changes() == [
        Change(path="one.txt", kind="changed"),
        Change(path="two.txt", kind="changed", inferred=True),
    ]
    later.undo()
    assert picture(folder) == before


def test_what_the_user_saved_between_two_calls_survives(turn, folder):
    fill(folder, {"a.txt": "old"})
    turn.write("a.txt", "first")
    fill(folder, {"a.txt": "mine"})
    turn.write("a.txt", "second")

    (conflict,) = turn.undo().conflicts
    assert (conflict.partly, conflict.can_overwrite, turn.states()) == (True, True, {"a.txt": "partly"})
    assert texts(folder) == {"a.txt": "mine"}
    turn.redo()
    assert texts(folder) == {"a.txt": "second"}


def test_another_file_with_a_moved_files_old_name_is_not_taken_for_it(turn, folder):
    fill(folder, {"scan.pdf": "first"})
    os.utime(folder / "scan.pdf", (1, 1))
    turn.move(("scan.pdf", "docs/scan.pdf"))
    (folder / "docs/scan.pdf").rename(folder / "docs/tax.pdf")
    fill(folder, {"scan.pdf": "second"})

    assert "docs/scan.pdf" in left_alone(turn.undo())
    turn.redo()
    assert texts(folder) == {"docs/tax.pdf": "first", "scan.pdf": "second"}


def test_two_records_in_one_folder_do_not_undo_each_other(turn, open_store, folder):
    other = Turn(open_store(), folder, "other")
    for each, name in ((turn, "a"), (other, "b"), (turn, "c"), (other, "a")):
        with each.command():
            fill(folder, {name: each.record})

    assert left_alone(turn.undo()) == {"a": True}
    assert texts(folder) == {"a": "other", "b": "other"}
    assert other.undo().conflicts == turn.undo().conflicts == ()
    assert texts(folder) == {}


def test_new_folders_go_unless_the_user_has_put_something_in_them(turn, folder):
    turn.write("kept/deep/a.txt", "a")
    turn.write("gone/deep/b.txt", "b")
    fill(folder, {"kept/mine.txt": "mine"})

    assert left_alone(turn.undo(overwrite=True)) == {"kept": False}
    assert set(picture(folder)) == {"kept", "kept/mine.txt"}


def test_one_file_is_undone_alone_and_the_last_takes_its_new_folder_along(turn, folder):
    turn.write("new/a.txt", "a")
    turn.write("new/b.txt", "b")

    assert turn.undo(only=["new/a.txt"]) == Restoration(("new/a.txt",))
    assert turn.states() == {"new": "applied", "new/a.txt": "undone", "new/b.txt": "applied"}
    assert turn.undo(only=["new/b.txt"]) == Restoration(("new", "new/b.txt"))
    assert turn.redo(only=["new/a.txt"]) == Restoration(("new", "new/a.txt"))
    assert texts(folder) == {"new/a.txt": "a"}


def test_files_outside_any_workspace_are_covered(store, tmp_path):
    path, turn = tmp_path.resolve() / "elsewhere" / "a.txt", Turn(store, None)
    turn.write(path, "a")

    assert turn.changed == (str(path.parent), str(path))
    assert turn.undo(only=[str(path)]).conflicts == ()
    assert not path.parent.exists()


@posix_only
def test_nothing_is_restored_through_a_link_that_replaced_a_folder(turn, folder, tmp_path):
    fill(folder, {"docs/a.txt": "old"})
    turn.write("docs/a.txt", "new")
    (folder / "docs").rename(tmp_path / "elsewhere")
    (folder / "docs").symlink_to(tmp_path / "elsewhere")

    assert left_alone(turn.undo(overwrite=True)) == {"docs/a.txt": False}
    assert texts(tmp_path / "elsewhere") == {"a.txt": "new"}


def test_a_workspace_that_is_not_there_is_not_taken_for_undone(turn, folder, tmp_path):
    turn.write("a.txt", "a")
    folder.rename(tmp_path / "unplugged")

    assert "is missing" in turn.undo().conflicts[0].reason
    assert turn.states() == {"a.txt": "applied"}


@posix_only
def test_a_workspace_that_a_command_deleted_comes_back(turn, folder):
    fill(folder, {"docs/a.txt": "a"})
    os.utime(folder / "docs", (10**9, 10**9))
    before = picture(folder)
    turn.shell(f"rm -r '{folder}'")

    assert turn.undo().conflicts == ()
    assert picture(folder) == before
    assert (folder / "docs").stat().st_mtime == 10**9


def test_a_file_with_hard_links_is_restored_under_all_its_names(turn, folder, tmp_path):
    fill(folder, {"a.txt": "old"})
    os.link(folder / "a.txt", tmp_path / "twin.txt")
    turn.write("a.txt", "newer")

    turn.undo()

    assert (tmp_path / "twin.txt").read_text() == "old"
    assert (folder / "a.txt").samefile(tmp_path / "twin.txt")
    assert (folder / "a.txt").stat().st_nlink == 2


@posix_only
def test_a_file_that_a_command_replaced_with_a_hard_link_is_parted_from_it(turn, folder):
    fill(folder, {"a": "a", "b": "b"})
    turn.shell("ln -f b a")

    turn.undo()

    assert texts(folder) == {"a": "a", "b": "b"}


def test_an_edit_that_leaves_size_and_times_alone_is_noticed(turn, folder, monkeypatch):
    fill(folder, {"a.txt": "old"})
    ((frozen,),) = systems.stamps_in(str(folder), 10)
    monkeypatch.setattr(systems, "stamps_in", lambda folder, count: [[frozen]])
    monkeypatch.setattr("desktop_agent.workspace.checkpoints.scan.snapshot.time.time_ns", lambda: frozen[3])
    with turn.command():
        fill(folder, {"a.txt": "new"})

    assert turn.changed == ("a.txt",)


@posix_only
def test_an_edit_that_puts_the_time_back_is_noticed(turn, folder, clock_ahead):
    fill(folder, {"a.txt": "old"})
    first = (folder / "a.txt").stat()
    with turn.command():
        while (folder / "a.txt").stat().st_ctime_ns == first.st_ctime_ns:
            fill(folder, {"a.txt": "new"})
            os.utime(folder / "a.txt", ns=(first.st_atime_ns, first.st_mtime_ns))

    assert turn.changed == ("a.txt",)


def test_the_receipt_takes_all_calls_together(turn, folder):
    fill(folder, {"edited": "1\n", "saved": "1\n", "moved": "1\n", "deleted": "1\n", "photo": b"\0\1"})
    turn.write("edited", "2\n")
    turn.write("edited", "3\n")
    turn.write("moved", "2\n")
    turn.write("scratch", "x")
    turn.write("saved.tmp", "2\n")
    turn.write("photo", "\0\2")
    turn.move(("moved", "half"), ("half", "arrived"))
    with turn.command():
        (folder / "scratch").unlink()
        (folder / "deleted").unlink()
        (folder / "saved.tmp").replace(folder / "saved")

    assert turn.receipt() == [
        "moved moved arrived",
        "deleted deleted",
        "changed edited",
        "changed photo",
        "changed saved",
    ]
    diffs = {change.path: turn.store.diff("turn", change.path) for change in turn.changes()}
    assert {path: diff and diff.text.splitlines()[1:] for path, diff in diffs.items()} == {
        "arrived": ["-1", "+2"],
        "deleted": ["-1"],
        "edited": ["-1", "+3"],
        "photo": None,
        "saved": ["-1", "+2"],
    }


def test_a_checkpoint_is_finished_from_another_thread_and_only_once(store, folder):
    checkpoint = store.begin("turn", folder, Reach(anywhere=True), ProgressWatch())
    fill(folder, {"a": "a"})
    thread = threading.Thread(target=checkpoint.finish)
    thread.start()
    thread.join()
    fill(folder, {"mine": "mine"})

    assert checkpoint.finish() == ("a",)
    assert Turn(store, folder).undo().restored == ("a",)


def test_a_stopped_undo_is_finished_by_the_next(turn, folder, every_line):
    turn.write("a/b/c.txt", "c")
    stop = threading.Event()
    watch = ProgressWatch(lambda line: stop.set() if line == "Undoing: 1 of 3" else None, stop)

    with pytest.raises(CheckpointStoppedError):
        turn.store.restore("turn", "undo", watch)
    assert turn.states() == {"a": "applied", "a/b": "applied", "a/b/c.txt": "undone"}
    assert turn.undo() == Restoration(("a", "a/b"))
