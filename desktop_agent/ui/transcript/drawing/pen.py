"""The pen writes styled text into the document. Nothing here parses HTML, so no text can become markup."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import (
    QColor,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
    QTextImageFormat,
    QTextOption,
)

from desktop_agent.ui_kit.style.theme import Colours, font, theme
from desktop_agent.ui_kit.style.tokens import Type
from desktop_agent.ui_kit.text.language import is_mirrored
from desktop_agent.ui_kit.text.wording import tooltip

# Properties of a block that the view paints behind it.
PANEL = QTextFormat.Property.UserProperty + 1
PANEL_FILL = PANEL + 1
BARS = PANEL + 2
SYMBOL = PANEL + 3
RULE = PANEL + 4
# These are properties of a run of text.
BUTTON = PANEL + 5
INLINE_CODE = PANEL + 6
# A block of the window's own words within a message, which Find passes over.
CAPTION = PANEL + 7
# The file that a run of text names, which becomes a link once the file is found.
FILE = PANEL + 8

PADDING = 11
GAP = 10
INDENT = 24
PICTURE = QSize(88, 88)
# Removing text next to an empty block can give it its neighbour's format, so no item ends in one.
FILLER = "\u200b"
# Around code in a right-to-left paragraph.
LEFT_TO_RIGHT, END_OF_DIRECTION = "\u2066", "\u2069"

_panel_numbers = count(1)


@dataclass(frozen=True)
class Ink:
    tint: str = "text"
    scale: float = Type.READING
    bold: bool = False
    italic: bool = False
    struck: bool = False
    fixed: bool = False
    wash: str = ""


SMALL = Ink("muted", scale=Type.SMALL)
SMALL_LINK = replace(SMALL, tint="accent")


@dataclass(frozen=True)
class Paragraph:
    above: int = 0
    below: int = GAP
    indent: int = 0
    # How many indents further out its first line starts, for a list's marker.
    hanging: int = 0
    # "own" goes by its first letter. A row with a symbol always runs as the window does.
    direction: Literal["own", "window", "ltr", "rtl"] = "own"
    caption: bool = False
    # The indents at which a quotation's bar is drawn.
    bars: tuple[int, ...] = ()
    symbol: tuple[str, str] | None = None
    rule: bool = False
    panel: int = 0
    fill: str = ""

    def in_panel(self, fill: str) -> "Paragraph":
        """Return this shape for the lines of a new panel. The pen pads the first and the last line."""
        return replace(self, panel=next(_panel_numbers), fill=fill, above=0, below=0, hanging=0)


class Pen:
    def __init__(self, cursor: QTextCursor, zoom: float = 1) -> None:
        self.cursor = cursor
        self.zoom = zoom
        self._look = theme().colours, zoom, font().key()

    def paragraph(self, shape: Paragraph) -> None:
        block = QTextBlockFormat()
        opens_panel = shape.panel and self.cursor.blockFormat().property(PANEL) != shape.panel
        block.setTopMargin(shape.above + (PADDING + GAP if opens_panel else 0))
        block.setBottomMargin(shape.below)
        block.setIndent(shape.indent)
        block.setLineHeight(2 if shape.panel else 3, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
        if shape.hanging:
            block.setTextIndent(-INDENT * self.zoom * shape.hanging)
            # Qt turns tabs round in a right-to-left paragraph.
            kind = QTextOption.TabType.RightTab if shape.direction == "rtl" else QTextOption.TabType.LeftTab
            block.setTabPositions([QTextOption.Tab(INDENT * self.zoom * shape.hanging, kind)])
        if shape.panel:
            block.setLeftMargin(PADDING + 3)
            block.setRightMargin(PADDING + 3)
            block.setProperty(PANEL, shape.panel)
            block.setProperty(PANEL_FILL, shape.fill)
        if shape.panel and shape.symbol:
            (block.setRightMargin if is_mirrored() else block.setLeftMargin)(PADDING + 3 + INDENT)
        if shape.bars:
            block.setProperty(BARS, " ".join(map(str, shape.bars)))
        if shape.symbol:
            block.setProperty(SYMBOL, " ".join(shape.symbol))
        # Or a file name in another script would turn the whole row round, away from its symbol.
        if shape.symbol or shape.direction != "own":
            backwards = is_mirrored() if shape.symbol or shape.direction == "window" else shape.direction == "rtl"
            block.setLayoutDirection(Qt.LayoutDirection.RightToLeft if backwards else Qt.LayoutDirection.LeftToRight)
        if shape.caption:
            block.setProperty(CAPTION, True)
        if shape.rule:
            block.setProperty(RULE, True)
        self.cursor.insertBlock(block, _format(Ink(), *self._look))

    def close_panel(self) -> None:
        self.fill_if_empty()
        self.set_gap_below(PADDING + GAP + 4)

    def set_gap_below(self, gap: int) -> None:
        block = self.cursor.blockFormat()
        block.setBottomMargin(gap)
        self.cursor.setBlockFormat(block)

    def leave_no_room(self) -> None:
        """Give the present paragraph no height. Qt needs such a paragraph between two tables."""
        block = QTextBlockFormat()
        block.setLineHeight(0, QTextBlockFormat.LineHeightTypes.FixedHeight.value)
        self.cursor.setBlockFormat(block)

    def fill_if_empty(self) -> None:
        if self.cursor.atBlockStart():
            self.write(FILLER, Ink())

    def button(self, label: str, link: str) -> None:
        style = QTextCharFormat(_format(Ink(scale=1), *self._look))
        style.setAnchor(True)
        style.setAnchorHref(link)
        style.setProperty(BUTTON, True)
        self.cursor.insertText(f"   {label}   ".replace(" ", "\u00a0"), style)
        self.write("  ", Ink())

    def picture(self, address: str, width: float, *, link: str, tip: str) -> None:
        image = QTextImageFormat()
        image.setName(address)
        image.setWidth(width)
        image.setAnchor(True)
        image.setAnchorHref(link)
        image.setToolTip(tooltip(tip))
        self.cursor.insertImage(image)
        self.write("  ", Ink())

    def write(self, text: str, ink: Ink, *, link: str = "", tip: str = "", file: str = "") -> None:
        """Write text at the cursor. A line break in it starts a paragraph like the present one."""
        style = _format(ink, *self._look)
        if link or tip or file:
            style = QTextCharFormat(style)
            style.setAnchor(bool(link))
            style.setAnchorHref(link)
            style.setToolTip(tooltip(tip))
            if file:
                style.setProperty(FILE, file)
        first, more, rest = text.partition("\n")
        self.cursor.insertText(first, style)
        if more:
            block = self.cursor.blockFormat()
            block.setTopMargin(0)
            block.clearProperty(SYMBOL)
            self.cursor.insertBlock(block, style)
            self.cursor.insertText(rest, style)


@cache
def _format(ink: Ink, colours: Colours, zoom: float, system_font: str) -> QTextCharFormat:
    """Return the character format of an ink. `system_font` is there so that a new font misses the cache."""
    style = QTextCharFormat()
    style.setFont(font(zoom * ink.scale * (0.92 if ink.fixed else 1), bold=ink.bold, fixed=ink.fixed))
    style.setFontItalic(ink.italic)
    style.setFontStrikeOut(ink.struck)
    style.setForeground(QColor(getattr(colours, ink.tint)))
    if ink.wash:
        style.setBackground(QColor(getattr(colours, ink.wash)))
        style.setProperty(INLINE_CODE, True)
    return style
