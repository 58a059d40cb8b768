"""This module notices the standing orders that a command changes, since nobody can tell what it will write."""

import contextlib
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from pathlib import Path

from desktop_agent.core.base.threads import run_in_thread, run_to_completion
from desktop_agent.core.protocol.events import Warned
from desktop_agent.core.protocol.tool import Output, ToolError
from desktop_agent.workspace.commands.background import BackgroundCommand
from desktop_agent.workspace.commands.request import Access
from desktop_agent.workspace.commands.shell import Shell
from desktop_agent.workspace.orders.memory import Memories
from desktop_agent.workspace.orders.notes import safe_note
from desktop_agent.workspace.orders.unconfirmed import Unconfirmed, UnconfirmedError, not_followed
from desktop_agent.workspace.paths.judging import Places


async def run_watched(
    run: Callable[[], Awaitable[Output]], asked: list[Path], access: Access, session: str, places: Places, shell: Shell
) -> Output:
    """Run a command with a watch on the orders in the session's folders and in those that it `asked` for."""
    if (unconfirmed := places.unconfirmed) is None or access.read_only:
        return await run()
    folders, confined = [*access.workspaces, *asked], access.sandboxed
    # This is a list, so that a watch which opens just as Stop arrives is still closed.
    closers: list[Callable[[], None]] = []

    def begin() -> None:
        # Even a chat's first command can unpack or run what somebody else wrote.
        skills = [each for each in places.readable() if not confined or any(_overlap(each, own) for own in folders)]
        closers.append(unconfirmed.watch(folders, skills, memories=not confined, scan=access.scan))

    def end() -> None:
        with contextlib.suppress(UnconfirmedError):  # The watch stays saved, and so goes on holding things back.
            closers.pop()()

    def warn() -> tuple[Warned, ...]:
        with contextlib.suppress(UnconfirmedError):  # The next turn says so.
            if orders := unconfirmed.waiting(access.workspace, places.readable()):
                return (Warned(message=not_followed(orders, access.workspace)),)
        return ()

    earlier = set(shell.background)
    try:
        await run_to_completion(begin)
        warned_before = await run_in_thread(warn)
        output = await run()
    except UnconfirmedError as error:
        raise ToolError(f"Not run. {error} Tell the user.", code="not_saving") from error
    finally:
        started = [each for each in shell.background if each not in earlier and each.session == session]
        if closers and any(each.running for each in started):
            _after_all(started, end)
        elif closers:
            await run_to_completion(end)
    if (warnings := await run_in_thread(warn)) == warned_before:
        return output
    return replace(output, entries=(*output.entries, *warnings))


def _overlap(one: Path, other: Path) -> bool:
    return one.is_relative_to(other) or other.is_relative_to(one)


def _after_all(commands: Sequence[BackgroundCommand], then: Callable[[], None]) -> None:
    """Call `then` in the thread of the command that ends last. Sub-agents can start several at the same time."""
    if commands:
        commands[0].execution.outcome.add_done_callback(lambda _: _after_all(commands[1:], then))
    else:
        then()


def held_back_note(memories: Memories, places: Places, workspace: Path | None) -> str:
    """Say which orders are not followed, because a command changed them."""

    def write() -> str:
        try:
            orders = Unconfirmed(memories).waiting(workspace, places.readable())
        except UnconfirmedError as error:
            return f"AGENTS.md, your skills and the memories are not followed. {error}"
        return not_followed(orders, workspace) if orders else ""

    return safe_note("The unconfirmed instructions", write)
