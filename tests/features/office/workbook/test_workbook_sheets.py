"""New workbooks look finished, and sheets, formats and charts come out as they were asked for."""

import re
import subprocess
from datetime import datetime

import pytest
from openpyxl.workbook.defined_name import DefinedName

from desktop_agent.documents.edit.tables import read_table
from tests.documents.edit.samples import parts

RECEIPTS = [["Date", "Shop", "Amount"]] + [[{"date": f"2026-03-{n:02}"}, f"Shop {n}", n * 1e5 + 0.5] for n in (1, 2, 3)]


async def test_receipts_become_a_finished_workbook_in_one_call(book):
    cells = {"D1": "Twice", "D2:D4": {"formula": "C2*2"}}
    chart = {"type": "bar", "labels": "Shop", "values": "Twice"}
    report = await book.edit(sheet="Receipts", add_rows=RECEIPTS, cells=cells, totals=["Amount"], chart=chart)
    sheet = book.sheet("Receipts")
    assert "Receipts!C5: 600,001.50" in report
    assert (sheet.freeze_panes, sheet["D1"].font.b, sheet["C5"].font.b, sheet["A5"].value) == (
        "A2",
        True,
        True,
        "Total",
    )
    assert [cell.number_format for cell in sheet[4]] == ["yyyy-mm-dd", "General", "#,##0.00", "#,##0.00"]
    assert sheet.column_dimensions["C"].width > len("600,001.50")
    assert re.findall("<c:v>(.*?)<", book.text("xl/charts/chart1.xml")) == [
        *("Twice", "Shop 1", "Shop 2", "Shop 3"),
        *("200001", "400001", "600001"),
    ]


@pytest.mark.parametrize("edit", [{"cells": {"Costs!A1": 5}}, {"add_rows": [["Tea", 5]]}, {"sort": ["Cost"]}])
async def test_a_misspelt_name_makes_no_new_workbook(book, edit):
    book.desk.put("budget.xlsx", "x")
    book.path = book.path.with_name("budgte.xlsx")
    assert "Did you mean: budget.xlsx?" in await book.refusal(**edit)
    await book.edit(add_sheets=["Costs"], cells={"B4": 5})
    assert book.sheet("Costs")["B4"].value == 5


async def test_empty_arguments_that_a_model_fills_in_do_nothing(costs):
    empty = {"sort": [], "chart": {}, "formats": None, "sheet": "", "insert_rows": "", "rename_sheets": "{}"}
    await costs.edit(cells='{"Costs!B3": 1}', **empty)
    assert (costs.rows()[2][1], len(costs.sheet()._charts)) == (1, 1)


async def test_a_format_changes_only_what_it_names(costs):
    formats = [
        {"range": "A2:B2", "italic": True, "color": "red", "align": "center", "wrap": True},
        {"range": "Cost", "number_format": '#,##0.0000 "dollars"'},
        {"range": "D:D", "fill": "#EEEEEE", "width": 30},
    ]
    await costs.edit(sheet="Costs", formats=formats)
    sheet = costs.sheet()
    assert (sheet["A2"].font.b, sheet["A2"].font.i, sheet["A2"].font.color.rgb) == (True, True, "FFFF0000")
    assert (sheet["A2"].fill.fgColor.rgb[2:], sheet["B2"].alignment.wrap_text) == ("FFE699", True)
    assert {cell.number_format for (cell,) in sheet["B3:B6"]} == {'#,##0.0000 "dollars"'}
    assert sheet.column_dimensions["B"].width > 17
    assert (sheet["D4"].fill.fgColor.rgb, sheet.column_dimensions["D"].width) == ("FFEEEEEE", 30)
    assert "not a number format" in await costs.refusal(formats={"range": "Costs!B3", "number_format": "0 dollars"})
    assert "not a colour" in await costs.refusal(formats={"range": "Costs!B3", "fill": "nice"})


async def test_a_column_widens_for_a_result_that_outgrew_it(book):
    book.holds([1, "=A1*1000"], change=lambda sheet: setattr(sheet["B1"], "number_format", "#,##0.00"))
    await book.edit(cells={"A1": 123456})
    assert book.sheet().column_dimensions["B"].width > 13.1


async def test_a_renamed_sheet_is_renamed_everywhere(costs):
    await costs.edit(rename_sheets={"Costs": "Q1 '24 costs"})
    assert costs.rows("Year's end") == [["='Q1 ''24 costs'!B6*12"]]
    assert "'Q1 ''24 costs'!$B$3" in costs.text("xl/charts/chart1.xml")
    assert "already" in await costs.refusal(rename_sheets={"Year's end": "q1 '24 COSTS"})
    assert "cannot name a sheet" in await costs.refusal(add_sheets=["a/b"])


async def test_a_sheet_is_deleted_whole_unless_something_refers_to_it(costs):
    assert "the formula in Year's end!A1 refers to it" in await costs.refusal(delete_sheets=["Costs"])
    assert "must keep one sheet" in await costs.refusal(delete_sheets=["Costs", "Year's end"])
    await costs.edit(cells={"Year's end!A1": "Left"}, delete_sheets=["Costs"])
    assert costs.sheet().parent.sheetnames == ["Year's end"]
    assert not [name for name, content in parts(costs.path).items() if re.search(b"Rent|chart1|drawing1", content)]


async def test_a_name_goes_with_its_sheet_only_if_nothing_uses_it(book):
    def furnish(sheet):
        sheet.parent.defined_names["Rate"] = DefinedName("Rate", attr_text="Data!$A$1")
        sheet.parent.create_sheet("Other").append(["=Rate"])

    book.holds([1], change=furnish)
    assert "Other!A1 refers to it" in await book.refusal(delete_sheets=["Data"])
    await book.edit(cells={"Other!A1": 1}, delete_sheets=["Data"])
    assert not book.sheet().parent.defined_names


async def test_a_chart_joins_those_that_are_there(costs):
    before = parts(costs.path)["xl/charts/chart1.xml"]
    assert "“Cost by Item”" in await costs.edit(sheet="Costs", chart={"type": "pie", "values": ["Cost"]})
    assert (len(costs.sheet()._charts), parts(costs.path)["xl/charts/chart1.xml"]) == (2, before)
    assert "has no numbers" in await costs.refusal(sheet="Costs", chart={"values": ["Status"]})


async def test_libreoffice_opens_an_edited_workbook_and_agrees(costs, libreoffice, tmp_path):
    await costs.edit(
        sheet="Costs", add_rows=[["=A1", 1, {"date": "2024-03-02"}]], sort=["Cost"], chart={"type": "line"}
    )
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--headless", "--convert-to", "ods", "--outdir", tmp_path, costs.path], check=True
    )
    assert read_table(tmp_path / "a.ods").rows[0] == ["=A1", 1, datetime(2024, 3, 2), None]
    assert read_table(tmp_path / "a.ods", sheet="Year's end").columns == [str(1421 * 12)]


async def test_rows_go_under_a_title_or_headings_that_the_same_call_sets(book):
    await book.edit(cells={"A1": "March"}, add_rows=RECEIPTS)
    assert (book.rows()[2], book.sheet().freeze_panes) == (RECEIPTS[0], "A4")
    await book.edit(add_sheets=["More"], cells={"A1": RECEIPTS[0]}, add_rows=RECEIPTS[1:])
    assert [row[1] for row in book.rows("More")] == ["Shop", "Shop 1", "Shop 2", "Shop 3"]


async def test_a_long_text_is_wrapped_in_a_row_that_is_high_enough(book):
    await book.edit(add_rows=[["Note", "Count"], ["word " * 30, 1]])
    sheet = book.sheet()
    assert (sheet["A2"].alignment.wrap_text, sheet.column_dimensions["A"].width) == (True, 60)
    assert sheet.row_dimensions[2].height == 45
