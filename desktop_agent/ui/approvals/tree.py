"""This view draws a batch as a tree with ticks.

It is a table of the rows in view, since Qt's own tree asks about every row of a folder whenever that opens.
"""

from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from desktop_agent.ui.preview.views import revealed
from desktop_agent.ui_kit.style.icons import icon
from desktop_agent.ui_kit.style.theme import colour, font
from desktop_agent.ui_kit.style.tokens import Icon, Radius, Space, Type
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.wording import tooltip
from .batch import Batch, Node, in_view

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_STEP = Icon.SMALL + Space.NEAR - Space.HAIR
_DEEPEST = 6
_STATES = {"all": Qt.CheckState.Checked, "some": Qt.CheckState.PartiallyChecked, "none": Qt.CheckState.Unchecked}


class BatchTree(QTableView):
    # A tick has changed.
    toggled = Signal()

    def __init__(self, batch: Batch, name: str) -> None:
        super().__init__()
        self.batch, self.nodes = batch, in_view(batch.roots)
        self._has_folders = any(node.children for node in batch.roots)
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setProperty("role", "tree")
        second_line = QFontMetrics(font(Type.CAPTION)).height() * batch.has_details
        self.row_height = self.fontMetrics().height() + second_line + Space.NEAR + Space.HAIR
        self.verticalHeader().setDefaultSectionSize(self.row_height)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.horizontalHeader().hide()
        self.selectionModel().setCurrentIndex(self._model.index(0), QItemSelectionModel.SelectionFlag.NoUpdate)

    def toggle(self, node: Node | None) -> None:
        self.batch.toggle(node)
        self._model.dataChanged.emit(self.currentIndex(), self.currentIndex(), [Qt.ItemDataRole.CheckStateRole])
        self.viewport().update()
        self.toggled.emit()

    def squares(self, number: int) -> tuple[QRect, QRect, QRect]:
        """Return the places of a row's arrow, tick and icon, as laid out from the left."""
        top = self.rowViewportPosition(number) + (self.row_height - Icon.SMALL) // 2
        left = Space.TIGHT + min(self.nodes[number].depth, _DEEPEST) * _STEP
        arrow = QRect(left, top, Icon.SMALL, Icon.SMALL)
        tick = arrow.translated(_STEP if self._has_folders else Space.TIGHT, 0)
        return arrow, tick, tick.translated(_STEP * self.batch.can_untick, 0)

    def mirrored(self, area: QRect) -> QRect:
        return QStyle.visualRect(self.layoutDirection(), self.viewport().rect(), area)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = event.position().toPoint()
        number = self.indexAt(place).row()
        super().mousePressEvent(event)
        if number < 0 or event.button() != Qt.MouseButton.LeftButton:
            return
        node, tick = self.nodes[number], self.mirrored(self.squares(number)[1])
        if node.ticks and abs(place.x() - tick.center().x()) <= _STEP // 2:
            self.toggle(node)
        else:
            self._set_open(number, not node.is_open)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        number, key = self.currentIndex().row(), event.key()
        if key == Qt.Key.Key_Space:
            self.toggle(self.nodes[number])
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._set_open(number, (key == Qt.Key.Key_Right) != self.isRightToLeft())
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.setCurrentIndex(self._model.index(0 if key == Qt.Key.Key_Home else len(self.nodes) - 1))
        else:
            super().keyPressEvent(event)

    def _set_open(self, number: int, is_open: bool) -> None:
        node = self.nodes[number]
        if not node.children or node.is_open == is_open:
            return
        node.is_open, inside = is_open, in_view(node.children)
        (self._model.beginInsertRows if is_open else self._model.beginRemoveRows)(
            _ROOT, number + 1, number + len(inside)
        )
        self.nodes[number + 1 : number + 1 + len(inside) * (not is_open)] = inside if is_open else []
        (self._model.endInsertRows if is_open else self._model.endRemoveRows)()
        self.viewport().update()


class _Model(QAbstractListModel):
    def __init__(self, tree: BatchTree) -> None:
        super().__init__(tree)
        self._tree = tree

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._tree.nodes)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        roles, batch, node = Qt.ItemDataRole, self._tree.batch, self._tree.nodes[index.row()]
        if role == roles.CheckStateRole and node.ticks:
            return _STATES[batch.state(node)]
        if role == roles.AccessibleDescriptionRole and node.children:
            return tr("Open folder") if node.is_open else tr("Closed folder")
        if role not in (roles.DisplayRole, roles.ToolTipRole):
            return None
        name = node.entry.path if node.entry and role == roles.ToolTipRole else node.name
        words = list(filter(None, (revealed(name), batch.detail(node), batch.remark(node)[0])))
        return tooltip("\n".join(words)) if role == roles.ToolTipRole else ", ".join(words)


class _Painter(QStyledItemDelegate):
    def __init__(self, tree: BatchTree) -> None:
        super().__init__(tree)
        self._tree = tree

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        tree, flags = self._tree, QStyle.StateFlag
        node = tree.nodes[index.row()]
        state, (arrow, tick, symbol) = tree.batch.state(node), tree.squares(index.row())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(colour("accent") if option.state & flags.State_HasFocus else Qt.PenStyle.NoPen)
        painter.setBrush(colour("selected") if option.state & flags.State_Selected else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), Radius.CONTROL, Radius.CONTROL)
        if node.children:
            name = "down" if node.is_open else "left" if tree.isRightToLeft() else "right"
            icon(name).paint(painter, tree.mirrored(arrow))
        if node.ticks:
            _draw_tick(painter, tree.mirrored(tick), state)
        symbol_name = "skip" if node.stays and node.is_folder else "folder" if node.is_folder else "file"
        if tree.batch.verb == "delete" and node.entry and state != "none":
            symbol_name = "trash"
        icon(symbol_name).paint(painter, tree.mirrored(symbol))
        line = QRect(
            QPoint(symbol.left() + _STEP, option.rect.top()), option.rect.bottomRight() - QPoint(Space.NEAR, 0)
        )
        small, (remark, warns) = font(Type.CAPTION), tree.batch.remark(node)
        taken = min(QFontMetrics(small).horizontalAdvance(remark) + Space.TIGHT, line.width() * 3 // 5)
        end = line.adjusted(line.width() - taken, 0, 0, 0)
        self._write(painter, end, remark, small, "warning" if warns and state != "none" else "muted")
        line.setRight(end.left() - Space.NEAR)
        if detail := tree.batch.detail(node):
            self._write(painter, line.adjusted(0, line.height() // 2, 0, -Space.TIGHT), detail, small, "muted")
            line.adjust(0, Space.TIGHT, 0, 1 - line.height() // 2)
        face = font(bold=bool(node.children))
        face.setStrikeOut(state == "none")
        self._write(painter, line, revealed(node.name), face, "muted" if state == "none" or node.stays else "text")
        painter.restore()

    def _write(self, painter: QPainter, area: QRect, text: str, face: QFont, tint: str) -> None:
        painter.setFont(face)
        painter.setPen(colour(tint))
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, area.width())
        side = QStyle.visualAlignment(self._tree.layoutDirection(), Qt.AlignmentFlag.AlignLeft)
        flags = side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine
        painter.drawText(self._tree.mirrored(area), flags, f"\u2068{text}\u2069")


def _draw_tick(painter: QPainter, square: QRect, state: str) -> None:
    painter.setPen(colour("muted" if state == "none" else "accent"))
    painter.setBrush(colour("raised" if state == "none" else "accent"))
    painter.drawRoundedRect(QRectF(square).adjusted(0.5, 0.5, -0.5, -0.5), Space.TIGHT, Space.TIGHT)
    if state == "all":
        icon("check", "on_accent").paint(painter, square.adjusted(1, 1, -1, -1))
    elif state == "some":
        painter.fillRect(square.adjusted(4, 7, -4, -7), colour("on_accent"))
