import random

import pytest

from desktop_agent.core.protocol.tool import ToolError

TEXT = "имя;сумма\nИван;5\nОля;7\n"


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
async def test_a_guess_can_be_corrected_and_later_calls_keep_to_it(desk, name):
    path = desk.put(name, TEXT.encode("cp855"))
    guess = (await desk.call("read_file", path=name)).text
    assert "Иван" not in guess
    assert "is a guess" in guess
    assert "with encoding" in guess

    corrected = (await desk.call("read_file", path=name, encoding="IBM855")).text
    assert corrected.startswith(TEXT)
    assert "guess" not in corrected
    assert (await desk.call("read_file", path=name, start_line=2)).text.startswith("Иван")

    await desk.call("edit_file", path=name, old="Иван", new="Пётр")
    await desk.call("append_file", path=name, text="Юля;9")
    assert path.read_bytes().decode("cp855") == TEXT.replace("Иван", "Пётр") + "Юля;9\n"
    await desk.call("write_file", path=name, content=TEXT)
    assert path.read_bytes().decode("cp855") == TEXT


async def test_the_text_of_a_web_page_can_be_corrected(desk):
    desk.put("a.html", "<p>Иван</p>".encode("cp855"))
    assert "Иван" in (await desk.call("read_file", path="a.html", part="text", encoding="cp855")).text


async def test_a_choice_ends_when_the_file_is_saved_anew(desk):
    desk.put("a.txt", TEXT.encode("cp855"))
    await desk.call("read_file", path="a.txt", encoding="cp855")
    desk.put("a.txt", TEXT)
    assert (await desk.call("read_file", path="a.txt")).text == TEXT


@pytest.mark.parametrize("encoding", ["klingon", "zlib", "rot13", "cp037", "unicode_escape", "utf-7", "idna", "a\0"])
async def test_a_name_that_is_no_usable_encoding_is_refused(desk, encoding):
    desk.put("a.txt", "plain")
    error = await desk.refusal("read_file", path="a.txt", encoding=encoding)
    assert f"{encoding!r} is not an encoding" in str(error)


@pytest.mark.parametrize(
    ("stored", "chosen"), [("utf-8", "utf-16"), ("utf-16-le", "cp1252"), ("utf-16-le", "utf-16-be")]
)
async def test_a_choice_cannot_respell_a_secret_so_that_masking_misses_it(desk, stored, chosen):
    desk.put("a.txt", "password = hunter2hunter2\n".encode(stored))
    assert "Leave encoding out" in str(await desk.refusal("read_file", path="a.txt", encoding=chosen))


@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
async def test_the_mark_and_byte_order_outlast_a_choice(desk, codec):
    path = desk.put("a.txt", "\ufeffone\n".encode(codec))
    await desk.call("read_file", path="a.txt", encoding=codec[:6])
    await desk.call("append_file", path="a.txt", text="twö")
    assert path.read_bytes() == "\ufeffone\ntwö\n".encode(codec)


async def test_an_ascii_file_is_saved_as_utf8(desk):
    path = desk.put("a.txt", "one\n")
    await desk.call("append_file", path="a.txt", text="é語")
    assert path.read_bytes() == "one\né語\n".encode()


@pytest.mark.parametrize("encoding", ["", "utf-8", "cp932", "gb18030", "big5hkscs", "euc_jis_2004", "cp1253"])
async def test_an_edit_leaves_other_bytes_alone_whatever_they_are_taken_for(desk, encoding):
    chance, edited = random.Random(1), 0
    for _ in range(30):
        start, end = (bytes(chance.choices(range(128, 256), k=12)) for _ in range(2))
        path = desk.put("a.txt", start + b"   \nold\n" + end)
        await desk.call("read_file", path="a.txt", encoding=encoding)
        try:
            await desk.call("edit_file", path="a.txt", old="old", new="newer")
        except ToolError:
            assert path.read_bytes() == start + b"   \nold\n" + end
        else:
            assert path.read_bytes() == start + b"   \nnewer\n" + end
            edited += 1
    assert edited > 20


@pytest.mark.parametrize("stored", ["cp1252", "utf-8"])
async def test_a_choice_cannot_swallow_the_first_letter_of_a_token(desk, stored):
    desk.put("a.txt", f"Token: “ghp_{'a1B2c3' * 6}” \n".encode(stored))
    assert "Leave encoding out" in str(await desk.refusal("read_file", path="a.txt", encoding="shift-jis"))
