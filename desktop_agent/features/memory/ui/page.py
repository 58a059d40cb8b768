"""On this settings page, the user reads, changes and deletes memories, and switches learning on or off."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLocale, QSignalBlocker
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QCheckBox, QListView, QStyledItemDelegate, QWidget

from desktop_agent.core.base.threads import run_in_thread, run_to_completion
from desktop_agent.core.base.wording import printable
from desktop_agent.features.base import Host
from desktop_agent.ui_kit.controls.form import ChoiceBox, TextBox
from desktop_agent.ui_kit.controls.questions import confirm
from desktop_agent.ui_kit.controls.rows import Row, RowList
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, column, row, rule
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.system.opening import open_file
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr, trn
from desktop_agent.ui_kit.text.phrases import phrase
from desktop_agent.ui_kit.text.wording import folder_name
from desktop_agent.workspace.orders.memory import MemoryFile, MemoryFileError
from desktop_agent.workspace.orders.memory_markdown import Memory


class MemoryPage(QWidget):
    def __init__(self, host: Host, preferences: Preferences) -> None:
        super().__init__()
        self._host, self._preferences = host, preferences
        self._files: list[MemoryFile] = []
        # The file whose memories are listed, and the memory in the editor, which is None for a new one.
        self._shown: MemoryFile | None = None
        self._editing: Memory | None = None
        self._in_order = asyncio.Lock()
        self.scope = ChoiceBox()
        self.scope.setAccessibleName(tr("Whose memories"))
        self.open_button = Button(tr("Open the file"), self._open_file)
        self.note = Label(role="muted")
        self.list: RowList[Memory] = RowList(tr("Memories"), _describe)
        # A memory is a sentence, so rows wrap. Laying out in batches keeps thousands of them from stalling the window.
        self.list.setItemDelegate(_OwnDirection(self.list))
        self.list.setUniformItemSizes(False)
        self.list.setWordWrap(True)
        self.list.setLayoutMode(QListView.LayoutMode.Batched)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.editor = TextBox(tr("Write a new memory, or choose one above to change it"))
        self.editor.setAccessibleName(tr("The memory's text"))
        self.editor.setFixedHeight(self.fontMetrics().lineSpacing() * 3 + 20)
        self.problem = Label(role="danger")
        self.save_button = Button(tr("Add"), self._save, role="primary")
        self.new_button = Button(tr("New"), self._start_new)
        self.delete_button = Button(tr("Delete"), self._delete)
        self.clear_button = Button(tr("Delete all…"), self._ask_to_clear)
        self.learning = QCheckBox(tr("Propose memories and skills after a chat"))
        self.learning.setChecked(preferences.current.learning)
        cost = tr("This costs one more request to the chat's model each time. Nothing is kept unless you accept it.")
        self.setLayout(
            column(
                row((self.scope, 1), self.open_button),
                self.note,
                (self.list, 1),
                self.editor,
                self.problem,
                row(self.save_button, self.new_button, STRETCH, self.delete_button, self.clear_button),
                Space.TIGHT,
                rule(),
                Space.TIGHT,
                self.learning,
                Label(cost, "muted"),
            )
        )
        self.problem.say("")
        self._enable_buttons()
        self.scope.currentIndexChanged.connect(self._change_scope)
        self.list.selectionModel().selectionChanged.connect(self._edit_chosen)
        self.editor.textChanged.connect(self._enable_buttons)
        self.learning.clicked.connect(lambda on: preferences.set(learning=on))

    def refresh(self) -> None:
        self.learning.setChecked(self._preferences.current.learning)
        spawn(self._list_files())

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._save()

    @property
    def _changed(self) -> bool:
        text = self.editor.toPlainText().strip()
        return bool(text) and text != (self._editing.text if self._editing else "")

    async def _list_files(self) -> None:
        memories = self._host.memories
        recent = [
            *filter(None, [self._host.options.workspace]),
            *map(Path, self._preferences.current.recent_workspaces),
        ]
        async with self._in_order:
            files = await run_in_thread(lambda: [*memories.workspace_files(), *map(memories.of, recent)])
            by_path = {file.path: file for file in files}
            self._files = [memories.of(None), *sorted(by_path.values(), key=lambda file: _title(file).casefold())]
            with QSignalBlocker(self.scope):
                self.scope.clear()
                self.scope.addItems([tr("About you, in all chats"), *map(_title, self._files[1:])])
                self.scope.setCurrentIndex(self._place_of(self._shown))
            await self._load()

    def _place_of(self, file: MemoryFile | None) -> int:
        return next((place for place, each in enumerate(self._files) if file and each.path == file.path), 0)

    async def _load(self) -> None:
        file, problem = self._files[self.scope.currentIndex()], ""
        try:
            found = await run_in_thread(file.read)
        except MemoryFileError as error:
            found, problem = [], phrase(str(error))
        exists = bool(problem) or await run_in_thread(file.path.exists)
        if file is not self._files[self.scope.currentIndex()]:
            return
        self.open_button.setEnabled(exists)
        self._shown = file
        self.list.show_items(found[::-1])
        if self._editing in found:
            self.list.choose(lambda memory: memory == self._editing)
        elif self._editing and not self._changed:
            self._edit(None)
        some = trn(
            "{n} memory, newest first. Each chat is told as many as fit.",
            "{n} memories, newest first. Each chat is told as many as fit.",
            len(found),
        )
        none = tr("Nothing is remembered here yet. Ask the assistant to remember something, or write it below.")
        self.note.say(phrase(problem) or (some if found else none), "danger" if problem else "muted")
        self._enable_buttons()

    def _change(self, change: Callable[[], object] | None, failed: Callable[[], None] = lambda: None) -> None:
        async def run() -> None:
            async with self._in_order:
                try:
                    if change:
                        await run_to_completion(change)
                except MemoryFileError as error:
                    failed()
                    self.problem.say(phrase(str(error)))
                await self._load()

        spawn(run())

    def _save(self) -> None:
        """Save the memory in the editor. This also runs whenever the user moves on, so that no edit is lost."""
        file, old, text = self._shown, self._editing, self.editor.toPlainText()
        if not file or not self._changed:
            return

        def give_back() -> None:
            self.list.clearSelection()
            self.scope.setCurrentIndex(self._place_of(file))
            self._edit(old)
            self.editor.setPlainText(text)

        self._edit(None)
        self._change(lambda: file.edit(old, text) if old else file.add(text), give_back)

    def _change_scope(self) -> None:
        self._save()
        self._edit(None)
        self._shown = None
        self.list.show_items([])
        self._enable_buttons()
        self._change(None)

    def _edit_chosen(self) -> None:
        if (chosen := self.list.chosen) and chosen != self._editing:
            self._save()
            self._edit(chosen)

    def _start_new(self) -> None:
        self._save()
        self.list.clearSelection()
        self._edit(None)
        self.editor.setFocus()

    def _edit(self, memory: Memory | None) -> None:
        self._editing = memory
        self.editor.setPlainText(memory.text if memory else "")
        self.problem.say("")
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        self.save_button.set_label(tr("Save") if self._editing else tr("Add"))
        self.save_button.setEnabled(bool(self._shown) and self._changed)
        self.new_button.setVisible(bool(self._editing))
        self.delete_button.setEnabled(bool(self._editing))
        self.clear_button.setEnabled(bool(self.list.items))

    def _delete(self) -> None:
        if (file := self._shown) and (memory := self._editing):
            self._edit(None)
            self._change(lambda: file.delete([memory]))

    def _ask_to_clear(self) -> None:
        # Only those that the user saw: one that is saved while the question is open stays.
        file, listed = self._shown, list(self.list.items)
        if file:
            question = trn(
                "This deletes {n} memory, and cannot be undone.",
                "This deletes {n} memories, and cannot be undone.",
                len(listed),
            )
            confirm(
                self,
                tr("Delete all memories"),
                question,
                tr("Delete"),
                lambda: self._change(lambda: file.delete(listed)),
            )

    def _open_file(self) -> None:
        if self._shown:
            spawn(open_file(self._shown.path))


class _OwnDirection(QStyledItemDelegate):
    """This delegate keeps each row's own direction, so a mirrored window does not move an English full stop."""

    def displayText(self, value: object, locale: QLocale | QLocale.Language) -> str:
        return f"\u2068{value}\u2069"


def _title(file: MemoryFile) -> str:
    return printable(f"{folder_name(file.workspace)}  ·  {file.workspace}" if file.workspace else file.path.name)


def _describe(memory: Memory) -> Row:
    text = " ".join(str(memory)[:301].split())
    return Row(text if len(text) <= 300 else f"{text[:300]}…")
