"""This view shows the finished files that an approval would put in place."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QSizePolicy, QSplitter, QWidget

from desktop_agent.core.base.wording import byte_size
from desktop_agent.core.protocol.previews import NewVersion, Results
from desktop_agent.ui.approvals.batch import Batch, Entry
from desktop_agent.ui.approvals.batch_view import BatchView
from desktop_agent.ui.viewer.file_viewer import FileViewer
from desktop_agent.ui.viewer.shown import Shown
from desktop_agent.ui_kit.controls.widgets import Fact, OneLine, clear_layout, column
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.text.language import left_to_right, tr
from desktop_agent.ui_kit.text.wording import breakable
from .views import revealed, shortened_notes

_MOST_ROWS = 3.5
_LOWEST_VIEWER = 180


class ResultsView(QWidget):
    def __init__(self, results: Results, optional: Collection[int], about: str) -> None:
        super().__init__()
        self._versions, count = results.files, len(results.files)
        self.viewer = FileViewer(heading=False)
        # A splitter has no layout, so it keeps the viewer's wish for a whole page from making the approval scroll.
        frame = QSplitter()
        frame.addWidget(self.viewer)
        frame.setMinimumHeight(_LOWEST_VIEWER)
        frame.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._name, self._notes = OneLine("", "muted"), column(spacing=Space.TIGHT)
        self.files = BatchView(partial(_batch, results, optional), count, about) if count > 1 else None
        self.setLayout(column(*filter(None, [self.files]), self._name, self._notes, (frame, 1)))
        self.setFocusProxy(self.files or self.viewer)
        self.chosen: NewVersion | None = None
        if self.files:
            self.files.changed.connect(self._take_up_list)
            self.files.changed.connect(self._say_fate)
            self._take_up_list()
        elif results.files:
            self._show(results.files[0])

    def _take_up_list(self) -> None:
        if self.chosen or not (self.files and (tree := self.files.tree)):
            return
        rows = len(tree.nodes) + sum(len(node.children) for node in tree.nodes if not node.is_open)
        tree.setFixedHeight(int(min(rows, _MOST_ROWS) * tree.row_height) + 2 * (Space.TIGHT + 1))
        tree.selectionModel().currentChanged.connect(self._show_row)
        first = next((number for number, node in enumerate(tree.nodes) if node.entry), 0)
        tree.clearSelection()
        tree.setCurrentIndex(tree.model().index(first, 0))
        entry = tree.nodes[first].entry
        self._show(self._versions[entry.row if entry else 0])

    def _show_row(self, index: QModelIndex) -> None:
        if self.files and self.files.tree and (entry := self.files.tree.nodes[index.row()].entry):
            self._show(self._versions[entry.row])

    def _show(self, version: NewVersion) -> None:
        if version is self.chosen:
            return
        self.chosen = version
        self._say_fate()
        clear_layout(self._notes)
        for note in shortened_notes(version.notes or (version.diff.notes if version.diff else ())):
            self._notes.addWidget(Fact(breakable(note), "alert", "muted"))
        before = Path(version.before) if version.before else None
        self.viewer.show_file(Shown(name=version.path, content=Path(version.after), before=before, diff=version.diff))

    def _say_fate(self) -> None:
        if not (version := self.chosen):
            return
        name = left_to_right(revealed(version.path))
        if self.files and self.files.tree and self._versions.index(version) in self.files.tree.batch.unticked:
            self._name.setText(tr("{name} will not be saved.", name=name))
        elif version.before:
            self._name.setText(tr("{name} will change like this.", name=name))
        else:
            self._name.setText(tr("{name} is a new file.", name=name))


def _batch(results: Results, optional: Collection[int]) -> Batch:
    entries = [
        Entry(number, each.path, size=byte_size(each.size), replaces=bool(each.before))
        for number, each in enumerate(results.files)
    ]
    return Batch("save", entries, optional, "")
