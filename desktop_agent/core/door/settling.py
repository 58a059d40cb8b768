"""This module gives results to calls that were declined, or that a turn's end cut short."""

from dataclasses import replace

from desktop_agent.core.base.cut_words import without_last_word
from desktop_agent.core.journal.recorder import Recorder
from desktop_agent.core.journal.results import unsuccessful
from desktop_agent.core.protocol.events import ApprovalAnswered, ApprovalAsked, CallFinished
from desktop_agent.core.protocol.previews import Question

# This many characters of a token are mostly its well-known prefix, and give nothing away.
_HARMLESS_START = 10


def settle_open_calls(recorder: Recorder, why: str, *, crashed: bool = False) -> None:
    """Give each open call its result when the turn ends early. None of them is ever run again by the app."""
    for call, open_call in list(recorder.state.open_calls.items()):
        if open_call.started:
            output = _without_half_a_token(open_call.output)
            printed = f"\nThe end of its output:\n{output}" if output else ""
            result = unsuccessful(
                call,
                "unknown" if crashed else "stopped",
                f"Cancelled while running: {why}. It may or may not have run; check before you repeat it.{printed}",
                summary="May or may not have run" if crashed else "Stopped while running",
            )
        elif open_call.answer and not open_call.answer.allowed:
            result = declined(open_call.answer, open_call.asked)
        else:
            result = unsuccessful(call, "skipped", f"Cancelled and not run: {why}.", summary="Not run")
        recorder.add(replace(result, title=open_call.asked.title if open_call.asked else ""))


def _without_half_a_token(output: str) -> str:
    whole_words = without_last_word(output)
    return output if len(output) - len(whole_words) <= _HARMLESS_START else whole_words


def declined(answer: ApprovalAnswered, asked: ApprovalAsked | None) -> CallFinished:
    if asked and isinstance(asked.preview, Question):
        advice = f"They said: {answer.reason}" if answer.reason else "Do not ask it again. Say what you assume."
        return unsuccessful(answer.call, "declined", f"The user skipped the question. {advice}", summary="Skipped")
    reason = f" Their reason: {answer.reason}" if answer.reason else " Do not try it another way unless they ask."
    summary = f"Declined: {answer.reason}" if answer.reason else "Declined"
    return unsuccessful(answer.call, "declined", f"The user declined this, so it was not run.{reason}", summary=summary)
