"""Drafts, read-only commands, office tools and further folders keep their promises when they are used together."""

import asyncio
import json
import os
import threading

import pytest

from desktop_agent import ApprovalAsked, open_session
from desktop_agent.core.protocol.previews import plain_text
from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.pool import POOL
from desktop_agent.features.office.tools.write_document import WriteDocument
from desktop_agent.workspace.files import scratch as scratch_folder
from tests.documents.edit.samples import rows_of
from tests.documents.making import workbook
from tests.fakes import MODEL, call, calls, say
from tests.workspace.checkpoints.turns import fill, posix_only, texts

DRAFTS = "$DESKTOP_AGENT_SCRATCH"
DELIVER = call("copy_files", copies=[{"source": f"{DRAFTS}/a.txt", "target": "a.txt"}])
DRAFT = call("write_file", path=f"{DRAFTS}/a.txt", content="first try")
CONVERT = call("convert_file", source="a.csv", target="a.xlsx")


@pytest.fixture
def chat(server, folder):
    def chat(mode, *steps):
        server.will(*steps)
        url = server.url("chat")
        return open_session("chat", protocol="chat", base_url=url, model=MODEL, workspace=folder, mode=mode)

    return chat


def results(session):
    return [entry for entry in session.entries if entry.type == "call_finished"]


def scratch_in(home):
    return next(home.rglob("sessions/chat")) / "scratch"


async def test_a_delivery_waits_for_the_script_that_makes_its_draft(chat, folder, sandbox):
    again = call("run_command", command=f'printf "second try" > "{DRAFTS}/a.txt"', read_only=True)
    async with await chat("ask", DRAFT, calls(again, DELIVER), say("Done.")) as session:
        asked = await session.ask("Do it")
        assert "second try" in plain_text(asked.preview, {})
        assert (await session.answer(asked.call, allow=True)).reason == "completed"
    assert texts(folder) == {"a.txt": "second try"}


@posix_only
@pytest.mark.parametrize(
    "step",
    [
        call("convert_file", source="a.csv", target=f"{DRAFTS}/linked.xlsx", replace=True),
        call("convert_file", source=f"{DRAFTS}/linked.csv", target=f"{DRAFTS}/b.xlsx"),
        call("search_files", path=DRAFTS, pattern="salary"),
    ],
    ids=["written", "read", "searched"],
)
async def test_a_draft_that_is_also_a_file_elsewhere_is_no_way_to_it(chat, server, home, folder, tmp_path, step):
    fill(folder, {"a.csv": "a,b\n1,2\n"})
    fill(tmp_path / "theirs", own := {"linked.csv": "salary,98765\n", "linked.xlsx": "theirs"})
    async with await chat("read-only", DRAFT, say("Done."), step, say("Done.")) as session:
        await session.ask("Draft")
        for name in own:
            os.link(tmp_path / "theirs" / name, scratch_in(home) / name)
        await session.ask("Go on")
    assert texts(tmp_path / "theirs") == own
    assert "98765" not in json.dumps(server.requests[-1].body) and not (scratch_in(home) / "b.xlsx").exists()


async def test_an_office_tool_drafts_as_the_file_tools_do(chat, home, folder, monkeypatch):
    fill(folder, {"a.csv": "a,b\n1,2\n"})
    first, second = (
        call("convert_file", source="a.csv", target=f"{DRAFTS}/{name}") for name in (".git/a.tsv", "b.xlsx")
    )
    async with await chat("read-only", first, say("Done."), second, say("Done.")) as session:
        assert not isinstance(await session.ask("Draft"), ApprovalAsked)
        monkeypatch.setattr(scratch_folder, "MOST_BYTES", 100)
        await session.ask("Again")
        assert [each.code for each in results(session)] == ["", "too_large"]
    assert [*texts(scratch_in(home))] == [".git/a.tsv"]


async def test_a_repeated_call_leaves_the_preview_of_the_first_alone(chat, folder):
    (folder / "a.xlsx").write_bytes(workbook(Costs=[["Item", "Cost"], ["Rent", 900]]))
    twice = calls(*(call("edit_workbook", path="a.xlsx", add_rows=[["Power", 80]]) for _ in range(2)))
    async with await chat("ask", twice, say("Done.")) as session:
        asked = await session.ask("Add it")
        shown = rows_of(asked.preview.files[0].after)
        assert shown[1:] == [["Rent", 900], ["Power", 80]]
        assert (await session.answer(asked.call, allow=True)).reason == "completed"
    assert rows_of(folder / "a.xlsx") == shown


@pytest.mark.parametrize("ending", ["declined", "stopped", "delegated"])
async def test_no_copy_that_was_made_for_an_approval_outlasts_its_turn(chat, home, folder, ending):
    fill(folder, {"a.csv": "a,b\n1,2\n"})
    first = [call("delegate", task="Convert")] * (ending == "delegated")
    async with await chat("ask", *first, DRAFT, calls(CONVERT, DELIVER), say("No."), say("No.")) as session:
        outcome = await session.ask("Do it")
        assert len([*home.rglob("drafts/*/*")]) == 2
        if ending == "stopped":
            session.stop()
            await session.wait()
        while ending != "stopped" and isinstance(outcome, ApprovalAsked):
            outcome = await session.answer(outcome.call, allow=False)
        assert [*home.rglob("drafts/*")] == []


async def test_stop_ends_the_work_of_an_office_tool_that_is_still_making_its_file(chat, home, monkeypatch):
    began, stopped, ended, codes = threading.Event(), threading.Event(), threading.Event(), []
    make = WriteDocument.make

    def slow(self, arguments, bench):
        began.set()
        stopped.wait(30)
        try:
            POOL.ask("jobs:compare", b"", "a.docx", {"split": 0})
        except DocumentError as error:
            codes.append(error.code)
        ended.set()
        return make(self, arguments, bench)

    monkeypatch.setattr(WriteDocument, "make", slow)
    async with await chat("auto", call("write_document", path="a.docx", markdown="Hello")) as session:
        asking = asyncio.create_task(session.ask("Write"))
        await asyncio.to_thread(began.wait, 30)
        session.stop()
        assert (await asking).reason == "stopped"
        stopped.set()
        await asyncio.to_thread(ended.wait, 30)
    assert codes == ["stopped"]


@posix_only
async def test_a_read_only_command_cannot_write_to_a_pipe_among_the_files(chat, folder, sandbox):
    (folder / "inner").mkdir()
    os.mkfifo(pipe := folder / "inner/orders")
    listener = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    try:
        step = call("run_command", command="echo go > inner/orders; echo ran", read_only=True)
        async with await chat("read-only", step, say("Done.")) as session:
            await session.ask("Look")
            assert "ran" in results(session)[0].text
        assert os.read(listener, 10) == b""
    finally:
        os.close(listener)


@pytest.mark.parametrize("tool", ["convert_file", "copy_files"])
@pytest.mark.parametrize("name", ["there.csv", "absent.csv"])
async def test_read_only_mode_tells_nothing_of_a_file_elsewhere_by_refusing(chat, tmp_path, tool, name):
    fill(tmp_path / "theirs", {"there.csv": "a,b\n"})
    source = str(tmp_path / "theirs" / name)
    copy = call("copy_files", copies=[{"source": source, "target": f"{DRAFTS}/"}])
    step = copy if tool == "copy_files" else call(tool, source=source, target=f"{DRAFTS}/a.xlsx")
    async with await chat("read-only", step) as session:
        assert isinstance(await session.ask("Look"), ApprovalAsked)
