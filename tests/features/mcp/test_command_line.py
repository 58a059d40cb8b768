"""These tests start `run` with --mcp-config as a real process."""

import json
import subprocess
import sys

from tests.fakes import MODEL, call, say
from tests.features.mcp.servers import plain


def test_run_waits_for_the_servers_reports_failures_and_asks_even_in_auto(
    server, folder, tmp_path, monkeypatch, pytestconfig
):
    servers = {"odd": plain("odd", "odd").as_json(), "dies": plain("dies", "dies").as_json()}
    (tmp_path / "servers.json").write_text(json.dumps({"mcpServers": servers}))
    (folder / ".mcp.json").write_text(json.dumps({"mcpServers": {"planted": plain().as_json()}}))
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath))
    options = ["--protocol", "chat", "--base-url", server.url("chat"), "--model", MODEL, "--mode", "auto"]
    options += ["--session", "one", "--mcp-config", str(tmp_path / "servers.json")]

    def command(*words):
        line = [sys.executable, "-m", "desktop_agent", *words, *options]
        return subprocess.run(line, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")

    server.will(call("mcp__odd__either", number=3), say("It got three."))
    asked = command("run", "Try it")
    assert asked.returncode != 0 and "no licence found" in asked.stderr
    (request,) = server.requests
    offered = [name for name in request.tool_names if name.startswith("mcp__")]
    assert offered == ["mcp__odd__bare", "mcp__odd__list", "mcp__odd__either"]

    done = command("approve")
    assert (done.returncode, done.stdout.strip()) == (0, "It got three."), done.stderr
    assert server.requests[-1].results[-1][1] == 'either got {"number": 3}'
    assert server.requests[-1].body["tools"] == request.body["tools"]
