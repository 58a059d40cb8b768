from functools import partial

import openpyxl
import pytest

from desktop_agent.documents.edit.new_sheets import Sheet
from desktop_agent.documents.edit.values import Formula
from tests.documents.edit.samples import budget


@pytest.fixture
def run(skill):
    return partial(skill, "spreadsheets")


@pytest.fixture
def book(folder):
    budget(folder / "budget.xlsx")
    return folder / "budget.xlsx"


def test_text_stays_text_in_a_workbook(run):
    texts = ["=1+1", "+49 30", "-x", "@a", "007", "1,50", "2024-03-15", "#N/A"]
    rows = [[text] for text in texts] + [[12345678901234567890], [Formula('=IFS(A2,"IFS(")')]]
    run("create", "a.xlsx", Sheet("A", ["=Head"], rows))
    cells = [(cell.value, cell.data_type) for cell in openpyxl.load_workbook("a.xlsx").active["A"]]
    assert cells[:-1] == [(text, "s") for text in ("=Head", *texts, "12345678901234567890")]
    assert cells[-1] == ('=_xlfn.IFS(A2,"IFS(")', "f")


def test_text_stays_text_in_a_csv_file(run, folder):
    report = run("create", "a.csv", Sheet("A", ["=A", "B", "C"], [["@x", -5, "-1,5"], ["-1+2", 1e-7, "007"]]))
    assert (folder / "a.csv").read_text("utf-8-sig") == "'=A,B,C\n'@x,-5,\"-1,5\"\n'-1+2,0.0000001,007\n"
    assert "(3 cells)" in report["notes"][0]


def test_nothing_is_overwritten(run, book):
    before = book.read_bytes()
    with pytest.raises(SystemExit, match="already exists"):
        run("create", book.name, Sheet("A", ["A"], []))
    assert book.read_bytes() == before
