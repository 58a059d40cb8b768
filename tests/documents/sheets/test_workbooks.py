"""A workbook reads the same in each format, with what lies over its cells."""

import base64
import io
import shutil
import struct
import subprocess
import zipfile
from datetime import date

import docx
import openpyxl
import pytest
import xlsxwriter

from desktop_agent.documents.edit.text.job import fill as fill_template
from desktop_agent.documents.formats.sheets.workbook import is_xml_workbook, read_workbook
from tests.documents.making import picture, repacked, saved, word, workbook
from tests.documents.test_large_sheets import zipped

ROW = (
    "| 2 | 7.49% | -$1250.5 | 01067 | 1234000 (shown as 1,234k) | 2024-03-15 | ~~5~~ | [Shop](https://example.com/a) |"
)


def written(fill):
    with xlsxwriter.Workbook(content := io.BytesIO(), {"in_memory": True}) as book:
        fill(book, book.add_worksheet("Offer"))
    return content.getvalue()


def offer(book, sheet):
    sheet.write_row(0, 0, ["Rate", "Fee", "Zip", "Sales", "Due", "Old", "Site"])
    codes = ["0%", '"$"#,##0.00;[Red]\\("$"#,##0.00\\)', "00000", '#,##0,"k"', "d mmmm yyyy"]
    for column, (value, code) in enumerate(zip([0.0749, -1250.5, 1067, 1234000, 45366], codes, strict=True)):
        sheet.write(1, column, value, book.add_format({"num_format": code}))
    sheet.write("F2", 5, book.add_format({"font_strikeout": True}))
    sheet.write_url("G2", "https://example.com/a", string="Shop")
    sheet.write_comment("A2", "Ask Dana")
    # LibreOffice saves this in .xls with a record on which xlrd fails.
    sheet.conditional_format("A2:B2", {"type": "time_period", "criteria": "today", "format": book.add_format()})
    notes = book.add_worksheet("Notes")
    notes.merge_range("A1:B1", "Title")
    notes.write_formula("C2", "=1/0", None, "#DIV/0!")
    # LibreOffice misplaces drawings that lie beyond the last cell when it writes .ods.
    notes.write("Z40", "End")
    notes.set_row(1, options={"hidden": True})
    notes.set_column("C:C", options={"hidden": True})
    notes.insert_textbox("E5", "Prices exclude tax.\nמחיר", {"x_offset": 9, "y_offset": 9, "object_position": 1})
    notes.insert_image("E20", "a.png", {"image_data": io.BytesIO(picture("red")), "x_offset": 9, "y_offset": 9})
    (chart := book.add_chart({"type": "bar"})).add_series({"values": "=Offer!$B$2:$B$2"})
    notes.insert_chart("M5", chart, {"x_offset": 9, "y_offset": 9})


@pytest.fixture(scope="module", params=["xlsx", "xls", "ods"])
def offered(request, tmp_path_factory):
    (path := tmp_path_factory.mktemp("offer") / "offer.xlsx").write_bytes(written(offer))
    if request.param != "xlsx":
        if not shutil.which("soffice"):
            pytest.skip("needs LibreOffice")
        profile = f"-env:UserInstallation={(tmp_path_factory.getbasetemp() / 'sheets-office').as_uri()}"
        command = ["soffice", profile, "--headless", "--convert-to", request.param, "--outdir", path.parent, path]
        subprocess.run(command, check=True, capture_output=True)
    return path.with_suffix(f".{request.param}")


def test_each_format_gives_the_same_reading(offered):
    first, notes = read_workbook(offered.read_bytes()).sections
    assert first.text.splitlines()[2:] == [ROW, "[Comment on A2: Ask Dana]"]
    assert notes.remark == "3 rows, 3 columns; includes 1 hidden row (2); hidden columns: C; merged A1:B1"
    for expected in ("#DIV/0!", " at E5: Prices exclude tax.<br>מחיר]", "[Picture at E20", "[Chart at M5"):
        assert expected in notes.text


def test_a_merge_gives_values_as_the_sheet_shows_them(offered):
    template = word("{{Rate}}; {{Fee}}; {{Zip}}; {{Due}}; {{Fee|.1f}}; {{Due|%d.%m.}}")
    rows = {"content": base64.b64encode(offered.read_bytes()), "name": offered.name, "sheet": "", "optional": []}
    ((name, content),) = fill_template(template, "t.docx", [], False, rows, "{{Site}}.docx", 1)["files"]
    text = docx.Document(io.BytesIO(content)).paragraphs[0].text
    assert (name, text) == ("Shop.docx", "7%; ($1,250.50); 01067; 15 March 2024; -1250.5; 15.03.")


def test_a_picture_in_a_cell_is_no_error():
    def fill(book, sheet):
        sheet.embed_image("A1", "a.png", {"image_data": io.BytesIO(picture("red"))})
        sheet.embed_image("B1", "b.png", {"image_data": io.BytesIO(picture("blue")), "description": "Logo"})
        sheet.write_formula("C1", '="a"+1', None, "#VALUE!")

    assert '| 1 | [Picture] | [Picture: Logo] | #VALUE! [="a"+1] |' in read_workbook(written(fill)).text


def test_a_long_sheet_says_where_its_text_boxes_are_and_a_chart_sheet_is_named():
    def fill(book, sheet):
        sheet.write_column("A1", range(50))
        sheet.insert_textbox("C1", "One")
        sheet.insert_textbox("C9", "Two")
        (chart := book.add_chart({"type": "bar"})).add_series({"values": "=Offer!$A$1:$A$9"})
        chart.set_title({"name": "Sales"})
        book.add_chartsheet("Plot").set_chart(chart)

    long, plot = read_workbook(written(fill)).sections
    assert long.remark.endswith("from line 52: 2 text boxes") and long.text.splitlines()[51] == "[Text box at C1: One]"
    assert plot.text == "[Chart: Sales (from Offer!$A$1:$A$9)]"


def test_a_check_box_says_whether_it_is_ticked():
    content, part = (
        written(lambda book, sheet: sheet.insert_button("B3", {"caption": "Paid"})),
        "xl/drawings/vmlDrawing1.vml",
    )
    for state, tick in (("", "☐"), ("<x:Checked>1</x:Checked>", "☑")):
        changed = repacked(content, part, 'ObjectType="Button">', f'ObjectType="Checkbox">{state}')
        assert read_workbook(changed).text == f"[Check box at B3: {tick} Paid]"


def test_values_from_other_files_are_marked_and_zeros_that_await_calculation_are_calculated():
    def fill(book, sheet):
        sheet.write_formula("A1", "=[1]Rates!B2", None, 30)
        sheet.write_formula("B1", '=SUM(Costs[Net])&"[1]a!"', None, "4[1]a!")
        sheet.add_table("A3:A4", {"name": "Costs", "columns": [{"header": "Net"}], "data": [[4]]})
        sheet.write_formula("C1", "=A1*2")

    document = read_workbook(written(fill))
    assert "| 30 (saved value) [=[1]Rates!B2] | 4[1]a! [=SUM" in document.text
    assert "| 60 [=A1*2] |" in document.text


def test_an_amount_in_the_currency_of_the_computer_is_not_given_a_sign():
    document = read_workbook(written(lambda book, sheet: sheet.write("A1", 48, book.add_format({"num_format": 7}))))
    assert document.text.endswith("| 48 |") and "currency of whichever computer" in document.notes[0]


def test_a_strict_workbook_with_its_dates_written_out():
    book = openpyxl.load_workbook(io.BytesIO(workbook(S=[[date(2024, 3, 15), 0.075]])))
    book.iso_dates, book["S"]["B1"].number_format = True, "0.0%"
    with zipfile.ZipFile(io.BytesIO(saved(book))) as source:
        parts = {name: source.read(name).decode() for name in source.namelist()}
    for kind in ("spreadsheetml", "officeDocument"):
        usual, strict = f"schemas.openxmlformats.org/{kind}/2006/", f"purl.oclc.org/ooxml/{kind}/"
        parts = {name: text.replace(usual, strict) for name, text in parts.items()}
    assert read_workbook(zipped(parts)).text.endswith("| 1 | 2024-03-15 | 7.5% |")


def test_a_binary_workbook():
    def record(kind, data=b""):
        return bytes([kind] if kind < 128 else [kind & 127 | 128, kind >> 7]) + bytes([len(data)]) + data

    def text(words):
        return struct.pack("<I", len(words)) + words.encode("utf-16-le")

    def links(**targets):
        listed = (f'<Relationship Id="{kind}" Type="x/{kind}" Target="{to}"/>' for kind, to in targets.items())
        return f"<Relationships>{''.join(listed)}</Relationships>"

    def cell(kind, column, style, data):
        return record(kind, struct.pack("<II", column, style) + data)

    styles = record(44, b"\xa4\0" + text("00000")) + record(43, bytes(4)) + record(43, b"\0\0\x08\0")
    styles += record(47, bytes(16)) + record(617)
    styles += b"".join(record(47, struct.pack("<2xHH10x", *each)) for each in ((0, 0), (9, 0), (164, 1)))
    sheet = record(60, struct.pack("<4IH", 1, 1, 0, 0, 1)) + record(0, struct.pack("<I7xB5x", 2, 16))
    sheet += cell(5, 0, 1, struct.pack("<d", 0.2)) + cell(2, 1, 2, struct.pack("<i", 1067 << 2 | 2))
    sheet += cell(2, 2, 0, struct.pack("<i", -1250 << 2 | 3)) + cell(11, 3, 0, b"\x07") + cell(6, 4, 0, text("Up"))
    sheet += record(176, struct.pack("<4I", 2, 3, 0, 0))
    sheet += record(494, struct.pack("<4I", 2, 2, 4, 4) + text("") + text("S!A1"))
    parts = {
        "_rels/.rels": links(officeDocument="xl/workbook.bin"),
        "xl/_rels/workbook.bin.rels": links(worksheet="s.bin", styles="styles.bin"),
        "xl/_rels/s.bin.rels": links(comments="c.bin"),
        "xl/workbook.bin": record(156, bytes(8) + text("worksheet") + text("S")),
        "xl/styles.bin": styles,
        "xl/s.bin": sheet,
        "xl/c.bin": record(635, struct.pack("<5I", 0, 2, 2, 1, 1)) + record(637, b"\0" + text("Check")),
    }
    [section] = read_workbook(zipped(parts)).sections
    assert section.text.splitlines()[1:] == [
        "| 3 | 20% | ~~01067~~ | -12.5 | #DIV/0! | [Up](#S!A1) |",
        "[Comment on B3: Check]",
    ]
    assert section.remark.endswith("1 hidden row (3); hidden columns: B; merged A3:A4")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_xml_format_of_excel_2003(encoding):
    space = "urn:schemas-microsoft-com:office:spreadsheet"
    content = f"""<?xml version="1.0" encoding="{encoding}"?><?mso-application progid="Excel.Sheet"?>
    <Workbook xmlns="{space}" xmlns:ss="{space}"><Styles><Style ss:ID="p"><NumberFormat ss:Format="Percent"/></Style>
    <Style ss:ID="t"><NumberFormat ss:Format="[h]:mm"/></Style></Styles>
    <Worksheet ss:Name="Müller"><Table><Column ss:Index="3" ss:Hidden="1"/><Row ss:Index="2">
    <Cell ss:MergeAcross="1"><Data ss:Type="String">007</Data></Cell>
    <Cell ss:StyleID="p" ss:Formula="=R[-1]C*R1C1"><Data ss:Type="Number">0.075</Data></Cell>
    <Cell ss:Index="5"><Data ss:Type="DateTime">2024-03-15T00:00:00.000</Data></Cell>
    <Cell ss:StyleID="t"><Data ss:Type="DateTime">1900-01-01T06:00:00.000</Data></Cell>
    </Row></Table></Worksheet></Workbook>""".encode(encoding)
    assert is_xml_workbook(content) and not is_xml_workbook(f'<html xmlns:ss="{space}">'.encode())
    [section] = read_workbook(content).sections
    assert section.text == '| row | A | C | E | F |\n| 2 | "007" | 7.5% [=C1*$A$1] | 2024-03-15 | 30:00:00 |'
    assert (section.location, section.remark) == ("sheet Müller", "1 row, 4 columns; hidden columns: C; merged A2:B2")
