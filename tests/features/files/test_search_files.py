import asyncio
import os
import re
import threading
import unicodedata

import pytest

from desktop_agent.core.protocol.tool import RESULT_LIMIT
from desktop_agent.workspace.search import searching, walking
from tests.links import link


async def found(desk, pattern, **arguments):
    text = (await desk.call("search_files", pattern=pattern, **arguments)).text
    return [row for row in text.split("\n") if not row.startswith("[")]


async def test_names_come_first_and_then_lines(desk):
    desk.put("a.txt", "one\r\nThe BUDGET (draft), budget\r\nthree\rbudget")
    desk.put("z/Budget/x.txt", "")
    action = desk.prepare("search_files", pattern="budget")
    output = await desk.run(action)
    assert (action.title, action.effect, action.concerns) == ("Search the workspace for “budget”", "read", ())
    assert output.text == "z/Budget/\na.txt:2: The BUDGET (draft), budget\na.txt:4: budget"
    assert (output.summary, output.seen) == ("Found 3 matches", {})


@pytest.mark.parametrize(
    ("pattern", "arguments", "rows"),
    [
        ("*.txt", {}, ["a.txt", "d/e/c.TXT"]),
        ("*.txt", {"regex": True}, ["a.txt", "d/e/c.TXT"]),
        ("**/*.{md,txt}", {}, ["a.txt", "d/b.md", "d/e/c.TXT"]),
        ("d/*.md", {}, ["d/b.md"]),
        ("c*.txt", {}, ["d/e/c.TXT"]),
        ("d/e/c", {}, ["d/e/c.TXT"]),
        ("", {"glob": "d/**/*.txt"}, ["d/e/c.TXT"]),
        ("total", {"glob": "md"}, ["d/b.md:1: total 42 in *.txt"]),
        ("total", {"glob": "*.csv, *.md"}, ["d/b.md:1: total 42 in *.txt"]),
        ("total", {"path": "a.txt"}, ["a.txt:1: total(x) is a.b"]),
        ("total(x)", {}, ["a.txt:1: total(x) is a.b"]),
        ("total(x)", {"regex": True}, ["a.txt:1: total(x) is a.b"]),
        ("total(", {"regex": True}, ["a.txt:1: total(x) is a.b"]),
        ("a.b", {}, ["a.txt:1: total(x) is a.b"]),
        (r"^total \d+", {}, ["d/b.md:1: total 42 in *.txt"]),
        ("nothing|axb", {}, ["d/e/c.TXT:1: axb"]),
        ("^a.b$", {"regex": True}, ["d/e/c.TXT:1: axb"]),
        ("*42*", {}, ["d/b.md:1: total 42 in *.txt"]),
        ("axb", {"path": None, "glob": None, "regex": None, "start": 0}, ["d/e/c.TXT:1: axb"]),
        ("absent", {}, []),
    ],
)
async def test_patterns_as_models_write_them(desk, pattern, arguments, rows):
    desk.put("a.txt", "total(x) is a.b\n")
    desk.put("d/b.md", "total 42 in *.txt\n")
    desk.put("d/e/c.TXT", "axb\n")
    assert await found(desk, pattern, **arguments) == rows


async def test_another_reading_of_the_pattern_is_owned_up_to(desk):
    desk.put("a.txt", "cat")
    assert "taken as a regular expression" in (await desk.call("search_files", pattern="cat|dog")).text


@pytest.mark.parametrize(
    ("codec", "line"),
    [("utf-8-sig", "café crème"), ("utf-16", "café crème"), ("utf-16-be", "café crème"), ("utf-32", "café crème"),
     ("cp1252", "café crème"), ("cp1251", "привет работа"), ("cp932", "これは名前です"), ("iso2022_jp", "今日は")],
)  # fmt: skip
async def test_every_encoding_that_can_be_read(desk, codec, line):
    desk.put("a.txt", f"{line}\r\n".encode(codec))
    assert await found(desk, f"^{line.upper()}$", regex=True) == [f"a.txt:1: {line}"]


async def test_text_as_word_processors_and_macos_store_it(desk):
    desk.put(unicodedata.normalize("NFD", "résumé.txt"), unicodedata.normalize("NFD", "Zoë’s\xa0 café – new"))
    assert len(await found(desk, "résumé")) == len(await found(desk, "zoë's café - new")) == 1


async def test_ignore_files_nested_and_negated(desk):
    desk.put(".gitignore", "*.log\r\n!keep.log\r\nbuild/\r\n/top\r\n!d\r\nout/**\r\n!out/in\r\n[z-a]\r\n!\r\n")
    desk.put("d/.gitignore", "!mine.log\nlocal\n".encode("utf-16"))
    desk.put(".ignore", "draft*\n")
    kept = ["keep.log", "local", "d/build", "d/mine.log", "d/top", "out/in"]
    ignored = ["a.log", "top", "draft1", "build/keep.log", "d/a.log", "d/local", "out/x", "node_modules/x"]
    for name in (*kept, *ignored, ".git/x"):
        desk.put(name, "needle")
    assert await found(desk, "needle") == [f"{name}:1: needle" for name in kept]
    assert "set include_ignored" in (await desk.call("search_files", pattern="needle")).text
    assert len(await found(desk, "needle", include_ignored=True)) == len(kept + ignored)
    assert len(await found(desk, "needle", path="d")) == 3
    assert await found(desk, "needle", path="build") == ["build/keep.log:1: needle"]


async def test_what_is_not_read_is_found_by_name_and_named(desk, monkeypatch):
    desk.put("needle.bin", b"\0\2\3 needle" + bytes(range(256)))
    desk.put("needle.log", b"needle\n" + b" " * searching.WHOLE_FILE_LIMIT)
    cloud = desk.put("needle.txt", "a needle in the cloud").stat().st_size
    monkeypatch.setattr(walking, "is_placeholder", lambda status: status.st_size == cloud)
    assert (await desk.call("search_files", pattern="needle")).text.split("\n") == [
        *("needle.bin", "needle.log", "needle.txt"),
        "[Searched by name only, as they are not plain text: needle.bin]",
        "[Searched by name only, as they are over 10 MB: needle.log]",
        "[Searched by name only, as they are not downloaded from the cloud: needle.txt]",
    ]


@pytest.mark.parametrize("path", [".", ".env", ".ssh", "app", "harmless.txt"])
async def test_secrets_and_what_links_lead_to_are_never_searched(desk, path):
    for name in (".env", ".ssh/config", "secrets/db.txt", "app/settings.toml", "../outside/a.txt"):
        desk.put(name, "hunter2")
    desk.private = (desk.folder / "app",)
    link(desk.folder / "harmless.txt", ".env")
    link(desk.folder / "way", "../outside")
    text = (await desk.call("search_files", pattern="hunter", path=path, include_ignored=True)).text
    assert text.startswith("[No matches")
    assert "may hold secrets" in text


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes in the file system")
async def test_a_pipe_is_not_waited_on(desk):
    os.mkfifo(desk.folder / ".gitignore")
    assert await found(desk, "ignore") == [".gitignore"]


async def test_the_pages_add_up(desk):
    for i in range(25):
        desk.put(f"{i:02}.txt", ("x" * 5000 + "needle" + "y" * 5000 + "\n") * 10)
    rows, start = [], 1
    while start:
        text = (await desk.call("search_files", pattern="needle", start=start)).text
        assert len(text) <= RESULT_LIMIT
        rows += re.findall(r"^(.*): …x+needley+…$", text, re.MULTILINE)
        start = int(more[1]) if (more := re.search(r"start=(\d+)", text)) else 0
    assert rows == [f"{i:02}.txt:{line}" for i in range(25) for line in range(1, 11)]
    assert (await desk.refusal("search_files", pattern="needle", start=251)).code == "out_of_range"


async def test_one_file_does_not_crowd_out_the_rest(desk):
    desk.put("a.log", "needle\n" * 90)
    desk.put("b.txt", "needle")
    text = (await desk.call("search_files", pattern="needle")).text
    assert text.endswith("b.txt:1: needle\n[More lines match in these; give one as path to see them all: a.log]")
    assert len(await found(desk, "needle", path="a.log")) == 90


async def test_a_catastrophic_expression_gives_up_on_that_file(desk, monkeypatch):
    monkeypatch.setattr(searching, "SECONDS_A_MATCH", 0.1)
    desk.put("1.txt", "a" * 200 + "!")
    desk.put("2.txt", "aa")
    text = (await desk.call("search_files", pattern="^(a|aa)+$", regex=True)).text
    assert text.startswith("2.txt:1: aa\n[Not fully searched")
    assert text.endswith(": 1.txt]")


@pytest.mark.parametrize("pattern", ["((a{999}){999}){999}", "(?R)", "(" * 400 + ")" * 400])
async def test_an_expression_that_would_fill_the_memory_is_taken_as_text(desk, pattern):
    desk.put("a.txt", pattern)
    assert "not a regular expression that" in (await desk.call("search_files", pattern=pattern, regex=True)).text


@pytest.mark.parametrize(("limit", "value"), [("SECONDS", -1), ("MOST_ENTRIES", 1)])
async def test_a_search_that_gave_up_says_so(desk, monkeypatch, limit, value):
    monkeypatch.setattr(searching, limit, value)
    desk.fill("a", "b")
    assert "Narrow the search" in (await desk.call("search_files", pattern="needle")).text


async def test_stop_ends_the_work_too(desk, monkeypatch):
    desk.fill("a", "b", "c")
    reading, stopped, workers = threading.Event(), threading.Event(), []

    def slow_read(path, limit):
        workers.append(threading.current_thread())
        reading.set()
        stopped.wait(30)
        return "text"

    monkeypatch.setattr(searching, "whole_text", slow_read)
    task = asyncio.create_task(desk.call("search_files", pattern="needle"))
    await asyncio.to_thread(reading.wait, 30)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    stopped.set()
    await asyncio.to_thread(workers[0].join, 30)
    assert len(workers) == 1
