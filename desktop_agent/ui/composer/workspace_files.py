"""This module lists and ranks a workspace's files, for mentions and suggestions. Everything here blocks."""

import heapq
import re
import time
from pathlib import Path

from desktop_agent.workspace.paths.judging import Bounds
from desktop_agent.workspace.search.walking import walk

_SECONDS = 2


def file_names(workspace: Path, *, depth: int, limit: int) -> list[str]:
    """List files, the shallowest first, leaving out hidden ones and the folders of packages and secrets."""
    deadline = time.monotonic() + _SECONDS
    try:
        found = walk(
            workspace,
            Bounds(workspace, ()),
            depth=depth,
            limit=limit,
            keep=lambda entry: not entry.path.name.startswith(".") and entry.path.name.isprintable(),
            over=lambda: time.monotonic() > deadline,
        )
    except OSError:
        return []
    return ["/".join(entry.path.parts[len(workspace.parts) :]) for entry in found.entries if entry.kind == "file"]


def best_matches(names: list[str], typed: str, most: int) -> list[str]:
    """Return the names that hold the typed letters in order, with the likeliest first."""
    typed = typed.casefold()
    # Each step can match in only one way, so a long name cannot make this slow.
    in_order = re.compile("".join(f"[^{letter}]*{letter}" for letter in map(re.escape, typed)))

    def distance(name: str) -> tuple[bool, ...]:
        path = name.casefold()
        own = path.rpartition("/")[2]
        return not own.startswith(typed), typed not in own, typed not in path, not in_order.match(own)

    return heapq.nsmallest(most, (name for name in names if in_order.match(name.casefold())), key=distance)
