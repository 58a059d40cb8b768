"""This module changes the runs, paragraphs and rows of a deck's slides, diagrams and speaker notes."""

import copy
import re
from collections.abc import Iterator, Sequence

from lxml import etree

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.text.model import (
    RIGHT_TO_LEFT,
    Field,
    Paragraph,
    Piece,
    Row,
    Text,
    cannot_join,
    remove,
    shell,
)
from desktop_agent.documents.formats import notation
from desktop_agent.documents.formats.slides.text import Counter
from desktop_agent.documents.package import Element, attribute, tag_of, whole_number

A = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
P = "{http://schemas.openxmlformats.org/presentationml/2006/main}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_ON = ("1", "true")
_RTL_LANGUAGES = ("ar", "he", "fa", "ur", "yi", "ps", "dv", "sd", "ug", "ku", "syr")


class DeckText(Text):
    paragraph_tag = f"{A}p"

    def read(self) -> Iterator[Paragraph]:
        links = self.package.links(self.main)
        # For each part with text: its slide's part, and that slide's id.
        self.slides: dict[str, tuple[str, str]] = {}
        for number, entry in enumerate(self.package.xml(self.main).iterfind(f"{P}sldIdLst/{P}sldId"), 1):
            slide = links[entry.get(f"{R}id")][1]
            kinds = {slide: "slide"} | {part: kind for kind, part in self.package.links(slide).values()}
            for part, kind in kinds.items():
                is_wanted = part == slide or kind in ("notesSlide", "diagramData", "diagramDrawing")
                if is_wanted and part not in self.roots and self.package.has(part):
                    self.roots[part], self.slides[part] = self.package.xml(part), (slide, entry.get("id"))
                    place = f"the notes of slide {number}" if kind == "notesSlide" else f"slide {number}"
                    elements = sorted(self.roots[part].iter(f"{A}p"), key=lambda each: not _is_title(each))
                    for each in elements:
                        is_copy = kind == "diagramDrawing" or _is_unseen(each)
                        yield Paragraph(each, part, place, list(_pieces(each)), is_copy)

    def read_labels(self) -> Iterator[tuple[Paragraph, str]]:
        counters: dict[Element, Counter] = {}
        for each in (each for each in self.paragraphs if each.pieces):
            bullet, depth = (
                each.element.find(f"{A}pPr/{A}buAutoNum"),
                whole_number(each.element.find(f"{A}pPr"), "lvl", 0),
            )
            counter = counters.setdefault(each.element.getparent(), Counter())
            number = counter.prefix(min(depth, 8), attribute(bullet, "type"), whole_number(bullet, "startAt", 1))
            yield each, "# " if _is_title(each.element) else number

    def columns(self, row: Element, cells: dict[Element, list[Paragraph]]) -> list[list[Paragraph]]:
        return [[] if _is_covered(cell) else cells.get(cell, []) for cell in row.iterfind(f"{A}tc")]

    def divide(self, node: Element, at: int) -> Element:
        node.addnext(second := copy.deepcopy(node))
        words = node.findtext(f"{A}t")
        node.find(f"{A}t").text, second.find(f"{A}t").text = words[:at], words[at:]
        return second

    def cut(self, offset: int) -> None:
        if not any(piece.fields for piece in self.pieces(offset, offset + 1)):
            super().cut(offset)

    def allow(self, pieces: Sequence[Piece], *, removing: bool) -> None:
        if removing and any(piece.node.find(f"{A}rPr/{A}hlinkClick") is not None for piece in pieces):
            self.notes["The words of a link were changed, but not the address that it leads to."] = None

    def put_spot(self, spot: Element, paragraph: Paragraph, piece: Piece | None, *, after: bool) -> None:
        if piece:
            (piece.node.addnext if after else piece.node.addprevious)(spot)
        else:
            element = paragraph.element
            element.insert(len(element) - len(element.findall(f"{A}endParaRPr")), spot)

    def write(self, spot: Element, words: str, look: Element) -> None:
        for part in filter(None, re.split("(\n)", words)):
            spot.addprevious(run := etree.Element(f"{A}br" if part == "\n" else f"{A}r"))
            run.append(own := etree.Element(f"{A}rPr") if look is None else copy.deepcopy(look))
            own.tag, own.tail = f"{A}rPr", None
            own.attrib.pop("err", None)
            # PowerPoint tells the direction of signs and figures by the run's language.
            if (found := re.search(f"[{RIGHT_TO_LEFT}]", part)) and not own.get("lang", "").startswith(_RTL_LANGUAGES):
                own.set("lang", "he-IL" if found[0] < "\u0600" else "ar-SA")
            if part != "\n":
                etree.SubElement(run, f"{A}t").text = part

    def split(self, spot: Element) -> Element:
        paragraph = spot.getparent()
        paragraph.addprevious(head := shell(paragraph, f"{A}pPr"))
        head.extend([each for each in spot.itersiblings(preceding=True) if each.tag != f"{A}pPr"][::-1])
        return head

    def restyle(self, paragraph: Element, model: Element) -> None:
        remove(paragraph.find(f"{A}pPr"))
        paragraph[:0] = [copy.deepcopy(each) for each in model.iterfind(f"{A}pPr")]

    def delete(self, piece: Piece) -> None:
        remove(piece.node)

    def drop(self, paragraph: Element) -> None:
        is_blank = all(tag_of(each) in ("pPr", "endParaRPr", "r") and not each.findtext(f"{A}t") for each in paragraph)
        if is_blank and len(paragraph.getparent().findall(f"{A}p")) > 1:
            remove(paragraph)

    def join(self, paragraph: Element) -> None:
        if (following := paragraph.getnext()) is None or following.tag != f"{A}p":
            raise cannot_join()
        remove(following.find(f"{A}pPr"))
        following[:0] = [each for each in paragraph if each.tag != f"{A}endParaRPr"]
        remove(paragraph)

    def blank_row(self, model: Element) -> Element:
        _check_unmerged(model)
        row = shell(model, f"{A}tc")
        for body in row.iterfind(f"{A}tc/{A}txBody"):
            first, *others = body.findall(f"{A}p")
            first[:] = list(first.iterchildren(f"{A}pPr", f"{A}endParaRPr"))
            for other in others:
                remove(other)
        _grow(model, 1)
        return row

    def remove_row(self, row: Row) -> None:
        _check_unmerged(row.element)
        if len(row.element.getparent().findall(f"{A}tr")) == 1:
            raise ToolError("A slide's table must keep one row. Empty its cells instead.", code="unsupported")
        _grow(row.element, -1)
        remove(row.element)


def _pieces(paragraph: Element) -> Iterator[Piece]:
    for node in paragraph.iterchildren(f"{A}r", f"{A}br", f"{A}fld"):
        if words := "\n" if node.tag == f"{A}br" else node.findtext(f"{A}t", "").replace("\n", " "):
            look = node.find(f"{A}rPr")
            if height := attribute(look, "baseline").strip("0%"):
                words = notation.lowered(words) if height.startswith("-") else notation.raised(words)
            fields = (Field(node.get("type", "text"), node, node),) if node.tag == f"{A}fld" else ()
            yield Piece(words, node, look, fields, bool(height) or node.find(f"{A}rPr/{A}hlinkClick") is not None)


def _is_title(paragraph: Element) -> bool:
    roles = (shape.find(f"{P}nvSpPr/{P}nvPr/{P}ph") for shape in paragraph.iterancestors(f"{P}sp"))
    return attribute(next(roles, None), "type") in ("title", "ctrTitle")


def _is_covered(cell: Element) -> bool:
    return cell.get("hMerge") in _ON or cell.get("vMerge") in _ON


def _is_unseen(paragraph: Element) -> bool:
    others = (each.getparent().find(f"{{*}}Choice//{A}p") for each in paragraph.iterancestors("{*}Fallback"))
    return any(each is not None for each in others) or any(map(_is_covered, paragraph.iterancestors(f"{A}tc")))


def _check_unmerged(row: Element) -> None:
    if any(cell.get("vMerge") in _ON or whole_number(cell, "rowSpan", 1) > 1 for cell in row):
        raise ToolError("Rows cannot be added or removed where cells are merged down a column.", code="unsupported")


def _grow(row: Element, by: int) -> None:
    """Keep the table's frame as high as its rows."""
    for frame in row.iterancestors(f"{P}graphicFrame"):
        for size in frame.iterfind(f"{P}xfrm/{A}ext"):
            size.set("cy", str(max(whole_number(size, "cy", 0) + by * whole_number(row, "h", 0), 0)))
