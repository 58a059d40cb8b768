import contextlib
import os
import sqlite3
import time

import pytest

from desktop_agent.core.protocol.checkpoints import CheckpointError
from desktop_agent.workspace.checkpoints.store import collection
from desktop_agent.workspace.checkpoints.store.collection import Collector
from tests.workspace.checkpoints.trees import make_repository, picture
from tests.workspace.checkpoints.turns import Turn, fill, posix_only, texts


def on_disk(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file() and path.name != "reserve")


def delete_noise(store, folder, record):
    """Leaves 2 MB in the store, half in small blobs and half in a large one."""
    noise = {f"{record}/{number}": os.urandom(100_000) for number in range(10)}
    fill(folder, {**noise, f"{record}/large": os.urandom(1_000_000)})
    turn = Turn(store, folder, record)
    with turn.call(paths=(folder / record,)):
        for path in (folder / record).iterdir():
            path.unlink()
    return turn


@pytest.fixture
def days_later(monkeypatch):
    def travel(days, real=time.time):
        monkeypatch.setattr(time, "time", lambda: real() + days * 86400)

    return travel


def test_the_oldest_records_go_until_the_rest_fits(store, folder, limits, tmp_path):
    turns = [delete_noise(store, folder, name) for name in "abcd"]
    limits.set(total_megabytes=6)

    store.collect()

    assert on_disk(tmp_path / "store") == store.space_used() < 6_000_000
    for turn in turns[:2]:
        for ask in (turn.changes, turn.undo):
            with pytest.raises(CheckpointError, match="no longer in the undo history"):
                ask()
    assert [len(turn.undo().restored) for turn in turns[2:]] == [11, 11]


def test_the_latest_changes_stay_whatever_their_size(store, folder, limits):
    turn = delete_noise(store, folder, "a")
    with Turn(store, folder, "changed nothing").command():
        pass
    limits.set(total_megabytes=1)

    store.collect()

    assert len(turn.undo().restored) == 11


@posix_only
def test_old_records_go_and_what_newer_ones_share_with_them_stays(store, folder, days_later, monkeypatch):
    monkeypatch.setattr(collection, "_TURNS_KEPT", 1)
    make_repository(folder)
    old = delete_noise(store, folder, "old")
    old.shell("touch a")
    before = picture(folder)
    days_later(20)
    new = Turn(store, folder, "new")
    new.shell("rm -rf .git code.py", git=True)
    fill(folder, {"code.py": "mine"})
    new.undo(overwrite=True)
    days_later(31)

    store.collect()

    assert store.space_used() < 500_000
    assert picture(folder) == before
    assert new.redo().conflicts == ()
    assert texts(folder) == {"a": "", "code.py": "mine"}
    assert new.undo().conflicts == ()


def test_age_alone_never_drops_the_latest_turns_of_a_folder(store, folder, tmp_path, days_later, monkeypatch):
    quiet = Turn(store, tmp_path.resolve() / "quiet", "quiet")
    busy = [Turn(store, folder, str(number)) for number in range(22)]
    for turn in (quiet, *busy):
        turn.write(turn.record, "new")
    days_later(400)
    store.collect()

    for turn in busy[:2]:
        with pytest.raises(CheckpointError, match="no longer"):
            turn.changes()
    assert all(turn.changes() for turn in (quiet, *busy[2:]))
    monkeypatch.setattr(Collector, "trim", lambda *_: pytest.fail("nothing more is due"))
    store.collect()


def stored_bytes(store_folder):
    return b"".join(path.read_bytes() for path in store_folder.rglob("*") if path.is_file())


@pytest.mark.parametrize("size", [1, 3_000, 40_000])
@pytest.mark.parametrize("busy", [False, True])
def test_erasing_a_record_erases_the_contents_that_only_it_held(store, folder, tmp_path, size, busy):
    fill(folder, {"diary": b"dear diary" * size, "seen": b"only scanned" * size, "shared": b"in both" * size})
    erased, other = Turn(store, folder, "erased"), Turn(store, folder, "other")
    with erased.command():
        (folder / "diary").unlink()
    other.write("shared", "new")
    assert b"dear diary" in stored_bytes(tmp_path / "store")

    with Turn(store, None, "elsewhere").call(paths=(tmp_path / "x",)) if busy else contextlib.nullcontext():
        store.erase(["erased"])
    if busy:
        store.collect()

    assert b"dear diary" not in stored_bytes(tmp_path / "store")
    assert b"only scanned" not in stored_bytes(tmp_path / "store")
    assert other.undo().restored == ("shared",)


def test_a_command_is_still_covered_after_everything_was_collected(turn, store, folder, days_later, clock_ahead):
    fill(folder, {"a": "old"})
    with Turn(store, folder, "old").command():
        pass
    days_later(31)
    store.collect()
    with turn.command():
        (folder / "a").unlink()

    turn.undo()
    assert texts(folder) == {"a": "old"}


def test_collection_keeps_away_from_an_open_checkpoint(turn, open_store, folder, limits):
    fill(folder, {"a": "old"})
    limits.set(days=-1)
    with turn.command():
        open_store().collect()
        (folder / "a").unlink()

    turn.undo()
    assert texts(folder) == {"a": "old"}


def test_with_nothing_to_do_collection_looks_at_no_record(turn, store, monkeypatch):
    turn.write("a", "a")
    trimmed = []
    monkeypatch.setattr(Collector, "trim", trimmed.append)

    store.collect()

    assert trimmed == []


def test_clearing_gives_the_space_back_and_the_store_works_on(turn, store, folder, tmp_path):
    cleared = delete_noise(store, folder, "a")

    store.clear()

    assert on_disk(tmp_path / "store") < 400_000
    with pytest.raises(CheckpointError, match="no longer"):
        cleared.changes()
    turn.write("b", "b")
    assert turn.undo().restored == ("b",)


@posix_only
def test_the_store_is_private(turn, tmp_path):
    (tmp_path / "store").mkdir(mode=0o755)
    turn.write("a", "a")

    assert (tmp_path / "store").stat().st_mode & 0o777 == 0o700


def test_a_newer_store_is_refused_and_left_as_it_is(turn, store, tmp_path):
    turn.write("a", "a")
    store.close()
    with contextlib.closing(sqlite3.connect(tmp_path / "store/store.sqlite")) as connection:
        connection.execute("PRAGMA user_version = 4")
    content = (tmp_path / "store/store.sqlite").read_bytes()

    for ask in (turn.undo, turn.changes, store.collect, store.clear, lambda: turn.write("b", "b")):
        with pytest.raises(CheckpointError, match="newer version"):
            ask()
    assert (tmp_path / "store/store.sqlite").read_bytes() == content


def test_a_damaged_store_says_so_and_clearing_mends_it(turn, store, tmp_path):
    turn.write("a", "a")
    store.close()
    (tmp_path / "store/store.sqlite").write_bytes(os.urandom(9000))

    with pytest.raises(CheckpointError, match="damaged"):
        turn.write("b", "b")
    store.clear()
    turn.write("b", "b")
    assert turn.undo().restored == ("b",)


def test_a_damaged_copy_never_replaces_a_file(turn, folder, tmp_path):
    fill(folder, {"a": bytes(300_000)})
    turn.write("a", "new")
    next((tmp_path / "store/large").iterdir()).write_bytes(b"rotten")

    assert "damaged" in turn.undo().conflicts[0].reason
    assert texts(folder) == {"a": "new"}
