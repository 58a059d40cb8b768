"""This module says which file a viewer is to show, and what to compare it with."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.core.protocol.previews import Diff


@dataclass(frozen=True, kw_only=True)
class Shown:
    # It is for people, and its ending tells the kind.
    name: str
    # A callable blocks, and gives a version from the undo history.
    content: Path | Callable[[], bytes]
    # An earlier version to compare with.
    before: Path | Callable[[], bytes] | None = None
    # The real file, for Open, Show in folder and dragging out. A draft has none.
    place: Path | None = None
    # As a Source gives it: "page 3", "pages 2, 5", "slide 2", "sheet Costs" or "line 40".
    location: str = ""
    # The changed cells or text, if they are known.
    diff: Diff | None = None
