import json

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDesktopServices, QDragEnterEvent, QDropEvent, QImage, QTextDocument
from PySide6.QtWidgets import QApplication

from tests.fakes import call, say, silence
from tests.pictures import picture


@pytest.fixture
def opened(monkeypatch):
    urls = []
    monkeypatch.setattr(QDesktopServices, "openUrl", urls.append)
    return urls


@pytest.fixture
def letter(tmp_path):
    (tmp_path / "letter.txt").write_text("Dear Sam, the code is 4417.")
    return tmp_path / "letter.txt"


def drop(target, *paths):
    carried = QMimeData()
    carried.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    how = (Qt.DropAction.MoveAction | Qt.DropAction.CopyAction, carried, Qt.MouseButton.LeftButton)
    shift = Qt.KeyboardModifier.ShiftModifier
    try:
        entering = QDragEnterEvent(QPointF(9, 9), *how, shift)
    except TypeError:  # Older versions of Qt take only whole pixels.
        entering = QDragEnterEvent(QPoint(9, 9), *how, shift)
    QApplication.sendEvent(target, entering)
    QApplication.sendEvent(target, dropped := QDropEvent(QPointF(9, 9), *how, shift))
    assert dropped.isAccepted() and dropped.dropAction() == Qt.DropAction.CopyAction


def chips(person):
    return [chip.name for chip in person.pane.attachment_strip.chips]


def sent(server):
    return json.dumps(server.requests[-1].body)


@pytest.mark.parametrize("onto", ["pane", "box"])
def test_a_dropped_file_becomes_a_chip_goes_with_the_message_and_opens_on_a_click(person, server, letter, opened, onto):
    drop(person.pane if onto == "pane" else person.box.viewport(), letter)
    person.until(lambda: chips(person) == ["letter.txt"])
    assert person.box.toPlainText() == ""

    person.ask("What is the code?")

    assert "4417" in sent(server) and chips(person) == []
    person.restart()
    person.pane.preview_wanted.connect(opened.append)
    person.click_text("letter.txt")
    person.until(lambda: [shown.content for shown in opened] == [letter])


def test_a_pasted_picture_has_a_thumbnail_and_can_be_sent_with_no_words(person, server):
    QApplication.clipboard().setImage(QImage.fromData(picture(300, 200, colour="red")))
    person.box.paste()
    person.until(lambda: person.pane.attachment_strip.chips and person.pane.attachment_strip.chips[0].has_thumbnail)

    person.click(person.pane.composer.send_button)

    person.until(lambda: person.chat.last_end)
    assert "image/png" in sent(server)
    (attachment,) = person.chat.timeline.items[0].attachments
    document, kind = person.pane.transcript.document(), QTextDocument.ResourceType.ImageResource
    address = QUrl(f"picture:{attachment.images[0]}")
    person.until(lambda: QImage(document.resource(kind, address)).pixelColor(40, 40) == QColor("red"))


def test_cells_copied_as_text_and_as_a_picture_are_pasted_as_text(person):
    carried = QMimeData()
    carried.setText("a\tb")
    carried.setImageData(QImage.fromData(picture()))

    person.box.insertFromMimeData(carried)

    assert person.box.toPlainText() == "a\tb" and chips(person) == []


def test_a_picked_file_can_be_removed_again(person, server, letter):
    person.click(person.pane.composer.attach_button)
    person.choose(letter)
    person.until(lambda: chips(person) and person.pane.attachment_strip.chips[0].isVisible())

    person.click(person.pane.attachment_strip.chips[0].remove_button)

    person.ask("Hello")
    assert "4417" not in sent(server)


def test_a_dropped_folder_becomes_the_workspace_if_there_is_none(person, tmp_path):
    (other := tmp_path / "Taxes").mkdir()
    person.chat._workspace = None

    drop(person.pane, other)

    person.until(lambda: person.chat.workspace == other)


def test_a_file_that_is_gone_is_named_and_the_message_comes_back(person, server, letter):
    person.chat.attach(letter)
    letter.unlink()

    person.send("Read this")

    person.until(lambda: "letter.txt cannot be attached" in person.pane.status.obstacle.label.text())
    assert (person.box.toPlainText(), chips(person), server.requests) == ("Read this", ["letter.txt"], [])


def test_stop_gives_a_queued_message_back_with_its_attachments(person, server, letter):
    server.will(silence())
    person.send("First")
    person.until(lambda: server.requests)
    person.chat.attach(letter)
    person.send("Second")
    person.until(lambda: person.chat.queued)

    person.click(person.pane.composer.stop_button)

    person.until(lambda: (person.box.toPlainText(), chips(person)) == ("Second", ["letter.txt"]))


def test_an_answer_ends_with_the_sources_that_its_tools_gave(person, server, folder, opened):
    import openpyxl

    book = openpyxl.Workbook()
    book.active.title, book.active["A1"] = "Rent", 1150
    book.save(folder / "budget.xlsx")
    server.will(call("read_file", path="budget.xlsx"), say("It is 1150, says invented.pdf."))

    person.ask("What is the rent?")

    person.sees("Sources")
    listed = person.transcript.partition("Sources")[2]
    assert "budget.xlsx" in listed and "sheet Rent" in listed and "invented" not in listed
    person.pane.preview_wanted.connect(opened.append)
    person.click_text("budget.xlsx")
    person.until(lambda: [(each.content, each.location) for each in opened] == [(folder / "budget.xlsx", "sheet Rent")])


def test_a_right_to_left_name_stays_beside_its_symbol(person, tmp_path):
    (lease := tmp_path / "חוזה.txt").write_text("Rent")
    drop(person.pane, lease)
    person.until(lambda: chips(person))
    person.ask("How much?")

    view = person.pane.transcript
    assert view.cursorRect(view.document().find("חוזה")).left() < view.viewport().width() / 2
