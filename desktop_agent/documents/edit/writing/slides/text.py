"""This module measures and writes the text of a placeholder, in the look that its layout and master give it."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from functools import cache
from typing import Any
from xml.sax.saxutils import escape

from pptx.opc.constants import RELATIONSHIP_TYPE

from desktop_agent.documents.edit.writing.blocks import Paragraph, Span
from desktop_agent.documents.edit.writing.languages import Languages, Script
from desktop_agent.documents.edit.writing.measuring import line_starts
from desktop_agent.documents.package import Element, tag_of
from .design import Box, element
from .outline import part_of

POINT = 12700
TITLES, BODIES = ("title", "ctrTitle"), ("obj", "body", "subTitle")
_CODE_SCALE = 0.7


def kind_of(placeholder: Any) -> str:
    return str(placeholder.element.ph.get("type", "obj"))


class Frame:
    """A frame is a layout's placeholder. `caution` stretches its measurements, for a template with wide fonts."""

    def __init__(self, placeholder: Any, layout: Any, caution: float) -> None:
        self.placeholder, self._caution, master = placeholder, caution, layout.slide_master
        self.is_title = kind_of(placeholder) in TITLES
        above = [each for each in master.placeholders if kind_of(each) == ("title" if self.is_title else "body")]
        self._shapes = [each.element for each in (placeholder, *above[:1])]
        self._styles = [found for shape in self._shapes for found in shape.xpath("p:txBody/a:lstStyle")]
        self._styles += master.element.xpath(f"p:txStyles/p:{'title' if self.is_title else 'body'}Style")
        placed = next((each for each in self._shapes if each.xpath("p:spPr/a:xfrm/a:ext")), None)
        self.box: Box = (0, 0, 0, 0)
        if placed is not None:
            self.box = (placed.x / POINT, placed.y / POINT, placed.cx / POINT, placed.cy / POINT)
        self.given = cache(self._given)

    def _given(self, level: int, path: str, name: str, usual: str = "") -> str:
        """Return an attribute from the nearest style that has it for this level, which counts from 1."""
        found = (style.find(f"{{*}}lvl{level}pPr{path.replace('/', '/{*}')}") for style in self._styles)
        return next((each.get(name) for each in found if each is not None and each.get(name)), usual)

    def inset(self, side: str) -> float:
        found = [value for shape in self._shapes for value in shape.xpath(f"p:txBody/a:bodyPr/@{side}Ins")]
        return int(found[0]) / POINT if found else 7.2 if side in "lr" else 3.6

    def size(self, paragraph: Paragraph | None = None) -> float:
        size = int(self.given(self._level(paragraph) if paragraph else 1, "/defRPr", "sz", "1800")) / 100
        return size * _CODE_SCALE if paragraph and paragraph.kind == "code" else size

    def height(self, paragraphs: Sequence[Paragraph], width: float, scale: float) -> float:
        measured = (self._measure(each, width, scale) for each in paragraphs)
        return self.inset("t") + self.inset("b") + sum(gap + line * len(starts) for starts, line, gap in measured)

    def scale_to_fit(self, paragraphs: Sequence[Paragraph], box: Box, least: float) -> float | None:
        """Return the largest scale at which all fits, or None if the text would be smaller than `least` points."""
        scales = (step / 20 for step in range(20, 3, -1) if step == 20 or self.size() * step / 20 >= least)
        return next((scale for scale in scales if self.height(paragraphs, box[2], scale) <= box[3]), None)

    def split(self, paragraphs: list[Paragraph], box: Box, scale: float) -> tuple[list[Paragraph], list[Paragraph]]:
        """Return what fits, which is at least a line, and the rest."""
        room, fitting = box[3] - self.inset("t") - self.inset("b"), 0
        for each in paragraphs:
            starts, line, gap = self._measure(each, box[2], scale)
            if gap + line * len(starts) > room:
                break
            room, fitting = room - gap - line * len(starts), fitting + 1
        else:
            return paragraphs, []
        if room < box[3] / 2 and fitting:
            # A subheading stays with its text, and an item with those under it.
            good = (
                at
                for at in range(fitting, fitting // 2, -1)
                if paragraphs[at].level <= 1 and paragraphs[at - 1].kind != "heading"
            )
            fitting = next(good, fitting)
            return paragraphs[:fitting], paragraphs[fitting:]
        if (lines := max(1, int((room - gap) / line))) >= len(starts):
            return paragraphs[: fitting + 1], paragraphs[fitting + 1 :]
        cut, rest = starts[lines], part_of(each, starts[lines], len(each.text))
        rest = replace(rest, kind="text") if rest.kind in ("bullet", "number") else rest
        return [*paragraphs[:fitting], part_of(each, 0, cut - (each.text[cut - 1] == "\n"))], [
            rest,
            *paragraphs[fitting + 1 :],
        ]

    def write(self, shape: Any, paragraphs: Sequence[Paragraph], scale: float, languages: Languages) -> None:
        body, firsts = shape.text_frame._txBody, dict[tuple[int, int], int]()
        body.bodyPr[:] = [
            element(f'<a:normAutofit fontScale="{round(scale * 100_000)}"/>' if scale < 1 else "<a:normAutofit/>")
        ]
        for old in body.p_lst:
            body.remove(old)
        for each in paragraphs:
            level, look, bullet = self._level(each), "", ""
            if each.kind == "number":
                first = min(32767, max(1, firsts.setdefault(each.series, each.number)))
                bullet = f'<a:buFont typeface="+mj-lt"/><a:buAutoNum type="arabicPeriod" startAt="{first}"/>'
                look = f' marL="{int(self._indent(each) * POINT)}" indent="{-int(self._number_room(each) * POINT)}"'
            elif each.kind == "bullet" and not self.given(level, "/buChar", "char"):
                bullet = '<a:buFont typeface="Arial"/><a:buChar char="•"/>'
                look = f' marL="{int(self._indent(each) * POINT)}" indent="{-20 * POINT}"'
            elif each.kind != "bullet" and not self.is_title:
                bullet, look = "<a:buNone/>", f' marL="{int(self._indent(each) * POINT)}" indent="0"'
            look += f' lvl="{level - 1}"' * (level > 1)
            if each.leftward != (self.given(level, "", "rtl") in ("1", "true")):
                side = self.given(level, "", "algn", "l")
                look += f' rtl="{each.leftward:d}"' + f' algn="{"r" if each.leftward else "l"}"' * (side in ("l", "r"))
            elif each.leftward:
                look += ' rtl="1"'
            size = self.size(each) if each.kind == "code" else 0
            body.append(
                element(
                    f"<a:p><a:pPr{look}>{bullet}</a:pPr>{runs(self._dressed(each), languages, shape.part, size)}</a:p>"
                )
            )

    def _dressed(self, paragraph: Paragraph) -> Paragraph:
        bold, italic, code = (
            paragraph.kind == "heading" and not self.is_title,
            paragraph.kind == "quote",
            paragraph.kind == "code",
        )
        spans = [
            replace(each, bold=each.bold or bold, italic=each.italic or italic, code=each.code or code)
            for each in paragraph.spans
        ]
        return replace(paragraph, spans=spans)

    def _level(self, paragraph: Paragraph) -> int:
        return 1 if self.is_title else max(1, paragraph.level)

    def _indent(self, paragraph: Paragraph) -> float:
        if self.is_title or not paragraph.level:
            return 24 * (paragraph.kind == "quote")
        given = max(20 * paragraph.level, int(self.given(paragraph.level, "", "marL", "0")) / POINT)
        return given + {"number": max(0, self._number_room(paragraph) - 20), "task": -20}.get(paragraph.kind, 0)

    def _number_room(self, paragraph: Paragraph) -> float:
        return self.size(paragraph) * (1.5 + 0.6 * max(0, len(str(paragraph.number)) - 2))

    def _measure(self, paragraph: Paragraph, width: float, scale: float) -> tuple[list[int], float, float]:
        """Return where the paragraph's lines start, the height of each, and the space around it."""
        level, size = self._level(paragraph), self.size(paragraph) * scale
        room = width - self.inset("l") - self.inset("r") - self._indent(paragraph)
        stretch = self._caution * (1.25 if self.given(level, "/defRPr", "cap") == "all" else 1)
        # The fonts of other scripts have taller lines.
        single = size * (1.25 if max(paragraph.text, default="") < "\u0590" else 1.45) * self._caution

        def spacing(name: str, usual: float) -> float:
            if points := self.given(level, f"/{name}/spcPts", "val"):
                return int(points) / 100
            share = self.given(level, f"/{name}/spcPct", "val")
            return single * int(share) / 100_000 if share.isdecimal() else usual

        starts = line_starts(self._dressed(paragraph), room / size / stretch)
        return starts, spacing("lnSpc", single), spacing("spcBef", 0) + spacing("spcAft", 0)

    def list_style(self) -> Element:
        """Return what makes a plain text box look like this placeholder."""
        style = element("<a:lstStyle/>")
        for number in range(1, 10):
            if (level := self._styles[-1].find(f"{{*}}lvl{number}pPr")) is not None:
                style.append(level := deepcopy(level))
                level[:] = [each for each in level if tag_of(each) != "buBlip"]
                for letters in level.findall("{*}defRPr"):
                    letters.set("sz", self.given(number, "/defRPr", "sz", "1800"))
        return style


def runs(paragraph: Paragraph, languages: Languages, part: Any, size: float = 0, colour: str = "") -> str:
    written, sized = "", f' sz="{max(100, round(100 * size))}"' * bool(size)
    for index, text, script, _ in languages.pieces([each.text for each in paragraph.spans], paragraph.leftward):
        look = _look(paragraph.spans[index], script, languages, part, sized, colour)
        written += f"<a:br>{look}</a:br>".join(
            f"<a:r>{look}<a:t>{escape(line)}</a:t></a:r>" * bool(line) for line in text.split("\n")
        )
    return written or f"<a:endParaRPr{sized}/>"


def _look(span: Span, script: Script, languages: Languages, part: Any, sized: str, colour: str) -> str:
    marks = ' b="1"' * span.bold + ' i="1"' * span.italic + ' strike="sngStrike"' * span.struck
    inside = colour + '<a:latin typeface="Consolas"/>' * span.code
    if script.slot != "latin" and script != languages.usual.get(script.slot):
        inside += f'<a:{"cs" if script.slot == "bidi" else "ea"} typeface="{languages.font(script)}"/>'
    if span.link and not span.link.startswith("#"):
        inside += f'<a:hlinkClick r:id="{part.relate_to(span.link, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)}"/>'
    return f'<a:rPr lang="{script.language}"{sized}{marks}>{inside}</a:rPr>'
