"""This module reads and changes the ZIP archive of XML parts that an Office file is."""

import io
import itertools
import posixpath
import re
import struct
import zipfile
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from desktop_agent.core.base.wording import byte_size
from desktop_agent.core.protocol.tool import ToolError
from .document import LARGEST_UNPACKED, DocumentError, damaged, encrypted, too_large

# How a file starts: the newer Office formats, and the older ones.
ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
# An XML element. It is often the result of a search, so it can be None.
Element: TypeAlias = Any
# By id, the last word of a link's type and the part or address that it leads to.
Links: TypeAlias = dict[str, tuple[str, str]]
_BLOCK = 1 << 17
_QUICK_PACKING = 3
# The namespaces of Strict Open XML, and those that the usual form has in their place.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_USUAL = rb"http://schemas.openxmlformats.org/\1/2006/"
_TYPES = "[Content_Types].xml"
_NO_LINKS = b'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>'
_LINK_TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"


class Package:
    """A package holds an Office file's parts. Those that are not changed are saved byte for byte."""

    def __init__(self, content: bytes, shown: str = "") -> None:
        """Give the file's name as `shown` to open it for editing, which keeps XML comments and names it in errors."""
        self.shown = shown
        self._source = content
        self._changed: dict[str, bytes] = {}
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
        if shown and len(self._members) < len(members):
            raise damaged("two of its parts have one name, so only one can be read")

    def parts(self) -> list[str]:
        return [member.filename.replace("\\", "/") for member in self._members.values()]

    def has(self, part: str) -> bool:
        return part.lower() in self._members

    def read(self, part: str) -> bytes:
        if not self.has(part):
            raise damaged(f"{part} is missing")
        changed = self._changed.get(part.lower())
        return self._archive.read(self._members[part.lower()]) if changed is None else changed

    def xml(self, part: str) -> Element:
        from lxml import etree

        bare = not self.shown
        parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=bare, remove_pis=bare)
        try:
            return etree.fromstring(self.read(part), parser)
        except (DocumentError, etree.XMLSyntaxError) as error:
            if not self.shown:
                raise
            raise ToolError(f"{self.shown} is damaged, or of another kind: it has no readable {part}.") from error

    def elements(self, part: str, *tags: str, skip: Callable[[bytes], bool] = lambda block: False) -> Iterator[Element]:
        """Yield each element with one of these tags as it ends, and then forget it, so that no large part is held.

        `skip` sees each block first, cut after a sheet's row where there is one, and may keep it from the parser.
        """
        from lxml import etree

        if not self.has(part):
            raise damaged(f"{part} is missing")
        parser: Any = etree.XMLPullParser(tag=tags, resolve_entities=False, remove_comments=True, remove_pis=True)
        changed = self._changed.get(part.lower())
        with self._archive.open(self._members[part.lower()]) if changed is None else io.BytesIO(changed) as stream:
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

    def links(self, part: str) -> Links:
        if not self.has(listing := _listing_of(part)):
            return {}
        return {
            link.get("Id"): (link.get("Type", "").rpartition("/")[2], _target(part, link))
            for link in self.xml(listing).iterchildren("{*}*")
        }

    def related(self, part: str, *kinds: str) -> dict[str, str]:
        """Return the parts of these kinds that `part` links to, by id. The package itself is the part ""."""
        return {key: target for key, (kind, target) in self.links(part).items() if kind in kinds}

    def main_part(self) -> str:
        return next(iter(self.related("", "officeDocument").values()), "")

    def title(self) -> str:
        has_one = self.has("docProps/core.xml")
        return str(self.xml("docProps/core.xml").findtext("{*}title", "")).strip() if has_one else ""

    @property
    def is_strict(self) -> bool:
        return self.has(listing := _listing_of("")) and bool(_STRICT.search(self.read(listing)))

    def in_usual_form(self) -> bytes:
        """Return a Strict file with the namespaces that libraries know, which is fit to read but not to save."""
        self._changed = {part: _STRICT.sub(_USUAL, self.read(part)) for part in self._members}
        return self.content()

    def put(self, part: str, content: Element | bytes) -> None:
        """Replace a part with these bytes, or with the XML under this root. A new part needs `add`."""
        from lxml import etree

        if not isinstance(content, bytes):
            content = etree.tostring(content.getroottree(), xml_declaration=True, encoding="UTF-8", standalone=True)
        self._members.setdefault(part.lower(), zipfile.ZipInfo(part))
        self._changed[part.lower()] = content

    def free_name(self, pattern: str) -> str:
        """Return the first name such as "xl/charts/chart{}.xml" that no part has."""
        return next(name for number in itertools.count(1) if not self.has(name := pattern.format(number)))

    def add(self, part: str, content: Element | bytes, content_type: str, owner: str, kind: str) -> str:
        """Add a part with its content type, and return the id of a new link to it from `owner`, as `link` does."""
        self.put(part, content)
        types = self.xml(_TYPES)
        types[:] = [entry for entry in types if entry.get("PartName", "").lower() != f"/{part.lower()}"]
        _append(types, "Override", PartName=f"/{part}", ContentType=content_type)
        self.put(_TYPES, types)
        return self.link(owner, kind, part)

    def link(self, owner: str, kind: str, target: str, *, external: bool = False) -> str:
        """Link to a part or an address, and return the id. `kind` is a whole type, or a usual one's last word."""
        if not self.has(listing := _listing_of(owner)):
            self.put(listing, _NO_LINKS)
        links = self.xml(listing)
        taken = {link.get("Id") for link in links}
        key = next(key for number in itertools.count(len(links) + 1) if (key := f"rId{number}") not in taken)
        where = {"Target": target, "TargetMode": "External"}
        if not external:
            where = {"Target": posixpath.relpath(f"/{target}", f"/{posixpath.dirname(owner)}")}
        _append(links, "Relationship", Id=key, Type=kind if "/" in kind else _LINK_TYPES + kind, **where)
        self.put(listing, links)
        return key

    def remove(self, part: str, owner: str) -> None:
        """Remove a part, with its content type, its list of links, and the link to it from `owner`."""
        for name in (part, _listing_of(part)):
            self._members.pop(name.lower(), None)
        types = self.xml(_TYPES)
        types[:] = [entry for entry in types if entry.get("PartName", "").lower() != f"/{part.lower()}"]
        self.put(_TYPES, types)
        if self.has(listing := _listing_of(owner)):
            links = self.xml(listing)
            links[:] = [link for link in links if _target(owner, link) != part]
            self.put(listing, links)

    def content(self) -> bytes:
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
            for key, member in self._members.items():
                entry = zipfile.ZipInfo(member.filename.replace("\\", "/"))
                if key in self._changed:
                    archive.writestr(entry, self._changed[key], zipfile.ZIP_DEFLATED, _QUICK_PACKING)
                    continue
                # The library can only unpack a member and pack it again, which is slow.
                entry.compress_type, entry.CRC = member.compress_type, member.CRC
                entry.compress_size, entry.file_size = member.compress_size, member.file_size
                start = (
                    member.header_offset + 30 + sum(struct.unpack_from("<HH", self._source, member.header_offset + 26))
                )
                entry.header_offset = buffer.tell()
                buffer.write(entry.FileHeader() + self._source[start : start + member.compress_size])
                archive.filelist.append(entry)
                archive.start_dir = buffer.tell()
        return buffer.getvalue()


def _append(parent: Element, name: str, **attributes: str) -> None:
    parent.append(parent.makeelement(parent.tag.removesuffix(tag_of(parent)) + name, attributes))


def set_text(element: Element, text: str) -> None:
    element.text = text
    element.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")


def tag_of(element: Element) -> str:
    """Return the tag without its namespace, which differs between the strict and the usual form of each format."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def attribute(element: Element, name: str) -> str:
    """Return an attribute in any namespace, or "" if there is no such attribute or no element."""
    pairs = () if element is None else element.items()
    return next((value for key, value in pairs if key.rpartition("}")[2] == name), "")


def whole_number(element: Element, name: str, default: int) -> int:
    """Return an attribute that counts something, or `default` if it is missing or no such number."""
    return int(value) if (value := attribute(element, name)).isdecimal() else default


def _listing_of(part: str) -> str:
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def _target(owner: str, link: Element) -> str:
    target: str = link.get("Target", "")
    if link.get("TargetMode") == "External":
        return target
    return posixpath.normpath(posixpath.join("/", posixpath.dirname(owner), target)).lstrip("/")
