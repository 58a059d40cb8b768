from desktop_agent.ui.preview.receipt_dialog import ReceiptDialog
from desktop_agent.ui.preview.views import CellsView, DiffView, PictureView
from tests.documents.making import picture, sample, with_cells, word
from tests.fakes import call, say


def test_a_receipt_shows_cells_paragraphs_and_both_pictures(person, server, folder):
    versions = {
        "budget.xlsx": (sample("budget.xlsx"), with_cells(sample("budget.xlsx"), C4=1200, A5="Power", D6="=C6*2")),
        "letter.docx": (word("Dear Noa", "Pay in 30 days"), word("Dear Noa", "Pay in 14 days")),
        "logo.png": (picture("red"), picture("blue", (900, 1200))),
        "torn.docx": (word("Whole"), word("Whole")[:500]),
    }
    (folder / "new").mkdir()
    for name, (before, after) in versions.items():
        (folder / name).write_bytes(before)
        (folder / "new" / name).write_bytes(after)
    code = "import pathlib\nfor p in pathlib.Path('new').iterdir(): pathlib.Path(p.name).write_bytes(p.read_bytes())"
    server.will(call("run_python", code=code), say("Done."))
    person.ask("Update them")
    person.allow()
    person.click_text("Review…")
    dialog = person.window.findChild(ReceiptDialog)
    person.until(lambda: dialog.list.items)

    def views(name, kind):
        def shown():
            return [view for view in dialog.findChildren(kind) if view.isVisible()]

        dialog.list.choose(lambda change: change.path == name)
        person.until(shown)
        return shown()

    cells = views("budget.xlsx", CellsView)[0].model()
    assert [[cells.index(row, at).data() for at in (1, 2, 3)] for row in range(cells.rowCount())] == [
        ["C4", "1150", "1200"],
        ["A5", "חשמל", "Power"],
        ["D6", "", "[=C6*2]"],
    ]
    assert "- Pay in 30 days\n+ Pay in 14 days" in views("letter.docx", DiffView)[0].toPlainText()
    assert [view.image.pixelColor(5, 5).name() for view in views("logo.png", PictureView)] == ["#ff0000", "#0000ff"]
    assert "cannot be read, because it is damaged" in views("torn.docx", DiffView)[0].toPlainText()
