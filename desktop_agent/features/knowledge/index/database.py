"""The index is one SQLite file. The folders can give all of it again, so a damaged one is thrown away."""

import contextlib
import sqlite3
import unicodedata
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from threading import Event

from desktop_agent.core.base.in_use import when_not_in_use
from desktop_agent.features.knowledge.records import DamagedIndexError, KnowledgeError

FORMAT, FOLDING = 2, 1
# Taking a passage out of `words` needs the very words that went in, and folding follows Python's Unicode tables.
_NAME = f"index-{FOLDING}-unicode-{unicodedata.unidata_version}.sqlite"
_TRIGRAMS_SINCE = (3, 34)
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

# Paths are bytes, since a name need not be valid Unicode.
_SCHEMA = """
PRAGMA auto_vacuum = FULL;
PRAGMA journal_mode = WAL;
BEGIN IMMEDIATE;
CREATE TABLE files (
    id INTEGER PRIMARY KEY, path BLOB NOT NULL UNIQUE, stamp TEXT NOT NULL,
    passages INTEGER NOT NULL, problem TEXT NOT NULL
);
CREATE TABLE passages (
    id INTEGER PRIMARY KEY, file INTEGER NOT NULL, location TEXT NOT NULL, heading TEXT NOT NULL, text TEXT NOT NULL
);
CREATE INDEX passages_of_file ON passages (file);
CREATE VIRTUAL TABLE words USING fts5 (folded, content = '', tokenize = 'ascii');
INSERT INTO words (words, rank) VALUES ('hashsize', 8000000);
INSERT INTO words (words, rank) VALUES ('automerge', 8);
CREATE TABLE vocabulary (id INTEGER PRIMARY KEY, word TEXT NOT NULL UNIQUE);
CREATE VIRTUAL TABLE spellings USING fts5 (word, content = '', columnsize = 0, tokenize = 'trigram case_sensitive 1');
PRAGMA user_version = 1;
COMMIT;
"""
# A new index takes these steps too. Vectors belong to a digest of the text, so a copy of a passage shares them.
_TO_FORMAT_2 = (
    "ALTER TABLE files ADD COLUMN content BLOB",
    "ALTER TABLE files ADD COLUMN reading INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE files ADD COLUMN pictured INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE passages ADD COLUMN recognised INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE passages ADD COLUMN digest INTEGER",
    "CREATE INDEX passages_of_digest ON passages (digest, file)",
    # `bits` is null for a passage that has no words.
    "CREATE TABLE signs (id INTEGER PRIMARY KEY, digest INTEGER NOT NULL, bits BLOB)",
    "CREATE INDEX signs_of_digest ON signs (digest)",
    "CREATE TABLE vectors (id INTEGER PRIMARY KEY, numbers BLOB NOT NULL)",
    # It changes whenever vectors are deleted, which tells the engine to read them again.
    "CREATE TABLE edition AS SELECT random() AS number",
    "CREATE TABLE moves (old BLOB PRIMARY KEY, new BLOB NOT NULL)",
    "CREATE INDEX moves_to ON moves (new)",
    "PRAGMA user_version = 2",
)


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / _NAME

    @contextlib.contextmanager
    def reading(self) -> Iterator[sqlite3.Connection | None]:
        """Yield a view that stays the same whatever is written meanwhile, or None if there is no index yet."""
        with self.explaining_errors():
            if not self.path.exists():
                yield None
                return
            with self._connected() as connection:
                _migrate(connection)
                connection.execute("BEGIN")
                yield connection if _format(connection) == FORMAT else None

    @contextlib.contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Open the index for writing, and make it if need be. The caller must hold the indexing lock."""
        if sqlite3.sqlite_version_info < _TRIGRAMS_SINCE:
            raise KnowledgeError(f"The knowledge base needs SQLite 3.34 or later, not {sqlite3.sqlite_version}.")
        with self.explaining_errors():
            with self._connected() as connection:
                usable = 1 <= _format(connection) <= FORMAT
            if not usable:
                self.discard()
            with self._connected() as connection:
                if not usable:
                    connection.executescript(_SCHEMA)
                _migrate(connection)
                connection.execute("PRAGMA synchronous = NORMAL")
                connection.execute("PRAGMA secure_delete = FAST")
                yield connection

    @contextlib.contextmanager
    def locked(self, stop: Event, on_wait: Callable[[], None] = lambda: None) -> Iterator[bool]:
        """Wait for the indexing lock, unless stopped, and yield whether it is held."""
        from filelock import FileLock, Timeout

        self.folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        lock = FileLock(self.folder / "indexing.lock")
        while not lock.is_locked:
            try:
                lock.acquire(timeout=0.3)
            except Timeout:
                if stop.is_set():
                    break
                on_wait()
        try:
            yield lock.is_locked
        finally:
            lock.release()

    def discard(self) -> None:
        """Delete the index, and those of other formats. The caller must hold the indexing lock."""
        with self.explaining_errors():
            for file in self.folder.glob("index-*"):
                when_not_in_use(partial(file.unlink, missing_ok=True))  # A search may have it open.

    @contextlib.contextmanager
    def explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
                raise DamagedIndexError("The knowledge base's index is damaged, and has to be rebuilt.") from error
            raise KnowledgeError(
                f"The knowledge base's index in {self.folder} cannot be used: "
                f"{getattr(error, 'strerror', None) or error}. Check the free space and the folder's permissions."
            ) from error

    def _connected(self) -> contextlib.closing[sqlite3.Connection]:
        return contextlib.closing(sqlite3.connect(self.path, timeout=30, isolation_level=None))


def _migrate(connection: sqlite3.Connection) -> None:
    if _format(connection) == 1:
        connection.execute("BEGIN IMMEDIATE")
        with connection:
            # Another process may have been quicker.
            for step in _TO_FORMAT_2 if _format(connection) == 1 else ():
                connection.execute(step)


def _format(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])
