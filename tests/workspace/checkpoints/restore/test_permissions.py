import os
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.workspace.checkpoints.trees import make_repository, picture
from tests.workspace.checkpoints.turns import Turn, fill, left_alone, posix_only, texts

pytestmark = posix_only

NOBODY = 65534


@pytest.fixture
def turn(open_store, monkeypatch):
    """Modes mean nothing to root, so root runs these tests as another user."""
    is_root = os.geteuid() == 0
    if is_root and not hasattr(os, "setresuid"):
        pytest.skip("cannot stop being root for a while")
    if is_root:
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        with tempfile.TemporaryDirectory(dir="/tmp") as place:
            folder, store = Path(place).resolve() / "work", open_store(Path(place, "store"))
            folder.mkdir()
            monkeypatch.setenv("XDG_DATA_HOME", place)
            yield Turn(store, folder)
            store.close()
    finally:
        if is_root:
            os.setresuid(0, 0, 0)


@pytest.mark.parametrize(
    "script",
    [
        "chmod -R u+w shut; rm -r shut",
        "chmod u+w shut shut/a; echo newer > shut/a; echo new > shut/b; chmod a-w shut shut/a",
        "chmod u+w shut shut/inner; mv shut/inner moved; chmod a-w shut moved",
        "cp -Rp shut copy",
    ],
)
def test_read_only_folders_and_files_are_restored(turn, script):
    fill(turn.folder, {"shut/a": "a", "shut/inner/b": "b"})
    subprocess.run(["chmod", "-R", "a-w", turn.folder / "shut"], check=True)
    before = picture(turn.folder)
    turn.shell(script)
    after = picture(turn.folder)

    assert after != before
    assert turn.undo().conflicts == ()
    assert picture(turn.folder) == before
    assert turn.redo().conflicts == ()
    assert picture(turn.folder) == after


@pytest.mark.parametrize("script", ["chmod 000 docs/a", "chmod 000 docs", "chmod 644 docs"])
def test_taking_away_the_right_to_read_is_undone(turn, script):
    fill(turn.folder, {"docs/a": "a"})
    before = picture(turn.folder)
    turn.shell(script)

    assert len(turn.changed) == 1
    for restore in (turn.undo, turn.redo, turn.undo):
        assert restore().conflicts == ()
    assert picture(turn.folder) == before


@pytest.mark.parametrize(
    "script",
    [
        "chmod 644 */* *",
        "rm docs/a; echo new > docs/inner/c; chmod 644 *",
        "chmod 000 docs/inner docs",
        "chmod 644 .git",
    ],
)
def test_what_a_command_did_inside_the_folders_that_it_closed_is_undone(turn, script):
    fill(turn.folder, {"docs/a": "a", "docs/inner/b": "b"})
    (turn.folder / "docs/a").chmod(0o755)
    make_repository(turn.folder)
    before = picture(turn.folder)
    turn.shell(script, git=True)
    assert not os.access(turn.folder / (".git" if ".git" in script else "docs"), os.X_OK)

    for restore in (turn.undo, turn.redo, turn.undo):
        assert restore().conflicts == ()
    assert picture(turn.folder) == before


def test_modes_inside_a_repository_are_restored(turn):
    make_repository(turn.folder)
    before = picture(turn.folder)
    turn.shell("chmod -R 777 .", git=True)

    assert turn.undo().conflicts == ()
    assert picture(turn.folder) == before


def test_what_cannot_be_read_is_named_first_and_never_removed(turn):
    fill(turn.folder, {"secret": "s", "vault/a": "a"})
    for name in ("secret", "vault"):
        (turn.folder / name).chmod(0)
    gaps = turn.gaps(anywhere=True)
    with turn.command() as checkpoint:
        (turn.folder / "vault").chmod(0o700)
        (turn.folder / "secret").chmod(0o600)
        (turn.folder / "new").touch(0)

    assert gaps == checkpoint.gaps == ("Undo cannot bring back what it cannot read: secret, vault.",)
    assert turn.receipt() == ["created new", "changed secret", "changed vault"]
    assert left_alone(turn.undo()) == {"new": False}
    subprocess.run(["chmod", "-R", "u+rwx", turn.folder], check=True)
    assert texts(turn.folder) == {"secret": "s", "vault/a": "a", "new": ""}
