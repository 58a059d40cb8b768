"""The ask_user tool waits as an approval does, and its result is the user's reply."""

from typing import Annotated

from pydantic import Field

from desktop_agent.core.base.wording import printable
from desktop_agent.core.protocol.arguments import AS_LIST, LenientArguments, at_most
from desktop_agent.core.protocol.events import ApprovalAsked, MessageQueued
from desktop_agent.core.protocol.previews import Question
from desktop_agent.core.protocol.tool import Action, Batch, Output, Progress, ToolError
from desktop_agent.core.protocol.typed_tool import TypedTool

_LONGEST_SUMMARY = 300
_NO_ANSWER = "There is no answer. Do not ask again. Go on with the safest choice, and say what you assumed."
_MESSAGE_FOLLOWS = "The user wrote the message that follows. Take it as the answer if it is one."


class QuestionArguments(LenientArguments):
    question: Annotated[str, at_most(2000)]
    choices: Annotated[list[Annotated[str, at_most(200)]], AS_LIST, at_most(8)] = Field(default_factory=list)


class AskUser(TypedTool[QuestionArguments]):
    toolset = "questions"
    for_sub_agents = False

    def __init__(self) -> None:
        description = "Ask what only the user can decide. Not for permission."
        super().__init__("ask_user", description, QuestionArguments)

    def plan(self, arguments: QuestionArguments, batch: Batch) -> Action:
        if not (text := arguments.question.strip()):
            raise ToolError("The question is empty. Write it out, and call again.", code="invalid_arguments")
        choices = (printable(" ".join(choice.split())) for choice in arguments.choices)
        question = Question(text, tuple(dict.fromkeys(filter(None, choices))))

        def action(reply: str) -> Action:
            async def run(progress: Progress) -> Output:
                return _output(reply, batch)

            return Action(
                title="Ask a question",
                label="Asking a question",
                effect="internal",
                run=run,
                preview=question,
                with_reply=action,
            )

        return action("")


def _output(reply: str, batch: Batch) -> Output:
    if reply:
        return Output(f"The user answered: {reply}", summary=f"Answered: {reply}"[:_LONGEST_SUMMARY])
    latest = next(entry for entry in reversed(batch.history) if isinstance(entry, ApprovalAsked | MessageQueued))
    if isinstance(latest, MessageQueued):
        return Output(_MESSAGE_FOLLOWS, summary="Answered in the chat")
    return Output(_NO_ANSWER, summary="No answer")
