import json
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from PIL import Image

from desktop_agent.documents.document import Document, DocumentError, Section
from desktop_agent.documents.scans.cache import Cache
from desktop_agent.documents.scans.packs import trim_recognition
from tests.documents.making import picture
from tests.documents.scans.making import needs, scanned
from tests.documents.test_workers import until

ONE_SCAN = Document("pdf", (Section("page 1", "", pictured=True),), ("No page has any text. It may be a scan.",))
BLANK = scanned(Image.new("L", (200, 200), "white"))
with_scripts = pytest.mark.skipif(sys.platform == "win32", reason="The faulty tesseract is a shell script")


@pytest.fixture
def faulty_tesseract(tmp_path, environment):
    def install(action):
        program = tmp_path / "tesseract"
        program.write_text(f'#!/bin/sh\n[ "$1" = --list-langs ] && printf "List\\neng\\n" && exit\n{action}\n')
        program.chmod(0o755)
        environment["PATH"] = f"{tmp_path}{os.pathsep}{os.environ['PATH']}"

    return install


def test_without_tesseract_the_error_names_the_extra(recogniser, environment):
    environment["PATH"] = ""
    assert not recogniser.is_ready()
    with pytest.raises(DocumentError, match="“Text recognition” extra under Settings → Extras"):
        recogniser.read_picture(picture("white"), "a.png", None)


@needs()
def test_a_file_that_is_no_picture_is_refused(recogniser):
    with pytest.raises(DocumentError, match=r"a\.png cannot be read.*not a PNG"):
        recogniser.read_picture(b"hello", "a.png", None)


@with_scripts
def test_a_page_that_fails_is_named_and_not_kept(recogniser, faulty_tesseract, tmp_path):
    faulty_tesseract("exit 1")
    [note] = recogniser.completed(ONE_SCAN, BLANK, "a.pdf", None).notes
    assert note.startswith("Text recognition failed on page 1, because the text recognition program")
    assert not list(tmp_path.glob("cache/*/*"))


@with_scripts
def test_stopping_ends_tesseract_too(recogniser, faulty_tesseract, tmp_path):
    started, stop = tmp_path / "started", threading.Event()
    faulty_tesseract(f'echo $$ > "{started}"; exec sleep 100')
    with ThreadPoolExecutor() as threads:
        reading = threads.submit(recogniser.completed, ONE_SCAN, BLANK, "a.pdf", stop)
        tesseract = psutil.Process(int(until(lambda: started.exists() and started.read_text())))
        stop.set()
        with pytest.raises(DocumentError, match="stopped"):
            reading.result()
    _, alive = psutil.wait_procs([tesseract], timeout=5)
    running = [process for process in alive if process.status() != psutil.STATUS_ZOMBIE]
    for process in running:
        process.kill()
    assert not running


@with_scripts
def test_a_page_is_recognised_once_until_the_recogniser_changes_or_forgets(recogniser, faulty_tesseract, tmp_path):
    def runs_tesseract():
        recogniser.completed(ONE_SCAN, BLANK, "a.pdf", None)
        ran = mark.exists()
        mark.unlink(missing_ok=True)
        return ran

    mark = tmp_path / "ran"
    faulty_tesseract(f'touch "{mark}"')
    assert runs_tesseract() and not runs_tesseract()
    [entry] = tmp_path.glob("cache/*/*")
    assert not (entry.stat().st_mode | entry.parent.stat().st_mode) & 0o077
    faulty_tesseract(f'touch "{mark}" # A later version.')
    assert runs_tesseract()
    recogniser.forget()
    assert not entry.exists()


@pytest.mark.parametrize(
    "damage",
    [
        lambda kept: kept[:20],
        lambda kept: kept.replace("453", "458"),
        lambda kept: json.dumps(json.loads(kept) | {"version": 0}),
        lambda kept: "[]",
    ],
)
def test_a_damaged_entry_is_dropped(tmp_path, damage):
    cache = Cache(tmp_path)
    cache.put("a", 0, "mark", "Total 453")
    assert cache.get("a", 0, "mark") == "Total 453"
    [entry] = tmp_path.iterdir()
    entry.write_text(damage(entry.read_text()))
    assert cache.get("a", 0, "mark") is None and not entry.exists()


def test_the_cache_drops_what_was_used_longest_ago(tmp_path):
    cache = Cache(tmp_path, most_bytes=25_000)
    for index in range(3):
        cache.put("a", index, "mark", "x" * 10_000)
        os.utime(path := tmp_path / f"a-{index}.json", (0, path.stat().st_mtime - 100 + index))
    cache.get("a", 0, "mark")
    cache.trim()
    assert [bool(cache.get("a", index, "mark")) for index in range(3)] == [True, False, True]
    os.utime(path, (0, 0))
    cache.trim()
    assert [each.name for each in tmp_path.iterdir()] == ["a-0.json"]


def test_the_pack_keeps_only_what_is_used(tmp_path):
    kept = {"share/tessdata/deu.traineddata", "share/tessdata/osd.traineddata", "lib/libtesseract.so.5"}
    for name in (*kept, "share/tessdata/enm.traineddata", "lib/libtesseract.a", "Library/include/a.h"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    trim_recognition(tmp_path)
    assert {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()} == kept


def test_importing_the_recogniser_loads_no_library_for_pictures():
    code = "import sys, desktop_agent.documents.scans.recognition; print({'PIL', 'pypdfium2'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
