"""This module keeps the drafts that are to be delivered out of the reach of commands, and previews them from there."""

import contextlib
import hashlib
import shutil
from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter

from desktop_agent.core.base.atomic import replace_file
from desktop_agent.core.base.threads import abandoned
from desktop_agent.core.protocol.previews import Diff, NewVersion
from desktop_agent.core.protocol.tool import Batch, ToolError
from desktop_agent.documents.document import COMPARED_SUFFIXES, LARGEST_FILE
from desktop_agent.documents.previewing import diff_of
from desktop_agent.workspace.files.drafts import drafts_folder
from desktop_agent.workspace.files.reading import WHOLE_FILE_LIMIT
from desktop_agent.workspace.files.seen import digest
from desktop_agent.workspace.moving.copying import Copy, open_source, pour, temporary_name
from desktop_agent.workspace.moving.single_move import StoppedError
from desktop_agent.workspace.paths.file_errors import explaining_errors
from desktop_agent.workspace.paths.judging import Target
from desktop_agent.workspace.paths.overlay import Found

_MOST_COMPARED = 20
_DIFF: TypeAdapter[Diff | None] = TypeAdapter(Diff | None)


class Deliveries:
    """These are the files of one call, each named by its digest."""

    def __init__(self, batch: Batch, call: object) -> None:
        self._folder = drafts_folder(batch, ascii(call))
        self._compared = 0

    def hold(self, copy: Copy) -> tuple[Copy, NewVersion]:
        """Return the copy as it is to be made, and what the approval shows of it."""
        target, there = copy.target, copy.replaces
        if copy.delivers:
            after, known = self._keep(copy.source, copy.found, "after", target.path.suffix)
            copy = replace(copy, kept=after, digest=known)
        elif copy.found.size <= LARGEST_FILE and self._may_show(copy.source, copy.found):
            after, _ = self._keep(copy.source, copy.found, "after", target.path.suffix)
        else:
            source, present = str(copy.found.origin or copy.source.path), str(target.path) if there else ""
            notes: tuple[str, ...] = (f"It is a copy of {copy.source.shown}.",)
            return copy, NewVersion(path=target.shown, size=copy.found.size, after=source, before=present, notes=notes)
        before, diff = None, None
        if there and there.size <= LARGEST_FILE and self._may_show(target, there):
            before, _ = self._keep(target, there, "before", target.path.suffix)
        # What an Office file would lose must be said however many files there are.
        is_wanted = self._compared < _MOST_COMPARED or (before and target.path.suffix.lower() in COMPARED_SUFFIXES)
        if is_wanted and (before or not there) and self._may_show(copy.source, copy.found):
            self._compared += 1
            diff = self._diff(before, after, target.shown)
        lines = diff.text.splitlines() if diff and before else []
        notes = tuple(line for line in lines if line.startswith("Gone from the file:"))
        if diff and notes:
            text = "".join(f"{line}\n" for line in lines if line not in notes)
            diff = replace(diff, text=text, notes=tuple(note for note in diff.notes if note not in notes))
        if there and not diff:
            notes = ("It replaces the file that is there. Their contents were not compared.",)
        size, present = after.stat().st_size, str(before or target.path) if there else ""
        return copy, NewVersion(path=target.shown, size=size, after=str(after), before=present, diff=diff, notes=notes)

    def remove(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    @staticmethod
    def _may_show(file: Target, found: Found) -> bool:
        """Tell whether its words may go into the journal, as those of a preview do."""
        return not file.bounds.is_sensitive(found.origin or file.path)

    def _keep(self, file: Target, found: Found, label: str, suffix: str) -> tuple[Path, str]:
        with explaining_errors(file), open_source(file, found) as source:
            known = hashlib.file_digest(source, "sha256").hexdigest()  # type: ignore[call-overload]
            if not (self._folder / f"{label}-{known}{suffix}").exists():
                self._folder.mkdir(parents=True, exist_ok=True)
                source.seek(0)
                try:
                    known = pour(source, part := temporary_name(self._folder), 0o600, abandoned())
                except StoppedError:
                    raise ToolError("It was stopped.", code="stopped") from None
                part.replace(self._folder / f"{label}-{known}{suffix}")
        return self._folder / f"{label}-{known}{suffix}", known

    def _diff(self, before: Path | None, after: Path, shown: str) -> Diff | None:
        """Compare only once, since a formula such as NOW would give another preview and so void the approval."""
        if max(path.stat().st_size for path in (before, after) if path) > WHOLE_FILE_LIMIT:
            return None
        saved = self._folder / f"{digest(ascii((before, after, shown)).encode())}.diff"
        with contextlib.suppress(OSError, ValueError):
            return _DIFF.validate_json(saved.read_bytes())
        diff = diff_of(before.read_bytes() if before else None, after.read_bytes(), shown)
        replace_file(saved, _DIFF.dump_json(diff))
        return diff
