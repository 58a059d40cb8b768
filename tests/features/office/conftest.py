import os

import pytest

from desktop_agent.packs.store import Packs
from desktop_agent.workspace.paths.judging import Places
from tests.features.files.conftest import desk  # noqa: F401


@pytest.fixture
def desk_with(desk, tmp_path):  # noqa: F811
    """Returns a desk that also has these kinds of office tool."""

    def equip(*kinds):
        desk.tools += [kind(Places(), Packs(tmp_path / "packs", os.environ.copy)) for kind in kinds]
        return desk

    return equip
