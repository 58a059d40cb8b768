import random

import pytest

from desktop_agent.documents.formats.pdf import read_pdf
from tests.documents.pdf.drawn import cells, grid, lines, page, pdf, rows_of, text

HEADING = ["Date", "Details", "Paid out", "Paid in"]
STATEMENT = [HEADING, ["02 May", "Rent", "1 900.00", ""], ["03 May", "Wages", "", "250.00"], ["04 May", "", "7.10", ""]]
PROSE = [
    "the tenant shall keep the rooms in good order and",
    "shall tell the owner of any harm that comes to them",
    "within one week of finding it, and the owner shall",
    "then see that it is mended as soon as that may be",
    "done, at no cost to the tenant unless the harm was",
    "caused by the tenant or by any guest of the tenant",
]


@pytest.mark.parametrize(
    "rules", ["", grid((45, 125, 295, 395, 480), (712, 696, 680, 664, 648))], ids=["bare", "ruled"]
)
@pytest.mark.parametrize("order", ["rows", "columns", "shuffled"])
def test_cells_keep_their_places_in_whatever_order_they_are_drawn(rules, order):
    drawn = cells(STATEMENT)
    if order == "columns":
        drawn = [cell for column in range(4) for cell in drawn[column::4]]
    elif order == "shuffled":
        random.Random(1).shuffle(drawn)
    assert rows_of(page(rules, *drawn)) == STATEMENT


@pytest.mark.parametrize("turn", ["0 1 -1 0 800 0", "-1 0 0 -1 600 800", "0 -1 1 0 -200 700"])
@pytest.mark.parametrize("keys", ["", "/Rotate 90"])
def test_a_turned_table_reads_as_a_level_one(turn, keys):
    assert rows_of(page(f"{turn} cm ", *cells(STATEMENT), keys=keys)) == STATEMENT


def test_upright_headings_stand_over_their_columns():
    upright = "q 0 1 -1 0 0 0 cm " + text(715, -137, "Present") + text(715, -307, "Absent") + "Q"
    body = [["Ann Archer", "3", ""], ["Bob Baker", "", "4"]]
    assert rows_of(page(*cells(body), upright)) == [["", "Present", "Absent"], *body]


def test_a_statement_of_one_row_shows_which_way_the_money_went():
    assert rows_of(page(*cells([HEADING, STATEMENT[2]]))) == [HEADING, STATEMENT[2]]


def test_cells_in_one_string_do_not_fuse():
    spaced = "BT /F 10 Tf 164.44 Tc 130 684 Td (30) Tj ET"
    assert rows_of(page(*cells([["Item", "Back", "Lost"], ["Chairs"]]), spaced))[1] == ["Chairs", "3", "0"]


def test_a_rule_parts_cells_that_nearly_touch():
    rows = [["11", "22", "33"], ["44", "55", "66"]]
    assert rows_of(page(grid((49, 62, 75, 88), (712, 696, 680)), *cells(rows, (50, 63, 76)))) == rows


def test_figures_at_the_right_belong_to_the_heading_at_their_left():
    body = cells([["02 May", "Rent", "9.00", ""], ["03 May", "Wages", "", "2.00"]], (50, 130, 372, 472), top=684)
    assert rows_of(page(*cells([HEADING]), *body))[1:] == [
        ["02 May", "Rent", "9.00", ""],
        ["03 May", "Wages", "", "2.00"],
    ]


def test_a_typed_table_keeps_its_columns():
    typed = ["Item      Qty   Total", "---------------------", "Milk 1L     2    2.20", "Bread            2.00"]
    assert rows_of(page(lines(50, 700, *typed, font="C"))) == [
        ["Item", "Qty", "Total"],
        ["Milk 1L", "2", "2.20"],
        ["Bread", "", "2.00"],
    ]


@pytest.mark.parametrize("level", [680, 674, 668], ids=["top", "middle", "bottom"])
def test_a_wrapped_cell_stays_in_its_row(level):
    row = text(50, level, "02 May"), lines(130, 680, "Card payment to", "Corner Shop"), text(300, level, "9.00")
    found = rows_of(page(*cells([HEADING]), *row, *cells(STATEMENT[2:], top=648, pitch=20)))
    assert found == [HEADING, ["02 May", "Card payment to Corner Shop", "9.00", ""], *STATEMENT[2:]]


def test_tables_and_prose_share_a_page():
    other = [["Kind", "Count"], ["Cards", "2"]]
    section = page(lines(50, 780, *PROSE[:2]), *cells(STATEMENT), lines(50, 630, *PROSE), *cells(other, (60, 200), 530))
    assert rows_of(section) == STATEMENT + other
    assert "| 04 May |  | 7.10 |  |\n\n" + "\n".join(PROSE) + "\n\n| Kind" in section.text


@pytest.mark.parametrize("count", [1, 3])
@pytest.mark.parametrize("row", [["09 May", "Shop", "5.00", ""], ["09 May", "Refund", "", "5.00"]])
def test_a_table_that_goes_on_gets_its_heading_again(count, row):
    more = "".join(cells([row] * count))
    for section in read_pdf(pdf("".join(cells(STATEMENT)), more, more)).sections[1:]:
        assert rows_of(section) == [HEADING, *[row] * count]
        assert "from page 1" in section.remark


@pytest.mark.parametrize(
    "other", [[["Sort code:", "", "12-34"], ["Account:", "", "5678"]], [["Ann", "7"], ["Bob", "8"]]]
)
def test_another_table_does_not_get_that_heading(other):
    lefts = (50, 130, 300) if len(other[0]) == 3 else (50, 220)
    assert "Paid" not in read_pdf(pdf("".join(cells(STATEMENT)), "".join(cells(other, lefts)))).sections[1].text


@pytest.mark.parametrize("across", [False, True])
def test_two_columns_of_prose_are_read_one_after_the_other(across):
    drawn = cells([[line, f"{line} too"] for line in PROSE], (40, 310), pitch=12)
    section = page(*(drawn if across else drawn[::2] + drawn[1::2]))
    assert section.text.splitlines() == PROSE + [f"{line} too" for line in PROSE]


def test_lists_and_addresses_are_not_tables():
    addresses = lines(50, 780, "Jane Doe", "High Street", "Leeds") + lines(400, 780, "Acme Ltd", "York")
    section = page(addresses, text(50, 720, "Dear Jane,"), *cells([["1.", "Sign it"], ["2.", "Send it"]], (50, 75)))
    assert section.text == "Jane Doe\nHigh Street\nLeeds\nAcme Ltd\nYork\nDear Jane,\n1. Sign it\n2. Send it"


def test_values_that_are_drawn_later_join_their_labels():
    assert page(lines(50, 700, "Number:", "Due:"), lines(200, 700, "A-17", "3 May")).text == "Number: A-17\nDue: 3 May"


def test_a_recognised_table_with_uneven_lines_keeps_its_cells():
    chance = random.Random(2)
    words = [
        text(
            x + chance.uniform(-1, 1), 700 - 18 * at + chance.uniform(-1.2, 1.2), cell, size=chance.choice((9, 10, 11))
        )
        for at, row in enumerate(STATEMENT)
        for x, cell in zip((50, 130, 300, 400), row, strict=True)
    ]
    section = page("3 Tr ", *words)
    assert (rows_of(section), section.recognised) == (STATEMENT, True)


def test_a_running_head_and_a_tag_do_not_make_prose_a_table():
    head, tagged = cells([["Chapter 4", "19"]], (50, 500), 760), cells([["Rule two", "[New]"]], (50, 480), 658)
    assert rows_of(page(*head, lines(50, 730, *PROSE), *tagged, lines(50, 646, *PROSE))) == []


def test_a_page_s_number_is_not_a_row_of_the_table_before():
    assert (
        read_pdf(pdf("".join(cells(STATEMENT)), "".join(cells([["Bank", "", "", "2"]])))).sections[1].text == "Bank 2"
    )


def test_a_ruled_table_goes_on_with_an_empty_column():
    def ruled(rows):
        return grid((45, 125, 295, 395, 480), range(712, 696 - 16 * len(rows), -16)) + "".join(cells(rows))

    assert rows_of(read_pdf(pdf(ruled(STATEMENT), ruled([STATEMENT[1]] * 2))).sections[1]) == [
        HEADING,
        *[STATEMENT[1]] * 2,
    ]


def test_a_tall_row_does_not_join_the_row_above():
    row = text(50, 654, "03 May"), lines(130, 666, "Card payment to", "Corner Shop"), text(300, 654, "9.00")
    found = rows_of(page(*cells(STATEMENT[:2]), *row, *cells(STATEMENT[3:], top=636)))
    assert found == [*STATEMENT[:2], ["03 May", "Card payment to Corner Shop", "9.00", ""], STATEMENT[3]]


@pytest.mark.parametrize("day", ["09 May 25", "Today"])
def test_a_first_row_without_an_amount_is_not_taken_for_a_heading(day):
    more = [[day, "Shop", "", ""], ["", "Leeds", "8.00", ""], ["", "Gas", "5.00", ""]]
    assert rows_of(read_pdf(pdf("".join(cells(STATEMENT)), "".join(cells(more)))).sections[1]) == [HEADING, *more]
