"""The Spending page of the settings."""

import threading
from dataclasses import replace
from datetime import datetime, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from desktop_agent.app.accounts import SavedAccounts
from desktop_agent.config.settings import Connection, Price
from desktop_agent.core.model.caps import Caps
from desktop_agent.core.model.provider import Model, Usage
from tests.fakes import MODEL


def open_page(person):
    person.window.open_settings()
    dialog = person.window.settings
    person.click_row(dialog.pages, dialog.pages.row(dialog.pages.findItems("Spending", Qt.MatchFlag.MatchExactly)[0]))
    person.look_at(dialog)
    return dialog.page("Spending")


@pytest.fixture
def page(person):
    return open_page(person)


def spend(person, days_ago, *amounts, messages=0):
    noon = (datetime.now().replace(hour=12) - timedelta(days=days_ago)).timestamp()
    accounts = SavedAccounts(person.app.directories.data, person.app.settings, clock=lambda: noon)
    accounts.admit([f"{days_ago} {number}" for number in range(messages)], None)
    for dollars in amounts:
        accounts.record(Model(name=MODEL), Usage(input_tokens=1), dollars)


def words_on(page):
    return [label.text() for label in page.findChildren(QLabel) if label.isVisible()]


def fill(person, box, text):
    box.setFocus()
    box.selectAll()
    person.press(Qt.Key.Key_Delete, on=box)
    person.type(box, text)


def enter(person, box, text):
    fill(person, box, text)
    person.press(Qt.Key.Key_Return, on=box)


def toggle(person, field):
    person.press(Qt.Key.Key_Space, on=field.switch)


def saved(person):
    person.finish(person.window.preferences.finish_saving())
    return person.app.settings.current


def test_today_and_earlier_days_are_shown_with_unknown_as_unknown(person):
    spend(person, 0, 1.25, 0.5, messages=3)
    spend(person, 1, None, messages=1)
    spend(person, 3, 2.0, None, messages=12)
    spend(person, 7, 99.0)

    page = open_page(person)

    person.until(lambda: page.today.text() == "Today: $1.75, 3 messages")
    assert {"cost unknown", "1 message", "$2.00 + unknown", "12 messages"} <= set(words_on(page))
    assert not {"$0.00", "$99.00"} & set(words_on(page))
    assert page.unknown_note.isVisible()


def test_a_damaged_ledger_is_explained(person):
    person.app.directories.data.mkdir(parents=True, exist_ok=True)
    (person.app.directories.data / "ledger.sqlite").write_bytes(b"rubbish" * 100)

    page = open_page(person)

    person.until(lambda: "move it away" in page.today.text())


def test_caps_can_be_set_while_the_ledger_is_slow(person, monkeypatch):
    answer, days = threading.Event(), person.app.accounts.days
    monkeypatch.setattr(person.app.accounts, "days", lambda count: answer.wait() and days(count))
    page = open_page(person)

    toggle(person, page.day_cost)

    assert saved(person).caps == Caps(day_cost=10)
    answer.set()
    person.until(lambda: page.today.text() == "Today: $0.00, 0 messages")


def test_each_cap_is_set_and_turned_off(person, page):
    assert not page.day_cost.amount.isEnabled()
    enter(person, page.turn_cost.amount, "0,005")
    for field, text in ((page.day_cost, "$25"), (page.day_messages, "-4x0")):
        toggle(person, field)
        enter(person, field.amount, text)
    assert saved(person).caps == Caps(turn_cost=0.005, day_cost=25, day_messages=40)

    toggle(person, page.day_cost)

    assert saved(person).caps == Caps(turn_cost=0.005, day_messages=40)
    assert (page.turn_cost.amount.text(), page.day_cost.amount.text()) == ("$0.005", "$25.00")


def test_a_cap_that_is_left_empty_stays_as_it_was(person, page):
    enter(person, page.turn_cost.amount, "")

    assert (saved(person).caps.turn_cost, page.turn_cost.amount.text()) == (5, "$5.00")


def test_the_default_caps_on_a_turn_can_be_raised_and_turned_off(person, page):
    assert (page.turn_cost.amount.text(), page.turn_requests.amount.text()) == ("$5.00", "300")

    enter(person, page.turn_requests.amount, "1000")
    toggle(person, page.turn_cost)

    assert saved(person).caps == person.app.settings.load().caps == Caps(turn_cost=None, turn_requests=1000)


def test_a_cap_being_typed_is_saved_when_the_dialog_closes(person, page):
    fill(person, page.turn_cost.amount, "3")
    saved(person)

    person.press(Qt.Key.Key_Escape, on=page.turn_cost.amount)

    person.until(lambda: person.app.settings.current.caps.turn_cost == 3)


def test_a_cap_that_was_raised_elsewhere_shows(person, page):
    person.window.preferences.set(caps=Caps(day_cost=7.5))

    person.until(lambda: page.day_cost.switch.isChecked() and page.day_cost.amount.text() == "$7.50")


def test_a_price_is_added_changed_and_removed(person, page):
    person.click(page.own_prices.button)
    prices = page.prices
    fill(person, prices.model.lineEdit(), " mine ")
    fill(person, prices.rates["input"], "0.075")
    fill(person, prices.rates["output"], "0")
    person.click(prices.save_button)
    assert saved(person).prices == {"mine": Price(0.075, 0)}

    person.click_row(prices.list, 0)
    assert (prices.save_button.text(), prices.rates["input"].text()) == ("Change price", "$0.075")
    enter(person, prices.rates["cache_read"], "0.01")
    assert saved(person).prices == {"mine": Price(0.075, 0, 0.01)}

    person.click_row(prices.list, 0)
    person.click(prices.remove_button)
    assert saved(person).prices == {}
    assert not prices.list.isVisible()


def test_half_a_price_is_not_saved(person, page):
    person.click(page.own_prices.button)
    person.click(page.prices.save_button)
    assert "Choose the model" in page.prices.problem.text()

    fill(person, page.prices.model.lineEdit(), "mine")
    enter(person, page.prices.rates["input"], "1")

    assert "output price" in page.prices.problem.text()
    assert saved(person).prices == {}


def test_known_models_are_offered_without_disturbing_what_is_typed(person, page):
    box = page.prices.model
    fill(person, box.lineEdit(), "zz")
    known = Connection("c", "Mine", "chat", "http://127.0.0.1:1/v1", models=("one", "two"))

    person.window.preferences.change(lambda settings: replace(settings, connections=(known,)))

    person.until(lambda: [box.itemText(number) for number in range(box.count())] == [MODEL, "one", "two"])
    assert box.currentText() == "zz"
