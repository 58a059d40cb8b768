"""What the lower layers say, in other languages."""

import contextlib
import re
import sys

import pytest

from desktop_agent.core.protocol.events import ApprovalAsked, CallFinished, CallStarted
from desktop_agent.core.protocol.previews import Script, Table
from desktop_agent.ui_kit.text.language import trn, use_language
from desktop_agent.ui_kit.text.phrases import LONGEST, phrase
from tests.fakes import call, fail, say


@pytest.fixture
def speaking(qapp):
    """Import no module of the window meanwhile: its constants would stay translated."""

    @contextlib.contextmanager
    def speaking(code):
        use_language(qapp, code)
        try:
            yield
        finally:
            use_language(qapp, "en")

    return speaking


@pytest.mark.parametrize(
    ("english", "spanish"),
    [
        ("Reading notes.txt", "Leyendo notes.txt"),
        ("Read 1 line", "Se leyó 1 línea"),
        ("Read 1,212 lines", "Se leyeron 1\u202f212 líneas"),
        ("Read lines", "Leer lines"),
        ("Moved 300 files, created 1 folder", "Se movieron 300 archivos, se creó 1 carpeta"),
        ("Delete 2 files and 1 folder", "Eliminar 2 archivos y 1 carpeta"),
        ("Downloading a.gguf: 1.5 MB of 2 GB", "Descargando a.gguf: 1.5 MB de 2 GB"),
        ("Setting up…", "Preparando…"),
        ("Left a.txt alone. It was changed afterwards.", "a.txt quedó sin tocar. Se modificó después."),
        ("a, b and 5 more may hold passwords or keys.", "Puede haber contraseñas o claves en a, b y 5 más."),
        # What is filled in stays, however much it looks like the app's own words.
        ("Reading 1,212", "Leyendo 1,212"),
        ("Reading Finished", "Leyendo Finished"),
        ("Reading {n} {0} %1 %n", "Leyendo {n} {0} %1 %n"),
        ("Running echo 1. Try again. Finished", "Ejecutando echo 1. Try again. Finished"),
        ("Declined: No. Try again.", "Rechazado: No. Try again."),
        ("Dr. Who.txt may hold passwords or keys.", "Puede haber contraseñas o claves en Dr. Who.txt."),
        ("The server said: “No. Try again. Bye”", "El servidor dijo: «No. Try again. Bye»"),
        # And so does what is not known.
        ("Read the file, and copy the text exactly.", "Read the file, and copy the text exactly."),
        ("The moon is down. Try again.\nSo there", "The moon is down. Vuelve a intentarlo.\nSo there"),
        ("", ""),
    ],
)
def test_a_sentence_is_translated_around_what_was_filled_in(speaking, english, spanish):
    assert phrase(english) == english
    with speaking("es"):
        assert phrase(english) == spanish


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        ("Dr. Who.txt is outside the workspace.", "Dr. Who.txt is outside this chat's folders."),
        ("Read 1 line. The agent is still working.", "Read 1 line. The assistant is still working."),
        ("Done, with 1 call", "Done, in 1 step"),
        ("Done, with 1,200 calls", "Done, in 1,200 steps"),
        ("Sub-agent: List the workspace", "Helper: List the workspace"),
        ("Running echo 1. The session is closed. Bye", "Running echo 1. The session is closed. Bye"),
        ("Declined: The session is closed.", "Declined: The session is closed."),
    ],
)
def test_english_is_reworded_around_what_was_filled_in(qapp, said, shown):
    assert phrase(said) == shown


def test_hebrew_has_its_plurals_and_keeps_a_path_in_one_piece(speaking):
    with speaking("he"):
        assert phrase("Read 1 line") == "נקראה שורה אחת"
        assert phrase("Read 7 lines") == "נקראו \u20687\u2069 שורות"
        assert phrase("Reading ../a.txt") == "קורא את \u2068../a.txt\u2069"
        assert phrase("2 files, 3 kB").startswith("\N{RIGHT-TO-LEFT MARK}")
        assert trn("{n} file", "{n} files", 1) == "קובץ אחד"


@pytest.mark.parametrize("piece", [". ", "…", " of ", "“", "1 file and ", "9", ", 1 kB", "\n", "\0"])
def test_odd_and_long_text_loses_nothing(speaking, piece):
    with speaking("zh_CN"):
        assert phrase("start" + piece * (LONGEST // len(piece) - 10)).startswith("start" + piece * 100)
        assert phrase("Reading " + piece * LONGEST) == "Reading " + piece * LONGEST


@pytest.mark.skipif(sys.platform == "win32", reason="the commands are written for a POSIX shell")
def test_all_that_the_real_tools_say_is_translated(person, server, folder, speaking):
    (folder / "1").write_text("one\ntwo\n")
    (folder / "2").mkdir()
    (folder / "2" / "3").write_text("three")
    (folder.parent / "9").write_text("outside")
    calls = [
        call("read_file", path="1"),
        call("read_file", path="../9"),
        call("list_files", path="2"),
        call("search_files", pattern="2"),
        call("search_files", pattern="404"),
        call("edit_file", path="1", old="one", new="1"),
        call("append_file", path="1", text="three"),
        call("write_file", path="4", content="four"),
        call("move_files", moves=[{"source": "4", "target": "5/4"}]),
        call("delete_files", paths=["2", "1"]),
        call("run_command", command="((1))", network=True),
        call("run_command", command="((0))"),
        call("run_python", code="1"),
        call("update_plan", items=[{"text": "1"}]),
        call("save_memory", text="1"),
        call("view_memory"),
        call("recall", query="404"),
        call("list_skills"),
        call("delegate", task="1"),
    ]
    server.will(*calls, say("1"), fail(401))
    person.ask("Use everything")
    while person.chat.waiting:
        person.chat.session.answer(person.chat.waiting[0].call, allow=True)
        person.qtbot.wait(1)
        person.waits()

    entries = person.chat.session.entries
    finished = [entry for entry in entries if isinstance(entry, CallFinished)]
    assert [entry.text for entry in finished if not (entry.title and entry.summary)] == []
    assert len(finished) == len(calls)
    said = [entry.label for entry in entries if isinstance(entry, CallStarted)]
    said += [text for entry in finished for text in (entry.title, entry.summary)]
    for asked in (entry for entry in entries if isinstance(entry, ApprovalAsked)):
        said += (asked.title, asked.undo_promise, *asked.concerns, *asked.gaps)
        if isinstance(asked.preview, Script):
            said.append(asked.preview.confinement)
        elif isinstance(asked.preview, Table):
            said += (*asked.preview.columns, asked.preview.rows[0][-1])
    said += [person.chat.session.receipts[0].tally.headline, *(getattr(entry, "message", "") for entry in entries)]
    with speaking("zh_CN"):
        translated = [phrase(text) for text in said]
    not_words = re.compile(rf"{re.escape(str(folder.parent))}\S*|“.*”|Python|API|\.git")
    assert [text for text in translated if re.search("[A-Za-z]{2}", not_words.sub("", text))] == []
