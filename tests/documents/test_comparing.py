from dataclasses import astuple

from desktop_agent.core.protocol.previews import plain_text
from desktop_agent.documents.reader import compare_documents
from tests.documents.making import sample, with_cells, word, workbook


def test_three_changed_cells_are_all_that_shows_although_saving_dropped_the_formulas_results():
    before = sample("budget.xlsx")
    diff = compare_documents(before, with_cells(before, C4=1200, D4=123, D6="=C6*2"), "a.xlsx")
    assert plain_text(diff, {}).splitlines() == [
        "Budget!C4: 1150 → 1200",
        'Budget!D4: "00123" → 123',
        "Budget!D6: (empty) → 2568.4 [=C6*2]",
    ]


def test_an_inserted_row_does_not_change_the_rows_below_it():
    rows = [[f"item {n}", n] for n in range(50)]
    diff = compare_documents(workbook(S=rows), workbook(S=[rows[0], ["new", 7], *rows[1:]]), "a.xlsx")
    assert [astuple(each) for each in diff.cells] == [("S", "A2", "", "new"), ("S", "B2", "", "7")]
    assert diff.notes == ("In sheet S, 49 rows moved up or down.",)


def test_sheets_that_were_renamed_added_or_removed():
    diff = compare_documents(workbook(A=[[1]], Old=[[2]]), workbook(B=[[1]], New=[[3]]), "a.xlsx")
    assert diff.notes == ("Sheet A was renamed to B.", "Sheet New was added.", "Sheet Old was removed.")
    assert [astuple(each) for each in diff.cells] == [("New", "A1", "", "3"), ("Old", "A1", "2", "")]


def test_a_large_new_workbook_is_cut_and_says_so():
    diff = compare_documents(b"", workbook(S=[[n, n] for n in range(1100)]), "a.xlsx")
    assert (len(diff.cells), diff.added) == (2000, 2200)
    assert "200 more changed cells" in diff.notes[0]


def test_saving_again_is_said_to_change_no_value():
    diff = compare_documents(sample("budget.xlsx"), with_cells(sample("budget.xlsx")), "a.xlsx")
    assert diff.text.startswith("No value or formula changed")


def test_word_shows_the_changed_paragraphs():
    diff = compare_documents(word("Dear Noa", "Pay 30", "Yours"), word("Dear Noa", "Pay 14", "Yours"), "a.docx")
    assert (diff.text, diff.added, diff.removed) == (" Dear Noa\n-Pay 30\n+Pay 14\n Yours\n", 1, 1)


def test_formulas_that_followed_an_inserted_row_are_not_changes_but_one_that_was_redirected_is():
    def listing(names):
        return workbook(S=[[name, len(name), f"=B{row}*Rates!B9"] for row, name in enumerate(names, 1)])

    names = ["x" * length for length in range(1, 20)]
    after = with_cells(listing([*names[:2], "new", *names[2:]]), C12="=B2*Rates!B9")
    assert [each.cell for each in compare_documents(listing(names), after, "a.xlsx").cells] == ["A3", "B3", "C3", "C12"]
