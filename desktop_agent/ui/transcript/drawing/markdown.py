"""This module draws Markdown. HTML stays text, and links lead to the web or to the chat's own files."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING
from urllib.parse import unquote

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextFrameFormat, QTextLength, QTextTableCellFormat, QTextTableFormat

from desktop_agent.ui.transcript.folders import mention_in
from desktop_agent.ui_kit.style.theme import colour
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.text.highlight import highlighted
from desktop_agent.ui_kit.text.language import tr
from .parsing import language_of
from .pen import END_OF_DIRECTION, FILLER, GAP, INDENT, LEFT_TO_RIGHT, PANEL, Ink, Paragraph, Pen
from .pictures import Picture
from .pieces import Piece, Seam

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode as Node

_SAFE_LINK = re.compile(r"https?://|mailto:", re.IGNORECASE)
_BARE_LINK = re.compile(r"(https?://[^\s<>]*[^\s<>.,;:!?)\]'\"])")
_HEADING_SCALES = {"h1": 1.35, "h2": 1.2, "h3": 1.08}
_ALIGNMENTS = {"text-align:center": Qt.AlignmentFlag.AlignHCenter, "text-align:right": Qt.AlignmentFlag.AlignRight}
_DEEPEST_INLINE = 30
_BACKWARD_LETTER = re.compile(r"[\u05d0-\u05ea\u0620-\u064a\u066e-\u06d3]")
_LETTER = re.compile(r"[^\W\d_]")


def is_safe_link(address: str) -> bool:
    return bool(_SAFE_LINK.match(address))


class MarkdownWriter:
    """A writer draws one piece of an answer."""

    def __init__(
        self,
        pen: Pen,
        link: Callable[[str, object], str],
        picture: Callable[[str], Picture | None],
        code: list[str],
        seam: Seam,
    ) -> None:
        """Start a piece. `code` is what the last code block's Copy link copies, and grows if that block goes on."""
        self._pen = pen
        self._link = link
        self._picture = picture
        # The file that the link being drawn leads to.
        self._file = ""
        self.code = code
        self._before = seam
        self._after: Seam | None = None
        self._lead_lines = seam.lead.count("\n")
        self._last: Node | None = None
        self._growing = False
        self._marker = ""
        self._isolating = False

    def piece(self, piece: Piece, shape: Paragraph, ink: Ink, *, growing: bool) -> None:
        self._after, self._growing = piece.seam, growing
        self._last = piece.blocks[-1] if piece.blocks else None
        while self._last and self._last.children:
            self._last = self._last.children[-1]
        for node in piece.blocks:
            self.block(node, shape, ink)
            self._before = Seam()
        if piece.seam and piece.blocks[-1].type in ("paragraph", "blockquote"):
            self._pen.set_gap_below(0)

    def block(self, node: "Node", shape: Paragraph, ink: Ink) -> None:
        match node.type:
            case "paragraph" if self._in_lead(node):
                pass
            case "paragraph":
                self._text(node, replace(shape, below=4) if node.hidden else shape, ink)
            case "heading":
                scale = Type.READING * _HEADING_SCALES.get(node.tag, 1)
                self._text(node, replace(shape, above=GAP + 6, below=6), replace(ink, bold=True, scale=scale))
            case "bullet_list" | "ordered_list":
                self._list(node, shape, ink)
            case "blockquote":
                quoted = replace(shape, indent=shape.indent + 1, bars=(*shape.bars, shape.indent))
                for child in node.children:
                    self.block(child, quoted, replace(ink, tint="muted"))
            case "fence" | "code_block":
                self._flush_marker(shape, ink)
                self._code(node, shape)
            case "table":
                self._flush_marker(shape, ink)
                self._table(node, shape, ink)
            case "hr":
                self._pen.paragraph(replace(shape, rule=True))
                self._pen.fill_if_empty()

    def _in_lead(self, node: "Node") -> bool:
        return bool(node.map and node.map[0] < self._lead_lines)

    def _code(self, node: "Node", shape: Paragraph) -> None:
        panel, small = replace(shape.in_panel("panel"), direction="ltr"), Ink("muted", scale=Type.CAPTION)
        earlier = self._before.code if self._in_lead(node) else ()
        if earlier:
            panel = replace(panel, panel=self._pen.cursor.blockFormat().property(PANEL))
        else:
            self.code = []
            self._pen.paragraph(replace(panel, below=5, caption=True))
            self._pen.write(f"{language_of(node) or 'text'}  ·  ", small)
            self._pen.write(tr("Copy"), replace(small, tint="accent"), link=self._link("copy_code", self.code))
        code = node.content.removesuffix("\n")
        self.code[:] = (*earlier, code)
        self._pen.paragraph(panel)
        # Colouring code takes too long to do again with every delta.
        plain = self._growing and node is self._last
        for text, tint in [(code, "text")] if plain else highlighted(code, language_of(node)):
            self._pen.write(text, Ink(tint, fixed=True))
        if self._after and self._after.code and node is self._last:
            self._pen.fill_if_empty()
        else:
            self._pen.close_panel()

    def _text(self, node: "Node", shape: Paragraph, ink: Ink) -> None:
        self._isolating = bool(node.children and _BACKWARD_LETTER.search(node.children[0].content))
        self._start(replace(shape, direction="rtl") if self._isolating and _runs_backwards(node) else shape, ink)
        self._inline(node, ink)
        self._isolating = False
        self._pen.fill_if_empty()

    def _start(self, shape: Paragraph, ink: Ink) -> None:
        self._pen.paragraph(replace(shape, hanging=_indents_for(self._marker) if self._marker else 0))
        if self._marker:
            self._pen.write(f"{self._marker}\t", replace(ink, tint="muted"))
            self._marker = ""

    def _flush_marker(self, shape: Paragraph, ink: Ink) -> None:
        if self._marker:
            self._start(shape, ink)

    def _list(self, node: "Node", shape: Paragraph, ink: Ink) -> None:
        self._flush_marker(shape, ink)
        first = self._before.number if node.level == 0 else None
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1)) if first is None else first):
            marker = f"{number}." if node.type == "ordered_list" else "  •"
            indented = replace(shape, indent=shape.indent + _indents_for(marker))
            self._marker = "" if self._in_lead(item) else marker
            for child in item.children:
                self.block(child, indented, ink)
            self._flush_marker(indented, ink)
        if node.level == 0 and not self._after and self._pen.cursor.blockFormat().bottomMargin() < GAP:
            self._pen.set_gap_below(GAP)

    def _inline(self, parent: "Node", ink: Ink, link: str = "", depth: int = 0) -> None:
        for node in parent.children if depth < _DEEPEST_INLINE else (n for n in parent.walk() if not n.children):
            match node.type:
                case "text" if not link and not self._file:
                    for number, piece in enumerate(_BARE_LINK.split(node.content)):
                        self._write(piece, ink, piece if number % 2 else "")
                case "text":
                    self._write(node.content, ink, link)
                case "code_inline":
                    code = f"{LEFT_TO_RIGHT}{node.content}{END_OF_DIRECTION}" if self._isolating else node.content
                    self._write(code, replace(ink, fixed=True, wash="hover"), link)
                case "softbreak" | "hardbreak":
                    self._write("\u2028", ink, "")
                case "link" | "image":
                    self._linked(node, ink, link, depth)
                case _:
                    bold, italic, struck = (node.type == kind for kind in ("strong", "em", "s"))
                    styled = replace(
                        ink, bold=ink.bold or bold, italic=ink.italic or italic, struck=ink.struck or struck
                    )
                    self._inline(node, styled, link, depth + 1)

    def _linked(self, node: "Node", ink: Ink, link: str, depth: int) -> None:
        address = str(node.attrs.get("href") or node.attrs.get("src") or "")
        target = address if is_safe_link(address) else link
        mention, label = mention_in(address), "".join(each.content for each in node.walk() if not each.children)
        if node.type == "image" and mention and (picture := self._picture(mention.name)):
            opens = self._link("file", mention)
            self._pen.picture(picture.address, picture.width, link=opens, tip=label or mention.name)
            return
        outer, self._file = self._file, address if mention and not target else self._file
        if node.type == "image":
            self._write(tr("Image:") + " ", ink, target)
        self._inline(node, ink, target, depth + 1)
        if not label:
            self._write(mention.name if mention else address[:200], ink, target)
        elif not (target or mention or address.startswith("#")) and label not in (address, unquote(address)):
            self._write(f" ({address[:200]})" if address else "", replace(ink, tint="muted"), "")
        self._file = outer

    def _write(self, text: str, ink: Ink, link: str) -> None:
        ink = replace(ink, tint="accent") if link else ink
        self._pen.write(text.replace("\n", "\u2028"), ink, link=link, tip=link or unquote(self._file), file=self._file)

    def _table(self, node: "Node", shape: Paragraph, ink: Ink) -> None:
        rows = [line.children for section in node.children for line in section.children]
        carried_on = bool(self._before.widths)
        if not (rows := rows[carried_on:]):
            return
        frame = QTextTableFormat()
        # A long table is several, since Qt lays out a whole table whenever any of it changes.
        if widths := self._before.widths or (self._after and self._after.widths):
            frame.setColumnWidthConstraints([QTextLength(QTextLength.Type.PercentageLength, each) for each in widths])
        frame.setBorder(0)
        # Collapsed borders take twice as long to lay out and paint.
        frame.setBorderCollapse(False)
        frame.setCellSpacing(0)
        frame.setTopMargin(0 if carried_on else Space.TIGHT)
        frame.setLeftMargin(shape.indent * INDENT * self._pen.zoom)
        lined = QTextTableCellFormat()
        lined.setPadding(6)
        lined.setLeftPadding(10)
        lined.setRightPadding(10)
        lined.setBottomBorder(1)
        lined.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        lined.setBottomBorderBrush(colour("outline"))
        table = self._pen.cursor.insertTable(len(rows), len(rows[0]), frame)
        for down, cells in enumerate(rows):
            for across, content in enumerate(cells):
                cell = table.cellAt(down, across)
                cell.setFormat(lined)
                self._pen.cursor.setPosition(cell.firstPosition())
                if alignment := _ALIGNMENTS.get(str(content.attrs.get("style"))):
                    block = self._pen.cursor.blockFormat()
                    block.setAlignment(alignment)
                    self._pen.cursor.setBlockFormat(block)
                self._inline(content, ink if down or carried_on else replace(ink, bold=True))
        self._pen.cursor.setPosition(table.lastPosition() + 1)
        self._pen.write(FILLER, Ink(scale=0.5))
        if self._after and self._after.widths:
            self._pen.leave_no_room()
        else:
            self._pen.set_gap_below(GAP)


def _indents_for(marker: str) -> int:
    return 1 if len(marker) <= 3 else 2


def _runs_backwards(node: "Node") -> bool:
    """Tell whether most of the prose is Hebrew or Arabic. The first letter may only be that of a file's name."""
    prose = "".join(each.content for each in node.walk() if each.type == "text")
    return 2 * len(_BACKWARD_LETTER.findall(prose)) >= len(_LETTER.findall(prose)) > 0
