import logging
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from desktop_agent.config.error_log import start_error_log
from desktop_agent.config.settings import Connection
from desktop_agent.ui_kit.system.tasks import spawn

APP = """
import sys
import desktop_agent.__main__ as program
from desktop_agent.ui.window.main_window import Window

def show(window, show=Window.show):
    show(window)
    window.ready.connect(lambda: (window.showMinimized(), print("ready", flush=True)))

def come_forward(window, come_forward=Window.come_forward):
    came = come_forward(window)
    print("minimised" if window.isMinimized() else "raised", flush=True)
    return came

Window.show, Window.come_forward = show, come_forward
sys.exit(program.main())
"""


@pytest.fixture
def launch():
    started = []

    def launch(*options):
        started.append(subprocess.Popen([sys.executable, "-c", APP, *options], stdout=subprocess.PIPE, text=True))
        return started[-1]

    yield launch
    for process in started:
        process.kill()
        process.communicate()


def test_a_second_launch_raises_the_first_and_one_after_a_crash_opens_its_own(launch):
    first = launch()
    assert first.stdout.readline() == "ready\n"

    second = launch()

    assert (second.wait(), second.stdout.read(), first.stdout.readline()) == (0, "", "raised\n")
    first.kill()
    first.wait()
    assert launch().stdout.readline() == "ready\n"


def test_a_launch_with_options_gets_its_own_window(launch):
    assert launch().stdout.readline() == "ready\n"
    assert launch("--mode", "read-only").stdout.readline() == "ready\n"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot suspend a process by a signal")
def test_a_window_that_hangs_does_not_keep_another_from_opening(launch):
    first = launch()
    assert first.stdout.readline() == "ready\n"
    os.kill(first.pid, signal.SIGSTOP)

    assert launch().stdout.readline() == "ready\n"


def test_an_unexpected_error_gets_one_calm_dialog_and_diagnostics_without_secrets(person, monkeypatch):
    async def fail():
        raise ZeroDivisionError(person.transcript)

    logger = logging.getLogger("desktop_agent")
    for name in ("handlers", "propagate"):
        monkeypatch.setattr(logger, name, getattr(logger, name))
    start_error_log(person.app.directories.logs)
    person.window.preferences.set(connections=(Connection("a", "Acme", "chat", "https://me:hunter2@acme.example/v1"),))
    person.ask("My diagnosis is private")

    spawn(fail())
    spawn(fail())

    person.until(lambda: person.window.help.dialog)
    dialog = person.window.help.dialog
    assert "ZeroDivisionError" in dialog.informativeText()
    person.click(next(button for button in dialog.buttons() if button.text() == "Copy diagnostics"))
    person.until(lambda: "on the clipboard" in getattr(person.window.help.dialog, "text", str)())
    copied = QApplication.clipboard().text()
    assert "ZeroDivisionError" in copied and "in fail" in copied and "custom over chat" in copied
    assert not any(secret in copied for secret in ("diagnosis", "hunter2", "acme", "Acme"))


def test_diagnostics_hold_no_part_of_the_users_name_where_the_log_is_cut(person, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: Path("/home/marguerite"))
    monkeypatch.setattr("desktop_agent.ui.window.help._LOG_CHARACTERS", len("guerite/app.py"))
    person.app.directories.logs.mkdir(parents=True, exist_ok=True)
    (person.app.directories.logs / "errors.log").write_text(str(Path.home() / "app.py"))

    person.window.help.copy_diagnostics()

    person.until(lambda: person.window.help.dialog)
    assert QApplication.clipboard().text().endswith(f"Error log:\n{Path('~/app.py')}")
