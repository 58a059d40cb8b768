"""The viewer shows files as they look, marks what changes, and trusts none of them."""

import io
import os
import random
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QColor, QDesktopServices, QDrag, QTextCursor
from PySide6.QtWidgets import QApplication

from desktop_agent.documents.document import LARGEST_FILE
from desktop_agent.documents.pool import POOL
from desktop_agent.ui.viewer.file_viewer import FileViewer
from desktop_agent.ui.viewer.shown import Shown
from desktop_agent.ui_kit.system.tasks import cancel_all
from tests.documents.making import picture, sample, word, workbook
from tests.documents.pdf.drawn import pdf
from tests.documents.scans.test_heic import heic, with_libheif

RED, BLUE = "1 0 0 rg 0 0 600 800 re f", "0 0 1 rg 0 0 600 800 re f"
LINE = 14


class Looker:
    def __init__(self, person, folder):
        self.person, self.folder, self.until = person, folder, person.until
        self.viewer = FileViewer()
        self.viewer.resize(450, 560)
        self.viewer.show()

    def file(self, name, content):
        (path := self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def open(self, name, content, before=None, **more):
        path, earlier = self.file(name, content), before and self.file(f"old {name}", before)
        return self.show(Shown(name=name, content=path, place=path, before=earlier, **more))

    def show(self, shown):
        self.viewer.show_file(shown)
        self.until(lambda: not self.viewer._work.task or self.viewer._work.task.done())
        return self.viewer.view

    def sees(self, canvas, colour, at=(100, 100)):
        self.until(lambda: canvas.viewport().grab().toImage().pixelColor(*at) == QColor(colour))


@pytest.fixture
def looker(newcomer, tmp_path):
    looker = Looker(newcomer, tmp_path)
    yield looker
    looker.viewer.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    newcomer.finish(cancel_all())


def typeset(lines, each=50, **keys):
    """Flow the lines over pages that are numbered at the foot."""
    pages = [lines[at : at + each] for at in range(0, len(lines), each)]
    return pdf(
        *(
            f"BT /F 11 Tf {LINE} TL 70 760 Td {''.join(f'({line})Tj T*' + ' ' for line in page)}ET "
            f"BT /F 9 Tf 280 30 Td (Page {number})Tj ET"
            for number, page in enumerate(pages, 1)
        ),
        **keys,
    )


def runs(view, looks):
    """List the pieces of the text whose format passes the test."""
    found, block = [], view.text.document().begin()
    while block.isValid():
        found += [block.text()[each.start :][: each.length] for each in block.textFormats() if looks(each.format)]
        block = block.next()
    return found


def changes(view):
    return runs(view, lambda ink: ink.fontStrikeOut()), runs(view, lambda ink: ink.fontUnderline())


def test_a_long_pdf_opens_at_its_page_and_keeps_few_pages_in_memory(looker):
    view = looker.open("Long.pdf", pdf(*[RED] * 199, BLUE, *[RED] * 100), location="pages 200, 250")

    looker.sees(view.canvas, "blue")
    assert view.counter.text() == "Page 200 of 300"
    for page in range(60):
        view.canvas.go_to_page(page)
        looker.until(lambda: not view.canvas._missing())
    assert sum(tile.sizeInBytes() for tile in view.canvas.tiles.values()) < 33_000_000
    looker.person.press(Qt.Key.Key_End, on=view.canvas)
    assert view.counter.text() == "Page 300 of 300"


def test_zooming_draws_the_page_anew_and_fits_again(looker):
    view = looker.open("Corner.pdf", pdf(f"{RED} 0 0 1 rg 500 0 100 100 re f"))
    for _ in range(12):
        looker.person.press(Qt.Key.Key_Plus, on=view.canvas)
    for bar in (view.canvas.verticalScrollBar(), view.canvas.horizontalScrollBar()):
        bar.setValue(bar.maximum())

    looker.until(lambda: not view.canvas._missing())
    looker.sees(view.canvas, "blue")
    assert (view.percent.text(), max(tile.width for tile in view.canvas.tiles)) == ("400%", 3200)
    looker.person.click(view.fit)
    assert view.canvas.horizontalScrollBar().maximum() == 0


def test_only_the_words_that_change_are_marked_though_the_rest_moves(looker):
    old = [f"Clause c{number} binds both sides." for number in range(160)]
    new = [*old[:60], "Pets are allowed.", *old[60:]]
    old[140], new[141] = "Rent is 1,900.00 a month.", "Rent is 1,950.00 a month."

    view = looker.open("Lease.pdf", typeset(new), typeset(old))

    assert (view.stepper.label.text(), view.quote.text()) == ("Change 1 of 2", "Added: “Pets are allowed.”")
    looker.person.click(view.stepper.next)
    assert (view.quote.text(), view.counter.text()[:4]) == ("“1,900.00” becomes “1,950.00”", "Page")
    for way in ("after", "before"):
        looker.person.click(view.ways[way])
        (mark,) = view.canvas._chosen
        box = view.canvas._box(mark)
        assert view.canvas.viewport().rect().contains(box.toRect())
        assert (mark.page, box.height() >= 11, 30 < box.width() < 70) == (2, True, True)
    assert not view.ways["both"].isVisible()
    looker.viewer.resize(900, 560)
    looker.person.click(view.ways["both"])
    assert (view.before.isVisible(), view.after.isVisible()) == (True, True)


def test_a_long_text_of_few_different_words_is_lined_up(looker):
    words = random.Random(1)
    old = [" ".join(words.choices(["rent", "is", "due", "and", "the", "of", "term"], k=10)) for _ in range(400)]

    view = looker.open("Terms.pdf", typeset(["Draft", *old, "Signed"]), typeset(old))

    assert [change.added for change in view._changes] == ["Draft", "Signed"]


def test_a_mark_turns_with_its_page(looker):
    old, new = (typeset([f"Pay {amount}"], keys="/Rotate 90") for amount in (10, 20))

    (mark,) = looker.open("Turned.pdf", new, old).canvas._chosen

    assert (mark.left > 0.9, mark.bottom < 0.25) == (True, True)


def test_a_change_that_has_no_words_is_marked_too(looker):
    same = looker.open("Same.pdf", pdf(RED), pdf(RED)).quote.text()
    view = looker.open("Stamp.pdf", pdf(RED, "100 100 50 50 re f"), pdf(RED, ""))

    assert (same, view.quote.text()) == ("The pages look the same as before.", "The marked part is different.")
    assert view.counter.text() == "Page 2 of 2"


def test_a_word_file_from_the_undo_history_is_compared_and_leaves_no_copy(looker):
    view = looker.show(
        Shown(name="Lease.docx", content=lambda: word("Rent is 950."), before=lambda: word("Rent is 9."))
    )
    copy = Path(view.after._pages.version.path)

    assert (view.quote.text(), copy.exists(), looker.viewer.heading.open.isVisible()) == (
        "“9” becomes “950”",
        True,
        False,
    )
    looker.viewer.clear()
    looker.until(lambda: not copy.exists())


def test_an_earlier_version_that_is_damaged_is_said_to_be(looker):
    view = looker.open("New.pdf", pdf(BLUE), b"not a PDF")

    looker.sees(view.canvas, "blue")
    assert "earlier version cannot be read" in looker.viewer.note.text()


def test_a_deck_opens_at_its_slide_and_a_workbook_as_a_grid(looker):
    assert looker.open("Talk.pptx", sample("talk.pptx"), location="slide 2").counter.text() == "Slide 2 of 2"
    grid = looker.open("Costs.xlsx", workbook(Costs=[[1]]))
    looker.until(lambda: grid.table)


def test_a_photo_is_upright_and_has_an_earlier_version(looker):
    image, exif = Image.new("RGB", (200, 100), "blue"), Image.Exif()
    exif[0x0112] = 6
    image.save(written := io.BytesIO(), "png", exif=exif)

    view = looker.open("Photo.png", written.getvalue(), picture("red"))

    assert view.after._sizes == [(100, 200)]
    looker.sees(view.after, "blue", (220, 100))
    looker.person.click(view.ways["before"])
    looker.sees(view.before, "red", (220, 100))


@with_libheif
def test_a_phone_photo_is_shown(looker):
    view = looker.open("Photo.heic", heic(Image.new("RGB", (256, 128), "blue"), looker.folder))

    assert view.after._sizes == [(256, 128)]


def test_markdown_is_formatted_with_its_changed_words_marked(looker):
    text = "# Report\n\nSales were **{}** in May.\n\n| Region | Sum |\n|---|---|\n| North | {} |\n\n- Stays\n{}"

    view = looker.open("Report.md", text.format("good", "1,250", ""), text.format("poor", "1,200", "- Goes\n"))

    assert changes(view) == (["poor", "1,200", "•  \tGoes"], ["good", "1,250"])
    assert not set("#*|") & set(view.text.toPlainText())
    assert "poor good" in view.text.toPlainText()
    assert view.stepper.label.text() == "Change 1 of 3"
    looker.person.click(view.source)
    looker.until(lambda: looker.viewer.view is not view and "# Report" in looker.viewer.view.text.toPlainText())


@pytest.mark.parametrize("count", [2000, 60_000])
def test_a_change_far_down_a_long_text_is_in_view(looker, count):
    old = "".join(f"Entry number {number}\n" for number in range(count))

    view = looker.open("Log.txt", old.replace(f"number {count - 50}\n", "number none\n"), old)

    assert changes(view) == ([str(count - 50)], ["none"])
    assert "lines stay the same" in view.text.toPlainText()
    assert "none" in view.text.textCursor().block().text()


@pytest.mark.parametrize(("count", "is_cut"), [(600, False), (30_000, True)])
def test_code_opens_at_its_line(looker, count, is_cut):
    code = "".join(f"value = {number}\n" for number in range(1, count + 1))

    view = looker.open("sums.py", code, location=f"line {count - 100}")

    assert view.text.textCursor().block().text() == f"value = {count - 100}"
    assert view.text.viewport().rect().contains(view.text.cursorRect())
    assert ("only a part" in view.note.text()) == is_cut
    assert "500" in runs(view, lambda ink: ink.foreground().style() != Qt.BrushStyle.NoBrush) or is_cut


def test_text_stays_text_and_hides_nothing(looker):
    view = looker.open("Note.txt", "<b>Pay</b> *now* \u202egnp.exe\n" + "x" * 9000)

    assert view.text.toPlainText().replace("\n", "") == "<b>Pay</b> *now* \\u202egnp.exe" + "x" * 9000


@pytest.mark.parametrize("text", ["> " * 50 + "Pay Bo", '[note]: # "Pay Bo"'], ids=["deep", "definition"])
def test_markdown_shows_the_words_that_formatting_would_drop(looker, text):
    assert "Pay Bo" in looker.open("Note.md", text).text.toPlainText()


def test_a_file_that_changes_is_shown_anew_at_the_same_page(looker):
    view = looker.open("Plan.pdf", pdf(*[RED] * 9))
    view.canvas.go_to_page(4)
    looker.sees(view.canvas, "red")

    looker.open("Plan.pdf", pdf(*[BLUE] * 10))

    looker.sees(view.canvas, "blue")
    assert view.counter.text() == "Page 5 of 10"
    looker.file("Plan.pdf", pdf(*[RED] * 11))
    view.canvas.go_to_page(8)
    looker.until(lambda: view.counter.text() == "Page 9 of 11")


@pytest.mark.parametrize(
    ("name", "content", "title", "words"),
    [
        ("a.pdf", b"%PDF-1.4 and no more", "PDF file  ·  20 bytes", "damaged"),
        ("a.docx", b"", "DOCX file  ·  0 bytes", "damaged"),
        ("a.png", b"words", "PNG file  ·  5 bytes", "damaged"),
        ("a.pdf", sample("locked.pdf"), "PDF file", "password"),
        ("a.zip", b"PK", "Archive  ·  2 bytes", "no preview"),
        ("a.bin", bytes(range(256)) * 8, "BIN file  ·  2 kB", "no preview"),
    ],
    ids=["pdf", "empty", "picture", "locked", "archive", "binary"],
)
def test_a_file_that_cannot_be_shown_gets_a_sentence(looker, name, content, title, words):
    card = looker.open(name, content)

    assert (card.title.text()[: len(title)], words in card.words.text()) == (title, True)


def test_so_does_one_that_is_missing_huge_or_a_folder(looker):
    os.truncate(huge := looker.file("Huge.pdf", b"%PDF-"), LARGEST_FILE + 1)

    for path, words in ((huge, "too large"), (looker.folder, "a folder"), (looker.folder / "a.md", "no longer there")):
        assert words in looker.show(Shown(name=path.name, content=path, place=path)).words.text()
    assert not looker.viewer.heading.open.isVisible()


def test_nothing_that_a_file_names_is_loaded_or_followed(looker, monkeypatch):
    asked = []

    class Recorder(BaseHTTPRequestHandler):
        def parse_request(self):
            asked.append(self.raw_requestline)
            return False

    monkeypatch.setattr(QDesktopServices, "openUrl", asked.append)
    local = looker.file("private.png", picture("red")).as_uri()
    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        web = f"http://127.0.0.1:{server.server_port}/a.png"
        page = f'<a href="{web}">Press here</a><img src="{web}"><img src="{local}"><script src="{web}"></script>'
        for name, content in {
            "a.md": f"[Press here]({web}) ![a]({web}) ![b]({local}) {page}",
            "a.html": f'<html><link rel="stylesheet" href="{web}"><body>{page}<iframe src="{web}"></iframe>',
            "a.eml": f"From: a@example.com\nContent-Type: text/html\n\n{page}",
            "a.svg": f'<svg xmlns="http://www.w3.org/2000/svg"><image href="{web}"/><text>Press here</text></svg>',
        }.items():
            view = looker.show(Shown(name=name, content=looker.file(name, content)))
            found = view.text.document().find("Press here")
            found.movePosition(QTextCursor.MoveOperation.Left)
            looker.person.qtbot.mouseClick(
                view.text.viewport(), Qt.MouseButton.LeftButton, pos=view.text.cursorRect(found).center() + QPoint(9, 0)
            )
            assert not found.isNull()
            assert not runs(view, lambda ink: ink.isImageFormat() or ink.isAnchor())
        link = f"/Annots[<</Subtype/Link/Rect[0 0 600 800]/A<</S/URI/URI({web})>>>>]/AA<</O<</S/URI/URI({web})>>>>"
        canvas = looker.open("a.pdf", pdf(BLUE, keys=link)).canvas
        looker.sees(canvas, "blue")
        looker.person.qtbot.mouseClick(canvas.viewport(), Qt.MouseButton.LeftButton)
        server.shutdown()
    assert not asked


@pytest.mark.parametrize("leave", ["hide", "clear", "switch"])
def test_leaving_a_file_ends_the_worker_that_draws_it(looker, leave):
    slow = looker.file("Slow.pdf", pdf("0 0 m 600 800 l 0 800 600 0 300 400 c B " * 100_000))
    looker.viewer.show_file(Shown(name=slow.name, content=slow))
    looker.until(lambda: POOL._all - set(POOL._idle))
    (busy,) = POOL._all - set(POOL._idle)

    if leave == "switch":
        looker.open("Archive.zip", b"PK")
    else:
        getattr(looker.viewer, leave)()

    looker.until(lambda: busy.ended)


def test_the_name_drags_out_a_copy(looker, monkeypatch):
    drags = []
    monkeypatch.setattr(QDrag, "exec", lambda drag, actions: drags.append((drag.mimeData().urls()[0], actions)))
    looker.open("Archive.zip", b"PK")
    name, mouse = looker.viewer.heading.name, looker.person.qtbot

    mouse.mousePress(name, Qt.MouseButton.LeftButton, pos=QPoint(5, 5))
    mouse.mouseMove(name, QPoint(60, 5))
    mouse.mouseRelease(name, Qt.MouseButton.LeftButton)

    assert [(Path(url.toLocalFile()), actions) for url, actions in drags] == [
        (looker.folder / "Archive.zip", Qt.DropAction.CopyAction)
    ]
