import json

import pytest

from desktop_agent import open_session
from desktop_agent.core.door.outside_text import holds_outside_text
from desktop_agent.core.protocol.previews import Question
from desktop_agent.core.protocol.tool import Batch
from desktop_agent.features.questions.ask_user import AskUser
from tests.fakes import MODEL, call, calls, say

ASK = call("ask_user", question="Which year?", choices=["This one", " Last\none ", "This one", ""])
WRITE = call("write_file", path="a", content="A")


@pytest.fixture
def start(server, folder):
    def start(mode="auto"):
        return open_session("s", protocol="chat", base_url=server.url("chat"), model=MODEL, workspace=folder, mode=mode)

    yield start
    assert server.rejections == []


def results(session):
    return [entry for entry in session.entries if entry.type == "call_finished"]


@pytest.mark.parametrize("mode", ["read-only", "ask", "auto"])
async def test_a_question_waits_in_every_mode_and_outlasts_a_restart(start, server, mode):
    server.will(ASK, say("Good."))
    async with await start(mode) as session:
        asked = await session.ask("Go")
        assert (asked.preview, asked.scopes) == (Question("Which year?", ("This one", "Last one")), ("once",))

    async with await start(mode) as session:
        assert session.waiting == [asked]
        assert (await session.answer(asked.call, allow=True, reply=" 2019 ")).text == "Good."
    assert server.requests[-1].results[-1][1] == "The user answered: 2019"


async def test_no_other_answer_settles_it(start, server, folder):
    server.will(calls(WRITE, ASK))
    async with await start("ask") as session:
        asked = await session.ask("Go")
        assert (await session.answer(asked.call, allow=True, scope="auto")).tool == "ask_user"
        session.configure(mode="read-only")
        assert (await session.wait()).tool == "ask_user"


@pytest.mark.parametrize(("allow", "told"), [(True, "There is no answer"), (False, "skipped the question")])
async def test_without_a_reply_the_model_is_told_and_goes_on(start, server, allow, told):
    server.will(ASK, say("Good."))
    async with await start() as session:
        assert (await session.answer((await session.ask("Go")).call, allow=allow)).text == "Good."
    assert told in server.requests[-1].results[-1][1]


async def test_a_message_answers_it_within_the_same_turn(start, server):
    server.will(ASK, say("Good."))
    async with await start() as session:
        await session.ask("Go")
        assert (await session.ask("The one before last")).text == "Good."
        assert [entry.reason for entry in session.entries if entry.type == "turn_ended"] == ["completed"]
    *_, result, message = server.requests[-1].body["messages"]
    assert "message that follows" in result["content"] and "The one before last" in json.dumps(message)


async def test_a_message_runs_nothing_that_waited_along_with_it(start, server, folder):
    server.will(calls(WRITE, ASK), say("Good."))
    async with await start() as session:
        await session.ask("Go")
        assert (await session.ask("Leave it")).text == "Good."
    assert not (folder / "a").exists()


async def test_a_change_that_did_not_wait_for_the_answer_is_not_run(start, server, folder):
    server.will(calls(ASK, WRITE), say("Good."))
    async with await start() as session:
        await session.answer((await session.ask("Go")).call, allow=True, reply="Neither")
        assert [each.status for each in results(session)] == ["skipped", "ok"]
    assert not (folder / "a").exists()


@pytest.mark.parametrize(("reply", "is_typed"), [("2019", True), ("This one", False)])
async def test_only_typed_words_count_as_the_users_own(start, server, reply, is_typed):
    server.will(ASK, say("Good."))
    async with await start() as session:
        await session.answer((await session.ask("Go")).call, allow=True, reply=reply)
        assert holds_outside_text(Batch(workspace=None, seen={}, history=session.entries)) != is_typed
        assert (reply in session.state.context.instructions[-1][1]) == is_typed


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        ({}, "question: Field required"),
        ({"question": " "}, "empty"),
        ({"question": "?", "choices": ["x"] * 50}, "is 8"),
    ],
)
async def test_bad_arguments_are_an_error_and_ask_nothing(start, server, arguments, fault):
    server.will(call("ask_user", **arguments), say("Sorry."))
    async with await start() as session:
        assert (await session.ask("Go")).text == "Sorry."
        assert fault in results(session)[0].text


async def test_a_sub_agent_is_not_offered_it(start, server):
    server.will(call("delegate", task="Look"), say("Looked."), say("Done."))
    async with await start() as session:
        await session.ask("Go")
    assert ["ask_user" in json.dumps(each.body["tools"]) for each in server.requests] == [True, False, True]


def test_its_schema_is_under_90_tokens():
    sent = {"type": "function", "function": vars(AskUser().spec)}

    assert len(json.dumps(sent, separators=(",", ":"))) / 3.55 < 90
