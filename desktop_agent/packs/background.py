"""A download belongs to the app, so it goes on when the page that started it is closed."""

import asyncio
from collections.abc import Awaitable, Callable

from desktop_agent.core.base.errors import log_failure
from .errors import PackError
from .pack import Pack
from .progress import Progress, Report


class Downloads:
    def __init__(self, install: Callable[[Pack, Report], Awaitable[object]]) -> None:
        self._install = install
        self._tasks: dict[Pack, asyncio.Task[None]] = {}
        # Only the packs that are under way are in this.
        self.progress: dict[Pack, Progress] = {}
        # Why the last attempt failed.
        self.problems: dict[Pack, str] = {}
        self._listeners: list[Callable[[Pack], None]] = []

    def listen(self, listener: Callable[[Pack], None]) -> Callable[[], None]:
        """Call `listener` whenever a pack advances, ends or is removed, until the function returned is called."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def tell(self, pack: Pack) -> None:
        for listener in tuple(self._listeners):
            listener(pack)

    def start(self, pack: Pack) -> None:
        def report(progress: Progress) -> None:
            if pack in self._tasks:
                self.progress[pack] = progress
                self.tell(pack)

        async def run() -> None:
            try:
                await self._install(pack, report)
            except PackError as error:
                self.problems[pack] = str(error)
            except Exception as error:
                log_failure("A pack could not be installed", error)
                self.problems[pack] = f"It could not be installed ({type(error).__name__})."

        def end(task: asyncio.Task[None]) -> None:
            del self._tasks[pack], self.progress[pack]
            self.tell(pack)

        if pack not in self._tasks:
            self.problems.pop(pack, None)
            self._tasks[pack] = asyncio.ensure_future(run())
            self._tasks[pack].add_done_callback(end)
            report(Progress("Getting ready"))

    def stop(self, pack: Pack) -> None:
        if (task := self._tasks.get(pack)) and not task.cancelling():
            task.cancel()

    async def close(self) -> None:
        """Stop them all, and return when nothing is being written any more."""
        for pack in self._tasks:
            self.stop(pack)
        if self._tasks:
            await asyncio.wait(self._tasks.values())
