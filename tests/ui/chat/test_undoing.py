import random
import sys

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from desktop_agent.ui.chat.timeline import Changes
from desktop_agent.ui.preview.receipt_dialog import ReceiptDialog
from tests.fakes import MODEL, call, calls, say
from tests.saved_settings import saved_settings

FOLDERS = {"pdf": "Documents", "jpg": "Pictures", "csv": "Tables", "mp3": "Music", "zip": "Archives"}


def write(name, content="new\n"):
    return call("write_file", path=name, content=content)


def everything(folder):
    return {p.relative_to(folder): p.is_file() and (p.read_bytes(), p.stat().st_mtime_ns) for p in folder.rglob("*")}


def allow_for_turn(person):
    person.click(person.approval().turn_button)
    person.waits()


def review(person):
    person.click_text("Review…")
    dialog = person.window.findChild(ReceiptDialog)
    person.until(lambda: dialog.list.items)
    return dialog


def test_300_files_are_sorted_after_one_approval_and_one_click_puts_them_back(person, server, folder):
    chance = random.Random(1)
    names = [f"file {number} é.{chance.choice(list(FOLDERS))}" for number in range(300)]
    for name in names:
        (folder / name).write_bytes(chance.randbytes(200))
    before = everything(folder)
    moves = [{"source": name, "target": f"{FOLDERS[name[-3:]]}/{name}"} for name in names]
    server.will(call("list_files", path="."), call("move_files", moves=moves), say("Sorted."))

    person.ask("Sort this folder")
    assert person.approval().title.text() == "Move 300 files into 5 folders"
    assert person.approval().undo.text() == "You can undo this."
    person.allow()
    person.sees("Moved 300 files into 5 folders")
    assert sorted(path.name for path in folder.iterdir()) == sorted(FOLDERS.values())

    person.click_text("Undo")

    person.sees("Undone")
    assert everything(folder) == before


def test_the_receipt_survives_a_restart_and_shows_a_diff_and_undoes_one_file(person, server, folder):
    (folder / "a.txt").write_text("old\n")
    server.will(calls(write("a.txt"), write("b.txt")))
    person.ask("Write")
    allow_for_turn(person)
    person.restart()

    dialog = review(person)
    dialog.list.choose(lambda change: change.path == "a.txt")
    person.until(lambda: dialog.viewer.shown and dialog.viewer.shown.before)
    assert (dialog.viewer.shown.before(), dialog.viewer.shown.content()) == (b"old\n", b"new\n")
    person.click(dialog.undo_chosen_button)

    person.until(dialog.redo_chosen_button.isVisible)
    assert [(folder / name).read_text() for name in ("a.txt", "b.txt")] == ["old\n", "new\n"]
    person.sees("1 of 2 undone")


def test_a_conflict_is_shown_and_overwritten_only_with_consent(person, server, folder):
    (folder / "a.txt").write_text("old\n")
    server.will(write("a.txt"))
    person.ask("Write")
    person.allow()
    (folder / "a.txt").write_text("mine\n")

    person.click_text("Undo")
    person.sees("Left a.txt alone.")
    assert (folder / "a.txt").read_text() == "mine\n"

    person.waits()
    person.click_text("Replace my changes")
    person.sees("Undone")
    assert (folder / "a.txt").read_text() == "old\n"


def test_going_back_to_an_earlier_turn(person, server, folder):
    person.chat.choose(mode="auto")
    for name in ("one", "two", "three"):
        server.will(write(f"{name}.txt"), say("Done."))
        person.ask(f"Write {name}")

    second = [item for item in person.chat.timeline.items if isinstance(item, Changes)][1]
    person.pane.transcript.acted.emit("review", (second, None))
    dialog = person.window.findChild(ReceiptDialog)
    assert dialog.back_button.text() == "Undo this and 1 later job"
    person.click(dialog.back_button)

    person.until(lambda: person.transcript.count("Undone") == 2)
    assert [path.name for path in folder.iterdir()] == ["one.txt"]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the file manager itself is started")
@pytest.mark.parametrize(("name", "opens"), [("a.txt", "a.txt"), ("a.desktop", ""), ("a.sh", "")])
def test_open_shows_a_document_but_never_runs_a_program(person, server, folder, monkeypatch, name, opens):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    server.will(write(name))
    person.ask("Write")
    person.allow()

    person.click_text("Open")

    person.until(lambda: opened == [QUrl.fromLocalFile(str(folder / opens))])


def test_a_lasting_approval_is_listed_in_settings_and_can_be_removed(person, server, folder):
    server.will(write("a.txt"), write("b.txt"), say("Done."), write("c.txt"))
    person.ask("Write")
    always = person.approval().always_button
    person.until(always.isEnabled)
    always.menu().actions()[0].trigger()
    person.sees("b.txt  ·  New")

    person.click(person.window.sidebar.settings_button)
    settings = person.window.settings
    settings.turn_to("Permissions")
    assert settings.page("Permissions").list.model().index(0).data() == "Change files"
    person.click(settings.page("Permissions").remove_button)
    person.until(lambda: not settings.page("Permissions").list.items)
    settings.close()

    person.ask("Again")
    assert person.approval().title.text() == "Write c.txt"


def test_settings_show_the_space_used_and_change_the_limits(person, home):
    person.click(person.window.sidebar.settings_button)
    page = person.window.settings.page("Undo")

    page.numbers["days"].setValue(7)

    person.until(lambda: page.space.text().startswith("The undo history uses"))
    person.until(lambda: saved_settings(home).undo_limits.days == 7)


def test_a_home_folder_gets_a_warning(newcomer, server, folder, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))

    newcomer.launch(base_url=server.url("chat"), model=MODEL, workspace=folder)

    newcomer.until(newcomer.pane.status.too_broad.isVisible)


def test_a_file_that_is_open_elsewhere_offers_retry(person, server, folder):
    (folder / "a.csv").write_text("old\n")
    lock = folder / ".~lock.a.csv#"
    lock.touch()
    server.will(write("a.csv"), say("Please close it."), write("a.csv"))
    person.ask("Write")
    status = person.pane.status
    assert "Close it, then Retry" in status.held_file.label.text()

    lock.unlink()
    person.click(status.retry_button)
    person.allow()

    assert (folder / "a.csv").read_text() == "new\n"
    assert not status.held_file.isVisible()


@pytest.mark.skipif(sys.platform == "win32", reason="the command is written for a POSIX shell")
def test_what_undo_put_in_the_trash_is_named(person, server, folder, trash):
    server.will(call("run_command", command="echo an idea > idea.txt"))
    person.ask("Work")
    person.allow()

    person.click_text("Undo")

    person.sees("is in the trash, in case it was your own work")
    assert "idea.txt" in review(person).whereabouts.text()
    assert (trash / "idea.txt").read_text() == "an idea\n"


def test_erasing_a_chat_erases_the_copies_that_its_checkpoints_held(person, server, folder, home):
    def is_stored():
        return any(b"dear diary" in path.read_bytes() for path in home.rglob("*") if path.is_file())

    (folder / "diary.txt").write_text("dear diary")
    server.will(call("delete_files", paths=["diary.txt"]))
    person.ask("Delete it")
    person.allow()
    sidebar = person.window.sidebar
    sidebar.delete(sidebar.list.items[0])
    person.until(person.window.chats.bin.contents)
    assert is_stored()

    person.window.chats.bin.erase(*person.window.chats.bin.contents())

    assert not is_stored()
