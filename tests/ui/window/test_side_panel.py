"""The side panel widens for a preview or an approval, and leaves the chat and the keyboard to the user."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop_agent.ui.viewer.shown import Shown
from tests.fakes import call, calls

Key, Modifier = Qt.Key, Qt.KeyboardModifier
WRITE = call("write_file", path="a.txt", content="x")


def resize(person, width):
    person.window.resize(width, 600)
    person.until(lambda: person.window.panes.width() == width)
    return person.window.panes


def preview(person, folder):
    (folder / "notes.txt").write_text("milk\n")
    person.pane.preview_wanted.emit(Shown(name="notes.txt", content=folder / "notes.txt"))
    person.until(lambda: person.window.panes.panel.front == "preview")


def has_keyboard(widget):
    return widget.isAncestorOf(QApplication.focusWidget())


@pytest.mark.parametrize(("width", "keeps_list"), [(800, False), (1280, True)])
def test_the_panel_widens_beside_the_chat_and_all_goes_back(person, server, width, keeps_list):
    panes = resize(person, width)
    before = panes.sizes()
    server.will(WRITE)

    person.ask("Write")

    dialog = person.approval()
    assert not dialog.isWindow() and panes.panel.isAncestorOf(dialog) and dialog.isVisible()
    assert 0.4 < panes.panel.width() / width < 0.55 and panes.sidebar.isVisible() == keeps_list
    assert person.pane.width() >= max(400, person.pane.minimumSizeHint().width())
    person.allow()
    assert panes.sizes() == pytest.approx(before, abs=1)


def test_each_width_of_the_panel_is_remembered_by_itself(person, folder):
    panes = resize(person, 1280)
    panes.moveSplitter(1280 - 330, 2)
    narrow = panes.panel.width()
    preview(person, folder)
    panes.moveSplitter(1280 - 500, 2)
    wide = panes.panel.width()
    person.ask("Hello")

    person.restart()

    panes = resize(person, 1280)
    assert panes.panel.width() == narrow
    preview(person, folder)
    assert panes.panel.width() == wide


def test_a_preview_is_built_when_wanted_closes_with_escape_and_comes_back_by_key(person, folder):
    panel = person.window.panes.panel
    assert panel.viewer is None
    preview(person, folder)
    assert panel.viewer.isVisible() and has_keyboard(panel)

    person.press(Key.Key_Escape)
    assert not panel.is_wide and person.box.hasFocus()

    person.press(Key.Key_J, Modifier.ControlModifier | Modifier.ShiftModifier)
    assert panel.viewer.shown.name == "notes.txt"


def test_the_panel_follows_the_chat_in_front(person, server, folder):
    server.will(WRITE)
    person.ask("Write")
    panel = person.window.panes.panel
    preview(person, folder)

    person.press(Key.Key_N, Modifier.ControlModifier)
    assert not panel.is_wide

    person.press(Key.Key_PageDown, Modifier.ControlModifier)
    assert person.approval().isVisible() and not panel.has("preview")


def test_closing_answers_nothing_and_an_approval_that_comes_back_must_arm_again(person, server, folder):
    server.will(WRITE)
    person.ask("Write")
    panel, dialog = person.window.panes.panel, person.approval()
    person.until(dialog.allow_button.isEnabled)

    preview(person, folder)
    person.click(panel.close_button)
    assert dialog.isVisible() and not dialog.allow_button.isEnabled()
    assert not person.pane.status.review_button.isVisible()

    person.press(Key.Key_Escape, on=person.box)
    assert person.pane.approvals.dialog is None and person.chat.waiting and not panel.is_wide
    assert person.pane.status.review_button.isVisible()


def test_somebody_who_is_typing_keeps_the_keyboard_and_cannot_answer_until_f6(person, server, folder):
    server.will(calls(WRITE, call("write_file", path="b.txt", content="x")))
    person.send("Write")
    person.type(person.box, "And then")
    dialog = person.approval()
    person.until(dialog.allow_button.isEnabled)
    assert person.box.hasFocus()

    for key in (Key.Key_A, Key.Key_T, Key.Key_D):
        person.press(key, Modifier.AltModifier)
    assert len(person.chat.waiting) == 2

    widths = set()
    person.pane.updated.connect(lambda: widths.add(person.pane.width()))
    person.press(Key.Key_F6)
    person.press(Key.Key_A, Modifier.AltModifier)
    person.until(lambda: person.approval() is not dialog)
    assert has_keyboard(person.approval()) and len(widths) == 1


def test_a_word_that_is_still_being_composed_counts_as_typing(person, server):
    server.will(WRITE)
    person.send("Write")
    person.until(lambda: not person.box.toPlainText())
    QApplication.sendEvent(person.box, QInputMethodEvent("ni", []))

    person.approval()

    assert person.box.hasFocus()


def test_typing_over_a_list_goes_to_the_reason_where_option_a_is_a_letter(person, server, folder):
    (folder / "a.txt").write_text("x")
    server.will(call("delete_files", paths=["a.txt"]))
    person.ask("Tidy")
    dialog = person.approval()
    person.until(dialog.allow_button.isEnabled)
    assert dialog.preview.tree.hasFocus()

    for key in (Key.Key_N, Key.Key_O, Key.Key_Space):
        person.press(key)
    QTest.sendKeyEvent(QTest.KeyAction.Click, dialog.reason, Key.Key_A, "å", Modifier.AltModifier)
    person.press(Key.Key_Return)
    person.waits()

    assert (folder / "a.txt").exists() and "no å" in server.requests[-1].results[0][1]
