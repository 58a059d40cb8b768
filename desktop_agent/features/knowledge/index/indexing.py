"""An update makes the index match what the folders hold now."""

import contextlib
import os
import sqlite3
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, count
from pathlib import Path
from queue import SimpleQueue
from threading import Event
from typing import Any

from desktop_agent.features.knowledge.folders import Folders, path_range
from desktop_agent.features.knowledge.records import Activity, DamagedIndexError
from .database import Database
from .extraction import NOT_RECOGNISED, Extract, extract
from .queries import within
from .scanning import File, content_digest, files_in
from .writing import Writer

# One of the four reading processes stays free for the chat.
READERS = min(3, os.cpu_count() or 1)
_FILES_AHEAD, _BYTES_AHEAD = 200, 20_000_000
_BATCH_CHARACTERS = 1_000_000
_BATCH_SECONDS = 2
_REPORT_SECONDS = 0.1
_PAGE = 100


class Update:
    def __init__(self, database: Database, folders: Folders, stop: Event, report: Callable[[Activity], None]) -> None:
        self._database, self._folders, self._stop, self._report = database, folders, stop, report

    def run(self, *, retry: bool, rebuild: bool) -> int:
        """Update the index and return the number of files. This blocks. `retry` rereads those that gave no text."""
        lock = self._database.locked(self._stop, lambda: self._report(Activity("waiting")))
        with self._database.explaining_errors(), lock as locked:
            if not locked or self._stop.is_set():
                return 0
            if not (self._folders.chosen() or self._folders.are_in_doubt()):
                self._database.discard()
                return 0
            if not rebuild:
                with contextlib.suppress(DamagedIndexError):
                    return self._update(retry)
            self._database.discard()
            return self._update(retry)

    def _update(self, retry: bool) -> int:
        self._report(Activity("looking"))
        with self._database.writing() as db:
            files = self._list_files(db)
            if self._stop.is_set():
                return files
            writer = Writer(db)
            self._follow_moves(db, writer)
            if self._stop.is_set():
                return files
            db.execute("CREATE TEMP TABLE gone AS SELECT path FROM files WHERE path NOT IN (SELECT path FROM found)")
            db.execute(
                """CREATE TEMP TABLE changed AS SELECT path, found.stamp, found.problem
                FROM found LEFT JOIN files USING (path)
                WHERE files.stamp IS NOT found.stamp OR (? AND NOT pictured AND NOT away
                AND ((passages = 0 AND files.problem != '') OR instr(files.problem, ?)))""",
                (retry, NOT_RECOGNISED),
            )
            for rows in self._pages(db, "gone"):
                writer.remove([path for (path,) in rows])
            inside, values = within(list(self._folders.chosen()))
            # A folder was taken out, perhaps because it is private.
            if not self._stop.is_set() and db.execute(f"SELECT 1 FROM gone WHERE NOT ({inside})", values).fetchone():
                writer.wipe()
            if total := db.execute("SELECT count(*) FROM changed").fetchone()[0]:
                changed = chain.from_iterable(self._pages(db, "changed"))
                self._read((File(os.fsdecode(path), *rest) for path, *rest in changed), total, writer)
            if total or db.execute("SELECT 1 FROM gone").fetchone():
                writer.tidy()
            return files

    def _follow_moves(self, db: sqlite3.Connection, writer: Writer) -> None:
        """Find the files that have only moved. Their content tells, since sizes and times can agree by chance."""
        db.execute(
            """CREATE TEMP TABLE missing AS SELECT path, content, CAST(stamp AS INTEGER) AS size FROM files
            WHERE content IS NOT NULL AND path NOT IN (SELECT path FROM found)"""
        )
        if not db.execute("SELECT 1 FROM missing").fetchone():
            return
        db.execute("CREATE INDEX missing_content ON missing (content)")
        db.execute(
            """CREATE TEMP TABLE arrived AS SELECT path, found.stamp FROM found LEFT JOIN files USING (path)
            WHERE files.stamp IS NOT found.stamp AND found.problem = ''
            AND CAST(found.stamp AS INTEGER) IN (SELECT size FROM missing)"""
        )
        for rows in self._pages(db, "arrived"):
            moves = []
            for path, stamp in rows:
                if self._stop.is_set():
                    break
                new = Path(os.fsdecode(path))
                twins = db.execute("SELECT rowid, path FROM missing WHERE content = ?", (content_digest(str(new)),))
                if origin := _origin(new, twins):
                    db.execute("DELETE FROM missing WHERE rowid = ?", origin[:1])
                    moves.append((origin[1], File(str(new), stamp)))
            writer.move(moves)

    def _pages(self, db: sqlite3.Connection, table: str) -> Iterator[list[Any]]:
        """Yield the rows in pages, since an open cursor would let SQLite's log outgrow the index."""
        for start in count(0, _PAGE):
            rows = db.execute(f"SELECT * FROM {table} WHERE rowid > ? LIMIT ?", (start, _PAGE)).fetchall()
            if not rows or self._stop.is_set():
                return
            yield rows

    def _list_files(self, db: sqlite3.Connection) -> int:
        """List the files in a temporary table, so that memory does not grow with the folders, and count them."""
        roots = self._folders.chosen()
        db.execute("CREATE TEMP TABLE found (path BLOB PRIMARY KEY, stamp, problem, away) WITHOUT ROWID")
        db.execute("BEGIN")
        with db:
            for root in roots:
                if os.path.isdir(root):  # noqa: PTH112 - Path.is_dir raises where access is denied.
                    files = files_in(root, roots, self._folders.private(), self._stop)
                    rows = ((os.fsencode(file.path), file.stamp, file.problem) for file in files)
                    db.executemany("INSERT OR IGNORE INTO found VALUES (?, ?, ?, 0)", rows)
                else:
                    self._keep(db, path_range(root))
            if self._folders.are_in_doubt():
                self._keep(db, (b"", b"\xff"))
        return int(db.execute("SELECT count(*) FROM found").fetchone()[0])

    @staticmethod
    def _keep(db: sqlite3.Connection, paths: tuple[bytes, bytes]) -> None:
        """Count these files as found, so that an unplugged drive is not read again. Searches skip them meanwhile."""
        db.execute("INSERT OR IGNORE INTO found SELECT path, stamp, '', 1 FROM files WHERE path BETWEEN ? AND ?", paths)

    def _read(self, files: Iterator[File], total: int, writer: Writer) -> None:
        batch: list[Extract] = []
        done = size = 0
        written = reported = time.monotonic()
        self._report(Activity("reading", 0, total))
        with contextlib.closing(self._extracts(files)) as extracts:
            for each in extracts:
                batch.append(each)
                done, size = done + 1, size + each.size
                if size >= _BATCH_CHARACTERS or time.monotonic() - written >= _BATCH_SECONDS:
                    writer.add(batch)
                    batch, size, written = [], 0, time.monotonic()
                if time.monotonic() - reported >= _REPORT_SECONDS:
                    self._report(Activity("reading", done, total))
                    reported = time.monotonic()
        if batch:
            writer.add(batch)

    def _extracts(self, files: Iterator[File]) -> Generator[Extract, None, None]:
        """Yield extracts as they are ready, queuing enough files to keep the readers busy while a batch is written."""
        ready: SimpleQueue[tuple[int, Future[Extract]]] = SimpleQueue()
        readers = ThreadPoolExecutor(READERS, "knowledge reader")
        queued = queued_bytes = 0

        def queue(file: File) -> None:
            readers.submit(extract, file, self._stop).add_done_callback(lambda future: ready.put((file.size, future)))

        try:
            while True:
                has_room = queued < READERS or (queued < _FILES_AHEAD and queued_bytes < _BYTES_AHEAD)
                if has_room and (file := next(files, None)):
                    queue(file)
                    queued, queued_bytes = queued + 1, queued_bytes + file.size
                    continue
                if not queued:
                    return
                size, future = ready.get()
                if self._stop.is_set():
                    return
                queued, queued_bytes = queued - 1, queued_bytes - size
                yield future.result()
        finally:
            readers.shutdown(cancel_futures=True)


def _origin(new: Path, twins: sqlite3.Cursor) -> tuple[int, bytes] | None:
    """Choose among missing files of the same content. Another suffix may mean another reader, so it must agree."""
    paths = {row: Path(os.fsdecode(row[1])) for row in twins.fetchmany(_PAGE)}
    twins.close()
    alike = [row for row, old in paths.items() if old.suffix.lower() == new.suffix.lower()]
    return max(alike, key=lambda row: (paths[row].name == new.name, paths[row].parent == new.parent), default=None)
