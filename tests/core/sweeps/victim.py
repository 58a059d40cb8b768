"""A process that plays the scenario and dies at a given event. It reads one job a line, and answers with a status.

Importing an SDK takes seconds, so it does that once and forks for each job. Without fork, a job is its last.
"""

import asyncio
import gc
import json
import os
import signal
import sys
import threading
import traceback
from functools import cache
from pathlib import Path

from desktop_agent.core.journal.file import Journal
from desktop_agent.core.steps import retrying
from tests.core.sweeps.long_scenario import LongRun
from tests.core.sweeps.points import Points
from tests.core.sweeps.scenario import Run, provider_for

CAN_FORK = hasattr(os, "fork")
KILLED = -signal.SIGKILL if CAN_FORK else 9
SURVIVED = 0


async def play(run, provider, point):
    session = await run.open(provider)
    points = Points()

    def die_on_cue(event):
        if points.of(event) == point:
            run.note("journaled", len(session.entries))
            os.kill(os.getpid(), signal.SIGKILL) if CAN_FORK else os._exit(KILLED)

    session.listen(die_on_cue)
    async with session:
        await run.play(session)
    await provider.close()


@cache
def warm_provider(kind, protocol, url, scratch):
    """One whole play loads all that is loaded on first use. The provider that is kept has no connection yet."""
    asyncio.run(play(kind.under(scratch, "warm-up"), provider_for(protocol, url), None))
    provider = provider_for(protocol, url)
    asyncio.run(provider.warm_up())
    for thread in set(threading.enumerate()) - {threading.current_thread()}:
        thread.join()
    gc.freeze()  # Or each fork's collector would touch, and so copy, all of the memory.
    return provider


def in_a_fork(run, provider, point):
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    try:
        signal.alarm(60)  # A child that hangs must not outlive the tests.
        asyncio.run(play(run, provider, point))
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(SURVIVED)


def write_through():
    """Entries are written by a thread, so without this the sweep would miss some lengths of the journals."""
    append = Journal.append

    def append_and_flush(journal, entry):
        append(journal, entry)
        journal.flush()

    Journal.append = append_and_flush


def main():
    write_through()
    retrying.RETRY_DELAYS = (0, 0)
    for line in sys.stdin:
        scenario, root, protocol, url, (agent, number) = json.loads(line)
        kind, point = {"Run": Run, "LongRun": LongRun}[scenario], (agent, number)
        run = kind(Path(root))
        if not CAN_FORK:
            return asyncio.run(play(run, provider_for(protocol, url), point))
        print(in_a_fork(run, warm_provider(kind, protocol, url, run.root.parent), point), flush=True)
    return None


if __name__ == "__main__":
    main()
