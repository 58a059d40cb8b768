"""This dialog shows all that a turn changed, file by file, with undo for each."""

import asyncio

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QSplitter, QWidget

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.protocol.checkpoints import Change
from desktop_agent.core.protocol.events import Event, Restored
from desktop_agent.core.protocol.previews import Diff
from desktop_agent.core.protocol.receipts import gravest_first
from desktop_agent.ui.chat.chat import Chat
from desktop_agent.ui.chat.timeline import Changes
from desktop_agent.ui_kit.controls.form import DIALOG_MARGINS, Dialog
from desktop_agent.ui_kit.controls.rows import Row, RowList
from desktop_agent.ui_kit.controls.widgets import STRETCH, Banner, Button, Label, boxed, clear_layout, column, row
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.system.opening import open_file, show_in_folder
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import isolated, tr, trn
from desktop_agent.ui_kit.text.phrases import phrase
from .receipt_words import (
    CHANGE_LOOKS,
    INFERRED,
    can_overwrite,
    change_words,
    conflict_lines,
    name_of,
    set_aside_lines,
    undone_words,
)
from .views import preview_view


class ReceiptDialog(Dialog):
    def __init__(self, parent: QWidget, chat: Chat, item: Changes, first: Change | None) -> None:
        super().__init__(parent, tr("Changes"))
        self._chat, self._item = chat, item
        self._changes: list[Change] = []
        self._wanted = first.path if first else None
        self._loading: dict[str, asyncio.Task[None]] = {}
        self.heading = Label(scale=Type.SUBHEADING, bold=True)
        self.search = QLineEdit(placeholderText=tr("Find a file"))
        self.search.setAccessibleName(tr("Find a file"))
        self.list: RowList[Change] = RowList(tr("Changed files"), _describe)
        self._shown = column(STRETCH)
        self.open_button = Button(tr("Open"), lambda: self._open_or_reveal("open"))
        self.reveal_button = Button(tr("Show in folder"), lambda: self._open_or_reveal("reveal"))
        self.file_button = Button(tr("Undo this file"), self._toggle_file)
        self.overwrite_button = Button(tr("Replace my changes too"), lambda: chat.overwrite(item))
        self.trouble = Banner("", "warning", self.overwrite_button)
        self.whereabouts = Label("")
        self.back_button = Button("", lambda: chat.start_operation(lambda session: session.undo_since(item.turn)))
        self.redo_button = Button(tr("Redo all"), lambda: chat.restore(item, "redo"))
        self.undo_button = Button(tr("Undo all"), lambda: chat.restore(item, "undo"), role="primary")

        for_file = row(self.open_button, self.reveal_button, STRETCH, self.file_button)
        self._details = boxed(column((self._shown, 1), for_file, margins=(Space.APART, 0, 0, 0)))
        panes = QSplitter(handleWidth=1, childrenCollapsible=False)
        panes.addWidget(boxed(column(self.search, (self.list, 1), margins=(Space.HAIR, 0, Space.APART, 0))))
        panes.addWidget(self._details)
        panes.setSizes([300, 560])
        for_turn = row(self.back_button, STRETCH, Button(tr("Close"), self.close), self.redo_button, self.undo_button)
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
        self.resize(min(900, parent.window().width() - 40), min(580, parent.window().height() - 40))

        self.search.textChanged.connect(self._fill)
        self.list.selectionModel().selectionChanged.connect(self._show_chosen)
        self.finished.connect(lambda: [task.cancel() for task in self._loading.values()])
        chat.happened.connect(self._follow)
        chat.changed.connect(self._show_state)
        self._show_state()
        self._loading["list"] = spawn(self._load_list())
        self.list.setFocus()

    def _follow(self, event: Event) -> None:
        if isinstance(event, Restored):
            self._loading["list"] = spawn(self._load_list())

    async def _load_list(self) -> None:
        try:
            changes = await self._chat.session.changes(self._item.turn) if self._chat.session else []
        except SessionError as error:
            changes = list(self._item.tally.first)
            self.trouble.say(phrase(str(error)))
        self._changes = sorted(changes, key=gravest_first)
        self._fill()

    async def _load_diffs(self) -> None:
        """Load diffs one at a time, and only for the file chosen by then, since a load cannot be cancelled."""
        loaded = None
        while (change := self.list.chosen) is not loaded and change and self._chat.session:
            words = (
                tr("A move changes nothing inside.") if change.kind == "moved" else tr("There is no text to compare.")
            )
            try:
                diff, loaded = await self._chat.session.diff(self._item.turn, change.path), change
            except SessionError as error:
                diff, loaded, words = None, change, phrase(str(error))
            if change is self.list.chosen:
                self._show_change(change, diff, words)

    def _show_change(self, change: Change, diff: Diff | None = None, words: str = "") -> None:
        clear_layout(self._shown)
        plain = Label(f"{isolated(name_of(change))}\n{change_words(change)}.\n\n{words}", "muted")
        plain.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._shown.addWidget(preview_view(diff, {}) if diff and diff.text else plain, 1)
        if change.inferred:
            self._shown.addWidget(Label(INFERRED, "muted", scale=Type.CAPTION))

    def _fill(self) -> None:
        word, wanted = self.search.text().casefold(), self._wanted
        self.list.show_items([c for c in self._changes if word in c.path.casefold() or word in c.source.casefold()])
        self.list.choose(lambda change: change.path == wanted)
        if not self.list.chosen:
            self.list.choose_first()
        self._show_state()

    def _show_chosen(self) -> None:
        if change := self.list.chosen:
            self._wanted = change.path
            self._show_change(change)
            if "diff" not in self._loading or self._loading["diff"].done():
                self._loading["diff"] = spawn(self._load_diffs())
        self._show_state()

    def _show_state(self) -> None:
        tally, change, session = self._item.tally, self.list.chosen, self._chat.session
        self.heading.setText("  ·  ".join(filter(None, (phrase(tally.headline), undone_words(tally)))))
        busy = phrase(self._chat.doing) if self._chat.running else ""
        self.trouble.say(busy or phrase(self._chat.obstacle) or "\n".join(conflict_lines(self._item.restored, 3)))
        self.whereabouts.say("\n".join(set_aside_lines(self._item.restored, 20)))
        self.overwrite_button.setVisible(can_overwrite(self._item.restored) and not busy)
        later = sum(r.turn > self._item.turn and r.tally.can_undo for r in session.receipts) if session else 0
        self.back_button.set_label(trn("Undo this and {n} later turn", "Undo this and {n} later turns", later))
        self.back_button.setVisible(bool(later))
        self.back_button.setEnabled(not busy)
        self.undo_button.setEnabled(tally.can_undo and not busy)
        self.redo_button.setEnabled(tally.can_redo and not busy)
        self._details.setEnabled(change is not None)
        if change:
            if change.state == "undone":
                self.file_button.set_label(tr("Redo this folder") if change.folder else tr("Redo this file"))
            else:
                self.file_button.set_label(tr("Undo this folder") if change.folder else tr("Undo this file"))
            self.file_button.setEnabled(change.state != "lost" and not busy)

    def _toggle_file(self) -> None:
        if change := self.list.chosen:
            self._chat.restore(self._item, "redo" if change.state == "undone" else "undo", [change.path])

    def _open_or_reveal(self, how: str) -> None:
        if change := self.list.chosen:
            open_or_reveal(how, self._item, change)


def open_or_reveal(how: str, item: Changes, change: Change) -> None:
    spawn((open_file if how == "open" else show_in_folder)(item.place_of(change)))


def _describe(change: Change) -> Row:
    return Row(
        name_of(change), change_words(change), tr("inferred") if change.inferred else "", CHANGE_LOOKS[change.kind]
    )
