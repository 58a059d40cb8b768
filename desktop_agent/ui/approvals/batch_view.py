"""This view shows what a batch of moves, copies, deletions or new files will do, and lets rows be unticked."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.ui_kit.controls.widgets import Button, Label, column, row
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from .batch import Batch
from .tree import BatchTree

# A longer batch is sorted into its folders in a thread.
_QUICK_ROWS = 300
_FEWEST_ROWS = 2.5


class BatchView(QWidget):
    # The tree has come, or a tick has changed.
    changed = Signal()

    def __init__(self, make: Callable[[], Batch], rows: int, about: str = "") -> None:
        super().__init__()
        self._about = about
        self.tree: BatchTree | None = None
        self.summary = Label(tr("Listing the files…"), "muted")
        self.all_button = Button("", self._toggle_all, role="quiet")
        self._column = column(row((self.summary, 1), self.all_button), spacing=Space.TIGHT)
        self.setLayout(self._column)
        self.all_button.hide()
        if rows <= _QUICK_ROWS:
            self._show_batch(make())
        else:
            self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            loading = spawn(self._load(make))
            self.destroyed.connect(lambda: loading.cancel())

    async def _load(self, make: Callable[[], Batch]) -> None:
        self._show_batch(await run_in_thread(make))

    def _show_batch(self, batch: Batch) -> None:
        had_focus = self.hasFocus()
        self.tree = BatchTree(batch, tr("The files"))
        self.tree.setMinimumHeight(int(_FEWEST_ROWS * self.tree.row_height))
        self.tree.toggled.connect(self._follow_ticks)
        self._column.addWidget(self.tree, 1)
        self.setFocusProxy(self.tree)
        if had_focus:
            self.tree.setFocus()
        self.all_button.setVisible(batch.can_untick)
        self._follow_ticks()

    def _toggle_all(self) -> None:
        assert self.tree
        self.tree.toggle(None)

    def _follow_ticks(self) -> None:
        assert self.tree
        summary = "\n".join(filter(None, (self._about, self.tree.batch.summary())))
        self.summary.setText(summary)
        self.summary.setVisible(bool(summary) or self.tree.batch.can_untick)
        self.all_button.set_label(tr("Tick all") if self.tree.batch.unticked else tr("Untick all"))
        self.changed.emit()
