import contextlib
import errno
import os
import subprocess
import sys

import pytest

from desktop_agent.core.protocol.checkpoints import CheckpointError
from tests.workspace.checkpoints.trees import picture
from tests.workspace.checkpoints.turns import Turn, fill, texts


@pytest.fixture
def small_disk(tmp_path):
    disk = tmp_path.resolve() / "disk"
    disk.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=6m", "tmpfs", disk]
    if sys.platform != "linux" or subprocess.run(mount, capture_output=True, check=False).returncode:
        pytest.skip("needs the right to mount a tmpfs")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


def use_up(disk):
    with contextlib.suppress(OSError), (disk / "filler").open("ab", buffering=0) as filler:
        while filler.write(bytes(4096)):
            pass


@pytest.mark.parametrize("size", [100_000, 1_000_000])
def test_a_snapshot_that_does_not_fit_stops_the_action_and_frees_the_disk(open_store, small_disk, folder, size):
    turn = Turn(open_store(small_disk / "store"), folder)
    turn.write("earlier", "x")
    fill(folder, {f"noise/{number}": os.urandom(size) for number in range(8_000_000 // size)})

    with pytest.raises(CheckpointError, match="is full"), turn.command():
        pytest.fail("the action ran")

    assert sum(path.stat().st_size for path in small_disk.rglob("*")) < 1_000_000
    turn.write("later", "x")
    assert turn.undo().restored == ("earlier", "later")


def test_on_a_full_disk_nothing_begins_but_the_history_can_be_cleared(open_store, small_disk, folder):
    turn = Turn(open_store(small_disk / "store"), folder)
    fill(folder, {str(number): os.urandom(100_000) for number in range(10)})
    with turn.command():
        pass
    turn.store.close()
    use_up(small_disk)

    with pytest.raises(CheckpointError, match="is full"):
        turn.write("a", "a")
    turn.store.clear()
    turn.write("a", "a")
    assert turn.undo().restored == ("a",)


def test_a_command_that_fills_the_disk_is_recorded_and_undone(open_store, small_disk):
    folder = small_disk / "work"
    fill(folder, {"a": "old"})
    turn = Turn(open_store(small_disk / "store"), folder)
    with turn.command():
        fill(folder, {"a": "newer"})
        use_up(folder)

    assert turn.changed == ("a", "filler")
    result = turn.undo()
    assert result.restored == ("a",)
    assert "The disk is full" in result.conflicts[0].reason
    (folder / "filler").unlink()
    assert turn.undo().conflicts == ()
    assert texts(folder) == {"a": "old"}


def test_a_move_to_a_real_other_drive_goes_back(turn, folder, small_disk):
    fill(folder, {"album/1": "1", "a": "a"})
    before = picture(folder)
    moves = [(name, small_disk / "new" / name) for name in ("album", "a")]
    turn.move(*moves, rename=lambda source, target: subprocess.run(["mv", source, target], check=True))

    assert turn.undo().conflicts == ()
    assert picture(folder) == before
    assert picture(small_disk) == {}


@contextlib.contextmanager
def failing_write(number):
    """The disk is full for the call with this number, of all that need room."""
    seen = []

    def fail(frame, event, function):
        if event == "c_call" and function.__name__ in {"write", "writelines", "fsync", "mkdir", "commit", "replace"}:
            if isinstance(function.__self__, str):
                return
            seen.append(function)
            if len(seen) > number:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    sys.setprofile(fail)
    try:
        yield lambda: len(seen) > number
    finally:
        sys.setprofile(None)


def test_no_write_that_finds_the_disk_full_loses_anything(open_store, tmp_path):
    for number in range(200):
        folder = tmp_path.resolve() / f"work{number}"
        fill(folder, {"edited": "old", "gone/large": bytes([number]) * 300_000})
        turn, before = Turn(open_store(), folder, str(number)), picture(folder)
        with failing_write(number) as failed, contextlib.suppress(CheckpointError):
            with turn.command():
                os.truncate(folder / "edited", 1)
                (folder / "gone/large").unlink()
                (folder / "gone").rmdir()
            turn.undo()

        assert turn.undo().conflicts == ()
        # A trash that is full refuses what was replaced, which then stays in a folder of its own.
        assert {name: each for name, each in picture(folder).items() if "Kept by undo 2" not in name} == before
        if not failed():
            break
    assert 20 < number < 199
