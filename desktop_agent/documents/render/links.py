"""This is the worker's job that cuts a file's links, since LibreOffice follows many whatever its settings say."""

import re

from desktop_agent.documents.package import ZIP, Element, Package
from .drawing import true_suffix, unpacked

# An address, a path from the top, or a path that climbs out. A chart's plain ".." is the document that it is in.
_OUTSIDE = re.compile(r"^\s*(?:[\w+.-]+:|[/\\])|(?:\.|%2e){2}(?:[/\\]|%2f|%5c).", re.IGNORECASE)
_ADDRESSES = "//*[local-name() != 'a']/@*[local-name() = 'href' or local-name() = 'image-data']"
_LINKED = "//*[@TargetMode and @TargetMode != 'Internal']"
# The start of an RTF field that takes in nothing, with only formatting before its name.
_HARMLESS_FIELD = re.compile(
    rb"\\fldinst(?:[\s{]|"
    rb"\\(?:rtlch|ltrch|hich|loch|dbch|fcs|a?fs?|a?[bi]|cf|cs|a?lang\w*?|\w+rsid|noproof|webhidden)-?\d*\b)*"
    rb"(?:HYPERLINK|PAGE|NUMPAGES|PAGEREF|REF|TOC|SEQ|DATE|TIME|SYMBOL|MERGEFIELD|FORMTEXT|FORMCHECKBOX)[ }]"
)
_RTF_LINK = re.compile(rb"\\(?:objlink|objautlink|objocx|objhtml|filetbl|subdocument)|pibName|fillBlipName")


def safe_copy(content: bytes, name: str) -> tuple[str, bytes, bool] | None:
    """Return the file's true ending, a copy that takes in nothing from outside, and whether links were cut for that.

    Return None where links cannot be cut: for RTF that may have any, and a Word file that holds a web page or RTF.
    """
    suffix, content = true_suffix(content, name), unpacked(content)
    if suffix == ".rtf" and _may_have_links(content):
        return None
    if not content.startswith(ZIP):
        return suffix, content, False
    package = Package(content)
    if any(b"aFChunk" in package.read(part) for part in package.parts() if part.endswith(".rels")):
        return None
    endings, is_changed = (".xml", ".rels") if package.has("content.xml") else ".rels", False
    for part in package.parts():
        if part.lower().endswith(endings) and package.read(part):
            root = package.xml(part)
            if _cut_addresses(root) + _cut_relationships(root):
                package.put(part, root)
                is_changed = True
    return suffix, package.content() if is_changed else content, is_changed


def _may_have_links(rtf: bytes) -> bool:
    # A line break means nothing in RTF, even within a word.
    joined = re.sub(rb"[\r\n]", b"", rtf)
    return bool(_RTF_LINK.search(joined)) or joined.count(b"\\fldinst") != len(_HARMLESS_FIELD.findall(rtf))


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
