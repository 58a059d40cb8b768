import shutil
import threading
from collections.abc import Set
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from pydantic import ConfigDict, Field

from desktop_agent.core.base.wording import byte_size
from desktop_agent.core.protocol.arguments import AS_LIST, LenientArguments, at_most
from desktop_agent.core.protocol.checkpoints import Reach
from desktop_agent.core.protocol.previews import Table
from desktop_agent.core.protocol.tool import Action, Batch, Output, ShortForm, ToolError
from desktop_agent.workspace.files.stamps import Contents, combined, contents, stamp, still_has
from desktop_agent.workspace.files.survey import Survey
from desktop_agent.workspace.files.writing import check_closed
from desktop_agent.workspace.moving.plan_files import read_plan
from desktop_agent.workspace.moving.single_move import StoppedError
from desktop_agent.workspace.moving.trash import send_to_trash
from desktop_agent.workspace.paths.concerns import some_of
from desktop_agent.workspace.paths.file_errors import explaining_errors
from desktop_agent.workspace.paths.judging import Judge, Target
from desktop_agent.workspace.paths.links import check_direct
from desktop_agent.workspace.paths.overlay import Found, Overlay
from .bulk_actions import MOST_PATHS, bulk_action, files_and_folders, refusal
from .file_tool import FileTool

_NAMES_SHOWN = 20


class DeleteArguments(LenientArguments):
    # The schema asks for them, or a small model would leave them out. With a plan they may be missing.
    model_config = ConfigDict(json_schema_extra={"required": ["paths"]})

    paths: Annotated[list[str], at_most(MOST_PATHS), AS_LIST] = Field(default_factory=list)
    plan: str = Field(default_factory=str, description="A JSON file of more paths, in the scratch folder.")


@dataclass(frozen=True)
class _Deletion:
    target: Target
    folder: bool
    # The preview shows this: "1.5 kB", or what a folder holds.
    extent: str
    # The first stamp is the target's, and the rest are of what was counted in it.
    stamps: dict[Path, str]
    all_counted: bool


class DeleteFiles(FileTool[DeleteArguments]):
    name = "delete_files"
    description = "Move files, or folders with all that is in them, to the trash."
    arguments = DeleteArguments
    short = ShortForm("Delete files.")

    def plan(self, arguments: DeleteArguments, batch: Batch) -> Action:
        if not (arguments.paths or arguments.plan):
            raise ToolError("Give paths, a list of what to delete, or a plan file.", code="invalid_arguments")
        listed = read_plan(arguments.plan, ("path",), batch, self._places) if arguments.plan else []
        names = [*arguments.paths, *(row[0] for row in listed)]
        overlay, survey = Overlay.of(batch), Survey()
        deletions = _plan_deletions(names, Judge(batch, self._places), overlay, survey)
        if error := survey.error("Nothing was deleted"):
            return refusal(error, survey, survey.paths, title="Delete files", label="Deleting files")
        before = overlay.draft()

        def without(rows: Set[int]) -> Action:
            overlay.adopt(before)
            rest = [each for row, each in enumerate(deletions) if row not in rows]
            return replace(_action(rest, survey, overlay), paths=tuple(each.target.path for each in rest))

        whole = _action(deletions, survey, overlay)
        return replace(whole, optional_rows=tuple(range(len(deletions))), without=without)


def _action(deletions: list[_Deletion], survey: Survey, overlay: Overlay) -> Action:
    for each in deletions:
        overlay.will_delete(each.target.path)

    things = files_and_folders([each.folder for each in deletions])
    rows = tuple((each.target.shown + ("/" if each.folder else ""), each.extent) for each in deletions)
    kept = tuple(each.target.path for each in deletions if not each.target.bounds.is_scratch(each.target.path))

    def delete(stop: threading.Event) -> Output:
        _delete(deletions, stop)
        names = some_of([name for name, _ in rows], _NAMES_SHOWN)
        outcome = f"Moved {things} to the trash" if kept else f"Deleted {things}"
        return Output(f"{outcome}: {names}", summary=f"Deleted {things}")

    return bulk_action(
        delete,
        survey,
        [each.target.concerns for each in deletions],
        title=f"Delete {things}",
        label=f"Deleting {things}",
        preview=Table(("To the trash", "Size"), rows),
        basis=combined(pair for each in deletions for pair in each.stamps.items()),
        reach=Reach(paths=kept) if kept else None,
    )


def _plan_deletions(names: list[str], judge: Judge, overlay: Overlay, survey: Survey) -> list[_Deletion]:
    named: dict[Path, tuple[Target, Found]] = {}
    for name in names:
        with survey.checking(name):
            target = judge.itself(name)
            survey.add(target)
            named[target.path] = (target, survey.removable(target, overlay))
    deletions = []
    for target, found in named.values():
        # What is inside a deleted folder needs no deletion of its own.
        if not any(parent in named for parent in target.path.parents):
            with survey.checking(target.shown), explaining_errors(target):
                folder = found.kind == "folder"
                git = not target.bounds.is_scratch(target.path)
                inside = survey.look_inside(target, overlay, git=git) if folder else Contents({}, complete=True)
                entries = {target.path: found, **inside.entries}
                stamps = {path: stamp(path, each, overlay) for path, each in entries.items()}
                deletions.append(_Deletion(target, folder, _extent(found, inside), stamps, inside.complete))
    return deletions


def _extent(found: Found, inside: Contents) -> str:
    if found.kind != "folder":
        return "only the link" if found.kind == "link" else byte_size(found.size)
    if not inside.entries:
        return "empty" if inside.complete else "not counted"
    things = files_and_folders([each.kind == "folder" for each in inside.entries.values()])
    size = byte_size(sum(each.size for each in inside.entries.values()))
    return f"{'' if inside.complete else 'at least '}{things}, {size}"


def _delete(deletions: list[_Deletion], stop: threading.Event) -> None:
    done: list[str] = []
    try:
        # All are checked first, since what is in the trash cannot be put back from here.
        for each in deletions[1:]:
            _require_unchanged(each, stop)
        for each in deletions:
            _require_unchanged(each, stop)
            with explaining_errors(each.target):
                if each.target.bounds.is_scratch(each.target.path):
                    _delete_draft(each)
                else:
                    send_to_trash(each.target, stop)
            done.append(each.target.shown)
    except StoppedError:
        raise ToolError("The deletions were stopped part of the way.", code="stopped") from None
    except ToolError as error:
        outcome = f"Only these went to the trash: {some_of(done, _NAMES_SHOWN)}." if done else "Nothing was deleted."
        raise ToolError(f"{error} {outcome}", code=error.code) from error


def _delete_draft(draft: _Deletion) -> None:
    """Delete it for good, since the agent's drafts do not belong in the user's trash."""
    if draft.folder:
        # Unlike a walk by names, this cannot be led elsewhere by a link that a running command swaps in.
        shutil.rmtree(draft.target.path)
    else:
        draft.target.path.unlink()


def _require_unchanged(deletion: _Deletion, stop: threading.Event) -> None:
    if stop.is_set():
        raise StoppedError
    target, disk = deletion.target, Overlay()
    with explaining_errors(target):
        check_direct(target.path.parent, target.shown)
        check_closed(target, disk)
        same = all(still_has(path, expected) for path, expected in deletion.stamps.items())
        if same and deletion.folder and deletion.all_counted:
            same = contents(target.path, disk, len(deletion.stamps)).entries.keys() <= deletion.stamps.keys()
    if not same:
        raise ToolError(f"{target.shown} has changed since the deletion was planned. Look again.", code="changed")
