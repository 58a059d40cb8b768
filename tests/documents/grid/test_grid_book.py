"""A workbook becomes pages of cells as its sheets show them, with what a person would call its changes."""

import io

import openpyxl
import pytest
import xlsxwriter
from openpyxl.styles import Font, PatternFill
from openpyxl.styles.colors import Color

from desktop_agent.documents.grid import job
from desktop_agent.documents.grid.reading import GLANCE_ROWS

HEAD = ["Item", "Amount", "Place"]
ROWS = [["Rent", 1000, "Leeds"], ["Power", 320, "York"], ["Paper", 100, "Hull"], ["Desks", 40, "Bath"]]


def saved(book):
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def costs(rows):
    last = len(rows) + 1
    return saved(workbook(Costs=[HEAD, *rows, ["Total", f"=SUM(B2:B{last})"]], Sum=[["All", f"=Costs!B{last + 1}"]]))


def compared(before, after, name="a.xlsx"):
    return job.read(before + after, name, split=len(before))


def listed(book):
    return [(each.kind, each.sheet, each.row + 1, each.before, each.after) for each in book.changes]


def texts(page):
    return [[page.box(row, at).text for at in range(len(page.columns))] for row in range(page.height)]


def test_cells_have_their_formats_and_theme_colours():
    book = workbook(Costs=[["Title"], [1420.5, 0.25, "=1/3"]])
    sheet = book["Costs"]
    sheet["A1"].font, sheet["A2"].number_format, sheet["B2"].number_format = (
        Font(b=True, color="FF0000"),
        "#,##0.00",
        "0%",
    )
    sheet["A1"].fill = PatternFill("solid", fgColor=Color(theme=4, tint=0.7999816888943144))
    sheet.merge_cells("A1:C1")
    sheet.column_dimensions["A"].width, sheet.sheet_view.rightToLeft, sheet.freeze_panes = 30, True, "A2"
    read = job.read(saved(book), "a.xlsx")
    page = read.pages[0]
    look = read.looks[page.box(0, 0).look]
    assert texts(page)[1] == ["1,420.50", "25%", "0.3333333333"]
    assert (look.bold, look.ink, look.fill) == (True, "#ff0000", "#dce6f2")
    assert (page.area_at(0, 1), page.columns[0][1], page.right_to_left, page.heading) == ((0, 0, 0, 2), 30, True, 0)


def test_hidden_rows_and_columns_are_left_out_unless_they_change():
    def version(amount):
        book = workbook(Costs=[HEAD, ["Rent", amount, "Leeds"], *ROWS[1:]])
        book["Costs"].row_dimensions[2].hidden = book["Costs"].column_dimensions["B"].hidden = True
        return saved(book)

    page = job.read(version(1), "a.xlsx").pages[0]
    assert texts(page)[:2] == [["Item", "Place"], ["Power", "York"]]
    assert (page.number_of(1), page.index_of(3), page.hidden_rows, page.hidden_columns) == (2, 2, 1, 1)
    assert texts(compared(version(1), version(2)).pages[0])[1] == ["Rent", "2", "Leeds"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", b'sep=;\r\nName;Sum\r\n"A;B";007,50\r\n'),
        ("a.tsv", b"Name\tSum\nA;B\t007,50\n"),
        (
            "a.xls",
            b"<html><table><tr><th>Name</th><th>Sum</th></tr><tr><td>A;B</td><td>007,50</td></tr></table></html>",
        ),
    ],
)
def test_tables_keep_their_text(name, content):
    assert texts(job.read(content, name).pages[0]) == [["Name", "Sum"], ["A;B", "007,50"]]


def test_results_are_told_from_cells_that_were_set():
    book = compared(costs(ROWS), costs([ROWS[0], ["Power", 370, "York"], *ROWS[2:]]))
    assert listed(book) == [
        ("set", "Costs", 3, "320", "370"),
        ("result", "Costs", 6, "1460", "1510"),
        ("result", "Sum", 1, "1460", "1510"),
    ]
    assert [each.label for each in book.changes] == ["Power, Amount", "Total, Amount", "All"]


def test_an_inserted_row_marks_only_itself():
    book = compared(costs(ROWS), costs([ROWS[0], ["Ink", 0, "Ely"], *ROWS[1:]]))
    assert listed(book) == [("added", "Costs", 3, "", "Ink · 0 · Ely")]


def test_a_removed_row_is_marked_in_the_earlier_version():
    book = compared(costs(ROWS), costs([ROWS[0], *ROWS[2:]]))
    assert listed(book)[0] == ("removed", "Costs", 3, "Power · 320 · York", "")
    assert (book.earlier[0].box(2, 0).mark, book.pages[0].box(2, 0).mark) == ("set", None)


def test_sorting_is_said_and_hides_no_edit():
    book = compared(costs(ROWS), costs(sorted([*ROWS[:3], ["Desks", 40, "Ely"]])))
    assert (book.events, listed(book)) == ([("sorted", "Costs", "")], [("set", "Costs", 2, "Bath", "Ely")])


def test_one_new_value_among_equal_rows_is_one_change():
    book = compared(b"0\n1\n0\n0\n0\n", b"0\n0\n0\n0\n0\n", "a.csv")
    assert (listed(book), book.events) == ([("set", "", 2, "1", "0")], [])


def test_an_inserted_or_removed_column_marks_only_itself():
    narrow = saved(workbook(Costs=[HEAD, ROWS[0], ["Total", "=SUM(B2:B2)"]]))
    wide = saved(
        workbook(Costs=[["Item", "Code", *HEAD[1:]], ["Rent", "R", *ROWS[0][1:]], ["Total", None, "=SUM(C2:C2)"]])
    )
    assert listed(compared(narrow, wide)) == [("set", "Costs", 1, "", "Code"), ("set", "Costs", 2, "", "R")]
    book = compared(wide, narrow)
    assert (book.changes, book.events, book.earlier[0].box(1, 1).mark) == ([], [("column", "Costs", "Code")], "set")


def test_a_change_that_rounding_hides_is_listed_with_its_digits():
    def version(value):
        book = workbook(Costs=[[value]])
        book["Costs"]["A1"].number_format = "0"
        return saved(book)

    assert listed(compared(version(1.1), version(1.2))) == [("set", "Costs", 1, "1.1", "1.2")]


def test_sheets_that_come_go_or_are_renamed_are_said():
    book = compared(saved(workbook(Old=ROWS, Gone=[[1]])), saved(workbook(New=ROWS, Fresh=[[2]])))
    assert book.events == [("renamed", "New", "Old"), ("added", "Fresh", ""), ("removed", "Gone", "")]


def test_a_diff_marks_cells_unless_the_file_is_new():
    told = [["Costs", "B3", "300", "320"], ["Costs", "B6", "1440 [=SUM(B2:B5)]", "1460 [=SUM(B2:B5)]"]]
    book = job.read(costs(ROWS), "a.xlsx", told=told)
    assert listed(book) == [("set", "Costs", 3, "300", "320"), ("result", "Costs", 6, "1440", "1460")]
    assert not job.read(saved(workbook(A=[[1]])), "a.xlsx", told=[["A", "A1", "", "1"]]).is_compared


def test_a_damaged_earlier_version_leaves_the_later_one_on_show():
    book = compared(b"PK\x03\x04", costs(ROWS))
    assert ("damaged" in book.uncompared, book.is_compared, texts(book.pages[0])[0]) == (True, False, HEAD)


def test_a_glance_never_shows_a_total_of_the_first_rows_alone(monkeypatch):
    monkeypatch.setattr(job, "_SMALL_FILE", 0)
    with xlsxwriter.Workbook(buffer := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["=SUM(A2:A301)", *[1] * 300])
    glance, whole = (job.read(buffer.getvalue(), "a.xlsx", glance=each).pages[0] for each in (True, False))
    assert (glance.height, texts(glance)[0], whole.height, texts(whole)[0]) == (GLANCE_ROWS, ["…"], 301, ["300"])


def test_a_table_past_the_limit_says_so_and_gains_no_rows(monkeypatch):
    monkeypatch.setattr(job, "MOST_CHARACTERS", 0)
    rest = b"".join(b"%d,some words\n" % number for number in range(5000))
    book = compared(b"a,b\n" + rest, b"a," + b"b" * 500 + b"\n" + rest, "a.csv")
    assert (book.pages[0].is_cut, dict(book.counts)) == (True, {"set": 1})


def test_a_vast_merged_area_is_kept_once():
    book = workbook(Costs=[["Title"]])
    book["Costs"]["T90000"] = "End"
    book["Costs"].merged_cells.add("A1:S80000")
    page = job.read(saved(book), "a.xlsx").pages[0]
    assert (len(page.tiles), page.area_at(70_000, 17), page.box(89_999, 19).text) == (2, (0, 0, 79_999, 18), "End")
