"""This dialog shows all that a turn changed, file by file, and undoes or redoes any selection of the files."""

import asyncio
from itertools import groupby

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt
from PySide6.QtWidgets import QAbstractItemView, QLineEdit, QSplitter, QStackedWidget, QWidget

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.protocol.checkpoints import Change, Direction
from desktop_agent.core.protocol.events import Event, Restored
from desktop_agent.ui.chat.chat import Chat
from desktop_agent.ui.chat.timeline import Changes
from desktop_agent.ui.viewer.file_viewer import FileViewer
from desktop_agent.ui_kit.controls.form import DIALOG_MARGINS, Dialog
from desktop_agent.ui_kit.controls.rows import Row, RowList
from desktop_agent.ui_kit.controls.widgets import STRETCH, Banner, Button, Label, boxed, column, row
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import isolated, tr, trn
from desktop_agent.ui_kit.text.phrases import phrase
from .receipt_files import shown_for
from .receipt_words import (
    MAY_BE_YOURS,
    can_overwrite,
    change_words,
    conflict_lines,
    look_of,
    name_of,
    other_lines,
    results_first,
    set_aside_lines,
    undone_words,
)

_STATES: dict[Direction, tuple[str, ...]] = {"undo": ("applied", "partly"), "redo": ("undone", "partly")}
# A shorter list needs no search.
_SEARCHED = 8


class ReceiptDialog(Dialog):
    def __init__(self, parent: QWidget, chat: Chat, item: Changes, first: Change | None) -> None:
        super().__init__(parent, tr("Changes"))
        self._chat, self._item = chat, item
        self._changes: list[Change] = []
        self._wanted = first.path if first else None
        self._viewed: Change | None = None
        self._loading: dict[str, asyncio.Task[None]] = {}
        self.heading = Label(scale=Type.SUBHEADING, bold=True)
        self.search = QLineEdit(placeholderText=tr("Find a file"))
        self.search.setAccessibleName(tr("Find a file"))
        self.list: RowList[Change] = RowList(tr("Changed files"), _describe)
        self.list.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        hint = Label(tr("Hold Ctrl or Shift to choose several."), "muted", scale=Type.CAPTION)
        self.list.setAccessibleDescription(hint.text())
        self.viewer, self._about_folder = FileViewer(), Label("", "muted")
        self._about_folder.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pages = QStackedWidget()
        self._pages.addWidget(self._about_folder)
        self._pages.addWidget(self.viewer)
        self.undo_chosen_button = Button("", lambda: self._restore_chosen("undo"))
        self.redo_chosen_button = Button("", lambda: self._restore_chosen("redo"))
        self.overwrite_button = Button(tr("Replace my changes too"), lambda: chat.overwrite(item))
        self.trouble = Banner("", "warning", self.overwrite_button)
        self.whereabouts = Label("", "muted", scale=Type.SMALL)
        self.back_button = Button(
            "", lambda: chat.start_operation(lambda session: session.undo_since(item.turn)), role="quiet"
        )
        self.redo_button = Button(tr("Redo all"), lambda: chat.restore(item, "redo"), role="quiet")
        self.undo_button = Button(tr("Undo all"), lambda: chat.restore(item, "undo"), role="quiet")

        for_chosen = row(self.undo_chosen_button, self.redo_chosen_button, STRETCH)
        files = column(self.search, (self.list, 1), hint, for_chosen, margins=(Space.HAIR, 0, Space.APART, 0))
        panes = QSplitter(handleWidth=1, childrenCollapsible=False)
        panes.addWidget(boxed(files))
        panes.addWidget(boxed(column((self._pages, 1), margins=(Space.APART, 0, 0, 0))))
        panes.setSizes([340, 660])
        for_turn = row(self.undo_button, self.redo_button, self.back_button, STRETCH, Button(tr("Close"), self.close))
        self.setLayout(
            column(
                self.heading,
                (panes, 1),
                self.whereabouts,
                self.trouble,
                for_turn,
                spacing=Space.APART,
                margins=DIALOG_MARGINS,
            )
        )
        self.search.setVisible(item.tally.total > _SEARCHED)
        hint.setVisible(item.tally.total > 1)
        self.resize(min(1060, parent.window().width() - 40), min(720, parent.window().height() - 40))

        self.search.textChanged.connect(self._fill)
        self.list.selectionModel().currentChanged.connect(self._show_current)
        self.list.selectionModel().selectionChanged.connect(self._show_state)
        self.finished.connect(lambda: [task.cancel() for task in self._loading.values()])
        chat.happened.connect(self._follow)
        chat.changed.connect(self._show_state)
        self._show_state()
        self._loading["list"] = spawn(self._load_list())
        self.list.setFocus()

    @property
    def _current(self) -> Change | None:
        index = self.list.currentIndex()
        return self.list.items[index.row()] if index.isValid() else None

    def _chosen(self) -> list[Change]:
        selection = self.list.selectionModel().selection()
        spans = [selection.at(number) for number in range(selection.count())]
        return [change for span in spans for change in self.list.items[span.top() : span.bottom() + 1]]

    def _follow(self, event: Event) -> None:
        if isinstance(event, Restored):
            self._loading["list"] = spawn(self._load_list())

    async def _load_list(self) -> None:
        try:
            changes = await self._chat.session.changes(self._item.turn) if self._chat.session else []
        except SessionError as error:
            changes = list(self._item.tally.first)
            self.trouble.say(phrase(str(error)))
        self._changes = sorted(changes, key=results_first)
        self._fill()

    def _fill(self) -> None:
        """List the changes that match the search. Those that were chosen stay so."""
        word, wanted, chosen = self.search.text().casefold(), self._wanted, {change.path for change in self._chosen()}
        self.list.show_items([c for c in self._changes if word in c.path.casefold() or word in c.source.casefold()])
        self.list.choose(lambda change: change.path == wanted)
        if not self._current:
            self.list.choose_first()
        model, selection, start = self.list.model(), QItemSelection(), 0
        for is_chosen, rows in groupby(change.path in chosen for change in self.list.items):
            end = start + sum(1 for _ in rows)
            if is_chosen:
                selection.select(model.index(start, 0), model.index(end - 1, 0))
            start = end
        if not selection.isEmpty():
            self.list.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._show_current()
        self._show_state()

    def _show_current(self) -> None:
        if change := self._current:
            self._wanted = change.path
        if "file" not in self._loading or self._loading["file"].done():
            self._loading["file"] = spawn(self._load_files())

    async def _load_files(self) -> None:
        """Load one file at a time, and only the one chosen by then, since a load cannot be cancelled."""
        while (change := self._current) != self._viewed:
            self._viewed = change
            if not change or change.folder:
                self._about_folder.setText(f"{isolated(name_of(change))}\n{change_words(change)}" if change else "")
                self._pages.setCurrentWidget(self._about_folder)
            else:
                self.viewer.show_file(await shown_for(self._chat.session, self._item, change))
                self._pages.setCurrentWidget(self.viewer)

    def _show_state(self) -> None:
        tally, session, restored = self._item.tally, self._chat.session, self._item.restored
        summary = [words for _, words in other_lines(tally, ())]
        self.heading.setText("  ·  ".join(filter(None, (*summary, undone_words(tally)))))
        busy = phrase(self._chat.doing) if self._chat.running else ""
        self.trouble.say(busy or phrase(self._chat.obstacle) or "\n".join(conflict_lines(restored, 3)))
        self.whereabouts.say("\n".join(set_aside_lines(restored, 20)) or (MAY_BE_YOURS if tally.inferred else ""))
        self.overwrite_button.setVisible(can_overwrite(restored) and not busy)
        later = sum(r.turn > self._item.turn and r.tally.can_undo for r in session.receipts) if session else 0
        self.back_button.set_label(trn("Undo this and {n} later job", "Undo this and {n} later jobs", later))
        undoable, redoable = len(self._paths_for("undo")), len(self._paths_for("redo"))
        self.undo_chosen_button.set_label(trn("Undo this one", "Undo these {n}", max(undoable, 1)))
        self.redo_chosen_button.set_label(trn("Redo this one", "Redo these {n}", redoable))
        offers = (
            (self.undo_chosen_button, undoable or not redoable, undoable),
            (self.redo_chosen_button, redoable, True),
            (self.undo_button, tally.can_undo and tally.total > 1, True),
            (self.redo_button, tally.can_redo and tally.total > 1, True),
            (self.back_button, later, True),
        )
        for button, shown, possible in offers:
            if button.hasFocus() and (busy or not shown or not possible):
                self.list.setFocus()  # Or Qt would hand the keyboard to the next button, which may undo everything.
            button.setVisible(bool(shown))
            button.setEnabled(bool(possible) and not busy)

    def _paths_for(self, direction: Direction) -> list[str]:
        return list(dict.fromkeys(change.path for change in self._chosen() if change.state in _STATES[direction]))

    def _restore_chosen(self, direction: Direction) -> None:
        if paths := self._paths_for(direction):
            self._chat.restore(self._item, direction, paths)


def _describe(change: Change) -> Row:
    folder, _, name = name_of(change).rstrip("/").rpartition("/")
    words = [change_words(change), folder and tr("in {folder}", folder=folder)]
    if change.source and change.state == "applied":
        # The old path is long, and would push the new place out of sight.
        words.reverse()
    return Row(name, "  ·  ".join(filter(None, words)), "", look_of(change))
