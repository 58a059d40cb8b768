import os

import pytest

from desktop_agent.documents.scans.recognition import Recogniser
from desktop_agent.packs.store import Packs


@pytest.fixture
def environment():
    return dict(os.environ)


@pytest.fixture
def packs(tmp_path, environment):
    return Packs(tmp_path / "packs", lambda: environment)


@pytest.fixture
def recogniser(packs, tmp_path):
    return Recogniser(packs, tmp_path / "cache")
