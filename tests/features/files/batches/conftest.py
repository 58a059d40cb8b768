import pytest

from tests.core.conftest import start  # noqa: F401


@pytest.fixture
def scratch(desk):
    folder = desk.folder.with_name("session") / "scratch"
    folder.mkdir(parents=True)
    desk.private = (folder.parent,)
    return folder
