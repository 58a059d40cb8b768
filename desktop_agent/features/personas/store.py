"""The store finds and saves personas: the bundled ones, the user's, and any file that the user names."""

import re
import threading
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from desktop_agent.config.directories import Directories
from desktop_agent.core.base.bundled import RESOURCES
from desktop_agent.core.base.errors import SessionError
from .fields import FieldError, Fields
from .toml_file import Document, edit_toml, naming_file, put, read_toml
from .webhooks.definition import Webhook
from .webhooks.format import read_webhook, write_webhook

MAX_TEMPERATURE = 2
_BUNDLED = RESOURCES / "personas"
_KEYS = ("name", "system_prompt", "model", "temperature", "tools", "skills", "webhooks")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")

# "edited" is the user's copy of a bundled one.
Source = Literal["bundled", "edited", "own"]


@dataclass(frozen=True)
class Persona:
    # `find` takes this: the file's name without the ending, or the absolute path of a file that the user named.
    ref: str
    name: str
    system_prompt: str
    model: str = ""
    temperature: float | None = None
    # Tools or toolsets. None is all of them.
    tools: tuple[str, ...] | None = None
    skills: tuple[str, ...] = ()
    webhooks: tuple[Webhook, ...] = ()
    path: Path | None = field(default=None, compare=False, kw_only=True)
    source: Source = field(default="own", compare=False, kw_only=True)


@dataclass(frozen=True)
class Failure:
    path: Path
    message: str


class PersonaStore:
    """Every method blocks, and raises SessionError."""

    def __init__(self, directories: Directories) -> None:
        self.folder = directories.config / "personas"
        self._writing = threading.Lock()

    def find(self, name_or_file: str | Path) -> Persona:
        wanted = str(name_or_file)
        if isinstance(name_or_file, str):
            if path := self._files().get(_folded(wanted)):
                return self._load(path)
            personas, failures = self.all()
            for persona in personas:
                if _folded(persona.name) == _folded(wanted):
                    return persona
            if not _is_path(wanted):
                known = ", ".join(persona.name for persona in personas)
                unread = "".join(f"\n{failure.message}" for failure in failures)
                raise SessionError(f"There is no persona “{wanted}”. Name a .toml file, or one of: {known}.{unread}")
        try:
            path = Path(wanted).expanduser().resolve()
        except (OSError, RuntimeError, ValueError):
            raise SessionError(f"{wanted} is not a usable path to a persona file.") from None
        return _read(path, str(path), "own")

    def all(self) -> tuple[list[Persona], list[Failure]]:
        personas, failures = [], []
        for path in self._files().values():
            try:
                personas.append(self._load(path))
            except SessionError as error:
                failures.append(Failure(path, str(error)))
        return sorted(personas, key=lambda persona: _folded(persona.name)), failures

    def save(self, persona: Persona) -> Persona:
        """Save the persona, as a new one if its `ref` is empty, and return it as saved."""
        if not persona.name.strip():
            raise SessionError("Give the persona a name.")
        if persona.temperature is not None and not 0 <= persona.temperature <= MAX_TEMPERATURE:
            raise SessionError(f"The temperature must be from 0 to {MAX_TEMPERATURE}.")
        with self._writing:
            ref = persona.ref or self._unused_ref(persona.name)
            given = Path(ref).is_absolute()
            known = Path(ref) if given else self._files().get(_folded(ref))
            # This also refuses to overwrite a file that does not load.
            before = _read(known, ref, "own") if known else None
            if not given and not (before and before.name == persona.name):
                self._refuse_taken(persona.name, ref)
            path = known if known and known.parent != _BUNDLED else self.folder / f"{ref}.toml"
            try:
                edit_toml(path, lambda document: _write(document, persona, before), start=known)
            except FieldError as error:
                raise SessionError(str(error)) from None
        return self.find(ref)

    def delete(self, ref: str) -> None:
        """Delete a persona's file. Deleting the user's copy of a bundled persona brings the original back."""
        path = self._files().get(_folded(ref))
        if path and path.parent == _BUNDLED:
            raise SessionError("That persona comes with Desktop Agent, and cannot be deleted.")
        try:
            if path:
                path.unlink(missing_ok=True)
        except OSError as error:
            raise SessionError(f"{path} could not be deleted: {error.strerror}.") from None

    def _files(self) -> dict[str, Path]:
        return _files_in(_BUNDLED) | _files_in(self.folder)

    def _load(self, path: Path) -> Persona:
        if path.parent == _BUNDLED:
            return _read(path, path.stem, "bundled")
        return _read(path, path.stem, "edited" if _folded(path.stem) in _files_in(_BUNDLED) else "own")

    def _refuse_taken(self, name: str, ref: str) -> None:
        if any(_folded(other.name) == _folded(name) and other.ref != ref for other in self.all()[0]):
            raise SessionError(f"There is already a persona named {name}. Choose another name.")

    def _unused_ref(self, name: str) -> str:
        stem = "-".join(re.findall(r"\w+", _folded(name)))[:48] or "persona"
        taken, ref, number = self._files(), stem, 1
        while ref in taken or _WINDOWS_DEVICE.fullmatch(ref):
            number += 1
            ref = f"{stem}-{number}"
        return ref


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip()).casefold()


def _is_path(text: str) -> bool:
    return text.lower().endswith((".toml", ".txt")) or Path(text).name != text


def _files_in(folder: Path) -> dict[str, Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return {}
    # Editors and macOS leave hidden companions beside a file.
    return {_folded(p.stem): p for p in paths if p.suffix.lower() == ".toml" and not p.name.startswith((".", "~$"))}


def _read(path: Path, ref: str, source: Source) -> Persona:
    values = read_toml(path)
    with naming_file(path):
        fields = Fields(values, _KEYS)
        if not any(key in fields for key in _KEYS):
            raise FieldError('it describes no persona. Begin it with name = "…" and system_prompt = "…".')
        return Persona(
            ref,
            fields.get("name", "").strip() or path.stem,
            fields.get("system_prompt", ""),
            fields.get("model", "").strip(),
            fields.number("temperature", 0, MAX_TEMPERATURE),
            fields.names("tools") if "tools" in fields else None,
            fields.names("skills"),
            tuple(read_webhook(name, table) for name, table in fields.table("webhooks").items()),
            path=path,
            source=source,
        )


def _write(document: Document, persona: Persona, before: Persona | None) -> None:
    put(document, "name", persona.name)
    put(document, "system_prompt", persona.system_prompt, "")
    put(document, "model", persona.model, "")
    put(document, "temperature", persona.temperature)
    put(document, "tools", None if persona.tools is None else list(persona.tools))
    put(document, "skills", list(persona.skills), [])
    earlier = before.webhooks if before else ()
    for webhook in persona.webhooks:
        if webhook not in earlier:
            write_webhook(document, webhook)
    for gone in {webhook.name for webhook in earlier} - {webhook.name for webhook in persona.webhooks}:
        del document["webhooks"][gone]
