import sys

import pytest
from PySide6.QtCore import QSize

from desktop_agent.ui.transcript.drawing.pictures import IN_REPLY, _read
from desktop_agent.ui.transcript.folders import Folders
from tests.documents.making import picture
from tests.fakes import call, say


def pictures_in(person):
    return person.pane.transcript.document().toRawText().count("\ufffc")


@pytest.fixture
def previews(person):
    shown = []
    person.pane.preview_wanted.connect(shown.append)
    return shown


@pytest.fixture
def folders(tmp_path):
    made = [tmp_path.resolve() / name for name in ("work", "Downloads", "scratch")]
    for each in made:
        each.mkdir()
    return Folders(made[0], (made[1],), made[2])


def test_links_to_files_say_their_name_once_and_open_the_right_file(person, server, folder, previews):
    further = folder.parent / "Downloads"
    for path in (folder / "Downloads/a.txt", further / "a.txt", folder / "To do (1).txt", folder / "b.pdf"):
        path.parent.mkdir(exist_ok=True)
        path.write_text("x")
    person.finish(person.chat.change_folders(add=[further]))
    links = [
        "[b.pdf](b.pdf)",
        "[spaced](To do (1).txt)",
        "[coded](To%20do%20(1).txt)",
        f"[whole]({(folder / 'b.pdf').as_uri()}#page=3)",
        "[gone.txt](gone.txt)",
        "@Downloads/a.txt",
        "see To do (1).txt",
    ]
    server.will(say(", ".join(links)))
    person.ask("Where?")
    assert "b.pdf, spaced, coded, whole, gone.txt, @Downloads/a.txt, see To do (1).txt" in person.transcript
    person.until(lambda: person.pane.transcript.document().find("To do").charFormat().isAnchor())

    for words in ("b.pdf", "spaced", "coded", "whole", "gone.txt", "Downloads/a", "To do"):
        count = len(previews) + (words != "gone.txt")
        person.click_text(words)
        person.until(lambda count=count: len(previews) == count)

    spaced, pdf = (folder / "To do (1).txt", ""), folder / "b.pdf"
    wanted = [(pdf, ""), spaced, spaced, (pdf, "page 3"), (further / "a.txt", ""), spaced]
    assert [(each.content, each.location) for each in previews] == wanted


@pytest.mark.parametrize(("source", "now"), [("In/a.txt", "Done"), ("In", "Done/a.txt")])
def test_a_step_opens_its_file_where_the_job_has_moved_it(person, server, folder, previews, source, now):
    (folder / "In").mkdir()
    (folder / "In/a.txt").write_text("x")
    person.chat.choose(mode="auto")
    server.will(call("read_file", path="In/a.txt"), say("Seen."))
    server.will(call("move_files", moves=[{"source": source, "target": "Done"}]), say("Moved."))
    person.ask("Look")
    person.ask("Tidy")

    person.click_text("Read a.txt")

    person.until(lambda: [each.content for each in previews] == [folder / now])


def test_a_picture_in_the_folder_shows_in_the_reply_and_the_receipt_and_one_outside_does_not(person, server, folder):
    for path in (folder / "chart.png", folder.parent / "outside.png"):
        path.write_bytes(picture("red", (1600, 900)))
    person.chat.choose(mode="auto")
    reply = f"![Sales](chart.png) ![Out]({(folder.parent / 'outside.png').as_uri()})"
    server.will(call("copy_files", copies=[{"source": "chart.png", "target": "copy.png"}]), say(reply))

    person.ask("Draw")

    person.until(lambda: pictures_in(person) == 2)
    assert "Image: Out" in person.transcript and "Image: Sales" not in person.transcript
    person.restart()
    person.until(lambda: pictures_in(person) == 2)
    view = person.pane.transcript
    view.setFixedWidth(360)
    person.until(lambda: view.document().size().width() <= view.viewport().width() < 361 and pictures_in(person) == 2)


@pytest.mark.parametrize("name", ["a.png", "@Downloads/a.png", "$DESKTOP_AGENT_SCRATCH/a.png"])
def test_a_picture_from_any_of_the_folders_is_made_to_fit(folders, name):
    folders.place_of(name).write_bytes(picture("red", (2800, 700)))

    assert _read(name, folders, IN_REPLY, 2).image.size() == QSize(1120, 280)


def test_pictures_from_elsewhere_and_secrets_are_refused(folders, tmp_path):
    work, outside = folders.workspace, tmp_path / "outside.png"
    (work / "secrets").mkdir()
    for path in (outside, work / "secrets/code.png", work / "key.pem", work / "fine.png"):
        path.write_bytes(picture("red"))
    (work / "drawing.png").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><image href="{outside}"/></svg>'
    )
    (work / "torn.png").write_bytes(picture("red")[:20])
    names = [str(outside), "../outside.png", "secrets/code.png", "key.pem", "drawing.png", "torn.png", "fine.png"]

    assert [name for name in names if _read(name, folders, IN_REPLY, 1)] == ["fine.png"]


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege there")
def test_a_link_does_not_lead_a_picture_in(folders, tmp_path):
    work = folders.workspace
    for path in (tmp_path / "outside.png", work / "key.pem", work / "fine.png"):
        path.write_bytes(picture("red"))
    targets = {"out.png": tmp_path / "outside.png", "key.png": "key.pem", "up": tmp_path, "in.png": "fine.png"}
    for name, target in targets.items():
        (work / name).symlink_to(target)
    folders.scratch.rmdir()
    folders.scratch.symlink_to(tmp_path)
    names = ["out.png", "key.png", "up/outside.png", "$DESKTOP_AGENT_SCRATCH/outside.png", "in.png"]

    assert [name for name in names if _read(name, folders, IN_REPLY, 1)] == ["in.png"]
