"""This settings page shows what was spent, the caps, and the user's own prices."""

from dataclasses import replace
from datetime import date

from PySide6.QtCore import QDate, QLocale, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from desktop_agent.app.application import App
from desktop_agent.core.base.errors import SessionError
from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.core.model.money import Day
from desktop_agent.ui_kit.controls.amount_box import AmountBox
from desktop_agent.ui_kit.controls.disclosure import Disclosure
from desktop_agent.ui_kit.controls.widgets import STRETCH, Label, column, row, rule
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr, trn
from desktop_agent.ui_kit.text.phrases import phrase
from desktop_agent.ui_kit.text.wording import spent
from .own_prices import OwnPrices

_DAYS = 7


class CapField(QWidget):
    """This field edits one cap. `switch` turns it on, and `amount` keeps its number while it is off."""

    edited = Signal(object)

    def __init__(self, title: str, suggestion: float, *, is_money: bool) -> None:
        super().__init__()
        self._is_money = is_money
        self.switch = QCheckBox(title)
        self.amount = AmountBox(title, is_money=is_money)
        self.amount.set_value(suggestion)
        self.amount.setFixedWidth(130)
        self.setLayout(row((self.switch, 1), self.amount))
        self.switch.clicked.connect(self._emit_cap)
        self.amount.entered.connect(self._emit_cap)

    def show_cap(self, cap: float | None) -> None:
        self.switch.setChecked(cap is not None)
        self.amount.setEnabled(cap is not None)
        # A save that ends late must not wipe out what is being typed.
        if cap is not None and not self.amount.isModified():
            self.amount.set_value(cap)

    def _emit_cap(self) -> None:
        self.amount.setEnabled(self.switch.isChecked())
        cap = self.amount.value if self.switch.isChecked() else None
        self.edited.emit(cap if cap is None or self._is_money else int(cap))


class SpendingPage(QWidget):
    def __init__(self, app: App, preferences: Preferences) -> None:
        super().__init__()
        self._app, self._preferences = app, preferences
        self.today = Label(bold=True)
        self.earlier = QGridLayout()
        self.earlier.setVerticalSpacing(Space.TIGHT)
        self.earlier.setHorizontalSpacing(Space.PAGE)
        self.earlier.setColumnStretch(3, 1)
        self._day_labels = [[Label(role="muted", wrap=False) for _ in range(3)] for _ in range(_DAYS - 1)]
        for line, labels in enumerate(self._day_labels):
            for place, label in enumerate(labels):
                label.hide()
                side = Qt.AlignmentFlag.AlignRight if place else Qt.AlignmentFlag.AlignLeft
                self.earlier.addWidget(label, line, place, side)
        self.unknown_note = Label(role="warning")
        self.unknown_note.hide()
        self.turn_cost = self._cap("turn_cost", CapField(tr("Cap the cost of a job"), 5, is_money=True))
        requests = CapField(tr("Cap the requests to the model in a job"), 300, is_money=False)
        self.turn_requests = self._cap("turn_requests", requests)
        self.day_cost = self._cap("day_cost", CapField(tr("Cap the cost of a day"), 10, is_money=True))
        self.day_messages = self._cap("day_messages", CapField(tr("Cap the messages in a day"), 100, is_money=False))
        self.prices = OwnPrices(preferences, app.options.model or "")
        about_caps = tr(
            "A job is all that the assistant does for one message. Only its last request can go over a cap on cost."
        )
        fields = (self.turn_cost, self.turn_requests, self.day_cost, self.day_messages)
        caps = column(*fields, Label(about_caps, "muted"), spacing=Space.TIGHT)
        used = column(self.today, self.earlier, self.unknown_note)
        self.own_prices = Disclosure(tr("Your own prices"), self.prices, shown=bool(preferences.current.prices))
        self.setLayout(column(used, rule(), caps, rule(), self.own_prices, STRETCH, spacing=Space.APART))
        self._show_caps()
        preferences.changed.connect(self._show_caps)
        preferences.failed.connect(self._show_caps)

    def refresh(self) -> None:
        self._show_caps()
        self.prices.refresh()
        spawn(self._read_ledger())

    def _cap(self, name: str, field: CapField) -> CapField:
        field.edited.connect(
            lambda cap: self._preferences.change(lambda old: replace(old, caps=replace(old.caps, **{name: cap})))
        )
        return field

    def _show_caps(self) -> None:
        caps = self._preferences.current.caps
        self.turn_cost.show_cap(caps.turn_cost)
        self.turn_requests.show_cap(caps.turn_requests)
        self.day_cost.show_cap(caps.day_cost)
        self.day_messages.show_cap(caps.day_messages)

    async def _read_ledger(self) -> None:
        try:
            days = await run_in_thread(lambda: self._app.accounts.days(_DAYS))
        except SessionError as error:
            days = []
            self.today.say(phrase(str(error)), "danger")
        else:
            self.today.say(
                tr("Today: {cost}, {messages}", cost=spent(days[0][1].cost), messages=_messages(days[0][1])), ""
            )
        used = [(_day_name(when), spent(day.cost), _messages(day)) for when, day in days[1:] if day != Day()]
        for line, labels in enumerate(self._day_labels):
            for place, label in enumerate(labels):
                label.say(used[line][place] if line < len(used) else "")
        unknown = tr("Cost caps miss requests whose price is unknown. You can add a price below.")
        self.unknown_note.say(unknown if any(day.cost.unpriced for _, day in days) else "")


def _messages(day: Day) -> str:
    return trn("{n} message", "{n} messages", day.messages)


def _day_name(when: date) -> str:
    return QLocale().toString(QDate(when.year, when.month, when.day), tr("dddd d MMM"))
