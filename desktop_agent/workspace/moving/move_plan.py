"""This module turns a list of moves into renames, by trying them on a draft of the overlay.

Moves happen in the order given. Where a target is yet to be moved away itself, as in a chain or a swap, it is first
set aside under a temporary name.
"""

import os
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from desktop_agent.core.protocol.tool import Batch, ToolError
from desktop_agent.workspace.files.stamps import stamp
from desktop_agent.workspace.files.survey import Survey
from desktop_agent.workspace.paths.file_errors import below_a_file, explaining_errors
from desktop_agent.workspace.paths.judging import Judge, Places, Target
from desktop_agent.workspace.paths.overlay import Found, Overlay
from .endings import check_ending


@dataclass(frozen=True)
class Rename:
    source: Path
    target: Path
    stamp: str
    # The file as the model named it, for errors.
    subject: Target
    # Nothing is left under a temporary name after it, so the plan can be stopped here.
    settles: bool


@dataclass(frozen=True)
class Move:
    source: Target
    target: Target
    folder: bool
    # Its source was set aside, because an earlier move takes that name.
    made_way: bool = False


class MovePlan:
    def __init__(self, wanted: Sequence[tuple[str, str]], batch: Batch, places: Places, survey: Survey) -> None:
        self.overlay = Overlay.of(batch).draft()
        self.survey = survey
        self.moves: list[Move] = []
        self.renames: list[Rename] = []
        self.seen: dict[str, str] = {}
        self._wanted = wanted
        self._judge = Judge(batch, places, self.overlay)
        # The moves yet to come, by where their sources are now.
        self._pending: dict[Path, deque[int]] = {}
        # By move: its source, its temporary name, and the entries of `seen` under that name.
        self._aside: dict[int, tuple[Target, Path, dict[str, str]]] = {}
        self._filled: set[Path] = set()

        sources = [self._queue_source(index) for index in range(len(wanted))]
        for index, source in enumerate(sources):
            if source:
                self._pending[source.path].popleft()
                self._plan(index)

    def _queue_source(self, index: int) -> Target | None:
        with self.survey.checking(self._wanted[index][0]):
            source = self._judge.itself(self._wanted[index][0])
            self._pending.setdefault(source.path, deque()).append(index)
            return source
        return None

    def _plan(self, index: int) -> None:
        source_name, target_name = self._wanted[index]
        source = found = None
        with self.survey.checking(source_name):
            if index in self._aside:
                source, place, _ = self._aside[index]
                found = self._still_there(place, source)
            else:
                # Judged anew, because after the moves so far its path may lead elsewhere.
                source = self._judge.itself(source_name)
                self.survey.add(source)
                found = self.survey.removable(source, self.overlay)
        if source and found:
            with self.survey.checking(target_name):
                self._place(index, source, found, self._target(target_name, source, found))

    def _target(self, name: str, source: Target, found: Found) -> Target:
        target = self._judge.itself(name)
        if not name.endswith(("/", os.sep)) and not self._means_into(name, target, source, found):
            # Spelt as given, also where something spelt otherwise is there now.
            return self._judge.at(target.path.with_name(target.given.name), target.given)
        folder = self._judge.followed(name)
        return self._judge.at(folder.path / source.path.name, folder.given / source.path.name)

    def _means_into(self, name: str, target: Target, source: Target, found: Found) -> bool:
        if target.given.name in ("", ".."):
            return True
        if target.path == source.path:
            return False
        try:
            there = self.overlay.at(target.path)
            if there and there.kind == "link":
                there = self.overlay.at(self._judge.followed(name).path)
        except (OSError, ToolError):
            return False
        if there is None or there.kind != "folder":
            return False
        if (leaving := self._leaving(target.path)) is None:
            return True
        # A folder takes over the name of one that leaves. A file goes inside it, unless the two are swapped.
        return found.kind != "folder" and self._judge.itself(self._wanted[leaving][1]).path != source.path

    def _leaving(self, path: Path) -> int | None:
        """Return the index of the later move that takes away what is at this path now."""
        coming = self._pending.get(path)
        return coming[0] if coming and path not in self._filled and coming[0] not in self._aside else None

    def _place(self, index: int, source: Target, found: Found, target: Target) -> None:
        self.survey.add(target)
        if (is_draft := target.bounds.is_scratch(target.path)) != source.bounds.is_scratch(source.path):
            raise _across_scratch(source, into=is_draft)
        with explaining_errors(source):
            check_ending(source, found, target)
        aside = index in self._aside
        if not aside and str(source.path) == str(target.path):
            return
        inside = not aside and source.path in target.path.parents
        if inside and found.kind == "folder":
            raise ToolError(f"The folder {source.shown} cannot go into itself.", code="into_itself")

        with explaining_errors(target):
            taken = self.overlay.spelt_in(target.path.parent, target.path.name)
            if inside or (not aside and taken == source.path):
                # It is in its own way: only the letter case changes, or a folder is to have its name.
                self._set_aside(index, source)
            elif self.overlay.at(taken):
                if (leaving := self._leaving(taken)) is None:
                    raise self._taken(target, taken)
                blocker = self._judge.itself(self._wanted[leaving][0])
                self.survey.add(blocker)
                self.survey.removable(blocker, self.overlay)
                self._set_aside(leaving, blocker)
            elif self.overlay.nearest_above(target.path)[1].kind != "folder":
                raise below_a_file(target)

            place = source.path
            seen_while_aside: dict[str, str] = {}
            if index in self._aside:
                _, place, seen_while_aside = self._aside.pop(index)
            else:
                self._look_inside(source, found)
            self.seen.update(self._rename(place, target.path, source, settles=not self._aside))
            self.overlay.seen.forget(seen_while_aside)
        self._filled.add(target.path)
        self.moves.append(Move(source, target, found.kind == "folder", made_way=aside))

    def _set_aside(self, index: int, source: Target) -> None:
        self._look_inside(source, self._still_there(source.path, source))
        names = (source.path.with_name(f"{source.path.name[:50]}.moving-{number}") for number in count(1))
        place = next(name for name in names if not self.overlay.at(name))
        self._aside[index] = (source, place, self._rename(source.path, place, source, settles=False))

    def _look_inside(self, source: Target, found: Found) -> None:
        if found.kind == "folder":
            self.survey.look_inside(source, self.overlay, git=False)

    def _rename(self, source: Path, target: Path, subject: Target, *, settles: bool) -> dict[str, str]:
        found = self._still_there(source, subject)
        self.renames.append(Rename(source, target, stamp(source, found, self.overlay), subject, settles))
        seen = self.overlay.seen.after_move(source, target, folder=found.kind == "folder")
        self.overlay.seen.update(seen)
        self.overlay.will_move(source, target)
        self._filled.discard(source)
        if found.kind != "file":
            self._judge.forget_folders()
        return seen

    def _still_there(self, place: Path, subject: Target) -> Found:
        if found := self.overlay.at(place):
            return found
        raise ToolError(f"{subject.shown} has left with its folder by then. Change the order.", code="not_found")

    def _taken(self, target: Target, taken: Path) -> ToolError:
        if taken in self._filled:
            fault = "is the target of two moves. If it is meant as a folder, end it with /."
        else:
            fault = "already exists, and nothing is ever overwritten. Choose another name."
        return ToolError(f"{target.shown} {fault}", code="exists")


def _across_scratch(source: Target, *, into: bool) -> ToolError:
    if into:
        fault = "would be lost in the scratch folder, which is cleared away later. Use copy_files to work on a copy."
    else:
        fault = "is a draft. Deliver it with copy_files, apart from the other moves."
    return ToolError(f"{source.shown} {fault}", code="scratch")
