from PySide6.QtWidgets import QLabel

from tests.fakes import call, say


def test_a_step_shows_labelled_values_and_keeps_the_raw_ones_behind_a_disclosure(person, server, folder):
    (folder / "bills.txt").write_text("Rent 1150\n")
    server.will(call("read_file", path="bills.txt"), say("Rent."))
    person.ask("Read it")
    person.window.resize(1280, 800)
    activity = person.window.activity
    person.until(activity.isVisible)
    details = activity.details

    person.click_row(activity.list, 0)

    person.qtbot.wait(1)
    shown = [label.text() for label in details.findChildren(QLabel) if label.isVisibleTo(details)]
    assert shown == ["Read bills.txt", "File or folder", "bills.txt", "Outcome", "Read 1 line"]
    assert not details.result.isVisible()
    person.click(details.raw.button)
    assert details.result.isVisible() and "Rent 1150" in details.result.toPlainText()
    assert details.arguments.toPlainText() == "path: bills.txt"
