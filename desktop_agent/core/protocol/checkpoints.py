"""The door uses this interface for undo. A *record* holds what one turn changed, under a key that the journal keeps."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from desktop_agent.core.base.wording import printable
from .previews import Diff

Direction = Literal["undo", "redo"]


@dataclass(frozen=True, kw_only=True)
class Reach:
    """A reach says what an action may change. Paths are absolute, with the links in their folders resolved."""

    # Written, created or deleted. A folder stands for all that is in it.
    paths: tuple[Path, ...] = ()
    # Renamed, in this order. Each is a source and a target; a folder moves whole.
    moves: tuple[tuple[Path, Path], ...] = ()
    # Anything in the workspace, as a command may.
    anywhere: bool = False
    # The session's further folders, which count as its workspace does. The door fills this in.
    folders: tuple[Path, ...] = ()
    # With `anywhere`: also what is inside `.git` folders.
    git: bool = False
    # With `anywhere`: the files and folders that it asked for by name, which it may change too.
    named: tuple[Path, ...] = ()
    # With `anywhere`: a sandbox keeps it away from `Scan.unkept`, so those files are no gap.
    guarded: bool = False


class Names(NamedTuple):
    """These are the names in one folder, by kind."""

    files: Sequence[str]
    folders: Sequence[str]
    links: Sequence[str] = ()
    # The folder's inode and two times just before it was listed.
    stamp: tuple[int, ...] = ()


@dataclass(frozen=True)
class Scan:
    """A scan holds what the checkpoint before a command found, so that nothing else need list those folders again."""

    # What undo could not bring back, and the command did not ask for by name.
    unkept: tuple[Path, ...] = ()
    # Gives None for a folder that was not scanned.
    names_in: Callable[[str], Names | None] = lambda folder: None
    # When it began, in nanoseconds since 1970.
    time: int = 0


NO_SCAN = Scan()


@dataclass(frozen=True, kw_only=True)
class Change:
    """A change sums up what a turn's calls did to one file. Paths are as `folders.short_path` writes them."""

    path: str
    kind: Literal["created", "changed", "moved", "deleted"]
    # Where a moved file was.
    source: str = ""
    folder: bool = False
    # Found by comparing the folder before and after a command, so it may be something that the user saved meanwhile.
    inferred: bool = False
    # "partly": only the later of its changes are undone. "lost": the earlier content was not kept.
    state: Literal["applied", "partly", "undone", "lost"] = "applied"


@dataclass(frozen=True)
class Conflict:
    """Undo or redo left this file alone. `reason` is a sentence for the user."""

    path: str
    reason: str
    # It was left because it changed since, so `overwrite` would get past it.
    can_overwrite: bool = False
    # Some of its changes were restored before this one stood in the way.
    partly: bool = False

    @property
    def sentence(self) -> str:
        name = printable(self.path)
        if self.partly:
            return f"Stopped part of the way with {name}. {self.reason}"
        return f"Left {name} alone. {self.reason}"


@dataclass(frozen=True)
class SetAside:
    """Undo or redo removed or replaced these files, which may have been the user's own work."""

    # The first of them, as in `Change.path`.
    names: tuple[str, ...]
    count: int
    # Where they are if the trash would not take them.
    folder: str = ""
    # The name of the folder in the trash that holds them, if they went there together.
    bundle: str = ""


@dataclass(frozen=True)
class Restoration:
    # As in `Change.path`.
    restored: tuple[str, ...] = ()
    conflicts: tuple[Conflict, ...] = ()
    set_aside: tuple[SetAside, ...] = ()
    # Sentences for the user on what did not come back exactly as it was.
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class ProgressWatch:
    """A watch follows long work. `report` takes a line for the user, from any thread, a few times a second at most."""

    report: Callable[[str], None] = lambda line: None
    stop: threading.Event = field(default_factory=threading.Event)


class StoredFile(NamedTuple):
    """This is one version of a file. A file that did not exist is empty."""

    size: int
    read: Callable[[], bytes]


# Compares two versions of a document with this name. It gives None for a kind of file that it does not know.
Comparer = Callable[[str, StoredFile, StoredFile], Diff | None]


class CheckpointError(Exception):
    """A checkpoint could not be taken, read or restored. The message is for the user."""

    # What an undo or redo had done by then.
    done = Restoration()


class ForgottenError(CheckpointError):
    def __init__(self) -> None:
        super().__init__("These changes are no longer in the undo history, so they cannot be taken back.")


class CheckpointStoppedError(CheckpointError):
    """The work ended early because `ProgressWatch.stop` was set."""


class Checkpoint(ABC):
    """A checkpoint is open while an action runs, and holds the workspace's lock."""

    # What it cannot take back, as `Checkpoints.gaps` words it.
    gaps: tuple[str, ...] = ()
    scan = NO_SCAN

    @abstractmethod
    def finish(self) -> tuple[str, ...]:
        """Record what really changed, and return those paths. Always releases the lock; may run in another thread."""


class Checkpoints(ABC):
    """This store keeps the records. Every method blocks, works from any thread, and raises only CheckpointError."""

    @abstractmethod
    def gaps(self, workspace: Path | None, reach: Reach, watch: ProgressWatch) -> tuple[str, ...]:
        """Say what undo could not take back, as far as is known. `begin` has the last word. This stores nothing."""

    @abstractmethod
    def begin(self, record: str, workspace: Path | None, reach: Reach, watch: ProgressWatch) -> Checkpoint:
        """Wait for the lock, then keep how things stand. If this returns, a crash can no longer lose that."""

    @abstractmethod
    def changes(self, record: str) -> list[Change]:
        """List the changes by path, finishing a checkpoint that a crash left open. Raise if the record is gone."""

    @abstractmethod
    def diff(self, record: str, path: str) -> Diff | None:
        """Compare a file before and after the turn. Return None where there is no text to compare."""

    @abstractmethod
    def versions(self, record: str, path: str) -> tuple[StoredFile | None, StoredFile | None]:
        """Return a file as it was before and after the turn. Each is None if there was none, or it was not kept."""

    @abstractmethod
    def restore(
        self,
        record: str,
        direction: Direction,
        watch: ProgressWatch,
        *,
        only: Collection[str] | None = None,
        overwrite: bool = False,
    ) -> Restoration:
        """Undo or redo a record, or `only` these `Change.path`s. The other direction brings back what this removes."""
