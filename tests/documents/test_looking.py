"""With look=true the model sees pages, slides and sheets, whether or not LibreOffice is installed."""

import io
import re
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import docx
import openpyxl
import pptx
import psutil
import pytest
import xlsxwriter
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from msoffcrypto.format.ooxml import OOXMLFile
from openpyxl.styles import PatternFill
from PIL import Image

from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.render.libreoffice import run_libreoffice
from desktop_agent.documents.render.pages import draw_pages, draw_sheets
from tests.documents.making import pdf, picture, sample, saved, word

COLOURS = {"red": (255, 0, 0), "lime": (0, 255, 0), "blue": (0, 0, 255)}


@pytest.fixture(params=["built in", "LibreOffice"])
def drawer(request):
    if request.param == "LibreOffice":
        request.getfixturevalue("libreoffice")
    return request.param


def colours_in(content):
    found = [colour for count, colour in Image.open(io.BytesIO(content)).convert("RGB").getcolors(2**24) if count > 50]
    near = lambda one, other: max(abs(a - b) for a, b in zip(one, other, strict=True)) < 20  # noqa: E731
    return " ".join(name for name, wanted in COLOURS.items() if any(near(each, wanted) for each in found))


def seen(output):
    return [colours_in(content) for _, content in output.images]


def pages_of(*colours):
    document = docx.Document()
    for colour in colours:
        document.add_paragraph(f"The {colour} page").paragraph_format.page_break_before = True
        document.add_picture(io.BytesIO(picture(colour)))
    return saved(document)


def deck(*colours):
    slides = pptx.Presentation()
    for colour in colours:
        slides.slides.add_slide(slides.slide_layouts[6]).shapes.add_picture(io.BytesIO(picture(colour)), 0, 0)
    return slides


async def test_a_word_file_comes_as_text_and_as_pages(desk, drawer):
    desk.put("a.docx", pages_of(*["red"] * 8, "lime", "blue"))
    first = await desk.call("read_file", path="a.docx", look=True)
    assert (seen(first), "The blue page" in first.text) == (["red"] * 8, True)
    assert 'pages 1–8 of 10. For more, call read_file with look=true, part="9-10"' in first.text
    assert ("approximate" in first.text) == (drawer == "built in")
    rest = await desk.call("read_file", path="a.docx", look=True, part="9-10")
    assert (seen(rest), "The blue page" in rest.text) == (["lime", "blue"], False)
    assert "Its last is 10" in str(await desk.refusal("read_file", path="a.docx", look=True, part="11"))


async def test_a_hidden_slide_does_not_shift_the_others(desk, drawer):
    slides = deck("red", "lime", "blue")
    slides.slides[1].element.set("show", "0")
    desk.put("a.pptx", saved(slides))
    assert seen(await desk.call("read_file", path="a.pptx", look=True, part="2-3")) == ["lime", "blue"]
    assert not (await desk.call("read_file", path="a.pptx")).images


async def test_each_sheet_is_drawn_from_the_row_that_is_read(desk, drawer):
    book = openpyxl.Workbook()
    book.active.sheet_state = "hidden"
    book.create_sheet("Empty")
    book.active = sheet = book.create_sheet("Long")
    for number in range(1, 301):
        sheet.append([f"item {number}"])
    for cell, colour in ((sheet["A2"], "FF0000"), (sheet["A252"], "0000FF")):
        cell.fill = PatternFill("solid", fgColor=colour)
    desk.put("a.xlsx", saved(book))
    assert seen(await desk.call("read_file", path="a.xlsx", look=True, part="Long")) == ["red"]
    assert seen(await desk.call("read_file", path="a.xlsx", look=True, part="Long", start_line=250)) == ["blue"]


async def test_a_pdf_with_text_is_drawn_only_when_asked(desk):
    desk.put("a.pdf", pdf(*["text"] * 9))
    assert not (await desk.call("read_file", path="a.pdf")).images
    output = await desk.call("read_file", path="a.pdf", look=True)
    assert (len(output.images), 'part="9-9"' in output.text) == (8, True)


async def test_an_old_format_is_read_and_says_what_would_draw_it(desk):
    desk.put("a.xls", sample("budget.xls"))
    output = await desk.call("read_file", path="a.xls", look=True)
    assert ("Rent" in output.text, output.images) == (True, ())
    assert "drawn only where LibreOffice is installed" in output.text


async def test_libreoffice_draws_an_old_format(desk, libreoffice):
    desk.put("a.xls", sample("budget.xls"))
    assert (await desk.call("read_file", path="a.xls", look=True)).images


def test_a_libreoffice_that_fails_is_done_without(monkeypatch, tmp_path):
    (broken := tmp_path / "soffice").write_text("not a program")
    broken.chmod(0o755)
    monkeypatch.setenv("DESKTOP_AGENT_LIBREOFFICE", str(broken))
    drawn = draw_pages(pages_of("blue"), "a.docx", [1])
    assert (colours_in(drawn.pictures[0]), "approximate" in drawn.caveat) == ("blue", True)


def test_stop_ends_libreoffice(libreoffice):
    stop, started = threading.Event(), []

    def stop_once_it_runs():
        while not started and not stop.wait(0.01):
            started.extend(each for each in psutil.Process().children(recursive=True) if is_office(each))
        stop.set()

    def is_office(process):
        try:
            return "soffice" in process.name()
        except psutil.Error:
            return False

    threading.Thread(target=stop_once_it_runs, daemon=True).start()
    with pytest.raises(DocumentError, match="stopped"):
        run_libreoffice(word(*["Some words"] * 5000), ".docx", "pdf", stop)
    assert started
    assert not any(each.is_running() for each in started)


def test_drawing_follows_no_link(drawer, tmp_path):
    asked = []

    class Recorder(BaseHTTPRequestHandler):
        def parse_request(self):
            asked.append(self.raw_requestline)
            return False

    (private := tmp_path / "private.png").write_bytes(picture("red"))
    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/a.png"
        document = docx.Document(io.BytesIO(pages_of("lime", "blue")))
        for place in (address, private.as_uri()):
            field = f'<w:fldSimple {nsdecls("w")} w:instr="INCLUDEPICTURE &quot;{place}&quot; \\d"/>'
            document.paragraphs[0]._p.append(parse_xml(field))
        drawn = draw_pages(with_linked_pictures(saved(document), [address, private.as_uri()]), "a.docx", [1, 2])
        page = f'<html><link rel="stylesheet" href="{address}"><body>Hello</body></html>'.encode()
        run_libreoffice(page, ".doc", "pdf")
        server.shutdown()
    assert (asked, [colours_in(each) for each in drawn.pictures]) == ([], ["", ""])


def with_linked_pictures(content, places):
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(written := io.BytesIO(), "w") as new:
        for name in old.namelist():
            link = lambda _: f'Target="{places.pop()}" TargetMode="External"'.encode()  # noqa: E731
            new.writestr(name, re.sub(rb'Target="media/[^"]*"', link, old.read(name)).replace(b"r:embed", b"r:link"))
    assert not places
    return written.getvalue()


async def test_a_protected_workbook_is_drawn(desk, drawer):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["A1"].fill = "Gas", PatternFill("solid", fgColor="FF0000")
    OOXMLFile(io.BytesIO(saved(book))).encrypt("VelvetSweatshop", protected := io.BytesIO())
    desk.put("a.xlsx", protected.getvalue())
    assert seen(await desk.call("read_file", path="a.xlsx", look=True)) == ["red"]


def test_a_sheet_is_drawn_with_its_results_and_not_a_scripts_zeros(drawer):
    def drawn(value):
        book = xlsxwriter.Workbook(written := io.BytesIO(), {"in_memory": True})
        book.add_worksheet("A").write("A1", value)
        book.close()
        return draw_sheets(written.getvalue(), "a.xlsx", ["A"], {0: 1}).pictures

    assert drawn("=40+2") == drawn(42) != drawn(0)
