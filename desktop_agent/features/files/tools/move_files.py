import threading
from collections.abc import Sequence, Set
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import ConfigDict, Field

from desktop_agent.core.base.wording import counted
from desktop_agent.core.protocol.arguments import AS_LIST, LenientArguments, at_most
from desktop_agent.core.protocol.checkpoints import Reach
from desktop_agent.core.protocol.previews import Table
from desktop_agent.core.protocol.tool import Action, Batch, Output, ShortForm, ToolError
from desktop_agent.core.protocol.typed_tool import Arguments
from desktop_agent.workspace.files.stamps import combined
from desktop_agent.workspace.files.survey import Survey
from desktop_agent.workspace.moving.leaving_out import still_possible
from desktop_agent.workspace.moving.move_plan import Move, MovePlan
from desktop_agent.workspace.moving.move_run import carry_out
from desktop_agent.workspace.moving.patterns import Expansion
from desktop_agent.workspace.moving.plan_files import read_plan
from desktop_agent.workspace.orders.asking import Guard, guarded_arrivals
from desktop_agent.workspace.paths.concerns import some_of
from desktop_agent.workspace.paths.judging import Judge
from desktop_agent.workspace.paths.overlay import Overlay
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
from .copy_files import copy_action
from .file_tool import FileTool

_READABLE_ROWS = 50


class MoveArgument(Arguments):
    source: str
    target: str = Field(description="The new path. End it with / to move into that folder.")


class MoveArguments(LenientArguments):
    # The schema asks for them, or a small model would leave them out. With a plan they may be missing.
    model_config = ConfigDict(json_schema_extra={"required": ["moves"]})

    moves: Annotated[list[MoveArgument], at_most(MOST_PATHS), AS_LIST] = Field(default_factory=list)
    plan: str = Field(default_factory=str, description="A JSON or CSV file of more moves, in the scratch folder.")


class MoveFiles(FileTool[MoveArguments]):
    name = "move_files"
    description = (
        "Move or rename files and folders. Give all the moves in one call. "
        "Missing folders are created. Nothing is overwritten. A source can be a glob such as dir/*.pdf, "
        "and its target a folder with {kind}, {year}, {month} or {ext}. The first match wins."
    )
    arguments = MoveArguments
    short = ShortForm("Rename a file, or move files. target is the new name or path.")

    def plan(self, arguments: MoveArguments, batch: Batch) -> Action:
        if not (arguments.moves or arguments.plan):
            raise ToolError("Give moves, a list of source and target, or a plan file.", code="invalid_arguments")
        listed = read_plan(arguments.plan, ("source", "target"), batch, self._places) if arguments.plan else []
        survey = Survey()
        wanted = Expansion(batch, self._places, survey, moving=True)
        wanted.add([(move.source, move.target) for move in arguments.moves], [(row[0], row[1]) for row in listed])
        if _are_deliveries(wanted.pairs, Judge(batch, self._places)):
            return copy_action(wanted, survey, batch, self._places, may_replace=False, moving=True)
        plan = MovePlan(wanted.pairs, batch, self._places, survey)
        try:
            if fault := survey.error("Nothing was moved"):
                raise fault
            if not plan.moves:
                raise nothing_to_do(wanted, "move")
            guard = _guard(plan, batch)
        except ToolError as error:
            targets = Judge(batch, self._places).places_of(target for _, target in wanted.pairs)
            return refusal(error, survey, (*survey.paths, *targets), title="Move files", label="Moving files")
        before = Overlay.of(batch).draft()

        def without(rows: Set[int]) -> Action:
            Overlay.of(batch).adopt(before)
            return self._rest(plan.moves, {row - len(overview) for row in rows}, wanted, batch)

        overview, staying = _overview(plan, wanted), [(name, f"Stays: {why}") for name, why in wanted.left.items()]
        preview = Table(("From", "To"), (*overview, *map(row_of, plan.moves), *staying))
        action = _action(plan, wanted, batch, preview, unmoved=len(wanted.pairs) - len(plan.moves))
        optional = tuple(range(len(overview), len(overview) + len(plan.moves)))
        return guard.around(replace(action, optional_rows=optional, without=without))

    def _rest(self, moves: list[Move], left_out: Set[int], wanted: Expansion, batch: Batch) -> Action:
        """Plan the other moves, each to the very name that was shown."""
        if not (rest := still_possible(moves, left_out)):
            raise ToolError("Nothing was moved, since the other moves need one that was left out.", code="no_change")
        plan = MovePlan(pairs := _ends(rest), batch, self._places, Survey())
        if _ends(plan.moves) != pairs or plan.survey.error("") or (guard := _guard(plan, batch)).preview:
            raise rest_not_as_shown()
        made = set(map(id, rest))
        blocked = [move.source.shown for row, move in enumerate(moves) if row not in left_out and id(move) not in made]
        preview = Table(("From", "To"), tuple(map(row_of, rest)))
        return guard.around(_action(plan, wanted, batch, preview, blocked=blocked))


def _ends(moves: Sequence[Move]) -> list[tuple[str, str]]:
    return [(str(move.source.path), str(move.target.path)) for move in moves]


def _undoable(plan: MovePlan) -> tuple[tuple[Path, Path], ...]:
    is_scratch = plan.moves[0].target.bounds.is_scratch
    return tuple((each.source, each.target) for each in plan.renames if not is_scratch(each.source))


def _guard(plan: MovePlan, batch: Batch) -> Guard:
    if not _undoable(plan):
        return Guard(plan.moves[0].target.bounds)
    return guarded_arrivals([move.target for move in plan.moves], plan.overlay, batch, [*map(row_of, plan.moves)])


def _action(
    plan: MovePlan, wanted: Expansion, batch: Batch, preview: Table, *, unmoved: int = 0, blocked: Sequence[str] = ()
) -> Action:
    Overlay.of(batch).adopt(plan.overlay)
    things, kept = files_and_folders([move.folder for move in plan.moves]), _undoable(plan)
    report, summary = report_of(f"Moved {things}", plan.moves, wanted, unmoved), f"Moved {things}"
    if blocked:
        report += f"\n[Not moved, as they need a move that was left out: {some_of([*blocked], 10)}. Tell the user.]"
        summary += f"; {len(blocked):,} more could not move without what was left out"

    def move(stop: threading.Event) -> Output:
        carry_out(plan.renames, stop)
        return Output(report, summary=summary, seen=plan.seen)

    action = bulk_action(
        move,
        plan.survey,
        [move.source.concerns | move.target.concerns for move in plan.moves],
        title=f"Move {things}",
        label=f"Moving {things}",
        preview=preview,
        basis=combined((rename.source, rename.stamp) for rename in plan.renames),
        reach=Reach(moves=kept) if kept else None,
    )
    if wanted.warnings:
        return replace(action, concerns=(*action.concerns, *wanted.warnings), kind="", subjects=())
    return action


def _overview(plan: MovePlan, wanted: Expansion) -> list[tuple[str, str]]:
    """Sum up a long list by folder, since nobody reads thousands of rows."""
    if not wanted.computed or len(plan.moves) <= _READABLE_ROWS:
        return []
    folders: dict[Path, list[bool]] = {}
    for move in plan.moves:
        folders.setdefault(move.target.path.parent, []).append(move.folder)
    show = plan.moves[0].target.bounds.show
    rows = [(files_and_folders(things), show(folder)) for folder, things in sorted(folders.items())]
    if wanted.left:
        rows.append((counted(len(wanted.left), "file"), "Left alone, and listed at the end"))
    return [*rows, ("", "")] if len(rows) <= _READABLE_ROWS else []


def _are_deliveries(pairs: list[tuple[str, str]], judge: Judge) -> bool:
    is_scratch = judge.bounds.is_scratch
    try:
        return bool(pairs) and all(
            is_scratch(judge.itself(source).path) and not is_scratch(judge.followed(target).path)
            for source, target in pairs
        )
    except ToolError:
        return False
