"""The index is one SQLite file. The folders can give all of it again, so a damaged one is thrown away."""

import contextlib
import sqlite3
import unicodedata
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from desktop_agent.core.base.in_use import when_not_in_use
from desktop_agent.features.knowledge.records import DamagedIndexError, KnowledgeError

FORMAT = 1
# Taking a passage out of `words` needs the very words that went in, and folding follows Python's Unicode tables.
_NAME = f"index-{FORMAT}-unicode-{unicodedata.unidata_version}.sqlite"
_TRIGRAMS_SINCE = (3, 34)
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

# Paths are bytes, since a name need not be valid Unicode.
_SCHEMA = f"""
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
PRAGMA user_version = {FORMAT};
COMMIT;
"""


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
                connection.execute("BEGIN")
                yield connection if _format(connection) == FORMAT else None

    @contextlib.contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Open the index for writing, and make it if need be. The caller must hold the indexing lock."""
        if sqlite3.sqlite_version_info < _TRIGRAMS_SINCE:
            raise KnowledgeError(f"The knowledge base needs SQLite 3.34 or later, not {sqlite3.sqlite_version}.")
        with self.explaining_errors():
            with self._connected() as connection:
                usable = _format(connection) == FORMAT
            if not usable:
                self.discard()
            with self._connected() as connection:
                if not usable:
                    connection.executescript(_SCHEMA)
                connection.execute("PRAGMA synchronous = NORMAL")
                yield connection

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


def _format(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])
