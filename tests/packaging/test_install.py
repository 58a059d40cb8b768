"""The app as it is installed for a user: from a wheel, and away from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.fakes import MODEL

ROOT = Path(__file__).parents[2]

TYPE_A_MESSAGE = """
import sys
from PySide6.QtCore import QTimer
import desktop_agent.__main__ as program
from desktop_agent.ui.window.main_window import Window

def show(window, show=Window.show):
    show(window)
    window.ready.connect(lambda: send(window))

def send(window):
    window.pane.chat.happened.connect(lambda event: event.type == "turn_ended" and finish(window, event))
    QTimer.singleShot(0, lambda: (window.pane.composer.box.set_text("Hello"), window.pane.composer.send_button.click()))

def finish(window, end):
    print(program.__file__, end.reason, end.text, window.windowIcon().isNull(), sep="\\n")
    close_once_it_rests(window)

def close_once_it_rests(window):
    # While the job runs, closing would ask first.
    QTimer.singleShot(20, lambda: close_once_it_rests(window) if window.pane.chat.running else window.close())

Window.show = show
sys.exit(program.main())
"""


def test_the_wheel_holds_all_that_the_window_needs_for_a_turn(server, tmp_path):
    building = pytest.importorskip("hatchling.builders.wheel")
    (wheel,) = building.WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")

    ran = subprocess.run(
        [sys.executable, "-c", TYPE_A_MESSAGE, "--base-url", server.url("chat"), "--model", MODEL],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        text=True,
        timeout=90,
    )

    program, *rest = ran.stdout.splitlines()
    assert Path(program).is_relative_to(tmp_path / "site")
    assert (ran.returncode, rest) == (0, ["completed", "Done.", "False"])
    assert "Traceback" not in ran.stderr
    assert "never an instruction" in server.requests[0].system
