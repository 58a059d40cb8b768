"""This module finds the passages that match a query, and ranks them.

A passage scores for each clue that it has, and a rare clue counts for more. One FTS5 query with all the forms of all
the words would rank a rare longer word above the word that was asked for, and would score every "the" in the index.
"""

import json
import math
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from .forms import any_of, longer_forms, related_forms
from .words import is_unspaced

MOST_WORDS = 32
# Matches to score in all. The commonest clues go without.
_BUDGET = 30_000
# No more matches of one clue are looked at. One that has more counts only where there is no other.
_MOST_MATCHES = 12_000
# A clue with more matches than this is common: they all score alike, since BM25 costs a look-up for each.
_COMMON = 2_000
_LONGER, _RELATED, _ADJACENT = 0.6, 0.4, 0.4
# The share of a word's score that depends on how often the passage has it, for its length.
_BY_FREQUENCY = 0.3


@dataclass(frozen=True)
class _Clue:
    expression: str
    matches: int
    # The matches, as JSON, so that they are looked for once.
    ids: str
    weight: float
    by_frequency: bool = False
    # The word of the query that it is a form of.
    word: str = ""


class Ranking:
    def __init__(self, db: sqlite3.Connection, words: list[str]) -> None:
        self._db = db
        self._total = db.execute("SELECT coalesce(sum(passages), 0) FROM files").fetchone()[0]
        self._clues = list(_Clues(db, self._total).of(words))

    def ids(self) -> Iterator[int]:
        """Yield the ids of the matching passages, best first."""
        return _ranked(self._db, self._clues, self._total)

    def shares(self, ids: list[int]) -> dict[int, float]:
        """Say how much of the query each of these passages has in any form, from 0 to 1. Rare words count most."""
        weights = {clue.word: clue.weight for clue in self._clues if clue.by_frequency}
        holders: dict[str, set[int]] = {word: set() for word in weights}
        for clue in self._clues:
            if clue.word:
                holders[clue.word].update(ids if clue.matches == _MOST_MATCHES else json.loads(clue.ids))
        whole = sum(weights.values())
        return {id: sum(weight for word, weight in weights.items() if id in holders[word]) / whole for id in ids}


def _ranked(db: sqlite3.Connection, clues: list[_Clue], total: int) -> Iterator[int]:
    selects: list[str] = []
    values: list[object] = []
    left = _BUDGET
    for clue in sorted(clues, key=lambda clue: (clue.matches, -clue.weight)):
        if not 0 < clue.matches <= left or (selects and clue.matches == _MOST_MATCHES):
            continue
        left -= clue.matches
        if clue.by_frequency and clue.matches <= _COMMON:
            selects.append("SELECT rowid AS id, ? - ? * rank AS score FROM words WHERE words MATCH ? LIMIT ?")
            scale = clue.weight * _BY_FREQUENCY / _fts5_rarity(clue.matches, total)
            values += [clue.weight * (1 - _BY_FREQUENCY), scale, clue.expression, clue.matches]
        else:
            selects.append("SELECT value AS id, ? AS score FROM json_each(?)")
            values += [clue.weight, clue.ids]
    if selects:
        scores = " UNION ALL ".join(f"SELECT * FROM ({select})" for select in selects)
        for (id,) in db.execute(f"SELECT id FROM ({scores}) GROUP BY id ORDER BY sum(score) DESC, id", values):
            yield id


class _Clues:
    def __init__(self, db: sqlite3.Connection, total: int) -> None:
        self._db, self._total = db, total

    def of(self, words: list[str]) -> Iterator[_Clue]:
        exact = {word: self._exact(word) for word in dict.fromkeys(words)}
        rarest = sorted(exact, key=lambda word: (not exact[word].matches, exact[word].matches))[:MOST_WORDS]
        for word in rarest:
            yield exact[word]
            if exact[word].matches <= _COMMON or word == rarest[0]:
                yield from self._other_forms(word, exact[word])
        pairs = [pair for pair in dict.fromkeys(pairwise(words)) if all(exact[word].matches for word in pair)]
        for first, second in pairs[:MOST_WORDS]:
            rarer = min(exact[first], exact[second], key=lambda clue: clue.matches)
            if rarer.matches <= _COMMON:
                yield self._clue(f'"{first} {second}"', rarer.weight * _ADJACENT)
        # Common words can make a rare phrase.
        common = [clue for clue in exact.values() if clue.matches > _COMMON]
        if common and 1 < len(words) <= MOST_WORDS:
            yield self._clue(any_of([" ".join(words)]), sum(clue.weight for clue in common))
        # Those that are too common to count alone do count beside all the others.
        present = [exact[word] for word in rarest if exact[word].matches]
        if len(present) > 1 and (weight := sum(clue.weight for clue in present if clue.matches == _MOST_MATCHES)):
            yield self._clue(" AND ".join(clue.expression for clue in present), weight)

    def _exact(self, word: str) -> _Clue:
        expression = f'"{word}"*' if len(word) == 1 and is_unspaced(word) else f'"{word}"'
        clue = self._clue(expression, 0)
        return replace(clue, weight=self._rarity(clue.matches), by_frequency=True, word=word)

    def _other_forms(self, word: str, exact: _Clue) -> Iterator[_Clue]:
        """Yield clues for longer, then related forms. Each counts only without the better ones, and is no rarer."""
        better, matches = exact.expression, exact.matches
        for forms, share in ((longer_forms(self._db, word), _LONGER), (related_forms(self._db, word), _RELATED)):
            if forms:
                clue = self._clue(f"({any_of(forms)}) NOT ({better})", 0)
                matches += clue.matches
                yield replace(clue, weight=share * self._rarity(matches), word=word)
                if matches > _COMMON:
                    return
                better += f" OR {any_of(forms)}"

    def _clue(self, expression: str, weight: float) -> _Clue:
        matches, ids = self._db.execute(
            "SELECT count(*), json_group_array(rowid) FROM (SELECT rowid FROM words WHERE words MATCH ? LIMIT ?)",
            (expression, _MOST_MATCHES),
        ).fetchone()
        return _Clue(expression, matches, ids, weight)

    def _rarity(self, matches: int) -> float:
        return math.log(1 + (self._total - matches + 0.5) / (matches + 0.5))


def _fts5_rarity(matches: int, total: int) -> float:
    """Return the factor in FTS5's rank, to divide it out: it is near zero for a word in half of a small index."""
    rarity = math.log((total - matches + 0.5) / (matches + 0.5))
    return rarity if rarity > 0 else 1e-6
