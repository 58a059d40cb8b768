"""This module runs the MCP server on standard input and output."""

import argparse
import asyncio
import os
from pathlib import Path

import anyio
from mcp.server import Server
from mcp.server.stdio import stdio_server

from desktop_agent._version import __version__
from desktop_agent.app.application import App
from desktop_agent.cli.terminal import tell
from desktop_agent.cli.turn import on_interrupt
from desktop_agent.core.base.threads import run_in_thread
from .call_queue import CallQueue
from .handlers import Handlers
from .relayed_session import RelayedSession

LONGEST_LINE = 64 * 2**20


class _Input(anyio.AsyncFile[str]):
    """This reader can be cancelled. The SDK's own cannot, so after a signal it would wait for one more line."""

    def __init__(self) -> None:
        super().__init__(os.fdopen(os.dup(0), encoding="utf-8", errors="replace", closefd=False))
        # No child process may read what is meant for the server.
        with Path(os.devnull).open("rb") as nothing:
            os.dup2(nothing.fileno(), 0)

    async def readline(self) -> str:
        return await run_in_thread(self._line_within_limit)

    def _line_within_limit(self) -> str:
        while len(line := self.wrapped.readline(LONGEST_LINE)) == LONGEST_LINE and not line.endswith("\n"):
            tell(f"A message of more than {LONGEST_LINE:,} characters was ignored.")
            while line and not line.endswith("\n"):
                line = self.wrapped.readline(2**20)
        return line


async def serve_mcp(app: App, arguments: argparse.Namespace) -> int:
    relayed = RelayedSession(app, arguments.session)
    queue = CallQueue(relayed)
    serving = asyncio.create_task(_serve(relayed, queue))

    def end() -> None:
        if not serving.cancelling():
            serving.cancel()

    with on_interrupt(end):
        await asyncio.wait([serving])
        await queue.close()
    if not serving.cancelled():
        serving.result()
    return 0


async def _serve(relayed: RelayedSession, queue: CallQueue) -> None:
    tools, instructions = await relayed.tools_and_instructions()
    handlers = Handlers(queue, tools)
    server = Server(
        "desktop-agent",
        title="Desktop Agent",
        version=__version__,
        instructions=instructions,
        on_list_tools=handlers.list_tools,
        on_call_tool=handlers.call_tool,
    )
    tell(f"Serving MCP on standard input and output. Calls are saved as session {relayed.id}.")
    try:
        async with stdio_server(stdin=_Input()) as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())
    except* (OSError, anyio.BrokenResourceError):
        tell("The client has gone.")
