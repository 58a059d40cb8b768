"""This module reads the properties of an Outlook item, or of one of its recipients or attachments."""

import datetime as dt
import struct
from collections.abc import Iterator

import olefile

from desktop_agent.documents.document import text_of
from .code_pages import codec_of, stored_codec

# A property has a fixed number, or is named by the first four bytes of its set's identifier and a number in that set.
Key = int | tuple[int, int]
EPOCH = dt.datetime(1601, 1, 1, tzinfo=dt.UTC)

_CODE_PAGE, _MAIL_CODE_PAGE, _LOCALE = 0x3FFD, 0x3FDE, 0x3FF1
# The bits that count in a number's slot, by its type. The rest of the slot can hold anything.
_BITS = {2: 0xFFFF, 3: 0xFFFFFFFF, 0xB: 0xFF}
# Outlook writes "no date" as a day in the year 4500 or 4501.
_NO_DATE = (dt.datetime(4500, 1, 1, tzinfo=dt.UTC) - EPOCH) // dt.timedelta(microseconds=1) * 10


class Container:
    def __init__(self, file: "olefile.OleFileIO[str]") -> None:
        self._file = file
        # The library looks a name up by going through its whole folder.
        self.streams = {"/".join(path).lower() for path in file.listdir()}
        self.folders: dict[str, list[str]] = {}
        for *above, name in sorted(file.listdir(streams=False, storages=True)):
            self.folders.setdefault("".join(f"{each}/" for each in above).lower(), []).append(name.lower())
        sets, entries = (self.read(f"__nameid_version1.0/__substg1.0_000{number}0102") for number in (2, 3))
        self.named: dict[Key, int] = {}
        for number, kind, index in struct.iter_unpack("<IHH", entries[: len(entries) // 8 * 8]):
            # The lowest bit marks a name in words, and the first three sets are built in.
            if not kind & 1 and (at := (kind // 2 - 3) * 16) >= 0:
                self.named[int.from_bytes(sets[at : at + 4], "little"), number] = 0x8000 + index

    def read(self, path: str) -> bytes:
        return self._file.openstream(path).read() if path.lower() in self.streams else b""


class Properties:
    def __init__(
        self, container: Container, folder: str, header: int, notes: list[str], outer: "Properties | None" = None
    ) -> None:
        self._container, self._folder, self._notes = container, folder, notes
        table = container.read(f"{folder}__properties_version1.0")[header:]
        entries = struct.iter_unpack("<HHIQ", table[: len(table) // 16 * 16])
        self._numbers: dict[int, int] = {key: value & _BITS.get(kind, value) for kind, key, _, value in entries}
        page, mail_page, locale = (self.number(key) or 0 for key in (_CODE_PAGE, _MAIL_CODE_PAGE, _LOCALE))
        self._codec: str = stored_codec(page, mail_page, locale) or (outer._codec if outer else "")
        self.mail_codec: str = codec_of(mail_page) or (outer.mail_codec if outer else "")

    def number(self, key: Key) -> int | None:
        return self._numbers.get(self._id(key))

    def time(self, key: Key) -> dt.datetime | None:
        ticks = self.number(key)
        return EPOCH + dt.timedelta(microseconds=ticks // 10) if ticks and ticks < _NO_DATE else None

    def binary(self, key: Key) -> bytes | None:
        path = self._path(key, "0102")
        return self._container.read(path) if path in self._container.streams else None

    def binaries(self, key: Key) -> Iterator[bytes]:
        count = len(self._container.read(path := self._path(key, "1102"))) // 8
        return (self._container.read(f"{path}-{index:08x}") for index in range(count))

    def text(self, *keys: Key) -> str:
        """Return the text of the first of these properties that has any."""
        return next(filter(None, map(self._text, keys)), "")

    def decoded(self, content: bytes, codec: str) -> str:
        text, doubts = text_of(content, codec)
        self._notes += doubts
        return text.rstrip("\0").strip()

    def parts(self, prefix: str) -> "Iterator[Properties]":
        """Yield the recipients or the attachments, by how their folders' names begin."""
        for name in self._container.folders.get(self._folder, ()):
            if name.startswith(prefix):
                yield Properties(self._container, f"{self._folder}{name}/", 8, self._notes, self)

    def message(self, key: Key, notes: list[str]) -> "Properties | None":
        """Return the message that a property holds, if it holds one."""
        folder = f"{self._path(key, '000d')}/"
        held = f"{folder}__properties_version1.0" in self._container.streams
        return Properties(self._container, folder, 24, notes, self) if held else None

    def _text(self, key: Key) -> str:
        if content := self._container.read(self._path(key, "001f")):
            return content.decode("utf-16-le", "replace").replace("\r\n", "\n").rstrip("\0").strip()
        content = self._container.read(self._path(key, "001e")).rstrip(b"\0")
        # Programs other than Outlook store the text as it was sent.
        as_sent = b"\x1b$" in content or (
            self.mail_codec == "utf-8" and "\ufffd" not in content.decode(errors="replace")
        )
        return self.decoded(content, self.mail_codec if as_sent else self._codec) if content else ""

    def _path(self, key: Key, kind: str) -> str:
        return f"{self._folder}__substg1.0_{self._id(key):04x}{kind}"

    def _id(self, key: Key) -> int:
        return key if isinstance(key, int) else self._container.named.get(key, -1)
