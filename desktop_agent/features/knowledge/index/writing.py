"""This module puts files into the index and takes them out. A batch is written whole or not at all."""

import contextlib
import hashlib
import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from desktop_agent.workspace.text.encoding import mark_undecoded
from .extraction import READING, Extract
from .scanning import File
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
            passages: list[tuple[int, int | None, str, str, str, bool, int]] = []
            for each in extracts:
                path, stamp = os.fsencode(each.file.path), each.file.stamp
                file = self._db.execute(
                    "INSERT INTO files VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                    (path, stamp, len(each.pieces), each.problem, each.content, READING, each.pictured),
                ).lastrowid
                for number, (location, text, recognised) in enumerate(each.pieces):
                    last += 1
                    heading = "" if number else each.heading
                    passages.append((last, file, location, heading, text, recognised, _digest(text)))
            self._db.executemany("INSERT INTO passages VALUES (?, ?, ?, ?, ?, ?, ?)", passages)
            rows, added = _words((id, heading, text) for id, _, _, heading, text, _, _ in passages)
            self._db.executemany("INSERT INTO words (rowid, folded) VALUES (?, ?)", rows)
            self._add_to_vocabulary(added - self._known)
            self._prune_vocabulary(dropped - added)

    def remove(self, paths: Sequence[bytes]) -> None:
        with self._transaction():
            self._prune_vocabulary(self._delete(paths))

    def replace(self, file: File, extract: Extract) -> None:
        """Write a second reading of the file, unless the index has moved on from that state of it."""
        if self._id_of(file):
            self.add([extract])

    def keep(self, file: File, content: bytes | None) -> None:
        """Keep an earlier release's passages of the file, and add the digests that it did not store."""
        with self._transaction():
            id = self._id_of(file)
            self._db.execute("UPDATE files SET content = ?, reading = ? WHERE id = ?", (content, READING, id))
            texts = self._db.execute("SELECT text, id FROM passages WHERE file = ?", (id,)).fetchall()
            digests = [(_digest(text), passage) for text, passage in texts]
            self._db.executemany("UPDATE passages SET digest = ? WHERE id = ?", digests)

    def move(self, moves: Sequence[tuple[bytes, File]]) -> None:
        """Give each file's passages to the file that it has become."""
        with self._transaction():
            dropped = self._delete([os.fsencode(file.path) for _, file in moves])
            added: set[bytes] = set()
            for old, file in moves:
                new = os.fsencode(file.path)
                before, after = (mark_undecoded(Path(os.fsdecode(path)).stem) for path in (old, new))
                first = self._db.execute(
                    """SELECT passages.id, heading, text FROM passages JOIN files ON files.id = file
                    WHERE path = ? ORDER BY passages.id LIMIT 1""",
                    (old,),
                ).fetchone()
                if first and before != after:
                    id, heading, text = first
                    heading = after + heading.removeprefix(before)
                    (old_rows, old_words), (new_rows, new_words) = _words([first]), _words([(id, heading, text)])
                    self._db.executemany("INSERT INTO words (words, rowid, folded) VALUES ('delete', ?, ?)", old_rows)
                    self._db.executemany("INSERT INTO words (rowid, folded) VALUES (?, ?)", new_rows)
                    self._db.execute("UPDATE passages SET heading = ? WHERE id = ?", (heading, id))
                    dropped |= old_words
                    added |= new_words
                self._db.execute("UPDATE files SET path = ?, stamp = ? WHERE path = ?", (new, file.stamp, old))
                self._db.execute("UPDATE moves SET new = ? WHERE new = ?", (new, old))
                self._db.execute("INSERT OR REPLACE INTO moves VALUES (?, ?)", (old, new))
            self._add_to_vocabulary(added - self._known)
            self._prune_vocabulary(dropped - added)

    def add_vectors(self, digest: int, parts: Sequence[Sequence[bytes]]) -> None:
        """Store the signs and numbers of each part of a text, if it is still in the index and has none."""
        with self._transaction():
            wanted = "SELECT 1 FROM passages WHERE digest = ? AND digest NOT IN (SELECT digest FROM signs)"
            if not self._db.execute(wanted, (digest,)).fetchone():
                return
            for bits, numbers in parts:
                id = self._db.execute("INSERT INTO signs VALUES (NULL, ?, ?)", (digest, bits)).lastrowid
                self._db.execute("INSERT INTO vectors VALUES (?, ?)", (id, numbers))
            if not parts:
                self._db.execute("INSERT INTO signs VALUES (NULL, ?, NULL)", (digest,))

    def tidy(self) -> None:
        """Delete the vectors and the earlier names of what is no longer in the index."""
        with self._transaction():
            unused = self._db.execute(
                "SELECT id FROM signs WHERE NOT EXISTS (SELECT 1 FROM passages WHERE digest = signs.digest)"
            ).fetchall()
            self._db.executemany("DELETE FROM signs WHERE id = ?", unused)
            self._db.executemany("DELETE FROM vectors WHERE id = ?", unused)
            if unused:
                self._db.execute("UPDATE edition SET number = random()")
            self._db.execute("DELETE FROM moves WHERE old = new OR new NOT IN (SELECT path FROM files)")

    def wipe(self) -> None:
        """Rewrite the word indexes, which otherwise keep deleted words and only mark them. This takes a while."""
        with self._transaction():
            self._db.execute("INSERT INTO words (words) VALUES ('optimize')")
            self._db.execute("INSERT INTO spellings (spellings) VALUES ('optimize')")

    def _id_of(self, file: File) -> int | None:
        query = "SELECT id FROM files WHERE path = ? AND stamp = ?"
        row = self._db.execute(query, (os.fsencode(file.path), file.stamp)).fetchone()
        return int(row[0]) if row else None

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


def _digest(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8], signed=True)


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
