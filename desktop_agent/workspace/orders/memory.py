"""Memories are kept in Markdown files that people may edit too. All here blocks, except the constructors."""

import contextlib
import hashlib
import json
import os
import re
import unicodedata
from codecs import BOM_UTF8
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from desktop_agent.core.base.atomic import replace_file
from desktop_agent.core.base.secret_shapes import secret_spans
from desktop_agent.core.base.wording import byte_size, printable
from desktop_agent.core.model.messages import well_formed
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.workspace.paths.links import resolve
from desktop_agent.workspace.paths.systems import kind_of
from desktop_agent.workspace.text.encoding import decode
from desktop_agent.workspace.text.text_file import plain_endings
from .memory_markdown import Document, Memory, as_item, gist, plain

FORMAT = 1
MEMORY_LIMIT = 1_000
FILE_LIMIT = 200_000
# Past FILE_LIMIT the app adds nothing, but a file that a person made longer is still read.
READ_LIMIT = 2_000_000

_LOCK_SECONDS = 15
_VERSION = re.compile(r"^<!--\s*Desktop Agent memory,\s*format\s+(\d{1,9})", re.IGNORECASE | re.MULTILINE)
_WORKSPACE = re.compile(r'^<!-- workspace: (".*") -->', re.MULTILINE)


class MemoryFileError(Exception):
    """Memories could not be read or changed. The message is for the user."""


def looks_secret(text: str) -> bool:
    """Tell whether a text holds a well-marked kind of key or a password in an address. It knows no other secrets."""
    return bool(secret_spans(text)) or "PRIVATE KEY-----" in text


def checked(text: str) -> str:
    """Return the text as it would be saved, or raise MemoryFileError if it cannot be saved."""
    text = plain(text)
    if not text.strip("-*_= \n"):
        raise MemoryFileError("The memory is empty.")
    if len(text) > MEMORY_LIMIT:
        raise MemoryFileError(
            f"The memory has {len(text):,} characters, and the limit is {MEMORY_LIMIT:,}. "
            "Shorten it, or split it into separate facts."
        )
    return text


class Memories:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def of(self, workspace: Path | None) -> "MemoryFile":
        """Return a workspace's memory file, or the user's own for None."""
        if workspace is None:
            return MemoryFile(self.folder / "user.md")
        with contextlib.suppress(ToolError, OSError):
            workspace = resolve(workspace)
        name = "-".join(re.findall(r"\w+", _spelling(workspace.name)))[:40] or "folder"
        return MemoryFile(self.folder / "workspaces" / f"{name}-{_digest(_spelling(str(workspace)))}.md", workspace)

    def workspace_files(self) -> "list[MemoryFile]":
        """List the workspaces' memory files that exist. One that no longer names its folder has no `workspace`."""
        files = []
        for path in sorted((self.folder / "workspaces").glob("*.md")):
            workspace = None
            with contextlib.suppress(MemoryFileError, ValueError):
                if named := _WORKSPACE.search(_load(path).text):
                    workspace = Path(json.loads(named[1]))
            files.append(MemoryFile(path, workspace))
        return files

    def note_discarded(self, text: str) -> None:
        """Store a discarded memory's digest, as the user did not want its words kept. This can raise OSError."""
        replace_file(self._discarded(text), b"")

    def was_discarded(self, text: str) -> bool:
        return os.path.lexists(self._discarded(text))

    def _discarded(self, text: str) -> Path:
        return self.folder / "discarded" / _digest(gist(text))


@dataclass(frozen=True)
class MemoryFile:
    """Each change reads the file anew and touches only its own lines. All methods can raise MemoryFileError."""

    path: Path
    workspace: Path | None = None

    def read(self) -> list[Memory]:
        """Return the memories, oldest first."""
        unique: dict[str, Memory] = {}
        for memory, _ in _load(self.path).places():
            unique.setdefault(gist(str(memory)), memory)
        return list(unique.values())

    def add(self, text: str) -> bool:
        """Add a memory, or return False if it was there already."""
        text = checked(text)
        with self._changing() as document:
            if document.find(Memory(text)):
                return False
            document.append(text)
            return True

    def edit(self, old: Memory, text: str) -> None:
        """Replace a memory's text. If `old` has gone meanwhile, the new text is added."""
        new = replace(old, text=checked(text))
        with self._changing() as document:
            places = document.find(old)
            if gist(new.text) != gist(old.text) and document.find(new):
                document.cut(places)
            elif places:
                document.cut(places[1:])
                document.lines[places[0]] = as_item(new.text).split("\n")
            elif not document.find(Memory(str(new))):
                document.append(str(new))

    def delete(self, memories: Collection[Memory]) -> None:
        with self._changing() as document:
            document.cut(document.find(*memories))

    @contextlib.contextmanager
    def _changing(self) -> Iterator[Document]:
        from filelock import FileLock, Timeout

        try:
            self.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            with FileLock(self.path.with_name(f".{self.path.name}.lock"), timeout=_LOCK_SECONDS, poll_interval=0.01):
                document = _load(self.path)
                before = document.text
                yield document
                if document.text != before:
                    self._write(document, grown=len(document.text) > len(before))
        except Timeout:
            raise MemoryFileError(
                f"Nothing was saved, because another copy of Desktop Agent is holding {self.path}. Try again."
            ) from None
        except OSError as error:
            raise MemoryFileError(f"Nothing was saved to {self.path}: {error.strerror or error}.") from error

    def _write(self, document: Document, *, grown: bool) -> None:
        text = document.text
        if grown and len(text) > FILE_LIMIT:
            raise MemoryFileError(
                f"Nothing was saved, because this memory is full ({FILE_LIMIT:,} characters). "
                "Delete some memories in Settings, under Memory."
            )
        if self.workspace and not _WORKSPACE.search(text):
            folder = json.dumps(well_formed(str(self.workspace)), ensure_ascii=False).replace(">", "\\u003e")
            text = f"<!-- workspace: {folder} -->\n{text}"
        if not _VERSION.search(text):
            text = f"<!-- Desktop Agent memory, format {FORMAT} -->\n{text}"
        # Writing to the link's target keeps a link a link.
        target = Path(os.path.realpath(self.path))
        if document.original:
            replace_file(self.path.with_name(f"{self.path.name}.bak"), document.original)
        replace_file(target, document.bom + text.replace("\n", document.ending).encode(document.codec))


def _load(path: Path) -> Document:
    content = _content(path)
    try:
        text, encoding, damaged = decode(content)
    except ToolError:
        raise _unreadable(path, "it is not a text file") from None
    ending = found[0] if (found := re.search(r"\r\n|\n|\r", text)) else "\n"
    text = plain_endings(text).rstrip()
    if (version := _VERSION.search(text)) and int(version[1]) > FORMAT:
        raise MemoryFileError(
            f"{printable(str(path))} is from a newer version of Desktop Agent, so it was left alone. Update the app."
        )
    lines = text.split("\n") if text else []
    if encoding.guessed:
        # A code page cannot hold every new memory. The mark tells the editor that used it of the change.
        return Document(lines, "utf-8", BOM_UTF8, ending, content)
    return Document(lines, encoding.codec, encoding.bom, ending, content if damaged else b"")


def _content(path: Path) -> bytes:
    try:
        if kind_of(path.stat()) != "file":
            raise _unreadable(path, "it is not an ordinary file")
        with path.open("rb") as file:
            content = file.read(READ_LIMIT + 1)
    except FileNotFoundError:
        if path.is_symlink():
            raise _unreadable(path, "it is a link to a file that is not there") from None
        return b""
    except OSError as error:
        raise _unreadable(path, str(error.strerror or error)) from error
    if len(content) > READ_LIMIT:
        raise _unreadable(path, f"it is larger than {byte_size(READ_LIMIT)}")
    return content


def _unreadable(path: Path, reason: str) -> MemoryFileError:
    return MemoryFileError(
        f"{printable(str(path))} cannot be read ({reason}), so it was left alone. Repair or move it."
    )


def _spelling(name: str) -> str:
    return unicodedata.normalize("NFC", os.path.normcase(name))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]
