"""Markdown becomes a deck of real layouts, whose text stays on its slides."""

import io

import pptx
import pytest
import rpptx
from pptx.util import Pt

from desktop_agent.features.office.tools.write_document import WriteDocument
from tests.features.office.test_write_document import CHART, parts, picture


@pytest.fixture
def office(desk_with):
    return desk_with(WriteDocument)


@pytest.fixture
def write(office):
    async def written(markdown, **more):
        await office.call("write_document", path="a.pptx", markdown=markdown, **more)
        checked = rpptx.Presentation(office.folder / "a.pptx")
        assert not checked.validate()
        assert [each.slide_index for each in checked.text_layout() if each.overflow or each.font_scale < 0.5] == []
        return pptx.Presentation(office.folder / "a.pptx")

    return written


def titles(deck):
    return [each.shapes.title and each.shapes.title.text for each in deck.slides]


async def test_headings_and_rules_make_slides_on_fitting_layouts(write, office):
    office.put("a.png", picture())
    deck = await write(
        "# Plan\nFor 2027\n## Aims\n### Main\n- One\n  - Two\nNotes: Speak up.\n\n## Part\n## Site\nText\n\n"
        f"![Yard](a.png)\n\n---\n{CHART.format('line')}"
    )
    assert titles(deck) == ["Plan", "Aims", "Part", "Site", None]
    assert [each.slide_layout.element.get("type") for each in deck.slides] == [
        "title",
        "obj",
        "secHead",
        "twoObj",
        "obj",
    ]
    _, aims, _, site, chart = deck.slides
    paragraphs = aims.placeholders[1].text_frame.paragraphs
    assert [(each.text, each.level) for each in paragraphs] == [("Main", 0), ("One", 0), ("Two", 1)]
    assert aims.notes_slide.notes_text_frame.text == "Speak up."
    assert aims.element.xpath("//a:fld[@type='slidenum']/a:t/text()") == ["2"]
    assert site.placeholders[1].left + site.placeholders[1].width < site.placeholders[2].left
    assert chart.placeholders[1].chart.plots[0].series[0].values == (1200.5, 3)
    assert deck.slide_width * 9 == deck.slide_height * 16


async def test_long_text_goes_on_over_slides_and_keeps_its_numbers(write):
    items = [f"Item {number} " + "with many words " * 6 + "end" for number in range(1, 21)]
    deck = await write("## List\n" + "".join(f"1. {item}\n" for item in items) + "\n## Prose\n" + "word " * 900)
    bodies = [each.placeholders[1] for each in deck.slides]
    assert titles(deck)[:2] == ["List", "List (2)"] and "Prose (3)" in titles(deck)
    assert " ".join(each.text for each in bodies).split() == " ".join([*items, "word " * 900]).split()
    assert set(bodies[1].element.xpath(".//a:buAutoNum/@startAt")) == {str(len(bodies[0].text_frame.paragraphs) + 1)}


async def test_a_long_table_repeats_its_header_and_stays_on_the_slide(write):
    deck = await write("## Rows\nIntro\n\n|No|What|\n|-|-|\n" + "".join(f"|{n}|{'text ' * n}|\n" for n in range(30)))
    frames = [shape for slide in deck.slides for shape in slide.shapes if getattr(shape, "has_table", False)]
    columns = [[row.cells[0].text for row in each.table.rows] for each in frames]
    assert len(frames) > 2 and {column[0] for column in columns} == {"No"}
    assert [number for column in columns for number in column[1:]] == [*map(str, range(30))]
    assert max(each.top + each.height for each in frames) < deck.slide_height - Pt(40)


async def test_a_hebrew_deck_runs_from_the_right_but_its_english_does_not(write):
    deck = await write("## כותרת של שקף\nשלום לכולם בבית\n\nPlain English\n\n|שם|סכום|\n|-|-|\n|א|2|")
    slide = deck.slides[0]
    assert slide.placeholders[1].element.xpath(".//a:pPr/@rtl") == ["1", "0"]
    assert slide.element.xpath("//a:tblPr/@rtl") == ["1"]
    assert slide.shapes.title.element.xpath(".//a:rPr/@lang") == ["he-IL"]


def template(office, *names, bare=False):
    deck = pptx.Presentation()
    for number, layout in enumerate(deck.slide_layouts):
        layout.name = f"Vorlage {number}"
    for name in names:
        deck.slides.add_slide(deck.slide_layouts[5]).shapes.title.text = name
    if bare:
        deck.slide_master.element.remove(deck.slide_master.element.find("{*}txStyles"))
        for each in deck.slide_layouts[3].element.xpath("//p:ph[@idx='2']"):
            each.idx = 1
    deck.part._content_type = "application/vnd.openxmlformats-officedocument.presentationml.template.main+xml"
    deck.save(saved := io.BytesIO())
    office.put("t.potx", saved.getvalue())


@pytest.mark.parametrize("bare", [False, True], ids=["from PowerPoint", "as LibreOffice saves it"])
async def test_a_template_gives_its_layouts_but_not_its_slides(write, office, bare):
    template(office, "Sample words", bare=bare)
    office.put("a.png", picture())
    deck = await write("# Plan\n## A\nText\n\n![](a.png)\n## B\nAbove\n\n|A|\n|-|\n|1|\n\nBelow", template="t.potx")
    assert [each.slide_layout.name for each in deck.slides] == ["Vorlage 0", "Vorlage 3", "Vorlage 1"]
    assert len({each.placeholder_format.idx for each in deck.slides[1].placeholders}) == 4
    everything = b"".join(parts(office.folder / "a.pptx").values())
    assert b"Sample words" not in everything and b"template.main" not in everything


async def test_new_slides_take_the_place_of_the_one_that_says_content(write, office):
    template(office, "Welcome", "{{content}}", "Thanks")
    assert titles(await write("## A\nx\n## B\ny", template="t.potx")) == ["Welcome", "A", "B", "Thanks"]
