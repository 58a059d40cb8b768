import pytest

from desktop_agent import open_session
from desktop_agent.config.directories import Directories
from desktop_agent.workspace.orders.memory import Memories
from tests.fakes import MODEL


@pytest.fixture
def memories(home):
    """Return the memories that the app's sessions use."""
    return Memories(Directories.under(home).data / "memory")


@pytest.fixture
def start(server, folder):
    def start(session_id=None, *, protocol="chat", workspace=folder, **options):
        url = server.url(protocol)
        return open_session(session_id, protocol=protocol, base_url=url, model=MODEL, workspace=workspace, **options)

    return start
