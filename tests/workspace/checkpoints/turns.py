"""Driving the store as the door does."""

import contextlib
import os
import subprocess
from pathlib import Path

import pytest

from desktop_agent.core.protocol.checkpoints import ProgressWatch, Reach
from desktop_agent.workspace.checkpoints.checkpoint_store import CheckpointStore
from tests.workspace.checkpoints.trees import POSIX

posix_only = pytest.mark.skipif(not POSIX, reason="needs a POSIX shell, links or modes")


class Turn:
    def __init__(self, store: CheckpointStore, folder: Path | None, record: str = "turn", folders=()) -> None:
        self.store, self.folder, self.record, self.folders = store, folder, record, folders

    @contextlib.contextmanager
    def call(self, **reach):
        checkpoint = self.store.begin(self.record, self.folder, Reach(folders=self.folders, **reach), ProgressWatch())
        try:
            yield checkpoint
        finally:
            self.changed = checkpoint.finish()

    def command(self, *, git=False):
        return self.call(anywhere=True, git=git)

    def shell(self, script, *, git=False):
        with self.command(git=git):
            subprocess.run(["sh", "-c", script], cwd=self.folder, capture_output=True, check=False)

    def write(self, name, text):
        path = self.folder / name if self.folder else name
        with self.call(paths=(path,)):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)

    def move(self, *moves, made=None, rename=os.rename):
        """Only the first `made` of the moves take place."""
        moves = tuple((self.folder / source, self.folder / target) for source, target in moves)
        with self.call(moves=moves):
            for source, target in moves[:made]:
                target.parent.mkdir(parents=True, exist_ok=True)
                if os.path.lexists(source):
                    rename(source, target)

    def gaps(self, **reach):
        return self.store.gaps(self.folder, Reach(folders=self.folders, **reach), ProgressWatch())

    def changes(self):
        return self.store.changes(self.record)

    def receipt(self):
        return [" ".join(filter(None, (each.kind, each.source, each.path))) for each in self.changes()]

    def states(self):
        return {each.path: each.state for each in self.changes()}

    def undo(self, **options):
        return self.store.restore(self.record, "undo", ProgressWatch(), **options)

    def redo(self, **options):
        return self.store.restore(self.record, "redo", ProgressWatch(), **options)


def fill(folder: Path, files: dict[str, str | bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def texts(folder: Path) -> dict[str, str]:
    return {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*") if path.is_file()}


def left_alone(restoration) -> dict[str, bool]:
    """Each conflict's path, and whether overwriting would get past it."""
    return {conflict.path: conflict.can_overwrite for conflict in restoration.conflicts}
