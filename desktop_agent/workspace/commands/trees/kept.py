"""On macOS, and on Linux without the sandbox, a process tree runs under a keeper process."""

import contextlib
import json
import os
import socket
import subprocess
import time
from pathlib import Path

import psutil

from desktop_agent.workspace.commands.environment.interpreter import python_command
from . import keeper
from .descendants import below, in_session, kill_all
from .tree import KILL_SECONDS, Ending, Launch, ProcessTree

KEEPER_START = f"import {keeper.__name__} as keeper; keeper.main()"


class KeptTree(ProcessTree):
    def __init__(self, launch: Launch) -> None:
        self._launch = launch
        self._deadline = float("inf")
        # Isolated, so that nothing in the workspace or the environment can pass for a module.
        import_roots = [str(Path(module.__file__ or "").parents[depth]) for module, depth in ((psutil, 1), (keeper, 4))]
        start = f"import sys; sys.path += {import_roots!a}; {KEEPER_START}"
        self._socket, far_end = socket.socketpair()
        self._pipe: int | None = None
        with far_end, contextlib.ExitStack() as handed_over, contextlib.ExitStack() as on_failure:
            on_failure.enter_context(self._socket)
            if launch.is_server:
                self._pipe, near_end = os.pipe()
                handed_over.callback(os.close, self._pipe)
                self.input = on_failure.enter_context(os.fdopen(near_end, "wb"))
            self._process = subprocess.Popen(
                [*python_command(), "-I", "-S", "-c", start],
                stdin=far_end.fileno(),
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE if launch.is_server else subprocess.STDOUT,
                bufsize=-1 if launch.is_server else 0,
                pass_fds=() if self._pipe is None else (self._pipe,),
                cwd="/",
                env=launch.environment,
                start_new_session=True,
            )
            on_failure.pop_all()
        assert self._process.stdout
        self.output, self.errors = self._process.stdout, self._process.stderr

    def end(self) -> None:
        self._deadline = min(self._deadline, time.monotonic() + KILL_SECONDS + 2)
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_WR)

    def wait(self) -> Ending:
        with self._socket:
            line = self._exchange()
        if not line:
            return self._without_keeper()
        self._process.wait()
        report = json.loads(line)
        if "error" in report:
            raise OSError(*report["error"])
        return Ending(**report)

    def _exchange(self) -> bytes:
        request = [self._launch.arguments, str(self._launch.folder), self._launch.environment, self._pipe]
        with contextlib.suppress(OSError):
            self._socket.sendall(json.dumps(request).encode() + b"\n")
            self._socket.settimeout(1)
            while time.monotonic() < self._deadline:
                with contextlib.suppress(TimeoutError):
                    return self._socket.recv(65536)
        return b""

    def _without_keeper(self) -> Ending:
        """End a tree whose keeper was killed or is silent. It is not yet reaped, so its pid still names its session."""
        pid = self._process.pid

        def find() -> list[psutil.Process]:
            members = in_session(pid)
            with contextlib.suppress(psutil.NoSuchProcess):
                members += below(psutil.Process(pid))
            return members

        gone = kill_all(find)
        self._process.kill()
        self._process.wait()
        return Ending(exit_code=None, survivors=not gone)
