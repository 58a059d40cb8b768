import csv
import datetime as dt
import io
import zipfile

import docx
import openpyxl
import pptx
import pypdfium2
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl.comments import Comment
from PIL import ExifTags, Image, ImageCms
from pypdf import PdfReader

from desktop_agent.core.model.tokens import tokens_of_prefix
from desktop_agent.documents.render.links import safe_copy
from desktop_agent.features.office.tools.convert_file import ConvertFile
from tests.features.office.pdf_files import book, everything_in, saved, texts

RTF = rb"{\rtf1\ansi Dear Ann, {\v SECRET [1]}{\deleted SECRET}{\revised welcome}.\par}"


@pytest.fixture
def office(desk_with):
    return desk_with(ConvertFile)


@pytest.fixture(params=["built in", "LibreOffice"])
def either(request, office):
    if request.param == "LibreOffice":
        request.getfixturevalue("libreoffice")
    return office


async def convert(office, source, target, **more):
    return (await office.call("convert_file", source=source, target=target, **more)).text


def rows_of(path):
    return list(csv.reader(io.StringIO(path.read_bytes().decode("utf-8-sig"), newline="")))


def workbook(*rows):
    made = openpyxl.Workbook()
    for row in rows:
        made.active.append(row)
    return made


def test_the_schema_is_short(office):
    assert tokens_of_prefix("", [office.tools[0].spec]) <= 190


async def test_a_word_file_is_sent_without_what_is_private(either):
    document = docx.Document()
    paragraph = document.add_paragraph("Łukasz Иван pays ")
    for tag, text in (("del", "<w:delText>SECRET</w:delText>"), ("ins", "<w:t>ten</w:t>")):
        paragraph._p.append(
            parse_xml(f'<w:{tag} {nsdecls("w")} w:id="{len(text)}" w:author="Bo"><w:r>{text}</w:r></w:{tag}>')
        )
    paragraph.add_run("SECRET").font.hidden = True
    (run := paragraph.add_run(".")).font.name = "No Such Font"
    document.add_comment(run, "SECRET")
    document.save(either.folder / "a.docx")
    said = await convert(either, "a.docx", "a.pdf")
    assert texts(either.folder / "a.pdf") == ["Łukasz Иван pays ten."]
    assert "SECRET" not in everything_in(either.folder / "a.pdf") and "as boxes" not in said
    assert all(each in said for each in ("1 comment", "Hidden text", "tracked changes by Bo", "for No Such Font"))


async def test_a_character_that_no_font_has_is_named(office):
    (document := docx.Document()).add_paragraph("a \u0378")
    document.save(office.folder / "a.docx")
    assert "U+0378" in await convert(office, "a.docx", "a.pdf")


async def test_right_to_left_text_starts_at_the_right_and_is_there_once(office):
    paragraph = (document := docx.Document()).add_paragraph("שלום עולם")
    paragraph._p.get_or_add_pPr().append(parse_xml(f"<w:bidi {nsdecls('w')}/>"))
    document.save(office.folder / "a.docx")
    await convert(office, "a.docx", "a.pdf")
    with pypdfium2.PdfDocument((office.folder / "a.pdf").read_bytes()) as pdf:
        assert min(each.get_bounds()[0] for each in pdf[0].get_objects()) > pdf[0].get_width() / 2
    assert sorted(texts(office.folder / "a.pdf")[0].split()) == ["עולם", "שלום"]


async def test_a_deck_is_sent_without_hidden_slides_and_notes(either):
    deck = pptx.Presentation()
    for title in ("One", "SECRET", "Three"):
        slide = deck.slides.add_slide(deck.slide_layouts[5])
        slide.shapes.title.text, slide.notes_slide.notes_text_frame.text = title, "SECRET"
    deck.slides[1].element.set("show", "0")
    deck.save(either.folder / "a.pptx")
    assert "1 hidden slide and 2 speaker notes" in await convert(either, "a.pptx", "a.pdf")
    assert texts(either.folder / "a.pdf") == ["One", "Three"]


async def test_a_wide_sheet_is_printed_whole_with_its_header_on_each_page(either):
    made = workbook([f"Col{at}" for at in range(14)], *([f"Имя{row}", *[1234567.5] * 13] for row in range(70)))
    sheet = made.active
    sheet["N2"], sheet["N2"].number_format, sheet["A2"].comment = "=B2*2", "#,##0.00", Comment("SECRET", "Bo")
    sheet["A5"] = sheet["C3"] = made.create_sheet("Pay")["A1"] = "SECRET"
    sheet.row_dimensions[5].hidden = sheet.column_dimensions["C"].hidden = True
    made["Pay"].sheet_state, made["Pay"].print_area = "hidden", "A1:B2"
    made.save(either.folder / "a.xlsx")
    said = await convert(either, "a.xlsx", "a.pdf")
    pages, box = texts(either.folder / "a.pdf"), PdfReader(either.folder / "a.pdf").pages[0].mediabox
    assert len(pages) > 1 and all("Col0" in page and "Col13" in page for page in pages) and box.width > box.height
    assert "2,469,135.00" in pages[0] and "Имя69" in pages[-1] and "SECRET" not in "".join(pages)
    assert "Pay (hidden)" in said and "1 hidden row, 1 hidden column and 1 comment" in said


async def test_only_the_print_area_is_printed(office):
    made = workbook(["Item", "Price", "SECRET"], ["Tea", 3, "SECRET"], ["SECRET"])
    made.active.print_area = "A1:B2"
    made.save(office.folder / "a.xlsx")
    await convert(office, "a.xlsx", "a.pdf")
    assert texts(office.folder / "a.pdf")[0].split() == ["Item", "Price", "Tea", "3"]


async def test_a_csv_file_has_every_digit_and_runs_nothing(office):
    made = workbook([-5.25, 0.1234567890123456, "007", dt.date(2024, 3, 1), "=A1*2", "@cmd", "-2+3", "Zoë"])
    made.active["I1"], made.active["I1"].data_type = "=1+1", "s"
    made.create_sheet("Other")["A1"] = "=NOSUCH(1)"
    made.save(office.folder / "a.xlsx")
    said = await convert(office, "a.xlsx", "a.csv")
    expected = ["-5.25", "0.1234567890123456", "007", "2024-03-01", "-10.5", "'@cmd", "'-2+3", "Zoë", "'=1+1"]
    assert rows_of(office.folder / "a.csv") == [expected] and "left out: Other" in said
    assert (office.folder / "a.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert "Other!A1" in await convert(office, "a.xlsx", "{sheet}.csv")
    assert "It has: 'Sheet' and 'Other'" in str(
        await office.refusal("convert_file", source="a.xlsx", target="b.csv", sheet="x")
    )


async def test_a_stale_result_is_calculated_again(office):
    workbook([2, "=A1*2"]).save(written := io.BytesIO())
    with zipfile.ZipFile(written) as old, zipfile.ZipFile(office.folder / "a.xlsx", "w") as new:
        for name in old.namelist():
            part = old.read(name).replace(b"<v></v>", b"<v>99</v>").replace(b"<v/>", b"<v>99</v>")
            new.writestr(name, part.replace(b'fullCalcOnLoad="1"', b""))
    assert openpyxl.load_workbook(office.folder / "a.xlsx", data_only=True).active["B1"].value == 99
    await convert(office, "a.xlsx", "a.csv")
    assert rows_of(office.folder / "a.csv") == [["2", "4"]]


async def test_a_csv_file_becomes_a_workbook_with_true_types(office):
    lines = ["Statement", "", "Day;Sum;Post;Card;Note;Rate", "31.01.2024;-1.234,50 €;01067;4111111111111111;=1+1;19%"]
    office.put("a.csv", "\r\n".join([*lines, "01.02.2024;7,00 €;80331;4111111111111112;Käse;7%"]).encode("cp1252"))
    await convert(office, "a.csv", "a.xlsx")
    sheet = openpyxl.load_workbook(office.folder / "a.xlsx").active
    assert [cell.value for cell in sheet[4]] == [
        dt.datetime(2024, 1, 31),
        -1234.5,
        "01067",
        "4111111111111111",
        "=1+1",
        0.19,
    ]
    assert (sheet["A1"].value, sheet["A5"].value, sheet["E4"].data_type) == ("Statement", dt.datetime(2024, 2, 1), "s")
    assert (sheet.freeze_panes, sheet.auto_filter.ref, sheet["B4"].number_format) == ("A4", "A3:F5", '#,##0.00" €"')


@pytest.mark.parametrize(
    ("values", "is_noted"),
    [
        (["01/02/2024", "03/04/2024"], True),
        (["1.234", "2.500"], True),
        (["$5", "€6"], True),
        (["0.12345678901234567", "1.5"], True),
        (["+4917012345", "+4917012346"], False),
        (["192.168.100.200", "192.168.100.201"], False),
        (["12E3", "14E5"], False),
        (["01.10", "02.20"], False),
        (["1.1", "1.10"], True),
    ],
)
async def test_a_column_in_doubt_stays_text(office, values, is_noted):
    office.put("a.csv", "Name;Value\n" + "".join(f"x;{value}\n" for value in values))
    assert ("Value stays text" in await convert(office, "a.csv", "a.xlsx")) == is_noted
    assert [cell.value for cell in openpyxl.load_workbook(office.folder / "a.xlsx").active["B"][1:]] == values


async def test_a_first_row_of_figures_is_no_header(office):
    office.put("a.csv", "Tea,3.5\nMilk,4.25\n")
    await convert(office, "a.csv", "a.xlsx")
    assert list(openpyxl.load_workbook(office.folder / "a.xlsx").active.values) == [("Tea", 3.5), ("Milk", 4.25)]


async def test_a_last_row_of_totals_leaves_the_dates_above_it_dates(office):
    office.put("a.csv", "Day,Sum\n2024-01-31,1\n2024-02-01,2\nTotal,3\n")
    await convert(office, "a.csv", "a.xlsx")
    days = [cell.value for cell in openpyxl.load_workbook(office.folder / "a.xlsx").active["A"]]
    assert days == ["Day", dt.datetime(2024, 1, 31), dt.datetime(2024, 2, 1), "Total"]


async def test_an_older_document_keeps_its_public_text(either):
    either.put("a.doc", RTF)
    await convert(either, "a.doc", "a.pdf")
    assert texts(either.folder / "a.pdf") == ["Dear Ann, welcome."]


@pytest.mark.parametrize(
    ("field", "is_safe"),
    [(rb"{\f1 PAGE }", True), (b" INCLUDEPICTURE x", False), (rb"{\*\x PAGE }INCLUDEPICTURE x", False)],
)
def test_libreoffice_sees_no_rtf_that_takes_in_other_files(field, is_safe):
    assert bool(safe_copy(rb"{\rtf1{\field{\*\fldinst%s}}}" % field, "a.rtf")) == is_safe


async def test_an_older_workbook_keeps_its_values(office):
    cells = '<Cell><Data ss:Type="String">=x</Data></Cell><Cell><Data ss:Type="Number">2.5</Data></Cell>'
    space = "urn:schemas-microsoft-com:office:spreadsheet"
    sheet = f'<Worksheet ss:Name="S"><Table><Row>{cells}</Row></Table></Worksheet>'
    office.put("a.xls", f'<Workbook xmlns="{space}" xmlns:ss="{space}">{sheet}</Workbook>')
    office.put("b.xls", "<table><tr><th>Name<th>Sum<tr><td>Tea<td>2.5</table>")
    assert "Only the values" in await convert(office, "*.xls", "*.xlsx")
    found = [
        list(openpyxl.load_workbook(office.folder / name, data_only=True).active.values)
        for name in ("a.xlsx", "b.xlsx")
    ]
    assert found == [[("=x", 2.5)], [("Name", "Sum"), ("Tea", 2.5)]]


async def test_photos_come_out_upright_smaller_and_without_their_place(office):
    exif, profile = Image.Exif(), ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (1.0, 2.0, 3.0)}
    Image.new("RGB", (400, 200)).save(office.folder / "a.JPG", exif=exif, icc_profile=profile)
    Image.new("RGBA", (400, 200)).save(office.folder / "b.jpg", "png")
    said = await convert(office, "*.jpg", "small/*.jpeg", size=100)
    with Image.open(office.folder / "small/a.jpeg") as a, Image.open(office.folder / "small/b.jpeg") as b:
        assert (a.size, dict(a.getexif()), a.info["icc_profile"]) == ((50, 100), {}, profile)
        assert (b.size, b.getpixel((0, 0))) == ((100, 50), (255, 255, 255))
    assert "a.jpeg: The new file does not record the place" in said and "b.jpeg: Its transparent" in said


async def test_further_frames_are_kept_or_named(office):
    first, *others = (Image.new("RGB", (20, 20), colour) for colour in ("red", "green", "blue"))
    first.save(office.folder / "a.gif", save_all=True, append_images=others, duration=70)
    first.save(office.folder / "a.tif", save_all=True, append_images=others)
    assert "first of 3 frames" in await convert(office, "a.gif", "a.png")
    await convert(office, "a.gif", "a.webp"), await convert(office, "a.tif", "a.pdf")
    with Image.open(office.folder / "a.webp") as moving:
        assert (moving.n_frames, len(PdfReader(office.folder / "a.pdf").pages)) == (3, 3)


async def test_pages_become_pictures(office):
    office.put("a.pdf", saved(book("one", "two", "three")))
    assert "{page}" in str(await office.refusal("convert_file", source="a.pdf", target="a.png"))
    await convert(office, "a.pdf", "p{page}.png", pages="2-", width=333)
    with Image.open(office.folder / "p3.png") as page:
        assert (office.names(), page.size) == (["a.pdf", "p2.png", "p3.png"], (333, 333))


@pytest.mark.parametrize(
    ("source", "target", "cause"),
    [
        ("a.csv", "a.docx", "can become .xlsx, .pdf, .csv, .tsv, but not .docx"),
        ("a.xlsx", "b.csv", "is a .pdf file"),
        ("*.csv", "one.xlsx", "Put * in the target"),
        ("*.png", "*.jpg", "No file matches"),
        ("../*.csv", "*.xlsx", "pattern cannot be used"),
        ("*.csv", "*.xlsx", "b.csv has no rows"),
    ],
)
async def test_a_refusal_names_its_cause_and_writes_nothing(office, source, target, cause):
    office.put("a.csv", "a,b\n1,2\n"), office.put("b.csv", ""), office.put("a.xlsx", saved(book("one")))
    assert cause in str(await office.refusal("convert_file", source=source, target=target))
    assert office.names() == ["a.csv", "a.xlsx", "b.csv"]
