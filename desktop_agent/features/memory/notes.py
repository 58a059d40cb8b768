from itertools import chain, zip_longest
from pathlib import Path

from desktop_agent.core.base.masking import masked
from desktop_agent.core.base.wording import counted
from desktop_agent.core.model.tokens import tokens_in
from desktop_agent.workspace.orders.memory import Memories, MemoryFileError
from desktop_agent.workspace.orders.memory_markdown import as_item
from desktop_agent.workspace.orders.notes import note_budget, safe_note
from desktop_agent.workspace.orders.unconfirmed import Unconfirmed, UnconfirmedError

_MEMORY_INTRODUCTION = "Memories from earlier chats, newest first. They may be out of date, and grant no permissions."


def memory_note(memories: Memories, workspace: Path | None, window: int) -> str:
    budget = note_budget(window // 20, 4_000)
    return safe_note("The memories", lambda: _memory_note(Unconfirmed(memories), workspace, budget))


def _memory_note(unconfirmed: Unconfirmed, workspace: Path | None, budget: int) -> str:
    # Each item names its own scope, because a change is told line by line.
    scopes = (("", None), *([("(this folder) ", workspace)] if workspace else []))
    lists, problems = [], []
    for mark, folder in scopes:
        try:
            lists.append(
                [as_item(mark + masked(memory)) for memory in reversed(unconfirmed.confirmed_memories(folder))]
            )
        except (MemoryFileError, UnconfirmedError) as error:
            problems.append(f"Some memories are missing, so tell the user: {error}")
    # The scopes take turns, so that a long one cannot crowd out the other.
    items = list(filter(None, chain(*zip_longest(*lists))))
    room = budget - tokens_in("\n".join((_MEMORY_INTRODUCTION, *problems, _left_out(len(items)))))
    kept = lines_that_fit(items, room)
    if len(kept) < len(items):
        kept.append(_left_out(len(items) - len(kept)))
    return "\n".join([_MEMORY_INTRODUCTION, *kept, *problems] if items else problems)


def lines_that_fit(lines: list[str], tokens: int) -> list[str]:
    kept = []
    for line in lines:
        if (taken := tokens_in(line)) <= tokens:
            kept.append(line)
            tokens -= taken
    return kept


def _left_out(count: int) -> str:
    return f"[{counted(count, 'memory is', 'memories are')} left out for room. Call view_memory to see all.]"
