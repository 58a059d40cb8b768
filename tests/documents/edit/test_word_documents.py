from functools import partial

import docx
import pytest

from desktop_agent.documents.edit.tables import read_table
from tests.documents.edit.samples import letter, people, rewrite


@pytest.fixture
def run(skill, folder):
    letter(folder / "letter.docx")
    people(folder / "people.csv", 2)
    return partial(skill, "word-documents")


@pytest.fixture
def merge(run):
    return partial(run, "merge", "letter.docx", "people.csv", "Out", name="{{Name}}", optional=["Company"])


def lines(path):
    return [paragraph.text for paragraph in docx.Document(path).paragraphs]


def test_markdown_becomes_words_own_styles(run):
    run(
        "create",
        "a.docx",
        "# Plan\n\nA **bold** [link](https://example.org) <b>\n\n1. One\n   - Sub\n\n|A|B|\n|-|-|\n|1||",
    )
    document = docx.Document("a.docx")
    assert [each.style.name for each in document.paragraphs] == ["Heading 1", "Normal", "List Number", "List Bullet 2"]
    assert lines("a.docx") == ["Plan", "A bold link <b>", "One", "Sub"]
    assert [run.text for run in document.paragraphs[1].runs if run.bold] == ["bold"]
    assert [[cell.text for cell in row.cells] for row in document.tables[0].rows] == [["A", "B"], ["1", ""]]


def test_a_merge_reaches_split_runs_tables_headers_and_footers(merge):
    assert merge()["letters"] == 2
    document = docx.Document("Out/Zoë 1.docx")
    assert lines("Out/Zoë 1.docx") == ["Zoë 1", "A & B <Ltd>", "Dear Zoë 1, here is your balance."]
    assert lines("Out/Zoë 2.docx") == ["Zoë 2", "Dear Zoë 2, here is your balance."]
    looks = [(run.text, run.bold, run.italic) for run in document.paragraphs[2].runs if run.text]
    assert looks[1:] == [("Zoë 1", True, None), (", here is your balance.", None, True)]
    assert document.tables[0].cell(0, 1).text == "1,50"
    assert document.sections[0].header.paragraphs[0].text == "Customer 0001"
    assert document.sections[0].footer.paragraphs[0].text == "Sent to Zoë 1"


def test_words_own_merge_fields_are_filled(merge):
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    code = "<w:r><w:instrText> MERGEFI</w:instrText></w:r><w:r><w:instrText>ELD Number </w:instrText></w:r>"
    long = f"{mark('begin')}{code}{mark('separate')}<w:r><w:t>«Number»</w:t></w:r>{mark('end')}"
    short = '<w:fldSimple w:instr="MERGEFIELD Owed \\# 0"><w:r><w:t>«Owed»</w:t></w:r></w:fldSimple>'
    rewrite("letter.docx", "word/document.xml", ("<w:r><w:t>{{Company}}</w:t></w:r>", long + short))
    assert "MERGEFIELD Owed \\# 0 were not applied" in merge()["notes"][-1]
    assert lines("Out/Zoë 1.docx")[1] == "00011,50"


def test_values_are_only_text_and_names_are_safe(merge, folder):
    rows = 'Name,Number,Company,Owed\n../a,1,"{{Name}}\n\\1",1\n../A,2,,1\nCON,3,,1\n'
    (folder / "people.csv").write_text(rows)
    merge()
    assert {path.name for path in (folder / "Out").iterdir()} == {"a.docx", "A (2).docx", "_CON.docx"}
    assert lines("Out/a.docx")[1] == "{{Name}}\n\\1"


def test_typed_values_can_be_formatted(run):
    run("create", "t.docx", "{{Owed|.0f}} by {{Day}}")
    table = read_table("people.csv", types={"Owed": "number"})
    run("merge", "t.docx", table, ".", name="{{Number}}", constants={"Day": "Monday"})
    assert lines("0002.docx") == ["3 by Monday"]


def test_a_merge_writes_all_or_nothing(merge, folder):
    with pytest.raises(SystemExit, match="no Company in row 4"):
        merge(optional=[])
    with pytest.raises(SystemExit, match="no column 'Town'"):
        merge(name="{{Town}}")
    (folder / "Out").mkdir()
    (mine := folder / "Out/Zoë 2.docx").write_text("mine")
    with pytest.raises(SystemExit, match="already exists"):
        merge()
    assert (list(mine.parent.iterdir()), mine.read_text()) == ([mine], "mine")


def test_replacing_is_exact_and_happens_once(run):
    run("create", "a.docx", "The **buyer**’s cat and the dog.\n\nThe end.")
    for changes, cause in (({"cat": "x", "bird": "y"}, "has 'bird'"), ({"The": "A"}, "there 2 times")):
        with pytest.raises(SystemExit, match=cause):
            run("replace", "a.docx", changes)
    run("replace", "a.docx", {"buyer's": "seller’s", "cat": "dog", "dog": "cat"})
    run("edit", "a.docx", lambda document: document.add_paragraph("More."))
    assert lines("a.docx") == ["The seller’s dog and the cat.", "The end.", "More."]


def test_a_hebrew_table_starts_on_the_right(run):
    run("create", "a.docx", "| שם | סכום |\n|---|---|\n| 1 | 2 |\n\n| Name | שם |\n|---|---|\n| 1 | 2 |")
    assert [bool(table.table_direction) for table in docx.Document("a.docx").tables] == [True, False]


def field(*inside):
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    code = "".join(each if "<" in each else f"<w:r><w:instrText>{each}</w:instrText></w:r>" for each in inside)
    return f"{mark('begin')}{code}{mark('separate')}<w:r><w:t>Mr</w:t></w:r>{mark('end')}"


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
def test_a_template_with_a_field_that_only_word_can_work_out_is_refused(merge, folder, xml, named):
    rewrite("letter.docx", "word/document.xml", ("<w:r><w:t>{{Company}}</w:t></w:r>", field("PAGE") + xml))
    with pytest.raises(SystemExit) as refusal:
        merge()
    assert f"{{{named}}}" in str(refusal.value) and "PAGE" not in str(refusal.value)
    assert not (folder / "Out").exists()
