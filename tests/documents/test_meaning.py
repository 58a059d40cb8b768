"""These tests cover what would read as something else if only the plain characters were kept."""

import docx
import openpyxl
import pptx
import pytest
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from desktop_agent.documents.reader import compare_documents, read_document
from tests.documents.making import repacked, sample, saved, word


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def math(tag, *inside):
    return f"<m:{tag}>{''.join(each if '<' in each else f'<m:r><m:t>{each}</m:t></m:r>' for each in inside)}</m:{tag}>"


def paragraph_of(xml):
    return repacked(word("X"), "word/document.xml", "<w:r><w:t>X</w:t></w:r>", xml)


RAISED = '<w:vertAlign w:val="superscript"/>'


@pytest.mark.parametrize(
    ("xml", "shown"),
    [
        (run("10") + run("-2", RAISED), "10⁻²"),
        (run("10") + run("2", '<w:position w:val="8"/>') + run("3", '<w:position w:val="1"/>'), "10²3"),
        (run("CO") + run("2", '<w:vertAlign w:val="subscript"/>'), "CO₂"),
        (f'<w:r><w:rPr>{RAISED}</w:rPr><w:footnoteReference w:id="5"/></w:r>', "[^1]"),
        (run("5", "<w:strike/>") + run("00", "<w:strike/>") + run("450", '<w:strike w:val="0"/>'), "~~500~~450"),
        (run("~~~~~~"), "~~~~~~"),
        (run("draft", "<w:vanish/>"), "[Hidden: draft]"),
        ('<w:r><w:sym w:font="Wingdings" w:char="F0FE"/><w:sym w:font="Webdings" w:char="F021"/></w:r>', "☑[Symbol]"),
        (run("5") + '<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>' + run("g"), "5μg"),
        (math("oMath", "3", math("f", math("num", "a+1"), math("den", "2"))), "3((a+1)/2)"),
        (
            math("oMath", math("rad", math("deg"), math("e", math("sSup", math("e", "3"), math("sup", "2"))))),
            "√((3^2))",
        ),
    ],
)
def test_in_word(xml, shown):
    assert read_document(paragraph_of(xml), "a.docx").text == shown


def test_striking_text_out_shows_in_a_diff():
    diff = compare_documents(paragraph_of(run("Rent")), paragraph_of(run("Rent", "<w:strike/>")), "a.docx")
    assert "+~~Rent~~" in diff.text


def test_on_a_slide():
    deck = pptx.Presentation()
    line = deck.slides.add_slide(deck.slide_layouts[5]).shapes.title.text_frame.paragraphs[0]
    for text, name, value in (("10", "baseline", "0"), ("6", "baseline", "30000"), ("old", "strike", "sngStrike")):
        (piece := line.add_run()).text = text
        piece.font._element.set(name, value)
    assert read_document(saved(deck), "a.pptx").text == "# 10⁶~~old~~"


def test_on_a_web_page():
    page = b"""<p>10<sup>2</sup> <input value=Dana> <input type=password value=x><input type=checkbox checked>
    <select><option>A<option selected>B</select></p>
    <table><tr><th>Item<th>Jan<th>Feb<tr><td rowspan=2>Gas<td>5<td>6<tr><td>7<td>8<tr><td>Tea<td>1<td>2</table>"""
    text = read_document(page, "a.html").text
    assert text.split()[:4] == ["10²", "Dana", "☒", "B"]
    assert text.splitlines()[-3:] == ["| Gas | 5 | 6 |", "|  | 7 | 8 |", "| Tea | 1 | 2 |"]


def test_lam_alef_keeps_its_order_in_an_arabic_pdf():
    assert read_document(sample("arabic.pdf"), "a.pdf").text == "الفاتورة لا تشمل الضريبة في الإمارات"


def test_currencies_and_hidden_columns():
    book = openpyxl.Workbook()
    codes = ['"$"#,##0.00', "#,##0.00 [$€-407]", "[$-409]0", "[Red]0_€", '_("$"* #,##0_)']
    for column, code in enumerate(codes, 1):
        book.active.cell(1, column, "none" if column == len(codes) else 100).number_format = code
    book.active.column_dimensions["C"].hidden = book.active.column_dimensions["Z"].hidden = True
    [section] = read_document(saved(book), "a.xlsx").sections
    assert section.text.endswith("| 1 | $100 | 100 € | 100 | 100 | none |")
    assert section.remark.endswith("hidden columns: C")


def test_mail_from_a_careless_program():
    hello = "שלום".encode("cp1255")
    content = b"To: x@\nTo: b@example.com\nSubject: %s\nCc: =?iso-8859-8-i?Q?=E3=F0=E4?=\n" % hello
    document = read_document(content + b"Content-Type: text/plain; charset=iso-8859-8-i\n\n" + hello, "a.eml")
    assert (document.text, document.notes) == ("To: x@, b@example.com\nCc: דנה\nSubject: שלום\n\nשלום", ())
    assert read_document(b"Content-Type: multipart/mixed; boundary=x\n\nHello", "a.eml").text == "Hello"


def test_a_table_inside_a_layout_table_keeps_its_rows():
    page = b"<table><tr><td><h1>Bill</h1><table><tr><td>Tea<td>5<tr><td>Milk<td>6</table><tr><td>Thanks</table>"
    assert read_document(page, "a.html").text == "# Bill\n\n| Tea | 5 |\n| --- | --- |\n| Milk | 6 |\n\nThanks"


def test_a_chart_in_word_gives_its_figures():
    document, figures = docx.Document(), CategoryChartData()
    figures.categories = ["Q1"]
    figures.add_series("Sales", (3,))
    chart = docx.opc.part.Part(PackURI("/word/chart.xml"), "application/xml", figures.xml_bytes(XL_CHART_TYPE.LINE))
    key = document.part.relate_to(chart, RELATIONSHIP_TYPE.CHART)
    drawing = f'<w:drawing {nsdecls("w", "c", "r")}><c:chart r:id="{key}"/></w:drawing>'
    document.add_paragraph().add_run()._r.append(parse_xml(drawing))
    assert read_document(saved(document), "a.docx").text == "[Chart]\nSales: Q1 = 3"
