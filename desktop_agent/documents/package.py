"""The ZIP archive of XML parts that an Office file is."""

import io
import posixpath
import zipfile
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from desktop_agent.core.base.wording import byte_size

from .document import LARGEST_UNPACKED, damaged, encrypted, too_large

# How a file starts: the newer Office formats, and the older ones.
ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
# Often the result of a search, so it can be None.
Element: TypeAlias = Any
_BLOCK = 1 << 17


class Package:
    def __init__(self, content: bytes) -> None:
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(content))
        except zipfile.BadZipFile:
            raise damaged("its end is missing or broken") from None
        members = self._archive.infolist()
        if any(member.flag_bits & 1 for member in members):
            raise encrypted()
        if sum(member.file_size for member in members) > LARGEST_UNPACKED:
            raise too_large(f"it unpacks to more than the limit of {byte_size(LARGEST_UNPACKED)}")
        self._members = {member.filename.replace("\\", "/").lower(): member for member in members}

    def parts(self) -> list[str]:
        """List the names of all parts, in lower case."""
        return list(self._members)

    def has(self, part: str) -> bool:
        return part.lower() in self._members

    def read(self, part: str) -> bytes:
        if not self.has(part):
            raise damaged(f"{part} is missing")
        return self._archive.read(self._members[part.lower()])

    def xml(self, part: str) -> Element:
        from lxml import etree

        parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
        return etree.fromstring(self.read(part), parser)

    def elements(self, part: str, *tags: str, skip: Callable[[bytes], bool] = lambda block: False) -> Iterator[Element]:
        """Gives the elements with these tags as each ends, and then forgets it, so that a large part is never held.

        `skip` sees each block first, cut after a sheet's row where there is one, and may keep it from the parser.
        """
        from lxml import etree

        if not self.has(part):
            raise damaged(f"{part} is missing")
        parser: Any = etree.XMLPullParser(tag=tags, resolve_entities=False, remove_comments=True, remove_pis=True)
        with self._archive.open(self._members[part.lower()]) as stream:
            rest = b""
            while block := rest + stream.read(_BLOCK):
                rows, end, rest = block.rpartition(b"</row>")
                block, rest = (rows + end, rest) if end else (block, b"")
                if skip(block):
                    continue
                parser.feed(block)
                for _, element in parser.read_events():
                    yield element
                    element.clear()
                    if (earlier := element.getprevious()) is not None:
                        element.getparent().remove(earlier)
        parser.close()

    def links(self, part: str) -> dict[str, tuple[str, str]]:
        """By id, the last word of each link's type, and the part or address that it leads to."""
        folder, name = posixpath.split(part)
        if not self.has(listing := posixpath.join(folder, "_rels", f"{name}.rels")):
            return {}
        found = {}
        for link in self.xml(listing):
            target = link.get("Target", "")
            if link.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join(folder, target)).lstrip("/")
            found[link.get("Id")] = link.get("Type", "").rpartition("/")[2], target
        return found

    def main_part(self) -> str:
        return next((target for kind, target in self.links("").values() if kind == "officeDocument"), "")

    def title(self) -> str:
        has_one = self.has("docProps/core.xml")
        return str(self.xml("docProps/core.xml").findtext("{*}title", "")).strip() if has_one else ""


def tag_of(element: Element) -> str:
    """Without the namespace, which differs between the strict and the usual form of each format."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def attribute(element: Element, name: str) -> str:
    """In any namespace. Empty if there is no such attribute, or no element."""
    pairs = () if element is None else element.items()
    return next((value for key, value in pairs if key.rpartition("}")[2] == name), "")
