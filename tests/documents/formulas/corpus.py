"""This module builds the workbook that the formulas in everyday.tsv are calculated in.

A line there has a formula, its right value as JSON, and where that came from. A formula in braces is an array formula.
To fill in new lines, run `python -m tests.documents.formulas.corpus SOFFICE` with a current LibreOffice. A value from
"definition" is model-labelled from the function's documented rules, where LibreOffice lacks it or differs from Excel.
"""

import datetime as dt
import io
import json
import subprocess
import sys
from pathlib import Path

import openpyxl.reader.excel
import xlsxwriter

from desktop_agent.documents.render import libreoffice

LINES = Path(__file__).with_name("everyday.tsv")
_SALES = [
    ("2024-01-15", "North", "Apples", 10, 120.5),
    ("2024-01-31", "South", "Pears", 4, 80.0),
    ("2024-02-10", "north", "Apples", 7, 300.25),
    ("2024-02-29", "East", "Plums", 12, 80.0),
    ("2024-03-05", "West", "Apple juice", 3, 45.99),
    ("2024-03-31", "South", "Pears", 9, 210.1),
    ("2024-12-31", "East", "Figs*", 1, -15.75),
    ("2025-01-01", "North", "Plums", 7, 139.65),
]


def lines() -> list[list[str]]:
    return [[*line.split("\t"), "", ""][:3] for line in LINES.read_text("utf-8").splitlines()]


def workbook(formulas: list[str]) -> bytes:
    book = xlsxwriter.Workbook(buffer := io.BytesIO(), {"use_future_functions": True, "in_memory": True})
    own, data, other = map(book.add_worksheet, ("F", "D", "My list"))
    columns = [{"header": name} for name in ("Date", "Region", "Item", "Qty", "Net amount")]
    rows = [((dt.date.fromisoformat(day) - dt.date(1899, 12, 30)).days, *rest) for day, *rest in _SALES]
    data.add_table("A1:E9", {"name": "Sales", "columns": columns, "data": rows})
    data.set_row(2, options={"hidden": True})
    data.write_column("G1", [0, 100, 250, 1000])
    data.write_column("H1", ["low", "fair", "good", "top"])
    data.write_column("I1", [1000, 250, 100, 0])
    data.write_column("J1", [1, "2", None, True, "x", 2.5])
    data.write_column("K1", [-1000, 300, 400, 500, 200])
    data.write_column("L1", [45292, 45400, 45600, 45800, 46000])
    data.write_row("A12", ["Q1", "Q2", "Q3", "Q4"])
    data.write_row("A13", [5, 15, 25, 35])
    other.write_column("A1", ["  Ann   Lee ", "ann.lee@example.com", "INV-2024-007", "o'neil mc-KAY", "Müller"])
    for number, month in enumerate(("Jan", "Feb", "Mar"), 1):
        book.add_worksheet(month).write("A1", number * 10)
    book.define_name("Rate", "=0.19")
    book.define_name("Amounts", "=D!$E$2:$E$9")
    book.define_name("Bands", "=D!$G$1:$H$4")
    for row, formula in enumerate(formulas):
        if formula.startswith("{"):
            own.write_array_formula(row, 0, row, 0, formula)
        else:
            own.write_formula(row, 0, formula)
    book.close()
    return buffer.getvalue()


def from_libreoffice(program: str, formulas: list[str]) -> dict[int, object]:
    libreoffice.find_libreoffice = lambda: Path(program)
    content = libreoffice.run_libreoffice(workbook(formulas), ".xlsx", "xlsx", recalculate=True)
    # Not the product's reader, which would fill in a missing value.
    reader = openpyxl.reader.excel.ExcelReader(io.BytesIO(content), read_only=True, data_only=True)
    reader.read()
    reader.wb._date_formats = reader.wb._timedelta_formats = set()
    return {row: cells[0] for row, cells in enumerate(reader.wb["F"].values)}


if __name__ == "__main__":
    known = lines()
    source = " ".join(subprocess.check_output([sys.argv[1], "--version"], text=True).split()[:2])
    for row, value in from_libreoffice(sys.argv[1], [line[0] for line in known]).items():
        if known[row][2] != "definition":
            known[row][1:] = json.dumps("" if value is None else value, ensure_ascii=False), source
    LINES.write_text("".join("\t".join(line) + "\n" for line in known), "utf-8")
