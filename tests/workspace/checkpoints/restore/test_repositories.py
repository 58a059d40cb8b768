import os
import shutil
import subprocess

import pytest

from desktop_agent.core.protocol.checkpoints import Change
from desktop_agent.workspace.checkpoints.scan import survey
from tests.workspace.checkpoints.trees import make_repository, picture
from tests.workspace.checkpoints.turns import fill, left_alone, posix_only

pytestmark = posix_only

GIT = "git -c user.name=x -c user.email=x@example.com -c maintenance.auto=false"
COMMIT = f"{GIT} add -A && {GIT} commit -m change"


@pytest.fixture
def git(folder, monkeypatch):
    if not shutil.which("git"):
        pytest.skip("needs git")
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)

    def run(script):
        return subprocess.run(["sh", "-c", script], cwd=folder, check=True, capture_output=True, text=True).stdout

    run(f"git init --template= && echo one > a && {COMMIT}")
    return run


def test_a_commit_is_one_line_and_is_taken_back_whole(turn, folder, git):
    before = picture(folder)
    turn.shell(f"echo two > a && {COMMIT} && git gc", git=True)

    assert turn.changes()[0] == Change(path=".git", kind="changed", folder=True, inferred=True)
    assert turn.changed == (".git", "a")
    assert turn.undo().conflicts == ()
    assert picture(folder) == before
    assert turn.redo().conflicts == ()
    assert git("git fsck --strict && git rev-list --count HEAD") == "2\n"


def test_a_repository_that_changed_since_stays_whole_unless_overwritten(turn, folder, git):
    turn.shell(f"{GIT} commit --allow-empty -m agent", git=True)
    git(f"{GIT} tag mine")
    mine = picture(folder)

    assert left_alone(turn.undo()) == {".git": True}
    assert picture(folder) == mine
    turn.undo(overwrite=True)
    assert git("git fsck --strict && git rev-list --count HEAD && git tag") == "1\n"
    turn.redo()
    assert picture(folder) == mine


@pytest.mark.parametrize("may_use_git", [False, True])
@pytest.mark.parametrize(
    ("script", "line"),
    [
        ("rm -rf lib", "deleted lib/.git"),
        ("cp -R lib copy", "created copy/.git"),
        ("mv lib/.git .git", "moved lib/.git .git"),
        ("rm -rf lib/.git; mkdir lib/.git; echo new > lib/.git/HEAD", "changed lib/.git"),
    ],
)
def test_a_repository_goes_and_comes_back_whole(turn, folder, script, line, may_use_git):
    make_repository(folder / "lib")
    for path in folder.rglob("*"):
        os.utime(path, (10**9, 10**9))
    before = picture(folder)
    turn.shell(script, git=may_use_git)
    after = picture(folder)

    assert [each for each in turn.receipt() if ".git" in each] == [line]
    assert turn.undo().conflicts == ()
    assert picture(folder) == before
    assert turn.redo().conflicts == ()
    assert picture(folder) == after


def test_what_else_happens_in_a_repository_is_not_the_commands(turn, folder):
    make_repository(folder)
    with turn.command():
        fill(folder, {".git/FETCH_HEAD": "by an editor"})

    assert turn.changes() == []


def test_a_large_repository_is_not_read_unasked_and_its_loss_is_told(turn, folder, monkeypatch, files_read):
    monkeypatch.setattr(survey, "_SPARE_FILES_EACH", 2)
    make_repository(folder)
    turn.shell("rm -rf .git")

    assert files_read.count("HEAD") == 0
    assert turn.states() == {".git": "lost"}
    assert left_alone(turn.undo()) == {".git": False}
    assert not (folder / ".git").exists()


def test_looking_at_a_repository_is_no_change_but_unstaging_is(turn, folder, git):
    turn.shell(f"echo two > a && {COMMIT}", git=True)
    turn.undo()
    index = (folder / ".git/index").read_bytes()
    git("git status")
    assert (folder / ".git/index").read_bytes() != index

    assert turn.redo().conflicts == ()
    git("git rm --cached a")
    assert left_alone(turn.undo()) == {".git": True}
