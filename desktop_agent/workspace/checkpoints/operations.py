"""An action's changes are recorded as puts and moves, each with how far undo has got with it."""

from dataclasses import dataclass

from .versions import LEFT_OUT, Version


@dataclass(frozen=True, slots=True)
class Put:
    """A put says that `path` was created, changed or deleted. A folder's contents have operations of their own."""

    path: str
    before: Version | None
    after: Version | None
    # A repository: the versions stand for all that is in it.
    whole: bool = False
    # `before` cannot be made again.
    lost: bool = False

    @property
    def is_only_named(self) -> bool:
        """Tell whether this is a left-out folder that vanished or changed, which undo reports but cannot restore."""
        return self.lost and self.before is not None and self.before.content == LEFT_OUT


@dataclass(frozen=True, slots=True)
class Move:
    source: str
    target: str
    folder: bool
    # Tells it from something else that has taken its name: a file's time, or a folder's inode.
    mark: int


Operation = Put | Move


@dataclass(slots=True, eq=False)
class Logged:
    operation: Operation
    id: int = 0
    inferred: bool = False
    # Found after a crash, and made so long after it that it may be the user's doing.
    doubtful: bool = False
    undone: bool = False
    # Restoring began and was not seen to end, so the disk may show either side, or something in between.
    started: bool = False
    # For a move between drives: the copy is complete, and the original is to go.
    copied: bool = False
    # For a put: what undo and redo bring back, once either has displaced something that the operation does not name.
    sides: tuple[Version | None, Version | None] | None = None

    @property
    def is_only_named(self) -> bool:
        return isinstance(self.operation, Put) and self.operation.is_only_named
