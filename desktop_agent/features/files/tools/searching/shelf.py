"""This module reads documents for a search, several at a time, and keeps their text for the next search."""

import json
import threading
import time
import zlib
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Any, NamedTuple

from desktop_agent.core.base.threads import start_daemon
from desktop_agent.documents.document import MOST_SECONDS, DocumentError

# Compressed, this is the text of some 50,000 pages.
MOST_BYTES = 40_000_000
_BYTES_AN_ENTRY = 600
# One of the pool's workers stays free for other documents.
_AT_ONCE = 3
_POLL_SECONDS = 0.05


class Job(NamedTuple):
    # It changes whenever the result would.
    key: Hashable
    # It is given an event that stops it, and returns what JSON can hold.
    work: Callable[[threading.Event], Any]


class Shelf:
    """A shelf holds results, those still being worked on included. The least recently used make room."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._results: OrderedDict[Hashable, Future[bytes]] = OrderedDict()
        self._sizes: dict[Hashable, int] = {}
        self._size = 0

    def find(self, job: Job) -> Future[bytes] | None:
        with self._lock:
            if job.key in self._results:
                self._results.move_to_end(job.key)
            return self._results.get(job.key)

    def start(self, job: Job, stop: threading.Event) -> Future[bytes]:
        with self._lock:
            if job.key not in self._results:
                self._results[job.key] = Future()
                start_daemon(self._run, job, self._results[job.key], stop)
            return self._results[job.key]

    def _run(self, job: Job, future: Future[bytes], stop: threading.Event) -> None:
        try:
            packed = zlib.compress(json.dumps(job.work(stop), ensure_ascii=False).encode(errors="replace"), 3)
        except BaseException as error:
            with self._lock:
                del self._results[job.key]
            future.set_exception(error)
            return
        with self._lock:
            self._sizes[job.key] = len(packed) + _BYTES_AN_ENTRY
            self._size += self._sizes[job.key]
            while self._size > MOST_BYTES:
                oldest = next(key for key in self._results if key in self._sizes)
                self._size -= self._sizes.pop(oldest)
                del self._results[oldest]
        future.set_result(packed)


SHELF = Shelf()


class Readers:
    """They do one search's jobs of one kind, for as long as it may wait for them."""

    def __init__(self, stop: threading.Event) -> None:
        self.waited = 0.0
        self._stop = stop
        self._abandoned = threading.Event()
        self._futures: dict[Hashable, Future[bytes]] = {}
        self._running: list[Future[bytes]] = []

    def results(self, jobs: Sequence[Job], seconds: float) -> Iterator[Any]:
        """Yield each job's result, its DocumentError, or None if there was no time. What is on the shelf needs none."""
        # These are taken first, since new results could push them off the shelf.
        self._futures |= {job.key: future for job in jobs if (future := SHELF.find(job))}
        waiting = deque(job for job in jobs if job.key not in self._futures)
        for job in jobs:
            while not self._is_done(job) and self.waited < seconds and not self._stop.is_set():
                self._running = [each for each in self._running if not each.done()]
                while waiting and len(self._running) < _AT_ONCE:
                    following = waiting.popleft()
                    self._futures[following.key] = SHELF.start(following, self._abandoned)
                    self._running.append(self._futures[following.key])
                began = time.monotonic()
                wait(self._running or [self._futures[job.key]], _POLL_SECONDS, FIRST_COMPLETED)
                self.waited += time.monotonic() - began
            yield self._result(job)

    def close(self) -> None:
        """Unless the user stopped the search, let running jobs finish, or a slow document could never be searched."""
        if self._stop.is_set():
            self._abandoned.set()
        elif running := [each for each in self._running if not each.done()]:
            start_daemon(self._abandon_later, running)

    def _abandon_later(self, running: list[Future[bytes]]) -> None:
        wait(running, MOST_SECONDS)
        self._abandoned.set()

    def _is_done(self, job: Job) -> bool:
        return job.key in self._futures and self._futures[job.key].done()

    def _result(self, job: Job) -> Any:
        try:
            return json.loads(zlib.decompress(self._futures[job.key].result())) if self._is_done(job) else None
        except DocumentError as error:
            return None if error.code == "stopped" else error
