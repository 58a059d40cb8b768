"""This module keeps blocking work off the event loop."""

import asyncio
import contextlib
import gc
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
_one_import_at_a_time = threading.Lock()
_abandoned: ContextVar[threading.Event] = ContextVar("abandoned")


async def run_in_thread(work: Callable[[], T]) -> T:
    """Run work that changes nothing and may hang (a dead network drive, a keyring prompt).

    Cancelling returns at once, and the thread keeps neither a pool's slot nor the process alive.
    """
    event = threading.Event()

    def watched() -> T:
        _abandoned.set(event)
        return work()

    try:
        return await asyncio.wrap_future(_start(watched, daemon=True))
    except asyncio.CancelledError:
        event.set()
        raise


def abandoned() -> threading.Event:
    """Return the event that is set once nobody waits for the work that `run_in_thread` gave this thread."""
    return _abandoned.get(threading.Event())


async def run_to_completion(work: Callable[[], T], on_cancel: Callable[[], None] | None = None) -> T:
    """Run work that changes things. Cancelling waits for it, so nothing is still changing once a turn has ended."""
    future = asyncio.wrap_future(_start(work, daemon=False))
    try:
        return await asyncio.shield(future)
    except asyncio.CancelledError:
        if on_cancel:
            on_cancel()
        while not future.done():
            with contextlib.suppress(asyncio.CancelledError, Exception):
                await asyncio.shield(future)
        if not future.cancelled():
            future.exception()  # Or asyncio would log it, message and all.
        raise


def start_daemon(work: Callable[..., object], *arguments: object) -> threading.Thread:
    """Start a thread that cannot keep the app from exiting."""
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread


@contextlib.contextmanager
def without_collecting() -> Iterator[None]:
    """Pause garbage collection while many lasting objects are made, since walking them would hold up the window."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if was_collecting:
            gc.enable()


@contextlib.contextmanager
def importing_without_gc(name: str) -> Iterator[None]:
    """Surround a worker thread's import of the named large library, so that it does not stall the window."""
    with _one_import_at_a_time, contextlib.nullcontext() if name in sys.modules else without_collecting():
        yield


def _start(work: Callable[[], T], *, daemon: bool) -> Future[T]:
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except StopIteration as error:
            # An asyncio future cannot carry this one, and would never finish.
            future.set_exception(RuntimeError("StopIteration was raised").with_traceback(error.__traceback__))
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=daemon).start()
    return future
