"""Where a session's model, folder and limits come from."""

import pytest

from desktop_agent import SessionError, open_session, tool
from desktop_agent.app.models import NoModelError
from desktop_agent.config.settings import Connection
from tests.core.scripted import Scripted
from tests.fakes import MODEL
from tests.saved_settings import save_connection

# These tests send nothing.
SAVED, OTHER = "http://127.0.0.1:1/saved", "http://127.0.0.1:1/other"


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, (MODEL, "responses", SAVED, "work")),
        ({"model": "big"}, ("big", "responses", SAVED, "work")),
        ({"protocol": "responses"}, (MODEL, "responses", SAVED, "work")),
        ({"base_url": SAVED}, (MODEL, "responses", SAVED, "")),
        ({"base_url": OTHER, "model": "big"}, ("big", "chat", OTHER, "")),
        ({"base_url": OTHER, "model": "big", "protocol": "anthropic"}, ("big", "anthropic", OTHER, "")),
    ],
)
async def test_options_override_the_saved_model(home, options, expected):
    save_connection(home, Connection("work", "Work", "responses", SAVED))

    async with await open_session(**options) as session:
        assert (
            session.model.name,
            session.model.protocol,
            session.model.base_url,
            session.model.connection,
        ) == expected


async def test_a_session_keeps_its_model_and_folder_but_takes_the_saved_mode(home, server, folder):
    async with await open_session(base_url=server.url("chat"), model="own", workspace=folder) as session:
        await session.ask("Go")
    save_connection(home, Connection("work", "Work", "chat", SAVED), mode="read-only")

    async with await open_session(session.id) as session:
        assert (session.model.name, session.workspace, session.mode) == ("own", folder, "read-only")


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({}, NoModelError),
        ({"base_url": OTHER}, NoModelError),
        ({"provider": Scripted(), "workspace": "no/such/folder"}, SessionError),
        ({"provider": Scripted(), "mode": "yolo"}, ValueError),
        ({"provider": Scripted(), "max_steps": 0}, ValueError),
        ({"provider": Scripted(), "extra_tools": [tool(effect="read", name="read_file")(lambda: "")] * 2}, ValueError),
    ],
)
async def test_a_session_that_cannot_work_is_not_created(home, options, error):
    with pytest.raises(error):
        await open_session(**options)

    assert list(home.glob("*/*")) == []
