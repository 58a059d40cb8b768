import datetime as dt
import struct
from email.message import EmailMessage

import openpyxl
import pptx
import pytest
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from desktop_agent.documents.formats.sheets.workbook import read_workbook
from desktop_agent.documents.reader import read_document
from tests.documents.making import compound, repacked, sample, saved, word, workbook


def read(name):
    return read_document(sample(name), name)


@pytest.mark.parametrize("name", ["budget.xlsx", "budget-1904.xlsx", "budget.xls", "budget-1904.xls", "budget.ods"])
def test_dates_and_text_keep_their_column_in_every_format_and_date_system(name):
    budget, rates = read(name).sections
    assert budget.text.splitlines()[:5] == [
        "| row | A | B | C | D |",
        "| 1 | Household budget |  |  |  |",
        "| 3 | Item | Due | Amount | Code |",
        '| 4 | Rent | 2024-03-15 | 1150 | "00123" |',
        "| 5 | חשמל | 2024-04-01 | 84.2 | =not a formula |",
    ]
    assert (budget.location, rates.location) == ("sheet Budget", "sheet Rates")
    assert ["hidden" in each.remark for each in (budget, rates)] == [False, True]


@pytest.mark.parametrize("name", ["budget.xlsx", "budget.ods"])
def test_formulas_stand_beside_their_values_and_errors(name):
    text = read(name).text
    assert "| 1234.2 [=SUM(C4:C5)] |" in text
    assert "| VAT | 17% | #DIV/0! [=Budget!C4/0] |" in text


def test_what_an_old_workbook_withholds_is_said():
    assert "formulas are not shown" in read("budget.xls").notes[0]


def test_a_formula_that_was_filled_down_is_shown_in_each_cell_and_calculated():
    content, part = workbook(S=[[1, "=A1*2"], [2, "=X"]]), "xl/worksheets/sheet1.xml"
    content = repacked(content, part, "<f>A1", '<f t="shared" si="0" ref="B1:B2">A1')
    document = read_document(repacked(content, part, "<f>X</f>", '<f t="shared" si="0"/>'), "a.xlsx")
    assert document.text.endswith("| 2 | 2 | 4 [=A2*2] |")
    assert "were calculated" in document.notes[0]


def test_times_padded_numbers_comments_hidden_rows_and_a_far_corner():
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.append([dt.datetime(2024, 3, 15, 9, 30), dt.time(8, 5), dt.timedelta(hours=30), 2134, True, "a|b\nc"])
    sheet["D1"].number_format = "00000"
    sheet["A1"].comment = openpyxl.comments.Comment("Ask Dana", "Noa")
    sheet["XFD1048576"] = "far"
    sheet.row_dimensions[1].hidden = True
    [section] = read_document(saved(book), "a.xlsx").sections
    assert section.text.splitlines()[1:] == [
        r"| 1 | 2024-03-15 09:30:00 | 08:05:00 | 30:00:00 | 02134 | TRUE | a\|b<br>c |  |",
        "| 1048576 |  |  |  |  |  |  | far |",
        "[Comment on A1: Ask Dana]",
    ]
    assert "1 hidden row" in section.remark


def test_rows_past_the_limit_are_counted_and_said_to_be_unread(monkeypatch):
    monkeypatch.setattr("desktop_agent.documents.formats.sheets.workbook.MOST_SHEET_CHARACTERS", 155)
    document = read_workbook(workbook(Big=[[number, "x"] for number in range(50)], Small=[[1]]))
    assert [each.remark for each in document.sections] == ["50 rows, 2 columns", "1 row, 1 column"]
    assert document.notes == ("Only the first 10 of 50 rows of sheet Big were read.",)


def test_a_word_document_comes_in_reading_order_with_everything_around_its_body():
    assert read("letter.docx").text.split("\n\n") == [
        "[Header: Acme Ltd]",
        "# Offer",
        "Before the table.[^1]",
        "| Item | Count | Price |\n| --- | --- | --- |\n| Café | 2 | 9.50 |",
        "After the table.[^comment1]",
        "Pay within [Deleted by Dana: 30][Inserted by Dana: 14] days.",
        "a) Sign",
        "b) Return",
        "Name: Noa Levi",
        "See [the terms](https://example.com/terms).",
        "[^1]: Prices exclude tax.",
        "[^comment1]: Dana: Check this.",
        "[Footer: Confidential]",
    ]


FIELD = '<w:r><w:fldChar w:fldCharType="begin"><w:ffData>{}</w:ffData></w:fldChar><w:instrText>F</w:instrText></w:r>'
CONTROL = "<w:sdt><w:sdtPr>{}</w:sdtPr><w:sdtContent><w:r><w:t>Noa</w:t></w:r></w:sdtContent></w:sdt>"
BOX = "<w:txbxContent><w:p><w:r><w:t>Aside</w:t></w:r></w:p></w:txbxContent>"


@pytest.mark.parametrize(
    ("xml", "shown"),
    [
        (FIELD.format('<w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox>'), "☒"),
        (FIELD.format('<w:checkBox><w:default w:val="0"/></w:checkBox>'), "☐"),
        (
            FIELD.format('<w:ddList><w:result w:val="1"/><w:listEntry w:val="A"/><w:listEntry w:val="B"/></w:ddList>'),
            "B",
        ),
        (CONTROL.format('<w:alias w:val="Customer"/>'), "[Field Customer: Noa]"),
        (CONTROL.format("<w:showingPlcHdr/>"), "(not filled in: Noa)"),
        (
            f"<mc:AlternateContent><mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX}</mc:Fallback></mc:AlternateContent>",
            "[Text box: Aside]",
        ),
    ],
)
def test_form_fields_and_text_boxes(xml, shown):
    content = repacked(word("X"), "word/document.xml", "<w:r><w:t>X</w:t></w:r>", xml)
    assert read_document(content, "a.docx").text == shown


def test_what_was_typed_into_a_pdf_form_is_read():
    form = b"""%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R/AcroForm<</Fields[4 0 R]>>>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]/Annots[4 0 R 5 0 R]>> endobj
4 0 obj <</Type/Annot/Subtype/Widget/FT/Tx/T(Name)/V(Noa Levi)/Rect[10 10 150 30]>> endobj
5 0 obj <</Type/Annot/Subtype/Text/Contents(Sign here)/Rect[10 50 30 70]>> endobj
trailer <</Root 1 0 R>>"""
    assert read_document(form, "a.pdf").text == "[Field Name: Noa Levi]\n[Comment: Sign here]"


def test_slides_come_with_notes_and_tables():
    first, second = read("talk.pptx").sections
    assert (first.location, first.text) == ("slide 1", "Results\nSales rose\n[Notes: Thank the team.]")
    assert second.text == "| Region | Sales |\n| --- | --- |\n| North | 12 |"


def test_a_chart_gives_its_figures():
    deck, figures = pptx.Presentation(), CategoryChartData()
    figures.categories = ["Q1", "Q2"]
    figures.add_series("Sales", (3, 4.5))
    slide = deck.slides.add_slide(deck.slide_layouts[5])
    slide.shapes.title.text = "Year"
    slide.shapes.add_chart(XL_CHART_TYPE.LINE, 0, 0, 100, 100, figures)
    assert read_document(saved(deck), "a.pptx").text == "# Year\n[Chart]\nSales: Q1 = 3, Q2 = 4.5"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
def test_a_table_reads_the_same_however_it_was_saved(encoding, separator):
    text = 'Name~Sum~Code\r\n\r\n"Müller, José"~"1,50"~007\r\nZoë~1E5~03/04\r\n'.replace("~", separator)
    assert read_document(text.encode(encoding), "A.CSV").text == (
        "| Name | Sum | Code |\n| Müller, José | 1,50 | 007 |\n| Zoë | 1E5 | 03/04 |"
    )


def test_decimal_commas_and_a_title_do_not_hide_the_separator():
    content = b"Bank, March\nAccount 1\n\nDate;Sum\n1.3.;1,50\n2.3.;2,25\n"
    assert read_document(content, "a.csv").text.splitlines()[1:4] == ["Account 1", "| Date | Sum |", "| 1.3. | 1,50 |"]


@pytest.mark.parametrize("content", [b"<html><table><tr><td>a<td>b<tr><td>1<td>2</table>", b"a\tb\n1\t2\n"])
def test_an_export_that_only_calls_itself_a_workbook(content):
    assert "| 1 | 2 |" in read_document(content, "statement.xls").text


def test_a_web_page_loses_its_navigation_only_on_request():
    page = """<title>Café</title><script>track()</script><nav><a href="/">Home</a></nav>
    <h1>Menu</h1><p>See <a href="../prices">our_prices</a><img src="data:image/png;base64,AAAA"></p>""".encode("cp1252")
    main = read_document(page, "a.html", charset="iso-8859-1", base_url="https://example.com/a/b/", main_only=True)
    assert (main.title, main.notes) == ("Café", ())
    assert main.text == "# Menu\n\nSee [our_prices](https://example.com/a/prices)"
    assert "[Home](/)" in read_document(page, "a.html").text


def test_an_e_mail_gives_its_headers_its_fullest_body_and_the_names_of_its_attachments():
    message = EmailMessage()
    message["From"], message["Subject"] = "José <j@example.com>", "חשבונית"
    message.set_content("See HTML")
    message.add_alternative("<p>Du är <b>välkommen</b></p>", subtype="html", charset="iso-8859-1")
    message.add_attachment(b"12345", "application", "pdf", filename="bill.pdf")
    assert read_document(bytes(message), "a.eml").text == (
        "From: José <j@example.com>\nSubject: חשבונית\nAttachments: bill.pdf (5 bytes)\n\nDu är **välkommen**"
    )


def test_an_outlook_message():
    def texts(**values):
        return {f"__substg1.0_{key[1:]}001F": value.encode("utf-16-le") for key, value in values.items()}

    def number(kind, key, value):
        return struct.pack("<HHIQ", kind, key, 0, value)

    sent = (dt.datetime(2024, 3, 15, 10) - dt.datetime(1601, 1, 1)) // dt.timedelta(microseconds=1) * 10
    copied = texts(x3001="Dana", x39FE="d@example.com") | {"__properties_version1.0": bytes(8) + number(3, 0x0C15, 2)}
    tree = texts(x0037="Rent", x0C1A="Noa") | {
        "__substg1.0_1000001E": "שלום".encode("cp1255"),
        "__properties_version1.0": bytes(32) + number(0x40, 0x39, sent) + number(3, 0x3FFD, 1255),
        "__recip_version1.0_#00000000": copied,
        "__attach_version1.0_#00000000": texts(x3707="bill.pdf"),
    }
    assert read_document(compound(tree), "a.msg").text == (
        "From: Noa\nCc: Dana <d@example.com>\nDate: 2024-03-15 10:00 UTC\nSubject: Rent\nAttachments: bill.pdf\n\nשלום"
    )
