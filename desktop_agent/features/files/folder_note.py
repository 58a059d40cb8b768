"""A small model that is not shown the names of the files invents them, so it is given a short list."""

from pathlib import Path

from desktop_agent.core.base.wording import printable
from desktop_agent.core.protocol.tool import Batch, ToolError
from desktop_agent.workspace.paths.judging import Places, judge
from desktop_agent.workspace.search.walking import walk

_MOST_LISTED = 20
_LONGEST_LISTING = 400


def folder_note(workspace: Path | None, places: Places) -> str:
    try:
        root = judge(".", Batch(workspace=workspace, seen={}), places)
        if root.read_concerns:
            return ""
        found = walk(root.path, root.bounds, depth=2, limit=_MOST_LISTED, keep=lambda each: each.path.name[0] != ".")
    except (ToolError, OSError):
        return ""
    parents = {entry.path.parent for entry in found.entries}
    names = [
        f"./{printable(entry.path.relative_to(root.path).as_posix())}{'/' * (entry.kind == 'folder')}".replace("<", "‹")
        for entry in found.entries
        if entry.path not in parents
    ]
    shown = names.copy()
    while len(", ".join(shown)) > _LONGEST_LISTING:
        shown.pop()
    more = "" if found.complete and shown == names else " and more"
    return f"The current folder holds: {', '.join(shown)}{more}" if shown else ""
