"""A claim locks part of the file system, for threads and processes alike.

A claim is a file that lists paths and counts while its owner holds the system's lock on it, so a crash frees it.
Two claims exclude each other if a path of one is, or is inside, a path of the other.
"""

import contextlib
import json
import os
import secrets
import threading
import time
from collections.abc import Collection, Iterator
from pathlib import Path

from desktop_agent.core.base.threads import start_daemon
from desktop_agent.workspace.checkpoints.path_text import overlap
from desktop_agent.workspace.checkpoints.systems import folded, try_lock

_HEARTBEAT_SECONDS = 1.0


class Claim:
    def __init__(self, file: Path, paths: list[str] | None) -> None:
        self.name = file.name
        self._file = file
        self._released = threading.Event()
        self._descriptor = os.open(file, os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o600)
        try:
            try_lock(self._descriptor)
            with open(self._descriptor, "wb", closefd=False) as writer:
                writer.write(json.dumps(paths).encode())
        except BaseException:
            self.close()
            raise

    def start_heartbeat(self) -> None:
        """Keep touching the file, so that its time shows how long its owner lived. That needs no room on the disk."""

        def beat_until_released() -> None:
            while not self._released.wait(_HEARTBEAT_SECONDS):
                self._beat()

        self._beat()
        start_daemon(beat_until_released)

    def close(self, *, unfinished: bool = False) -> None:
        """Release the claim. An `unfinished` one leaves its file behind, as a crash would."""
        if self._released.is_set():
            return
        self._released.set()
        self._beat()
        os.close(self._descriptor)
        if not unfinished:
            with contextlib.suppress(OSError):
                self._file.unlink()

    def _beat(self) -> None:
        with contextlib.suppress(OSError):
            os.utime(self._file)


class Claims:
    def __init__(self, store: Path) -> None:
        self._folder = store / "claims"
        self._guard = store / "claims.lock"

    def try_take(self, paths: Collection[str] | None) -> Claim | None:
        """Claim the paths, or the whole store if they are None. Return None if another claim is in the way."""
        wanted = None if paths is None else [folded(path) for path in paths]
        with self._guarded():
            for file in self._folder.iterdir():
                held = _read_if_held(file)
                if held and (wanted is None or (others := json.loads(held)) is None or overlap(wanted, others)):
                    return None
            return Claim(self._folder / secrets.token_hex(8), wanted)

    def abandoned(self) -> set[str]:
        with self._guarded():
            return {file.name for file in self._folder.iterdir() if not _read_if_held(file) and file.exists()}

    def is_held(self, name: str) -> bool:
        with self._guarded():
            return bool(_read_if_held(self._folder / name))

    def last_heartbeat(self, name: str) -> int:
        try:
            return (self._folder / name).stat().st_mtime_ns
        except FileNotFoundError:
            return 0

    def remove(self, name: str) -> None:
        with contextlib.suppress(OSError):
            (self._folder / name).unlink()

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        """Hold the lock on all claims, since testing a claim locks it for a moment and nobody else must see that."""
        self._folder.mkdir(exist_ok=True)
        descriptor = os.open(self._guard, os.O_RDWR | os.O_CREAT, 0o600)
        try:
            while not try_lock(descriptor):
                time.sleep(0.002)
            yield
        finally:
            os.close(descriptor)


def _read_if_held(file: Path) -> bytes:
    try:
        with file.open("r+b", buffering=0) as claim:
            return b"" if try_lock(claim.fileno()) else claim.readall()
    except (FileNotFoundError, PermissionError):
        # The second is how Windows answers for a file that is being deleted.
        return b""
