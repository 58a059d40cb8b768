"""This module reads a PowerPoint file, one section for each slide."""

from collections.abc import Iterator, Sequence
from functools import cache

from desktop_agent.documents.document import MOST_PAGES, Document, Section, too_large
from desktop_agent.documents.formats.notation import linked, picture
from desktop_agent.documents.formats.sheets.grid import markdown_table
from desktop_agent.documents.package import Element, Links, Package, attribute, tag_of
from .figures import figure
from .text import address_of, text_of

_ON = ("1", "true")
_MEDIA = {"videoFile": "[Video]", "quickTimeFile": "[Video]", "audioFile": "[Sound]", "wavAudioFile": "[Sound]"}


def read_slides(package: Package) -> Document:
    main = package.main_part()
    links = package.links(main)
    # The link's id has a namespace, and the slide's own id has none.
    parts = [
        links[value][1]
        for entry in package.xml(main).iterfind("{*}sldIdLst/{*}sldId")
        for name, value in entry.items()
        if name.endswith("}id")
    ]
    check_slide_count(len(parts))
    reader = _DeckReader(package, parts)
    return deck_of([reader.slide(part, number) for number, part in enumerate(parts, 1)], package.title())


def check_slide_count(count: int) -> None:
    if count > MOST_PAGES:
        raise too_large(f"it has {count:,} slides, and the limit is {MOST_PAGES:,}")


def deck_of(slides: Sequence[Section], title: str = "") -> Document:
    notes = () if any(slide.text for slide in slides) else ("No slide has any text.",)
    return Document("slides", tuple(slides), notes, title)


class _DeckReader:
    def __init__(self, package: Package, parts: list[str]) -> None:
        self._package = package
        self._places = {part: f"slide {number}" for number, part in enumerate(parts, 1)}
        self._shared = cache(package.xml)
        self._authors = {
            author.get("id"): author.get("name", "")
            for root in self._related(package.main_part(), "commentAuthors", "authors")
            for author in package.xml(root)
        }
        self._links: Links = {}
        # The slide's layout and master.
        self._designs: list[Element] = []

    def slide(self, part: str, number: int) -> Section:
        slide = self._package.xml(part)
        self._links = {key: (kind, self._places.get(to, to)) for key, (kind, to) in self._package.links(part).items()}
        layouts = self._related(part, "slideLayout")
        masters = [master for layout in layouts for master in self._related(layout, "slideMaster")]
        self._designs = [self._shared(each) for each in (*layouts, *masters)]
        blocks = list(self._shapes(slide.find("{*}cSld/{*}spTree")))
        for notes in self._related(part, "notesSlide"):
            shapes, links = self._package.xml(notes).iter("{*}sp"), self._package.links(notes)
            if said := "\n".join(text_of(shape, links) for shape in shapes if _role(shape) in ("body", "")).strip():
                blocks.append(f"[Notes: {said}]")
        for comments in self._related(part, "comments"):
            blocks += map(self._comment, self._package.xml(comments).iter("{*}cm", "{*}reply"))
        hidden = slide.get("show") in ("0", "false")
        return Section(f"slide {number}", "\n".join(filter(None, blocks)), "hidden" if hidden else "")

    def _related(self, part: str, *kinds: str) -> list[str]:
        return list(filter(self._package.has, self._package.related(part, *kinds).values()))

    def _comment(self, comment: Element) -> str:
        body = comment.find("{*}txBody")
        text = comment.findtext("{*}text", "") if body is None else text_of(body)
        is_reply = tag_of(comment) == "reply" or comment.find(".//{*}parentCm") is not None
        what = "Reply" if is_reply else "Resolved comment" if comment.get("status") == "resolved" else "Comment"
        return f"[{what} by {self._authors.get(comment.get('authorId')) or 'someone'}: {text.strip()}]"

    def _shapes(self, tree: Element) -> Iterator[str]:
        for shape in sorted(tree, key=lambda shape: not _role(shape).lower().endswith("title")):
            properties = shape.find("*/{*}cNvPr")
            text = self._shape(shape, properties)
            if address := address_of(properties, self._links):
                text = linked(text or "Link", address)
            if text:
                yield f"[Hidden: {text}]" if attribute(properties, "hidden") in _ON else text

    def _shape(self, shape: Element, properties: Element) -> str:
        match tag_of(shape):
            case "sp":
                text = text_of(shape, self._links, self._styles(shape))
                return f"# {text}" if text and _role(shape) in ("title", "ctrTitle") else text
            case "grpSp":
                return "\n".join(self._shapes(shape))
            case "AlternateContent":
                return next(filter(None, ("\n".join(self._shapes(option)) for option in shape)), "")
            case "pic":
                media = (_MEDIA.get(tag_of(each)) for each in shape.iterfind("{*}nvPicPr/{*}nvPr/*"))
                return next(filter(None, media), picture(attribute(properties, "descr")))
            case "graphicFrame":
                if (table := shape.find(".//{*}tbl")) is not None:
                    return markdown_table([list(map(self._cell, row.iter("{*}tc"))) for row in table.iter("{*}tr")])
                found = next(shape.iter("{*}chart", "{*}relIds", "{*}oleObj"), None)
                return "" if found is None else figure(found, self._package, self._links)
        return ""

    def _cell(self, cell: Element) -> str:
        # A cell that another one covers can keep text, which is not shown.
        return "" if cell.get("hMerge") in _ON or cell.get("vMerge") in _ON else text_of(cell, self._links)

    def _styles(self, shape: Element) -> list[Element]:
        """Return the lists of levels that a shape inherits: its own, its layout's and its master's."""
        styles = [shape.find("{*}txBody/{*}lstStyle")]
        if (place := shape.find("{*}nvSpPr/{*}nvPr/{*}ph")) is not None and self._designs:
            role = _role(shape) if _role(shape) not in ("", "obj", "subTitle") else "body"
            layout, master = self._designs[0], self._designs[-1]
            same = [each for each in layout.iter("{*}ph") if each.get("idx", "0") == place.get("idx", "0")]
            same += [each for each in master.iter("{*}ph") if each.get("type") == role]
            styles += [each.getparent().getparent().getparent().find("{*}txBody/{*}lstStyle") for each in same]
            styles += master.findall("{*}txStyles/{*}bodyStyle") if role == "body" else []
        return [style for style in styles if style is not None]


def _role(shape: Element) -> str:
    return attribute(shape.find("{*}nvSpPr/{*}nvPr/{*}ph"), "type")
