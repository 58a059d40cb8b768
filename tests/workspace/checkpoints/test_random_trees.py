import os
import random
import shlex
import shutil
import subprocess

import pytest

from tests.workspace.checkpoints import trees
from tests.workspace.checkpoints.trees import POSIX, differences, picture
from tests.workspace.checkpoints.turns import Turn

SEEDS = range(int(os.environ.get("DESKTOP_AGENT_UNDO_SEEDS", "10")))


def change_by_path(turn, chance):
    existing = trees.entries(turn.folder)
    if existing and chance.random() < 0.6:
        path = chance.choice(existing)
    else:
        path = trees.free_path(turn.folder, chance).joinpath(*["made"] * chance.randrange(3))
    with turn.call(paths=(path,)):
        if trees.is_folder(path):
            for inner in () if POSIX else path.rglob("*"):
                inner.chmod(0o666)
            shutil.rmtree(path)
        elif path.is_symlink() or (path.exists() and POSIX and chance.random() < 0.5):
            path.unlink()
        elif not path.exists() or os.access(path, os.W_OK):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(trees.content(chance))


def change_by_move(turn, chance):
    moves = trees.random_moves(turn.folder, chance)
    turn.move(*moves, made=chance.choice([None, None, chance.randrange(len(moves))]))


def change_by_shell(turn, chance):
    with turn.command(git=chance.random() < 0.5):
        for _ in range(chance.randint(1, 5)):
            command = trees.random_command(turn.folder, chance)
            subprocess.run(["sh", "-c", command], cwd=turn.folder, capture_output=True, check=False)


def change_somehow(turn, chance):
    ways = [change_by_path, change_by_move, *([change_by_shell] * 2 if POSIX else [])]
    for _ in range(chance.randint(1, 4)):
        chance.choice(ways)(turn, chance)


@pytest.mark.parametrize("seed", SEEDS)
def test_turns_are_undone_and_redone_exactly(seed, store, folder):
    chance = random.Random(seed)
    trees.grow(folder, chance)
    turns, pictures = [Turn(store, folder, name) for name in ("first", "second")], [picture(folder)]
    for turn in turns:
        change_somehow(turn, chance)
        pictures.append(picture(folder))

    for _ in range(2):
        for turn, earlier in zip(turns[::-1], pictures[-2::-1], strict=True):
            assert turn.undo().conflicts == ()
            assert differences(picture(folder), earlier) == {}
            assert set(turn.states().values()) <= {"undone"}
        for turn, later in zip(turns, pictures[1:], strict=True):
            assert turn.redo().conflicts == ()
            assert differences(picture(folder), later) == {}
            assert set(turn.states().values()) <= {"applied"}


def change_across(turn, chance):
    """Move things from one folder to the other, as a file tool does, or a command on one drive or between two."""
    here, there = chance.sample([turn.folder, *turn.folders], 2)
    for source in chance.sample(found := trees.entries(here), min(3, len(found))):
        if not os.path.lexists(source):
            continue
        target = trees.free_path(there, chance)
        if not POSIX or chance.random() < 0.3:
            turn.move((source, target))
        else:
            ends = shlex.quote(str(source)), shlex.quote(str(target))
            turn.shell(chance.choice(["mv {0} {1}", "cp -RPp {0} {1} && rm -rf {0}"]).format(*ends))


@pytest.mark.parametrize("seed", SEEDS[: len(SEEDS) // 2])
def test_a_turn_in_two_folders_is_undone_and_redone_exactly(seed, store, folder, tmp_path):
    chance = random.Random(seed)
    (other := tmp_path.resolve() / "Downloads").mkdir()
    turn = Turn(store, folder, folders=(other,))
    for each in (folder, other):
        trees.grow(each, chance, 15)
    before = picture(folder), picture(other)
    for _ in range(2):
        change_across(turn, chance)
        with turn.command(git=True):
            for each in (folder, other) if POSIX else ():
                subprocess.run(
                    ["sh", "-c", trees.random_command(each, chance)], cwd=each, capture_output=True, check=False
                )
    change_by_path(turn, chance)
    after = picture(folder), picture(other)
    paths = [change.path for change in turn.changes()]

    assert not any(map(os.path.isabs, paths))
    for restore, end in ((turn.undo, before), (turn.redo, after)):
        restore(only=chance.sample(paths, min(2, len(paths))))
        assert restore().conflicts == ()
        assert (differences(picture(folder), end[0]), differences(picture(other), end[1])) == ({}, {})


@pytest.mark.parametrize("seed", SEEDS)
def test_undoing_some_files_first_leads_to_the_same_end(seed, turn, folder):
    chance = random.Random(-seed - 1)
    trees.grow(folder, chance)
    before = picture(folder)
    change_somehow(turn, chance)
    after = picture(folder)
    paths = [change.path for change in turn.changes()]

    for restore, end in ((turn.undo, before), (turn.redo, after)):
        for path in chance.sample(paths, min(3, len(paths))):
            restore(only=[path])
        assert restore().conflicts == ()
        assert differences(picture(folder), end) == {}
