"""Each content is kept once under its SHA-256: small ones in the database, and large ones as files."""

import contextlib
import hashlib
import os
import secrets
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Self

from desktop_agent.workspace.checkpoints import systems
from desktop_agent.workspace.checkpoints.attributes import read_attributes
from desktop_agent.workspace.checkpoints.errors import DamagedError
from desktop_agent.workspace.paths.systems import READ_FLAGS
from .database import Database

_LARGEST_SMALL = 256 * 1024
_PIECE = 1024 * 1024
_BATCH_BYTES = 64 * 1024 * 1024
_BATCH_BLOBS = 8000


class UnreadableError(Exception):
    """The fault is with the user's file, not with the store."""


class Blobs:
    """Only one thread may use this. What is added can be read at once, and is durable once it is flushed."""

    def __init__(self, database: Database, store: Path) -> None:
        self._database = database
        self.folder = store / "large"
        self._small: dict[bytes, bytes] = {}
        self._large: dict[bytes, tuple[Path, int]] = {}
        self._waiting_bytes = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.discard()

    @property
    def is_due(self) -> bool:
        return self._waiting_bytes > _BATCH_BYTES or len(self._small) > _BATCH_BLOBS

    def add(self, content: bytes) -> str:
        digest = hashlib.sha256(content).digest()
        self._small[digest] = content
        self._waiting_bytes += len(content)
        return digest.hex()

    def add_file(self, path: str, size: int, between_pieces: Callable[[], None]) -> tuple[str, int, int, str]:
        """Store a file, and return its digest, the size that it turned out to have, its links and its attributes."""
        source = _open(path)
        try:
            links, attributes = os.fstat(source).st_nlink, read_attributes(path, source)
            if size <= _LARGEST_SMALL:
                content = _read(source, size + 1)
                if len(content) == size:
                    return self.add(content), size, links, attributes
                os.lseek(source, 0, os.SEEK_SET)
            return *self._add_large(source, between_pieces), links, attributes
        finally:
            os.close(source)

    def pieces(self, digest: str) -> Iterator[bytes]:
        """Yield a blob in pieces, and raise DamagedError at the end if they were not what was stored."""
        key, check = bytes.fromhex(digest), hashlib.sha256()
        for piece in self._unchecked_pieces(key):
            check.update(piece)
            yield piece
        if check.digest() != key:
            raise DamagedError

    def read(self, digest: str) -> bytes:
        return b"".join(self.pieces(digest))

    def flush(self) -> None:
        if not self._small and not self._large:
            return
        for digest, (copy, _) in self._large.items():
            systems.sync(copy)
            copy.replace(self.folder / digest.hex())
        if self._large:
            systems.sync(self.folder)
        with self._database.transaction() as connection:
            connection.executemany("INSERT OR IGNORE INTO blobs VALUES (?, ?)", sorted(self._small.items()))
            sizes = [(digest, size) for digest, (_, size) in self._large.items()]
            connection.executemany("INSERT OR IGNORE INTO large_blobs VALUES (?, ?)", sizes)
        self.discard()

    def discard(self) -> None:
        for copy, _ in self._large.values():
            with contextlib.suppress(OSError):
                copy.unlink()
        self._small, self._large, self._waiting_bytes = {}, {}, 0

    def _unchecked_pieces(self, key: bytes) -> Iterator[bytes]:
        if key in self._small:
            yield self._small[key]
        elif found := self._database.rows("SELECT bytes FROM blobs WHERE digest = ?", key):
            yield found[0][0]
        else:
            path = self._large[key][0] if key in self._large else self.folder / key.hex()
            if not path.exists():
                raise DamagedError
            with path.open("rb", buffering=0) as file:
                yield from iter(lambda: file.read(_PIECE), b"")

    def _add_large(self, source: int, between_pieces: Callable[[], None]) -> tuple[str, int]:
        self.folder.mkdir(exist_ok=True)
        copy = self.folder / f"{secrets.token_hex(8)}.tmp"
        try:
            digest, size = _copy_and_hash(source, copy, between_pieces)
            if digest in self._large or self._is_stored(digest):
                copy.unlink()
            else:
                self._large[digest] = copy, size
                self._waiting_bytes += size
        except BaseException:
            copy.unlink(missing_ok=True)
            raise
        return digest.hex(), size

    def _is_stored(self, digest: bytes) -> bool:
        listed = self._database.rows("SELECT 1 FROM large_blobs WHERE digest = ?", digest)
        return bool(listed) and (self.folder / digest.hex()).exists()


def _copy_and_hash(source: int, copy: Path, between_pieces: Callable[[], None]) -> tuple[bytes, int]:
    check, size = hashlib.sha256(), 0
    cloned = systems.clone(source, copy)
    # A clone is hashed itself, since the original may change meanwhile.
    with copy.open("rb" if cloned else "wb") as file:
        while piece := file.read(_PIECE) if cloned else _read(source, _PIECE):
            check.update(piece)
            size += len(piece)
            if not cloned:
                file.write(piece)
            between_pieces()
    return check.digest(), size


def _open(path: str) -> int:
    try:
        return os.open(path, READ_FLAGS)
    except OSError as error:
        raise UnreadableError from error


def _read(source: int, count: int) -> bytes:
    try:
        return os.read(source, count)
    except OSError as error:
        raise UnreadableError from error
