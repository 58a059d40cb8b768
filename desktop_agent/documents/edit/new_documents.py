"""This module writes Markdown as a Word document, with Word's own styles."""

import io
import re
import unicodedata
from datetime import UTC, datetime
from typing import Any
from urllib.parse import unquote

import docx
from docx.enum.table import WD_TABLE_DIRECTION
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.image.exceptions import UnrecognizedImageError
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Emu, Inches, Mm, Pt, RGBColor
from docx.text.paragraph import Paragraph
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from desktop_agent.core.protocol.tool import ToolError
from .files import load
from .values import storable

_PAPERS = {"a4": (Mm(210), Mm(297)), "letter": (Inches(8.5), Inches(11))}
_MARGIN = Inches(1)
_ALIGNMENTS = {"text-align:right": WD_ALIGN_PARAGRAPH.RIGHT, "text-align:center": WD_ALIGN_PARAGRAPH.CENTER}


def from_markdown(markdown: str, paper: str, header: str, page_numbers: bool) -> bytes:
    if paper.lower() not in _PAPERS:
        raise ToolError(f"The paper must be A4 or Letter, not {paper!r}.")
    writer = _Writer(paper.lower())
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    tokens = parser.parse(storable(markdown, "The text"))
    _require_whole(tokens, re.split(r"\r\n?|\n", markdown), parser.options["maxNesting"])
    for node in SyntaxTreeNode(tokens).children:
        writer.block(node)
    section = writer.document.sections[0]
    if header:
        section.header.paragraphs[0].text = storable(header, "The header")
    if page_numbers:
        (footer := section.footer.paragraphs[0]).alignment = WD_ALIGN_PARAGRAPH.CENTER
        footer._p.append(field := _element("fldSimple", instr="PAGE"))
        field.append(footer.add_run("1")._r)
    writer.document.save(buffer := io.BytesIO())
    return buffer.getvalue()


def _require_whole(tokens: list[Token], lines: list[str], deepest: int) -> None:
    """Raise ToolError for text that the parser would silently drop."""
    width = 0
    for token in tokens:
        width = 0 if token.type == "table_open" else width + (token.type == "th_open")
        if not token.map:
            continue
        if token.type in ("list_item_open", "blockquote_open") and token.level >= deepest - 1:
            raise ToolError(f"Line {token.map[0] + 1} of the text is nested too deeply. Use fewer levels.")
        if token.type == "tr_open" and width:
            cells = re.split(r"(?<!\\)\|", lines[token.map[0]].lstrip("> \t").removeprefix("|"))
            if "".join(cells[width:]).strip():
                raise ToolError(
                    f"Line {token.map[0] + 1} of the text has more cells than its table has headings. "
                    "Add a heading, or write a bar inside a cell as \\|."
                )


class _Writer:
    def __init__(self, paper: str) -> None:
        # The library's types stop at its XML, which lists, links and fields need.
        self.document: Any = docx.Document()
        section, properties = self.document.sections[0], self.document.core_properties
        section.page_width, section.page_height = _PAPERS[paper]
        section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = _MARGIN
        self._width = section.page_width - 2 * _MARGIN
        properties.author = properties.comments = ""
        properties.created = properties.modified = datetime.now(UTC)
        self.document.styles["Normal"].font.name = "Calibri"
        self.document.styles["Normal"].paragraph_format.space_after = Pt(8)
        self.document.styles["Quote"].paragraph_format.left_indent = Inches(0.4)
        for level, size in ((1, 20), (2, 14), (3, 12)):
            style = self.document.styles[f"Heading {level}"]
            style.font.size, style.font.color.rgb = Pt(size), RGBColor(0x1F, 0x38, 0x64)
            style.paragraph_format.space_before, style.paragraph_format.space_after = Pt(14), Pt(5)
        self._after_table = False

    def block(self, node: SyntaxTreeNode, style: str = "Normal", depth: int = 0) -> None:
        match node.type:
            case "heading" | "paragraph":
                paragraph = self._paragraph(f"Heading {node.tag[1]}" if node.type == "heading" else style)
                self._inline(paragraph, node)
            case "bullet_list" | "ordered_list":
                self._list(node, depth)
            case "blockquote":
                for child in node.children:
                    self.block(child, "Quote", depth)
            case "fence" | "code_block":
                self._paragraph("Normal").add_run(node.content.rstrip("\n")).font.name = "Courier New"
            case "hr":
                self.document.add_page_break()
            case "table":
                self._table([row.children for group in node.children for row in group.children])

    def _paragraph(self, style: str) -> Any:
        paragraph = self.document.add_paragraph(style=style)
        if self._after_table:
            paragraph.paragraph_format.space_before, self._after_table = Pt(14), False
        return paragraph

    def _list(self, node: SyntaxTreeNode, depth: int) -> None:
        level = f" {min(depth + 1, 3)}" if depth else ""
        style = f"List {'Number' if node.type == 'ordered_list' else 'Bullet'}{level}"
        # A numbering of its own, or it would count on from the list before.
        numbering = self.document.part.numbering_part.element
        shared = numbering.num_having_numId(self.document.styles[style].element.pPr.numPr.numId.val)
        own = numbering.add_num(shared.abstractNumId.val)
        own.add_lvlOverride(ilvl=0).add_startOverride(int(node.attrs.get("start", 1)))
        for item in node.children:
            paragraph = self._paragraph(style)
            paragraph._p.get_or_add_pPr().get_or_add_numPr().get_or_add_numId().val = own.numId
            for index, child in enumerate(item.children):
                if index == 0 and child.type == "paragraph":
                    self._inline(paragraph, child)
                else:
                    self.block(child, f"List Continue{level}", depth + 1)

    def _table(self, rows: list[list[SyntaxTreeNode]]) -> None:
        if self._after_table:
            # Word joins tables that touch.
            self.document.add_paragraph()
        table = self.document.add_table(len(rows), len(rows[0]), "Table Grid")
        table.rows[0]._tr.get_or_add_trPr().append(_element("tblHeader"))
        heading = "".join(cell.children[0].content for cell in rows[0])
        if next(filter(None, map(_direction, heading)), "") == "right":
            table.table_direction = WD_TABLE_DIRECTION.RTL
        shares = [min(40, 6 + max(len(cell.children[0].content) for cell in each)) for each in zip(*rows, strict=True)]
        widths = [self._width * share // sum(shares) for share in shares]
        for column, width in zip(table.columns, widths, strict=True):
            column.width = width
        for row, nodes in zip(table.rows, rows, strict=True):
            for cell, node, width in zip(row.cells, nodes, widths, strict=True):
                cell.width, paragraph = width, cell.paragraphs[0]
                paragraph.alignment = _ALIGNMENTS.get(str(node.attrs.get("style")))
                paragraph.paragraph_format.space_before = paragraph.paragraph_format.space_after = Pt(3)
                self._inline(paragraph, node)
                if node.type == "th":
                    cell._tc.get_or_add_tcPr().append(_element("shd", val="clear", fill="DEE5F2"))
        self._after_table = True

    def _inline(self, paragraph: Paragraph, block: SyntaxTreeNode) -> None:
        directions = (_direction(character) for node in block.children for character in node.content)
        if next(filter(None, directions), "") == "right":
            later = ("w:spacing", "w:ind", "w:contextualSpacing", "w:jc", "w:rPr")
            paragraph._p.get_or_add_pPr().insert_element_before(_element("bidi"), *later)
        for node in block.walk():
            if node.type == "image":
                self._picture(paragraph, unquote(str(node.attrs["src"])))
            elif node.type in ("text", "code_inline", "softbreak", "hardbreak"):
                around, parent = {}, node.parent
                while parent is not None:
                    around[parent.type], parent = parent, parent.parent
                if "image" not in around:
                    self._run(paragraph, node, around)

    def _run(self, paragraph: Any, node: SyntaxTreeNode, around: dict[str, SyntaxTreeNode]) -> None:
        run = paragraph.add_run("\n" if node.type.endswith("break") else node.content)
        run.bold = run.font.cs_bold = "strong" in around or "th" in around or None
        run.italic = run.font.cs_italic = "em" in around or None
        run.font.strike = "s" in around or None
        run.font.rtl = "right" in map(_direction, node.content) or None
        if node.type == "code_inline":
            run.font.name = "Courier New"
        if link := around.get("link"):
            run.underline, run.font.color.rgb = True, RGBColor(0x05, 0x63, 0xC1)
            target = paragraph.part.relate_to(str(link.attrs["href"]), RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
            paragraph._p.append(holder := OxmlElement("w:hyperlink", {qn("r:id"): target}))
            holder.append(run._r)

    def _picture(self, paragraph: Paragraph, name: str) -> None:
        try:
            picture = paragraph.add_run().add_picture(io.BytesIO(load(name)))
        except UnrecognizedImageError as error:
            raise ToolError(f"{name} is not a PNG, JPEG, GIF, BMP or TIFF picture.") from error
        # Without these, LibreOffice leaves a gap that pushes it past the margin.
        picture._inline.attrib.update({"distL": "0", "distR": "0"})
        if picture.width > self._width:
            picture.width, picture.height = Emu(self._width), Emu(picture.height * self._width // picture.width)


def _element(tag: str, **attributes: str) -> Any:
    return OxmlElement(f"w:{tag}", {qn(f"w:{name}"): value for name, value in attributes.items()})


def _direction(character: str) -> str:
    return {"L": "left", "R": "right", "AL": "right"}.get(unicodedata.bidirectional(character), "")
