"""This module gets a connection's key from a variable that the user names, from memory, or from the keyring."""

import asyncio
import os
import string
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar

from desktop_agent.config.settings import Connection
from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.model.provider import ProviderError
from .keyring_backend import Backend, NoBackendError, backend_title, find_backend
from .keyring_entries import IncompleteKeyError, KeyringEntries

T = TypeVar("T")
KeyringState = Literal["ready", "absent", "locked", "not_answering"]

# A key copied from a web page can bring a no-break space, a zero-width space or a byte-order mark.
_PADDING = string.whitespace + "\u00a0\u200b\ufeff"


def clean_key(pasted: str) -> str:
    return pasted.strip(_PADDING)


@dataclass(frozen=True)
class KeyringStatus:
    state: KeyringState
    # The keyring's name for people; empty when none was reached.
    backend: str
    message: str


class KeyUnavailableError(ProviderError):
    """A connection needs a key that can't be had now. The message is for the user, and asking again may work."""

    def __init__(self, message: str) -> None:
        super().__init__(message, kind="key_unavailable")


class _KeyringError(Exception):
    """The keyring could not be used. The message is a sentence that says why."""

    def __init__(self, state: KeyringState, message: str) -> None:
        super().__init__(message)
        self.state = state


class Keys:
    """Use the keys from one event loop. The default time-out leaves time to answer the system's unlock prompt."""

    def __init__(self, *, timeout: float = 60, find_backend: Callable[[], Backend] = find_backend) -> None:
        self._timeout = timeout
        self._find_backend = find_backend
        self._backend: Backend | None = None
        self._held: dict[str, str] = {}
        # A token for each connection's latest change. A thread that wakes to find another token writes nothing.
        self._latest_change: dict[str, object] = {}
        self._writing = threading.Lock()

    async def get(self, connection: Connection) -> str | None:
        """Return the connection's key, or None if it needs none. This raises KeyUnavailableError."""
        if connection.key_variable:
            return _from_variable(connection)
        if not connection.has_key:
            return self._held.get(connection.id)
        return await self.secret(connection.id, connection.title)

    async def secret(self, entry: str, title: str = "") -> str:
        """Return the secret saved as `entry`, or raise KeyUnavailableError, whose message calls it `title`."""
        if entry in self._held:
            return self._held[entry]
        change = self._latest_change.get(entry)
        key = await self._from_keyring(entry, title or entry)
        if self._latest_change.get(entry) is change:
            self._held[entry] = key
        return self._held.get(entry, key)

    async def save(self, connection_id: str, key: str) -> str:
        """Hold the key and store it. Return "" if it reached the keyring, else what to tell the user."""
        key = clean_key(key)
        if not key:
            return "The key is empty, so nothing was saved."
        self._held[connection_id] = key
        try:
            await self._change(connection_id, lambda entries: entries.write(connection_id, key))
        except _KeyringError as error:
            advice = (
                "To avoid entering it each time, put it in an environment variable and name that in the connection."
                if error.state == "absent"
                else "Save it again to retry."
            )
            return f"{error} The key is held in memory for this run only. {advice}"
        return ""

    async def forget(self, connection_id: str) -> str:
        """Drop the key from memory and the keyring. Return "" if it is gone, else what to tell the user."""
        self._held.pop(connection_id, None)
        try:
            await self._change(connection_id, lambda entries: entries.delete(connection_id))
        except _KeyringError as error:
            if error.state != "absent":
                return f"{error} The key may still be in it, as “desktop-agent/{connection_id}”."
        return ""

    async def status(self) -> KeyringStatus:
        """Try the keyring. This may show the system's unlock prompt."""
        state: KeyringState
        try:
            await self._use_keyring(lambda entries: entries.unlock("status-check"))
        except _KeyringError as error:
            state, message = error.state, f"{error} Keys that you enter are held in memory for this run only."
        else:
            state, message = "ready", "Keys are stored in the keyring."
        return KeyringStatus(state, backend_title(self._backend) if self._backend else "", message)

    async def _from_keyring(self, entry: str, title: str) -> str:
        try:
            key = await self._use_keyring(lambda entries: entries.read(entry))
        except _KeyringError as error:
            advice = {
                "absent": "Enter it again in Settings, or name an environment variable that holds it.",
                "locked": "Unlock the keyring and try again.",
            }.get(error.state, "Look for an unlock prompt, then try again.")
            raise KeyUnavailableError(f"The key for {title} could not be read. {error} {advice}") from error
        if not key:
            raise KeyUnavailableError(f"The key for {title} is missing from the keyring. Enter it again in Settings.")
        return key

    async def _change(self, connection_id: str, change: Callable[[KeyringEntries], None]) -> None:
        token = self._latest_change[connection_id] = object()

        def change_if_still_wanted(entries: KeyringEntries) -> None:
            # The wait for a prompt comes before the lock, so that one left unanswered does not hold up a retry.
            entries.unlock(connection_id)
            with self._writing:
                if self._latest_change[connection_id] is token:
                    change(entries)

        try:
            await self._use_keyring(change_if_still_wanted)
        except _KeyringError:
            # The user is about to hear that nothing changed, so a thread that is still waiting must not go on.
            if self._latest_change[connection_id] is token:
                self._latest_change[connection_id] = object()
            raise

    async def _use_keyring(self, work: Callable[[KeyringEntries], T]) -> T:
        def in_thread() -> T:
            try:
                self._backend = self._backend or self._find_backend()
                return work(KeyringEntries(self._backend))
            except Exception as error:  # Backends also raise their system's own errors.
                raise _explain(error) from None

        try:
            return await asyncio.wait_for(run_in_thread(in_thread), self._timeout)
        except TimeoutError:
            raise _KeyringError("not_answering", "The keyring is not answering.") from None


def _from_variable(connection: Connection) -> str:
    if key := clean_key(os.environ.get(connection.key_variable, "")):
        return key
    state = "empty" if connection.key_variable in os.environ else "not set"
    raise KeyUnavailableError(
        f"The key for {connection.title} should be in the environment variable {connection.key_variable}, "
        f"which is {state}. Set it and start Desktop Agent again."
    )


def _explain(error: Exception) -> _KeyringError:
    from keyring.errors import InitError, KeyringLocked, NoKeyringError

    match error:
        case NoBackendError():
            return _KeyringError("absent", str(error))
        case NoKeyringError():
            return _KeyringError("absent", "No keyring was found on this computer.")
        case KeyringLocked() | InitError():  # InitError: the prompt to create or open it was dismissed.
            return _KeyringError("locked", "The keyring is locked.")
        case IncompleteKeyError():
            return _KeyringError("not_answering", "The keyring did not keep the whole key.")
        case _:
            # Only the class is named, since a backend's message could quote the key.
            return _KeyringError("not_answering", f"The keyring failed ({type(error).__name__}).")
