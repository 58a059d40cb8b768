import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from desktop_agent.ui.chat.timeline import Changes
from tests.fakes import call, say
from tests.ui.composer.test_attaching import drop


@pytest.fixture
def downloads(tmp_path):
    (tmp_path / "Downloads").mkdir()
    return tmp_path.resolve() / "Downloads"


def shown(person):
    return [chip.name for chip in person.pane.composer.folder_strip.chips]


def test_a_dropped_folder_is_worked_in_and_stays_with_its_chat(person, server, folder, downloads):
    drop(person.pane, downloads)
    person.until(lambda: shown(person) == ["Downloads"])
    server.will(call("write_file", path="@Downloads/a.txt", content="new"), say("Done."))
    person.ask("Write it")

    person.click(person.pane.composer.folder_strip.chips[0].remove_button)
    person.until(lambda: "once this job is finished" in person.chat.obstacle)
    person.allow()
    (receipt,) = (item for item in person.chat.timeline.items if isinstance(item, Changes))
    assert (receipt.place_of(receipt.tally.first[0]), person.chat.workspace) == (downloads / "a.txt", folder)

    person.restart()
    person.until(lambda: shown(person) == ["Downloads"])
    person.window.chats.start_new()
    assert shown(person) == []


def test_a_folder_is_added_and_removed_by_keyboard(person, home, downloads):
    for chosen in (home / "data", downloads):
        person.press(Qt.Key.Key_Space, on=person.pane.folder_adder)
        person.choose(chosen)
        person.until(lambda chosen=chosen: shown(person) if chosen == downloads else "own" in person.chat.obstacle)
    person.ask("Hello")
    person.look_at(person.window)

    person.box.setFocus()
    person.press(Qt.Key.Key_Tab)
    assert "Downloads" in QApplication.focusWidget().accessibleName()
    person.press(Qt.Key.Key_Space)

    person.until(lambda: not shown(person))
    assert person.chat.session.folders == ()
