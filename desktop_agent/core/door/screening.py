"""The door masks secrets in results and diffs, and lets no mask be used as if it were the value."""

from collections.abc import Mapping
from dataclasses import replace

from desktop_agent.core.base.masking import MASK, KeepsMaskedValues, masked, with_masks
from desktop_agent.core.base.secret_shapes import secret_spans, token_patterns
from desktop_agent.core.protocol.events import ApprovalAsked, CallFinished
from desktop_agent.core.protocol.previews import Diff, Results, arguments_text
from desktop_agent.core.protocol.tool import Tool, ToolError
from .batch import Failed, Prepared, Ready

_NOTE = f"\n[Each {MASK} hides a password or token from you. The real value is unchanged.]"
_NOT_A_VALUE = (
    f"Not run: {MASK} only stands for a password or token that is hidden from you, and would be used in its place. "
    "Use edit_file on the text around it, or move_files or copy_files, or a command that reads the file itself."
)


def screened(plan: list[Prepared], tools: Mapping[str, Tool]) -> list[Prepared]:
    """Fail the calls that would write, run or send a mask. This blocks."""
    token_patterns()  # Loaded here, so that masking the results does not hold up the event loop.
    return [
        Failed(item.call, ToolError(_NOT_A_VALUE, code="masked"))
        if isinstance(item, Ready) and _uses_a_mask(item, tools[item.call.name])
        else item
        for item in plan
    ]


def masked_for_model(text: str) -> str:
    """Mask the text, and say what the masks stand for if there are any."""
    return text if (shown := masked(text)) == text else shown + _NOTE


def masked_result(result: CallFinished) -> CallFinished:
    return replace(
        result,
        # An error's text is JSON, whose message was masked before it was cut.
        text=result.text if result.code else masked_for_model(result.text),
        summary=masked(result.summary),
        sources=tuple(replace(each, place=masked(each.place), title=masked(each.title)) for each in result.sources),
    )


def masked_question(asked: ApprovalAsked) -> ApprovalAsked:
    """Mask the file's own secrets in a diff. What the model wrote stays visible, since that is what is approved."""
    written = arguments_text(asked.arguments)

    def hidden(text: str) -> str:
        return with_masks(text, [(start, end) for start, end in secret_spans(text) if text[start:end] not in written])

    def screen(diff: Diff) -> Diff:
        cells = tuple(replace(each, before=hidden(each.before), after=hidden(each.after)) for each in diff.cells)
        return replace(diff, text=hidden(diff.text), cells=cells)

    match asked.preview:
        case Diff() as diff:
            return replace(asked, preview=screen(diff))
        case Results(files):
            return replace(asked, preview=Results(tuple(replace(f, diff=f.diff and screen(f.diff)) for f in files)))
    return asked


def _uses_a_mask(ready: Ready, tool: Tool) -> bool:
    acts = ready.action.effect in ("write", "execute", "network")
    return acts and not isinstance(tool, KeepsMaskedValues) and MASK in arguments_text(ready.call.parsed_arguments())
