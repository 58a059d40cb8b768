import io
import json
import subprocess
import sys
from dataclasses import dataclass

import pytest

from desktop_agent.__main__ import main
from tests.fakes import MODEL


@dataclass
class Done:
    status: int
    out: str
    err: str

    @property
    def events(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def model(server):
    return ["--protocol", "anthropic", "--base-url", server.url("anthropic"), "--model", MODEL]


@pytest.fixture
def command(capsys, monkeypatch, folder, server):
    """Run the real entry point in this process, which saves the seconds that an SDK takes to import."""
    monkeypatch.setattr("desktop_agent.cli.commands.start_error_log", lambda folder: None)
    monkeypatch.chdir(folder)

    def run(*words, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["desktop-agent", *words])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = main()
        except SystemExit as exit:
            status = exit.code
        return Done(status, *capsys.readouterr())

    yield run
    assert server.rejections == []


@pytest.fixture
def spawn(folder, monkeypatch, pytestconfig):
    """Start a real process."""
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath))
    started = []

    def start(*words, **streams):
        usual = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        words = [sys.executable, "-m", "desktop_agent", *words]
        started.append(subprocess.Popen(words, cwd=folder, encoding="utf-8", **usual | streams))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()
