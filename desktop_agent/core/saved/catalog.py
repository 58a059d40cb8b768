"""This module lists saved sessions, with a cache that can be rebuilt from the journals."""

import contextlib
import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.core.base.atomic import replace_file
from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.journal.file import JOURNAL_NAME, read_journal
from desktop_agent.core.journal.labels import LABELS_NAME, as_title, read_labels
from desktop_agent.core.journal.state import State
from desktop_agent.core.protocol.events import (
    ApprovalAnswered,
    ApprovalAsked,
    CallStarted,
    Entry,
    Forked,
    MessageQueued,
    ModelReplied,
    Restored,
    TurnEnded,
    TurnStarted,
    UserMessage,
    Warned,
    WentBack,
)
from .session_ids import is_session_id

_INDEX_FORMAT = 3
# Journals hold both sentences: the window's warning on quitting, and the end of a turn that a crash left open.
QUIT_WARNING = Warned(message="The app was closed during this job.")
_CRASH_ENDING = "The app closed before this was finished."
# Results and ends of turns are left out, since opening a chat after a crash writes those too.
_ACTIVITY = (
    *(UserMessage, MessageQueued, TurnStarted, ApprovalAnswered, WentBack, Forked),
    *(ModelReplied, ApprovalAsked, CallStarted),
)


@dataclass(frozen=True, kw_only=True)
class Listing:
    id: str
    title: str
    updated: float
    workspace: str | None = None
    waiting: bool = False
    pinned: bool = False
    # Its last turn was cut short by quitting or a crash, or is still under way in another process.
    unfinished: bool = False


def title_of(entries: Sequence[Entry]) -> str:
    first = next((entry for entry in entries if isinstance(entry, UserMessage)), UserMessage(text=""))
    text = first.text.strip() or ", ".join(attached.name for attached in first.attachments)
    return as_title(text) or "Empty chat"


def last_active(entries: Sequence[Entry]) -> float:
    """Return when the user or the model last did something. Upkeep, such as learning or a title, does not count."""
    active = (e for e in reversed(entries) if isinstance(e, _ACTIVITY) or (isinstance(e, Restored) and e.restored))
    return next(active, entries[0]).time


def was_interrupted(history: Sequence[Entry]) -> bool:
    """Tell whether the last turn ended because the app did, and not because the user stopped it."""
    for entry in reversed(history):
        if isinstance(entry, TurnStarted | WentBack) or (isinstance(entry, TurnEnded) and entry.reason != "stopped"):
            return False
        if isinstance(entry, TurnEnded | Warned) and entry.message in (QUIT_WARNING.message, _CRASH_ENDING):
            return True
    return False


def list_sessions(sessions: Path, index: Path) -> list[Listing]:
    """List the sessions, newest first, reading only the journals that changed since the last time. This blocks."""
    cached, current = _read_index(index), {}
    for name in filter(is_session_id, os.listdir(sessions) if sessions.is_dir() else ()):  # noqa: PTH208
        with contextlib.suppress(OSError):
            # Plain strings, since making the paths would take longer than asking the disk.
            stat = os.stat(f"{sessions}{os.sep}{name}{os.sep}{JOURNAL_NAME}")  # noqa: PTH116
            stamp = [stat.st_size, stat.st_mtime_ns]
            with contextlib.suppress(FileNotFoundError):
                labels = os.stat(f"{sessions}{os.sep}{name}{os.sep}{LABELS_NAME}")  # noqa: PTH116
                stamp += [labels.st_ino, labels.st_mtime_ns]
            known = cached.get(name)
            current[name] = known if known and known[0] == stamp else (stamp, describe(sessions / name, stat.st_mtime))
    if current != cached:
        with contextlib.suppress(OSError):
            replace_file(index, json.dumps({"format": _INDEX_FORMAT, "sessions": current}, default=vars).encode())
    return sorted((listing for _, listing in current.values()), key=lambda listing: -listing.updated)


def describe(folder: Path, modified: float) -> Listing:
    """Read a session's journal and labels to make its listing. This blocks."""
    try:
        entries = read_journal(folder).entries
    except (OSError, SessionError):
        return Listing(id=folder.name, title=f"{folder.name} (cannot be opened)", updated=modified)
    state, labels = State(entries), read_labels(folder)
    return Listing(
        id=folder.name,
        title=labels.title or title_of(state.history),
        pinned=labels.pinned,
        updated=last_active(entries) if entries else modified,
        workspace=str(state.workspace) if state.workspace else None,
        waiting=state.paused,
        unfinished=not state.paused if state.turn else was_interrupted(state.history),
    )


def _read_index(index: Path) -> dict[str, tuple[list[int], Listing]]:
    with contextlib.suppress(OSError, ValueError, TypeError, KeyError, AttributeError):
        stored = json.loads(index.read_bytes())
        if stored["format"] == _INDEX_FORMAT:
            return {name: (stamp, Listing(**fields)) for name, (stamp, fields) in stored["sessions"].items()}
    return {}
