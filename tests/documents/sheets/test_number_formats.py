"""A number format gives the sheet's own text for a letter, and the meaning with every digit for a model."""

import pytest

from desktop_agent.documents.formats.sheets.number_formats import number_format
from desktop_agent.documents.formats.sheets.sheet import cell_of

ACCOUNTING = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'


@pytest.mark.parametrize(
    ("code", "number", "on_sheet", "read"),
    [
        ("General", 0.1 + 0.2, "0.3", "0.3"),
        ("0.00", 1.005, "1.01", "1.005"),
        ("0", 2.5, "3", "2.5"),
        ("0.00", -0.001, "0.00", "-0.001"),
        ("#,##0.00", 987654321.987, "987,654,321.99", "987654321.987"),
        ("0%", 0.0749, "7%", "7.49%"),
        ("0.0%", 0.075, "7.5%", "7.5%"),
        ('0"%"', 7, "7%", "7%"),
        ('"$"#,##0.00', -48, "-$48.00", "-$48"),
        ("#,##0.00 [$€-407]", 1250.5, "1,250.50 €", "1250.5 €"),
        ("[$£-809]0;[Red][$£-809]0", -5, "£5", "-£5"),
        (ACCOUNTING, -1250.5, "$(1,250.50)", "-$1250.5"),
        (ACCOUNTING, 0, "$-", "0"),
        ('0 "Cr";0 "Dr"', -250, "250 Dr", "-250 (shown as 250 Dr)"),
        ("(0);0", 5, "(5)", "5 (shown as (5))"),
        ('#,##0,"k"', 1234000, "1,234k", "1234000 (shown as 1,234k)"),
        ('0,"k"', 0.3, "0k", "0.3 (shown as 0k)"),
        ('[>=1000000]0.0,,"M";[>=1000]0.0,"k";0', 1500, "1.5k", "1500 (shown as 1.5k)"),
        ('[>=1000000]0.0,,"M";[>=1000]0.0,"k";0', -48, "-48", "-48"),
        ("00000", 1067, "01067", "01067"),
        ("00000", 1067.4, "01067", "1067.4 (shown as 01067)"),
        ("00000-0000", 21340001, "02134-0001", "02134-0001"),
        ("[<=9999999]###-####;(###) ###-####", 5551234567, "(555) 123-4567", "(555) 123-4567"),
        ("#\\ ##0.00", 1234567.5, "1234 567.50", "1234567.5"),
        ("#.00", 0.5, ".50", "0.5"),
        ("# ?/?", 1.25, "1 1/4", "1.25 (shown as 1 1/4)"),
        ("# ?/8", 2.99, "3", "2.99"),
        ("0.00E+00", 99999, "1.00E+05", "99999"),
        ("##0.0E+0", 12345, "12.3E+3", "12345"),
        ('0.0 "kg"', 2.25, "2.3 kg", "2.25 kg"),
        ("0.00 EUR", 3, "3.00 EUR", "3 EUR"),
        ('"Yes";"Yes";"No"', 0, "No", "0 (shown as No)"),
        (";;;", 7, "", "7 (shown as empty)"),
        ("dd.mm.yyyy hh:mm", 45366.396, "15.03.2024 09:30", "2024-03-15 09:30:14"),
        ("[$-407]dddd, d. mmmm yyyy", 45366, "Freitag, 15. März 2024", "2024-03-15"),
        ("[$-419]d mmmm yyyy", 45366, "2024-03-15", "2024-03-15"),
        ("h:mm AM/PM", 0.5, "12:00 PM", "12:00:00"),
        ("[h]:mm", 1.25, "30:00", "30:00:00"),
        ("h:mm", 1.25, "6:00", "30:00:00"),
        ("mm:ss.00", 83.45 / 86400, "01:23.45", "00:01:23.45"),
        ("yyyy-mm-dd", 59, "1900-02-28", "1900-02-28"),
        ("yyyy-mm-dd", 20240315, "20240315", "20240315"),
        (10, 0.5, "50.00%", "50%"),
        (14, 45366, "2024-03-15", "2024-03-15"),
        (15, 45366, "15-Mar-24", "2024-03-15"),
    ],
)
def test_a_number_on_the_sheet_and_as_it_is_read(code, number, on_sheet, read):
    cell = cell_of(float(number), number_format(code))
    assert (cell.as_on_sheet, cell.value) == (on_sheet, read)


def test_the_date_system_of_1904():
    assert number_format("d mmm yyyy", True).shown(0.0) == "1 Jan 1904"
    assert number_format("[h]:mm", True).shown(-0.0625) == "-1:30"


def test_text_takes_only_the_section_for_text():
    assert [number_format(code).shown("Noa") for code in ('0;0;0;"Dr "@', "0.00", ACCOUNTING)] == [
        "Dr Noa",
        "Noa",
        "Noa",
    ]


@pytest.mark.parametrize("text", ["1,250", "1.250,50", "(84.2)", "84.2-", "−84.2", "$48", "7.5%", "01067"])
def test_text_that_looks_like_a_number_is_quoted_since_a_sum_leaves_it_out(text):
    assert (cell_of(text).value, cell_of(text).as_on_sheet) == (f'"{text}"', text)
