"""The activity log lists the session's steps, and shows what each one was given and returned."""

import contextlib

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QFrame, QSplitter

from desktop_agent.app.application import App
from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.journal.trace import Trace, TracedCall
from desktop_agent.core.model.money import Cost
from desktop_agent.ui.chat.chat import Chat
from desktop_agent.ui.status.background import Background
from desktop_agent.ui_kit.controls.rows import Row, RowList
from desktop_agent.ui_kit.controls.widgets import Label, boxed, column, row, rule
from desktop_agent.ui_kit.style.icons import CALL_LOOKS
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase
from desktop_agent.ui_kit.text.wording import duration
from .details import StepDetails, outcome

# Qt lays out every row of a list whenever one is added, so only so many are listed until the user scrolls.
_PAGE = 200


class Activity(QFrame):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._accounts = app.accounts
        self._spent: Cost | None = None
        self._total = self._today = ""
        self.setProperty("role", "side")
        self.setMinimumWidth(220)
        self._trace = Trace()
        # How many of the earliest calls are not listed.
        self._left_out = 0
        self._opened_for: TracedCall | None = None
        self.list: RowList[TracedCall] = RowList(tr("Steps"), _describe)
        self._nothing = Label(tr("Each step that the assistant takes shows here as it happens."), "muted")
        self._nothing.setContentsMargins(Space.NEAR, Space.TIGHT, Space.NEAR, 0)
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.details = StepDetails(self.list.clearSelection)
        self.details.hide()
        split = QSplitter(Qt.Orientation.Vertical, handleWidth=1, childrenCollapsible=False)
        split.addWidget(boxed(column(self._nothing, self.list, margins=(Space.NEAR, 0, Space.NEAR, Space.NEAR))))
        split.addWidget(self.details)
        split.setSizes([250, 400])
        self.usage = Label("", "muted", scale=Type.CAPTION)
        self._footer = boxed(column(rule(), row(self.usage, margins=(Space.GROUP, Space.APART) * 2), spacing=0))
        self.background = Background(app.shell)
        self.setLayout(column((split, 1), self.background, self._footer, spacing=0))
        self.list.selectionModel().selectionChanged.connect(self._show_details)
        self.list.verticalScrollBar().valueChanged.connect(self._page_up)

    def show_chat(self, chat: Chat) -> None:
        self._trace = chat.timeline.trace
        self.list.clearSelection()
        self._list_from(self._trace.size - _PAGE)
        self.follow(chat)
        self.list.scrollToBottom()

    def _list_from(self, first: int) -> None:
        chosen, self._left_out = self.list.chosen, max(first, 0)
        with QSignalBlocker(self.list.verticalScrollBar()):
            self.list.show_items(self._trace.flat()[self._left_out :])
            self.list.choose(lambda item: item is chosen)
            self.list.doItemsLayout()

    def _page_up(self, scrolled: int) -> None:
        if not scrolled and self._left_out and self.list.verticalScrollBar().maximum():
            added = min(self._left_out, _PAGE)
            self._list_from(self._left_out - added)
            self.list.verticalScrollBar().setValue(added * self.list.sizeHintForRow(0))

    def follow(self, chat: Chat) -> None:
        trace, bar = chat.timeline.trace, self.list.verticalScrollBar()
        calls = trace.calls
        if trace is not self._trace:
            self.show_chat(chat)
        elif trace.size > self._left_out + len(self.list.items):
            at_end, latest = bar.value() == bar.maximum(), trace.flat()[self._left_out :]
            if at_end and len(latest) > _PAGE * 2 and self.list.chosen in (None, self._opened_for):
                self._list_from(trace.size - _PAGE)
            elif self.list.items and latest[0] is not self.list.items[0]:
                self._list_from(self._left_out)  # A sub-agent above has gone on.
            else:
                self.list.grow_to(latest)
            if at_end:
                self.list.scrollToBottom()
        self.list.viewport().update()
        self.list.setVisible(bool(calls))
        self._nothing.setVisible(not calls)
        self._show_spending(chat)
        printing = next((t for t in self.list.items[-20:] if t.output), None)
        if printing and printing is not self._opened_for:
            # Live output opens by itself, unless the user is reading something else.
            if self.list.chosen is None or self.list.chosen is self._opened_for:
                self.reveal(printing)
            self._opened_for = printing
        self._show_details()

    def _show_spending(self, chat: Chat) -> None:
        session = chat.session
        self._footer.setVisible(bool(session and session.usage.input_tokens))
        if session:
            self._total = tr("Cost of this chat: {cost}", cost=phrase(str(session.cost)))
            self.usage.setText(self._total + self._today)
            # The day's total is read between turns, when every cost is in the ledger.
            if not chat.running and session.cost != self._spent:
                self._spent = session.cost
                spawn(self._show_today())

    async def _show_today(self) -> None:
        with contextlib.suppress(SessionError):  # The turn has already reported it.
            today = await run_in_thread(self._accounts.today)
            self._today = "\n" + tr("Today: {cost}", cost=phrase(str(today.cost)))
            self.usage.setText(self._total + self._today)

    def reveal(self, traced: TracedCall) -> None:
        if not any(item is traced for item in self.list.items):
            self._list_from(next((at - 1 for at, item in enumerate(self._trace.flat()) if item is traced), 0))
        self.list.choose(lambda item: item is traced)

    def _show_details(self) -> None:
        traced = self.list.chosen
        self.details.setVisible(traced is not None)
        if traced:
            self.details.show_step(traced)


def _describe(traced: TracedCall) -> Row:
    remark = "" if traced.seconds is None else duration(traced.seconds)
    return Row(
        phrase(traced.label),
        outcome(traced),
        remark,
        CALL_LOOKS[traced.state],
        traced.is_nested,
    )
