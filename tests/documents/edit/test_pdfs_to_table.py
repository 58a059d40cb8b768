from functools import partial

import pytest

from tests.documents.edit.samples import pdf, rows_of
from tests.documents.making import sample


@pytest.fixture
def extract(skill):
    usual = {"fields": {"Total": r"^Total (.+)"}, "types": {"Total": "number"}, "totals": ["Total"]}
    return partial(skill, "pdfs-to-table", "extract", ".", "out.xlsx", **usual)


def test_every_file_gets_a_row_and_every_doubt_is_named(extract, folder):
    texts = [["Total $5.50"], ["Total $5.50"], [], ["Hello"], ["Total 1", "Total 2"], ["Total €2"], ["Total =A1"]]
    for number, lines in enumerate(texts, 1):
        pdf(folder / f"{number}.pdf", lines)
    (folder / "10.pdf").write_bytes(b"%PDF-1.4 cut")
    report = extract(by_hand={"3.pdf": {"Total": 4}})
    assert rows_of("out.xlsx")[1:-1] == [
        ["1.pdf", 5.5, None],
        ["2.pdf", 5.5, "Same text as 1.pdf"],
        ["3.pdf", 4, "No text on page 1: a scan?"],
        ["4.pdf", None, "No Total"],
        ["5.pdf", None, "Total could be 1 or 2"],
        ["6.pdf", 2, "Total is in €, not $"],
        ["7.pdf", "=A1", "Total is not of the type 'number'"],
        ["10.pdf", None, "Not read: it is damaged (it is not a complete PDF)"],
    ]
    assert len(report["check"]) == 7


def test_line_items_over_several_pages(extract, folder):
    pdf(folder / "a.pdf", ["Invoice 007", "Green tea 4.50"], ["Cake 3.00"])
    extract(fields={"No": r"Invoice (\d+)"}, lines=r"^(?P<Item>.+) (?P<Total>\d+\.\d\d)$")
    assert rows_of("out.xlsx")[1:-1] == [
        ["a.pdf", 1, "007", "Green tea", 4.5, None],
        ["a.pdf", 2, "007", "Cake", 3, None],
    ]


def test_no_pdfs_is_no_success(extract, folder):
    with pytest.raises(SystemExit, match="There are 0 PDFs"):
        extract()
    assert not list(folder.iterdir())


def test_a_pattern_meets_the_text_that_read_file_shows(extract, folder):
    (folder / "a.pdf").write_bytes(sample("arabic.pdf"))
    extract(fields={"Country": "لا تشمل الضريبة في (.+)"}, types={}, totals=[])
    assert rows_of("out.xlsx")[1][:2] == ["a.pdf", "الإمارات"]
