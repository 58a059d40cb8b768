"""This module keeps the settings file, which several copies of the app and the user's editor may all change."""

import json
import os
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from desktop_agent.core.base.in_use import when_not_in_use
from desktop_agent.core.model.caps import Caps
from desktop_agent.core.model.money import in_dollars
from .settings import Section, Settings, settings_with
from .typed_json import decode, encode, merge

FORMAT_VERSION = 2
SIZE_LIMIT_MB = 4
_SIZE_LIMIT = SIZE_LIMIT_MB * 1024 * 1024


class SettingsError(Exception):
    """A change was not saved. The message is for the user."""


class SettingsStore:
    """A store's `load` and `update` block, and may be called from any thread."""

    def __init__(self, path: Path, sections: Iterable[Section[Any]] = (), *, lock_timeout: float = 15) -> None:
        self.path = path
        self._kind = settings_with(tuple(sections))
        # What was last loaded or written.
        self.current = self._kind()
        # Sentences for the user, from the last time that the file was read.
        self.problems: list[str] = []
        # Those of the problems that left a default cap in place of the user's own.
        self.cap_problems: list[str] = []
        self._lock_timeout = lock_timeout
        # The last JSON that could be read. It stands in when the file goes bad while the app runs.
        self._document: dict[str, Any] = {}
        self._busy = threading.RLock()

    def load(self) -> Settings:
        """Read the file. Whatever is wrong with it goes to `problems`, and the file stays as it is."""
        with self._busy:
            self._refresh()
            return self.current

    def update(self, change: Callable[[Settings], Settings]) -> Settings:
        """Apply `change` to what the file holds now and save the result, or raise SettingsError."""
        # Imported here because loading happens before the window shows.
        from filelock import FileLock, Timeout

        # Writing to the link's target keeps a link a link.
        target = Path(os.path.realpath(self.path))
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._refuse_broken_link()
            with FileLock(f"{target}.lock", timeout=self._lock_timeout, poll_interval=0.01), self._busy:
                if obstacle := self._refresh():
                    raise SettingsError(f"The change was not saved. {obstacle}")
                self._write(target, change(self.current))
                return self.current
        except Timeout as error:
            raise SettingsError(
                f"The change was not saved, because another copy of Desktop Agent is holding {self.path}. "
                "Try again, or close the other copy."
            ) from error
        except OSError as error:
            raise SettingsError(
                f"The change was not saved to {self.path}: {error.strerror or error}. "
                "Check the disk's free space and the file's permissions, then try again."
            ) from error

    def _refresh(self) -> str:
        """Read the file into `current` and `problems`. Return why it must not be written, if it must not."""
        notice = obstacle = ""
        try:
            self._document, notice = self._read()
        except SettingsError as error:
            obstacle = str(error)
        # The user's caps are lost only if no earlier reading of the file can stand in.
        lost = "" if self._document else notice or obstacle
        if not obstacle and self._document.get("version", FORMAT_VERSION) > FORMAT_VERSION:
            obstacle = (
                f"{self.path} was written by a newer version of Desktop Agent, so this version will not change it. "
                "Update the app to change settings."
            )
        self.current, bad_values = decode(self._kind, self._document)
        default_caps = f"The default caps hold in place of any that you set: {_in_words(Caps())}."
        self.cap_problems = [f"{lost} {default_caps}"] if lost else self._bad_caps(bad_values)
        self.problems = [
            *(sentence for sentence in (notice, obstacle) if sentence and sentence != lost),
            *self.cap_problems,
            *(f"In {self.path}, {bad} It is ignored until it is corrected." for bad in bad_values if not _is_cap(bad)),
        ]
        return obstacle

    def _bad_caps(self, bad_values: list[str]) -> list[str]:
        if not (bad := " ".join(filter(_is_cap, bad_values))):
            return []
        in_force = _in_words(self.current.caps)
        return [f"In {self.path}, {bad} The default holds until that is corrected, so the caps are now {in_force}."]

    def _read(self) -> tuple[dict[str, Any], str]:
        """Return the document to work from, and a notice if the file is damaged."""
        try:
            self._refuse_broken_link()
            content = when_not_in_use(self._read_bytes)
        except OSError as error:
            raise SettingsError(
                f"{self.path} could not be read: {error.strerror or error}. It is left as it is, "
                "and settings cannot be changed until it can be read."
            ) from error
        if content is None:
            return {}, ""
        if len(content) > _SIZE_LIMIT:
            raise SettingsError(
                f"{self.path} is larger than {SIZE_LIMIT_MB} MB, so it was not read. "
                "Shorten it or move it away to change settings."
            )
        try:
            return _upgraded(_parse(content)), ""
        except ValueError as error:
            return self._document, self._keep_damaged(content, f"{self.path} is damaged ({error}) and was not used.")

    def _read_bytes(self) -> bytes | None:
        try:
            with self.path.open("rb") as file:
                return file.read(_SIZE_LIMIT + 1)
        except FileNotFoundError:
            return None

    def _refuse_broken_link(self) -> None:
        # Its target may be on a drive that is not mounted; that is not the same as having no settings.
        if self.path.is_symlink() and not self.path.exists():
            raise OSError("it is a link to a file that is not there")

    def _keep_damaged(self, content: bytes, damage: str) -> str:
        from hashlib import sha256

        # Named by its content, so that the same damage is kept once however often the app starts.
        copy = self.path.with_name(f"{self.path.stem}.damaged-{sha256(content).hexdigest()[:10]}{self.path.suffix}")
        try:
            if not copy.exists():
                _replace(copy, content)
        except OSError as error:
            raise SettingsError(
                f"{damage} No copy of it could be made: {error.strerror or error}. "
                "Repair it or move it away to change settings."
            ) from error
        return f"{damage} A copy is kept as {copy.name} in the same folder."

    def _write(self, target: Path, settings: Settings) -> None:
        if bad_values := decode(self._kind, encode(settings))[1]:
            raise SettingsError(f"The change was not saved: {' '.join(bad_values)}")
        document = {"version": FORMAT_VERSION} | merge(self._kind, self._document, settings)
        # A folder name that is not valid Unicode holds lone surrogates, which this turns into JSON escapes.
        content = (json.dumps(document, indent=2, ensure_ascii=False) + "\n").encode("utf-8", "backslashreplace")
        if len(content) > _SIZE_LIMIT:
            raise SettingsError(f"The change was not saved: it would make {self.path} larger than {SIZE_LIMIT_MB} MB.")
        # Replacing needs only the folder's permission, so it would go through a file that the user protected.
        if target.exists() and not os.access(target, os.W_OK):
            raise OSError("the file is read-only")
        _replace(target, content)
        self._document, (self.current, bad_values) = document, decode(self._kind, document)
        self.cap_problems = self._bad_caps(bad_values)


def _parse(content: bytes) -> dict[str, Any]:
    """Return the file's JSON object, or raise ValueError with a few words on the damage."""
    try:
        # Given bytes, json recognises a byte-order mark and UTF-16, which Notepad may write.
        document = json.loads(content)
    except json.JSONDecodeError as error:
        raise ValueError(f"invalid JSON at line {error.lineno}, column {error.colno}") from error
    except UnicodeDecodeError as error:
        raise ValueError("it is not UTF-8 or UTF-16 text") from error
    except (ValueError, RecursionError) as error:
        raise ValueError("a value is too long or too deeply nested") from error
    if not isinstance(document, dict):
        raise ValueError("it is not a JSON object")
    if type(document.get("version", FORMAT_VERSION)) is not int:
        raise ValueError("its “version” is not a whole number")
    return document


def _upgraded(document: dict[str, Any]) -> dict[str, Any]:
    """Drop a null `turn_cost` from version 1, which saved that default along with any other cap, unasked."""
    if document.get("version") != 1:
        return document
    caps = document.get("caps")
    if isinstance(caps, dict) and caps.get("turn_cost") is None:
        caps.pop("turn_cost", None)
    return document | {"version": FORMAT_VERSION}


def _is_cap(bad_value: str) -> bool:
    return bad_value.startswith(("“caps”", "“caps."))


def _in_words(caps: Caps) -> str:
    limits = (
        "" if caps.turn_cost is None else f"{in_dollars(caps.turn_cost)} a turn",
        "" if caps.turn_requests is None else f"{caps.turn_requests:,} requests a turn",
        "" if caps.day_messages is None else f"{caps.day_messages:,} messages a day",
        "no limit on a day’s cost" if caps.day_cost is None else f"{in_dollars(caps.day_cost)} a day",
    )
    return ", ".join(filter(None, limits))


def _replace(path: Path, content: bytes) -> None:
    # Imported here because tempfile alone takes longer to import than the settings take to load.
    from desktop_agent.core.base.atomic import replace_file

    replace_file(path, content)
