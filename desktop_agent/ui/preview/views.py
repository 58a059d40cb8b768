"""These views show a change of text, a script and a plain table as an approval needs them."""

import re
from collections.abc import Iterator
from itertools import groupby

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from desktop_agent.core.protocol.previews import Diff, Script, Table
from desktop_agent.ui_kit.controls.disclosure import Disclosure
from desktop_agent.ui_kit.controls.widgets import Label, column
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.text.highlight import highlighted
from desktop_agent.ui_kit.text.language import isolated, tr, trn
from desktop_agent.ui_kit.text.phrases import phrase
from desktop_agent.ui_kit.text.wording import tooltip
from .marked_text import Line, MarkedText

_Index = QModelIndex | QPersistentModelIndex
_MOST_NOTES = 5
_ROOT = QModelIndex()
_HUNK = re.compile(r"@@ -\d+(?:,\d+)? \+(\d+)")
_NO_NEWLINE = "\\ No newline at end of file"
_UNSEEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def revealed(text: str) -> str:
    """Spell out the characters that could hide or reorder what is being approved."""
    return _UNSEEN.sub(lambda unseen: ascii(unseen[0])[1:-1], text)


def shortened_notes(notes: tuple[str, ...]) -> list[str]:
    if len(notes) <= _MOST_NOTES:
        return [phrase(revealed(note)) for note in notes]
    more = trn("({n} more note)", "({n} more notes)", len(notes) - _MOST_NOTES + 1)
    return [*shortened_notes(notes[: _MOST_NOTES - 2]), more, *shortened_notes(notes[-1:])]


class TextChange(QWidget):
    """This shows a change of text as marked words. The plain diff is folded away under them."""

    def __init__(self, diff: Diff) -> None:
        super().__init__()
        self.words = WordsView(diff)
        self.plain = Disclosure(tr("Line by line"), DiffView(diff))
        if _is_new(diff):
            key = tr("It will hold this text.")
        elif diff.removed:
            key = tr("Old words are struck out, new ones underlined.")
        else:
            key = tr("New words are underlined.")
        self.setLayout(column(Label(key, "muted"), (self.words, 1), (self.plain, 1), spacing=Space.TIGHT))
        self.setFocusProxy(self.words)


class WordsView(MarkedText):
    def __init__(self, diff: Diff) -> None:
        super().__init__(tr("Changes to {path}", path=diff.path), prose=True)
        self._diff = diff

    def lines(self) -> Iterator[Line]:
        from .word_changes import marked_lines

        rows, is_new = [text for text in _rows(self._diff) if text != _NO_NEWLINE], _is_new(self._diff)
        for is_changed, group in groupby(enumerate(rows), key=lambda each: each[1].startswith(("+", "-"))):
            if is_changed:
                block = [text for _, text in group]
                old, new = ([text[1:] for text in block if text[0] == sign] for sign in "-+")
                yield from ([(line, "")] for line in new) if is_new else marked_lines(old, new)
                if old == new:
                    yield [(tr("Only the end of the line changes."), "note")]
                continue
            for number, text in group:
                if not (hunk := _HUNK.match(text)):
                    yield [(text[1:], "")] if text.startswith(" ") else [(phrase(text.removeprefix("\\ ")), "note")]
                elif int(hunk[1]) > 1:
                    yield from [[]] * bool(number)
                    yield [(_line_words(hunk), "label")]


class DiffView(MarkedText):
    def __init__(self, diff: Diff) -> None:
        super().__init__(tr("Changed lines of {path}", path=diff.path))
        self._diff = diff

    def lines(self) -> Iterator[Line]:
        for text in _rows(self._diff):
            if hunk := _HUNK.match(text):
                yield [(_line_words(hunk), "note")]
            elif text.startswith(("+", "-", " ")):
                yield [(f"{text[0]} {text[1:]}", text[0].strip())]
            else:
                yield [(f"\\ {phrase(text[2:])}" if text.startswith("\\ ") else text, "note")]


class ScriptView(MarkedText):
    def __init__(self, script: Script) -> None:
        super().__init__(tr("What will run"))
        self._script = script

    def lines(self) -> Iterator[Line]:
        line: Line = []
        for text, tint in highlighted(revealed(self._script.text).rstrip("\n"), self._script.language):
            for number, part in enumerate(text.split("\n")):
                if number:
                    yield line
                    line = []
                line.append((part, tint))
        yield line


def _rows(diff: Diff) -> list[str]:
    return revealed(diff.text).removesuffix("\n").split("\n") if diff.text else [tr("No text changes.")]


def _is_new(diff: Diff) -> bool:
    return diff.text.startswith("@@ -0,0 ")


def _line_words(hunk: re.Match[str]) -> str:
    return isolated(tr("Line {number}", number=f"{max(int(hunk[1]), 1):,}"))


class PlanView(QTableView):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.setAccessibleName(tr("The plan"))
        self.setModel(_PlanModel(table, self))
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
        return QSize(400, (min(self.model().rowCount(), 4) + 2) * self.verticalHeader().defaultSectionSize())


class _PlanModel(QAbstractTableModel):
    def __init__(self, table: Table, parent: QWidget) -> None:
        super().__init__(parent)
        self._table = table

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._table.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._table.columns)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        text = revealed(self._table.rows[index.row()][index.column()])
        return isolated(text) if role == Qt.ItemDataRole.DisplayRole else tooltip(text)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        titled = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return phrase(self._table.columns[section]) if titled else None
