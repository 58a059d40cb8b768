import pytest


@pytest.mark.parametrize(
    ("before", "text", "after"),
    [
        (b"one\n", "two", b"one\ntwo\n"),
        (b"one", "two\n", b"one\ntwo\n"),
        (b"one", "\ntwo", b"one\ntwo\n"),
        (b"", "two", b"two\n"),
        (b"one\r\n", "two\nsix", b"one\r\ntwo\r\nsix\r\n"),
        ("one\n".encode("utf-16"), "é", "one\né\n".encode("utf-16")),
    ],
)
async def test_lines_are_added_in_the_files_own_habits(desk, before, text, after):
    path = desk.put("list.txt", before)

    await desk.call("append_file", path="list.txt", text=text)

    assert path.read_bytes() == after


async def test_a_misspelt_name_makes_no_second_file(desk):
    desk.put("list.txt", "one\n")

    refusal = await desk.refusal("append_file", path="lists.txt", text="two")

    assert "Did you mean: list.txt" in str(refusal) and desk.names() == ["list.txt"]
