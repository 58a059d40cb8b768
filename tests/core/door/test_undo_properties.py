"""Random trees, changed through the door by the real tools and a real shell, come back exactly."""

import itertools
import json
import random

import pytest

from desktop_agent import ApprovalAsked, Call, Reply, open_session
from tests.core.scripted import Scripted
from tests.core.watching import statuses
from tests.workspace.checkpoints import trees


def random_call(folder, chance):
    # A model cannot name a file whose name is not Unicode, but a command's glob can reach it.
    there = [str(path) for path in trees.entries(folder) if "\udce9" not in str(path)] or ["absent"]
    old, new = chance.choice(there), str(trees.free_path(folder, chance)).replace("\udce9", "é")
    choices = [
        ("write_file", {"path": f"{new}/deep/new.txt", "content": "one\ntwo\n"}),
        ("write_file", {"path": "ignored.log", "content": f"one\n{chance.random()}\n"}),
        ("edit_file", {"path": "vendor/code.py", "old": "(", "new": "(1"}),
        ("move_files", {"moves": [{"source": old, "target": new}]}),
        ("move_files", {"moves": [{"source": old, "target": "sorted/by/kind/"}]}),
        ("delete_files", {"paths": [old]}),
        ("run_python", {"code": f"import os, shutil; shutil.copytree('vendor', 'copy{chance.randrange(99)}')"}),
    ]
    if trees.POSIX:
        command = trees.random_command(folder, chance).replace("\udce9", "'?'")
        choices += [("run_command", {"command": command, "git": True})] * 4
        choices.append(("run_command", {"command": command}))
    name, arguments = chance.choice(choices)
    return Call("", name, json.dumps(arguments))


@pytest.mark.parametrize("seed", range(8))
async def test_undo_and_redo_are_exact_turn_by_turn(folder, seed):
    chance, steps = random.Random(seed), itertools.count(1)
    trees.grow(folder, chance)

    class Vandal(Scripted):
        async def reply(self, request, on_delta):
            return Reply((random_call(folder, chance),) if next(steps) % 5 else ())

    pictures = [trees.picture(folder)]
    async with await open_session("s", provider=Vandal(), workspace=folder, mode="auto") as session:
        for _ in range(3):
            outcome = await session.ask("Go")
            while isinstance(outcome, ApprovalAsked):
                assert not outcome.gaps
                outcome = await session.answer(outcome.call, allow=True)
            if len(session.receipts) == len(pictures):
                pictures.append(trees.picture(folder))
        assert statuses(session).count("ok") >= 4
        assert trees.picture(folder) == pictures[-1] != pictures[0]

    async with await open_session("s", provider=Vandal()) as session:
        for act, expected in ((session.undo, pictures[-2::-1]), (session.redo, pictures[1:])):
            for picture in expected:
                assert (await act()).conflicts == ()
                assert trees.differences(trees.picture(folder), picture) == {}
