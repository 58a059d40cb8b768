"""This module searches the index and counts what is in it. Everything here blocks."""

import os
import sqlite3
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from desktop_agent.core.base.masking import SURROUNDINGS, with_cut_secrets_masked
from desktop_agent.features.knowledge.folders import path_range
from desktop_agent.features.knowledge.records import Folder, Overview, Passage, Problem
from .database import Database
from .merging import HARDLY_ANY, exact_terms, merged
from .passages import LONGEST
from .ranking import Ranking
from .scanning import is_unchanged
from .words import query_words

# So that one long document does not crowd out the others. More of it fill any room that is left.
_FIRST_OF_A_FILE = 3
_CANDIDATES = 200
_LISTED_PROBLEMS = 1_000
_COPIES = 10
_NEIGHBOURS = SURROUNDINGS // LONGEST


@dataclass(frozen=True)
class Matches:
    passages: list[Passage]
    # The index is missing, or passages were left out because their files have changed or gone.
    outdated: bool = False


def search(
    database: Database, roots: tuple[Path, ...], query: str, most: int, nearest: Iterable[tuple[int, float]] = ()
) -> Matches:
    """Find passages by the query's words, and merge in the `nearest` in meaning, as digests with their similarity."""
    with database.reading() as db:
        if db is None:
            return Matches([], outdated=True)
        current, ranking = _Current(db, roots), Ranking(db, query_words(query))
        passages = current.first_of(ranking.ids())
        order = list(passages)
        literal = query.strip().strip("\"“”'?").lower()
        if not literal.replace(" ", "").isalnum():
            # The index has no punctuation, and "C++" is not "C".
            order.sort(key=lambda id: literal not in passages[id].text.lower())
        copies = "SELECT id FROM passages WHERE digest = ? LIMIT ?"
        if similar := {id: each for digest, each in nearest for (id,) in db.execute(copies, (digest, _COPIES))}:
            exact = {id for words in exact_terms(query) for id in _holding(db, words)} & passages.keys()
            near, shares = current.first_of(similar), ranking.shares(order)
            order = merged(order, shares, exact, {id: similar[id] for id in near})
            for id, passage in near.items():
                if shares.get(id, 0) < HARDLY_ANY and id not in exact:
                    passages[id] = replace(passage, by_meaning=True)
        best = _spread([(id, passages[id]) for id in order], most)
        return Matches([_with_secrets_masked(db, *each) for each in best], current.outdated)


def _spread(found: list[tuple[int, Passage]], most: int) -> list[tuple[int, Passage]]:
    taken: Counter[Path] = Counter()
    first: list[int] = []
    rest: list[int] = []
    for place, (_, passage) in enumerate(found):
        taken[passage.path] += 1
        (first if taken[passage.path] <= _FIRST_OF_A_FILE else rest).append(place)
    return [found[place] for place in sorted((first + rest)[:most])]


def _with_secrets_masked(db: sqlite3.Connection, id: int, passage: Passage) -> Passage:
    """Mask a private key that runs over several passages, since one from its middle does not show what it is."""
    around = db.execute(
        """SELECT id, text FROM passages WHERE id BETWEEN ? AND ? AND file = (SELECT file FROM passages WHERE id = ?)
        ORDER BY id""",
        (id - _NEIGHBOURS, id + _NEIGHBOURS, id),
    ).fetchall()
    before = "".join(f"{text}\n" for other, text in around if other < id)
    after = "".join(f"\n{text}" for other, text in around if other > id)
    return replace(passage, text=with_cut_secrets_masked(before, passage.text, after))


def _holding(db: sqlite3.Connection, words: list[str]) -> list[int]:
    """Return the passages that have these words in a row, unless there are so many that it says little."""
    rows = db.execute("SELECT rowid FROM words WHERE words MATCH ? LIMIT ?", (f'"{" ".join(words)}"', _CANDIDATES))
    ids = [id for (id,) in rows]
    return ids if len(ids) < _CANDIDATES else []


class _Current:
    """This gives only passages whose files have not changed since indexing."""

    def __init__(self, db: sqlite3.Connection, roots: tuple[Path, ...]) -> None:
        self._db, self._ranges = db, [path_range(root) for root in roots]
        self._verdicts: dict[bytes, bool] = {}

    @property
    def outdated(self) -> bool:
        return not all(self._verdicts.values())

    def first_of(self, ids: Iterable[int]) -> dict[int, Passage]:
        found: dict[int, Passage] = {}
        for id in ids:
            path, stamp, location, text, gap, recognised = self._db.execute(
                """SELECT path, stamp, location, text, problem, recognised FROM passages JOIN files ON files.id = file
                WHERE passages.id = ?""",
                (id,),
            ).fetchone()
            if path not in self._verdicts:
                inside = any(low <= path <= high for low, high in self._ranges)
                self._verdicts[path] = inside and is_unchanged(os.fsdecode(path), stamp)
            if self._verdicts[path]:
                found[id] = Passage(Path(os.fsdecode(path)), location, text, gap, bool(recognised))
                if len(found) == _CANDIDATES:
                    break
        return found


def moved_to(database: Database, path: Path) -> Path | None:
    with database.reading() as db:
        row = db.execute("SELECT new FROM moves WHERE old = ?", (os.fsencode(path),)).fetchone() if db else None
    return Path(os.fsdecode(row[0])) if row else None


def overview(database: Database, roots: tuple[Path, ...], *, can_recognise: bool) -> Overview:
    there = {root: os.path.isdir(root) for root in roots}  # noqa: PTH112 - Path.is_dir raises where access is denied.
    with database.reading() as db:
        if db is None or not roots:
            return Overview(tuple(Folder(root, available=there[root]) for root in roots))
        folders = tuple(Folder(root, *_counts(db, [root]), available=there[root]) for root in roots)
        present = [root for root in roots if there[root]]
        documents, _, problem_count = _counts(db, present)
        inside, values = within(present)
        rows = db.execute(
            f"""SELECT path, problem, pictured FROM files WHERE problem != '' AND ({inside})
            ORDER BY pictured, passages > 0, path LIMIT ?""",
            (*values, _LISTED_PROBLEMS),
        )
        remedy = _remedy(can_recognise)
        problems = tuple(
            Problem(Path(os.fsdecode(path)), f"{cause} {remedy}" if pictured else cause)
            for path, cause, pictured in rows
        )
    return Overview(folders, problems, problem_count, documents)


def _remedy(can_recognise: bool) -> str:
    if can_recognise:
        return "It is waiting for text recognition."
    return "The “Text recognition” extra under Settings → Extras can read it."


def _counts(db: sqlite3.Connection, roots: list[Path]) -> tuple[int, int, int]:
    inside, values = within(roots)
    documents, passages, problems = db.execute(
        f"SELECT total(passages > 0), total(passages), total(problem != '') FROM files WHERE {inside}", values
    ).fetchone()
    return int(documents), int(passages), int(problems)


def within(roots: list[Path]) -> tuple[str, list[bytes]]:
    """Return an SQL condition, with its values, for the paths in `roots`. An unreadable root has a row of its own."""
    condition = " OR ".join(["path = ? OR path BETWEEN ? AND ?"] * len(roots)) or "0"
    return condition, [value for root in roots for value in (os.fsencode(root), *path_range(root))]
