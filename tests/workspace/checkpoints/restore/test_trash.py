"""Whatever undo removes or replaces, and no file tool wrote, can be found afterwards."""

import os
import random
import shlex
import subprocess
import sys
import threading
from urllib.parse import quote

import pytest

from desktop_agent.core.protocol.checkpoints import CheckpointStoppedError, ProgressWatch, SetAside
from desktop_agent.workspace.checkpoints.restore import displaced
from desktop_agent.workspace.moving.trash import NoTrashError
from tests.workspace.checkpoints.trees import make_repository
from tests.workspace.checkpoints.turns import Turn, fill, left_alone, posix_only, texts

SEEDS = range(int(os.environ.get("DESKTOP_AGENT_UNDO_SEEDS", "25")))


@pytest.fixture
def no_trash(monkeypatch):
    def refuse(*_, **__):
        raise NoTrashError("there is none")

    monkeypatch.setattr(displaced, "move_to_trash", refuse)


def test_what_a_file_tool_wrote_does_not_fill_the_trash(turn, folder, trash):
    fill(folder, {"a": "old"})
    turn.write("a", "new")
    turn.write("b/c", "new")

    assert turn.undo().set_aside == ()
    assert texts(trash) == {}


def test_each_version_that_a_command_left_is_kept(turn, folder, trash):
    fill(folder, {"thesis.txt": "one"})
    for text in ("saved by the user", "overwritten by a later command"):
        with turn.command():
            fill(folder, {"thesis.txt": text})
    turn.write("thesis.txt", "by a tool")

    assert turn.undo().set_aside == (SetAside(("thesis.txt",), 1),)
    assert texts(folder) == {"thesis.txt": "one"}
    assert sorted(texts(trash).values()) == ["overwritten by a later command", "saved by the user"]


@pytest.mark.parametrize("direction", ["undo", "redo"])
def test_what_the_user_chose_to_overwrite_goes_to_the_trash(turn, folder, trash, direction):
    fill(folder, {"a": "old"})
    turn.write("a", "new")
    if direction == "redo":
        turn.undo()
    fill(folder, {"a": "mine"})

    getattr(turn, direction)(overwrite=True)

    assert texts(trash) == {"a": "mine"}


def test_what_goes_from_a_repository_is_one_thing_in_the_trash(turn, folder, trash):
    make_repository(folder)
    with turn.command(git=True):
        fill(folder, {".git/objects/cd/ef": "my commit", ".git/refs/heads/main": "cdef"})

    assert turn.undo().set_aside == (SetAside((".git",), 1),)
    assert texts(trash) == {".git/objects/cd/ef": "my commit", ".git/refs/heads/main": "cdef"}


@pytest.mark.skipif(sys.platform != "linux", reason="the other systems record the place themselves")
def test_the_trash_knows_where_a_file_belongs(turn, folder, trash):
    fill(folder, {"notes/kept": ""})
    with turn.command():
        fill(folder, {"notes/idea.txt": "an idea"})
    turn.undo()

    assert f"Path={quote(str(folder))}/notes/idea.txt\n" in (trash.parent / "info/idea.txt.trashinfo").read_text()


def test_many_files_go_to_the_trash_in_one_folder(turn, folder, trash):
    files = {f"{number}.txt": str(number) for number in range(300)}
    with turn.command():
        fill(folder, files)

    (set_aside,) = turn.undo().set_aside

    assert (set_aside.count, len(set_aside.names), set_aside.bundle) == (300, 200, "Kept by undo turn")
    assert texts(trash / "Kept by undo turn") == files
    assert list(folder.iterdir()) == []


def test_with_no_trash_the_files_stay_in_a_visible_folder(turn, folder, no_trash):
    fill(folder, {"thesis.txt": "one"})
    with turn.command():
        fill(folder, {"thesis.txt": "two", "new/idea.txt": "an idea"})

    result = turn.undo()

    (kept,) = folder.glob("Kept by undo *")
    assert result.set_aside == (SetAside(("new/idea.txt", "thesis.txt"), 2, str(kept)),)
    assert (folder / "thesis.txt").read_text() == "one"
    assert texts(kept) == {"thesis.txt": "two", "new/idea.txt": "an idea"}
    assert turn.redo().set_aside == ()


def test_a_folder_goes_to_the_trash_with_its_empty_folders_and_an_empty_one_does_not_go(turn, folder, trash):
    with turn.command():
        make_repository(folder / "mine")
        (folder / "empty/inner").mkdir(parents=True)

    turn.undo()

    assert [path.name for path in trash.iterdir()] == ["mine"]
    assert (trash / "mine/.git/refs/tags").is_dir()
    assert list(folder.iterdir()) == []


def test_an_undo_that_is_stopped_says_what_it_had_done(turn, folder, trash, every_line):
    with turn.command():
        fill(folder, {"one/a": "a", "two/b": "b"})
    stop = threading.Event()
    watch = ProgressWatch(lambda line: None if line.startswith("Undoing: 0") else stop.set(), stop)

    with pytest.raises(CheckpointStoppedError) as stopped:
        turn.store.restore("turn", "undo", watch)

    assert stopped.value.done.restored == stopped.value.done.set_aside[0].names == ("two/b",)
    assert list(texts(trash).values()) == ["b"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux says how a file was opened")
def test_a_file_that_a_program_is_still_writing_is_left_alone(turn, folder):
    fill(folder, {"log": "one\n", "read": "old"})
    with (folder / "log").open("a") as log, (folder / "read").open():
        with turn.command():
            print("two", file=log, flush=True)
            fill(folder, {"read": "newer"})

        assert left_alone(turn.undo()) == {"log": False}
        print("three", file=log)
    assert texts(folder) == {"log": "one\ntwo\nthree\n", "read": "old"}


class Scene:
    """A user with a workspace and another folder, each with a left-out folder. Every content is unique."""

    def __init__(self, chance, folder, other):
        self.chance, self.roots, self.saved = chance, (folder, other), set()
        for root in self.roots:
            for name in ("docs/old", "photos", "node_modules/mine", "docs/node_modules"):
                (root / name).mkdir(parents=True)
        for _ in range(25):
            self.save(self.new_name())

    def paths(self):
        return sorted(path for root in self.roots for path in root.rglob("*"))

    def new_name(self):
        place = self.chance.choice([*self.roots, *(path for path in self.paths() if path.is_dir())])
        return place / f"name{self.chance.randrange(10**9)}"

    def is_covered(self, path):
        return "node_modules" not in path.parts

    def save(self, path):
        text = f"content {self.chance.random()}"
        path.write_text(text)
        self.saved.add(text)

    def user_saves(self, *, during_command):
        files = [path for path in self.paths() if path.is_file()]
        if self.chance.random() < 0.5:
            self.save(self.new_name())
        elif path := self.chance.choice(files):
            # The user replaced that content on purpose. Only a command's checkpoint still holds it.
            if not during_command or not self.is_covered(path) or path.read_text() not in self.at_start:
                self.saved.discard(path.read_text())
            self.save(path)

    def command(self):
        source, new = self.chance.choice(self.paths()), self.new_name()
        choices = [("mv", source, new), ("mv", source, new), ("cp", "-R", source, new), ("mkdir", new)]
        # What a command destroys in a left-out folder is beyond undo, by design.
        exposed = [path for path in self.paths() if path.is_file() and self.is_covered(path)]
        if kept := [path for path in exposed if path.read_text() in self.at_start]:
            victim = self.chance.choice(kept)
            choices += [("rm", victim), ("cp", self.chance.choice(exposed), victim), ("mv", "-f", source, victim)]
        subprocess.run(shlex.join(map(str, self.chance.choice(choices))), shell=True, capture_output=True, check=False)

    def note_start(self):
        self.at_start = {path.read_text() for path in self.paths() if path.is_file() and self.is_covered(path)}


@posix_only
@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_that_the_user_ever_saved_is_lost(seed, store, folder, tmp_path, trash, request):
    chance, other = random.Random(seed), tmp_path.resolve() / "other"
    if seed % 5 == 0:
        request.getfixturevalue("no_trash")
    scene = Scene(chance, folder, other)
    turns = [Turn(store, folder, f"turn {number}") for number in range(2)]
    for turn in turns:
        for _ in range(chance.randint(1, 3)):
            scene.note_start()
            with turn.call(anywhere=True, named=(other,)):
                for _ in range(chance.randint(1, 6)):
                    scene.command() if chance.random() < 0.7 else scene.user_saves(during_command=True)
            if chance.random() < 0.3:
                scene.user_saves(during_command=False)

    named = set()
    for turn in reversed(turns):
        result = turn.undo(overwrite=chance.random() < 0.5)
        if result.conflicts:
            # What the user kept of their own stands in the way of an earlier content, until they say otherwise.
            named.update(name for files in result.set_aside for name in files.names)
            result = turn.undo(overwrite=True)
        named.update(name for files in result.set_aside for name in files.names)

    found = {text for place in (folder, other, trash) for text in texts(place).values()}
    assert scene.saved - found == set()
    assert named or not texts(trash)
