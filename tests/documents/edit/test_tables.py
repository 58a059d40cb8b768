from datetime import date, datetime
from decimal import Decimal

import openpyxl
import pytest

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.conversion import convert
from desktop_agent.documents.edit.grids import read_grid
from desktop_agent.documents.edit.tables import read_table


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ";\t|,")
@pytest.mark.parametrize("top", ["", "Export, March\r\n\r\n", "sep={}\r\n"])
def test_a_table_reads_the_same_however_it_was_saved(folder, encoding, separator, top):
    text = top.format(separator) + 'Id;Name;Sum\r\n007;"Müller, Jürgen";"1,50"\r\n;;\r\n008;Größe;2\r\n'
    (folder / "a.CSV").write_bytes(text.replace(";", separator).encode(encoding))
    table = read_table(folder / "a.CSV")
    assert table.columns == ["Id", "Name", "Sum"]
    assert table.rows == [["007", "Müller, Jürgen", "1,50"], ["008", "Größe", "2"]]
    assert any("Export" in note for note in table.notes) == ("Export" in top)


@pytest.mark.parametrize(("last", "rows", "note"), [("3,5", 2, "was left out"), ("9", 3, "was kept")])
def test_a_total_row_is_not_counted_twice(folder, last, rows, note):
    (folder / "a.csv").write_text(f"Name;Sum\nA;1,5\nB;2\nTotal;{last}\n")
    table = read_table(folder / "a.csv")
    assert (len(table.rows), len(table.numbers), note in table.notes[0]) == (rows, rows, True)


def test_a_sheet_keeps_the_zeros_of_its_formats_and_names_what_it_lacks(folder):
    workbook = openpyxl.Workbook()
    for row in (["Zip", "Sum", "Twice", "Other"], [1234, 12.5, "=B2*2", "=UNKNOWN(B2)"]):
        workbook.active.append(row)
    workbook.active["A2"].number_format, workbook.active["B2"].number_format = "00000", "0.00"
    workbook.save(folder / "a.xlsx")
    table = read_table(folder / "a.xlsx")
    assert list(map(str, table.rows[0])) == ["01234", "12.50", "25", "None"]
    assert "D2 was read as empty" in table.notes[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "no rows"), (b'a,b\n1,"2\n3,4\n', "row 2: a quotation mark"), (b"PK\x03\x04cut", "damaged")],
)
def test_a_bad_file_is_refused_with_the_cause(folder, content, cause):
    (folder / "a.csv").write_bytes(content)
    with pytest.raises(ToolError, match=cause):
        read_table(folder / "a.csv")


@pytest.mark.parametrize(
    ("texts", "numbers"),
    [
        (["1.234", "5,5"], ["1234", "5.5"]),
        (["1.234", "5.5"], ["1.234", "5.5"]),
        (["(1,200.00)", "$3", "4.50-", "−1.5 EUR"], ["-1200", "3", "-4.5", "-1.5"]),
        (["1\u202f234,5 €", "1’000", "12,5%", "0,125"], ["1234.5", "1000", "0.125", "0.125"]),
        (["1,23,456.00", "1.5E+3"], ["123456", "1500"]),
    ],
)
def test_the_column_settles_how_numbers_are_written(texts, numbers):
    assert convert(texts, "number", str) == (list(map(Decimal, numbers)), [])


def test_what_is_no_number_stays_and_is_named():
    texts = ["n/a", "1.2.3", "12 DR", "5k", "2024-03-15", "INV7"]
    assert convert(texts, "number", str) == (texts, list(range(6)))


def test_dates_in_many_spellings():
    texts = ["15/03/2024", "15.3.24", "2024-03-15", "March 15th, 2024", "15. März 2024", "15-Mar-24", "2024年3月15日"]
    assert convert(texts, "date", str) == ([date(2024, 3, 15)] * 7, [])
    assert convert(["1/2/2024 1:05 PM", "1/13/2024"], "date", str)[0][0] == datetime(2024, 1, 2, 13, 5)


@pytest.mark.parametrize(
    ("texts", "kind"), [(["1.234"], "number"), (["01/02/2024"], "date"), (["1/2/24", "13/1/24", "1/13/24"], "date")]
)
def test_what_stays_ambiguous_is_refused(texts, kind):
    with pytest.raises(ToolError, match=f"0: '{texts[0]}' could be .* Give the type"):
        convert(texts, kind, str)


def test_a_lone_semicolon_does_not_split_a_list_of_names(tmp_path):
    (path := tmp_path / "a.csv").write_text("name\nSmith; John\nAnna\nBen\n")
    assert read_grid(path, None, None, None, [])[0] == [["name"], ["Smith; John"], ["Anna"], ["Ben"]]
