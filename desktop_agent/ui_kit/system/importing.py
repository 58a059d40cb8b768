"""This module imports a part of the window in a thread when it is first needed, so that nothing stalls."""

import importlib
from collections.abc import Callable

from desktop_agent.core.base.threads import run_in_thread
from .tasks import spawn

_imported: set[str] = set()


def when_imported(modules: tuple[str, ...], then: Callable[[], object]) -> None:
    """Call `then` once the modules are imported, which is at once from the second time on."""

    async def load() -> None:
        await run_in_thread(lambda: [importlib.import_module(name) for name in modules])
        _imported.update(modules)
        then()

    if _imported.issuperset(modules):
        then()
    else:
        spawn(load())
