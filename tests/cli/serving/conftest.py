import asyncio
import contextlib
import json
import socket
import sys

import httpx2
import pytest
import uvicorn
from mcp import Client, types
from mcp.server import Server

from desktop_agent.app.application import App
from desktop_agent.cli.http_api.guard import Guard
from desktop_agent.cli.http_api.routes import routes
from desktop_agent.cli.http_api.serving import _runs, _Server
from desktop_agent.cli.mcp_server.call_queue import CallQueue
from desktop_agent.cli.mcp_server.handlers import Handlers
from desktop_agent.cli.mcp_server.relayed_session import RelayedSession
from desktop_agent.config.directories import Directories
from desktop_agent.config.options import Options
from tests.fakes import MODEL

TOKEN = "test-token"


@pytest.fixture
async def make_app(home, folder, server):
    made = []

    def make(**options):
        usual = {"workspace": folder, "protocol": "anthropic", "base_url": server.url("anthropic"), "model": MODEL}
        made.append(App(Directories.under(home), Options(**usual | options)))
        return made[-1]

    yield make
    for app in made:
        await app.close()
    assert server.rejections == []


@pytest.fixture
def mcp_client(make_app):
    """Run the server's handlers in this process, which saves the seconds that a real one takes to start."""

    @contextlib.asynccontextmanager
    async def connect(*, era="auto", user=None, session=None, **options):
        holder = RelayedSession(make_app(**options), session)
        queue = CallQueue(holder)
        tools, _ = await holder.tools_and_instructions()
        handlers = Handlers(queue, tools)
        served = Server("test", on_list_tools=handlers.list_tools, on_call_tool=handlers.call_tool)
        try:
            async with Client(served, mode=era, elicitation_callback=user) as client:
                yield client, holder
        finally:
            await queue.close()

    return connect


@pytest.fixture
def http_client(make_app):
    @contextlib.asynccontextmanager
    async def connect(**options):
        app = make_app(**options)
        runs = await _runs(app)
        listener = socket.create_server(("127.0.0.1", 0))
        port = listener.getsockname()[1]
        guarded = Guard(routes(app, runs, None), port, TOKEN)
        served = _Server(uvicorn.Config(guarded, ws="none", lifespan="off", log_config=None))
        serving = asyncio.create_task(served.serve([listener]))
        headers = {"Authorization": f"Bearer {TOKEN}"}
        try:
            url = f"http://127.0.0.1:{port}/v1"
            async with httpx2.AsyncClient(base_url=url, headers=headers, timeout=60, trust_env=False) as client:
                yield client
        finally:
            served.should_exit = True
            await runs.close()
            await serving

    return connect


@pytest.fixture
def user():
    """Answer a client's forms with `user.reply`, after `user.meanwhile`, and keep what was shown."""

    class User:
        def __init__(self):
            self.shown = []
            self.reply = types.ElicitResult(action="accept", content={})
            self.meanwhile = None

        async def __call__(self, context, params):
            self.shown.append(params.message)
            if meanwhile := self.meanwhile:
                self.meanwhile = None
                await meanwhile()
            return self.reply

    return User()


@pytest.fixture
def journal(home):
    def read(session, kind):
        lines = (Directories.under(home).sessions / session / "journal.jsonl").read_bytes().splitlines()
        return [entry for entry in map(json.loads, lines) if entry["type"] == kind]

    return read


@pytest.fixture
def program(monkeypatch, pytestconfig):
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath))
    return [sys.executable, "-m", "desktop_agent"]
