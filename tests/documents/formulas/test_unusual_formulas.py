import re

import pytest

from tests.documents.formulas.test_recalculating import after, changed, written


def test_an_empty_argument_adds_nothing_to_a_joined_text():
    cells = {"A1": '=CONCAT("a",,"b")', "A2": '=TEXTJOIN("-",TRUE,"a",,"b")', "A3": '=TEXTJOIN("-",FALSE,"a",,"b")'}
    assert after(written(cells))[1] == {"A1": "ab", "A2": "a-b", "A3": "a--b"}


@pytest.mark.parametrize(
    ("formula", "otherwise"),
    [
        ('=IF(A1,"y",)&"x"', "yx"),
        ('=LEN(IF(A1,"yes",IF(A1,1,)))', 3),
        ('=IFERROR(1/A1,)=""', False),
        ('=CONCAT(CHOOSE(A1+1,,"y"),"x")', "yx"),
    ],
)
def test_an_empty_choice_is_never_written_as_a_zero(formula, otherwise):
    done, values = after(written({"A1": 0, "B1": formula, "C1": "=IF(A1,5,)+1"}))
    assert done.uncalculated == ("S!B1",) and values["C1"] == 1
    assert after(written({"A1": 1, "B1": formula}))[1]["B1"] == otherwise


def test_text_or_an_empty_cell_that_a_lookup_hands_to_a_total_is_left_to_excel():
    cells = {"A1": 1, "B1": "10", "A2": 2, "A3": 3, "B3": 7, "C1": "=SUM(VLOOKUP(1,A1:B3,2,0),1)"}
    cells |= {"C2": "=COUNTA(VLOOKUP(2,A1:B3,2,0))", "C3": "=SUM(VLOOKUP(3,A1:B3,2,0),1)"}
    done, values = after(written(cells))
    assert done.uncalculated == ("S!C1", "S!C2") and values["C3"] == 8


def test_a_range_whose_last_rows_were_deleted_is_calculated_again():
    def more(book, sheet):
        book.define_name("Costs", "=S!$A$2:$A$3")

    cells = {"A2": 1, "A3": 2, "B1": ("=SUM(A2:A3)", 7), "C1": ("=ROWS(Costs)", 3), "D1": ("=A2", 99)}
    _, values = after(written(cells, more), "A4:XFD1048576")
    assert [values[name] for name in ("B1", "C1", "D1")] == [3, 2, 99]


def test_a_name_error_that_came_through_a_worked_out_reference_goes_with_its_cause():
    cells = {"A1": 5, "B1": ('=INDIRECT("A1")', "#NAME?"), "C1": ("=Unknown+1", "#NAME?")}
    done, values = after(written(cells), "A1")
    assert (values["B1"], values["C1"], done.uncalculated) == (5, "#NAME?", ())


@pytest.mark.parametrize("saved", ['t="e" vm="1"><\\1<v>#VALUE!', 't="e"><\\1<v>#SPILL!'])
def test_a_blocked_spill_is_calculated_when_its_way_is_cleared(saved):
    def spill(book, sheet):
        sheet.write_dynamic_array_formula("A1", "=SEQUENCE(3)")

    content = changed(
        written({"C1": ("=SUM(A1:A3)", "#VALUE!")}, spill), lambda xml: re.sub("><(f t.*?</f>)<v>0", f" {saved}", xml)
    )
    assert after(content, "A2")[1] == {"A1": 1, "A2": 2, "A3": 3, "C1": 6}


@pytest.mark.parametrize(
    "formula",
    ["Sales[[#This Row],Units]*Sales[[#This Row],Price]", "PRODUCT([[#This Row],Units:Price])", "SUM([Units])*3"],
)
def test_a_column_needs_no_brackets_and_within_its_table_no_name(formula):
    def table(book, sheet):
        columns = [{"header": name} for name in ("Units", "Price", "Total")]
        sheet.add_table("A1:C2", {"name": "Sales", "columns": columns, "data": [[4, 3]]})

    assert after(written({"C2": f"={formula}"}, table))[1]["C2"] == 12


def test_the_results_that_are_not_listed_are_counted():
    done, _ = after(written({f"A{row}": "=1+1" for row in range(1, 1011)}))
    assert (len(done.changed), done.unlisted) == (1000, 10)
