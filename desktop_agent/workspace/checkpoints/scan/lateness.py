"""After a crash, this module tells what the action did from what happened long after the app had gone."""

import contextlib

from desktop_agent.workspace.checkpoints.operations import Move, Operation
from desktop_agent.workspace.checkpoints.path_text import folders_above
from desktop_agent.workspace.checkpoints.store.blobs import Blobs
from desktop_agent.workspace.checkpoints.store.listings import tree_of
from desktop_agent.workspace.checkpoints.systems import TRACKS_CHANGE_TIME
from desktop_agent.workspace.checkpoints.versions import Version, glance

# A few missed heartbeats, and the time that a command takes to die with the app.
_GRACE_NANOSECONDS = 5 * 10**9


def is_late(blobs: Blobs, operation: Operation, heartbeat: int) -> bool:
    if isinstance(operation, Move):
        moment = _folder_changed_at(operation.target)
        with contextlib.suppress(OSError):
            if TRACKS_CHANGE_TIME and (moved := glance(operation.target)):
                moment = min(moment, moved.changed)
    elif operation.after is None:
        moment = _folder_changed_at(operation.path)
    else:
        moment = max(_changed_at(version) for _, version in tree_of(blobs, operation.path, operation.after))
    return moment > heartbeat + _GRACE_NANOSECONDS


def _changed_at(version: Version) -> int:
    return version.changed if TRACKS_CHANGE_TIME else max(version.changed, version.modified)


def _folder_changed_at(path: str) -> int:
    """Return when the nearest folder above changed, since a name that comes or goes leaves its time only there."""
    for folder in folders_above(path):
        with contextlib.suppress(OSError):
            if found := glance(folder):
                return _changed_at(found)
    return 0
