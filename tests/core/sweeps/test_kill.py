"""Kill the scenario's process at every event."""

import itertools

import pytest

from tests.core.watching import of_type
from .promises import check_that_it_goes_on
from .scenario import ALLOWED, NEED_NO_APPROVAL, Run, answer_all, provider_for
from .victim import CAN_FORK, KILLED, SURVIVED

pytestmark = pytest.mark.timeout(120 if CAN_FORK else 1200)

SETTLING = {"call_finished", "receipt", "turn_ended"}


async def test_kill_at_every_event(server, protocol, tmp_path, play_and_die, record_property):
    provider = provider_for(protocol, server.url(protocol))
    lengths, waited_at = set(), {}
    try:
        for point in itertools.count():
            print("Kill at point", point)
            run = Run.under(tmp_path, str(point))
            if (status := play_and_die(run, provider.model, ("", point))) == SURVIVED:
                break
            assert status == KILLED
            started, journaled = run.notes("started"), int(*run.notes("journaled"))
            lengths.add(journaled)
            async with await run.open(provider) as session:
                assert {entry.type for entry in session.entries[journaled:]} <= SETTLING
                assert len(session.entries) >= journaled
                assert not any(reply.finish != "complete" for reply in of_type(session.entries, "model_replied"))
                if session.waiting:
                    waited_at[journaled] = point
                await check_that_it_goes_on(run, session, server)
                assert run.notes("started") == started, "opening the session ran a call"

        # Where an approval was waiting, the user may answer it instead of sending a message.
        for waiting_point in waited_at.values():
            print("Kill, then answer, at point", waiting_point)
            run = Run.under(tmp_path, f"{waiting_point}-answered")
            assert play_and_die(run, provider.model, ("", waiting_point)) == KILLED
            async with await run.open(provider) as session:
                outcome = await answer_all(session, session.waiting[0])
                assert outcome.text == "All done."
                assert set(run.notes("started")) == NEED_NO_APPROVAL | ALLOWED
                await check_that_it_goes_on(run, session, server)
    finally:
        await provider.close()

    record_property("points", point + len(waited_at))
    assert sorted(lengths) == list(range(2, max(lengths) + 1)), "some length of the journal was not tried"
    assert point > 50
    assert waited_at
