import asyncio
import json
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest

from desktop_agent.features.knowledge.index import backlog
from desktop_agent.features.knowledge.meaning import engine
from desktop_agent.features.knowledge.meaning.pack import MEANING, MODEL, is_supported
from tests.cli.conftest import command, spawn
from tests.features.knowledge import tiny_model
from tests.features.knowledge.test_indexing import index_file, reaches
from tests.features.knowledge.test_tool import call

__all__ = ["command", "spawn"]
pytestmark = pytest.mark.skipif(not is_supported(), reason="The engine has no build for this system.")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return tiny_model.install(tmp_path_factory.mktemp("packs"))


@pytest.fixture
def model(built, home):
    return shutil.copytree(built, home / "data/packs" / MEANING.name)


@pytest.fixture
def embedded(monkeypatch):
    """Collect each passage that goes to the real engine."""
    texts, ask = [], engine.Engine.ask

    def noting(self, folder, job, text, *rest):
        texts.extend([text] if job == "stored" else [])
        return ask(self, folder, job, text, *rest)

    monkeypatch.setattr(engine.Engine, "ask", noting)
    return texts


def engines():
    found = [child for child in psutil.Process().children() if child.status() != psutil.STATUS_ZOMBIE]
    return [child for child in found if any("meaning.worker" in word for word in child.cmdline())]


async def test_another_language_is_found_and_marked_after_what_has_the_words(shelf, model):
    shelf.put("de.txt", "Die Kündigungsfrist ist kurz")
    shelf.put("en.txt", "a dog and the rent and a notice")
    shelf.put("es.txt", "el perro")
    shelf.put("long.txt", "rent " * 160 + "und ein Hund " * 12)
    await shelf.add()
    assert sorted(file.name for file in model.iterdir()) == [".pack.json", "centre.json", MODEL]
    found = [(each.path.name, each.by_meaning) for each in await shelf.search("notice")]
    assert found == [("en.txt", False), ("de.txt", True)]
    assert "long.txt" in await shelf.names("perro")
    assert "No passage has" not in (await call(shelf, "notice"))[1].text
    text = (await call(shelf, "Miete"))[1].text
    assert "long.txt, line 1 (found by meaning only" in text
    assert "No passage has the query's main words" in text
    for absent in ("zebra", '"Miete"', "4711", "XK-22"):
        assert (await call(shelf, absent))[1].text == "Nothing matches."


async def test_codes_names_and_quotations_come_before_any_nearness(shelf, model):
    for number in range(12):
        shelf.put(f"{number}.txt", f"bill {'x' * number}")
    shelf.put("right.txt", "dog rent AB-4711 Okafor green gate")
    await shelf.add()
    for query in ("is there an invoice for AB-4711", "is there an invoice from Okafor", 'an invoice on "green gate"'):
        names = await shelf.names(query)
        assert (names[0], len(names)) == ("right.txt", 10)


async def test_a_text_is_embedded_once_and_its_vectors_go_with_its_last_copy(shelf, model, embedded, home):
    files = [shelf.put(name, "el perro") for name in ("a.txt", "b.txt")]
    shelf.put("figures.txt", "1 2 3")
    await shelf.add()
    files[0] = files[0].rename(shelf.folder / "c.txt")
    await shelf.update()
    assert sorted(await shelf.names("dog")) == ["b.txt", "c.txt"]
    assert sorted(embedded) == ["1 2 3", "el perro"]
    for file in files:
        file.unlink()
    await shelf.update()
    with closing(sqlite3.connect(index_file(home))) as db:
        assert db.execute("SELECT count(*) FROM vectors").fetchone() == (0,)
    shelf.put("d.txt", "die Miete")
    await shelf.update()
    assert (await shelf.names("dog"), await shelf.names("rent")) == ([], ["d.txt"])


async def test_words_work_while_meanings_are_filled_in_and_a_stop_keeps_them(shelf, model, embedded, monkeypatch):
    monkeypatch.setattr(backlog, "_SAVING_SECONDS", -1)
    for number in range(6):
        shelf.put(f"{number}.txt", f"perro {number}")
    released, embed = threading.Event(), backlog.Backlog._embed
    monkeypatch.setattr(
        backlog.Backlog, "_embed", lambda *row: (len(embedded) < 2 or released.wait(60)) and embed(*row)
    )
    await shelf.base.add(shelf.folder)
    await reaches(shelf.base, lambda now: (now.phase, now.done, now.total) == ("meanings", 2, 6))
    shelf.put("new.txt", "perro")
    assert (len(await shelf.names("perro")), len(await shelf.names("dog"))) == (7, 2)
    assert "only by their words so far" in (await call(shelf, "dog"))[1].text
    shelf.base.stop()
    released.set()
    await shelf.base.completed()
    assert (shelf.base.activity.phase, len(await shelf.names("dog"))) == ("stopped", 3)
    await shelf.update()
    assert (shelf.base.activity.phase, len(await shelf.names("dog")), len(embedded)) == ("idle", 7, 7)


async def test_it_starts_when_the_pack_arrives_and_ends_when_that_is_removed(shelf, built):
    packs = shelf.base.packs
    shelf.put("a.txt", "el perro")
    await shelf.add()
    assert "goes by words, not meaning" in (await call(shelf, "dog"))[1].text
    shutil.copytree(built, packs.folder / MEANING.name)
    packs.downloads.tell(MEANING)
    await shelf.base.completed()
    assert await shelf.names("dog") == ["a.txt"]
    packs.remove(MEANING)
    assert (await shelf.names("dog"), await shelf.names("perro"), engines()) == ([], ["a.txt"], [])


@pytest.mark.parametrize("fault", ["stopped working", "not available", "newer processor"])
async def test_an_engine_that_cannot_run_says_so_and_words_go_on(shelf, model, monkeypatch, fault):
    if fault == "stopped working":
        (model / MODEL).write_bytes(bytes((model / MODEL).stat().st_size))
    elif fault == "not available":
        monkeypatch.setattr(engine, "is_supported", lambda: False)
    else:
        crash = "import os; os._exit(-0x3FFFFFE3) if os.name == 'nt' else os.kill(os.getpid(), 4)"
        monkeypatch.setattr(engine, "python_command", lambda: [sys.executable, "-c", crash])
    shelf.put("a.txt", "el perro")
    await shelf.add()
    assert await shelf.names("perro") == ["a.txt"]
    assert fault in shelf.base.activity.failure


async def test_the_engine_is_private_cuts_nothing_off_and_leaves_when_idle(model, monkeypatch):
    monkeypatch.setattr(engine, "IDLE_SECONDS", 1.5)
    with closing(engine.Engine()) as running:
        dog, late = (running.ask(model, "raw", text) for text in ("dog", "x " * 600 + "dog"))
        assert sum(a * b for a, b in zip(dog, late, strict=True)) > 0.9
        [child] = engines()
        [port] = [each for process in (child, *child.children()) for each in process.net_connections()]
        assert port.laddr.ip == "127.0.0.1"
        with closing(HTTPConnection(*port.laddr)) as client:
            client.request("POST", "/v1/embeddings", '{"input": "a"}')
            assert client.getresponse().status == 401
        async with asyncio.timeout(60):
            while child.is_running():
                await asyncio.sleep(0.05)
        assert running.ask(model, "raw", "dog") == dog
    assert engines() == []


def test_the_engine_leaves_when_the_app_is_gone(model):
    worker = [sys.executable, "-m", "desktop_agent.features.knowledge.meaning.worker", str(model), "600"]
    assert subprocess.run(worker, input=b"", capture_output=True, timeout=60, check=False).returncode == 0


def test_the_command_line_waits_for_meanings_and_uses_them(command, folder, model):
    (folder / "a.txt").write_text("el perro")
    assert command("knowledge", "add", ".").status == 0
    [found] = json.loads(command("knowledge", "search", "dog", "--json").out)
    assert (found["text"], found["by_meaning"]) == ("el perro", True)
