"""Every front end holds sessions through one holder."""

import asyncio

import pytest

from desktop_agent import SessionBusyError, open_session, tool
from desktop_agent.app.application import App
from desktop_agent.app.holder import NoSessionError
from desktop_agent.config.directories import Directories
from desktop_agent.config.options import Options
from desktop_agent.features.base import SessionRequest
from tests.core.scripted import Scripted
from tests.fakes.waiting import until


@pytest.fixture
async def app():
    app = App(Directories.find(), Options())
    yield app
    await app.close()


def request(**more):
    return SessionRequest("chat", provider=Scripted(), **more)


async def test_holds_of_one_id_share_a_session_and_the_last_release_closes_it(app):
    async with app.holder.hold(request()) as first:
        async with app.holder.hold(request()) as second:
            assert second.session is first.session
        await first.send("Still open")
        assert (await first.session.wait()).reason == "completed"
        with pytest.raises(SessionBusyError):
            await open_session("chat", provider=Scripted())

    await (await open_session("chat", provider=Scripted())).close()


async def test_holds_that_come_and_go_at_once_never_find_the_session_busy(app):
    async def hold_for(ticks):
        for _ in range(3):
            async with app.holder.hold(request()) as held:
                for _ in range(ticks):
                    await asyncio.sleep(0)
                held.session.configure(max_steps=5)  # A closed session would refuse.

    await asyncio.gather(*map(hold_for, range(6)))

    await (await open_session("chat", provider=Scripted())).close()


@pytest.mark.parametrize("ticks", range(4))
@pytest.mark.parametrize("first_holds_for", range(3))
async def test_a_session_is_closed_even_if_all_its_holds_are_cancelled(app, first_holds_for, ticks):
    opened = asyncio.Event()

    async def hold_for(ticks):
        async with app.holder.hold(request()):
            opened.set()
            for _ in range(ticks):
                await asyncio.sleep(0)

    holds = [asyncio.create_task(hold_for(each)) for each in (first_holds_for, 0, 0, 0)]
    await opened.wait()
    for _ in range(ticks):
        await asyncio.sleep(0)
    for hold in holds:
        hold.cancel()
    await asyncio.gather(*holds, return_exceptions=True)

    await until(lambda: not app.holder._open)


async def test_a_programs_tool_with_a_toolsets_name_leaves_a_persona_that_toolset(app, folder):
    @tool(effect="read")
    def files() -> str:
        """Count the files."""
        return "3"

    wanted = request(workspace=folder, persona="Analyst", extra_tools=[files])
    async with app.holder.hold(wanted) as held:
        assert {"files", "read_file"} <= {each.spec.name for each in held.session.setup.tools}


async def test_a_session_that_must_exist_is_not_made(app):
    with pytest.raises(NoSessionError, match="no session chat"):
        async with app.holder.hold(request(must_exist=True)):
            pytest.fail("it was opened")

    assert not await app.has_session("chat")


@pytest.mark.parametrize("used", [False, True])
async def test_a_new_session_is_discarded_only_if_no_turn_started(app, used):
    async with app.holder.hold(request(discard_if_unused=True)) as held:
        if used:
            await held.send("Hello")
            await held.session.wait()

    assert await app.has_session("chat") == used


async def test_sending_reads_attachments_and_activates_the_skill_that_is_invoked(app, folder):
    (folder / "a.txt").write_text("attached words")
    model = Scripted()

    async with app.holder.hold(SessionRequest(provider=model, workspace=folder)) as held:
        (attachment,) = await held.send("/tidy-folder by date", [folder / "a.txt"])
        await held.session.wait()

    assert "attached words" in attachment.text
    assert "skill:tidy-folder" in held.session.state.context.standing
