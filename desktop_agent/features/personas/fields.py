"""This module takes typed values out of a TOML table, with errors that name the key."""

import difflib
from collections.abc import Collection
from typing import Any, TypeVar

T = TypeVar("T")

# What other programs call the same keys.
_KNOWN_AS = {"allowed_tools": "tools", "toolsets": "tools", "prompt": "system_prompt", "enum": "choices"}
_EXPECTED = {str: "text in quotes", bool: "true or false", list: 'a list, as in ["a", "b"]', dict: "a table"}


class FieldError(Exception):
    """The message names the key and says what it should be."""


class Fields:
    def __init__(self, values: object, known: Collection[str], place: str = "") -> None:
        if not isinstance(values, dict):
            raise FieldError(f"{place} must be a table, with keys such as {next(iter(known))}.")
        self._values: dict[str, Any] = values
        self._prefix = f"{place}." if place else ""
        # Unknown keys are let be, but a misspelt `tools` must not quietly allow every tool.
        absent = [key for key in known if key not in values]
        for key in sorted(values.keys() - set(known)):
            usual = key.lower().replace("-", "_")
            for meant in difflib.get_close_matches(_KNOWN_AS.get(usual, usual), absent, 1, 0.8):
                raise self.wrong(key, f"is not a known key. Did you mean {meant}?")

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def wrong(self, key: str, fault: str) -> FieldError:
        return FieldError(f"{self._prefix}{key} {fault}")

    def get(self, key: str, default: T) -> T:
        """Return the key's value, which must be of the default's type."""
        value = self._values.get(key, default)
        if not isinstance(value, type(default)):
            raise self.wrong(key, f"must be {_EXPECTED[type(default)]}.")
        return value

    def table(self, key: str) -> dict[str, Any]:
        return self.get(key, dict[str, Any]())

    def names(self, key: str) -> tuple[str, ...]:
        names = self.get(key, list[Any]())
        if not all(isinstance(name, str) and name.strip() for name in names):
            raise self.wrong(key, 'must be a list of names in quotes, as in ["a", "b"].')
        return tuple(dict.fromkeys(name.strip() for name in names))

    def number(self, key: str, least: float, most: float) -> float | None:
        value = self._values.get(key)
        if value is None:
            return None
        if type(value) not in (int, float) or not least <= value <= most:
            raise self.wrong(key, f"must be a number from {least:g} to {most:g}, without quotes.")
        return float(value)
