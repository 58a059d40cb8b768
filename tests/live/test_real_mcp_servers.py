"""Published MCP servers, added and used in the real window. docs/developing/testing.md says how to install them."""

import os
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

from desktop_agent.features.mcp.config import ServerConfig
from tests.fakes import MODEL, call, say
from tests.features.mcp.window import add_server
from tests.ui.person import person_at_the_window

INSTALLED = os.environ.get("DESKTOP_AGENT_LIVE_MCP", "")
EVERYTHING = Path(INSTALLED, "npm/node_modules/@modelcontextprotocol/server-everything/dist/index.js")
# By itself it listens on every interface.
LOOPBACK_ONLY = """
const { Server } = require("net"), listen = Server.prototype.listen;
Server.prototype.listen = function (port, ...rest) { return listen.call(this, Number(port), "127.0.0.1", ...rest); };
"""

pytestmark = pytest.mark.skipif(not INSTALLED, reason="Set DESKTOP_AGENT_LIVE_MCP to where the servers are installed.")


@pytest.fixture
def person(qtbot, qapp, server, folder):
    with person_at_the_window(qtbot, qapp, patience=60) as person:
        person.launch(protocol="chat", base_url=server.url("chat"), model=MODEL, workspace=folder)
        yield person


@pytest.fixture(params=["stdio", "streamableHttp", "sse"])
def everything(request, tmp_path):
    """What to type into the form."""
    if request.param == "stdio":
        yield {"command": ServerConfig(name="", command="node", args=(str(EVERYTHING), "stdio")).target}
        return
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (tmp_path / "loopback.cjs").write_text(LOOPBACK_ONLY)
    command = [shutil.which("node"), "--require", tmp_path / "loopback.cjs", EVERYTHING, request.param]
    environment = os.environ | {"PORT": str(port)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        try:
            assert any(str(port).encode() in line for line in process.stderr)
            yield {"address": f"http://127.0.0.1:{port}/{'sse' if request.param == 'sse' else 'mcp'}"}
        finally:
            process.kill()


def add(person, name, **fields):
    added = add_server(person, name, **fields).list.chosen
    assert added.state == "connected", added.log.text
    assert all(tool.declarable for tool in added.tools)
    person.window.settings.close()


def use(person, server, name, /, **arguments):
    server.will(call(name, **arguments), say(f"Used {name}."))
    person.ask(f"Try {name}")
    person.allow()
    person.sees(f"Used {name}.")
    return server.requests[-1].results[-1][1]


def test_the_time_server(person, server):
    program = shutil.which("mcp-server-time", path=Path(INSTALLED, "time", "Scripts" if os.name == "nt" else "bin"))
    add(person, "time", command=ServerConfig(name="", command=program).target)
    zones = {"source_timezone": "UTC", "target_timezone": "Asia/Tokyo"}
    assert "T21:00:00+09:00" in use(person, server, "mcp__time__convert_time", time="12:00", **zones)


def test_the_everything_server(everything, person, server):
    add(person, "everything", **everything)
    assert "Echo: hello" in use(person, server, "mcp__everything__echo", message="hello")
    assert "42" in use(person, server, "call_tool", name="mcp__everything__get-sum", arguments={"a": 40, "b": 2})
    use(person, server, "mcp__everything__get-tiny-image")
    assert "data:image/" in str(server.requests[-1].body)
