"""This module starts coroutines from Qt's slots."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from .error_reporter import error_reporter

T = TypeVar("T")

# The loop keeps only weak references to its tasks.
_running: set[asyncio.Task[Any]] = set()


def spawn(coroutine: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    task = asyncio.get_event_loop().create_task(coroutine)
    _running.add(task)
    task.add_done_callback(_finished)
    return task


async def cancel_all() -> None:
    others = _running - {asyncio.current_task()}
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)


def _finished(task: asyncio.Task[Any]) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        error_reporter().report("A task of the window failed", error)
