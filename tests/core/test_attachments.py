import base64
import io
import json
import re

import pytest
from PIL import Image

from desktop_agent import SessionError
from desktop_agent.core.attaching import PastedText
from tests.fakes import call, fail
from tests.pictures import noise, picture


def sent(server):
    return json.dumps(server.requests[-1].body, ensure_ascii=False)


def pictures_sent(server):
    return [base64.b64decode(found) for found in re.findall(r'(?:base64,|"data": ")([\w+/=]{40,})', sent(server))]


async def test_a_10_mb_picture_is_scaled_before_it_enters_the_history(start, server, protocol, journal_file):
    """P03"""
    large = noise(1850)
    assert len(large) > 10_000_000
    await (await start(protocol)).ask("What is this?", attachments=[large])

    assert (await (await start(protocol)).ask("hello")).reason == "completed"

    (arrived,) = pictures_sent(server)
    assert len(arrived) < 5_000_000 * 3 / 4 and min(Image.open(io.BytesIO(arrived)).size) > 1000
    assert journal_file.stat().st_size < 100_000


async def test_a_picture_that_the_server_rejects_becomes_a_note_and_the_user_is_told(start, server, protocol):
    """P03"""
    server.will(fail(400, "This model does not support image input."))
    session = await start(protocol)

    assert (await session.ask("What is this?", attachments=[picture()])).reason == "completed"
    assert (await session.ask("hello")).reason == "completed"

    assert pictures_sent(server) == [] and "image is left out" in sent(server)
    assert any(entry.type == "warned" and "image" in entry.message for entry in session.entries)


async def test_a_photo_is_sent_upright_and_without_where_it_was_taken(start, server):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "12 Secret Street"

    await (await start()).ask("", attachments=[picture(40, 20, kind="JPEG", exif=exif)])

    (arrived,) = pictures_sent(server)
    assert Image.open(io.BytesIO(arrived)).size == (20, 40) and b"Secret" not in arrived


async def test_a_shift_jis_table_reaches_the_model_in_the_right_letters(start, server, tmp_path):
    """P48"""
    table = tmp_path / "sales.csv"
    table.write_bytes(("名前,金額\r\n" + "".join(f"山田{n},{n}00\r\n" for n in range(20))).encode("shift_jis"))

    await (await start()).ask("Sum it", attachments=[table])

    assert "名前" in sent(server) and "山田19" in sent(server)


async def test_an_attached_file_can_be_read_again_without_asking_but_not_its_neighbour(start, server, tmp_path):
    for name in ("given.txt", "other.txt"):
        (tmp_path / name).write_text(f"inside {name}")
    await (await start()).ask("Here", attachments=[tmp_path / "given.txt"])
    server.will(*(call("read_file", path=str(tmp_path / name)) for name in ("given.txt", "other.txt")))

    asked = await (await start()).ask("Read both")

    assert asked.type == "approval_asked" and "other.txt" in asked.title


async def test_a_command_can_read_an_attached_file_and_cannot_change_it(start, server, tmp_path, sandbox):
    given = tmp_path / "given.txt"
    given.write_text("one")
    server.will(call("run_command", command=f"tr a-z A-Z < '{given}'; echo two > '{given}'"))

    await (await start(mode="auto")).ask("Here", attachments=[given])

    assert "ONE" in sent(server) and given.read_text() == "one"


async def test_a_command_can_read_a_long_paste(start, server, sandbox):
    session = await start(mode="auto")
    (pasted,) = await session.attach(PastedText.of("a line\n" * 20_000 + "the end"))
    server.will(call("run_command", command=f"tail -n 1 '{pasted.path}' | tr a-z A-Z"))

    await session.ask("Here", attachments=[pasted])

    assert "THE END" in sent(server)


@pytest.mark.parametrize(
    ("given", "cause"),
    [(["gone.txt"], "No such|find|not found"), (["."], "not a file"), ([b"<svg/>"], "not a PNG"), (["."] * 51, "50")],
)
async def test_what_cannot_be_attached_is_refused_before_anything_is_sent(start, server, given, cause):
    session = await start()

    with pytest.raises(SessionError, match=cause):
        await session.ask("Here", attachments=given)

    assert server.requests == []


async def test_a_token_is_masked_in_an_attached_file_but_not_in_a_paste(start, server, tmp_path, journal_file):
    in_file, pasted = "ghp_" + "a1B2" * 9, "ghp_" + "c3D4" * 9
    (notes := tmp_path / "notes.txt").write_text(f"Sign in with {in_file}\n")

    await (await start()).ask("Look", attachments=[notes, PastedText.of(f"Use {pasted}")])

    assert in_file not in sent(server) + journal_file.read_text()
    assert "Sign in with [masked-secret]" in sent(server) and pasted in sent(server)
