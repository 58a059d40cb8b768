"""edit_document fills in a template once for each row of a table, or writes nothing."""

from datetime import date

import docx
import openpyxl
import pptx
import pytest

from desktop_agent.features.office.tools.edit_document import EditDocument
from tests.documents.edit.samples import letter, people, rewrite
from tests.documents.making import saved, word
from tests.features.office.word_files import built, field, para

BODY, COMPANY = "word/document.xml", "<w:r><w:t>{{Company}}</w:t></w:r>"
MERGE = {"path": "letter.docx", "rows": "people.csv", "target": "Out/{{Name}}.docx", "optional": ["Company"]}


@pytest.fixture
def office(desk_with):
    desk = desk_with(EditDocument)
    letter(desk.folder / "letter.docx")
    people(desk.folder / "people.csv", 2)
    return desk


async def merge(office, **options):
    return (await office.call("edit_document", **MERGE | options)).text


async def refusal(office, **options):
    before = office.names()
    said = str(await office.refusal("edit_document", **MERGE | options))
    assert office.names() == before
    return said


def lines(office, name):
    return [paragraph.text for paragraph in docx.Document(office.folder / name).paragraphs]


async def test_a_merge_reaches_split_runs_tables_headers_and_footers(office):
    assert "2 files" in await merge(office)
    document = docx.Document(office.folder / "Out/Zoë 1.docx")
    assert lines(office, "Out/Zoë 1.docx") == ["Zoë 1", "A & B <Ltd>", "Dear Zoë 1, here is your balance."]
    assert lines(office, "Out/Zoë 2.docx") == ["Zoë 2", "Dear Zoë 2, here is your balance."]
    looks = [(run.text, run.bold, run.italic) for run in document.paragraphs[2].runs if run.text]
    assert looks[1:] == [("Zoë 1", True, None), (", here is your balance.", None, True)]
    assert document.tables[0].cell(0, 1).text == "1,50"
    assert document.sections[0].header.paragraphs[0].text == "Customer 0001"
    assert document.sections[0].footer.paragraphs[0].text == "Sent to Zoë 1"


async def test_words_own_merge_fields_are_filled(office):
    short = '<w:fldSimple w:instr="MERGEFIELD Owed \\# 0"><w:r><w:t>«Owed»</w:t></w:r></w:fldSimple>'
    rewrite(office.folder / "letter.docx", BODY, (COMPANY, field(" MERGEFI", "ELD Number ") + short))
    assert "MERGEFIELD Owed \\# 0 were not applied" in await merge(office)
    assert lines(office, "Out/Zoë 1.docx")[1] == "00011,50"


async def test_values_are_only_text_and_names_are_safe(office):
    office.put("people.csv", 'Name,Number,Company,Owed\n../a,..,"{{Name}}\n\\1",1\n../A,..,,1\nCON,~,,1\n')
    await merge(office, target="Out/{{Number}}/{{Name}}.docx")
    assert {path.name for path in (office.folder / "Out/Unnamed").iterdir()} == {"a.docx", "A (2).docx", "_CON.docx"}
    assert lines(office, "Out/Unnamed/a.docx")[1] == "{{Name}}\n\\1"


async def test_values_are_as_the_sheet_shows_them_and_formulas_are_calculated(office):
    (book := openpyxl.Workbook()).active.append(["Offers"])
    book.active.append(["Name", "Rate", "Fee", "Due"])
    book.active.append(["Ines", 0.075, "=B3*20000", date(2024, 3, 15)])
    book.active["B3"].number_format, book.active["C3"].number_format = "0.0%", "#,##0.00"
    office.put("a.xlsx", saved(book))
    office.put("letter.docx", word("{{Rate}}; {{Fee}}; {{Fee|.1f}}; {{Due|%d.%m.}}"))
    await merge(office, rows="a.xlsx")
    assert lines(office, "Out/Ines.docx") == ["7.5%; 1,500.00; 1500.0; 15.03."]
    book.active["C3"] = "=1/0"
    office.put("a.xlsx", saved(book))
    assert "#DIV/0! for Fee in row 3" in await refusal(office, rows="a.xlsx")


async def test_edits_come_first_and_text_can_be_formatted(office):
    office.put("letter.docx", word("{{Owed|.0f}} by {{Day}}, Sir"))
    await merge(office, edits=[{"old": "{{Day}}", "new": "Monday"}, {"old": "Sir", "new": "{{Name}}"}])
    assert lines(office, "Out/Zoë 2.docx") == ["3 by Monday, Zoë 2"]


async def test_an_empty_value_takes_its_line_but_not_an_equation(office):
    gap, equation = "<w:r><w:br/></w:r>", "<m:oMath><m:r><m:t>x=1</m:t></m:r></m:oMath>"
    office.put("letter.docx", built(para("{{Name}}", gap, "{{Company}}", gap, "Rome"), para("{{Company}}", equation)))
    await merge(office)
    assert lines(office, "Out/Zoë 2.docx") == ["Zoë 2\nRome", ""]
    assert "x=1" in docx.Document(office.folder / "Out/Zoë 2.docx").element.xml


async def test_a_deck_and_a_pdf_are_filled_too(office):
    (show := pptx.Presentation()).slides.add_slide(show.slide_layouts[0]).shapes.title.text = "For {{Name}}"
    office.put("a.pptx", saved(show))
    await merge(office, path="a.pptx", target="{{Number}}.pptx")
    assert pptx.Presentation(office.folder / "0002.pptx").slides[0].shapes.title.text == "For Zoë 2"
    await merge(office, target="{{Number}}.pdf")
    assert "Dear Zoë 2" in (await office.call("read_file", path="0002.pdf")).text


async def test_a_merge_writes_all_or_nothing(office):
    assert "no Company in row 4" in await refusal(office, optional=[])
    assert "no column 'Town'" in await refusal(office, target="{{Town}}.docx")
    assert "its own name" in await refusal(office, target="a.docx")
    mine = office.put("Out/Zoë 2.docx", "mine")
    assert "exists already" in await refusal(office) and mine.read_text() == "mine"
    office.put("letter.docx", word("Dear {{Name}"))
    assert "missing brace" in await refusal(office)


@pytest.mark.parametrize(
    ("xml", "named"),
    [
        (field(" I", "F ", field("MERGEFIELD Name"), ' = "Al" "Mr" "Ms"'), 'IF {MERGEFIELD Name} = "Al" "Mr" "Ms"'),
        (field("skipif ", field("MERGEFIELD Owed"), " = 0"), "skipif {MERGEFIELD Owed} = 0"),
        (field("NEXTIF 1 = 1"), "NEXTIF 1 = 1"),
        ('<w:fldSimple w:instr=" NEXT "/>', "NEXT"),
        (field("GREETINGLINE"), "GREETINGLINE"),
    ],
)
async def test_a_template_with_a_field_that_only_word_can_work_out_is_refused(office, xml, named):
    rewrite(office.folder / "letter.docx", BODY, (COMPANY, field("PAGE") + xml))
    assert f"{{{named}}}" in (said := await refusal(office)) and "PAGE" not in said


async def test_rows_that_the_sheet_hides_get_no_file(office):
    office.put("letter.docx", built(para("Dear {{Name}}")))
    book = openpyxl.Workbook()
    for name in ("Name", "Ann", "Bo", "Cy"):
        book.active.append([name])
    book.active.row_dimensions[3].hidden = True
    book.save(office.folder / "people.xlsx")
    assert "Left out 1 row of people.xlsx" in await merge(office, rows="people.xlsx", optional=[])
    assert [name for name in office.names() if name.startswith("Out/")] == ["Out/Ann.docx", "Out/Cy.docx"]
