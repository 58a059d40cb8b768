"""This module draws the master and layouts of a deck that has no template."""

import re
from typing import Any

import pptx
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

from desktop_agent.documents.edit.writing.languages import Languages
from desktop_agent.documents.edit.writing.templates import theme
from desktop_agent.documents.package import Element

# Left, top, width and height, in points.
Box = tuple[float, float, float, float]
_WIDTH, _HEIGHT = 960, 540
_BODY: Box = (60, 126, 840, 364)


def element(xml: str) -> Element:
    """Parse XML that leaves its namespaces unsaid."""
    return parse_xml(re.sub(r"^<[\w:]+", lambda tag: f"{tag[0]} {nsdecls('a', 'p', 'r')}", xml))


def fill(colour: str, change: str = "") -> str:
    return f'<a:solidFill><a:schemeClr val="{colour}">{change}</a:schemeClr></a:solidFill>'


def plain_deck(languages: Languages, leftward: bool) -> Any:
    deck: Any = pptx.Presentation()
    deck.slide_width, deck.slide_height = Pt(_WIDTH), Pt(_HEIGHT)
    deck.element.sldSz.attrib.pop("type", None)
    master, pen = deck.slide_master, _Pen(leftward)
    master.part.part_related_by(RELATIONSHIP_TYPE.THEME)._blob = theme(languages)
    grey = fill("tx1", '<a:lumMod val="65000"/><a:lumOff val="35000"/>')
    number = '<a:fld id="{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}" type="slidenum"><a:t>‹#›</a:t></a:fld>'
    margins = [
        pen.holder("Footer", 'type="ftr" sz="quarter" idx="11"', (60, 500, 700, 24), "ctr", pen.level(1, 11, grey), ""),
        pen.holder(
            "Slide Number",
            'type="sldNum" sz="quarter" idx="12"',
            (820, 500, 80, 24),
            "ctr",
            pen.level(1, 11, grey, at_end=True),
            number,
        ),
    ]
    title = pen.holder("Title", 'type="title"')
    _draw(
        master,
        [
            pen.bar((0, 0, _WIDTH, 9), "accent1"),
            pen.holder("Title", 'type="title"', (60, 34, 840, 78), "ctr"),
            pen.holder("Text", 'type="body" idx="1"', _BODY),
            *margins,
        ],
    )
    styles = master.element.find("{*}txStyles")
    styles[0][:] = [element(pen.level(1, 32, fill("tx2"), font="mj", is_bold=True))]
    styles[1][:] = [
        element(pen.level(level, max(16, 27 - 3 * level), fill("tx1"), is_listed=True)) for level in range(1, 10)
    ]
    soft = fill("bg1", '<a:lumMod val="85000"/>')
    layouts = {
        "title": [
            pen.bar((80, 304, 96, 5), "accent2"),
            pen.holder(
                "Title",
                'type="ctrTitle"',
                (80, 100, 800, 188),
                "b",
                pen.level(1, 48, fill("bg1"), font="mj", is_bold=True),
            ),
            pen.holder("Subtitle", 'type="subTitle" idx="1"', (80, 326, 800, 150), "t", pen.level(1, 22, soft)),
        ],
        "obj": [title, pen.holder("Content", 'idx="1"'), *margins],
        "secHead": [
            pen.bar((80, 304, 96, 5), "accent2"),
            pen.holder(
                "Title",
                'type="title"',
                (80, 140, 800, 148),
                "b",
                pen.level(1, 40, fill("tx2"), font="mj", is_bold=True),
            ),
            pen.holder("Text", 'type="body" idx="1"', (80, 326, 800, 120), "t", pen.level(1, 20, grey)),
            *margins,
        ],
        "twoObj": [
            title,
            pen.holder("Content", 'sz="half" idx="1"', (60, 126, 390, 364)),
            pen.holder("Second Content", 'sz="half" idx="2"', (480, 126, 420, 364)),
            *margins,
        ],
        "titleOnly": [title, *margins],
        "blank": margins,
    }
    for layout in list(deck.slide_layouts):
        if (kind := layout.element.get("type")) not in layouts:
            deck.slide_layouts.remove(layout)
            continue
        _draw(layout, layouts[kind])
        if ground := {"title": "tx2", "secHead": "bg2"}.get(kind):
            layout.element.cSld.insert(0, element(f"<p:bg><p:bgPr>{fill(ground)}<a:effectLst/></p:bgPr></p:bg>"))
    return deck


def _draw(sheet: Any, shapes: list[str]) -> None:
    tree = sheet.shapes._spTree
    tree[2:] = [element(shape.replace('id=""', f'id="{number}"')) for number, shape in enumerate(shapes, 2)]


class _Pen:
    """A pen writes shapes, mirrored for a deck that is read from the right."""

    def __init__(self, leftward: bool) -> None:
        self._leftward = leftward

    def level(
        self,
        level: int,
        size: int,
        colour: str,
        *,
        font: str = "mn",
        is_bold: bool = False,
        is_listed: bool = False,
        at_end: bool = False,
    ) -> str:
        side = "r" if self._leftward != at_end else "l"
        indent, before, bullet = 'marL="0" indent="0"', 0, "<a:buNone/>"
        if is_listed:
            indent, before = f'marL="{Pt(24 * level)}" indent="{-Pt(24)}"', 12 if level == 1 else 5
            bullet = '<a:buClr><a:schemeClr val="accent1"/></a:buClr><a:buFont typeface="Arial"/>'
            bullet += f'<a:buChar char="{"–•"[level % 2]}"/>'
        fonts = "".join(
            f'<a:{tag} typeface="+{font}-{key}"/>' for tag, key in (("latin", "lt"), ("ea", "ea"), ("cs", "cs"))
        )
        return (
            f'<a:lvl{level}pPr {indent} algn="{side}" rtl="{self._leftward:d}">'
            f'<a:spcBef><a:spcPts val="{100 * before}"/></a:spcBef>{bullet}'
            f'<a:defRPr sz="{100 * size}" b="{is_bold:d}">{colour}{fonts}</a:defRPr></a:lvl{level}pPr>'
        )

    def holder(
        self, name: str, kind: str, box: Box | None = None, anchor: str = "t", look: str = "", text: str | None = None
    ) -> str:
        frame = f'<a:bodyPr lIns="0" rIns="0" anchor="{anchor}"><a:normAutofit/></a:bodyPr>' if box else "<a:bodyPr/>"
        text = f"<a:r><a:t>{name}</a:t></a:r>" if text is None else text
        return (
            f'<p:sp><p:nvSpPr><p:cNvPr id="" name="{name}"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>'
            f"<p:nvPr><p:ph {kind}/></p:nvPr></p:nvSpPr><p:spPr>{self._outline(box) if box else ''}</p:spPr>"
            f"<p:txBody>{frame}<a:lstStyle>{look}</a:lstStyle><a:p>{text}</a:p></p:txBody></p:sp>"
        )

    def bar(self, box: Box, colour: str) -> str:
        return (
            '<p:sp><p:nvSpPr><p:cNvPr id="" name="Accent"/><p:cNvSpPr/><p:nvPr userDrawn="1"/></p:nvSpPr>'
            f"<p:spPr>{self._outline(box)}{fill(colour)}<a:ln><a:noFill/></a:ln></p:spPr></p:sp>"
        )

    def _outline(self, box: Box) -> str:
        left, top, width, height = box
        return (
            f'<a:xfrm><a:off x="{Pt(_WIDTH - left - width if self._leftward else left)}" y="{Pt(top)}"/>'
            f'<a:ext cx="{Pt(width)}" cy="{Pt(height)}"/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom>'
        )
