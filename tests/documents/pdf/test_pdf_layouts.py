import pytest

from tests.documents.pdf.drawn import cells, grid, lines, page, rows_of, text
from tests.documents.pdf.test_pdf_tables import PROSE, STATEMENT


def test_uneven_columns_of_prose_that_are_drawn_across_are_read_in_turn():
    left, right = [*PROSE, "Repairs", *PROSE], [*PROSE[::-1], "Notice", *PROSE[::-1]]
    drawn = [
        text(40, 700 - 11.4 * at, one) + text(310, 696 - 11.8 * at, other)
        for at, (one, other) in enumerate(zip(left, right, strict=True))
    ]
    assert page(text(200, 740, "The terms of the lease in full"), *drawn).text.splitlines()[1:] == left + right


def test_long_text_with_amounts_beside_it_stays_a_table():
    rows = [[line, line, f"{at}.00"] for at, line in enumerate(PROSE * 2)]
    assert rows_of(page(*cells(rows, (20, 270, 530)))) == rows


def test_lists_side_by_side_are_not_a_table():
    figure = grid((50, 100, 150), (200, 100))
    section = page(figure, *(text(x, 700, "\x95") + lines(x + 20, 700, *PROSE) for x in (30, 310)))
    assert section.text.splitlines() == [f"• {PROSE[0]}", *PROSE[1:]] * 2


@pytest.mark.parametrize("gap", [3, 5])
def test_totals_that_nearly_touch_keep_their_columns(gap):
    lefts = (50, 200, 244.5 + gap, 289 + 2 * gap)
    rows = [["North", "485,670", "503,528", "521,015"], ["South", "946,808", "953,206", "962,327"]]
    totals = ["2,753,438", "2,799,250", "2,815,544"]
    body = cells(rows, (50, *(x + 5 for x in lefts[1:])))
    run = f"BT /F 10 Tf {gap - 2.78} Tw 200 668 Td ({' '.join(totals)}) Tj ET"
    assert rows_of(page(*body, text(50, 668, "All"), run)) == [*rows, ["All", *totals]]


def test_an_amount_with_a_space_in_it_is_not_shared_between_columns():
    rows = [["North", "1", "20"], ["South", "2", "30"], ["All", "", "1 900.00"]]
    assert "| 1 900.00 |" in page(*cells(rows[:2], (50, 200, 220)), *cells(rows[2:], (50, 0, 203), 668)).text


def test_years_do_not_join_the_first_amounts_in_whatever_order_they_are_drawn():
    rows = [["", "2009", "2010"], ["Canada", "60,400", "61,400"], ["Chile", "5,000", "6,000"], ["Peru", "7", "8"]]
    drawn = cells(rows, (50, 200, 300), pitch=11)
    drawn.insert(5, drawn.pop(2))
    assert rows_of(page(*drawn)) == rows


def test_labels_in_one_box_keep_their_own_values():
    rows = [["Kind", "Details"], ["Name:", "Ann Archer"], ["Street:", "High Street"], ["Town:", "Leeds"]]
    more = [["Work", "Baker"], ["Pet", "Cat"], ["Car", "None"]]
    rules = grid((45, 125, 300), (712, 696, 648, 632, 616, 600))
    assert rows_of(page(rules, *cells(rows + more))) == rows + more


def test_a_subheading_does_not_part_crowded_headings_from_their_figures():
    lefts = (50, 150, 200, 250, 300, 350, 400)
    row = ["Leeds", "1.10", "2.20", "3.30", "4.40", "5.50", "6.60"]
    heading = (
        *cells([["Town", "Rent", "Gas", "Food"]], lefts),
        "BT /F 10 Tf 5 Tw 296 700 Td (Insurance Tax) Tj 0 Tw ET ",
    )
    found = rows_of(page(*heading, text(400, 700, "Rest"), text(50, 684, "North"), *cells([row] * 3, lefts, 668)))
    assert found == [["Town", "Rent", "Gas", "Food", "Insurance", "Tax", "Rest"], ["North", *[""] * 6], *[row] * 3]


def test_a_mark_that_is_drawn_later_goes_back_to_its_place():
    rows = [["Room", "Size", "Rent"], ["Hall", "12 m", "900"], ["Loft", "30 m", "450"]]
    marks = text(152.3, 688, "2", size=6) + text(316.7, 688, "1", size=6)
    assert rows_of(page(*cells(rows), marks)) == [rows[0], ["Hall", "12 m²", "900¹"], rows[2]]


def test_a_recogniser_s_spread_letters_stay_one_word():
    # The last letter of each word is drawn by itself, with no spacing after it.
    words = "BT 3 Tr /C 10 Tf 50 700 Td 1.6 Tc (Tota) Tj 0 Tc (l ) Tj 1.6 Tc (1000) Tj 0 Tc (3) Tj ET"
    assert page(words).text == "Total 10003"


def test_a_leaning_f_does_not_join_two_words():
    words = "BT /S 10 Tf 50 684 Td [(Cost)-250(of)-250(flowers)] TJ ET "
    assert rows_of(page(*cells([["Item", "", "Sum"], ["", "", "9.00"]]), words))[1] == ["Cost of flowers", "9.00"]


def test_an_unnamed_dot_before_an_item_is_a_bullet():
    section = page(text(50, 700, "\x03", "D"), text(70, 700, "Sign it"))
    assert (section.text, section.pictured) == ("• Sign it", False)


@pytest.mark.parametrize(("shape", "pictured"), [("0 0 m 6 0 l 3 6 l f", True), ("0 0 5 5 re f", False)])
def test_arrows_that_are_drawn_in_a_table_call_for_a_picture(shape, pictured):
    assert page(*cells(STATEMENT), *(f"q 1 0 0 1 290 {y} cm {shape} Q " for y in (684, 652))).pictured == pictured
