"""This module reads and changes TOML files that people also edit by hand. Everything here blocks."""

import contextlib
import re
from collections.abc import Callable, Iterator, MutableMapping
from pathlib import Path
from typing import Any

from desktop_agent.core.base.atomic import replace_file
from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.model.messages import well_formed
from desktop_agent.core.protocol.tool import ToolError
from .fields import FieldError

VERSION = 1
Document = MutableMapping[str, Any]
_LARGEST = 2_000_000


@contextlib.contextmanager
def naming_file(path: Path) -> Iterator[None]:
    """Say which file a wrong key is in."""
    try:
        yield
    except FieldError as error:
        raise SessionError(f"{path}: {error}") from None


def read_toml(path: Path) -> dict[str, Any]:
    return _parse(path, _text_of(path))


def edit_toml(path: Path, change: Callable[[Document], object], *, start: Path | None = None) -> None:
    """Keep whatever `change` leaves alone. A new file begins as a copy of `start`; an unreadable one is refused."""
    import tomllib

    import tomlkit

    try:
        source = path if path.exists() else start
        text = _text_of(source) if source else f"version = {VERSION}\n"
        _parse(source or path, text)
        document = tomlkit.parse(_with_plain_line_ends(text))
        change(document)
        written = well_formed(tomlkit.dumps(document))
        tomllib.loads(written)
        # A link, as into someone's dotfiles, stays a link.
        replace_file(path.resolve(), (written.replace("\n", "\r\n") if "\r\n" in text else written).encode())
    except OSError as error:
        raise SessionError(f"{path} could not be saved: {error.strerror}.") from None
    except (tomllib.TOMLDecodeError, tomlkit.exceptions.TOMLKitError):
        raise SessionError(f"{path} is laid out in a way that cannot be changed here. Edit the file itself.") from None


def put(table: Document, key: str, value: object, default: object = None) -> None:
    """Touch the key only if its value changes, so that its spelling and its comment stay."""

    import tomlkit

    if table.get(key, default) == value:
        return
    if value == default:
        del table[key]
    elif isinstance(value, str) and "\n" in value and "\r" not in value:
        # TOML drops a line break that follows the opening quotes.
        table[key] = tomlkit.value('"""\n' + tomlkit.string(f"x{value}", multiline=True).as_string()[4:])
    else:
        table[key] = value


def _text_of(path: Path) -> str:
    from desktop_agent.workspace.text.encoding import decode

    try:
        if not path.is_file():
            raise SessionError(f"{path} is not a file." if path.exists() else f"{path} does not exist.")
        if path.stat().st_size > _LARGEST:
            raise SessionError(f"{path} is larger than 2 MB, which is too large to be read.")
        text, _, damaged = decode(path.read_bytes())
        if not damaged:
            return text.lstrip("\ufeff").rstrip("\x1a\0")
    except OSError as error:
        raise SessionError(f"{path} could not be read: {error.strerror}.") from None
    except ToolError:
        pass
    raise SessionError(f"{path} is not readable text. Save it as plain text, in UTF-8.")


def _with_plain_line_ends(text: str) -> str:
    return re.sub(r"\r+\n|\r", "\n", text)


def _parse(path: Path, text: str) -> dict[str, Any]:
    import tomllib

    text = _with_plain_line_ends(text)
    try:
        values = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise SessionError(f"{path} is not valid TOML: {error}. {_advice(text, str(error))}") from None
    version = values.get("version", VERSION)
    if type(version) is not int or version < 1:
        raise SessionError(f"{path}: version is that of the file's format. Write version = {VERSION}, or leave it out.")
    if version > VERSION:
        raise SessionError(f"{path} has version {version} of the format. Update Desktop Agent to use it.")
    return values


def _advice(text: str, fault: str) -> str:
    place = re.search(r"line (\d+)", fault)
    line = text.split("\n")[int(place[1]) - 1] if place else text.rstrip().rpartition("\n")[2]
    if line.startswith("```"):
        return "Remove the lines that start with ```."
    if re.search(r"[=\[,]\s*[“”„‘’]", line):
        return 'Use straight quotes (") around text, not curly ones.'
    if re.search("[\u00a0\u200b\u3000\ufeff]", line):
        return "That line has an unusual space, as pasted text can. Type its spaces again."
    if "\\" in line:
        return "Inside double quotes, write each backslash twice."
    if re.search(r"=\s*\d+,\d", line):
        return "Write numbers with a point, as in 0.4."
    if "overwrite" in fault or "twice" in fault:
        return "Give each key only once."
    return 'Write each line as key = "text", with """ around text of several lines.'
