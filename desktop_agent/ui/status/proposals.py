"""This card above the composer offers what was learned from the chat, and instructions that wait to be accepted."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from desktop_agent.app.application import App
from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.wording import printable
from desktop_agent.core.protocol.events import Learned, ProposalAnswered
from desktop_agent.features.memory.learning import Pending, accept, discard, pending, skill_text
from desktop_agent.ui.chat.chat import Chat
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, CodeView, Label, OneLine, clear_layout, column, row
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase
from desktop_agent.ui_kit.text.wording import breakable, folder_name
from .reading_dialog import ReadingDialog
from .unconfirmed import UnconfirmedRow

if TYPE_CHECKING:
    from desktop_agent.core.session import Session

# The rest wait their turn, so that the chat keeps its room.
SHOWN = 2
# The second half of a double click must not answer the proposal that has moved under the pointer.
_ARMING_MS = 400

_Answer = Callable[[bool], None]


class Proposals(QFrame):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._app = app
        self._session: Session | None = None
        # How many of the session's entries have been looked at.
        self._looked_at = 0
        self._answering = False
        self.items: list[Pending] = []
        self.rows: list[ProposalRow] = []
        self.dialog: SkillDialog | None = None
        self.heading = Label(role="muted", scale=Type.CAPTION)
        self.problem = Label(role="danger")
        self.unconfirmed = UnconfirmedRow(app)
        self.unconfirmed.changed.connect(self._show_or_hide)
        self._list = column(spacing=Space.TIGHT)
        self._arming = QTimer(self, singleShot=True, interval=_ARMING_MS)
        self._arming.timeout.connect(self._arm)
        self.setProperty("role", "strip")
        self.setAccessibleName(tr("Proposals"))
        self.setLayout(
            column(
                self.unconfirmed,
                self.heading,
                self._list,
                self.problem,
                spacing=Space.TIGHT,
                margins=(Space.APART, Space.NEAR, Space.NEAR, Space.NEAR),
            )
        )
        self.hide()

    def show_chat(self, chat: Chat) -> None:
        self._follow(chat.session)
        self.unconfirmed.show_chat(chat)

    def _follow(self, session: "Session | None") -> None:
        entries = session.entries if session else ()
        another = session is not self._session
        news = another or any(isinstance(entry, Learned | ProposalAnswered) for entry in entries[self._looked_at :])
        self._session, self._looked_at = session, len(entries)
        if another and self.dialog:
            self.dialog.close()
        if news:
            self._show(pending(entries))

    def _show(self, items: list[Pending]) -> None:
        self.items = items
        clear_layout(self._list)
        self.rows = [
            ProposalRow(item, partial(self._answer, item), partial(self._read, item)) for item in items[:SHOWN]
        ]
        for line in self.rows:
            self._list.addWidget(line)
        some = [tr("{shown} of {total}", shown=SHOWN, total=len(items))] if len(items) > SHOWN else []
        self.heading.setText("  ·  ".join((tr("Worth keeping from this chat?"), *some)))
        self.problem.say("")
        self._show_or_hide()
        if items:
            self._arming.start()
            self._arm()

    def _show_or_hide(self) -> None:
        self.heading.setVisible(bool(self.items))
        self.problem.setVisible(bool(self.problem.text()))
        self.setVisible(bool(self.items or self.unconfirmed.orders))

    def _arm(self) -> None:
        for line in self.rows:
            line.arm(not self._arming.isActive() and not self._answering)

    def _read(self, item: Pending) -> None:
        self.dialog = SkillDialog(self.window(), item, partial(self._answer, item))
        self.dialog.finished.connect(self._forget_dialog)
        self.dialog.open()

    def _forget_dialog(self) -> None:
        self.dialog = None

    def _answer(self, item: Pending, accepted: bool) -> None:
        async def answer(session: "Session") -> None:
            try:
                if accepted:
                    await accept(session, item, self._app.memories, self._app.directories.skills)
                else:
                    await discard(session, item, self._app.memories)
            except SessionError as error:
                if session is self._session:
                    self.problem.say(phrase(str(error)))
            finally:
                self._answering = False
                self._follow(self._session)
                self._arm()

        if self._session and not self._answering:
            self._answering = True
            self._arm()
            spawn(answer(self._session))


class ProposalRow(QWidget):
    def __init__(self, item: Pending, answer: _Answer, read: Callable[[], None]) -> None:
        super().__init__()
        proposal = item.proposal
        self.discard_button = Button(tr("Discard"), partial(answer, False), role="quiet")
        if proposal.kind == "skill":
            self.text: Label = OneLine(printable(proposal.description))
            self.kind = OneLine(tr("Skill {name}", name=printable(proposal.name)), "muted", scale=Type.CAPTION)
            self.accept_button = Button(tr("Read…"), read, tip=tr("Read the whole skill before you accept it"))
        else:
            here = item.workspace if proposal.scope == "workspace" else None
            kind = tr("Memory for the folder {name}", name=folder_name(here)) if here else tr("Memory for all chats")
            # All of a long address must be seen before it is accepted.
            self.text = Label(breakable(printable(proposal.text), every=20))
            self.kind = OneLine(kind, "muted", scale=Type.CAPTION)
            self.accept_button = Button(tr("Accept"), partial(answer, True))
        for button in (self.discard_button, self.accept_button):
            button.setAccessibleDescription(self.text.text())
        self.accept_button.setMinimumWidth(self.fontMetrics().horizontalAdvance(tr("Accept")) + 36)
        self.setLayout(row((column(self.text, self.kind, spacing=0), 1), self.discard_button, self.accept_button))

    def arm(self, armed: bool) -> None:
        self.discard_button.setEnabled(armed)
        self.accept_button.setEnabled(armed)


class SkillDialog(ReadingDialog):
    """This dialog is the only place where a proposed skill can be accepted. Closing it answers nothing."""

    def __init__(self, parent: QWidget, item: Pending, answer: _Answer) -> None:
        from desktop_agent.ui.preview.views import revealed

        text = CodeView(tr("The skill's text"), revealed(skill_text(item.proposal)))
        super().__init__(parent, tr("Proposed skill"), text)
        self.discard_button = Button(tr("Discard"), partial(answer, False))
        self.accept_button = Button(tr("Accept"), partial(answer, True), role="primary")
        for button in (self.discard_button, self.accept_button):
            button.clicked.connect(self.close)
        self.lay_out(
            OneLine(printable(item.proposal.name), scale=Type.HEADING, bold=True),
            tr("The assistant wrote these instructions. Accept them only if later chats may follow them."),
            row(Button(tr("Not now"), self.close, role="quiet"), STRETCH, self.discard_button, self.accept_button),
        )
