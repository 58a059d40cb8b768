import threading
from pathlib import Path

import pytest

from desktop_agent.core.protocol.checkpoints import CheckpointStoppedError, ProgressWatch, Reach
from desktop_agent.workspace.checkpoints import systems
from desktop_agent.workspace.checkpoints.limits import too_broad
from desktop_agent.workspace.checkpoints.scan import gaps as gaps_module
from tests.workspace.checkpoints.trees import picture
from tests.workspace.checkpoints.turns import Turn, fill, left_alone, texts

LARGE = bytes(1_100_000)
CACHE_TAG = "Signature: 8a477f597d28d172789f06886806bc55\n"


@pytest.fixture
def folders_listed(monkeypatch):
    names, real = [], systems.stamps_in
    monkeypatch.setattr(systems, "stamps_in", lambda path, count: names.append(Path(path).name) or real(path, count))
    return names


def test_looking_for_gaps_stores_nothing(turn, folder, tmp_path):
    fill(folder, {"a": "a"})

    assert turn.gaps(anywhere=True) == turn.gaps(paths=(folder / "not/yet/there", folder / "a/below")) == ()
    assert turn.store.space_used() == 0
    assert not (tmp_path / "store").exists()


def test_a_command_without_a_workspace_is_a_gap(store):
    assert Turn(store, None).gaps(anywhere=True) == ("No folder is open, so undo cannot tell what this changes.",)


def test_large_files_are_named_in_words_that_do_not_drift(turn, folder, limits):
    limits.set(file_megabytes=1)
    fill(folder, dict.fromkeys("dcba", LARGE))
    gaps = turn.gaps(anywhere=True)
    fill(folder, {"a": LARGE * 2, "small": "small"})

    assert gaps == ("Undo cannot bring back a file of more than 1 MB if it is changed or deleted: a, b, c and 1 more.",)
    with turn.command() as checkpoint:
        fill(folder, {"a": "shrunk"})
        (folder / "b").unlink()
    assert checkpoint.gaps == gaps
    assert turn.gaps(paths=(folder / "small",)) == ()
    assert turn.states() == {"a": "lost", "b": "lost"}
    assert left_alone(turn.undo(overwrite=True)) == {"a": False, "b": False}
    assert (folder / "a").read_text() == "shrunk"


def test_large_files_that_the_turn_made_are_undone_and_redone(turn, folder, limits):
    limits.set(file_megabytes=1)
    fill(folder, {"grown": "small"})
    for extra in (b"1", b"22"):
        with turn.command():
            fill(folder, {"grown": LARGE + extra, "download": extra + LARGE})
    after = picture(folder)

    assert turn.undo().conflicts == ()
    assert texts(folder) == {"grown": "small"}
    assert turn.redo().conflicts == ()
    assert picture(folder) == after


def test_what_could_not_be_brought_back_is_not_removed(turn, folder, limits):
    limits.set(file_megabytes=1, total_megabytes=1)
    with turn.command():
        fill(folder, {"download": LARGE})

    assert "larger than the 1 MB" in turn.undo(overwrite=True).conflicts[0].reason
    assert (folder / "download").exists()


def test_counting_stops_at_the_limit_and_nothing_is_guessed(turn, folder, limits, folders_listed):
    limits.set(files=3)
    fill(folder, {f"{number}/file": "x" for number in range(20)})

    assert turn.gaps(anywhere=True) == (f"Undo does not cover a folder of more than 3 files: {folder}.",)
    assert len(folders_listed) == 5
    with turn.command():
        for number in range(18):
            (folder / f"{number}/file").unlink()
    assert turn.changes() == []


def test_a_command_that_passes_the_limit_on_files_is_still_undone(turn, folder, limits):
    limits.set(files=3)
    with turn.command():
        fill(folder, {f"unpacked/{number}": "x" for number in range(8)})

    assert turn.undo().conflicts == ()
    assert picture(folder) == {}


def test_where_not_everything_fits_the_small_files_are_kept(turn, folder, limits):
    limits.set(total_megabytes=2)
    fill(folder, {"one": LARGE, "two": LARGE + b"2", "notes": "old"})
    with turn.command() as checkpoint:
        assert checkpoint.gaps == turn.gaps(anywhere=True)
        fill(folder, {"notes": "new"})

    assert "more here than the 2 MB" in checkpoint.gaps[0]
    assert turn.store.space_used() < 1_000_000
    assert turn.undo().restored == ("notes",)


def test_cloud_placeholders_are_named_and_never_opened(turn, folder, monkeypatch, files_read, folders_listed):
    fill(folder, {"online.doc": "x", "online/inner": "x", "local": "x"})

    def stamps_in(path, count, real=systems.stamps_in):
        for stamps in real(path, count):
            yield [
                (name, mode | systems.PLACEHOLDER * name.startswith("online"), *rest) for name, mode, *rest in stamps
            ]

    monkeypatch.setattr(systems, "stamps_in", stamps_in)
    gaps = turn.gaps(anywhere=True)
    with turn.command() as checkpoint:
        pass

    assert gaps == checkpoint.gaps == ("Undo cannot bring back what is stored only in the cloud: online, online.doc.",)
    assert set(files_read) == {"local"}
    assert "online" not in folders_listed
    assert turn.changed == ()


def test_a_home_folder_is_refused_without_a_walk_but_its_files_are_covered(turn, folder, monkeypatch, folders_listed):
    monkeypatch.setattr(Path, "home", lambda: folder)
    fill(folder, {"project/a": "old"})

    assert all(map(too_broad, (folder, folder.parent, Path(folder.anchor))))
    assert not too_broad(folder / "project")
    with turn.command() as checkpoint:
        assert checkpoint.gaps == turn.gaps(anywhere=True)
    assert checkpoint.gaps == (f"Undo does not cover a whole home folder or drive: {folder}.",)
    assert folders_listed == []
    turn.write("project/a", "new")
    assert turn.undo().restored == ("project/a",)


def test_only_what_is_surely_rebuildable_is_left_out(turn, folder):
    fill(folder, {"venv/pyvenv.cfg": "", "project/pyvenv.cfg": "", "target/CACHEDIR.TAG": CACHE_TAG})
    fill(folder, {"cache/CACHEDIR.TAG": "not the signature"})
    names = ["node_modules/x", "venv/lib/x", "target/x", "build/x", "env/x", "cache/x", "project/x"]
    fill(folder, dict.fromkeys(names, "old"))
    with turn.command() as checkpoint:
        fill(folder, dict.fromkeys(names, "newer"))

    assert checkpoint.gaps == ()
    assert turn.changed == ("build/x", "cache/x", "env/x", "project/x")
    turn.write("node_modules/x", "named")
    turn.write("new/node_modules/y", "named")
    assert {"changed node_modules/x", "created new/node_modules/y"} < set(turn.receipt())


def test_a_folder_does_not_slip_out_of_undo_by_being_tagged(turn, folder):
    fill(folder, {"docs/a": "old"})
    with turn.command():
        fill(folder, {"docs/CACHEDIR.TAG": CACHE_TAG, "docs/a": "newer"})

    turn.undo()
    assert texts(folder) == {"docs/a": "old"}


@pytest.mark.parametrize("name", ["docs", "node_modules"])
def test_a_folder_that_was_made_to_look_like_a_cache_is_covered_in_later_turns(turn, store, folder, name):
    fill(folder, {"docs/a": "the only copy"})
    with turn.command():
        if name == "docs":
            fill(folder, {"docs/CACHEDIR.TAG": CACHE_TAG})
        (folder / "docs").rename(folder / name)
    later = Turn(store, folder, "later")
    with later.command():
        (folder / name / "a").unlink()

    later.undo()
    turn.undo()
    assert texts(folder) == {"docs/a": "the only copy"}


def test_the_user_can_leave_out_a_folder_that_was_covered(turn, folder, limits):
    fill(folder, {"build/a": "old"})
    with turn.command():
        pass
    limits.set(left_out=("build",))
    with turn.command():
        fill(folder, {"build/a": "newer"})

    assert turn.changed == ()


def test_a_file_that_a_tool_writes_among_the_apps_own_is_undone(open_store, folder, tmp_path):
    fill(tmp_path, {"app/skills/one/SKILL.md": "old"})
    turn = Turn(open_store(private=(tmp_path / "app",)), folder)
    turn.write(tmp_path.resolve() / "app/skills/one/SKILL.md", "new")

    assert turn.undo().conflicts == ()
    assert texts(tmp_path / "app") == {"skills/one/SKILL.md": "old"}


def test_what_a_sandbox_guards_is_no_gap_unless_it_is_named_or_too_much(turn, folder, limits, monkeypatch):
    limits.set(file_megabytes=1)
    fill(folder, {"films/a": LARGE, "b": LARGE})

    with turn.call(anywhere=True, guarded=True, named=(folder / "films",)) as checkpoint:
        assert checkpoint.scan.unkept == (folder / "b",)
        assert [gap.rpartition(": ")[2] for gap in checkpoint.gaps] == ["films/a."]
    assert turn.gaps(anywhere=True, guarded=True) == ()
    monkeypatch.setattr(gaps_module, "MOST_GUARDED", 1)
    with turn.call(anywhere=True, guarded=True) as checkpoint:
        assert checkpoint.scan.unkept == ()
        assert [gap.rpartition(": ")[2] for gap in checkpoint.gaps] == ["b, films/a."]


def test_a_new_folder_goes_and_returns_with_its_caches(turn, folder):
    turn.write("package/code.py", "code")
    fill(folder, {"package/__pycache__/code.pyc": "compiled"})
    after = picture(folder)

    for _ in range(2):
        assert turn.undo().conflicts == ()
        assert picture(folder) == {}
        assert turn.redo().conflicts == ()
        assert picture(folder) == after


def test_the_apps_own_folders_are_never_scanned(open_store, folder, folders_listed):
    fill(folder, {"app/settings": "old", "app/scratch/a": "old"})
    store = open_store(folder / "undo", private=(folder / "app",))
    turn = Turn(store, folder)
    with turn.command():
        fill(folder, {"app/settings": "newer"})

    assert turn.changed == ()
    assert set(folders_listed) == {folder.name}
    assert turn.gaps(paths=(folder / "app",)) == ("Undo does not cover the app's own files: app.",)
    assert turn.gaps(paths=(folder / "undo/store.sqlite",)) != ()
    assert Turn(store, folder / "app/scratch").gaps(anywhere=True) == ()


def test_a_stopped_first_snapshot_keeps_what_it_had_stored(turn, folder, every_line, clock_ahead, files_read):
    fill(folder, {f"{outer}/{inner}": outer + inner for outer in "abcd" for inner in "xy"})
    stop = threading.Event()
    watch = ProgressWatch(lambda line: stop.set() if line == "Keeping a copy for undo: 4 of 8 files" else None, stop)

    with pytest.raises(CheckpointStoppedError):
        turn.store.begin("turn", folder, Reach(anywhere=True), watch)
    files_read.clear()
    with turn.command():
        pass
    assert len(files_read) == 4
