"""A server's process and all that it starts, which end with the app. Threads serve its pipes, so any loop will do."""

import contextlib
import os
import queue
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import IO

from desktop_agent.core.base.errors import SessionError
from desktop_agent.workspace.commands.trees.starting import start_tree
from desktop_agent.workspace.commands.trees.tree import Launch, ProcessTree

LONGEST_LINE = 64 * 2**20


class ServerProcess:
    """The callbacks run in threads. `on_output` gets an empty line at the end."""

    def __init__(self, on_output: Callable[[bytes], None], on_error: Callable[[bytes], None]) -> None:
        self._on_output, self._on_error = on_output, on_error
        self._input: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._tree: ProcessTree | None = None
        self._keeping: threading.Thread | None = None
        self._threads: list[threading.Thread] = []
        # Set by `end`, if it had ended by itself.
        self.exit_code: int | None = None
        # Set by `end`, if the system refused to run it.
        self.failure = ""

    def start(self, command: Sequence[str], folder: Path, environment: dict[str, str]) -> None:
        """Blocks."""
        if not folder.is_dir():
            raise SessionError(f"Its folder {folder} does not exist.")
        launch = Launch([_program(command[0], folder, environment), *command[1:]], folder, environment, is_server=True)
        started: Future[ProcessTree | None] = Future()
        self._keeping = threading.Thread(target=self._keep, args=(command[0], launch, started), daemon=True)
        self._keeping.start()
        if not (tree := started.result()):
            raise SessionError(self.failure)
        self._threads = [
            threading.Thread(target=self._write, args=(tree.input,), daemon=True),
            threading.Thread(target=_read, args=(tree.output, self._on_output), daemon=True),
            threading.Thread(target=_read, args=(tree.errors, self._on_error), daemon=True),
        ]
        for thread in self._threads:
            thread.start()

    def send(self, line: bytes) -> None:
        self._input.put(line)

    def end(self) -> None:
        """Blocks until they are all gone."""
        if not (self._tree and self._keeping):
            return
        self._input.put(b"")
        self._tree.end()
        self._keeping.join()
        for thread in self._threads:
            thread.join(0.5)

    def _keep(self, name: str, launch: Launch, started: Future[ProcessTree | None]) -> None:
        """Starts the tree and waits for it, which one and the same thread must do."""
        try:
            self._tree = start_tree(launch)
            started.set_result(self._tree)
            self.exit_code = self._tree.wait().exit_code
        except (OSError, ValueError) as error:
            self.failure = f"{name} could not be run: {getattr(error, 'strerror', error)}."
        finally:
            if not started.done():
                started.set_result(None)

    def _write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            while line := self._input.get():
                pipe.write(line)
                pipe.flush()


def _read(pipe: IO[bytes], deliver: Callable[[bytes], None]) -> None:
    with contextlib.suppress(OSError), pipe:
        while line := pipe.readline(LONGEST_LINE):
            deliver(line)
    deliver(b"")


def _program(name: str, folder: Path, environment: dict[str, str]) -> str:
    """Unlike `shutil.which`, never looks in the current folder, which may be a workspace."""
    given = Path(name).expanduser()
    places = [folder] if given.name != name else map(Path, environment.get("PATH", "").split(os.pathsep))
    endings = ("", ".exe", ".cmd", ".bat", ".com") if sys.platform == "win32" else ("",)
    for place in filter(Path.is_absolute, places):
        for ending in endings:
            path = Path(f"{place / given}{ending}")
            # On Windows, npx has a shell script of the bare name beside it.
            if os.access(path, os.X_OK) and path.is_file() and (sys.platform != "win32" or path.suffix):
                return str(path)
    raise SessionError(f"The program {name} was not found. Install it, or give its full path.")
