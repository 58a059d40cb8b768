"""What .gitignore and .ignore files leave out, whether or not there is a repository."""

import contextlib
import re
from pathlib import Path

import regex
from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

from desktop_agent.workspace.files.reading import whole_text

# Where they disagree, the later one decides.
_NAMES = (".gitignore", ".ignore")
_LARGEST = 100_000
_SECONDS = 0.5


class _Rules:
    """Those of one folder, as one expression in which the first that matches is the last that was written."""

    def __init__(self, folder: Path, lines: list[str]) -> None:
        self.depth = len(folder.parts)
        rules = [rule for line in reversed(lines) if (rule := _rule(line))]
        self._ignores = [ignores for _, ignores in rules]
        self._expression = regex.compile("|".join(f"({source})" for source, _ in rules) or "(?!)", regex.DOTALL)

    def verdict(self, relative: str) -> bool | None:
        try:
            found = self._expression.fullmatch(relative, timeout=_SECONDS)
        except TimeoutError:
            return None
        return self._ignores[found.lastindex - 1] if found and found.lastindex else None


class IgnoreFiles:
    """Asked from the top down: it takes for granted that the folders above a path are not ignored."""

    def __init__(self, top: Path) -> None:
        self._top = top
        self._in_force: dict[Path, tuple[_Rules, ...]] = {}

    def ignores(self, path: Path, *, folder: bool) -> bool:
        for rules in self._rules(path.parent):
            verdict = rules.verdict("/".join(path.parts[rules.depth :]) + ("/" if folder else ""))
            if verdict is not None:
                return verdict
        return False

    def _rules(self, folder: Path) -> tuple[_Rules, ...]:
        """The nearest first."""
        if folder not in self._in_force:
            above = () if folder in (self._top, folder.parent) else self._rules(folder.parent)
            lines = [line for name in _NAMES for line in _lines(folder / name)]
            self._in_force[folder] = (_Rules(folder, lines), *above) if lines else above
        return self._in_force[folder]


def _lines(path: Path) -> list[str]:
    with contextlib.suppress(OSError):
        return (whole_text(path, _LARGEST) or "").splitlines()
    return []


def _rule(line: str) -> tuple[str, bool] | None:
    """pathspec's expressions also match all that is below a folder. Git's rules do not, which matters for `!`."""
    try:
        source, ignores = GitIgnoreSpecPattern.pattern_to_regex(re.sub(r"/\*\*(/?)\s*$", r"/**/*\1", line))
        if source is None or ignores is None:
            return None
        source = (source if source.startswith("^") else f".*{source}").replace("(?P<ps_d>/)", "/")
        if "[" in line:
            regex.compile(source)
    except (ValueError, regex.error):
        return None
    return source, ignores
