"""This module keeps keys of any length in a keyring whose entries may be short. Everything here blocks.

A long key is written as parts under a new name, and only then does its main entry change to point at them. So a
failure at any moment leaves either the previous key or the new one.
"""

import contextlib
import re
import secrets

from .keyring_backend import Backend

# Windows holds 1,280 UTF-16 units in an entry.
_ENTRY_LIMIT = 1280
_POINTER = re.compile(r"desktop-agent-parts:([0-9a-f]+):([0-9]{1,4})")


class IncompleteKeyError(Exception):
    """The keyring does not hold all that it was given."""


class KeyringEntries:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend

    def read(self, name: str) -> str | None:
        """Return the key, or None if it or one of its parts is missing."""
        entry = self._get(name)
        while part_names := _part_names(name, entry):
            parts = [self._get(part_name) for part_name in part_names]
            if all(parts):
                return "".join(filter(None, parts))
            # Another copy of the app may have replaced the key while its parts were being read.
            previous, entry = entry, self._get(name)
            if entry == previous:
                return None
        return entry

    def unlock(self, name: str) -> None:
        """Return once the keyring gives access to this key, which may take a prompt."""
        self._get(name)

    def write(self, name: str, key: str) -> None:
        previous = self._get(name)
        entry, parts = _split(name, key)
        try:
            for part_name, part in parts.items():
                self._set(part_name, part)
            self._set(name, entry)
        except Exception:
            # If the main entry can't be put back, the new parts stay: it may be pointing at them.
            with contextlib.suppress(Exception):
                self._restore(name, previous)
                self._remove(list(parts))
            raise
        # The new key is safe by now, so leftovers are no reason to report a failure.
        with contextlib.suppress(Exception):
            self._remove(_part_names(name, previous))

    def delete(self, name: str) -> None:
        # The main entry goes last, so that a second try can still find the parts.
        self._remove([*_part_names(name, self._get(name)), name])

    def _restore(self, name: str, previous: str | None) -> None:
        if previous is None:
            self._remove([name])
        elif self._get(name) != previous:
            self._set(name, previous)

    def _remove(self, names: list[str]) -> None:
        for name in names:
            if self._get(name) is not None:
                self._backend.delete_password(_service(name), name)

    def _get(self, name: str) -> str | None:
        return self._backend.get_password(_service(name), name)

    def _set(self, name: str, value: str) -> None:
        self._backend.set_password(_service(name), name, value)
        if self._get(name) != value:
            raise IncompleteKeyError


def _service(name: str) -> str:
    # Windows has one entry for each service, and `keyring` fakes more by moving entries about, which is not atomic.
    return f"desktop-agent/{name}"


def _split(name: str, key: str) -> tuple[str, dict[str, str]]:
    """Return the main entry, and the parts by name."""
    size = _ENTRY_LIMIT if key.isascii() else _ENTRY_LIMIT // 2
    if len(key) <= size and not _POINTER.fullmatch(key):
        return key, {}
    parts = [key[start : start + size] for start in range(0, len(key), size)]
    pointer = f"desktop-agent-parts:{secrets.token_hex(4)}:{len(parts)}"
    return pointer, dict(zip(_part_names(name, pointer), parts, strict=True))


def _part_names(name: str, entry: str | None) -> list[str]:
    pointer = _POINTER.fullmatch(entry or "")
    return [f"{name}/{pointer[1]}/{index}" for index in range(int(pointer[2]))] if pointer else []
