"""This is the engine's process. It answers lines of JSON, and leaves when it is idle or the app is gone."""

import contextlib
import json
import operator
import os
import queue
import secrets
import sqlite3
import sys
from functools import cached_property
from pathlib import Path
from typing import Any

import psutil

from desktop_agent.core.base.threads import start_daemon
from desktop_agent.features.knowledge.index.passages import cut
from .pack import CENTRE, MODEL
from .vectors import Nearest, bytes_of, signs_of, unit

_MOST_TOKENS = 512
# In bytes, which say about as much in any script. A passage's vector would blur its several points into one.
_PART = 260


class Model:
    def __init__(self, folder: Path) -> None:
        import xllamacpp

        self._folder, self._nearest = folder, Nearest()
        settings = xllamacpp.CommonParams()
        settings.model.path, settings.embedding, settings.offline = str(folder / MODEL), True, True
        settings.n_ctx = settings.n_batch = settings.n_ubatch = _MOST_TOKENS
        settings.n_parallel, settings.cache_ram_mib, settings.fit_params = 1, 0, False
        settings.cpuparams.n_threads = settings.cpuparams_batch.n_threads = max((os.cpu_count() or 1) // 2, 1)
        # The library does not start without a port. Nobody is told its key, since requests are plain calls.
        settings.hostnames, settings.port, settings.api_keys = ["127.0.0.1"], 0, [secrets.token_hex()]
        settings.ui, settings.n_threads_http = False, 1
        if sys.platform == "win32":  # A mapped file could not be removed there.
            settings.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
        self._server = xllamacpp.Server(settings)

    def raw(self, text: str) -> list[float]:
        """Return the model's own vector. A text of too many tokens gets the mean of those of its halves."""
        reply = self._server.handle_embeddings({"input": [text.encode(errors="replace").decode()]})
        if "data" in reply:
            return list(reply["data"][0]["embedding"])
        if (half := len(text) // 2) == 0:
            raise RuntimeError("The model gives no vector.")
        return unit(list(map(operator.add, self.raw(text[:half]), self.raw(text[half:]))))

    def stored(self, passage: str) -> list[tuple[str, str]]:
        """Return the signs and the numbers, in hexadecimal, for each part of the passage that has words."""
        parts = [part for _, part in cut(passage, _PART * len(passage) // len(passage.encode()))]
        vectors = [self._centred(part) for part in parts if any(map(str.isalpha, part))]
        return [(signs_of(vector).hex(), bytes_of(vector).hex()) for vector in vectors]

    def nearest(self, query: str, index: str) -> list[tuple[int, float]] | None:
        """Return the nearest passages' digests and similarities, or None if the index cannot be read."""
        vector = self._centred(query)
        try:
            with contextlib.closing(sqlite3.connect(f"{Path(index).as_uri()}?mode=rw", uri=True, timeout=30)) as db:
                db.execute("BEGIN")
                return self._nearest.to(db, vector)
        except sqlite3.Error:
            return None

    def _centred(self, text: str) -> list[float]:
        """Take away what all of the model's vectors share, without which their signs would say little."""
        return unit(list(map(operator.sub, self.raw(text), self._centre)))

    @cached_property
    def _centre(self) -> Any:
        return json.loads((self._folder / CENTRE).read_bytes())


def main(folder: Path, idle_seconds: float) -> None:
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # The library prints.
    # No lower, since searches wait for this process too.
    with contextlib.suppress(psutil.Error):
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 5))
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def listen() -> None:
        for line in sys.stdin.buffer:
            requests.put(line)
        os._exit(0)

    # On Windows, loading a library can hang while another thread reads the standard input.
    model = Model(folder)
    start_daemon(listen)
    jobs: dict[str, Any] = {"raw": model.raw, "stored": model.stored, "nearest": model.nearest}
    while True:
        try:
            job, *arguments = json.loads(requests.get(timeout=idle_seconds))
        except queue.Empty:
            os._exit(0)
        print(json.dumps(jobs[job](*arguments)), file=replies, flush=True)


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]), float(sys.argv[2]))
    finally:
        os._exit(1)  # The library's threads would keep the process alive.
