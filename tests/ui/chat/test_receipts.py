from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton

from desktop_agent.ui.preview.receipt_dialog import ReceiptDialog
from tests.fakes import call, calls, say


def write(name, content="new\n"):
    return call("write_file", path=name, content=content)


def test_a_receipt_leads_with_the_result_and_previews_it_before_and_after(person, server, folder):
    for name in ("list.txt", "old.txt", "1.pdf", "2.pdf", "3.pdf"):
        (folder / name).write_text(f"was {name}")
    moves = [{"source": f"{n}.pdf", "target": f"{'AB'[n % 2]}/{n}.pdf"} for n in (1, 2, 3)]
    server.will(calls(call("move_files", moves=moves), call("delete_files", paths=["old.txt"]), write("list.txt")))
    server.will(say("Tidied."))
    person.ask("Tidy")
    while person.chat.waiting:
        person.chat.session.answer(person.chat.waiting[0].call, allow=True)
        person.waits()
    shown = []
    person.pane.preview_wanted.connect(shown.append)

    receipt = person.transcript.partition("Tidied.\n")[2].splitlines()
    assert receipt[:3] == ["list.txt  ·  Changed", "old.txt  ·  Deleted", "Moved 3 files into 2 folders"]
    assert receipt[3].split() == ["Open", "Show", "in", "folder", "Review…", "·", "Undo"]
    for count, name in enumerate(("list.txt", "old.txt"), 1):
        person.click_text(name)
        person.until(lambda count=count: len(shown) == count)

    changed, deleted = shown
    assert (changed.before(), changed.content(), changed.place) == (b"was list.txt", b"new\n", folder / "list.txt")
    assert (deleted.content(), deleted.place) == (b"was old.txt", None)


def test_any_selection_is_undone_and_redone_by_keyboard(person, server, folder):
    def there():
        return "".join(sorted(path.stem for path in folder.iterdir()))

    person.chat.choose(mode="auto")
    server.will(calls(*(write(f"{name}.txt") for name in "abcde")), say("Done."))
    person.ask("Write")
    person.click_text("Review…")
    dialog = person.window.findChild(ReceiptDialog)
    person.until(lambda: dialog.list.items)
    person.look_at(dialog)
    assert not [
        each for each in dialog.findChildren(QPushButton) if "ndo" in each.text() and each.property("role") == "primary"
    ]

    def press_the_next_button(label):
        person.press(Qt.Key.Key_Tab)
        assert QApplication.focusWidget().text() == label
        person.press(Qt.Key.Key_Space)

    person.press(Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Space):
        person.press(key, Qt.KeyboardModifier.ControlModifier)
    press_the_next_button("Undo these 3")
    person.until(lambda: dialog.redo_chosen_button.isVisible() and dialog.redo_chosen_button.isEnabled())
    assert there() == "ce"
    person.sees("3 of 5 undone")

    person.press(Qt.Key.Key_Space, Qt.KeyboardModifier.ControlModifier)
    press_the_next_button("Redo these 2")
    person.sees("1 of 5 undone")
    assert there() == "abce"


def test_undone_moves_are_struck_out_although_one_file_was_left_alone(person, server, folder):
    for name in ("a.txt", "b.txt"):
        (folder / name).write_text(name)
    moves = [{"source": name, "target": f"Old/{name}"} for name in ("a.txt", "b.txt")]
    server.will(call("move_files", moves=moves), call("write_file", path="index.txt", content="a, b"))
    person.ask("Sort")
    person.allow()
    person.allow()
    (folder / "index.txt").write_text("my own")

    person.click_text("Undo")
    person.sees("3 of 4 undone")

    assert person.pane.transcript.document().find("Moved 2 files into").charFormat().fontStrikeOut()
