"""This module tells what .gitignore and .ignore files leave out, whether or not there is a repository."""

import contextlib
import re
from pathlib import Path

import re2
from pathspec import GitIgnoreSpec

from desktop_agent.workspace.files.reading import whole_text
from desktop_agent.workspace.text.encoding import mark_undecoded

# Where they disagree, the later one decides.
_NAMES = (".gitignore", ".ignore")
_LARGEST = 100_000


class _FolderRules:
    def __init__(self, folder: Path, lines: list[str]) -> None:
        self.depth = len(folder.parts)
        # In Git, a/** matches what is in the folder a, but not the folder itself.
        lines = [re.sub(r"/\*\*(/?)\s*$", r"/**/*\1", line) for line in lines]
        self._spec = _compiled(lines) or _compiled([line for line in lines if _compiled([line])])

    def verdict(self, relative: str) -> bool | None:
        return self._spec.check_file(mark_undecoded(relative)).include if self._spec else None


class IgnoreFiles:
    """Paths must be asked about from the top down, as this assumes that the folders above one are not ignored."""

    def __init__(self, top: Path) -> None:
        self._top = top
        self._in_force: dict[Path, tuple[_FolderRules, ...]] = {}

    def ignores(self, path: Path, *, folder: bool) -> bool:
        for rules in self._rules(path.parent):
            verdict = rules.verdict("/".join(path.parts[rules.depth :]) + ("/" if folder else ""))
            if verdict is not None:
                return verdict
        return False

    def _rules(self, folder: Path) -> tuple[_FolderRules, ...]:
        """Return the rules that apply in a folder, the nearest first."""
        if folder not in self._in_force:
            above = () if folder in (self._top, folder.parent) else self._rules(folder.parent)
            lines = [line for name in _NAMES for line in _lines(folder / name)]
            self._in_force[folder] = (_FolderRules(folder, lines), *above) if lines else above
        return self._in_force[folder]


def _lines(path: Path) -> list[str]:
    with contextlib.suppress(OSError):
        return (whole_text(path, _LARGEST) or "").splitlines()
    return []


def _compiled(lines: list[str]) -> GitIgnoreSpec | None:
    """Compile rules, or return None if one is not valid. It uses re2, since Python's own engine can hang on a rule."""
    try:
        return GitIgnoreSpec.from_lines(lines, backend="re2")
    except (ValueError, re.error, re2.error):
        return None
