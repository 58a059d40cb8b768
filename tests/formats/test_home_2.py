"""More of what the first release stored: sign-ins, a knowledge index, a crash, a command and waiting approvals.

Migrate the data; never change `homes/2` to pass.
"""

import os
import time
import unicodedata

import pytest

from desktop_agent.features.base import SessionRequest
from tests.features.mcp.using import use
from tests.formats.bank import open_bank
from tests.formats.frozen import stamp_documents

BOOKS = {
    "rent.txt": b"Rent: 1200\nPaid: no\n",
    "lamp.txt": b"Lamp, 40\n",
    "spare.txt": b"Not needed\n",
    "sums.txt": b"1300\n",
    "filed/ink.txt": b"Ink, 12\n",
    "report.txt": b"Done\n",
}
SPOILT = {"ann.txt": b"Spoilt\n", "kept.txt": b"Left alone\n", "half.txt": b"Half\n"}


@pytest.fixture
def home_name():
    return "2"


@pytest.fixture(autouse=True)
def bank():
    """Opening any session connects the saved MCP servers."""
    with open_bank() as bank:
        yield bank


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def books_with(changes):
    return {name: content for name, content in (BOOKS | changes).items() if content is not None}


async def allow(app, name):
    async with await app.builder.open(SessionRequest(name)) as session:
        [asked] = session.waiting
        outcome = await session.answer(asked.call, allow=True)
        assert outcome.type == "turn_ended", f"It asks again: {outcome}"
        [result] = [entry for entry in session.entries if entry.type == "call_finished"]
    assert (result.status, outcome.reason) == ("ok", "completed"), result.text
    return result.text


async def test_a_stored_token_is_accepted_and_an_expired_one_is_refreshed_with_no_new_sign_in(app, bank):
    await app.mcp.start()
    await app.mcp.settled()

    assert app.mcp.problems() == []
    assert [(await use(app.mcp, name, "balance")).text for name in ("lasting", "expiring")] == ["1240", "1240"]
    assert bank.grants == ["refresh_token"]


async def test_the_knowledge_base_answers(app, place):
    [passage] = await app.knowledge.search("deposit", patience=None)

    assert (str(passage.path), passage.location) == (str(place / "papers/lease.pdf"), "page 2")


@pytest.mark.skipif(unicodedata.unidata_version != "14.0.0", reason="Other Unicode tables have an index of their own.")
async def test_the_index_answers_without_reading_the_documents_again(app, place):
    for document in (place / "papers").iterdir():
        document.write_bytes(b"Reading this would lose the words.")
    stamp_documents(place)

    found = [
        passage.text for word in ("deposit", "frist") for passage in await app.knowledge.search(word, patience=None)
    ]

    assert found == ["The deposit is three months of rent.", "Die Kündigungsfrist ist ein Monat."]


@pytest.mark.parametrize("collected_first", [False, True])
async def test_a_command_that_the_app_died_in_gets_its_receipt_and_is_undone(app, place, collected_first):
    if collected_first:
        app.checkpoints().collect()

    async with await app.builder.open(SessionRequest("crashed")) as session:
        assert [entry.status for entry in session.entries if entry.type == "call_finished"] == ["unknown"]
        [receipt] = session.receipts
        changes = {change.path: change.kind for change in await session.changes(receipt.turn)}
        assert changes == {"ann.txt": "changed", "half.txt": "created", "old": "deleted", "old/bob.txt": "deleted"}
        assert (await session.undo()).left == 0
        restored = {"ann.txt": b"Dear Ann\n", "kept.txt": b"Left alone\n", "old/bob.txt": b"Dear Bob\n"}
        assert contents(place / "letters") == restored
        await session.redo()

    assert contents(place / "letters") == SPOILT
    assert list(place.glob("home/data/checkpoints/claims/*")) == []


async def test_what_changed_long_after_the_crash_is_left_alone(app, place):
    [claim] = place.glob("home/data/checkpoints/claims/*")
    os.utime(claim, (time.time() - 3600,) * 2)

    async with await app.builder.open(SessionRequest("crashed")) as session:
        assert {"ann.txt", "half.txt"} <= {conflict.path for conflict in (await session.undo()).conflicts}

    assert contents(place / "letters").items() >= SPOILT.items()


async def test_a_finished_command_is_undone_and_redone(app, place):
    before = {"sums.txt": b"1240\n", "draft.txt": b"A draft\n", "ink.txt": b"Ink, 12\n"}
    app.checkpoints().collect()

    async with await app.builder.open(SessionRequest("finished")) as session:
        assert (await session.undo()).left == 0
        assert contents(place / "books") == books_with(before | {"filed/ink.txt": None, "report.txt": None})
        assert not (place / "books/filed").exists()
        await session.redo()

    assert contents(place / "books") == BOOKS


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("write", {"gas.txt": b"Gas, 60\n"}),
        ("edit", {"rent.txt": b"Rent: 1200\nPaid: yes\n"}),
        ("move", {"lamp.txt": None, "2026/lamp.txt": b"Lamp, 40\n"}),
        ("delete", {"spare.txt": None}),
    ],
)
async def test_a_waiting_change_to_files_is_allowed(app, place, name, changes):
    await allow(app, name)

    assert contents(place / "books") == books_with(changes)


@pytest.mark.parametrize(
    ("name", "changes"), [("command", {"copy.txt": BOOKS["rent.txt"]}), ("folders", {"invoice.txt": b"Gas, 60\n"})]
)
async def test_a_waiting_command_is_allowed(app, place, sandbox, name, changes):
    await allow(app, name)

    assert contents(place / "books") == books_with(changes)


async def test_a_waiting_webhook_is_allowed(app, bank):
    assert await allow(app, "webhook") == '"paid"'
    assert bank.bills == [({"tool": "bill", "arguments": {"number": 7}}, "made up")]


@pytest.mark.parametrize("name", ["write", "edit", "move", "delete", "command", "folders", "webhook"])
async def test_a_waiting_call_is_declined(app, place, bank, name):
    async with await app.builder.open(SessionRequest(name)) as session:
        [asked] = session.waiting
        assert (await session.answer(asked.call, allow=False)).reason == "completed"
        assert [entry.status for entry in session.entries if entry.type == "call_finished"] == ["declined"]

    assert (contents(place / "books"), bank.bills) == (BOOKS, [])
