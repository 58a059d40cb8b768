"""No writer saves a file that it read only in part."""

import zipfile

import docx
import pypdfium2 as pdfium
import pytest

from desktop_agent.documents.edit.new_sheets import Sheet
from desktop_agent.documents.edit.tables import read_table
from tests.documents.edit.samples import parts, pdf, rewrite
from tests.documents.making import picture, sample, saved, word, workbook

SHEET, BODY = "xl/worksheets/sheet1.xml", "word/document.xml"


def store(path, contents):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in contents.items():
            archive.writestr(name, content)


def make_strict(path):
    contents = parts(path)
    for family in (b"spreadsheetml", b"wordprocessingml", b"officeDocument"):
        usual, strict = b"schemas.openxmlformats.org/%s/2006/" % family, b"purl.oclc.org/ooxml/%s/" % family
        contents = {name: content.replace(usual, strict) for name, content in contents.items()}
    store(path, contents)


@pytest.fixture
def book(folder):
    (folder / "a.xlsx").write_bytes(workbook(Costs=[["Item", "Cost"], ["Rent", 900], ["Tea", "#DIV/0!"]]))
    return folder / "a.xlsx"


@pytest.fixture
def letter(folder):
    (folder / "a.docx").write_bytes(word("{{Item}}", "Yours"))
    return folder / "a.docx"


@pytest.fixture
def refused(skill, folder):
    def check(cause, *call, **options):
        before = {path: path.read_bytes() for path in folder.rglob("*.*")}
        with pytest.raises(SystemExit, match=cause):
            skill(*call, **options)
        assert {path: path.read_bytes() for path in folder.rglob("*.*")} == before

    return check


def test_the_other_writers_name_the_strict_format_too(refused, book, letter):
    make_strict(book)
    make_strict(letter)
    refused("Strict Open XML", "word-documents", "replace", letter, {"Yours": "Ours"})
    refused("Strict Open XML", "word-documents", "edit", letter, id)
    refused("Strict Open XML", "word-documents", "merge", letter, book, "Letters", name="{{Item}}")


def test_a_strict_workbook_is_read_as_a_table(book):
    make_strict(book)
    assert read_table(book).rows == [["Rent", 900], ["Tea", "#DIV/0!"]]


@pytest.mark.parametrize("name", ["budget.ods", "budget.xls"])
def test_a_table_keeps_its_errors(folder, name):
    (folder / name).write_bytes(sample(name))
    assert read_table(folder / name, sheet="Rates").columns[-1] == "#DIV/0!"


def test_a_sheet_wider_than_excel_opens_is_refused(refused):
    refused("16,385 columns", "spreadsheets", "create", "b.xlsx", Sheet("A", list(map(str, range(16_385))), []))


def test_a_part_that_python_docx_drops_stops_an_edit_and_survives_a_replacement(skill, refused, letter):
    store(letter, parts(letter) | {"records/case.xml": "<case>7</case>"})
    rewrite(letter, BODY, ("<w:document ", '<?mso-application progid="Word.Document"?><w:document '))
    refused("would lose: the part records/case.xml", "word-documents", "edit", letter, id)
    skill("word-documents", "replace", letter, {"Yours": "Ours"})
    assert parts(letter)["records/case.xml"] == b"<case>7</case>" and b"mso-application" in parts(letter)[BODY]


def test_a_merge_keeps_an_equation_beside_an_empty_value(skill, letter, folder):
    equation = "<m:oMath><m:r><m:t>x=1</m:t></m:r></m:oMath>"
    rewrite(letter, BODY, ("{{Item}}</w:t></w:r>", f"{{{{Item}}}}</w:t></w:r>{equation}"))
    (folder / "a.csv").write_text("Name,Item\nAda,\n")
    skill("word-documents", "merge", letter, "a.csv", "Letters", name="{{Name}}", optional=["Item"])
    assert b"x=1" in parts(folder / "Letters/Ada.docx")[BODY]


@pytest.mark.parametrize(
    ("markdown", "cause"),
    [
        ("| A | B |\n|---|---|\n| 1 | 2 | 3 |", "Line 3 of the text has more cells"),
        ("".join(f"{'  ' * depth}- item\n" for depth in range(12)), "Line 10 of the text is nested too deeply"),
    ],
)
def test_markdown_that_the_parser_would_drop_is_refused(refused, markdown, cause):
    refused(cause, "word-documents", "create", "b.docx", markdown)


def test_an_escaped_bar_in_a_quoted_table_is_one_cell(skill):
    skill("word-documents", "create", "b.docx", "> | A | B |\n> |---|---|\n> | 1 | 2 \\| 3 |")
    assert docx.Document("b.docx").tables[0].cell(1, 1).text == "2 | 3"


def test_a_scan_with_only_a_stamp_of_text_is_named_in_the_table(skill, folder):
    with pdfium.PdfDocument(picture("red", (595, 842), kind="pdf")) as scan:
        pdf(folder / "stamp.pdf", ["Total: 5"])
        with pdfium.PdfDocument((folder / "stamp.pdf").read_bytes()) as stamp:
            (page := scan[0]).insert_obj(stamp.page_as_xobject(0, scan).as_pageobject())
            page.gen_content()
            (folder / "a.pdf").write_bytes(saved(scan))
    report = skill("pdfs-to-table", "extract", "a.pdf", None, fields={"Total": r"Total: (\d+)"})
    assert report["check"] == ["a.pdf: Not all is text on page 1: a scan?"]
