import datetime as dt
import io
import re
import zipfile

import openpyxl
import pytest
import xlsxwriter

from desktop_agent.documents.formats.sheets.workbook import read_workbook
from desktop_agent.documents.formulas.results import recalculate

SHEET = "xl/worksheets/sheet1.xml"


def written(cells, more=None, *, is_saved=True, **options):
    """A formula with its saved result is a pair. One alone has no result."""
    book = xlsxwriter.Workbook(buffer := io.BytesIO(), {"in_memory": True, "use_future_functions": True} | options)
    book.calc_on_load, sheet = not is_saved, book.add_worksheet("S")
    for name, value in cells.items():
        if isinstance(value, tuple):
            sheet.write_formula(name, value[0], None, value[1])
        elif str(value).startswith("=") and is_saved:
            sheet.write_formula(name, value, None, "")
        else:
            sheet.write(name, value)
    if more:
        more(book, sheet)
    book.close()
    return buffer.getvalue()


def part(content, name=SHEET):
    return zipfile.ZipFile(io.BytesIO(content)).read(name).decode()


def changed(content, change, name=SHEET):
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(buffer := io.BytesIO(), "w") as new:
        for each in old.namelist():
            new.writestr(each, change(old.read(each).decode()) if each == name else old.read(each))
    return buffer.getvalue()


def after(content, *touched):
    """Return what recalculating gives, and the saved values as another library reads them."""
    done = recalculate(content, "a.xlsx", [("S", each) for each in touched] if touched else None)
    sheet = openpyxl.load_workbook(io.BytesIO(done.content), data_only=True)["S"]
    return done, {cell.coordinate: cell.value for row in sheet for cell in row if cell.value is not None}


def test_only_what_the_edit_bears_on_is_calculated_and_it_is_reported_as_the_sheet_shows_it():
    def money(book, sheet):
        sheet.write_formula("B2", "=B1*Rate", book.add_format({"num_format": "$0.00"}), 1)
        book.define_name("Rate", "=S!$A$2")

    cells = {"A1": 5, "A2": 0.5, "B1": ("=SUM(A1:A1)*2", 2), "C1": ("=MYMACRO(A2)", 7), "C2": ("=A2+1", 99)}
    done, values = after(written(cells, money), "A1")
    assert [str(each) for each in done.changed] == ["S!B1: 2 → 10", "S!B2: $1.00 → $5.00"]
    assert (values["C1"], values["C2"], done.uncalculated, done.notes) == (7, 99, (), ())
    assert "fullCalcOnLoad" not in part(done.content, "xl/workbook.xml")


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("=MYMACRO(A1)", "MYMACRO"),
        ("=A1+[1]Rates!A1", "another file"),
        ("=A1+B1", "its own result"),
        ("=A1+RAND()", "RAND"),
        ('=A1+"1/2/2024"', "each country"),
        ('=TEXT(A1,"TT.MM.JJJJ")', "rare form"),
        ("=VLOOKUP(A1,{9;1;7},1)", "not sorted"),
        ("=MATCH(A1*0.06+0.3,{0.6000000000000001;0.6000000000000002},0)", "remainder of rounding"),
        ("=SUMPRODUCT(IF(A1:A2>1,1,0))", "array formula"),
        ("=MATCH(1,(A1:A2=5)*1,0)", "array formula"),
        ("=COUNTA(UNIQUE(A1:A2))", "rare form"),
        ("=A1+Gone!A1", "Gone"),
        ("=SUM(A1*SEQUENCE(1000000,100))", "cells at once"),
        ("=A1+(", "not written as Excel"),
    ],
)
def test_what_cannot_be_trusted_loses_its_result_with_all_that_depends_on_it(formula, cause):
    cells = {"A1": 5, "B1": (formula, 7), "C1": ("=IFERROR(B1,0)", 7), "D1": ("=SUM(C:C)", 7), "E1": ("=A1", 7)}
    done, values = after(written(cells), "A1")
    assert values == {"A1": 5, "E1": 5} and done.uncalculated == ("S!B1", "S!C1", "S!D1")
    assert cause in done.notes[0] and 'fullCalcOnLoad="1"' in part(done.content, "xl/workbook.xml")
    assert f"| (not calculated) [{formula[:3]}" in read_workbook(done.content).text


def test_references_that_are_worked_out_follow_any_edit():
    cells = {"A1": 1, "A2": 2, "A3": 4, "B1": "x", "B2": "x", "B3": "x"}
    cells |= {"C1": ('=INDIRECT("A"&3)', 0), "C2": ("=SUM(OFFSET(A1,1,0,2))", 0), "C3": ('=SUMIF(B1:B3,"x",A1)', 0)}
    _, values = after(written(cells), "A3")
    assert [values[name] for name in ("C1", "C2", "C3")] == [4, 6, 7]


def test_a_result_never_mixes_today_with_the_day_of_saving():
    content = written({"A1": 45000, "B1": ("=TODAY()", 45001), "C1": ("=B1-A1", 1), "D1": 1, "E1": ("=D1", 0)})
    assert after(content, "A1")[1]["C1"] >= (dt.date.today() - dt.date(2023, 3, 16)).days
    assert after(content, "D1")[1]["B1"] == 45001


def test_a_saved_result_that_disagrees_stops_formulas_of_that_shape():
    cells = {"A1": 1.5, "A2": 2.5, "B1": ('=A1&""', "1,5"), "B2": ('=A2&""', "2,0")}
    assert after(written(cells), "A2")[0].uncalculated == ("S!B2",)


@pytest.mark.parametrize("step", [1, -1])
def test_a_long_chain_is_followed_in_either_direction_and_a_long_list_is_cut_with_a_word(step):
    cells = {f"A{row}": (f"=A{row - step}+1", 0.5) for row in range(2, 3002)}
    cells |= {"A1": 0, "A3002": 0, "B1": ("=MAX(A:A)", 1)}
    done, values = after(written(cells), "A1" if step > 0 else "A3002")
    assert values["B1"] == 3000 and "B1" in [each.cell for each in done.changed]
    assert len(done.changed) == 1000 and "2,001 more" in done.notes[0]


def test_ranges_that_grow_down_the_sheet_see_only_the_rows_so_far():
    cells = {f"A{row}": row % 3 for row in range(1, 61)}
    cells |= {f"B{row}": f"=COUNTIF(A$1:A{row},A{row})*1000+SUM(A$1:A{row})" for row in range(1, 61)}
    _, values = after(written(cells))
    right = [(row + 2) // 3 * 1000 + sum(each % 3 for each in range(row + 1)) for row in range(1, 61)]
    assert [values[f"B{row}"] for row in range(1, 61)] == right


def test_filled_formulas_are_told_from_those_that_only_look_alike():
    cells = {f"A{row}": row for row in range(1, 5)}
    cells |= {"B1": '=A1&"A1"', "B2": '=A2&"A2"', "C1": "=SUM(3:3)", "C2": "=SUM(4:4)", "D1": "=a1*5%", "D2": "=a1*5%"}
    cells |= {"E1": "=A1", "E2": "=A1", "F1": "=SUM(A$1:A1)", "F2": "=X"}

    cells |= {"G1": "=SUM(S!A1:S!A1)", "G2": "=SUM(S!A1:S!A2)", "H1": "=YTD1", "H2": "=YTD2"}

    def names(book, sheet):
        book.defined_names += [["YTD1", -1, "10", False], ["YTD2", -1, "20", False]]

    def shared(xml):
        xml = xml.replace("<f>SUM(A$1", '<f t="shared" si="0" ref="F1:F2">SUM(A$1')
        return xml.replace("<f>X</f>", '<f t="shared" si="0"/>')

    _, values = after(changed(written(cells, names), shared))
    assert [values[f"{column}2"] for column in "BCDEFGH"] == ["2A2", 4, 0.05, 1, 3, 3, 20]


def test_an_ordinary_formula_takes_its_own_row_and_an_array_formula_takes_all():
    def arrays(book, sheet):
        sheet.write_array_formula("C1:C4", "{=A1:A3*10}")

    _, values = after(written({"A1": 1, "A2": 2, "A3": 3, "B2": "=SUM(A1:A3*10)", "B9": "=A1:A3"}, arrays))
    assert [values[name] for name in ("B2", "B9", "C1", "C3", "C4")] == [20, "#VALUE!", 10, 30, "#N/A"]


def spilling(count, **cells):
    def spill(book, sheet):
        sheet.write_dynamic_array_formula("B1:B2", "=SEQUENCE(A1)", None, 1)
        sheet.write("B2", 2)

    return written({"A1": count, "C1": ("=SUM(ANCHORARRAY(B1))", 3), "D1": ("=B4", 0.5)} | cells, spill)


def test_a_spill_grows_and_shrinks_and_never_overwrites():
    done, values = after(spilling(4), "A1")
    assert (values["B4"], values["C1"], values["D1"]) == (4, 10, 4) and 'ref="B1:B4"' in part(done.content)
    done, values = after(spilling(1), "A1")
    assert "B2" not in values and [str(each) for each in done.changed] == ["S!C1: 3 → 1", "S!B2: 2 → (empty)"]
    done, values = after(spilling(4, B3="mine"), "A1")
    assert values["B3"] == "mine" and "B2" not in values and done.uncalculated == ("S!B1", "S!C1")


def test_subtotals_skip_filtered_rows_and_each_other_and_a_table_row_reads_its_own_cells():
    def table(book, sheet):
        columns = [{"header": "Qty"}, {"header": "Twice #", "formula": "=T[[#This Row],[Qty]]*2"}]
        sheet.add_table("D1:E3", {"name": "T", "columns": columns, "data": [[3], [4]]})
        sheet.autofilter("A1:A4")
        sheet.filter_column("A", "x != 2")
        sheet.set_row(2, options={"hidden": True})

    cells = {"A1": "n", "A2": 1, "A3": 2, "A4": 4, "A5": "=SUBTOTAL(9,A2:A4)", "A6": "=SUBTOTAL(9,A:A)"}
    _, values = after(written(cells | {"G1": "=SUM(T[Twice '#])"}, table))
    assert (values["A5"], values["A6"], values["G1"]) == (5, 5, 14)


def test_dates_follow_the_1904_system():
    cells = {"A1": "=DATE(1904,1,3)+0", "A2": "=YEAR(0)", "A3": "=WEEKDAY(0)", "A4": '=TEXT(1,"yyyy-mm-dd")'}
    assert list(after(written(cells, date_1904=True))[1].values()) == [2, 1904, 6, "1904-01-02"]


def test_precision_as_displayed_and_data_tables_are_left_to_excel():
    content = written({"A1": 1, "B1": ("=A1/3", 1), "A2": 5, "B2": ("=X", 9)})
    content = changed(content, lambda xml: xml.replace("<f>X</f>", '<f t="dataTable" ref="B2" r1="A1"/>'))
    assert after(content, "A1")[0].uncalculated == ("S!B2",)
    rounded = changed(content, lambda xml: xml.replace("<calcPr", '<calcPr fullPrecision="0"'), "xl/workbook.xml")
    assert after(rounded, "A1")[1] == {"A1": 1, "A2": 5}


@pytest.mark.parametrize(
    "change",
    [
        lambda xml: re.sub(r"<(/?)(?=\w)", r"<\1x:", xml).replace("xmlns=", "xmlns:x="),
        lambda xml: re.sub(r' r="\w+"', "", xml),
        lambda xml: xml.replace("><", ">\n <!-- -->\n <").replace('"', "'").replace("'<&'", '"<&"'),
    ],
)
def test_sheets_are_calculated_however_their_xml_is_written(change):
    content = written({"A1": 2, "B1": "=A1*2", "C1": "=B1&CHAR(60)&CHAR(32)"})
    assert after(changed(content, change))[1] == {"A1": 2, "B1": 4, "C1": "4< "}


def test_a_charts_own_figures_follow_its_cells():
    def chart(book, sheet):
        (drawn := book.add_chart({"type": "line"})).add_series({"values": "=S!$B$1:$B$2"})
        sheet.insert_chart("D1", drawn)

    done, _ = after(written({"A1": 4, "B1": ("=A1*2", 1), "B2": 3}, chart), "A1")
    assert re.findall("<c:v>(.*?)<", part(done.content, "xl/charts/chart1.xml")) == ["8", "3"]


def test_reading_calculates_placeholders_and_results_that_were_left_stale():
    cells = {"A1": 2, "B1": "=A1*2", "C1": "=MYMACRO(A1)", "D1": ("=A1+1", 77)}
    document = read_workbook(written(cells, is_saved=False))
    assert "| 4 [=A1*2] | (not calculated) [=MYMACRO(A1)] | 3 [=A1+1] |" in document.text
    assert "were calculated" in " ".join(document.notes) and "S!C1" in " ".join(document.notes)
    saved = written({"A1": 2, "B1": ("=A1*2", 77)})
    assert "| 77 [" in read_workbook(saved).text and not read_workbook(saved).notes
    manual = '<calcPr calcMode="manual" calcOnSave="0"'
    assert "| 4 [" in read_workbook(changed(saved, lambda xml: xml.replace("<calcPr", manual), "xl/workbook.xml")).text


RARE = {"A1": 10, "B1": '=CONVERT(A1,"mi","km")', "C1": "=B1*2", "D1": '=HEX2DEC("FF")'}


def test_rare_functions_are_left_to_excel_without_libreoffice():
    assert after(written(RARE))[0].uncalculated == ("S!B1", "S!C1", "S!D1")


def test_rare_functions_are_calculated_where_libreoffice_confirms_them(libreoffice):
    assert after(written(RARE))[1] == pytest.approx({"A1": 10, "B1": 16.09344, "C1": 32.18688, "D1": 255})
