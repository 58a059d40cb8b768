"""An Office file as its parts. Those that are not changed are saved byte for byte."""

import io
import posixpath
import re
import zipfile
import zlib
from collections import Counter

from lxml import etree

from desktop_agent.core.base.wording import byte_size
from desktop_agent.core.protocol.tool import ToolError

Element = etree._Element
LARGEST_UNPACKED = 500_000_000
# The namespaces of Strict Open XML, and those that the usual form has in their place.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_USUAL = rb"http://schemas.openxmlformats.org/\1/2006/"
_PARSER = etree.XMLParser(resolve_entities=False)
# A part with nothing in it, or with only a root that declares namespaces.
_EMPTY = re.compile(rb'(<\?[^>]*>\s*)?(<[\w:]+(\s+(xmlns|mc:)[\w:]*="[^"]*")*\s*(/>|></[\w:]+>))?\s*')
_UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Package:
    def __init__(self, content: bytes, shown: str) -> None:
        self.shown = shown
        if content.startswith(b"\xd0\xcf\x11\xe0"):
            raise ToolError(
                f"{shown} has a password, or is in the old .xls or .doc format. "
                "Ask the user to save a copy as .xlsx or .docx, with no password."
            )
        try:
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                if sum(entry.file_size for entry in archive.infolist()) > LARGEST_UNPACKED:
                    raise ToolError(f"{shown} unpacks to more than the limit of {byte_size(LARGEST_UNPACKED)}.")
                self.parts = {name: archive.read(name) for name in archive.namelist()}
                if len(self.parts) < len(archive.namelist()):
                    raise ToolError(f"{shown} is damaged: two of its parts have one name, so only one can be read.")
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
            raise ToolError(f"{shown} is damaged, or is no Office file: {error}.") from error

    def xml(self, part: str) -> Element:
        try:
            return etree.fromstring(self.parts[part], _PARSER)
        except (KeyError, etree.XMLSyntaxError) as error:
            raise ToolError(f"{self.shown} is damaged, or of another kind: it has no readable {part}.") from error

    def put(self, part: str, root: Element) -> None:
        self.parts[part] = etree.tostring(root.getroottree(), xml_declaration=True, encoding="UTF-8", standalone=True)

    def related(self, part: str, *kinds: str) -> dict[str, str]:
        """The parts of these kinds that `part` refers to, by id. The package itself is the part ""."""
        if (links := _links_of(part)) not in self.parts:
            return {}
        return {
            link.get("Id", ""): _resolved(part, link)
            for link in self.xml(links)
            if link.get("Type", "").rpartition("/")[2] in kinds
        }

    @property
    def is_strict(self) -> bool:
        return bool(_STRICT.search(self.parts.get(_links_of(""), b"")))

    def in_usual_form(self) -> bytes:
        """A Strict file with the namespaces that libraries know. That is enough for reading it, but not for saving."""
        self.parts = {name: _STRICT.sub(_USUAL, content) for name, content in self.parts.items()}
        return self.content()

    def kinds_of_parts(self) -> Counter[str]:
        """Counts the parts that hold anything by the type of the link to each, or by name where there is no link."""
        links = {
            _resolved(re.sub(r"_rels/([^/]*)\.rels$", r"\1", listing), link).lower(): link.get("Type", "")
            for listing in self.parts
            if listing.endswith(".rels")
            for link in self.xml(listing).iterchildren("{*}Relationship")
        }
        return Counter(
            links.get(name.lower(), "").rpartition("/")[2] or name
            for name, content in self.parts.items()
            if not (name.endswith(".rels") or name.startswith("[") or _EMPTY.fullmatch(content))
        )

    def main_part(self, root_tag: str, kind: str) -> str:
        if self.is_strict:
            raise ToolError(
                f"{self.shown} is in the Strict Open XML format, which can be read but not changed here. "
                f"Ask the user to save a copy as an ordinary {kind} file."
            )
        part = next(iter(self.related("", "officeDocument").values()), None)
        if part is None or self.xml(part).tag != root_tag:
            raise ToolError(f"{self.shown} is not an ordinary {kind} file. Ask the user to save a copy as {kind}.")
        return part

    def remove(self, part: str, owner: str) -> None:
        self.parts.pop(part, None)
        links, types = self.xml(_links_of(owner)), self.xml("[Content_Types].xml")
        links[:] = [link for link in links if _resolved(owner, link) != part]
        types[:] = [entry for entry in types if entry.get("PartName") != f"/{part}"]
        self.put(_links_of(owner), links)
        self.put("[Content_Types].xml", types)

    def content(self) -> bytes:
        with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in self.parts.items():
                archive.writestr(name, content)
        return buffer.getvalue()


def storable(text: str, where: str) -> str:
    if found := _UNSTORABLE.search(text):
        raise ToolError(f"{where} has the character U+{ord(found[0]):04X}, which Office files cannot hold. Remove it.")
    return text


def set_text(element: Element, text: str) -> None:
    element.text = text
    element.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")


def _links_of(part: str) -> str:
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def _resolved(owner: str, link: Element) -> str:
    return posixpath.normpath(posixpath.join("/", posixpath.dirname(owner), link.get("Target", ""))).lstrip("/")
