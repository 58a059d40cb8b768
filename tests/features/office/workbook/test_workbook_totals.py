"""A total neither misses a new row nor counts one twice, and a sort changes no figure."""

import pytest

HEAD, ITEMS = ["Item", "Cost"], [["c", 30], ["a", 10], ["b", 20]]
TOTAL, NEW = ["Total", "=SUM(B2:B4)"], {"A5": "d", "B5": 5}
GROUPS = [HEAD, ["a", 1], ["b", 2], ["Food", "=SUM(B2:B3)"], ["c", 3], ["d", 4], ["Fun", "=SUM(B5:B6)"]]


def summary(formula):
    return lambda sheet: sheet.parent.create_sheet("Summary").cell(1, 1, formula)


@pytest.mark.parametrize(
    ("rows", "edit", "result"),
    [
        ([HEAD, *ITEMS, [], TOTAL], {"cells": NEW}, "B6: 65"),
        ([HEAD, ["c", 30, None, "=SUM(B2:B4)"], *ITEMS[1:]], {"cells": NEW}, "D2: 65"),
        ([HEAD, *ITEMS, ["Total", "=B2+B3+B4"]], {"add_rows": [["d", 5]]}, "B6: 65"),
        ([HEAD, *ITEMS, ["Total", "=B2+B3+B4"]], {"insert_rows": [3], "cells": {"A3": "d", "B3": 5}}, "B6: 65"),
        ([HEAD, ["a", 1], ["Total", "=SUM(B2)"]], {"add_rows": [["d", 5]]}, "B4: 6"),
        ([HEAD, [], ["Total", "=SUM(B2:B2)"]], {"add_rows": [["d", 5], ["e", 6]]}, "B5: 11"),
        ([HEAD, *[[]] * 6, ["Total", "=SUM(B2:B7)"]], {"add_rows": [["d", 5]]}, "B8: 5"),
        ([*GROUPS, ["Total", "=B4+B7"]], {"insert_rows": [4], "cells": {"A4": "x", "B4": 100}}, "B9: 110"),
        ([*GROUPS, ["Total", "=B4+B7"]], {"insert_rows": [5], "cells": {"A5": "x", "B5": 100}}, "B9: 110"),
    ],
)
async def test_a_total_takes_in_a_row_however_it_is_added(book, rows, edit, result):
    book.holds(*rows)
    assert f"Data!{result}\n" in await book.edit(**edit) + "\n"


@pytest.mark.parametrize(("last", "edit"), [([], {"cells": NEW}), (["Prices in EUR"], {"add_rows": [["d", 5]]})])
async def test_a_total_on_another_sheet_takes_in_a_new_row(book, last, edit):
    book.holds(HEAD, *ITEMS, last, change=summary("=SUM(Data!B2:B4)"))
    assert "Summary!A1: 65" in await book.edit(sheet="Data", **edit)


@pytest.mark.parametrize(
    ("last", "cells", "is_said"),
    [
        (["Budget"], {"B5": 500}, True),
        ([], {"A5": "Total costs", "B5": 60}, True),
        ([], {"A5": "Tax", "B5": {"formula": "=B4*0.2"}}, False),
        ([], {"A5": "Checked by Ann"}, False),
    ],
)
async def test_a_row_that_is_no_item_stays_out_of_the_total(book, last, cells, is_said):
    book.holds(HEAD, *ITEMS, last, change=summary("=SUM(Data!B2:B4)"))
    said = await book.edit(sheet="Data", cells=cells)
    assert book.sheet("Summary")["A1"].value == "=SUM(Data!B2:B4)"
    assert ("are left out of the formula in Summary!A1" in said) == is_said


async def test_a_running_sum_keeps_its_end(book):
    book.holds([*HEAD, "So far"], *([*item, f"=SUM($B$2:B{row})"] for row, item in enumerate(ITEMS, 2)))
    await book.edit(cells=NEW)
    assert book.sheet()["C4"].value == "=SUM($B$2:B4)"


@pytest.mark.parametrize("total", [["Total", 65], ["Summe", 65], ["All", {"formula": "=SUM(B2:B5)"}]])
async def test_a_total_among_the_new_rows_is_refused(book, total):
    book.holds(HEAD, *ITEMS, TOTAL)
    assert "count twice" in await book.refusal(add_rows=[["d", 5], total])


async def test_groups_totals_are_not_summed_with_their_rows(book):
    book.holds(*GROUPS)
    assert "Row 4 of Data is a total already" in await book.refusal(totals=["Cost"])


async def test_the_user_is_told_of_a_number_that_is_text(book):
    book.holds(HEAD, *ITEMS, TOTAL)
    action = book.desk.prepare("edit_workbook", path="a.xlsx", add_rows=[["d", "5"]])
    assert "Data!B5: stored as text, which sums pass over." in action.preview.files[0].notes


async def test_a_formula_follows_its_item_through_a_sort_which_the_preview_shows(book):
    book.holds(HEAD, *ITEMS, change=summary("=Data!B2*12"))
    assert "Summary!A1: 360" in await book.edit(sheet="Data", sort=["Item"])
    assert [each for each in book.cells if each.startswith("Data!A2")]


async def test_a_sort_that_would_give_a_sum_other_rows_is_refused(book):
    book.holds(HEAD, *ITEMS, change=summary("=SUM(Data!B2:B3)"))
    assert "uses only the rows in B2:B3" in await book.refusal(sheet="Data", sort=["Item"])


async def test_unlike_formulas_are_not_left_behind_by_their_rows(book):
    book.holds(HEAD, ["c", "=5+5"], ["a", "=B2*2"], ["b", "=7"])
    assert "uses other rows of the list" in await book.refusal(sort=["Item"])


async def test_arguments_as_small_models_write_them(book):
    book.holds(HEAD, *ITEMS)
    blank = {"type": "column", "title": "", "labels": "", "values": []}
    padding = {"rename_sheets": [], "add_sheets": [""], "add_rows": [[]], "delete_sheets": [""], "chart": blank}
    await book.edit(cells=[{"cell": "B2", "value": 4}], sort=[{"column": "Cost", "order": "desc"}], **padding)
    assert list(book.sheet().values)[1:] == [("b", 20), ("a", 10), ("c", 4)]
    assert "drawing" not in book.text()


async def test_the_title_tells_making_from_editing_but_not_for_a_guarded_file(book):
    def title(path):
        return book.desk.prepare("edit_workbook", path=path, add_rows=[HEAD, *ITEMS]).title

    assert title("a.xlsx") == "Make the workbook a.xlsx"
    book.holds(HEAD)
    assert title("a.xlsx") == "Edit a.xlsx"
    assert title("../outside.xlsx").startswith("Edit or make ")


async def test_a_widened_total_is_calculated_again_even_if_no_new_cell_lies_in_it(book):
    book.holds(HEAD, *ITEMS, change=summary("=ROWS(Data!A2:A4)"))
    await book.edit(sheet="Data", cells={"G1": "now saved with its result"})
    await book.edit(sheet="Data", cells={"B5": 5})
    formula, result = book.sheet("Summary")["A1"].value, book.rows("Summary", data_only=True)[0][0]
    assert (formula, result) == ("=ROWS(Data!A2:A5)", 4)


async def test_a_new_sheet_that_a_formula_names_in_text_is_found(book):
    book.holds(['=INDIRECT("New!A1")'])
    await book.edit(cells={"C1": "now saved with its result"})
    await book.edit(add_sheets=["New"])
    assert book.rows(data_only=True)[0][0] == 0
