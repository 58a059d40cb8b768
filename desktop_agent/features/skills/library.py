"""The library knows all the skills that a session can use, as they are on disk now."""

import re
import threading
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from typing import get_args

from desktop_agent.config.directories import Directories
from desktop_agent.config.settings_store import SettingsStore
from desktop_agent.core.base.bundled import SKILLS
from desktop_agent.core.base.wording import printable
from desktop_agent.core.protocol.events import Note
from desktop_agent.workspace.commands.sandbox.links import real
from desktop_agent.workspace.orders.memory import Memories
from desktop_agent.workspace.orders.order_files import SKILL_FOLDERS, order_content
from desktop_agent.workspace.orders.unconfirmed import Order, Unconfirmed, UnconfirmedError
from . import notes
from .environments import Environments
from .finding import Finder, Loaded
from .skill import Problem, Scan, Skill, SkillError, Source

_RANKS = {source: rank for rank, source in enumerate(get_args(Source))}
_INVOCATION = re.compile(r"\s*/([\w-]+)[,:.]?(?=\s|$)")
_UNCONFIRMED = (
    "A command changed this skill, so it is not used until you accept the change. "
    "Press Read above the message box, or run “desktop-agent instructions”."
)


class SkillLibrary:
    """The library's methods block, and may be called from any thread."""

    def __init__(self, directories: Directories, settings: SettingsStore, extra: tuple[Path, ...] = ()) -> None:
        self.environments = Environments(directories.data / "skill-environments")
        self.own_folder = directories.skills
        self._unconfirmed = Unconfirmed(Memories(directories.data / "memory"))
        self._directories, self._settings, self._extra = directories, settings, extra
        self._known: dict[str, Loaded] = {}
        self._shared: tuple[Skill, ...] | None = None
        self._readable: tuple[tuple[Skill, ...], frozenset[Path]] | None = None
        self._publishing = threading.Lock()

    def scan(self, workspace: Path | None) -> Scan:
        settings, finder = self._settings.current, self._search_shared()
        off = set(settings.disabled_skills)
        with self._publishing:
            self._shared = tuple([skill for skill in finder.skills if skill.name not in off])
        if workspace and settings.trusted_workspaces.get(str(real(workspace))):
            _search_workspace(finder, workspace)
        winners: dict[str, Skill] = {}
        for skill in sorted(self._confirmed(finder), key=lambda skill: _RANKS[skill.source]):
            winner = winners.setdefault(skill.name, skill)
            if winner is not skill and skill.source != "bundled":
                finder.failures.append(Problem(skill.file, f"The name {skill.name} is taken by {winner.file}."))
        by_name = [winners[name] for name in sorted(winners)]
        return Scan(
            skills=tuple([skill for skill in by_name if skill.name not in off]),
            disabled=tuple([skill for skill in by_name if skill.name in off]),
            failures=tuple(finder.failures),
            warnings=tuple(finder.warnings),
        )

    def awaiting_trust(self, workspace: Path) -> list[Skill]:
        """List the workspace's own skills, if the user has not yet said whether to use them."""
        if str(real(workspace)) in self._settings.current.trusted_workspaces:
            return []
        if not any((workspace / name).is_dir() for name in SKILL_FOLDERS):
            return []
        finder = self._search_shared()
        _search_workspace(finder, workspace)
        return [skill for skill in finder.skills if skill.source == "workspace"]

    def unconfirmed_orders(self, workspace: Path | None) -> list[Order]:
        """List the standing orders of every kind that wait for the user here, or raise UnconfirmedError."""
        self.scan(None)
        return self._unconfirmed.waiting(real(workspace) if workspace else None, self.readable_folders())

    def readable_folders(self) -> Collection[Path]:
        """Name the skills' folders as of the last scan, except a workspace's own, which only its sessions may read."""
        if self._shared is None:
            # A command that is approved in a new process runs before anything else has asked for skills.
            self.scan(None)
        with self._publishing:
            shared = self._shared or ()
            if not self._readable or self._readable[0] != shared:
                self._readable = shared, self._folders_of(shared)
            return self._readable[1]

    def catalogue(self, workspace: Path | None, window: int) -> str:
        offered = [skill for skill in self.scan(workspace).skills if not skill.manual]
        # The bundled ones are few, and should not be what hundreds of others push out.
        offered.sort(key=lambda skill: (skill.source not in ("bundled", "workspace"), _RANKS[skill.source]))
        return notes.catalogue(offered, window)

    def find(self, name: str, workspace: Path | None) -> Skill:
        name, scan = name.strip().removeprefix("/"), self.scan(workspace)
        if skill := scan.named(name):
            return skill
        if any(skill.name == name for skill in scan.disabled):
            raise SkillError(f"The skill {name} is switched off in Settings, Skills.")
        if failure := next((problem for problem in scan.failures if problem.file.parent.name == name), None):
            raise SkillError(f"The skill {printable(name)} did not load. {failure}")
        near = get_close_matches(name[:100], [skill.name for skill in scan.skills])
        hint = f" Did you mean {' or '.join(near)}?" if near else ""
        raise SkillError(f"There is no skill named {printable(name[:100])}.{hint}")

    def instructions(self, skill: Skill) -> str:
        try:
            return notes.instructions(skill, self.environments.python_of(skill))
        except SkillError as error:
            raise SkillError(str(Problem(skill.file, str(error)))) from error

    def activation(self, name: str, workspace: Path | None, window: int) -> Note:
        skill = self.find(name, workspace)
        return notes.standing_note(skill, self.instructions(skill), window)

    def invoked(self, text: str, workspace: Path | None) -> list[str]:
        """List the skills that a message names with /name at its start."""
        names: dict[str, None] = {}
        word = _INVOCATION.match(text)
        scan = self.scan(workspace) if word else Scan()
        while word and (skill := scan.named(word[1])):
            names[skill.name] = None
            word = _INVOCATION.match(text, word.end())
        return list(names)

    def _confirmed(self, finder: Finder) -> list[Skill]:
        """Leave out, as failures, the skills in which a command changed a file that the user has not accepted."""
        try:
            held = self._unconfirmed.held()
        except UnconfirmedError as error:
            finder.failures.append(Problem(self._unconfirmed.path, str(error)))
            return [skill for skill in finder.skills if skill.source == "bundled"]
        if not held:
            return finder.skills
        changed = {folder for path in held.files() for folder in (real(path.parent) / path.name).parents}
        confirmed = []
        for skill in finder.skills:
            if skill.folder in changed or held.has(skill.file, order_content(skill.file)):
                finder.failures.append(Problem(skill.file, _UNCONFIRMED))
            else:
                confirmed.append(skill)
        return confirmed

    def _search_shared(self) -> Finder:
        finder = Finder(self._known)
        for folder in self._extra:
            finder.search(folder.absolute(), "option")
        finder.search(self._directories.skills, "user")
        for name in self._settings.current.skill_folders:
            finder.search(Path(name).expanduser().absolute(), "added")
        finder.search(SKILLS, "bundled")
        return finder

    def _folders_of(self, skills: tuple[Skill, ...]) -> frozenset[Path]:
        own = self._directories
        # These are shown whole, because the sandbox pays for each folder.
        roots = [real(own.skills), real(SKILLS), real(self.environments.folder)]
        folders = {*roots, *(s.folder for s in skills if not any(s.file.is_relative_to(root) for root in roots))}
        # A stray SKILL.md must not open up the home folder.
        guarded = [real(folder) for folder in (Path.home(), own.config, own.data, own.cache, own.logs)]
        return frozenset(folders - {above for folder in guarded for above in (folder, *folder.parents)})


def _search_workspace(finder: Finder, workspace: Path) -> None:
    workspace = real(workspace)
    for name in SKILL_FOLDERS:
        finder.search(workspace / name, "workspace", fence=workspace)
