"""These test how the index follows renamed files, newer readers and scans."""

import io
import os
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest
from PIL import Image, ImageDraw, ImageFont

from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.scans.packs import TEXT_RECOGNITION
from desktop_agent.documents.scans.recognition import Recogniser
from desktop_agent.features.knowledge.index import backlog, database
from desktop_agent.features.knowledge.index.scanning import stamp_of
from desktop_agent.features.knowledge.index.words import indexed_words
from tests.features.knowledge.samples import pdf
from tests.features.knowledge.test_tool import call

needs_tesseract = pytest.mark.skipif(not shutil.which("tesseract"), reason="It needs tesseract.")


def receipt(total, kind):
    page = Image.new("L", (900, 500), "white")
    words = f"Corner Hardware Store\nThank you for your purchase\nTotal {total}"
    ImageDraw.Draw(page).multiline_text((60, 60), words, font=ImageFont.load_default(48), spacing=40)
    page.save(content := io.BytesIO(), kind, resolution=200)
    return content.getvalue()


async def test_a_renamed_file_or_folder_is_cited_under_its_new_name_without_being_read(shelf, reads):
    first = shelf.put("old/draft.pdf", pdf("walrus", "penguin"))
    await shelf.add()
    first.rename(first.with_name("lease.pdf"))
    assert (await shelf.names("lease"), await shelf.names("draft")) == (["lease.pdf"], [])
    (shelf.folder / "old").rename(shelf.folder / "new")
    now = shelf.folder / "new/lease.pdf"
    assert await shelf.base.current_path(first) == now
    assert [(each.path, each.location) for each in await shelf.search("penguin")] == [(now, "page 2")]
    assert reads == ["draft.pdf"]
    now.unlink()
    assert await shelf.base.current_path(first) == first
    assert await shelf.names("lease walrus") == []


async def test_a_file_that_only_looks_moved_is_read_and_one_moved_over_another_replaces_it(shelf):
    gone, kept, over = shelf.put("a.txt", "rent 900"), shelf.put("c.txt", "walrus"), shelf.put("d.txt", "penguin")
    await shelf.add()
    before = gone.stat()
    alike = gone.rename(shelf.folder / "b.txt")
    alike.write_text("rent 950")
    os.utime(alike, ns=(before.st_atime_ns, before.st_mtime_ns))
    over.replace(kept)
    found = {each.path.name: each.text for each in await shelf.search("rent walrus penguin")}
    assert found == {"b.txt": "rent 950", "c.txt": "penguin"}


async def test_an_index_of_format_1_answers_while_its_documents_are_read_again(shelf, home, reads, monkeypatch):
    files = [shelf.put("a.pdf", pdf("walrus anew")), shelf.put("b.txt", "walrus b"), shelf.put("c.docx", "damaged")]
    old = database.Database(home / "data/knowledge")
    old.folder.mkdir(parents=True)
    with closing(sqlite3.connect(old.path)) as db, db:
        db.executescript(database._SCHEMA)
        for id, file in enumerate(files, 1):
            text = f"walrus {file.stem}"
            db.execute("INSERT INTO files VALUES (?, ?, ?, 1, '')", (id, os.fsencode(file), stamp_of(file.lstat())))
            db.execute("INSERT INTO passages VALUES (?, ?, '', '', ?)", (id, id, text))
            db.execute("INSERT INTO words (rowid, folded) VALUES (?, ?)", (id, indexed_words(text)[0]))
    released, extract = threading.Event(), backlog.extract
    monkeypatch.setattr(backlog, "extract", lambda *rest: released.wait(60) and extract(*rest))
    await shelf.base.add(shelf.folder)
    assert sorted(each.text for each in await shelf.search("walrus")) == ["walrus a", "walrus b", "walrus c"]
    assert (shelf.base.activity.phase, reads) == ("rereading", [])
    released.set()
    await shelf.base.completed()
    files[1].rename(shelf.folder / "moved.txt")
    assert sorted(each.text for each in await shelf.search("walrus")) == ["walrus anew", "walrus b", "walrus c"]
    assert (shelf.base.activity.phase, reads) == ("idle", ["a.pdf", "c.docx"])


@needs_tesseract
async def test_scanned_receipts_are_found_by_their_totals_once_there_is_a_recogniser(shelf):
    shelf.put("scan.pdf", receipt("184.37", "PDF"))
    shelf.put("photo.jpg", receipt("926.15", "JPEG"))
    await shelf.add()
    causes = await shelf.problems()
    assert [TEXT_RECOGNITION.title in causes[name] for name in ("scan.pdf", "photo.jpg")] == [True, True]
    assert await shelf.names("184.37") == []
    shelf.environment["PATH"] = os.environ["PATH"]
    await shelf.update()
    assert (await shelf.names("184.37"), await shelf.names("926.15")) == (["scan.pdf"], ["photo.jpg"])
    assert "page 1 (text recognised in a picture" in (await call(shelf, "184.37"))[1].text
    assert await shelf.problems() == {}


@needs_tesseract
async def test_a_failure_to_recognise_is_listed_and_tried_again_on_request(shelf, monkeypatch):
    def failing(*arguments):
        raise DocumentError("it ran out of room", "unreadable")

    shelf.put("scan.pdf", receipt("184.37", "PDF"))
    shelf.environment["PATH"] = os.environ["PATH"]
    with monkeypatch.context() as broken:
        broken.setattr(Recogniser, "completed", failing)
        await shelf.add()
    assert await shelf.problems() == {"scan.pdf": "Text recognition failed, because it ran out of room."}
    await shelf.update(retry=True)
    assert await shelf.names("184.37") == ["scan.pdf"]
