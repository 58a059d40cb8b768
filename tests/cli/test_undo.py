import shutil

import pytest

from tests.fakes import call, calls


@pytest.fixture
def worked(command, model, server, folder):
    (folder / "a.txt").write_text("old")
    server.will(calls(*(call("write_file", path=name, content="new") for name in ("a.txt", "b.txt"))))
    assert command("run", *model, "--session", "s", "Write").status == 3
    done = command("approve", "--session", "s", "--scope", "turn")
    assert done.status == 0 and "desktop-agent undo --session s" in done.err


def test_undo_and_redo(command, worked, folder):
    assert command("undo", "--session", "s").status == 0
    assert [path.read_text() for path in folder.iterdir()] == ["old"]
    assert "nothing to undo" in command("undo", "--session", "s").err

    (restored,) = command("redo", "--session", "s", "--json").events
    assert (restored["type"], restored["restored"]) == ("restored", 2)
    assert [path.read_text() for path in folder.iterdir()] == ["new", "new"]


def test_a_conflict_exits_1_and_names_the_file(command, worked, folder):
    (folder / "a.txt").write_text("mine")

    done = command("undo", "--session", "s")
    assert done.status == 1 and "a.txt" in done.err
    assert (folder / "a.txt").read_text() == "mine"

    done = command("undo", "--session", "s", "--overwrite")
    assert done.status == 0 and "is in the trash:\n  a.txt\n" in done.out
    assert (folder / "a.txt").read_text() == "old"


def test_an_emptied_store_is_an_error(command, worked, home):
    shutil.rmtree(home / "data/checkpoints")

    done = command("undo", "--session", "s")

    assert (done.status, done.out) == (1, "") and "no longer in the undo history" in done.err


def test_one_file(command, worked, folder):
    assert command("undo", "--session", "s", "--file", "b.txt").status == 0
    assert [path.read_text() for path in folder.iterdir()] == ["new"]


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ([], 2, "--session"),
        (["--session", "other"], 1, "no session other"),
        (["--session", "s", "--turn", "999"], 1, "999"),
        (["--session", "s", "--file", "c.txt"], 1, "c.txt"),
    ],
)
def test_what_cannot_be_undone_is_named(command, worked, words, status, cause):
    done = command("undo", *words)
    assert done.status == status and cause in done.err


def test_python_is_the_apps_own_interpreter(spawn):
    process = spawn("python", "-c", "import sys, pydantic; print(sys.argv[1:]); sys.exit(7)", "--json")
    assert (process.communicate()[0], process.returncode) == ("['--json']\n", 7)
