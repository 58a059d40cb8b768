from desktop_agent.ui.preview.receipt_dialog import ReceiptDialog
from tests.documents.making import picture, sample, with_cells, word
from tests.fakes import call, say


def test_a_receipt_shows_documents_as_they_were_before_and_after_a_script(person, server, folder):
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

    for name, (before, after) in versions.items():
        dialog.list.choose(lambda change, name=name: change.path == name)
        person.until(lambda name=name: dialog.viewer.shown and dialog.viewer.shown.name == name)
        assert (dialog.viewer.shown.before(), dialog.viewer.shown.content()) == (before, after)
