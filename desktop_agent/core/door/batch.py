"""This module prepares the calls of one reply, and tells which depend on which."""

import difflib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.core.base.errors import log_failure
from desktop_agent.core.model.messages import Call
from desktop_agent.core.protocol.tool import Action, Batch, Effect, Tool, ToolError


@dataclass(frozen=True)
class Ready:
    call: Call
    action: Action
    # What undo could not take back.
    gaps: tuple[str, ...] = ()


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


def prepare_all(calls: Sequence[Call], tools: Mapping[str, Tool], batch: Batch) -> list[Prepared]:
    """Prepare each call in order, turning an error into a `Failed` item. This blocks."""
    plan: list[Prepared] = []
    after_command = False
    for call in calls:
        try:
            action = _prepare(call, tools, batch)
        except Exception as error:
            plan.append(Failed(call, as_tool_error(call, error), after_command))
        else:
            plan.append(Ready(call, action))
            after_command |= action.effect in ("execute", "delegate")
    return plan


def as_tool_error(call: Call, error: BaseException) -> ToolError:
    if isinstance(error, ToolError):
        return error
    log_failure("A tool failed", error)
    return ToolError(
        f"{call.name} failed with {type(error).__name__}: {error}\nCheck the arguments, or do it another way.",
        code="tool_failed",
    )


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
