"""Threads and processes share the store's SQLite file through this module."""

import contextlib
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from desktop_agent.core.protocol.checkpoints import CheckpointError

FORMAT = 3

_LOCK_TIMEOUT_SECONDS = 60
_TABLES = (
    "blobs (digest BLOB NOT NULL UNIQUE, bytes BLOB NOT NULL)",
    "large_blobs (digest BLOB PRIMARY KEY, size INTEGER NOT NULL) WITHOUT ROWID",
    "manifests (id INTEGER PRIMARY KEY, workspace BLOB NOT NULL UNIQUE, used REAL NOT NULL, covered TEXT)",
    "folders (manifest INTEGER, path BLOB, signature BLOB NOT NULL, listing TEXT NOT NULL,"
    " PRIMARY KEY (manifest, path)) WITHOUT ROWID",
    "records (key TEXT PRIMARY KEY, workspace BLOB NOT NULL, used REAL NOT NULL) WITHOUT ROWID",
    "further_folders (record TEXT, path BLOB, PRIMARY KEY (record, path)) WITHOUT ROWID",
    "collected (key TEXT PRIMARY KEY) WITHOUT ROWID",
    "open_checkpoints (claim TEXT PRIMARY KEY, record TEXT NOT NULL, start TEXT NOT NULL)",
    "operations (id INTEGER PRIMARY KEY, record TEXT NOT NULL, operation TEXT NOT NULL, state TEXT NOT NULL)",
    "opened_folders (record TEXT, path BLOB, inode TEXT NOT NULL, mode INTEGER NOT NULL, PRIMARY KEY (record, path))",
)


class Database:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files = [folder / f"store.sqlite{suffix}" for suffix in ("", "-journal")]
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None

    def exists(self) -> bool:
        return self._files[0].exists()

    def size(self) -> int:
        total = 0
        for file in self._files:
            with contextlib.suppress(FileNotFoundError):
                total += file.stat().st_size
        return total

    def open(self) -> sqlite3.Connection:
        with self._lock:
            if self._connection is None:
                self._connection = self._connect()
            return self._connection

    def rows(self, query: str, *values: object) -> Sequence[Any]:
        with self._lock:
            return self.open().execute(query, values).fetchall()

    @contextlib.contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Open or join a transaction. Its changes are durable once the outermost one ends."""
        with self._lock:
            connection = self.open()
            if connection.in_transaction:
                yield connection
                return
            connection.execute("BEGIN IMMEDIATE")
            try:
                yield connection
                connection.commit()
            except BaseException:
                connection.rollback()
                raise

    def shrink(self) -> None:
        """Free unused pages in steps, so that others get their turn and a nearly full disk has room for each step."""
        pages = 4
        while self.rows("PRAGMA freelist_count")[0][0]:
            with self._lock:
                self.open().executescript(f"PRAGMA incremental_vacuum({pages})")
            pages = min(pages * 2, 1024)
            time.sleep(pages / 100_000)

    def close(self) -> None:
        with self._lock:
            if self._connection is not None:
                self._connection.close()
                self._connection = None

    def close_if_deleted(self) -> None:
        """Let go of a file that someone has deleted, so that the next use starts a new one."""
        if not self.exists():
            self.close()

    def destroy(self) -> None:
        with self._lock:
            self.close()
            for file in reversed(self._files):
                file.unlink(missing_ok=True)

    def _connect(self) -> sqlite3.Connection:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._folder.chmod(0o700)
        connection = sqlite3.connect(
            self._files[0], timeout=_LOCK_TIMEOUT_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            self._prepare(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _prepare(self, connection: sqlite3.Connection) -> None:
        (found,) = connection.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            raise CheckpointError(
                f"The undo history in {self._folder} was written by a newer version of this app. Update the app."
            )
        # A write-ahead log would write every blob twice, and does not work in a home folder on the network.
        connection.executescript(
            "PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST"
        )
        # Digests land all over their index, so it has to fit.
        connection.execute("PRAGMA cache_size = -16000")
        if found < FORMAT:
            tables = "".join(f"CREATE TABLE IF NOT EXISTS {table};" for table in _TABLES)
            # The scans of format 1 lack hard links and attributes. They are a cache, which the next command fills.
            old_scans = "DROP TABLE IF EXISTS manifests; DROP TABLE IF EXISTS folders;" if found == 1 else ""
            connection.executescript(
                f"PRAGMA page_size = 16384; PRAGMA auto_vacuum = INCREMENTAL; BEGIN IMMEDIATE; {old_scans}{tables}"
                "CREATE INDEX IF NOT EXISTS operations_by_record ON operations (record);"
                f"PRAGMA user_version = {FORMAT}; COMMIT"
            )
