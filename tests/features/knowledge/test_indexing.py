import asyncio
import itertools
import os
import sqlite3
import sys
from contextlib import closing

import pytest
from filelock import FileLock

from desktop_agent.config.directories import Directories
from desktop_agent.config.settings_store import SettingsStore
from desktop_agent.features.knowledge import knowledge_base as base
from desktop_agent.features.knowledge.index import extraction, indexing
from desktop_agent.features.knowledge.records import KnowledgeError
from tests.features.knowledge.samples import pdf
from tests.links import link


@pytest.fixture
def no_look_is_due(monkeypatch):
    """Behave as with many files, which are not looked over before every search."""
    monkeypatch.setattr(base, "_FEW_FILES", 0)


def index_file(home):
    [file] = (home / "data/knowledge").glob("*.sqlite")
    return file


async def reaches(knowledge, condition):
    reached = asyncio.Event()
    knowledge.listeners.append(lambda: condition(knowledge.activity) and reached.set())
    await asyncio.wait_for(reached.wait(), 60)


async def test_only_new_and_changed_files_are_read(shelf, reads):
    shelf.put("a.txt", "apple")
    shelf.put("b.txt", "banana")
    shelf.put("broken.pdf", "%PDF-1.4 no more")
    await shelf.add()
    reads.clear()
    await shelf.update()
    assert reads == []
    shelf.put("b.txt", "blueberry")
    shelf.put("deep/er/c.txt", "cherry")
    assert sorted(await shelf.names("apple banana blueberry cherry")) == ["a.txt", "b.txt", "c.txt"]
    assert sorted(reads) == ["b.txt", "c.txt"]


@pytest.mark.usefixtures("no_look_is_due")
async def test_a_search_gives_nothing_deleted_moved_or_since_changed(shelf):
    gone, moved, edited = (shelf.put(name, "rent is 900") for name in ("gone.txt", "moved.txt", "edited.txt"))
    await shelf.add()
    gone.unlink()
    moved.rename(moved.with_name("here.txt"))
    before = edited.stat()
    edited.write_text("rent is 950")
    if sys.platform != "win32":
        os.utime(edited, ns=(before.st_atime_ns, before.st_mtime_ns))
    found = {passage.path.name: passage.text for passage in await shelf.search("rent")}
    assert found == {"here.txt": "rent is 900", "edited.txt": "rent is 950"}


async def test_secrets_links_and_the_apps_own_data_stay_out(shelf, home, tmp_path):
    for name in (".env", "id_rsa", "credentials.txt", "secrets/a.txt", ".git/config", "~$a.docx", "node_modules/a.txt"):
        shelf.put(name, "walrus")
    shelf.put("plain.txt", "walrus")
    (tmp_path / "outside.txt").write_text("walrus")
    link(shelf.folder / "linked.txt", tmp_path / "outside.txt")
    link(shelf.folder / "up", tmp_path)
    await shelf.add()
    (home / "data/journal.txt").write_text("walrus")
    await shelf.base.add(home)
    assert await shelf.names("walrus") == ["plain.txt"]
    assert await shelf.problems() == {}
    shelf.put(".ssh/config", "walrus")
    for folder, cause in ((home / "data", "own data"), (shelf.folder / ".ssh", "keys"), (tmp_path / "no", "opened")):
        with pytest.raises(KnowledgeError, match=cause):
            await shelf.base.add(folder)


async def test_unreadable_files_are_listed_with_their_cause(shelf, monkeypatch):
    monkeypatch.setattr(extraction, "MOST_CHARACTERS", 50)
    shelf.put("broken.docx", "not a package")
    shelf.put("blank.pdf", pdf(""))
    shelf.put("long.txt", "walrus " * 20)
    shelf.put("program.bin", bytes(range(256)))
    shelf.put("photo.jpg", b"\xff\xd8\xff")
    await shelf.add()
    extra = "The “Text recognition” extra under Settings → Extras can read it."
    assert await shelf.problems() == {
        "broken.docx": "It is damaged (its content is not that of a .docx file).",
        "blank.pdf": "It has no text. It may be a scan.",
        "photo.jpg": f"It is a picture. {extra}",
        "long.txt": "Only the first 50 characters are indexed.",
    }
    assert await shelf.names("walrus") == ["long.txt"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
async def test_a_name_that_is_not_unicode_is_indexed(shelf):
    path = shelf.put(os.fsdecode(b"caf\xe9.txt"), "walrus")
    await shelf.add()
    assert [passage.path for passage in await shelf.search("walrus")] == [path]


async def test_removing_a_folder_leaves_none_of_its_words_and_keeps_a_folder_inside(shelf, home):
    shelf.put("outer.txt", "walrus shared")
    shelf.put("inner/inner.txt", "penguin shared")
    await shelf.add()
    await shelf.add("inner")
    assert sorted(await shelf.names("shared")) == ["inner.txt", "outer.txt"]
    await shelf.base.remove(shelf.folder)
    assert await shelf.names("hare") == ["inner.txt"]
    with closing(sqlite3.connect(index_file(home))) as db:
        assert {word for (word,) in db.execute("SELECT word FROM vocabulary")} == {"inner", "penguin", "shared"}
        assert db.execute("SELECT count(*) FROM words WHERE words MATCH 'walrus'").fetchone() == (0,)
    await shelf.base.remove(shelf.folder / "inner")
    await shelf.base.settled()
    assert not list((home / "data/knowledge").glob("index-*"))


async def test_damaged_settings_do_not_empty_the_index(shelf, home, reads):
    shelf.put("a.txt", "walrus")
    await shelf.add()
    directories = Directories.find()
    saved = directories.settings_file.read_bytes()
    directories.settings_file.write_bytes(saved[:-9])
    other = base.KnowledgeBase(directories, SettingsStore(directories.settings_file), shelf.base.packs)
    other.update()
    await other.settled()
    directories.settings_file.write_bytes(saved)
    assert await shelf.names("walrus") == reads == ["a.txt"]


async def test_an_unplugged_folder_gives_nothing_and_is_not_reread_when_it_is_back(shelf, reads):
    shelf.put("drive/a.txt", "walrus")
    await shelf.add("drive")
    (shelf.folder / "drive").rename(shelf.folder / "away")
    assert await shelf.names("walrus") == []
    assert not (await shelf.base.overview()).folders[0].available
    (shelf.folder / "away").rename(shelf.folder / "drive")
    assert await shelf.names("walrus") == ["a.txt"]
    assert reads == ["a.txt"]


@pytest.mark.usefixtures("no_look_is_due")
@pytest.mark.parametrize("fault", ["garbage", "cut short", "deleted", "another format"])
async def test_an_index_that_cannot_be_used_is_rebuilt(shelf, home, fault):
    shelf.put("a.txt", "walrus")
    await shelf.add()
    file = index_file(home)
    if fault == "another format":
        with closing(sqlite3.connect(file)) as db:
            db.execute("PRAGMA user_version = 99")
    elif fault == "deleted":
        file.unlink()
    else:
        file.write_bytes(b"garbage" * 999 if fault == "garbage" else file.read_bytes()[:9000])
    assert await shelf.names("walrus") == ["a.txt"]


async def test_an_index_that_cannot_be_written_says_so(shelf, home):
    (home / "data").mkdir()
    (home / "data/knowledge").write_text("in the way")
    await shelf.add()
    assert "cannot be used" in shelf.base.activity.failure


async def test_stopping_keeps_what_was_read_until_an_update_is_asked_for(shelf, monkeypatch):
    monkeypatch.setattr(indexing, "_REPORT_SECONDS", 0)
    for number in range(60):
        shelf.put(f"{number}.txt", "walrus")
    real, calls = indexing.extract, itertools.count()

    def stalling(file, stop):
        if next(calls) >= 10:
            stop.wait(60)
        return real(file, stop)

    with monkeypatch.context() as slow:
        slow.setattr(indexing, "extract", stalling)
        await shelf.base.add(shelf.folder)
        await reaches(shelf.base, lambda activity: activity.done >= 5 and activity.total == 60)
        shelf.base.stop()
        await shelf.base.settled()
    assert await shelf.names("walrus")
    overview = await shelf.base.overview()
    assert (shelf.base.activity.phase, overview.problems) == ("stopped", ())
    assert 5 <= overview.documents < 60
    await shelf.update()
    assert (await shelf.base.overview()).documents == 60


async def test_while_another_process_indexes_this_one_still_searches(shelf, home):
    gone = shelf.put("gone.txt", "walrus")
    shelf.put("a.txt", "walrus")
    await shelf.add()
    gone.unlink()
    shelf.put("new.txt", "penguin")
    with FileLock(home / "data/knowledge/indexing.lock"):
        shelf.base.refresh()
        await reaches(shelf.base, lambda activity: activity.phase == "waiting")
        assert [passage.path.name for passage in await shelf.base.search("walrus", patience=0)] == ["a.txt"]
    assert await shelf.names("penguin") == ["new.txt"]
