"""This module turns a list of copies into one for each file and folder, and judges both ends of every one."""

import copy as copying
import os
import time
from collections.abc import Sequence, Set
from dataclasses import replace
from pathlib import Path

from desktop_agent.core.protocol.tool import Batch, ToolError
from desktop_agent.workspace.files.reading import WHOLE_FILE_LIMIT, planned_content
from desktop_agent.workspace.files.seen import digest
from desktop_agent.workspace.files.stamps import contents, stamp
from desktop_agent.workspace.files.survey import Survey
from desktop_agent.workspace.files.writing import check_writable
from desktop_agent.workspace.paths.file_errors import below_a_file, changed, explaining_errors, missing
from desktop_agent.workspace.paths.judging import Judge, Places, Target
from desktop_agent.workspace.paths.overlay import Found, Overlay
from .copying import Copy
from .endings import check_ending
from .move_plan import Move
from .patterns import MOST_FILES, too_many


class CopyPlan:
    """All sources are taken as they are before the call, so the order of the copies makes no difference."""

    def __init__(self, batch: Batch, places: Places, survey: Survey, *, may_replace: bool) -> None:
        self.survey = survey
        self.overlay = Overlay.of(batch).draft()
        # The files and folders that were named, and then everything that is copied.
        self.moves: list[Move] = []
        self.copies: list[Copy] = []
        # The links and devices inside folders, as shown.
        self.left_out: list[str] = []
        self.reads_guarded = False
        self._before, self._judge = Overlay.of(batch), Judge(batch, places)
        self._may_replace = may_replace
        self._filled: set[Path] = set()

    def add(self, wanted: Sequence[tuple[str, str]]) -> None:
        for source, target in wanted:
            with self.survey.checking(source):
                self._plan(source, target)

    def without(self, targets: Set[Path]) -> "CopyPlan":
        """Return the plan without these targets, and without the folders that only they needed."""
        files = {each.target.path for each in self.copies if each.found.kind == "file"}
        needed = {folder for path in files - targets for folder in path.parents}
        gone = {*targets, *({folder for path in targets for folder in path.parents} - needed)}
        gone &= {each.target.path for each in self.copies}
        rest = copying.copy(self)
        rest.copies = [each for each in self.copies if gone.isdisjoint((each.target.path, *each.target.path.parents))]
        filled = {folder for path in files for folder in path.parents}
        rest.moves = [
            Move(each.source, each.target, each.found.kind == "folder")
            for each in rest.copies
            if each.target.path not in filled
        ]
        rest.overlay = self._before.draft()
        for each in rest.copies:
            found = Found("file", each.kept, content=each.found.content) if each.kept else each.found
            rest.overlay.will_hold(each.target.path, found)
        return rest

    def _plan(self, source_name: str, target_name: str) -> None:
        source = self._judge.itself(source_name)
        bounds = source.bounds
        if self._is_link(source):
            source = self._judge.followed(source_name)
        if bounds.is_scratch(given := Path(os.path.normpath(source.given))) and not bounds.is_scratch(source.path):
            raise ToolError(f"{bounds.show(given)} is a link. Name the file itself.", code="not_a_file")
        self._note_read(source)
        with explaining_errors(source):
            if not (found := self._before.at(source.path)):
                raise missing(source)
        if found.kind not in ("file", "folder"):
            raise ToolError(f"{source.shown} is a pipe, socket or device, and cannot be copied.", code="not_a_file")
        target = self._target(target_name, source)
        if target.path.is_relative_to(source.path):
            raise ToolError(f"{source.shown} cannot be copied onto or into itself.", code="into_itself")
        self._add(source, found, target)
        with explaining_errors(source):
            check_ending(source, found, target)
        if found.kind == "folder":
            self._add_contents(source, target)
        self.moves.append(Move(source, target, found.kind == "folder"))

    def _is_link(self, target: Target) -> bool:
        try:
            return (found := self._before.at(target.path)) is not None and found.kind == "link"
        except OSError:
            return False

    def _target(self, name: str, source: Target) -> Target:
        target = self._judge.itself(name)
        place = self._judge.followed(name) if self._is_link(target) else target
        if place.read_concerns:
            self.survey.guarded = True
        with explaining_errors(place):
            there = self.overlay.at(place.path)
        if name.endswith(("/", os.sep)) or (there and there.kind == "folder") or place.path == place.bounds.scratch:
            own_name = source.given.name if source.given.name not in ("", "..") else source.path.name
            return self._inside(place, own_name)
        return target

    def _inside(self, folder: Target, *names: str) -> Target:
        return self._judge.at(self.overlay.spelt_in(folder.path, *names), folder.given.joinpath(*names))

    def _add_contents(self, source: Target, target: Target) -> None:
        inside = contents(source.path, self._before, MOST_FILES + 1)
        if len(inside.entries) + len(self.copies) > MOST_FILES + 1:
            raise too_many()
        if not inside.complete:
            raise ToolError(f"The system denies access to part of {source.shown}.", code="permission_denied")
        for path, found in inside.entries.items():
            names = path.parts[len(source.path.parts) :]
            each = self._judge.at(path, source.given.joinpath(*names))
            if found.kind in ("file", "folder"):
                self._note_read(each)
                self._add(each, found, self._inside(target, *names))
            else:
                self.left_out.append(each.shown)

    def _note_read(self, source: Target) -> None:
        waived = {"git", "starts"}
        if source.concerns and source.bounds.is_readable(source.path):
            waived |= {"outside", "private"}
        self.survey.add(replace(source, concerns=source.concerns - waived))
        self.reads_guarded |= bool(source.concerns - waived)

    def _add(self, source: Target, found: Found, target: Target) -> None:
        self.survey.add(target)
        copy = Copy(source, target, found, stamp(source.path, found, self._before))
        with explaining_errors(target):
            if not (there := self.overlay.at(target.path)):
                if self.overlay.nearest_above(target.path)[1].kind != "folder":
                    raise below_a_file(target)
            elif there.kind == found.kind == "folder":
                return
            else:
                self._check_replaceable(copy, there)
                copy = replace(copy, replaces=there, replaced_stamp=stamp(target.path, there, self._before))
        self._filled.add(target.path)
        self.copies.append(copy)
        self.overlay.will_hold(target.path, found)

    def _check_replaceable(self, copy: Copy, there: Found) -> None:
        target = copy.target
        if target.path in self._filled:
            raise ToolError(f"{target.shown} is the target of two copies. A folder's name ends with /.", code="exists")
        if there.kind != "file" or copy.found.kind != "file":
            raise ToolError(f"{target.shown} is a {there.kind} that exists. Choose another name.", code="exists")
        if not self._may_replace:
            raise ToolError(
                f"{target.shown} exists already. Choose another name, or call copy_files with replace=true if the "
                "user wants it replaced.",
                code="exists",
            )
        check_writable(target, self._before)
        if target.bounds.is_scratch(target.path):
            return
        if (known := self._before.seen.digest_of(target.path)) and there.size <= WHOLE_FILE_LIMIT:
            if known != digest(planned_content(target, self._before) or b""):
                raise changed(target)
        elif copy.delivers and copy.found.content is None and copy.found.status and there.status:
            is_draft = copy.found.origin is not None and target.bounds.is_scratch(copy.found.origin)
            if is_draft and copy.found.status.st_mtime_ns < there.status.st_mtime_ns <= time.time_ns():
                raise ToolError(
                    f"{target.shown} was saved after the draft was made, and that work would be lost. "
                    "Make the draft again from the file as it is now.",
                    code="changed",
                )
