"""This module lists what changes in a workbook, above its grid."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from desktop_agent.documents.formats.sheets.grid import cell_name
from desktop_agent.documents.grid.book import Book, Change
from desktop_agent.ui_kit.controls.widgets import Label, OneLine, column, row
from desktop_agent.ui_kit.style.theme import colour, font
from desktop_agent.ui_kit.style.tokens import Radius, Space, Type
from desktop_agent.ui_kit.text.language import isolated, tr, trn
from desktop_agent.ui_kit.text.phrases import phrase
from .painting import TINTS

# Each list has at least two lines, and up to five where the grid keeps this much room.
_FEWEST_LINES, _MOST_LINES, _ROOM_FOR_GRID = 2, 5, 280
_MOST_EVENTS = 4
_KEY = 12


class Summary(QWidget):
    """The cells that were set and the results that follow have a list each, so that a total is always in sight."""

    picked = Signal(object)

    def __init__(self, book: Book, file: str) -> None:
        super().__init__()
        self.setLayout(lines := column(spacing=Space.HAIR))
        self.lists: list[ChangeList] = []
        said = [_event(kind, name or file, detail) for kind, name, detail in book.events[:_MOST_EVENTS]]
        if (rest := len(book.events) - len(said)) > 0:
            said.append(trn("There is {n} more change to sheets.", "There are {n} more changes to sheets.", rest))
        if not (said or book.changes):
            said = [tr("No value or formula differs.")]
        if said:
            lines.addWidget(Label(" ".join(said), scale=Type.SMALL))
        if book.losses:
            lines.addWidget(Label(" ".join(map(phrase, book.losses)), "warning", scale=Type.SMALL))
        names_sheets = len(book.pages) > 1 and len({each.sheet for each in book.changes}) > 1
        for mark, heading in _headings(book.counts):
            if changes := [each for each in book.changes if (each.kind == "result") == (mark == "result")]:
                total = sum(count for kind, count in book.counts.items() if (kind == "result") == (mark == "result"))
                self.lists.append(listed := ChangeList(heading, changes, names_sheets, total - len(changes)))
                listed.picked.connect(self.picked)
                title = OneLine(heading, scale=Type.SMALL, bold=True)
                lines.addLayout(row(_Key(mark), (title, 1), margins=(0, Space.HAIR, 0, 0)))
                lines.addWidget(listed)

    def fit(self, height: int) -> None:
        """Show as many lines as suit a view of this height."""
        for each in self.lists:
            lines = (height - _ROOM_FOR_GRID) // each.line_height // len(self.lists)
            each.setFixedHeight(min(each.count(), max(_FEWEST_LINES, min(_MOST_LINES, lines))) * each.line_height)


def _headings(counts: dict[str, int]) -> list[tuple[str, str]]:
    parts = {
        "set": trn("{n} changed cell", "{n} changed cells", counts.get("set", 0)),
        "added": trn("{n} new row", "{n} new rows", counts.get("added", 0)),
        "removed": trn("{n} removed row", "{n} removed rows", counts.get("removed", 0)),
        "look": trn("{n} cell with a new format", "{n} cells with a new format", counts.get("look", 0)),
    }
    results = trn("{n} recalculated result", "{n} recalculated results", counts.get("result", 0))
    return [("set", " · ".join(words for kind, words in parts.items() if counts.get(kind))), ("result", results)]


def _event(kind: str, name: str, detail: str) -> str:
    sentences = {
        "added": tr("The sheet {name} is new.", name=name),
        "removed": tr("The sheet {name} is removed.", name=name),
        "renamed": tr("The sheet {earlier} is renamed to {name}.", earlier=detail, name=name),
        "hidden": tr("The sheet {name} is now hidden.", name=name),
        "shown": tr("The sheet {name} is no longer hidden.", name=name),
        "drawn": tr("The sheet {name} has a new chart or picture.", name=name),
        "erased": tr("The sheet {name} loses a chart or a picture.", name=name),
        "sorted": tr("The rows of {name} are in a new order.", name=name),
        "moved": tr("Some rows of {name} have moved up or down.", name=name),
        "column": tr("The column {column} of {name} is removed.", column=detail[:80], name=name),
        "columns": tr("Some columns of {name} have moved.", name=name),
    }
    return sentences[kind]


class _Key(QWidget):
    """This shows how the grid marks a kind of change."""

    def __init__(self, mark: str) -> None:
        super().__init__()
        self._mark = mark
        self.setFixedSize(_KEY, _KEY)

    def paintEvent(self, event: QPaintEvent) -> None:
        line = Qt.PenStyle.SolidLine if self._mark == "set" else Qt.PenStyle.DashLine
        with QPainter(self) as painter:
            painter.setBrush(colour(f"{TINTS[self._mark]}_wash"))
            painter.setPen(QPen(colour(TINTS[self._mark]), 1, line))
            painter.drawRect(0, 0, _KEY - 1, _KEY - 1)


class ChangeList(QListWidget):
    picked = Signal(object)

    def __init__(self, name: str, changes: list[Change], names_sheets: bool, unlisted: int) -> None:
        super().__init__()
        self.changes, self._names_sheets = changes, names_sheets
        self.line_height = QFontMetrics(font(Type.SMALL)).height() + Space.TIGHT + Space.HAIR
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setItemDelegate(_Line(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        for change in changes:
            place, label, before, after = self.words(change)
            self.addItem(f"{place} {label}".strip() + ": " + " → ".join(filter(None, (before, after))))
        if unlisted:
            self.addItem(trn("{n} more is marked in the grid.", "{n} more are marked in the grid.", unlisted))
        self.itemClicked.connect(self._pick)
        self.itemActivated.connect(self._pick)
        self.itemSelectionChanged.connect(self._pick)

    def words(self, change: Change) -> tuple[str, str, str, str]:
        """Return a change's place, its label, and what it was and is."""
        sheet = f"{isolated(change.sheet)} " * self._names_sheets
        if change.kind == "added":
            return sheet + tr("New row {number}", number=change.row + 1), "", "", change.after
        if change.kind == "removed":
            return sheet + tr("Removed row {number}", number=change.row + 1), "", change.before, ""
        place = sheet + cell_name(change.row, change.column)
        if change.before == change.after:
            return place, change.label, "", tr("new format") if change.kind == "look" else change.after
        return place, change.label, change.before or tr("empty"), change.after or tr("empty")

    def _pick(self) -> None:
        if 0 <= self.currentRow() < len(self.changes):
            self.picked.emit(self.changes[self.currentRow()])


class _Line(QStyledItemDelegate):
    """This paints a change so that its values keep their room, and its label gives way."""

    def __init__(self, owner: ChangeList) -> None:
        super().__init__(owner)
        self._owner = owner

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(0, self._owner.line_height)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        owner, rect = self._owner, option.rect
        painter.save()
        is_chosen = owner.hasFocus() and index.row() == owner.currentRow()
        if is_chosen or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("selected" if is_chosen else "hover"))
            painter.drawRoundedRect(rect, Radius.CONTROL, Radius.CONTROL)
        painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)
        free = rect.adjusted(_KEY + Space.NEAR, 0, -Space.TIGHT, 0)

        def put(text: str, face: QFont, tint: str, most: float, *, at_end: bool = False) -> None:
            if not text:
                return
            metrics = QFontMetrics(face)
            text = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, int(most))
            width = metrics.horizontalAdvance(text) + 1
            place = QRect(free.right() - width if at_end else free.left(), rect.top(), width, rect.height())
            painter.setFont(face)
            painter.setPen(colour(tint))
            painter.drawText(
                QStyle.visualRect(owner.layoutDirection(), rect, place), Qt.AlignmentFlag.AlignCenter, text
            )
            free.adjust(*((0, 0, -width - Space.NEAR, 0) if at_end else (width + Space.NEAR, 0, 0, 0)))

        usual, is_change = font(Type.SMALL), index.row() < len(owner.changes)
        place, label, before, after = (
            owner.words(owner.changes[index.row()]) if is_change else (index.data(), "", "", "")
        )
        put(place, usual, "muted", free.width() * (0.45 if is_change else 1))
        if before and after:
            room = free.width() * (0.8 if label else 1)
            old = min(QFontMetrics(usual).horizontalAdvance(before), room / 2)
            put(after, font(Type.SMALL, bold=True), "text", room - old - Space.PAGE, at_end=True)
            put("←" if owner.isRightToLeft() else "→", usual, "muted", room, at_end=True)
            put(before, usual, "muted", old + 2, at_end=True)
        elif label:
            put(after, usual, "muted", free.width() / 2, at_end=True)
        else:
            usual.setStrikeOut(bool(before))
            label = before or after
        put(label, usual, "text", free.width())
        painter.restore()
