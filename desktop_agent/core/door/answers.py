"""This module checks an answer against its approval, and makes of an action what the answer asks for."""

from collections.abc import Collection
from dataclasses import replace

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.model.messages import well_formed
from desktop_agent.core.protocol.approval import Scope
from desktop_agent.core.protocol.events import ApprovalAnswered, ApprovalAsked
from desktop_agent.core.protocol.previews import Question, Results, Table
from desktop_agent.core.protocol.tool import Action, Output, Progress, SubAgentTask, ToolError

LONGEST_REPLY = 50_000
_MOST_NAMED = 20
_LONGEST_NAME = 150


def checked_answer(
    asked: ApprovalAsked, *, allow: bool, reason: str, scope: Scope, left_out: Collection[int], reply: str
) -> ApprovalAnswered:
    """Return the entry for an answer, or raise SessionError if the approval cannot have it."""
    if scope not in (offered := asked.scopes if allow else ("once",)):
        raise SessionError(f"This answer cannot have the scope {scope!r}. It can have: {', '.join(offered)}.")
    if (reply := reply.strip()) and not (allow and isinstance(asked.preview, Question)):
        raise SessionError("A reply goes only with allowing a question. To decline, give a reason instead.")
    if len(reply) > LONGEST_REPLY:
        raise SessionError(f"The reply has {len(reply):,} characters, and the limit is {LONGEST_REPLY:,}.")
    optional, rows = set(asked.optional_rows), list(left_out)
    if rows and not optional:
        raise SessionError("Nothing can be left out of this action. Allow or decline all of it.")
    if wrong := [row for row in rows if type(row) is not int or row not in optional]:
        raise SessionError(f"Row {wrong[0]!r} cannot be left out, as it is not among the approval's optional_rows.")
    if rows and scope != "once":
        raise SessionError(f"An answer that leaves rows out holds only once, and cannot have the scope {scope!r}.")
    allow = allow and not (rows and optional.issubset(rows))
    return ApprovalAnswered(
        call=asked.call,
        allowed=allow,
        scope=scope,
        reason=well_formed(reason.strip()),
        left_out=tuple(sorted(set(rows))) if allow else (),
        reply=well_formed(reply),
    )


def part_of(whole: Action, left_out: Collection[int]) -> Action:
    """Plan the rest of an action, so that its result or its error tells the model what was left out. This blocks."""
    assert whole.without
    note = _left_out_note(whole, left_out)
    try:
        part = whole.without(frozenset(left_out))
    except ToolError as error:
        raise ToolError(f"{error}\n{note}", code=error.code) from error
    work = part.run
    assert not isinstance(work, SubAgentTask)

    async def run(progress: Progress) -> Output:
        try:
            output = await work(progress)
        except ToolError as error:
            raise ToolError(f"{error}\n{note}", code=error.code) from error
        return replace(output, text=f"{note}\n{output.text}")

    return replace(part, run=run)


def _left_out_note(whole: Action, left_out: Collection[int]) -> str:
    preview = whole.preview
    assert isinstance(preview, Table | Results)
    names = [row[0] for row in preview.rows] if isinstance(preview, Table) else [file.path for file in preview.files]
    named = ", ".join(names[row][-_LONGEST_NAME:] for row in sorted(left_out)[:_MOST_NAMED])
    more = f" and {len(left_out) - _MOST_NAMED:,} more" if len(left_out) > _MOST_NAMED else ""
    return (
        f"[The user left out {len(left_out):,} of {len(whole.optional_rows):,}: {named}{more}. "
        "Do not retry those, in any way, unless they ask.]"
    )
