import os
import shutil

import pytest

from desktop_agent.core.protocol.checkpoints import Change, Restoration
from desktop_agent.workspace.checkpoints import systems
from tests.workspace.checkpoints.doomed import refusing_moves
from tests.workspace.checkpoints.trees import picture
from tests.workspace.checkpoints.turns import fill, left_alone, posix_only, texts

LARGE = bytes(1_100_000)


def test_sorting_a_folder_reads_nothing_whatever_the_limits(turn, folder, limits, files_read):
    limits.set(file_megabytes=1, files=2)
    fill(folder, {f"{number}.jpg": str(number) for number in range(300)} | {"film": LARGE, "album/1": "1"})
    before = picture(folder)
    moves = [(name, f"sorted/{name[0]}/{name}") for name in sorted(path.name for path in folder.iterdir())]

    assert turn.gaps(moves=tuple((folder / a, folder / b) for a, b in moves)) == ()
    turn.move(*moves)
    assert Change(path="sorted/a/album", kind="moved", source="album", folder=True) in turn.changes()
    assert turn.undo().conflicts == ()
    assert picture(folder) == before
    assert files_read == []


@pytest.mark.parametrize(
    ("made", "receipt"),
    [(0, []), (1, ["moved a t"]), (2, ["moved b a", "moved a t"]), (3, ["moved b a", "moved a b"])],
)
def test_a_swap_is_undone_wherever_it_stopped(turn, folder, made, receipt):
    fill(folder, {"a": "a", "b": "b"})
    turn.move(("a", "t"), ("b", "a"), ("t", "b"), made=made)

    assert turn.receipt() == receipt
    assert turn.undo().conflicts == ()
    assert texts(folder) == {"a": "a", "b": "b"}


def test_a_move_that_was_refused_among_others_is_not_recorded(turn, folder):
    fill(folder, {"a": "a", "b": "b"})
    turn.move(("a", "b"), ("b", "c"), rename=lambda source, target: target.exists() or source.rename(target))

    assert turn.receipt() == ["moved b c"]


def test_undoing_one_side_of_a_swap_undoes_both(turn, folder):
    fill(folder, {"a": "a", "b": "b"})
    turn.move(("a", "t"), ("b", "a"), ("t", "b"))

    assert turn.undo(only=["a"]) == Restoration(("a", "b"))
    assert texts(folder) == {"a": "a", "b": "b"}


def test_a_change_of_letter_case_is_undone(turn, folder):
    fill(folder, {"readme": "text"})
    turn.move(("readme", "README"))
    if "README" not in texts(folder):
        pytest.skip("Wine reports success, and leaves the letter case as it was")

    assert turn.receipt() == ["moved readme README"]
    assert turn.undo().conflicts == ()
    assert texts(folder) == {"readme": "text"}


def test_a_moved_file_goes_back_with_later_edits(turn, folder):
    fill(folder, {"a": "old"})
    turn.move(("a", "b"))
    (folder / "b").unlink()
    fill(folder, {"b": "mine"})

    assert turn.undo() == Restoration(("b",))
    assert texts(folder) == {"a": "mine"}


def test_nothing_is_ever_moved_over_something(turn, folder):
    fill(folder, {"a": "old"})
    turn.move(("a", "b"))
    fill(folder, {"a": "mine"})

    assert left_alone(turn.undo(overwrite=True)) == {"b": False}
    assert texts(folder) == {"a": "mine", "b": "old"}


def test_an_edit_is_undone_wherever_its_folder_is_by_then(turn, folder):
    fill(folder, {"a/x": "old", "a/y": "old"})
    turn.write("a/x", "new")
    turn.move(("a", "b"))
    turn.write("b/y", "new")
    fill(folder, {"b/y": "mine"})

    turn.undo(only=["b/x"])
    assert texts(folder) == {"b/x": "old", "b/y": "mine"}
    assert left_alone(turn.undo()) == {"b/y": True}
    turn.undo(overwrite=True)
    assert texts(folder) == {"a/x": "old", "a/y": "old"}


def test_moves_between_drives_go_back(turn, folder, monkeypatch):
    fill(folder, {"file": "file", "album/deep/1": "1"})
    before = picture(folder)

    def copy_and_delete(source, target):
        (shutil.copytree if source.is_dir() else shutil.copy2)(source, target)
        (shutil.rmtree if source.is_dir() else os.unlink)(source)

    turn.move(("file", "stick/file"), ("album", "stick/album"), rename=copy_and_delete)
    monkeypatch.setattr(systems, "rename_without_replacing", refusing_moves(systems.rename_without_replacing))

    assert turn.receipt() == ["created stick", "moved album stick/album", "moved file stick/file"]
    assert turn.undo().conflicts == ()
    assert picture(folder) == before


def test_a_folder_deleted_after_its_files_moved_out_in_the_same_call(turn, folder):
    fill(folder, {"old/a": "a", "old/b": "b"})
    before = picture(folder)
    with turn.call(paths=(folder / "old",), moves=((folder / "old/a", folder / "a"),)):
        (folder / "old/a").rename(folder / "a")
        shutil.rmtree(folder / "old")

    assert turn.undo().conflicts == ()
    assert picture(folder) == before


@posix_only
def test_large_files_that_a_command_renames_are_covered(turn, folder, limits, files_read):
    limits.set(file_megabytes=1)
    fill(folder, {"one": LARGE, "two": LARGE + b"2", "album/three": LARGE + b"33"})
    before = picture(folder)
    turn.shell("mv one t; mv two one; mv t two; mkdir new; mv album new/; chmod 600 one")

    assert turn.receipt() == ["created new", "moved album new/album", "moved two one", "moved one two"]
    assert turn.undo().conflicts == ()
    assert picture(folder) == before
    assert files_read == []


def test_a_long_chain_of_renames_by_a_command_is_undone(turn, folder):
    fill(folder, {str(number): str(number) for number in range(120)})
    before = picture(folder)
    with turn.command():
        for number in reversed(range(120)):
            (folder / str(number)).rename(folder / str(number + 1))

    assert {change.kind for change in turn.changes()} == {"moved"}
    assert turn.undo().conflicts == ()
    assert picture(folder) == before


@posix_only
def test_a_file_that_was_moved_over_is_listed_and_comes_back(turn, folder):
    fill(folder, {"a": "a", "b": "b"})
    turn.shell("mv a b")

    assert turn.receipt() == ["deleted b", "moved a b"]
    turn.undo(only=["b"])
    assert texts(folder) == {"a": "a", "b": "b"}


@posix_only
def test_a_new_file_with_a_reused_inode_is_not_a_move(turn, folder):
    fill(folder, {"a": "one\n"})
    turn.shell("rm a; echo two > b")

    assert turn.receipt() == ["deleted a", "created b"]
