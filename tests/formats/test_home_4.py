"""Home 4 adds a further folder, a scratch folder and a draft to what home 3 holds."""

from pathlib import Path

import pytest

from desktop_agent.core.protocol.tool import Batch
from desktop_agent.features.base import SessionRequest
from desktop_agent.features.office.drafts import DraftFolder
from tests.workspace.checkpoints.turns import texts


@pytest.fixture
def home_name():
    return "4"


async def test_a_turn_in_two_folders_is_undone(app, place):
    async with await app.builder.open(SessionRequest("post")) as session:
        assert session.folders == (place / "post",)
        assert (await session.undo()).left == 0

    assert texts(place / "post") == {"bill.txt": "Water, 30\n", "card.txt": "Greetings\n"}
    assert not (place / "books/bill.txt").exists()
    assert texts(app.directories.sessions / "post/scratch") == {"plan.txt": "File the bill.\n"}


async def test_a_draft_still_waits_with_its_preview(app):
    async with await app.builder.open(SessionRequest("post")) as session:
        (asked,) = session.waiting
        batch = Batch(
            journal_folder=app.directories.sessions / "post",
            workspace=session.workspace,
            history=session.entries,
            seen={},
        )
    (file,) = asked.preview.files
    draft, contents = DraftFolder(batch, ["stamp", {}]).load()

    assert (file.path, file.notes, Path(file.after).read_bytes()) == (
        "@post/stamped.txt",
        ("It is stamped.",),
        b"Paid\n",
    )
    assert ([each.version for each in draft.files], contents) == ([file], [b"Paid\n"])
