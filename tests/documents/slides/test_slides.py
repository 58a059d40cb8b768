import datetime as dt

import pptx
import pytest
from lxml import etree
from pptx.chart.data import BubbleChartData, CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from pptx.opc.package import Part
from pptx.opc.packuri import PackURI

from desktop_agent.documents.formats.choosing import parse
from desktop_agent.documents.formats.slides.charts import chart_text
from tests.documents.making import repacked, saved

DRAWING = "{http://schemas.openxmlformats.org/drawingml/2006/main}"


@pytest.fixture
def deck():
    return pptx.Presentation()


@pytest.fixture
def slide(deck):
    return deck.slides.add_slide(deck.slide_layouts[1])


def lines(deck):
    return parse(saved(deck), "a.pptx").text.splitlines()


def attach(owner, kind, xml):
    owner.part.relate_to(
        Part(PackURI(f"/ppt/{kind}.xml"), "application/xml", owner.part.package, xml.encode()), f"a/{kind}"
    )


@pytest.mark.parametrize(
    ("kind", "comments"),
    [
        ("commentAuthors", '<cm authorId="1"><text>Old</text></cm><cm authorId="2"><text>Yes</text><parentCm/></cm>'),
        (
            "authors",
            '<cm authorId="1"><replyLst><reply authorId="2"><txBody><p><r><t>Yes</t></r></p></txBody></reply>'
            "</replyLst><txBody><p><r><t>Old</t></r></p></txBody></cm>",
        ),
    ],
)
def test_comments_come_with_their_replies(deck, slide, kind, comments):
    attach(deck, kind, '<all><author id="1" name="Dana"/><author id="2" name="Noa"/></all>')
    attach(slide, "comments", f"<all>{comments}</all>")
    assert lines(deck) == ["[Comment by Dana: Old]", "[Reply by Noa: Yes]"]


def test_links_of_words_and_of_shapes(deck, slide):
    slide.shapes.title.text = "Back"
    slide.shapes.title.click_action.target_slide = slide
    for text in ("the ", "terms"):
        run = slide.placeholders[1].text_frame.paragraphs[0].add_run()
        run.text, run.hyperlink.address = text, "https://example.com/"
    assert lines(deck) == ["[# Back](slide 1)", "[the terms](https://example.com/)"]


def test_an_equation_is_read_once(deck, slide):
    slide.placeholders[1].text = "X"
    fraction = "<oMath><f><num><r><t>3</t></r></num><den><r><t>4</t></r></den></f></oMath>"
    both = f"<AlternateContent><Choice>{fraction}</Choice><Fallback><r><t>34</t></r></Fallback></AlternateContent>"
    assert parse(repacked(saved(deck), "ppt/slides/slide1.xml", "<a:r><a:t>X</a:t></a:r>", both), "a").text == "(3/4)"


def test_numbers_come_from_the_layout_and_start_again_under_each_item(deck, slide):
    style = slide.slide_layout.placeholders[1]._element.find(f".//{DRAWING}lstStyle")
    for level, scheme in ((1, {"type": "arabicPeriod", "startAt": "3"}), (2, {"type": "alphaLcParenR"})):
        etree.SubElement(etree.SubElement(style, f"{DRAWING}lvl{level}pPr"), f"{DRAWING}buAutoNum", scheme)
    slide.placeholders[1].text = "A\nB\nC\nD"
    for paragraph in slide.placeholders[1].text_frame.paragraphs[1::2]:
        paragraph.level = 1
    assert lines(deck) == ["3. A", "  a) B", "4. C", "  a) D"]


def test_a_covered_cell_shows_nothing(deck, slide):
    table = slide.shapes.add_table(1, 3, 0, 0, 90, 90).table
    table.cell(0, 0).merge(table.cell(0, 1))
    for column, text in enumerate(("Total", "stale", "7")):
        table.cell(0, column).text = text
    assert lines(deck)[0] == "| Total |  | 7 |"


def test_a_chart_with_dates_percentages_and_a_missing_point(deck, slide):
    figures = CategoryChartData(number_format="0%")
    figures.categories = [dt.date(2024, month, 1) for month in (1, 2, 3)]
    figures.add_series("Share", (0.075, None, 0.5))
    slide.shapes.add_chart(XL_CHART_TYPE.LINE, 0, 0, 90, 90, figures)
    assert lines(deck)[1] == "Share: 2024-01-01 = 7.5%, 2024-02-01 = (no value), 2024-03-01 = 50%"


def test_a_chart_with_grouped_categories(deck, slide):
    figures = CategoryChartData()
    for town in map(figures.add_category, ("Leeds", "Porto")):
        for season in ("May", "June"):
            town.add_sub_category(season)
    figures.add_series("Visits", (1, 2, 3, 4))
    slide.shapes.add_chart(XL_CHART_TYPE.LINE, 0, 0, 90, 90, figures)
    assert lines(deck)[1] == "Visits: Leeds / May = 1, Leeds / June = 2, Porto / May = 3, Porto / June = 4"


def test_a_chart_of_bubbles(deck, slide):
    figures = BubbleChartData()
    figures.add_series("Shops").add_data_point(1.5, 2, 30)
    slide.shapes.add_chart(XL_CHART_TYPE.BUBBLE, 0, 0, 90, 90, figures)
    assert lines(deck)[1] == "Shops: (x = 1.5, y = 2, size = 30)"


def test_a_waterfall_chart():
    chart = """<chartSpace><chartData><data id="0"><strDim><lvl><pt idx="0">Rent</pt></lvl></strDim><numDim>
    <lvl formatCode="0%"><pt idx="0">-0.2</pt></lvl></numDim></data></chartData>
    <chart><series><tx><txData><v>Change</v></txData></tx><dataId val="0"/></series></chart></chartSpace>"""
    assert chart_text(etree.fromstring(chart)) == "[Chart]\nChange: Rent = -20%"
