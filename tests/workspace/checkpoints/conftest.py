import dataclasses
import time
from pathlib import Path

import pytest

from desktop_agent.workspace.checkpoints import progress
from desktop_agent.workspace.checkpoints.checkpoint_store import CheckpointStore
from desktop_agent.workspace.checkpoints.limits import Limits
from desktop_agent.workspace.checkpoints.store import blobs
from tests.workspace.checkpoints.turns import Turn


class AdjustableLimits:
    def __init__(self):
        self._limits = Limits()

    def __call__(self):
        return self._limits

    def set(self, **changes):
        self._limits = dataclasses.replace(self._limits, **changes)


@pytest.fixture
def limits():
    return AdjustableLimits()


@pytest.fixture
def open_store(tmp_path, limits):
    """Each call stands for another run of the app."""
    stores = []

    def open_one(folder=tmp_path / "store", private=()):
        stores.append(CheckpointStore(folder, limits, private))
        return stores[-1]

    yield open_one
    for each in stores:
        each.close()


@pytest.fixture
def store(open_store):
    return open_store()


@pytest.fixture
def turn(store, folder):
    return Turn(store, folder)


@pytest.fixture
def every_line(monkeypatch):
    """Progress is reported at once."""
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_LINES", 0)


@pytest.fixture
def clock_ahead(monkeypatch):
    """Files that a test has just made count as long settled."""
    real = time.time_ns
    monkeypatch.setattr(time, "time_ns", lambda: real() + 60 * 10**9)


@pytest.fixture
def files_read(monkeypatch):
    """The names of the user's files that the store has opened."""
    names, real = [], blobs._open
    monkeypatch.setattr(blobs, "_open", lambda path: names.append(Path(path).name) or real(path))
    return names
