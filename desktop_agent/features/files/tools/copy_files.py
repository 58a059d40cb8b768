import threading
from collections.abc import Set
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import Field

from desktop_agent.core.base.wording import byte_size
from desktop_agent.core.protocol.arguments import AS_LIST, LenientArguments, at_most
from desktop_agent.core.protocol.checkpoints import Reach
from desktop_agent.core.protocol.previews import Preview, Results, Table
from desktop_agent.core.protocol.tool import Action, Batch, Output, ShortForm, ToolError
from desktop_agent.core.protocol.typed_tool import Arguments
from desktop_agent.workspace.files.scratch import make_scratch, require_room
from desktop_agent.workspace.files.stamps import combined, still_has
from desktop_agent.workspace.files.survey import Survey
from desktop_agent.workspace.moving.copy_plan import CopyPlan
from desktop_agent.workspace.moving.copying import Copy, make_copies
from desktop_agent.workspace.moving.patterns import Expansion
from desktop_agent.workspace.moving.single_move import discard
from desktop_agent.workspace.orders.asking import Guard, guarded_arrivals
from desktop_agent.workspace.paths.concerns import some_of
from desktop_agent.workspace.paths.judging import Judge, Places
from desktop_agent.workspace.paths.links import check_direct, resolve
from desktop_agent.workspace.paths.overlay import Found, Overlay
from .bulk_actions import (
    MOST_PATHS,
    bulk_action,
    files_and_folders,
    nothing_to_do,
    refusal,
    report_of,
    rest_not_as_shown,
    row_of,
)
from .deliveries import Deliveries
from .file_tool import FileTool

_MOST_REMEMBERED = 100


class Pair(Arguments):
    source: str
    target: str


class CopyArguments(LenientArguments):
    copies: Annotated[list[Pair], Field(min_length=1), at_most(MOST_PATHS), AS_LIST]
    replace: bool = False


class CopyFiles(FileTool[CopyArguments]):
    name = "copy_files"
    description = "Copy files and folders, or deliver drafts from the scratch folder."
    arguments = CopyArguments
    short = ShortForm("Copy files. target is the path of the copy.", offered="if_room")

    def plan(self, arguments: CopyArguments, batch: Batch) -> Action:
        survey = Survey()
        wanted = Expansion(batch, self._places, survey, moving=False, replace=arguments.replace)
        wanted.add([(copy.source, copy.target) for copy in arguments.copies])
        return copy_action(wanted, survey, batch, self._places, may_replace=arguments.replace)


def copy_action(
    wanted: Expansion, survey: Survey, batch: Batch, places: Places, *, may_replace: bool, moving: bool = False
) -> Action:
    """Plan copies. With `moving`, they are deliveries whose drafts are removed afterwards."""
    plan = CopyPlan(batch, places, survey, may_replace=may_replace)
    plan.add(wanted.pairs)
    try:
        if fault := survey.error("Nothing was copied"):
            raise fault
        if not plan.copies:
            raise nothing_to_do(wanted, "copy")
        bounds = plan.copies[0].target.bounds
        drafts = [copy for copy in plan.copies if bounds.is_scratch(copy.target.path)]
        if drafts and bounds.scratch:
            require_room(bounds.scratch, sum(copy.found.size for copy in drafts))
        deliveries = Deliveries(batch, (wanted.pairs, may_replace))
        preview, targets = _preview(plan, wanted, deliveries)
        guard = _guard(plan, batch)
    except ToolError as error:
        judge = Judge(batch, places)
        draft = bool(wanted.pairs) and all(judge.names_a_draft(target) for _, target in wanted.pairs)
        aims = judge.places_of(target for _, target in wanted.pairs)
        return refusal(error, survey, aims, title="Copy files", label="Copying files", draft=draft)
    before = Overlay.of(batch).draft()

    def without(rows: Set[int]) -> Action:
        Overlay.of(batch).adopt(before)
        rest = plan.without({targets[row] for row in rows})
        if not rest.copies or (rest_guard := _guard(rest, batch)).preview:
            raise rest_not_as_shown()
        shown = preview
        if isinstance(preview, Results):
            shown = Results(tuple(file for row, file in enumerate(preview.files) if row not in rows))
        action, untouched = _action(rest, wanted, batch, shown, deliveries, moving=moving), _ends(plan) - _ends(rest)
        return rest_guard.around(replace(action, paths=tuple(path for path in action.paths if path not in untouched)))

    whole = _action(plan, wanted, batch, preview, deliveries, moving=moving)
    return guard.around(replace(whole, optional_rows=tuple(targets), without=without))


def _ends(plan: CopyPlan) -> set[Path]:
    return {end.path for copy in plan.copies for end in (copy.source, copy.target)}


def _action(
    plan: CopyPlan, wanted: Expansion, batch: Batch, preview: Preview, deliveries: Deliveries, *, moving: bool
) -> Action:
    copies, seen, bounds = plan.copies, dict[str, str](), plan.copies[0].target.bounds
    drafts = sum(bounds.is_scratch(copy.target.path) for copy in copies)
    for copy in [copy for copy in copies if copy.kept][:_MOST_REMEMBERED]:
        seen |= plan.overlay.seen.after_write(copy.target.path, copy.digest)
    plan.overlay.seen.update(seen)
    for move in plan.moves if moving else ():
        plan.overlay.will_delete(move.source.path)
    Overlay.of(batch).adopt(plan.overlay)
    things = files_and_folders([move.folder for move in plan.moves])
    verbs = ("Save", "Saving", "Saved") if all(copy.delivers for copy in copies) else ("Copy", "Copying", "Copied")
    report = [report_of(f"{verbs[2]} {things}", plan.moves, wanted)]
    if plan.left_out:
        report.append(f"[Links and devices inside folders are not copied: {some_of(plan.left_out, 10)}.]")
    if isinstance(preview, Results):
        report += [f"[{file.path}: {note}]" for file in preview.files if file.before for note in file.notes][:20]

    def work(stop: threading.Event) -> Output:
        if drafts and bounds.scratch:
            make_scratch(bounds.scratch)
        make_copies(copies, stop)
        deliveries.remove()
        if moving:
            _remove_drafts(copies)
        return Output("\n".join(report), summary=f"{verbs[2]} {things}", seen=seen)

    made = {copy.target.path: None for copy in copies if not bounds.is_scratch(copy.target.path)}
    action = bulk_action(
        work,
        plan.survey,
        [copy.target.concerns for copy in copies],
        title=f"{verbs[0]} {things}",
        label=f"{verbs[1]} {things}",
        preview=preview,
        basis=combined((copy.source.path, f"{copy.digest or copy.stamp} {copy.replaced_stamp}") for copy in copies),
        # A new folder stands for all that is in it.
        reach=None if drafts == len(copies) else Reach(paths=tuple(path for path in made if path.parent not in made)),
    )
    if plan.reads_guarded:
        # A rule for writing must not open up reading, nor this yes for reading become such a rule.
        exposed = "The assistant will be able to read a copy in its folders without asking again."
        return replace(action, kind="", subjects=(), concerns=(*action.concerns, exposed))
    return action


def _preview(plan: CopyPlan, wanted: Expansion, deliveries: Deliveries) -> tuple[Preview, dict[int, Path]]:
    """Show the files themselves where a draft is delivered, and else a list. This also fixes the drafts' content.

    With the preview comes the target of each row that can be left out.
    """
    files = [(index, copy) for index, copy in enumerate(plan.copies) if copy.found.kind == "file"]
    is_scratch = plan.copies[0].target.bounds.is_scratch
    replacing = [copy for _, copy in files if copy.replaces and not is_scratch(copy.target.path)]
    if any(copy.delivers for _, copy in files) or 0 < len(replacing) == len(files) <= _MOST_REMEMBERED:
        versions = []
        for index, copy in files:
            plan.copies[index], version = deliveries.hold(copy)
            if kept := plan.copies[index].kept:
                plan.overlay.will_hold(copy.target.path, Found("file", kept, content=copy.found.content))
            versions.append(version)
        targets = {row: copy.target.path for row, (_, copy) in enumerate(files)}
        return Results(tuple(versions)), targets if len(files) > 1 else {}
    files.sort(key=lambda each: not each[1].replaces)
    folders = [move for move in plan.moves if move.folder]
    # A folder with files in it is left out by way of those.
    filled = {folder for _, copy in files for folder in copy.target.path.parents}
    targets = {row: move.target.path for row, move in enumerate(folders) if move.target.path not in filled}
    targets |= {row: copy.target.path for row, (_, copy) in enumerate(files, len(folders))}
    rows = [
        (copy.source.shown, copy.target.shown, byte_size(copy.found.size) + ", replaces a file" * bool(copy.replaces))
        for _, copy in files
    ]
    left = {**wanted.left, **dict.fromkeys(plan.left_out, "a link or shortcut")}
    table = Table(
        ("From", "To", "Size"),
        (
            *((*row_of(move), "") for move in folders),
            *rows,
            *((name, f"Not copied: {reason}", "") for name, reason in left.items()),
        ),
    )
    return table, targets


def _guard(plan: CopyPlan, batch: Batch) -> Guard:
    """Judge the copies as moves of single files, since they bring words to the same places."""
    bounds = plan.copies[0].target.bounds
    files = {
        copy.target.path: copy
        for copy in plan.copies
        if copy.found.kind == "file" and not bounds.is_scratch(copy.target.path)
    }
    if not files:
        return Guard(bounds)
    targets, rows = [copy.target for copy in files.values()], [*map(row_of, plan.moves)]
    guard = guarded_arrivals(targets, plan.overlay, batch, rows)
    # Drafts are kept among the app's own data, whose words are never shown. So the guard is handed the words.
    for path, words in guard.orders.items():
        copy = files.get(resolve(path, plan.overlay))
        if copy and copy.kept and not bounds.is_sensitive(copy.found.origin or copy.source.path):
            plan.overlay.will_hold(copy.target.path, Found("file", content=words))
    return guarded_arrivals(targets, plan.overlay, batch, rows) if guard.orders else guard


def _remove_drafts(copies: list[Copy]) -> None:
    for copy in reversed(copies):
        path = copy.source.path
        try:
            check_direct(path, copy.source.shown)
            if copy.found.kind == "folder":
                path.rmdir()
            elif still_has(path, copy.stamp):
                discard(path)
        except (OSError, ToolError):
            continue  # It is delivered, and a draft that stays does no harm.
