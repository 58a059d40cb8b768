"""The keyboard reaches a question's choices and comes back to the chat, and a redline is quoted as it is meant."""

import pytest
from PySide6.QtCore import Qt

from tests.documents.making import word
from tests.fakes import call, say


@pytest.mark.parametrize(("key", "answer"), [(Qt.Key.Key_Down, "Net"), (Qt.Key.Key_Backtab, "Gross")])
def test_one_key_reaches_a_choice(person, server, key, answer):
    server.will(call("ask_user", question="Which total?", choices=["Net", "Gross"]), say("Noted."))
    person.ask("Add up")
    person.until(person.approval().skip_button.isEnabled)

    person.press(key)
    person.press(Qt.Key.Key_Space)

    person.sees("Noted.")
    assert answer in server.requests[-1].results[0][1] and person.box.hasFocus()


def test_the_palette_finds_the_guide(person):
    person.window.commands.open_palette()
    palette = person.window.commands.palette

    person.type(palette.field, "guide")

    assert [choice.title for choice in palette.shown] == ["Guide"]
    palette.close()


def test_the_message_box_has_the_keyboard_after_allow(person, server):
    server.will(call("write_file", path="a.txt", content="a"), say("Done."))
    person.ask("Write")

    person.allow()

    assert person.box.hasFocus()


@pytest.mark.parametrize(
    ("old", "new", "quote"),
    [("30", "45", "“30” becomes “45”"), (" of delivery", "", "Removed: “of delivery”")],
)
def test_struck_words_are_not_quoted_as_new_and_lines_are_whole(person, server, folder, old, new, quote):
    (folder / "Terms.docx").write_bytes(word("The Client pays each invoice within 30 days of delivery at the latest."))
    server.will(call("edit_document", path="Terms.docx", edits=[{"old": old, "new": new}], track=True))
    person.window.resize(800, 600)
    person.ask("Redline")
    viewer = person.approval().preview.viewer

    person.until(lambda: viewer._work.task and viewer._work.task.done())

    assert viewer.view.quote.text() == quote
    assert viewer.view.canvas.viewport().width() >= 0.76 * viewer.view.canvas._widths[0]
