"""A process that works on a folder and is killed just before its n-th call that writes.

python -m tests.workspace.checkpoints.doomed <checkpoint | undo> <n> <store> <folder>
"""

import errno
import os
import shutil
import signal
import sys
from pathlib import Path

from desktop_agent.core.protocol.checkpoints import ProgressWatch, Reach
from desktop_agent.workspace.checkpoints import systems
from desktop_agent.workspace.checkpoints.checkpoint_store import CheckpointStore
from desktop_agent.workspace.checkpoints.limits import Limits

SURVIVED = 42
_WRITING = {"write", "writelines", "fsync", "commit", "mkdir", "rmdir", "unlink", "replace", "rename", "chmod", "utime"}


def work(store, folder):
    checkpoint = store.begin("turn", folder, Reach(anywhere=True, git=True), ProgressWatch())
    (folder / "edited").write_text("newer")
    (folder / "linked").write_text("newer")
    (folder / "becomes a folder").unlink()
    (folder / "becomes a folder").mkdir()
    (folder / "becomes a folder/new").write_bytes(bytes(300_000))
    (folder / ".git/objects/new").write_text("new")
    (folder / ".git/refs/heads/main").write_text("new\n")
    shutil.rmtree(folder / "deleted")
    checkpoint.finish()
    names = ("a", "t"), ("b", "a"), ("t", "b"), ("album", "sorted/album")
    moves = tuple((folder / source, folder / target) for source, target in names)
    checkpoint = store.begin("turn", folder, Reach(moves=moves), ProgressWatch())
    for source, target in moves:
        target.parent.mkdir(exist_ok=True)
        source.rename(target)
    checkpoint.finish()


def refusing_moves(rename):
    """As if every folder were a drive of its own."""

    def rename_within_a_folder(source, target):
        if source.parent != target.parent:
            raise OSError(errno.EXDEV, os.strerror(errno.EXDEV))
        rename(source, target)

    return rename_within_a_folder


def main(job, calls, store_folder, folder):
    left = int(calls)

    def count(frame, event, function):
        nonlocal left
        if event == "c_call" and function.__name__ in _WRITING and not isinstance(function.__self__, str):
            left -= 1
            if left < 0:
                os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    systems.rename_without_replacing = refusing_moves(systems.rename_without_replacing)
    store = CheckpointStore(Path(store_folder), Limits)
    sys.setprofile(count)
    if job == "checkpoint":
        work(store, Path(folder))
    else:
        store.restore("turn", "undo", ProgressWatch(), overwrite=True)
    sys.setprofile(None)
    print(int(calls) - left)
    sys.exit(SURVIVED)


if __name__ == "__main__":
    main(*sys.argv[1:])
