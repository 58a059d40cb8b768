"""This module finds the paragraphs of a Word file's part, and the pieces of text in them."""

import re
from collections.abc import Iterator, Sequence

from desktop_agent.documents.edit.text.model import Field, Paragraph, Piece
from desktop_agent.documents.formats import notation
from desktop_agent.documents.formats.word.looks import Looks
from desktop_agent.documents.formats.word.numbering import Numbering
from desktop_agent.documents.package import Element, Package, attribute, tag_of

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
BODY, TEXT_BOX = "the body", "a text box"
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_WRAPPERS = {"ins", "moveTo", "sdt", "sdtContent", "smartTag", "customXml", "dir", "bdo"}
_UNSEEN = {"pPr", "rPr", "proofErr", "lastRenderedPageBreak", "bookmarkStart", "bookmarkEnd", "softHyphen", ""}


def paragraphs_of(root: Element, part: str, place: str) -> list[Paragraph]:
    """List a part's own paragraphs, and then those of each text box."""
    stories: dict[Element, list[Element]] = {None: []}
    for element in root.iter(f"{W}p"):
        stories.setdefault(next(element.iterancestors(f"{W}txbxContent"), None), []).append(element)
    found = []
    for box, elements in stories.items():
        story = _Story()
        where = TEXT_BOX if box is not None and place == BODY else place
        found += [Paragraph(each, part, where, list(story.pieces(each)), _is_fallback(each)) for each in elements]
    return found


def labels_of(package: Package, main: str, paragraphs: Sequence[Paragraph]) -> Iterator[tuple[Paragraph, str]]:
    parts = {kind: target for kind, target in package.links(main).values() if package.has(target)}
    looks = Looks(package.xml(parts["styles"]) if "styles" in parts else None)
    numbering = Numbering(package.xml(parts["numbering"]) if "numbering" in parts else None, looks)
    for each in paragraphs:
        if not each.is_copy and (each.pieces or each.element.find(f"{W}pPr/{W}rPr/{W}del") is None):
            style = looks.lineage(key := looks.style_of(each.element)).get(key)
            name = "" if style is None else attribute(style.find(f"{W}name"), "val").lower()
            heading = re.fullmatch(r"heading (\d)|title", name)
            level = "#" * int(heading[1] or 1) + " " if heading else ""
            yield each, level + numbering.label(each.element, "body" if each.place == BODY else each.place + each.part)


def _is_fallback(element: Element) -> bool:
    others = (each.getparent().find(f"{{*}}Choice//{W}p") for each in element.iterancestors("{*}Fallback"))
    return any(each is not None for each in others)


class _Story:
    def __init__(self) -> None:
        # A field can run on through many paragraphs.
        self._fields: list[Field] = []
        self._follows_object = False

    def pieces(self, parent: Element, around: tuple[Field, ...] = ()) -> Iterator[Piece]:
        for child in parent:
            tag = tag_of(child)
            if child.tag == f"{W}r":
                yield from self._run(child, around)
            elif tag in ("hyperlink", "fldSimple"):
                yield from self.pieces(child, (*around, Field(child.get(f"{W}instr", "HYPERLINK"), child, child)))
            elif tag in _WRAPPERS:
                self._follows_object = True
                yield from self.pieces(child, around)
                self._follows_object = True
            elif tag not in _UNSEEN:
                self._follows_object = True

    def _run(self, run: Element, around: tuple[Field, ...]) -> Iterator[Piece]:
        look = run.find(f"{W}rPr")
        height = font = ""
        if look is not None:
            height, font = attribute(look.find(f"{W}vertAlign"), "val"), attribute(look.find(f"{W}rFonts"), "ascii")
        for node in run:
            if words := _words(node):
                shift = {"superscript": notation.raised, "subscript": notation.lowered}.get(height)
                fields = (*self._fields, *around)
                is_special = bool(shift) or notation.in_font("a", font) != "a"
                is_special |= any(each.kind == "HYPERLINK" for each in fields)
                yield Piece(shift(words) if shift else words, node, look, fields, is_special, self._follows_object)
                self._follows_object = False
            elif (tag := tag_of(node)) not in _UNSEEN and tag != "t":
                self._follows_object = True
                self._follow_field(node)

    def _follow_field(self, node: Element) -> None:
        if (mark := node.get(f"{W}fldCharType")) == "begin":
            self._fields.append(Field("", node))
        if self._fields and tag_of(node) in ("fldChar", "instrText"):
            self._fields[-1].marks.append(node)
        if mark == "end" and self._fields:
            self._fields.pop().last = node
        elif node.tag == f"{W}instrText" and self._fields:
            self._fields[-1].code += node.text or ""


def _words(node: Element) -> str:
    match tag := tag_of(node):
        case "t":
            return (node.text or "").replace("\n", " ")
        case "sym" | "AlternateContent":
            # Word stores an emoji as a choice between a sign and a character.
            sign = notation.symbol(node) if tag == "sym" else node.findtext(f"{{*}}Fallback/{W}t", "")
            return sign if len(sign) == 1 else ""
    return _SIGNS.get(tag, "")
