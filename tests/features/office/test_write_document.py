"""Markdown becomes a Word file or a PDF that holds all of it, in Word's own styles."""

import io
import zipfile

import docx
import pypdfium2
import pytest
import rdocx
from docx.enum.style import WD_STYLE_TYPE
from docx.shared import Mm, Pt
from PIL import Image

from desktop_agent.core.model.tokens import tokens_of_prefix
from desktop_agent.documents.edit.writing.languages import Languages, paper_size
from desktop_agent.features.office.tools.write_document import WriteDocument

CHART = "```chart {}\n|Region|Share|\n|-|-|\n|North|1,200.5|\n|=South|3|\n```"


@pytest.fixture
def office(desk_with):
    return desk_with(WriteDocument)


@pytest.fixture
def write(office):
    async def written(markdown, path="a.docx", **more):
        await office.call("write_document", path=path, markdown=markdown, **more)
        assert rdocx.validate_file(office.folder / path).is_valid
        return docx.Document(office.folder / path)

    return written


def picture(size=(40, 20), kind="png", **options):
    Image.new("RGB", size, "red").save(saved := io.BytesIO(), kind, **options)
    return saved.getvalue()


def parts(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def texts(document):
    return [each.text for each in document.paragraphs]


def pdf_pages(path):
    with pypdfium2.PdfDocument(path.read_bytes()) as pdf:
        return [page.get_textpage().get_text_range() for page in pdf]


def test_the_schema_is_short(office):
    assert tokens_of_prefix("", [office.tools[0].spec]) <= 220


async def test_markdown_becomes_words_own_styles(write, office):
    document = await write(
        "# Plan\n\n## Aim\n\nA **bold** [link](https://example.org) <b>\nnext\n\n1. One\n   - Sub\n\n> Said\n\n"
        "- [x] Done\n\n|A|B|\n|-|-|\n|1||"
    )
    styles = ["Title", "Heading 1", "Normal", "List Number", "List Bullet 2", "Quote", "Task", "Normal"]
    assert [each.style.name for each in document.paragraphs] == styles
    assert texts(document) == ["Plan", "Aim", "A bold link <b>\nnext", "One", "Sub", "Said", "☑ Done", ""]
    assert [run.text for run in document.paragraphs[2].runs if run.bold] == ["bold"]
    assert document.paragraphs[2].hyperlinks[0].address == "https://example.org"
    assert [[cell.text for cell in row.cells] for row in document.tables[0].rows] == [["A", "B"], ["1", ""]]
    assert (document.core_properties.title, document.core_properties.author) == ("Plan", "")
    assert document.settings.element.xpath("w:compat/*[@w:name='compatibilityMode']/@w:val") == ["15"]
    assert not any(b"python-docx" in part or b"2013-12" in part for part in parts(office.folder / "a.docx").values())


async def test_each_numbered_list_starts_at_its_own_number(write):
    document = await write("1. a\n2. b\n\nText\n\n5. c")
    first, second, third = document.element.xpath("//w:numId/@w:val")
    assert first == second != third
    assert document.part.numbering_part.element.xpath("w:num//w:startOverride/@w:val") == ["1", "5"]


async def test_a_table_fits_its_columns_and_sets_amounts_to_the_right(write):
    table = (await write(f"|No|What|Cost|\n|-|-|-|\n|1|{'word ' * 40}|$1,200.00|\n|2|Tea|(3.50)|")).tables[0]
    assert table.columns[0].width < table.columns[2].width < table.columns[1].width / 3
    assert [row._tr.xpath("w:tc//w:jc/@w:val") for row in table.rows] == [["right"]] * 3
    assert (len(table._tbl.xpath(".//w:tblHeader")), len(table._tbl.xpath(".//w:cantSplit"))) == (1, 3)


async def test_pictures_are_upright_fit_the_page_and_leave_their_details_behind(write, office):
    details = Image.Exif()
    details.update({0x0112: 6, 0x010F: "Secret camera"})
    office.put("out/photo 1.jpg", picture((2000, 500), "jpeg", exif=details))
    office.put("logo.webp", picture(kind="webp"))
    document = await write('![A tower](<photo 1.jpg> "Figure 1")\n\n![](logo.webp){width=4cm}', "out/a.docx")
    tall, logo = document.inline_shapes
    assert 3.9 * tall.width < tall.height < document.sections[0].page_height - Pt(144)
    assert (round(logo.width.cm), tall._inline.docPr.get("descr"), texts(document)[1]) == (4, "A tower", "Figure 1")
    assert not any(b"Secret camera" in part for part in parts(office.folder / "out/a.docx").values())


@pytest.mark.parametrize(
    ("markdown", "kept"),
    [
        ("See [1].\n\n[^1]: Smith", ["See [1].", "[^1]: Smith"]),
        ("[run](file:///bin/x)", ["run (file:///bin/x)"]),
        ("**注意：**内容", ["注意：内容"]),
        ("---\nTo: Ann\nFrom: Bo\n\n---", ["", "To: Ann\nFrom: Bo", ""]),
    ],
)
async def test_text_that_only_looks_like_markup_is_kept(write, markdown, kept):
    assert texts(await write(markdown)) == kept


@pytest.mark.parametrize(
    ("markdown", "cause"),
    [
        ("![](https://example.org/a.png)", "nothing is fetched"),
        ("![](gone.png)", "neither in the workspace"),
        ("![](notes.txt)", "not a PNG"),
        ("![](my photo.png)", "angle brackets"),
        ("|A|\n|-|\n|1|2|", "more cells"),
        (">" * 40 + " deep", "nested too deeply"),
        ("a\x01", "U+0001"),
        (" ", "nothing to write"),
        ("---\npaper: B9\n---\nText", "paper must be"),
        ("```chart\n|A|B|\n|-|-|\n|x|1,5|\n```", "cannot draw '1,5'"),
    ],
)
async def test_what_cannot_be_written_is_refused_with_its_cause(office, markdown, cause):
    office.put("notes.txt", "words")
    assert cause in str(await office.refusal("write_document", path="a.docx", markdown=markdown))
    assert office.names() == ["notes.txt"]


@pytest.mark.parametrize(("region", "width"), [("en_US.UTF-8", 12240), ("en_GB.UTF-8", 11906), ("fr_CA", 12240)])
def test_paper_follows_the_region(monkeypatch, region, width):
    monkeypatch.setenv("LC_ALL", region)
    assert (paper_size("")[0], paper_size("A4 landscape")) == (width, (16838, 11906))


async def test_each_paragraph_and_table_runs_its_own_way(write):
    document = await write(
        "Excel הוא כלי (טוב) מאוד\n\nThe word שלום means peace\n\n|שם|סכום|\n|-|-|\n|1|2|\n\n|Name|Sum|\n|-|-|\n|1|2|"
    )
    hebrew, english = document.paragraphs[:2]
    assert [each._p.xpath("boolean(w:pPr/w:bidi[not(@w:val)])") for each in (hebrew, english)] == [True, False]
    assert [(run.text, run.font.rtl) for run in hebrew.runs] == [("Excel", None), (" הוא כלי (טוב) מאוד", True)]
    assert [run.text for run in english.runs if run.font.rtl] == ["שלום"]
    assert [bool(table.table_direction) for table in document.tables] == [True, False]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("这是报告", "zh-CN"),
        ("這是報告", "zh-TW"),
        ("報告です", "ja-JP"),
        ("รายงาน", "th-TH"),
        ("रिपोर्ट", "hi-IN"),
        ("تقرير", "ar-SA"),
        ("Der Bericht und das Ziel", "de-"),
    ],
)
def test_the_language_is_told_from_the_text(text, language):
    assert Languages(text, "", False).main.startswith(language)


@pytest.mark.parametrize("program", ["built in", "libreoffice"])
async def test_a_pdf_reads_back_and_never_has_boxes(office, request, program):
    if program == "libreoffice":
        request.getfixturevalue(program)
    output = await office.call("write_document", path="a.pdf", markdown="# Café\n\nOne **two**\n\n\\pagebreak\n\nEnd")
    assert "2 pages" in output.text and "look=true" in output.text
    assert [page.split() for page in pdf_pages(office.folder / "a.pdf")] == [["Café", "One", "two"], ["End", "2"]]
    assert "U+DFFF0" in str(await office.refusal("write_document", path="b.pdf", markdown="a \U000dfff0 b"))


async def test_a_chart_is_native_and_a_pdf_says_when_it_is_drawn_otherwise(write, office):
    assert texts(await write(CHART.format("pie Sales"))) == ["", "Sales"]
    saved = parts(office.folder / "a.docx")
    assert b"<c:pieChart>" in saved["word/charts/chart1.xml"] and b">1200.5<" in saved["word/charts/chart1.xml"]
    assert b"<f>" not in parts(io.BytesIO(saved["word/embeddings/Chart1.xlsx"]))["xl/worksheets/sheet1.xml"]
    assert "drawn as columns" in (await office.call("write_document", path="a.pdf", markdown=CHART.format("pie"))).text


def letterhead(office, *lines):
    """Save a template with macros, a German heading style, no list styles and a comment."""
    document = docx.Document()
    document.sections[0].page_width = Mm(150)
    document.sections[0].header.paragraphs[0].text = "Acme"
    for style in list(document.styles):
        if style.name.startswith(("Heading", "List")):
            style.delete()
    heading = document.styles.add_style("Überschrift 1", WD_STYLE_TYPE.PARAGRAPH).element.get_or_add_pPr()
    heading.get_or_add_outlineLvl().val = 0
    for line in lines:
        document.add_paragraph().add_run(line[:4])._parent.add_run(line[4:])
    document.add_comment(document.paragraphs[0].runs, "Sample remark")
    macros = docx.opc.part.Part(
        docx.opc.packuri.PackURI("/word/vbaProject.bin"), "application/vnd.ms-office.vbaProject"
    )
    document.part.relate_to(macros, "http://schemas.microsoft.com/office/2006/relationships/vbaProject")
    document.part._content_type = "application/vnd.ms-word.template.macroEnabledTemplate.main+xml"
    document.save(office.folder / "t.dotm")


async def test_a_template_gives_its_design_but_not_its_sample_or_macros(write, office):
    letterhead(office, "Sample text")
    document = await write("# One\n\n- a\n\n# Two", template="t.dotm")
    assert [each.style.name for each in document.paragraphs] == ["Überschrift 1", "List Bullet", "Überschrift 1"]
    assert (texts(document.sections[0].header), round(document.sections[0].page_width.mm)) == (["Acme"], 150)
    everything = b"".join(parts(office.folder / "a.docx").values())
    assert [word for word in (b"Sample remark", b"le text", b"vbaProject", b"macroEnabled") if word in everything] == []


async def test_content_goes_where_the_template_says(office):
    letterhead(office, "Dear {{name}}", "{{content}}", "Yours")
    output = await office.call("write_document", path="a.docx", markdown="One\n\nTwo", template="t.dotm")
    assert texts(docx.Document(office.folder / "a.docx")) == ["Dear {{name}}", "One", "Two", "Yours"]
    assert "{{name}} is still to be filled" in output.text
    assert ".potx" in str(await office.refusal("write_document", path="a.pptx", markdown="x", template="t.dotm"))
