import os
import re
import tracemalloc

import pytest

from desktop_agent.core.protocol.tool import RESULT_LIMIT
from desktop_agent.workspace.files import pages


async def read_every_page(desk, path):
    """Read page after page by following the notes, as a model would."""
    arguments, found = {}, []
    while True:
        text = (await desk.call("read_file", path=path, **arguments)).text
        assert len(text) <= RESULT_LIMIT
        body, note = text.rsplit("\n[", 1)
        arguments = {name: int(value) for name, value in re.findall(r"(start_\w+)=(\d+)", note)}
        found.append(body.removesuffix("\n") if "start_column" in arguments else body)
        if not arguments:
            return found


async def test_a_small_file_comes_as_plain_text(desk):
    desk.put("reports/budget.csv", b"a,1\r\nb,2\rc,3\n")
    action = desk.prepare("read_file", path=str(desk.folder / "reports/budget.csv"))
    output = await desk.run(action)
    assert (action.title, action.label) == ("Read reports/budget.csv", "Reading reports/budget.csv")
    assert (action.effect, action.concerns) == ("read", ())
    assert (output.text, output.summary) == ("a,1\nb,2\nc,3\n", "Read 3 lines")
    assert list(output.seen) == [str(desk.folder / "reports/budget.csv")]


@pytest.mark.parametrize(
    ("content", "text", "summary"), [("", "[The file is empty.]", "Read 0 lines"), ("x", "x", "Read 1 line")]
)
async def test_the_smallest_files(desk, content, text, summary):
    desk.put("a.txt", content)
    output = await desk.call("read_file", path="a.txt", start_line=0)
    assert (output.text, output.summary) == (text, summary)


@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
async def test_a_byte_order_mark_is_not_part_of_the_text(desk, codec):
    desk.put("a.txt", "\ufeffhello wörld 🙂\r\n".encode(codec))
    assert (await desk.call("read_file", path="a.txt")).text == "hello wörld 🙂\n"


@pytest.mark.parametrize(
    "item", ["りんご", pytest.param("item", marks=pytest.mark.xfail(reason="chardet needs more Japanese", strict=True))]
)
async def test_shift_jis_is_read_and_called_a_guess(desk, item):
    text = "名前,金額\n" + "".join(f"{item}{i},{i}00\n" for i in range(20))
    desk.put("a.csv", text.encode("shift_jis"))
    output = await desk.call("read_file", path="a.csv")
    assert output.text.startswith(text + "\n[The encoding is a guess: Shift-JIS.")
    assert output.summary == "Read 21 lines, probably Shift-JIS"


@pytest.mark.parametrize(("codec", "encoding"), [("utf-8-sig", ""), ("utf-8", "utf-8")])
async def test_damaged_bytes_are_marked(desk, codec, encoding):
    desk.put("a.log", "naïve café ".encode(codec) + b"\xff\n")
    text = (await desk.call("read_file", path="a.log", encoding=encoding)).text
    assert text.startswith("naïve café \ufffd\n\n[Bytes that are not valid UTF-8")


async def test_a_binary_file_is_named_as_such(desk):
    desk.put("a.txt", b"SQLite format 3\0private words")
    error = await desk.refusal("read_file", path="a.txt")
    assert error.code == "binary"
    assert "SQLite" in str(error)
    assert "private words" not in str(error)


async def test_a_range_of_lines(desk):
    desk.put("a.txt", "1\n2\n3\n4\n5")
    output = await desk.call("read_file", path="a.txt", start_line=2, max_lines=2)
    assert output.text == "2\n3\n\n[Lines 2 to 3 of 5. For more, call read_file with start_line=4.]"
    output = await desk.call("read_file", path="a.txt", start_line=5, max_lines=10**30)
    assert output.text == "5\n\n[Line 5 of 5. This is the end of the file.]"


@pytest.mark.parametrize("content", ["1\n2\n", "1\n2"])
async def test_reading_past_the_end_says_where_it_is(desk, content):
    desk.put("a.txt", content)
    for line in (3, 99):
        assert "has only 2 lines" in str(await desk.refusal("read_file", path="a.txt", start_line=line))
    assert (await desk.refusal("read_file", path="a.txt", start_column=3)).code == "out_of_range"


@pytest.mark.parametrize("codec", ["utf-8", "utf-16"])
@pytest.mark.parametrize("chunk", [1000, 1 << 20])
async def test_the_pages_add_up_to_the_file(desk, monkeypatch, codec, chunk):
    monkeypatch.setattr(pages, "_CHUNK", chunk)
    rows = "".join(f"röw {i}\n" for i in range(9000))
    text = rows + "".join(map(str, range(40_000))) + "\n" + "x" * pages.PAGE_CHARACTERS + "\n" + rows
    desk.put("a.txt", text.replace("\n", "\r\n").encode(codec))
    found = await read_every_page(desk, "a.txt")
    assert len(found) > 5
    assert "".join(found) == text


async def test_a_page_of_a_huge_log_does_not_load_it(desk):
    desk.put("big.log", (b"x" * 99 + b"\n") * 400_000 + b"the end\n")
    tracemalloc.start()
    try:
        output = await desk.call("read_file", path="big.log", start_line=400_001)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert output.text == "the end\n\n[Line 400001 of a file of 40 MB. This is the end of the file.]"
    assert peak < 12_000_000


async def test_counting_lines_has_an_end(desk, monkeypatch):
    monkeypatch.setattr(pages, "REACH", 1)
    desk.put("big.log", "line\n" * 300_000)
    assert (await desk.refusal("read_file", path="big.log", start_line=299_000)).code == "too_large"


@pytest.mark.parametrize("asked", ["budgte.csv", "budget.xlsx", "report/budget.csv", "reports/budget"])
async def test_a_missing_file_names_near_matches(desk, asked):
    desk.put("reports/budget.csv", "")
    desk.put("unrelated.txt", "")
    error = await desk.refusal("read_file", path=asked)
    assert error.code == "not_found"
    assert str(error).endswith("Did you mean: reports/budget.csv?")


async def test_a_folder_is_not_a_file(desk):
    assert (await desk.refusal("read_file", path=".")).code == "is_folder"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes in the file system")
async def test_no_tool_waits_on_a_pipe(desk):
    os.mkfifo(desk.folder / "pipe")
    assert (await desk.refusal("read_file", path="pipe")).code == "not_a_file"
    assert (await desk.refusal("write_file", path="pipe", content="x")).code == "not_a_file"
    assert (await desk.refusal("edit_file", path="pipe", old="x", new="y")).code == "not_a_file"
    assert (await desk.call("list_files", path=".")).text == "pipe  (not an ordinary file)"


@pytest.mark.parametrize("unused", [0, None])
async def test_optional_arguments_that_a_small_model_fills_in(desk, unused):
    desk.put("a.txt", "1\n2\n")
    output = await desk.call("read_file", path="a.txt", start_line=unused, max_lines=unused, start_column=unused)
    assert output.text == "1\n2\n"
    assert (await desk.call("list_files", path=".", depth=unused, start=unused)).summary == "Listed 1 item"
