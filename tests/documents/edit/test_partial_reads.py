"""No writer saves a file that it read only in part."""

import zipfile

import pypdfium2 as pdfium
import pytest

from desktop_agent.documents.edit.new_sheets import Sheet
from desktop_agent.documents.edit.tables import read_table
from tests.documents.edit.samples import parts, pdf
from tests.documents.making import picture, sample, saved, workbook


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
def refused(skill, folder):
    def check(cause, *call, **options):
        before = {path: path.read_bytes() for path in folder.rglob("*.*")}
        with pytest.raises(SystemExit, match=cause):
            skill(*call, **options)
        assert {path: path.read_bytes() for path in folder.rglob("*.*")} == before

    return check


def test_a_strict_workbook_is_read_as_a_table(book):
    make_strict(book)
    assert read_table(book).rows == [["Rent", 900], ["Tea", "#DIV/0!"]]


@pytest.mark.parametrize("name", ["budget.ods", "budget.xls"])
def test_a_table_keeps_its_errors(folder, name):
    (folder / name).write_bytes(sample(name))
    assert read_table(folder / name, sheet="Rates").columns[-1] == "#DIV/0!"


def test_a_sheet_wider_than_excel_opens_is_refused(refused):
    refused("16,385 columns", "spreadsheets", "create", "b.xlsx", Sheet("A", list(map(str, range(16_385))), []))


def test_a_scan_with_only_a_stamp_of_text_is_named_in_the_table(skill, folder):
    with pdfium.PdfDocument(picture("red", (595, 842), kind="pdf")) as scan:
        pdf(folder / "stamp.pdf", ["Total: 5"])
        with pdfium.PdfDocument((folder / "stamp.pdf").read_bytes()) as stamp:
            (page := scan[0]).insert_obj(stamp.page_as_xobject(0, scan).as_pageobject())
            page.gen_content()
            (folder / "a.pdf").write_bytes(saved(scan))
    report = skill("pdfs-to-table", "extract", "a.pdf", None, fields={"Total": r"Total: (\d+)"})
    assert report["check"] == ["a.pdf: Not all is text on page 1: a scan?"]
