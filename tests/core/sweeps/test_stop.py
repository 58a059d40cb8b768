"""Stop the scenario at every event, and between every two ticks of the event loop."""

import asyncio
import itertools
import selectors

from tests.core.watching import of_type
from .promises import Screen, check_that_it_goes_on
from .scenario import AFTERWARDS, QUEUED, Run, connected


class Stopper:
    """Presses Stop the `point`th time that it is called, and remembers how things stood."""

    def __init__(self, run, session, point):
        self._run, self._session, self._left = run, session, point
        self.screen = Screen()
        self.pressed = False
        session.listen(self.screen)

    def __call__(self, event=None):
        self._left -= 1
        if self._left == -1:
            entries = self._session.entries
            answered = any(reply.text == "All done." for reply in of_type(entries, "model_replied"))
            # After the last reply, the turn may be past stopping and only waiting for its receipt.
            self.ends = (
                {"completed"} if of_type(entries, "turn_ended") else {"stopped", "completed" if answered else ""}
            )
            self._session.stop()
            self.pressed = True
            self.started, self.seen = self._run.notes("started"), self.screen.replies
            self.journaled = len(self._session.entries)

    def check(self, entries):
        assert self._run.notes("started") == self.started, "a call started after Stop"
        assert of_type(entries[self.journaled :], "call_started") == []
        assert of_type(entries[self.journaled :], "approval_asked") == []
        assert self.screen.replies == self.seen, "text was shown after Stop"
        assert [reply.text for reply in of_type(entries, "model_replied") if reply.text] == self.seen
        assert not any(reply.calls for reply in of_type(entries[self.journaled :], "model_replied"))
        (end,) = of_type(entries, "turn_ended")
        assert end.reason in self.ends


async def sweep(server, protocol, folder, attach):
    """Returns the number of points. It ends with the first run that is over before its point comes."""
    async with connected(server, protocol) as provider:
        for point in itertools.count():
            print("Stop at point", point)
            run = Run.under(folder, str(point))
            async with await run.open(provider) as session:
                stopper = Stopper(run, session, point)
                detach = attach(session, stopper)
                await run.play(session, lambda stopper=stopper: stopper.pressed)
                await session.wait()
                detach()
            if not stopper.pressed:
                break
            async with await run.open(provider) as reopened:
                assert reopened.entries == session.entries
                stopper.check(reopened.entries)
                await check_that_it_goes_on(run, reopened, server)
    return point


async def test_the_scenario_does_all_that_the_sweeps_rely_on(server, protocol, tmp_path):
    run, events = Run.under(tmp_path, "whole"), []
    async with connected(server, protocol) as provider, await run.open(provider) as session:
        session.listen(events.append)
        outcome = await run.play(session)

        assert (outcome.reason, outcome.text) == ("completed", "All done.")
        assert {result.call: result.status for result in of_type(events, "call_finished")} == {
            "read_north": "ok",
            "read_south": "ok",
            "write_report": "ok",
            "edit_report": "ok",
            "write_scrap": "declined",
            "edit_scrap": "skipped",
            "mail": "ok",
        }
        assert len(of_type(events, "retrying")) == 2
        assert of_type(events, "reasoning_delta")
        assert server.requests[2].user_texts[-1] == QUEUED
        await check_that_it_goes_on(run, session, server)


async def test_stop_at_every_event(server, protocol, tmp_path, record_property):
    points = await sweep(server, protocol, tmp_path, lambda session, stopper: session.listen(stopper))

    record_property("points", points)
    assert points > 50


class TickingSelector(selectors.DefaultSelector):
    """The loop selects once a tick, just before it runs what is ready: where a click on Stop would land."""

    on_tick = None

    def select(self, timeout=None):
        ready = super().select(timeout)
        if self.on_tick:
            self.on_tick()
        return ready

    def attach(self, session, stopper):
        self.on_tick = stopper
        return lambda: setattr(self, "on_tick", None)


def test_stop_at_every_tick(server, tmp_path, record_property):
    """One protocol is enough, since the gap between a cancellation and a call is the same in all."""
    selector = TickingSelector()
    with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(selector)) as runner:
        points = runner.run(sweep(server, "anthropic", tmp_path, selector.attach))

    record_property("points", points)
    assert points > 50


async def test_stop_and_a_new_message_at_every_event(server, tmp_path, record_property):
    async with connected(server, "anthropic") as provider:
        for point in itertools.count():
            print("Interrupt at point", point)
            run = Run.under(tmp_path, str(point))
            async with await run.open(provider) as session:
                stopper = Stopper(run, session, point)

                def interrupt(event, stopper=stopper, session=session):
                    if not stopper.pressed:
                        stopper()
                        if stopper.pressed:
                            session.send(AFTERWARDS)

                session.listen(interrupt)
                outcome = await run.play(session, lambda stopper=stopper: stopper.pressed)
                if not stopper.pressed:
                    break
                assert outcome.text == "Right here."
                assert run.notes("started") == stopper.started
                assert of_type(session.entries, "user_message")[-1].text == AFTERWARDS
                await check_that_it_goes_on(run, session, server)

    record_property("points", point)
    assert point > 50
