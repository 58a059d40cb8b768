"""The delegate tool only describes a task for a sub-agent. The door runs it."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from desktop_agent.core.base.wording import printable
from desktop_agent.core.protocol.arguments import AS_LIST, LenientArguments, at_most
from desktop_agent.core.protocol.tool import Action, Batch, SubAgentTask, Tool, ToolError, is_chosen
from desktop_agent.core.protocol.typed_tool import TypedTool

_TITLE_LENGTH = 70


class DelegateArguments(LenientArguments):
    task: Annotated[str, at_most(100_000)] = Field(description="All that it needs to know, and what to report.")
    toolsets: Annotated[list[str], AS_LIST] = Field(
        default=[], description="Limit it to these toolsets (such as files, commands) or tools."
    )


class Delegate(TypedTool[DelegateArguments]):
    toolset = "delegate"
    for_sub_agents = False

    def __init__(self, system_prompt: str) -> None:
        description = (
            "Give a large, separate task to a sub-agent, which sees nothing of this conversation and returns a report. "
            "Several in one reply run side by side."
        )
        super().__init__("delegate", description, DelegateArguments)
        self._system_prompt = system_prompt

    def plan(self, arguments: DelegateArguments, batch: Batch) -> Action:
        if not (words := printable(" ".join(arguments.task[:1000].split()))):
            raise ToolError("The task is empty.", code="invalid_arguments")
        title = f"Sub-agent: {words if len(words) <= _TITLE_LENGTH else words[:_TITLE_LENGTH] + '…'}"
        task = SubAgentTask(arguments.task, self._system_prompt, _chosen(batch.tools, arguments.toolsets))
        return Action(title=title, label=title, effect="delegate", run=task)


def _chosen(tools: Sequence[Tool], names: list[str]) -> tuple[Tool, ...]:
    known = {name for tool in tools for name in (tool.toolset, tool.spec.name)}
    offered = [tool for tool in tools if tool.for_sub_agents]
    if unknown := [name for name in names if name not in known]:
        toolsets = ", ".join(dict.fromkeys(tool.toolset for tool in offered))
        raise ToolError(f"There is no toolset {unknown[0][:60]!r}. Use: {toolsets}.", code="invalid_arguments")
    return tuple(tool for tool in offered if not names or is_chosen(tool, names, tools))
