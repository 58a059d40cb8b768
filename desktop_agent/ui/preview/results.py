"""This view shows the finished files that an approval would put in place."""

from functools import partial
from pathlib import PurePath

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QButtonGroup, QStackedWidget, QWidget

from desktop_agent.core.base.wording import byte_size
from desktop_agent.core.protocol.previews import NewVersion, Results
from desktop_agent.documents.render.versions import DRAWN_SUFFIXES
from desktop_agent.ui_kit.controls.rows import Row, RowList
from desktop_agent.ui_kit.controls.widgets import Button, Fact, Label, OneLine, boxed, clear_layout, column, row
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.text.language import isolated, left_to_right, tr, trn
from desktop_agent.ui_kit.text.phrases import phrase
from .pages import PagesView
from .views import CellsView, DiffView, revealed, shortened_notes

_LIST_WIDTH, _TALL = 220, 560


class ResultsView(QWidget):
    def __init__(self, results: Results) -> None:
        super().__init__()
        self.files: RowList[NewVersion] = RowList(tr("Files that will be saved"), _describe)
        self.files.show_items(list(results.files))
        count = Label(trn("{n} file", "{n} files", len(results.files)), "muted")
        listing = boxed(column(count, (self.files, 1), spacing=Space.TIGHT))
        listing.setFixedWidth(_LIST_WIDTH)
        self._shown = column()
        self.setLayout(row(listing, (self._shown, 1), spacing=Space.APART))
        listing.setVisible(len(results.files) > 1)
        self.files.selectionModel().selectionChanged.connect(self._show_chosen)
        self.files.choose_first()
        self._is_short = len(results.files) == 1 and not _is_drawn(results.files[0])

    def _show_chosen(self) -> None:
        if version := self.files.chosen:
            clear_layout(self._shown)
            self._shown.addWidget(view := VersionView(version), 1)
            self.setFocusProxy(view)

    def sizeHint(self) -> QSize:
        return super().sizeHint() if self._is_short else QSize(760, _TALL)

    def heightForWidth(self, width: int) -> int:
        # A note that wraps makes Qt ask this instead of the size hint.
        return max(super().heightForWidth(width), 0 if self._is_short else _TALL)


class VersionView(QWidget):
    """This shows one file in up to two ways, as its pages and as its changed words or cells."""

    def __init__(self, version: NewVersion) -> None:
        super().__init__()
        self.ways = QStackedWidget()
        self.setFocusProxy(self.ways)
        buttons, group = [], QButtonGroup(self)
        for title, view in _ways_to_show(version):
            buttons.append(button := Button(title, partial(self.ways.setCurrentWidget, view), role="choice"))
            button.setCheckable(True)
            button.setChecked(self.ways.addWidget(view) == 0)
            group.addButton(button)
        said = (*version.notes, *(version.diff.notes if version.diff and not version.notes else ()))
        notes = [Fact(note, "circle", "muted") for note in shortened_notes(said)]
        name = OneLine(f"{left_to_right(revealed(version.path))}  ·  {_fate(version)}", "muted")
        self.setLayout(column(row((name, 1), *buttons, spacing=Space.TIGHT), (self.ways, 1), *notes))
        for button in buttons:
            button.setVisible(len(buttons) > 1)


def _ways_to_show(version: NewVersion) -> list[tuple[str, QWidget]]:
    diff, ways = version.diff, list[tuple[str, QWidget]]()
    if _is_drawn(version):
        ways.append((tr("How it looks"), PagesView(version)))
    if diff and diff.cells:
        # In a large sheet, a changed cell can lie far outside the picture.
        ways.insert(0 if version.before else len(ways), (tr("Cells"), CellsView(diff)))
    elif diff and diff.text:
        ways.append((tr("Text"), DiffView(diff)))
    if not ways:
        plain = Label(tr("There is no preview of this file."), "muted")
        plain.setAlignment(Qt.AlignmentFlag.AlignCenter)
        ways.append(("", plain))
    return ways


def _is_drawn(version: NewVersion) -> bool:
    return PurePath(version.path).suffix.lower() in DRAWN_SUFFIXES


def _fate(version: NewVersion) -> str:
    size = phrase(byte_size(version.size))
    return tr("Changed, {size}", size=size) if version.before else tr("New, {size}", size=size)


def _describe(version: NewVersion) -> Row:
    return Row(isolated(revealed(PurePath(version.path).name)), _fate(version), "", ("file", "muted"))
