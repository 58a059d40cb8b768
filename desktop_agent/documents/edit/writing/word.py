"""This module writes blocks as a Word document."""

import io
import re
from copy import deepcopy
from itertools import count, pairwise
from typing import Any
from urllib.parse import unquote
from xml.sax.saxutils import escape, quoteattr

import docx
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.part import Part
from docx.oxml.ns import qn
from docx.shared import Pt, Twips
from lxml import etree

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.package import Element
from .blocks import Block, Break, Chart, Paragraph, Picture, Source, Span, Table
from .figures import Loaded, chart_data, dress
from .languages import Languages, Script, paper_size
from .measuring import fitted_columns
from .templates import CONTENT, as_document, drop_links, start_afresh, theme, unfilled
from .word_styles import INDENT, Styles, element, plain_styles, size, start

_STYLES = {
    "title": "Title",
    "subtitle": "Subtitle",
    "quote": "Quote",
    "code": "Code Block",
    "task": "Task",
    "caption": "caption",
}
_LISTS = {"bullet": "List Bullet", "number": "List Number", "text": "List Continue"}
_PLACED = {
    "image",
    "hyperlink",
    "chart",
    "oleObject",
    "package",
    "control",
    "aFChunk",
    "header",
    "footer",
    "subDocument",
}
_PLACED |= {"diagramData", "diagramLayout", "diagramQuickStyle", "diagramColors", "diagramDrawing", "hdphoto", "video"}
_REMARKS = {"comments", "commentsExtended", "commentsIds", "commentsExtensible", "people"}
_AFTER_COMPAT = (
    "docVars",
    "rsids",
    "mathPr",
    "attachedSchema",
    "themeFontLang",
    "clrSchemeMapping",
    "doNotIncludeSubdocsInStats",
    "doNotAutoCompressPictures",
    "shapeDefaults",
    "decimalSymbol",
    "listSeparator",
)
_MOST_ROWS_KEPT_TOGETHER = 8


class WordWriter:
    def __init__(
        self, source: Source, languages: Languages, pictures: dict[str, Loaded], template: bytes, shown: str
    ) -> None:
        self._source, self._languages, self._pictures, self._has_template = source, languages, pictures, bool(template)
        self.notes: list[str] = []
        # The library's types stop at its XML, which nearly everything here needs.
        self._document: Any = docx.Document(as_document(template, shown, "document") if template else None)
        self._body = self._document.element.body
        self._body.get_or_add_sectPr()
        if not template:
            self._make_plain()
        self._spot = self._clear(shown)
        self._styles = Styles(self._document)
        self._has_gaps = self._styles.sets_paragraphs_apart()
        self._width, self._height = self._room()
        taken = self._body.xpath("//wp:docPr/@id | //w:bookmarkStart/@w:id")
        self._ids = count(
            1000 + max((int(each) for each in taken if each.isdecimal() and int(each) < 2**30), default=0)
        )
        self._wanted = {
            _slug(span.link[1:]) for each in source.paragraphs() for span in each.spans if span.link[:1] == "#"
        }
        headings = (_slug(each.text) for each in source.paragraphs() if each.kind in ("title", "heading"))
        self._anchors = {slug: f"_Heading{next(self._ids)}" for slug in headings if slug in self._wanted}

    def content(self) -> bytes:
        blocks: list[Block | None] = [*self._source.blocks, None]
        starts_page, previous = False, None
        for block, following in pairwise(blocks):
            if block == Break("page"):
                starts_page = previous is not None
            elif block:
                self._block(block, previous, following, starts_page)
                starts_page, previous = False, block
        # A cell or a document cannot end with a table, and a section's set-up must stay.
        if not isinstance(previous, Table) and not self._spot.xpath("w:pPr/w:sectPr | .//w:drawing | .//w:pict"):
            self._spot.getparent().remove(self._spot)
        self._margins()
        self._settle()
        self._document.save(written := io.BytesIO())
        return written.getvalue()

    def _make_plain(self) -> None:
        part, section = self._document.part, self._document.sections[0]
        drop_links(part.rels, {"customXml", "numbering", "webSettings", "fontTable"})
        part.part_related_by(RELATIONSHIP_TYPE.THEME)._blob = theme(self._languages)
        self._document.styles.element[:] = plain_styles(self._languages)
        self._document.settings.element[:] = []
        self._body.sectPr[:] = []
        width, height = paper_size(self._source.settings.get("paper", ""))
        section.page_width, section.page_height, section.orientation = Twips(width), Twips(height), int(width > height)
        section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Pt(68)
        section.header_distance, section.footer_distance, section.gutter = Pt(34), Pt(34), 0
        if self._source.leftward:
            self._body.sectPr.append(element("<w:bidi/>"))

    def _clear(self, shown: str) -> Element:
        """Return an empty paragraph that marks where the content goes, in place of the placeholder or the sample."""
        if spots := [each for each in self._body.iter(qn("w:p")) if CONTENT.search(_own_text(each))]:
            if (
                len(spots) > 1
                or not CONTENT.fullmatch(_own_text(spots[0]).strip())
                or spots[0].xpath("ancestor::w:txbxContent")
            ):
                raise ToolError(
                    f"{shown} must have {{{{content}}}} once, as a paragraph of its own and not in a text box."
                )
            for text in spots[0].xpath(".//w:t[not(ancestor::w:txbxContent)]"):
                text.text = ""
            for sign in spots[0].xpath(
                "ancestor::w:sdt/w:sdtPr/*[self::w:showingPlcHdr or self::w:dataBinding or self::w:text]"
            ):
                sign.getparent().remove(sign)
            self.notes += unfilled([_own_text(each) for each in self._body.iter(qn("w:p"))])
            return spots[0]
        last = self._body.sectPr
        # A section without a header of its own has that of the one before.
        for link in reversed(
            self._body.xpath(".//w:pPr/w:sectPr/*[self::w:headerReference or self::w:footerReference]")
        ):
            if not any(each.tag == link.tag and each.get(qn("w:type")) == link.get(qn("w:type")) for each in last):
                last.insert(0, deepcopy(link))
        # A picture above all of the text is a letterhead.
        logos = []
        for each in self._body.xpath("*[1][self::w:p][.//w:drawing//a:blip or .//w:pict/*/*[@r:id]]"):
            if runs := each.xpath("w:r[.//a:blip or w:pict][not(.//w:t)]"):
                each[:] = [*each.xpath("w:pPr[not(w:sectPr or w:numPr)]"), *runs]
                logos.append(each)
        self._body[:] = [*logos, spot := element("<w:p/>"), last]
        drop_links(self._document.part.rels, _REMARKS)
        for link in self._document.part.rels.values():
            if link.reltype in (RELATIONSHIP_TYPE.FOOTNOTES, RELATIONSHIP_TYPE.ENDNOTES):
                notes = docx.oxml.parse_xml(link.target_part.blob)
                notes[:] = [each for each in notes if each.get(qn("w:type"), "normal") != "normal"]
                link.target_part._blob = etree.tostring(notes, xml_declaration=True, encoding="UTF-8", standalone=True)
                drop_links(link.target_part.rels, _PLACED, notes)
        return spot

    def _room(self) -> tuple[float, float]:
        """Return the width and height that text has, in points."""
        section = self._spot.xpath("(w:pPr/w:sectPr | following::w:sectPr[not(parent::w:sectPrChange)])[1]")[0]

        def points(path: str, usual: float, within: Element = section) -> float:
            found = "".join(within.xpath(path)[:1]).lstrip("-")
            return float(found) / 20 if re.fullmatch(r"[\d.]+", found) else usual

        width = points("w:pgSz/@w:w", 612) - points("w:pgMar/@w:left", 72) - points("w:pgMar/@w:right", 72)
        height = points("w:pgSz/@w:h", 792) - points("w:pgMar/@w:top", 72) - points("w:pgMar/@w:bottom", 72)
        columns = max(1, round(20 * points("w:cols/@w:num", 0)))
        width = (width - points("w:pgMar/@w:gutter", 0) - (columns - 1) * points("w:cols/@w:space", 36)) / columns
        cell = points("ancestor::w:tc[1]/w:tcPr/w:tcW[@w:type='dxa']/@w:w", width + 11, self._spot) - 11
        return max(72, min(width, cell)), max(144, height)

    def _block(self, block: Block, previous: Block | None, following: Block | None, starts_page: bool) -> None:
        flow = "<w:pageBreakBefore/>" * starts_page
        match block:
            case Paragraph():
                leads_in = block.text.endswith((":", "：")) and following is not None
                gap = ' w:before="240"' * (isinstance(previous, Table) and block.kind != "heading")
                is_crowded = block.kind == "text" and not self._has_gaps
                gap += ' w:after="180"' * (is_crowded or _ends_list(block, following))
                self._put(self._paragraph(block, "<w:keepNext/>" * leads_in + flow, f"<w:spacing{gap}/>" * bool(gap)))
            case Table():
                # Word joins tables that touch.
                if starts_page or isinstance(previous, Table):
                    self._put(f'<w:p><w:pPr>{flow}<w:spacing w:after="0"/></w:pPr></w:p>')
                self._put(self._table(block))
            case Break():
                self._put(f"<w:p><w:pPr>{self._style('Divider')}{flow}</w:pPr></w:p>")
            case _:
                caption = block.caption
                drawing = self._picture(block, self._width) if isinstance(block, Picture) else self._chart(block)
                side = "<w:bidi/>" * self._source.leftward + '<w:spacing w:before="280"/>' * isinstance(previous, Table)
                side += '<w:jc w:val="center"/>' if caption else '<w:jc w:val="start"/>' * self._source.leftward
                look = self._style("Figure") + "<w:keepNext/>" * bool(caption) + flow + side
                self._put(f"<w:p><w:pPr>{look}</w:pPr>{drawing}</w:p>")
                if caption:
                    self._put(self._paragraph(self._source.plain("caption", caption)))

    def _put(self, xml: str) -> None:
        self._spot.addprevious(element(xml))

    def _style(self, name: str) -> str:
        return f"<w:pStyle w:val={quoteattr(self._styles.id_of(name))}/>" if name else ""

    def _direction(self, leftward: bool) -> str:
        return (
            "<w:bidi/>" if leftward else '<w:bidi w:val="0"/>' * ("bidi" in self._languages.usual or self._has_template)
        )

    def _paragraph(self, paragraph: Paragraph, flow: str = "", spacing: str = "") -> str:
        kind, level, numbering, indent = paragraph.kind, paragraph.level, "", ""
        name = f"heading {level}" if kind == "heading" else _STYLES.get(kind, "")
        if kind in _LISTS and level:
            name = _LISTS[kind] + f" {min(level, 5)}" * (level > 1)
            numbering = "" if kind == "text" else self._styles.numbering(paragraph, name)
        elif kind == "task":
            indent = f'<w:ind w:{start(paragraph.leftward)}="{INDENT * level + 40}" w:hanging="280"/>'
        elif kind in ("quote", "code") and level:
            indent = f'<w:ind w:left="{INDENT * level + 230}"/>'
        runs = self._runs(paragraph, self._width)
        if kind in ("title", "heading") and (slug := _slug(paragraph.text)) in self._wanted:
            self._wanted.remove(slug)
            key = next(self._ids)
            runs = f'<w:bookmarkStart w:id="{key}" w:name="{self._anchors[slug]}"/>{runs}<w:bookmarkEnd w:id="{key}"/>'
        look = f"{self._style(name)}{flow}{numbering}{self._direction(paragraph.leftward)}{spacing}{indent}"
        look += '<w:jc w:val="start"/>' * (paragraph.leftward and self._styles.is_ragged(name))
        return f"<w:p><w:pPr>{look}</w:pPr>{runs}</w:p>"

    def _runs(self, paragraph: Paragraph, room: float, sized: str = "") -> str:
        runs = [""] * len(paragraph.spans)
        for index, text, script, leftward in self._languages.pieces(
            [each.text for each in paragraph.spans], paragraph.leftward
        ):
            span = paragraph.spans[index]
            if span.picture:
                runs[index] = self._picture(span.picture, room)
            elif text:
                inside = escape(text).replace("\n", '</w:t><w:br/><w:t xml:space="preserve">')
                inside = inside.replace("\t", '</w:t><w:tab/><w:t xml:space="preserve">')
                runs[index] += (
                    f'<w:r>{self._look(span, script, leftward, sized)}<w:t xml:space="preserve">{inside}</w:t></w:r>'
                )
        return "".join(self._linked(run, span.link) for run, span in zip(runs, paragraph.spans, strict=True))

    def _look(self, span: Span, script: Script, leftward: bool, sized: str) -> str:
        is_link = span.link and (span.link[0] != "#" or _slug(span.link[1:]) in self._anchors)
        name, is_latin = "Hyperlink" if is_link else "HTML Code" if span.code else "", script.slot == "latin"
        look = f"<w:rStyle w:val={quoteattr(self._styles.id_of(name))}/>" if name else ""
        if not is_latin and not self._has_template and script != self._languages.usual.get(script.slot):
            look += f'<w:rFonts w:{script.slot.replace("bidi", "cs")}="{self._languages.font(script)}"/>'
        look += "<w:b/><w:bCs/>" * span.bold + "<w:i/><w:iCs/>" * span.italic + "<w:strike/>" * span.struck + sized
        look += "<w:rtl/>" if leftward else "<w:cs/>" * (script.slot == "bidi")
        if not is_latin or self._has_template:
            look += f'<w:lang w:{"val" if is_latin else script.slot}="{script.language}"/>'
        return f"<w:rPr>{look}</w:rPr>" * bool(look)

    def _linked(self, runs: str, link: str) -> str:
        if link.startswith("#"):
            anchor = self._anchors.get(_slug(link[1:]))
            return f'<w:hyperlink w:anchor="{anchor}">{runs}</w:hyperlink>' if anchor else runs
        key = link and self._document.part.relate_to(link, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
        return f'<w:hyperlink r:id="{key}">{runs}</w:hyperlink>' if key else runs

    def _table(self, table: Table) -> str:
        points, letters = fitted_columns(table, self._width, (10, 9, 8, 7), 11)
        widths, rows = [int(20 * each) for each in points], []
        if min(points) < 11 + 2 * letters and letters == 7:
            self.notes.append(f"A table of {len(widths)} columns is too wide for the page, so its words break.")
        for number, row in enumerate(table.rows):
            is_header, left = table.has_header and not number, len(table.rows) - 1 - number
            stays = left and (len(table.rows) <= _MOST_ROWS_KEPT_TOGETHER or left == 1 or not number)
            style = self._style("Table Heading" if is_header else "Table Text") + "<w:keepNext/>" * bool(stays)
            cells = ""
            for cell, width, alignment in zip(row, widths, table.alignments, strict=True):
                is_right = alignment == "right" or table.leftward
                # A paragraph that runs leftward starts on the right.
                side = "center" if alignment == "center" else "right" if is_right != cell.leftward else ""
                side = {"": "start", "right": "end"}.get(side, side) if cell.leftward else side
                look = style + self._direction(cell.leftward) + f'<w:jc w:val="{side}"/>' * bool(side)
                runs = self._runs(cell, width / 20 - 11, size(letters) * (letters < 10))
                cells += f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/></w:tcPr>'
                cells += f"<w:p><w:pPr>{look}</w:pPr>{runs}</w:p></w:tc>"
            # A row that may be taller than a page has to split, or Word cuts it off.
            is_tall = any(
                len(cell.text) * 0.7 * letters**2 / max(1, each - 11) + 13 * cell.text.count("\n") > self._height / 2
                for cell, each in zip(row, points, strict=True)
            )
            rows.append(
                f"<w:tr><w:trPr>{'<w:cantSplit/>' * (not is_tall)}{'<w:tblHeader/>' * is_header}</w:trPr>{cells}</w:tr>"
            )
        first, last = int(table.has_header), int(table.has_total)
        grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
        return (
            f'<w:tbl><w:tblPr><w:tblStyle w:val="{self._styles.id_of("Report Table")}"/>'
            f"{'<w:bidiVisual/>' * table.leftward}"
            f'<w:tblW w:w="{sum(widths)}" w:type="dxa"/><w:tblLayout w:type="fixed"/>'
            f'<w:tblLook w:val="{0x600 + 0x20 * first + 0x40 * last:04X}" w:firstRow="{first}" w:lastRow="{last}" '
            f'w:noHBand="1" w:noVBand="1"/></w:tblPr><w:tblGrid>{grid}</w:tblGrid>{"".join(rows)}</w:tbl>'
        )

    def _picture(self, picture: Picture, room: float) -> str:
        file = self._pictures[picture.name]
        width, height = file.size(picture, room, self._height * 0.8)
        inline = self._document.part.new_pic_inline(io.BytesIO(file.content), Pt(width), Pt(height))
        return self._drawing(etree.tostring(inline.graphic, encoding="unicode"), width, height, picture.description)

    def _chart(self, chart: Chart) -> str:
        from pptx.chart import chart as charts
        from pptx.oxml import parse_xml

        library: Any = charts
        (kind, data), package = chart_data(chart), self._document.part.package
        space: Any = parse_xml(data.xml_bytes(kind))
        dress(library.Chart(space, None), chart, 10)
        part = Part(package.next_partname("/word/charts/chart%d.xml"), CONTENT_TYPE.DML_CHART, b"", package)
        book = Part(
            package.next_partname("/word/embeddings/Chart%d.xlsx"), CONTENT_TYPE.SML_SHEET, data.xlsx_blob, package
        )
        space.get_or_add_externalData().rId = part.relate_to(book, RELATIONSHIP_TYPE.PACKAGE)
        part._blob = etree.tostring(space, xml_declaration=True, encoding="UTF-8", standalone=True)
        key = self._document.part.relate_to(part, RELATIONSHIP_TYPE.CHART)
        graphic = (
            f'<a:graphic><a:graphicData uri="{space.nsmap["c"]}"><c:chart r:id="{key}"/></a:graphicData></a:graphic>'
        )
        names = ", ".join(cell.text for cell in chart.table.rows[0])
        return self._drawing(graphic, self._width, min(self._width / 2, self._height / 2), names)

    def _drawing(self, graphic: str, width: float, height: float, description: str) -> str:
        key = next(self._ids)
        return (
            '<w:r><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0">'
            f'<wp:extent cx="{Pt(width)}" cy="{Pt(height)}"/><wp:docPr id="{key}" name="Figure {key}" '
            f"descr={quoteattr(description)}/>{graphic}</wp:inline></w:drawing></w:r>"
        )

    def _margins(self) -> None:
        """Write the header, the footer and the page numbers. A template has its own."""
        settings, section = self._source.settings, self._document.sections[-1]
        if self._has_template:
            if unused := [key for key in ("paper", "header", "footer") if key in settings]:
                self.notes.append(
                    f"The template's page set-up is kept, so the {' and '.join(unused)} given is not used."
                )
            return
        marks = [f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end")]
        number = f"{marks[0]}<w:r><w:instrText>PAGE</w:instrText></w:r>{marks[1]}<w:r><w:t>2</w:t></w:r>{marks[2]}"
        # The first page has no number, so a letter of one page has none.
        section.different_first_page_header_footer = True
        places = [("footer", section.footer, number), ("footer", section.first_page_footer, "")]
        places += [("header", each, "") for each in (section.header, section.first_page_header) if "header" in settings]
        for name, place, page in places:
            text = self._source.plain("text", settings.get(name, ""))
            runs = (
                self._runs(text, 0)
                + '<w:r><w:t xml:space="preserve">  ·  </w:t></w:r>' * bool(page and text.text)
                + page
            )
            look = (
                self._style(name)
                + self._direction(text.leftward)
                + f'<w:jc w:val="{"center" if name == "footer" else start(text.leftward)}"/>'
            )
            place._element[:] = [element(f"<w:p><w:pPr>{look}</w:pPr>{runs}</w:p>")]

    def _settle(self) -> None:
        """Leave Compatibility Mode, and cut the ties to whatever the template was attached to."""
        settings = self._document.settings.element
        ties = (
            "w:attachedTemplate | w:mailMerge | w:docVars | w:writeProtection | w:compat/*[@w:name='compatibilityMode']"
        )
        for each in settings.xpath(ties):
            each.getparent().remove(each)
        drop_links(
            self._document.part._settings_part.rels,
            {"attachedTemplate", "mailMergeSource", "recipientData", "mailMergeHeaderSource"},
        )
        if (compat := settings.find(qn("w:compat"))) is None:
            later = (index for index, each in enumerate(settings) if etree.QName(each).localname in _AFTER_COMPAT)
            settings.insert(next(later, len(settings)), compat := element("<w:compat/>"))
        compat.append(
            element(
                '<w:compatSetting w:name="compatibilityMode" '
                'w:uri="http://schemas.microsoft.com/office/word" w:val="15"/>'
            )
        )
        drop_links(self._document.part.rels, _PLACED, self._body)
        start_afresh(self._document, self._source, self._languages)


def _ends_list(block: Paragraph, following: Block | None) -> bool:
    if not block.level or block.kind not in (*_LISTS, "task"):
        return False
    if not isinstance(following, Paragraph) or following.kind == "heading" or not following.level:
        return True
    return following.level == 1 and following.series[0] > 0 and following.number == following.series[1]


def _own_text(paragraph: Element) -> str:
    return "".join(
        text.text or "" for text in paragraph.iter(qn("w:t")) if next(text.iterancestors(qn("w:p"))) is paragraph
    )


def _slug(text: str) -> str:
    return re.sub(r"[\W_]+", "", unquote(text).lower())
