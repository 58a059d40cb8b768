"""Both the app and people change the Markdown files that hold the memories."""

import codecs
import os
import subprocess
import sys

import pytest

from desktop_agent.workspace.orders import memory as memory_module
from desktop_agent.workspace.orders.memory import FILE_LIMIT, MEMORY_LIMIT, READ_LIMIT, MemoryFileError
from desktop_agent.workspace.orders.memory_markdown import Memory

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")

BY_HAND = """My name is Zoë,
and I live in Málaga.

* Prefers tea
    * green, not black
2. Works on Sundays
<!-- a remark
to myself -->

## Never

- delete photos

Ask before you:
- send mail
"""


@pytest.fixture
def file(memories):
    memories.folder.mkdir(parents=True)
    return memories.of(None)


def texts(file):
    return [str(memory) for memory in file.read()]


def test_reading_creates_nothing(memories, folder):
    assert memories.of(folder).read() == memories.workspace_files() == []
    assert not memories.folder.exists()


def test_a_new_file_is_plain_markdown_with_its_version_in_a_comment(file):
    file.add("Prefers tea")
    file.add("Has two cats:\n\n- Tom\n# and Jerry")

    assert file.path.read_bytes().decode() == (
        "<!-- Desktop Agent memory, format 1 -->\n\n# Memories\n\n"
        "- Prefers tea\n- Has two cats:\n\n  - Tom\n  # and Jerry\n"
    )
    assert texts(file) == ["Prefers tea", "Has two cats:\n\n- Tom\n# and Jerry"]


def test_each_workspace_has_its_own_file_which_names_it(memories, tmp_path):
    folders = [(tmp_path / parent / "tax » 2026").resolve() for parent in "ab"]
    for folder in folders:
        memories.of(folder).add(f"Belongs to {folder.parent.name}")

    assert {file.workspace: texts(file) for file in memories.workspace_files()} == {
        folders[0]: ["Belongs to a"],
        folders[1]: ["Belongs to b"],
    }
    assert texts(memories.of(None)) == []


@posix
def test_a_link_to_a_workspace_leads_to_the_same_memories(memories, folder, tmp_path):
    (tmp_path / "link").symlink_to(folder)
    memories.of(folder).add("Invoices are in euros")

    assert texts(memories.of(tmp_path / "link")) == ["Invoices are in euros"]


def test_the_same_fact_is_kept_once(file):
    assert file.add("Prefers tea.")
    assert not file.add("  prefers   TEA ")
    assert texts(file) == ["Prefers tea."]


def test_characters_that_a_reader_cannot_see_are_dropped(file):
    file.add("Likes\U000e0041\U000e0042 \u202e\x1b[32mtea\x00 \ud83d")

    assert texts(file) == ["Likes tea \ufffd"]


def test_what_a_person_wrote_is_read_with_its_headings_and_left_as_it_is(file):
    file.path.write_text(BY_HAND, encoding="utf-8")

    file.add("Use metric units")

    assert texts(file) == [
        "My name is Zoë,\nand I live in Málaga.",
        "Prefers tea\n  * green, not black",
        "Works on Sundays",
        "Never: delete photos",
        "Never: Ask before you: send mail",
        "Use metric units",
    ]
    assert BY_HAND in file.path.read_text(encoding="utf-8")


@pytest.mark.parametrize("opening", ["<!-- never closed", "```", "Never:"])
def test_an_unfinished_ending_does_not_swallow_the_next_memory(file, opening):
    file.path.write_text(f"- Prefers tea\n\n{opening}")

    file.add("Use metric units")

    assert texts(file)[-1] == "Use metric units"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("bom", "codec"), [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")]
)
def test_the_encoding_and_line_endings_of_an_editor_stay(file, bom, codec, ending):
    file.path.write_bytes(bom + f"- Café at ten{ending}".encode(codec))

    file.add("住在北京")

    assert file.path.read_bytes().startswith(bom + "<!--".encode(codec))
    assert file.path.read_bytes().endswith(f"- Café at ten{ending}- 住在北京{ending}".encode(codec))


def test_a_code_page_becomes_utf8_and_the_original_is_kept(file):
    original = "- Le café préféré de Zoë est à côté de l’école\n".encode("cp1252")
    file.path.write_bytes(original)

    file.add("住在北京")

    assert texts(file) == ["Le café préféré de Zoë est à côté de l’école", "住在北京"]
    assert file.path.with_name("user.md.bak").read_bytes() == original


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"<!-- Desktop Agent memory, format 2 -->\n- x\n", "newer version"),
        (b"PK\x03\x04 saved from a word processor", "not a text file"),
        (b"x" * (READ_LIMIT + 1), "larger than 2 MB"),
    ],
    ids=["newer", "binary", "huge"],
)
def test_a_file_that_cannot_be_read_is_never_overwritten(file, content, reason):
    file.path.write_bytes(content)

    for act in (file.read, lambda: file.add("y"), lambda: file.edit(Memory("x"), "y"), lambda: file.delete([])):
        with pytest.raises(MemoryFileError, match=reason):
            act()

    assert file.path.read_bytes() == content


@posix
def test_a_pipe_in_its_place_is_refused(file):
    os.mkfifo(file.path)

    with pytest.raises(MemoryFileError, match="not an ordinary file"):
        file.add("Prefers tea")


@posix
def test_a_file_that_is_a_link_stays_one(file, tmp_path):
    file.path.symlink_to(tmp_path / "synced.md")
    with pytest.raises(MemoryFileError, match="link to a file that is not there"):
        file.add("Prefers tea")
    (tmp_path / "synced.md").touch()

    file.add("Prefers tea")

    assert file.path.is_symlink()
    assert "Prefers tea" in (tmp_path / "synced.md").read_text()


@pytest.mark.parametrize(("text", "reason"), [(" \n", "empty"), ("---", "empty"), ("x" * (MEMORY_LIMIT + 1), "1,000")])
def test_an_empty_or_long_memory_is_refused(file, text, reason):
    with pytest.raises(MemoryFileError, match=reason):
        file.add(text)


def test_a_full_file_takes_no_more_but_can_be_made_smaller(file):
    file.path.write_text("".join(f"- {number} {'x' * 500}\n" for number in range(FILE_LIMIT // 500 + 5)))
    before = file.read()

    with pytest.raises(MemoryFileError, match="full"):
        file.add("One more")
    file.delete(before[:1])

    assert file.read() == before[1:]


def test_a_change_keeps_what_was_saved_since_the_file_was_read(file):
    file.path.write_text("- Tea\n- Cats\n\n## Never\n- Shout\n")
    tea, cats, shout = file.read()
    file.add("Meanwhile")

    file.edit(shout, "Whisper")
    file.delete([tea, cats])
    file.edit(cats, "Dogs")

    assert texts(file) == ["Never: Whisper", "Meanwhile", "Dogs"]


def test_editing_one_memory_into_another_leaves_one(file):
    file.path.write_text("- Tea\n- Coffee\n- Tea\n")

    file.edit(Memory("Tea"), "coffee")

    assert file.path.read_text().endswith("-->\n- Coffee\n")


def test_a_failed_write_leaves_the_file_as_it_was(file, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    file.add("Tea")
    monkeypatch.setattr(os, "fsync", full)

    with pytest.raises(MemoryFileError, match="No space left"):
        file.add("Coffee")
    assert texts(file) == ["Tea"]


def test_a_file_that_another_copy_holds_is_reported(file, monkeypatch):
    from filelock import FileLock

    monkeypatch.setattr(memory_module, "_LOCK_SECONDS", 0)

    with FileLock(file.path.with_name(".user.md.lock")), pytest.raises(MemoryFileError, match="another copy"):
        file.add("Tea")


def test_processes_that_save_at_once_lose_nothing(memories):
    script = (
        "import sys, pathlib\n"
        "from desktop_agent.workspace.orders.memory import Memories\n"
        "file = Memories(pathlib.Path(sys.argv[1])).of(None)\n"
        "for number in range(15):\n"
        "    file.add(f'{sys.argv[2]} {number}')\n"
        "    file.add(f'shared {number}')\n"
    )
    writers = [subprocess.Popen([sys.executable, "-c", script, memories.folder, name]) for name in "abc"]

    assert [writer.wait() for writer in writers] == [0, 0, 0]
    lines = [line[2:] for line in memories.of(None).path.read_text().splitlines() if line.startswith("- ")]
    assert sorted(lines) == sorted(f"{name} {number}" for name in ("a", "b", "c", "shared") for number in range(15))
