"""This module makes the timeline of a saved session: its end at once, and then all of it."""

from pathlib import Path
from typing import TYPE_CHECKING

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.journal.file import read_tail
from desktop_agent.core.journal.history import in_force
from desktop_agent.core.protocol.events import TurnStarted
from .timeline import Timeline

if TYPE_CHECKING:
    from desktop_agent.core.session import Session

_TAIL_BYTES = 128_000


def tail_of(folder: Path) -> Timeline | None:
    entries = in_force(read_tail(folder, _TAIL_BYTES))
    start = next((place for place, entry in enumerate(entries) if isinstance(entry, TurnStarted)), 0)
    return Timeline(entries[start:]) if entries else None


async def timeline_of(session: "Session") -> Timeline:
    history, nested = list(session.state.history), await session.child_events()
    return await run_in_thread(lambda: Timeline([*history, *nested]))
