"""edit_document changes the words that differ, and nothing else."""

import io
import itertools
import random
import zipfile

import docx
import pptx
import pytest

from desktop_agent.core.model.tokens import tokens_of_prefix
from desktop_agent.documents.edit.text import job
from desktop_agent.features.office.tools.edit_document import EditDocument
from tests.documents.making import saved
from tests.features.office.word_files import (
    W,
    body_of,
    built,
    field,
    letters_of,
    lines_of,
    para,
    parts_of,
    run,
    settled,
    table,
    words_with,
)

BOLD = "<w:b/>"
NOTE = '<w:r><w:footnoteReference w:id="2"/></w:r>'


@pytest.fixture
def office(desk_with):
    return desk_with(EditDocument)


@pytest.fixture
def edit(office):
    async def call(content, *edits, name="a.docx", **options):
        path = office.put(name, content)
        given = [each if isinstance(each, dict) else dict(zip(("old", "new"), each, strict=True)) for each in edits]
        call.said = (await office.call("edit_document", path=name, edits=given, **options)).text
        return path.read_bytes()

    return call


@pytest.fixture
def refused(office):
    async def call(content, old, new, name="a.docx", **options):
        path = office.put(name, content)
        error = await office.refusal("edit_document", path=name, edits=[{"old": old, "new": new}], **options)
        assert path.read_bytes() == content
        return str(error)

    return call


def with_parts(content, **changed):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, part in (parts_of(content) | changed).items():
            archive.writestr(name, part)
    return buffer.getvalue()


def styled(content):
    return [(each.style.name, each.text) for each in docx.Document(io.BytesIO(content)).paragraphs]


def test_the_schema_is_small_and_flat(office):
    spec = office.tools[0].spec
    assert tokens_of_prefix("", [spec]) <= 330 and "anyOf" not in str(spec)


async def test_only_the_words_that_differ_change_and_other_parts_stay(edit):
    before = built(
        para("Pay the ", run("buy", BOLD), run("er’s", BOLD), " fee\u00a0in ", run("30", "<w:i/>"), " days.")
    )
    body = parts_of(before)["word/document.xml"].replace(b"<w:document ", b"<?mso-application a?><w:document ")
    before = with_parts(before, **{"records/case.xml": b"<case>7</case>", "word/document.xml": body})
    after = await edit(before, ("the buyer's fee in 30 days", "the buyer's <b>&cost in 45 weeks"))
    root = body_of(after)
    assert lines_of(root) == ["Pay the buyer’s <b>&cost\u00a0in 45 weeks."]
    assert (words_with(root, "b"), words_with(root, "i")) == ("buyer’s", "45")
    assert b"mso-application" in parts_of(after)["word/document.xml"]
    assert [name for name, part in parts_of(after).items() if part != parts_of(before)[name]] == ["word/document.xml"]


async def test_edits_do_not_feed_each_other_and_all_takes_whole_words(edit):
    every = {"old": "30", "new": "45", "all": True}
    after = await edit(built(para("cat, dog: 30 in 2030"), header="Day 30"), ("cat", "dog"), ("dog", "cat"), every)
    assert lines_of(body_of(after)) == ["dog, cat: 45 in 2030"] and "It left 1" in edit.said
    assert docx.Document(io.BytesIO(after)).sections[0].header.paragraphs[0].text == "Day 45"


async def test_an_edit_of_signs_alone_is_exact(edit):
    edits = [{"old": "—", "new": ", ", "all": True}, {"old": "  ", "new": " ", "all": True}]
    assert lines_of(body_of(await edit(built(para("a—b  well-made c")), *edits))) == ["a, b well-made c"]


async def test_a_miss_shows_the_nearest_text_and_several_matches_show_their_places(refused):
    content = built(para("The rent is due monthly."), para("The rent may rise."))
    assert "In the body: The rent is due monthly." in await refused(content, "rent is due weekly", "x")
    assert "occurs 2 times" in (said := await refused(content, "The rent", "x")) and "may rise" in said
    assert "not found" in await refused(content, "12 The rent may", "12 The fee may")


async def test_both_copies_of_a_text_box_change(edit):
    box = f"<w:pict><w:txbxContent>{para('Call Ann')}</w:txbxContent></w:pict>"
    both = f'<mc:Choice Requires="w">{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>'
    content = built(para("Hi", f"<w:r><mc:AlternateContent>{both}</mc:AlternateContent></w:r>"))
    after = await edit(content, {"old": "[Text box: Call Ann]", "new": "[Text box: Call Bo]", "comment": "New"})
    assert lines_of(root := body_of(after)) == ["Hi", "Call Bo", "Call Bo"]
    assert [each.getparent().getparent().tag for each in root.iter(f"{W}commentRangeStart")] == [f"{W}body"]


async def test_paragraphs_and_list_items_come_and_go_in_their_style(edit):
    items = [para(each, style="ListNumber") for each in ("One", "Two", "Three")]
    content = built(para("Plan", style="Heading1"), *items, para("Done."), para("Bye"))
    edits = [("1. One", ""), ("3. Three", "3. Three\n\n4. Four\n\n# Next"), ("Done.\n\nBye", "Done. Bye")]
    assert styled(await edit(content, ("# Plan", "# Plans\n\n30 days apply"), *edits)) == [
        ("Heading 1", "Plans"),
        ("Normal", "30 days apply"),
        *(("List Number", each) for each in ("Two", "Three", "Four")),
        ("Heading 1", "Next"),
        ("Normal", "Done. Bye"),
    ]


@pytest.mark.parametrize("track", [False, True])
async def test_cells_are_filled_and_rows_added_and_removed(edit, track):
    content = built(table(["Item", "Cost"], ["Rent", ""], ["Tea", "5"], ["Oil", "5"]), para("End"))
    edits = [("| Rent |  |", "| Rent | 900 |\n| Gas | a \\| b |"), ("| Tea | 5 |", ""), ("Oil | 5", "Oil | 6")]
    after = await edit(content, *edits, track=track)
    expected = ["Item", "Cost", "Rent", "900", "Gas", "a | b", "Oil", "6", "End"]
    assert lines_of(settled(body_of(after), accept=True)) == expected
    assert lines_of(settled(body_of(after), accept=False)) == (lines_of(body_of(content)) if track else expected)


async def test_marks_fields_and_links_within_a_match_are_kept(edit, refused):
    link = f'<w:hyperlink w:anchor="a">{run("our site", "<w:u/>")}</w:hyperlink>'
    content = built(para("See page ", field("PAGEREF a", shown="4"), " now.", NOTE), para("Visit ", link))
    after = await edit(content, ("See page 4 now.[^1]", "Read page 4 soon.[^1] Yes."), ("our site", "our site today"))
    assert lines_of(root := body_of(after)) == ["Read page 4 soon. Yes.", "Visit our site today"]
    assert len(list(root.iter(f"{W}fldChar"))) == 3 and words_with(root, "u") == "our site"
    assert root.find(f".//{W}footnoteReference").getparent().getnext().findtext(f"{W}t") == " Yes."
    assert "{PAGEREF a}" in await refused(content, "page 4", "page 5")


async def test_a_link_goes_with_its_paragraph_and_a_header_takes_a_new_line(edit):
    content = built(para("See ", field('HYPERLINK "https://a.example"', shown="this")), para("End"), header="Acme")
    after = await edit(content, ("See this <https://a.example>", ""), ("Acme", "Acme\nRome"))
    assert lines_of(root := body_of(after)) == ["End"] and root.find(f".//{W}fldChar") is None
    assert [each.text for each in docx.Document(io.BytesIO(after)).sections[0].header.paragraphs] == ["Acme", "Rome"]


async def test_a_table_of_contents_follows_its_heading(edit):
    after = await edit(built(para(field("TOC", shown="Scope 2")), para("Scope", style="Heading1")), ("Scope", "Aim"))
    assert lines_of(body_of(after)) == ["Aim 2", "Aim"]


async def test_a_content_control_keeps_its_new_text(edit, refused):
    def control(settings):
        return built(para(f"<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{run('Type')}</w:sdtContent></w:sdt>"))

    content = control('<w:alias w:val="Name"/><w:showingPlcHdr/><w:dataBinding w:xpath="/a"/>')
    root = body_of(await edit(content, ("[Field Name: (not filled in: Type)]", "[Field Name: Ada]")))
    assert [each.tag for each in root.find(f".//{W}sdtPr")] == [f"{W}alias"]
    assert root.findtext(f".//{W}sdtContent/{W}r/{W}t") == "Ada"
    assert "locked" in await refused(control('<w:lock w:val="contentLocked"/>'), "Type", "Ada")


async def test_right_to_left_and_raised_text_get_their_own_settings(edit):
    content = built(para(run("To Ann today", BOLD)), para("5 m", run("2", '<w:vertAlign w:val="superscript"/>')))
    root = body_of(await edit(content, ("Ann", "דנה כהן"), ("m²", "m³")))
    assert words_with(root, "rtl") == words_with(root, "bCs") == "דנה כהן"
    assert (lines_of(root)[1], words_with(root, "vertAlign")) == ("5 m3", "3")


async def test_somebody_elses_tracked_change_survives(edit, refused):
    content = built(para("Pay ", f'<w:ins w:id="1" w:author="Bo">{run("the whole fee")}</w:ins>'))
    assert "track=true" in await refused(content, "whole", "half")
    after = await edit(content, ("[Inserted by Bo: the whole fee]", "[Inserted by Bo: the half fee]"), track=True)
    marks = [(each.get(f"{W}author"), "".join(each.itertext())) for each in body_of(after).iter(f"{W}ins", f"{W}del")]
    ours = "Desktop Agent"
    assert marks == [("Bo", "the whole"), (ours, "whole"), (ours, "half"), ("Bo", " fee")]
    assert len({each.get(f"{W}id") for each in body_of(after).iter(f"{W}ins", f"{W}del")}) == 4


async def test_tracking_and_protection_are_respected(edit, refused):
    def guarded(kind):
        return built(para("Old"), settings=f'<w:documentProtection w:edit="{kind}" w:enforcement="1"/>')

    for content in (built(para("Old"), settings="<w:trackRevisions/>"), guarded("trackedChanges")):
        assert body_of(await edit(content, ("Old", "New"))).findtext(f".//{W}delText") == "Old"
    for kind in ("readOnly", "comments", "forms"):
        assert "protect" in await refused(guarded(kind), "Old", "New")
    assert "word/comments.xml" in parts_of(await edit(guarded("comments"), {"old": "Old", "comment": "Why?"}))


async def test_a_comment_is_anchored_on_its_words_in_a_copy(edit, office):
    before = built(para("Pay in 30 days or less."))
    edits = [{"old": "30 days", "new": "45 weeks", "comment": "Agreed"}, {"old": "less", "comment": "Vague"}]
    assert await edit(before, *edits, target="b.docx") == before
    document = docx.Document(office.folder / "b.docx")
    assert [(each.author, each.text) for each in document.comments] == [
        ("Desktop Agent", each) for each in ("Agreed", "Vague")
    ]
    starts = document.element.iter(f"{W}commentRangeStart")
    assert [(each.getnext().text, each.getnext().getnext().tag) for each in starts] == [
        (each, f"{W}commentRangeEnd") for each in ("45 weeks", "less")
    ]


async def test_files_that_cannot_be_edited_get_their_cause(refused):
    content = built(para("Old"))
    strict = parts_of(content)["_rels/.rels"].replace(
        b"schemas.openxmlformats.org/officeDocument/2006/", b"purl.oclc.org/ooxml/officeDocument/"
    )
    assert "Strict Open XML" in await refused(with_parts(content, **{"_rels/.rels": strict}), "Old", "New")
    assert "signed" in await refused(with_parts(content, **{"_xmlsignatures/sig1.xml": b"<a/>"}), "Old", "New")
    assert "password" in await refused(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "Old", "New")
    assert "damaged" in await refused(content[:2000], "Old", "New")
    assert "convert_file" in await refused(content, "Old", "New", name="a.doc")
    assert "U+0001" in await refused(content, "Old", "\x01")


def deck():
    show = pptx.Presentation()
    slide = show.slides.add_slide(show.slide_layouts[1])
    slide.shapes.title.text, slide.placeholders[1].text = "Plan for Acme", "One\nTwo"
    slide.placeholders[1].text_frame.paragraphs[0].add_run().text = " goal"
    slide.placeholders[1].text_frame.paragraphs[0].runs[1].font.bold = True
    slide.shapes.add_group_shape().shapes.add_textbox(0, 0, 9, 9).text = "By Acme"
    slide.shapes.add_table(1, 2, 0, 0, 99, 99).table.cell(0, 0).text = "Tea"
    slide.notes_slide.notes_text_frame.text = "Thank Acme"
    return saved(show)


async def test_a_deck_takes_edits_and_comments(edit, refused, office):
    edits = [{"old": "Acme", "new": "Beta", "all": True}, ("| Tea |  |", "| Tea | 5 |\n| Oil | 6 |"), ("Two", "")]
    edits.append({"old": "One goal", "new": "A big aim\n- Three", "comment": "Check"})
    slide = pptx.Presentation(io.BytesIO(await edit(deck(), *edits, name="a.pptx"))).slides[0]
    title, body, group, frame = slide.shapes
    assert [title.text, body.text, group.shapes[0].text] == ["Plan for Beta", "A big aim\nThree", "By Beta"]
    assert [cell.text for cell in frame.table.iter_cells()] == ["Tea", "5", "Oil", "6"]
    assert slide.notes_slide.notes_text_frame.text == "Thank Beta"
    assert "[Comment by Desktop Agent: “One goal”: Check]" in (await office.call("read_file", path="a.pptx")).text
    assert "no tracked changes" in await refused(deck(), "Two", "2", name="b.pptx", track=True)


async def test_a_deck_with_threaded_comments_gets_one_of_that_kind(edit, office):
    link = '<Relationship Id="x" Target="authors.xml" Type="http://schemas.microsoft.com/office/2018/10/relationships/authors"/>'
    links = parts_of(deck())[listing := "ppt/_rels/presentation.xml.rels"].replace(b"</Rel", link.encode() + b"</Rel")
    authors = b'<authorLst xmlns="http://schemas.microsoft.com/office/powerpoint/2018/8/main"/>'
    content = with_parts(deck(), **{listing: links, "ppt/authors.xml": authors})
    after = parts_of(await edit(content, {"old": "Two", "comment": "Why?"}, name="a.pptx"))
    assert "ppt/commentAuthors.xml" not in after and b"commentRel" in after["ppt/slides/slide1.xml"]
    assert "[Comment by Desktop Agent: “Two”: Why?]" in (await office.call("read_file", path="a.pptx")).text


def test_random_edits_give_the_new_text_and_reject_to_the_old():
    chance, blank = random.Random(16), built(para("HERE"))
    slim = {name: part for name, part in parts_of(blank).items() if "styles" not in name and "theme" not in name}
    head, _, rest = slim["word/document.xml"].decode().partition("<w:p>")
    for _ in range(100):
        numbers = iter(range(100, 999))
        lines = [[f"w{next(numbers)}" for _ in range(chance.randint(1, 5))] for _ in range(chance.randint(1, 4))]
        xml = "".join(para(*_random_runs(chance, " ".join(line))) for line in lines)
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
            for name, part in (slim | {"word/document.xml": head + xml + rest.partition("</w:p>")[2]}).items():
                archive.writestr(name, part)
        whole = "\n".join(map(" ".join, lines))
        first, last = sorted(chance.choices(range(len(whole) // 5 + 1), k=2))
        old = whole[(start := first * 5) : (end := last * 5 + 4)]
        words = [each for word in old.split() for each in chance.choice([[word], [word], [], ["x"], [word, "שלום"]])]
        new = "".join(word + chance.choice("   \n") for word in words).strip()
        if new == old:
            continue
        expected = [line for line in (whole[:start] + new + whole[end:]).split("\n") if line] or [""]
        for track in (False, True):
            edits = [{"old": old, "new": new, "comment": chance.choice(["", "c"]), "all": False}]
            after = job.edit(buffer.getvalue(), "a.docx", edits, track, False)["files"][0][1]
            accepted = settled(body_of(after), accept=True)
            assert lines_of(accepted) == expected, (whole, old, new, track)
            assert len(accepted.findall(f".//{W}bookmarkStart")) == xml.count("bookmarkStart")
            if track:
                assert letters_of(settled(body_of(after), accept=False)) == letters_of(body_of(buffer.getvalue()))


def _random_runs(chance, words):
    cuts = sorted({0, len(words), *chance.choices(range(len(words)), k=3)})
    for start, end in itertools.pairwise(cuts):
        made = run(words[start:end], chance.choice(["", BOLD, "<w:i/>"]))
        marked = f'<w:bookmarkStart w:id="1" w:name="a"/>{made}<w:bookmarkEnd w:id="1"/>'
        yield chance.choice([made, made, marked, f'<w:hyperlink w:anchor="a">{made}</w:hyperlink>'])
