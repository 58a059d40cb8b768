"""The engine is llama.cpp's server: the one on the path, or else the app's own copy."""

import asyncio
import contextlib
import json
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from desktop_agent.core.base.threads import run_in_thread, run_to_completion
from desktop_agent.features.local_models.errors import LocalError, require_room
from desktop_agent.features.local_models.progress import Progress, Report
from desktop_agent.workspace.commands.environment.interpreter import python_command
from desktop_agent.workspace.commands.trees.tree import Launch
from .causes import cause_of
from .process import Process

CHANNEL_VARIABLE = "DESKTOP_AGENT_CONDA_CHANNEL"
# As measured for Linux on x86-64, whose maths library makes it the largest.
DOWNLOAD_BYTES, INSTALLED_BYTES = 200_000_000, 1_000_000_000

_PROGRAM = "Library/bin/llama-server.exe" if sys.platform == "win32" else "bin/llama-server"
_TRIAL_SECONDS = 120


class Engine:
    def __init__(self, folder: Path, environment: Callable[[], dict[str, str]]) -> None:
        self.folder = folder
        self.environment = environment
        self._staging = folder.with_name(f"{folder.name}.partial")
        self._downloads = folder.with_name(f"{folder.name}.downloads")
        self._installing = asyncio.Lock()

    def find(self) -> Path | None:
        """Return the server program, or None if it is not installed. This blocks."""
        # Not shutil.which, which on Windows looks in the current folder first. That may be a workspace.
        folders = [Path(entry) for entry in self.environment()["PATH"].split(os.pathsep) if entry]
        programs = [*(folder / Path(_PROGRAM).name for folder in folders), self.folder / _PROGRAM]
        return next((path for path in programs if os.access(path, os.X_OK) and path.is_file()), None)

    def disk_use(self) -> int:
        """Count the bytes of the app's own copy and of its downloaded packages. This blocks."""
        total = 0
        for folder in (self.folder, self._downloads):
            for parent, _, names in os.walk(folder):
                for name in names:
                    with contextlib.suppress(OSError):
                        total += Path(parent, name).lstat().st_size
        return total

    async def install(self, report: Report) -> Path:
        """Install the engine if there is none. It appears whole or not at all, and a cancel keeps the downloads."""
        async with self._installing:
            if program := await run_in_thread(self.find):
                return program
            report(Progress("Finding llama.cpp for this computer"))
            with contextlib.ExitStack() as held:
                await run_to_completion(lambda: held.enter_context(self._locked()))
                try:
                    await run_to_completion(self._prepare)
                    await self._fetch(report)
                    report(Progress("Trying llama.cpp"))
                    await self._check_that_it_runs()
                    await run_to_completion(self._put_in_place)
                finally:
                    await run_to_completion(lambda: shutil.rmtree(self._staging, ignore_errors=True))
            return self.folder / _PROGRAM

    def remove(self) -> None:
        """Delete the app's own copy and its downloaded packages. This blocks."""
        with self._locked():
            shutil.rmtree(self._staging, ignore_errors=True)
            if self.folder.exists():
                self.folder.rename(self._staging)
            for folder in (self._staging, self._downloads):
                shutil.rmtree(folder, ignore_errors=True)

    @contextlib.contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock, Timeout

        try:
            self.folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder.with_name(f".{self.folder.name}.lock"), blocking=False, thread_local=False):
                yield
        except Timeout:
            raise LocalError("Another window or command is installing llama.cpp. Wait for it.") from None
        except OSError as error:
            raise LocalError(f"{error.filename or self.folder} could not be changed: {error.strerror}.") from error

    def _prepare(self) -> None:
        shutil.rmtree(self._staging, ignore_errors=True)
        require_room(self.folder, INSTALLED_BYTES, "llama.cpp")

    async def _fetch(self, report: Report) -> None:
        loop, problems = asyncio.get_running_loop(), []

        def read(line: str) -> None:
            with contextlib.suppress(ValueError):
                match json.loads(line):
                    case {"done": done, "total": total}:
                        loop.call_soon_threadsafe(report, Progress("Installing llama.cpp", done, total))
                    case {"problem": problem}:
                        problems.append(problem)

        channel = os.environ.get(CHANNEL_VARIABLE) or "conda-forge"
        start = f"import sys; sys.path.append({str(Path(__file__).parents[4])!a}); import {__package__}.installer as i"
        folders = map(str, (self._staging, self.folder, self._downloads))
        process = await self._run([*python_command(), "-P", "-c", f"{start}; i.main()", channel, *folders], read)
        if process.exit_code != 0:
            raise LocalError(
                "llama.cpp could not be installed. Check the network and the proxy settings, or put llama-server on "
                f"the path. The cause: {problems[0] if problems else cause_of(process)}"
            )

    async def _check_that_it_runs(self) -> None:
        process = await self._run([str(self._staging / _PROGRAM), "--version"], lambda line: None, _TRIAL_SECONDS)
        if process.exit_code != 0:
            raise LocalError(f"llama.cpp was downloaded, but does not run on this computer. {cause_of(process)}")

    async def _run(self, arguments: list[str], read: Callable[[str], None], patience: float | None = None) -> Process:
        process = Process(Launch(arguments, self.folder.parent, await run_in_thread(self.environment)), read)
        try:
            await process.gone(patience)
        finally:
            process.stop()
            await process.gone()
        return process

    def _put_in_place(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self._staging.rename(self.folder)
        shutil.rmtree(self._downloads, ignore_errors=True)
