"""The engine is llama.cpp's server: the one on the path, or else the app's own copy."""

import shutil
from pathlib import Path

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.packs.errors import PackError, disk_error
from desktop_agent.packs.manifest import sizes_in
from desktop_agent.packs.pack import Pack
from desktop_agent.packs.programs import program_in
from desktop_agent.packs.progress import Report
from desktop_agent.packs.store import Packs

# No feature lists it, since it comes and goes with the models, on their own page.
ENGINE = Pack(
    name="llama.cpp",
    title="llama.cpp",
    about="",
    # As measured for Linux on x86-64, whose maths library makes it the largest.
    download_bytes=200_000_000,
    installed_bytes=1_000_000_000,
    # The CPU builds drive graphics cards through Vulkan, and "mps" is Metal. CUDA would take gigabytes.
    programs=('llama.cpp[version=">=8000", build="^(cpu|mps|vulkan).*$"]',),
    command="llama-server",
)


class Engine:
    def __init__(self, packs: Packs, earlier: Path) -> None:
        """`earlier` is where the engine was installed before it was a pack. Its paths are fixed, so it stays there."""
        self._packs, self._earlier = packs, earlier
        self.environment = packs.environment
        self._earlier_folders = [earlier.with_suffix(suffix) for suffix in ("", ".partial", ".downloads")]

    def find(self) -> Path | None:
        """Return the server program, or None if it is not installed. This blocks."""
        name = ENGINE.command
        return self._packs.on_path(name) or self._packs.program(ENGINE, name) or program_in(self._earlier, name)

    def disk_use(self) -> int:
        """Count the bytes of the app's own copy and of its downloaded packages. This blocks."""
        earlier = sum(sum(sizes_in(folder).values()) for folder in self._earlier_folders)
        return earlier + self._packs.status(ENGINE).disk_bytes

    async def install(self, report: Report) -> Path:
        """Install the engine if there is none, and return its program."""
        if not (program := await run_in_thread(self.find)):
            await self._packs.install(ENGINE, report)
            if not (program := await run_in_thread(self.find)):
                raise PackError("The app's copy of llama.cpp cannot be started. Remove it, then try again.")
        return program

    def remove(self) -> None:
        """Delete the app's own copy and its downloaded packages. This blocks."""
        self._packs.remove(ENGINE)
        try:
            # The program goes first, so that half an engine is never taken for a whole one.
            if program := program_in(self._earlier, ENGINE.command):
                program.unlink()
            for folder in filter(Path.exists, self._earlier_folders):
                shutil.rmtree(folder)
        except OSError as error:
            raise disk_error(error, self._earlier) from error
