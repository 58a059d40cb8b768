import sys

import psutil
import pytest
from PySide6.QtWidgets import QLabel

from desktop_agent.ui.preview.views import ScriptView
from desktop_agent.workspace.commands.shell import SandboxStatus, Shell
from tests.fakes import MODEL, call

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the commands are written for a POSIX shell")


def words_in(dialog):
    return " ".join(label.text() for label in dialog.findChildren(QLabel) if label.isVisible()).replace("\u200b", "")


def test_the_approval_shows_the_command_its_folder_the_sandbox_and_undo(person, server, folder, sandbox):
    server.will(call("run_command", command="ls -l"))
    person.ask("List")

    dialog = person.approval()
    assert dialog.findChild(ScriptView).toPlainText() == "ls -l"
    assert all(fact in words_in(dialog) for fact in (str(folder), "cannot use the internet", "You can undo"))
    person.finish(person.window.panes.sandbox.probe(person.app.shell))
    assert person.window.panes.sandbox.isHidden()


def test_the_approval_leads_with_the_agents_purpose_and_the_log_keeps_it(person, server):
    server.will(call("run_python", code="print(6 * 7)", purpose="Add up the <b>bills</b>."))
    person.ask("Add")

    dialog = person.approval()
    assert dialog.title.text() == "Run a small program"
    assert "In the assistant's own words" in words_in(dialog.purpose)
    assert "Add up the <b>bills</b>." in words_in(dialog)
    assert dialog.purpose.y() < dialog.preview.y()
    assert not dialog.findChild(ScriptView).isVisible()
    person.click(dialog.preview.code.button)
    assert dialog.findChild(ScriptView).toPlainText() == "print(6 * 7)"
    person.click(dialog.allow_button)
    person.sees("Add up the <b>bills</b>.")


def test_without_a_sandbox_the_window_says_so_and_auto_asks(newcomer, server, folder, monkeypatch):
    monkeypatch.setattr(Shell, "sandbox", lambda shell: SandboxStatus("none", "There is none here."))
    server.will(call("run_command", command="ls", purpose="List the files."))
    newcomer.launch(base_url=server.url("chat"), model=MODEL, workspace=folder, mode="auto")

    newcomer.ask("List")

    dialog = newcomer.approval()
    assert "Nothing protects your computer" in words_in(dialog) and "guarantees" not in words_in(dialog)
    assert dialog.findChild(ScriptView).isVisible()
    # Beside the approval there may be room only for its icon.
    badge = newcomer.window.panes.sandbox
    newcomer.until(lambda: badge.isVisible() and "not protected" in badge.accessibleName())


def test_output_streams_into_the_activity_log_and_stop_ends_the_command(person, server):
    server.will(call("run_command", command="echo first line; sleep 60"))
    person.ask("Run")
    person.click(person.approval().allow_button)

    person.until(lambda: "first line" in person.window.activity.details.result.toPlainText())
    assert person.chat.running
    person.click(person.pane.composer.stop_button)

    person.sees("Stopped while running")


@pytest.mark.parametrize("ending", ["button", "quit"])
def test_a_background_command_is_listed_with_its_output_and_ends(person, server, ending):
    def sleepers():
        return [p for p in psutil.Process().children(recursive=True) if p.name() == "sleep" and p.status() != "zombie"]

    server.will(call("run_command", command="echo serving; sleep 60", background=True))
    person.ask("Serve")
    person.allow()
    panel = person.window.activity.background
    person.until(lambda: "serving" in panel.output.toPlainText())
    (sleeper,) = sleepers()

    if ending == "button":
        person.click(panel.stop_button)
        person.until(lambda: not panel.stop_button.isEnabled())
    else:
        person.quit()

    person.until(lambda: not sleeper.is_running() or sleeper.status() == "zombie")
