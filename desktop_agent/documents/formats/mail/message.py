"""This module holds a message, whatever format it came from, and writes it as text."""

import mimetypes
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from desktop_agent.core.base.wording import byte_size
from desktop_agent.documents.document import too_large

_MOST_DEPTH = 30
_LONGEST_NAME = 200
# The library's own list, which is the same on every computer.
_MEDIA_TYPES = mimetypes.MimeTypes()
_TABLE = re.compile(r"^\W*\| --- \|", re.MULTILINE)


@dataclass
class Attachment:
    name: str
    # None where the message only refers to the file, or holds it in a form that is no file.
    content: bytes | None = None
    message: "Mail | None" = None


@dataclass
class Mail:
    # How many messages it lies within.
    depth: int = 0
    fields: dict[str, str] = field(default_factory=dict)
    body: str = ""
    attachments: list[Attachment] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    encrypted: bool = False
    # For each name that is taken, the number of its last namesake.
    _taken: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.depth > _MOST_DEPTH:
            raise too_large(f"it has messages within messages, over the limit of {_MOST_DEPTH} deep")

    def attach(self, name: str, suffix: str, content: bytes | None = None, message: "Mail | None" = None) -> None:
        """Add an attachment under a name that no other has. `suffix` ends a name that has none."""
        # A slash would be taken for the step into an attached message.
        name = " ".join(re.sub(r'[/\\"\0-\x1f\ud800-\udfff]', "_", " ".join(name.split())).split()) or "attachment"
        ending = PurePosixPath(name).suffix if re.search(r".\.\w{1,10}$", name) else ""
        # A name such as .env must stay as it is, to be known for one that holds secrets.
        suffix = "" if name.startswith(".") else suffix
        stem, ending = name.removesuffix(ending)[:_LONGEST_NAME], ending or suffix
        first = folded(name := stem + ending)
        while folded(name) in self._taken:
            self._taken[first] += 1
            name = f"{stem} ({self._taken[first]}){ending}"
        self._taken[folded(name)] = 1
        self.attachments.append(Attachment(name, content, message))

    def within(self, prefix: str = "") -> Iterator[tuple[str, Attachment]]:
        """Yield each attachment with its full name, those of attached messages included."""
        for each in self.attachments:
            yield prefix + each.name, each
            if each.message:
                yield from each.message.within(f"{prefix}{each.name}/")

    def text(self, prefix: str = "") -> str:
        """Write the fields, the body, and then each attached message. `prefix` begins each attachment's name."""
        listed = [
            prefix + each.name + ("" if each.content is None else f" ({byte_size(len(each.content))})")
            for each in self.attachments
        ]
        body = "[This message is encrypted, so its text cannot be read.]" if self.encrypted else self.body
        blocks = [field_lines(self.fields | {"Attachments": ", ".join(listed)}), body]
        blocks += [
            f"[Enclosed message: {prefix}{each.name}]\n{each.message.text(f'{prefix}{each.name}/')}"
            for each in self.attachments
            if each.message
        ]
        return "\n\n".join(filter(None, blocks))

    def all_notes(self, prefix: str = "") -> tuple[str, ...]:
        notes, files = list(self.notes), []
        for name, each in self.within(prefix):
            if each.message:
                notes += each.message.notes
            elif each.content is None:
                notes.append(f"{name} cannot be read, since it is a link or an embedded object, and not a file.")
            elif each.name.lower() == "winmail.dat":
                notes.append(f"{name} cannot be read. It is Outlook's own wrapping, and can hold text and attachments.")
            else:
                files.append(name)
        if files:
            notes.append(f'To read an attachment, call read_file with its name as part, such as part="{files[0]}".')
        return tuple(dict.fromkeys(notes))


def suffix_for(media_type: str) -> str:
    return "" if media_type == "application/octet-stream" else _MEDIA_TYPES.guess_extension(media_type) or ""


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def field_lines(fields: dict[str, str]) -> str:
    lines = {name: [line.strip() for line in value.splitlines() if line.strip()] for name, value in fields.items()}
    return "\n".join(f"{name}: {', '.join(value)}" for name, value in lines.items() if value)


def person(name: str, address: str) -> str:
    # Exchange's own names for people start with "/O=", and can have an "@" too.
    is_address = "@" in address and not address.startswith("/")
    return f"{name} <{address}>" if name and is_address and address != name else name or address


def fullest(versions: list[str]) -> str:
    """Choose among the versions of one body. The plain one loses a table's columns, and can be a mere "see HTML"."""
    longest = max(map(len, versions), default=0)
    return max(
        versions, key=lambda text: (len(text) * 4 > longest and bool(_TABLE.search(text)), len(text)), default=""
    )


def from_html(source: str) -> str:
    from desktop_agent.documents.formats.web_page import markdown_of

    return markdown_of(source)[0]
