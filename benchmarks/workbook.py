"""Time edit_workbook on a workbook with many formulas, beside LibreOffice converting it. The manual has the figures.

The edit changes a rate that every formula depends on. Its time runs from preparing the call to the file being written,
with the approval's preview. The two take turns in one run, so that a busy machine slows both alike.
"""

import argparse
import asyncio
import io
import os
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import psutil
import xlsxwriter

from desktop_agent.core.protocol.tool import Batch, SubAgentTask
from desktop_agent.documents.formats.sheets.workbook import sheets_of
from desktop_agent.documents.pool import POOL
from desktop_agent.documents.render.libreoffice import run_libreoffice
from desktop_agent.features.office.tools.edit_workbook import EditWorkbook
from desktop_agent.packs.store import Packs
from desktop_agent.workspace.paths.judging import Places

OLD_RATE, NEW_RATE = 0.19, 0.21
FORMULAS_A_ROW = 5
# Each changes the rate. The second also writes to the large sheet.
EDITS = {"the rate": {"Summary!B1": NEW_RATE}, "the rate and a row": {"Summary!B1": NEW_RATE, "Orders!H2": 1}}


def orders(formulas: int) -> tuple[bytes, float]:
    """Return a workbook with its results saved, and its total at the new rate."""
    book = xlsxwriter.Workbook(buffer := io.BytesIO(), {"in_memory": True})
    book.calc_on_load = False
    summary, sheet = book.add_worksheet("Summary"), book.add_worksheet("Orders")
    money, chance = book.add_format({"num_format": "#,##0.00"}), random.Random(1)
    prices = {f"Item {number}": float(chance.randrange(1, 500)) for number in range(200)}
    summary.write_row("A1", ["Rate", OLD_RATE])
    summary.write_column("D1", list(prices))
    summary.write_column("E1", list(prices.values()))
    sheet.write_row("A1", ["Item", "Quantity", "Price with tax", "Amount", "Size", "Fee", "Balance"])
    balance = expected = 0.0
    for row in range(2, formulas // FORMULAS_A_ROW + 2):
        item, quantity = chance.choice(list(prices)), chance.randrange(1, 20)
        amount = (price := round(prices[item] * (1 + OLD_RATE), 2)) * quantity
        balance += amount + (fee := min(25, amount / 100))
        expected += (new := round(prices[item] * (1 + NEW_RATE), 2) * quantity) + min(25, new / 100)
        sheet.write_row(f"A{row}", [item, quantity])
        lookup = f"VLOOKUP(A{row},Summary!$D$1:$E$200,2,FALSE)"
        sheet.write_formula(f"C{row}", f"=ROUND({lookup}*(1+Summary!$B$1),2)", money, price)
        sheet.write_formula(f"D{row}", f"=B{row}*C{row}", money, amount)
        sheet.write_formula(f"E{row}", f'=IF(D{row}>1000,"large","small")', None, "large" if amount > 1000 else "small")
        sheet.write_formula(f"F{row}", f"=MIN(25,D{row}/100)", money, fee)
        sheet.write_formula(f"G{row}", f"={f'G{row - 1}+' * (row > 2)}D{row}+F{row}", money, balance)
    summary.write_formula("B2", "=MAX(Orders!G:G)", money, balance)
    book.close()
    return buffer.getvalue(), expected


async def edit(folder: Path, cells: dict[str, float]) -> None:
    tool = EditWorkbook(Places(), Packs(folder / "packs", os.environ.copy))
    batch = Batch(workspace=folder, seen={}, journal_folder=Path(tempfile.mkdtemp(dir=folder.parent)))
    action = tool.prepare({"path": "orders.xlsx", "cells": cells}, batch)
    assert not isinstance(action.run, SubAgentTask)
    await action.run(lambda text: None)


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Return the seconds on the clock, and those of the processor in this process and all that it started."""

    def processor() -> float:
        own = psutil.Process()
        return sum(sum(each.cpu_times()[:4]) for each in (own, *own.children(recursive=True)))

    began, used = time.perf_counter(), processor()
    work()
    return time.perf_counter() - began, processor() - used


def measure(folder: Path, formulas: int, rounds: int, what: str) -> float:
    content, expected = orders(formulas)
    ours, theirs = [], []
    for _ in range(rounds):
        (folder / "orders.xlsx").write_bytes(content)
        ours.append(timed(lambda: asyncio.run(edit(folder, EDITS[what]))))
        theirs.append(timed(lambda: run_libreoffice(content, ".xlsx", "xlsx", recalculate=True)))
    total = next(sheets_of((folder / "orders.xlsx").read_bytes())[0]).rows[1][1].stored
    assert isinstance(total, float) and abs(total - expected) < 0.01, (total, expected)
    (clock, processor), (other_clock, other) = (map(statistics.median, zip(*it, strict=True)) for it in (ours, theirs))
    print(
        f"{formulas:,} formulas, {what}: edit_workbook {clock:.2f} s ({processor:.2f} s of processor), "
        f"LibreOffice {other_clock:.2f} s ({other:.2f} s). That is {other_clock / clock:.1f} times as fast "
        f"({other / processor:.1f})."
    )
    return float(processor)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--formulas", type=int, default=50_000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--growth", type=int, default=10, help="how many times larger the second workbook is")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as top:
        folder, (small, _) = Path(top).resolve() / "workspace", orders(50)
        folder.mkdir()
        # This starts the worker, and makes LibreOffice's profile.
        (folder / "orders.xlsx").write_bytes(small)
        asyncio.run(edit(folder, EDITS["the rate"]))
        if not run_libreoffice(small, ".xlsx", "xlsx"):
            sys.exit("This benchmark needs LibreOffice.")
        *_, first = (measure(folder, options.formulas, options.rounds, what) for what in EDITS)
        if options.growth > 1:
            second = measure(folder, options.formulas * options.growth, 1, list(EDITS)[-1])
            print(f"{options.growth} times the size took {second / first:.1f} times the processor's time.")
    POOL.close()


if __name__ == "__main__":
    main()
