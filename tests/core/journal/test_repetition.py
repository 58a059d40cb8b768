import itertools

import pytest

from desktop_agent import ToolError, tool
from tests.core.watching import of_type
from tests.fakes import call, calls, say


@pytest.fixture
async def session(start, folder):
    ticks = itertools.count()

    @tool(effect="read")
    def status(changing: bool) -> str:
        return f"{next(ticks)}% done" if changing else "still stuck"

    @tool(effect="read")
    def connect(host: str) -> str:
        raise ToolError(f"{host} refused the connection.")

    for number in range(40):
        (folder / f"{number}.txt").write_text("same\n")
    return await start(extra_tools=[status, connect], mode="auto", max_steps=100)


def warnings(session):
    return [note for note in of_type(session.entries, "note") if note.topic == "loop"]


def read(number):
    return call("read_file", path=f"{number}.txt")


@pytest.mark.parametrize(
    ("steps", "warned_after", "ended_after"),
    [
        ([call("status", changing=False)] * 9, 3, 4),
        ([read(0), read(1)] * 9, 6, 8),
        ([read(0), read(1), call("list_files", path=".")] * 9, 9, 12),
        ([calls(read(0), read(1))] * 9, 3, 4),
        ([call("connect", host=f"host{number}") for number in range(20)], 6, 7),
        ([call("read_file", path=f"absent/{number}") for number in range(20)], 6, 7),
    ],
    ids=["same call", "cycle of two", "cycle of three", "same batch", "same failure", "same kind of failure"],
)
async def test_a_loop_earns_a_warning_and_then_ends_the_turn(session, server, steps, warned_after, ended_after):
    server.will(*steps)

    outcome = await session.ask("Go")

    assert outcome.reason == "loop" and "going in circles" in outcome.message
    assert len(server.requests) == ended_after
    warned = ["Once more ends the turn" in " ".join(request.user_texts) for request in server.requests]
    assert warned.index(True) == warned_after and len(warnings(session)) == 1

    server.clear()
    server.will(steps[0], say("Got there."))
    assert (await session.resume()).reason == "completed"


@pytest.mark.parametrize(
    "steps",
    [
        [read(number) for number in range(40)],
        [call("status", changing=True)] * 8,
        [s for n in range(20) for s in (read(n), call("edit_file", path=f"{n}.txt", old="same", new="new"))],
        [s for n in range(8) for s in (call("write_file", path="a", content=str(n)), call("status", changing=False))],
    ],
    ids=["40 reads", "polling", "read and edit 20 files", "fix and check again"],
)
async def test_progress_is_no_loop(session, server, steps):
    server.will(*steps)

    assert (await session.ask("Go")).reason == "completed"
    assert warnings(session) == []


async def test_a_model_that_heeds_the_warning_goes_on_and_can_be_warned_again(session, server):
    server.will(*[read(0)] * 3, read(1), *[read(2)] * 3)

    assert (await session.ask("Go")).reason == "completed"
    assert len(warnings(session)) == 2


async def test_no_turn_ends_as_a_loop_without_a_warning_first(session, server):
    server.will(calls(*[read(0)] * 10))

    assert (await session.ask("Go")).reason == "completed"
    assert len(warnings(session)) == 1


async def test_the_same_result_is_a_loop_also_when_it_is_cut(start, server):
    flood = tool(effect="read", name="flood")(lambda: "a" * 70_000)
    server.will(*[call("flood")] * 9)

    assert (await (await start(extra_tools=[flood])).ask("Go")).reason == "loop"
