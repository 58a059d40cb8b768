"""A background process runs beside the app. It and all that it starts end with the app, even if the app is killed."""

import asyncio
import contextlib
import queue
from collections.abc import Callable
from concurrent.futures import Future
from typing import IO

from desktop_agent.core.base.threads import start_daemon
from .tree import Launch, ProcessTree, start_tree

OnLine = Callable[[bytes], None]


class BackgroundProcess:
    """It starts when it is made. Threads serve its pipes and run the callbacks, which get b"" at the end."""

    def __init__(self, launch: Launch, longest_line: int, on_output: OnLine, on_error: OnLine | None = None) -> None:
        # None unless it ended by itself.
        self.exit_code: int | None = None
        # The system's reason, if it refused to run the program.
        self.refusal = ""
        self.stopping = False
        self._longest_line, self._on_output, self._on_error = longest_line, on_output, on_error
        self._input: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._tree: ProcessTree | None = None
        self._gone: Future[None] = Future()
        self._gone.set_running_or_notify_cancel()
        start_daemon(self._run, launch)

    @property
    def is_gone(self) -> bool:
        return self._gone.done()

    def send(self, line: bytes) -> None:
        self._input.put(line)

    def stop(self) -> None:
        self.stopping = True
        self._input.put(b"")
        if self._tree:
            self._tree.end()

    def stop_and_wait(self) -> None:
        self.stop()
        self._gone.result()

    async def gone(self, within: float | None = None) -> bool:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(within):
                await asyncio.wrap_future(self._gone)
        return self.is_gone

    def _run(self, launch: Launch) -> None:
        readers = []
        try:
            self._tree = tree = start_tree(launch)
            readers.append(start_daemon(self._read, tree.output, self._on_output))
            if launch.is_server:
                readers.append(start_daemon(self._read, tree.errors, self._on_error))
                start_daemon(self._write, tree.input)
            if self.stopping:
                tree.end()
            self.exit_code = tree.wait().exit_code
        except (OSError, ValueError) as error:
            self.refusal = str(getattr(error, "strerror", None) or error)
        finally:
            if not readers:
                self._on_output(b"")
            for reader in readers:
                reader.join(0.5 if launch.is_server else 2)
            self._gone.set_result(None)

    def _read(self, pipe: IO[bytes], deliver: OnLine) -> None:
        with contextlib.suppress(OSError), pipe:
            while line := pipe.readline(self._longest_line):
                deliver(line)
        deliver(b"")

    def _write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            while line := self._input.get():
                pipe.write(line)
                pipe.flush()
