"""This module searches the index and counts what is in it. Everything here blocks."""

import os
import sqlite3
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.features.knowledge.folders import path_range
from desktop_agent.features.knowledge.records import Folder, Overview, Passage, Problem
from .database import Database
from .ranking import ranked
from .scanning import is_unchanged
from .words import query_words

# So that one long document does not crowd out the others. More of it fill any room that is left.
_FIRST_OF_A_FILE = 3
_CANDIDATES = 200
_LISTED_PROBLEMS = 1_000


@dataclass(frozen=True)
class Matches:
    passages: list[Passage]
    # The index is missing, or passages were left out because their files have changed or gone.
    outdated: bool = False


def search(database: Database, roots: tuple[Path, ...], query: str, most: int) -> Matches:
    with database.reading() as db:
        if db is None:
            return Matches([], outdated=True)
        found, outdated = _current(db, roots, query_words(query))
    literal = query.strip().strip("\"“”'?").lower()
    if not literal.replace(" ", "").isalnum():
        # The index has no punctuation, and "C++" is not "C".
        found.sort(key=lambda passage: literal not in passage.text.lower())
    taken: Counter[Path] = Counter()
    first: list[int] = []
    rest: list[int] = []
    for place, passage in enumerate(found):
        taken[passage.path] += 1
        (first if taken[passage.path] <= _FIRST_OF_A_FILE else rest).append(place)
    return Matches([found[place] for place in sorted((first + rest)[:most])], outdated)


def _current(db: sqlite3.Connection, roots: tuple[Path, ...], words: list[str]) -> tuple[list[Passage], bool]:
    """Return the best passages whose files have not changed since indexing, and whether any others were left out."""
    ranges = [path_range(root) for root in roots]
    verdicts: dict[bytes, bool] = {}
    found: list[Passage] = []
    for id in ranked(db, words):
        path, stamp, location, text, gap = db.execute(
            """SELECT path, stamp, location, text, problem FROM passages JOIN files ON files.id = file
            WHERE passages.id = ?""",
            (id,),
        ).fetchone()
        if path not in verdicts:
            verdicts[path] = any(low <= path <= high for low, high in ranges) and is_unchanged(os.fsdecode(path), stamp)
        if verdicts[path]:
            found.append(Passage(Path(os.fsdecode(path)), location, text, gap))
            if len(found) == _CANDIDATES:
                break
    return found, not all(verdicts.values())


def overview(database: Database, roots: tuple[Path, ...]) -> Overview:
    there = {root: os.path.isdir(root) for root in roots}  # noqa: PTH112 - Path.is_dir raises where access is denied.
    with database.reading() as db:
        if db is None or not roots:
            return Overview(tuple(Folder(root, available=there[root]) for root in roots))
        folders = tuple(Folder(root, *_counts(db, [root]), available=there[root]) for root in roots)
        present = [root for root in roots if there[root]]
        documents, _, problem_count = _counts(db, present)
        within, values = _within(present)
        rows = db.execute(
            f"SELECT path, problem FROM files WHERE problem != '' AND ({within}) ORDER BY passages > 0, path LIMIT ?",
            (*values, _LISTED_PROBLEMS),
        )
        problems = tuple(Problem(Path(os.fsdecode(path)), cause) for path, cause in rows)
    return Overview(folders, problems, problem_count, documents)


def _counts(db: sqlite3.Connection, roots: list[Path]) -> tuple[int, int, int]:
    within, values = _within(roots)
    documents, passages, problems = db.execute(
        f"SELECT total(passages > 0), total(passages), total(problem != '') FROM files WHERE {within}", values
    ).fetchone()
    return int(documents), int(passages), int(problems)


def _within(roots: list[Path]) -> tuple[str, list[bytes]]:
    """Return an SQL condition, with its values, for the paths in `roots`. An unreadable root has a row of its own."""
    condition = " OR ".join(["path = ? OR path BETWEEN ? AND ?"] * len(roots)) or "0"
    return condition, [value for root in roots for value in (os.fsencode(root), *path_range(root))]
