import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMenu

from desktop_agent.ui.preview.views import WordsView
from tests.fakes import call, calls, say

Key = Qt.Key


@pytest.fixture
def notes(person, server, folder):
    """The agent has asked to change this file."""
    path = folder / "notes.txt"
    path.write_text("milk\n")
    server.will(call("write_file", path="notes.txt", content="eggs\n"))
    person.ask("Change the list")
    return path


def test_the_dialog_shows_the_diff_and_allow_writes_the_file(person, notes):
    dialog = person.approval()
    assert dialog.title.text() == "Write notes.txt"
    assert dialog.findChild(WordsView).toPlainText() == "milk\neggs"
    assert notes.read_text() == "milk\n"

    person.allow()

    assert notes.read_text() == "eggs\n"
    assert person.pane.approvals.dialog is None


def test_declining_tells_the_model_the_reason(person, server, notes):
    dialog = person.approval()
    person.type(dialog.reason, "I still need milk")
    person.click(dialog.decline_button)
    person.waits()

    assert notes.read_text() == "milk\n"
    assert "I still need milk" in server.requests[-1].results[0][1]


def test_stray_typing_does_not_answer(person, notes):
    dialog = person.approval()
    person.until(dialog.allow_button.isEnabled)

    for key in (Key.Key_Space, Key.Key_Return, Key.Key_Enter, Key.Key_A, Key.Key_D, Key.Key_Y):
        person.press(key)
    assert person.chat.waiting and not person.chat.running
    assert dialog.reason.text() == "ady"

    person.press(Key.Key_A, Qt.KeyboardModifier.AltModifier)
    person.waits()
    assert notes.read_text() == "eggs\n"


def test_a_double_click_does_not_allow_the_next_call_too(person, server, folder):
    server.will(calls(*(call("write_file", path=name, content="x") for name in ("a.txt", "b.txt"))))
    person.ask("Write both")
    first = person.approval()
    enabled_at_first = []
    approvals = person.pane.approvals
    approvals.changed.connect(
        lambda: approvals.dialog and enabled_at_first.append(approvals.dialog.allow_button.isEnabled())
    )

    person.click(first.allow_button)
    assert not first.allow_button.isEnabled()
    person.until(lambda: enabled_at_first)

    assert person.approval().title.text() == "Write b.txt"
    assert not enabled_at_first[0]


def test_closing_the_dialog_leaves_it_waiting_and_review_brings_it_back(person, notes):
    person.press(Key.Key_Escape, on=person.approval())
    assert person.pane.approvals.dialog is None and person.chat.waiting

    person.click(person.pane.status.review_button)
    person.allow()

    assert notes.read_text() == "eggs\n"


def test_a_waiting_approval_comes_back_after_a_restart(person, notes):
    person.restart()

    assert person.window.sidebar.list.items[0].waiting
    person.allow()
    assert notes.read_text() == "eggs\n"


def test_a_message_settles_the_approval_as_not_run(person, server, notes):
    person.approval()
    server.will(say("Left alone."))

    person.send("Never mind")

    person.sees("Left alone.")
    assert person.pane.approvals.dialog is None
    assert notes.read_text() == "milk\n"
    assert "not run" in server.requests[-1].results[0][1]


def test_what_the_user_saves_while_the_dialog_is_open_survives(person, server, notes):
    person.approval()
    notes.write_text("milk\nbread\n")

    person.allow()

    assert notes.read_text() == "milk\nbread\n"
    assert "Read it again" in server.requests[-1].results[0][1]


def test_hidden_characters_are_spelt_out(person, server):
    server.will(call("write_file", path="a.txt", content="safe\u202etxt.exe\x1b[2K\n"))
    person.ask("Write")

    assert r"safe\u202etxt.exe\x1b[2K" in person.approval().findChild(WordsView).toPlainText()


def test_the_mode_picker_makes_a_chat_read_only(person, server, folder):
    person.click(person.pane.mode_picker)
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    next(action for action in menu.actions() if action.text().startswith("Read only")).trigger()
    menu.close()
    server.will(call("write_file", path="a.txt", content="x"))

    person.ask("Write")

    person.sees("Not allowed in read-only mode")
    assert not (folder / "a.txt").exists()
