"""This module lays out each topic on as many slides as it needs."""

import contextlib
import io
from copy import deepcopy
from dataclasses import replace
from itertools import groupby
from typing import Any

import pptx
from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.util import Pt

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.writing.blocks import Chart, Paragraph, Picture, Source, Span, Table
from desktop_agent.documents.edit.writing.figures import Loaded, chart_data, dress
from desktop_agent.documents.edit.writing.languages import Languages
from desktop_agent.documents.edit.writing.templates import as_document, start_afresh
from .design import Box, element, plain_deck
from .layouts import Layout, clear, layouts_of
from .outline import Topic, topics_of
from .tables import SlideTable
from .text import Frame, kind_of, runs

MOST_SLIDES = 500
# In points.
_LEAST_TEXT, _LEAST_TITLE, _CONTINUED_TEXT, _GAP = 18, 14, 20, 14
_CAUTIONS = (1, 1.15, 1.35)


def write_deck(
    source: Source, languages: Languages, pictures: dict[str, Loaded], template: bytes, shown: str
) -> "DeckWriter":
    """Write the deck, again with more room to spare if its real fonts turn out wider than was estimated."""
    for caution in _CAUTIONS:
        writer = DeckWriter(source, languages, pictures, template, shown, caution)
        if not (tight := writer.overfull()):
            return writer
    writer.notes.append(f"The text may not fit on slide {', '.join(map(str, tight))}.")
    return writer


class DeckWriter:
    def __init__(
        self,
        source: Source,
        languages: Languages,
        pictures: dict[str, Loaded],
        template: bytes,
        shown: str,
        caution: float,
    ) -> None:
        self._source, self._languages, self._pictures, self._caution = source, languages, pictures, caution
        self.notes: list[str] = []
        self.continued: list[str] = []
        self._deck: Any = (
            pptx.Presentation(as_document(template, shown, "presentation"))
            if template
            else plain_deck(languages, source.leftward)
        )
        # A layout's footer is only a sample if none of the template's slides shows one.
        footers = [each.element.xpath("//p:sp[.//p:ph[@type='ftr']]//a:t") for each in self._deck.slides]
        self._margins = ["sldNum", *["ftr"] * (not footers or any(footers) or "footer" in source.settings)]
        self._place = self._first = clear(self._deck, shown, self.notes)
        self._layouts = layouts_of(self._deck, shown, caution)
        # By the slide's index and the shape's id, the scale that its text was given.
        self._scales: dict[tuple[int, int], float] = {}
        self._slide: Any = None
        self._topic, self._topic_start = Topic(None), 0
        for topic in topics_of(source):
            self._write(topic)
        start_afresh(self._deck, source, languages)
        self._deck.save(written := io.BytesIO())
        self.content, self.slides = written.getvalue(), len(self._deck.slides)

    def overfull(self) -> list[int]:
        """Return the new slides whose text does not fit when it is laid out with real fonts."""
        frames: Any = ()
        # The estimate stands for a template that the library cannot lay out, and where there is no such library.
        with contextlib.suppress(Exception):
            import rpptx

            frames = rpptx.Presentation.from_bytes(self.content).text_layout()
        ours = [(each, self._scales.get((each.slide_index, each.shape_id))) for each in frames]
        return sorted(
            {
                each.slide_index + 1
                for each, scale in ours
                if scale and (each.overflow or each.font_scale < scale - 0.01)
            }
        )

    def _write(self, topic: Topic) -> None:
        self._topic, self._topic_start = topic, self._place
        texts = [block for block in topic.blocks if isinstance(block, Paragraph)]
        figures = [block for block in topic.blocks if isinstance(block, Picture | Chart)]
        flow = [block for block in topic.blocks if isinstance(block, Paragraph | Table)]
        if topic.kind != "content":
            layout = self._layouts[topic.kind]
            self._new_slide(layout)
            if texts and layout.bodies and (scale := layout.bodies[0].scale_to_fit(texts, layout.bodies[0].box, 10)):
                self._text(layout.bodies[0], texts, scale)
                flow = []
        elif figures and texts and flow == texts:
            flow = [*self._beside(texts, figures.pop(0))]
        elif not topic.blocks:
            self._new_slide(self._layouts["content"])
        self._flow(flow)
        while figures:
            some = figures[: 2 if len(figures) == 4 or any(isinstance(each, Chart) for each in figures[:3]) else 3]
            frame = self._new_slide(self._layouts["content"]).bodies[0]
            left, top, width, height = frame.box
            each_width = (width + _GAP) / len(some)
            for index, figure in enumerate(reversed(some) if self._source.leftward else some):
                self._figure(figure, (left + index * each_width, top, each_width - _GAP, height), frame)
            del figures[: len(some)]
        for index in range(self._topic_start, self._place):
            for shape in list(self._deck.slides[index].placeholders):
                if shape.has_text_frame and not shape.text_frame.text:
                    shape.element.getparent().remove(shape.element)
        if topic.title and self._place - self._topic_start > 1:
            self.continued.append(topic.title.text)

    def _beside(self, texts: list[Paragraph], figure: Picture | Chart) -> list[Paragraph]:
        """Put text and a figure side by side, and return the text that has to go on."""
        layout = self._new_slide(self._layouts.get("pair", self._layouts["content"]))
        if "pair" in self._layouts:
            halves = [(each.box, each) for each in layout.bodies]
        else:
            left, top, width, height = (frame := layout.bodies[0]).box
            halves = [((left + at * (width / 2 + _GAP), top, width / 2 - _GAP, height), frame) for at in (0, 1)]
        (box, frame), (other, beside) = sorted(halves, key=lambda half: half[0][0], reverse=self._source.leftward)
        scale = frame.scale_to_fit(texts, box, _LEAST_TEXT) or min(1, _CONTINUED_TEXT / frame.size())
        now, rest = frame.split(texts, box, scale)
        self._text(frame, now, scale, box)
        self._figure(figure, other, beside, at_top=True)
        return rest

    def _flow(self, blocks: list[Paragraph | Table]) -> None:
        """Stack text and tables, at the largest size at which they share one slide, or else over several."""
        layout = self._layouts["content"]
        frame, (left, top, width, height) = layout.bodies[0], layout.bodies[0].box
        groups: list[list[Paragraph] | Table] = []
        for is_text, same in groupby(blocks, lambda block: isinstance(block, Paragraph)):
            found: list[Any] = [*same]
            groups += [found] if is_text else found
        scale, letters = self._sizes(groups, frame)
        used = height
        for number, group in enumerate(groups):
            if isinstance(group, Table):
                table = SlideTable(group, width, letters, self._caution)
                room = height - used if table.height(table.body[:3]) <= height - used else 0
                for index, rows in enumerate(table.pages(room or height, height)):
                    if index or not room:
                        self._new_slide(layout)
                        used = 0
                    self._take_place(
                        table.draw(self._slide, rows, left, top + used, self._languages), frame, len(groups) == 1
                    )
                    used += table.height(rows) + _GAP
                continue
            while group:
                if frame.height(group, width, scale) > height - used:
                    self._new_slide(layout)
                    used = 0
                now, group = frame.split(group, (left, top, width, height - used), scale)
                # The last text has all the room that is left, so that the user can add to it.
                needed = height - used if group or number == len(groups) - 1 else frame.height(now, width, scale)
                self._text(frame, now, scale, (left, top + used, width, needed))
                used += needed + _GAP / 2

    def _sizes(self, groups: list[list[Paragraph] | Table], frame: Frame) -> tuple[float, float]:
        """Return the scale of text and the size of tables' letters."""
        _, _, width, height = frame.box
        size = frame.size()
        # Beside a table, text at full size would drown it.
        largest = min(size, _CONTINUED_TEXT) if any(isinstance(each, Table) for each in groups) else size
        for share, letters in ((1, 18), (0.92, 16), (0.84, 14), (0, 14), (0, 12)):
            scale = int(100 * min(size, max(_LEAST_TEXT, largest * share)) / size) / 100
            tables = [SlideTable(each, width, letters, self._caution) for each in groups if isinstance(each, Table)]
            needed = sum(frame.height(each, width, scale) + _GAP / 2 for each in groups if isinstance(each, list))
            if needed + sum(each.height(each.body) + _GAP for each in tables) - _GAP / 2 <= height:
                return scale, letters
        is_tall = any(each.height([row]) > height / 2 for each in tables for row in each.body)
        return int(100 * min(1, _CONTINUED_TEXT / size)) / 100, 11 if is_tall else 14

    def _new_slide(self, layout: Layout) -> Layout:
        if self._place - self._first >= MOST_SLIDES:
            raise ToolError(f"A deck can have {MOST_SLIDES} slides. Split it, or write a .docx.", code="too_large")
        self._slide = self._deck.slides.add_slide(layout.sheet)
        listing, more = self._deck.slides._sldIdLst, self._place - self._topic_start
        listing.insert(self._place, listing[-1])
        self._place += 1
        if title := self._topic.title:
            if any(span.picture for span in title.spans):
                raise ToolError("A slide's heading cannot hold a picture. Put it on a line of its own.")
            # A number needs no translating.
            title = replace(title, spans=[*title.spans, Span(f" ({more + 1})")]) if more else title
            if not (scale := layout.title.scale_to_fit([title], layout.title.box, _LEAST_TITLE)):
                if len(title.text) > 60:
                    raise ToolError(f"The heading {title.text[:60]!r}… is too long for a slide's title. Shorten it.")
                scale = min(1, _LEAST_TITLE / layout.title.size())
            self._text(layout.title, [title], scale)
        for each in layout.sheet.placeholders:
            if kind_of(each) in self._margins and each.has_text_frame:
                self._margin(each)
        if self._topic.notes and not more:
            self._speaker_notes()
        return layout

    def _margin(self, placeholder: Any) -> None:
        """Show the layout's slide number or footer, which a slide has only if it says so."""
        key, footer = (
            1 + max(shape.shape_id for shape in (*self._slide.shapes, placeholder)),
            self._source.settings.get("footer"),
        )
        shape = element(
            f'<p:sp><p:nvSpPr><p:cNvPr id="{key}" name="{kind_of(placeholder)}"/>'
            '<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>'
            "<p:nvPr/></p:nvSpPr><p:spPr/><p:txBody><a:bodyPr/><a:lstStyle/></p:txBody></p:sp>"
        )
        shape[0][2].append(deepcopy(placeholder.element.ph))
        if kind_of(placeholder) == "ftr" and footer:
            shape[2].append(
                element(f"<a:p>{runs(self._source.plain('text', footer), self._languages, self._slide.part)}</a:p>")
            )
        else:
            shape[2].extend(map(deepcopy, placeholder.element.txBody.p_lst))
        for link in shape.xpath(".//*[@r:id]"):
            link.getparent().remove(link)
        for number in shape.xpath(".//a:fld[@type='slidenum']/a:t"):
            number.text = str(self._place)
        self._slide.shapes._spTree.append(shape)

    def _speaker_notes(self) -> None:
        page = self._slide.notes_slide
        if page.notes_text_frame is None:
            key = page.shapes._next_shape_id
            page.shapes._spTree.add_placeholder(key, "Notes", PP_PLACEHOLDER.BODY, "horz", "full", key)
        body = page.notes_text_frame._txBody
        for old in body.p_lst:
            body.remove(old)
        for each in self._topic.notes:
            mark = {"bullet": "• ", "number": f"{each.number}. "}.get(each.kind, "")
            text = runs(replace(each, spans=[Span(mark), *each.spans]), self._languages, page.part)
            side = '<a:pPr algn="r" rtl="1"/>' * each.leftward
            body.append(element(f"<a:p>{side}{text}</a:p>"))
        # python-pptx links to the notes master without listing it.
        if not self._deck.element.xpath("p:notesMasterIdLst"):
            key = self._deck.part.relate_to(self._deck.notes_master.part, RELATIONSHIP_TYPE.NOTES_MASTER)
            self._deck.element.insert(
                1, element(f'<p:notesMasterIdLst><p:notesMasterId r:id="{key}"/></p:notesMasterIdLst>')
            )

    def _text(self, frame: Frame, paragraphs: list[Paragraph], scale: float, box: Box | None = None) -> None:
        if (shape := self._vacant(frame)) is None:
            shape = self._slide.shapes.add_textbox(*map(Pt, box or frame.box))
            text = shape.text_frame
            text.word_wrap, text.margin_left, text.margin_right = True, Pt(frame.inset("l")), Pt(frame.inset("r"))
            text.margin_top, text.margin_bottom = Pt(frame.inset("t")), Pt(frame.inset("b"))
            text._txBody[1:] = [frame.list_style()]
        elif box and box != frame.box:
            shape.left, shape.top, shape.width, shape.height = map(Pt, box)
        frame.write(shape, paragraphs, scale, self._languages)
        self._scales[self._place - 1, shape.shape_id] = scale

    def _vacant(self, frame: Frame) -> Any:
        """Return the slide's placeholder for the frame, or None if something has it already."""
        wanted = frame.placeholder.element.ph
        for each in self._slide.placeholders:
            is_it = each.element.ph_idx == wanted.idx and kind_of(each) == kind_of(frame.placeholder)
            if is_it and each.has_text_frame and not each.text_frame.text:
                return each
        return None

    def _take_place(self, shape: Any, frame: Frame, may: bool = True) -> None:
        """Make a table, a chart or a picture the content of its placeholder, as dropping it there would."""
        if may and kind_of(frame.placeholder) == "obj" and (vacant := self._vacant(frame)) is not None:
            shape.element.xpath("*/p:nvPr")[0].insert(0, vacant.element.ph)
            vacant.element.getparent().replace(vacant.element, shape.element)

    def _figure(self, figure: Picture | Chart, box: Box, frame: Frame, at_top: bool = False) -> None:
        left, top, width, height = box
        caption, small = self._source.plain("caption", figure.caption), min(1, 14 / frame.size())
        below = frame.height([caption], width, small) if figure.caption else 0
        if below > height / 2:
            raise ToolError(f"The caption {figure.caption[:60]!r}… is too long for a slide. Shorten it.")
        if isinstance(figure, Chart):
            (kind, data), high = chart_data(figure), height - below
            shape = self._slide.shapes.add_chart(kind, Pt(left), Pt(top), Pt(width), Pt(high), data)
            dress(shape.chart, figure, 14)
            description = ", ".join(cell.text for cell in figure.table.rows[0])
        else:
            file, description = self._pictures[figure.name], figure.description
            wide, high = file.size(figure, width, height - below, most_zoom=3)
            top += _GAP / 2 * (high + below + _GAP < height) if at_top else (height - below - high) / 2
            place = map(Pt, (left + (width - wide) / 2, top, wide, high))
            shape = self._slide.shapes.add_picture(io.BytesIO(file.content), *place)
        shape.element.xpath("*/p:cNvPr")[0].set("descr", description)
        self._take_place(shape, frame)
        if figure.caption:
            label = self._slide.shapes.add_textbox(Pt(left), Pt(top + high), Pt(width), Pt(below))
            label.text_frame.word_wrap = True
            text = runs(caption, self._languages, self._slide.part, frame.size() * small)
            label.text_frame._txBody[2:] = [element(f'<a:p><a:pPr algn="ctr" rtl="{caption.leftward:d}"/>{text}</a:p>')]
