"""These tests cover what only a real process shows: pipes, signals, terminals, imports and the lock."""

import json
import os
import signal
import subprocess
import sys

import pytest

from tests.fakes import call, calls, say

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and terminals")


def test_a_piped_run_loads_no_qt_and_reads_no_key_that_was_not_named(spawn, server, model, monkeypatch):
    for name in ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "OPENAI_API_KEY"):
        monkeypatch.setenv(name, "sk-test-unnamed")
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    server.will(say("Grüße 漢"))

    process = spawn("run", *model, "-", stdin=subprocess.PIPE)
    out, imports = process.communicate("Wie geht’s?")

    assert (process.returncode, out, server.requests[0].user_texts[-1]) == (0, "Grüße 漢\n", "Wie geht’s?")
    assert "anthropic" in imports
    assert "PySide6" not in imports and "qasync" not in imports
    assert "sk-test-unnamed" not in str(server.requests + server.lookups)


@posix_only
def test_a_running_command_holds_its_session_and_ctrl_c_stops_it(spawn, command, server, model):
    server.will(say("One two", hold_after=1))
    process = spawn("run", "--json", "--session", "s", *model, "Count")
    next(line for line in process.stdout if json.loads(line)["type"] == "text_delta")

    busy = command("run", "--session", "s", *model, "Me too")
    assert (busy.status, "open in another window or command" in busy.err) == (1, True)

    process.send_signal(signal.SIGINT)
    last = json.loads(process.stdout.readlines()[-1])
    assert (process.wait(), process.stderr.read()) == (130, "")
    assert (last["type"], last["reason"], last["text"]) == ("turn_ended", "stopped", "One ")

    assert command("run", "--session", "s", "Go on").status == 0
    assert server.requests[-1].assistant_texts == ["One "]


class Terminal:
    def __init__(self):
        self._keyboard, self.device = os.openpty()

    def answer(self, keys):
        """Return what was shown up to the question."""
        shown = b""
        while not shown.endswith(b"to decline: "):
            shown += os.read(self._keyboard, 4096)
        self.type(keys)
        return shown.decode()

    def type(self, keys):
        os.write(self._keyboard, keys.encode())

    def close(self):
        os.close(self._keyboard)
        os.close(self.device)


@pytest.fixture
def terminal():
    opened = Terminal()
    yield opened
    opened.close()


def writes(names):
    return calls(*(call("write_file", path=name, content="new\n") for name in names))


@posix_only
def test_at_a_terminal_each_approval_is_asked_there(spawn, server, model, folder, terminal):
    server.will(writes("abcd"))
    terminal.type("y\n")  # Typed before anything was shown, so it approves nothing.

    process = spawn("run", *model, "Go", stdin=terminal.device, stderr=terminal.device)
    first = terminal.answer("n\n")
    for keys in ("y\n", "\n", "Wrong name\n"):
        terminal.answer(keys)

    assert "Approval needed: Write a" in first and "+new" in first
    assert (process.stdout.read(), process.wait()) == ("Done.\n", 0)
    assert [path.name for path in folder.iterdir()] == ["b"]
    assert "Wrong name" in server.requests[-1].results[-1][1]


@posix_only
@pytest.mark.parametrize(("key", "status", "still_waiting"), [("Ctrl+C", 130, False), ("Ctrl+D", 3, True)])
def test_leaving_the_question_runs_nothing(spawn, command, server, model, folder, terminal, key, status, still_waiting):
    server.will(writes("ab"))
    command("run", "--session", "s", *model, "Go")

    process = spawn("approve", "--session", "s", stdin=terminal.device, stderr=terminal.device)
    terminal.answer("\x04" if key == "Ctrl+D" else "")
    if key == "Ctrl+C":
        process.send_signal(signal.SIGINT)

    assert (process.wait(), list(folder.iterdir())) == (status, [])
    assert json.loads(command("sessions", "--json").out)[0]["waiting"] == still_waiting


def test_a_reader_that_leaves_early_causes_no_traceback(spawn, command, server, model):
    server.will(writes("ab"))
    command("run", "--session", "s", *model, "Go")

    process = spawn("approve", "--json", "--session", "s")
    process.stdout.close()

    assert (process.stderr.read(), process.wait()) == ("", 3)
