"""A pack is put together in a folder beside its own, and gets its name only when it is whole."""

import asyncio
import contextlib
import json
import os
import shutil
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from desktop_agent.core.base.in_use import when_not_in_use
from desktop_agent.core.base.threads import run_in_thread, run_to_completion
from desktop_agent.workspace.commands.environment.interpreter import python_command
from desktop_agent.workspace.commands.trees.tree import Launch
from .download import download_all
from .errors import PackError, disk_error, require_any_room, require_room
from .manifest import is_whole, sizes_in, write_manifest
from .pack import CHANNEL_VARIABLE, HUB, Pack, PackFile, hub_url
from .process import Process, last_words
from .programs import program_in
from .progress import Progress, Report

_TRIAL_SECONDS = 120


class Installation:
    def __init__(self, pack: Pack, parent: Path, environment: Callable[[], dict[str, str]]) -> None:
        self._pack, self._parent, self._environment = pack, parent, environment
        self._final = parent / pack.name
        # This outlasts a stop, a failure or a crash.
        self.downloads = parent / f"{pack.name}.downloads"
        # This holds whatever is half made or half deleted, and is never trusted later.
        self._scratch = parent / f"{pack.name}.partial"
        self._staged = self._scratch / "staged"
        self.folders = (self._final, self.downloads, self._scratch)

    async def run(self, report: Report) -> None:
        pack = self._pack
        with contextlib.ExitStack() as held:
            await run_to_completion(lambda: held.enter_context(self._locked()))
            # Another process may have finished it just now.
            if await run_in_thread(lambda: is_whole(pack, self._final)):
                return
            try:
                await run_to_completion(self._prepare)
                await download_all([_mirrored(file) for file in pack.files], self.downloads / "files", report)
                if pack.programs:
                    report(Progress("Finding the right version for this computer"))
                    channel = os.environ.get(CHANNEL_VARIABLE) or "conda-forge"
                    folders = (self.downloads / "programs", self._scratch / "cache", self._staged, self._final)
                    await self._ask_installer(report, "programs", channel, *map(str, folders), *pack.programs)
                report(Progress("Setting up"))
                await run_to_completion(self._copy_files)
                if pack.finish:
                    await self._ask_installer(report, "finish", pack.finish, str(self._staged))
                if pack.command:
                    await self._check_that_it_runs()
                await run_to_completion(self._put_in_place)
            finally:
                await run_to_completion(lambda: shutil.rmtree(self._scratch, ignore_errors=True))

    def remove(self) -> None:
        with self._locked():
            self._clear_scratch()
            self._set_aside()
            for folder in (self.downloads, self._scratch):
                if folder.exists():
                    shutil.rmtree(folder)

    @contextlib.contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock, Timeout

        try:
            self._parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._parent / f".{self._pack.name}.lock", blocking=False, thread_local=False):
                yield
        except Timeout:
            raise PackError("Another window or command is installing or removing this. Wait for it.") from None
        except OSError as error:
            raise disk_error(error, self._parent) from error

    def _clear_scratch(self) -> None:
        if self._scratch.exists():
            shutil.rmtree(self._scratch)
        self._scratch.mkdir()

    def _prepare(self) -> None:
        pack = self._pack
        self._clear_scratch()
        to_fetch = max(pack.download_bytes - sum(sizes_in(self.downloads).values()), 0)
        to_convert = sum(file.size for file in pack.files) if pack.finish else 0
        require_room(self._parent, to_fetch + to_convert + pack.installed_bytes, pack.title)
        self._staged.mkdir()

    def _copy_files(self) -> None:
        for file in self._pack.files:
            (self._staged / file.name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self.downloads / "files" / file.name, self._staged / file.name)

    async def _ask_installer(self, report: Report, *arguments: str) -> None:
        loop, problems = asyncio.get_running_loop(), []

        def read(line: str) -> None:
            with contextlib.suppress(ValueError):
                match json.loads(line):
                    case {"doing": doing, "done": done, "total": total}:
                        loop.call_soon_threadsafe(report, Progress(doing, done, total))
                    case {"problem": problem}:
                        problems.append(problem)

        start = f"import sys; sys.path.append({str(Path(__file__).parents[2])!a}); import {__package__}.installer as i"
        process = await self._run([*python_command(), "-P", "-c", f"{start}; i.main()", *arguments], read)
        if process.exit_code != 0:
            # Libraries report a full disk in many ways, or crash on it.
            await run_in_thread(lambda: require_any_room(self._parent))
        if problems:
            raise PackError(problems[0])
        if process.exit_code != 0:
            cause = last_words(process)
            raise PackError(f"It could not be set up. {cause}")

    async def _check_that_it_runs(self) -> None:
        name = self._pack.command
        if not (program := await run_in_thread(lambda: program_in(self._staged, name))):
            raise PackError(f"The download for this computer does not contain {name}.")
        process = await self._run([str(program), "--version"], lambda line: None, _TRIAL_SECONDS)
        if process.exit_code != 0:
            cause = last_words(process)
            raise PackError(f"{name} was downloaded, but does not run on this computer. {cause}")

    async def _run(self, arguments: list[str], read: Callable[[str], None], patience: float | None = None) -> Process:
        process = Process(Launch(arguments, self._parent, await run_in_thread(self._environment)), read)
        try:
            await process.gone(patience)
        finally:
            process.stop()
            await process.gone()
        return process

    def _set_aside(self) -> None:
        if self._final.exists():
            when_not_in_use(lambda: self._final.rename(self._scratch / "old"))

    def _put_in_place(self) -> None:
        write_manifest(self._pack, self._staged)
        self._set_aside()
        when_not_in_use(lambda: self._staged.rename(self._final))
        shutil.rmtree(self.downloads, ignore_errors=True)


def _mirrored(file: PackFile) -> PackFile:
    return replace(file, url=hub_url() + file.url.removeprefix(HUB)) if file.url.startswith(f"{HUB}/") else file
