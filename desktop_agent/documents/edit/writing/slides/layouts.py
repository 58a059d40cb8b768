"""This module finds a deck's layouts by what they hold, whatever they are called, and clears a template's slides."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from pptx.oxml.ns import qn

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.writing.templates import CONTENT, drop_links, unfilled
from desktop_agent.documents.package import tag_of
from .design import element
from .text import BODIES, TITLES, Frame, kind_of

_MARGINS = ("dt", "ftr", "sldNum", "hdr")


@dataclass(frozen=True)
class Layout:
    sheet: Any
    title: Frame
    bodies: list[Frame]


def layouts_of(deck: Any, shown: str, caution: float) -> dict[str, Layout]:
    """Return the layouts for "title", "section" and "content", and for "pair" if there is one."""
    found: list[tuple[str, int, Layout]] = []
    for master in deck.slide_masters:
        if not master.element.xpath("p:txStyles"):
            _add_text_styles(master)
    for sheet in (layout for master in deck.slide_masters for layout in master.slide_layouts):
        holders = [each for each in sheet.placeholders if kind_of(each) not in _MARGINS]
        # LibreOffice gives them all one index, by which a slide could not tell them apart.
        taken = [each.element.ph.idx for each in sheet.placeholders]
        for number, each in enumerate(holders):
            if kind_of(each) not in TITLES and taken.count(each.element.ph.idx) > 1:
                each.element.ph.idx = 100 + number
        frames = [Frame(each, sheet, caution) for each in holders if kind_of(each) in (*TITLES, *BODIES)]
        frames = [each for each in frames if min(each.box[2:]) > 0]
        bodies = sorted((each for each in frames if not each.is_title), key=lambda each: -each.box[2] * each.box[3])
        if titles := [each for each in frames if each.is_title]:
            is_cover = kind_of(titles[0].placeholder) == "ctrTitle"
            found.append(
                ("title" if is_cover else sheet.element.get("type", ""), len(holders), Layout(sheet, titles[0], bodies))
            )

    def first(*kinds: str) -> Layout | None:
        return next((layout for wanted in kinds for kind, _, layout in found if kind == wanted), None)

    roomy = [each for each in found if each[2].bodies and each[2].bodies[0].box[3] >= 100 and "vert" not in each[0]]
    if not roomy:
        raise ToolError(f"{shown} has no layout with a title and room for text. Use another template, or none.")
    content = min(
        roomy,
        key=lambda each: (
            each[0] in ("title", "secHead"),
            each[0] not in ("obj", "tx"),
            each[1],
            -each[2].bodies[0].box[3] // 50,
        ),
    )[2]
    layouts = {"content": content, "title": first("title") or content, "section": first("secHead", "title") or content}
    if (pair := first("twoObj")) and len(pair.bodies) == 2:
        layouts["pair"] = pair
    return layouts


def _add_text_styles(master: Any) -> None:
    """Make styles of the master's sample text, which is where LibreOffice puts their look."""
    styles = element("<p:txStyles><p:titleStyle/><p:bodyStyle/><p:otherStyle/></p:txStyles>")
    for style, kind in zip(styles, ("title", "body"), strict=False):
        samples = master.element.xpath(f"(.//p:sp[p:nvSpPr//p:ph[@type='{kind}']])[1]/p:txBody/a:p")
        for number in range(1, 10 if kind == "body" else 2):
            usual = f'marL="{342900 * number}" indent="-342900"><a:buChar char="•"/>' if kind == "body" else ">"
            level = element(
                f'<a:lvl{number}pPr {usual}<a:defRPr sz="{2400 if kind == "body" else 3600}"/></a:lvl{number}pPr>'
            )
            if samples and (
                found := samples[min(number, len(samples)) - 1].xpath("a:pPr[../a:r/a:rPr] | a:r[a:rPr][1]/a:rPr")
            ):
                level = deepcopy(found[0]) if found[1:] else element("<a:pPr/>")
                level.tag = qn(f"a:lvl{number}pPr")
                level.attrib.pop("lvl", None)
                level[:] = [*(each for each in level if tag_of(each) not in ("defRPr", "extLst")), deepcopy(found[-1])]
                level[-1].tag = qn("a:defRPr")
            style.append(level)
    master.element.insert_element_before(styles, "p:extLst")


def clear(deck: Any, shown: str, notes: list[str]) -> int:
    """Remove the slide that says {{content}}, or else all of them. Return the place of the new slides."""
    slides = [*deck.slides]
    texts = [
        "\n".join("".join(each.xpath(".//a:t/text()")) for each in slide.element.xpath("//a:p")) for slide in slides
    ]
    spots = [index for index, text in enumerate(texts) if CONTENT.search(text)]
    if len(spots) > 1:
        raise ToolError(f"{shown} has {{{{content}}}} on several slides. It can be on only one.")
    notes += unfilled([text for index, text in enumerate(texts) if spots and index not in spots])
    listing = deck.slides._sldIdLst
    gone = [slides[index].part for index in spots or range(len(slides))]
    listing[:] = [each for each in listing if deck.part.related_part(each.rId) not in gone]
    # Sections and custom shows name slides by id.
    for each in deck.element.xpath("p:custShowLst | p:modifyVerifier | p:extLst/p:ext[*[local-name() = 'sectionLst']]"):
        each.getparent().remove(each)
    drop_links(
        deck.part.rels, {"slide"} if spots else {"slide", "commentAuthors", "authors", "changesInfo"}, deck.element
    )
    for part in deck.part.package.iter_parts():
        for key, link in list(part.rels.items()):
            if not link.is_external and link.target_part in gone and hasattr(part, "_element") and part not in gone:
                for jump in part._element.xpath(f"//*[@r:id='{key}']"):
                    jump.getparent().remove(jump)
                part.rels.pop(key)
    deck.part.rename_slide_parts([each.rId for each in listing])
    return spots[0] if spots else 0
