"""A survey checks a list of paths, and gathers all their faults and all the reasons to ask the user."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from desktop_agent.core.base.wording import counted, printable
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.workspace.paths.concerns import Concern, sentences, some_of
from desktop_agent.workspace.paths.file_errors import explaining_errors, missing
from desktop_agent.workspace.paths.judging import Target
from desktop_agent.workspace.paths.overlay import Found, Overlay
from desktop_agent.workspace.paths.secret_files import holds_secrets, key_stores_below
from .stamps import Contents, contents
from .writing import check_closed

# For all the folders of one call together.
MOST_COUNTED = 20_000
# The door cuts a longer error off.
_FAULT_CHARACTERS = 7000
# Up to this many faults are told in full sentences, with advice. More are grouped by their cause.
_TOLD_IN_FULL = 10
_CAUSES = {
    "not_found": "Not found (use list_files to see what is there)",
    "exists": "Already taken (choose other names)",
    "file_in_use": "Open in another program (ask the user to close them, then Retry)",
}


class Survey:
    def __init__(self) -> None:
        self.paths: dict[Path, None] = {}
        # The folders outside the workspace that it would change.
        self.outside: set[Path] = set()
        # Whether its faults could reveal a file that the model may not know of without approval.
        self.guarded = False
        self._concerns: dict[tuple[Concern, str], None] = {}
        self._faults: list[tuple[str, ToolError]] = []
        self._uncounted = MOST_COUNTED

    @property
    def concerns(self) -> set[Concern]:
        return {concern for concern, _ in self._concerns}

    @property
    def sentences(self) -> tuple[str, ...]:
        return sentences(self._concerns)

    def add(self, target: Target) -> None:
        self.paths[target.path] = None
        self._concerns.update(dict.fromkeys((concern, target.shown) for concern in target.concerns))
        self.guarded |= bool(target.concerns - {"git", "starts"})
        if "outside" in target.concerns:
            self.outside.add(target.path.parent)

    @contextlib.contextmanager
    def checking(self, name: str) -> Iterator[None]:
        """Note a ToolError as a fault of the path `name`, and carry on."""
        try:
            yield
        except ToolError as error:
            if error.code == "no_workspace":
                raise
            name = printable(name[:300])
            named = ToolError(f"{name}: {error}", code=error.code) if error.code == "invalid_path" else error
            self._faults.append((name, named))

    def removable(self, target: Target, overlay: Overlay) -> Found:
        """Return what is at the target, or raise ToolError if it cannot be taken from its place."""
        workspace = target.bounds.workspace
        if target.path == target.path.parent or (workspace and workspace.is_relative_to(target.path)):
            raise ToolError(
                "The workspace, and the folders that it is in, must stay. Name what is inside it instead.",
                code="is_workspace",
            )
        with explaining_errors(target):
            found = overlay.at(target.path)
        if found is None:
            raise self._missing(target)
        check_closed(target, overlay)
        return found

    def look_inside(self, folder: Target, overlay: Overlay, *, git: bool) -> Contents:
        """List a folder's contents and note the concerns about them. With `git`, a repository inside is one."""
        bounds = folder.bounds
        inside = contents(folder.path, overlay, self._uncounted)
        self._uncounted -= len(inside.entries)
        # These two would lose their protection under another name, so the limit must not hide them.
        with explaining_errors(folder):
            found: list[tuple[Concern, Path]] = [
                *(("private", path) for path in bounds.private if folder.path in path.parents),
                *(("secret", path) for path in key_stores_below(folder.path) if overlay.at(path)),
            ]
        if "secret" not in folder.concerns:
            found += [("secret", path) for path in inside.entries if holds_secrets(path, bounds.workspace)]
        if git:
            found += [("git", path) for path in inside.entries if path.name.casefold() == ".git"]
        self._concerns.update(dict.fromkeys((concern, bounds.show(path)) for concern, path in found))
        return inside

    def error(self, outcome: str) -> ToolError | None:
        if not self._faults:
            return None
        codes = {error.code for _, error in self._faults}
        code = codes.pop() if len(codes) == 1 else "invalid_arguments"
        if len(self._faults) == 1:
            return ToolError(f"{self._faults[0][1]} {outcome}.", code=code)
        lines = [str(error) for _, error in self._faults] if len(self._faults) <= _TOLD_IN_FULL else self._grouped()
        return ToolError(
            "\n- ".join([f"{outcome}, because of {counted(len(self._faults), 'fault')}:", *lines]), code=code
        )

    def _grouped(self) -> list[str]:
        groups: dict[str, list[tuple[str, ToolError]]] = {}
        for name, error in self._faults:
            groups.setdefault(error.code, []).append((name, error))
        lines, room = [], _FAULT_CHARACTERS
        for index, (code, faults) in enumerate(sorted(groups.items(), key=lambda group: len(group[1]))):
            names = [name for name, _ in faults]
            cause = _CAUSES.get(code) or f"{faults[0][1]} This goes for"
            share = room // (len(groups) - index) - len(cause)
            lines.append(f"{cause}: {some_of(names, max(1, share // (max(map(len, names)) + 2)))}")
            room -= len(lines[-1])
        return lines

    def _missing(self, target: Target) -> ToolError:
        if any(sign in target.path.name for sign in "*?"):
            advice = "Wildcards do not work here: name each file."
        elif target.path.exists():
            advice = "It is moved or deleted before this."
        elif len(self._faults) < _TOLD_IN_FULL:
            return missing(target)
        else:
            advice = ""
        return ToolError(f"{target.shown} does not exist. {advice}", code="not_found")
