import json

import pytest

from desktop_agent.app.application import App
from desktop_agent.config.directories import Directories
from desktop_agent.config.options import Options
from desktop_agent.config.secrets.keys import Keys
from tests.features.personas.hook_server import MemoryKeyring
from tests.formats.frozen import thaw


@pytest.fixture
def home_name():
    """Which frozen home `place` holds. The tests of another home override this."""
    return "1"


@pytest.fixture
def place(home_name, tmp_path, server, home, monkeypatch):
    """Where a copy of a frozen home is."""
    thaw(home_name, place := tmp_path.resolve(), server.url("anthropic"))
    monkeypatch.setenv("DESKTOP_AGENT_HOME", str(place / "home"))
    yield place
    assert server.rejections == []


@pytest.fixture
async def app(place):
    keyring = MemoryKeyring()
    for entry in json.loads((place / "keyring.json").read_bytes()):
        keyring.set_password(*entry)
    app = App(Directories.find(), Options(), Keys(find_backend=lambda: keyring))
    yield app
    await app.close()


@pytest.fixture
def newcomer(place, qtbot, qapp):
    from tests.ui.person import person_at_the_window

    with person_at_the_window(qtbot, qapp) as person:
        yield person
