"""An approval shows the finished files in the viewer, beside what they replace."""

from pathlib import Path

from PySide6.QtWidgets import QLabel

from desktop_agent.ui.viewer.pages import PagesView
from tests.documents.making import word, workbook
from tests.fakes import call


def test_an_edited_document_is_shown_as_pages_with_its_present_version(person, server, folder):
    (folder / "Lease.docx").write_bytes(lease := word("Rent is 900."))
    server.will(call("edit_document", path="Lease.docx", edits=[{"old": "900", "new": "950"}]))
    person.ask("Raise the rent")

    viewer = person.approval().preview.viewer

    person.until(lambda: isinstance(viewer.view, PagesView))
    assert viewer.shown.before.read_bytes() == lease != viewer.shown.content.read_bytes()
    assert viewer.shown.place is None


def test_a_workbook_comes_with_its_changed_cells_and_totals(person, server, folder):
    (folder / "Costs.xlsx").write_bytes(workbook(Costs=[[900], [80], ["=SUM(A1:A2)"]]))
    server.will(call("edit_workbook", path="Costs.xlsx", cells={"A1": 950}))
    person.ask("Raise the rent")

    cell, total = person.approval().preview.viewer.shown.diff.cells

    assert "950" in cell.after and "1030" in total.after


def test_each_file_of_a_merge_can_be_looked_at_and_one_that_is_gone_is_said_to_be(person, server, folder):
    (folder / "Letter.docx").write_bytes(word("Dear {{Name}}"))
    (folder / "People.csv").write_text("Name\nAda\nBo\nCy\nDi\n")
    server.will(call("edit_document", path="Letter.docx", rows="People.csv", target="{{Name}}.docx"))
    person.ask("Write to all")
    dialog = person.approval()
    assert (dialog.title.text(), dialog.preview.viewer.shown.name) == ("Save 4 files", "Ada.docx")
    Path(person.chat.waiting[0].preview.files[2].after).unlink()

    person.click_row(dialog.preview.files.tree, 2)

    assert dialog.preview.viewer.shown.name == "Cy.docx"
    person.until(lambda: any("no longer there" in label.text() for label in dialog.findChildren(QLabel)))
