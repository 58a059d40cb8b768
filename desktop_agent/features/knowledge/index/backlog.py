"""The backlog is the slow work that follows an update, while searches use what is there. Everything here blocks.

Files that an earlier release indexed are read again first. Then passages get their vectors, and scans come last.
"""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from threading import Event
from typing import Any

from desktop_agent.features.knowledge.extras import Extras
from desktop_agent.features.knowledge.folders import Folders
from desktop_agent.features.knowledge.records import Activity, Phase
from .database import Database
from .extraction import READING, Extract, extract, is_read_as_before
from .queries import within
from .scanning import File, content_digest, is_unchanged
from .writing import Writer

_Change = Callable[[Writer], None]
_AT_ONCE = 500
_SAVING_SECONDS = 2
# After this long, the next scan makes way for the meanings of what has been added since.
_TURN_SECONDS = 60
_OTHERS_SECONDS = 2
_FILES = "SELECT path, stamp, passages, problem FROM files WHERE {} AND ({{}}) ORDER BY id"
# Short files come first, so that one huge sheet does not hold up all the letters.
_WORK: dict[Phase, str] = {
    "rereading": _FILES.format(f"reading < {READING} AND stamp GLOB '[0-9]*'"),
    "meanings": """SELECT passages.id, digest FROM passages JOIN files ON files.id = file
        WHERE digest NOT IN (SELECT digest FROM signs) AND digest IS NOT NULL AND ({}) ORDER BY files.passages""",
    "recognising": _FILES.format("pictured"),
}


class Backlog:
    def __init__(self, database: Database, folders: Folders, extras: Extras, stop: Event) -> None:
        self._database, self._folders, self._extras, self._stop = database, folders, extras, stop
        # Files that changed under the work, which the next update will see to.
        self._passed_over: set[tuple[bytes, str]] = set()
        self._unsaved_digests: set[int] = set()
        self._scans_done = 0

    def state(self) -> Activity:
        """Say what is to be done next, and how far that has come."""
        return self._next()[0]

    def run(self, report: Callable[[Activity], None]) -> None:
        """Work until nothing is left. While another process does so, this one only follows its progress."""
        from filelock import FileLock, Timeout

        lock = FileLock(self._database.folder / "backlog.lock", blocking=False)
        while not self._stop.is_set():
            activity, rows = self._next()
            if not rows:
                return
            report(activity)
            with self._database.explaining_errors():
                try:
                    with lock:
                        for done in self._work_on(activity.phase, rows):
                            report(replace(activity, done=activity.done + done))
                except Timeout:
                    self._stop.wait(_OTHERS_SECONDS)

    def _next(self) -> tuple[Activity, list[Any]]:
        # Path.is_dir raises where access is denied.
        inside, values = within([root for root in self._folders.chosen() if os.path.isdir(root)])  # noqa: PTH112
        with self._database.reading() as db:
            for phase, query in _WORK.items():
                if db is None or (phase == "meanings" and not self._extras.model()):
                    continue
                rows = db.execute(query.format(inside), values)
                waiting = rows if phase == "meanings" else (row for row in rows if row[:2] not in self._passed_over)
                first = list(islice(waiting, _AT_ONCE))
                if not first or (phase == "recognising" and not self._extras.recogniser.is_ready()):
                    continue
                left = len(first) + sum(1 for _ in waiting)
                size = "passages" if phase == "meanings" else "1"
                (total,) = db.execute(f"SELECT sum({size}) FROM files WHERE {inside}", values).fetchone()
                total = self._scans_done + left if phase == "recognising" else total
                return Activity(phase, total - left, total), first
        return Activity(), []

    def _work_on(self, phase: Phase, rows: list[Any]) -> Iterator[int]:
        """Do the rows' work for one turn, save it as it goes, and yield how many are saved."""
        steps: dict[Phase, Callable[..., _Change | None]] = {
            "rereading": self._reread,
            "meanings": self._embed,
            "recognising": self._recognise,
        }
        unsaved: list[_Change] = []
        started = saved = time.monotonic()
        for done, row in enumerate(rows, 1):
            if change := steps[phase](*row):
                unsaved.append(change)
            now = time.monotonic()
            ending = done == len(rows) or self._stop.is_set() or now - started > _TURN_SECONDS
            if ending or now - saved > _SAVING_SECONDS:
                self._save(unsaved)
                unsaved, saved = [], time.monotonic()
                yield done
            if ending:
                return

    def _save(self, changes: list[_Change]) -> None:
        self._unsaved_digests.clear()
        if not changes:
            return
        with self._database.locked(self._stop) as locked:
            # The index is gone if the last folder was removed meanwhile.
            if locked and self._database.path.exists():
                with self._database.writing() as db:
                    writer = Writer(db)
                    for change in changes:
                        change(writer)

    def _embed(self, id: int, digest: int) -> _Change | None:
        with self._database.reading() as db:
            text = _text_without_vectors(db, id, digest) if db else None
        if text is None or digest in self._unsaved_digests or (stored := self._extras.ask("stored", text)) is None:
            return None
        self._unsaved_digests.add(digest)
        parts = [tuple(map(bytes.fromhex, part)) for part in stored]
        return lambda writer: writer.add_vectors(digest, parts)

    def _reread(self, path: bytes, stamp: str, passages: int, problem: str) -> _Change | None:
        file = File(os.fsdecode(path), stamp)
        if not is_unchanged(file.path, stamp):
            self._passed_over.add((path, stamp))
            return None
        if not is_read_as_before(Path(file.path), problem):
            new = extract(file, self._stop)
            # What an earlier reader could read is not given up.
            if new.pieces or not passages or new.file != file or self._stop.is_set():
                return self._replacing(file, new)
        content = content_digest(file.path)
        return lambda writer: writer.keep(file, content)

    def _recognise(self, path: bytes, stamp: str, *rest: object) -> _Change | None:
        file = File(os.fsdecode(path), stamp)
        self._scans_done += 1
        if not is_unchanged(file.path, stamp):
            self._passed_over.add((path, stamp))
            return None
        return self._replacing(file, extract(file, self._stop, self._extras.recogniser))

    def _replacing(self, file: File, new: Extract) -> _Change | None:
        return None if self._stop.is_set() else lambda writer: writer.replace(file, new)


def _text_without_vectors(db: sqlite3.Connection, id: int, digest: int) -> str | None:
    row = db.execute(
        "SELECT text FROM passages WHERE id = ? AND digest = ? AND digest NOT IN (SELECT digest FROM signs)",
        (id, digest),
    ).fetchone()
    return str(row[0]) if row else None
