"""This table shows one sheet, and lets cells be chosen and copied."""

import csv
import io
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QFontMetrics,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QHeaderView, QTableView

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.documents.formats.sheets.grid import column_name
from desktop_agent.documents.grid.book import Area, Box, Look, Page
from desktop_agent.ui_kit.style.theme import colour, font
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from .painting import PADDING, Painting

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_DISPLAY = int(Qt.ItemDataRole.DisplayRole)
# A small sheet gets empty cells up to this many, so that it fills the view.
_LEAST_ROWS, _LEAST_COLUMNS, _EMPTY_WIDTH = 60, 16, 9
_LOWEST = 60


class _Cells(QAbstractTableModel):
    """The table paints by itself, so this model only gives it its size, and screen readers their text."""

    def __init__(self, page: Page, table: QTableView) -> None:
        super().__init__(table)
        self.page = page
        self.rows, self.columns = max(page.height, _LEAST_ROWS), max(len(page.columns) + 1, _LEAST_COLUMNS)

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return self.rows

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return self.columns

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self.page.box(index.row(), index.column()).text if role == _DISPLAY else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != _DISPLAY:
            return None
        return self.letters(section) if orientation == Qt.Orientation.Horizontal else self.digits(section)

    def letters(self, index: int) -> str:
        columns = self.page.columns
        last = min(index, len(columns) - 1)
        return column_name(columns[last][0] + index - last if columns else index)

    def digits(self, index: int) -> str:
        return str(self.page.number_of(index) + 1)


class _Header(QHeaderView):
    """Qt's own painting asks about every cell of a selected column, which takes seconds in a long sheet."""

    def __init__(self, orientation: Qt.Orientation, table: "SheetTable") -> None:
        super().__init__(orientation, table)
        self._table, self._is_across = table, orientation == Qt.Orientation.Horizontal
        self.size_wanted = QSize()
        self.setSectionsClickable(True)
        self.setMinimumSectionSize(Space.NEAR)

    def sizeHint(self) -> QSize:
        return self.size_wanted

    def paintSection(self, painter: QPainter, rect: QRect, index: int) -> None:
        table, current = self._table, self._table.currentIndex()
        is_current = index == (current.column() if self._is_across else current.row())
        text = table.cells.letters(index) if self._is_across else table.cells.digits(index)
        # A frozen row of headings moves up here once it is scrolled away.
        if self._is_across and 0 <= (page := table.cells.page).heading < table.rowAt(0):
            text = " ".join(page.box(page.heading, index).text[:100].split()) or text
            text = QFontMetrics(table.small).elidedText(text, Qt.TextElideMode.ElideRight, rect.width() - Space.TIGHT)
        painter.fillRect(rect, colour("border"))
        inner = rect.adjusted(1, 0, 0, -1) if table.isRightToLeft() else rect.adjusted(0, 0, -1, -1)
        painter.fillRect(inner, colour("selected" if is_current else "panel"))
        painter.setFont(table.small)
        painter.setPen(colour("text" if is_current else "muted"))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)


class SheetTable(QTableView):
    chosen = Signal()

    def __init__(self, page: Page, looks: list[Look]) -> None:
        super().__init__()
        self.cells, self._looks, self.small = _Cells(page, self), looks, font(Type.CAPTION)
        self._offsets: tuple[int, int] | None = None
        self._is_painted = self.is_scrolled = False
        self.verticalScrollBar().actionTriggered.connect(self._note_scrolling)
        self.setProperty("role", "sheet")
        self.setAccessibleName(tr("Cells of {name}", name=page.name) if page.name else tr("Cells"))
        self.setLayoutDirection(
            Qt.LayoutDirection.RightToLeft if page.right_to_left else Qt.LayoutDirection.LeftToRight
        )
        self.setMinimumHeight(_LOWEST)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self._lay_out(page)
        copy = QAction(tr("Copy"), self)
        copy.triggered.connect(self.copy)
        self.addAction(copy)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def _lay_out(self, page: Page) -> None:
        usual, bold = QFontMetrics(font(Type.SMALL)), QFontMetrics(font(Type.SMALL, bold=True))
        digit, line = usual.horizontalAdvance("0"), usual.height()
        across, down = _Header(Qt.Orientation.Horizontal, self), _Header(Qt.Orientation.Vertical, self)
        across.size_wanted = QSize(0, line + Space.NEAR)
        down.size_wanted = QSize(max(3, len(self.cells.digits(self.cells.rows))) * digit + Space.NEAR, 0)
        across.setDefaultSectionSize(_EMPTY_WIDTH * digit)
        down.setDefaultSectionSize(line + Space.NEAR)
        down.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setHorizontalHeader(across)
        self.setVerticalHeader(down)
        self.setModel(self.cells)
        for index, (_, width, longest) in enumerate(page.columns):
            across.resizeSection(index, max(round(width * digit), bold.horizontalAdvance(longest) + 2 * PADDING + 2))
        for index, lines in page.tall_rows:
            down.resizeSection(index, round(lines * line) + Space.NEAR)

    def current(self) -> tuple[str, Box]:
        """Return the chosen cell's name and content."""
        index, page = self.currentIndex(), self.cells.page
        row, column, _, _ = page.area_at(max(0, index.row()), max(0, index.column()))
        return self.cells.letters(column) + self.cells.digits(row), page.box(row, column)

    def go_to(self, row: int, column: int) -> None:
        """Choose a cell by the sheet's own numbers, and bring it into sight."""
        page = self.cells.page
        at = sum(number < column for number, _, _ in page.columns)
        self.setCurrentIndex(self.cells.index(page.index_of(row), at))
        self._offsets = None
        self._reveal()

    def take_place_of(self, other: "SheetTable") -> None:
        """Choose the cell that another table of this sheet has chosen, and scroll as far."""
        index = other.currentIndex()
        self.setCurrentIndex(
            self.cells.index(min(index.row(), self.cells.rows - 1), min(index.column(), self.cells.columns - 1))
        )
        self._offsets = other.horizontalScrollBar().value(), other.verticalScrollBar().value()
        self._reveal()

    def _note_scrolling(self) -> None:
        self.is_scrolled = True

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if not self._is_painted:
            self._reveal()

    def _reveal(self) -> None:
        """Scroll to the wanted place. Until the table is first painted, this is done again as its size settles."""
        index = self.currentIndex()
        self.updateGeometries()
        if self._offsets:
            self.horizontalScrollBar().setValue(self._offsets[0])
            self.verticalScrollBar().setValue(self._offsets[1])
            return
        # Whole rows before it, and the labels at the start of its row, stay in sight where there is room.
        self.horizontalScrollBar().setValue(0)
        self.scrollTo(index)
        down, room = self.verticalHeader(), self.viewport().height()
        top = down.sectionPosition(max(0, index.row()))
        above = room // 3 // down.defaultSectionSize()
        is_near = top + self.rowHeight(index.row()) <= room
        self.verticalScrollBar().setValue(0 if is_near else down.sectionPosition(max(0, index.row() - above)))

    def copy(self) -> None:
        async def put(page: Page, area: Area) -> None:
            QGuiApplication.clipboard().setText(await run_in_thread(lambda: _as_text(page, area)))

        for area in self._selected()[:1]:
            spawn(put(self.cells.page.for_another_thread(), area))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        page = self.cells.page
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif event.matches(QKeySequence.StandardKey.MoveToEndOfDocument):
            self.setCurrentIndex(self.cells.index(max(0, page.height - 1), max(0, len(page.columns) - 1)))
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Do nothing, since Qt would read every row for a letter that is typed."""

    def sizeHintForColumn(self, column: int) -> int:
        """Fit a column to the rows in sight, when its edge is double-clicked."""
        metrics, page = QFontMetrics(font(Type.SMALL, bold=True)), self.cells.page
        texts = (page.box(row, column).text[:100] for row in self._rows_in_sight())
        return max(map(metrics.horizontalAdvance, texts)) + 2 * PADDING + 2

    def currentChanged(self, current: _Index, previous: _Index) -> None:
        super().currentChanged(current, previous)
        for part in (self, self.horizontalHeader(), self.verticalHeader()):
            part.viewport().update()
        self.chosen.emit()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.horizontalHeader().viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        page, index, self._is_painted = self.cells.page, self.currentIndex(), True
        ends = [self.columnAt(x) for x in (0, self.viewport().width() - 1)]
        first, last = sorted(self.cells.columns - 1 if at < 0 else at for at in ends)
        with QPainter(self.viewport()) as painter:
            painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)
            painting = Painting(self, page, self._looks, painter)
            painting.paint(self._rows_in_sight(event.rect()), range(first, last + 1))
            painting.frame(self._selected(), page.area_at(index.row(), index.column()) if index.isValid() else None)

    def _rows_in_sight(self, part: QRect | None = None) -> range:
        part = part or QRect(QPoint(), self.viewport().size())
        # The lines of a cell reach into the rows beside it.
        first, last = (self.cells.rows - 1 if (row := self.rowAt(y)) < 0 else row for y in (part.top(), part.bottom()))
        return range(max(0, first - 1), min(self.cells.rows, last + 2))

    def _selected(self) -> list[Area]:
        selection = self.selectionModel().selection()
        ranges = (selection.at(index) for index in range(selection.count()))
        return [(each.top(), each.left(), each.bottom(), each.right()) for each in ranges]


def _as_text(page: Page, area: Area) -> str:
    """Write cells as spreadsheet programs paste them, without the empty ones beyond the sheet's end."""
    top, left, bottom, right = area
    bottom, right = min(bottom, page.height - 1), min(right, len(page.columns) - 1)
    writer = csv.writer(written := io.StringIO(), delimiter="\t", lineterminator="\n")
    for row in range(top, bottom + 1):
        texts = [page.box(row, at).text for at in range(left, right + 1)]
        writer.writerow(texts if texts != [""] else [])
    return written.getvalue().removesuffix("\n")
