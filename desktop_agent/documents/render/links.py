"""This is the worker's job that cuts a file's links, since LibreOffice follows many whatever its settings say."""

import re

from desktop_agent.documents.package import Element, Package

# An address, a path from the top, or a path that climbs out. A chart's plain ".." is the document that it is in.
_OUTSIDE = re.compile(r"^\s*(?:[\w+.-]+:|[/\\])|(?:\.|%2e){2}(?:[/\\]|%2f|%5c).", re.IGNORECASE)
_ADDRESSES = "//*[local-name() != 'a']/@*[local-name() = 'href' or local-name() = 'image-data']"
_LINKED = "//*[@TargetMode and @TargetMode != 'Internal']"


def without_links(content: bytes, name: str) -> bytes | None:
    """Return a copy of a zipped file that takes in nothing from outside, or None if it never did."""
    package = Package(content)
    endings, is_changed = (".xml", ".rels") if package.has("content.xml") else ".rels", False
    for part in package.parts():
        if part.lower().endswith(endings) and package.read(part):
            root = package.xml(part)
            if _cut_addresses(root) + _cut_relationships(root):
                package.put(part, root)
                is_changed = True
    return package.content() if is_changed else None


def _cut_addresses(root: Element) -> int:
    addresses = [each for each in root.xpath(_ADDRESSES) if _OUTSIDE.search(each)]
    for address in addresses:
        del address.getparent().attrib[address.attrname]
    return len(addresses)


def _cut_relationships(root: Element) -> int:
    # A hyperlink is followed only by a click.
    linked = [each for each in root.xpath(_LINKED) if not each.get("Type", "").endswith("/hyperlink")]
    for relationship in linked:
        relationship.set("Target", "missing")
    return len(linked)
