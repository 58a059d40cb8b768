"""A SQLite database and its journal files are one thing."""

import contextlib
import shutil
import sqlite3
import subprocess
import sys

import pytest

from tests.workspace.checkpoints.turns import fill, left_alone, texts

PROGRAM = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
for line in sys.stdin:
    if line == "crash\\n":
        os._exit(0)
    database.execute(line)
    print(flush=True)
database.close()
"""


class Program:
    """Another program, which has the database open until it is closed."""

    def __init__(self, path):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen([sys.executable, "-c", PROGRAM, path], text=True, **pipes)

    def do(self, *statements):
        for statement in statements:
            print(statement, file=self.process.stdin, flush=True)
            self.process.stdout.readline()
        return self

    def add(self, number):
        return self.do(f"INSERT INTO t VALUES ({number})")

    def close(self):
        if self.process.returncode is None:
            self.process.communicate()

    def crash(self):
        self.do("crash").close()


@pytest.fixture
def path(folder):
    return folder / "books.db"


@pytest.fixture
def start(path):
    with contextlib.ExitStack() as programs:
        yield lambda: programs.enter_context(contextlib.closing(Program(path)))


def create(start, mode="WAL"):
    return start().do(f"PRAGMA journal_mode = {mode}", "CREATE TABLE t (n)").add(1)


def rows(path):
    with contextlib.closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [number for (number,) in database.execute("SELECT n FROM t")]


@pytest.mark.parametrize("mode", ["WAL", "DELETE"])
@pytest.mark.parametrize("overwrite", [False, True])
def test_one_that_is_open_is_left_alone_and_named(turn, folder, path, start, mode, overwrite):
    program = create(start, mode)
    with turn.command():
        program.add(2)
        fill(folder, {"other": "x"})

    result = turn.undo(overwrite=overwrite)

    assert result.restored == ("other",)
    assert result.conflicts and all("open in another program" in each.reason for each in result.conflicts)
    assert all(name.startswith("books.db") and not forced for name, forced in left_alone(result).items())
    program.add(3).close()
    assert rows(path) == [1, 2, 3]


@pytest.mark.parametrize("ending", ["close", "crash"])
@pytest.mark.parametrize("during", ["INSERT INTO t VALUES (2)", "PRAGMA wal_checkpoint(TRUNCATE)"])
def test_one_that_changed_since_is_left_alone_and_named(turn, path, start, ending, during):
    program = create(start)
    with turn.command():
        program.do(during)
    getattr(program.add(3), ending)()

    result = turn.undo()

    assert result.restored == ()
    assert result.conflicts and all("changed afterwards" in each.reason for each in result.conflicts)
    assert rows(path) == ([1, 2, 3] if "INSERT" in during else [1, 3])


def test_one_with_later_work_that_is_only_in_its_journal_is_left_alone(turn, path, start):
    create(start).close()
    with turn.command():
        start().add(2).close()
    start().add(3).crash()

    assert left_alone(turn.undo(overwrite=True)) == {"books.db": False}
    assert rows(path) == [1, 2, 3]


@pytest.mark.parametrize("before", ["close", "crash"])
@pytest.mark.parametrize("after", ["close", "crash"])
@pytest.mark.parametrize("only_one_file", [False, True])
def test_one_that_nobody_uses_goes_back_whole(turn, path, start, before, after, only_one_file):
    getattr(create(start), before)()
    with turn.command():
        getattr(start().add(2), after)()

    result = turn.undo(only=[turn.changed[-1]] if only_one_file else None)

    assert (result.conflicts, result.restored) == ((), turn.changed)
    assert rows(path) == [1]


def test_a_deleted_one_comes_back_with_its_journal(turn, folder, path, start):
    create(start).crash()
    with turn.command():
        for file in list(folder.iterdir()):
            file.unlink()

    assert turn.undo(only=["books.db"]).conflicts == ()
    assert rows(path) == [1]


def test_one_that_was_deleted_without_its_journal_comes_back(turn, path, start):
    create(start).crash()
    with turn.command():
        path.unlink()

    assert turn.undo().conflicts == ()
    assert rows(path) == [1]


def test_a_copy_that_was_caught_between_its_files_does_not_replace_a_sound_database(turn, path, start, tmp_path):
    program = create(start).do("PRAGMA wal_checkpoint(TRUNCATE)")
    shutil.copy(path, tmp_path / "earlier")
    program.do("CREATE TABLE u AS SELECT zeroblob(50000)", "PRAGMA wal_checkpoint(TRUNCATE)", "CREATE TABLE v (n)")
    program.crash()
    sound = path.read_bytes()
    shutil.copy(tmp_path / "earlier", path)
    with turn.command():
        path.write_bytes(sound)
        start().add(2).close()

    assert "No sound copy" in turn.undo().conflicts[0].reason
    assert rows(path) == [1, 2]


def test_a_file_that_is_only_named_like_a_journal_is_restored_by_itself(turn, folder):
    fill(folder, {"travel": "old", "travel-journal": "old"})
    with turn.command():
        fill(folder, {"travel": "newer", "travel-journal": "newer"})

    turn.undo(only=["travel-journal"])

    assert texts(folder) == {"travel": "newer", "travel-journal": "old"}
