import pytest

from desktop_agent.documents.formats.pdf import read_pdf
from tests.documents.pdf.drawn import cells, lines, page, pdf, rows_of, text

LETTER = lines(50, 600, *["Please pay the bill that is pasted below within thirty days of this letter."] * 4)


def test_a_minus_without_a_name_is_known_by_its_shape():
    section = page(r"BT /F 10 Tf 50 700 Td (Net ) Tj /M 10 Tf (\002) Tj /F 10 Tf (412.50) Tj ET")
    assert (section.text, section.pictured) == ("Net −412.50", False)


def test_any_other_sign_without_a_name_is_marked():
    section = page(r"BT /F 10 Tf 50 700 Td (Net ) Tj /M 10 Tf (\003) Tj /F 10 Tf (412.50) Tj ET")
    assert (section.text, section.pictured) == ("Net \ufffd412.50", True)
    assert "could not be read" in section.remark


def test_garbled_text_is_doubted():
    assert (
        "garbled" in page(text(50, 700, "Ãœbergröße für Bären".encode().decode("latin-1").replace("\x9f", ""))).remark
    )
    assert not page(text(50, 700, "Übergröße für Bären, déjà été créée, INFORMAÇÃO")).pictured


@pytest.mark.parametrize("size", [6, 10])
def test_a_footnote_mark_is_not_a_digit_of_its_number(size):
    drawn = f"BT /F 10 Tf 50 700 Td (Sales were 1,250) Tj /F {size} Tf 4 Ts (3) Tj /F 10 Tf 0 Ts ( in all) Tj ET"
    assert page(drawn).text == "Sales were 1,250³ in all"


@pytest.mark.parametrize(
    ("seen", "read"),
    [
        ("דבלב 31.01.2026 דע 01.02.2025 םוימ", "מיום 01.02.2025 עד 31.01.2026 בלבד"),
        ("םויה iPhone 15 Pro רובע 17% יתמליש", "שילמתי 17% עבור iPhone 15 Pro היום"),
        (".03-1234567 ןופלט ,-250 הרתי", "יתרה -250, טלפון 03-1234567."),
    ],
)
def test_numbers_and_latin_words_keep_their_order_in_hebrew(seen, read):
    assert page(text(50, 700, seen, "H")).text == read


def test_a_hebrew_table_starts_at_the_right():
    section = page(*cells([["תוכז", "הבוח", "םיטרפ"], ["", "4,500", "הריד רכש"]], font="H"))
    assert rows_of(section) == [["פרטים", "חובה", "זכות"], ["שכר דירה", "4,500", ""]]


def test_a_recogniser_s_mirrored_numbers_are_turned_back():
    words = ((300, "סכום"), (270, "1,250"), (234, "שקלים"))
    drawn = (f"q -1 0 0 1 {x} 700 cm {text(0, 0, word, 'H')} Q " for x, word in words)
    assert page("3 Tr ", *drawn).text == "סכום 1,250 שקלים"


@pytest.mark.parametrize(("lefts", "line"), [((165, 245), "☐ Yearly ☒ Monthly"), ((118, 192), "Yearly ☐ Monthly ☒")])
def test_a_radio_button_is_read_by_its_label(lefts, line):
    buttons = [
        f"/Parent 7 0 R/Rect[{x} 699 {x + 9} 708]/AS/{state}/AP<</N<</{name} 4 0 R/Off 4 0 R>>>>"
        for x, name, state in ((150, "0", "Off"), (230, "1", "1"))
    ]
    parent = "<</FT/Btn/Ff 49152/T(Billing)/V/1/Kids[8 0 R 9 0 R]>>"
    section = page(*cells([["Yearly", "Monthly"]], lefts), widgets=buttons, parent=parent)
    assert section.text == f"{line}\n[Field Billing: Monthly]"


def test_lists_and_check_boxes_are_read_as_they_are_shown():
    widgets = [
        "/FT/Ch/Ff 131072/T(f1)/V(m)/Opt[[(y)(Yearly)][(m)(Monthly)]]/Rect[100 696 200 712]",
        "/FT/Btn/T(c1)/V/On/AS/On/AP<</N<</On 4 0 R>>>>/Rect[50 599 59 608]",
    ]
    section = page(text(50, 700, "Plan"), text(64, 600, "I agree"), widgets=widgets)
    assert section.text == "Plan [Field f1: Monthly]\n☒ I agree\n[Field c1: ticked (I agree)]"


def test_boxes_in_a_font_of_signs_are_not_letters():
    assert page(text(50, 700, "x", "W"), text(62, 700, "Insured")).text == "☒ Insured"


def test_drawn_tick_boxes_call_for_a_look_and_square_bullets_do_not():
    assert "tick boxes" in page(text(65, 700, "Yes"), "50 699 9 9 re S").remark
    assert not page(text(65, 700, "Yes"), "50 699 7 7 re f").pictured


@pytest.mark.parametrize(
    ("place", "pictured"), [("400 0 0 200 50 250", True), ("120 0 0 60 50 650", False), ("600 0 0 110 0 690", False)]
)
def test_a_large_picture_calls_for_a_look_and_a_letterhead_does_not(place, pictured):
    assert page(LETTER, f"q {place} cm /I Do Q").pictured == pictured


def test_stationery_calls_for_one_look():
    sections = read_pdf(pdf(*["q 600 0 0 800 0 0 cm /I Do Q " + LETTER] * 3)).sections
    assert [(each.pictured, each.recognised) for each in sections] == [(True, False), (False, False), (False, False)]


@pytest.mark.parametrize("drawn", ["{scan} 3 Tr {words}", "{words} {scan}"], ids=["invisible", "underneath"])
def test_a_scanner_s_own_text_is_marked_as_recognised(drawn):
    section = page(drawn.format(scan="q 600 0 0 800 0 0 cm /I Do Q", words=LETTER))
    assert (section.recognised, section.pictured) == (True, False)
