"""What the MCP server and the HTTP API both do with a session."""

import shutil
from collections.abc import Sequence

from desktop_agent.app.application import App
from desktop_agent.core.base.threads import to_the_end
from desktop_agent.core.protocol.events import Entry, TurnStarted
from desktop_agent.core.session import Session


async def close_or_discard(app: App, session: Session, *, created: bool) -> None:
    """A session that was made for a turn that never came is not left as an empty chat."""
    await session.close()
    if created and not any(isinstance(entry, TurnStarted) for entry in session.entries):
        await to_the_end(lambda: shutil.rmtree(app.directories.sessions / session.id, ignore_errors=True))


def last_turn(session: Session) -> Sequence[Entry]:
    entries = session.entries
    start = next((place for place in reversed(range(len(entries))) if isinstance(entries[place], TurnStarted)), 0)
    return entries[start:]
