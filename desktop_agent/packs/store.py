"""The store finds, installs and removes the packs in one folder."""

import asyncio
import os
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from desktop_agent.core.base.threads import run_in_thread
from .background import Downloads
from .manifest import is_whole, sizes_in
from .pack import Pack
from .programs import program_in, program_on
from .progress import Report

if TYPE_CHECKING:
    from .installation import Installation


@dataclass(frozen=True)
class Status:
    is_installed: bool
    # The program on the user's path that does the pack's job, if there is one.
    on_path: Path | None
    # What an unfinished download has fetched.
    arrived_bytes: int
    # All that removing it would free, which may be a copy that is damaged or out of date.
    disk_bytes: int

    @property
    def is_usable(self) -> bool:
        return self.is_installed or self.on_path is not None


class Packs:
    def __init__(self, folder: Path, environment: Callable[[], dict[str, str]]) -> None:
        self.folder = folder
        self.downloads = Downloads(self.install)
        self._environment = environment
        self._installing: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        # What deletes the things that were made with a pack, such as cached text, when it is removed. These block.
        self.cleaners: dict[Pack, Callable[[], None]] = {}

    def folder_of(self, pack: Pack) -> Path | None:
        """Return the pack's folder, or None unless it is installed whole. This blocks."""
        folder = self.folder / pack.name
        return folder if is_whole(pack, folder) else None

    def program(self, pack: Pack, name: str) -> Path | None:
        """Return the pack's copy of a program, or else the one on the user's path. This blocks."""
        folder = self.folder_of(pack)
        return (program_in(folder, name) if folder else None) or self.on_path(name)

    def on_path(self, name: str) -> Path | None:
        """Return the program of this name on the user's path. This blocks."""
        return program_on(map(Path, self.environment().get("PATH", "").split(os.pathsep)), name)

    def environment(self) -> dict[str, str]:
        """Return the variables to start such a program with. This blocks."""
        return self._environment()

    def status(self, pack: Pack) -> Status:
        """Say how much of the pack is here. This blocks."""
        installation = self._installation(pack)
        sizes = {folder: sum(sizes_in(folder).values()) for folder in installation.folders}
        return Status(
            is_installed=self.folder_of(pack) is not None,
            on_path=self.on_path(pack.command) if pack.command else None,
            arrived_bytes=sizes[installation.downloads],
            disk_bytes=sum(sizes.values()),
        )

    async def install(self, pack: Pack, report: Report) -> Path:
        """Install the pack unless it is here, or raise PackError. Cancelling keeps what was downloaded."""
        async with self._installing[pack.name]:
            if not await run_in_thread(lambda: self.folder_of(pack)):
                installation = await run_in_thread(lambda: self._installation(pack))
                await installation.run(report)
            return self.folder / pack.name

    def remove(self, pack: Pack) -> None:
        """Delete the pack and what was downloaded for it, or raise PackError. This blocks."""
        self._installation(pack).remove()
        if clean := self.cleaners.get(pack):
            clean()

    def _installation(self, pack: Pack) -> "Installation":
        from .installation import Installation

        return Installation(pack, self.folder, self.environment)
