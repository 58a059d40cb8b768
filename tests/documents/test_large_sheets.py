"""These tests read sheets of more than 250,000 cells, in each format."""

import io
import random
import struct
import zipfile

import pytest

from desktop_agent.documents.comparing import compare
from desktop_agent.documents.document import DocumentError, Span
from desktop_agent.documents.formats.sheets.skimming import skim
from desktop_agent.documents.formats.sheets.workbook import read_workbook
from desktop_agent.documents.reader import compare_documents, read_document
from tests.documents.making import repacked, workbook
from tests.documents.test_read_file import every_page

# Each row holds its own number, in the columns from B on. The first two rows are empty.
FIRST, LAST, WIDTH = 3, 26_002, 10
NUMBERS, COLUMNS = range(FIRST, LAST + 1), range(1, WIDTH + 1)


def zipped(parts):
    with zipfile.ZipFile(written := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return written.getvalue()


def xlsx_of(rows):
    content = workbook(Big=[], Small=[["after"]])
    return repacked(content, "xl/worksheets/sheet1.xml", "<sheetData>", f"<sheetData>{rows}")


def xlsx():
    rows = "".join(f'<row r="{n}"><c/>{f"<c><v>{n}</v></c>" * WIDTH}<c s="0"></c></row>' for n in NUMBERS)
    # Rows that are only formatted, as some programs write them.
    return xlsx_of(rows + '<row><c s="0"></c></row>' * 500)


def ods_of(rows):
    spaces = (f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table"))
    body = f'<office:body><office:spreadsheet><table:table table:name="Big">{rows}</table:table></office:spreadsheet>'
    content = f"<office:document-content {' '.join(spaces)}>{body}</office:body></office:document-content>"
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})


def ods_row(number, across=WIDTH, down=1):
    cell = f'office:value-type="float" office:value="{number}" table:number-columns-repeated="{across}"'
    cells = f"<table:table-cell/><table:table-cell {cell}/>"
    return f'<table:table-row table:number-rows-repeated="{down}">{cells}</table:table-row>'


def ods():
    return ods_of('<table:table-row table:number-rows-repeated="2"/>' + "".join(map(ods_row, NUMBERS)))


def xls():
    def record(kind, data=b""):
        return struct.pack("<HH", kind, len(data)) + data

    def start(kind):
        return record(0x809, struct.pack("<HH12x", 0x600, kind))

    def book(offset):
        return start(5) + record(0x85, struct.pack("<I2xBx", offset, 3) + b"Big") + record(10)

    cells = b"".join(record(0x203, struct.pack("<HH2xd", n - 1, column, n)) for n in NUMBERS for column in COLUMNS)
    return large_container(book(len(book(0))) + start(16) + cells + record(10))


def large_container(stream):
    """Make an OLE file whose sectors are the table of sectors, then the directory, and then the workbook."""
    end, free, tables, count = 0xFFFFFFFE, 0xFFFFFFFF, 109, -(-len(stream) // 512)
    chain = [0xFFFFFFFD] * tables + [end, *range(tables + 2, tables + 1 + count), end]
    layout = (62, 3, 0xFFFE, 9, 6, 0, tables, tables, 0, 4096, end, 0, end, 0, *range(tables))
    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack("<16x5H6x118I", *layout)
    directory = b"".join(
        struct.pack("<64sHBB3I36xIQ", name.encode("utf-16-le"), 2 * len(name) + 2, kind, 1, free, free, *rest)
        for name, kind, *rest in (("Root Entry", 5, 1, end, 0), ("Workbook", 2, free, tables + 1, len(stream)))
    )
    table = struct.pack(f"<{len(chain)}I", *chain).ljust(tables * 512, b"\xff")
    return header + table + directory.ljust(512, b"\0") + stream.ljust(count * 512, b"\0")


def xlsb():
    def record(kind, data=b""):
        return bytes([kind] if kind < 128 else [kind & 127 | 128, kind >> 7]) + bytes([len(data)]) + data

    def text(words):
        return struct.pack("<I", len(words)) + words.encode("utf-16-le")

    def link(kind, target):
        return f'<Relationships><Relationship Id="rId1" Type="x/{kind}" Target="{target}"/></Relationships>'

    rows = b"".join(
        record(0, struct.pack("<I13x", n - 1)) + b"".join(record(5, struct.pack("<I4xd", at, n)) for at in COLUMNS)
        for n in NUMBERS
    )
    size = record(148, struct.pack("<4I", FIRST - 1, LAST - 1, 1, WIDTH))
    sheets = record(156, struct.pack("<II", 0, 1) + text("rId1") + text("Big"))
    return zipped(
        {
            "_rels/.rels": link("officeDocument", "xl/workbook.bin"),
            "xl/_rels/workbook.bin.rels": link("worksheet", "worksheets/sheet1.bin"),
            "xl/workbook.bin": record(131) + sheets + record(144) + record(132),
            "xl/worksheets/sheet1.bin": record(129) + size + record(145) + rows + record(146) + record(130),
        }
    )


@pytest.mark.parametrize("make", [xlsx, ods, xls, xlsb])
async def test_the_count_is_true_and_the_last_row_can_be_reached(desk, make):
    desk.put(name := f"big.{make.__name__}", content := make())
    assert "[sheet Big: 26,000 rows, 10 columns]" in (await desk.call("read_file", path=name)).text

    end = (await desk.call("read_file", path=name, part="Big", start_line=26_001)).text

    assert end.splitlines()[1:3] == ["| row | B | C | D | E | F | G | H | I | J | K |", f"| {LAST} " * 11 + "|"]
    assert "For more" not in end
    assert len(read_document(content, name, span=Span(20_000, 1000)).sections[0].text) < 1200


async def test_what_comes_only_late_in_a_sheet_is_seen(desk):
    first = '<row><c><v>1</v></c><c><f t="shared" si="0" ref="B1:B130001">A1*2</f><v>2</v></c></row>'
    filled_down = '<c><v>1</v></c><c><f t="shared" si="0"/><v>2</v></c>'
    last = f'<row hidden="1">{filled_down}<c><v>7</v></c></row>'
    desk.put("a.xlsx", xlsx_of(first + f"<row>{filled_down}</row>" * 129_999 + last))

    assert "130,001 rows, 3 columns; includes 1 hidden row" in (await desk.call("read_file", path="a.xlsx")).text
    end = (await desk.call("read_file", path="a.xlsx", start_line=130_002)).text
    assert "| 130001 | 1 | 2 [=A130001*2] | 7 |" in end and 'part="Small"' in end


def test_skimming_rows_gives_what_parsing_them_does(monkeypatch):
    usual = ["><v>1</v></c>", ' t="s"><v>0</v></c>', ' t="s"><v>1</v></c>', ' s="0"/>', "><f>A1</f></c>"]
    usual += [' t="inlineStr"><is><t>a</t></is></c>']
    odd = ["></c>", "><v></v></c>", ' t="s" s="0"><v>0</v></c>', "> <v>2</v></c>", "><is><t/></is></c>"]
    chance, rows = random.Random(1), []
    for n in range(1, 3001):
        cells = [f'<c r="{at}{n}"{chance.choice(odd if chance.random() < 0.01 else usual)}' for at in "AB"]
        if n % 3 == 1:
            fill = f'ref="Z{n}:Z{n + 999}">A{n}</f>' if n % 999 == 1 else "/>"
            cells.append(f'<c r="Z{n}"><f t="shared" si="{(n - 1) // 999}" {fill}<v>1</v></c>')
        rows.append(f'<row r="{n}" hidden="{chance.randrange(2)}">{"".join(cells)}</row>')
    links, link = "xl/_rels/workbook.xml.rels", '<Relationship Id="s" Type="x/sharedStrings" Target="s.xml"/>'
    content = io.BytesIO(repacked(xlsx_of("".join(rows)), links, "</Relationships>", f"{link}</Relationships>"))
    with zipfile.ZipFile(content, "a") as archive:
        archive.writestr("xl/s.xml", "<sst><si><t/></si><si><t>word</t></si></sst>")
    monkeypatch.setattr("desktop_agent.documents.package._BLOCK", 2000)
    skimmed = []

    def read(way):
        monkeypatch.setattr("desktop_agent.documents.formats.sheets.xlsx.skim", way)
        return [read_workbook(content.getvalue(), Span(line, 500)) for line in (1, 2, 700, 1501, 2600)]

    assert read(lambda *given: skimmed.append(skim(*given)) or skimmed[-1]) == read(lambda *given: None)
    assert any(skimmed) and not all(skimmed)


async def test_paging_gives_each_row_and_comment_once(desk):
    comment = '<office:annotation><text:p xmlns:text="t">Look</text:p></office:annotation>'
    commented = f"<table:table-row><table:table-cell>{comment}</table:table-cell></table:table-row>"
    desk.put("a.ods", ods_of(ods_row(5, down=300) + commented * 200))
    text = await every_page(desk, "a.ods", part="Big")
    assert [text.count(f"\n| {n} | 5 |") for n in range(1, 301)] == [1] * 300
    assert [text.count(f"[Comment on A{n}:") for n in range(301, 501)] == [1] * 200


async def test_an_ods_sheet_of_ten_million_cells_is_paged(desk):
    desk.put("a.ods", ods_of(ods_row(1, down=999_999) + ods_row(2)))
    text = (await desk.call("read_file", path="a.ods", start_line=1_000_001)).text
    assert "1,000,000 rows" in text and "| 1000000 | 2 |" in text


@pytest.mark.parametrize(("across", "down"), [(10**9, 1), (1, 10**9)])
def test_a_cell_repeated_past_the_edge_of_any_sheet_is_refused(across, down):
    with pytest.raises(DocumentError, match="than the limit of"):
        read_document(ods_of(ods_row(1, across, down)), "a.ods")


@pytest.mark.parametrize("name", ["a.csv", "export.xls"])
async def test_a_text_table_of_over_twenty_million_characters_is_counted_and_reached(desk, name):
    desk.put(name, ("id,words\n" + "".join(f"{n},{'x' * 200}\n" for n in range(1, 105_001))).encode())
    first = (await desk.call("read_file", path=name)).text
    assert "105,000 rows" in first or "105,001 lines" in first
    assert "105000" in (await desk.call("read_file", path=name, start_line=105_001)).text


async def test_a_quotation_mark_that_swallows_rows_is_named(desk):
    desk.put("a.csv", b'id,size\n1,2\n2,"3\n' + b"3,4\n" * 50)
    assert "line 3 takes many lines" in (await desk.call("read_file", path="a.csv")).text


def test_a_diff_finds_a_change_in_the_last_row():
    after = repacked(before := xlsx(), "xl/worksheets/sheet1.xml", f"<v>{LAST}</v>", "<v>1</v>")
    assert compare_documents(before, after, "a.xlsx").text == f"Big!B{LAST}: {LAST} → 1\n"


def test_a_diff_of_text_that_was_cut_does_not_claim_that_nothing_changed(monkeypatch):
    monkeypatch.setattr("desktop_agent.documents.formats.choosing.MOST_CHARACTERS", 50)
    with pytest.raises(DocumentError, match="can be compared"):
        compare(b"a,b\n" * 50 + b"1,2", b"a,b\n" * 50 + b"1,3", "export.xls")
