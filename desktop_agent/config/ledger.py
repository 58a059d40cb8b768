"""The ledger records what was spent. It is apart from the sessions, so deleting or copying one changes no total."""

import contextlib
import hashlib
import threading
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.model.messages import well_formed
from desktop_agent.core.model.money import Cost, Day, Hold
from desktop_agent.core.model.provider import Usage
from .tickets import Tickets

if TYPE_CHECKING:
    from sqlite3 import Connection

FORMAT = 2

# Seconds since 1970, with the end left out. Rows hold moments, not dates, so any time zone can divide them into days.
Span = tuple[float, float]

_FIRST_TABLES = (
    "CREATE TABLE requests (at REAL NOT NULL, model TEXT NOT NULL, input_tokens INTEGER NOT NULL,"
    " output_tokens INTEGER NOT NULL, cache_read_tokens INTEGER NOT NULL, cache_write_tokens INTEGER NOT NULL,"
    " dollars REAL)",
    "CREATE INDEX requests_by_time ON requests (at, dollars)",
    "CREATE TABLE messages (key BLOB PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID",
    "CREATE INDEX messages_by_time ON messages (at)",
)
# A request with a price gets its row before it is sent, so that the estimate stands if the process dies.
_HOLDS_AND_ESTIMATES = (
    "ALTER TABLE requests ADD COLUMN estimated INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE requests ADD COLUMN held REAL",
    "ALTER TABLE requests ADD COLUMN ticket TEXT",
    "ALTER TABLE requests ADD COLUMN turn BLOB",
    "CREATE INDEX requests_by_ticket ON requests (ticket) WHERE ticket IS NOT NULL",
)
# What leads from each format to the next, starting with an empty file.
_UPGRADES = (_FIRST_TABLES, _HOLDS_AND_ESTIMATES)


class Ledger:
    """A ledger's methods block, may be called from any thread, and raise SessionError.

    Each opens the file afresh, so one that was moved away or upgraded meanwhile is noticed.
    """

    def __init__(self, path: Path, *, patience: float = 15) -> None:
        self._path = path
        self._patience = patience
        self._in_use = threading.Lock()
        self._tickets = Tickets(path.with_name("under-way"))

    def add_hold(self, at: float, model: str, hold: Hold, cap: float | None, day: Span) -> bool:
        """Hold money for a request, or return False if the day's requests and holds come to `cap` already."""
        with self._writing() as database:
            self._end_dead_holds(database)
            if cap is not None:
                (held,) = database.execute("SELECT total(held) FROM requests WHERE ticket IS NOT NULL").fetchone()
                if _spent_in(database, day) + held >= cap:
                    return False
            self._tickets.take(hold.ticket)
            _insert(database, at, model, hold.usage, hold.dollars, (True, hold.most, hold.ticket, _digest(hold.turn)))
            return True

    def drop_hold(self, ticket: str) -> None:
        with self._ending_hold(ticket):
            pass

    def add_request(
        self, at: float, model: str, usage: Usage, dollars: float | None, estimated: bool, ticket: str
    ) -> None:
        with self._ending_hold(ticket) as database:
            _insert(database, at, model, usage, dollars, (estimated, None, None, None))

    def take_abandoned(self, turn: str) -> list[tuple[Usage, Cost]]:
        if not self._path.exists():
            return []
        with self._writing() as database:
            self._end_dead_holds(database)
            which, key = "ticket IS NOT NULL AND held IS NULL AND turn = ?", (_digest(turn),)
            rows = database.execute(f"SELECT input_tokens, dollars FROM requests WHERE {which}", key).fetchall()
            database.execute(f"UPDATE requests SET ticket = NULL, turn = NULL WHERE {which}", key)
        return [(Usage(input_tokens=tokens), Cost(dollars, estimated=1)) for tokens, dollars in rows]

    def spent_in(self, span: Span) -> float:
        """Return the dollars of the requests that have ended."""
        with self._writing() as database:
            self._end_dead_holds(database)
            return _spent_in(database, span)

    def add_messages(self, at: float, keys: Collection[str], cap: int | None, day: Span) -> bool:
        """Count the messages, or add nothing and return False if some are new and the day has had `cap` already."""
        digests = set(map(_digest, keys))
        with self._writing() as database:
            known = "SELECT 1 FROM messages WHERE key = ?"
            new = [digest for digest in digests if not database.execute(known, (digest,)).fetchall()]
            if new and cap is not None and _messages_in(database, day) >= cap:
                return False
            database.executemany("INSERT INTO messages VALUES (?, ?)", [(digest, at) for digest in new])
            return True

    def totals(self, spans: Sequence[Span]) -> list[Day]:
        with self._in_use, self._explained():
            if self._path.exists():
                with self._transaction("DEFERRED") as database:
                    if found := self._format_of(database):
                        return [Day(_cost_in(database, span, found), _messages_in(database, span)) for span in spans]
        return [Day() for _ in spans]

    def close(self) -> None:
        """Wait for a thread that still has the file open."""
        with self._in_use:
            pass

    def _end_dead_holds(self, database: "Connection") -> None:
        held = database.execute("SELECT ticket FROM requests WHERE ticket IS NOT NULL AND held IS NOT NULL").fetchall()
        dead = [(ticket,) for (ticket,) in held if not self._tickets.is_held(str(ticket))]
        database.executemany("UPDATE requests SET held = NULL WHERE ticket = ?", dead)

    @contextlib.contextmanager
    def _ending_hold(self, ticket: str) -> Iterator["Connection"]:
        """Delete a hold and give its ticket back. If the write fails, the ticket still goes and the estimate stands."""
        try:
            with self._writing() as database:
                database.execute("DELETE FROM requests WHERE ticket = ?", (ticket,))
                yield database
        finally:
            with self._explained():
                self._tickets.give_back(ticket)

    @contextlib.contextmanager
    def _writing(self) -> Iterator["Connection"]:
        with self._in_use, self._explained():
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with self._transaction("IMMEDIATE") as database:
                if (found := self._format_of(database)) < FORMAT:
                    with contextlib.suppress(OSError):  # Some file systems have no modes.
                        self._path.chmod(0o600)
                    for upgrade in _UPGRADES[found:]:
                        for statement in upgrade:
                            database.execute(statement)
                    database.execute(f"PRAGMA user_version = {FORMAT}")
                yield database

    @contextlib.contextmanager
    def _transaction(self, kind: str) -> Iterator["Connection"]:
        # Imported here because this module loads before the window shows.
        import sqlite3

        with contextlib.closing(sqlite3.connect(self._path, self._patience, isolation_level=None)) as database:
            database.execute(f"BEGIN {kind}")
            yield database
            database.commit()

    def _format_of(self, database: "Connection") -> int:
        """Return the file's format, which is 0 for an empty file."""
        (found,) = database.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            raise SessionError(
                f"The spending ledger {self._path} was written by a newer version of Desktop Agent. Update the app."
            )
        if found < 1 and database.execute("SELECT 1 FROM sqlite_master").fetchall():
            raise self._damaged("it holds other data")
        return max(int(found), 0)

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        import sqlite3

        try:
            yield
        except (sqlite3.Error, OSError) as error:
            # The low byte is the kind of error, and the rest its variant.
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
                raise self._damaged(str(error)) from error
            if code == sqlite3.SQLITE_BUSY:
                raise SessionError(
                    f"Another program is holding the spending ledger {self._path}. Try again, or close that program."
                ) from error
            raise SessionError(
                f"The spending ledger {self._path} could not be used: {getattr(error, 'strerror', None) or error}. "
                "Check the disk’s free space and the file’s permissions, then try again."
            ) from error

    def _damaged(self, how: str) -> SessionError:
        return SessionError(
            f"The spending ledger {self._path} is damaged ({how}) and was left as it is. "
            "Restore it from a backup, or move it away to start a new one, in which today counts from zero."
        )


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="surrogatepass")).digest()[:16]


def _insert(
    database: "Connection", at: float, model: str, usage: Usage, dollars: float | None, rest: tuple[object, ...]
) -> None:
    tokens = usage.input_tokens, usage.output_tokens, usage.cache_read_tokens, usage.cache_write_tokens
    row = at, well_formed(model), *tokens, dollars, *rest
    database.execute("INSERT INTO requests VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)


def _spent_in(database: "Connection", span: Span) -> float:
    query = "SELECT total(dollars) FROM requests WHERE at >= ? AND at < ? AND held IS NULL"
    return float(database.execute(query, span).fetchone()[0])


def _cost_in(database: "Connection", span: Span, found: int) -> Cost:
    """Add up the cost in a span. Looking does not upgrade a ledger, and the first format knew no estimates."""
    estimated = "count(nullif(estimated, 0))" if found > 1 else "0"
    query = f"SELECT total(dollars), count(*) - count(dollars), {estimated} FROM requests WHERE at >= ? AND at < ?"
    return Cost(*database.execute(query, span).fetchone())


def _messages_in(database: "Connection", span: Span) -> int:
    return int(database.execute("SELECT count(*) FROM messages WHERE at >= ? AND at < ?", span).fetchone()[0])
