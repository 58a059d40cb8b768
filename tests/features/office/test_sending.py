"""These tests cover what must not get into a PDF or a workbook, and what must read back from one."""

import datetime as dt
import io
import subprocess
from shutil import which

import docx
import openpyxl
import pptx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import ExifTags, Image
from pypdf import PdfReader

from desktop_agent.documents.formats.pdf.direction import reading_order
from desktop_agent.features.office.tools.convert_file import ConvertFile
from desktop_agent.features.office.tools.write_document import WriteDocument
from tests.features.office.pdf_files import everything_in, texts
from tests.features.office.test_convert_file import convert, either  # noqa: F401


@pytest.fixture
def office(desk_with):
    return desk_with(ConvertFile, WriteDocument)


def needs_font(language):
    if not which("fc-list") or not subprocess.run(["fc-list", f":lang={language}"], capture_output=True).stdout:
        pytest.skip("there is no font for this language")


def photo(left="blue", orientation=1):
    """Return a JPEG whose right half is red."""
    (picture := Image.new("RGB", (200, 100), left)).paste("red", (100, 0, 200, 100))
    (notes := Image.Exif()).update({ExifTags.Base.ImageDescription: "SECRET", ExifTags.Base.Orientation: orientation})
    picture.save(saved := io.BytesIO(), "jpeg", exif=notes)
    return saved


def has_red(path):
    pictures = [each.image.convert("RGB") for page in PdfReader(path).pages for each in page.images]
    return sorted(any(r > 200 > 60 > g for _, (r, g, _) in each.getcolors(10**6)) for each in pictures)


async def test_a_word_file_loses_hidden_headings_cropped_parts_and_photo_notes(either):  # noqa: F811
    document = docx.Document()
    (base := document.styles.add_style("Quiet", WD_STYLE_TYPE.CHARACTER)).font.hidden = True
    document.styles.add_style("Quieter", WD_STYLE_TYPE.CHARACTER).base_style = base
    (heading := document.add_heading("Offer", 1)).add_run("SECRET").font.hidden = True
    heading.add_run("SECRET", "Quieter")
    heading.add_run(" letter", "Quieter").font.hidden = False
    fill = document.add_picture(photo())._inline.xpath(".//pic:blipFill")[0]
    fill.insert(1, parse_xml(f'<a:srcRect {nsdecls("a")} r="60000"/>'))
    document.add_picture(photo("green"))
    document.save(either.folder / "a.docx")
    assert "Hidden text is left out" in await convert(either, "a.docx", "a.pdf")
    made = either.folder / "a.pdf"
    assert texts(made) == ["Offer letter"] and has_red(made) == [False, True]
    assert "SECRET" not in everything_in(made) and b"SECRET" not in made.read_bytes()


async def test_a_deck_loses_shapes_that_no_slide_shows(office):
    shapes = (deck := pptx.Presentation()).slides.add_slide(deck.slide_layouts[6]).shapes
    for left, text in (
        (-200_000, "    shown"),
        (-5_000_000, "SECRET"),
        (deck.slide_width + 9, "SECRET"),
        (0, "SECRET"),
    ):
        (box := shapes.add_textbox(left, 0, 3_000_000, 500_000)).text = text
    box._element.xpath(".//p:cNvPr")[0].set("hidden", "1")
    shapes.add_picture(photo(), 0, 900_000).crop_right = 0.6
    # Each use of a picture has its own crop.
    shapes.add_picture(photo("green"), 0, 2_000_000).crop_right = 0.6
    shapes.add_picture(photo("green"), 0, 3_000_000).crop_left = 0.6
    deck.save(office.folder / "a.pptx")
    assert "3 hidden or off-slide shapes" in await convert(office, "a.pptx", "a.pdf")
    assert [each.strip() for each in texts(office.folder / "a.pdf")] == ["shown"]
    assert has_red(office.folder / "a.pdf") == [False, False, True]


async def test_a_crop_that_cannot_be_removed_is_named(office):
    shapes = (deck := pptx.Presentation()).slides.add_slide(deck.slide_layouts[6]).shapes
    shapes.add_picture(photo(orientation=6), 0, 0).crop_right = 0.6
    deck.save(office.folder / "a.pptx")
    assert "what was cropped from 1 picture" in await convert(office, "a.pptx", "a.pdf")


async def test_a_deck_is_drawn_with_the_fonts_of_this_computer(office):
    needs_font("zh-cn")
    (deck := pptx.Presentation()).slides.add_slide(deck.slide_layouts[5]).shapes.title.text = "季度报告"
    deck.save(office.folder / "a.pptx")
    assert "as boxes" not in await convert(office, "a.pptx", "a.pdf")
    assert texts(office.folder / "a.pdf") == ["季度报告"]


async def read_back(office, markdown):
    await office.call("write_document", path="a.pdf", markdown=markdown)
    return (await office.call("read_file", path="a.pdf")).text


async def test_hindi_reads_back_once(office):
    needs_font("hi")
    line = "हिन्दी में किताब लिखी गई है।"
    assert (await read_back(office, f"# रिपोर्ट\n\n{line}")).splitlines()[1:] == ["रिपोर्ट", line]


async def test_a_hebrew_list_with_latin_items_stays_out_of_the_table_above(office):
    needs_font("he")
    table = "| מס | מוצר | מחיר |\n| --- | --- | --- |\n| 1 | תפוחים אדומים מהגולן | 30.50 |\n| 2 | אגסים | 18.00 |\n\n"
    read = await read_back(office, f"# דוח\n\n{table}- פריט ראשון\n- Excel\n- 25%\n")
    assert f"{table}• פריט ראשון\n• Excel\n• 25%" in read


@pytest.mark.parametrize(
    ("seen", "read"),
    [
        ("The word םולש means peace", "The word שלום means peace"),
        ("The word for peace is םולש.", "The word for peace is שלום."),
        (".Microsoft Office Professional ואר", "ראו Microsoft Office Professional."),
        (".Microsoft Office לש Excel", "Excel של Microsoft Office."),
    ],
)
def test_a_line_of_mostly_english_on_a_hebrew_page_keeps_its_own_direction(seen, read):
    assert reading_order(seen, True) == read


async def test_short_dates_are_not_guessed(office):
    far = (dt.date.today().year + 12) % 100
    rows = [["20-11-13", "13.2.10", f"25/03/{far}", "25/03/24"], ["30-12-15", "2.3.11", "01/12/70", "01/12/99"]]
    (office.folder / "a.csv").write_text("\n".join(map(",".join, [["Sort", "Version", "Born", "Paid"], *rows])))
    said = await convert(office, "a.csv", "a.xlsx")
    made = list(openpyxl.load_workbook(office.folder / "a.xlsx").active.values)
    assert made[1] == (*rows[0][:3], dt.datetime(2024, 3, 25))
    assert said.count("stays text") == 3 and "read as 1999 to 2024" in said


async def test_commas_and_brackets_in_a_pattern_stand_for_themselves(office):
    for name in ("Lee, Ann [1].csv", "Ann 1.csv"):
        (office.folder / name).write_text("a,b\n1,2\n")
    await convert(office, "Lee, Ann [1]*.csv", "out/*.xlsx")
    assert [each.name for each in (office.folder / "out").iterdir()] == ["Lee, Ann [1].xlsx"]


@pytest.mark.parametrize("name", ["a.docx", "a.pptx"])
async def test_typed_numbers_stay_as_they_are(office, name):
    sums = "It is $5*3 and 2*4, (1+2)*(3+4)*5, or card 41**11 and 55**04."
    markdown = f"## Terms\n\n{sums} *Now* **10**.\n\n3. Rent\n7. Notice\n8. Law\n\nSteps\n\n1. One\n1. Two"
    await office.call("write_document", path=name, markdown=markdown)
    read = (await office.call("read_file", path=name)).text
    assert all(each in read for each in (sums, "3. Rent", "7. Notice", "8. Law", "2. Two")) and "*Now*" not in read


async def test_a_long_number_on_a_slide_has_room_and_is_printed(office):
    await office.call("write_document", path="a.pptx", markdown="## Years\n\n1. One\n2024. Two\n3. Three")
    short, long, _ = (
        pptx.Presentation(office.folder / "a.pptx").slides[-1]._element.xpath(".//a:pPr[a:buAutoNum]/@indent")
    )
    assert int(long) < 1.5 * int(short) < 0
    await convert(office, "a.pptx", "a.pdf")
    assert "2024.Two3.Three" in "".join(texts(office.folder / "a.pdf")[-1].split())
