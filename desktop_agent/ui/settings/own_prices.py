"""This part of the spending page lists and edits the user's own prices."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from desktop_agent.config.settings import Price, Settings
from desktop_agent.ui_kit.controls.amount_box import AmountBox, exact_dollars
from desktop_agent.ui_kit.controls.form import ModelBox
from desktop_agent.ui_kit.controls.rows import Row, RowList
from desktop_agent.ui_kit.controls.widgets import STRETCH, Button, Label, column, row
from desktop_agent.ui_kit.style.tokens import Space
from desktop_agent.ui_kit.system.preferences import Preferences
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase

_RATES = {
    "input": tr("Input"),
    "output": tr("Output"),
    "cache_read": tr("Cache read"),
    "cache_write": tr("Cache write"),
}
_ROWS_IN_VIEW = 4


class OwnPrices(QWidget):
    def __init__(self, preferences: Preferences, model_in_use: str = "") -> None:
        super().__init__()
        self._preferences, self._model_in_use = preferences, model_in_use
        self._offered: list[str] = []
        self.list: RowList[tuple[str, Price]] = RowList(tr("Your prices"), _describe)
        self.model = ModelBox(tr("Choose a model, or type its name"))
        self.model.setAccessibleName(tr("Model"))
        self.rates = {
            name: AmountBox(
                tr("{rate} price", rate=title),
                placeholder=tr("As input") if name.startswith("cache") else tr("Required"),
            )
            for name, title in _RATES.items()
        }
        self.save_button = Button(tr("Add price"), self._save)
        self.remove_button = Button(tr("Remove"), lambda: spawn(self._store(self._name, None)))
        self.problem = Label(role="danger")
        self.problem.hide()
        about = tr(
            "Copy these from your provider's price list, in US dollars for a million tokens (pieces of words). "
            "They replace any built-in price. Enter 0 if it is free."
        )
        heading = Label(about, "muted")
        rates = [
            (column(Label(_RATES[name], wrap=False), box, spacing=Space.TIGHT), 1) for name, box in self.rates.items()
        ]
        buttons = row(self.save_button, self.remove_button, STRETCH)
        self.setLayout(column(heading, self.list, self.model, row(*rates), self.problem, buttons))
        for box in self.rates.values():
            box.returnPressed.connect(self._save)
        self.list.selectionModel().selectionChanged.connect(self._edit_chosen)
        self.model.editTextChanged.connect(self._follow_name)
        preferences.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        settings = self._preferences.current
        known = (name for connection in settings.connections for name in connection.models)
        names = list(dict.fromkeys(filter(None, (self._model_in_use, settings.model, *settings.prices, *known))))
        if names != self._offered:
            self._offered, typed = names, self.model.currentText()
            with QSignalBlocker(self.model):
                self.model.clear()
                self.model.addItems(names)
                self.model.setCurrentIndex(-1)
                self.model.setEditText(typed)
        prices = sorted(settings.prices.items())
        if prices != self.list.items:
            self.list.show_items(prices)
        self.list.fit_to_rows(_ROWS_IN_VIEW)
        self._show_buttons()

    @property
    def _name(self) -> str:
        return self.model.currentText().strip()

    def _edit_chosen(self) -> None:
        if self.list.chosen and self.list.chosen[0] != self._name:
            self.model.setEditText(self.list.chosen[0])

    def _follow_name(self) -> None:
        self.problem.say("")
        if price := self._preferences.current.prices.get(self._name):
            self._fill(price)
        self.list.choose(lambda item: item[0] == self._name)
        self._show_buttons()

    def _fill(self, price: Price | None) -> None:
        for name, box in self.rates.items():
            box.set_value(getattr(price, name) if price else None)

    def _show_buttons(self) -> None:
        is_priced = self._name in self._preferences.current.prices
        self.save_button.set_label(tr("Change price") if is_priced else tr("Add price"))
        self.remove_button.setEnabled(is_priced)

    def _save(self) -> None:
        input, output, cache_read, cache_write = (box.value for box in self.rates.values())
        if not self._name:
            self.problem.say(tr("Choose the model that this price is for."))
        elif input is None or output is None:
            self.problem.say(tr("Enter both the input and the output price. They can be 0."))
        else:
            spawn(self._store(self._name, Price(input, output, cache_read, cache_write)))

    async def _store(self, name: str, price: Price | None) -> None:
        def change(settings: Settings) -> Settings:
            others = {model: each for model, each in settings.prices.items() if model != name}
            return replace(settings, prices=others | {name: price} if price else others)

        problem = await self._preferences.update(change)
        if not problem and self._name == name:
            self.model.setCurrentIndex(-1)
            self.model.clearEditText()
            self._fill(None)
        self.problem.say(phrase(problem))


def _describe(item: tuple[str, Price]) -> Row:
    name, price = item
    given = {rate: amount for rate in _RATES if (amount := getattr(price, rate)) is not None}
    detail = ", ".join(_rate_words(rate, exact_dollars(amount)) for rate, amount in given.items())
    return Row(name, detail if any(given.values()) else tr("Free"), look=("model", "muted"))


def _rate_words(rate: str, price: str) -> str:
    return {
        "input": tr("{price} input", price=price),
        "output": tr("{price} output", price=price),
        "cache_read": tr("{price} cache read", price=price),
        "cache_write": tr("{price} cache write", price=price),
    }[rate]
