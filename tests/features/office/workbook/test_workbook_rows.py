"""Rows come, go and change places, and whatever refers to them follows."""

import io
import random
import re

import openpyxl
import pytest
from openpyxl.comments import Comment
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.formula import ArrayFormula
from openpyxl.worksheet.table import Table

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.workbook.job import apply
from tests.documents.edit.samples import rewrite
from tests.features.office.workbook.conftest import FIRST

ORDERS = (["Item", "Units", "Price", "Sum"], ["Tea", 2, 5, "=B2*C2"], ["Jam", 3, 4, "=B3*C3"])


def with_rules(sheet):
    sheet["C3"].number_format = "0.00"
    sheet.add_data_validation(DataValidation("whole", "0", "9", sqref="B2:B3"))
    sheet.conditional_formatting.add("D2:D3", FormulaRule(["$B2>2"], font=Font(bold=True)))


def as_table(sheet):
    with_rules(sheet)
    sheet.add_table(Table(displayName="Orders", ref="A1:D3"))


def rules_of(sheet):
    formats = [(str(each.sqref), each.rules[0].formula[0]) for each in sheet.conditional_formatting]
    return [str(each.sqref) for each in sheet.data_validations.dataValidation], formats


@pytest.mark.parametrize(
    ("change", "edit"),
    [
        (as_table, {"cells": {"B4": 6, "C4": 10}}),
        (as_table, {"sheet": "orders", "add_rows": [[None, 6, 10]]}),
        (with_rules, {"add_rows": '[{"price": 10, "Units": 6}]'}),
    ],
)
async def test_a_new_row_gets_its_lists_formulas_formats_and_rules(book, change, edit):
    book.holds(*ORDERS, change=change)
    await book.edit(**edit)
    sheet = book.sheet()
    assert (sheet["D4"].value, book.rows(data_only=True)[3][3], sheet["C4"].number_format) == ("=B4*C4", 60, "0.00")
    assert rules_of(sheet) == (["B2:B4"], [("D2:D4", "$B2>2")])
    assert [table.ref for table in sheet.tables.values()] == ["A1:D4"] * (change is as_table)


async def test_a_tables_totals_stay_last(book):
    book.holds(*ORDERS, change=as_table)
    await book.edit(totals=["Sum"])
    await book.edit(add_rows=["Egg", 1, 8])
    table = book.sheet().tables["Orders"]
    assert book.rows(data_only=True)[3:] == [["Egg", 1, 8, 8], ["Total", None, None, 30]]
    assert (table.ref, table.totalsRowCount, table.tableColumns[0].totalsRowLabel) == ("A1:D5", 1, "Total")


async def test_a_total_moves_down_and_its_sums_and_chart_widen(costs):
    await costs.edit(sheet="Costs", add_rows=[["Tea", 5, {"date": "2024-03-02"}, "Open"], ["Jam", 7]])
    assert costs.rows()[7] == ["Total", "=SUM(B3:B7)", None, '=COUNTIF(D3:D7,"Open")']
    assert costs.rows("Year's end", data_only=True) == [[1432 * 12]]
    assert (costs.sheet()["B7"].number_format, costs.sheet()["B7"].font.b) == ('#,##0.00 "€"', False)
    assert "$B$3:$B$7" in costs.text("xl/charts/chart1.xml")


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        # A running sum ends at its own row, and a share uses the whole column.
        (
            [["a", 1, "=SUM(B$2:B2)", "=B2/SUM(B$2:B$3)"], ["b", 2, "=SUM(B$2:B3)", "=B3/SUM(B$2:B$3)"]],
            [[name, n, f"=SUM(B$2:B{n + 1})", f"=B{n + 1}/SUM(B$2:B$4)"] for n, name in enumerate("abc", 1)],
        ),
        # The blank line before a total is kept.
        ([["a", 1], ["b", 2], [], ["All", "=SUM(B2:B3)"]], [["a", 1], ["b", 2], ["c", 3], [], ["All", "=SUM(B2:B4)"]]),
        # So is what follows it.
        (
            [["a", 1], ["b", 2], ["Net", "=SUM(B2:B3)"], ["Post", 4], ["Due", "=SUM(B4:B5)"]],
            [["a", 1], ["b", 2], ["c", 3], ["Net", "=SUM(B2:B4)"], ["Post", 4], ["Due", "=SUM(B5:B6)"]],
        ),
        # A form's ready rows are used first.
        (
            [["a", 1, "=B2*2"], [None, None, "=B3*2"], [None, None, "=SUM(C2:C3)"]],
            [["a", 1, "=B2*2"], ["c", 3, "=B3*2"], [None, None, "=SUM(C2:C3)"]],
        ),
        ([["a", 1], [], ["b", 2]], [["a", 1], [], ["b", 2], ["c", 3]]),
        # The last group of several takes it.
        (
            [["a", 1], ["b", 1], ["X", "=SUM(B2:B3)"], ["d", 1], ["e", 1], ["Y", "=SUM(B5:B6)"]],
            [["a", 1], ["b", 1], ["X", "=SUM(B2:B3)"], ["d", 1], ["e", 1], ["c", 3], ["Y", "=SUM(B5:B7)"]],
        ),
    ],
)
async def test_a_row_is_added_where_a_person_would_put_it(book, rows, expected):
    book.holds(list("WXYZ")[: len(rows[0])], *rows)
    await book.edit(add_rows=[["c", 3]])
    assert book.rows()[1:] == [row + [None] * (len(rows[0]) - len(row)) for row in expected]


async def test_everything_follows_rows_that_come_and_go(book):
    def furnish(sheet):
        as_table(sheet)
        sheet.merge_cells("A6:B7")
        sheet["A2"].comment, sheet["A3"].comment = Comment("gone", "x"), Comment("kept", "x")
        sheet["A3"].hyperlink, sheet.print_area, sheet.freeze_panes = "https://example.com/", "A1:D7", "A2"
        sheet.parent.defined_names["Jam"] = DefinedName("Jam", attr_text="Data!$D$3")
        sheet.parent.create_sheet("Other").append(['=SUM(Data!D2:D3)&"Data!D3"', "=D3+Jam"])

    book.holds(*ORDERS, change=furnish)
    await book.edit(sheet="Data", delete_rows=2, insert_rows="1:3")
    assert book.cells[0] == "Data!A2: Tea → (empty)"
    sheet = book.sheet()
    assert [cell.value for cell in sheet[5]] == ["Jam", 3, 4, "=B5*C5"]
    assert rules_of(sheet) == (["B5"], [("D5", "$B5>2")])
    assert (sheet.tables["Orders"].ref, str(sheet.merged_cells), sheet.freeze_panes) == ("A4:D5", "A8:B9", "A5")
    assert [(cell.coordinate, cell.comment.text) for cell in sheet["A"] if cell.comment] == [("A5", "kept")]
    assert re.findall(r"Row>(\d+)", book.text("xl/drawings/commentsDrawing1.vml")) == ["4"]
    assert (sheet["A5"].hyperlink.target, sheet.print_area) == ("https://example.com/", "'Data'!$A$4:$D$9")
    assert sheet.parent.defined_names["Jam"].attr_text == "Data!$D$5"
    assert book.rows("Other") == [['=SUM(Data!D5:D5)&"Data!D3"', "=D3+Jam"]]


async def test_a_row_inserted_at_a_lists_edge_joins_its_total(costs):
    await costs.edit(sheet="Costs", insert_rows=["3", "6"], cells={"B3": 1, "B7": 2})
    assert (costs.rows()[7][1], costs.rows(data_only=True)[7][1]) == ("=SUM(B3:B7)", 1423)
    assert not costs.sheet()["B3"].font.b
    assert "<row>11</row>" in costs.text("xl/drawings/drawing1.xml")


async def test_a_formula_that_is_stored_once_for_many_cells_follows_too(book):
    book.holds(*ORDERS)
    first = '<f t="shared" si="0" ref="D2:D3">B2*C2'
    rewrite(book.path, FIRST, ("<f>B2*C2", first), ("<f>B3*C3</f>", '<f t="shared" si="0"/>'))
    await book.edit(delete_rows=["2"])
    assert book.rows()[1] == ["Jam", 3, 4, "=B2*C2"]


@pytest.mark.parametrize(
    ("formula", "edit", "cause"),
    [
        ("=Data!B3", {"delete_rows": ["3"]}, "the formula in Other!A1 uses B3"),
        ("=SUM(Data:Other!B3)", {"insert_rows": ["2"]}, "all the sheets Data:Other"),
        (1, {"delete_rows": ["1"]}, "must keep its headings"),
        (1, {"insert_rows": ["7"]}, "array formula in A6:A7"),
        (1, {"delete_rows": ["B2"]}, "is not a row"),
        (1, {"add_rows": [[1, 2, 3, 4, 5]]}, "has the columns: Item, Units"),
        (1, {"sort": ["Cost"]}, "no column 'Cost'"),
    ],
)
async def test_what_would_break_is_refused(book, formula, edit, cause):
    def furnish(sheet):
        as_table(sheet)
        sheet["A6"] = ArrayFormula("A6:A7", "=B2:B3")
        sheet.parent.create_sheet("Other").append([formula])

    book.holds(*ORDERS, change=furnish)
    assert cause in await book.refusal(sheet="Data", **edit)


async def test_values_sort_as_in_excel(book):
    ordered = [-1, 2, 10, "10", "9", "apple", "Co-op", "coox", "Éclair", "zebra", False, True, "#N/A"]
    mixed = random.Random(1).sample([*ordered, None], len(ordered) + 1)
    book.holds(["Key", "Other"], *([value, "x"] for value in mixed))
    assert "Sorted 14 rows by Key." in await book.edit(sort=["Key"])
    assert [row[0] for row in book.rows()[1:]] == [*ordered, None]
    await book.edit(sort=["A desc"])
    assert [row[0] for row in book.rows()[1:]] == [*reversed(ordered), None]


async def test_rows_sort_whole_by_fresh_results_and_the_total_stays(book):
    def furnish(sheet):
        sheet["A3"].font, sheet["A3"].comment = Font(italic=True), Comment("jam", "x")

    book.holds(*ORDERS, ["Total", None, None, "=SUM(D2:D3)"], change=furnish)
    await book.edit(add_rows=[["Egg", 1, 11]], sort=["Sum desc"])
    assert book.rows()[1:] == [
        ["Jam", 3, 4, "=B2*C2"],
        ["Egg", 1, 11, "=B3*C3"],
        ["Tea", 2, 5, "=B4*C4"],
        ["Total", None, None, "=SUM(D2:D4)"],
    ]
    assert (book.sheet()["A2"].font.i, book.sheet()["A2"].comment.text) == (True, "jam")
    assert "Data!A3: (empty) → Egg" in book.cells


async def test_a_balance_follows_the_new_order_or_stops_the_sort(book):
    book.holds(["Paid", "Balance"], [5, "=A2"], [1, "=B2+A3"], [3, "=B3+A4"])
    await book.edit(sort=["Paid"])
    assert book.rows(data_only=True)[1:] == [[1, 1], [3, 4], [5, 9]]
    assert "uses other rows" in await book.refusal(cells={"B2": 1}, sort=["Paid desc"])


async def test_sorting_a_range_never_tears_rows_apart(book):
    book.holds(["Name", "Age"], ["b", 1], ["a", 2])
    await book.edit(sheet="Data!A1:A3", sort=["Name"])
    assert book.rows()[1:] == [["a", 2], ["b", 1]]


@pytest.mark.parametrize("seed", range(6))
def test_random_edits_agree_with_a_simple_grid(seed):
    """Each row has its own number, and each formula on the second sheet must go on pointing at the same one."""
    chance, grid, count = random.Random(seed), list(range(1, 13)), 12
    workbook = openpyxl.Workbook()
    for number in grid:
        workbook.active.append([number, f"=A{number}*2"])
    watched = chance.sample(grid, 3)
    workbook.create_sheet("Watch").append([f"=Sheet!$A${number}" for number in watched])
    workbook.save(buffer := io.BytesIO())
    content, name = buffer.getvalue(), "Sheet"
    for step in range(12):
        at, size = chance.randint(1, len(grid)), chance.randint(1, 3)
        span, edit = [f"{at}:{at + size - 1}"], {"sheet": name}
        match chance.choice(["insert", "delete", "rename"]):
            case "insert":
                new = list(range(count + 1, (count := count + size) + 1))
                grid[at - 1 : at - 1] = new
                cells = {f"A{at}": [[each] for each in new], f"B{at}:B{at + size - 1}": {"formula": f"A{at}*2"}}
                edit |= {"insert_rows": span, "cells": cells}
            case "delete" if set(grid[at - 1 : at - 1 + size]) & set(watched):
                with pytest.raises(ToolError, match="#REF!"):
                    apply(content, "a.xlsx", edit | {"delete_rows": span})
            case "delete":
                del grid[at - 1 : at - 1 + size]
                edit["delete_rows"] = span
            case _:
                edit = {"rename_sheets": {name: (name := chance.choice(["A1", "it's", "a b!", "Ü"]) + str(step))}}
        content = apply(content, "a.xlsx", edit)["content"]
        first, second = openpyxl.load_workbook(io.BytesIO(content))
        assert list(first.values) == [(number, f"=A{row}*2") for row, number in enumerate(grid, 1)]
        pointed = [cell.value[1:].rpartition("!") for cell in second[1]]
        assert [first[cell.replace("$", "")].value for _, _, cell in pointed] == watched
        assert {sheet.strip("'").replace("''", "'") for sheet, _, _ in pointed} == {name}


async def test_a_range_without_its_headings_is_sorted_whole(book):
    book.holds(["Name", "Town"], ["c", "x"], ["b", "y"], ["a", "z"])
    await book.edit(sheet="Data!A2:B3", sort=["Name"])
    assert book.rows()[1:] == [["b", "y"], ["c", "x"], ["a", "z"]]


async def test_a_typed_total_is_said_to_leave_out_new_rows(book):
    book.holds(["Item", "Cost"], ["a", 1], ["Total", 1])
    assert "is a typed number" in await book.edit(add_rows=[["b", 2]])
    assert book.rows()[2:] == [["b", 2], ["Total", 1]]


async def test_a_column_formula_that_another_program_spelt_loosely_is_calculated_in_a_new_row(book):
    loose = "=[[#This Row],Units]*[[#This Row],Price]"
    book.holds(ORDERS[0], ["Tea", 2, 5, loose], ["Jam", 3, 4, loose], change=as_table)
    await book.edit(cells={"B4": 6, "C4": 10})
    assert book.rows(data_only=True)[3][3] == 60


async def test_headings_over_a_blank_line_and_a_total_of_a_name_are_found(book):
    def name(sheet):
        sheet.parent.defined_names["Costs"] = DefinedName("Costs", attr_text="Data!$B$3:$B$4")

    book.holds(["Item", "Cost"], [], ["a", 1], ["b", 2], ["All", "=SUM(Costs)"], change=name)
    await book.edit(add_rows=[{"Item": "c", "Cost": 3}])
    assert book.rows(data_only=True)[4:] == [["c", 3], ["All", 6]]


async def test_rows_that_an_empty_column_splits_are_sorted_only_by_a_given_range(book):
    book.holds(["Name", "Age", None, "Town"], ["b", 1, None, "x"], ["a", 2, None, "y"])
    assert "give Data!A2:D3 for all" in await book.refusal(sort=["Name"])
    await book.edit(sheet="Data!A2:D3", sort=["Name"])
    assert book.rows()[1] == ["a", 2, None, "y"]
