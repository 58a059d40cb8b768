"""Learning, its proposals and the memory page, in the real window."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextLayout, QTextOption
from PySide6.QtWidgets import QMessageBox, QStyleOptionViewItem

from desktop_agent.core.journal.file import read_journal
from desktop_agent.core.protocol.events import Learned
from tests.fakes import fail, say, silence

ENOUGH = "Please total the invoices. I always want amounts in euros, and dates with the day first, in every report."
SKILL = {"name": "monthly-report", "description": "Totals a month's invoices.", "body": "1. <b>Read</b>.\n2. Add up."}


def proposing(*memories, skill=None):
    return say(json.dumps({"memories": memories, "skill": skill}))


def learn_at_once(person, server, answer):
    person.desktop.learning.idle_seconds = 0
    asked = len(server.requests)
    server.will(say("Done."), answer)
    person.ask(ENOUGH)
    person.until(lambda: len(server.requests) == asked + 2)


def proposals(person):
    person.until(person.pane.proposals.isVisible)
    return person.pane.proposals


def saved(person, folder=None):
    return [str(memory) for memory in person.app.memories.of(folder).read()]


def memory_page(person):
    person.window.open_settings()
    settings = person.window.settings
    (item,) = settings.pages.findItems("Memory", Qt.MatchFlag.MatchExactly)
    person.click_row(settings.pages, settings.pages.row(item))
    person.until(settings.page("Memory").note.text)
    return settings.page("Memory")


def listed(page):
    return [memory.text for memory in page.list.items]


def test_proposals_outlast_a_restart_and_are_answered_one_by_one(person, server, folder):
    assert not person.pane.proposals.isVisible()
    learn_at_once(person, server, proposing("<i>Day</i> first", "Has cats", {"text": "Euros", "scope": "workspace"}))
    proposals(person)

    person.restart()
    card = proposals(person)
    assert "2 of 3" in card.heading.text()
    assert card.rows[0].text.textFormat() == Qt.TextFormat.PlainText
    assert saved(person) == []
    person.click(card.rows[1].discard_button)
    person.until(lambda: [row.text.text() for row in card.rows] == ["<i>Day</i> first", "Euros"])
    assert card.rows[1].kind.text() == "Memory for the folder work"
    person.click(card.rows[0].accept_button)
    person.until(lambda: len(card.rows) == 1)
    person.click(card.rows[0].accept_button)
    person.until(card.isHidden)

    assert (saved(person), saved(person, folder)) == (["<i>Day</i> first"], ["Euros"])


def test_a_skill_is_accepted_only_where_its_whole_text_is_shown(person, server):
    learn_at_once(person, server, proposing(skill=SKILL))
    card, file = proposals(person), person.app.directories.skills / "monthly-report" / "SKILL.md"

    person.click(card.rows[0].accept_button)
    person.press(Qt.Key.Key_Escape, on=card.dialog)
    assert not card.dialog
    assert not file.exists()
    person.click(card.rows[0].accept_button)
    shown = card.dialog.text.toPlainText()
    person.click(card.dialog.accept_button)
    person.until(card.isHidden)

    assert file.read_text() == shown
    assert SKILL["body"] in shown


def test_a_proposal_that_cannot_be_saved_stays_and_says_why(person, server):
    learn_at_once(person, server, proposing("Day first"))
    card = proposals(person)
    person.app.memories.of(None).path.mkdir(parents=True)

    person.click(card.rows[0].accept_button)

    person.until(card.problem.isVisible)
    assert "cannot be read" in card.problem.text()
    person.click(card.rows[0].discard_button)
    person.until(card.isHidden)


def test_a_new_message_cancels_learning(person, server):
    learn_at_once(person, server, silence())
    learning = person.desktop.learning
    learning.idle_seconds = 600

    person.ask("One more thing")

    person.until(lambda: server.disconnects)
    assert list(learning.tasks) == [person.chat]
    assert not any(isinstance(entry, Learned) for entry in person.chat.session.entries)


def test_a_chat_that_is_left_is_learned_from_in_the_background_and_released(person, server):
    learn_at_once(person, server, silence())
    chat = person.chat
    server.will(proposing("Day first"))

    person.click(person.window.sidebar.new_button)

    journal = person.app.directories.sessions / chat.id
    person.until(lambda: isinstance(read_journal(journal).entries[-1], Learned) and not chat.session)
    assert not person.pane.proposals.isVisible()
    person.open_chat(0)
    assert proposals(person).rows[0].text.text() == "Day first"


def test_a_failure_is_quiet(person, server):
    learn_at_once(person, server, fail(401))

    person.until(lambda: not person.desktop.learning.tasks)

    assert person.chat.last_end.reason == "completed"
    assert not (person.chat.obstacle or person.window.notices.count() or person.pane.proposals.isVisible())


def test_turning_learning_off_ends_the_wait_and_starts_no_other(person):
    learning = person.desktop.learning
    person.ask(ENOUGH)
    assert learning.tasks

    page = memory_page(person)
    person.press(Qt.Key.Key_Space, on=page.learning)
    person.until(lambda: not learning.tasks)
    person.window.settings.close()
    person.ask(f"Again: {ENOUGH}")

    assert not person.app.settings.load().learning
    assert not learning.tasks


def test_memories_are_added_edited_and_deleted_without_losing_one_saved_meanwhile(person):
    file = person.app.memories.of(None)
    file.add("Prefers tea")
    page = memory_page(person)
    person.type(page.editor, "Has cats")
    person.click(page.save_button)
    person.until(lambda: listed(page) == ["Has cats", "Prefers tea"])

    person.click_row(page.list, 1)
    page.editor.selectAll()
    person.type(page.editor, "Prefers coffee")
    file.add("Meanwhile")
    person.click(page.save_button)
    person.until(lambda: listed(page) == ["Meanwhile", "Has cats", "Prefers coffee"])
    person.click_row(page.list, 1)
    person.click(page.delete_button)
    person.until(lambda: listed(page) == ["Meanwhile", "Prefers coffee"])

    person.click(page.clear_button)
    file.add("While it asked")
    person.click(next(button for button in page.findChild(QMessageBox).buttons() if button.text() == "Delete"))
    person.until(lambda: listed(page) == ["While it asked"])
    assert saved(person) == ["While it asked"]


@pytest.mark.parametrize("leave", ["scope", "close"])
def test_moving_on_saves_the_text_where_it_was_typed(person, folder, leave):
    page = memory_page(person)
    assert str(folder) in page.scope.itemText(1)
    person.press(Qt.Key.Key_Down, on=page.scope)
    person.type(page.editor, "In euros")
    person.until(page.save_button.isEnabled)

    if leave == "scope":
        person.press(Qt.Key.Key_Up, on=page.scope)
    else:
        person.window.settings.close()

    person.until(lambda: saved(person, folder) == ["In euros"])
    assert saved(person) == []


def test_text_that_cannot_be_saved_stays_in_the_editor(person):
    page = memory_page(person)
    page.editor.setPlainText("x" * 1001)

    person.click(page.save_button)

    person.until(page.problem.isVisible)
    assert "the limit is 1,000" in page.problem.text()
    assert page.editor.toPlainText() == "x" * 1001
    page.editor.clear()


def test_an_unreadable_file_is_explained_and_can_be_opened(person):
    file = person.app.memories.of(None)
    file.add("Tea")
    file.path.write_text("<!-- Desktop Agent memory, format 2 -->")

    page = memory_page(person)

    assert "newer version" in page.note.text()
    assert page.open_button.isEnabled()


def test_an_english_memory_keeps_its_full_stop_at_its_end_in_a_mirrored_list(person):
    person.app.memories.of(None).add("Likes tea.")
    rows = memory_page(person).list
    person.until(lambda: rows.items)
    option = QStyleOptionViewItem()
    rows.itemDelegate().initStyleOption(option, rows.model().index(0, 0))

    def ends_on_the_right(text):
        layout, mirrored = QTextLayout(text), QTextOption()
        mirrored.setTextDirection(Qt.LayoutDirection.RightToLeft)
        layout.setTextOption(mirrored)
        layout.beginLayout()
        layout.createLine().setLineWidth(1000)
        layout.endLayout()
        letter, stop = (layout.glyphRuns(text.index(each), 1)[0].positions()[0].x() for each in "k.")
        return stop > letter

    assert ends_on_the_right(option.text) and not ends_on_the_right("Likes tea.")
