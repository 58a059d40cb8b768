"""This module puts files into the index and takes them out. A batch is written whole or not at all."""

import contextlib
import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence

from .extraction import Extract
from .words import indexed_words

# In bytes. Longer words are hashes and encoded data, which are still found whole.
_LONGEST_SPELLING = 64
_REMEMBERED_WORDS = 150_000


class Writer:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection
        # Words that are known to be in the vocabulary. Most of each batch's are.
        self._known: set[bytes] = set()

    def add(self, extracts: Sequence[Extract]) -> None:
        """Write the extracts in place of what the index had for their paths."""
        with self._transaction():
            dropped = self._delete([os.fsencode(extract.file.path) for extract in extracts])
            last = self._db.execute("SELECT coalesce(max(id), 0) FROM passages").fetchone()[0]
            passages: list[tuple[int, int | None, str, str, str]] = []
            for extract in extracts:
                file = self._db.execute(
                    "INSERT INTO files (path, stamp, passages, problem) VALUES (?, ?, ?, ?)",
                    (os.fsencode(extract.file.path), extract.file.stamp, len(extract.pieces), extract.problem),
                ).lastrowid
                for number, (location, text) in enumerate(extract.pieces):
                    last += 1
                    passages.append((last, file, location, "" if number else extract.heading, text))
            self._db.executemany("INSERT INTO passages VALUES (?, ?, ?, ?, ?)", passages)
            rows, added = _words((id, heading, text) for id, _, _, heading, text in passages)
            self._db.executemany("INSERT INTO words (rowid, folded) VALUES (?, ?)", rows)
            self._add_to_vocabulary(added - self._known)
            self._prune_vocabulary(dropped - added)

    def remove(self, paths: Sequence[bytes]) -> None:
        with self._transaction():
            self._prune_vocabulary(self._delete(paths))

    @contextlib.contextmanager
    def _transaction(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield

    def _delete(self, paths: Sequence[bytes]) -> set[bytes]:
        """Delete the files from the index, and return the words that their passages had."""
        files = [row for path in paths for row in self._db.execute("SELECT id FROM files WHERE path = ?", (path,))]
        # FTS5 writes a new segment whenever the ids step back.
        of_file = "SELECT id, heading, text FROM passages WHERE file = ?"
        rows, words = _words(sorted(row for file in files for row in self._db.execute(of_file, file)))
        self._db.executemany("DELETE FROM passages WHERE file = ?", files)
        self._db.executemany("DELETE FROM files WHERE id = ?", files)
        self._db.executemany("INSERT INTO words (words, rowid, folded) VALUES ('delete', ?, ?)", rows)
        return words

    def _add_to_vocabulary(self, words: set[bytes]) -> None:
        last = self._db.execute("SELECT coalesce(max(id), 0) FROM vocabulary").fetchone()
        self._db.execute(
            "INSERT OR IGNORE INTO vocabulary (word) SELECT value FROM json_each(?) ORDER BY 1", _as_json_list(words)
        )
        self._db.execute(
            "INSERT INTO spellings (rowid, word) SELECT id, ' ' || word || ' ' FROM vocabulary WHERE id > ?", last
        )
        if len(self._known) > _REMEMBERED_WORDS:
            self._known.clear()
        self._known |= words

    def _prune_vocabulary(self, words: set[bytes]) -> None:
        """Drop from the vocabulary those of the words that no passage has any more."""
        unused = self._db.execute(
            """SELECT id, ' ' || word || ' ' FROM vocabulary WHERE word IN (SELECT value FROM json_each(?))
            AND NOT EXISTS (SELECT 1 FROM words WHERE words MATCH '"' || word || '"') ORDER BY id""",
            _as_json_list(words),
        ).fetchall()
        self._db.executemany("INSERT INTO spellings (spellings, rowid, word) VALUES ('delete', ?, ?)", unused)
        self._db.executemany("DELETE FROM vocabulary WHERE id = ?", [(id,) for id, _ in unused])
        self._known -= words


def _words(passages: Iterable[tuple[int, str, str]]) -> tuple[list[tuple[int, bytes]], set[bytes]]:
    """Return each passage's row for the `words` table, and all their words that could have another word inside."""
    rows, distinct = [], set()
    for id, heading, text in passages:
        every, spaced = indexed_words(f"{heading} {text}")
        rows.append((id, every))
        distinct.update(spaced.split())
    return rows, distinct


def _as_json_list(words: set[bytes]) -> tuple[str]:
    """Return the words as one SQL parameter: a JSON list, in which letters and digits need no escapes."""
    listed = b'","'.join([word for word in words if len(word) <= _LONGEST_SPELLING]).decode()
    return (f'["{listed}"]' if listed else "[]",)
