"""This module turns sources such as `*.pdf` and targets such as `{kind}/` into one source and target for each file."""

import contextlib
import fnmatch
import os
import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path, PurePath

from desktop_agent.core.protocol.tool import Batch, ToolError
from desktop_agent.workspace.files.survey import Survey
from desktop_agent.workspace.paths.file_errors import explaining_errors, missing
from desktop_agent.workspace.paths.judging import Judge, Places, Target
from desktop_agent.workspace.paths.letter_case import folded
from desktop_agent.workspace.paths.overlay import Found, Overlay
from desktop_agent.workspace.search.patterns import composed
from .loose_files import PROJECT_MARKS, kind_name, reason_to_leave

MOST_FILES = 20_000
_WILD = re.compile(r"[*?]")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_CHOICES = re.compile(r"\{([^{}]*,[^{}]*)\}")
_ENDING = re.compile(r"(?<=.)(\.tar)?\.[^.]+$|$", re.IGNORECASE)


def too_many() -> ToolError:
    return ToolError(f"One call takes up to {MOST_FILES:,} files. Do it in several calls.", code="too_large")


class Expansion:
    """This holds the pairs that a call's entries stand for. Faults go to the survey."""

    def __init__(self, batch: Batch, places: Places, survey: Survey, *, moving: bool, replace: bool = False) -> None:
        self.pairs: list[tuple[str, str]] = []
        # The reason for each file, as shown, that a pattern matched and left alone.
        self.left: dict[str, str] = {}
        self.warnings: dict[str, None] = {}
        self.unmatched: list[str] = []
        # The targets that were given a number.
        self.numbered: set[Path] = set()
        # Whether there are pairs that the model did not spell out.
        self.computed = False
        self._judge, self._overlay, self._survey = Judge(batch, places), Overlay.of(batch), survey
        self._moving, self._replace = moving, replace
        self._claimed: set[Path] = set()
        self._listings: dict[Path, dict[str, str]] = {}
        self._folders: dict[str, Target] = {}
        # By folder and folded name: the names given out so far, each with the last number tried for it.
        self._given: dict[tuple[Path, str], int] = {}

    def add(self, entries: Sequence[tuple[str, str]], listed: Sequence[tuple[str, str]] = ()) -> None:
        """Take the model's own entries, and those `listed` in a plan file, which are never patterns."""
        literal = [self._is_literal(source) for source, _ in entries]
        self.computed = bool(listed) or not all(literal)
        named = [entry for entry, is_literal in zip(entries, literal, strict=True) if is_literal]
        if self.computed:
            for source, _ in (*named, *listed):
                with contextlib.suppress(ToolError):
                    self._claimed.add(self._judge.itself(source).path)
            for source, target in named:
                with contextlib.suppress(ToolError, OSError):
                    folder, name = self._place_of(source, target)
                    self._given[folder.path, folded(name)] = 1
        leaving = set(self._claimed) if self._moving else set()
        for (source, target), is_literal in zip(entries, literal, strict=True):
            with self._survey.checking(source):
                if is_literal:
                    self.pairs.append((source, self._filled_for(source, target)))
                else:
                    self._expand(source, target)
        for source, target in listed:
            with self._survey.checking(source), explaining_errors(self._judge.itself(source)):
                folder, name = self._place_of(source, target)
                self._pair(source, self._judge.itself(source).path, folder, name, leaving)
        if len(self.pairs) > MOST_FILES:
            raise too_many()

    def _is_literal(self, source: str) -> bool:
        if not _WILD.search(source):
            return True
        with contextlib.suppress(ToolError, OSError):
            target = self._judge.itself(source)
            return self._overlay.at(target.path) is not None
        return False

    def _filled_for(self, source: str, target: str) -> str:
        if not any(name in ("kind", "year", "month", "ext") for name in _PLACEHOLDER.findall(target)):
            return target
        file = self._judge.itself(source)
        with explaining_errors(file):
            found = self._overlay.at(file.path)
        return _filled(target, file.path.name, found) if found else target

    def _place_of(self, source: str, target: str) -> tuple[Target, str]:
        found = self._overlay.at((place := self._judge.itself(target)).path)
        if target.endswith(("/", os.sep)) or (found and found.kind == "folder"):
            return self._folder(target), PurePath(source).name
        return self._folder(str(place.given.parent)), place.given.name

    def _expand(self, source: str, target: str) -> None:
        above, pattern = os.path.split(source)
        if _WILD.search(target) or (_WILD.search(above) and not self._is_literal(above)) or not pattern:
            raise ToolError(
                f"{source}: * and ? work only in a source's last name, match only files, and take a folder as target. "
                "Give one entry for each folder, or have a script write a plan file.",
                code="invalid_arguments",
            )
        folder = self._judge.followed(above or ".")
        if folder.read_concerns:
            self._survey.add(folder)
        matches = name_matcher(pattern)
        with explaining_errors(folder):
            if not self._overlay.at(folder.path):
                raise missing(folder)
            names = self._overlay.names_in(folder.path)
            files = {name: self._overlay.at(folder.path / name) for name in names if matches.match(composed(name))}
        beside = {name.casefold() for name in names}
        if self._moving and beside & PROJECT_MARKS:
            self._mind_project(folder, pattern)
        if not any(found and found.kind != "folder" for found in files.values()):
            self.unmatched.append(source)
        for name, found in files.items():
            if not found or found.kind == "folder" or (path := folder.path / name) in self._claimed:
                continue
            if reason := reason_to_leave(name, found, beside, moving=self._moving):
                self.left[folder.bounds.show(path)] = reason
                continue
            if (ending := PurePath(name).suffix.lower()) and target.lower().endswith((ending, "." + "{ext}")):
                raise ToolError(f"The target of {source} must be a folder. End it with /.", code="invalid_arguments")
            self._claimed.add(path)
            into = self._folder(_filled(target, name, found), adapt=bool(_PLACEHOLDER.search(target)))
            self._pair(str(folder.given / name), path, into, name, set())
            if len(self.pairs) > MOST_FILES:
                raise too_many()

    def _mind_project(self, folder: Target, pattern: str) -> None:
        words = f"Programs may depend on where the files in {folder.shown} are, since it looks like a software project."
        if not pattern.strip("*?."):
            raise ToolError(f"{words} Ask the user first, then use narrower patterns.", code="is_project")
        self.warnings[words] = None

    def _folder(self, name: str, *, adapt: bool = False) -> Target:
        if name not in self._folders:
            folder = self._judge.followed(name)
            self._folders[name] = self._judge.followed(str(self._adapted(folder.path))) if adapt else folder
        return self._folders[name]

    def _adapted(self, path: Path) -> Path:
        """Use a folder that is there in other letter case, and go round a file that has the folder's name."""
        with contextlib.suppress(OSError):
            if path == path.parent or ((found := self._overlay.at(path)) and found.kind == "folder"):
                return path
            parent = self._adapted(path.parent)
            there = parent / self._listing(parent).get(folded(path.name), path.name)
            found = self._overlay.at(there)
            return parent / f"{path.name} files" if found and found.kind == "file" else there
        return path

    def _listing(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            self._listings[folder] = {}
            with contextlib.suppress(OSError):
                self._listings[folder] = {folded(name): name for name in self._overlay.names_in(folder)}
        return self._listings[folder]

    def _pair(self, source: str, path: Path, folder: Target, name: str, leaving: set[Path]) -> None:
        """Add a pair, with a number in the name if that is taken."""
        there = {} if self._replace else self._listing(folder.path)

        def is_taken(name: str) -> bool:
            key = folded(name)
            return (folder.path, key) in self._given or (key in there and folder.path / there[key] not in leaving)

        free, number = name, self._given.get((folder.path, folded(name)), 1)
        if not (self._moving and folder.path / name == path):
            cut = ending.start() if (ending := _ENDING.search(name)) else len(name)
            while is_taken(free):
                number += 1
                free = f"{name[:cut]} ({number}){name[cut:]}"
        self._given[folder.path, folded(free)] = 1
        self._given[folder.path, folded(name)] = number
        if free != name:
            self.numbered.add(folder.path / free)
        self.pairs.append((source, str(folder.given / free)))


def name_matcher(pattern: str) -> re.Pattern[str]:
    """Match names in any letter case. Square brackets are common in names, so they stand for themselves."""
    before, *rest = _CHOICES.split(composed(pattern).replace("[", "[[]"), maxsplit=1)
    globs = [before + choice.strip() + rest[1] for choice in rest[0].split(",")] if rest else [before]
    return re.compile("|".join(map(fnmatch.translate, globs)), re.IGNORECASE)


def _filled(target: str, name: str, found: Found) -> str:
    changed = datetime.fromtimestamp(max(found.status.st_mtime, 86_400)) if found.status else datetime.now()
    ending = PurePath(name).suffix[1:].lower()
    values = {
        "kind": kind_name(name),
        "year": f"{changed:%Y}",
        "month": f"{changed:%m}",
        "ext": ending if re.fullmatch(r"[a-z0-9]{1,10}", ending) else "other",
    }
    if unknown := set(_PLACEHOLDER.findall(target)) - values.keys():
        raise ToolError(
            f"A target can hold {{kind}}, {{year}}, {{month}} and {{ext}}, but not {{{min(unknown)}}}. "
            "For other names, have a script write a plan file.",
            code="invalid_arguments",
        )
    return _PLACEHOLDER.sub(lambda match: values[match[1]], target)
