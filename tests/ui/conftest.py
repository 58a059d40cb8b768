import pytest

from desktop_agent.config.secrets.keys import Keys
from tests.fakes import MODEL
from tests.features.personas.hook_server import MemoryKeyring
from tests.ui.person import person_at_the_window


@pytest.fixture
def newcomer(qtbot, qapp):
    """Has not started the app yet."""
    with person_at_the_window(qtbot, qapp) as person:
        yield person


@pytest.fixture
def person(server, folder, newcomer):
    newcomer.launch(protocol="chat", base_url=server.url("chat"), model=MODEL, workspace=folder)
    return newcomer


@pytest.fixture
def keyring():
    return MemoryKeyring()


@pytest.fixture
def person_with_keys(server, folder, newcomer, keyring):
    keys = Keys(find_backend=lambda: keyring)
    newcomer.launch(keys=keys, protocol="chat", base_url=server.url("chat"), model=MODEL, workspace=folder)
    return newcomer
