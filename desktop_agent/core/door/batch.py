"""This module prepares the calls of one reply, and tells which depend on which."""

import difflib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.core.base.errors import log_failure
from desktop_agent.core.journal.state import OpenCall
from desktop_agent.core.model.messages import Call
from desktop_agent.core.protocol.approval import is_as_shown
from desktop_agent.core.protocol.tool import Action, Batch, Effect, Tool, ToolError
from .answers import part_of

CHANGED = "Not run: the file changed after the user was shown this action. Read it again, then make a new call."


@dataclass(frozen=True)
class Ready:
    call: Call
    action: Action
    # What undo could not take back.
    gaps: tuple[str, ...] = ()
    # If the user left rows out: the action that was shown, of which `action` is the rest.
    whole: Action | None = None
    # The gaps of the rest, if those of the whole were shown. They are worded for fewer files.
    covered: tuple[str, ...] = ()

    @property
    def shown(self) -> Action:
        return self.whole or self.action


@dataclass(frozen=True)
class Failed:
    call: Call
    error: ToolError
    # An earlier command may yet change what this call finds.
    after_command: bool = False


Prepared = Ready | Failed


@dataclass(frozen=True)
class Footprint:
    effect: Effect
    paths: frozenset[Path]

    @classmethod
    def of(cls, effect: Effect, paths: Iterable[Path | str]) -> "Footprint":
        return cls(effect, frozenset(map(Path, paths)))

    @property
    def unbounded(self) -> bool:
        return self.effect in ("execute", "delegate") or (self.effect == "write" and not self.paths)

    def depends_on(self, earlier: "Footprint") -> bool:
        if earlier.effect not in ("write", "execute", "delegate"):
            return False
        if earlier.unbounded or self.unbounded:
            return True
        return self._within(earlier) or (self.effect == "write" and earlier._within(self))

    def _within(self, other: "Footprint") -> bool:
        return any(path in other.paths or not other.paths.isdisjoint(path.parents) for path in self.paths)


def prepare_all(calls: Sequence[OpenCall], tools: Mapping[str, Tool], batch: Batch) -> list[Prepared]:
    """Prepare each call in order, turning an error into a `Failed` item. This blocks."""
    plan: list[Prepared] = []
    after_command = False
    for open_call in calls:
        call = open_call.call
        try:
            ready = _as_answered(open_call, _prepare(call, tools, batch))
        except Exception as error:
            plan.append(Failed(call, as_tool_error(call, error), after_command))
        else:
            plan.append(ready)
            after_command |= ready.action.effect in ("execute", "delegate")
    return plan


def as_tool_error(call: Call, error: BaseException) -> ToolError:
    if isinstance(error, ToolError):
        return error
    log_failure("A tool failed", error)
    return ToolError(
        f"{call.name} failed with {type(error).__name__}: {error}\nCheck the arguments, or do it another way.",
        code="tool_failed",
    )


def _as_answered(open_call: OpenCall, action: Action) -> Ready:
    call, asked, answer = open_call.call, open_call.asked, open_call.answer
    if answer and action.with_reply:
        return Ready(call, action.with_reply(answer.reply))
    if not (asked and answer and answer.left_out):
        return Ready(call, action)
    # The rows are known only by their places in what was shown.
    if not (is_as_shown(action, asked) and action.optional_rows == asked.optional_rows):
        raise ToolError(CHANGED, code="changed")
    return Ready(call, part_of(action, answer.left_out), whole=action)


def _prepare(call: Call, tools: Mapping[str, Tool], batch: Batch) -> Action:
    if call.name not in tools:
        known = batch.offered or tools
        guess = "".join(f" Did you mean {name}?" for name in difflib.get_close_matches(call.name[:100], known, 1))
        choice = f"Use one of: {', '.join(known)}." if tools else "Answer without tools."
        raise ToolError(f"There is no tool named {call.name[:100]!r}.{guess} {choice}", code="unknown_tool")
    try:
        arguments = call.parsed_arguments()
    except ValueError as error:
        raise ToolError(
            f"The arguments cannot be read: {error}. Call {call.name} again with one valid JSON object.",
            code="invalid_arguments",
        ) from None
    return tools[call.name].prepare(arguments, batch)
