"""This module saves records: their operations, and the checkpoints that are still open."""

import dataclasses
import json
import os
import time
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any, assert_never

from desktop_agent.core.protocol.checkpoints import ForgottenError
from desktop_agent.workspace.checkpoints.operations import Logged, Move, Operation, Put
from desktop_agent.workspace.checkpoints.path_text import Tops
from desktop_agent.workspace.checkpoints.scan.coverage import Coverage
from desktop_agent.workspace.checkpoints.scan.planned_moves import Identity
from desktop_agent.workspace.checkpoints.versions import Version
from .database import Database


@dataclass(frozen=True, kw_only=True)
class Start:
    """This says how things stood when a checkpoint began, which is all that another process needs to finish it."""

    claim: str
    record: str
    coverage: Coverage
    snapshot: str
    crowded: list[str]
    repositories: list[str]
    identities: dict[str, Identity | None]
    unreadable: list[str] = dataclasses.field(default_factory=list)


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def open(self, start: Start) -> None:
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM collected WHERE key = ?", (start.record,))
            connection.execute(
                "INSERT INTO records VALUES (?, ?, ?) ON CONFLICT (key) DO UPDATE SET used = excluded.used",
                (start.record, os.fsencode(start.coverage.workspace), time.time()),
            )
            further = ((start.record, os.fsencode(folder)) for folder in start.coverage.folders)
            connection.executemany("INSERT OR IGNORE INTO further_folders VALUES (?, ?)", further)
            saved = json.dumps({**vars(start), "coverage": vars(start.coverage)})
            connection.execute("INSERT INTO open_checkpoints VALUES (?, ?, ?)", (start.claim, start.record, saved))

    def close(self, start: Start, found: Iterable[Logged]) -> None:
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM open_checkpoints WHERE claim = ?", (start.claim,))
            connection.executemany(
                "INSERT INTO operations (record, operation, state) VALUES (?, ?, ?)",
                ((start.record, _write_operation(each.operation), _write_state(each)) for each in found),
            )

    def still_open(self) -> list[Start]:
        return [_read_start(saved) for (saved,) in self._database.rows("SELECT start FROM open_checkpoints")]

    def tops(self, record: str) -> Tops:
        if self._database.rows("SELECT 1 FROM collected WHERE key = ?", record):
            raise ForgottenError
        found = self._database.rows("SELECT workspace FROM records WHERE key = ?", record)
        further = self._database.rows("SELECT path FROM further_folders WHERE record = ?", record)
        return Tops(os.fsdecode(found[0][0]) if found else "", tuple(os.fsdecode(path) for (path,) in further))

    def log(self, record: str) -> list[Logged]:
        found = self._database.rows("SELECT id, operation, state FROM operations WHERE record = ? ORDER BY id", record)
        return [_read_logged(*row) for row in found]

    def has_operations(self, record: str) -> bool:
        return bool(self._database.rows("SELECT 1 FROM operations WHERE record = ? LIMIT 1", record))

    def save_states(self, record: str, changed: Iterable[Logged]) -> None:
        with self._database.transaction() as connection:
            states = ((_write_state(each), each.id) for each in changed)
            connection.executemany("UPDATE operations SET state = ? WHERE id = ?", states)
            connection.execute("UPDATE records SET used = ? WHERE key = ?", (time.time(), record))

    def latest_in_each_workspace(self, count: int) -> list[str]:
        """List each workspace's latest records that changed something, the newest first, whatever the clock said."""
        found = self._database.rows(
            "SELECT key FROM (SELECT key, last, row_number() OVER (PARTITION BY workspace ORDER BY last DESC) AS place"
            " FROM (SELECT key, workspace, (SELECT max(id) FROM operations WHERE record = key) AS last FROM records)"
            " WHERE last IS NOT NULL) WHERE place <= ? ORDER BY last DESC",
            count,
        )
        return [key for (key,) in found]

    def workspaces_of(self, records: Collection[str]) -> set[str]:
        found = self._database.rows("SELECT key, workspace FROM records")
        return {os.fsdecode(workspace) for key, workspace in found if key in records}

    def by_last_use(self) -> list[tuple[float, str]]:
        return list(self._database.rows("SELECT used, key FROM records"))

    def forget(self, records: Iterable[str]) -> None:
        with self._database.transaction() as connection:
            for record in records:
                # Without the key, a turn whose changes were collected would look like one that changed nothing.
                connection.execute("INSERT OR IGNORE INTO collected VALUES (?)", (record,))
                connection.execute("DELETE FROM records WHERE key = ?", (record,))
                for table in ("operations", "open_checkpoints", "opened_folders", "further_folders"):
                    connection.execute(f"DELETE FROM {table} WHERE record = ?", (record,))


def _read_start(saved: str) -> Start:
    fields = json.loads(saved)
    coverage = Coverage(**fields["coverage"])
    fields["coverage"] = dataclasses.replace(coverage, moves=[(source, target) for source, target in coverage.moves])
    fields["identities"] = {path: found and Identity(*found) for path, found in fields["identities"].items()}
    return Start(**fields)


def _write_operation(operation: Operation) -> str:
    match operation:
        case Put(path, before, after, whole, lost):
            return json.dumps(["put", path, before, after, whole, lost])
        case Move(source, target, folder, mark):
            return json.dumps(["move", source, target, folder, mark])
        case _:
            assert_never(operation)


def _write_state(logged: Logged) -> str:
    return json.dumps([logged.inferred, logged.doubtful, logged.undone, logged.started, logged.copied, logged.sides])


def _read_logged(number: int, saved: str, state: str) -> Logged:
    tag, path, *rest = json.loads(saved)
    operation = Move(path, *rest) if tag == "move" else Put(path, _version(rest[0]), _version(rest[1]), *rest[2:])
    inferred, doubtful, undone, started, copied, sides = json.loads(state)
    sides = sides and (_version(sides[0]), _version(sides[1]))
    return Logged(operation, number, inferred, doubtful, undone, started, copied, sides)


def _version(fields: list[Any] | None) -> Version | None:
    return Version(*fields) if fields else None
