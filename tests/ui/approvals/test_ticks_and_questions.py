"""Rows of a batch can be unticked, and questions answered, also after a restart."""

from PySide6.QtCore import Qt

from tests.documents.making import word
from tests.fakes import call, say

Key = Qt.Key
QUESTION = call("ask_user", question="Which <b>year</b>?", choices=["2025", "2026 & later"])


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def click_tick(person, tree, name):
    number = next(number for number, node in enumerate(tree.nodes) if node.name == name)
    tree.scrollTo(tree.model().index(number, 0))
    person.qtbot.mouseClick(tree.viewport(), Qt.MouseButton.LeftButton, pos=tree.squares(number)[1].center())


def ask_to_sort(person, server, folder):
    places = {"a.txt": "Rent", "b.txt": "Rent", "c.txt": "Power", "d.txt": "Power"}
    for name in places:
        (folder / name).write_text(name)
    moves = [{"source": name, "target": f"{place}/"} for name, place in places.items()]
    server.will(call("move_files", moves=moves), say("Sorted."))
    person.ask("Sort")


def test_after_a_restart_exactly_what_stays_ticked_is_moved(person, server, folder):
    ask_to_sort(person, server, folder)
    person.restart()
    dialog = person.approval()
    tree = dialog.preview.tree

    click_tick(person, tree, "Power")
    assert (dialog.title.text(), dialog.allow_button.text()) == ("Move 2 files into “Rent”", "Allow 2 of 4")
    person.press(Key.Key_Down, on=tree)
    person.press(Key.Key_Space, on=tree)
    assert (dialog.title.text(), dialog.allow_button.text()) == ("Move 3 files into 2 folders", "Allow 3 of 4")
    person.until(dialog.allow_button.isEnabled)
    assert not dialog.turn_button.isEnabled() and not dialog.always_button.isEnabled()
    person.allow()

    assert files_in(folder) == ["Power/c.txt", "Rent/a.txt", "Rent/b.txt", "d.txt"]
    assert "d.txt" in server.requests[-1].results[0][1]


def test_with_nothing_ticked_it_cannot_be_allowed(person, server, folder):
    ask_to_sort(person, server, folder)
    dialog = person.approval()
    person.until(dialog.allow_button.isEnabled)

    person.click(dialog.preview.all_button)
    person.press(Key.Key_A, Qt.KeyboardModifier.AltModifier)

    assert dialog.title.text() == "Nothing is ticked" and not dialog.allow_button.isEnabled() and person.chat.waiting
    person.click(dialog.preview.all_button)
    assert dialog.allow_button.isEnabled() and dialog.allow_button.text() == "Allow"


def test_a_copied_folder_is_left_out_with_all_its_files(person, server, folder):
    (folder / "Old").mkdir()
    for name in ("Old/a.txt", "Old/b.txt", "c.txt"):
        (folder / name).write_text(name)
    server.will(call("copy_files", copies=[{"source": name, "target": "Kept/"} for name in ("Old", "c.txt")]))
    person.ask("Copy")
    dialog = person.approval()

    click_tick(person, dialog.preview.tree, "Old")
    assert dialog.title.text() == "Copy 1 file into “Kept”"
    person.allow()

    assert [path.name for path in (folder / "Kept").iterdir()] == ["c.txt"]


def test_a_letter_of_a_merge_can_be_left_out(person, server, folder):
    (folder / "Letter.docx").write_bytes(word("Dear {{Name}}"))
    (folder / "People.csv").write_text("Name\nAda\nBo\nCy\n")
    server.will(call("edit_document", path="Letter.docx", rows="People.csv", target="Out/{{Name}}.docx"))
    person.ask("Write to all")

    results = person.approval().preview
    click_tick(person, results.files.tree, "Bo.docx")
    assert results.chosen.path.endswith("Bo.docx") and "will not be saved" in results._name.text()
    person.allow()

    assert files_in(folder / "Out") == ["Ada.docx", "Cy.docx"]


def test_a_question_outlasts_a_restart_and_a_button_answers_it(person, server):
    server.will(QUESTION, say("Noted."))
    person.ask("Add up")
    person.restart()
    dialog = person.approval()
    assert dialog.title.text() == "Which <b>year</b>?"

    person.click(dialog.choices[1])

    person.sees("Noted.")
    assert "2026 & later" in server.requests[-1].results[0][1]


def test_a_question_takes_a_typed_answer_but_no_empty_one_and_can_be_skipped(person, server):
    server.will(QUESTION, QUESTION, say("Noted."))
    person.ask("Add up")
    first = person.approval()
    person.until(first.skip_button.isEnabled)

    person.press(Key.Key_Return)
    assert person.chat.waiting
    for key in (Key.Key_A, Key.Key_L, Key.Key_L, Key.Key_Return):
        person.press(key)
    person.until(lambda: person.approval() is not first)
    person.click(person.approval().skip_button)

    person.sees("Noted.")
    answered, skipped = (request.results[-1][1] for request in server.requests[-2:])
    assert "all" in answered and answered != skipped and "2025" not in skipped
