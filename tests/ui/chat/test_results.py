"""An approval shows the finished files: their pages, and their changed cells."""

from pathlib import Path

from PySide6.QtWidgets import QLabel

from desktop_agent.ui.preview.pages import PageView
from desktop_agent.ui.preview.views import CellsView
from desktop_agent.ui_kit.controls.widgets import Button
from tests.documents.making import word, workbook
from tests.fakes import call


def pages_in(person, dialog, count):
    person.until(lambda: len([page for page in dialog.findChildren(PageView) if page.isVisible()]) == count)
    return [page for page in dialog.findChildren(PageView) if page.isVisible()]


def button(dialog, text):
    return next(each for each in dialog.findChildren(Button) if each.text() == text and each.isVisible())


def test_only_the_page_that_changes_is_shown_before_and_after(person, server, folder):
    (folder / "Lease.docx").write_bytes(word(*["A clause."] * 40, "Rent is 900."))
    server.will(call("edit_document", path="Lease.docx", edits=[{"old": "900", "new": "950"}]))
    person.ask("Raise the rent")

    before, after = pages_in(person, person.approval(), 2)

    assert [before.accessibleName(), after.accessibleName()] == ["Page 2 · Now", "Page 2 · After the change"]
    assert before.image != after.image


def test_a_workbook_leads_with_its_cells_and_totals(person, server, folder):
    (folder / "Costs.xlsx").write_bytes(workbook(Costs=[[900], [80], ["=SUM(A1:A2)"]]))
    server.will(call("edit_workbook", path="Costs.xlsx", cells={"A1": 950}))
    person.ask("Raise the rent")
    dialog = person.approval()
    cells = dialog.findChild(CellsView)

    after = [cells.model().index(row, 3).data() for row in range(2)]
    assert (cells.isVisible(), "950" in after[0], "1030" in after[1]) == (True, True, True)
    person.click(button(dialog, "How it looks"))
    pages_in(person, dialog, 2)


def test_each_file_of_a_merge_can_be_looked_at(person, server, folder):
    (folder / "Letter.docx").write_bytes(word("Dear {{Name}}"))
    (folder / "People.csv").write_text("Name\nAda\nBo\nCy\nDi\n")
    server.will(call("edit_document", path="Letter.docx", rows="People.csv", target="{{Name}}.docx"))
    person.ask("Write to all")
    dialog = person.approval()
    first = pages_in(person, dialog, 1)[0].image

    person.click_row(dialog.preview.files, 3)

    assert pages_in(person, dialog, 1)[0].image != first


def test_a_draft_that_is_gone_is_said_to_be(person, server, folder):
    (folder / "Costs.xlsx").write_bytes(workbook(Costs=[[900]]))
    server.will(call("edit_workbook", path="Costs.xlsx", cells={"A1": 950}))
    person.ask("Raise the rent")
    dialog = person.approval()
    Path(dialog.preview.files.chosen.after).unlink()

    person.click(button(dialog, "How it looks"))

    person.until(lambda: any("no longer there" in label.text() for label in dialog.findChildren(QLabel)))
