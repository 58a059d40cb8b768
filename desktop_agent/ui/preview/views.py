import base64
import re
from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from desktop_agent.core.protocol.previews import Diff, Picture, Preview, Results, Script, Table, arguments_text
from desktop_agent.ui_kit.controls.widgets import CodeView, Fact, Label, OneLine, boxed, choose_wrap_mode, column, row
from desktop_agent.ui_kit.style.theme import colour, theme
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.text.highlight import highlighted
from desktop_agent.ui_kit.text.language import isolated, keep_left_to_right, left_to_right, tr, trn
from desktop_agent.ui_kit.text.phrases import phrase
from desktop_agent.ui_kit.text.wording import tooltip

_LINE_LOOKS = {"+": ("success", "success_wash"), "-": ("danger", "danger_wash")}
_Index = QModelIndex | QPersistentModelIndex
_PAINTS = (Qt.ItemDataRole.ForegroundRole, Qt.ItemDataRole.BackgroundRole)
_MOST_NOTES = 5
# Only this column holds the app's own words, so only it is translated.
_SIZE_COLUMN = "Size"
_ROOT = QModelIndex()
_HUNK = re.compile(r"@@ -\d+(?:,\d+)? \+(\d+)")
_UNSEEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def preview_view(preview: Preview | None, arguments: dict[str, Any]) -> QWidget:
    view: QWidget
    match preview:
        case None:
            return CodeView(tr("Arguments"), revealed(arguments_text(arguments)) or tr("No arguments"))
        case Table():
            return PlanView(preview)
        case Results():
            from .results import ResultsView

            return ResultsView(preview)
        case Diff() if preview.pictures:
            view = boxed(row(*((_captioned(picture), 1) for picture in preview.pictures), spacing=Space.APART))
            parts = column(_path(preview), (view, 1), spacing=Space.TIGHT)
        case Diff() if preview.cells:
            view = CellsView(preview)
            notes = [Label("\n".join(shortened_notes(preview.notes)), "muted")] if preview.notes else []
            count = Label(trn("{n} cell", "{n} cells", len(preview.cells)), "muted", wrap=False)
            parts = column(row((_path(preview), 1), count), (view, 1), *notes, spacing=Space.TIGHT)
        case Diff():
            added, removed = (
                Label(left_to_right(f"+{preview.added:,}"), "success"),
                Label(left_to_right(f"−{preview.removed:,}"), "danger"),
            )
            counts = (added, removed) if preview.added or preview.removed else ()
            view = DiffView(preview)
            parts = column(row((_path(preview), 1), *counts), (view, 1), spacing=Space.TIGHT)
        case Script():
            view = ScriptView(preview)
            confinement = Fact(
                phrase(preview.confinement), *(("box", "success") if preview.sandboxed else ("alert", "warning"))
            )
            parts = column(
                (view, 1), Fact(tr("Runs in {folder}", folder=revealed(preview.folder)), "folder", "muted"), confinement
            )
    framed = boxed(parts)
    framed.setFocusProxy(view)
    return framed


def revealed(text: str) -> str:
    """Spell out the characters that could hide or reorder what is being approved."""
    return _UNSEEN.sub(lambda unseen: ascii(unseen[0])[1:-1], text)


def shortened_notes(notes: tuple[str, ...]) -> list[str]:
    if len(notes) <= _MOST_NOTES:
        return [phrase(revealed(note)) for note in notes]
    more = trn("({n} more note)", "({n} more notes)", len(notes) - _MOST_NOTES + 1)
    return [*shortened_notes(notes[: _MOST_NOTES - 2]), more, *shortened_notes(notes[-1:])]


def _path(diff: Diff) -> QWidget:
    return OneLine(left_to_right(revealed(diff.path)), "muted")


def _captioned(picture: Picture) -> QWidget:
    return boxed(
        column(
            Label(phrase(picture.caption), "muted", scale=Type.CAPTION), (PictureView(picture), 1), spacing=Space.TIGHT
        )
    )


class PictureView(QWidget):
    """This widget shrinks its picture to fit, and never enlarges it."""

    def __init__(self, picture: Picture) -> None:
        super().__init__()
        self.setAccessibleName(phrase(picture.caption))
        self.setMinimumSize(80, 80)
        self.image = QImage.fromData(base64.b64decode(picture.png))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.image.isNull():
            return
        size = self.image.size().scaled(self.size().boundedTo(self.image.size()), Qt.AspectRatioMode.KeepAspectRatio)
        frame = QRect(QPoint(self.width() - size.width() if self.isRightToLeft() else 0, 0), size)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            # Black lettering on nothing would vanish in the dark theme.
            painter.fillRect(frame, Qt.GlobalColor.white)
            painter.drawImage(frame, self.image)
            painter.setPen(colour("muted"))
            painter.drawRect(frame.adjusted(0, 0, -1, -1))


class DiffView(CodeView):
    def __init__(self, diff: Diff) -> None:
        super().__init__(tr("Changes to {path}", path=diff.path))
        self._diff = diff
        keep_left_to_right(self)
        choose_wrap_mode(self, diff.text)
        theme().changed.connect(self._draw)
        self._draw()

    def _draw(self) -> None:
        self.clear()
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        lines = (
            revealed(self._diff.text).removesuffix("\n").split("\n") if self._diff.text else [tr("No text changes.")]
        )
        for number, line in enumerate(lines):
            block, style = QTextBlockFormat(), QTextCharFormat()
            tint, wash = _LINE_LOOKS.get(line[:1], ("text" if line[:1] == " " else "muted", ""))
            style.setForeground(colour(tint))
            if wash:
                block.setBackground(colour(wash))
            if number:
                cursor.insertBlock()
            cursor.setBlockFormat(block)
            if hunk := _HUNK.match(line):
                line = isolated(tr("Line {number}", number=f"{max(int(hunk[1]), 1):,}"))
            elif tint != "muted":
                line = f"{line[0]} {line[1:]}"
            elif line.startswith("\\ "):
                line = f"\\ {phrase(line[2:])}"
            cursor.insertText(line, style)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)


class ScriptView(CodeView):
    def __init__(self, script: Script) -> None:
        super().__init__(tr("What will run"))
        self._script = script
        keep_left_to_right(self)
        choose_wrap_mode(self, script.text)
        theme().changed.connect(self._draw)
        self._draw()

    def _draw(self) -> None:
        self.clear()
        cursor, style = QTextCursor(self.document()), QTextCharFormat()
        cursor.beginEditBlock()
        for text, tint in highlighted(revealed(self._script.text).rstrip("\n"), self._script.language):
            style.setForeground(colour(tint))
            cursor.insertText(text, style)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)


class PlanView(QTableView):
    def __init__(self, table: Table, looks: Mapping[int, tuple[str, str]] | None = None) -> None:
        super().__init__()
        self.setAccessibleName(tr("The plan"))
        self.setModel(_PlanModel(table, looks or {}, self))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeading)
        self.horizontalHeader().setHighlightSections(False)

    def sizeHint(self) -> QSize:
        return QSize(400, (min(self.model().rowCount(), 14) + 2) * self.verticalHeader().defaultSectionSize())


class CellsView(PlanView):
    def __init__(self, diff: Diff) -> None:
        rows = tuple((each.sheet, each.cell, each.before, each.after) for each in diff.cells)
        super().__init__(
            Table((tr("Sheet"), tr("Cell"), tr("Before"), tr("After")), rows),
            {2: _LINE_LOOKS["-"], 3: _LINE_LOOKS["+"]},
        )
        self.setAccessibleName(tr("Changed cells of {path}", path=diff.path))
        for section in (0, 1):
            self.horizontalHeader().setSectionResizeMode(section, QHeaderView.ResizeMode.ResizeToContents)


class _PlanModel(QAbstractTableModel):
    def __init__(self, table: Table, looks: Mapping[int, tuple[str, str]], parent: QWidget) -> None:
        """Wrap the table. `looks` gives some columns the names of a text colour and a background colour."""
        super().__init__(parent)
        self._table, self._looks = table, looks

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._table.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._table.columns)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | QColor | None:
        if role in _PAINTS and index.column() in self._looks and self._table.rows[index.row()][index.column()]:
            return colour(self._looks[index.column()][_PAINTS.index(role)])
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        text = revealed(self._table.rows[index.row()][index.column()])
        if self._table.columns[index.column()] == _SIZE_COLUMN:
            text = phrase(text)
        return isolated(text) if role == Qt.ItemDataRole.DisplayRole else tooltip(text)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        titled = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return phrase(self._table.columns[section]) if titled else None
