import os
import re
from collections import deque
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.workspace.paths.secret_files import holds_secrets
from desktop_agent.workspace.paths.systems import is_link
from .front_matter import read_skill
from .skill import DESCRIPTION_LIMIT, FILE_NAME, STANDARD_NAME, Problem, Skill, SkillError, Source

MOST_FOLDERS = 10_000
DEEPEST = 8
SKIPPED = frozenset({".git", ".hg", ".svn", "node_modules", "__pycache__", ".venv", "venv", "__MACOSX"})
# A SKILL.md in these parts of a skill is an example or a template.
_SKIPPED_IN_A_SKILL = SKIPPED | {"scripts", "references", "assets", "templates", "examples"}
_FILE_NAME = FILE_NAME.lower()


@dataclass(frozen=True)
class Loaded:
    stamp: tuple[object, ...]
    skill: Skill | None
    problems: tuple[Problem, ...]


class Finder:
    """A finder serves one scan. Its paths are strings, since making a Path costs as much as reading a small file."""

    def __init__(self, known: dict[str, Loaded]) -> None:
        """Start a scan. `known` is kept between scans, so that only what has changed is read again."""
        self.skills: list[Skill] = []
        self.failures: list[Problem] = []
        self.warnings: list[Problem] = []
        self._known = known
        self._seen: set[str] = set()

    def search(self, root: Path, source: Source, fence: Path | None = None) -> None:
        """Collect the skills below `root`, following no link out of the `fence` folder."""
        if not os.path.lexists(root):
            if source in ("option", "added"):
                self._fail(root, "This folder is not there.")
            return
        start = self._followed(str(root), fence)
        waiting = deque([(start, 0)] if start else [])
        # A folder that is only reached by a link comes last, so that the limits cost what lies far away.
        linked: deque[tuple[str, int]] = deque()
        for _ in range(MOST_FOLDERS):
            if not (waiting or linked):
                return
            folder, depth = (waiting or linked).popleft()
            if folder in self._seen:
                continue
            self._seen.add(folder)
            for entry in self._look_in(folder, source, fence):
                if depth == DEEPEST:
                    break
                if not _is_link(entry):
                    waiting.append((entry.path, depth + 1))
                elif target := self._followed(entry.path, fence):
                    linked.append((target, depth + 1))
        self._fail(root, f"The search ended after {MOST_FOLDERS:,} folders. Choose a folder that holds only skills.")

    def _look_in(self, folder: str, source: Source, fence: Path | None) -> list[os.DirEntry[str]]:
        """Load the skill that is here, and return where more might be."""
        try:
            with os.scandir(folder) as scan:
                entries = sorted(scan, key=lambda entry: entry.name)
            file = next((entry for entry in entries if entry.name.lower() == _FILE_NAME), None)
            if not file:
                for entry in entries:
                    if entry.name.lower() == f"{_FILE_NAME}.txt":
                        self._fail(entry.path, f"Its name must be {FILE_NAME}. Take off the .txt.")
                return [e for e in entries if e.name not in SKIPPED and (e.is_symlink() or e.is_dir())]
            self._load(file, source, fence)
            return [e for e in entries if e.name not in _SKIPPED_IN_A_SKILL and e.is_dir(follow_symlinks=False)]
        except NotADirectoryError:
            return []
        except OSError as error:
            self._fail(folder, f"It could not be read: {error.strerror or error}.")
            return []

    def _followed(self, path: str, fence: Path | None) -> str | None:
        try:
            target = os.path.realpath(path, strict=True)
        except FileNotFoundError:
            self._fail(path, "This link leads to nothing. Remove it, or put back what it led to.")
        except OSError as error:
            self._fail(path, f"This link goes round in a circle, or cannot be followed: {error.strerror or error}.")
        else:
            if target in self._seen:
                if path.startswith(target + os.sep):
                    self._fail(path, "This link leads back to a folder that holds it.")
            elif fence and not Path(target).is_relative_to(fence):
                self._fail(
                    path, f"It leads out of the workspace, to {target}. To use that, add it in Settings, Skills."
                )
            elif fence and holds_secrets(Path(target), fence):
                self._fail(path, "It leads to something that may hold passwords or keys.")
            else:
                return target
        return None

    def _load(self, file: os.DirEntry[str], source: Source, fence: Path | None) -> None:
        if file.is_symlink() and not self._followed(file.path, fence):
            return
        status = file.stat()
        stamp = (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino, source)
        loaded = self._known.get(file.path)
        # A failure may pass, as when another program was holding the file.
        if not loaded or loaded.stamp != stamp or not loaded.skill:
            loaded = self._known[file.path] = Loaded(stamp, *_read(file.path, source))
        if loaded.skill:
            self.skills.append(loaded.skill)
        (self.warnings if loaded.skill else self.failures).extend(loaded.problems)

    def _fail(self, path: str | Path, reason: str) -> None:
        self.failures.append(Problem(Path(path), reason))


def _is_link(entry: os.DirEntry[str]) -> bool:
    # On Windows a junction is no symlink, and the status comes free with the entry.
    return is_link(entry.stat(follow_symlinks=False)) if os.name == "nt" else entry.is_symlink()


def _read(path: str, source: Source) -> tuple[Skill | None, tuple[Problem, ...]]:
    file = Path(path)
    try:
        fields, _ = read_skill(path)
    except SkillError as error:
        return None, (Problem(file, str(error)),)
    folder, description = path.rsplit(os.sep, 2)[-2], fields["description"]
    name = given = fields.get("name", "")
    faults = []
    if not STANDARD_NAME.fullmatch(given):
        # It must be one word, to follow a slash.
        name = _as_word(given) or _as_word(folder) or "skill"
        faults.append(
            f"The name “{given[:80]}” should be up to 64 lower-case letters, digits and hyphens. It is used as {name}."
            if given
            else f"It has no name, so it is called {name}, after its folder."
        )
    elif name != folder:
        faults.append(f"The skill {name} is in a folder with another name, which other agents may refuse.")
    if len(description) > DESCRIPTION_LIMIT:
        faults.append(
            f"The description of {name} has {len(description):,} characters. "
            f"The model sees at most {DESCRIPTION_LIMIT:,} of them."
        )
    manual = fields.get("disable-model-invocation", "").lower() in ("true", "yes")
    return Skill(name, description, file, source, manual), tuple([Problem(file, fault) for fault in faults])


def _as_word(text: str) -> str:
    return re.sub(r"\W+", "-", text.lower())[:64].strip("-")
