"""A style, a cell's font or a missing part can change the meaning, although the characters are the same."""

import io
import zipfile

import docx
import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.drawing.image import Image as SheetPicture
from openpyxl.styles import Font
from PIL import Image

from desktop_agent.documents.reader import compare_documents, read_document
from tests.documents.making import picture, repacked, saved, with_cells, word, workbook

STYLES = {
    "Up": '<w:rPr><w:vertAlign w:val="superscript"/></w:rPr>',
    "Down": '<w:basedOn w:val="Up"/><w:rPr><w:vertAlign w:val="subscript"/></w:rPr>',
    "Struck": "<w:rPr><w:strike/></w:rPr>",
    "Heir": '<w:basedOn w:val="Struck"/>',
    "Restored": '<w:basedOn w:val="Heir"/><w:rPr><w:strike w:val="0"/></w:rPr>',
    "Unseen": "<w:rPr><w:vanish/></w:rPr>",
    "Circle": '<w:basedOn w:val="Circle"/>',
}


@pytest.mark.parametrize(
    ("of_paragraph", "of_run", "own", "shown"),
    [
        ("", "Up", "", "²"),
        ("", "Down", "", "₂"),
        ("", "Heir", "", "~~2~~"),
        ("Heir", "", "", "~~2~~"),
        ("Unseen", "Up", "", "[Hidden: ²]"),
        ("", "Restored", "", "2"),
        ("Struck", "", '<w:strike w:val="0"/>', "2"),
        ("", "Up", '<w:vertAlign w:val="baseline"/>', "2"),
        ("Struck", "Heir", "", "2"),
        ("Circle", "Missing", "", "2"),
    ],
)
def test_a_look_from_a_word_style_reads_as_it_looks(of_paragraph, of_run, own, shown):
    styles = "".join(f'<w:style w:styleId="{name}">{inside}</w:style>' for name, inside in STYLES.items())
    content = repacked(word("X"), "word/styles.xml", "</w:styles>", f"{styles}</w:styles>")
    look = f'<w:rPr><w:rStyle w:val="{of_run}"/>{own}</w:rPr>' if of_run or own else ""
    xml = f'<w:pPr><w:pStyle w:val="{of_paragraph}"/></w:pPr><w:r>{look}<w:t>2</w:t></w:r>'
    content = repacked(content, "word/document.xml", "<w:r><w:t>X</w:t></w:r>", xml)
    assert read_document(content, "a.docx").text == shown


def test_struck_cells_and_struck_words_in_a_cell_are_marked():
    book = openpyxl.Workbook()
    partly = CellRichText(TextBlock(InlineFont(strike=True), "Mon"), "Tue")
    mostly = CellRichText("Wed", TextBlock(InlineFont(b=True), "Thu"))
    book.active.append([500, "old", 300, partly, mostly, "=A1"])
    for name in ("A1", "B1", "E1", "F1"):
        book.active[name].font = Font(strike=True)
    book.active["C1"].font = Font(strike=False)
    shown = "| 1 | ~~500~~ | ~~old~~ | 300 | ~~Mon~~Tue | ~~Wed~~Thu | ~~500 [=A1]~~ |"
    assert shown in read_document(saved(book), "a.xlsx").text


def illustrated():
    book = openpyxl.load_workbook(io.BytesIO(workbook(S=[[1]])))
    for corner in ("C1", "C20"):
        (chart := BarChart()).add_data(Reference(book["S"], 1, 1))
        book["S"].add_chart(chart, corner)
    book["S"].add_image(SheetPicture(io.BytesIO(picture("red"))), "M1")
    book["S"]["A1"].comment = Comment("Check", "Noa")
    return saved(book)


@pytest.mark.parametrize("value", [1, 2])
def test_a_diff_names_what_a_workbook_lost_whether_or_not_a_cell_changed(value):
    diff = compare_documents(illustrated(), workbook(S=[[value]]), "a.xlsx")
    assert diff.notes[-1] == "Gone from the file: 2 charts, 1 picture, 1 comment."
    assert diff.notes[-1] in diff.text


def test_a_diff_names_no_loss_when_all_was_kept_or_the_file_was_deleted():
    assert compare_documents(illustrated(), with_cells(illustrated(), A1=2), "a.xlsx").notes == ()
    assert "Gone" not in compare_documents(illustrated(), b"", "a.xlsx").text


def test_a_diff_names_a_picture_that_left_the_text_although_its_file_stayed_in_the_package():
    document = docx.Document(io.BytesIO(word("Pay 30")))
    document.add_picture(io.BytesIO(picture("red")))
    before = saved(document)
    document.paragraphs[0].text, document.paragraphs[1].text = "Pay 14", ""
    text = compare_documents(before, saved(document), "a.docx").text
    assert text.startswith("Gone from the file: 1 picture.\n") and "+Pay 14" in text


def test_a_diff_names_macros_and_counts_parts_that_it_has_no_word_for():
    with zipfile.ZipFile(before := io.BytesIO(workbook(S=[[1]])), "a") as archive:
        for name in ("xl/vbaProject.bin", "xl/model/item.data", "xl/calcChain.xml"):
            archive.writestr(name, "")
    notes = compare_documents(before.getvalue(), workbook(S=[[2]]), "a.xlsm").notes
    assert notes == ("Gone from the file: 1 set of macros, 1 other part.",)


@pytest.mark.parametrize("kind", ["tiff", "gif", "webp", "png"])
def test_a_diff_says_how_many_pages_or_frames_an_image_has(kind):
    first, *others = (Image.new("RGB", (9, 9), colour) for colour in ("red", "green", "blue"))
    first.save(several := io.BytesIO(), kind, save_all=True, append_images=others)
    before, after = compare_documents(several.getvalue(), picture("red", kind=kind), f"a.{kind}").pictures
    assert before.caption.endswith("the first of 3 pages or frames") and "first" not in after.caption
