import re

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QClipboard, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QToolTip

from desktop_agent.ui.composer.message_box import MessageBox
from tests.fakes import call, say
from tests.ui.composer.test_attaching import chips, sent

LONG = "".join(f"Entry {number} of the café's log\n" for number in range(1, 8001))


@pytest.fixture(autouse=True)
def empty_clipboard(qapp):
    yield
    qapp.clipboard().clear()


def paste(person, text):
    QApplication.clipboard().setText(text)
    person.press(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier, on=person.box)


def middle_click(person, text):
    if not QApplication.clipboard().supportsSelection():
        pytest.skip("Only X11 and Wayland paste on a middle click.")
    QApplication.clipboard().setText(text, QClipboard.Mode.Selection)
    person.qtbot.mouseClick(person.box.viewport(), Qt.MouseButton.MiddleButton)


def drop_on_box(person, text):
    drop(person.box.viewport(), text)


def drop_on_chat(person, text):
    drop(person.pane, text)


def drop(target, text):
    (carried := QMimeData()).setText(text)
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    how = (actions, carried, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
    try:
        entering = QDragEnterEvent(QPointF(9, 9), *how)
    except TypeError:  # Older versions of Qt take only whole pixels.
        entering = QDragEnterEvent(QPoint(9, 9), *how)
    QApplication.sendEvent(target, entering)
    QApplication.sendEvent(target, dropped := QDropEvent(QPointF(9, 9), *how))
    # A move would take the text out of the other program, even if it was refused here.
    assert dropped.dropAction() == Qt.DropAction.CopyAction


@pytest.mark.parametrize("way", [paste, middle_click, drop_on_box, drop_on_chat])
def test_long_text_becomes_an_attachment_and_leaves_what_was_typed(person, way):
    person.type(person.box, "Look")
    way(person, LONG)
    assert (person.box.toPlainText(), chips(person)) == ("Look", ["Pasted text (238.9 kB)"])


@pytest.mark.parametrize("way", [paste, drop_on_box])
def test_text_past_the_limit_is_refused(person, way):
    way(person, "a word.\n" * 1_250_001)
    assert "the limit is 10,000,000 characters" in person.pane.status.obstacle.label.text()
    assert (person.box.toPlainText(), chips(person)) == ("", [])


def test_shorter_text_stays_text(person):
    paste(person, LONG[:20_000])
    assert (person.box.toPlainText(), chips(person)) == (LONG[:20_000], [])


def test_a_paste_outlasts_a_restart_and_the_model_can_read_its_end_without_asking(person, server):
    paste(person, "%PDF- is how it starts.\n" + LONG)
    keys, options = person._launched_with
    person.quit()
    person.launch(keys=keys, **options)
    person.until(lambda: chips(person))

    person.ask("What is last?")

    assert "Entry 1 of" in sent(server) and "Entry 8000" not in sent(server)
    assert re.search(r"of 8001\. For more, call read_file with start_line=\d+", sent(server))
    (attachment,) = person.chat.timeline.items[0].attachments
    server.will(call("read_file", path=attachment.path, start_line=8000), say("Found it."))
    person.ask("Go on")
    assert "Entry 8000" in sent(server) and "Pasted text" in person.transcript
    person.until(lambda: not list((person.app.directories.data / "drafts").rglob("*.txt")))


def test_a_box_that_cannot_attach_takes_long_text_and_refuses_more_than_a_message_holds(qtbot):
    qtbot.addWidget(box := MessageBox())
    box.show()
    for text in (LONG, LONG * 5):
        QApplication.clipboard().setText(text)
        box.paste()
    assert box.toPlainText() == LONG and "1,000,000 characters" in QToolTip.text()
    QToolTip.hideText()
