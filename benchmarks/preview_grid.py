"""Time the first screen of a long sheet in the grid, beside python-calamine reading that sheet.

The two take turns in one run. The grid's time includes starting a worker. A stall is the processor time that the
window's process uses between two ticks of its event loop, so other programs on a busy machine do not count.
"""

import argparse
import asyncio
import datetime as dt
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import psutil
import python_calamine
import xlsxwriter
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop_agent.core.base.threads import without_collecting
from desktop_agent.documents.pool import POOL
from desktop_agent.ui.desktop.event_loop import EventLoop
from desktop_agent.ui.desktop.start import apply_style
from desktop_agent.ui.viewer.grid.view import GridView
from desktop_agent.ui.viewer.shown import Shown

MOST_RATIO, MOST_STALL = 2, 0.033


def write_ledger(path: Path, rows: int) -> None:
    """Write a sheet with a text of its own in each row, and with formulas that have to be calculated."""
    book, chance = xlsxwriter.Workbook(path), random.Random(1)
    sheet = book.add_worksheet("Ledger")
    money, day = book.add_format({"num_format": "#,##0.00"}), book.add_format({"num_format": "d mmm yyyy"})
    headings = ["Invoice", "Customer", "Region", "Date", "Quantity", "Price", "Amount", "Paid"]
    sheet.write_row(0, 0, headings, book.add_format({"bold": True}))
    for row in range(1, rows):
        sheet.write_row(row, 0, [f"INV-{row:06}", f"Customer {chance.randrange(900)}", chance.choice("NESW")])
        sheet.write_datetime(row, 3, dt.datetime(2025, 1, 1) + dt.timedelta(row % 365), day)
        sheet.write_number(row, 4, chance.randrange(1, 20))
        sheet.write_number(row, 5, chance.randrange(100, 99_999) / 100, money)
        sheet.write_formula(row, 6, f"=E{row + 1}*F{row + 1}", money)
        sheet.write_string(row, 7, chance.choice(("yes", "no")))
    book.close()


class Stalls:
    def __init__(self) -> None:
        self._longest, self._last = 0.0, time.process_time()
        self._timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    def _tick(self) -> None:
        now = time.process_time()
        self._longest, self._last = max(self._longest, now - self._last), now

    async def take(self) -> float:
        """Return the longest since the last call."""
        await asyncio.sleep(0.05)
        longest, self._longest = self._longest, 0
        return longest


async def until(is_done: Callable[[], object]) -> None:
    async with asyncio.timeout(300):
        while not is_done():
            await asyncio.sleep(0.005)


async def opened(path: Path) -> tuple[GridView, float]:
    POOL.close()
    start, view = time.perf_counter(), GridView(Shown(name=path.name, content=path))
    view.resize(640, 760)
    view.show()
    await until(lambda: view.table)
    view.repaint()
    return view, time.perf_counter() - start


async def measure(path: Path, rows: int, runs: int) -> bool:
    # The app has drawn text and tables long before it shows a sheet.
    (small := path.with_name("small.csv")).write_text("a,b\n1,2\n")
    (await opened(small))[0].deleteLater()
    ratios, stalls, memory = [], Stalls(), psutil.Process().memory_info().rss
    for run in range(runs):
        # Collecting among the window's objects would slow the library down.
        with without_collecting():
            start = time.perf_counter()
            python_calamine.CalamineWorkbook.from_path(path).get_sheet_by_index(0).to_python()
            alone = time.perf_counter() - start
        await stalls.take()
        memory = psutil.Process().memory_info().rss
        view, first = await opened(path)
        ratios.append(first / alone)
        print(f"The first screen took {first:.2f} s, and the library alone {alone:.2f} s.")
        if run < runs - 1:
            view.deleteLater()
    start, longest = time.perf_counter(), {"opening": await stalls.take()}
    await until(lambda: view.book and not view.book.is_glance)
    print(f"All rows were there {time.perf_counter() - start:.1f} s later.")
    longest["as the rest arrives"] = await stalls.take()
    assert view.table and view.pages[0].height == rows
    bar = view.table.verticalScrollBar()
    for step in range(101):
        bar.setValue(bar.maximum() * step // 100)
        await asyncio.sleep(0.01)
    longest["scrolling to the end"] = await stalls.take()
    QTest.keyClick(view.table, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    longest["selecting all"] = await stalls.take()
    print(f"Ratio: {statistics.median(ratios):.2f}, which must be at most {MOST_RATIO}.")
    print("Longest stall: " + ", ".join(f"{seconds * 1000:.0f} ms {name}" for name, seconds in longest.items()) + ".")
    print(f"The window's process grew by {(psutil.Process().memory_info().rss - memory) / 1e6:.0f} MB.")
    return statistics.median(ratios) <= MOST_RATIO and max(longest.values()) <= MOST_STALL


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    application = QApplication([])
    application.setQuitOnLastWindowClosed(False)
    apply_style(application)
    with tempfile.TemporaryDirectory() as folder, EventLoop(application) as loop:
        asyncio.set_event_loop(loop)
        write_ledger(path := Path(folder, "ledger.xlsx"), options.rows)
        return int(not loop.run_until_complete(measure(path, options.rows, options.runs)))


if __name__ == "__main__":
    raise SystemExit(main())
