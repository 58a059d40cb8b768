"""This module paints what a text document cannot: rounded panels, quotation bars, rules and icons."""

from collections.abc import Iterator
from typing import cast

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPainter, QTextBlock, QTextCursor
from PySide6.QtWidgets import QTextEdit

from desktop_agent.ui_kit.style.icons import icon
from desktop_agent.ui_kit.style.theme import colour
from desktop_agent.ui_kit.style.tokens import Icon, Radius
from .drawing.pen import BARS, BUTTON, PADDING, PANEL, PANEL_FILL, RULE, SYMBOL


def paint_backdrop(view: QTextEdit, painter: QPainter) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    panels: dict[int, tuple[QRectF, str]] = {}
    blocks = list(blocks_in_view(view, cells=False))
    indent = view.document().indentWidth()
    for block, area in blocks:
        style = block.blockFormat()
        indented = _strip(block, area, style.indent() * indent, area.width() - style.indent() * indent)
        if panel := style.property(PANEL):
            padded = indented.adjusted(0, -PADDING, 0, PADDING)
            panels[panel] = (padded.united(panels[panel][0]) if panel in panels else padded, style.property(PANEL_FILL))
        if bars := style.property(BARS):
            reach = style.bottomMargin() + 3 if block.next().blockFormat().property(BARS) else 0
            for level in map(int, bars.split()):
                painter.fillRect(_strip(block, area, level * indent + 7, 2).adjusted(0, 0, 0, reach), colour("outline"))
        if style.property(RULE):
            painter.fillRect(QRectF(indented.left(), int(area.center().y()), indented.width(), 1), colour("border"))
    for area, fill in panels.values():
        painter.setBrush(colour(fill))
        painter.drawRoundedRect(area, Radius.PANEL, Radius.PANEL)
    for block, area in blocks:
        if block.layout().lineCount():
            _paint_marks(painter, block, area, indent)


def _strip(block: QTextBlock, area: QRectF, inset: float, width: float) -> QRectF:
    """Return the part of a block's area that lies `inset` from the side where its lines start."""
    backwards = block.textDirection() == Qt.LayoutDirection.RightToLeft
    return QRectF(area.right() - inset - width if backwards else area.left() + inset, area.top(), width, area.height())


def _paint_marks(painter: QPainter, block: QTextBlock, area: QRectF, indent: float) -> None:
    style, layout = block.blockFormat(), block.layout()
    if symbol := style.property(SYMBOL):
        inset = PADDING + 3 if style.property(PANEL) else max(style.indent() - 1, 0) * indent
        left = _strip(block, area, inset, Icon.SMALL).left()
        level = round(area.top() + (layout.lineAt(0).height() - Icon.SMALL) / 2)
        icon(*symbol.split()).paint(painter, int(left), level, Icon.SMALL, Icon.SMALL)
    if not block.text().startswith("\u00a0"):
        return
    painter.setPen(colour("outline"))
    painter.setBrush(colour("raised"))
    for run in block.textFormats():
        if run.format.property(BUTTON):
            line = layout.lineForTextPosition(run.start)
            ends = (cast(tuple[float, int], line.cursorToX(at))[0] for at in (run.start, run.start + run.length))
            left, right = sorted(round(area.left() + x) + 0.5 for x in ends)
            top = round(area.top() + line.y()) - 4.5
            painter.drawRoundedRect(
                QRectF(left, top, right - left, round(line.height()) + 9), Radius.CONTROL, Radius.CONTROL
            )


def blocks_in_view(view: QTextEdit, *, cells: bool = True) -> Iterator[tuple[QTextBlock, QRectF]]:
    """Yield the visible blocks and more at each end, so that a panel's corners show only where it really ends."""
    document, scrolled = view.document(), view.verticalScrollBar().value()
    margin = document.rootFrame().frameFormat().leftMargin()
    width = view.viewport().width() - 2 * margin
    block = view.cursorForPosition(QPoint(int(margin), 0)).block()
    for _ in range(2):
        block = block.previous() if block.previous().isValid() else block
    beyond = 0
    while block.isValid() and beyond < 2:
        if not cells and (table := QTextCursor(block).currentTable()):
            block = document.findBlock(table.lastPosition() + 1)
        bounds = document.documentLayout().blockBoundingRect(block)
        area = QRectF(margin - view.horizontalScrollBar().value(), bounds.top() - scrolled, width, bounds.height())
        yield block, area
        beyond += area.top() > view.viewport().height()
        block = block.next()
