import threading
from typing import Annotated

from pydantic import Field

from desktop_agent.core.protocol.arguments import AS_LIST, at_most
from desktop_agent.core.protocol.checkpoints import Reach
from desktop_agent.core.protocol.previews import Table
from desktop_agent.core.protocol.tool import Action, Batch, Output, ShortForm, ToolError
from desktop_agent.core.protocol.typed_tool import Arguments
from desktop_agent.workspace.files.stamps import combined
from desktop_agent.workspace.moving.move_plan import Move, MovePlan
from desktop_agent.workspace.moving.move_run import carry_out
from desktop_agent.workspace.orders.asking import guarded_moves
from desktop_agent.workspace.paths.overlay import Overlay
from .bulk_actions import MOST_PATHS, bulk_action, files_and_folders, refusal
from .file_tool import FileTool

_MOVES_SHOWN = 20


class MoveArgument(Arguments):
    source: str
    target: str = Field(description="The new path. End it with / to move into that folder.")


class MoveArguments(Arguments):
    moves: Annotated[list[MoveArgument], Field(min_length=1), at_most(MOST_PATHS), AS_LIST]


class MoveFiles(FileTool[MoveArguments]):
    name = "move_files"
    description = (
        f"Move or rename files and folders. Give all the moves in one call, up to {MOST_PATHS}. "
        "Missing folders are created. Nothing is overwritten."
    )
    arguments = MoveArguments
    short = ShortForm("Rename a file, or move files. target is the new name or path.")

    def plan(self, arguments: MoveArguments, batch: Batch) -> Action:
        plan = MovePlan([(move.source, move.target) for move in arguments.moves], batch, self._places)
        try:
            if fault := plan.survey.error("Nothing was moved"):
                raise fault
            if not plan.moves:
                raise ToolError("Everything is already at its target, so there is nothing to move.", code="no_change")
            rows = tuple(_row(move) for move in plan.moves)
            guard = guarded_moves(plan, batch, rows)
        except ToolError as error:
            return refusal(error, plan.survey, title="Move files", label="Moving files")
        Overlay.of(batch).adopt(plan.overlay)

        things = files_and_folders([move.folder for move in plan.moves])
        report = [f"Moved {things}:", *(f"{source} -> {target}" for source, target in rows[:_MOVES_SHOWN])]
        if len(rows) > _MOVES_SHOWN:
            report.append(f"[And {len(rows) - _MOVES_SHOWN:,} more.]")
        if unmoved := len(arguments.moves) - len(rows):
            report.append(f"[Already in place: {unmoved:,}.]")

        def move(stop: threading.Event) -> Output:
            carry_out(plan.renames, stop)
            return Output("\n".join(report), summary=f"Moved {things}", seen=plan.seen)

        action = bulk_action(
            move,
            plan.survey,
            [move.source.concerns | move.target.concerns for move in plan.moves],
            title=f"Move {things}",
            label=f"Moving {things}",
            preview=Table(("From", "To"), rows),
            basis=combined((rename.source, rename.stamp) for rename in plan.renames),
            reach=Reach(moves=tuple((rename.source, rename.target) for rename in plan.renames)),
        )
        return guard.around(action)


def _row(move: Move) -> tuple[str, str]:
    ending = "/" if move.folder else ""
    return move.source.shown + ending, move.target.shown + ending
