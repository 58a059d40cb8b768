"""This is the stdio transport. The SDK's own drops stray output, and leaves the children of a wrapper that exits."""

import asyncio
import contextlib
import math
from collections import deque
from collections.abc import AsyncIterator, Callable
from typing import Any

import anyio
import mcp_types as types
from mcp.shared.message import SessionMessage

from desktop_agent.workspace.commands.trees.background import BackgroundProcess
from desktop_agent.workspace.commands.trees.tree import Launch
from .log import Log
from .process import LONGEST_LINE


class Pipes:
    def __init__(self, launch: Launch, log: Log, on_end: Callable[[], None]) -> None:
        self._log, self._on_end = log, on_end
        self._loop = asyncio.get_running_loop()
        self._received: asyncio.Queue[SessionMessage | None] = asyncio.Queue()
        self._last_lines: deque[str] = deque(maxlen=3)
        self.process = BackgroundProcess(launch, LONGEST_LINE, self._on_output, self._log_line)
        self.ended = False

    @property
    def exit_message(self) -> str:
        """Say how the process exited. Use this only after it has been ended."""
        status = "" if self.process.exit_code is None else f" with status {self.process.exit_code}"
        words = " ".join(self._last_lines.copy())[-400:]
        return f"It exited{status}." + (f" Its last output: {words}" if words else "")

    @contextlib.asynccontextmanager
    async def transport(self) -> AsyncIterator[tuple[Any, Any]]:
        to_client, incoming = anyio.create_memory_object_stream[SessionMessage](math.inf)
        outgoing, from_client = anyio.create_memory_object_stream[SessionMessage](math.inf)

        async def receive() -> None:
            with to_client, contextlib.suppress(anyio.BrokenResourceError):
                while message := await self._received.get():
                    await to_client.send(message)
                self.ended = True
                self._on_end()

        async def send() -> None:
            async for sent in from_client:
                self.process.send(sent.message.model_dump_json(by_alias=True, exclude_unset=True).encode() + b"\n")

        with to_client, incoming, outgoing, from_client:
            async with anyio.create_task_group() as group:
                group.start_soon(receive)
                group.start_soon(send)
                yield incoming, outgoing
                group.cancel_scope.cancel()

    def _on_output(self, line: bytes) -> None:
        message = None
        if line:
            try:
                text = line.decode(errors="replace")
                message = SessionMessage(types.jsonrpc_message_adapter.validate_json(text, by_name=False))
            except ValueError:
                self._log_line(line)
                return
        with contextlib.suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._received.put_nowait, message)

    def _log_line(self, line: bytes) -> None:
        if kept := self._log.add(line.decode(errors="replace")):
            self._last_lines.append(kept.strip())
