import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from desktop_agent.core.protocol.checkpoints import CheckpointError, CheckpointStoppedError, ProgressWatch, Reach
from tests.workspace.checkpoints.turns import Turn, fill, texts

WAITING = "Waiting for another task to finish in this folder"


def has_to_wait(work):
    stop = threading.Event()
    try:
        work(ProgressWatch(lambda line: stop.set() if line == WAITING else None, stop))
    except CheckpointStoppedError:
        return True
    return False


@pytest.mark.parametrize(
    ("workspace", "path", "waits"),
    [
        ("a", None, True),
        ("a/inner", None, True),
        (".", None, True),
        ("a", "a/file", True),
        ("ab", "a/file", True),
        (None, "a/file", True),
        ("ab", None, False),
        (None, "ab/file", False),
    ],
)
def test_only_overlapping_checkpoints_wait(store, open_store, folder, every_line, workspace, path, waits):
    fill(folder, {"a/inner/x": "", "ab/x": ""})
    reach = Reach(paths=(folder / path,)) if path else Reach(anywhere=True)

    def checkpoint(watch):
        open_store().begin("other", workspace and folder / workspace, reach, watch).finish()

    with Turn(store, folder / "a").command():
        assert has_to_wait(checkpoint) == waits
    assert not has_to_wait(checkpoint)


def test_while_a_command_runs_undo_waits_and_the_receipt_does_not(turn, store, folder, every_line):
    turn.write("a", "a")
    with turn.command():
        fill(folder, {"b": "b"})
        assert has_to_wait(lambda watch: store.restore("turn", "undo", watch))
        assert turn.receipt() == ["created a"]
        with pytest.raises(CheckpointError, match="in use"):
            store.clear()


def test_sessions_at_work_together_each_get_their_own_changes(open_store, folder):
    def work(name):
        turn = Turn(open_store(), folder, name)
        with turn.command():
            fill(folder, {name: name})
        return turn.changed

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, "abcdef")) == [(name,) for name in "abcdef"]
    Turn(open_store(), folder, "c").undo()
    assert set(texts(folder)) == set("abdef")
