"""This module says what the viewer shows for one change of a receipt."""

import contextlib

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.protocol.checkpoints import Change
from desktop_agent.core.session import Session
from desktop_agent.ui.chat.timeline import Changes
from desktop_agent.ui.viewer.shown import Shown


async def shown_for(session: Session | None, item: Changes, change: Change) -> Shown:
    """Show a changed file before and after, a file that is gone as it was, and any other as it is now."""
    place, before, after = item.place_of(change), None, None
    gone = (change.kind, change.state == "undone") in (("deleted", False), ("created", True))
    if session and (gone or change.kind == "changed"):
        with contextlib.suppress(SessionError):  # The undo history no longer has it.
            before, after = await session.versions(item.turn, change.path)
    if gone and (kept := before or after):
        return Shown(name=place.name, content=kept.read)
    if before:
        return Shown(name=place.name, content=after.read if after else place, before=before.read, place=place)
    return Shown(name=place.name, content=place, place=place)
