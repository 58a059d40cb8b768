"""This tree runs in bubblewrap's process namespace. When its first process dies, the kernel kills all the others."""

import contextlib
import socket
import subprocess
from collections.abc import Sequence

import psutil

from .descendants import ask_to_end, below, gone_within, is_alive, kill_all
from .tree import SETTLE_SECONDS, Ending, Launch, ProcessTree, SandboxFailedError

# Talks to the app on its standard input: says that the sandbox stands, runs the command, reports its exit code, and
# then holds the namespace open so that leftovers can be seen and asked to end.
_WRAPPER_SCRIPT = """trap : TERM INT HUP PIPE; echo ready 2>&- >&0; read -r _ || exit
"$@" </dev/null; echo $? 2>&- >&0; read -r _"""


class NamespaceTree(ProcessTree):
    def __init__(self, launch: Launch, bubblewrap: Sequence[str], descriptors: Sequence[int]) -> None:
        self._ending = False
        self._socket, far_end = socket.socketpair()
        with far_end, contextlib.ExitStack() as on_failure:
            on_failure.enter_context(self._socket)
            self._process = subprocess.Popen(
                [*bubblewrap, "--", "/bin/sh", "-c", _WRAPPER_SCRIPT, "sandbox", *launch.arguments],
                stdin=far_end.fileno(),
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                bufsize=0,
                cwd="/",
                env=launch.environment,
                pass_fds=descriptors,
                start_new_session=True,
            )
            on_failure.pop_all()
        assert self._process.stdout
        self.output = self._process.stdout
        self._bubblewrap = psutil.Process(self._process.pid)

    def end(self) -> None:
        self._ending = True
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_RD)

    def wait(self) -> Ending:
        with self._socket:
            ready = self._receive() == b"ready"
            # The namespace's first process and the wrapper script. The command has not started.
            wrappers = below(self._bubblewrap)
            exit_code, leftovers = self._run(wrappers) if ready and wrappers and not self._ending else (None, False)
            # The first process counts as alive until the kernel has removed all the others.
            gone = kill_all(lambda: list(filter(is_alive, wrappers)))
        self._process.kill()
        status = self._process.wait()
        if not ready and not self._ending:
            raise SandboxFailedError
        if exit_code is None and not self._ending:
            exit_code = status if status > 0 else 128 - status
        return Ending(exit_code=exit_code, leftovers=leftovers, survivors=not gone)

    def _run(self, wrappers: list[psutil.Process]) -> tuple[int | None, bool]:
        def others() -> list[psutil.Process]:
            return [process for process in below(wrappers[0]) if process not in wrappers]

        with contextlib.suppress(OSError):
            self._socket.sendall(b"\n")
        report = self._receive()
        exit_code = int(report) if report.isdigit() else None
        if exit_code is not None and gone_within(SETTLE_SECONDS, others):
            return exit_code, False
        ask_to_end(others)
        return exit_code, exit_code is not None

    def _receive(self) -> bytes:
        try:
            return self._socket.recv(16).strip()
        except OSError:
            return b""
