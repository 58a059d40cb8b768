"""The engine runs the embedding model in a child process, which leaves when it is idle. Everything here blocks."""

import contextlib
import json
import queue
import signal
import subprocess
import threading
from pathlib import Path
from typing import Any

from desktop_agent.core.base.threads import start_daemon
from desktop_agent.features.knowledge.records import KnowledgeError
from desktop_agent.workspace.commands.environment.interpreter import python_command
from .pack import is_supported

IDLE_SECONDS = 120
_MOST_SECONDS = 120
# By name, so that the library is never imported here.
_WORKER = f"{__package__}.worker"
_ILLEGAL_INSTRUCTION = (-signal.SIGILL, 0xC000001D)


class _Child:
    def __init__(self, folder: Path) -> None:
        self.process = subprocess.Popen(
            # -P, or a file in the current folder could stand in for a library.
            [*python_command(), "-P", "-m", _WORKER, str(folder), str(IDLE_SECONDS)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._listener = start_daemon(self._listen)

    def _listen(self) -> None:
        assert self.process.stdout
        with contextlib.suppress(OSError), self.process:
            for line in self.process.stdout:
                if line.endswith(b"\n"):
                    self._replies.put(line)
        self.process.wait()
        self._replies.put(b"")

    def ask(self, request: list[str]) -> bytes:
        """Return the reply, which is empty if the process has gone or hangs."""
        assert self.process.stdin
        with contextlib.suppress(OSError, ValueError):
            self.process.stdin.write(json.dumps(request).encode() + b"\n")
            self.process.stdin.flush()
        try:
            return self._replies.get(timeout=_MOST_SECONDS)
        except queue.Empty:
            return b""

    def end(self) -> None:
        with contextlib.suppress(OSError):
            self.process.kill()
        self._listener.join(2)


class Engine:
    def __init__(self) -> None:
        self._child: _Child | None = None
        self._closed = False
        self._next, self._turn = threading.Lock(), threading.Lock()

    def ask(self, folder: Path, *request: str) -> Any:
        """Call one of the worker's jobs with the model in `folder`, or raise KnowledgeError."""
        if not is_supported():
            raise KnowledgeError("Search by meaning is not available on this kind of computer.")
        # Whoever waits holds `_next`, so a search gets in between two passages of a long run.
        with self._next:
            self._turn.acquire()
        try:
            return self._exchange(folder, list(request))
        except OSError as error:
            raise KnowledgeError(f"Search by meaning could not be started: {error.strerror}.") from error
        finally:
            self._turn.release()

    def _exchange(self, folder: Path, request: list[str]) -> Any:
        # The first may have left for lack of work.
        for _ in range(2):
            if self._closed:
                break
            child = self._child = self._child or _Child(folder)
            if reply := child.ask(request):
                return json.loads(reply)
            self.release()
            if child.process.returncode in _ILLEGAL_INSTRUCTION:
                raise KnowledgeError("Search by meaning needs a newer processor than this computer has.")
        raise KnowledgeError("Search by meaning stopped working. The computer may be short of memory.")

    def release(self) -> None:
        """End the process. The next request starts another."""
        child, self._child = self._child, None
        if child:
            child.end()

    def close(self) -> None:
        self._closed = True
        self.release()
