import pytest

from desktop_agent.config.directories import Directories
from desktop_agent.features.personas.store import PersonaStore
from tests.features.personas.hook_server import HookServer


@pytest.fixture
def personas():
    personas = PersonaStore(Directories.find())
    personas.folder.mkdir(parents=True)
    return personas


@pytest.fixture
def hook():
    with HookServer() as server:
        yield server
