"""These dialogs rename a chat, export one, and bring back those that were deleted."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.threads import run_in_thread, run_to_completion
from desktop_agent.core.journal.labels import TITLE_LENGTH
from desktop_agent.core.saved.catalog import Listing
from desktop_agent.core.saved.deleting import KEPT_DAYS, Deleted
from desktop_agent.core.saved.export import Form
from desktop_agent.ui.chat.chats import Chats
from desktop_agent.ui_kit.controls.choosers import choose_where_to_save
from desktop_agent.ui_kit.controls.form import Dialog
from desktop_agent.ui_kit.controls.questions import confirm
from desktop_agent.ui_kit.controls.rows import Row, RowList
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, column, row
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr, trn
from desktop_agent.ui_kit.text.phrases import phrase
from desktop_agent.ui_kit.text.wording import moment

_MARGINS = (Space.PAGE,) * 4


class Rename(Dialog):
    def __init__(self, parent: QWidget, chats: Chats, listing: Listing) -> None:
        super().__init__(parent, tr("Rename the chat"))
        self.field = QLineEdit(listing.title, maxLength=TITLE_LENGTH)
        self.field.setAccessibleName(tr("Title"))
        self.field.setPlaceholderText(tr("The start of the first message"))
        self.field.selectAll()
        save = Button(tr("Rename"), self.accept, role="primary")
        save.setDefault(True)
        heading = Label(self.windowTitle(), scale=Type.HEADING, bold=True)
        buttons = row(STRETCH, Button(tr("Cancel"), self.reject), save)
        self.setLayout(column(heading, self.field, buttons, spacing=Space.APART, margins=_MARGINS))
        self.setMinimumWidth(440)
        self.accepted.connect(lambda: chats.rename(listing, self.field.text()))


def ask_where_to_export(parent: QWidget, chats: Chats, listing: Listing, form: Form) -> None:
    suffix, kind = ("json", "JSON") if form == "json" else ("md", "Markdown")
    name = " ".join(re.sub(r'[\x00-\x1f<>:"/\\|?*…]', " ", listing.title)[:60].split()).strip(". ") or listing.id
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    offer = Path(folder, f"{name}.{suffix}")
    choose_where_to_save(parent, tr("Export the chat"), kind, lambda file: chats.export(listing, form, file), offer)


class DeletedChats(Dialog):
    def __init__(self, parent: QWidget, chats: Chats) -> None:
        super().__init__(parent, tr("Deleted chats"))
        self._chats = chats
        self.list: RowList[Deleted] = RowList(self.windowTitle(), _describe)
        self.note = Label("", "muted")
        self.restore_button = Button(tr("Bring back"), self._restore, role="primary")
        self.erase_button = Button(tr("Erase now"), self._ask_to_erase)
        heading = Label(self.windowTitle(), scale=Type.HEADING, bold=True)
        buttons = row(self.erase_button, STRETCH, Button(tr("Close"), self.reject), self.restore_button)
        self.setLayout(column(heading, self.note, (self.list, 1), buttons, spacing=Space.APART, margins=_MARGINS))
        self.resize(480, 420)
        self.list.selectionModel().selectionChanged.connect(self._enable)
        self.list.activated.connect(self._restore)
        self._enable()
        self._filling = spawn(self._fill())
        self.finished.connect(lambda: self._filling.cancel())

    async def _fill(self, erased: Deleted | None = None) -> None:
        problem = ""
        try:
            if erased:
                await run_to_completion(partial(self._chats.bin.erase, erased))
        except SessionError as error:
            problem = phrase(str(error))
        self.list.show_items(await run_in_thread(self._chats.bin.contents))
        self.list.choose_first()
        kept = trn("A deleted chat is kept for {n} day.", "A deleted chat is kept for {n} days.", KEPT_DAYS)
        self.note.say(problem or (kept if self.list.items else tr("There are none.")), "danger" if problem else "muted")
        self._enable()

    def _enable(self) -> None:
        for button in (self.restore_button, self.erase_button):
            button.setEnabled(self.list.chosen is not None)

    def _restore(self) -> None:
        if deleted := self.list.chosen:
            self._chats.restore(deleted)
            self.accept()

    def _ask_to_erase(self) -> None:
        def erase() -> None:
            self._filling = spawn(self._fill(deleted))

        if deleted := self.list.chosen:
            question = tr("Erase “{title}”? It cannot be brought back.", title=deleted.title)
            confirm(self, tr("Erase the chat"), question, tr("Erase"), erase)


def _describe(deleted: Deleted) -> Row:
    return Row(deleted.title, tr("Deleted: {when}", when=moment(deleted.when)))
