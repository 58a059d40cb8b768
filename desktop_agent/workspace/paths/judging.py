"""This module judges a path from the model: where it really leads, and whether the user must be asked first."""

import os
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from desktop_agent.core.base.wording import printable
from desktop_agent.core.protocol.tool import Batch, ToolError
from .concerns import Concern, sentences
from .links import leads_elsewhere, resolve, unabbreviated
from .overlay import Overlay
from .path_names import name_fault
from .secret_files import holds_secrets
from .self_starting import can_start_programs

if TYPE_CHECKING:
    from desktop_agent.workspace.orders.unconfirmed import Unconfirmed


@dataclass(frozen=True)
class Places:
    # The app's own settings and data folders.
    private: tuple[Path, ...] = ()
    # Resolved folders, such as skills, that may be read without asking wherever they lie. Writing there still asks.
    readable: Callable[[], Collection[Path]] = tuple
    # Where the standing orders that commands change are noted.
    unconfirmed: "Unconfirmed | None" = None


@dataclass(frozen=True)
class Bounds:
    """These are the resolved folders that a path is judged against."""

    workspace: Path | None
    private: tuple[Path, ...]
    readable: frozenset[Path] = frozenset()
    unconfirmed: "Unconfirmed | None" = None
    folders: tuple[Path, ...] = ()
    scratch: Path | None = None

    def contains(self, path: Path) -> bool:
        return self.is_scratch(path) or any(top and path.is_relative_to(top) for top in (self.workspace, *self.folders))

    def is_scratch(self, path: Path) -> bool:
        return self.scratch is not None and path.is_relative_to(self.scratch)

    def is_private(self, path: Path) -> bool:
        return any(path.is_relative_to(folder) for folder in self.private) and not self.is_scratch(path)

    def is_readable(self, path: Path) -> bool:
        """Tell whether a path may be read without asking. A private folder inside a readable one stays private."""
        marked = (step for step in (path, *path.parents) if step in self.readable or step in self.private)
        return (nearest := next(marked, None)) is not None and nearest not in self.private

    def is_sensitive(self, path: Path) -> bool:
        return (self.is_private(path) and not self.is_readable(path)) or holds_secrets(path, self.workspace)

    def show(self, path: Path) -> str:
        if self.workspace is None or not path.is_relative_to(self.workspace):
            return printable(str(path))
        return printable("/".join(path.parts[len(self.workspace.parts) :])) or "the workspace"


@dataclass(frozen=True, kw_only=True)
class Target:
    # Absolute, but with its links still in it.
    given: Path
    path: Path
    shown: str
    bounds: Bounds
    concerns: frozenset[Concern]

    @property
    def read_concerns(self) -> tuple[str, ...]:
        waived = {"git", "starts"}
        if self.concerns and self.bounds.is_readable(self.path):
            waived |= {"outside", "private"}
        return sentences((concern, self.shown) for concern in self.concerns if concern not in waived)

    @property
    def write_concerns(self) -> tuple[str, ...]:
        return sentences((concern, self.shown) for concern in self.concerns)

    def check_unmoved(self) -> None:
        """Raise ToolError if a link has been swapped in since the path was judged."""
        if resolve(self.given) != self.path:
            raise leads_elsewhere(self.shown)


class Judge:
    """A judge's errors never depend on whether a file exists, so none can reveal a file that needs approval."""

    def __init__(self, batch: Batch, places: Places, overlay: Overlay | None = None) -> None:
        self.bounds = Bounds(
            resolve(batch.workspace) if batch.workspace else None,
            tuple(resolve(folder) for folder in places.private),
            frozenset(places.readable()) | batch.attached,
            places.unconfirmed,
            tuple(map(resolve, batch.folders)),
            # A link in its place must not lead the unasked writes elsewhere.
            resolve(batch.scratch.parent) / batch.scratch.name if batch.scratch else None,
        )
        self._overlay = overlay or Overlay.of(batch)
        self._folders: dict[Path, Path] = {}

    def followed(self, path: str) -> Target:
        """Judge what the path leads to."""
        given = self._absolute(path)
        return self.at(resolve(given, self._overlay), given)

    def itself(self, path: str) -> Target:
        """Judge the path without following a link at its end."""
        given = self._absolute(path)
        if given.name in ("", ".."):
            return self.followed(path)
        if given.parent not in self._folders:
            self._folders[given.parent] = resolve(given.parent, self._overlay)
        return self.at(self._overlay.spelt_in(self._folders[given.parent], unabbreviated(given)), given)

    def forget_folders(self) -> None:
        """Forget where folders lead, because the overlay has moved a folder or a link."""
        self._folders.clear()

    def at(self, path: Path, given: Path) -> Target:
        """Judge the resolved `path`, to which `given` led."""
        names = (path,) if given == path else (Path(os.path.normpath(given)), path)
        applies: dict[Concern, bool] = {
            "outside": not self.bounds.contains(path),
            "secret": any(holds_secrets(name, self.bounds.workspace) for name in names),
            "private": self.bounds.is_private(path),
            "git": any(part.casefold() == ".git" for name in names for part in name.parts),
            "starts": any(map(can_start_programs, names)),
        }
        concerns = frozenset(concern for concern in applies if applies[concern])
        return Target(given=given, path=path, shown=self.bounds.show(path), bounds=self.bounds, concerns=concerns)

    def _absolute(self, path: str) -> Path:
        workspace = self.bounds.workspace
        if fault := name_fault(path, workspace):
            raise ToolError(fault, code="invalid_path")
        given = Path(path)
        # Only a bare ~ is the home folder: "~$report.docx" is a file's name.
        if path.startswith("~") and given.parts[0] == "~":
            return Path.home().joinpath(*given.parts[1:])
        if given.is_absolute():
            return given
        if workspace is None:
            raise ToolError("No folder is open. Ask the user to pick a folder to work in.", code="no_workspace")
        if not workspace.is_dir():
            raise ToolError(
                f"The workspace {printable(str(workspace))} is no longer there. Ask the user to pick a folder again.",
                code="no_workspace",
            )
        return workspace / given


def judge(path: str, batch: Batch, places: Places) -> Target:
    return Judge(batch, places).followed(path)
