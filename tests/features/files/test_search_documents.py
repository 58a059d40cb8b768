import asyncio
import os
import re
import shutil
import threading

import pytest
from PIL import Image, ImageDraw, ImageFont
from pptx import Presentation

from desktop_agent.core.protocol.tool import Batch
from desktop_agent.documents.scans.recognition import Recogniser
from desktop_agent.features.files.tools.search_files import SearchFiles
from desktop_agent.features.files.tools.searching import documents, shelf, texts
from desktop_agent.packs.store import Packs
from desktop_agent.workspace.paths.judging import Places
from tests.documents.mail.test_eml import mail
from tests.documents.making import pdf, picture, sample, saved, word, workbook


async def search(desk, pattern, **arguments):
    return (await desk.call("search_files", pattern=pattern, **arguments)).text.split("\n")


def printed(*pages):
    """Make a PDF with these lines on each page."""
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    objects.append("<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>")
    for lines in pages:
        stream = "BT /F 12 Tf 14 TL 50 700 Td " + " ".join(f"({line})'" for line in lines) + " ET"
        page = f"/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>/Contents {len(objects) + 2} 0 R"
        objects += [f"<</Type/Page/Parent 2 0 R{page}>>", f"<</Length {len(stream)}>>stream\n{stream}\nendstream"]
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


@pytest.fixture
def parsed(monkeypatch):
    """List the documents as they are parsed."""
    names, read = [], texts.read_document
    monkeypatch.setattr(
        texts, "read_document", lambda source, name, stop: names.append(name) or read(source, name, stop)
    )
    return names


async def test_each_hit_says_where_it_is_and_how_to_read_it(desk):
    deck = Presentation()
    for title in ("Hello", "A needle"):
        deck.slides.add_slide(deck.slide_layouts[5]).shapes.title.text = title
    book = workbook(First=[["a"]], Costs=[*[["x", "y"]] * 60, [], ["a|b", None, "needle"]])
    desk.put("a.docx", word("One", "The needle"))
    desk.put("b.pdf", printed(["Nothing"], ["Here is the needle"]))
    desk.put("c.pptx", saved(deck))
    desk.put("d.xlsx", book)
    desk.put("e.eml", bytes(mail("Hello", "Hi", (None, mail("Fwd", "Hi", ("d.xlsx", book))))))
    desk.put("f.html", "<p>nee<b>dl</b>&#101;</p>")
    rows = await search(desk, "needle")
    assert [row.partition("): ")[0] for row in rows] == [
        "a.docx (start_line=3",
        'b.pdf (page 2; part="2"',
        'c.pptx (slide 2; part="2"',
        'd.xlsx (sheet Costs, cell C62; part="Costs", start_line=62',
        'e.eml (attachment, sheet Costs, cell C62; part="Fwd.eml/d.xlsx#Costs", start_line=62',
        'f.html (part="text"',
    ]
    for row in rows:
        part, line = re.search(r'part="(.*?)"', row), re.search(r"start_line=(\d+)", row)
        arguments = {"path": row.split()[0], "part": part and part[1], "start_line": line and int(line[1])}
        assert "needle" in (await desk.call("read_file", max_lines=2, **arguments)).text.replace("*", "")


@pytest.mark.parametrize("phrase", ["notice period", "termination of", "well-known"])
async def test_a_phrase_over_two_lines(desk, phrase):
    desk.put("a.pdf", printed(["The notice", "period for termi-", "nation of a well-", "known lease"]))
    [row] = await search(desk, phrase)
    assert row.startswith("a.pdf (page 1")


@pytest.mark.parametrize(
    ("pattern", "rows"),
    [
        ("1234567.50", [1, 2, 3, 4]),
        ("1,234,567.50", [1, 2, 3, 4]),
        ("1.234.567,50", [1, 2, 3, 4]),
        ("1,200.00", [6]),
        ("8", []),
        ("row", []),
    ],
)
async def test_a_number_however_it_is_written(desk, pattern, rows):
    values = [1234567.5, "1,234,567.50", "1.234.567,50 €", "1 234 567,5", 1234567.55, 1200, 11200, 1200.5]
    desk.put("a.xlsx", workbook(S=[[value] for value in values]))
    assert [int(row) for row in re.findall(r"cell A(\d)", "".join(await search(desk, pattern)))] == rows


async def test_nothing_is_passed_over_in_silence(desk):
    desk.put("broken.docx", b"PK\3\4 needle")
    desk.put("commit.msg", "needle")
    desk.put("locked.pdf", sample("locked.pdf"))
    desk.put("m.eml", bytes(mail("Hello", "Hi", (".env", b"needle"), ("a.zip", b"PK\3\4"), ("b.png", picture("red")))))
    desk.put("scan.pdf", pdf("text", "scan"))
    desk.put("secrets/a.docx", word("needle"))
    rows = await search(desk, "needle")
    assert rows[0] == "commit.msg:1: needle"
    assert [row.rpartition(": ")[2] for row in rows[1:]] == [
        *("secrets]", "broken.docx and a.zip in m.eml]", "locked.pdf]", ".env in m.eml]"),
        "b.png in m.eml and scan.pdf]",
    ]


async def test_a_cut_secret_is_masked(desk):
    token = "ghp_" + "Zq1" * 12
    desk.put("a.docx", word(f"{token} {'.' * 50} needle {'.' * 130} {token} {'.' * 300}"))
    [row] = await search(desk, "needle")
    assert "needle" in row
    assert "Zq" not in row


async def test_only_what_has_changed_is_parsed_again(desk, parsed):
    for name in ("a.eml", "b.eml"):
        path = desk.put(name, "Subject: one\n")
    assert len(await search(desk, "one")) == 2
    path.write_text("Subject: two\n")
    assert await search(desk, "two") == ["b.eml (start_line=1): Subject: two"]
    assert sorted(parsed) == ["a.eml", "b.eml", "b.eml"]


async def test_the_kept_text_has_a_limit(desk, parsed, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_BYTES", 10)
    desk.put("a.eml", "Subject: one\n")
    assert await search(desk, "one") == await search(desk, "one") == ["a.eml (start_line=1): Subject: one"]
    assert len(parsed) == 2


@pytest.fixture
def held(monkeypatch):
    """Hold up the reading of slow.eml until `go` is set, or until it is stopped."""
    began, go, stops, read = threading.Event(), threading.Event(), [], texts.read_document

    def slowly(source, name, stop):
        if name == "slow.eml":
            stops.append(stop)
            began.set()
            go.wait(30)
        return read(source, name, stop)

    monkeypatch.setattr(texts, "read_document", slowly)
    yield began, go, stops
    go.set()


async def test_a_search_that_ran_out_of_time_gets_further_when_repeated(desk, held, monkeypatch):
    _, go, stops = held
    desk.put("slow.eml", "Subject: cat\n")
    desk.put("z.txt", "dog")
    with monkeypatch.context() as patch:
        patch.setattr(documents, "DOCUMENT_SECONDS", (0.1, 0.1))
        rows = await search(desk, "cat|dog")
    assert rows[0] == "z.txt:1: dog"
    assert rows[-1].endswith("lack of time; the same search again gets further: slow.eml]")
    go.set()
    assert "slow.eml (start_line=1): Subject: cat" in await search(desk, "cat|dog")
    assert len(stops) == 1


async def test_stop_reaches_the_readers(desk, held):
    began, _, stops = held
    desk.put("slow.eml", "Subject: cat\n")
    task = asyncio.create_task(search(desk, "cat"))
    await asyncio.to_thread(began.wait, 30)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert await asyncio.to_thread(stops[0].wait, 30)


@pytest.mark.skipif(not shutil.which("tesseract"), reason="no recogniser is installed")
async def test_a_receipt_is_found_by_its_total(desk, tmp_path, monkeypatch):
    image = Image.new("RGB", (900, 300), "white")
    ImageDraw.Draw(image).text((60, 100), "Total due 1,284.50", "black", ImageFont.load_default(60))
    desk.put("a.png", saved(image, "png"))
    desk.put("b.pdf", saved(image, "pdf"))
    desk.put("c.eml", bytes(mail("Hello", "Hi", ("d.jpg", saved(image, "jpeg")))))
    tool = SearchFiles(Places(()), Recogniser(Packs(tmp_path / "packs", os.environ.copy), tmp_path / "cache"))

    async def rows(seconds):
        monkeypatch.setattr(documents, "SCAN_SECONDS", (seconds, seconds))
        return (await desk.run(tool.prepare({"pattern": "1284.5"}, Batch(workspace=desk.folder, seen={})))).text.split(
            "\n"
        )

    assert re.search("lack of time.*: b.pdf, a.png and d.jpg in c.eml", (await rows(0))[-1])
    assert await rows(100) == [
        'b.pdf (page 1, recognised text; part="1"): Total due 1,284.50',
        "a.png (recognised text): Total due 1,284.50",
        'c.eml (attachment, recognised text; part="d.jpg"): Total due 1,284.50',
        "[Recognised text can have mistakes. To be sure, look at the page with read_file.]",
    ]
    assert await rows(0) == await rows(100)
