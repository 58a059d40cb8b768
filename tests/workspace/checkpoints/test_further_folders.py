import os
import shutil
import threading
from pathlib import Path

import pytest

from desktop_agent.core.protocol.checkpoints import CheckpointStoppedError, ProgressWatch, Reach
from tests.workspace.checkpoints.turns import Turn, fill, left_alone, posix_only, texts


@pytest.fixture
def downloads(tmp_path):
    fill(tmp_path / "Downloads", {"a.pdf": "first", "b.pdf": "second"})
    return tmp_path.resolve() / "Downloads"


@pytest.fixture
def turn(store, folder, downloads):
    return Turn(store, folder, folders=(downloads,))


def copy_and_remove(source, target):
    shutil.copy2(source, target)
    source.unlink()


def test_what_is_copied_over_and_removed_counts_as_moved(turn, folder, downloads):
    with turn.command():
        copy_and_remove(downloads / "a.pdf", folder / "rent.pdf")
        shutil.copy2(downloads / "b.pdf", folder / "b.pdf")
        (downloads / "b.pdf").write_text("edited")

    assert turn.receipt() == ["changed @Downloads/b.pdf", "created b.pdf", "moved @Downloads/a.pdf rent.pdf"]
    assert turn.undo().conflicts == ()
    assert (texts(folder), texts(downloads)) == ({}, {"a.pdf": "first", "b.pdf": "second"})


def test_a_namesake_in_the_workspace_is_told_apart(turn, folder, downloads):
    with turn.command():
        for each in (folder / "Downloads", folder / "@Downloads", downloads):
            fill(each, {"new": "x"})

    names = [change.path for change in turn.changes() if not change.folder]
    assert names == ["./@Downloads/new", "./Downloads/new", "@Downloads/new"]
    turn.undo(only=["@Downloads/new"])
    assert (len(texts(folder)), (downloads / "new").exists()) == (2, False)


def test_conflicts_and_what_is_set_aside_have_short_names(turn, folder, downloads):
    with turn.command():
        fill(downloads, {"a.pdf": "theirs", "made.txt": "new"})
    (downloads / "a.pdf").write_text("mine")

    done = turn.undo()

    assert left_alone(done) == {"@Downloads/a.pdf": True}
    assert [each.names for each in done.set_aside] == [("@Downloads/made.txt",)]
    assert (sorted(os.listdir(downloads)), list(folder.iterdir())) == (["a.pdf", "b.pdf"], [])  # noqa: PTH208


def test_a_missing_folder_is_not_made_again(turn, folder, downloads, tmp_path):
    turn.move((downloads / "a.pdf", folder / "a.pdf"))
    downloads.rename(tmp_path / "away")

    (conflict,) = turn.undo().conflicts

    assert "is missing. Connect its drive" in conflict.reason and not downloads.exists()
    (tmp_path / "away").rename(downloads)
    assert turn.undo().conflicts == () and texts(folder) == {}


def test_each_folder_has_the_limits_of_a_workspace(turn, folder, downloads, limits):
    fill(folder, {"one": "1", "two": "2", "three": "3"})
    limits.set(files=3, file_megabytes=1)
    assert turn.gaps(anywhere=True) == ()

    with turn.command():
        fill(downloads, {"film": b"x" * 1_000_001})
    assert turn.gaps(anywhere=True)[0].endswith("changed or deleted: @Downloads/film.")

    fill(downloads, {"fourth": "4"})
    with turn.command() as checkpoint:
        (folder / "one").unlink()
    assert checkpoint.gaps == ("Undo does not cover a folder of more than 3 files: @Downloads.",)
    turn.undo(only=["one"])
    assert (folder / "one").read_text() == "1"


def test_a_command_locks_its_further_folders(turn, open_store, downloads):
    stop = threading.Event()
    waits = ProgressWatch(report=lambda line: "Waiting" in line and stop.set(), stop=stop)

    with turn.command(), pytest.raises(CheckpointStoppedError):
        open_store().begin("other", downloads, Reach(anywhere=True), waits)


@posix_only
def test_a_hard_link_into_a_further_folder_comes_back_as_one(turn, folder, downloads):
    (folder / "same.pdf").hardlink_to(downloads / "a.pdf")
    turn.shell("rm same.pdf")

    assert turn.undo().notes == ()
    assert Path.samefile(folder / "same.pdf", downloads / "a.pdf")
