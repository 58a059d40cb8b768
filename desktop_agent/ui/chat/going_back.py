"""This module edits and resends, retries or forks from a message, and offers to undo the files too."""

from typing import Literal

from PySide6.QtWidgets import QCheckBox, QWidget

from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.wording import printable
from desktop_agent.core.protocol.events import Receipt, UserMessage
from desktop_agent.core.saved.going_back import changes_after, cut_at, message_at, prompt_of
from desktop_agent.core.session import MESSAGE_LIMIT
from desktop_agent.ui.composer.message_box import MessageBox
from desktop_agent.ui_kit.controls.form import Dialog
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, boxed, column, row
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr, trn
from .chat import Chat

Action = Literal["edit", "retry", "fork"]
_FILES_NAMED = 4


def go_back(parent: QWidget, chat: Chat, entry: int, action: Action) -> None:
    """Edit, retry or fork at the message `entry`. Editing or retrying a reply means the message before it."""
    spawn(_go_back(parent, chat, entry, action))


async def _go_back(parent: QWidget, chat: Chat, entry: int, action: Action) -> None:
    if not (session := await chat.open()):
        return
    state = session.state
    try:
        message = (message_at if action == "fork" else prompt_of)(state.history, entry)
    except SessionError as error:
        chat.report(str(error))
        return
    cut = cut_at(state.history, message)
    later = sum(each.id > message.id and isinstance(each, UserMessage) for each in state.history)
    receipts, under_way = changes_after(state, cut), state.turn is not None
    if action == "fork" and under_way:
        receipts = []  # Files cannot be put back under a turn, and a fork does not end it.

    def go(text: str, undo: bool) -> None:
        if action == "fork":
            spawn(chat.fork(message, undo=undo))
        elif isinstance(message, UserMessage):
            spawn(chat.send_again(message, text, undo=undo))

    if action == "edit" or receipts or (action == "retry" and (later or under_way)):
        dialog = GoingBack(parent, action, message.text, receipts, later, under_way)
        dialog.may_be_empty = isinstance(message, UserMessage) and bool(message.attachments)
        if action != "fork" and state.turn and state.turn.record:
            dialog.undo.show()
        dialog.accepted.connect(lambda: go(dialog.text, dialog.undo.isChecked()))
        dialog.open()
    else:
        go(message.text, undo=False)


class GoingBack(Dialog):
    """This dialog confirms an edit, retry or fork. Nothing changes until it is accepted."""

    def __init__(
        self, parent: QWidget, action: Action, text: str, receipts: list[Receipt], later: int, under_way: bool
    ) -> None:
        title, verb = {
            "edit": (tr("Edit the message"), tr("Send")),
            "retry": (tr("Try again from here"), tr("Try again")),
            "fork": (tr("Fork from here"), tr("Fork")),
        }[action]
        super().__init__(parent, title)
        self.may_be_empty = False
        self._original, self._editing = text, action == "edit"
        self.box = MessageBox()
        self.box.set_text(text if self._editing else "")
        self.box.submitted.connect(self.accept)
        card = boxed(column(self.box, margins=(Space.NEAR,) * 4), "card")
        self.undo = QCheckBox(tr("Also undo the changes to files since then"))
        self._problem = Label("", "danger")
        changed = Label(_files_changed(receipts), "muted", scale=Type.SMALL)
        self.go_button = Button(verb, self.accept, role="primary")
        self.go_button.setDefault(True)
        self.setLayout(
            column(
                Label(title, scale=Type.HEADING, bold=True),
                card,
                Label(_consequences(action, later, under_way), "muted"),
                self.undo,
                changed,
                self._problem,
                STRETCH,
                row(STRETCH, Button(tr("Cancel"), self.reject), self.go_button),
                spacing=Space.APART,
                margins=(Space.PAGE,) * 4,
            )
        )
        for widget, shown in ((card, self._editing), (self.undo, receipts), (changed, receipts), (self._problem, 0)):
            widget.setVisible(bool(shown))
        self.setMinimumWidth(560 if self._editing else 440)
        (self.box if self._editing else self.go_button).setFocus()

    @property
    def text(self) -> str:
        return self.box.toPlainText().strip("\n") if self._editing else self._original

    def accept(self) -> None:
        if self._editing and not (self.text.strip() or self.may_be_empty):
            self._problem.say(tr("The message is empty."))
        elif self._editing and len(self.text) > MESSAGE_LIMIT:
            self._problem.say(tr("A message can have at most {limit} characters.", limit=f"{MESSAGE_LIMIT:,}"))
        else:
            super().accept()


def _consequences(action: Action, later: int, under_way: bool) -> str:
    if action == "fork":
        return tr("A new chat starts from here, and this one stays as it is. Both work on the same files.")
    replaced = tr("The answer to this message is replaced.")
    if later:
        replaced = trn(
            "The answer and {n} later message of yours leave this chat. To keep them, fork instead.",
            "The answer and {n} later messages of yours leave this chat. To keep them, fork instead.",
            later,
        )
    return " ".join([tr("The assistant is stopped first."), replaced]) if under_way else replaced


def _files_changed(receipts: list[Receipt]) -> str:
    changes = [change for receipt in receipts for change in receipt.tally.first if change.state != "undone"]
    paths = list(dict.fromkeys(change.path for change in changes))
    more = len(paths) > _FILES_NAMED or any(each.tally.total > len(each.tally.first) for each in receipts)
    named = ", ".join([*(printable(path)[-60:] for path in paths[:_FILES_NAMED]), *(["…"] if more else [])])
    return tr("Changed: {files}. If they stay as they are, the assistant is told.", files=named)
