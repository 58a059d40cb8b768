"""This module carries out the renames of a plan, and puts them back if one fails."""

import threading
from collections.abc import Sequence
from pathlib import Path

from desktop_agent.core.base.wording import counted
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.workspace.checkpoints.path_text import overlap
from desktop_agent.workspace.files.stamps import still_has
from desktop_agent.workspace.files.writing import parent_folders, remove_if_empty
from desktop_agent.workspace.paths.concerns import some_of
from desktop_agent.workspace.paths.file_errors import explaining_errors
from desktop_agent.workspace.paths.links import check_direct
from .move_plan import Rename
from .single_move import StoppedError, move

# A rename that was made, and the folders that were made for it.
_Done = tuple[Rename, list[Path]]


def carry_out(renames: Sequence[Rename], stop: threading.Event) -> None:
    """Make the renames. If the user stops it, the moves that are complete are kept."""
    done: list[_Done] = []
    try:
        for rename in renames:
            if stop.is_set():
                raise StoppedError
            done.append((rename, _rename(rename, stop)))
    except StoppedError:
        settled = max((index + 1 for index, (rename, _) in enumerate(done) if rename.settles), default=0)
        _put_back(done[settled:])
        raise ToolError("The moves were stopped part of the way.", code="stopped") from None
    except ToolError as error:
        if stuck := _put_back(done):
            outcome = f"The earlier moves were put back, except these. Tell the user: {some_of(stuck, 30)}."
        else:
            earlier = counted(len({rename.subject for rename, _ in done}), "earlier move")
            outcome = f"The {earlier} had to be put back, so nothing was moved." if done else "Nothing was moved."
        raise ToolError(f"{error} {outcome}", code=error.code) from error


def _rename(rename: Rename, stop: threading.Event) -> list[Path]:
    subject = rename.subject
    with explaining_errors(subject):
        for path in (rename.source, rename.target):
            check_direct(path.parent, subject.bounds.show(path))
        if not still_has(rename.source, rename.stamp):
            raise ToolError(f"{subject.shown} has changed since the moves were planned. Look again.", code="changed")
        try:
            with parent_folders(rename.target) as made:
                move(rename.source, rename.target, stop)
        except FileExistsError:
            shown = subject.bounds.show(rename.target)
            raise ToolError(f"{shown} has just been taken, and nothing is ever overwritten.", code="exists") from None
    return made


def _put_back(done: list[_Done]) -> list[str]:
    """Reverse the renames, and say where the files are that could not go back."""
    stuck: list[Rename] = []
    for rename, made in reversed(done):
        # With a later rename still in force, what is at this target may be another file.
        if overlap([str(rename.target)], (str(path) for later in stuck for path in (later.source, later.target))):
            stuck.append(rename)
            continue
        try:
            move(rename.target, rename.source)
        except OSError:
            stuck.append(rename)
        remove_if_empty(made)
    latest = {rename.subject: rename.target for rename in reversed(stuck)}
    return [f"{subject.shown} is now {subject.bounds.show(path)}" for subject, path in latest.items()]
