"""Pictures of the window's main states, to look at and for the docs. See docs/testing.md."""

import os
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QPlainTextEdit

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
