"""This module adds a reviewer's comment to a Word file or a deck."""

import uuid
from datetime import UTC, datetime

from lxml import etree

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.text.model import AUTHOR, Piece, Text
from desktop_agent.documents.package import Element, Package, attribute, whole_number
from .deck import A, DeckText, P, R
from .word import WordText, new_runs
from .word_reading import BODY, TEXT_BOX, W

_TYPES = "application/vnd.openxmlformats-officedocument"
# The threaded comments of PowerPoint 2021 and later, which a deck cannot mix with the older kind.
_THREADED = "{http://schemas.microsoft.com/office/powerpoint/2018/8/main}"
_THREADED_LINK = "http://schemas.microsoft.com/office/2018/10/relationships/comments"
_THREADED_EXTENSION = "{6950BFC3-D8DA-4A85-94F7-54DA5524770B}"
_PLACE = "{http://schemas.microsoft.com/office/powerpoint/2013/main/command}"
# A comment's position is in 576ths of an inch, and a shape's in 914,400ths.
_UNIT = 1587.5


def add_comment(text: Text, start: int, end: int, comment: str) -> None:
    if isinstance(text, WordText):
        _in_word(text, start, end, comment)
    elif isinstance(text, DeckText):
        _in_deck(text, start, end, comment)


def _existing(package: Package, owner: str, kind: str) -> str:
    return next(filter(package.has, package.related(owner, kind).values()), "")


def _opened(text: Text, part: str) -> Element:
    text.touched.add(part)
    if part not in text.roots:
        text.roots[part] = text.package.xml(part)
    return text.roots[part]


def _listing(text: Text, owner: str, kind: str, pattern: str, root: Element, content_type: str) -> Element:
    """Return the root of the part of this kind that `owner` links to, which is added if there is none."""
    package = text.package
    if not (part := _existing(package, owner, kind)):
        part = package.free_name(pattern) if "{}" in pattern else pattern
        package.add(part, root, content_type, owner, kind)
    return _opened(text, part)


def _in_word(text: WordText, start: int, end: int, comment: str) -> None:
    text.cut(start)
    text.cut(end)
    paragraph, pieces = text.at(start), text.pieces(start, end)
    if paragraph.place in ("a header", "a footer") or not pieces:
        place = paragraph.place if pieces else "an empty place"
        raise ToolError(f"Word allows no comment in {place}. Put it on words in the body.", code="unsupported")
    first, last = (
        _anchor(pieces[0]),
        _anchor([each for each in pieces if text.at(each.start).part == paragraph.part][-1]),
    )
    if paragraph.place == TEXT_BOX:
        text.notes[f"Word allows no comment in a text box, so it is on the box's place in {BODY}."] = None
    blank = etree.Element(f"{W}comments", nsmap={"w": W[1:-1]})
    listing = _listing(
        text, text.main, "comments", "word/comments.xml", blank, f"{_TYPES}.wordprocessingml.comments+xml"
    )
    taken = {each.get(f"{W}id") for each in listing}
    key = {f"{W}id": next(str(number) for number in text.ids if str(number) not in taken)}
    about = {f"{W}author": AUTHOR, f"{W}date": text.now, f"{W}initials": "DA"}
    entry: Element = etree.SubElement(listing, f"{W}comment", key | about)
    for line in comment.split("\n"):
        etree.SubElement(entry, f"{W}p").extend(new_runs(line, None))
    entry[0].insert(0, label := etree.Element(f"{W}r"))
    etree.SubElement(label, f"{W}annotationRef")
    text.put_spot(etree.Element(f"{W}commentRangeStart", key), paragraph, first, after=False)
    text.put_spot(ending := etree.Element(f"{W}commentRangeEnd", key), paragraph, last, after=True)
    ending.addnext(mark := etree.Element(f"{W}r"))
    etree.SubElement(mark, f"{W}commentReference", key)
    text.touched.add(paragraph.part)


def _anchor(piece: Piece) -> Piece:
    """Return the piece, or the outermost box, control or simple field around it, since those can hold no comment."""
    node = piece.node
    for each in piece.node.iterancestors(f"{W}r", f"{W}sdt", f"{W}fldSimple"):
        is_inline = next(each.iterancestors(f"{W}p"), None) is not None
        if is_inline and each is not piece.node.getparent():
            node = each
    return Piece("", node, None)


def _in_deck(text: DeckText, start: int, end: int, comment: str) -> None:
    paragraph = text.at(start)
    slide, slide_id = text.slides[paragraph.part]
    words = " ".join(text.string[start:end].split())
    # A comment is pinned to a point on the slide, so it quotes its words.
    said = f"“{words if len(words) <= 80 else words[:79] + '…'}”: {comment}"
    corner = None
    for shape in paragraph.element.iterancestors(f"{P}sp", f"{P}grpSp", f"{P}graphicFrame"):
        corner = next(iter(shape.xpath("(*|.)/*[local-name()='xfrm']/*[local-name()='off']")), None)
    x, y = (whole_number(corner if paragraph.part == slide else None, axis, 0) for axis in "xy")
    now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.000")
    authors = _existing(text.package, text.main, "authors")
    if authors and not any(_is_older(text, each) for each, _ in set(text.slides.values())):
        _threaded(text, _opened(text, authors), slide, slide_id, said, now)
        return
    names = {"p": P[1:-1]}
    blank, kind = etree.Element(f"{P}cmAuthorLst", nsmap=names), f"{_TYPES}.presentationml.commentAuthors+xml"
    people = _listing(text, text.main, "commentAuthors", "ppt/commentAuthors.xml", blank, kind)
    if (author := next((each for each in people if each.get("name") == AUTHOR), None)) is None:
        key = str(max((whole_number(each, "id", 0) for each in people), default=-1) + 1)
        author = etree.SubElement(people, f"{P}cmAuthor", id=key, name=AUTHOR, initials="DA", lastIdx="0", clrIdx=key)
    author.set("lastIdx", index := str(whole_number(author, "lastIdx", 0) + 1))
    blank, kind = etree.Element(f"{P}cmLst", nsmap=names), f"{_TYPES}.presentationml.comments+xml"
    listing = _listing(text, slide, "comments", "ppt/comments/comment{}.xml", blank, kind)
    entry: Element = etree.SubElement(listing, f"{P}cm", authorId=attribute(author, "id"), dt=now, idx=index)
    etree.SubElement(entry, f"{P}pos", x=str(round(x / _UNIT)), y=str(round(y / _UNIT) + 96 * (len(listing) - 1)))
    _add_words(entry, f"{P}text", said)


def _is_older(text: DeckText, slide: str) -> bool:
    return bool(part := _existing(text.package, slide, "comments")) and text.package.xml(part).tag == f"{P}cmLst"


def _threaded(text: DeckText, people: Element, slide: str, slide_id: str, said: str, now: str) -> None:
    package, root = text.package, text.roots[slide]
    if (author := next((each for each in people if each.get("name") == AUTHOR), None)) is None:
        about = {"id": _guid(), "name": AUTHOR, "initials": "DA", "userId": AUTHOR, "providerId": "None"}
        author = etree.SubElement(people, f"{_THREADED}author", about)
    if not (part := _existing(package, slide, "comments")):
        part = package.free_name("ppt/comments/modernComment_{}.xml")
        blank = etree.Element(f"{_THREADED}cmLst", nsmap={"p188": _THREADED[1:-1], "a": A[1:-1]})
        key = package.add(part, blank, "application/vnd.ms-powerpoint.comments+xml", slide, _THREADED_LINK)
        if (extensions := _opened(text, slide).find(f"{P}extLst")) is None:
            extensions = etree.SubElement(root, f"{P}extLst")
        extension = etree.SubElement(extensions, f"{P}ext", uri=_THREADED_EXTENSION)
        etree.SubElement(extension, f"{_THREADED}commentRel", {f"{R}id": key}, nsmap={"p188": _THREADED[1:-1]})
    entry: Element = etree.SubElement(
        _opened(text, part), f"{_THREADED}cm", id=_guid(), authorId=attribute(author, "id"), created=now
    )
    place = etree.SubElement(entry, f"{_PLACE}sldMkLst", nsmap={"pc": _PLACE[1:-1]})
    etree.SubElement(place, f"{_PLACE}docMk")
    created = attribute(root.find(f"{P}cSld/{P}extLst/{P}ext/{{*}}creationId"), "val")
    etree.SubElement(place, f"{_PLACE}sldMk", cId=created or "0", sldId=slide_id)
    body: Element = etree.SubElement(entry, f"{_THREADED}txBody")
    body.extend([etree.Element(f"{A}bodyPr"), etree.Element(f"{A}lstStyle")])
    for line in said.split("\n"):
        _add_words(etree.SubElement(etree.SubElement(body, f"{A}p"), f"{A}r"), f"{A}t", line)


def _add_words(parent: Element, tag: str, words: str) -> None:
    parent.append(child := parent.makeelement(tag))
    child.text = words


def _guid() -> str:
    return f"{{{str(uuid.uuid4()).upper()}}}"
