"""This module stores vectors compactly, and finds those that are nearest to another.

A vector is kept twice: as its signs, which are quick to compare and pick the candidates, and as a byte for each number,
which ranks them.
"""

import heapq
import math
import operator
import sqlite3
from array import array
from collections.abc import Sequence

_CANDIDATES = 400
_SAMPLE = 10_000


def unit(vector: Sequence[float]) -> list[float]:
    length = math.hypot(*vector) or 1
    return [number / length for number in vector]


def signs_of(vector: Sequence[float]) -> bytes:
    return int("".join("01"[number > 0] for number in vector), 2).to_bytes(math.ceil(len(vector) / 8))


def bytes_of(vector: Sequence[float]) -> bytes:
    scale = 127 / (max(map(abs, vector)) or 1)
    return array("b", [round(number * scale) for number in vector]).tobytes()


class Nearest:
    """This keeps the signs in memory between searches, and reads only those that were added since."""

    def __init__(self) -> None:
        self._edition: int | None = None
        self._ids = array("q")
        self._signs: list[int] = []

    def to(self, db: sqlite3.Connection, vector: list[float]) -> list[tuple[int, float]]:
        """Return the digests of the nearest passages with their similarity, best first. `vector` has length 1."""
        self._catch_up(db)
        best: dict[int, float] = {}
        for at in self._candidates(int.from_bytes(signs_of(vector))):
            digest, stored = db.execute(
                "SELECT digest, numbers FROM signs JOIN vectors USING (id) WHERE id = ?", (self._ids[at],)
            ).fetchone()
            numbers = array("b", stored)
            similarity = sum(map(operator.mul, vector, numbers)) / (math.hypot(*numbers) or 1)
            best[digest] = max(similarity, best.get(digest, -1))
        return sorted(best.items(), key=lambda pair: -pair[1])

    def _candidates(self, wanted: int) -> list[int]:
        """Return the places of the signs that differ least. A sample sets a limit, so that few need sorting."""
        step = len(self._signs) // _SAMPLE + 1
        sample = [(wanted ^ signs).bit_count() for signs in self._signs[::step]]
        limit = max(heapq.nsmallest(2 * _CANDIDATES // step + 1, sample), default=0)
        near = [at for at, signs in enumerate(self._signs) if (wanted ^ signs).bit_count() <= limit]
        return heapq.nsmallest(_CANDIDATES, near, key=lambda at: (wanted ^ self._signs[at]).bit_count())

    def _catch_up(self, db: sqlite3.Connection) -> None:
        (edition,) = db.execute("SELECT number FROM edition").fetchone()
        if edition != self._edition:
            self._edition, self._ids, self._signs = edition, array("q"), []
        last = self._ids[-1] if self._ids else 0
        for id, bits in db.execute("SELECT id, bits FROM signs WHERE id > ? AND bits IS NOT NULL ORDER BY id", (last,)):
            self._ids.append(id)
            self._signs.append(int.from_bytes(bits))
