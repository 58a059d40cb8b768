"""Home 5 adds a row that was left out, and a question that waits."""

import pytest

from desktop_agent.features.base import SessionRequest
from tests.fakes import say


@pytest.fixture
def home_name():
    return "5"


async def test_a_question_is_still_answered(app, server):
    server.will(say("Ana it is."))
    async with await app.builder.open(SessionRequest("choose")) as session:
        (asked,) = session.waiting
        assert [entry.left_out for entry in session.entries if entry.type == "approval_answered"] == [(0,)]
        assert (await session.answer(asked.call, allow=True, reply=asked.preview.choices[0])).text == "Ana it is."

    assert server.requests[-1].results[-1][1] == "The user answered: Ana"
