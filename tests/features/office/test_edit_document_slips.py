"""A model's slip does not change words that it did not mean."""

import pytest

from desktop_agent.features.office.tools.edit_document import EditDocument
from tests.features.office.word_files import body_of, built, lines_of, para


@pytest.fixture
def office(desk_with):
    desk = desk_with(EditDocument)
    desk.put("a.docx", built(para("Annual fee of $1,500 in 130 days from 2025")))
    return desk


@pytest.mark.parametrize(
    ("old", "new"), [("Ann", "Bob"), ("30 days", "45 days"), ("30 days", "30 weeks"), ("500", "6")]
)
async def test_a_part_of_a_word_or_a_number_is_not_changed(office, old, new):
    error = await office.refusal("edit_document", path="a.docx", edits=[{"old": old, "new": new, "all": True}])
    assert "within a longer word or number" in str(error)


async def test_a_comment_with_an_empty_new_deletes_nothing(office):
    error = await office.refusal("edit_document", path="a.docx", edits=[{"old": "fee", "new": "", "comment": "Why?"}])
    assert "Leave out new" in str(error)


async def test_a_cut_word_that_stays_and_a_bare_number_are_taken(office):
    edits = [{"old": "nual fee", "new": "nual rent"}, {"old": 2025, "new": 2026}]
    await office.call("edit_document", path="a.docx", edits=edits)
    lines = lines_of(body_of((office.folder / "a.docx").read_bytes()))
    assert lines == ["Annual rent of $1,500 in 130 days from 2026"]
