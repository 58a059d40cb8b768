"""These tests take pictures of the window's main states, and those of the manual. screenshots.py runs them."""

import os
from pathlib import Path

import docx
import openpyxl
import pytest
from PySide6.QtCore import QMargins, QPoint, QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QLabel, QPlainTextEdit

from desktop_agent.config.settings import Price
from desktop_agent.core.model.provider import Usage
from desktop_agent.ui.chat.context_dialog import ContextDialog
from desktop_agent.ui.preview.receipt_dialog import ReceiptDialog
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase
from tests.fakes import call, calls, fail, say

INTO = os.environ.get("DESKTOP_AGENT_SCREENSHOTS")
LOOK = os.environ.get("DESKTOP_AGENT_LOOK", "light")

pytestmark = pytest.mark.skipif(not INTO, reason="tests/ui/screenshots.py runs this")

BUDGET = "item,november,december\nRent,1150,1150\nPower,61.40,84.20\nInternet,35,35\nGroceries,312.75,402.10\n"
COMPARISON = """December cost **112.15 more** than November, almost all of it in two items:

| Item | November | December | Change |
|---|--:|--:|--:|
| Groceries | 312.75 | 402.10 | +89.35 |
| Power | 61.40 | 84.20 | +22.80 |

Rent and internet did not change. I will add this to `notes.txt`."""
SAMPLER = """## How to check it yourself

1. Open `budget.csv`, or see [the format](https://example.com/csv).
2. Run this:
   - it needs *only* Python

```python
import csv  # no other library

rows = list(csv.DictReader(open("budget.csv")))
print(sum(float(row["december"]) for row in rows), 12)
```

> The figures have no currency.

שלום, הקובץ main.py מוכן. 日本語 😀"""

# The supplier, the month, the amount billed and the amount in the workbook.
INVOICES = [
    ("Cleaning", "October", 240, 240),
    ("Cleaning", "November", 240, 240),
    ("Printing", "October", 86, 86),
    ("Printing", "November", 195, 159),
    ("Catering", "November", 312, None),
]
FINDINGS = """Three of the five invoices match the spreadsheet. These two do not:

| Invoice | Billed | In the spreadsheet |
|---|--:|--:|
| Printing, November | $195 | $159 |
| Catering, November | $312 | missing |"""
TO_DO = "To do this week\n\nOrder paper for the printer.\nBook the meeting room for Monday.\n"
CORRECTION = """import openpyxl

book = openpyxl.load_workbook("Expenses.xlsx")
book.active["C5"] = 195
book.active.append(["Catering", "November", 312])
book.save("Expenses.xlsx")
"""


@pytest.fixture
def shoot(newcomer, qtbot):
    def shoot(name, *in_front):
        newcomer.window.preferences.set(theme="dark" if LOOK == "dark" else "light")
        qtbot.wait(500)
        picture = newcomer.window.grab()
        with QPainter(picture) as painter:
            for window in in_front:
                area = window.rect().translated(newcomer.window.mapFromGlobal(window.mapToGlobal(QPoint())))
                painter.drawPixmap(area, window.grab())
                painter.setPen("#84868c")
                painter.drawRect(area)
        Path(INTO).mkdir(parents=True, exist_ok=True)
        assert picture.save(f"{INTO}/{name}-{LOOK}.png")

    return shoot


@pytest.mark.timeout(900)
def test_take_screenshots(newcomer, server, tmp_path, shoot):
    person, folder = newcomer, tmp_path / "Household"
    folder.mkdir()
    (folder / "budget.csv").write_text(BUDGET)
    (folder / "notes.txt").write_text("Flat notes\n\nBins go out on Tuesday.\n")
    server.models = ["scripted-model", "another-model"]
    form = person.launch(workspace=folder).welcome.form
    shoot("first-run")
    form.provider.setCurrentIndex(form.provider.count() - 1)
    person.type(form.address, server.url("chat"))
    person.click(form.test_button)
    person.until(form.model.count)
    form.model.setCurrentText("scripted-model")
    person.click(form.save_button)
    person.until(person.box.isVisible)
    shoot("empty")

    server.will(say(SAMPLER, thinking="A short script is the clearest way."), fail(401))
    person.ask("How can I check the totals?")
    person.click_text(tr("Reasoning"))
    shoot("markdown")
    person.ask("Thanks")
    shoot("error")

    person.click(person.window.sidebar.new_button)
    used = Usage(input_tokens=1480, output_tokens=96, cache_read_tokens=1100)
    note = "Tuesday.\n\nDecember cost 112.15 more than November:\ngroceries +89.35, power +22.80."
    server.will(
        calls(call("read_file", path="budget.csv"), call("read_file", path="notes.txt"), thinking="Both files."),
        calls(call("edit_file", path="notes.txt", old="Tuesday.", new=note), text=COMPARISON, hold_after=9, usage=used),
        say("The summary is now at the end of `notes.txt`.", usage=used),
    )
    person.send("Why was December so expensive? Add a summary to my notes.")
    person.sees("November,")
    person.send("Keep it short")
    shoot("streaming")
    person.chat.take_back(*person.chat.queued)
    person.box.clear()
    server.release()
    shoot("approval", person.approval())
    person.allow()
    person.click_text(phrase("Read budget.csv"))
    shoot("chat")

    person.click(person.window.sidebar.new_button)
    kinds = {"pdf": "Documents", "jpg": "Pictures", "csv": "Tables"}
    names = [f"scan-{number:03}.{suffix}" for number in range(100) for suffix in kinds]
    for name in names:
        (folder / name).write_text(name)
    server.will(
        call("move_files", moves=[{"source": name, "target": f"{kinds[name[-3:]]}/{name}"} for name in names]),
        call("run_command", command='for f in */; do echo "$f $(ls "$f" | wc -l)"; done | tee index.txt'),
        say("Sorted into Documents, Pictures and Tables, with a count of each in `index.txt`."),
    )
    person.ask("Sort the scans by type, and leave an index.")
    shoot("approval-moves", person.approval())
    person.allow()
    shoot("approval-command", person.approval())
    person.allow()
    shoot("receipt")
    (folder / "index.txt").write_text("My own words")
    person.click_text(tr("Undo"))
    person.sees(tr("Replace my changes too").split()[0])
    shoot("conflict")
    person.click_text(tr("Diff"))
    review = person.window.findChild(ReceiptDialog)
    person.until(lambda: review.findChild(QPlainTextEdit))
    shoot("review", review)
    review.close()
    server.will(call("run_command", command="echo Serving on port 8000; sleep 60", background=True))
    person.ask("Serve this folder")
    shoot("approval-background", person.approval())
    person.approval().always_button.menu().actions()[0].trigger()
    person.waits()
    shoot("background")

    person.click(person.window.sidebar.new_button)
    person.window.preferences.set(prices={"scripted-model": Price(input=3, output=15)})
    plan = [("Read the budget", "done"), ("Compare the months", "in_progress"), ("Write the report", "pending")]
    server.will(
        call("save_memory", text="Amounts are in euros."),
        call("update_plan", items=[{"text": text, "status": status} for text, status in plan]),
        call("delegate", task="Find the three largest changes in budget.csv"),
        calls(call("read_file", path="budget.csv"), call("search_files", pattern="Power")),
        say("Groceries and power."),
        say("Groceries and power rose.", usage=Usage(input_tokens=61_000, output_tokens=400)),
        say("Goal\nA report on the budget.\n\nDone\nFound that groceries and power rose."),
    )
    person.ask("Write a report on my budget. Amounts are in euros.")
    shoot("long-job")
    person.click(person.pane.meter)
    context = person.window.findChild(ContextDialog)
    person.click(context.compact_button)
    person.sees(tr("The earlier conversation was summed up"))
    shoot("context", context)
    context.close()

    person.click(person.pane.model_picker)
    shoot("models", QApplication.activePopupWidget())
    QApplication.activePopupWidget().close()
    person.window.commands.open_palette()
    shoot("palette", person.window.commands.palette)
    person.window.commands.palette.close()
    person.window.open_settings()
    for number in range(person.window.settings.pages.count()):
        person.window.settings.pages.setCurrentRow(number)
        shoot(f"settings-{number:02}", person.window.settings)
    person.window.settings.close()
    person.window.resize(800, 600)
    shoot("smallest")


@pytest.fixture
def office(tmp_path):
    """Make a folder of invoices, with a workbook that has two of them wrong."""
    folder = tmp_path / "Office"
    folder.mkdir()
    book = openpyxl.Workbook()
    book.active.title = "Expenses"
    book.active.append(["Supplier", "Month", "Amount"])
    for supplier, month, billed, entered in INVOICES:
        invoice = docx.Document()
        invoice.add_paragraph(f"Invoice for {supplier.lower()} in {month}: ${billed}")
        invoice.save(folder / f"{supplier} {month}.docx")
        if entered:
            book.active.append([supplier, month, entered])
    book.save(folder / "Expenses.xlsx")
    (folder / "To do.txt").write_text(TO_DO)
    return folder


@pytest.fixture
def picture(qtbot, tmp_path):
    def picture(name, window, *parts, margin=0):
        """Save the window, or just the area that holds the parts, with a thin frame."""
        qtbot.wait(700)
        area = QRect() if parts else window.rect()
        for part in parts:
            area |= QRect(part.mapTo(window, QPoint()), part.size())
        area = area.marginsAdded(QMargins(*[margin] * 4)) & window.rect()
        for label in window.findChildren(QLabel):
            if label.isVisible() and area.intersects(QRect(label.mapTo(window, QPoint()), label.size())):
                assert tmp_path.name not in label.text(), f"{name} shows a path of this computer"
        image = window.grab(area)
        with QPainter(image) as painter:
            painter.setPen("#c4c6cc")
            painter.drawRect(0, 0, area.width() - 1, area.height() - 1)
        file = Path(INTO, f"{name}.png")
        file.parent.mkdir(parents=True, exist_ok=True)
        assert image.save(str(file), quality=0)
        assert file.stat().st_size < 120_000

    return picture


@pytest.mark.timeout(900)
def test_take_the_guides_pictures(newcomer, server, office, picture):
    person, model = newcomer, "example-model"
    server.models = [model]
    window = person.launch(workspace=office)
    window.preferences.set(theme="light", prices={model: Price(input=3, output=15)})
    window.resize(1120, 720)
    words = (label for label in window.welcome.findChildren(QLabel) if label.isVisible())
    picture("welcome", window, *words, margin=48)
    form = window.welcome.form
    form.provider.setCurrentIndex(form.provider.findData("custom"))
    person.type(form.address, server.url("chat"))
    person.click(form.test_button)
    person.until(form.model.count)
    person.click(form.save_button)
    person.until(person.box.isVisible)
    picture("new-chat", window)

    used = Usage(input_tokens=4200, output_tokens=180)
    invoices = {f"{supplier} {month}.docx": supplier for supplier, month, *_ in INVOICES}
    server.will(
        calls(*(call("read_file", path=name) for name in ["Expenses.xlsx", *invoices]), usage=used),
        say(FINDINGS, usage=used),
    )
    window.resize(1200, 850)
    person.ask("Check the invoices against Expenses.xlsx. Do any differ?")
    picture("answer", window, person.pane)
    window.resize(1120, 720)

    server.will(
        calls(call("run_python", code=CORRECTION), usage=used),
        say("I corrected the printing invoice and added the one for catering.", usage=used),
    )
    person.ask("Please correct the spreadsheet.")
    approval = person.approval()
    # The script's folder is named in full above this line, so the picture starts here.
    (sandbox,) = (label for label in approval.findChildren(QLabel) if "sandbox" in label.text())
    picture("approve-script", approval, sandbox, approval.always_button, approval.allow_button, margin=6)
    person.allow()
    person.click_text("Diff")
    review = window.findChild(ReceiptDialog)
    review.resize(820, 380)
    picture("review", review)
    review.close()

    person.click(window.sidebar.new_button)
    moves = [{"source": name, "target": f"{supplier}/{name}"} for name, supplier in invoices.items()]
    server.will(
        calls(call("move_files", moves=moves), call("read_file", path="To do.txt"), usage=used),
        calls(call("edit_file", path="To do.txt", old="Monday.", new="Tuesday."), usage=used),
        say("Each supplier now has a folder, and your list says to book the room for Tuesday.", usage=used),
    )
    person.ask("File the invoices by supplier. On my to-do list, move the meeting to Tuesday.")
    picture("approve-moves", person.approval())
    person.allow()
    picture("approve-edit", person.approval())
    person.allow()
    picture("window", window)
    picture("receipt", window, person.pane.transcript)
    (office / "To do.txt").write_text(TO_DO + "Water the plants.\n")
    person.click_text("Undo")
    person.sees("Replace")
    assert all((office / name).exists() for name in invoices)
    picture("undone", window, person.pane.transcript)

    window.open_settings("Spending")
    picture("spending", window.settings)
    window.settings.close()

    person.click(window.sidebar.new_button)
    server.will(fail(401))
    person.ask("Which invoices are due this week?")
    picture("key-refused", window, person.pane.status, person.pane.composer, margin=12)
