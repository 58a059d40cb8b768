"""The journal keeps only a tally of a turn's changes, since one command can change a hundred thousand files."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from desktop_agent.core.base.wording import counted
from .checkpoints import Change

_LISTED = 20
_GRAVITY = ("deleted", "changed", "created", "moved")


def gravest_first(change: Change) -> tuple[bool, int]:
    """Return a sort key that keeps one deleted file from being lost among 300 moved ones. Folders come last."""
    return change.folder, _GRAVITY.index(change.kind)


@dataclass(frozen=True, kw_only=True)
class Tally:
    first: tuple[Change, ...] = ()
    # How many, by kind and by state.
    files: dict[str, int] = field(default_factory=dict)
    folders: dict[str, int] = field(default_factory=dict)
    states: dict[str, int] = field(default_factory=dict)
    inferred: bool = False
    # How many of the moved files stayed in their folder, and how many folders the others went into.
    renamed: int = 0
    destinations: int = 0

    @classmethod
    def of(cls, changes: Sequence[Change]) -> "Tally":
        moved = (change for change in changes if change.kind == "moved" and not change.folder)
        ways = [(change.source.rpartition("/")[0], change.path.rpartition("/")[0]) for change in moved]
        return cls(
            first=tuple(sorted(changes, key=gravest_first)[:_LISTED]),
            files=dict(Counter(change.kind for change in changes if not change.folder)),
            folders=dict(Counter(change.kind for change in changes if change.folder)),
            states=dict(Counter(change.state for change in changes)),
            inferred=any(change.inferred for change in changes),
            renamed=sum(old == new for old, new in ways),
            destinations=len({new for old, new in ways if old != new}),
        )

    @property
    def total(self) -> int:
        return sum(self.states.values())

    @property
    def can_undo(self) -> bool:
        return "applied" in self.states or "partly" in self.states

    @property
    def can_redo(self) -> bool:
        return "undone" in self.states or "partly" in self.states

    @property
    def headline(self) -> str:
        """Sum up the changes in words such as "Moved 300 files, created 6 folders"."""
        groups = (("file", self.files), ("folder", self.folders))
        parts = [f"{kind} {counted(kinds[kind], noun)}" for noun, kinds in groups for kind in _GRAVITY if kind in kinds]
        return ", ".join(parts).capitalize()
