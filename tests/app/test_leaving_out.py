"""An approval can leave rows of a batch out, and then exactly the rest runs."""

import json
from dataclasses import replace

import pytest

from desktop_agent import ApprovalAsked, SessionError, open_session
from desktop_agent.app.application import App
from desktop_agent.config.directories import Directories
from desktop_agent.config.options import Options
from desktop_agent.workspace.checkpoints.limits import Limits
from tests.fakes import MODEL, call, calls, say
from tests.workspace.checkpoints.turns import fill, texts

DRAFTS = "$DESKTOP_AGENT_SCRATCH"
ABC = {"a": "A", "b": "B", "c": "C"}


@pytest.fixture
def start(server, folder):
    yield lambda: open_session("s", protocol="chat", base_url=server.url("chat"), model=MODEL, workspace=folder)
    assert server.rejections == []


@pytest.fixture
def leave_out(start, server, folder):
    """Answer the first approval in a session that was opened anew, allow any others, and return the session."""

    async def leave_out(files, steps, *names, meanwhile=lambda: None):
        fill(folder, files)
        server.will(*steps, say("Done."))
        async with await start() as session:
            asked = await session.ask("Go")
        meanwhile()
        async with await start() as session:
            outcome = await session.answer(asked.call, allow=True, left_out=rows(asked, *names))
            while isinstance(outcome, ApprovalAsked):
                outcome = await session.answer(outcome.call, allow=True)
            assert outcome.reason == "completed"
        return session

    return leave_out


def rows(asked, *names):
    shown = [row[0] for row in asked.preview.rows] if asked.preview.type == "table" else None
    shown = shown or [file.path for file in asked.preview.files]
    return [next(row for row in asked.optional_rows if shown[row] == name) for name in names]


def pairs(text):
    return [dict(zip(("source", "target"), pair.split(">"), strict=True)) for pair in text.split()]


def move(text):
    return call("move_files", moves=pairs(text))


def results(session):
    return [entry for entry in session.entries if entry.type == "call_finished"]


async def test_the_rest_runs_after_a_restart_and_only_that_is_counted_and_undone(leave_out, start, folder):
    session = await leave_out(ABC, [move("a>x/ b>y/ c>x/")], "b")

    (result,) = results(session)
    assert texts(folder) == {"x/a": "A", "b": "B", "x/c": "C"} and not (folder / "y").exists()
    assert (result.status, result.title, result.summary) == ("ok", "Move 2 files", "Moved 2 files")
    assert "left out 1 of 3: b. Do not retry" in result.text and "y/b" not in result.text
    async with await start() as session:
        assert {each.path for each in await session.changes(session.receipts[0].turn)} == {"x", "x/a", "x/c"}
        await session.undo()
    assert texts(folder) == ABC


@pytest.mark.parametrize(
    ("moves", "left", "after"),
    [
        ("a>b b>d c>e", "b", {"a": "A", "b": "B", "e": "C"}),
        ("a>b b>d c>e", "a", {"a": "A", "d": "B", "e": "C"}),
        ("b>d a>b c>e", "b", {"a": "A", "b": "B", "e": "C"}),
        ("a>b b>a c>e", "a", {"a": "A", "b": "B", "e": "C"}),
        ("a>b b>a c>e", "c", {"b": "A", "a": "B", "c": "C"}),
        ("a>n n>m c>e", "a", {"a": "A", "b": "B", "e": "C"}),
        ("a>n n>m c>e", "n", {"n": "A", "b": "B", "e": "C"}),
        ("b>d a>b b>f c>e", "b", {"a": "A", "b": "B", "e": "C"}),
        ("a>b b>c c>a", "b", ABC),
    ],
)
async def test_in_a_chain_nothing_is_overwritten_or_moved_in_place_of_another(leave_out, folder, moves, left, after):
    await leave_out(ABC, [move(moves)], left)

    assert texts(folder) == after


async def test_a_file_that_was_left_out_does_not_leave_with_its_folder(leave_out, folder):
    session = await leave_out({"d/f": "F", "d/g": "G", "c": "C"}, [move("d/f>f d>e c>h")], "d/f")

    assert texts(folder) == {"d/f": "F", "d/g": "G", "h": "C"}
    assert "need a move that was left out: d." in results(session)[0].text
    assert "1 more could not move" in results(session)[0].summary


async def test_a_long_list_keeps_the_numbered_names_that_were_shown_and_the_report_is_short(leave_out, folder):
    files = {f"{side}/{number}.txt": side for side in "pq" for number in range(40)}
    left = [name for name in files if name.startswith("p")]
    session = await leave_out(files, [move("p/*>all/ q/*>all/")], *left)

    assert texts(folder) == dict.fromkeys(left, "p") | {f"all/{number} (2).txt": "q" for number in range(40)}
    assert "and 20 more" in (text := results(session)[0].text) and len(text) < 500


async def test_a_list_that_changed_since_it_was_shown_does_not_run(leave_out, folder):
    session = await leave_out(ABC, [move("*>x/")], "b", meanwhile=lambda: fill(folder, {"0": "new"}))

    assert results(session)[0].code == "changed" and texts(folder) == ABC | {"0": "new"}


async def test_leaving_out_a_move_cannot_make_a_standing_order_that_was_not_shown(leave_out, folder):
    steps = [call("read_file", path="a"), move("a>AGENTS.md AGENTS.md>d")]
    session = await leave_out(ABC, steps, "AGENTS.md")

    assert results(session)[-1].status == "error" and texts(folder) == ABC


async def test_later_calls_that_count_on_a_row_are_skipped_with_it(leave_out, folder):
    copy = call("copy_files", copies=pairs("a>kept/ b>kept/"))
    later = call("delete_files", paths=["a"]), call("delete_files", paths=["b"]), call("read_file", path="kept/a")
    session = await leave_out(ABC, [calls(copy, *later)], "b")

    assert texts(folder) == {"kept/a": "A", "b": "B", "c": "C"}
    assert sorted(each.status for each in results(session)) == ["ok", "ok", "ok", "skipped"]


async def test_a_copied_folder_loses_the_subfolders_that_nothing_needs(leave_out, folder):
    files = {"d/one/f": "F", "d/two/g": "G"}
    session = await leave_out(files, [call("copy_files", copies=pairs("d>e"))], "d/two/g")

    assert texts(folder) == files | {"e/one/f": "F"} and not (folder / "e/two").exists()
    assert results(session)[0].title == "Copy 1 file"


async def test_a_draft_that_was_left_out_is_neither_delivered_nor_removed(leave_out, folder, home):
    drafts = calls(*(call("write_file", path=f"{DRAFTS}/{name}", content=name) for name in "ab"))
    session = await leave_out({}, [drafts, move(f"{DRAFTS}/a>a {DRAFTS}/b>b")], "a")

    assert texts(folder) == {"b": "b"} and texts(next(home.rglob("scratch"))) == {"a": "a"}
    assert [*results(session)[-1].seen] == [str(folder / "b")]


async def test_an_office_tool_saves_only_the_ticked_files(leave_out, folder):
    convert = call("convert_file", source="*.csv", target="*.xlsx")
    session = await leave_out({"a.csv": "x\n1\n", "b.csv": "x\n2\n"}, [convert], "a.xlsx")

    (result,) = results(session)
    assert [path.name for path in folder.glob("*.xlsx")] == ["b.xlsx"]
    assert (result.title, [*result.seen]) == ("Save 1 file", [str(folder / "b.xlsx")])


async def test_deleting_part_of_what_undo_cannot_keep_needs_no_second_approval(leave_out, folder, home):
    settings = App(Directories.under(home), Options()).settings
    settings.update(lambda now: replace(now, undo_limits=Limits(1, 9000, 800, 20, ())))
    files = dict.fromkeys("abc", "x" * 1_100_000)
    session = await leave_out(files, [call("delete_files", paths=[*files])], "b")

    (asked,) = (entry for entry in session.entries if entry.type == "approval_asked")
    assert asked.gaps and [*texts(folder)] == ["b"]


async def test_a_sub_agents_rows_are_left_out_too(leave_out, folder):
    await leave_out(ABC, [call("delegate", task="Tidy"), call("delete_files", paths=[*ABC]), say("Tidied.")], "a", "c")

    assert texts(folder) == {"a": "A", "c": "C"}


async def test_leaving_out_everything_declines(leave_out, folder):
    session = await leave_out(ABC, [move("a>x b>y")], "a", "b")

    assert results(session)[0].status == "declined" and texts(folder) == ABC


async def test_an_answer_from_a_listener_and_a_grant_for_the_turn_leave_the_rows_out(start, server, folder):
    def answer(event):
        if event.type == "approval_asked":
            session.answer(event.call, allow=True, **{"left_out": [0]} if event.optional_rows else {"scope": "turn"})

    fill(folder, ABC)
    server.will(calls(move("a>x b>y"), call("write_file", path="d", content="D")), say("Done."))
    async with await start() as session:
        session.listen(answer)
        await session.ask("Go")

    assert texts(folder) == {"a": "A", "y": "B", "c": "C", "d": "D"}


async def test_a_bad_answer_is_refused_and_a_good_one_raises_an_old_journals_format(start, server, folder, home):
    fill(folder, ABC)
    server.will(move("a>x b>y"), say("Done."))
    faults = {"Row 2 ": {"left_out": [2]}, "Row -1 ": {"left_out": [-1]}, "Row True ": {"left_out": [True]}}
    faults |= {"only once": {"left_out": [0], "scope": "turn"}, "question": {"reply": "Yes"}}
    async with await start() as session:
        asked = await session.ask("Go")
        for words, given in faults.items():
            with pytest.raises(SessionError, match=words):
                session.answer(asked.call, allow=True, **given)
    journal = next(home.rglob("journal.jsonl"))
    journal.write_bytes(journal.read_bytes().replace(b'"format":2', b'"format":1', 1))

    async with await start() as session:
        await session.answer(asked.call, allow=True, left_out=[0])

    assert json.loads(journal.read_bytes().splitlines()[0])["format"] == 2
