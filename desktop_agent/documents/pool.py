"""This module runs the processes that parse documents, so that a bad file can neither hang nor crash the app."""

import atexit
import contextlib
import json
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Any

from desktop_agent.core.base.threads import abandoned
from desktop_agent.core.base.wording import byte_size
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.workspace.commands.environment.interpreter import python_command
from .document import LARGEST_FILE, MOST_MEMORY, MOST_SECONDS, DocumentError, damaged, too_large

_POLL_SECONDS = 0.05
_MOST_WORKERS = 4
_IDLE_SECONDS = 30
# By name, so that the parsers are never imported here.
_WORKER = f"{__package__}.worker"


class _RetiredError(Exception):
    """The worker left for lack of work, just as it was given some."""


class _Worker:
    def __init__(self, idle_seconds: float) -> None:
        self._process = subprocess.Popen(
            # -P, or a file in the current folder could stand in for a library.
            [*python_command(), "-P", "-m", _WORKER, str(idle_seconds)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # openpyxl imports numpy if there is one, which would start a thread for each core.
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self.ended = False
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._listener = threading.Thread(target=self._listen, daemon=True, name="document reader")
        self._listener.start()

    def _listen(self) -> None:
        assert self._process.stdout
        with contextlib.suppress(OSError), self._process:
            for line in self._process.stdout:
                if line.endswith(b"\n"):
                    self._replies.put(line)
        self._process.wait()
        self._replies.put(b"")

    def ask(self, request: dict[str, Any], content: bytes, stop: threading.Event | None, memory: int) -> Any:
        assert self._process.stdin
        # If it has gone, the listener says so.
        with contextlib.suppress(OSError, ValueError):
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.write(content)
            self._process.stdin.flush()
        deadline = time.monotonic() + request["seconds"]
        while True:
            try:
                line = self._replies.get(timeout=_POLL_SECONDS)
                break
            except queue.Empty:
                raise_if_stopped(stop)
            if time.monotonic() > deadline:
                raise too_large(f"it takes longer than the limit of {request['seconds']:g} seconds")
            if self._memory() > memory:
                raise too_large(f"it needs more memory than the limit of {byte_size(memory)}")
        if line:
            return json.loads(line)
        if self.ended:
            raise _stopped()
        raise _RetiredError if self._process.returncode == 0 else damaged("it crashed the reader")

    def _memory(self) -> int:
        import psutil

        try:
            process = psutil.Process(self._process.pid)
            # A job may run a program, and on Windows a virtual environment's python.exe only launches the real one.
            return sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))
        except psutil.Error:
            return 0

    def _kill_programs(self) -> None:
        """End what a job has started, such as tesseract."""
        import psutil

        with contextlib.suppress(psutil.Error, OSError):
            if sys.platform == "win32":
                for child in psutil.Process(self._process.pid).children(recursive=True):
                    child.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)

    def end(self) -> None:
        self.ended = True
        if self._process.returncode is None:
            self._kill_programs()
        with contextlib.suppress(OSError):
            self._process.kill()
        self._listener.join(2)


class Pool:
    def __init__(
        self, seconds: float = MOST_SECONDS, memory: int = MOST_MEMORY, idle_seconds: float = _IDLE_SECONDS
    ) -> None:
        self._seconds, self._memory, self._idle_seconds = seconds, memory, idle_seconds
        self._lock = threading.Lock()
        self._slots = threading.Semaphore(_MOST_WORKERS)
        self._all: set[_Worker] = set()
        self._idle: list[_Worker] = []

    def ask(
        self, job: str, source: Path | bytes, name: str, options: dict[str, Any], stop: threading.Event | None = None
    ) -> Any:
        stop = stop or abandoned()
        path, content = ("", source) if isinstance(source, bytes) else (str(source.absolute()), b"")
        request = {"job": job, "name": name, "path": path, "size": len(content), "options": options}
        try:
            if len(content) > LARGEST_FILE:
                raise too_large(f"it is over the limit of {byte_size(LARGEST_FILE)}")
            raise_if_stopped(stop)
            while not self._slots.acquire(timeout=_POLL_SECONDS):
                raise_if_stopped(stop)
            try:
                reply = self._exchange(request | {"seconds": self._seconds}, content, stop)
            finally:
                self._slots.release()
            if "cause" in reply:
                raise DocumentError(reply["cause"], reply["code"])
        except DocumentError as error:
            raise DocumentError(error.cause, error.code, name) from None
        if "refusal" in reply:
            # Those who only read catch no other kind of error.
            refused = ToolError(reply["refusal"], code=reply["code"])
            raise refused if job.startswith("edit.") else DocumentError(str(refused).rstrip("."), "damaged", name)
        return reply["result"]

    def _exchange(self, request: dict[str, Any], content: bytes, stop: threading.Event | None) -> Any:
        for _ in range(_MOST_WORKERS + 1):
            worker = self._take()
            try:
                reply = worker.ask(request, content, stop, self._memory)
            except BaseException as error:
                worker.end()
                with self._lock:
                    self._all.discard(worker)
                if isinstance(error, _RetiredError):
                    continue
                raise
            with self._lock:
                if worker in self._all:
                    self._idle.append(worker)
            return reply
        raise DocumentError("the reader does not start", "unreadable")

    def _take(self) -> _Worker:
        with self._lock:
            if self._idle:
                return self._idle.pop()
            try:
                self._all.add(worker := _Worker(self._idle_seconds))
            except OSError as error:
                raise DocumentError(f"the reader does not start: {error.strerror}", "unreadable") from error
            return worker

    def close(self) -> None:
        with self._lock:
            workers, self._all, self._idle = self._all, set(), []
        for worker in workers:
            worker.end()


def _stopped() -> DocumentError:
    return DocumentError("reading was stopped", "stopped")


def raise_if_stopped(stop: threading.Event | None) -> None:
    if stop and stop.is_set():
        raise _stopped()


POOL = Pool()
atexit.register(POOL.close)
