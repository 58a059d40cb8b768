"""The activity log lists the session's tool calls, and shows each one's arguments and result."""

import contextlib
import json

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
from desktop_agent.ui_kit.controls.widgets import Button, CodeView, Label, OneLine, boxed, column, row, rule
from desktop_agent.ui_kit.style.icons import CALL_LOOKS
from desktop_agent.ui_kit.style.tokens import Space, Type
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase
from desktop_agent.ui_kit.text.wording import duration, tokens

# Qt lays out every row of a list whenever one is added, so only so many are listed until the user scrolls.
_PAGE = 200
_STATES = {
    "pending": tr("Not started"),
    "waiting": tr("Waiting for approval"),
    "running": tr("Running"),
    "ok": tr("Done"),
    "error": tr("Failed"),
    "declined": tr("Declined"),
    "denied": tr("Not allowed"),
    "skipped": tr("Not run"),
    "stopped": tr("Stopped"),
    "unknown": tr("May or may not have run"),
}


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
        self._shown: tuple[TracedCall, str] | None = None
        self.list: RowList[TracedCall] = RowList(tr("Tool activity"), _describe)
        self._nothing = Label(
            tr("Each tool that the agent uses shows here, with what it was given and returned."), "muted"
        )
        self._nothing.setContentsMargins(Space.NEAR, Space.TIGHT, Space.NEAR, 0)
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._name = OneLine(bold=True)
        self.arguments, self.result = CodeView(tr("Arguments")), CodeView(tr("Result"))
        close = Button("", self.list.clearSelection, role="quiet", symbol="close", tip=tr("Close the details"))
        self.details = boxed(
            column(
                row((self._name, 1), close),
                Label(tr("Arguments"), "muted", scale=Type.CAPTION),
                (self.arguments, 2),
                Label(tr("Result"), "muted", scale=Type.CAPTION),
                (self.result, 3),
                spacing=Space.TIGHT,
                margins=(Space.APART, Space.NEAR, Space.APART, Space.APART),
            )
        )
        self.details.hide()
        split = QSplitter(Qt.Orientation.Vertical, handleWidth=1, childrenCollapsible=False)
        split.addWidget(boxed(column(self._nothing, self.list, margins=(Space.NEAR, 0, Space.NEAR, Space.NEAR))))
        split.addWidget(self.details)
        split.setSizes([250, 400])
        self.usage = Label("", "muted", scale=Type.CAPTION)
        self._footer = boxed(column(rule(), row(self.usage, margins=(Space.GROUP, Space.APART) * 2), spacing=0))
        self.background = Background(app.shell)
        heading = Label(tr("Activity"), bold=True)
        heading.setFixedHeight(48)
        self.setLayout(
            column(row(heading, margins=(Space.GROUP, 0) * 2), (split, 1), self.background, self._footer, spacing=0)
        )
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
            self._total = "\n".join((tokens(session.usage), tr("This chat: {cost}", cost=phrase(str(session.cost)))))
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
        if traced and not (self._shown and self._shown[0] is traced and self._shown[1] == traced.state):
            self._shown = (traced, traced.state)
            self._name.setText(f"{traced.call.name}  ·  {_STATES[traced.state]}")
            self.arguments.setPlainText(traced.arguments)
            self.result.setPlainText(_readable(traced))
        if traced and traced.output:
            self.result.show_tail(traced.output)


def _describe(traced: TracedCall) -> Row:
    remark = "" if traced.seconds is None else duration(traced.seconds)
    return Row(
        phrase(traced.label),
        phrase(traced.detail) or _STATES[traced.state],
        remark,
        CALL_LOOKS[traced.state],
        traced.is_nested,
    )


def _readable(traced: TracedCall) -> str:
    if traced.state == "ok" or (traced.state == "error" and not traced.code):
        return traced.result
    try:
        return str(json.loads(traced.result)["message"])
    except (ValueError, KeyError, TypeError):
        return traced.result
