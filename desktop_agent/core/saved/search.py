"""This module searches what was said in all sessions. The index is a cache, and is built again if damaged or lost."""

import bisect
import contextlib
import json
import os
import re
import sqlite3
import threading
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.journal.codec import format_of
from desktop_agent.core.journal.file import JOURNAL_NAME
from desktop_agent.core.model.messages import well_formed
from desktop_agent.core.protocol.events import FORMAT
from .session_ids import is_session_id

T = TypeVar("T")

MOST_HITS = 100
LONGEST_QUERY = 200
# A change to the tables or to `folded` needs a new number.
_FILE_NAME = "search-1.sqlite"
_HITS_A_SESSION = 5
_BEFORE, _AFTER = 12, 120
_SEAM = 64
# Accents, and the vowel points of Hebrew and Arabic, which people leave out when they search.
_MARKS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u064b-\u065f\u0670]")
_INDEXED = re.compile(rb'"type": ?"(user_message|model_replied|went_back)"')
# Runs of three characters need no spaces between words, so they serve every script.
_SCHEMA = """
PRAGMA secure_delete = ON;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS journals (session TEXT PRIMARY KEY, stamp TEXT, read INTEGER, seam BLOB);
CREATE TABLE IF NOT EXISTS messages (
    id INTEGER PRIMARY KEY, session TEXT, entry INTEGER, time REAL, folded TEXT, text TEXT
);
CREATE INDEX IF NOT EXISTS messages_of_session ON messages (session, entry);
CREATE VIRTUAL TABLE IF NOT EXISTS runs USING fts5 (
    folded, content = messages, content_rowid = id, detail = none, columnsize = 0, tokenize = 'trigram case_sensitive 1'
);
"""


@dataclass(frozen=True)
class Hit:
    session: str
    entry: int
    time: float
    snippet: str


def folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", _MARKS.sub("", unicodedata.normalize("NFKD", text).casefold()))


def words_of(query: str) -> list[str]:
    return folded(_storable(query[:LONGEST_QUERY])).split()


class SearchIndex:
    """The methods of the index block, and raise SessionError."""

    def __init__(self, sessions: Path, cache: Path) -> None:
        self._sessions, self._file = sessions, cache / _FILE_NAME
        self._lock = threading.Lock()

    def update(self) -> None:
        """Index what was added to the journals since the last time."""
        self._with_database(self._update)

    def find(self, query: str) -> list[Hit]:
        """Return the messages that hold all of the query's words, newest first, as of the last `update`."""
        words = words_of(query)
        return self._with_database(lambda database: _find(database, words)) if words else []

    def forget(self, session_id: str) -> None:
        if self._file.exists():
            self._with_database(lambda database: _forget(database, session_id))

    def _with_database(self, operation: Callable[[sqlite3.Connection], T]) -> T:
        with self._lock:
            try:
                try:
                    with self._opened() as database:
                        return operation(database)
                except sqlite3.DatabaseError as error:
                    if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                        raise
                self._file.unlink()
                with self._opened() as database:
                    self._update(database)
                    database.commit()
                    return operation(database)
            except (OSError, sqlite3.Error) as error:
                raise SessionError(f"The chats cannot be searched: {error} ({self._file}).") from error

    @contextlib.contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        self._file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        self._file.touch(mode=0o600)
        with contextlib.closing(sqlite3.connect(self._file, timeout=30)) as database:
            database.executescript(_SCHEMA)
            with database:
                yield database

    def _update(self, database: sqlite3.Connection) -> None:
        # At once, or two windows could both add the same messages.
        database.execute("BEGIN IMMEDIATE")
        known = {session: rest for session, *rest in database.execute("SELECT * FROM journals")}
        for name in filter(is_session_id, os.listdir(self._sessions) if self._sessions.is_dir() else ()):  # noqa: PTH208
            with contextlib.suppress(OSError):
                journal = self._sessions / name / JOURNAL_NAME
                stat = journal.stat()
                stamp = f"{stat.st_size} {stat.st_mtime_ns}"
                was, read, seam = known.pop(name, ("", 0, b""))
                if stamp != was:
                    read, seam = _index_new_lines(database, journal, read, seam)
                    database.execute("REPLACE INTO journals VALUES (?, ?, ?, ?)", (name, stamp, read, seam))
        for gone in known:
            _forget(database, gone)


def _index_new_lines(database: sqlite3.Connection, journal: Path, read: int, seam: bytes) -> tuple[int, bytes]:
    """Index a journal from the byte `read` on, or all of it anew if the bytes just before are no longer `seam`."""
    session = journal.parent.name
    with journal.open("rb") as file:
        readable = format_of(file.readline()) <= FORMAT
        file.seek(read - len(seam))
        if not readable or file.read(len(seam)) != seam:
            _forget(database, session)
            read, seam = file.seek(0), b""
        for line in file if readable else ():
            if not line.endswith(b"\n"):
                break
            read, seam = read + len(line), line[-_SEAM:]
            if _INDEXED.search(line):
                with contextlib.suppress(
                    ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError
                ):
                    _index_entry(database, session, json.loads(line))
    return read, seam


def _index_entry(database: sqlite3.Connection, session: str, entry: dict[str, Any]) -> None:
    text = ""
    match entry["type"]:
        case "went_back":
            _drop(database, session, int(entry["to"]))
        case "user_message":
            text = " ".join([entry["text"], *(attached["name"] for attached in entry.get("attachments", ()))])
        case "model_replied":
            text = "".join(part["text"] for part in entry["parts"] if part["type"] == "text")
    if text := _storable(text).strip():
        plain = folded(text)
        row = (session, int(entry["id"]), float(entry["time"]), plain, text)
        number = database.execute("INSERT INTO messages VALUES (NULL, ?, ?, ?, ?, ?)", row).lastrowid
        database.execute("INSERT INTO runs (rowid, folded) VALUES (?, ?)", (number, plain))


def _drop(database: sqlite3.Connection, session: str, first: int) -> None:
    which = "FROM messages WHERE session = ? AND entry >= ?"
    database.execute(f"INSERT INTO runs (runs, rowid, folded) SELECT 'delete', id, folded {which}", (session, first))
    database.execute(f"DELETE {which}", (session, first))


def _forget(database: sqlite3.Connection, session: str) -> None:
    _drop(database, session, 0)
    database.execute("DELETE FROM journals WHERE session = ?", (session,))


def _find(database: sqlite3.Connection, words: list[str]) -> list[Hit]:
    tests, values = ["instr(folded, ?)"] * len(words), list(words)
    # Shorter words have no run, and are looked for in every message.
    if runs := {word[at : at + 3].replace('"', '""') for word in words for at in range(len(word) - 2)}:
        tests.append("id IN (SELECT rowid FROM runs WHERE runs MATCH ?)")
        values.append(" ".join(f'"{run}"' for run in runs))
    ranked = (
        "SELECT id, time, row_number() OVER (PARTITION BY session ORDER BY entry DESC) AS place "
        f"FROM messages WHERE {' AND '.join(tests)}"
    )
    best = f"SELECT id FROM ({ranked}) WHERE place <= {_HITS_A_SESSION} ORDER BY time DESC LIMIT {MOST_HITS}"
    rows = database.execute(
        f"SELECT session, entry, time, text, folded FROM messages WHERE id IN ({best}) ORDER BY time DESC, id DESC",
        values,
    )
    return [
        Hit(session, entry, time, _snippet(text, plain.find(words[0]))) for session, entry, time, text, plain in rows
    ]


def _snippet(text: str, at: int) -> str:
    """Return the text around `at`, which is a place in the folded text. Folding may have changed the length."""
    if not text.isascii():
        at = bisect.bisect_left(range(len(text)), at, key=lambda end: len(folded(text[:end])))
    start = max(at - _BEFORE, 0)
    if start and (space := text.find(" ", start, at)) >= 0:
        start = space
    return ("…" if start else "") + " ".join(text[start : at + _AFTER].split())


def _storable(text: str) -> str:
    return well_formed(text).replace("\0", " ")
