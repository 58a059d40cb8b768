"""This module says what the viewer shows for one change of a receipt, and where a job has moved a file to."""

import contextlib
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.protocol.checkpoints import Change
from desktop_agent.core.protocol.folders import whole_path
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


async def moved_to(session: Session, receipts: Iterable[Changes], path: Path) -> Path:
    """Follow a file through the moves of these receipts, which come oldest first."""
    for item in receipts:
        if "moved" in item.tally.files or "moved" in item.tally.folders:
            with contextlib.suppress(SessionError):
                path = await run_in_thread(partial(_after_moves, item, await session.changes(item.turn), path))
    return path


def _after_moves(item: Changes, changes: list[Change], path: Path) -> Path:
    moves = (change for change in changes if change.kind == "moved" and change.state != "undone")
    by_source = {whole_path(change.source, item.workspace, item.folders): change for change in moves}
    source = next((each for each in (path, *path.parents) if each in by_source), None)
    return item.place_of(by_source[source]) / path.relative_to(source) if source else path
