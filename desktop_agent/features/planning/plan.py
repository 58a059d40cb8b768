"""The update_plan tool sets the model's checklist, which the window shows and compaction keeps."""

from typing import Annotated, Literal

from pydantic import Field

from desktop_agent.core.protocol.arguments import AS_LIST, LenientArguments, at_most
from desktop_agent.core.protocol.events import PlanItem, PlanSet
from desktop_agent.core.protocol.tool import Action, Batch, Output, Progress, ShortForm
from desktop_agent.core.protocol.typed_tool import TypedTool


class Item(LenientArguments):
    text: Annotated[str, Field(min_length=1), at_most(300)]
    status: Literal["pending", "in_progress", "done"] = "pending"


class PlanArguments(LenientArguments):
    items: Annotated[list[Item], AS_LIST, at_most(50)]


class UpdatePlan(TypedTool[PlanArguments]):
    toolset = "planning"
    short = ShortForm(offered="accessory")

    def __init__(self) -> None:
        description = (
            "For work of three or more steps, keep a checklist that the user sees. Send the whole list each time."
        )
        super().__init__("update_plan", description, PlanArguments)

    def plan(self, arguments: PlanArguments, batch: Batch) -> Action:
        items = tuple(PlanItem(" ".join(item.text.split()), item.status) for item in arguments.items)
        summary = f"{sum(item.status == 'done' for item in items)} of {len(items)} done" if items else "Cleared"

        async def run(progress: Progress) -> Output:
            return Output(f"Plan: {summary.lower()}.", summary=summary, entries=(PlanSet(items=items),))

        return Action(title="Update the plan", label="Updating the plan", effect="internal", run=run)
