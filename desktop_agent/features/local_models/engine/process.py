"""A program that runs beside the app and cannot outlive it, even if the app is killed."""

import asyncio
import contextlib
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import IO

from desktop_agent.workspace.commands.trees.starting import start_tree
from desktop_agent.workspace.commands.trees.tree import Launch, ProcessTree

_LONGEST_LINE = 2_000


class Process:
    """Starts when it is made. `on_line` is called in another thread."""

    def __init__(self, launch: Launch, on_line: Callable[[str], None] = lambda line: None) -> None:
        self.last_lines: deque[str] = deque(maxlen=60)
        # None unless it ended by itself.
        self.exit_code: int | None = None
        self.stopping = False
        self._on_line = on_line
        self._tree: ProcessTree | None = None
        self._gone: Future[None] = Future()
        self._gone.set_running_or_notify_cancel()
        threading.Thread(target=self._run, args=(launch,), daemon=True).start()

    @property
    def is_gone(self) -> bool:
        return self._gone.done()

    def stop(self) -> None:
        self.stopping = True
        if self._tree:
            self._tree.end()

    async def gone(self, within: float | None = None) -> bool:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(within):
                await asyncio.wrap_future(self._gone)
        return self.is_gone

    def _run(self, launch: Launch) -> None:
        try:
            self._tree = tree = start_tree(launch)
            reader = threading.Thread(target=self._read, args=(tree.output,), daemon=True)
            reader.start()
            if self.stopping:
                tree.end()
            try:
                self.exit_code = tree.wait().exit_code
            finally:
                reader.join(2)
        except OSError as error:
            self.last_lines.append(f"error: {launch.arguments[0]} could not be started: {error.strerror}")
        finally:
            self._gone.set_result(None)

    def _read(self, output: IO[bytes]) -> None:
        with output:
            while raw := output.readline(_LONGEST_LINE):
                if line := raw.decode(errors="replace").strip():
                    self.last_lines.append(line)
                    self._on_line(line)
