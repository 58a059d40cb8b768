import zipfile
from datetime import date, datetime
from functools import partial

import openpyxl
import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from openpyxl.worksheet.table import Table

from desktop_agent.documents.edit.new_sheets import Sheet
from desktop_agent.documents.edit.values import Formula
from tests.documents.edit.samples import budget, parts, rewrite, rows_of

FIRST = "xl/worksheets/sheet1.xml"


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
    assert "(3)" in report["notes"][0]


def test_nothing_is_overwritten(run, book):
    before = book.read_bytes()
    with pytest.raises(SystemExit, match="already exists"):
        run("create", book.name, Sheet("A", ["A"], []))
    assert book.read_bytes() == before


def test_an_update_leaves_the_rest_byte_for_byte(run, book):
    before, look = parts(book), openpyxl.load_workbook(book).active["B3"].number_format
    report = run("update", book.name, {"costs!B3": 950.5, "Costs!C4": date(2024, 4, 2), "Costs!D5": "=Paid"})
    assert report["changed"] == ["Costs!B3: 900 → 950.5", "Costs!C4: 2024-03-01 → 2024-04-02", "Costs!D5: Open → =Paid"]
    changed = {name for name, content in parts(book).items() if content != before[name]}
    assert changed == {FIRST, "xl/worksheets/sheet2.xml", "xl/workbook.xml"}
    sheet = openpyxl.load_workbook(book).active
    assert (sheet["B3"].value, sheet["B3"].number_format, sheet["B6"].value) == (950.5, look, "=SUM(B3:B5)")
    assert (sheet["C4"].value, sheet["D5"].data_type) == (datetime(2024, 4, 2), "s")


def test_a_value_of_another_kind_than_its_cell_is_pointed_out(run, book):
    notes = run("update", book.name, {"Costs!B3": "950", "Costs!C3": 5})["notes"]
    assert "B3 held a number or date and now holds text" in notes[0]
    assert "C3 is formatted as a date" in notes[1]


def test_only_the_results_that_no_longer_hold_are_dropped(run, book):
    rewrite(book, FIRST, ("B5)</f><v></v>", "B5)</f><v>1420</v>"), ('")</f><v></v>', '")</f><v>3</v>'))
    rewrite(book, "xl/worksheets/sheet2.xml", ("<v></v>", "<v>17040</v>"))
    run("update", book.name, {"Costs!B3": 1})
    assert rows_of(book, data_only=True)[5] == ["Total", None, None, 3]
    assert rows_of(book, "Year's end", data_only=True) == [[None]]


def test_replacing_the_first_of_a_filled_formula_keeps_the_others(run, book):
    shared = ("<f>SUM(B3:B5)", '<f t="shared" si="0" ref="B6:D6">SUM(B3:B5)')
    rewrite(book, FIRST, shared, ('<f>COUNTIF(D3:D5,"Open")</f>', '<f t="shared" si="0"/>'))
    run("update", book.name, {"Costs!B6": 5}, replace_formulas=True)
    assert rows_of(book)[5] == ["Total", 5, None, "=SUM(D3:D5)"]


def test_a_new_row_joins_its_table_and_dates_follow_the_workbooks_calendar(run):
    workbook = openpyxl.Workbook()
    workbook.epoch = CALENDAR_MAC_1904
    for row in (["Cost", "Day"], [1]):
        workbook.active.append(row)
    workbook.active["A2"].number_format = "0.00"
    workbook.active.add_table(Table(displayName="Costs", ref="A1:B2"))
    workbook.save("a.xlsx")
    run("update", "a.xlsx", {"B3": date(2024, 3, 15), "A3": 2}, output="b.xlsx")
    sheet = openpyxl.load_workbook("b.xlsx").active
    assert rows_of("b.xlsx")[2] == [2, datetime(2024, 3, 15)]
    assert (sheet["A3"].number_format, sheet.tables["Costs"].ref, len(rows_of("a.xlsx"))) == ("0.00", "A1:B3", 2)
    with pytest.raises(SystemExit, match="heading of the table Costs"):
        run("update", "a.xlsx", {"A1": "Price"})


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"Costs!B6": 1}, "formula =SUM.*would be lost"),
        ({"Costs!B1": 1}, "Set A1 instead"),
        ({"B3": 1}, "There are: Costs, Year's end"),
        ({"Costs!B3:B4": 1}, "not one cell"),
        ({"Costs!B3": float("nan")}, "cannot hold"),
        ({"Costs!B3": "a\x00"}, "U.0000"),
    ],
)
def test_one_bad_cell_changes_nothing(run, book, cells, cause):
    before = book.read_bytes()
    with pytest.raises(SystemExit, match=cause):
        run("update", book.name, {"Costs!B4": 7} | cells)
    assert book.read_bytes() == before


def test_a_workbook_that_is_open_is_left_alone(run, book):
    book.with_name("~$budget.xlsx").touch()
    with pytest.raises(SystemExit, match="open in another program"):
        run("update", book.name, {"Costs!B4": 7})


def test_restructuring_says_what_would_be_lost(run, book):
    run("update", book.name, {"Costs!D3": "=text"})
    before = book.read_bytes()
    with pytest.raises(SystemExit, match="would lose: the styling of charts"):
        run("restructure", book.name, lambda workbook: workbook.create_sheet("New"))
    assert book.read_bytes() == before
    report = run("restructure", book.name, lambda workbook: workbook.create_sheet("New"), accept_loss=True)
    assert (report["lost"], openpyxl.load_workbook(book).sheetnames[-1]) == (["the styling of charts"], "New")
    assert openpyxl.load_workbook(book)["Costs"]["D3"].data_type == "s"


def test_a_printers_settings_do_not_stop_restructuring(run):
    openpyxl.Workbook().save("a.xlsx")
    links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    rewrite("a.xlsx", FIRST, ("</worksheet>", f'<pageSetup xmlns:r="{links}" r:id="rId1"/></worksheet>'))
    with zipfile.ZipFile("a.xlsx", "a") as archive:
        archive.writestr("xl/printerSettings/printerSettings1.bin", b"printer")
        archive.writestr(
            "xl/worksheets/_rels/sheet1.xml.rels",
            '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship '
            f'Id="rId1" Type="{links}/printerSettings" Target="../printerSettings/printerSettings1.bin"/>'
            "</Relationships>",
        )
    assert "printer" in str(run("restructure", "a.xlsx", lambda workbook: workbook.create_sheet("New")))
    assert openpyxl.load_workbook("a.xlsx").sheetnames == ["Sheet", "New"]


def test_a_number_too_large_for_its_date_format_can_be_corrected(run):
    book = openpyxl.Workbook()
    book.active.cell(1, 1, 20240315).number_format = "yyyy-mm-dd"
    book.save("a.xlsx")
    run("update", "a.xlsx", {"A1": date(2024, 3, 15)})
    assert openpyxl.load_workbook("a.xlsx").active["A1"].value == datetime(2024, 3, 15)
