"""This module draws lists whose rows have an icon, a title, a second line and a remark at the end."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QFont, QFontMetrics, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from desktop_agent.ui_kit.style.icons import icon
from desktop_agent.ui_kit.style.theme import colour, font
from desktop_agent.ui_kit.style.tokens import Icon, Radius, Space, Type
from desktop_agent.ui_kit.text.wording import tooltip

T = TypeVar("T")
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_INSET = Space.NEAR + Space.HAIR


@dataclass(frozen=True)
class Row:
    title: str
    detail: str = ""
    remark: str = ""
    # An icon's name and its colour.
    look: tuple[str, str] | None = None
    nested: bool = False


class RowList(QListView, Generic[T]):
    """This list describes and paints only the rows that are in view."""

    def __init__(self, name: str, describe: Callable[[T], Row]) -> None:
        super().__init__()
        self.items: list[T] = []
        # Each heading is keyed by the number of the row that it stands over.
        self.headings: dict[int, str] = {}
        self.describe = describe
        self.open_menu: Callable[[T, QPoint], None] | None = None
        self._model, self._painter = _Model(self), _Painter(self)
        self.setModel(self._model)
        self.setItemDelegate(self._painter)
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def chosen(self) -> T | None:
        selected = self.selectedIndexes()
        return self.items[selected[0].row()] if selected else None

    def show_items(self, items: Sequence[T], headings: dict[int, str] | None = None) -> None:
        self._model.beginResetModel()
        self.items, self.headings = list(items), headings or {}
        self._painter.measure()
        self.setUniformItemSizes(not headings)
        self._model.endResetModel()

    def replace_items(self, items: Sequence[T]) -> None:
        """Swap the items for as many others, keeping the selection and repainting only the rows that differ."""
        self.items = list(items)
        for number in range(max(self.indexAt(QPoint()).row(), 0), len(items)):
            place = self.visualRect(self._model.index(number))
            if place.top() > self.viewport().height():
                break
            if self.describe(items[number]) != self._painter.painted.get(number):
                self.viewport().update(place)

    def grow_to(self, items: Sequence[T]) -> None:
        """Insert the new rows of `items`, which must hold all the present ones. The selection stays."""
        for number, item in enumerate(items):
            if number == len(self.items) or self.items[number] is not item:
                new = items[number:] if number == len(self.items) else [item]
                self._model.beginInsertRows(_ROOT, number, number + len(new) - 1)
                self.items[number:number] = new
                self._model.endInsertRows()

    def choose(self, matches: Callable[[T], bool]) -> None:
        number = next((number for number, item in enumerate(self.items) if matches(item)), -1)
        self.setCurrentIndex(self._model.index(number))

    def choose_first(self) -> None:
        self.setCurrentIndex(self._model.index(0))

    def fit_to_rows(self, most: float) -> None:
        """Be as tall as the rows, up to `most`, and hide if there are none. Half a row hints that more follow."""
        self.setFixedHeight(int(min(len(self.items), most) * max(self.sizeHintForRow(0), 0)) + 2)
        self.setVisible(bool(self.items))

    def mirrored(self, area: QRect) -> QRect:
        """Return where an area that was laid out from the left belongs in the list's own direction."""
        return QStyle.visualRect(self.layoutDirection(), self.viewport().rect(), area)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        index = self.currentIndex() if by_key else self.indexAt(event.pos())
        if self.open_menu and index.isValid():
            place = self.viewport().mapToGlobal(self.visualRect(index).center()) if by_key else event.globalPos()
            self.open_menu(self.items[index.row()], place)
        else:
            super().contextMenuEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = event.position().toPoint()
        if self.open_menu and (index := self.indexAt(place)).isValid():
            if event.button() != Qt.MouseButton.LeftButton:
                return  # A right click does not choose the row.
            dots = self.visualRect(index)
            dots.setTopLeft(dots.bottomRight() - QPoint(Icon.SMALL + _INSET * 2, self._painter.row_height))
            dots.setHeight(self._painter.row_height // 2 + Space.TIGHT)
            if self.mirrored(dots).contains(place):
                self.open_menu(self.items[index.row()], event.globalPosition().toPoint())
                return
        super().mousePressEvent(event)


class _Model(QAbstractListModel):
    def __init__(self, view: RowList[Any]) -> None:
        super().__init__(view)
        self._view = view

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._view.items)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        roles = Qt.ItemDataRole
        if role not in (roles.UserRole, roles.DisplayRole, roles.AccessibleTextRole, roles.ToolTipRole):
            return None
        row = self._view.describe(self._view.items[index.row()])
        if role == roles.ToolTipRole:
            return tooltip(f"{row.title}\n{row.detail}".strip())
        if role == roles.AccessibleTextRole:
            return ", ".join(filter(None, (self._view.headings.get(index.row()), row.title, row.detail, row.remark)))
        return row if role == roles.UserRole else row.title


class _Painter(QStyledItemDelegate):
    def __init__(self, view: RowList[Any]) -> None:
        super().__init__(view)
        self._view = view
        # What each row showed when it was last painted.
        self.painted: dict[int, Row] = {}
        self.measure()

    def measure(self) -> None:
        self._lines = QFontMetrics(font()).height(), QFontMetrics(font(Type.CAPTION)).height()
        self.row_height = sum(self._lines) + Space.GROUP
        self._sizes = QSize(100, self.row_height), QSize(100, self.row_height + self._lines[1] + Space.GROUP)

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return self._sizes[index.row() in self._view.headings]

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        view, state = self._view, QStyle.StateFlag
        row, area = view.describe(view.items[index.row()]), QRect(option.rect)
        self.painted[index.row()] = row
        painter.save()
        # The row is clipped and its lines are not, since letters can reach past the font's rounded height.
        painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if heading := view.headings.get(index.row()):
            area.setTop(area.bottom() + 1 - self.row_height)
            over = QRect(area.left() + _INSET, area.top() - self._lines[1] - Space.TIGHT, 0, self._lines[1])
            over.setRight(area.right() - _INSET)
            self._write(painter, over, heading, font(Type.CAPTION, bold=True), "muted")
        if lit := option.state & (state.State_Selected | state.State_MouseOver):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("selected" if option.state & state.State_Selected else "hover"))
            painter.drawRoundedRect(area.adjusted(0, 1, 0, -1), Radius.CONTROL, Radius.CONTROL)
        if option.state & state.State_HasFocus:
            painter.setPen(colour("accent"))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(area).adjusted(0.5, 1.5, -0.5, -1.5), Radius.CONTROL, Radius.CONTROL)
        if row.nested:
            line = QRect(area.left() + _INSET + Icon.SMALL // 2 - 1, area.top(), 1, area.height())
            painter.fillRect(view.mirrored(line), colour("outline"))
        top = area.adjusted(_INSET + (Icon.SMALL + Space.HAIR) * row.nested, Space.NEAR - 1, -_INSET, 0)
        top.setHeight(self._lines[0])
        square = QRect(top.left(), top.center().y() + 1 - Icon.SMALL // 2, Icon.SMALL, Icon.SMALL)
        if row.look:
            icon(*row.look).paint(painter, view.mirrored(square))
            top.setLeft(top.left() + Icon.SMALL + Space.NEAR)
        bottom = QRect(top.left(), top.bottom() + Space.HAIR, top.width(), self._lines[1])
        if lit and view.open_menu:
            square.moveRight(top.right())
            icon("more").paint(painter, view.mirrored(square))
            top.setRight(square.left() - Space.TIGHT)
        small = font(Type.CAPTION)
        self._write(painter, top, row.title, font(), "text")
        taken = self._write(painter, bottom, row.remark, small, "muted", Qt.AlignmentFlag.AlignRight)
        self._write(painter, bottom.adjusted(0, 0, -taken - Space.NEAR, 0), row.detail, small, "muted")
        painter.restore()

    def _write(
        self,
        painter: QPainter,
        area: QRect,
        text: str,
        face: QFont,
        tint: str,
        side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
    ) -> int:
        painter.setFont(face)
        painter.setPen(colour(tint))
        text = painter.fontMetrics().elidedText(" ".join(text[:300].split()), Qt.TextElideMode.ElideRight, area.width())
        side = QStyle.visualAlignment(self._view.layoutDirection(), side) | Qt.AlignmentFlag.AlignVCenter
        # Isolated, so that it reads in its own direction whatever the window's is.
        painter.drawText(self._view.mirrored(area), side | Qt.TextFlag.TextDontClip, f"\u2068{text}\u2069")
        return painter.fontMetrics().horizontalAdvance(text)
